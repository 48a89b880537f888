//! What is said at snooker.

use serde::{Deserialize, Serialize};

use super::REDS;
use crate::{
    i18n::{Key, Text, key, text},
    rules::{
        remarks::{ConsequenceWords, Narration, RemarkWords},
        words::{CountedBalls, NameForm, Words},
    },
};

pub(super) const WORDS: Words = Words {
    remaining: key!("snooker-remaining"),
    ball: ball_name,
    counted: &[CountedBalls::reds(REDS)],
    names_ball_missed: true,
    ..Words::USUAL
};

/// A colour's index is one less than its value.
fn ball_name(ball: usize, form: NameForm) -> Text {
    match ball {
        1 => text!("ball-name-yellow", form),
        2 => text!("snooker-ball-green", form),
        3 => text!("snooker-ball-brown", form),
        4 => text!("snooker-ball-blue", form),
        5 => text!("snooker-ball-pink", form),
        6 => text!("snooker-ball-black", form),
        _ => text!("ball-name-red", form),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    FreeBall(usize),
    /// A try at the blue in a Shoot Out's sudden death.
    Blue,
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        let (striker, points) = (narration.striker, narration.ruling.points);
        match *self {
            Self::FreeBall(ball) => {
                let ball = narration.game().name_of(ball);
                text!("snooker-free-ball-potted", striker, balls = narration.potted(), points, ball)
            }
            Self::Blue if points > 0 => narration.ending_visit(text!("shoot-out-blue-potted", striker)),
            Self::Blue => narration.ending_visit(text!("shoot-out-blue-missed", striker)),
        }
    }

    fn ball(&self) -> Option<usize> {
        if let Self::FreeBall(ball) = *self { Some(ball) } else { None }
    }

    fn is_tie_break(&self) -> bool {
        *self == Self::Blue
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Consequence {
    ThirdMiss,
    FifthMiss,
    BlackRespotted,
    BlackCannotMatter,
    SuddenDeath,
}

impl ConsequenceWords for Consequence {
    fn clause(&self) -> Option<Key> {
        Some(match self {
            Self::ThirdMiss => key!("snooker-third-miss"),
            Self::FifthMiss => key!("snooker-fifth-miss"),
            Self::BlackRespotted => key!("snooker-black-respotted"),
            Self::BlackCannotMatter => key!("snooker-black-cannot-matter"),
            Self::SuddenDeath => key!("shoot-out-sudden-death"),
        })
    }
}
