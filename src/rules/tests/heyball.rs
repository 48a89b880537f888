//! Heyball.

use super::*;

#[test]
fn y01_potting_only_the_group_not_hit_first_leaves_the_table_open() {
    let mut frame = pool_with(Variant::Heyball, [1, 2, 8, 9, 10]);
    hits(1).potting(&[9]).play(&mut frame);
    assert_to_play(&frame, B, BallOn::OpenTable, [0, 0]);
}

#[test]
fn y02_a_fluked_eight_wins() {
    let mut frame = on_solids(Variant::Heyball, [8, 9]);
    assert_eq!(frame.declarations(), [Declaration::None]);
    pots(8).reaching_rail(&[8]).play(&mut frame);
    assert_won(&frame, A);
}

#[test]
fn y03_the_eight_with_the_last_solid_loses() {
    let mut frame = on_solids(Variant::Heyball, [1, 8, 9]);
    pots(1).potting(&[8]).play(&mut frame);
    assert_won(&frame, B);
}

#[test]
fn y04_a_scratch_on_the_break_gives_three_choices() {
    let mut frame = racked(Variant::Heyball);
    hits(1).in_off().play(&mut frame);
    assert_choice(&frame, B, &[TakeBallInHand, BreakAgain, OpponentBreaks]);
    for (choice, striker) in [(TakeBallInHand, B), (BreakAgain, B), (OpponentBreaks, A)] {
        assert_in_hand(&chosen(&frame, choice), striker, Some(Area::Kitchen));
        assert_eq!(chosen(&frame, choice).is_break_off(), choice != TakeBallInHand);
    }
}
