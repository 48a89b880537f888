//! What the referee says, as data. Its words come last, so nothing needs to read them.

use super::{Sanction, SeatId, Setup};
use crate::rules::{Choice, Footnotes, Player, Ruling};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Announcement {
    /// A frame, numbered from 1, is racked.
    Opening {
        breaker: SeatId,
        frame_number: usize,
    },
    /// A seat has won the toss.
    Tossed(SeatId),
    /// A seat is to lag first.
    Lagging(SeatId),
    /// A frame is given to a side without being played.
    Awarded {
        winner: Player,
        frame_number: usize,
    },
    /// `seats` are those who were up for each side when the sentence was given.
    Ruling {
        ruling: Ruling,
        footnotes: Footnotes,
        seats: [SeatId; 2],
    },
    Chose(SeatId, Choice),
    Conceded(SeatId, Option<Sanction>),
    OfferedRerack(SeatId),
    /// With the break that the claim ends.
    Claimed(SeatId, u32),
}

impl Announcement {
    pub fn ruling(&self) -> Option<&Ruling> {
        if let Self::Ruling { ruling, .. } = self { Some(ruling) } else { None }
    }

    pub fn sentence(&self, setup: &Setup) -> String {
        let words = &setup.variant.spec().words;
        let (frame, name) = (words.frame, |seat| setup.name(seat));
        match *self {
            Self::Opening { breaker, frame_number } => {
                format!("{} to {} in {frame} {frame_number}.", name(breaker), words.break_off)
            }
            Self::Tossed(seat) => format!("{} wins the toss.", name(seat)),
            Self::Lagging(seat) => format!("{} to lag for the break.", name(seat)),
            Self::Awarded { winner, frame_number } => {
                format!(
                    "The referee awards {frame} {frame_number} to {}, for the early concession.",
                    setup.side_name(winner)
                )
            }
            Self::Ruling { ruling, seats, .. } => ruling.sentence(&seats.map(name)),
            Self::Chose(seat, choice @ Choice::AcceptConcession) => {
                format!("{} {} and wins the {frame}.", name(seat), choice.deed())
            }
            Self::Chose(seat, choice) => format!("{} {}.", name(seat), choice.deed()),
            Self::Conceded(seat, _) => format!("{} offers to concede the {frame}.", name(seat)),
            Self::OfferedRerack(seat) => format!("{} proposes a re-rack.", name(seat)),
            Self::Claimed(seat, _) => {
                format!("{} claims the {frame}, since the black cannot close the gap.", name(seat))
            }
        }
    }

    /// What the referee adds to that, a sentence each.
    pub fn footnotes(&self, setup: &Setup) -> Vec<String> {
        let name = |seat| setup.name(seat);
        match *self {
            Self::Ruling { ruling, footnotes, seats } => footnotes.sentences(&ruling, &seats.map(name)),
            Self::Conceded(seat, Some(sanction)) => {
                let cost = match sanction {
                    Sanction::Warning => "is warned",
                    Sanction::NextFrame => "forfeits the next frame too",
                };
                vec![format!("Nobody requires snookers yet, so {} {cost}.", name(seat))]
            }
            Self::Claimed(seat, total) => setup.variant.spec().break_total(name(seat), total).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// The sentence and its footnotes.
    pub fn in_full(&self, setup: &Setup) -> String {
        [vec![self.sentence(setup)], self.footnotes(setup)].concat().join(" ")
    }
}
