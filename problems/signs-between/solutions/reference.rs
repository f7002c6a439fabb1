//! Fills the blanks from the left, smaller digits first, so the codes are found in rising order.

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
    println!("{largest}\n{smallest}");
}
