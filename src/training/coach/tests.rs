use glam::DVec2;
use rand::RngExt;

use super::*;
use crate::{
    game::AssistLevel,
    maths::{direction, random_stream},
    physics::{Ball, CueRoom, Physics, Simulation, Stroke},
    rules::BallSet,
    table::{Pocket, Table, snooker::BLACK_SPOT},
    training::{MeantPot, PlannedStroke},
};

struct Position {
    table: Table,
    physics: Physics,
    balls: Vec<Ball>,
}

impl Position {
    fn new(places: &[DVec2]) -> Self {
        let table = Table::snooker();
        Self { balls: places.iter().map(|&place| Ball::on(&table, place)).collect(), table, physics: Physics::SNOOKER }
    }

    /// The blue, straight to the upper middle, and any other balls.
    fn straight(others: &[DVec2]) -> Self {
        Self::new(&[&[DVec2::new(0.0, -0.5), DVec2::ZERO], others].concat())
    }

    /// The black at about half ball, to be cut left (1) or right (−1).
    fn black(side: f64) -> Self {
        Self::new(&[BLACK_SPOT - direction(side * 43.0) * 0.55, BLACK_SPOT])
    }

    fn shot(&self, stroke: Stroke) -> PlannedStroke<'_> {
        PlannedStroke { table: &self.table, physics: &self.physics, balls: &self.balls, cue_ball: 0, stroke }
    }

    fn played(&self, stroke: Stroke) -> Simulation {
        let stroke = CueRoom::new(&self.table, &self.physics, &self.balls, 0).fit(stroke);
        let mut simulation = Simulation::struck(&self.table, self.physics, &self.balls, 0, &stroke);
        simulation.run_until(60.0).unwrap();
        simulation
    }

    fn best_aim(&self, stroke: Stroke) -> f64 {
        let range = potting_range(&self.shot(stroke)).unwrap();
        range.from_deg.midpoint(range.to_deg)
    }

    fn miss(&self, stroke: Stroke, as_set: Stroke, level: AssistLevel) -> Option<Miss> {
        let played = Played { shot: self.shot(stroke), as_set, level };
        Miss::of(&played, MeantPot::in_practice(played.set())?)
    }

    /// What went wrong with a stroke that went as it was set.
    fn advice(&self, stroke: Stroke) -> String {
        self.miss(stroke, stroke, AssistLevel::Club).unwrap().diagnosis.to_string()
    }

    /// The aim at which a line by geometry alone runs into the black's upper pocket.
    fn ghost_aim(&self) -> f64 {
        self.shot(Stroke::new(0.0, 1.0)).pot(1, Pocket::TopLeft).unwrap().ghost_aim_deg()
    }
}

#[test]
fn a_ball_that_falls_short_is_called_too_soft_only_if_the_right_aim_needs_more_power() {
    let position = Position::straight(&[]);
    let [thin, soft] = [Stroke::new(95.7, 1.5), Stroke::new(92.0, 0.5)];
    for stroke in [thin, soft] {
        assert!(position.played(stroke).ball(1).position.length() < 0.8);
    }
    let [thin, soft] = [thin, soft].map(|stroke| {
        let played = Played { shot: position.shot(stroke), as_set: stroke, level: AssistLevel::Casual };
        let meant = MeantPot::asked_for(played.shot, BallSet::only(1), Some(Pocket::MiddleLeft)).unwrap();
        Miss::of(&played, meant).unwrap().diagnosis.to_string()
    });
    assert!(!thin.contains("soft") && soft.contains("too soft as well"), "{thin} {soft}");
}

#[test]
fn the_range_is_exactly_the_aims_that_pot() {
    let plain = Stroke::new(41.0, 1.5);
    for stroke in
        [plain, plain.with_tip(0.3, -0.2), plain.with_tip(-0.2, 0.0).with_elevation(12.0), Stroke::new(761.0, 3.5)]
    {
        let position = Position::black(1.0);
        let range = potting_range(&position.shot(stroke)).unwrap();
        let pocket = |aim_deg| position.played(Stroke { aim_deg, ..stroke }).ball(1).pocket;
        let width = range.to_deg - range.from_deg;
        assert!((0.1..1.0).contains(&width) && (range.from_deg - stroke.aim_deg).abs() < 3.0, "{range:?}");
        assert!((0..=10).all(|tenth| pocket(range.from_deg + width * f64::from(tenth) / 10.0) == Some(range.pocket)));
        assert!([range.from_deg - 0.005, range.to_deg + 0.005].iter().all(|&aim| pocket(aim) != Some(range.pocket)));
    }
}

