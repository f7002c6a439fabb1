//! Markdown for the terminal.

use crate::base::escape;
use colored::Colorize;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Wider lines are hard to read.
const WIDEST: usize = 88;

pub fn render(markdown: &str) -> String {
    let columns = super::console::columns().map_or(WIDEST, |columns| columns.min(WIDEST));
    let mut page = Page { columns, ..Page::default() };
    Parser::new_ext(markdown, Options::ENABLE_TABLES).for_each(|event| page.take(event));
    page.out
}

#[derive(Default)]
struct Page {
    columns: usize,
    out: String,
    /// The block being gathered.
    text: String,
    /// For each open list, its next number if it has numbers.
    lists: Vec<Option<u64>>,
    bullet: String,
    is_bold: bool,
    is_code_block: bool,
}

impl Page {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(text) if self.is_code_block => {
                self.out.extend(escape::block(&*text).lines().map(|line| format!("    {line}\n")));
            }
            Event::Text(text) if self.is_bold => {
                self.text += &escape::line(&*text).bold().to_string()
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.text += &escape::line(text.trim_end_matches('\n'))
            }
            Event::Code(code) => self.text += &escape::line(&*code).cyan().to_string(),
            Event::SoftBreak => self.text.push(' '),
            Event::End(TagEnd::TableCell) => self.text += "   ",
            Event::HardBreak | Event::End(TagEnd::Item | TagEnd::TableRow | TagEnd::TableHead) => {
                self.flush()
            }
            Event::Start(Tag::Heading { .. } | Tag::Strong | Tag::Emphasis) => self.is_bold = true,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.is_bold = false,
            Event::End(TagEnd::Heading(_)) => {
                self.is_bold = false;
                self.flush();
            }
            Event::Start(Tag::CodeBlock(_)) => {
                self.flush();
                self.is_code_block = true;
            }
            Event::Start(Tag::List(first)) => {
                self.flush();
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                self.bullet = number.map_or("- ".into(), |number| format!("{number}. "));
            }
            Event::End(
                end @ (TagEnd::Paragraph
                | TagEnd::CodeBlock
                | TagEnd::List(_)
                | TagEnd::Table
                | TagEnd::HtmlBlock),
            ) => {
                self.flush();
                self.is_code_block = false;
                self.lists.pop_if(|_| matches!(end, TagEnd::List(_)));
                if self.lists.is_empty() {
                    self.out.push('\n');
                }
            }
            _ => {}
        }
    }

    fn flush(&mut self) {
        if self.text.is_empty() {
            return;
        }
        let first = "  ".repeat(self.lists.len()) + &std::mem::take(&mut self.bullet);
        let later = " ".repeat(first.len());
        let wrapping = textwrap::Options::new(self.columns)
            .initial_indent(&first)
            .subsequent_indent(&later)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.out += &(textwrap::fill(&std::mem::take(&mut self.text), wrapping) + "\n");
    }
}
