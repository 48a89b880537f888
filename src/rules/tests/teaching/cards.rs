//! The How to play cards.

use super::*;
use crate::rules::{Diagram, Primer};

fn card(variant: Variant) -> Primer {
    Primer::of(variant, &Options::default())
}

/// The frame after a diagram's stroke, with the ruling on it.
fn judged(variant: Variant) -> (Frame, Ruling) {
    let (diagram, stroke, physics) = (card(variant).diagram, Diagram::stroke_of(variant), variant.physics());
    let mut frame = diagram.frame.clone();
    let mut shot = frame.strike_as_given(&stroke, &physics);
    shot.run_until(600.0).unwrap();
    assert_eq!(shot.stopped_balls(), diagram.rest, "{variant}");
    let ruling = frame.judge(&stroke, frame.infer_declaration(&stroke, &physics), &shot);
    (frame, ruling)
}

#[test]
fn each_diagrams_stroke_is_fair_and_scores() {
    for &variant in Variant::ALL {
        let (_, ruling) = judged(variant);
        assert!(ruling.foul.is_none() && ruling.points > 0, "{variant}: {}", said(ruling));
        assert!(ruling.stays || ruling.winner == Some(A), "{variant}: {}", said(ruling));
    }
}

#[test]
fn the_diagrams_do_what_their_captions_say() {
    assert_eq!(judged(Variant::Snooker).0.ball_on(), BallOn::AnyColour);
    for variant in [Variant::EightBall, Variant::Heyball, Variant::Blackball] {
        assert_eq!(judged(variant).0.ball_on(), BallOn::Ball(8));
    }
    assert_won(&judged(Variant::NineBall).0, A);
    assert_eq!(judged(Variant::TenBall).0.ball_on(), BallOn::Ball(6));
    assert_eq!(judged(Variant::Billiards).1.points, 5);
    assert_eq!(said(judged(Variant::ThreeCushion).1), "Ann scores, off 3 cushions.");
}

#[test]
fn a_diagrams_balls_are_few_and_stay_apart_when_drawn_three_times_their_size() {
    for &variant in Variant::ALL {
        let Diagram { frame, trails, labels, .. } = card(variant).diagram;
        let up: Vec<_> = frame.balls().iter().filter(|ball| ball.is_on_table()).collect();
        assert!((3..=9).contains(&up.len()) && (2..=3).contains(&labels.len()), "{variant}");
        assert!(trails.len() == frame.balls().len() && labels.iter().all(|&(ball, _)| is_up(frame, ball)), "{variant}");
        for (index, ball) in up.iter().enumerate() {
            let is_clear = up[..index].iter().all(|other| other.position.distance(ball.position) > 6.0 * ball.radius);
            assert!(is_clear && frame.table().clearance(ball.position) > 3.0 * ball.radius, "{variant}: {ball:?}");
        }
    }
}

#[test]
fn every_card_fits_a_phone() {
    for (&variant, options) in Variant::ALL.iter().flat_map(|variant| agreements().map(|options| (variant, options))) {
        let Primer { aim, sections, diagram, .. } = Primer::of(variant, &options);
        assert_fits(&aim, 80);
        assert_fits(&diagram.caption, 90);
        diagram.labels.iter().for_each(|(_, label)| assert_fits(label, 18));
        assert!((3..=4).contains(&sections.len()));
        sections.iter().for_each(|(heading, _)| assert_fits(heading, 12));
        let characters: usize = sections.iter().map(|(_, body)| body.to_string().chars().count()).sum();
        assert!(characters <= 520, "{variant}: {characters}");
    }
}

#[test]
fn the_aim_has_the_target_that_was_agreed() {
    let aims = |variant| agreements().map(|options| Primer::of(variant, &options).aim.to_string());
    assert_eq!(
        aims(Variant::ThreeCushion)[..2],
        ["Be the first to score 15 points.", "Be the first to score 5 points."]
    );
    assert_eq!(
        aims(Variant::Billiards)[1..],
        ["Be the first to score 1000 points.", "Have more points than your opponent after 60 minutes."]
    );
}

#[test]
fn values_are_listed_only_where_a_ball_is_picked_by_its_value() {
    let snooker = [(RED, 1), (YELLOW, 2), (GREEN, 3), (BROWN, 4), (BLUE, 5), (PINK, 6), (BLACK, 7)];
    for &variant in Variant::ALL {
        let expected: &[_] = if variant.spec().points_run_out { &snooker } else { &[] };
        assert_eq!(card(variant).values, expected, "{variant}");
    }
}
