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
}

/// Counts the times that play has moved on. Placing the ball or moving a slider is part of the same turn.
#[derive(Resource, Debug, Default)]
pub struct TurnState {
    pub number: u64,
    pub notices: Notices,
}

impl TurnState {
    pub fn begin(&mut self) {
        self.number += 1;
        self.notices.end_turn();
    }

    /// The notice to show.
    pub fn notice(&self) -> Option<Text> {
        self.notices.shown().cloned()
    }
}

fn age_notices(mut turn: ResMut<TurnState>, frame_time: Res<FrameTime>) {
    turn.notices.pass_time(frame_time.seconds);
    frame_time.stay_awake();
}
