use glam::DVec2;
use rand::RngExt;

use super::{opening::comes_off, *};
use crate::{
    maths::{Random, direction, gaussian, random_stream, wrapped_deg},
    rules::{Declaration, Options, Player, Turn, Variant},
};

const LEVELS: [AssistLevel; 4] = AssistLevel::ALL;

fn racked(variant: Variant, seed: u64) -> Frame {
    Frame::new(variant, Options::default(), Player::First, seed)
}

/// The stroke as a good club player might deliver it.
fn with_error(stroke: Stroke, random: &mut Random) -> Stroke {
    let tip = stroke.tip + DVec2::new(0.005 * gaussian(random), 0.03 * gaussian(random));
    let speed = (stroke.speed * (1.0 + 0.03 * gaussian(random))).min(Stroke::HARDEST);
    Stroke { aim_deg: stroke.aim_deg + 0.05 * gaussian(random), speed, tip, ..stroke }
}

#[test]
fn every_games_opening_comes_off_as_offered_and_mostly_with_a_small_error() {
    const RACKS: u64 = 24;
    for &variant in Variant::ALL {
        let (mut fair, mut sound) = (0, 0);
        for seed in 0..RACKS {
            let (frame, physics) = (racked(variant, seed), variant.physics());
            let stroke = offered_stroke(&frame, &physics, 1.4, AssistLevel::Casual);
            let exact = fair_outcome(&frame, &physics, &stroke);
            assert!(exact.is_some_and(|outcome| comes_off(&frame, &outcome)), "{variant}, rack {seed}");
            let played = fair_outcome(&frame, &physics, &with_error(stroke, &mut random_stream(seed, 1)));
            fair += u64::from(played.is_some());
            sound += u64::from(played.is_some_and(|outcome| comes_off(&frame, &outcome)));
        }
        assert!(4 * fair >= 3 * RACKS && 3 * sound >= 2 * RACKS, "{variant}: {fair} fair and {sound} sound");
    }
}

#[test]
fn the_snooker_break_off_is_thin_with_running_side_and_round_the_angles_from_either_side() {
    for side in [-1.0, 1.0] {
        let mut frame = racked(Variant::Snooker, 3);
        frame.place(DVec2::new(frame.markings().baulk_x, side * 0.15)).unwrap();
        let stroke = offered_stroke(&frame, &Physics::SNOOKER, 1.4, AssistLevel::Tournament);
        assert!(side * stroke.tip.x > 0.15 && stroke.speed < 3.0, "{stroke:?}");

        let mut shot = frame.strike(&stroke, &Physics::SNOOKER).unwrap();
        shot.run_until(60.0).unwrap();
        let first_hit = shot.events().iter().find_map(|event| event.partner_of(0)).unwrap();
        assert!(side * frame.balls()[first_hit].position.y > 0.1, "it is the end red");
        let cushions = shot.events().iter().filter(|event| event.cushion().is_some() && event.balls().eq([0]));
        assert!(cushions.count() >= 3);
        let finish = shot.ball(0).position;
        assert!(finish.x < frame.markings().baulk_x && finish.y.abs() < 0.7, "{finish}");
    }
}

#[test]
fn an_opening_is_fair_under_the_three_ball_rule_from_other_places_and_on_other_cloths() {
    for (seed, &variant) in (0..).zip(Variant::ALL) {
        let options = Options { three_ball_rule: true, ..Options::default() };
        for (across, friction) in [(-0.1, 1.0), (0.2, 1.0), (0.15, 0.75), (-0.15, 1.4)] {
            let mut frame = Frame::new(variant, options, Player::First, seed);
            frame.place(frame.nearest_legal_place(DVec2::new(frame.markings().baulk_x - 0.02, across))).unwrap();
            let physics = Physics { roll_friction: friction * variant.physics().roll_friction, ..variant.physics() };
            let outcome = fair_outcome(&frame, &physics, &offered_stroke(&frame, &physics, 1.4, AssistLevel::Club));
            assert!(outcome.is_some_and(|it| it.after.turn() == Turn::Stroke), "{variant} from {across}");
        }
    }
}

#[test]
fn the_carom_opening_is_not_scored_for_a_player_above_casual() {
    for variant in [Variant::ThreeCushion, Variant::StraightRail] {
        let (frame, physics) = (racked(variant, 0), variant.physics());
        let points = |level| {
            fair_outcome(&frame, &physics, &offered_stroke(&frame, &physics, 1.4, level)).unwrap().ruling.points
        };
        assert_eq!(LEVELS.map(points), [1, 0, 0, 0]);
    }
}

