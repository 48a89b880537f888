//! Which language the player reads.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    /// English with no ASCII letter left in it, so that any such letter on screen has escaped the catalogue.
    #[cfg(test)]
    Pseudo,
}

thread_local! {
    /// Only the window's thread draws, so a job hands back a `Text` and never words.
    static CURRENT: Cell<Language> = Cell::default();
}

impl Language {
    pub fn current() -> Self {
        CURRENT.get()
    }

    #[cfg(test)]
    pub fn make_current(self) {
        CURRENT.set(self);
    }
}
