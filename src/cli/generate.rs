use super::{Session, Status};
use crate::judge::{self, Worker};
use crate::{cases::PIN_EXTENSION, files::write_with_folders, text::counted};
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::{Path, PathBuf};

/// Make a problem's cases from the recipes in its problem.toml
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit generate my-problem
  ojkit generate --out fresh-cases")]
pub struct Args {
    /// Slugs, Baekjoon numbers or problem folders [default: every problem with recipes]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<PathBuf>,
    /// Write into DIR/SLUG [default: the problem's own cases folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Draw other inputs [default: the problem's own seed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Replace case files that differ
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let mut problems = session.catalogue.resolve_all(&args.problems)?;
    problems.retain(|problem| {
        !args.problems.is_empty()
            || (problem.has_recipes() && (args.out.is_some() || !problem.is_built_in))
    });
    if problems.is_empty() {
        bail!(
            "no problem on disk has a [cases] table; to write out the built-in ones, pass --out DIR"
        );
    }
    let mut worker = Worker::new(&session.scratch)?;
    for problem in problems {
        let slug = &problem.slug;
        let folder = match &args.out {
            Some(out) => out.join(slug),
            None if problem.is_built_in => {
                bail!("{slug} is built in; say where to write its cases with --out DIR")
            }
            None => problem.home_of_cases(),
        };
        let files = judge::generate_cases(
            &problem,
            args.seed,
            &session.toolchain,
            &mut worker,
            &session.console,
        );
        let mut files: Vec<_> = files
            .with_context(|| slug.clone())?
            .into_iter()
            .map(|(name, contents)| (folder.join(name), contents))
            .collect();
        let (count, cases) = (files.len() / 2, counted(files.len() / 2, "case"));
        let outdated: Vec<_> = files
            .iter()
            .filter_map(|(path, _)| other_form(path))
            .filter(|path| path.exists())
            .collect();
        files.retain(|(path, contents)| {
            !path.is_file() || fs::read(path).ok().as_ref() != Some(contents)
        });
        let mut replaced = files.iter().map(|(path, _)| path).chain(&outdated);
        if let Some(path) = replaced.find(|path| path.exists() && !args.force) {
            bail!(
                "{} differs from what its recipe makes; to replace it, add --force",
                path.display()
            );
        }
        for (path, contents) in &files {
            write_with_folders(path, contents)?;
        }
        for path in &outdated {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        let (written, folder) = (files.len(), folder.display());
        session.console.say(&text!(
            "{slug}: {cases} in {folder}; files written: {written}",
            "{slug}: {folder}에 케이스 {count}개, 새로 쓴 파일 {written}개"
        ))?;
    }
    Ok(Status::Passed)
}

/// An expected output is kept whole or as its hash. One left in the other form would be believed.
fn other_form(path: &Path) -> Option<PathBuf> {
    match path.extension()?.to_str()? {
        "out" => Some(path.with_extension(format!("out.{PIN_EXTENSION}"))),
        PIN_EXTENSION => Some(path.with_extension("")),
        _ => None,
    }
}
