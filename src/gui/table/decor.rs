//! How the room, the cloth and the cue look.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    decor::{Cloth, CueFinish, Decor},
    gui::platform::Preferences,
};

/// The look of the event whose match is on the table, if it has one.
#[derive(Resource, Debug, Default)]
pub(crate) struct EventDecor(pub Option<Decor>);

/// The event's look, or else the player's usual one.
#[derive(SystemParam)]
pub(crate) struct ShownDecor<'w> {
    preferences: Res<'w, Preferences>,
    event: Res<'w, EventDecor>,
}

impl ShownDecor<'_> {
    pub fn get(&self) -> Decor {
        let usual = Decor { venue: self.preferences.venue, cloth: self.preferences.cloth, cue: CueFinish::Ash };
        match self.event.0 {
            Some(event) if event.cloth == Cloth::Traditional => Decor { cloth: usual.cloth, ..event },
            Some(event) => event,
            None => usual,
        }
    }
}
