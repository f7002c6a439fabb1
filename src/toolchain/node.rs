//! Lets a Node source find its input as it would on a judge, which runs it on Linux in `/`.

/// `system` is as in `std::env::consts::OS`. Lines keep their numbers.
pub fn as_on_a_judge(source: &str, system: &str) -> String {
    let stdin = if system == "windows" { "0" } else { "'/dev/stdin'" };
    let mut source = source.to_owned();
    for quote in ['\'', '"', '`'] {
        for start in ["./", "", "/"].into_iter().filter(|start| *start != "/" || stdin == "0") {
            source = source.replace(&format!("{quote}{start}dev/stdin{quote}"), stdin);
        }
    }
    // The usual way to choose between stdin and input.txt.
    if system == "linux" { source } else { source.replace("process.platform", "'linux'") }
}

#[cfg(test)]
mod tests {
    use super::as_on_a_judge;

    #[test]
    fn each_system_reads_stdin() {
        let source = r#"read(process.platform === "linux" ? "./dev/stdin" : "in.txt")"#;
        for (system, expected) in [
            ("linux", r#"read(process.platform === "linux" ? '/dev/stdin' : "in.txt")"#),
            ("macos", r#"read('linux' === "linux" ? '/dev/stdin' : "in.txt")"#),
            ("windows", r#"read('linux' === "linux" ? 0 : "in.txt")"#),
        ] {
            assert_eq!(as_on_a_judge(source, system), expected);
        }
        assert_eq!(as_on_a_judge("read(`/dev/stdin`)", "windows"), "read(0)");
    }
}
