//! What ratings say of a frame or a match, and what a result says of a rating. Careers and the ladder share it.

use crate::rules::Variant;

/// Where a person's rating starts: a little above the novice's.
pub(crate) const FIRST_RATING: u16 = 800;

/// The chance of a frame for a player who is some rating points ahead.
pub(crate) fn frame_chance(game: Variant, ahead: f64) -> f64 {
    1.0 / (1.0 + libm::pow(10.0, -ahead / game.spec().rating_scale))
}

/// What a player can expect of a match, counting 1 for a win and a half for a draw.
#[cfg(any(feature = "net", test))]
fn expected_score(frame_chance: f64, best_of: u32) -> f64 {
    // The chance of each number of frames won, were all of them played.
    let mut chances = vec![1.0];
    for _ in 0..best_of {
        let (lost, won) = (chances.iter().chain(&[0.0]), [0.0].iter().chain(&chances));
        chances = lost.zip(won).map(|(lost, won)| lost * (1.0 - frame_chance) + won * frame_chance).collect();
    }
    let score = |won: u32| f64::from((2 * won).cmp(&best_of) as i8 + 1) / 2.0;
    (0..).zip(chances).map(|(won, chance)| score(won) * chance).sum()
}

/// A rating after one more match, with a score of 1, a half or 0. The first few move it fast, so that it soon finds
/// its level.
#[cfg(any(feature = "net", test))]
pub(crate) fn after_match(game: Variant, best_of: u32, rating: u16, results: u32, opponent: u16, score: f64) -> u16 {
    let step = (240.0 / (1.0 + f64::from(results) / 4.0)).max(20.0);
    let expected = expected_score(frame_chance(game, f64::from(rating) - f64::from(opponent)), best_of);
    (f64::from(rating) + step * (score - expected)).round().max(100.0) as u16
}

/// Against the computer, each frame counts as a match.
#[cfg(any(feature = "gui", test))]
pub(crate) fn after_frame(game: Variant, rating: u16, frames_before: u32, opponent: u16, has_won: bool) -> u16 {
    after_match(game, 1, rating, frames_before, opponent, has_won.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_match_favours_the_better_player_more() {
        for (best_of, expected) in [(1, 0.6), (2, 0.6), (3, 0.648), (5, 0.68256)] {
            assert!((expected_score(0.6, best_of) - expected).abs() < 1e-12, "best of {best_of}");
        }
        let gain = |best_of| after_match(Variant::Snooker, best_of, 1000, 0, 900, 1.0) - 1000;
        assert_eq!([1, 9].map(gain), [66, 18]);
    }
}
