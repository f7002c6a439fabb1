//! Accepts any N columns at which no two queens attack each other, in linear time.
//! Called as `checker INPUT OUTPUT ANSWER`, with testlib's exit codes.

#[path = "../common/queens.rs"]
mod queens;
#[path = "../common/reader.rs"]
mod reader;

use reader::{check_layout, read, wrong_answer};

fn check() -> Result<(), reader::Rejection> {
    let [input, output, _answer] = reader::paths()?;
    let (input, output) = (read(&input)?, read(&output)?);
    let n = reader::board_size(&input)?;
    queens::parse_columns(n, &output)
        .and_then(|cols| queens::check_attacks(&cols))
        .map_err(wrong_answer)?;
    check_layout(1, &output)
}

pub fn main() {
    reader::exit_with(check());
}
