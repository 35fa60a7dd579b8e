//! The `ninefold` command.

fn main() -> std::process::ExitCode {
    ninefold_cli::run()
}
