//! Reads N and prints a board with one placement of N queens.

fn main() -> std::process::ExitCode {
    ojkit::queens::run_one()
}
