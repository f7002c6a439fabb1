//! No recursion: keep the masks with six bits set, and sort the subsets they stand for.

fn group(values: &[u32]) -> String {
    let mut subsets: Vec<Vec<u32>> = (0u32..1 << values.len())
        .filter(|mask| mask.count_ones() == 6)
        .map(|mask| {
            (0..values.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| values[bit]).collect()
        })
        .collect();
    subsets.sort();
    let mut text = String::new();
    for subset in subsets {
        let words: Vec<String> = subset.iter().map(|value| value.to_string()).collect();
        text += &(words.join(" ") + "\n");
    }
    text
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    let mut groups = Vec::new();
    while let Some(count @ 1..) = numbers.next() {
        let values: Vec<u32> = numbers.by_ref().take(count as usize).collect();
        groups.push(group(&values));
    }
    print!("{}", groups.join("\n"));
}
