use glam::DVec2;

use super::*;
use crate::{
    game::{Command, Match, MatchId, SeatCommand, Setup},
    physics::Stroke,
    rules::{Choice, Declaration, Frame, Options, Player, Variant},
};

const RED: usize = 7;
const SAFE_BLACK: (usize, f64, f64) = (6, 1.75, 0.0);
const SAFE_PINK: (usize, f64, f64) = (5, 1.75, 0.1);

fn arranged(variant: Variant, places: &[(usize, f64, f64)]) -> Frame {
    let places: Vec<_> = places.iter().map(|&(ball, x, y)| (ball, DVec2::new(x, y))).collect();
    Frame::arranged(variant, Options::default(), &places)
}

fn snooker(cue: (f64, f64), red: (f64, f64)) -> Frame {
    arranged(Variant::Snooker, &[(0, cue.0, cue.1), (RED, red.0, red.1), SAFE_PINK, SAFE_BLACK])
}

/// The striker's figures after some strokes.
fn tally(mut frame: Frame, strokes: &[Stroke]) -> Tally {
    let (mut total, physics) = (Tally::default(), frame.variant().physics());
    for stroke in strokes {
        let before = frame.clone();
        let mut shot = frame.strike(stroke, &physics).unwrap();
        shot.run_until(60.0).unwrap();
        let ruling = frame.judge(stroke, frame.infer_declaration(stroke, &physics), &shot);
        total = total.merged(change::stroke_tally(&before, &physics, stroke, &ruling, &frame));
    }
    total
}

fn stun(aim_deg: f64) -> Stroke {
    Stroke::new(aim_deg, 1.6).with_tip(0.0, -0.15)
}

const SNOOKER: Option<Discipline> = Some(Discipline::of(Variant::Snooker));

/// A match with its records kept as the window keeps them.
struct Recorded(Match, Records);

impl Recorded {
    fn at(frame: Frame) -> Self {
        let mut setup = Setup::new(frame.variant());
        (setup.names[0], setup.options.undo) = ("Ann".into(), true);
        let mut game = Match::new(setup).unwrap().with_frame(frame);
        game.identify(MatchId(1));
        Self(game, Records::default())
    }

    fn give(&mut self, command: Command, hinted: bool) {
        let (Self(game, records), seat) =
            (&mut *self, SeatCommand::new(crate::game::SeatId::lead(Player::First), command));
        let before = game.frame().clone();
        game.submit(SeatCommand { hinted, seat: game.usual_seat(), ..seat }).unwrap();
        game.finish_shot();
        let changes = [Change::for_last_stroke(game, &before, 1), Change::for_frame(game, 0, 1)];
        changes.iter().flatten().for_each(|change| _ = records.apply(change));
    }

    fn strike(&mut self, stroke: Stroke, hinted: bool) {
        self.give(Command::Strike { stroke, declaration: Declaration::None }, hinted);
    }
}

#[test]
fn pots_build_the_high_break_unless_any_of_them_was_hinted() {
    for (hints, high_break, pots) in [([false, false], 8, 2), ([true, false], 0, 1), ([false, true], 0, 1)] {
        let mut play =
            Recorded::at(arranged(Variant::Snooker, &[(0, 0.0, 0.2), (RED, 0.0, 0.5), (6, 0.0, 0.1), SAFE_PINK]));
        [stun(90.0), stun(-90.0)].into_iter().zip(hints).for_each(|(stroke, hinted)| play.strike(stroke, hinted));
        assert_eq!(play.0.frame().current_break(), 8);
        assert_eq!(
            play.1.totals("Ann", SNOOKER),
            Tally { high_break, pots: Rate { made: pots, tried: pots }, ..Tally::default() }
        );
    }
}

#[test]
fn undo_takes_a_result_back_and_a_win_after_it_does_not_count() {
    let mut play = Recorded::at(Frame::new(Variant::Snooker, Options::default(), Player::First, 0));
    let frames = |play: &Recorded| ["Ann", "Player 2"].map(|name| play.1.totals(name, SNOOKER).frames);
    let tap_and_be_given_the_frame = |play: &mut Recorded| {
        play.strike(Stroke::new(180.0, 0.1), false);
        [Command::Concede, Command::Choose(Choice::AcceptConcession)]
            .into_iter()
            .for_each(|command| play.give(command, false));
    };
    tap_and_be_given_the_frame(&mut play);
    assert_eq!(frames(&play), [Rate::once(true), Rate::once(false)]);
    play.give(Command::Undo, false);
    assert_eq!(frames(&play), [Rate::default(); 2]);
    tap_and_be_given_the_frame(&mut play);
    assert_eq!(frames(&play), [Rate::default(), Rate::once(false)]);
}

#[test]
fn a_near_miss_and_a_pot_with_an_in_off_are_failed_pots() {
    for stroke in [stun(91.2), Stroke::new(90.0, 2.5).with_tip(0.0, 0.4)] {
        let expected = Tally { pots: Rate::once(false), ..Tally::default() };
        assert_eq!(tally(snooker((0.0, 0.0), (0.0, 0.3)), &[stroke]), expected);
    }
}

