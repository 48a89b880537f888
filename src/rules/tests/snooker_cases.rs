//! Snooker: scoring, fouls and the free ball.

use super::*;

#[test]
fn s01_two_reds_score_two() {
    let mut frame = on_red();
    let ruling = hits(RED).potting(&[RED, RED + 1]).play(&mut frame);
    assert_to_play(&frame, A, BallOn::AnyColour, [2, 0]);
    assert_eq!(frame.declarations(), (YELLOW..=BLACK).map(Declaration::Nominate).collect::<Vec<_>>());
    assert_eq!(said(ruling), "Ann pots 2 reds for 2.");
}

#[test]
fn s02_no_cushion_is_needed() {
    let mut frame = on_red();
    assert_eq!(said(hits(RED).play(&mut frame)), "Ann does not score; Ben to play.");
    assert_to_play(&frame, B, BallOn::Red, [0, 0]);
}

#[test]
fn s03_a_colour_after_a_red_is_spotted() {
    let mut frame = on_colour();
    assert_eq!(said(pots(BLACK).nominating(BLACK).play(&mut frame)), "Ann pots black for 7.");
    assert_to_play(&frame, A, BallOn::Red, [8, 0]);
    assert!(is_spotted(&frame, BLACK));
    assert_eq!(frame.current_break(), 8);
}

#[test]
fn s04_a_colour_hit_but_not_potted_ends_the_turn() {
    let mut frame = on_colour();
    hits(BLUE).nominating(BLUE).play(&mut frame);
    assert_to_play(&frame, B, BallOn::Red, [1, 0]);
    assert_eq!(frame.current_break(), 0);
}

#[test]
fn s05_the_colour_after_the_last_red_is_spotted() {
    let mut frame = snooker_with(1, YELLOW);
    pots(RED).play(&mut frame);
    pots(PINK).nominating(PINK).play(&mut frame);
    assert_to_play(&frame, A, BallOn::Ball(YELLOW), [7, 0]);
    assert!(is_spotted(&frame, PINK));
}

#[test]
fn s06_colours_in_order_stay_down() {
    let mut frame = snooker_with(0, YELLOW);
    pots(YELLOW).play(&mut frame);
    assert_to_play(&frame, A, BallOn::Ball(GREEN), [2, 0]);
    assert!(!is_up(&frame, YELLOW));
}

#[test]
fn s07_two_reds_may_be_hit_at_once() {
    let mut frame = on_red();
    hits_together(&[RED, RED + 1]).play(&mut frame);
    assert_to_play(&frame, B, BallOn::Red, [0, 0]);
}

#[test]
fn s08_a_red_potted_with_an_in_off_stays_down() {
    let mut frame = on_red();
    assert_eq!(said(pots(RED).in_off().play(&mut frame)), "Foul, 4 to Ben: the cue ball went in.");
    assert_fouled(&frame, FOUL, BallOn::Red, [0, 4]);
    assert_in_hand(&chosen(&frame, PlayOn), B, Some(Area::D));
    assert_in_hand(&chosen(&frame, PlayAgain), A, Some(Area::D));
    assert!(!is_up(&frame, RED));
}

#[test]
fn s09_hitting_nothing_is_a_miss() {
    let mut frame = on_red();
    hits_nothing().play(&mut frame);
    assert_fouled(&frame, MISS, BallOn::Red, [0, 4]);
    assert_to_play(&chosen(&frame, Replace), A, BallOn::Red, [0, 4]);
    assert_in_hand(&chosen(&frame, PlayOn), B, None);
}

#[test]
fn s10_the_wrong_ball_first_costs_its_value() {
    let mut frame = on_red();
    let ruling = hits(BLUE).then(RED).play(&mut frame);
    assert_fouled(&frame, MISS, BallOn::Red, [0, 5]);
    assert_eq!(said(ruling), "Foul and a miss, 5 to Ben: hit blue first, red was on.");
}

