//! English billiards.

use super::*;
use crate::{
    physics::Event,
    rules::games::billiards::RED,
    table::Cushion,
    table::snooker::{BLACK_SPOT as SPOT, BLUE_SPOT as CENTRE, BROWN_SPOT, HALF, PINK_SPOT as PYRAMID, YELLOW_SPOT},
};

/// B's ball.
const OTHER: usize = 1;
const IN_BAULK: DVec2 = dvec2(-1.5, 0.5);

fn all_up() -> Frame {
    let places = [(CUE, dvec2(-0.5, 0.3)), (OTHER, dvec2(0.5, -0.4)), (RED, dvec2(0.8, 0.4))];
    Frame::arranged(Variant::Billiards, Options { billiards_target: 1000, ..Options::default() }, &places)
}

fn in_hand(places: &[(usize, DVec2)]) -> Frame {
    let mut frame = with_balls(all_up(), places);
    frame.state.layout.take_in_hand(Area::D);
    frame
}

fn double_baulk() -> Frame {
    in_hand(&[(RED, IN_BAULK), (OTHER, dvec2(-1.5, 0.7))])
}

fn cannon() -> Told {
    hits(RED).then(OTHER)
}

fn repeated(times: usize, told: Told, mut frame: Frame) -> Frame {
    (0..times).for_each(|_| assert!(told.play(&mut frame).stays));
    frame
}

#[track_caller]
fn assert_continues(frame: &Frame, points: u32, area: Option<Area>) {
    assert_in_hand(frame, A, area);
    assert_eq!(frame.scores(), [points, 0]);
}

#[track_caller]
fn assert_foul(frame: &Frame, points: u32) {
    assert_choice(frame, B, &[PlayOn, SpotBalls]);
    assert_eq!(frame.scores(), [points, 2]);
    assert_eq!(chosen(frame, PlayOn).balls(), frame.balls());
    let spotted = chosen(frame, SpotBalls);
    assert_in_hand(&spotted, B, Some(Area::D));
    assert_eq!(
        (place_of(&spotted, RED), place_of(&spotted, CUE), spotted.cue_ball()),
        (Some(SPOT), Some(CENTRE), OTHER)
    );
}

#[test]
fn b01_a_cannon_scores_two() {
    let mut frame = all_up();
    cannon().play(&mut frame);
    assert_continues(&frame, 2, None);
}

#[test]
fn b02_a_pot_red_scores_three() {
    let mut frame = all_up();
    pots(RED).play(&mut frame);
    assert_continues(&frame, 3, None);
    assert_eq!(place_of(&frame, RED), Some(SPOT));
}

#[test]
fn b03_an_in_off_red_scores_three() {
    let mut frame = all_up();
    hits(RED).in_off().play(&mut frame);
    assert_continues(&frame, 3, Some(Area::D));
}

#[test]
fn b04_the_opponents_ball_stays_off_until_their_turn() {
    let mut frame = all_up();
    pots(OTHER).play(&mut frame);
    assert_continues(&frame, 2, None);
    pots(RED).play(&mut frame);
    assert!(!is_up(&frame, OTHER));
    hits(RED).play(&mut frame);
    assert_in_hand(&frame, B, Some(Area::D));
}

#[test]
fn b05_a_cannon_and_in_off_with_red_first() {
    let mut frame = all_up();
    cannon().in_off().play(&mut frame);
    assert_continues(&frame, 5, Some(Area::D));
}

#[test]
fn b06_a_cannon_and_in_off_with_the_other_ball_first() {
    let mut frame = all_up();
    hits(OTHER).then(RED).in_off().play(&mut frame);
    assert_continues(&frame, 4, Some(Area::D));
}

#[test]
fn b07_the_second_pot_off_the_spot_sends_the_red_to_the_centre() {
    let mut frame = with_balls(all_up(), &[(RED, SPOT)]);
    let spots = [(); 5].map(|()| pots(RED).play(&mut frame).stays.then(|| place_of(&frame, RED)).flatten());
    assert_eq!(spots, [SPOT, CENTRE, SPOT, SPOT, CENTRE].map(Some));
    assert_continues(&frame, 15, None);
}

#[test]
fn b08_a_ball_in_baulk_may_not_be_hit_directly_from_hand() {
    let mut frame = in_hand(&[(RED, IN_BAULK)]);
    let direct = aimed_at(&frame, IN_BAULK, 1.0);
    assert_eq!(simulate(&mut frame, direct, Declaration::None).foul, Some(Foul::NotPlayedOut));
    assert_foul(&frame, 0);
}

