use super::{Session, Status};
use crate::problem::Naming;
use crate::{escape, toolchain};
use anyhow::{Context, Result, bail};
use std::io::{ErrorKind, Write};
use std::{env, fs::File, path::PathBuf};

/// Start a solution: write a file with fast input and output, named for its problem
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit new 9663 --lang cpp")]
pub struct Args {
    /// A slug, a Baekjoon number, or the path of a problem folder
    problem: PathBuf,
    /// c, cpp, cpp20, rust, python, pypy, java, kotlin, node or go
    #[arg(long, value_name = "L")]
    lang: Option<String>,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let (catalogue, languages) = (&session.catalogue, &session.toolchain.languages);
    let problem = catalogue.resolve(&args.problem)?;
    let Some(id) = &args.lang else {
        let ids = languages.ids().collect::<Vec<_>>().join(", ");
        bail!(text!("choose a language with --lang: {ids}", "--lang으로 언어를 고르세요: {ids}"));
    };
    let language = languages.named(id)?;
    let name = format!("{}.{}", problem.slug, language.extensions[0]);
    // A problem outside the kit is found through the problem.toml beside the file.
    let path = if problem.is_listed || !args.problem.is_dir() {
        PathBuf::from(&name)
    } else {
        args.problem.join(&name)
    };
    let shown = path.display().to_string();

    let title = problem.summary(&problem.statement(session.console.locale)).title;
    let mut file = match File::create_new(&path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!(text!(
                "{shown} is already there, and is left as it is",
                "{shown} 파일이 이미 있어 그대로 둡니다"
            ))
        }
        created => created.with_context(|| format!("cannot write {shown}"))?,
    };
    file.write_all(toolchain::starter(language, &title).as_bytes())
        .with_context(|| format!("cannot write {shown}"))?;

    let mut command = format!("ojkit test {}", escape::word(&shown));
    let folder = env::current_dir()?.join(path.with_file_name(""));
    let is_found = match Naming::of_folder(&folder, catalogue).for_file(&name, catalogue) {
        Naming::Slug(slug) => problem.is_listed && slug == problem.slug,
        Naming::Folder(folder) => {
            dunce::canonicalize(folder).is_ok_and(|folder| folder == problem.folder)
        }
        _ => false,
    };
    if !is_found {
        command += &format!(" -p {}", escape::word(&args.problem.to_string_lossy()));
    }
    if languages.of_file(&path).is_none_or(|usual| usual.id != language.id) {
        command += &format!(" --lang {}", language.id);
    }
    session.console.say(&text!(
        "Wrote {shown}. To judge it on every save:",
        "{shown} 파일을 만들었습니다. 저장할 때마다 채점하려면:"
    ))?;
    session.console.print(&format!("  {command} --watch\n"))?;
    Ok(Status::Passed)
}
