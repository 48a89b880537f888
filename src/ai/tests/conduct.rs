//! Choices, concessions, claims and stalemates.

use super::*;

fn pink_and_black() -> Frame {
    arranged(Variant::Snooker, &[(CUE, [0.3, 0.3]), (PINK, SPOTS[4].into()), (BLACK, SPOTS[5].into())])
}

fn in_story(frame: &Frame, decision: &DecisionContext) -> Command {
    decide(frame, &Physics::SNOOKER, Skill::of(Level::Club), decision).0[0]
}

#[test]
fn after_a_foul_it_takes_a_pot_that_is_left() {
    let mut frame = snooker([0.9, 0.35], &[[1.35, 0.5]]);
    foul(&mut frame);
    assert_eq!(commands(&frame, Level::Machine, 0), [Command::Choose(Choice::PlayOn)]);
}

#[test]
fn after_a_miss_it_has_a_hopeless_snooker_put_back_unless_it_is_a_novice() {
    // Three colours shut the cue ball in against the baulk cushion, and the only red is safe.
    let colours = [(YELLOW, [-1.758, -0.075]), (BROWN, [-1.68, 0.0]), (BLUE, [-1.758, 0.075])];
    let mut frame = arranged(Variant::Snooker, &[&colours[..], &[(CUE, [-1.757, 0.0]), (RED, [1.758, 0.1])]].concat());
    assert!(strike(&mut frame, Stroke::new(55.0, 0.35)).miss);
    assert_eq!(commands(&frame, Level::Machine, 0), [Command::Choose(Choice::Replace)]);
    assert_eq!(commands(&frame, Level::Novice, 0), [Command::Choose(Choice::PlayOn)]);
}

#[test]
fn it_plays_on_for_two_snookers_on_the_pink_but_concedes_beyond_that() {
    let needs_two = after_fouls(pink_and_black(), 4);
    assert!(matches!(in_story(&needs_two, &DecisionContext::default()), Command::Strike { .. }));
    let needs_three = after_fouls(needs_two, 1);
    assert_eq!(in_story(&needs_three, &DecisionContext::default()), Command::Concede);
    let refused = DecisionContext { concession_refused: true, ..DecisionContext::default() };
    assert!(matches!(in_story(&needs_three, &refused), Command::Strike { .. }));
}

#[test]
fn it_refuses_a_rerack_only_when_well_ahead() {
    for (fouls, answer) in [(0, Choice::AcceptRerack), (3, Choice::RefuseRerack)] {
        let mut frame = after_fouls(pink_and_black(), fouls);
        frame.offer_rerack().unwrap();
        assert_eq!(commands(&frame, Level::Club, 0), [Command::Choose(answer)]);
    }
}

#[test]
fn it_proposes_one_rerack_in_a_stalemate_and_concedes_a_deadlock() {
    let frame = pink_and_black();
    let after = |quiet_strokes, taps, rerack_offered| {
        in_story(&frame, &DecisionContext { quiet_strokes, taps, rerack_offered, ..DecisionContext::default() })
    };
    assert!(matches!(after(50, 3, false), Command::Strike { .. }), "a long safety battle is no stalemate");
    assert_eq!(after(12, 12, false), Command::OfferRerack);
    assert!(matches!(after(12, 12, true), Command::Strike { .. }));
    assert_eq!(after(200, 0, true), Command::Concede);
}

#[test]
fn it_claims_the_frame_when_the_black_cannot_matter() {
    let mut frame = pink_and_black();
    assert!(play(&mut frame, Level::Machine, 0).stays);
    assert!(matches!(commands(&frame, Level::Machine, 1)[..], [Command::Strike { .. }]), "six ahead is not enough");

    let mut frame = pink_and_black();
    foul(&mut frame);
    frame.choose(Choice::PlayOn).unwrap();
    assert!(play(&mut frame, Level::Machine, 0).stays);
    assert_eq!(commands(&frame, Level::Machine, 1), [Command::ClaimFrame]);
}

#[test]
fn it_refuses_a_rerack_that_would_let_the_opponent_out_of_a_snooker() {
    let mut frame = snooker([0.0, -0.06], &[[0.0, 0.6]]);
    for level in [Level::Novice, Level::Machine] {
        let mut offered = frame.clone();
        offered.offer_rerack().unwrap();
        assert_eq!(commands(&offered, level, 0), [Command::Choose(Choice::RefuseRerack)]);
    }
    frame = snooker([0.9, 0.35], &[[1.35, 0.5]]);
    frame.offer_rerack().unwrap();
    assert_eq!(commands(&frame, Level::Club, 0), [Command::Choose(Choice::AcceptRerack)], "the opponent has a pot on");
}

#[test]
fn it_never_strikes_more_softly_than_a_person_can() {
    let speeds =
        (0..50).map(|seed| crate::ai::execute(Stroke::new(0.0, 0.04), Level::Novice, &Physics::IDEAL, seed).speed);
    assert_eq!(speeds.reduce(f64::min), Some(Stroke::SOFTEST));
}
