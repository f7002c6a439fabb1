use super::{Session, Status};
use crate::companion::{Listener, Saved};
use crate::text::counted;
use anyhow::{Context, Result};
use std::{fs, path::PathBuf};

/// Receive problems from the Competitive Companion browser extension
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit listen --dir contest")]
pub struct Args {
    /// The port on this machine's loopback address; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 10043)]
    port: u16,
    /// Where to make each problem's folder
    #[arg(long, value_name = "D", default_value = ".")]
    dir: PathBuf,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let console = &session.console;
    let listener = Listener::bind(args.port)?;
    fs::create_dir_all(&args.dir)
        .with_context(|| format!("--dir {}: cannot make that folder", args.dir.display()))?;
    let address = listener.address()?;
    console.say(&text!(
        "Listening on {address} until Ctrl-C. Press Competitive Companion's button on a problem's page.",
        "{address}에서 기다리는 중입니다 (끝내려면 Ctrl-C). 문제 페이지에서 Competitive Companion 버튼을 누르세요."
    ))?;
    listener.serve(&args.dir, |outcome| match outcome {
        Ok(saved) => announce(&saved, session),
        Err(why) => {
            console.warn(&text!("refused a request: {why}", "요청을 거절했습니다: {why}"));
            Ok(())
        }
    })?;
    Ok(Status::Passed)
}

fn announce(saved: &Saved, session: &Session) -> Result<()> {
    let folder = saved.folder.strip_prefix(".").unwrap_or(&saved.folder).display();
    let (count, samples) = (saved.samples, counted(saved.samples, "sample"));
    session.console.say(&text!(
        "Saved {folder} with {samples}. Write your solution there, and run: ojkit test FILE",
        "{folder}에 예제 {count}개를 저장했습니다. 그 폴더에 풀이를 쓰고 실행하세요: ojkit test FILE"
    ))?;
    if saved.is_interactive {
        session.console.say(&text!(
            "  It is interactive, so it also needs --interactor PROG.",
            "  인터랙티브 문제라 --interactor PROG도 필요합니다."
        ))?;
    }
    if let Some(number) = saved
        .baekjoon_number
        .as_ref()
        .filter(|number| session.catalogue.with_alias(number).is_some())
    {
        session.console.say(&text!(
            "  The kit has more cases for it: add -p {number}.",
            "  키트에 케이스가 더 있습니다: -p {number} 옵션을 붙이세요."
        ))?;
    }
    Ok(())
}
