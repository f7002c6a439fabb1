//! One field: its name, size, range and words.

use super::Parser;
use super::graphs::GRAPH_WORDS;
use crate::base::text::Text;
use crate::shape::{Alphabet, Bounds, Expression, Field};

impl Parser<'_> {
    pub(super) fn field(&mut self) -> Result<Field, Text> {
        let start = self.at;
        let name = self.word();
        if name.is_empty() {
            return Err(self.error(
                start,
                text!("expected a name, as in n:1..10", "n:1..10처럼 이름부터 적어야 합니다"),
            ));
        }
        if self.find_field(name).is_some() {
            return Err(self.error(
                start,
                text!("{name} is already taken", "{name}은(는) 이미 쓴 이름입니다"),
            ));
        }
        let first = self.at;
        let (rows, length) = match (self.size()?, self.size()?) {
            (Some(Bounds(low, high)), Some(_)) if low != high => {
                return Err(self.error(
                    first + 1,
                    text!(
                        "a grid's height cannot be a range",
                        "격자의 높이는 범위로 적을 수 없습니다"
                    ),
                ));
            }
            (Some(Bounds(rows, _)), Some(length)) => (Some(rows), Some(length)),
            (length, _) => (None, length),
        };
        if !self.eat(":") {
            return Err(self.error(
                self.at,
                text!(
                    "expected `:` and a range after {name}",
                    "{name} 뒤에 `:`과 범위를 적어야 합니다"
                ),
            ));
        }
        self.skip_blanks();
        let (alphabet, values) = match self.rest().chars().next() {
            Some('"') => self.symbols()?,
            Some('\'') => (Alphabet::Letters, self.bounds(Self::letter)?),
            _ => (Alphabet::Numbers, self.bounds(Self::expression)?),
        };
        let mut field = Field { rows, length, alphabet, ..Field::number(name, values) };
        self.flags(&mut field)?;
        Ok(field)
    }

    fn flags(&mut self, field: &mut Field) -> Result<(), Text> {
        loop {
            let before = self.at;
            self.skip_blanks();
            let start = self.at;
            if start == before && !self.is_at_line_end() {
                return Err(self.error(
                    start,
                    text!(
                        "expected a space or the end of the line; a range is written 1..10",
                        "공백이 오거나 줄이 끝나야 합니다. 범위는 1..10처럼 적습니다"
                    ),
                ));
            }
            let word = self.word();
            let flag = match word {
                _ if self.rest().starts_with([':', '[', '(']) => None,
                "distinct" => Some(&mut field.distinct),
                "sorted" => Some(&mut field.sorted),
                "joined" => Some(&mut field.joined),
                "" | "repeat" => None,
                _ if GRAPH_WORDS.contains(&word) => None,
                _ => {
                    return Err(self.error(
                        start,
                        text!("{word} is not one of distinct, sorted and joined, and has no range", "{word}은(는) distinct, sorted, joined 중 하나가 아니고, 뒤에 범위도 없습니다"),
                    ));
                }
            };
            let Some(flag) = flag else {
                self.at = start;
                return Ok(());
            };
            *flag = true;
            if field.length.is_none() {
                return Err(self.error(
                    start,
                    text!(
                        "{word} applies to an array, such as a[n]",
                        "{word}은(는) a[n] 같은 배열에만 쓸 수 있습니다"
                    ),
                ));
            }
            let is_digit =
                |bound: &Expression| bound.constant().is_some_and(|value| (0..=9).contains(&value));
            if field.joined
                && field.alphabet == Alphabet::Numbers
                && !(is_digit(&field.values.0) && is_digit(&field.values.1))
            {
                return Err(self.error(
                    start,
                    text!(
                        "only letters, and digits in a fixed range, can be joined",
                        "joined는 문자나 범위가 고정된 한 자리 숫자에만 쓸 수 있습니다"
                    ),
                ));
            }
        }
    }

    fn size(&mut self) -> Result<Option<Bounds>, Text> {
        if !self.eat("[") {
            return Ok(None);
        }
        let size = self.bounds(Self::expression)?;
        self.expect("]")?;
        Ok(Some(size))
    }

    /// A symbol's value is its place between the quotes.
    fn symbols(&mut self) -> Result<(Alphabet, Bounds), Text> {
        let start = self.at;
        let symbols: Vec<char> = self.quoted()?.chars().collect();
        let is_fit =
            |at: usize| !symbols[at].is_whitespace() && !symbols[..at].contains(&symbols[at]);
        if symbols.is_empty() || !(0..symbols.len()).all(is_fit) {
            return Err(self.error(
                start,
                text!(
                    "list each symbol once, with no spaces, as in \".#\"",
                    "\".#\"처럼 기호를 공백 없이 한 번씩만 적어야 합니다"
                ),
            ));
        }
        let places = Bounds(Expression::Number(0), Expression::Number(symbols.len() as i128 - 1));
        Ok((Alphabet::Symbols(symbols), places))
    }
}
