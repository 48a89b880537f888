//! The `screwback` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(feature = "gui")]
    let open_window = screwback::gui::open_window;
    #[cfg(not(feature = "gui"))]
    let open_window = |_| Err("this build has no window: it was made without the `gui` feature".to_owned());
    screwback::cli::run(open_window)
}
