//! A search's quick ways of playing and judging a stroke, against the plain ones.

use super::*;
use crate::{
    ai::generate,
    game::Level,
    maths::random_stream,
    physics::Event,
    rules::{Options, Player, Turn, Variant, sight::obstructions},
};

/// Some strokes from each of the first positions of every game, in hand or not.
fn for_each_trial(check: impl Fn(&SearchContext, &Candidate, &Trial)) {
    let random = &mut random_stream(1, 0);
    for &variant in Variant::ALL {
        let (mut frame, physics) = (Frame::new(variant, Options::default(), Player::First, 3), variant.physics());
        for _ in 0..6 {
            let context = SearchContext::new(&frame, &physics, Skill::of(Level::Novice));
            let mut hardest: Option<Trial> = None;
            for candidate in generate::other_strokes(&context, random).iter().take(12) {
                let trial = context.play(candidate, ExecutionError::default());
                check(&context, candidate, &trial);
                hardest = hardest.into_iter().chain([trial]).max_by_key(|trial| trial.shot.events().len());
            }
            frame = hardest.unwrap().after;
            while let Turn::Choice { choices, .. } = frame.turn() {
                frame.choose(choices[0]).unwrap();
            }
            if frame.turn() != Turn::Stroke {
                break;
            }
        }
    }
}

#[test]
fn a_trial_is_the_stroke_that_a_match_would_play() {
    for_each_trial(|context, candidate, trial| {
        let mut frame = context.frame.clone();
        candidate.place.into_iter().for_each(|place| frame.place(place).unwrap());
        let stroke = context.scatter(candidate).deliver(candidate.stroke, ExecutionError::default(), context.physics);
        let mut shot = frame.strike(&stroke, context.physics).unwrap();
        shot.run_until(MAX_SECONDS).unwrap();
        let played = frame.playable(&stroke, context.physics).unwrap();

        assert_eq!((frame.judge(&played, candidate.declaration, &shot), &frame), (trial.ruling, &trial.after));
        let without_energy: Vec<Event> = shot
            .events()
            .iter()
            .map(|event| {
                let mut event = *event;
                event.energy = 0.0;
                event
            })
            .collect();
        assert!(without_energy.starts_with(trial.shot.events()));
    });
}

#[test]
fn a_position_that_is_patched_looks_as_it_would_afresh() {
    for_each_trial(|context, _, Trial { after, .. }| {
        let afresh = context.following(after, context.skill).pot_lines;
        let (patched, afresh) = (context.pot_lines.view(after), afresh.view(after));
        for ball in after.object_balls().iter() {
            let [patched_ease, ease] = [&patched, &afresh].map(|view| context.pot_model.availability(view, ball));
            assert_eq!(patched_ease, ease);
            assert_eq!(patched.lanes(ball).count(), afresh.lanes(ball).count());
            for (lane, blockers) in patched.lanes(ball) {
                let (others, radius) = (after.object_balls().without(ball), after.balls()[ball].radius);
                assert_eq!(blockers, obstructions(after.balls(), others, radius, lane.ghost, lane.end));
            }
        }
    });
}
