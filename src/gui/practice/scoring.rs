//! The terms that the practice table is played on, and what it adds to the records.

use bevy::prelude::*;

use super::table::PracticeTable;
use crate::{
    game::Aids,
    gui::platform::{PlatformServices, Preferences, RecordBook},
    training::Change,
};

/// Until an attempt begins, it follows the player's level, and whether the day's scored attempt is still to be had.
pub(super) fn settle_terms(
    preferences: Res<Preferences>,
    records: Res<RecordBook>,
    services: Res<PlatformServices>,
    mut table: ResMut<PracticeTable>,
) {
    let own = preferences.practice_aids();
    if let Some(asked) = table.current_sitting().map(|sitting| sitting.shot.aids) {
        // Whoever cannot make the movement is not asked to.
        table.aids = Aids { set_strokes: asked.set_strokes || preferences.set_strokes[0], ..asked };
    } else if table.is_open_to_another_level() {
        table.aids = if table.experiment.is_some() { Aids::default() } else { own };
        table.is_scored =
            table.day.is_some_and(|day| day == services.clock.today() && records.achievements.daily(day).is_none());
    }
}

/// A scored stroke is noted as it is struck, so that closing the game cannot win the attempt back.
pub(super) fn note_achievement(
    table: Res<PracticeTable>,
    mut records: ResMut<RecordBook>,
    mut noted: Local<Option<Change>>,
) {
    if let Some(change) = table.achievement().filter(|change| noted.as_ref() != Some(change)) {
        records.note(change.clone());
        *noted = Some(change);
    }
}
