//! Pockets are named by where they are on screen, so their names turn with the table.

use std::cell::Cell;

use super::{Text, text};

thread_local! {
    /// As with the language, only the window's thread draws.
    static IS_TURNED: Cell<bool> = const { Cell::new(false) };
}

/// Says whether the table is drawn with baulk at the foot of the screen, rather than on the left.
#[cfg(feature = "gui")]
pub(crate) fn set_table_turned(is_turned: bool) {
    IS_TURNED.set(is_turned);
}

pub(super) fn is_table_turned() -> bool {
    IS_TURNED.get()
}

/// What is said in a message's place while the table is turned.
pub(super) fn replacement(id: &str) -> Option<Text> {
    Some(match id {
        "pocket-upper-left" => text!("pocket-lower-left"),
        "pocket-lower-left" => text!("pocket-lower-right"),
        "pocket-upper-middle" => text!("pocket-left-middle"),
        "pocket-lower-middle" => text!("pocket-right-middle"),
        "pocket-upper-right" => text!("pocket-upper-left"),
        "pocket-lower-right" => text!("pocket-upper-right"),
        _ => return None,
    })
}
