//! What a validator does: read an input, and exit with 1 and a reason if it is not valid.

#![allow(dead_code, reason = "each program uses only a part")]

use std::num::ParseIntError;
use std::str::FromStr;

pub fn numbers<T: FromStr<Err = ParseIntError>>(input: &str) -> Result<Vec<T>, String> {
    let numbers: Result<_, _> = input.split_whitespace().map(str::parse).collect();
    numbers.map_err(|error| format!("bad number: {error}"))
}

pub fn run(validate: fn(&str) -> Result<(), String>) {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if let Err(reason) = validate(&input) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}
