//! Adds statements in the style of those around them.

use super::{Construct, Dialect, Edits, Syntax, is_block, is_jump, statements_in};
use tree_sitter::Node;

pub struct Writer<'a> {
    syntax: &'a Syntax,
    pub edits: Edits,
}

impl<'a> Writer<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        Self { syntax, edits: Edits::default() }
    }

    /// `statements` have no semicolons.
    pub fn after(&mut self, anchor: Node, statements: &[String]) {
        let (rest, indent) = (self.rest_of_line(anchor), self.indent_of(anchor));
        let is_in_block = anchor.parent().is_some_and(is_block);
        let ends_its_line = rest.trim().is_empty()
            || ["//", "#"].iter().any(|mark| rest.trim_start().starts_with(mark));
        if let Some(indent) = indent
            && is_in_block
            && ends_its_line
        {
            let lines = statements
                .iter()
                .map(|statement| format!("{}{indent}{}", self.newline(), self.closed(statement)));
            return self.edits.insert(anchor.end_byte() + rest.len(), lines.collect::<String>());
        }
        let is_closed = self.syntax.text(anchor).ends_with([';', '}'])
            && self.syntax.dialect != Dialect::Python;
        let (gap, joined) = (if is_closed { " " } else { "; " }, statements.join("; "));
        let added = format!("{gap}{joined}{}", if is_closed { ";" } else { "" });
        if is_in_block {
            self.edits.wrap(anchor.byte_range(), "", added);
        } else {
            self.edits.wrap(anchor.byte_range(), "{ ", added + " }");
        }
    }

    pub fn before(&mut self, anchor: Node, statements: &[String]) {
        if statements.is_empty() {
            return;
        }
        let is_in_block = anchor
            .parent()
            .is_some_and(|parent| is_block(parent) || Construct::ClassBody.matches(parent));
        let separator = match self.indent_of(anchor) {
            Some(indent) if is_in_block => {
                format!("{}{}{indent}", self.semicolon(), self.newline())
            }
            _ => "; ".to_owned(),
        };
        let added: String =
            statements.iter().map(|statement| format!("{statement}{separator}")).collect();
        if is_in_block {
            self.edits.wrap(anchor.byte_range(), added, "");
        } else {
            self.edits.wrap(anchor.byte_range(), format!("{{ {added}"), " }");
        }
    }

    /// At the end of a body, but before a `return`, `continue` or `break` that ends it.
    pub fn at_end_of(&mut self, body: Node, statements: &[String]) {
        match statements_in(body).last() {
            Some(last) if is_jump(*last) => self.before(*last, statements),
            Some(last) => self.after(*last, statements),
            None if self.syntax.text(body).starts_with('{') => {
                self.edits.insert(body.start_byte() + 1, format!(" {};", statements.join("; ")));
            }
            None => {}
        }
    }

    /// Indents a statement of Python's, between a line that opens a block and one that follows it.
    pub fn nest(&mut self, statement: Node, opening: &str, closing: &str) {
        let (text, newline) = (self.syntax.text(statement), self.newline());
        let outer = self.indent_of(statement).unwrap_or("");
        let step = if text.contains("\n\t") { "\t" } else { "    " };
        let inner = text.replace('\n', &format!("\n{step}"));
        let nested = format!("{opening}{newline}{outer}{step}{inner}{newline}{outer}{closing}");
        self.edits.replace(statement.byte_range(), nested);
    }

    /// Takes its lines out too, where it has them to itself and its block has more.
    pub fn remove(&mut self, statement: Node) {
        let has_siblings =
            statement.parent().is_some_and(|it| is_block(it) && statements_in(it).len() > 1);
        if !has_siblings {
            return self.edits.replace(statement.byte_range(), self.syntax.spellings().nothing);
        }
        let rest = &self.syntax.source[statement.end_byte()..];
        let line_end = rest.find('\n').filter(|at| rest[..*at].trim().is_empty());
        let is_last =
            statement.parent().is_some_and(|it| statements_in(it).last() == Some(&statement));
        match (self.indent_of(statement), line_end) {
            // The line break after a block stays, since another edit may add a statement there.
            (Some(indent), Some(_)) if is_last => {
                let before = &self.syntax.source[..statement.start_byte() - indent.len()];
                let start = before.trim_end_matches(['\r', '\n']).len();
                self.edits.replace(start..statement.end_byte(), "");
            }
            (Some(indent), Some(at)) => {
                self.edits.replace(
                    statement.start_byte() - indent.len()..statement.end_byte() + at + 1,
                    "",
                );
            }
            _ => self.edits.replace(statement.byte_range(), ""),
        }
    }

    /// A statement as `after` and `before` take it, with its later lines indented to stand by `anchor`.
    pub fn text_beside(&self, statement: Node, anchor: Node) -> String {
        let [from, to] =
            [statement, anchor].map(|it| format!("\n{}", self.indent_of(it).unwrap_or("")));
        self.syntax.text(statement).trim_end_matches(';').replace(&from, &to)
    }

    /// As it stands on a line of its own.
    fn closed(&self, statement: &str) -> String {
        match self.semicolon() {
            _ if statement.ends_with('}') => statement.to_owned(),
            // JavaScript would read it as an index into the line before.
            "" if self.syntax.dialect == Dialect::JavaScript && statement.starts_with('[') => {
                format!(";{statement}")
            }
            semicolon => format!("{statement}{semicolon}"),
        }
    }

    /// `None` unless the node starts its line.
    fn indent_of(&self, node: Node) -> Option<&'a str> {
        let before = &self.syntax.source[..node.start_byte()];
        let start = before.rsplit('\n').next()?;
        start.trim().is_empty().then_some(start)
    }

    fn rest_of_line(&self, node: Node) -> &'a str {
        self.syntax.source[node.end_byte()..].split(['\r', '\n']).next().unwrap_or_default()
    }

    fn newline(&self) -> &'static str {
        if self.syntax.source.contains("\r\n") { "\r\n" } else { "\n" }
    }

    fn semicolon(&self) -> &'static str {
        match self.syntax.dialect {
            Dialect::Python => "",
            Dialect::JavaScript
                if !self.syntax.source.lines().any(|line| line.trim_end().ends_with(';')) =>
            {
                ""
            }
            _ => ";",
        }
    }
}
