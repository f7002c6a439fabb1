//! Reads the notation, and points at the column of a mistake.

use super::{Bounds, Expression, Field, Input, Shape};
use crate::base::text::Text;
use crate::base::{escape, settings};
use unicode_width::UnicodeWidthStr;

const LONGEST_SHAPE: usize = 4096;

impl std::str::FromStr for Shape {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let mut parser = Parser { text, at: 0, fields: Vec::new() };
        if text.len() > LONGEST_SHAPE {
            return Err(parser.error(
                0,
                text!(
                    "a shape is at most {LONGEST_SHAPE} bytes long",
                    "입력 모양은 {LONGEST_SHAPE}바이트를 넘을 수 없습니다"
                ),
            ));
        }
        parser.shape()?;
        Ok(Self { fields: parser.fields })
    }
}

impl<'de> serde::Deserialize<'de> for Shape {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::from_setting(&String::deserialize(input)?).map_err(settings::invalid_value)
    }
}

impl Shape {
    /// For a shape inside a file, where an error must say that its column counts within the shape.
    pub fn from_setting(text: &str) -> Result<Self, Text> {
        text.parse()
            .map_err(|why: Text| text!("in the shape, {why}", "입력 모양의 {why}", why = why))
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    fields: Vec<Field>,
}

impl<'a> Parser<'a> {
    fn shape(&mut self) -> Result<(), Text> {
        self.take_while(char::is_whitespace);
        loop {
            let start = self.at;
            let mut field = self.field()?;
            let ends_line = self.rest().is_empty() || self.eat("/") || self.eat("\n");
            field.ends_line = ends_line;
            let is_alone =
                ends_line && self.fields.last().is_none_or(|previous| previous.ends_line);
            if field.rows.is_some() && !is_alone {
                return Err(self.error(
                    start,
                    text!(
                        "a grid needs a line of its own; put ` / ` around it",
                        "격자는 다른 값과 같은 줄에 둘 수 없습니다. 앞뒤에 ` / `를 넣으세요"
                    ),
                ));
            }
            // Only the line's end shows where such a field stops. A word that is never empty
            // stops at the next space.
            let is_open_ended = |Bounds(low, high): &Bounds| {
                low != high && !(field.joined && constant(low) > Some(0))
            };
            if field.length.as_ref().is_some_and(is_open_ended) && !ends_line {
                return Err(self.error(
                    start,
                    text!("an array of varying length, or a word that may be empty, must end its line", "길이가 변하는 배열이나 비어 있을 수 있는 단어는 줄의 맨 끝에 와야 합니다"),
                ));
            }
            self.fields.push(field);
            self.take_while(char::is_whitespace);
            if self.rest().is_empty() {
                return Ok(());
            }
        }
    }

