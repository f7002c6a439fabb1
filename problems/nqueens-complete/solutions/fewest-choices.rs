//! Each row keeps a list of its safe columns, and the shortest list goes next. A
//! given queen is just a list of one, and a dead end shows as an empty list.

type OpenRow = (usize, Vec<usize>);

fn search(mut open: Vec<OpenRow>, cols: &mut [usize]) -> bool {
    open.sort_by_key(|(_, choices)| choices.len());
    let Some(((row, choices), others)) = open.split_first() else {
        return true;
    };
    choices.iter().any(|&col| {
        cols[*row] = col;
        let mut others = others.to_vec();
        for (other, choices) in &mut others {
            choices.retain(|&choice| choice != col && choice.abs_diff(col) != other.abs_diff(*row));
        }
        search(others, cols)
    })
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let choices = |&given: &usize| if given == 0 { (1..=n).collect() } else { vec![given] };
    let mut cols = vec![0; n];
    if search(numbers[1..].iter().map(choices).enumerate().collect(), &mut cols) {
        let words: Vec<_> = cols.iter().map(usize::to_string).collect();
        println!("{}", words.join(" "));
    } else {
        println!("-1");
    }
}
