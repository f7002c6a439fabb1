//! The few lines that the smaller commands print.

use super::Console;
use crate::app::generate::Generated;
use crate::app::listen::Notice;
use crate::app::new::Starter;
use crate::base::escape;
use crate::base::text::counted;
use crate::cache::Cache;
use anyhow::Result;

pub fn starter(console: &Console, starter: &Starter) -> Result<()> {
    let shown = starter.path.display().to_string();
    let mut command = format!("ojkit test {}", escape::word(&shown));
    if let Some(problem) = &starter.problem_to_name {
        command += &format!(" -p {}", escape::word(&problem.to_string_lossy()));
    }
    if let Some(language) = &starter.language_to_name {
        command += &format!(" --lang {}", escape::word(language));
    }
    console.say(&text!(
        "Wrote {shown}. To judge it on every save:",
        "{shown} 파일을 만들었습니다. 저장할 때마다 채점하려면:"
    ))?;
    console.print(&format!("  {command} --watch\n"))
}

pub fn generated(console: &Console, generated: &Generated) -> Result<()> {
    let Generated { slug, folder, case_count, files_written } = generated;
    let (folder, cases) = (folder.display(), counted(*case_count, "case"));
    console.say(&text!(
        "{slug}: {cases} in {folder}; files written: {files_written}",
        "{slug}: {folder}에 케이스 {case_count}개, 새로 쓴 파일 {files_written}개"
    ))
}

pub fn cache(console: &Console, cache: &Cache) -> Result<()> {
    let (path, size, cap) = (cache.home().display(), cache.size(), cache.cap);
    console
        .say(&text!("{path} holds {size}, of at most {cap}", "{path}: {size} 사용 중 (최대 {cap})"))
}

pub fn listening(console: &Console, notice: &Notice) -> Result<()> {
    let (saved, kit_alias) = match notice {
        Notice::Received { saved, kit_alias } => (saved, kit_alias),
        Notice::Listening(address) => {
            return console.say(&text!(
        "Listening on {address} until Ctrl-C. Press Competitive Companion's button on a problem's page.",
        "{address}에서 기다리는 중입니다 (끝내려면 Ctrl-C). 문제 페이지에서 Competitive Companion 버튼을 누르세요."
    ));
        }
    };
    let folder = saved.folder.strip_prefix(".").unwrap_or(&saved.folder).display();
    let (count, samples) = (saved.samples, counted(saved.samples, "sample"));
    console.say(&text!(
        "Saved {folder} with {samples}. Write your solution there, and run: ojkit test FILE",
        "{folder}에 예제 {count}개를 저장했습니다. 그 폴더에 풀이를 쓰고 실행하세요: ojkit test FILE"
    ))?;
    if saved.is_interactive {
        console.say(&text!(
            "  It is interactive, so it also needs --interactor PROG.",
            "  인터랙티브 문제라 --interactor PROG도 필요합니다."
        ))?;
    }
    if let Some(number) = kit_alias {
        console.say(&text!(
            "  The kit has more cases for it: add -p {number}.",
            "  키트에 케이스가 더 있습니다: -p {number} 옵션을 붙이세요."
        ))?;
    }
    Ok(())
}
