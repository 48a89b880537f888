//! What a newcomer is told: the cards, what scores next, and the terms.

mod cards;
mod next_score;
mod terms;

use rand::RngExt;

use super::*;
use crate::{i18n::Text, maths::random_stream, rules::Term};

/// The defaults, and every option that changes any words.
fn agreements() -> [Options; 3] {
    let usual = Options::default();
    let flagged = Options { relaxed: true, three_ball_rule: true, baulk_line_crossing: true, ..usual };
    [usual, Options { target: 5, billiards_target: 1000, ..flagged }, Options { billiards_minutes: 60, ..usual }]
}

#[track_caller]
fn assert_fits(text: &Text, max_characters: usize) {
    let words = text.to_string();
    assert!((1..=max_characters).contains(&words.chars().count()), "over {max_characters}: {words}");
}

fn after(mut frame: Frame, strokes: impl IntoIterator<Item = Told>) -> Frame {
    for told in strokes {
        told.play(&mut frame);
    }
    frame
}

/// The two cue balls and the red, well apart.
fn three_balls(variant: Variant) -> Frame {
    let places = [(0, dvec2(-0.3, 0.2)), (1, dvec2(0.2, -0.3)), (2, dvec2(0.4, 0.3))];
    Frame::arranged(variant, Options { billiards_target: 1000, ..Options::default() }, &places)
}

fn cannon() -> Told {
    hits(2).then(1)
}

fn in_corner() -> Frame {
    with_balls(three_balls(Variant::StraightRail), &[(1, dvec2(1.3, 0.6)), (2, dvec2(1.2, 0.65))])
}

/// The last black has just levelled the scores.
fn level_on_the_black(variant: Variant) -> Frame {
    let frame = arranged(variant, &[(CUE, dvec2(-0.4, 0.5)), (BLACK, SPOTS[5])]);
    after(with_scores(frame, [40, 47]), [pots(BLACK)])
}

/// Shows every state of some seeded frames to `look`, with the last ruling. Half of the strokes are told to have
/// scored, since random ones would seldom reach the end of a frame.
fn visit_random_frames(variant: Variant, mut look: impl FnMut(&Frame, Option<&Ruling>)) {
    for (seed, options) in (0..6).zip(agreements().into_iter().cycle()) {
        let mut random = random_stream(seed, 0);
        let (mut frame, mut last_ruling) = (Frame::new(variant, options, A, seed), None);
        if seed == 0 {
            frame = frame.lag();
        }
        for _ in 0..120 {
            look(&frame, last_ruling.as_ref());
            let targets: Vec<usize> = frame.targets().iter().collect();
            let target = targets.get(random.random_range(0..targets.len().max(1))).copied();
            match (frame.turn(), target) {
                (Turn::Over { .. }, _) => break,
                (Turn::Choice { choices, .. }, _) => {
                    frame.choose(choices[random.random_range(0..choices.len())]).unwrap()
                }
                (Turn::Stroke, Some(ball)) if random.random() => {
                    last_ruling = Some(scoring(&frame, ball).play(&mut frame))
                }
                (Turn::Stroke, _) => {
                    let place = target.map_or(dvec2(1.0, frame.balls()[frame.cue_ball()].position.y), |ball| {
                        frame.balls()[ball].position
                    });
                    let stroke = aimed_at(
                        &frame,
                        place + dvec2(0.0, random.random_range(-0.06..0.06)),
                        random.random_range(0.3..4.0),
                    );
                    let declaration = frame.infer_declaration(&stroke, &variant.physics());
                    last_ruling = Some(simulate(&mut frame, stroke, declaration));
                }
            }
        }
    }
}

fn scoring(frame: &Frame, ball: usize) -> Told {
    if !frame.table().has_pockets() {
        let second = frame.object_balls().without(ball).lowest().unwrap();
        return hits(ball).then(second).seen(|report| report.cushions = 3);
    }
    let declarations = [Declaration::Nominate(ball), Declaration::Call { ball, pocket: Pocket::TopLeft }];
    pots(ball).saying(declarations.into_iter().find(|&said| frame.allows(said)).unwrap_or_default())
}
