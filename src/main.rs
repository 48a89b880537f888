//! The `screwback` command.

fn main() -> std::process::ExitCode {
    screwback::main()
}
