//! Wrong: it takes every job that fits, though a day of rest may lead to a better one.

struct Job {
    days: usize,
    pay: usize,
}

/// The best pay from `jobs`, which has one job for each day that is left.
fn best_pay(jobs: &[Job]) -> usize {
    let Some(job) = jobs.first() else {
        return 0;
    };
    let mut best = best_pay(&jobs[1..]);
    if job.days <= jobs.len() {
        best = job.pay + best_pay(&jobs[job.days..]);
    }
    best
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let jobs: Vec<Job> =
        numbers[1..].chunks(2).map(|pair| Job { days: pair[0], pay: pair[1] }).collect();
    println!("{}", best_pay(&jobs));
}