#[test]
fn there_is_no_range_without_a_ball_a_way_or_the_pace() {
    let open = Position::straight(&[]);
    assert_eq!(potting_range(&open.shot(Stroke::new(90.0, 1.2))).unwrap().pocket, Pocket::MiddleLeft);
    assert_eq!(potting_range(&open.shot(Stroke::new(0.0, 1.2))), None);
    assert_eq!(potting_range(&open.shot(Stroke::new(90.0, 0.45))), None);
    assert_eq!(potting_range(&Position::straight(&[DVec2::new(0.02, 0.4)]).shot(Stroke::new(90.0, 1.2))), None);
}

#[test]
fn a_miss_is_called_thick_or_thin_on_either_side_by_its_true_size() {
    for (side, pocket) in [(1.0, "upper right corner"), (-1.0, "lower right corner")] {
        let position = Position::black(side);
        let best = position.best_aim(Stroke::new(side * 41.0, 1.5));
        let said = |error_deg: f64| {
            let stroke = Stroke::new(best + side * error_deg, 1.5);
            let miss = position.miss(stroke, stroke, AssistLevel::Casual)?;
            Some(format!("{} {}", miss.account(true), miss.advice))
        };
        assert_eq!(said(0.0), None);
        assert_eq!(
            said(-0.25).unwrap(),
            format!(
                "You aimed a touch too thin for the {pocket}. Out by 0.25°: aim 0.25°, throw 0.00°, cueing 0.00°. \
                 Next time aim to hit more of the ball."
            )
        );
        assert!(said(1.1).unwrap().starts_with(&format!("You aimed much too thick for the {pocket}.")));
    }
}

#[test]
fn a_miss_with_the_line_on_the_pocket_is_put_down_to_throw_only_where_the_guide_hides_it() {
    let position = Position::black(1.0);
    let stun = Stroke::new(position.ghost_aim(), 1.5).with_tip(0.0, -0.25);
    let miss = position.miss(stun, stun, AssistLevel::Club).unwrap();
    assert_eq!((miss.cause, miss.cure), (Cause::Throw, Cure::Thinner));
    assert!(
        miss.diagnosis.to_string().starts_with("Your line was on the upper right corner, but the cue ball gripped")
    );
    for level in [AssistLevel::Casual, AssistLevel::Improver] {
        assert_eq!(position.miss(stun, stun, level).unwrap().cause, Cause::Aim);
    }
}

#[test]
fn side_is_blamed_when_a_plain_ball_would_have_potted() {
    let position = Position::new(&[DVec2::new(-1.0475, -0.51), DVec2::ZERO]);
    let plain = Stroke::new(position.best_aim(Stroke::new(26.0, 3.0)), 3.0);
    assert_eq!(position.miss(plain, plain, AssistLevel::Club), None);
    // At pace, squirt outweighs the rest, and takes the cue ball away from the side struck.
    for (left, cure) in [(0.2, Cure::AimLeft), (-0.2, Cure::AimRight)] {
        let stroke = plain.with_tip(left, 0.0);
        let miss = position.miss(stroke, stroke, AssistLevel::Club).unwrap();
        assert_eq!((miss.cause, miss.cure), (Cause::Throw, cure));
        assert!(miss.diagnosis.to_string().ends_with("your side spin sent the ball off it."), "{}", miss.diagnosis);
    }
}

#[test]
fn the_hand_is_blamed_for_what_it_did_to_a_stroke_that_would_have_potted() {
    let position = Position::straight(&[]);
    let set = Stroke::new(90.0, 1.0);
    let pulled = position.miss(Stroke::new(90.5, 1.0), set, AssistLevel::Club).unwrap();
    assert_eq!((pulled.cause, pulled.cure), (Cause::Cueing, Cure::Straighter));
    assert_eq!(pulled.diagnosis.to_string(), "You were lined up for the upper middle, but pushed the cue to the left.");
    let poked = position.miss(Stroke::new(90.0, 0.6), set, AssistLevel::Club).unwrap();
    assert_eq!((poked.cause, poked.cure), (Cause::Cueing, Cure::Smoother));
    let wide = position.miss(Stroke::new(90.6, 1.0), Stroke::new(90.5, 1.0), AssistLevel::Club).unwrap();
    assert_eq!((wide.cause, wide.cure), (Cause::Aim, Cure::AimRight));
}

