//! The `oxherd` command.

fn main() -> std::process::ExitCode {
    oxherd::run()
}