#[test]
fn s11_a_colour_potted_with_a_red_is_a_foul() {
    let mut frame = on_red();
    assert_eq!(said(pots(RED).potting(&[BLACK]).play(&mut frame)), "Foul, 7 to Ben: potted black, red was on.");
    assert_fouled(&frame, FOUL, BallOn::Red, [0, 7]);
    assert!(is_spotted(&frame, BLACK) && !is_up(&frame, RED));
}

#[test]
fn s12_the_wrong_colour_first() {
    let mut frame = on_colour();
    hits(PINK).nominating(YELLOW).play(&mut frame);
    assert_fouled(&frame, MISS, BallOn::Red, [1, 6]);
    assert_to_play(&chosen(&frame, Replace), A, BallOn::AnyColour, [1, 6]);
}

#[test]
fn s13_a_red_first_with_black_nominated() {
    let mut frame = on_colour();
    hits(RED).nominating(BLACK).play(&mut frame);
    assert_fouled(&frame, MISS, BallOn::Red, [1, 7]);
    assert_to_play(&chosen(&frame, Replace), A, BallOn::AnyColour, [1, 7]);
}

#[test]
fn s14_a_red_potted_with_the_colour() {
    let mut frame = on_colour();
    pots(GREEN).potting(&[RED]).nominating(GREEN).play(&mut frame);
    assert_fouled(&frame, FOUL, BallOn::Red, [1, 4]);
    assert!(is_spotted(&frame, GREEN) && !is_up(&frame, RED));
}

#[test]
fn s15_the_colour_on_comes_back_after_an_in_off() {
    let mut frame = snooker_with(0, BLUE);
    pots(BLUE).in_off().play(&mut frame);
    assert_fouled(&frame, FOUL, BallOn::Ball(BLUE), [0, 5]);
    assert!(is_spotted(&frame, BLUE));
    assert_in_hand(&chosen(&frame, PlayOn), B, Some(Area::D));
}

#[test]
fn s16_missing_the_pink() {
    let mut frame = with_scores(snooker_with(0, PINK), [50, 50]);
    hits_nothing().play(&mut frame);
    assert_fouled(&frame, MISS, BallOn::Ball(PINK), [50, 56]);
}

#[test]
fn s17_a_red_and_the_pink_at_once() {
    let mut frame = on_red();
    assert_eq!(hits_together(&[RED, PINK]).play(&mut frame).foul, Some(Foul::HitTogether(PINK)));
    assert_to_play(&chosen(&frame, PlayOn), B, BallOn::Red, [0, 6]);
}

#[test]
fn s18_a_foul_with_no_colour_nominated_costs_seven() {
    let mut frame = on_colour();
    assert_eq!(
        said(hits_nothing().play(&mut frame)),
        "Foul and a miss, 7 to Ben: hit nothing, no colour was nominated."
    );
    assert_fouled(&frame, MISS, BallOn::Red, [1, 7]);
    assert_to_play(&chosen(&frame, Replace), A, BallOn::AnyColour, [1, 7]);
}

#[test]
fn s19_only_the_highest_penalty_counts() {
    let mut frame = on_red();
    hits(BLUE).potting(&[PINK]).in_off().play(&mut frame);
    assert_fouled(&frame, MISS, BallOn::Red, [0, 6]);
    assert!(is_spotted(&frame, PINK));
    assert_in_hand(&chosen(&frame, PlayOn), B, Some(Area::D));
    assert_in_hand(&chosen(&frame, Replace), A, None);
}

#[test]
fn s23_a_free_ball_counts_as_a_red() {
    let mut frame = with_free_ball(on_red());
    assert_eq!(
        said(pots(BLACK).nominating(BLACK).play(&mut frame)),
        "Ann pots black for 1, with black as the free ball."
    );
    assert_to_play(&frame, A, BallOn::AnyColour, [1, 0]);
    assert!(is_spotted(&frame, BLACK) && !frame.free_ball());
}

#[test]
fn s24_the_free_ball_and_a_red_both_score() {
    let mut frame = with_free_ball(on_red());
    pots(BLUE).potting(&[RED]).nominating(BLUE).play(&mut frame);
    assert_to_play(&frame, A, BallOn::AnyColour, [2, 0]);
    assert!(is_spotted(&frame, BLUE));
}

