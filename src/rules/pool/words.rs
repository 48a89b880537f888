//! What is said in more than one of the pool games.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Text, key, text},
    rules::{
        Group,
        remarks::{Narration, RemarkWords},
        words::{FrameWord, PotWord, VisitWord, Words},
    },
};

pub(in crate::rules) const WORDS: Words = Words {
    frame: FrameWord::Rack,
    visit: VisitWord::Run,
    pots: PotWord::Pockets,
    opening: |name, number| text!("pool-opening", name, number),
    remaining: key!("pool-remaining"),
    ball: |number, form| text!("pool-ball", number, form),
    push: |ball| text!("pool-foul-double-hit", ball),
    not_played_out: key!("pool-foul-not-played-out"),
    ..Words::USUAL
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    TookGroup(Group),
    Safety,
    /// Balls dropped, but not the one called into the pocket called.
    NotAsCalled,
    PushOut,
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        let Narration { striker, opponent, .. } = narration;
        let (game, balls) = (narration.game(), narration.potted());
        match *self {
            Self::TookGroup(group) => {
                text!("pool-took-group", striker, verb = game.words.pots, balls, group = game.name_of_group(group))
            }
            Self::Safety => narration.ending_visit(text!("pool-safety", striker)),
            Self::NotAsCalled => narration.ending_visit(text!("pool-not-as-called", striker, balls)),
            Self::PushOut => text!("pool-push-out", striker, opponent),
        }
    }

    fn names_chooser(&self) -> bool {
        *self == Self::PushOut
    }

    fn names_unscored_balls(&self) -> bool {
        *self == Self::NotAsCalled
    }
}
