//! Asks the computer what it would play, and sets the cue up so.

use bevy::prelude::*;

use super::{BallGesture, Call, Cue, Delivery, Striker};
use crate::{
    ai::{self, Hint},
    game::Level,
    gui::{
        platform::{FrameTime, Host, Preferences, RecordBook, Task},
        table::{Position, TurnState},
    },
    physics::Stroke,
    platform::Lane,
    rules::{Frame, spec::Discipline},
    table::TableStyle,
};

#[derive(Resource, Debug, Default)]
pub struct Hints {
    /// Thinks about one revision of the position.
    pub task: Task<(u64, Option<Hint>)>,
    /// Whose chance it gives.
    standard: Option<Level>,
    shown: Option<ShownHint>,
}

/// A hint's words, and what they are true of.
#[derive(Debug)]
struct ShownHint {
    advice: String,
    stroke: Stroke,
    /// Known once the hint has placed the cue ball.
    revision: Option<u64>,
}

pub(super) fn ask_for_hint(
    position: Res<Position>,
    striker: Res<Striker>,
    (host, records, preferences): (Res<Host>, Res<RecordBook>, Res<Preferences>),
    mut hints: ResMut<Hints>,
    mut turn: ResMut<TurnState>,
) {
    if !striker.aids.is_casual() {
        turn.advice = Some("Hints are only for Casual.".to_owned());
        return;
    }
    let practice = || Frame::practice(&position.table, &position.balls, striker.ball?);
    let Some(frame) = position.frame.clone().or_else(practice) else {
        turn.advice = Some("Hints need a table with pockets and at most 64 balls.".to_owned());
        return;
    };
    let (revision, physics, seed) = (position.revision, position.physics, turn.number);
    let name = striker.name.as_deref().unwrap_or(&preferences.names[0]);
    let discipline = match position.table.spec().style {
        _ if position.frame.is_some() => frame.game().discipline,
        TableStyle::English => Discipline::Blackball,
        TableStyle::Heyball => Discipline::Heyball,
        TableStyle::Pool | TableStyle::Carom => Discipline::Pool,
        TableStyle::Snooker => Discipline::Snooker,
    };
    let standard = records.standard(if name.is_empty() { "Player 1" } else { name }, discipline);
    if !hints.task.is_busy() {
        hints.standard = Some(standard);
        hints.task =
            Task::start(&host, Lane::Search, move |_| (revision, ai::hint_for(&frame, &physics, seed, standard)));
    }
}

pub(super) fn take_hint(
    (position, striker, delivery): (Res<Position>, Res<Striker>, Res<Delivery>),
    frame_time: Res<FrameTime>,
    mut hints: ResMut<Hints>,
    mut cue: ResMut<Cue>,
    mut turn: ResMut<TurnState>,
    mut gestures: MessageWriter<BallGesture>,
) {
    let Some((revision, hint)) = hints.task.poll(&frame_time) else { return };
    let is_wanted = revision == position.revision && *delivery == Delivery::Address;
    let Some(ball) = striker.playable_ball().filter(|_| is_wanted) else { return };
    let Some(Hint { place, stroke, declaration, sentence, first_hit, .. }) = hint else {
        turn.advice = Some("Hint: there is nothing to play at.".to_owned());
        return;
    };
    gestures.write_batch(place.map(|to| BallGesture::Move { ball, to }));
    (cue.stroke, cue.call) = (stroke, Call::Hinted { declaration, aim_deg: stroke.aim_deg });
    cue.hints.push((stroke.aim_deg, first_hit));
    let advice = format!(
        "Hint: {sentence}{}",
        hints.standard.map(|level| format!(" (at {level} standard)")).unwrap_or_default()
    );
    turn.advice = Some(advice.clone());
    hints.shown = Some(ShownHint { advice, stroke, revision: None });
}

/// A hint's chance is that of one stroke in one position.
pub(super) fn withdraw_stale_hint(
    position: Res<Position>,
    cue: Res<Cue>,
    mut hints: ResMut<Hints>,
    mut turn: ResMut<TurnState>,
) {
    let is_stale = |shown: &mut ShownHint| {
        *shown.revision.get_or_insert(position.revision) != position.revision || shown.stroke != cue.stroke
    };
    if let Some(stale) = hints.shown.take_if(is_stale) {
        turn.advice.take_if(|advice| *advice == stale.advice);
    }
}
