//! The machine's choice, offered to a person.

use glam::DVec2;
use rayon::prelude::*;

use super::{
    EXECUTION, THINKING,
    candidate::{Candidate, Intent},
    context::{SearchContext, Trial},
    hand::ExecutionError,
    pot_model::{SNOOKERED, escape_difficulty},
    routes::Route,
    search,
    skill::Skill,
    tactics::tactics,
};
use crate::{
    game::Level,
    maths::random_stream,
    physics::{Physics, Stroke, check_balls},
    rules::{BallOn, BallSet, Declaration, Frame, Turn, cannon::CannonCount, jump::jumped_ball},
    text::capitalised,
};

const TRIALS: usize = 2000;
/// A position is safe if the opponent has no pot likelier than this.
const SAFE: f64 = 0.6;
/// A lag is close if the ball's centre stops within this many metres of the cushion.
const CLOSE_LAG: f64 = 0.2;
/// With side, a cue that is raised this far swerves the ball.
const SWERVE_DEG: f64 = 12.0;

/// A stroke to play, and what to expect of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to put the cue ball, if it is in hand.
    pub place: Option<DVec2>,
    /// The stroke, without any error.
    pub stroke: Stroke,
    /// What to nominate or call.
    pub declaration: Declaration,
    /// How often it does what the sentence says when the machine plays it, from 0 to 1.
    pub chance: f64,
    /// Such as "Red to the upper right corner, 84 %, on the black".
    pub sentence: String,
    /// The ball that it is played at.
    pub(crate) first_hit: Option<usize>,
}

/// What the machine would play. There is no hint unless a stroke is due, with a ball to hit and valid physics.
///
/// ```
/// use screwback::{ai, physics::Physics, rules::{Frame, Options, Player, Variant}};
///
/// let frame = Frame::new(Variant::Snooker, Options::default(), Player::First, 7);
/// let hint = ai::hint(&frame, &Physics::SNOOKER, 1).expect("a stroke is due");
/// assert!(hint.sentence.starts_with("Break off: thin off the red"));
/// assert!(hint.place.is_some_and(|place| frame.can_place(place)));
/// ```
pub fn hint(frame: &Frame, physics: &Physics, seed: u64) -> Option<Hint> {
    hint_for(frame, physics, seed, Level::Machine)
}

/// What the machine would advise a player with the cueing of some level, and that player's chance of it.
pub(crate) fn hint_for(frame: &Frame, physics: &Physics, seed: u64, standard: Level) -> Option<Hint> {
    let is_playable =
        frame.turn() == Turn::Stroke && (frame.is_lag() || !frame.targets().is_empty()) && physics.check().is_ok();
    if !is_playable || !has_names(frame) && check_balls(frame.table(), frame.balls()).is_err() {
        return None;
    }
    let Skill { hand, goes_for_maximum, .. } = Skill::of(standard);
    let context = SearchContext::new(frame, physics, Skill { hand, goes_for_maximum, ..Skill::of(Level::Machine) });
    let candidate = search::best(&context, &mut random_stream(seed, THINKING));
    let meant = context.play(&candidate, ExecutionError::default());

    // The search favours strokes that were lucky in its own trials, so the chance comes from new ones.
    let mut random = random_stream(seed, EXECUTION);
    let errors: Vec<ExecutionError> =
        (0..context.budget(TRIALS).max(50)).map(|_| ExecutionError::draw(&mut random)).collect();
    let rate = |succeeds: &(dyn Fn(&Trial) -> bool + Sync)| {
        errors.par_iter().filter(|&&error| succeeds(&context.play(&candidate, error))).count() as f64
            / errors.len() as f64
    };
    let scores = |trial: &Trial| trial.ruling.points > 0;
    let is_fair = |trial: &Trial| trial.ruling.foul.is_none();
    let is_safe = |trial: &Trial| {
        is_fair(trial)
            && (scores(trial)
                || context.pot_model.threat(&context.pot_lines.view(&trial.after), |_| 1.0).pot_chance < SAFE)
    };

    let (chance, opening, closing) = match candidate.intent {
        Intent::Pot(route) => (rate(&scores), format!("{},", pot(frame, &route)), next_ball(&context, &meant)),
        _ if frame.is_lag() => {
            let is_close =
                |trial: &Trial| trial.shot.ball(frame.cue_ball()).position.x + frame.table().size().x / 2.0 < CLOSE_LAG;
            (rate(&is_close), "Lag: straight up and down, and close to the cushion".into(), " of the time".into())
        }
        _ if frame.is_scattering_break() => {
            (rate(&scores), "Break: hard into the head ball, and one drops".into(), " of the time".into())
        }
        _ if scores(&meant) && !context.is_fluke(&candidate, &meant) => {
            (rate(&scores), format!("{},", scoring_stroke(frame, &candidate, &meant)), String::new())
        }
        _ if candidate.declaration == Declaration::PushOut => {
            (rate(&is_safe), "Push out: safe".into(), " of the time".into())
        }
        Intent::Line if escape_difficulty(&context.pot_lines.view(frame)) >= SNOOKERED => (
            rate(&is_fair),
            format!("Escape: {}, a fair stroke", contact(frame, &candidate, &meant)),
            " of the time".into(),
        ),
        _ => (rate(&is_safe), format!("{}, safe", safety(&context, &candidate, &meant)), " of the time".into()),
    };
    let sentence = format!("{opening} {:.0} %{closing}", 100.0 * chance);
    Some(Hint {
        place: candidate.place,
        stroke: candidate.stroke,
        declaration: candidate.declaration,
        chance,
        sentence,
        first_hit: meant.first_hit(frame.cue_ball()),
    })
}

