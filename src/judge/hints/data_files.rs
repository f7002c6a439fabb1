//! Notices a solution that uses a file, such as `input.txt`, in place of stdin or stdout.

use crate::base::text::Text;
use crate::base::units::Bytes;
use crate::judge::diagnosis::Symptoms;
use crate::toolchain::Family;
use std::cell::LazyCell;

const MISSING_FILE_SIGNS: [&str; 5] =
    ["FileNotFound", "NoSuchFile", "ENOENT", "NotFound,", "no such file"];

pub fn hint(symptoms: &Symptoms, ignored_stdin: bool) -> Option<Text> {
    let code = LazyCell::new(|| live_code(&symptoms.program.source_text(), symptoms.family()));
    let complaint = (symptoms.stderr.lines())
        .find(|line| MISSING_FILE_SIGNS.iter().any(|sign| line.contains(sign)));
    // These open a missing file without a word.
    let fails_silently = matches!(symptoms.family(), Family::C | Family::Go)
        && ignored_stdin
        && !symptoms.is_interactive;
    let is_for_output = |name: &&str| name.to_lowercase().contains("out");
    let is_suspected = complaint.is_some() || fails_silently;
    let input = complaint
        .and_then(|line| names_in(line).next())
        .or_else(|| is_suspected.then(|| names_in(&code).find(|name| !is_for_output(name)))?);
    if let Some(file) = input {
        return Some(text!(
            "It opens {file}, but a judge has no such file. Read the input from stdin instead.",
            "{file} 파일을 열고 있지만 채점 서버에는 그 파일이 없습니다. 표준 입력(stdin)에서 읽으세요."
        ));
    }
    let was_silent = symptoms.run.succeeded() && symptoms.run.usage.output == Bytes(0);
    let file = was_silent.then(|| names_in(&code).find(is_for_output))??;
    Some(text!(
        "It opens {file}, but a judge reads only stdout. Print the answer there.",
        "{file} 파일을 열고 있지만 채점 서버는 표준 출력(stdout)만 읽습니다. 답을 그쪽에 출력하세요."
    ))
}

/// Roughly: without comments, and without what a preprocessor condition may leave out.
fn live_code(source: &str, family: Family) -> String {
    let mut pieces = source.split("/*");
    let before_comments = pieces.next().into_iter();
    let after_comments = pieces.filter_map(|piece| Some(piece.split_once("*/")?.1));
    let uncommented: String = before_comments.chain(after_comments).collect();
    let mut conditions = 0_usize;
    let mut code = String::new();
    for line in uncommented.lines() {
        match line.trim_start().strip_prefix('#').map(str::trim_start) {
            Some(rest) if family == Family::C && rest.starts_with("if") => conditions += 1,
            Some(rest) if rest.starts_with("endif") => conditions = conditions.saturating_sub(1),
            None if conditions == 0 => code.extend(line.split("//").take(1).chain(["\n"])),
            _ => {}
        }
    }
    code
}

/// The quoted names of data files, without their folders.
fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let quoted = text.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    quoted
        .filter(|name| [".txt", ".in", ".out"].iter().any(|end| name.ends_with(end)))
        .filter_map(|name| name.rsplit(['/', '\\']).next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_conditions_hide_a_name() {
        let source = r#"/* "a.txt" */ // "b.txt"
            #ifndef ONLINE_JUDGE
            freopen("c.txt", "r", stdin);
            #endif
            freopen("data/d.txt", "r", stdin);"#;
        assert_eq!(names_in(&live_code(source, Family::C)).collect::<Vec<_>>(), ["d.txt"]);
    }
}