#[test]
fn b09_hitting_nothing_is_a_foul() {
    let mut frame = all_up();
    assert_eq!(said(hits_nothing().play(&mut frame)), "Foul, 2 to Ben: hit nothing.");
    assert_foul(&frame, 0);
}

#[test]
fn b10_a_sixteenth_hazard_is_a_foul() {
    let mut frame = repeated(9, hits(RED).in_off(), all_up());
    assert!(!has_notice(&frame, "hazards"));
    frame = repeated(1, hits(RED).in_off(), frame);
    assert!(has_notice(&frame, "10 hazards"));
    frame = repeated(5, hits(RED).in_off(), frame);
    assert_eq!(pots(RED).play(&mut frame).foul, Some(Foul::HazardLimit));
    assert_foul(&frame, 45);
    assert_eq!(place_of(&frame, RED), Some(SPOT));
}

#[test]
fn each_ball_enters_from_hand_on_its_first_turn() {
    let mut frame = racked(Variant::Billiards);
    assert_in_hand(&frame, A, Some(Area::D));
    assert_eq!((place_of(&frame, RED), place_of(&frame, OTHER)), (Some(SPOT), None));
    hits(RED).play(&mut frame);
    assert_in_hand(&frame, B, Some(Area::D));
    assert_eq!(frame.cue_ball(), OTHER);
}

#[test]
fn everything_adds_up_to_ten() {
    let mut frame = all_up();
    let ruling = cannon().potting(&[RED, OTHER]).in_off().play(&mut frame);
    assert_eq!(said(ruling), "Ann scores 10 with a cannon, a pot yellow, a pot red and an in-off.");
}

#[test]
fn an_in_off_from_both_balls_at_once_scores_two() {
    let mut frame = all_up();
    assert_eq!(hits_together(&[RED, OTHER]).in_off().play(&mut frame).points, 4);
}

#[test]
fn an_occupied_spot_gives_way_to_the_pyramid_and_then_the_centre() {
    let mut frame = with_balls(all_up(), &[(OTHER, SPOT)]);
    pots(RED).play(&mut frame);
    assert_eq!(place_of(&frame, RED), Some(PYRAMID));
    pots(RED).leaving(CUE, PYRAMID).play(&mut frame);
    assert_eq!(place_of(&frame, RED), Some(CENTRE));
}

#[test]
fn another_score_restarts_the_count_of_pots_off_the_spot() {
    let mut frame = with_balls(all_up(), &[(RED, SPOT)]);
    for told in [pots(RED), pots(RED).then(OTHER), pots(RED)] {
        told.play(&mut frame);
        assert_eq!(place_of(&frame, RED), Some(SPOT));
    }
}

#[test]
fn a_cannon_resets_the_hazards_and_a_hazard_the_cannons() {
    let mut frame = repeated(15, hits(RED).in_off(), all_up());
    frame = repeated(75, cannon(), frame);
    assert!(frame.hazards_left() == Some(15) && has_notice(&frame, "75 cannons"));
    assert_eq!(cannon().play(&mut frame.clone()).foul, Some(Foul::CannonLimit));
    cannon().in_off().play(&mut frame);
    assert!(frame.hazards_left() == Some(15) && !has_notice(&repeated(69, cannon(), frame), "cannons"));
}

#[test]
fn a_ball_lost_by_its_owner_returns_after_the_fifteenth_hazard() {
    let mut frame = all_up();
    hits_nothing().in_off().play(&mut frame);
    frame.choose(PlayOn).unwrap();
    frame = repeated(14, hits(RED).in_off(), frame);
    assert!(!is_up(&frame, CUE));
    let mut covered = frame.clone();
    hits(RED).in_off().play(&mut frame);
    hits(RED).in_off().leaving(RED, BROWN_SPOT).play(&mut covered);
    assert_eq!([place_of(&frame, CUE), place_of(&covered, CUE)], [BROWN_SPOT, YELLOW_SPOT].map(Some));
}

#[test]
fn a_ball_potted_by_the_striker_does_not_return() {
    let mut frame = repeated(1, pots(OTHER), all_up());
    frame = repeated(14, hits(RED).in_off(), frame);
    assert!(!is_up(&frame, OTHER));
}

