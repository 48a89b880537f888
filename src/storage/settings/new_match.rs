//! The match that the choices on the New match page make.

use super::{PlayerKind, Settings};
use crate::{
    career::{Entrant, roster},
    game::{Controller, Seat, SeatId, Setup},
    rules::{Options, Player},
};

impl Settings {
    /// The rules for a new match of the chosen game.
    pub fn chosen_options(&self) -> Options {
        self.options.get(&self.game).copied().unwrap_or(Options { undo: true, ..Options::default() })
    }

    pub fn chosen_character(&self) -> Option<&'static Entrant> {
        roster().iter().find(|character| character.name.eq_ignore_ascii_case(&self.character))
    }

    /// The terms of a new match.
    pub fn setup(&self, seed: u64) -> Setup {
        let partner = |side: usize| {
            let controller = self.partners[side].0.map_or(Controller::Local, Controller::Computer);
            self.doubles.then(|| Seat::new(&self.partner_names[side], controller))
        };
        let mut setup = Setup {
            options: self.chosen_options(),
            names: self.names.clone(),
            computer: self.players.map(|PlayerKind(level)| level),
            partners: [0, 1].map(partner),
            best_of: self.best_of.get(),
            seed,
            first_breaker: self.first_breaker,
            physics: self.game.physics().on_cloth(self.cloth_speed),
            pockets: self.pockets,
            aids: self.aids(),
            opening: self.opening,
            ..Setup::new(self.game)
        };
        if let Some(Entrant { name, persona: Some(persona) }) = self.chosen_character() {
            setup.set_persona(SeatId::lead(Player::Second), name, *persona);
        }
        setup.with_seats_named()
    }
}
