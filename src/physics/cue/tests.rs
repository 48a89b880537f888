use rand::RngExt;

use super::*;
use crate::{maths::random_stream, table::pool::*};

/// The fit of a stroke along +x on the pool table, at the first of some balls.
fn fitted(places: &[(f64, f64)], stroke: Stroke) -> (Stroke, Support) {
    let table = Table::pool();
    let balls: Vec<Ball> = places.iter().map(|&place| Ball::on(&table, place.into())).collect();
    let room = CueRoom::new(&table, &Physics::POOL, &balls, 0);
    (room.fit(stroke), room.support(&room.fit(stroke)))
}

fn level() -> Stroke {
    Stroke::new(0.0, 2.0)
}

#[test]
fn the_rail_raises_the_cue_as_alciatore_has_it() {
    let rail = Obstacle { behind: 0.6096, above: 0.0341 - BALL_RADIUS, needed: 0.00917 };
    assert!((heading_deg(rail.min_tilt(0.0)) - 1.384).abs() < 0.005);
    assert!((fitted(&[(0.6096 - HALF.x, 0.0)], level()).0.elevation_deg - 1.59).abs() < 0.01);
    assert_eq!(fitted(&[(0.3, 0.0)], level()).0, level(), "the whole cue is over the bed");
}

#[test]
fn a_touching_ball_behind_needs_38_degrees_and_one_alongside_nothing() {
    assert!((fitted(&[(0.5, 0.0), (0.5 - 2.0 * BALL_RADIUS, 0.0)], level()).0.elevation_deg - 37.86).abs() < 0.2);
    assert_eq!(fitted(&[(0.5, 0.0), (0.4, 0.04)], level()).0, level());
    assert!(
        fitted(&[(0.5, 0.0), (0.4, 0.04)], level().with_tip(0.4, 0.0)).0.elevation_deg > 5.0,
        "left side swings the cue over it"
    );
}

#[test]
fn tight_on_a_cushion_the_bottom_of_the_ball_is_out_of_reach() {
    let tight = [(BALL_RADIUS - HALF.x, 0.0)];
    let screw = fitted(&tight, level().with_tip(0.0, -0.5)).0;
    assert!((screw.elevation_deg - 45.0).abs() < 1e-6 && (-0.35..-0.25).contains(&screw.tip.y), "{screw:?}");
    assert!(fitted(&tight, level().with_tip(0.0, 0.5)).0.elevation_deg < 0.1);
    assert_eq!(fitted(&tight, level().with_tip(0.0, -0.5).with_elevation(70.0)).0.tip.y, -0.5);
}

#[test]
fn a_long_reach_needs_the_rest_and_a_ball_in_the_way_the_spider() {
    assert_eq!(fitted(&[(-0.5, 0.0)], level()).1, Support::Hand);
    assert_eq!(fitted(&[(0.9, 0.5)], level()).1, Support::Hand, "the player stands at the side");
    assert_eq!(fitted(&[(0.9, 0.0)], level()).1, Support::Rest);
    assert_eq!(fitted(&[(0.9, 0.0), (0.8, 0.0)], level()).1, Support::Spider);
}

#[test]
fn a_fitted_stroke_is_playable_clears_every_ball_and_fits_as_it_is() {
    let (table, random) = (Table::pool(), &mut random_stream(1, 0));
    for _ in 0..5000 {
        let cue = Ball::on(&table, (HALF - BALL_RADIUS) * DVec2::new(random.random(), random.random()).powf(0.2));
        let mut any = |size: f64| direction(random.random_range(0.0..360.0)) * size;
        let balls =
            [cue, Ball::on(&table, cue.position + any(2.0 * BALL_RADIUS)), Ball::on(&table, cue.position + any(0.15))];
        let room = CueRoom::new(&table, &Physics::POOL, &balls, 0);
        let stroke = room.fit(Stroke { tip: any(0.5), ..Stroke::new(heading_deg(any(1.0)), 2.0) });
        assert!(stroke.apply(cue, &Physics::POOL).is_ok() && room.fit(stroke) == stroke, "{stroke:?}");

        let (aim, tilt) = (direction(stroke.aim_deg), direction(stroke.elevation_deg));
        let (back, up) = ((-aim * tilt.x).extend(tilt.y), (aim * tilt.y).extend(tilt.x));
        let tip = cue.place() + (aim.perp().extend(0.0) * stroke.tip.x + up * stroke.tip.y) * BALL_RADIUS;
        for offset in balls[1..].iter().map(|ball| ball.place() - tip) {
            assert!((offset - back * offset.dot(back).max(BALL_RADIUS)).length() > BALL_RADIUS + 0.006);
        }
    }
}