#[test]
fn touching_balls_are_spotted_without_penalty() {
    let mut frame = all_up();
    let ruling = cannon().leaving(CUE, dvec2(0.8 + 2.0 * RADIUS, 0.4)).play(&mut frame);
    assert_eq!(said(ruling), "Ann scores 2 with a cannon; the cue ball is touching, so the balls are spotted.");
    assert_continues(&frame, 2, Some(Area::D));
    assert_eq!([place_of(&frame, RED), place_of(&frame, OTHER)], [SPOT, CENTRE].map(Some));
}

#[test]
fn a_foul_stroke_scores_nothing_and_costs_two_once() {
    let mut frame = all_up();
    cannon().potting(&[RED]).pushing(RED).play(&mut frame);
    assert_foul(&frame, 0);
}

#[test]
fn a_proper_stroke_from_a_double_baulk_is_only_a_miss() {
    let mut frame = double_baulk();
    let ruling = simulate(&mut frame, Stroke::new(0.0, 0.4), Declaration::None);
    assert_eq!(said(ruling), "A miss, 2 to Ben: hit nothing from hand.");
    assert_to_play(&frame, B, BallOn::Any, [0, 2]);
    assert_eq!(
        simulate(&mut double_baulk(), Stroke::new(180.0, 0.2), Declaration::None).foul,
        Some(Foul::NotPlayedOut)
    );
    assert_eq!(simulate(&mut in_hand(&[]), Stroke::new(0.0, 0.3), Declaration::None).foul, Some(Foul::NoContact));
}

#[test]
fn a_direct_coup_is_a_foul_but_one_off_a_cushion_is_a_miss() {
    let mut frame = double_baulk();
    let top_pocket = aimed_at(&frame, (HALF - RADIUS) * dvec2(1.0, -1.0), 2.0);
    let off_cushion = hits_nothing().in_off().seen(|report| (report.cushion_first, report.played_out) = (true, true));
    assert!(off_cushion.play(&mut frame.clone()).miss);
    assert_eq!(simulate(&mut frame, top_pocket, Declaration::None).foul, Some(Foul::InOff));
}

#[test]
fn a_ball_in_baulk_may_be_hit_off_the_top_cushion() {
    let mut frame = in_hand(&[(RED, dvec2(-1.5, -0.2))]);
    assert_eq!(simulate(&mut frame, Stroke::new(0.0, 2.5), Declaration::None).foul, None);
}

#[test]
fn a_baulk_cushion_may_be_used_on_the_way_to_a_ball_outside() {
    let mut frame = in_hand(&[(RED, dvec2(-0.5, -0.2))]);
    assert_eq!(simulate(&mut frame, Stroke::new(180.0, 1.5), Declaration::None).foul, None);
}

#[test]
fn baulk_protects_nothing_from_a_player_not_in_hand() {
    let mut frame = with_balls(all_up(), &[(RED, IN_BAULK)]);
    assert_eq!(hits(RED).play(&mut frame).foul, None);
}

#[test]
fn points_count_only_up_to_the_target() {
    let mut frame = with_scores(all_up(), [999, 999]);
    assert_eq!(hits_nothing().play(&mut frame.clone()).winner, Some(B));
    assert_eq!(pots(RED).play(&mut frame).points, 3, "the break is credited in full");
    assert_eq!((frame.scores(), frame.current_break()), ([1000, 999], 3));
    assert_won(&frame, A);
}

#[test]
fn the_baulk_line_must_be_crossed_late_in_each_hundred() {
    let mut frame = all_up();
    let crossing = cannon().seen(|report| report.crossed_into_baulk = true);
    frame = repeated(19, cannon(), repeated(30, crossing.clone(), frame));
    assert_eq!(cannon().play(&mut frame.clone()).foul, None, "the rule is off by default");
    frame.state.options.baulk_line_crossing = true;
    assert!(has_notice(&frame, "cross into baulk"));
    assert_eq!(cannon().play(&mut frame.clone()).foul, Some(Foul::NoBaulkCrossing));
    frame = repeated(1, cannon().in_off(), repeated(1, crossing, frame));
    frame = repeated(47, cannon(), frame);
    assert_eq!(cannon().play(&mut frame).foul, Some(Foul::NoBaulkCrossing), "each hundred needs its own");
}

