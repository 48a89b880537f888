//! What is agreed before a match.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{CommandError, Level};
use crate::{
    maths::random_stream,
    physics::Physics,
    rules::{Frame, NotAllowed, Options, Player, Variant},
};

const DEFAULT_NAMES: [&str; 2] = ["Player 1", "Player 2"];

/// The terms of a match. Start from [`Setup::new`] and change fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The game.
    #[serde(rename = "game")]
    pub variant: Variant,
    /// The rules agreed.
    pub options: Options,
    /// The players' names. A blank one becomes "Player 1" or "Player 2".
    pub names: [String; 2],
    /// The level of each side that the computer plays.
    pub computer: [Option<Level>; 2],
    /// The most frames that will be played. Winning more than half of them wins the match.
    pub best_of: u32,
    /// Play all `best_of` frames, even once the match is decided.
    pub play_all_frames: bool,
    /// Settles every rack and every drawing of lots.
    pub seed: u64,
    /// Who breaks in the first frame. The break then alternates.
    pub first_breaker: Player,
    /// The physics at the start.
    pub physics: Physics,
}

impl Setup {
    /// One frame between two people, on the game's own table.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            options: Options::default(),
            names: DEFAULT_NAMES.map(String::from),
            computer: [None; 2],
            best_of: 1,
            play_all_frames: false,
            seed: 0,
            first_breaker: Player::First,
            physics: variant.physics(),
        }
    }

    pub(crate) fn name(&self, player: Player) -> &str {
        &self.names[player.index()]
    }

    /// The same terms with printable names, if a match can be played on them.
    pub(super) fn checked(mut self) -> Result<Self, CommandError> {
        self.physics.check()?;
        if self.best_of == 0 {
            return Err(NotAllowed("a match needs at least one frame").into());
        }
        if self.options.billiards_target == 0 {
            return Err(NotAllowed("the target at billiards must be at least one point").into());
        }
        for (name, default) in self.names.iter_mut().zip(DEFAULT_NAMES) {
            let printable = name.replace(char::is_control, " ");
            *name = if printable.trim().is_empty() { default } else { printable.trim() }.to_owned();
        }
        Ok(self)
    }

    /// The start of a frame, counted from zero.
    pub(super) fn rack(&self, frame: usize) -> Frame {
        let breaker = Player::BOTH[(self.first_breaker.index() + frame) % 2];
        Frame::new(self.variant, self.options, breaker, random_stream(self.seed, frame as u64).random())
    }
}
