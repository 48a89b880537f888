//! The worth of a snooker position.

use super::viewpoint::{Viewpoint, WIN};
use crate::{
    ai::{pot_lines::PositionView, pot_model::PotProspects},
    rules::{BallOn, Frame, Player},
};

const BLACK: f64 = 7.0;
/// How much likelier than the opponent a striker with an easy safety is to get in first.
const INITIATIVE: f64 = 0.08;
/// How much of that, and more, is lost by being snookered.
const RISK_WHEN_SNOOKERED: f64 = 0.22;
/// The penalty points that a snooker brings in on average.
const FOULS: f64 = 2.0;
/// What a break is worth, as a share of the usual, to a player whom it would leave needing snookers.
const FUTILE_BREAK: f64 = 0.4;
/// Congestion is slow to judge, so it is passed over when a break is less likely than this.
pub(super) const NEGLIGIBLE_CHANCE: f64 = 0.02;
/// A lead of this share of the points left makes the frame about 88 % safe.
const SAFE_LEAD_SHARE: f64 = 0.45;
/// The share of a break that is lost when a colour is tied up: the black, the pink or blue, and a baulk colour.
const TIED_BLACK: f64 = 0.08;
const TIED_PINK_OR_BLUE: f64 = 0.05;
const TIED_BAULK_COLOUR: f64 = 0.025;
/// The share lost when every red is, and how many open reds to imagine besides, so that the last few count for less.
const TIED_REDS: f64 = 0.55;
const SPARE_REDS: f64 = 3.0;
/// What losing costs a player who needs snookers: more than any position with a ball left in it.
pub(super) const HOPELESS: f64 = 500.0;

/// The striker's expected gain in points from this visit, and in the chance of the frame.
pub(super) fn advantage(viewpoint: &Viewpoint, view: &PositionView) -> f64 {
    let frame = view.frame;
    let (PotProspects { break_chance, .. }, open_run) = opening(viewpoint, view);
    let attention = viewpoint.attention(view);
    let run = open_run
        * if break_chance * attention > NEGLIGIBLE_CHANCE {
            1.0 - attention * congestion(viewpoint, view)
        } else {
            1.0
        };

    // With no pot on, the striker has the better of the safety if the balls are near, and the worse if they are hidden.
    let without_pot = (1.0 - 2.0 * break_chance).max(0.0);
    let escape_difficulty = if without_pot > 0.0 { viewpoint.escape_difficulty(view) } else { 0.0 };
    let (gain, loss) =
        (break_chance + without_pot * INITIATIVE, without_pot * RISK_WHEN_SNOOKERED * escape_difficulty.sqrt());
    let standing = |points| points + standing(frame, frame.striker(), points);
    gain * standing(run) + loss * standing(-open_run) + (1.0 - gain - loss) * standing(0.0)
        - FOULS * without_pot * escape_difficulty
}

/// The pots that the striker has, and the points that a break would bring with the balls in the open.
pub(super) fn opening(viewpoint: &Viewpoint, view: &PositionView) -> (PotProspects, f64) {
    let frame = view.frame;
    let remaining = points_within_reach(frame);
    let typical = viewpoint.skill.typical_break;
    // Pots are of little use to a player who needs snookers.
    let usefulness = if frame.shortfall(frame.striker()) > 0 { FUTILE_BREAK } else { 1.0 };
    let open_run = usefulness * typical * libm::tanh(remaining / typical);
    let (on_colour, to_spare) =
        (frame.ball_on() == BallOn::AnyColour, remaining + f64::from(frame.lead(frame.striker())));
    let weight = |ball| {
        let forgone = if on_colour { BLACK - f64::from(frame.value_of(ball)) } else { 0.0 };
        let leaves_too_few = forgone > to_spare && to_spare >= 0.0;
        if leaves_too_few { FUTILE_BREAK } else { 1.0 - forgone / (open_run + WIN / 2.0) }
    };
    (viewpoint.prospects(view, weight), open_run)
}

