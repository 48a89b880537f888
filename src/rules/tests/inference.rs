//! Nominations and calls read from the aim.

use super::*;

fn inferred(frame: &Frame, stroke: Stroke) -> Declaration {
    frame.infer_declaration(&stroke, &frame.variant().physics())
}

fn eight_ball(places: &[(usize, DVec2)]) -> Frame {
    with_balls(arranged(Variant::EightBall, &[(8, dvec2(-1.1, 0.0)), (15, dvec2(-1.1, 0.1))]), places)
}

fn call(ball: usize, pocket: Pocket) -> Declaration {
    Declaration::Call { ball, pocket }
}

#[test]
fn nothing_is_declared_when_nothing_is_needed() {
    for frame in [on_red(), racked(Variant::EightBall), racked(Variant::NineBall), racked(Variant::Billiards)] {
        assert_eq!(inferred(&frame, Stroke::new(5.0, 2.0)), Declaration::None);
    }
}

#[test]
fn the_colour_aimed_at_is_nominated_even_by_a_stroke_that_falls_short() {
    let frame = on_colour();
    for (colour, spot) in (YELLOW..).zip(SPOTS) {
        for speed in [0.0, 0.1, 2.0] {
            assert_eq!(inferred(&frame, aimed_at(&frame, spot, speed)), Declaration::Nominate(colour));
        }
    }
}

#[test]
fn clipping_a_red_on_the_way_to_the_black_costs_seven() {
    let places = [(CUE, dvec2(0.4, 0.4)), (RED, dvec2(0.6, 0.37)), (BLUE, dvec2(0.6, 0.2))];
    let mut frame = with_balls(on_colour(), &places);
    let stroke = aimed_at(&frame, SPOTS[BLACK - YELLOW], 1.0);
    assert_eq!(inferred(&frame, stroke), Declaration::Nominate(BLACK));
    let ruling = simulate(&mut frame, stroke, Declaration::Nominate(BLACK));
    assert_eq!((ruling.foul, ruling.penalty), (Some(Foul::WrongBall(RED)), 7));
}

#[test]
fn an_escape_nominates_the_colour_that_it_comes_back_to() {
    let frame = with_balls(on_colour(), &[(CUE, dvec2(-0.6, 0.5)), (PINK, dvec2(-0.6, 0.3))]);
    assert_eq!(inferred(&frame, Stroke::new(90.0, 1.0)), Declaration::Nominate(PINK));
    assert_eq!(inferred(&frame, Stroke::new(84.0, 0.8)), Declaration::Nominate(PINK), "or narrowly misses");
}

#[test]
fn playing_away_from_a_touching_colour_nominates_it() {
    let frame = with_balls(on_colour(), &[(CUE, dvec2(0.0, -2.0 * RADIUS))]);
    assert_eq!(inferred(&frame, Stroke::new(-120.0, 0.3)), Declaration::Nominate(BLUE));
}

#[test]
fn a_free_ball_is_taken_unless_the_ball_on_is_played() {
    let frame = with_free_ball(on_red());
    assert_eq!(inferred(&frame, aimed_at(&frame, SPOTS[3], 1.0)), Declaration::Nominate(BLUE));
    assert_eq!(inferred(&frame, aimed_at(&frame, frame.balls()[RED].position, 1.0)), Declaration::None);
}

#[test]
fn a_direct_pot_is_called_whether_or_not_it_will_drop() {
    let frame = eight_ball(&[(CUE, dvec2(0.0, -0.2)), (3, dvec2(0.0, 0.2))]);
    for stroke in [Stroke::new(90.0, 1.5), Stroke::new(91.5, 0.6), Stroke::new(90.0, 0.05)] {
        assert_eq!(inferred(&frame, stroke), call(3, Pocket::MiddleLeft));
    }
}

#[test]
fn a_plant_calls_the_second_ball() {
    let frame = eight_ball(&[(CUE, dvec2(0.0, -0.2)), (3, dvec2(0.0, 0.1)), (11, dvec2(0.0, 0.3))]);
    assert_eq!(inferred(&frame, Stroke::new(90.0, 1.5)), call(11, Pocket::MiddleLeft));
}

#[test]
fn a_double_is_called_but_a_fluke_is_not() {
    let frame = eight_ball(&[(CUE, dvec2(0.45, -0.1)), (3, dvec2(0.35, 0.3))]);
    let made = |speed: f64, pocket: Pocket| {
        let strokes = (0..600).map(|step| Stroke::new(98.0 + 0.02 * f64::from(step), speed));
        let outcomes = strokes.map(|stroke| {
            let mut after = frame.clone();
            let ruling = simulate(&mut after, stroke, inferred(&frame, stroke));
            (after.balls()[3].pocket == Some(pocket) && ruling.foul.is_none()).then_some(ruling.stays)
        });
        outcomes.flatten().collect::<Vec<bool>>()
    };
    let doubles = made(1.5, Pocket::MiddleRight);
    assert!(!doubles.is_empty() && doubles.iter().all(|&stays| stays), "{doubles:?}");
    assert!(Pocket::ALL.into_iter().any(|pocket| made(6.0, pocket).contains(&false)));
}
