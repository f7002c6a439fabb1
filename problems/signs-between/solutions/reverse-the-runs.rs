//! No search: write the digits in the best order, then reverse each run whose signs forbid it.

fn arrange(signs: &[&str], best_order: &str, agreeing_sign: &str) -> String {
    let mut code = String::new();
    let mut run = Vec::new();
    for (place, digit) in best_order.chars().take(signs.len() + 1).enumerate() {
        run.push(digit);
        if place == signs.len() || signs[place] == agreeing_sign {
            code.extend(run.drain(..).rev());
        }
    }
    code
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let signs: Vec<&str> = input.split_whitespace().skip(1).collect();
    println!("{}", arrange(&signs, "9876543210", ">"));
    println!("{}", arrange(&signs, "0123456789", "<"));
}
