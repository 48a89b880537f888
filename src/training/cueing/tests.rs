//! Some traces are people's recorded pointing. The others come from a model of a hand: minimum-jerk movements (Flash and
//! Hogan, 1985) that lean and bow, sampled in whole pixels as a mouse is.

use rand::RngExt;

use super::*;
use crate::{
    maths::{direction, gaussian, heading_deg, random_stream},
    physics::{Ball, CueRoom, Simulation},
    table::{Pocket, Table, snooker::BLACK_SPOT},
    training::{PlannedStroke, coach::potting_range},
};

#[derive(Clone, Copy)]
struct Hand {
    /// In pixels.
    backswing: f64,
    /// From the back to the end of the follow-through.
    seconds: f64,
    lean: f64,
    bow: f64,
}

impl Hand {
    /// Its line is out by about 2.5°.
    fn careful(seed: u64) -> Self {
        let random = &mut random_stream(seed, 0);
        Self {
            backswing: random.random_range(90.0..160.0),
            seconds: random.random_range(0.5..1.0),
            lean: 0.04 * gaussian(random),
            bow: 0.02 * gaussian(random),
        }
    }

    /// Short and quick, with the wrist turning it by about 10°.
    fn snatched(seed: u64) -> Self {
        let random = &mut random_stream(seed, 1);
        let lean = if random.random() { 1.0 } else { -1.0 } * (0.17 + 0.05 * gaussian(random));
        Self {
            backswing: random.random_range(45.0..90.0),
            seconds: random.random_range(0.15..0.3),
            lean,
            bow: 0.05 * gaussian(random),
        }
    }

    fn delivers(self, hertz: f64, scale: f64) -> Delivered {
        const DRAW_SECONDS: f64 = 0.6;
        let ease = |share: f64| {
            let share = share.clamp(0.0, 1.0);
            share * share * share * (10.0 - 15.0 * share + 6.0 * share * share)
        };
        let mut movement = Movement::new(0.0, DVec2::ZERO, 30.0 * scale);
        let at = |seconds: f64| {
            let forward = 1.6 * ease((seconds - DRAW_SECONDS) / self.seconds);
            let point = DVec2::new(forward * (self.lean + self.bow * forward), forward - ease(seconds / DRAW_SECONDS));
            (point * self.backswing * scale).round()
        };
        (1..10_000)
            .map(|tick| f64::from(tick) / hertz)
            .find_map(|seconds| movement.reach(seconds, at(seconds)))
            .unwrap()
    }
}

const STROKES: u64 = 120;

/// Of so many strokes that are aimed perfectly, how many pot a ball in the upper right corner.
fn potted(cue: DVec2, object: DVec2, speed: f64, level: AssistLevel, hand: impl Fn(u64) -> Delivered) -> usize {
    let (table, physics) = (Table::snooker(), Physics::SNOOKER);
    let balls = [cue, object].map(|place| Ball::on(&table, place));
    let line = (table.pocket_edge(Pocket::TopLeft).unwrap() - object).normalize();
    let stroke = Stroke::new(heading_deg(balls[1].ghost(balls[0].radius, line) - cue), speed);
    let range =
        potting_range(&PlannedStroke { table: &table, physics: &physics, balls: &balls, cue_ball: 0, stroke }).unwrap();
    let set = Stroke { aim_deg: range.from_deg.midpoint(range.to_deg), ..stroke };
    let drops = |seed: &u64| {
        let played = CueRoom::new(&table, &physics, &balls, 0).fit(hand(*seed).applied(set, level, false, &physics));
        let mut shot = Simulation::struck(&table, physics, &balls, 0, &played);
        shot.run_until(60.0).unwrap();
        shot.ball(1).pocket == Some(Pocket::TopLeft)
    };
    (0..STROKES).filter(drops).count()
}

fn black(level: AssistLevel, hand: &dyn Fn(u64) -> Delivered) -> usize {
    potted(BLACK_SPOT - direction(50.0) * 0.55, BLACK_SPOT, 1.5, level, hand)
}

fn blue(level: AssistLevel, hand: &dyn Fn(u64) -> Delivered) -> usize {
    potted(DVec2::new(-1.0475, -0.5), DVec2::ZERO, 2.2, level, hand)
}

/// The black and the blue at Club, and then at Tournament. Improver must be kinder than either to any hand.
fn report(name: &str, hand: &dyn Fn(u64) -> Delivered) -> [[usize; 2]; 2] {
    let made = [AssistLevel::Club, AssistLevel::Tournament].map(|level| [black(level, hand), blue(level, hand)]);
    println!("{name}: black and blue of {STROKES}, at Club {:?} and Tournament {:?}", made[0], made[1]);
    let improver = [black(AssistLevel::Improver, hand), blue(AssistLevel::Improver, hand)];
    println!("{name}: at Improver {improver:?}");
    assert!(improver[0] >= made[0][0].max(100) && improver[1] >= made[0][1], "{name}: {improver:?}");
    made
}

