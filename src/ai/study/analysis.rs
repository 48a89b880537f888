//! One stroke beside the best that its player had, with the chance of the frame at each step from choice to result.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    answer::Answer,
    nearest::{Played, nearest},
    play::{MAX_FOULS, Play},
    position::{Position, Ratings, mean},
};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        hand::ExecutionError,
        search,
        streams::{EXECUTION, THINKING},
    },
    maths::random_stream,
    physics::{Physics, Stroke},
    rules::Frame,
};

/// The share of a player's error that is left in a stroke as it was struck, so that a lucky kiss is not taken as meant.
const TRACE: f64 = 0.15;
/// Another stroke is better only by more than this many standard errors.
const STANDARD_ERRORS: f64 = 2.0;
/// Nearer than this share of a graze to full, a contact is neither thick nor thin.
const FULL_BALL: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Depth {
    /// For every stroke.
    Quick,
    /// For the few that are shown.
    Deep,
}

impl Depth {
    /// The share of the machine's search, the trials that score a stroke, and the multiple of those that find its aim.
    fn budget(self) -> (f64, usize, usize) {
        match self {
            Self::Quick => (0.1, 160, 1),
            Self::Deep => (0.7, 1200, 4),
        }
    }
}

/// Every chance is the striker's, of the frame, against an equal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Analysis {
    /// The stroke that the player had in mind, truly aimed.
    pub chosen: Play,
    /// There is none if nothing was clearly better.
    pub better: Option<Play>,
    pub chance_before: f64,
    /// Between having an ideal position and handing one over.
    pub at_stake: f64,
    /// Of the chosen stroke or the better one, played with only a trace of error.
    pub chance_if_flawless: f64,
    /// With only a trace of error. Where the stroke as set is not known, it is taken to be the chosen one.
    pub chance_as_set: f64,
    pub chance_as_delivered: f64,
    pub chance_after: f64,
    /// What did most harm on the way from the chosen stroke to the delivered one.
    pub slip: Slip,
    /// The chance of the likeliest pot that it left for whoever was next.
    pub pot_left: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Slip {
    Thick,
    Thin,
    Left,
    Right,
    Hard,
    Soft,
    High,
    Low,
}

/// A stroke to be analysed. It must be playable in `before`.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub before: &'a Frame,
    pub after: &'a Frame,
    pub physics: &'a Physics,
    pub ratings: Ratings,
    pub played: &'a Played,
}

/// With an `answer`, the best stroke is taken to be that one, and there is no search.
pub(crate) fn analyse(subject: Subject, answer: Option<&Answer>, depth: Depth, seed: u64) -> Analysis {
    let Subject { before: frame, after, physics, ratings, played } = subject;
    let (effort, trials, thoroughness) = depth.budget();
    let position = Position::new(frame, physics, ratings, effort);
    let (context, random) = (&position.context, &mut random_stream(seed, THINKING));
    let (meant, pot) = nearest(&position, played, thoroughness, random);
    let best = answer.map_or_else(|| search::best(context, random), |answer| answer.candidate(context));

    // The search favours strokes that were lucky in its own trials, so both are scored on the same new ones.
    let errors = ExecutionError::even_samples(trials, &mut random_stream(seed, EXECUTION));
    let (chosen, chosen_chances) = Play::measure(&position, &meant, pot, &errors);
    let without_error = |candidate: &Candidate| {
        position.mean_chance(candidate, &context.scatter(candidate).scaled(TRACE), &errors[..trials / 10])
    };
    let chance_if_flawless = without_error(&best).max(without_error(&meant));
    let (best, best_chances) = Play::measure(&position, &best, None, &errors);
    let gain = best.chance - chosen.chance;
    let variance = mean(
        best_chances.iter().zip(chosen_chances).map(|(best, chosen)| (best - chosen - gain) * (best - chosen - gain)),
    );
    let is_better =
        gain > STANDARD_ERRORS * (variance / trials as f64).sqrt() && best.fouls <= chosen.fouls.max(MAX_FOULS);

    let trace = context.scatter(&meant).scaled(TRACE);
    let as_struck =
        |stroke: Stroke, trials: usize| position.mean_chance(&Candidate { stroke, ..meant }, &trace, &errors[..trials]);
    let chance_as_delivered = as_struck(played.delivered, trials / 3);
    let chance_as_set = match played.set {
        None => chosen.chance,
        Some(set) if set == played.delivered => chance_as_delivered,
        Some(set) => as_struck(set, trials / 3),
    };
    let is_aim_at_fault = chosen.chance - chance_as_set > chance_as_set - chance_as_delivered;
    let (right, wrong) = match played.set {
        Some(set) if is_aim_at_fault => (meant.stroke, set),
        set => (set.unwrap_or(meant.stroke), played.delivered),
    };
    Analysis {
        better: is_better.then_some(best),
        chance_before: position.chance_after(frame),
        at_stake: position.at_stake(),
        chance_if_flawless,
        chance_as_set,
        chance_as_delivered,
        chance_after: position.chance_after(after),
        slip: slip(&position, &meant, [right, wrong], |stroke| as_struck(stroke, trials / 20)),
        pot_left: position.pot_left(after),
        chosen,
    }
}

/// Tries each way in which a stroke differs from the right one by itself.
fn slip(position: &Position, meant: &Candidate, [right, wrong]: [Stroke; 2], chance: impl Fn(Stroke) -> f64) -> Slip {
    let context = &position.context;
    let within_limit = |tip: DVec2| tip.clamp_length_max(context.physics.miscue_limit());
    let off_line = Stroke { aim_deg: wrong.aim_deg, tip: within_limit(wrong.tip.with_y(right.tip.y)), ..right };
    let [right_way, wrong_way] =
        [right, off_line].map(|stroke| stroke.deliver(context.cue(), context.physics).velocity.normalize_or_zero());
    let is_left = right_way.perp_dot(wrong_way) > 0.0;
    let first = match meant.intent {
        Intent::Pot(route) => Some(route.first),
        Intent::Contact { ball, .. } => Some(ball),
        Intent::Line => None,
    };
    let offsets = first.map(|ball| {
        let (cue, object) = (context.cue(), context.frame.balls()[ball]);
        [right_way, wrong_way].map(|way| (object.position - cue.position).perp_dot(way) / (cue.radius + object.radius))
    });
    let line = match offsets {
        Some([right, wrong]) if right.abs() > FULL_BALL && right * wrong > 0.0 => {
            if wrong.abs() > right.abs() {
                Slip::Thin
            } else {
                Slip::Thick
            }
        }
        _ if is_left => Slip::Left,
        _ => Slip::Right,
    };
    let slips = [
        (line, off_line),
        (if wrong.speed > right.speed { Slip::Hard } else { Slip::Soft }, Stroke { speed: wrong.speed, ..right }),
        (
            if wrong.tip.y > right.tip.y { Slip::High } else { Slip::Low },
            Stroke { tip: within_limit(right.tip.with_y(wrong.tip.y)), ..right },
        ),
    ];
    let tried = slips.into_iter().filter(|(_, stroke)| *stroke != right).map(|(slip, stroke)| (slip, chance(stroke)));
    tried.min_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(line, |(slip, _)| slip)
}
