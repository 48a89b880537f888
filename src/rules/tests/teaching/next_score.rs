//! The sentence that says what scores next.

use super::*;

#[track_caller]
fn assert_next(frame: &Frame, words: &str) {
    assert_eq!(frame.next_score_text().map(|text| text.to_string()), Some(format!("Next: {words}.")));
}

#[test]
fn there_is_a_short_sentence_before_every_stroke_and_at_no_other_time() {
    for &variant in Variant::ALL {
        visit_random_frames(variant, |frame, _| {
            let text = frame.next_score_text();
            assert_eq!(text.is_some(), frame.turn() == Turn::Stroke, "{variant}");
            if let Some(text) = text {
                assert_fits(&text, 75);
                assert!(!text.to_string().to_lowercase().contains("you"), "{text}");
            }
        });
    }
}

#[test]
fn at_snooker() {
    assert_next(&racked(Variant::Snooker).lag(), "no score, as the lag only decides who breaks");
    assert_next(&racked(Variant::Snooker), "a red, for 1, and then a colour");
    assert_next(&on_colour(), "any colour, for 2 to 7");
    assert_next(&snooker_with(1, YELLOW), "the last red, for 1, and then a colour");
    assert_next(&after(snooker_with(1, YELLOW), [pots(RED)]), "any colour, for 2 to 7, and then the yellow");
    assert_next(&snooker_with(0, PINK), "the pink, for 6");
    assert_next(&with_free_ball(on_red()), "a red or the free ball, for 1, then a colour");
    assert_next(&with_free_ball(snooker_with(0, GREEN)), "the green or the free ball, for 3");
    assert_next(&with_scores(snooker_with(0, BLACK), [40, 47]), "the black, for 7, to draw level");
    assert_next(&chosen(&level_on_the_black(Variant::Snooker), PlayFirst), "the black, for 7 and the frame");
    assert_next(&chosen(&level_on_the_black(Variant::ShootOut), GoFirst), "the blue, for 1, played from the D");
}

#[test]
fn in_the_games_of_two_groups() {
    let eight_ball = |balls: &[usize]| pool_with(Variant::EightBall, balls.iter().copied());
    let on_stripes = |balls: &[usize]| after(eight_ball(balls), [pots(9).calling(9)]);
    assert_next(&racked(Variant::EightBall), "the break, where any pot keeps the turn");
    assert_next(&eight_ball(&[1, 8, 9]), "a called solid or stripe, to take that group");
    assert_next(&relaxed(eight_ball(&[1, 8, 9])), "any solid or stripe, to take that group");
    assert_next(&eight_ball(&[1, 8]), "any called ball, even the 8, as one group is gone");
    assert_next(&on_stripes(&[1, 8, 9, 10, 11]), "any stripe, as called, with 2 to go before the 8");
    assert_next(&relaxed(on_stripes(&[1, 8, 9, 10])), "the last stripe, and then the 8");
    assert_next(&on_stripes(&[1, 8, 9]), "the 8, in the called pocket, to win");
    assert_next(&pool_with(Variant::Heyball, [1, 8]), "a pot from the group hit first, to take it");
    assert_next(&on_solids(Variant::Heyball, [8, 9]), "the 8, in any pocket, to win");

    let with_free_shot = |frame| chosen(&after(frame, [hits_nothing()]), PlayOn);
    let (open, on_reds) = (pool_with(Variant::Blackball, [1, 8, 9]), on_solids(Variant::Blackball, [1, 2, 8, 9]));
    assert_next(&open, "a red or a yellow, to take that colour");
    assert_next(&with_free_shot(open), "a red or a yellow, though no colour is taken yet");
    assert_next(&on_reds, "any red, with 2 to go before the black");
    assert_next(&with_free_shot(on_reds), "the last yellow, and then the black");
}

#[test]
fn in_the_other_pool_games() {
    assert_next(&pool_with(Variant::NineBall, [3, 9]), "hit the 3 first, and pot any ball");
    assert_next(&pool_with(Variant::NineBall, [9]), "the 9, in any pocket, to win");
    let three_ball_break = Frame::new(Variant::NineBall, agreements()[1], A, 1);
    assert_next(&three_ball_break, "the 1 first, and a pot, with three balls down or past the line");
    assert_next(&racked(Variant::TenBall), "hit the 1 first, and pot any ball");
    assert_next(&pool_with(Variant::TenBall, [3, 10]), "hit the 3 first, and pot the called ball");
    assert_next(&pool_with(Variant::TenBall, [10]), "the 10, in the called pocket, to win");
    assert_next(&racked(Variant::StraightPool), "any ball in its called pocket, for 1");
    assert_next(&pool_with(Variant::StraightPool, [1, 2]), "a called ball, for 1, and then a new rack");
    assert_next(&with_scores(racked(Variant::StraightPool), [99, 0]), "any ball in its called pocket, to win");
}

#[test]
fn at_billiards_and_carom() {
    let billiards = |strokes: Vec<Told>| after(three_balls(Variant::Billiards), strokes);
    assert_next(&racked(Variant::Billiards), "pot the red, or go in-off it, for 3");
    assert_next(&billiards(vec![]), "hit both balls for 2, or pot or go in-off for 2 or 3");
    assert_next(&billiards(vec![pots(2); 15]), "only a stroke that hits both balls can score");
    assert_next(&billiards(vec![cannon(); 75]), "only a stroke with a pot or an in-off can score");
    assert_next(&after(billiards(vec![pots(1)]), vec![pots(2); 14]), "nothing can score, with no second ball to hit");
    assert_next(&racked(Variant::ThreeCushion), "the red, then three cushions, then the yellow");
    assert_next(&three_balls(Variant::ThreeCushion), "both balls, with three cushions before the second");
    assert_next(&Frame::new(Variant::StraightRail, Options::default(), B, 1), "hit the red and then the white, for 1");
    assert_next(&in_corner(), "hit both other balls in one stroke, for 1");
    assert_next(&after(in_corner(), [cannon()]), "hit both balls, for 1, if one leaves the corner");
}
