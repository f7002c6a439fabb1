//! Ranges, and the arithmetic at their ends.

use super::Parser;
use crate::base::text::Text;
use crate::shape::expression::Operator;
use crate::shape::{Alphabet, Bounds, Expression};

impl Parser<'_> {
    pub(super) fn bounds(
        &mut self,
        bound: fn(&mut Self) -> Result<Expression, Text>,
    ) -> Result<Bounds, Text> {
        let start = self.at;
        let end = |parser: &mut Self| {
            let start = parser.at;
            match bound(parser)? {
                Expression::Number(n) if i64::try_from(n).is_err() => Err(parser.too_large(start)),
                end => Ok(end),
            }
        };
        let low = end(self)?;
        let high = if self.eat("..") { end(self)? } else { low.clone() };
        if low.constant().zip(high.constant()).is_some_and(|(low, high)| low > high) {
            return Err(
                self.error(start, text!("this range is empty", "범위의 시작이 끝보다 큽니다"))
            );
        }
        Ok(Bounds(low, high))
    }

    pub(super) fn letter(&mut self) -> Result<Expression, Text> {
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
        Ok(Expression::Number(letter.into()))
    }

    pub(super) fn expression(&mut self) -> Result<Expression, Text> {
        let mut sum =
            if self.rest().starts_with('-') { Expression::Number(0) } else { self.term()? };
        loop {
            let operator = if self.eat("+") {
                Operator::Add
            } else if self.eat("-") {
                Operator::Subtract
            } else {
                return Ok(sum);
            };
            sum = sum.combine(operator, self.term()?);
        }
    }

    fn term(&mut self) -> Result<Expression, Text> {
        let mut product = self.factor()?;
        loop {
            let operator = if self.eat("*") {
                Operator::Multiply
            } else if self.is_division() && self.eat("/") {
                Operator::Divide
            } else {
                return Ok(product);
            };
            let start = self.at;
            let factor = self.factor()?;
            if operator == Operator::Divide && factor.constant() == Some(0) {
                return Err(
                    self.error(start, text!("this divides by zero", "0으로 나눌 수 없습니다"))
                );
            }
            product = product.combine(operator, factor);
        }
    }

    /// A slash also ends a line. Then a new field follows it, and no number or earlier name.
    fn is_division(&mut self) -> bool {
        let start = self.at;
        let divides = self.eat("/")
            && (self.rest().starts_with(|c: char| c.is_ascii_digit() || c == '(') || {
                let name = self.word();
                self.find_field(name).is_some() && !self.rest().starts_with([':', '[', '('])
            });
        self.at = start;
        divides
    }

    fn factor(&mut self) -> Result<Expression, Text> {
        if self.eat("(") {
            let inner = self.nested(Self::expression)?;
            self.expect(")")?;
            Ok(inner)
        } else if self.rest().starts_with(|c: char| c.is_ascii_digit()) {
            let start = self.at;
            self.number().map(Expression::Number).ok_or_else(|| self.too_large(start))
        } else {
            self.earlier_field().map(Expression::Field)
        }
    }

    fn too_large(&self, at: usize) -> Text {
        self.error(
            at,
            text!(
                "expected a number that fits in 64 bits",
                "64비트 정수 범위 안의 수를 적어야 합니다"
            ),
        )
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
        match self.find_field(name) {
            Some(index)
                if self.fields[index].length.is_none()
                    && self.fields[index].alphabet == Alphabet::Numbers =>
            {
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
}
