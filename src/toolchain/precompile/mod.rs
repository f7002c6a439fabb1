//! What a compiler can do once for many edits: GCC's precompiled headers, and javac's class archive.
//!
//! A compilation uses one if the cache has it, and otherwise goes without. When the command ends, it
//! leaves a background process to make the one that was missed most, and those that a collected
//! problem's programs missed. A source compiles the same either way, so no failure is ever reported.

mod builder;
mod class_archive;
mod header;
mod leading_includes;
mod recipe;

pub use builder::build_if_requested;

use super::attempt::CompileOutcome;
use super::build::Build;
use super::compile::Compilation;
use super::source::Source;
use super::{Family, Tool, Toolchain};
use crate::base::cancel::Cancel;
use crate::cache::Cache;
use crate::process::Command;
use indexmap::IndexMap;
use recipe::{Product, Recipe};
use std::env;
use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

const OFF_SWITCH: &str = "OJKIT_NO_PRECOMPILE";
/// Making one takes about as long as this many compilations lose without it. So when that many
/// solutions or copies miss the same one, it is made at once, for the rest of them.
const MISSES_WORTH_WAITING: usize = 4;
const MOST_MADE_AT_ONCE: usize = 3;
const MOST_MADE_AFTERWARDS: usize = 4;

/// Decides which are made, and when.
pub struct Precompiler {
    cache: Arc<Cache>,
    cancel: Cancel,
    expects_edits: bool,
    /// By the name of the recipe's key.
    missed: Mutex<IndexMap<String, Missed>>,
    /// Held while making one, so that parallel builds wait for one copy.
    made_at_once: Mutex<usize>,
    announced_runs: OnceLock<Option<File>>,
}

struct Missed {
    recipe: Recipe,
    /// By solutions and their copies.
    count: usize,
    /// Whether a collected problem's program missed it, as those of other problems then will.
    serves_problems: bool,
}

impl Precompiler {
    pub(super) fn new(cache: Arc<Cache>, cancel: Cancel) -> Self {
        let (missed, made_at_once, announced_runs) = Default::default();
        Self { cache, cancel, expects_edits: false, missed, made_at_once, announced_runs }
    }

    /// Until this is called nothing is made, since only a series of edits pays that back.
    pub fn expect_edits(&mut self) {
        let cache_lasts = self.cache.root() == self.cache.home();
        self.expects_edits =
            cache_lasts && env::var_os(OFF_SWITCH).is_none_or(|set| set.is_empty());
    }

    /// From now until the job ends, so that what an earlier command left disturbs no measured time.
    pub fn pause_background_work(&self) {
        self.announced_runs.get_or_init(|| self.cache.announce_runs());
    }

    /// `None` for one that is not to be made.
    fn record<T>(&self, recipe: &Recipe, note: impl FnOnce(&mut Missed) -> T) -> Option<T> {
        if !self.expects_edits || recipe.failed_lately(&self.cache) {
            return None;
        }
        let mut missed = self.missed.lock().unwrap_or_else(PoisonError::into_inner);
        let new = || Missed { recipe: recipe.clone(), count: 0, serves_problems: false };
        Some(note(missed.entry(recipe.key().name()).or_insert_with(new)))
    }

    /// Records that a compilation misses what `recipe` makes, and makes it if that is worth the wait.
    fn missed(&self, recipe: &Recipe, toolchain: &Toolchain) -> Option<Build> {
        let count = self.record(recipe, |missed| {
            missed.count += 1;
            missed.count
        })?;
        if count < MISSES_WORTH_WAITING {
            return None;
        }
        let mut made = self.made_at_once.lock().unwrap_or_else(PoisonError::into_inner);
        let theirs = recipe.find(&self.cache);
        if theirs.is_some() || *made == MOST_MADE_AT_ONCE || recipe.failed_lately(&self.cache) {
            return theirs;
        }
        *made += 1;
        // The background build may be for the same one.
        self.cache.withdraw_background_build();
        let compile = |command, folder: &Path| {
            Ok(matches!(
                CompileOutcome::make(toolchain, command, folder)?,
                CompileOutcome::Compiled { .. }
            ))
        };
        recipe.make(&self.cache, compile).ok()
    }
}

impl Drop for Precompiler {
    fn drop(&mut self) {
        if self.cancel.is_cancelled() {
            return;
        }
        self.announced_runs.take();
        let missed = self.missed.get_mut().unwrap_or_else(PoisonError::into_inner).values();
        let still_missed = missed.filter(|missed| {
            missed.recipe.find(&self.cache).is_none() && !missed.recipe.failed_lately(&self.cache)
        });
        let (for_problems, for_solutions): (Vec<_>, Vec<_>) =
            still_missed.partition(|missed| missed.serves_problems);
        let most_missed = for_solutions.into_iter().max_by_key(|missed| missed.count);
        let wanted = most_missed.into_iter().chain(for_problems).take(MOST_MADE_AFTERWARDS);
        let recipes = Vec::from_iter(wanted.map(|missed| &missed.recipe));
        if !recipes.is_empty() {
            let _ = builder::start(&self.cache, &recipes);
        }
    }
}

/// One that is in the cache, and fits the source at hand.
pub struct Precompiled {
    pub build: Build,
    recipe: Recipe,
}

impl Compilation<'_> {
    pub(super) fn precompiled(&self, compiler: &Tool) -> Option<Precompiled> {
        let Self { toolchain, language, source, is_trusted } = self;
        let recipes = match language.family {
            Family::C => header::recipes(language, source, compiler),
            Family::Java => {
                Vec::from_iter(class_archive::recipe(language, compiler, toolchain.cache.root()))
            }
            _ => Vec::new(),
        };
        let best = recipes.first().filter(|best| !best.crashes_compiler(&toolchain.cache))?;
        let mut build = best.find(&toolchain.cache);
        if build.is_none() && !is_trusted {
            build = toolchain.precompiler.missed(best, toolchain);
        } else if build.is_none()
            && best.serves_many_problems()
            && toolchain.is_foreign(&source.given)
        {
            toolchain.precompiler.record(best, |missed| missed.serves_problems = true);
        }
        if let Some(build) = build {
            return Some(Precompiled { build, recipe: best.clone() });
        }
        let found =
            |recipe: Recipe| Some(Precompiled { build: recipe.find(&toolchain.cache)?, recipe });
        recipes.into_iter().skip(1).find_map(found)
    }
}

impl Precompiled {
    pub fn added_to(&self, command: Command) -> Command {
        let folder = &self.build.entry.path;
        match &self.recipe.product {
            Product::Header(names) => header::added_to(command, names, folder),
            Product::ClassArchive => class_archive::added_to(command, folder),
        }
    }

    /// Makes a compiler's messages what they would have been without it.
    pub fn restore_lines(&self, said: &str, source: &Source) -> String {
        match self.recipe.product {
            Product::Header(_) => header::restore_lines(said, source),
            Product::ClassArchive => said.to_owned(),
        }
    }

    /// For when the compiler has failed with it, and worked without.
    pub fn never_use_again(&self, cache: &Cache) {
        self.recipe.note_crash(cache);
    }
}
