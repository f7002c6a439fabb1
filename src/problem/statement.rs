//! A problem's statement: Markdown, with a title first and a hint last.

use crate::base::text::Locale;

const HINT_HEADINGS: [&str; 2] = ["## Hint", "## 힌트"];

#[derive(Default)]
pub struct Statement {
    pub title: Option<String>,
    pub body: String,
    /// Without its heading.
    pub hint: Option<String>,
}

impl Statement {
    /// In the other language if it must be. `read` gives one of the problem's files by name.
    pub fn find(locale: Locale, read: impl Fn(&str) -> Option<String>) -> Self {
        let [en, ko] = ["statement.en.md", "statement.ko.md"];
        locale
            .pick([en, ko], [ko, en])
            .into_iter()
            .find_map(read)
            .map(|text| Self::parse(&text))
            .unwrap_or_default()
    }

    fn parse(text: &str) -> Self {
        let mut lines = text.trim().lines().peekable();
        let title =
            lines.next_if(|line| line.starts_with("# ")).map(|line| line[2..].trim().to_owned());
        let body: Vec<_> =
            lines.by_ref().take_while(|line| !HINT_HEADINGS.contains(&line.trim_end())).collect();
        let hint = lines.collect::<Vec<_>>().join("\n").trim().to_owned();
        Self {
            title,
            body: body.join("\n").trim().to_owned(),
            hint: (!hint.is_empty()).then_some(hint),
        }
    }
}
