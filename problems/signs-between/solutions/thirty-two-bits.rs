//! A bug: it keeps the codes in 32-bit integers, which end at about two billion.

fn search(signs: &[&str], code: &mut String, found: &mut Vec<String>) {
    if code.len() > signs.len() {
        found.push(code.clone());
        return;
    }
    for digit in '0'..='9' {
        let sign_holds = match code.chars().last() {
            None => true,
            Some(previous) if signs[code.len() - 1] == "<" => previous < digit,
            Some(previous) => previous > digit,
        };
        if sign_holds && !code.contains(digit) {
            code.push(digit);
            search(signs, code, found);
            code.pop();
        }
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let signs: Vec<&str> = input.split_whitespace().skip(1).collect();
    let mut found = Vec::new();
    search(&signs, &mut String::new(), &mut found);
    let (largest, smallest) = (&found[found.len() - 1], &found[0]);
    let width = signs.len() + 1;
    for code in [largest, smallest] {
        // The bug: a code of ten digits may not fit.
        let value = code.parse::<i64>().unwrap() as i32;
        println!("{value:0width$}");
    }
}
