//! How a computer character takes what has just happened.

use super::{Moment, Purpose, Review};
use crate::{
    i18n::{Text, ToText, text},
    rules::{Frame, Player, Ruling},
};

/// An opponent's pot with this much merit is acknowledged.
const WORTH_A_NOD: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demeanour {
    WonFrame,
    LostFrame,
    BigBreak,
    OwnFluke,
    OwnFoul,
    BrokeDown,
    TheirFluke,
    TheirShot,
    Snookered,
}

impl Demeanour {
    /// For one side, given the frame before a stroke and after it. Most strokes call for none.
    pub fn after_stroke(side: Player, before: &Frame, ruling: &Ruling, after: &Frame, review: &Review) -> Option<Self> {
        let is_big = Moment::of(before, ruling, after, false) >= Some(Moment::Fifty);
        let was_in = before.current_break() >= before.game().min_break();
        let causes = if ruling.striker == side {
            [
                (review.is_fluke, Self::OwnFluke),
                (is_big, Self::BigBreak),
                (ruling.foul.is_some(), Self::OwnFoul),
                (was_in && review.purpose.pot().is_some() && ruling.points == 0, Self::BrokeDown),
            ]
        } else {
            [
                (review.is_fluke, Self::TheirFluke),
                (is_big, Self::TheirShot),
                (review.merit >= WORTH_A_NOD, Self::TheirShot),
                (review.purpose == Purpose::Safety && review.merit > 0.0, Self::Snookered),
            ]
        };
        causes.into_iter().find_map(|(applies, demeanour)| applies.then_some(demeanour))
    }

    pub fn at_end(side: Player, frame: &Frame) -> Option<Self> {
        frame.winner().map(|winner| if winner == side { Self::WonFrame } else { Self::LostFrame })
    }
}

/// A few words to go under the character's name.
impl ToText for Demeanour {
    fn to_text(&self) -> Text {
        match self {
            Self::WonFrame => text!("demeanour-won"),
            Self::LostFrame => text!("demeanour-lost"),
            Self::BigBreak => text!("demeanour-big-break"),
            Self::OwnFluke => text!("demeanour-own-fluke"),
            Self::OwnFoul => text!("demeanour-own-foul"),
            Self::BrokeDown => text!("demeanour-broke-down"),
            Self::TheirFluke => text!("demeanour-their-fluke"),
            Self::TheirShot => text!("demeanour-their-shot"),
            Self::Snookered => text!("demeanour-snookered"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Command, Match, Setup},
        physics::Stroke,
        rules::{Declaration, Variant},
    };

    #[test]
    fn only_the_offender_takes_a_foul_to_heart_and_only_the_victim_a_fluke() {
        let mut game = Match::new(Setup::new(Variant::Snooker)).unwrap();
        let before = game.frame().clone();
        game.play(Command::Strike { stroke: Stroke::new(180.0, 0.1), declaration: Declaration::None }).unwrap();
        let record = game.log()[0].stroke().unwrap();
        let review = Review::of(&before, game.physics(), record, game.frame());
        let both = |ruling: &Ruling, review: Review| {
            Player::BOTH.map(|side| Demeanour::after_stroke(side, &before, ruling, game.frame(), &review))
        };
        assert_eq!(both(&record.ruling, review), [Some(Demeanour::OwnFoul), None]);
        let mut fair = record.ruling;
        fair.foul = None;
        assert_eq!(both(&fair, review), [None; 2]);
        assert_eq!(
            both(&fair, Review { is_fluke: true, ..review }),
            [Demeanour::OwnFluke, Demeanour::TheirFluke].map(Some)
        );
    }
}
