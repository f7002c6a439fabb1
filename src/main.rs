fn main() -> std::process::ExitCode {
    ojkit::run()
}
