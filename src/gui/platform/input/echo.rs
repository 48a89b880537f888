//! Keeps the second half of a double click or tap from whatever the first half uncovered.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput,
    egui::{Event, Pos2},
};

use super::Focus;
use crate::gui::state::{Menu, Mode};

/// A press this soon after the last, in seconds, and this near it, in points, is part of the same act.
pub(super) const ECHO_SECONDS: f64 = 0.4;
const ECHO_POINTS: f32 = 24.0;

/// The last press, if it was on something that comes and goes, and when it was let go.
#[derive(Default)]
pub(super) struct LastPress(Option<(Pos2, f64)>);

pub(super) fn swallow_echoes(
    time: Res<Time<Real>>,
    menu: Res<State<Menu>>,
    mode: Res<State<Mode>>,
    mut focus: ResMut<Focus>,
    mut input: Single<&mut EguiInput>,
    mut last: Local<LastPress>,
) {
    let now = time.elapsed_secs_f64();
    focus.is_echo = false;
    input.events.retain(|event| {
        let &Event::PointerButton { pos, pressed, .. } = event else { return true };
        if !pressed {
            last.0 = last.0.map(|(at, _)| (at, now));
            return true;
        }
        let is_on_cover =
            *menu != Menu::Closed || mode.is_watched() || focus.cards.iter().any(|card| card.contains(pos));
        let follows = last.0.is_some_and(|(at, when)| at.distance(pos) < ECHO_POINTS && now - when < ECHO_SECONDS);
        focus.is_echo = follows && !is_on_cover;
        last.0 = (follows || is_on_cover).then_some((pos, now));
        !focus.is_echo
    });
}
