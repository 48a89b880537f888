//! The ways to a borrowed table and back.

use bevy::prelude::*;

use super::table::{EnterPractice, PracticeTable};
use crate::{
    gui::{
        cue::{Coach, TryAgain},
        state::Menu,
    },
    training::Practice,
};

/// Asks to go back to what was showing before the errand, perhaps with a page open over it.
#[derive(Message, Clone, Copy, Debug)]
pub struct LeaveErrand(pub Option<Menu>);

pub(super) fn is_on_errand(table: Res<PracticeTable>) -> bool {
    table.errand.is_some()
}

pub(super) fn try_miss_again(
    mut requests: MessageReader<TryAgain>,
    mut coach: ResMut<Coach>,
    mut tables: MessageWriter<EnterPractice>,
) {
    if requests.read().count() > 0
        && let Some(sitting) = coach.take_retry()
    {
        tables.write(EnterPractice::Retry(Box::new(Practice::sitting(sitting))));
    }
}
