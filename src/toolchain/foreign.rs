//! Programs from a collection. They are other people's, and written for that collection's compilers.

use super::{Family, Language, Toolchain};
use crate::syntax::Dialect;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

/// C++23, as compilers from before its release also spell it. It is the collection's default.
const NEWEST_STANDARD: &str = "gnu++2b";

#[derive(Clone, Debug)]
pub struct ForeignProgram {
    pub path: PathBuf,
    /// The collection's name for its language, where the extension does not say, such as `cpp14`.
    pub dialect: Option<String>,
    /// The folder of `testlib.h`, for a generator, a validator or a checker.
    pub testlib: Option<PathBuf>,
}

impl Toolchain {
    /// From now on these are built in their own way, and known as foreign.
    pub fn adopt<'a>(&self, programs: impl IntoIterator<Item = &'a ForeignProgram>) {
        let mut foreign = self.foreign.lock().unwrap_or_else(PoisonError::into_inner);
        for program in programs {
            foreign.insert(program.path.clone(), self.foreign_language(program));
        }
    }

    pub fn is_foreign(&self, path: &Path) -> bool {
        self.foreign.lock().unwrap_or_else(PoisonError::into_inner).contains_key(path)
    }

    /// Of a program that comes with a problem.
    pub fn language_of_program(&self, path: &Path) -> Option<Arc<Language>> {
        let foreign = self.foreign.lock().unwrap_or_else(PoisonError::into_inner);
        foreign
            .get(path)
            .cloned()
            .unwrap_or_else(|| self.languages.of_program(&self.here.join(path)).cloned())
    }

    /// For a second try at a foreign C++ program that an older standard rejected.
    pub(super) fn newer_standard(&self, path: &Path, language: &Language) -> Option<String> {
        let is_older = language.dialect() == Some(Dialect::Cpp)
            && last_standard(&language.compile.0) != Some(NEWEST_STANDARD);
        (is_older && self.is_foreign(path)).then(|| format!("-std={NEWEST_STANDARD}"))
    }

    fn foreign_language(&self, program: &ForeignProgram) -> Option<Arc<Language>> {
        let usual = self.languages.of_file(&program.path)?;
        let dialect = program.dialect.as_deref();
        if dialect == Some("pypy3") {
            let pypy = self.languages.named("pypy").ok();
            return Some(pypy.filter(|pypy| self.tools_of(pypy).is_ok()).unwrap_or(usual).clone());
        }
        if usual.family != Family::C {
            return Some(usual.clone());
        }
        let standard = match dialect {
            Some("c99") => "gnu99",
            Some("cpp14") => "gnu++14",
            Some("cpp17") => "gnu++17",
            Some("cpp20") => "gnu++20",
            _ if program.path.extension()? == "c" => "gnu11",
            // Most solutions were accepted as C++17, and from C++20 `cin >> chars` may read less.
            None if program.testlib.is_none() => "gnu++17",
            _ => NEWEST_STANDARD,
        };
        let mut language = Language::clone(usual);
        let words = &mut language.compile.0;
        // With a solution's very flags, it shares that solution's precompiled header.
        if last_standard(words) != Some(standard) {
            words.push(format!("-std={standard}"));
        }
        // Optimising testlib would take longer than all the runs. As a whole program, the many
        // parts of it that are not used are not compiled, which halves the time.
        if let Some(testlib) = &program.testlib {
            let folder = format!("-I{}", testlib.display());
            words.extend(["-Og", "-fwhole-program", "-w", &folder].map(String::from));
        }
        Some(Arc::new(language))
    }
}

fn last_standard(words: &[String]) -> Option<&str> {
    words.iter().rev().find_map(|word| word.strip_prefix("-std="))
}
