//! Reads N and prints how many ways N queens fit on an N×N board.

fn main() -> std::process::ExitCode {
    ojkit::queens::run_count()
}
