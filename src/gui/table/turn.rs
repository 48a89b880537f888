//! What lasts for one turn at the table.

use bevy::prelude::*;

use super::notices::Notices;
use crate::{
    gui::{platform::FrameTime, schedule::GameSet},
    i18n::Text,
};

pub(super) fn plugin(app: &mut App) {
    let has_timed_notices = |turn: Res<TurnState>| turn.notices.has_timed();
    app.init_resource::<TurnState>();
    app.add_systems(Update, age_notices.run_if(has_timed_notices).in_set(GameSet::ReadDevices));
    app.add_systems(PostUpdate, mirror_advice.before(bevy_egui::EguiPostUpdateSet::EndPass).ambiguous_with_all());
}

/// Counts the times that play has moved on. Placing the ball or moving a slider is part of the same turn.
#[derive(Resource, Debug, Default)]
pub struct TurnState {
    pub number: u64,
    pub notices: Notices,
    #[deprecated = "use notices.post to write, and notice() to read"]
    pub advice: Option<String>,
}

impl TurnState {
    #[allow(deprecated)]
    pub fn begin(&mut self) {
        self.number += 1;
        self.notices.end_turn();
        self.advice = None;
    }

    /// The notice to show.
    #[allow(deprecated)]
    pub fn notice(&self) -> Option<Text> {
        self.notices.shown().cloned().or(self.advice.as_ref().map(Text::verbatim))
    }
}

fn age_notices(mut turn: ResMut<TurnState>, frame_time: Res<FrameTime>) {
    turn.notices.pass_time(frame_time.seconds);
    frame_time.stay_awake();
}

/// Keeps the deprecated field up to date, and goes with it.
#[allow(deprecated)]
fn mirror_advice(mut turn: ResMut<TurnState>, mut mirrored: Local<Option<String>>) {
    let shown = turn.notices.shown().map(Text::to_string);
    if turn.advice.is_none() || turn.advice == *mirrored || shown.is_some() && shown != *mirrored {
        turn.advice = shown.clone();
    }
    *mirrored = shown;
}
