//! Turns a source file, an executable or a command line into a program that can be run.

mod binaries;
mod builtin;
mod compile;
mod header;
mod includes;
mod language;
mod program;
mod source;
mod tool;

pub use binaries::{installed_binary, refresh_binaries};
pub use builtin::run_if_builtin;
pub use compile::CompileError;
pub use language::{Family, Language, Languages};
pub use program::Program;

use crate::{cache::Cache, folders::Scratch, process::Command};
use anyhow::{Context, Result, anyhow, bail};
use compile::Compilation;
use source::Source;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, fs, path::Path};
use tool::{MissingTool, Tool};

pub struct Toolchain {
    pub languages: Languages,
    cache: Cache,
    scratch: Arc<Scratch>,
    tools: Mutex<HashMap<String, Result<Tool, String>>>,
}

impl Toolchain {
    pub fn new(languages: Languages, cache: Cache, scratch: Arc<Scratch>) -> Self {
        Self { languages, cache, scratch, tools: Mutex::default() }
    }

    /// A source in `language`, or without one an executable.
    /// Callers tell a [`CompileError`], which is the source's fault, from other errors.
    pub fn build(&self, path: &Path, language: Option<&Arc<Language>>) -> Result<Program> {
        let shown = path.display();
        if !fs::metadata(path).with_context(|| format!("cannot open {shown}"))?.is_file() {
            bail!("{shown} is not a regular file");
        }
        let Some(language) = language else {
            let path = std::path::absolute(path)?;
            return match which::which(&path) {
                Ok(_) => Ok(Program::Plain(Command::new(path))),
                Err(_) => bail!(
                    "{shown} is not an executable, and its language is not known; name that with --lang"
                ),
            };
        };
        let runtime = Some(&language.run.0[0]).filter(|first| !first.contains('{'));
        let runtime =
            runtime.map(|name| self.tool(name, language)).transpose()?.map(|tool| tool.path);
        let source = Source::read(path, language)?;
        let entry = Compilation { toolchain: self, language, source: &source }.run()?;
        Ok(Program::Built(Box::new(program::Built {
            language: language.clone(),
            source,
            entry,
            runtime,
        })))
    }

    /// One of the judge's own programs, such as a checker: built in where it can be, and never to blame.
    pub fn build_trusted(&self, role: &str, path: &Path) -> Result<Program> {
        let source = path.is_file().then(|| fs::read(path).ok()).flatten();
        if let Some(command) = source.map(|source| builtin::command(&source)).transpose()?.flatten()
        {
            return Ok(Program::Plain(command));
        }
        self.build(path, self.languages.of_file(path)).map_err(|error| match error.downcast() {
            Ok(CompileError(said)) => {
                anyhow!("the {role} {} does not compile:\n{said}", path.display())
            }
            Err(error) => error.context(format!("cannot use the {role}")),
        })
    }

    fn tool(&self, name: &str, language: &Language) -> Result<Tool> {
        // Held while probing, so that parallel builds ask each tool only once.
        let mut tools = self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        if !tools.contains_key(name) {
            tools.insert(name.to_owned(), Tool::find(name, &self.cache, self.scratch.path())?);
        }
        tools[name].clone().map_err(|trouble| {
            let advice = tool::how_to_install(name).to_owned();
            MissingTool { language: language.name.clone(), name: name.to_owned(), trouble, advice }
                .into()
        })
    }
}

/// A command line, split into words with no shell, to run in the current folder.
pub fn command_line(line: &str) -> Result<Program> {
    let words = language::split_command(line).map_err(|why| anyhow!("--command: {why}"))?;
    let program = which::which(&words[0]).map_err(|_| {
        anyhow!("--command: `{}` is neither on PATH nor an executable file", words[0])
    })?;
    let here = env::current_dir().context("cannot open the current folder")?;
    Ok(Program::Plain(Command::new(here.join(program)).args(&words[1..]).dir(here)))
}
