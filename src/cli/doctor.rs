use super::{Session, Status};
use crate::report::doctor::{Checkup, LanguageState};
use crate::{parallel, process, progress::Progress, text::Text, toolchain::MissingTool};
use anyhow::Result;

/// Show the toolchains found, how to install the others, the guards active and the folders used
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit doctor")]
pub struct Args {}

pub fn run(session: &Session) -> Result<Status> {
    let toolchain = &session.toolchain;
    session
        .console
        .begin(&text!("looking for toolchains", "컴파일러를 찾는 중"), toolchain.languages.0.len());
    let languages = parallel::map(&toolchain.languages.0, 1, |language| {
        let tools = match toolchain.tools_of(language) {
            Ok(tools) => Ok(tools),
            Err(error) if error.is::<MissingTool>() => Err(error.downcast::<Text>()?),
            Err(error) => return Err(error),
        };
        session.console.step();
        Ok(LanguageState { language: language.clone(), tools })
    });
    let checkup = Checkup {
        languages: languages.into_iter().collect::<Result<_>>()?,
        safeguards: process::safeguards(),
        folders: vec![
            ("cache", session.home.cache.clone().filter(|cache| cache == toolchain.cache.root())),
            ("config", session.home.config.clone()),
            ("history", session.home.history.clone()),
            ("scratch", session.scratch.path().parent().map(Into::into)),
            ("kit", session.catalogue.kit_on_disk().map(Into::into)),
        ],
    };
    session.show(&checkup)?;
    Ok(Status::Passed)
}