    fn field(&mut self) -> Result<Field, Text> {
        let start = self.at;
        let name = self.word();
        if name.is_empty() {
            return Err(self.error(
                start,
                text!("expected a name, as in n:1..10", "n:1..10처럼 이름부터 적어야 합니다"),
            ));
        }
        if self.fields.iter().any(|field| field.name == name) {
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
        let is_letter = self.rest().starts_with('\'');
        let values = self.bounds(if is_letter { Self::letter } else { Self::expression })?;
        let name = name.to_owned();
        let mut field = Field {
            name,
            rows,
            length,
            values,
            is_letter,
            distinct: false,
            sorted: false,
            joined: false,
            ends_line: false,
        };
        self.flags(&mut field)?;
        Ok(field)
    }

    fn flags(&mut self, field: &mut Field) -> Result<(), Text> {
        loop {
            let before = self.at;
            self.skip_blanks();
            let start = self.at;
            if start == before && !self.rest().is_empty() && !self.rest().starts_with(['/', '\n']) {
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
                _ if self.rest().starts_with([':', '[']) => None,
                "distinct" => Some(&mut field.distinct),
                "sorted" => Some(&mut field.sorted),
                "joined" => Some(&mut field.joined),
                "" => None,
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
            let is_digit = |bound| constant(bound).is_some_and(|value| (0..=9).contains(&value));
            if field.joined
                && !field.is_letter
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
        if self.eat("]") {
            Ok(Some(size))
        } else {
            Err(self.error(self.at, text!("expected `]`", "`]`가 빠졌습니다")))
        }
    }

    fn bounds(&mut self, bound: fn(&mut Self) -> Result<Expression, Text>) -> Result<Bounds, Text> {
        let start = self.at;
        let low = bound(self)?;
        let high = if self.eat("..") { bound(self)? } else { low.clone() };
        if constant(&low).zip(constant(&high)).is_some_and(|(low, high)| low > high) {
            return Err(
                self.error(start, text!("this range is empty", "범위의 시작이 끝보다 큽니다"))
            );
        }
        Ok(Bounds(low, high))
    }

    fn letter(&mut self) -> Result<Expression, Text> {
        let [b'\'', letter @ b'!'..=b'~', b'\'', ..] = *self.rest().as_bytes() else {
            return Err(self.error(
                self.at,
                text!(
                    "expected one ASCII character in quotes, such as 'a'",
                    "'a'처럼 따옴표 안에 ASCII 문자 하나를 적어야 합니다"
                ),
            ));
        };
        self.at += 3;
        Ok(Expression(vec![(letter.into(), Vec::new())]))
    }

    fn expression(&mut self) -> Result<Expression, Text> {
        let mut terms = Vec::new();
        loop {
            let sign = if self.eat("-") { -1 } else { 1 };
            if sign == 1 && !terms.is_empty() && !self.eat("+") {
                return Ok(Expression(terms));
            }
            let (mut product, mut fields) = (sign, Vec::new());
            loop {
                let start = self.at;
                if self.rest().starts_with(|c: char| c.is_ascii_digit()) {
                    let scaled = self
                        .number()
                        .and_then(|number| i64::try_from(number.checked_mul(product.into())?).ok());
                    product = scaled.ok_or_else(|| {
                        self.error(
                            start,
                            text!(
                                "expected a number that fits in 64 bits",
                                "64비트 정수 범위 안의 수를 적어야 합니다"
                            ),
                        )
                    })?;
                } else {
                    fields.push(self.earlier_field()?);
                }
                if !self.eat("*") {
                    break;
                }
            }
            terms.push((product, fields));
        }
    }

    /// `1000`, `1e3` or `10^3`.
    fn number(&mut self) -> Option<i128> {
        let digits = |parser: &mut Self| parser.take_while(|c| c.is_ascii_digit());
        let base: i128 = digits(self).parse().ok()?;
        if self.eat("e") {
            base.checked_mul(10_i128.checked_pow(digits(self).parse().ok()?)?)
        } else if self.eat("^") {
            base.checked_pow(digits(self).parse().ok()?)
        } else {
            Some(base)
        }
    }

    fn earlier_field(&mut self) -> Result<usize, Text> {
        let start = self.at;
        let name = self.word();
        match self.fields.iter().position(|field| field.name == name) {
            Some(index) if self.fields[index].length.is_none() && !self.fields[index].is_letter => {
                Ok(index)
            }
            Some(_) => Err(self.error(
                start,
                text!(
                    "{name} is not a single number",
                    "{name}은(는) 배열이나 문자라서 수로 쓸 수 없습니다"
                ),
            )),
            None if name.is_empty() => Err(self.error(
                start,
                text!(
                    "expected a number or an earlier name",
                    "수나 앞에 나온 이름을 적어야 합니다"
                ),
            )),
            None => Err(self.error(
                start,
                text!(
                    "no earlier number is called {name}; letters go in quotes, as in 'a'..'z'",
                    "앞에 {name}(이)라는 수가 없습니다. 문자라면 'a'..'z'처럼 따옴표로 감싸세요"
                ),
            )),
        }
    }

    fn word(&mut self) -> &'a str {
        if self.rest().starts_with(char::is_alphabetic) {
            self.take_while(|c| c.is_alphanumeric() || c == '_')
        } else {
            ""
        }
    }

    fn skip_blanks(&mut self) {
        self.take_while(|c| c.is_whitespace() && c != '\n');
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn eat(&mut self, mark: &str) -> bool {
        let is_next = self.rest().starts_with(mark);
        self.at += if is_next { mark.len() } else { 0 };
        is_next
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn error(&self, at: usize, message: Text) -> Text {
        let line_start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let before = &self.text[line_start..at];
        let column = before.chars().count() + 1;
        let place = if self.text.trim().contains('\n') {
            let number = settings::line_at(self.text, at);
            text!("line {number}, column {column}", "{number}번째 줄 {column}번째 글자")
        } else {
            text!("column {column}", "{column}번째 글자")
        };
        let line = escape::clip(
            &escape::line(self.text[line_start..].lines().next().unwrap_or_default()),
            200,
        );
        let pointer = " ".repeat(escape::line(before).width()) + "^";
        let quotation = Text::verbatim(format!("  {line}\n  {pointer}"));
        Text::join([Text::join([place, message], ": "), quotation], "\n")
    }
}

fn constant(expression: &Expression) -> Option<i64> {
    let has_no_names = expression.0.iter().all(|(_, fields)| fields.is_empty());
    if has_no_names { expression.value(&Input::default()) } else { None }
}
