//! All that is needed to make one header or archive, in a form that another process can be given.

use super::{class_archive, header, leading_includes};
use crate::base::cancel::Cancelled;
use crate::cache::{Cache, Key};
use crate::process::Command;
use crate::toolchain::build::Build;
use crate::toolchain::includes::{IncludeScope, Includes};
use crate::toolchain::language::Template;
use crate::toolchain::search::SearchPaths;
use crate::toolchain::{CompileError, Family, Language, Tool};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// The cause of a failure may pass, as a full disk does.
const RETRY_AFTER: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Product {
    /// Of these standard headers, in this order.
    Header(Vec<String>),
    ClassArchive,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Recipe {
    pub product: Product,
    compiler: Tool,
    /// Those of the language's flags that the product depends on.
    flags: Vec<String>,
    env: BTreeMap<String, String>,
}

impl Recipe {
    pub fn new(
        product: Product,
        compiler: &Tool,
        flags: Vec<String>,
        language: &Language,
    ) -> Option<Self> {
        let mut env = language.env.clone();
        env.retain(|_, value| !value.contains('{'));
        // Made absolute, since the process that makes it has another current folder.
        for (name, list) in SearchPaths(language).folder_lists() {
            env.insert(name.to_owned(), list.into_string().ok()?);
        }
        Some(Self { product, compiler: compiler.clone(), flags, env })
    }

    /// Whether the programs of other problems are likely to need the same.
    pub fn serves_many_problems(&self) -> bool {
        matches!(&self.product, Product::Header(names) if leading_includes::is_large(&names[0]))
    }

    pub fn key(&self) -> Key {
        let key = Key::of("precompiled")
            .with(format!("{:?} {:?}", self.product, self.env))
            .with_all(&self.flags)
            .with(self.compiler.identity());
        SearchPaths(&self.language()).with_variables(key)
    }

    pub fn find(&self, cache: &Cache) -> Option<Build> {
        Build::find(
            cache,
            &self.key(),
            &IncludeScope { search: SearchPaths(&self.language()), source: None },
        )
    }

    /// `compile` runs a command in a folder, and says whether it succeeded.
    pub fn make(
        &self,
        cache: &Cache,
        compile: impl Fn(Command, &Path) -> Result<bool>,
    ) -> Result<Build> {
        let language = self.language();
        let scope = IncludeScope { search: SearchPaths(&language), source: None };
        let made = Build::make(cache, &self.key(), &scope, |folder| {
            let run_compiler = |args: Vec<String>| {
                let mut command = Command::new(&self.compiler.path).args(&self.flags).args(args);
                command
                    .env
                    .extend(self.env.iter().map(|(name, value)| (name.into(), value.into())));
                if compile(command, folder)? { Ok(()) } else { Err(CompileError::default().into()) }
            };
            match &self.product {
                Product::Header(names) => header::make(names, folder, run_compiler)?,
                Product::ClassArchive => class_archive::make(folder, run_compiler)?,
            }
            let mut includes = Includes::default();
            includes.add_listed(folder, &scope, &[]);
            cache.mark_as_speed_up(folder)?;
            Ok(includes)
        });
        let was_cancelled = made.as_ref().is_err_and(|error| error.is::<Cancelled>());
        // One that cannot be found again would otherwise be made anew after every edit.
        if !was_cancelled && self.find(cache).is_none() {
            cache.write_note(&self.failure_key(cache), &SystemTime::now());
        }
        made
    }

    pub fn failed_lately(&self, cache: &Cache) -> bool {
        let failed: Option<SystemTime> = cache.note(&self.failure_key(cache));
        failed.is_some_and(|time| time.elapsed().is_ok_and(|age| age < RETRY_AFTER))
    }

    pub fn crashes_compiler(&self, cache: &Cache) -> bool {
        cache.note(&self.crash_key()) == Some(true)
    }

    pub fn note_crash(&self, cache: &Cache) {
        cache.write_note(&self.crash_key(), &true);
    }

    /// It may have failed only because the cache was too small for it.
    fn failure_key(&self, cache: &Cache) -> Key {
        self.key().with("failed").with(cache.cap.0.to_le_bytes())
    }

    fn crash_key(&self) -> Key {
        Key::of("crashes on what is precompiled").with(self.compiler.identity())
    }

    /// As much of the language as says where the compiler searches.
    fn language(&self) -> Language {
        let (family, extension) = match self.product {
            Product::Header(_) => (Family::C, "cpp"),
            Product::ClassArchive => (Family::Java, "java"),
        };
        let compiler = self.compiler.path.display().to_string();
        Language {
            family,
            extensions: vec![extension.to_owned()],
            compile: Template([compiler].into_iter().chain(self.flags.clone()).collect()),
            env: self.env.clone(),
            ..Language::default()
        }
    }
}