#[test]
fn a_long_pot_counts_twice_whether_it_drops_or_not() {
    for (aim_deg, made) in [(25.95, true), (26.15, false)] {
        let found = tally(snooker((-1.0475, -0.51), (0.0, 0.0)), &[Stroke::new(aim_deg, 1.3)]);
        assert_eq!((found.pots, found.long_pots, found.safeties.tried), (Rate::once(made), Rate::once(made), 0));
    }
}

#[test]
fn a_safety_succeeds_unless_it_fouls_or_leaves_an_easy_pot() {
    for (cue, red, stroke, made) in [
        ((-1.4, 0.0), (-1.0, 0.0), Stroke::new(0.0, 1.15).with_tip(0.0, -0.2), true),
        ((0.0, -0.2), (0.0, 0.0), Stroke::new(90.0, 0.3), false),
        ((-1.4, 0.0), (1.0, 0.0), Stroke::new(180.0, 0.2), false),
    ] {
        let expected = Tally { safeties: Rate::once(made), ..Tally::default() };
        assert_eq!(tally(snooker(cue, red), &[stroke]), expected, "{stroke:?}");
    }
}

#[test]
fn an_escape_and_a_pool_break_count_as_neither() {
    let snookered = arranged(Variant::Snooker, &[(0, 0.3, 0.0), (5, 0.5, 0.0), (RED, 0.9, 0.0), SAFE_BLACK]);
    assert_eq!(tally(snookered, &[Stroke::new(70.0, 1.2)]), Tally::default());
    let rack = Frame::new(Variant::NineBall, Options::default(), Player::First, 1);
    assert_eq!(tally(rack, &[Stroke::new(0.0, 6.0)]), Tally::default());
}

#[test]
fn a_billiards_break_is_kept_apart() {
    let frame = arranged(Variant::Billiards, &[(0, 0.0, 0.2), (1, 1.0, 0.0), (2, 0.0, 0.5)]);
    let mut play = Recorded::at(frame);
    play.strike(stun(90.0), false);
    let expected = Tally { high_break: 3, pots: Rate::once(true), ..Tally::default() };
    assert_eq!(
        [Some(Discipline::of(Variant::Billiards)), SNOOKER].map(|game| play.1.totals("Ann", game)),
        [expected, Tally::default()]
    );
}

#[test]
fn days_are_in_order_and_add_up_for_each_player() {
    let mut records = Records::default();
    for (day, name, won) in
        [(9, "Ben", true), (3, "Ben ", false), (9, "Ben", true), (9, "Ben", true), (9, "Ann", false)]
    {
        let tally = Tally { frames: Rate::once(won), ..Tally::default() };
        records.apply(&Change::Day(DayRecord {
            player: name.into(),
            game: SNOOKER,
            assist: Default::default(),
            set_strokes: false,
            day,
            tally,
        }));
    }
    assert_eq!(records.players(), ["Ann", "Ben"].into());
    assert_eq!(
        records.days("Ben", SNOOKER).iter().map(|(day, tally)| (*day, tally.frames.made)).collect::<Vec<_>>(),
        [(3, 0), (9, 3)]
    );
    assert_eq!(["Ben", "Cy"].map(|name| records.totals(name, SNOOKER).frames.percent()), [Some(75.0), None]);
}

#[test]
fn old_frames_join_their_day_and_none_is_lost() {
    let mut records = Records::default();
    for frame in 0..3 * MAX_OPEN_FRAMES {
        let tally = Tally { frames: Rate::once(true), ..Tally::default() };
        let figures = vec![DayRecord {
            player: "Ann".into(),
            game: SNOOKER,
            assist: Default::default(),
            set_strokes: false,
            day: 1,
            tally,
        }];
        let change = Change::Frame(FrameRecord { match_id: MatchId(1), frame, figures });
        assert_eq!([records.apply(&change), records.apply(&change)], [true, false]);
    }
    assert_eq!((records.totals("Ann", SNOOKER).frames.made, records.as_changes().count()), (300, MAX_OPEN_FRAMES + 1));
}

#[test]
fn only_a_higher_score_is_a_new_best() {
    let mut records = Records::default();
    assert_eq!(
        [0, 3, 3, 2, 4].map(|best| records.apply(&Change::Drill(DrillRecord { id: "blues".into(), best }))),
        [false, true, false, false, true]
    );
    assert_eq!((records.drill_best("blues"), records.drill_best("blacks")), (Some(4), None));
}

#[test]
fn dates_follow_the_gregorian_calendar() {
    let days = [0, 11_016, 20_812, 20_818, 47_540, 47_541, 157_113];
    let dates = ["1970-01-01", "2000-02-29", "2026-12-25", "2026-12-31", "2100-02-28", "2100-03-01", "2400-02-29"];
    assert_eq!(days.map(date_text), dates);
}
