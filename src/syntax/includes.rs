//! The other files that a C, C++ or Rust source names, under any condition.

use super::{Construct, Dialect, Syntax, line_of};
use tree_sitter::Node;

#[derive(Debug, PartialEq)]
pub struct Include {
    pub name: String,
    pub kind: IncludeKind,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IncludeKind {
    /// Text that is looked for beside the source first: `#include "a.h"`, `include!` or `#[path]`.
    Quoted,
    /// `#include <a.h>`
    Angled,
    /// `include_bytes!`
    Bytes,
    /// `mod a;`
    Module,
    /// `mod a { … }`, whose own modules are in the folder `a`.
    InlineModule,
}

/// In source order. What a `__has_include` asks about counts too.
pub fn includes(source: &str, dialect: Dialect) -> Vec<Include> {
    let syntax = match dialect {
        Dialect::C | Dialect::Cpp => up_to_last_include(source),
        Dialect::Rust => Syntax::parse_any_depth(source, dialect),
        _ => None,
    };
    let Some(syntax) = syntax else { return Vec::new() };
    let tokens = syntax.tokens_without_comments();
    let words: Vec<_> = tokens.iter().map(|token| syntax.text(*token)).collect();
    let include_at = |at: usize| {
        let (name, kind) = match dialect {
            Dialect::Rust => rust_include(&syntax, &tokens[at..], &words[at..])?,
            _ => header(&syntax, &tokens[at..])?,
        };
        Some(Include { name: name.to_owned(), kind, line: line_of(tokens[at]) })
    };
    (0..tokens.len()).filter_map(include_at).collect()
}

/// Each `#include` that only comments and others of its kind come before.
pub fn leading_includes(source: &str) -> Vec<Include> {
    let mut found = Vec::new();
    let Some(syntax) = up_to_last_include(source) else { return found };
    let tokens = syntax.tokens();
    // A compiler joins such a line to the next, which may move the end of a comment.
    let is_joined = |line: &str| ["\\", "??/"].iter().any(|end| line.trim_end().ends_with(end));
    let (mut rest, mut end, mut begins_line) = (&tokens[..], 0, true);
    while let Some(&token) = rest.first()
        && !source[end..token.end_byte()].split(['\r', '\n']).any(is_joined)
    {
        begins_line |= source[end..token.start_byte()].contains(['\r', '\n']);
        let length = match header(&syntax, rest) {
            _ if Construct::Comment.matches(token) => 1,
            Some((name, kind)) if begins_line && syntax.directive(token) == Some("include") => {
                found.push(Include { name: name.to_owned(), kind, line: line_of(token) });
                begins_line = false;
                2
            }
            _ => break,
        };
        (end, rest) = (rest[length - 1].end_byte(), &rest[length..]);
    }
    found
}

/// What follows may be megabytes of tables, and is not worth parsing.
fn up_to_last_include(source: &str) -> Option<Syntax> {
    let last = source.rfind("include")?;
    let end = source[last..].find('\n').map_or(source.len(), |length| last + length + 1);
    Syntax::parse_any_depth(&source[..end], Dialect::Cpp)
}

/// What `tokens` name, if they start with `#include` or `__has_include`.
fn header<'t>(syntax: &'t Syntax, tokens: &[Node]) -> Option<(&'t str, IncludeKind)> {
    // Where the grammar expects no path, as in an array's values, it is several tokens.
    let rest = if syntax.directive(tokens[0]).is_some_and(|word| word.starts_with("include")) {
        &syntax.source[tokens.get(1)?.start_byte()..]
    } else {
        let at = tokens[0].start_byte() + syntax.text(tokens[0]).find("__has_include")?;
        syntax.source[at..].split_once('(')?.1.trim_start()
    };
    let name = rest.strip_prefix(['"', '<'])?.split(['"', '>', '\n']).next()?;
    Some((name, if rest.starts_with('"') { IncludeKind::Quoted } else { IncludeKind::Angled }))
}

/// It goes by tokens, because inside a macro there is nothing else.
fn rust_include<'t>(
    syntax: &'t Syntax,
    tokens: &[Node],
    words: &[&'t str],
) -> Option<(&'t str, IncludeKind)> {
    let (path, kind) = match *words {
        ["mod", name, end @ (";" | "{"), ..] => {
            let kind = if end == ";" { IncludeKind::Module } else { IncludeKind::InlineModule };
            return Some((name.trim_start_matches("r#"), kind));
        }
        ["[", "path", "=", _, ..] | ["include" | "include_str", "!", _, _, ..] => {
            (tokens[3], IncludeKind::Quoted)
        }
        ["include_bytes", "!", _, _, ..] => (tokens[3], IncludeKind::Bytes),
        _ => return None,
    };
    Construct::StringLiteral
        .matches(path)
        .then(|| (&syntax.source[syntax.inside_quotes(path)], kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(source: &str, dialect: Dialect) -> String {
        let shown = |it: Include| format!("{:?} {} {}; ", it.kind, it.name, it.line);
        includes(source, dialect).into_iter().map(shown).collect()
    }

    #[test]
    fn a_header_counts_wherever_it_is_but_in_a_comment() {
        let source = "# include<map>\r/*\n#include \"no.h\" */\n#if 0\n#include \"a b.h\"\n#endif\nint v[] = {\n#include \"v.inc\"\n};";
        assert_eq!(found(source, Dialect::Cpp), "Angled map 1; Quoted a b.h 5; Quoted v.inc 8; ");
    }

    #[test]
    fn a_header_that_is_only_asked_about_counts() {
        let source = "#if __has_include(<a/b.h>) && __has_include (\"c.h\")\n#define D __has_include(<d>)\n#endif";
        assert_eq!(found(source, Dialect::C), "Angled a/b.h 1; Quoted c.h 1; Angled d 2; ");
    }

    #[test]
    fn rust_names_files_in_modules_attributes_and_macros() {
        let source = "mod a { mod r#b; } // mod no;\n#[path = \"c.rs\"] mod c;\nfn f() { print!(\"{}\", include_str!(r\"d\")); include_bytes!(\"e\"); }";
        assert_eq!(
            found(source, Dialect::Rust),
            "InlineModule a 1; Module b 1; Quoted c.rs 2; Module c 2; Quoted d 3; Bytes e 3; "
        );
    }
}
