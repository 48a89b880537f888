//! The worth of a snooker position.

use super::{Judge, WIN, lead};
use crate::{
    ai::survey::View,
    rules::{BallOn, Frame, Player},
};

const BLACK: f64 = 7.0;
/// What losing costs a player who needs snookers: more than any position with a ball left in it.
pub(super) const HOPELESS: f64 = 500.0;

/// How many penalty points a player needs in order to tie, even after clearing the table. None in any other game.
pub(in crate::ai) fn shortfall(frame: &Frame, player: Player) -> i32 {
    if !frame.variant().is_snooker() || frame.is_practice() {
        return 0;
    }
    let extra = match frame.ball_on() {
        BallOn::AnyColour if player != frame.striker() => -7,
        BallOn::Red if frame.free_ball() && player == frame.striker() => 8,
        BallOn::Ball(ball) if frame.free_ball() && player == frame.striker() => frame.value_of(ball) as i32,
        _ => 0,
    };
    (-lead(frame, player) - frame.points_remaining() as i32 - extra).max(0)
}

/// The striker's expected gain in points from this visit, and in the chance of the frame.
pub(super) fn edge(judge: &Judge, view: &View) -> f64 {
    let frame = view.frame;
    let (remaining, ahead) = (f64::from(frame.points_remaining()), f64::from(lead(frame, frame.striker())));
    let typical = judge.skill.typical_break;
    let open_run = typical * libm::tanh(remaining / typical);
    let on_colour = frame.ball_on() == BallOn::AnyColour;
    let forgone = |ball| if on_colour { BLACK - f64::from(frame.value_of(ball)) } else { 0.0 };
    let promise = judge.opening(view, |ball| 1.0 - forgone(ball) / (open_run + WIN / 2.0)).promise;

    let run =
        if promise > 0.02 { open_run * (1.0 - judge.attention(view) * congestion(judge, view)) } else { open_run };
    let trouble = if promise < 0.5 { (1.0 - 2.0 * promise) * judge.hardship(view) } else { 0.0 };
    let standing = |gain: f64| WIN * libm::tanh((ahead + gain) / (0.45 * (remaining - gain.abs()) + 1.0));
    let loss = 0.3 * trouble;
    promise * (run + standing(run)) + loss * (standing(-open_run) - open_run) + (1.0 - promise - loss) * standing(0.0)
        - 2.0 * trouble
}

/// The share of a break that is likely to be lost to balls that are tied up or awkward, from 0 to 1.
fn congestion(judge: &Judge, view: &View) -> f64 {
    let mut tied_up = 0.0;
    let mut reds = 0.0;
    let mut colours = 0.0;
    for ball in view.objects.iter() {
        let awkward = 1.0 - judge.eye.availability(view, ball);
        match view.frame.value_of(ball) {
            1 => (tied_up, reds) = (tied_up + awkward, reds + 1.0),
            7 => colours += 0.08 * awkward,
            5 | 6 => colours += 0.05 * awkward,
            _ => colours += 0.025 * awkward,
        }
    }
    (0.55 * tied_up / (reds + 3.0) + colours).min(1.0)
}

/// The worth of a position to a player who needs snookers: fewer needed, balls left to hide behind, and a snooker laid.
pub(super) fn hope(judge: &Judge, view: &View) -> f64 {
    const PER_POINT: f64 = 5.0;
    let frame = view.frame;
    let standing = 2.0 * view.objects.len().min(8) as f64 - PER_POINT * f64::from(shortfall(frame, judge.player));
    let opening = judge.eye.opening(view, |ball| f64::from(frame.value_of(ball)) / BLACK);
    if frame.striker() != judge.player {
        standing + 30.0 * judge.hardship(view) - 20.0 * opening.pot_chance
    } else if frame.ball_on() == BallOn::AnyColour {
        standing - PER_POINT * BLACK * (1.0 - opening.promise) + 10.0
    } else if frame.ball_on() == BallOn::Red {
        standing + 5.0 + 10.0 * opening.pot_chance
    } else {
        standing
    }
}
