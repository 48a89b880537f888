//! The words of the games, and when each is met.

use std::collections::BTreeSet;

use super::*;

fn met_after(mut frame: Frame, told: Told) -> Vec<Term> {
    let ruling = told.play(&mut frame);
    Term::met(&frame, Some(&ruling))
}

#[test]
fn every_term_is_met_in_some_position() {
    let met = |frame: Frame| Term::met(&frame, None);
    let nine_ball = || pool_with(Variant::NineBall, [1, 2, 9]);
    let eight_ball = || pool_with(Variant::EightBall, [1, 8, 9]);
    let billiards = || three_balls(Variant::Billiards);
    let against = |frame: Frame, ball: usize| {
        let place = frame.balls()[ball].position - DVec2::Y * (2.0 * frame.balls()[ball].radius + 1e-5);
        with_balls(frame, &[(CUE, place)])
    };
    let behind_blue = || with_balls(snooker_with(0, BLUE), &[(CUE, dvec2(1.6, 0.0))]);
    let mut all_in_baulk = with_balls(billiards(), &[(1, dvec2(-1.5, 0.5)), (2, dvec2(-1.5, 0.7))]);
    all_in_baulk.state.layout.take_in_hand(Area::D);
    let one_visit_each = after(three_balls(Variant::StraightRail), [hits(2), hits(2)]);
    let cases = [
        (Term::Lag, met(racked(Variant::Snooker).lag())),
        (Term::SuddenDeath, met(level_on_the_black(Variant::ShootOut))),
        (Term::RespottedBlack, met(level_on_the_black(Variant::Snooker))),
        (Term::LastInning, met_after(with_scores(three_balls(Variant::StraightRail), [49, 0]), cannon())),
        (Term::ThreeFouls, met(after(nine_ball(), vec![hits_nothing(); 4]))),
        (Term::FreeBall, met_after(behind_blue(), hits_nothing())),
        (Term::FreeShot, met_after(pool_with(Variant::Blackball, [1, 8, 9]), hits_nothing())),
        (Term::FoulAndAMiss, met_after(on_red(), hits_nothing())),
        (Term::IllegalBreak, met_after(racked(Variant::EightBall), hits(1))),
        (Term::PushOut, met_after(racked(Variant::NineBall), pots(1))),
        (Term::InOff, met_after(on_red(), hits(RED).in_off())),
        (Term::Scratch, met_after(nine_ball(), hits(1).in_off())),
        (Term::Coup, met_after(all_in_baulk.clone(), hits_nothing().in_off().seen(|report| report.played_out = true))),
        (Term::CushionRule, met_after(nine_ball(), hits(1))),
        (Term::TouchingBall, met(against(on_red(), RED))),
        (Term::FrozenBall, met(against(nine_ball(), 1))),
        (Term::CornerZone, met(in_corner())),
        (Term::BallInHand, met_after(nine_ball(), hits_nothing())),
        (Term::InHandInD, met_after(billiards(), hits(2).in_off())),
        (Term::InHandBehindLine, met_after(pool_with(Variant::StraightPool, [1, 2, 3]), hits(1).in_off())),
        (Term::Baulk, met(all_in_baulk)),
        (Term::Snookered, met(behind_blue())),
        (Term::SnookersRequired, met(with_scores(snooker_with(0, PINK), [0, 14]))),
        (Term::ScoringInOff, met_after(billiards(), hits(2).in_off())),
        (Term::Cannon, met_after(billiards(), cannon())),
        (Term::Hazard, met(after(billiards(), vec![pots(2); 10]))),
        (Term::Spotted, met_after(pool_with(Variant::TenBall, [1, 10]), hits(1).potting(&[10]).calling(10))),
        (Term::OpenTable, met(eight_ball())),
        (Term::Nominating, met(on_colour())),
        (Term::CalledShot, met(eight_ball())),
        (Term::Safety, met_after(eight_ball(), hits(1).reaching_rail(&[1]).saying(Declaration::Safety))),
        (Term::Inning, met(one_visit_each)),
    ];
    assert_eq!(cases.each_ref().map(|&(term, _)| term), Term::ALL);
    for (term, met) in cases {
        assert!(met.contains(&term), "{term:?} is not in {met:?}");
    }
}

#[test]
fn nothing_is_met_at_a_break_off_or_in_a_plain_position() {
    for &variant in Variant::ALL {
        assert_eq!([racked(variant), racked(variant).after_toss()].map(|frame| Term::met(&frame, None)), [[]; 2]);
    }
    assert_eq!(Term::met(&on_red(), None), []);
    assert_eq!(Term::met(&relaxed(pool_with(Variant::EightBall, [1, 8, 9])), None), [Term::OpenTable]);
}

#[test]
fn what_is_met_belongs_to_the_game_and_the_most_pressing_comes_first() {
    for &variant in Variant::ALL {
        let own = Term::of_game(variant);
        visit_random_frames(variant, |frame, last_ruling| {
            let met = Term::met(frame, last_ruling);
            assert!(met.is_sorted() && met.iter().all(|term| own.contains(term)), "{variant}: {met:?}");
        });
    }
}

#[test]
fn a_games_terms_are_few_and_short() {
    for &variant in Variant::ALL {
        assert!(Term::of_game(variant).len() <= 10, "{variant}");
        for frame in agreements().map(|options| Frame::new(variant, options, A, 1)) {
            Term::ALL.iter().for_each(|term| assert_fits(&term.explanation(&frame), 150));
        }
    }
    let names: BTreeSet<String> = Term::ALL.iter().map(|term| term.name().to_string()).collect();
    assert_eq!(names.len(), Term::ALL.len());
}

#[test]
fn an_explanation_follows_the_game_and_its_options_even_during_the_lag() {
    let says = |term: Term, frame: Frame, words: &str| term.explanation(&frame).to_string().contains(words);
    assert!(says(Term::ThreeFouls, racked(Variant::NineBall), "lose the rack"));
    assert!(says(Term::ThreeFouls, racked(Variant::StraightPool).lag(), "costs 16"));
    assert!(says(Term::FoulAndAMiss, racked(Variant::Snooker6), "four times at most"));
    assert!(says(Term::FoulAndAMiss, relaxed(racked(Variant::Snooker6)), "no miss"));
}

#[test]
fn a_respotted_black_is_still_met_once_the_order_of_play_is_chosen() {
    let frame = chosen(&level_on_the_black(Variant::Snooker), PlayFirst);
    assert_eq!(Term::met(&frame, None), [Term::RespottedBlack, Term::InHandInD]);
}

#[test]
fn the_stored_names_do_not_change() {
    let stored = "lag sudden-death respotted-black last-inning three-fouls free-ball free-shot foul-and-a-miss \
        illegal-break push-out in-off scratch coup cushion-rule touching-ball frozen-ball corner-zone ball-in-hand \
        in-hand-in-d in-hand-behind-line baulk snookered snookers-required scoring-in-off cannon hazard spotted \
        open-table nominating called-shot safety inning";
    let read: BTreeSet<Term> = stored.split(' ').map(|name| serde_json::from_value(name.into()).unwrap()).collect();
    assert!(read.iter().eq(Term::ALL));
}
