//! Some strokes of a match as links, in which a milestone or a career keeps its own replay.

use std::ops::RangeInclusive;

use super::shot_link::{NO_SITE, find_shot, shot_link};
use crate::{
    game::Match,
    training::{ReplayedStroke, Shot},
};

/// The strokes are counted from zero through the whole match.
pub(crate) fn replay_links(game: &Match, strokes: RangeInclusive<usize>) -> Option<Vec<ReplayedStroke>> {
    let replayed = |stroke| {
        let replay = game.replay(stroke)?;
        let total = replay.before.current_break() + replay.record.ruling.points;
        Some(ReplayedStroke { link: shot_link(NO_SITE, &Shot::of(&replay)).ok()?, total })
    };
    strokes.map(replayed).collect()
}

/// Each with the break once it was played. There are none if a link is damaged.
pub(crate) fn replayed_shots(replay: &[ReplayedStroke]) -> Option<Vec<(Shot, u32)>> {
    replay.iter().map(|stroke| Some((find_shot(&stroke.link)?.ok()?, stroke.total))).collect()
}
