//! Takes the place of the `inventory` crate in `scripts/web`, and collects nothing.
//!
//! bevy_egui turns on a feature of bevy_reflect that lists every type in Bevy with `inventory`. The game never reads
//! that list, but it would keep the reflection code of all those types in the download.

#![no_std]

use core::{iter::Empty, marker::PhantomData};

#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

/// `iter::<T>` must be a value, which only a variant can be.
pub enum Entries<T> {
    None,
    Unused(PhantomData<T>),
}

pub use Entries::None as iter;

impl<T: 'static> IntoIterator for Entries<T> {
    type Item = &'static T;
    type IntoIter = Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
