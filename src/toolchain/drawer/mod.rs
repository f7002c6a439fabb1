//! Builds a testlib validator into a drawer: a program that prints inputs which it accepts.
//!
//! `testlib.h` here stands in for the real one. The rest is compiled once, and linked with each validator.

use super::{Language, Program, Toolchain, source};
use crate::base::error::Context;
use crate::base::{encoding, files};
use crate::cache::{Entry, Key};
use crate::process::Limits;
use crate::syntax::{self, Dialect};
use anyhow::Result;
use std::path::Path;
use std::sync::Arc;

macro_rules! embedded {
    ($($name:literal),*) => { &[$(($name, include_str!($name))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "attempts.hpp",
    "drawer.cpp",
    "graph.hpp",
    "grid.hpp",
    "growing.hpp",
    "large.hpp",
    "pattern.hpp",
    "plan.hpp",
    "random.hpp",
    "reading.hpp",
    "reads.hpp",
    "run.hpp",
    "simpler.hpp",
    "small.hpp",
    "survey.hpp",
    "testlib.h",
    "texts.hpp",
    "values.hpp"
];

/// Changes when other inputs would be drawn.
pub fn drawer_version() -> Key {
    Key::of("drawer").with_all(FILES.iter().map(|(_, text)| text))
}

impl Toolchain {
    /// Whether it is a C++ source that includes testlib.
    pub fn can_draw_from(&self, validator: &Path) -> bool {
        let dialect = self.language_of_program(validator).and_then(|language| language.dialect());
        dialect == Some(Dialect::Cpp) && self.name_of_testlib(validator).is_some()
    }

    /// As the validator's `#include` spells it.
    fn name_of_testlib(&self, validator: &Path) -> Option<String> {
        let text = source::read(&self.here.join(validator)).ok()?;
        let includes = syntax::includes(&encoding::decode_source(&text), Dialect::Cpp);
        includes.into_iter().map(|include| include.name).find(|name| name.ends_with("testlib.h"))
    }

    fn finds_testlib_by_search(&self, validator: &Path) -> bool {
        let beside = self.here.join(validator).with_file_name("testlib.h");
        self.name_of_testlib(validator).is_some_and(|name| name == "testlib.h") && !beside.exists()
    }

    pub fn build_drawer(&self, validator: &Path) -> Result<Program> {
        let (folder, engine) = self.drawer_engine()?;
        let mut language = self
            .language_of_program(validator)
            .map(Arc::unwrap_or_clone)
            .context(|| text!("its language is not known", "알 수 없는 언어입니다"))?;
        let words = &mut language.compile.0;
        // The engine calls `main`, so the program is not whole.
        words.retain(|word| word != "-fwhole-program");
        let [stand_in, search] =
            [folder.path.join("testlib.h"), folder.path.clone()].map(|it| it.display().to_string());
        let object = engine.command(Limits::TOOL_MEMORY).program.display().to_string();
        // With the real header's guard set, that one is empty wherever it is found.
        let flags = ["-Og", "-w", "-D_TESTLIB_H_", &format!("--for-linker={object}")];
        words.extend(flags.map(String::from));
        let first_folder = words.iter().position(|word| word.starts_with("-I"));
        words.insert(first_folder.unwrap_or(words.len()), format!("-I{search}"));
        // A header that is forced on a source cannot be precompiled.
        if !self.finds_testlib_by_search(validator) {
            words.extend(["-include".into(), stand_in]);
        }
        self.build_tool(validator, &Arc::new(language))
    }

    /// Its sources, and its object file as a program that is never run.
    fn drawer_engine(&self) -> Result<(Entry, Program)> {
        let folder = self.cache.get_or_make(&drawer_version(), |folder| {
            FILES
                .iter()
                .try_for_each(|(name, text)| files::write_with_folders(&folder.join(name), text))
        })?;
        let mut language = Language::clone(self.languages.named("cpp")?);
        language.compile.0.extend(["-std=gnu++17", "-O1", "-w", "-c"].map(String::from));
        let source = folder.path.join("drawer.cpp");
        let engine = self.build_unrecorded(&source, Some(&Arc::new(language)), true)?;
        Ok((folder, engine))
    }
}
