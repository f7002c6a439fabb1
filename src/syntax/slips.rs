//! What people write in a language when they mean something a little different.

/// In a form, `{}` stands for the expression that it goes around. An empty form is not tried.
pub struct Slips {
    /// Each group holds words that are mistaken for one another.
    pub alike: &'static [&'static str],
    pub number_wraps: &'static [&'static str],
    /// For an expression of any type.
    pub wraps: &'static [&'static str],
    /// An operator, and the whole operation in another form, with `{left}` and `{right}`.
    /// `{item}` is what is between the brackets of the left side.
    pub operations: &'static [(&'static str, &'static str)],
    /// How a call ends, and how it should.
    pub endings: &'static [(&'static str, &'static str)],
    /// What reads one more line, as text and as a number.
    pub readings: &'static [&'static str],
    /// Each statement brings in the name that it ends with.
    pub imports: &'static [&'static str],
    /// What goes before and after a loop, so that the end of the input ends it.
    pub until_the_end: Option<[&'static str; 2]>,
    /// What prints `{}` on a line.
    pub printing: &'static str,
    pub conjunction: &'static str,
    /// What the search for a least or a greatest value can start from.
    pub extremes: &'static [&'static str],
    /// Each gives a type a wider one, and then the words and formats that must change with it.
    pub widenings: &'static [&'static [(&'static str, &'static str)]],
    /// What empties `{name}`, where its declaration gives no value to repeat.
    pub clearing: &'static str,
    pub clearing_array: &'static str,
    /// Prints `{text}` and ends the program, on a `{condition}`.
    pub special_case: &'static str,
    pub negation: &'static str,
    /// What a line holds that goes through a whole collection, or copies one.
    pub hidden_loops: &'static [&'static str],
}

impl Slips {
    pub(super) const NONE: Self = Self {
        alike: &[],
        number_wraps: &[],
        wraps: &[],
        operations: &[],
        endings: &[],
        readings: &[],
        imports: &[],
        until_the_end: None,
        printing: "",
        conjunction: "&&",
        extremes: &[],
        widenings: &[],
        clearing: "",
        clearing_array: "",
        special_case: "",
        negation: "!({})",
        hidden_loops: &[],
    };
}
