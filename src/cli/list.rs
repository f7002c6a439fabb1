use super::{Session, Status};
use crate::history::History;
use crate::report::problems::ProblemList;
use crate::text::Text;
use anyhow::Result;

/// List the problems in learning order, with what you have tried and solved
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit list")]
pub struct Args {}

pub fn run(session: &Session) -> Result<Status> {
    let history = history(session);
    let mut rows = Vec::new();
    for listing in session.catalogue.all() {
        match listing.summary(session.console.locale) {
            Ok(summary) => rows.push((summary, history.standing(&listing.slug))),
            Err(error) => session.console.warn(&Text::from(&error)),
        }
    }
    session.show(&ProblemList(rows))?;
    Ok(Status::Passed)
}

/// As much of it as can be read.
fn history(session: &Session) -> History {
    let Some(path) = &session.home.history else { return History::default() };
    let (history, path) = (History::read(path), path.display());
    match &history {
        Err(error) => session
            .console
            .warn(&text!("cannot read {path}: {error}", "{path}을(를) 읽을 수 없습니다: {error}")),
        Ok(History { damaged, .. }) if !damaged.is_empty() => {
            let (first, count) = (damaged[0], damaged.len());
            session.console.warn(&text!(
                "{path}: skipped line {first}, which is damaged or from a newer ojkit ({count} in all)",
                "{path}: {first}번째 줄이 손상되었거나 더 새로운 ojkit이 쓴 것이라 건너뜁니다 (모두 {count}줄)"
            ));
        }
        Ok(_) => {}
    }
    history.unwrap_or_default()
}