/// What the chance of a maximum break adds, for a player who is going for one.
pub(super) fn maximum(viewpoint: &Viewpoint, view: &PositionView) -> f64 {
    /// What a maximum is worth as the break begins, and what is added by its end.
    const AT_FIRST: f64 = 25.0;
    const BY_THE_END: f64 = 90.0;
    /// A red this many metres from the black is half as useful for getting on it.
    const FAR_RED: f64 = 3.0;

    let frame = view.frame;
    let Some(most) = viewpoint
        .maximum
        .filter(|&most| frame.striker() == viewpoint.player && frame.current_break() > 0 && frame.is_on_for(most))
    else {
        return 0.0;
    };
    let worth = AT_FIRST + BY_THE_END * f64::from(frame.current_break()) / f64::from(most);
    if frame.outcome().is_some() {
        return worth;
    }
    let black = frame.game().last_ball;
    let weight = |ball: usize| match frame.ball_on() {
        BallOn::AnyColour => f64::from(ball == black),
        BallOn::Red => FAR_RED / (FAR_RED + (view.position(ball).distance(view.position(black)) - 0.7).max(0.0)),
        _ => 1.0,
    };
    let black_is_open = 0.4 + 0.6 * viewpoint.pot_model.availability(view, black);
    worth
        * viewpoint.pot_model.prospects(view, weight).break_chance
        * black_is_open
        * (1.0 - congestion(viewpoint, view))
}

/// The points on the table, or as many of them as there is time for.
pub(super) fn points_within_reach(frame: &Frame) -> f64 {
    const POINTS_A_SECOND: f64 = 0.4;
    let in_time = frame.time_left().map_or(f64::INFINITY, |left| BLACK + POINTS_A_SECOND * left.as_secs_f64());
    f64::from(frame.points_remaining()).min(in_time)
}

/// A player's chance of the frame, from −[`WIN`] to [`WIN`], after gaining some of the points left, or losing them.
pub(super) fn standing(frame: &Frame, player: Player, gain: f64) -> f64 {
    let remaining = points_within_reach(frame) - gain.abs();
    WIN * libm::tanh((f64::from(frame.lead(player)) + gain) / (SAFE_LEAD_SHARE * remaining + 1.0))
}

/// The share of a break that is likely to be lost to balls that are tied up or awkward, from 0 to 1.
pub(super) fn congestion(viewpoint: &Viewpoint, view: &PositionView) -> f64 {
    let (mut tied_up, mut reds, mut colours) = (0.0, 0.0, 0.0);
    for ball in view.objects.iter() {
        let awkward = 1.0 - viewpoint.pot_model.availability(view, ball);
        match view.frame.value_of(ball) {
            1 => {
                tied_up += awkward;
                reds += 1.0;
            }
            7 => colours += TIED_BLACK * awkward,
            5 | 6 => colours += TIED_PINK_OR_BLUE * awkward,
            _ => colours += TIED_BAULK_COLOUR * awkward,
        }
    }
    (TIED_REDS * tied_up / (reds + SPARE_REDS) + colours).min(1.0)
}

/// The worth of a position to a player who needs snookers: fewer needed, balls left to hide behind, and a snooker laid.
pub(super) fn hope(viewpoint: &Viewpoint, view: &PositionView) -> f64 {
    const PER_POINT_NEEDED: f64 = 5.0;
    const PER_BALL_LEFT: f64 = 2.0;
    const SNOOKER_LAID: f64 = 30.0;
    const POT_LEFT: f64 = 20.0;
    /// A red and a black cost no ground, and earn a better place to lay the snooker from.
    const STAYING_ON: f64 = 10.0;
    /// More balls than this hide the cue ball no better.
    const USEFUL_BALLS: usize = 8;

    let frame = view.frame;
    let needed = f64::from(frame.shortfall(viewpoint.player));
    let standing = PER_BALL_LEFT * view.objects.len().min(USEFUL_BALLS) as f64 - PER_POINT_NEEDED * needed;
    let prospects = viewpoint.pot_model.prospects(view, |ball| f64::from(frame.value_of(ball)) / BLACK);
    standing
        + match frame.ball_on() {
            _ if frame.striker() != viewpoint.player => {
                SNOOKER_LAID * viewpoint.escape_difficulty(view) - POT_LEFT * prospects.pot_chance
            }
            BallOn::AnyColour => STAYING_ON - PER_POINT_NEEDED * BLACK * (1.0 - prospects.break_chance),
            BallOn::Red => STAYING_ON * (0.5 + prospects.pot_chance),
            _ => 0.0,
        }
}
