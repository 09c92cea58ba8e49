//! The native program.

fn main() -> std::process::ExitCode {
    gamebox::cli::main()
}
