//! The referee's tests. Those named like `s01` are the model-labelled cases; the rest cover the other rules.

mod billiards;
mod blackball;
mod carom;
mod clocks;
mod eight_ball;
mod flight;
mod footnotes;
mod hand;
mod heyball;
mod inference;
mod lag;
mod nine_ball;
mod pool_faults;
mod several_fouls;
mod shoot_out;
mod simulated;
mod snooker_cases;
mod snooker_endings;
mod snooker_geometry;
mod snooker_misses;
mod snooker_points;
mod straight_pool;
mod teaching;
mod ten_ball;
mod words;

use glam::{DVec2, dvec2};

use super::{
    Area, BallOn, BallSet,
    Choice::{self, *},
    Declaration, Foul, Frame, Options,
    Player::{self, First as A, Second as B},
    Report, Ruling, Turn, Variant,
    games::snooker::Snooker,
};
use crate::{
    maths::heading_deg,
    physics::Stroke,
    table::{
        Pocket,
        snooker::{BALL_RADIUS as RADIUS, SPOTS},
    },
};

const CUE: usize = 0;
const YELLOW: usize = 1;
const GREEN: usize = 2;
const BROWN: usize = 3;
const BLUE: usize = 4;
const PINK: usize = 5;
const BLACK: usize = 6;
const RED: usize = 7;

const FOUL: &[Choice] = &[PlayOn, PlayAgain];
const MISS: &[Choice] = &[PlayOn, PlayAgain, Replace];

/// A stroke told in words instead of simulated. Balls that it does not mention stay where they are.
#[derive(Clone, Default)]
struct Told {
    report: Report,
    declaration: Declaration,
    potted: Vec<(usize, Pocket)>,
    moved: Vec<(usize, DVec2)>,
    in_off: bool,
    forced_off: Option<usize>,
}

fn hits_nothing() -> Told {
    Told::default()
}

fn hits(ball: usize) -> Told {
    hits_together(&[ball])
}

fn hits_together(balls: &[usize]) -> Told {
    hits_nothing().seen(|report| report.first_hit = set(balls))
}

fn pots(ball: usize) -> Told {
    hits(ball).potting(&[ball])
}

impl Told {
    fn seen(mut self, note: impl FnOnce(&mut Report)) -> Self {
        note(&mut self.report);
        self
    }

    fn then(self, ball: usize) -> Self {
        self.seen(|report| report.later_hit |= BallSet::only(ball))
    }

    fn pushing(self, ball: usize) -> Self {
        self.seen(|report| report.pushed = BallSet::only(ball))
    }

    fn reaching_rail(self, balls: &[usize]) -> Self {
        self.seen(|report| report.reached_rail = set(balls))
    }

    fn potting(mut self, balls: &[usize]) -> Self {
        self.potted.extend(balls.iter().map(|&ball| (ball, Pocket::TopLeft)));
        self
    }

    fn taking(self, seconds: u32) -> Self {
        self.seen(|report| report.running_ms = 1000 * seconds)
    }

    fn in_off(self) -> Self {
        Self { in_off: true, ..self }
    }

    fn forcing_off(self, ball: usize) -> Self {
        Self { forced_off: Some(ball), ..self }
    }

    /// Calls a ball in the pocket that [`Told::potting`] sends it to.
    fn calling(self, ball: usize) -> Self {
        self.saying(Declaration::Call { ball, pocket: Pocket::TopLeft })
    }

    fn leaving(mut self, ball: usize, place: DVec2) -> Self {
        self.moved.push((ball, place));
        self
    }

    fn saying(self, declaration: Declaration) -> Self {
        Self { declaration, ..self }
    }

    fn nominating(self, ball: usize) -> Self {
        self.saying(Declaration::Nominate(ball))
    }

    fn play(&self, frame: &mut Frame) -> Ruling {
        assert!(self.declaration == Declaration::None || frame.allows(self.declaration), "{:?}", self.declaration);
        let mut rest = frame.balls().to_vec();
        self.moved.iter().for_each(|&(ball, place)| rest[ball].position = place);
        self.forced_off.into_iter().for_each(|ball| rest[ball].off_table = true);
        let in_off = self.in_off.then_some((frame.cue_ball(), Pocket::TopRight));
        for (ball, pocket) in self.potted.iter().copied().chain(in_off) {
            assert!(rest[ball].pocket.replace(pocket).is_none(), "ball {ball} is already down");
        }
        frame.rule(self.declaration, &self.report, rest)
    }
}

fn set(balls: &[usize]) -> BallSet {
    BallSet::of(balls.iter().copied())
}

fn arranged(variant: Variant, places: &[(usize, DVec2)]) -> Frame {
    Frame::arranged(variant, Options::default(), places)
}

