//! The arithmetic in ranges and sizes.

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    /// Wider than a value, since the least one is written as a minus and a number past the greatest.
    Number(i128),
    Field(usize),
    Operation(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Rounds down.
    Divide,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bounds(pub Expression, pub Expression);

/// From `low` to `high`, both included; never empty.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

impl Expression {
    /// Works out at once what names no field.
    pub fn combine(self, operator: Operator, right: Self) -> Self {
        let whole = Self::Operation(operator, Box::new([self, right]));
        whole.wide_value(&[]).map_or(whole, Self::Number)
    }

    /// `numbers` has the latest value of each field. `None` on overflow or division by zero.
    pub fn value(&self, numbers: &[i64]) -> Option<i64> {
        self.wide_value(numbers)?.try_into().ok()
    }

    pub fn constant(&self) -> Option<i64> {
        self.value(&[])
    }

    fn wide_value(&self, numbers: &[i64]) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Field(id) => numbers.get(*id).map(|&number| number.into()),
            Self::Operation(operator, sides) => {
                let (left, right) = (sides[0].wide_value(numbers)?, sides[1].wide_value(numbers)?);
                match operator {
                    Operator::Add => left.checked_add(right),
                    Operator::Subtract => left.checked_sub(right),
                    Operator::Multiply => left.checked_mul(right),
                    Operator::Divide => left.checked_div_euclid(right),
                }
            }
        }
    }

    pub fn mentions(&self, id: usize) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Field(named) => *named == id,
            Self::Operation(_, sides) => sides.iter().any(|side| side.mentions(id)),
        }
    }
}

impl Bounds {
    pub fn exactly(value: Expression) -> Self {
        Self(value.clone(), value)
    }

    pub fn span(&self, numbers: &[i64]) -> Option<Span> {
        Span::new(self.0.value(numbers)?, self.1.value(numbers)?)
    }

    pub fn varies(&self) -> bool {
        self.0 != self.1
    }

    pub fn mentions(&self, id: usize) -> bool {
        self.0.mentions(id) || self.1.mentions(id)
    }
}

impl Span {
    pub fn new(low: i64, high: i64) -> Option<Self> {
        (low <= high).then_some(Self { low, high })
    }

    /// The part that is not negative.
    pub fn counts(self) -> Option<Self> {
        Self::new(self.low.max(0), self.high)
    }

    /// One less than the number of values, which may itself not fit.
    pub fn width(self) -> u64 {
        self.high.abs_diff(self.low)
    }

    pub fn clamp(self, value: i64) -> i64 {
        value.clamp(self.low, self.high)
    }

    /// The greatest value at most `reach` above the simplest.
    pub fn largest_within(self, reach: u64) -> i64 {
        self.clamp(self.simplest().saturating_add_unsigned(reach))
    }

    /// The value nearest to zero.
    pub fn simplest(self) -> i64 {
        self.clamp(0)
    }
}