fn pot(frame: &Frame, route: &Route) -> String {
    let (ball, pocket) = (name(frame, route.ball), route.pocket.screen_name());
    if route.is_double {
        format!("Double {ball} into the {pocket}")
    } else if route.first != route.ball {
        format!("Plant {ball} into the {pocket}")
    } else if !has_names(frame) {
        format!("Pot to the {pocket}")
    } else {
        format!("{} to the {pocket}", capitalised(&frame.game().ball_name(route.ball)))
    }
}

/// The ball that a pot plays for, as the end of a sentence.
fn next_ball(context: &SearchContext, meant: &Trial) -> String {
    let frame = context.frame;
    if !meant.ruling.stays || !has_names(frame) || frame.game().cue_ball_scores {
        return String::new();
    }
    let value = |ball| 1.0 + 0.01 * f64::from(frame.value_of(ball));
    let opening = context.pot_model.prospects(&context.pot_lines.view(&meant.after), value);
    match opening.ball.filter(|_| opening.pot_chance >= SAFE) {
        Some(_) if meant.after.ball_on() == BallOn::Red => ", on a red".into(),
        Some(ball) if meant.after.object_balls().len() > frame.object_balls().len() + 1 => {
            format!(", on {} to break the rack", name(frame, ball))
        }
        Some(ball) => format!(", on {}", name(frame, ball)),
        None => String::new(),
    }
}

/// A stroke that scores without being a plain pot.
fn scoring_stroke(frame: &Frame, candidate: &Candidate, meant: &Trial) -> String {
    let cue = frame.cue_ball();
    let first = meant.first_hit(frame.cue_ball()).map_or_else(|| "a ball".into(), |ball| name(frame, ball));
    let contacts = BallSet::of(meant.shot.events().iter().filter_map(|event| event.partner_of(cue)));
    match (meant.shot.ball(cue).pocket, meant.ruling.potted.lowest()) {
        (Some(pocket), _) => format!("In-off {first} into the {}", pocket.screen_name()),
        _ if frame.game().cushions_for_a_point > 0 => {
            let (all, before) = (CannonCount::of(meant.shot.events(), cue).cushions, meant.cushions_first(cue));
            let start = if before > 0 {
                format!("Cushion first to {first}")
            } else {
                capitalised(&contact(frame, candidate, meant))
            };
            format!("{start}, {all} cushions in all")
        }
        _ if frame.game().cue_ball_scores && contacts.len() == 2 => format!("Cannon off {first}"),
        (_, potted) => {
            let potted = potted.map_or_else(|| "a ball".into(), |ball| name(frame, ball));
            format!("Pot {potted}: {}", contact(frame, candidate, meant))
        }
    }
}

fn safety(context: &SearchContext, candidate: &Candidate, meant: &Trial) -> String {
    let frame = context.frame;
    let is_snooker = escape_difficulty(&context.pot_lines.view(&meant.after)) >= SNOOKERED;
    let kind = match frame.is_break_off() {
        true => "Break off",
        false if is_snooker && tactics(frame).plays_for_snookers => "Snooker",
        false => "Safety",
    };
    let ends_in_baulk =
        frame.markings().has_d() && meant.shot.ball(frame.cue_ball()).position.x < frame.markings().baulk_x;
    format!("{kind}: {}{}", contact(frame, candidate, meant), if ends_in_baulk { " and back to baulk" } else { "" })
}

/// How the cue ball meets its first ball.
fn contact(frame: &Frame, candidate: &Candidate, meant: &Trial) -> String {
    let Some(ball) = meant.first_hit(frame.cue_ball()).map(|ball| name(frame, ball)) else {
        let is_miss = meant.ruling.penalty > 0;
        return if is_miss { "give a miss" } else { "play away" }.into();
    };
    let cushions = meant.cushions_first(frame.cue_ball());
    let is_jump = jumped_ball(frame.balls(), frame.cue_ball(), &meant.shot).is_some();
    match (cushions, candidate.intent) {
        (0, Intent::Line) if is_jump => format!("jump to {ball}"),
        (0, Intent::Line) if candidate.stroke.elevation_deg > SWERVE_DEG && candidate.stroke.tip.x != 0.0 => {
            format!("swerve to {ball}")
        }
        (0, Intent::Contact { offset, .. }) if offset.abs() > 0.5 => format!("thin off {ball}"),
        (0, Intent::Contact { offset, .. }) if offset.abs() < 0.25 => format!("full on {ball}"),
        (0, _) => format!("off {ball}"),
        (1, _) => format!("off one cushion to {ball}"),
        (cushions, _) => format!("off {cushions} cushions to {ball}"),
    }
}

/// On the practice table the balls may be anything, and have no names.
fn has_names(frame: &Frame) -> bool {
    !frame.game().ball_ids.is_empty()
}

/// "The red", "the 9" or "the ball".
fn name(frame: &Frame, ball: usize) -> String {
    format!("the {}", frame.game().ball_name(ball).trim_start_matches("the "))
}