#[test]
fn the_cause_that_is_named_is_the_largest_and_the_turn_that_is_advised_leads_to_the_pot() {
    let random = &mut random_stream(27, 0);
    let mut causes = Vec::new();
    for _ in 0..400 {
        let position = Position::black(1.0);
        let left = if random.random_bool(0.3) { random.random_range(-0.3..0.3) } else { 0.0 };
        let set = Stroke::new(position.ghost_aim() + random.random_range(-0.5..0.5), random.random_range(1.3..2.2));
        let set = set.with_tip(left, random.random_range(-0.3..0.2));
        let drift_deg = random.random_range(-0.5..0.5);
        let stroke = Stroke { aim_deg: set.aim_deg + drift_deg, ..set };
        let Some(miss) = position.miss(stroke, set, AssistLevel::Club).filter(|miss| miss.figures.is_some()) else {
            continue;
        };
        let potting = miss.potting.unwrap();
        assert_eq!(position.played(potting).ball(1).pocket, Some(Pocket::TopLeft));
        // The black is cut to the left, so a turn to the left hits more of it.
        let way = (stroke.aim_deg - potting.aim_deg).signum();
        let (aim, throw) = (set.aim_deg - position.ghost_aim(), position.ghost_aim() - potting.aim_deg);
        let [aim, throw, cueing] = [aim, throw, drift_deg].map(|part| way * part);
        let named = match miss.cause {
            Cause::Aim => aim,
            Cause::Throw => throw,
            _ => cueing,
        };
        assert!(named > aim.max(throw).max(cueing) - 0.1, "{:?}: {aim} {throw} {cueing}", miss.cause);
        let expected = if way > 0.0 { Cure::Thinner } else { Cure::Thicker };
        assert_eq!(miss.cure, if miss.cause == Cause::Cueing { Cure::Straighter } else { expected });
        let lines = miss.lines.unwrap();
        let parting = (lines.pots_at - lines.from).perp_dot(lines.went_to - lines.from);
        assert!(parting * way < 0.0, "a thick hit passes to the right of the line that pots");
        let turn = lines.nudge.map(|nudge| direction(stroke.aim_deg).perp_dot(nudge.way).round());
        assert_eq!(turn, (miss.cause != Cause::Cueing).then_some(-way));
        causes.push(miss.cause);
    }
    for cause in [Cause::Aim, Cause::Throw, Cause::Cueing] {
        assert!(causes.iter().filter(|&&each| each == cause).count() > 20, "{cause:?}");
    }
}

#[test]
fn a_ball_that_stops_short_was_too_soft() {
    let (position, stroke) = (Position::straight(&[]), Stroke::new(90.0, 0.6));
    let edge = position.table.pocket_edge(Pocket::MiddleLeft).unwrap();
    let short_cm = 100.0 * position.played(stroke).ball(1).position.distance(edge);
    assert_eq!(
        position.advice(stroke),
        format!("On line for the upper middle, but too soft: it stopped {short_cm:.0} cm short.")
    );
}

#[test]
fn a_ball_that_only_pace_keeps_out_was_too_hard() {
    let position = Position::new(&[DVec2::new(1.6, 0.1), DVec2::new(1.745, 0.5)]);
    let fast = potting_range(&position.shot(Stroke::new(68.0, 2.0))).unwrap();
    let just_outside = [fast.from_deg - 0.01, fast.to_deg + 0.01].map(|aim| position.advice(Stroke::new(aim, 2.0)));
    assert!(just_outside.iter().any(|advice| advice.starts_with("Too hard: it rattled")), "{just_outside:?}");
}

#[test]
fn a_ball_in_the_way_of_either_path_is_named_as_the_cause() {
    let stroke = Stroke::new(90.0, 1.5);
    let advice = Position::straight(&[DVec2::new(0.035, 0.4)]).advice(stroke);
    assert_eq!(advice, "Another ball blocks the path to the upper middle.");
    let advice = Position::straight(&[DVec2::new(0.05, -0.25)]).advice(stroke);
    assert_eq!(advice, "The cue ball clipped another ball on the way.");
}

#[test]
fn a_stroke_that_is_no_pot_gets_no_advice() {
    let position = Position::straight(&[]);
    for stroke in [Stroke::new(0.0, 1.0), Stroke::new(93.0, 1.0), Stroke::new(90.0, 0.4)] {
        assert_eq!(position.miss(stroke, stroke, AssistLevel::Casual), None, "{stroke:?}");
    }
}

