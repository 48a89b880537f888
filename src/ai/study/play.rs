//! A stroke as it is shown to a player: what it is, how often it works, and where it leaves the cue ball.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::position::{Position, mean};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        context::{SearchContext, Trial},
        hand::ExecutionError,
        hint_text::{HintedStroke, Purpose},
        pot_model::{SNOOKERED, escape_difficulty},
    },
    i18n::{Text, text},
    physics::Stroke,
    rules::{Declaration, Foul},
    table::Pocket,
};

/// How many of the trials are kept to be drawn.
const FINISHES: usize = 48;
/// From this share of a graze, a contact is said to be on one side of its ball.
const OFF_CENTRE: f64 = 0.25;
/// A pot this likely is on, and a stroke that leaves one is not safe.
pub(crate) const POT_ON: f64 = 0.4;
/// A stroke that is a foul more often than this is advised only for want of a fairer one.
pub(super) const MAX_FOULS: f64 = 0.35;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Play {
    /// Where the cue ball is put, if it is in hand.
    pub place: Option<DVec2>,
    pub stroke: Stroke,
    pub declaration: Declaration,
    pub kind: PlayKind,
    /// Such as "the red to the upper middle", or "thin off the red and back to baulk".
    pub words: Text,
    /// The striker's mean chance of the frame after it.
    pub chance: f64,
    /// The shares of the trials in which it did what it is for, was a foul, and gave the opponent no likely pot.
    pub success: f64,
    pub fouls: f64,
    pub safe: f64,
    /// The share in which it scored, in any way.
    pub scores: f64,
    /// Of the times that a pot drops and the frame goes on, the mean chance of the likeliest one next.
    pub position: Option<f64>,
    /// Of the times that it loses the table: the mean chance of the opponent's likeliest pot, and the share of snookers.
    pub pot_left: Option<f64>,
    pub snookers: f64,
    pub finishes: Vec<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PlayKind {
    Pot(IntendedPot),
    /// A cannon, an in-off or a ball from the break.
    Score,
    /// It succeeds if it is fair and leaves no likely pot.
    Safety,
    /// It succeeds if it is fair.
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct IntendedPot {
    pub ball: usize,
    pub pocket: Pocket,
    pub is_direct: bool,
}

/// Where the cue ball stopped in one trial.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub cue_ball: DVec2,
    pub is_success: bool,
}

impl Play {
    /// With the striker's chance after each trial. `pot` is what a player meant, where that is known.
    pub(super) fn measure(
        position: &Position,
        candidate: &Candidate,
        pot: Option<IntendedPot>,
        errors: &[ExecutionError],
    ) -> (Self, Vec<f64>) {
        let context = &position.context;
        let (kind, words) = describe(context, candidate, pot);
        let trials =
            position.trials(candidate, &context.scatter(candidate), errors, |trial| Outcome::of(position, kind, trial));
        let share = |test: fn(&Outcome) -> bool| mean(trials.iter().map(|trial| f64::from(test(trial))));
        let mean_of = |figure: fn(&Outcome) -> Option<f64>| {
            trials.iter().any(|trial| figure(trial).is_some()).then(|| mean(trials.iter().filter_map(figure)))
        };
        let chances: Vec<f64> = trials.iter().map(|trial| trial.chance).collect();
        let play = Self {
            place: candidate.place,
            stroke: candidate.stroke,
            declaration: candidate.declaration,
            kind,
            words,
            chance: mean(chances.iter().copied()),
            success: share(|trial| trial.finish.is_success),
            fouls: share(|trial| trial.is_foul),
            position: mean_of(|trial| trial.pot_next.filter(|_| trial.stays && trial.finish.is_success))
                .filter(|_| matches!(kind, PlayKind::Pot(_))),
            scores: share(|trial| trial.has_scored),
            safe: share(|trial| trial.is_safe),
            pot_left: mean_of(|trial| trial.pot_next.filter(|_| !trial.stays)),
            snookers: share(|trial| trial.is_snooker),
            finishes: trials.iter().take(FINISHES).map(|trial| trial.finish).collect(),
        };
        (play, chances)
    }
}

/// What is read from one trial.
struct Outcome {
    chance: f64,
    finish: Finish,
    has_scored: bool,
    is_foul: bool,
    is_safe: bool,
    stays: bool,
    is_snooker: bool,
    /// The chance of the likeliest pot for whoever is next.
    pot_next: Option<f64>,
}

impl Outcome {
    fn of(position: &Position, kind: PlayKind, Trial { after, ruling, shot }: &Trial) -> Self {
        let context = &position.context;
        let (has_scored, is_foul, pot_next) = (ruling.points > 0, ruling.foul.is_some(), position.pot_left(after));
        let is_safe = match after.outcome() {
            Some(_) => after.winner() == Some(context.frame.striker()),
            None => !is_foul && (has_scored || pot_next.is_none_or(|pot| pot < POT_ON)),
        };
        let is_success = match kind {
            PlayKind::Pot(pot) => has_scored && shot.ball(pot.ball).pocket == Some(pot.pocket),
            PlayKind::Score => has_scored,
            PlayKind::Escape => !is_foul,
            PlayKind::Safety => is_safe,
        };
        let may_be_snookered = !is_foul && !ruling.stays && pot_next == Some(0.0);
        Self {
            chance: position.chance_after(after),
            finish: Finish { cue_ball: shot.ball(context.frame.cue_ball()).position, is_success },
            has_scored,
            is_foul,
            is_safe,
            stays: ruling.stays,
            is_snooker: may_be_snookered && escape_difficulty(&context.pot_lines.view(after)) >= SNOOKERED,
            pot_next,
        }
    }
}

fn describe(context: &SearchContext, candidate: &Candidate, pot: Option<IntendedPot>) -> (PlayKind, Text) {
    let (game, cue) = (context.frame.game(), context.frame.cue_ball());
    let meant = context.play(candidate, ExecutionError::default());
    let route = if let Intent::Pot(route) = candidate.intent { Some(route) } else { None };
    let routed =
        route.map(|route| IntendedPot { ball: route.ball, pocket: route.pocket, is_direct: route.is_direct() });
    // A stroke that was not looked for as a pot may be one all the same.
    let dropped = || {
        let is_pot = meant.ruling.points > 0
            && !game.cue_ball_scores
            && !context.frame.is_scattering_break()
            && !context.is_fluke(candidate, &meant);
        let ball = meant.first_hit(cue).filter(|_| is_pot)?;
        Some(IntendedPot { ball, pocket: meant.shot.ball(ball).pocket?, is_direct: meant.cushions_first(cue) == 0 })
    };
    if let Some(pot) = pot.or(routed).or_else(dropped) {
        let way = match route {
            _ if pot.is_direct => "direct",
            Some(route) if route.is_double => "double",
            Some(_) => "plant",
            None => "roundabout",
        };
        let ball = if game.names_its_balls() { game.definite_name_of(pot.ball) } else { text!("hint-some-ball") };
        return (PlayKind::Pot(pot), text!("review-play-pot", way, ball, pocket = pot.pocket));
    }

    let hinted = HintedStroke { context, candidate, meant: &meant };
    let contact = hinted.contact_as(|ball| match candidate.intent {
        Intent::Contact { offset, .. } if offset.abs() >= OFF_CENTRE => {
            text!("review-side-of-ball", is_left = offset > 0.0, ball = game.definite_name_of(ball))
        }
        _ => game.definite_name_of(ball),
    });
    let is_miss = meant.first_hit(context.frame.cue_ball()).is_none();
    let contact = if is_miss { text!("review-play-no-contact") } else { contact };
    if let Some(Foul::WrongBall(ball)) = meant.ruling.foul {
        return (PlayKind::Safety, text!("review-play-wrong-ball", ball = game.definite_name_of(ball)));
    }
    match hinted.purpose() {
        Purpose::ScatteringBreak => (PlayKind::Score, text!("review-play-break")),
        Purpose::Score if game.cue_ball_scores => {
            let pocket = meant.shot.ball(context.frame.cue_ball()).pocket;
            let words = match pocket {
                Some(pocket) => text!("review-play-in-off", contact, pocket),
                None if meant.ruling.potted.is_empty() => text!("review-play-cannon", contact),
                None => text!("review-play-some-pot", contact),
            };
            (PlayKind::Score, words)
        }
        _ if game.cue_ball_scores => {
            (PlayKind::Score, if is_miss { contact } else { text!("review-play-going", contact) })
        }
        Purpose::PushOut => (PlayKind::Safety, text!("review-play-push-out")),
        _ if is_miss => (if meant.ruling.foul.is_some() { PlayKind::Escape } else { PlayKind::Safety }, contact),
        Purpose::Escape => (PlayKind::Escape, text!("review-play-escape", contact)),
        _ => (PlayKind::Safety, text!("review-play-safety", contact, to_baulk = hinted.ends_in_baulk())),
    }
}
