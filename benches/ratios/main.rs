//! Times ojkit beside a yardstick, in turns, and prints each ratio with its target.
//! `cargo bench -- WORD` runs only the groups whose name holds WORD.

#[cfg(unix)]
mod collected;
#[cfg(unix)]
mod edits;
#[cfg(unix)]
mod help;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
mod runner;
#[cfg(unix)]
mod saves;
#[cfg(unix)]
mod solvers;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod tracing;

#[cfg(unix)]
fn main() {
    type Group = (&'static str, fn(&measure::Bench));
    let groups: &[Group] = &[
        ("count", solvers::count),
        ("one", solvers::one),
        ("tiny", runner::tiny_cases),
        ("output", runner::large_output),
        ("start", runner::start_up),
        ("edit", edits::edit),
        ("scan", runner::scan),
        ("stress", stress::searching),
        ("trace", tracing::counting),
        ("why", help::why),
        ("drawn", collected::drawn),
        ("steps", help::steps_page),
        ("function", saves::functions),
        ("web", saves::web),
    ];
    let args: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let words: Vec<_> = args.iter().filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in groups {
        if words.is_empty() || words.iter().any(|word| name.contains(*word)) {
            run(&measure::Bench::new());
        }
    }
}

#[cfg(not(unix))]
fn main() {
    println!("The yardsticks need a Unix system.");
}
