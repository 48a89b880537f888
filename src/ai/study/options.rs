//! The best few strokes in a position that are really different from one another.

use super::{
    play::{MAX_FOULS, Play, PlayKind},
    position::{Position, Ratings},
};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        generate,
        hand::ExecutionError,
        race::race,
        streams::{EXECUTION, THINKING},
    },
    maths::{random_stream, wrapped_deg},
    physics::Physics,
    rules::{Frame, Turn},
};

const OPTIONS: usize = 3;
const EFFORT: f64 = 0.5;
const TRIALS: usize = 1200;
/// Two strokes that go to a cushion first are alike within this many degrees.
const SAME_LINE_DEG: f64 = 12.0;
const TEMPTING_POT: f64 = 0.3;

/// Up to three, best first. There are none unless a stroke is due, with a ball to hit.
pub(crate) fn best_options(frame: &Frame, physics: &Physics, ratings: Ratings, seed: u64) -> Vec<Play> {
    if frame.turn() != Turn::Stroke || frame.targets().is_empty() {
        return Vec::new();
    }
    let position = Position::new(frame, physics, ratings, EFFORT);
    let (context, random) = (&position.context, &mut random_stream(seed, THINKING));
    let mut finalists: Vec<Candidate> = Vec::new();
    for mut field in [generate::scoring_strokes(context, random), generate::other_strokes(context, random)] {
        for _ in 0..OPTIONS {
            field.retain(|each| !finalists.iter().any(|found| are_alike(found, each)));
            finalists.extend(race(context, field.clone(), random).first().map(|best| best.candidate));
        }
    }
    let errors = ExecutionError::even_samples(TRIALS, &mut random_stream(seed, EXECUTION));
    let mut plays: Vec<Play> = finalists.iter().map(|each| Play::measure(&position, each, None, &errors).0).collect();
    plays.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let has_fair_stroke = plays.iter().any(|play| play.fouls <= MAX_FOULS);
    plays.retain(|play| play.fouls <= MAX_FOULS || !has_fair_stroke);
    // A contact may turn out to be a pot that is listed already.
    let mut pots = Vec::new();
    plays.retain(|play| {
        let is_repeat = pots.contains(&play.kind);
        pots.extend(Some(play.kind).filter(|kind| matches!(kind, PlayKind::Pot(_))));
        !is_repeat
    });
    // A player who sees a pot wants to know what it is worth, even if three safeties are worth more.
    let is_pot = |play: &Play| matches!(play.kind, PlayKind::Pot(_)) && play.success >= TEMPTING_POT;
    if let Some(pot) = plays.iter().position(is_pot).filter(|&place| place >= OPTIONS) {
        plays.swap(OPTIONS - 1, pot);
    }
    plays.truncate(OPTIONS);
    plays
}

fn are_alike(a: &Candidate, b: &Candidate) -> bool {
    match (a.intent, b.intent) {
        (Intent::Pot(a), Intent::Pot(b)) => (a.first, a.ball, a.pocket) == (b.first, b.ball, b.pocket),
        // A contact that sends a ball the way of its pot is that pot.
        (Intent::Pot(route), Intent::Contact { ball, .. }) => {
            ball == route.first && wrapped_deg(a.stroke.aim_deg - b.stroke.aim_deg).abs() < 1.0
        }
        (Intent::Contact { ball, offset }, Intent::Contact { ball: other, offset: other_offset }) => {
            ball == other && (offset - other_offset).abs() < 0.5
        }
        (Intent::Line, Intent::Line) => wrapped_deg(a.stroke.aim_deg - b.stroke.aim_deg).abs() < SAME_LINE_DEG,
        _ => false,
    }
}
