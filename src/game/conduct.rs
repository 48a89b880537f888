//! Conceding too soon, which the referee remembers from frame to frame.

use serde::{Deserialize, Serialize};

use crate::rules::Player;

/// What conceding costs besides the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sanction {
    Warning,
    NextFrame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Conduct {
    #[serde(rename = "warned")]
    is_warned: [bool; 2],
    /// How many frames each side is still to be given.
    owed: [u32; 2],
}

impl Conduct {
    pub fn sanction_for(&self, side: Player) -> Sanction {
        if self.is_warned[side.index()] { Sanction::NextFrame } else { Sanction::Warning }
    }

    pub fn impose(&mut self, side: Player, sanction: Sanction) {
        match sanction {
            Sanction::Warning => self.is_warned[side.index()] = true,
            Sanction::NextFrame => {
                let owed = &mut self.owed[side.other().index()];
                *owed = owed.saturating_add(1);
            }
        }
    }

    /// What has been imposed on a side since an earlier point.
    pub fn sanction_since(&self, earlier: &Self, side: Player) -> Option<Sanction> {
        (self != earlier).then(|| earlier.sanction_for(side))
    }

    /// The side that is given the frame now being racked, if either is owed one.
    pub fn award_frame(&mut self) -> Option<Player> {
        let winner = Player::BOTH.into_iter().find(|side| self.owed[side.index()] > 0)?;
        self.owed[winner.index()] -= 1;
        Some(winner)
    }
}
