//! `screwback.exe` in the Windows archive: starts `screwback.com`, the game itself, without a console window.
//!
//! A Windows program is made either for the console or not. The command line needs one, and a double click does not.

#![windows_subsystem = "windows"]

use std::{
    env,
    ffi::c_void,
    io,
    os::windows::process::CommandExt,
    process::{self, Command, Stdio},
    ptr,
};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const MB_ICONERROR: u32 = 0x10;

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: *mut c_void, text: *const u16, title: *const u16, kind: u32) -> i32;
}

fn run_game(is_double_click: bool) -> io::Result<process::Output> {
    Command::new(env::current_exe()?.with_extension("com"))
        .args(env::args_os().skip(1))
        .creation_flags(CREATE_NO_WINDOW)
        .stdin(Stdio::inherit())
        .stdout(Stdio::inherit())
        .stderr(if is_double_click { Stdio::piped() } else { Stdio::inherit() })
        .output()
}

/// With no console to print to, a dialog says why the game stopped. That is at the end of what it printed.
fn show(message: &[u8]) {
    const MAX_LINES: usize = 8;
    let message = String::from_utf8_lossy(message);
    let lines: Vec<&str> = message.lines().collect();
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
    let (text, title) =
        (wide(&lines[lines.len().saturating_sub(MAX_LINES)..].join("\n")), wide("Screwback has stopped"));
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}

fn main() {
    let is_double_click = env::args_os().len() == 1;
    let (status, message) = match run_game(is_double_click) {
        Ok(output) => (output.status.code().unwrap_or(1), output.stderr),
        Err(error) => (1, format!("screwback.com must be in the same folder, and could not be run: {error}").into()),
    };
    if status != 0 && !message.is_empty() {
        show(&message);
    }
    process::exit(status);
}
