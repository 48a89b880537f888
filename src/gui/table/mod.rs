//! The table itself: what is on it, its ball entities, stepping them, and how it is laid out, drawn and heard.
//!
//! It knows nothing of matches or drills. Whichever mode is showing writes the [`Position`], and lends its running shot
//! to the stepping system as a [`ShotSource`].

pub mod audio;
mod ball_label;
mod balls;
mod bars;
mod close_ups;
mod crowd;
mod decor;
mod heading;
mod layout;
mod lens;
mod notices;
mod panels;
pub mod pen;
mod placing;
mod position;
pub mod render;
mod shot;
mod stepping;
mod thumbnail;
mod turn;
mod view_transform;
mod words;

pub(crate) use ball_label::ball_label;
pub(crate) use balls::{BallIndex, BallState, CueStick};
#[cfg(test)]
pub use balls::{Falling, FlyingOff};
use bevy::prelude::*;
pub(crate) use close_ups::{CloseUps, Inset, SpinPicture};
pub use crowd::Crowd;
pub(crate) use decor::{EventDecor, ShownDecor};
pub(crate) use heading::show_heading;
pub use layout::{GraphRoom, ScreenLayout, Zoom};
pub use lens::{Disc, Lens, Perspective, centre_of, rail_height};
pub use notices::{Lifetime, NoticeOwner};
pub use panels::{Bar, Panels};
pub use placing::{Edge, Obstacles, plate_in};
pub use position::{ChangePhysics, Position, PositionSource};
pub use shot::{Impact, ShotStatus};
pub use stepping::{BallsStopped, ImpactDetail, ShotSource, StepBudget, SubStep, step_in_mode};
pub(crate) use thumbnail::{TABLE_ASPECT, Thumbnail, cloth_colour};
pub use turn::TurnState;
pub use view_transform::ViewTransform;
pub use words::Words;

use super::schedule::GameSet;

pub fn plugin(app: &mut App) {
    app.add_plugins((position::plugin, turn::plugin, layout::plugin, stepping::plugin, balls::plugin, panels::plugin));
    app.add_message::<audio::Sound>()
        .init_resource::<EventDecor>()
        .init_resource::<CloseUps>()
        .init_resource::<Crowd>();
    app.add_systems(Update, crowd::stir_crowd.in_set(GameSet::Prepare));
    app.add_systems(Update, (layout::fit_window, balls::spawn_balls, stepping::set_budget).in_set(GameSet::Prepare));
}
