//! Finds what javac and java must be told about a source: its file name and its main class.

#[derive(Debug, Default, PartialEq)]
pub struct Outline {
    pub package: Option<String>,
    /// The file must be named after it.
    pub public_type: Option<String>,
    /// Each class with a `main` method, such as `Outer$Inner`.
    mains: Vec<String>,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let mut outline = Self::default();
        // One item for each open brace: the type that it opens, if it opens one.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ..] if scopes.is_empty() => {
                    outline.package = Some(
                        tokens[at + 1..]
                            .iter()
                            .copied()
                            .take_while(|token| *token != ";")
                            .collect(),
                    );
                }
                ["public", ..] if scopes.is_empty() => is_public = true,
                // `Foo.class` declares nothing, and `record` may be a variable.
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if name.starts_with(is_in_word) && !tokens[..at].ends_with(&["."]) =>
                {
                    declared = Some(name);
                    if std::mem::take(&mut is_public) {
                        outline.public_type = Some(name.to_owned());
                    }
                }
                ["{", ..] => scopes.push(declared.take()),
                ["}", ..] => drop(scopes.pop()),
                ["void", "main", "(", ..] => {
                    let nesting: Option<Vec<_>> = scopes.iter().copied().collect();
                    outline.mains.extend(
                        nesting.filter(|names| !names.is_empty()).map(|names| names.join("$")),
                    );
                }
                _ => {}
            }
        }
        outline
    }

    /// Without its package.
    pub fn main_class(&self) -> Option<&str> {
        let preferred =
            |name: &&String| *name == "Main" || Some(*name) == self.public_type.as_ref();
        self.mains.iter().find(preferred).or(self.mains.first()).map(String::as_str)
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Words and single marks, without comments or literals.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let until = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
        let length = if rest.starts_with("//") {
            rest.find(['\n', '\r']).unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            until("*/")
        } else if let Some(quote) =
            ["\"\"\"", "\"", "'"].into_iter().find(|quote| rest.starts_with(quote))
        {
            literal_length(rest.as_bytes(), quote.as_bytes())
        } else {
            let length =
                rest.find(|next| !is_in_word(next)).unwrap_or(rest.len()).max(first.len_utf8());
            tokens.push(&rest[..length]);
            length
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

fn literal_length(text: &[u8], quote: &[u8]) -> usize {
    let mut at = quote.len();
    while at < text.len() && !text[at..].starts_with(quote) {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + quote.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_literals_and_nesting_do_not_mislead() {
        let outline = Outline::of(
            r#"/* package no; */ package 백준.gold; // public class No {
            class Helper { char brace = '}'; String s = "\" void main("; Object o = Helper.class; }
            @SuppressWarnings({"a"}) public final class Boj<T> {
                int record; static class Inner { public static void main(String[] a) {} }
            }"#,
        );
        assert_eq!(outline.package.as_deref(), Some("백준.gold"));
        assert_eq!(outline.public_type.as_deref(), Some("Boj"));
        assert_eq!(outline.mains, ["Boj$Inner"]);
    }

    #[test]
    fn main_is_preferred_and_unfinished_text_is_no_trouble() {
        let main = "{ static void main(String[] a) {} }";
        assert_eq!(
            Outline::of(&format!("class A {main} class Main {main}")).main_class(),
            Some("Main")
        );
        for text in ["", "class", "\"\\", "/*", "}}} '가", "class A { void main("] {
            assert!(Outline::of(text).mains.len() <= 1);
        }
    }
}
