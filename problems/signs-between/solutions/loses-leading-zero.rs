//! A bug: it prints the codes as integers, so 012 becomes 12.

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
    // The bug: an integer does not remember its leading 0.
    let [largest, smallest] = [largest, smallest].map(|code| code.parse::<u64>().unwrap());
    println!("{largest}\n{smallest}");
}