#[test]
fn the_stroke_that_reaches_eighty_is_too_early_to_cross() {
    let crossing = cannon().seen(|report| report.crossed_into_baulk = true);
    for (cannons_before, foul) in [(39, Some(Foul::NoBaulkCrossing)), (40, None)] {
        let mut frame = repeated(1, crossing.clone(), repeated(cannons_before, cannon(), all_up()));
        frame = repeated(48 - cannons_before, cannon(), frame);
        frame.state.options.baulk_line_crossing = true;
        assert_eq!(cannon().play(&mut frame).foul, foul);
    }
}

#[test]
fn either_cue_ball_is_seen_to_screw_back_into_baulk() {
    let line_x = all_up().markings().baulk_x;
    for (striker, other) in [(A, OTHER), (B, CUE)] {
        let mut frame =
            with_balls(all_up(), &[(striker.index(), dvec2(line_x - 0.05, 0.0)), (other, dvec2(line_x + 0.08, 0.0))]);
        (frame.state.striker, frame.state.layout.cue) = (striker, striker.index());
        let screw = Stroke::new(0.0, 2.0).with_tip(0.0, -0.45);
        let mut shot = frame.strike(&screw, &frame.variant().physics()).unwrap();
        shot.run_until(0.6).unwrap();
        assert!(frame.watch(&screw, Declaration::None, &shot).crossed_into_baulk, "{striker:?}");
    }
}

#[test]
fn only_a_player_in_hand_with_nothing_to_play_at_runs_a_coup() {
    assert_eq!(hits_nothing().in_off().play(&mut all_up()).foul, Some(Foul::NoContact));
}

#[test]
fn in_off_another_pockets_jaw_is_a_miss_but_off_its_own_is_a_coup() {
    let (mut misses, mut coups) = (0, 0);
    for step in 0..3000 {
        let (mut frame, stroke) = (double_baulk(), Stroke::new(-40.0 + 0.01 * f64::from(step), 2.0));
        let mut shot = frame.strike(&stroke, &frame.variant().physics()).unwrap();
        shot.run_until(60.0).unwrap();
        let jaw_of = |cushion| match cushion {
            Cushion::Knuckle { pocket, .. } | Cushion::Wall { pocket, .. } => Some(pocket),
            Cushion::Rail(_) => None,
        };
        let jaws: Option<Vec<Pocket>> = shot.events().iter().filter_map(Event::cushion).map(jaw_of).collect();
        let ruling = frame.judge(&stroke, Declaration::None, &shot);
        let is_alone = shot.events().iter().all(|event| event.partner_of(CUE).is_none());
        if let (Some([first, ..]), Some(pocket), true) = (jaws.as_deref(), shot.ball(CUE).pocket, is_alone) {
            assert_eq!(
                (ruling.miss, ruling.foul),
                if *first == pocket { (false, Some(Foul::InOff)) } else { (true, None) }
            );
            *(if ruling.miss { &mut misses } else { &mut coups }) += 1;
        }
    }
    assert!(misses > 0 && coups > 0, "{misses} {coups}");
}

/// Where the red is after each of some pots.
fn spots_after_pots<const N: usize>(frame: &mut Frame) -> [DVec2; N] {
    [(); N].map(|()| pots(RED).play(frame).stays.then(|| place_of(frame, RED)).flatten().unwrap())
}

#[test]
fn a_red_forced_back_on_the_spot_is_not_counted_in_a_sequence() {
    let mut frame = repeated(1, pots(RED), with_balls(all_up(), &[(RED, SPOT), (OTHER, CENTRE)]));
    pots(RED).leaving(CUE, PYRAMID).play(&mut frame);
    assert_eq!(place_of(&frame, RED), Some(SPOT));
    frame = with_balls(frame, &[(CUE, dvec2(-0.5, 0.3)), (OTHER, dvec2(0.5, -0.4))]);
    assert_eq!(spots_after_pots(&mut frame), [SPOT, SPOT, CENTRE]);
}

#[test]
fn two_pots_make_a_sequence_only_off_the_same_spot() {
    let frame = with_balls(all_up(), &[(RED, PYRAMID)]);
    assert_eq!(spots_after_pots(&mut frame.clone()), [SPOT, SPOT, CENTRE]);
}

#[test]
fn touching_balls_do_not_restart_the_sequence() {
    let mut frame = with_balls(all_up(), &[(RED, SPOT)]);
    pots(RED).leaving(CUE, dvec2(0.5 + 2.0 * RADIUS, -0.4)).play(&mut frame);
    assert_eq!(spots_after_pots(&mut frame), [PYRAMID]);
}