/// The colours from `lowest` up on their spots, and up to four reds, all in full view of the cue ball.
fn snooker_with(reds: usize, lowest: usize) -> Frame {
    let colours = (lowest..=BLACK).map(|colour| (colour, SPOTS[colour - YELLOW]));
    let reds = (0..reds).map(|red| (RED + red, dvec2(0.2 + 0.3 * red as f64, 0.7)));
    arranged(Variant::Snooker, &colours.chain(reds).chain([(CUE, dvec2(-0.4, 0.5))]).collect::<Vec<_>>())
}

fn on_red() -> Frame {
    snooker_with(4, YELLOW)
}

/// A has just potted a red, for one point.
fn on_colour() -> Frame {
    let mut frame = on_red();
    pots(RED + 3).play(&mut frame);
    frame
}

/// The balls listed, spread over a pool table, with the cue ball among them.
fn pool_with(variant: Variant, balls: impl IntoIterator<Item = usize>) -> Frame {
    let place = |ball: usize| (ball, dvec2(-0.4 + 0.08 * ball as f64, 0.3));
    arranged(variant, &balls.into_iter().chain([CUE]).map(place).collect::<Vec<_>>())
}

/// The same with the first player on the solids, or the reds.
fn on_solids(variant: Variant, balls: impl IntoIterator<Item = usize>) -> Frame {
    let mut frame = pool_with(variant, balls.into_iter().chain([7]));
    pots(7).play(&mut frame);
    assert_eq!(frame.group(A), Some(super::Group::Solids));
    with_scores(frame, [0, 0])
}

fn racked(variant: Variant) -> Frame {
    Frame::new(variant, Options::default(), A, 1)
}

fn with_scores(mut frame: Frame, scores: [u32; 2]) -> Frame {
    frame.state.scores = scores.map(|score| score as i32);
    frame
}

fn with_balls(mut frame: Frame, places: &[(usize, DVec2)]) -> Frame {
    places.iter().for_each(|&(ball, place)| frame.state.layout.put(ball, place));
    frame
}

fn snooker_referee(frame: &mut Frame) -> &mut Snooker {
    (&mut *frame.referee as &mut dyn std::any::Any).downcast_mut().expect("the game is snooker")
}

fn with_free_ball(mut frame: Frame) -> Frame {
    snooker_referee(&mut frame).free_ball = true;
    frame
}

fn relaxed(mut frame: Frame) -> Frame {
    frame.state.options.relaxed = true;
    frame
}

fn chosen(frame: &Frame, choice: Choice) -> Frame {
    let mut frame = frame.clone();
    frame.choose(choice).unwrap();
    frame
}

fn place_of(frame: &Frame, ball: usize) -> Option<DVec2> {
    frame.balls()[ball].is_on_table().then_some(frame.balls()[ball].position)
}

fn is_up(frame: &Frame, ball: usize) -> bool {
    place_of(frame, ball).is_some()
}

fn is_spotted(frame: &Frame, colour: usize) -> bool {
    place_of(frame, colour) == Some(SPOTS[colour - YELLOW])
}

fn said(ruling: Ruling) -> String {
    ruling.sentence(&["Ann", "Ben"])
}

fn has_notice(frame: &Frame, words: &str) -> bool {
    frame.reminders().iter().any(|reminder| reminder.to_string().contains(words))
}

fn aimed_at(frame: &Frame, place: DVec2, speed: f64) -> Stroke {
    Stroke::new(heading_deg(place - frame.balls()[frame.cue_ball()].position), speed)
}

/// Plays a stroke through the real physics.
fn simulate(frame: &mut Frame, stroke: Stroke, declaration: Declaration) -> Ruling {
    let mut shot = frame.strike(&stroke, &frame.variant().physics()).unwrap();
    shot.run_until(600.0).unwrap();
    frame.judge(&stroke, declaration, &shot)
}

#[track_caller]
fn assert_to_play(frame: &Frame, player: Player, on: BallOn, scores: [u32; 2]) {
    assert_eq!((frame.turn(), frame.striker(), frame.ball_on(), frame.scores()), (Turn::Stroke, player, on, scores));
}

#[track_caller]
fn assert_choice(frame: &Frame, chooser: Player, choices: &'static [Choice]) {
    assert_eq!(frame.turn(), Turn::Choice { chooser, choices });
}

/// A has fouled at snooker: B has these choices, and whoever then plays the position is on `on`.
#[track_caller]
fn assert_fouled(frame: &Frame, choices: &'static [Choice], on: BallOn, scores: [u32; 2]) {
    assert_choice(frame, B, choices);
    assert_to_play(&chosen(frame, PlayOn), B, on, scores);
    assert_to_play(&chosen(frame, PlayAgain), A, on, scores);
}

#[track_caller]
fn assert_in_hand(frame: &Frame, player: Player, area: Option<Area>) {
    assert_eq!((frame.turn(), frame.striker(), frame.in_hand()), (Turn::Stroke, player, area));
    assert!(area.is_none() || frame.can_place(frame.balls()[frame.cue_ball()].position));
}

#[track_caller]
fn assert_won(frame: &Frame, winner: Player) {
    assert_eq!(frame.turn(), Turn::Over { winner });
}