/// Straightest first.
fn recorded(wanted: &str) -> Vec<Delivered> {
    let deliver = |line: &str| {
        let (kind, points): (String, Vec<[f64; 3]>) = serde_json::from_str(line).unwrap();
        let mut movement = Movement::new(-1.0, DVec2::ZERO, 30.0);
        let delivered =
            points.iter().find_map(|&[ms, left, forward]| movement.reach(ms / 1e3, DVec2::new(left, forward)));
        (kind == wanted).then(|| delivered.unwrap())
    };
    let mut all: Vec<Delivered> =
        include_str!("../../../tests/fixtures/hand-traces.jsonl").lines().filter_map(deliver).collect();
    all.sort_by(|a, b| a.drift.abs().total_cmp(&b.drift.abs()));
    all
}

#[test]
fn of_peoples_recorded_movements_the_straighter_half_pot_the_black_and_quick_ones_miss_the_blue() {
    let (unhurried, quick) = (recorded("unhurried"), recorded("quick"));
    let [straighter, _, quick] = [("straighter half", &unhurried[..30]), ("unhurried", &unhurried), ("quick", &quick)]
        .map(|(name, traces)| report(name, &|seed| traces[seed as usize % traces.len()]));
    assert!(straighter[0][0] >= 114 && quick[1][1] <= 30);
}

#[test]
fn care_pots_the_black_at_club_and_a_snatch_misses_the_long_blue_at_tournament() {
    let careful = |seed| Hand::careful(seed).delivers(125.0, 1.0);
    let snatched = |seed| Hand::snatched(seed).delivers(125.0, 1.0);
    // People time a known moment to about 40 ms.
    let by_key = |seed| Delivered::by_key(KEY_SECONDS + 0.04 * gaussian(&mut random_stream(seed, 2))).unwrap();
    let hands: [(&str, &dyn Fn(u64) -> Delivered); 3] =
        [("careful", &careful), ("snatched", &snatched), ("by key", &by_key)];
    let [careful, snatched, by_key] = hands.map(|(name, hand)| report(name, hand));
    assert!(careful[0][0] >= 118 && by_key[0][0] >= 118);
    assert!(snatched[1][1] < 12 && (36..102).contains(&careful[1][1]));
}

#[test]
fn the_same_movement_gives_the_same_stroke_at_any_rate_or_resolution() {
    for hand in (0..20).map(Hand::careful) {
        let play = |(hertz, scale)| {
            hand.delivers(hertz, scale).applied(
                Stroke::new(0.0, 2.0),
                AssistLevel::Tournament,
                false,
                &Physics::SNOOKER,
            )
        };
        let finest = play((1000.0, 8.0));
        for stroke in [(30.0, 1.0), (60.0, 2.0), (125.0, 1.0), (500.0, 1.0)].map(play) {
            assert!(
                (stroke.aim_deg - finest.aim_deg).abs() < 0.015 && (stroke.speed / finest.speed - 1.0).abs() < 0.02,
                "{stroke:?} {finest:?}"
            );
        }
    }
}

#[test]
fn power_a_raised_cue_and_the_rest_make_the_same_drift_cost_more() {
    let pulled = Delivered { drift: 0.1, offset: 0.1, tempo: 1.0 };
    let error = |set: Stroke, has_rest| pulled.applied(set, AssistLevel::Club, has_rest, &Physics::SNOOKER).aim_deg;
    let plain = Stroke::new(0.0, 1.0);
    for worse in [error(Stroke::new(0.0, 5.0), false), error(plain.with_elevation(30.0), false), error(plain, true)] {
        assert!(worse > 1.3 * error(plain, false) && error(plain, false) > 0.0);
    }
    let perfect = Delivered::by_key(KEY_SECONDS).unwrap();
    assert_eq!(perfect.applied(plain, AssistLevel::Tournament, true, &Physics::SNOOKER), plain);
    let hands = [perfect, Delivered { tempo: 0.65, ..perfect }, Delivered { tempo: 3.0, ..pulled }];
    let assessments = hands.map(|hand| hand.assess(AssistLevel::Tournament));
    assert_eq!(assessments.map(Assessment::is_flawless), [true, false, false]);
    assert_eq!(
        assessments.map(|assessment| assessment.to_text().to_string()),
        ["Straight", "Straight, a little slow", "Pulled left, and snatched"]
    );
}

#[test]
fn feathering_or_easing_the_cue_home_plays_no_stroke() {
    let mut movement = Movement::new(0.0, DVec2::ZERO, 30.0);
    let points = [(0.1, -20.0), (0.2, 1.0), (0.8, -100.0), (2.0, -60.0), (4.0, 0.0)];
    assert!(points.iter().all(|&(seconds, y)| movement.reach(seconds, DVec2::new(0.0, y)).is_none()));
    assert_eq!((movement.backswing(), Delivered::by_key(0.1), Delivered::by_key(2.0)), (0.0, None, None));
}
