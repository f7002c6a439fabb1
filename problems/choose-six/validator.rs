//! Accepts one or more lists of 7 to 12 ascending values, and then a line `0`.

fn check_list(line: &str) -> Result<(), &'static str> {
    let numbers: Result<Vec<usize>, _> = line.split(' ').map(str::parse).collect();
    let Ok([size @ 7..=12, values @ ..]) = numbers.as_deref() else {
        return Err("expected a size from 7 to 12, then values, one space apart");
    };
    if values.len() != *size {
        return Err("the size is not the number of values");
    }
    if !values.iter().all(|value| (1..=49).contains(value)) {
        return Err("a value is outside 1..49");
    }
    if !values.windows(2).all(|pair| pair[0] < pair[1]) {
        return Err("the values do not ascend");
    }
    Ok(())
}

fn check() -> Result<(), String> {
    let input = std::io::read_to_string(std::io::stdin()).map_err(|error| error.to_string())?;
    let lines: Vec<&str> = input.lines().collect();
    let [lists @ .., "0"] = lines.as_slice() else {
        return Err("the last line is not 0".into());
    };
    if lists.is_empty() {
        return Err("there is no list".into());
    }
    for (index, line) in lists.iter().enumerate() {
        check_list(line).map_err(|reason| format!("line {}: {reason}", index + 1))?;
    }
    Ok(())
}

pub fn main() {
    if let Err(reason) = check() {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}
