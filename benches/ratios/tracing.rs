//! What counting the calls costs, once `trace` has stopped keeping details.

use crate::measure::{Bench, Cost, Target::AtMost, in_turns, ratio};

/// Each has a small input that already fills the details, and a large one.
const PROGRAMS: [(&str, &str, u32, u32); 4] = [
    ("queens.cpp", include_str!("../../tests/fixtures/recursion/queens.cpp"), 9, 13),
    ("Queens.java", include_str!("../../tests/fixtures/recursion/Queens.java"), 9, 13),
    ("subsets.cpp", include_str!("../programs/subsets.cpp"), 13, 28),
    ("Subsets.java", include_str!("../programs/Subsets.java"), 13, 28),
];

pub fn counting(bench: &Bench) {
    for (name, source, small, large) in PROGRAMS {
        bench.write(name, source);
        let trace = |size: u32| {
            bench.write("input", &format!("{size}\n"));
            let cost = bench.ojkit(&format!("trace {name} --input input -t 60 --locale en"), 0);
            assert!(bench.printed().contains("The totals count them all"));
            cost
        };
        let run = |size: u32| {
            bench.write("one/1.in", &format!("{size}\n"));
            bench.write("one/1.out", "no answer\n");
            bench.ojkit(&format!("test {name} -d one -t 60"), 1)
        };
        trace(small);
        // The small input takes away what does not grow: starting up, and the details.
        let [traced, plain] =
            in_turns(5, [&|| less(trace(large), trace(small)), &|| less(run(large), run(small))]);
        // `trace` runs the program itself as well as its copy.
        let copy: Vec<_> = traced.iter().zip(&plain).map(|(both, own)| less(*both, *own)).collect();
        let work = format!("Counting calls in {name}: the copy / the program");
        ratio(&work, &copy, &plain, |cost| cost.cpu, AtMost(3.0));
    }
}

fn less(whole: Cost, part: Cost) -> Cost {
    Cost { wall: whole.wall - part.wall, cpu: whole.cpu - part.cpu, ..whole }
}
