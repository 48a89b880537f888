//! When a computer character lets something show.

use bevy::prelude::{MessageReader, Res, ResMut, Resource};

use super::{CurrentMatch, Judged};
use crate::{
    game::{Match, MatchId, SeatId},
    rules::Player,
    training::Demeanour,
};

/// A character lets this many strokes go by between two reactions.
const QUIET_STROKES: usize = 6;

/// Each side's last reaction, with the match and the count of its strokes at the time.
#[derive(Resource, Debug, Default)]
pub(super) struct Reactions([Option<(Option<MatchId>, usize, Demeanour)>; 2]);

impl Reactions {
    /// A reaction lasts until the next stroke has been judged, or the next frame is racked.
    pub fn now(&self, game: &Match) -> [Option<Demeanour>; 2] {
        Player::BOTH.map(|side| {
            game.setup().persona(SeatId::lead(side))?;
            let is_racked = game.frame_results().last().is_some_and(|frame| frame.strokes == [0; 2]);
            let last = self.last(game, side).filter(|&(strokes, _)| strokes == game.stroke_count() && !is_racked);
            Demeanour::at_end(side, game.frame()).or(last.map(|(_, demeanour)| demeanour))
        })
    }

    fn last(&self, game: &Match, side: Player) -> Option<(usize, Demeanour)> {
        let (id, strokes, demeanour) = self.0[side.index()]?;
        (id == game.terms().id && strokes <= game.stroke_count()).then_some((strokes, demeanour))
    }
}

pub(super) fn react(mut judged: MessageReader<Judged>, game: Res<CurrentMatch>, mut reactions: ResMut<Reactions>) {
    let Some(Judged { before, ruling, review: Some(review) }) = judged.read().last() else { return };
    let strokes = game.stroke_count();
    for side in Player::BOTH {
        // The same count again means that the stroke was undone and played afresh.
        let last = reactions.last(&game, side).filter(|&(then, _)| then < strokes);
        if last.is_none_or(|(then, _)| then + QUIET_STROKES <= strokes) {
            let demeanour = Demeanour::after_stroke(side, before, ruling, game.frame(), review);
            reactions.0[side.index()] = demeanour.map(|demeanour| (game.terms().id, strokes, demeanour));
        }
    }
}
