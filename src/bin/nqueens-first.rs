//! Reads N and prints the lexicographically first placement of N queens.

fn main() -> std::process::ExitCode {
    ojkit::queens::run_first()
}