#[test]
fn turning_the_cue_for_side_keeps_the_pot() {
    let position = Position::black(1.0);
    let plain = Stroke::new(position.best_aim(Stroke::new(41.0, 2.5)), 2.5);
    let with_side = plain.with_tip(0.4, 0.0);
    assert_eq!(position.played(with_side).ball(1).pocket, None);
    let aim_deg = position.shot(plain).aim_for_tip(with_side.tip).unwrap();
    assert_eq!(position.played(Stroke { aim_deg, ..with_side }).ball(1).pocket, Some(Pocket::TopLeft));
}

#[test]
fn a_frictionless_cloth_or_a_bad_stroke_gives_no_answer() {
    let mut position = Position::straight(&[]);
    for stroke in [Stroke::new(f64::NAN, 1.0), Stroke::new(90.0, 1.0).with_tip(2.0, 0.0)] {
        let shot = position.shot(stroke);
        assert_eq!((position.miss(shot.stroke, shot.stroke, AssistLevel::Club), potting_range(&shot)), (None, None));
    }
    (position.table, position.physics) = (Table::boxed(3.0, 1.5), Physics::IDEAL);
    let shot = position.shot(Stroke::new(88.0, 1.0));
    assert_eq!((position.miss(shot.stroke, shot.stroke, AssistLevel::Club), potting_range(&shot)), (None, None));
}

#[test]
fn a_crowd_out_of_the_way_changes_no_range() {
    let (mut position, stroke) = (Position::straight(&[]), Stroke::new(90.0, 1.2));
    let alone = potting_range(&position.shot(stroke));
    let place = |index: u32| DVec2::new(0.5, -0.5) + DVec2::new((index / 40).into(), (index % 40).into()) * 0.02;
    position.balls.extend((0..2000).map(|index| Ball::new(place(index), 0.008, 0.004)));
    assert_eq!(potting_range(&position.shot(stroke)), alone);
}

#[test]
fn a_wide_miss_from_close_to_the_pocket_is_not_a_touch() {
    let said = |made_cut_deg| {
        let error = blame::LineError {
            aim_deg: 0.4,
            cut_throw_deg: 0.0,
            side_deg: 0.0,
            cueing_deg: 0.0,
            drift_deg: 0.0,
            cut_deg: 55.0,
            made_cut_deg,
            pocket: Pocket::MiddleLeft,
            margin_deg: 0.2,
        };
        error.diagnosis().to_string()
    };
    assert_eq!(
        [50.0, 32.0].map(said),
        ["You aimed a touch too thick for the upper middle.", "You aimed too thick for the upper middle."]
    );
}

#[test]
fn a_ball_that_is_hit_on_its_other_side_was_not_too_thick() {
    // The blue needs a cut of 6° to the left for the upper middle.
    let position = Position::new(&[DVec2::new(0.0, 0.4) - direction(84.0) * 0.5, DVec2::new(0.0, 0.4)]);
    let said = |aim_deg| position.advice(Stroke::new(aim_deg, 1.5));
    assert!(said(84.1).contains("thick"), "{}", said(84.1));
    assert!(said(84.8).contains("off line"), "{}", said(84.8));
}

#[test]
fn pace_is_blamed_only_where_the_same_aim_pots_with_the_power_that_is_advised() {
    let random = &mut random_stream(27, 1);
    let mut blamed = 0;
    for _ in 0..1500 {
        let object = DVec2::new(random.random_range(1.0..1.7), random.random_range(0.6..0.85));
        let position = Position::new(&[object - direction(random.random_range(0.0..50.0)) * 0.5, object]);
        let Some(pot) = position.shot(Stroke::new(0.0, 1.0)).pot(1, Pocket::TopLeft) else { continue };
        let stroke = Stroke::new(pot.ghost_aim_deg() + random.random_range(-0.6..0.6), random.random_range(1.0..3.5));
        if position.miss(stroke, stroke, AssistLevel::Casual).is_some_and(|miss| miss.cure == Cure::Softer) {
            let pots =
                |pace: f64| position.played(Stroke { speed: pace * stroke.speed, ..stroke }).ball(1).pocket.is_some();
            assert!(pots(0.62), "{object} {stroke:?}");
            blamed += 1;
        }
    }
    assert!(blamed >= 5, "{blamed}");
}
