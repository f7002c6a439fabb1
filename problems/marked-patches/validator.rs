//! Checks that no test gives a cell twice. The shape checks the ranges and the layout.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let mut numbers = validation::numbers::<usize>(input)?.into_iter();
    let mut next = || numbers.next().ok_or("the input ends too soon");
    for test in 1..=next()? {
        let (_width, _height, count) = (next()?, next()?, next()?);
        let mut cells = std::collections::HashSet::new();
        for _ in 0..count {
            let (x, y) = (next()?, next()?);
            if !cells.insert((x, y)) {
                return Err(format!("test {test} gives the cell {x} {y} twice"));
            }
        }
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