#[test]
fn the_lag_comes_back_into_baulk_but_can_be_beaten() {
    for &variant in Variant::ALL {
        let (frame, physics) = (racked(variant, 0).lag(), variant.physics());
        let end = frame.table().size().x / 2.0;
        let [casual, _, club, _] = LEVELS.map(|level| {
            let stroke = offered_stroke(&frame, &physics, 1.4, level);
            let mut shot = frame.strike(&stroke, &physics).unwrap();
            shot.run_until(60.0).unwrap();
            let sentence = frame.clone().judge(&stroke, Declaration::None, &shot).sentence(&["Ann", "Ben"]);
            assert!(sentence.contains("mm"), "{variant}: {sentence}");
            (shot.ball(0).position.x + end) / (frame.markings().baulk_x + end)
        });
        assert!((0.3..0.6).contains(&casual) && (0.85..1.15).contains(&club), "{variant}: {casual} and {club}");
    }
}

#[test]
fn a_turn_opens_near_the_easiest_pot_and_not_on_the_nearest_ball() {
    // The nearer red goes nowhere, and the further is a half-ball cut into the middle.
    let (cue, near, easy) = (DVec2::new(-0.25, 0.2), DVec2::new(-0.5, 0.2), DVec2::new(0.0, 0.65));
    let frame = Frame::arranged(Variant::Snooker, Options::default(), &[(0, cue), (7, near), (8, easy)]);
    let off_deg = |level, point: DVec2| {
        wrapped_deg(offered_stroke(&frame, &Physics::SNOOKER, 1.4, level).aim_deg - heading_deg(point - cue)).abs()
    };
    let ghost = easy - DVec2::Y * 0.0525;
    assert!((0.5..3.5).contains(&off_deg(AssistLevel::Casual, ghost)));
    assert!(off_deg(AssistLevel::Club, easy) < 1e-9, "above Casual it says nothing of the line");
    let free_aim_deg = offered_free_aim_deg(frame.table(), frame.balls(), 0);
    assert!((0.5..3.5).contains(&wrapped_deg(free_aim_deg - heading_deg(ghost - cue)).abs()));
}

#[test]
fn the_stroke_that_opens_a_turn_is_fair_and_pots_nothing() {
    let (mut turns, mut fair, mut scoring) = (0, 0, 0);
    for (seed, &variant) in (0..).zip(Variant::ALL) {
        let (random, physics) = (&mut random_stream(seed, 0), variant.physics());
        for level in LEVELS.into_iter().cycle().take(60) {
            let reach = variant.table().size() / 2.0 - 0.04;
            let mut anywhere = || reach * DVec2::new(random.random_range(-1.0..1.0), random.random_range(-1.0..1.0));
            let places: Vec<_> = (0..variant.spec().ball_ids.len()).map(|ball| (ball, anywhere())).collect();
            let frame = Frame::arranged(variant, Options::default(), &places);
            let balls = frame.balls();
            let is_in_view = |ball| sees_full_ball(balls, frame.object_balls().without(ball), &balls[0], ball);
            if crate::physics::check_balls(frame.table(), balls).is_ok() && frame.targets().iter().any(is_in_view) {
                let outcome = fair_outcome(&frame, &physics, &offered_stroke(&frame, &physics, 1.4, level));
                turns += 1;
                fair += u32::from(outcome.is_some());
                scoring += u32::from(outcome.is_some_and(|it| it.ruling.points > 0 || !it.ruling.potted.is_empty()));
            }
        }
    }
    assert!(turns > 400 && (fair, scoring) == (turns, 0), "of {turns}, {fair} were fair and {scoring} scored");
}

#[test]
fn the_pot_that_a_turn_opens_near_is_called_from_close_to_the_pocket_and_from_far() {
    let corner = Variant::EightBall.table().size() / 2.0;
    for metres in [0.2, 0.3, 0.5, 1.0] {
        for cut_deg in [-40.0, -15.0, 10.0, 35.0] {
            let line = direction(40.0);
            let object = corner - line * metres;
            let cue = object - direction(40.0 + cut_deg) * 0.4;
            let places = [(0, cue), (1, object), (8, DVec2::new(-1.24, 0.1)), (9, DVec2::new(-1.24, 0.0))];
            let frame = Frame::arranged(Variant::EightBall, Options::default(), &places);
            let stroke = offered_stroke(&frame, &Physics::POOL, 1.4, AssistLevel::Casual);
            let call = frame.infer_declaration(&stroke, &Physics::POOL);
            assert!(matches!(call, Declaration::Call { ball: 1, .. }), "{call:?} from {metres} m, at {cut_deg}°");
        }
    }
}

#[test]
fn the_equalising_inning_is_offered_the_opening_too() {
    let options = Options { target: 1, ..Options::default() };
    let (mut frame, physics) = (Frame::new(Variant::StraightRail, options, Player::First, 0), Physics::CAROM);
    for striker in Player::BOTH {
        let stroke = offered_stroke(&frame, &physics, 1.4, AssistLevel::Casual);
        let FairOutcome { after, ruling } = fair_outcome(&frame, &physics, &stroke).unwrap();
        assert_eq!((ruling.striker, ruling.points), (striker, 1));
        frame = after;
    }
}
