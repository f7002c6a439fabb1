//! Notices a solution that uses a file, such as `input.txt`, in place of stdin or stdout.

use super::code::Code;
use crate::base::text::Text;
use crate::base::units::Bytes;
use crate::judge::diagnosis::Symptoms;
use crate::toolchain::Family;

const MISSING_FILE_SIGNS: [&str; 5] =
    ["FileNotFound", "NoSuchFile", "ENOENT", "NotFound,", "no such file"];

pub fn hint(symptoms: &Symptoms, code: &Code, ignored_stdin: bool) -> Option<Text> {
    let complaint = (symptoms.stderr.lines())
        .find(|line| MISSING_FILE_SIGNS.iter().any(|sign| line.contains(sign)));
    // These open a missing file without a word.
    let fails_silently = matches!(symptoms.family(), Family::C | Family::Go)
        && ignored_stdin
        && !symptoms.is_interactive;
    let is_for_output = |name: &&str| name.to_lowercase().contains("out");
    let is_suspected = complaint.is_some() || fails_silently;
    let input = complaint.and_then(|line| names_in(line).next()).or_else(|| {
        is_suspected.then(|| names_in(&code.text).find(|name| !is_for_output(name)))?
    });
    if let Some(file) = input {
        return Some(text!(
            "It opens {file}, but a judge has no such file. Read the input from stdin instead.",
            "{file} 파일을 열고 있지만 채점 서버에는 그 파일이 없습니다. 표준 입력(stdin)에서 읽으세요."
        ));
    }
    let was_silent = symptoms.run.succeeded() && symptoms.run.usage.output == Bytes(0);
    let file = was_silent.then(|| names_in(&code.text).find(is_for_output))??;
    Some(text!(
        "It opens {file}, but a judge reads only stdout. Print the answer there.",
        "{file} 파일을 열고 있지만 채점 서버는 표준 출력(stdout)만 읽습니다. 답을 그쪽에 출력하세요."
    ))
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
        assert_eq!(names_in(&Code::new(source, Family::C).text).collect::<Vec<_>>(), ["d.txt"]);
    }
}