#[test]
fn s25_a_free_ball_counts_as_the_colour_on() {
    let mut frame = with_free_ball(snooker_with(0, GREEN));
    pots(PINK).nominating(PINK).play(&mut frame);
    assert_to_play(&frame, A, BallOn::Ball(GREEN), [3, 0]);
    assert!(is_spotted(&frame, PINK));
}

#[test]
fn s26_the_free_ball_and_the_colour_on_score_once() {
    let mut frame = with_free_ball(snooker_with(0, YELLOW));
    pots(BROWN).potting(&[YELLOW]).nominating(BROWN).play(&mut frame);
    assert_to_play(&frame, A, BallOn::Ball(GREEN), [2, 0]);
    assert!(is_spotted(&frame, BROWN) && !is_up(&frame, YELLOW));
}

#[test]
fn the_free_ball_may_plant_the_ball_on() {
    let mut frame = with_free_ball(snooker_with(0, GREEN));
    hits(PINK).potting(&[GREEN]).nominating(PINK).play(&mut frame);
    assert_to_play(&frame, A, BallOn::Ball(BROWN), [3, 0]);
}

#[test]
fn the_free_ball_must_be_hit_first_or_with_a_ball_on() {
    let foul = |told: Told| told.nominating(BLACK).play(&mut with_free_ball(on_red())).foul;
    assert_eq!(foul(hits(RED).then(BLACK)), Some(Foul::WrongBall(RED)));
    assert_eq!(foul(hits_together(&[RED, BLACK])), None);
    assert_eq!(foul(hits_together(&[PINK, BLACK])), Some(Foul::HitTogether(PINK)));
}

#[test]
fn a_foul_with_the_free_ball_is_valued_as_the_ball_on() {
    let mut frame = with_free_ball(on_red());
    assert_eq!(pots(BLACK).in_off().pushing(BLACK).nominating(BLACK).play(&mut frame).penalty, 4);
}

#[test]
fn a_free_ball_may_be_ignored() {
    let mut frame = with_free_ball(on_red());
    pots(RED).play(&mut frame);
    assert_to_play(&frame, A, BallOn::AnyColour, [1, 0]);
}

#[test]
fn a_red_straight_after_a_red_costs_seven() {
    let mut frame = on_colour();
    assert_eq!(pots(RED).play(&mut frame).penalty, 7);
}

#[test]
fn an_obvious_colour_counts_as_nominated() {
    let mut frame = on_colour();
    assert_eq!(pots(PINK).play(&mut frame).points, 6);
}

#[test]
fn a_push_costs_the_value_of_the_ball_pushed() {
    let mut frame = on_red();
    assert_eq!(hits(PINK).pushing(PINK).play(&mut frame).penalty, 6);
}

#[test]
fn after_the_last_red_a_new_turn_starts_on_yellow() {
    let mut frame = snooker_with(1, YELLOW);
    pots(RED).play(&mut frame);
    hits(BLACK).nominating(BLACK).play(&mut frame);
    assert_to_play(&frame, B, BallOn::Ball(YELLOW), [1, 0]);
}

#[test]
fn maximum_breaks() {
    for (variant, maximum) in [(Variant::Snooker, 147), (Variant::Snooker10, 107), (Variant::Snooker6, 75)] {
        for extra in [0, 8] {
            let mut frame = racked(variant);
            assert_eq!(frame.points_remaining(), maximum);
            if extra > 0 {
                frame = with_free_ball(frame);
                pots(BLUE).nominating(BLUE).play(&mut frame);
                pots(BLACK).play(&mut frame);
            }
            for red in RED..frame.balls().len() {
                pots(red).play(&mut frame);
                pots(BLACK).play(&mut frame);
            }
            for colour in YELLOW..=BLACK {
                pots(colour).play(&mut frame);
            }
            assert_won(&frame, A);
            assert_eq!((frame.current_break(), frame.scores()), (maximum + extra, [maximum + extra, 0]));
        }
    }
}
