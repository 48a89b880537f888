use super::*;
use crate::{
    game::{Command, MatchId, SeatCommand},
    rules::{Declaration, Variant},
    training::tests::{RED, Recorded, SAFE_PINK, arranged, stun},
};

const SNOOKER: Option<Discipline> = Some(Discipline::of(Variant::Snooker));

fn anns_day(tally: Tally) -> DayRecord {
    DayRecord { player: "Ann".into(), game: SNOOKER, assist: Default::default(), set_strokes: false, day: 1, tally }
}

#[test]
fn pots_build_the_high_break_unless_any_of_them_was_hinted() {
    for (hints, high_break, pots) in [([false, false], 8, 2), ([true, false], 0, 1), ([false, true], 0, 1)] {
        let mut play =
            Recorded::at(arranged(Variant::Snooker, &[(0, 0.0, 0.2), (RED, 0.0, 0.5), (6, 0.0, 0.1), SAFE_PINK]));
        for (stroke, hinted) in [stun(90.0), stun(-90.0)].into_iter().zip(hints) {
            let strike = Command::Strike { stroke, declaration: Declaration::None };
            play.submit(SeatCommand { hinted, ..SeatCommand::new(play.game.usual_seat(), strike) });
        }
        assert_eq!(play.game.frame().current_break(), 8);
        assert_eq!(
            play.totals("Ann"),
            Tally { high_break, pots: Rate { made: pots, tried: pots }, ..Tally::default() }
        );
    }
}

#[test]
fn a_billiards_break_is_kept_apart() {
    let frame = arranged(Variant::Billiards, &[(0, 0.0, 0.2), (1, 1.0, 0.0), (2, 0.0, 0.5)]);
    let mut play = Recorded::at(frame);
    play.strike(stun(90.0));
    let expected = Tally { high_break: 3, pots: Rate::once(true), ..Tally::default() };
    assert_eq!(
        [Some(Discipline::of(Variant::Billiards)), SNOOKER].map(|game| play.records.totals("Ann", game)),
        [expected, Tally::default()]
    );
}

#[test]
fn old_strokes_join_their_day_and_none_is_lost() {
    let mut records = Records::default();
    for stroke in 0..2 * MAX_OPEN_STROKES {
        let tally = Tally { pots: Rate::once(true), ..Tally::default() };
        let figures = anns_day(tally);
        let change = Change::Stroke(StrokeFigures { match_id: MatchId(1), stroke, figures });
        assert_eq!([records.apply(&change), records.apply(&change)], [true, false]);
    }
    assert_eq!((records.totals("Ann", SNOOKER).pots.made, records.as_changes().count()), (400, MAX_OPEN_STROKES + 1));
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
        let figures = vec![anns_day(tally)];
        let change = Change::Frame(FrameRecord { match_id: MatchId(1), frame, figures, rated: None });
        assert_eq!([records.apply(&change), records.apply(&change)], [true, false]);
    }
    assert_eq!((records.totals("Ann", SNOOKER).frames.made, records.as_changes().count()), (300, MAX_OPEN_FRAMES + 1));
}

#[test]
fn only_a_higher_score_is_a_new_best() {
    let mut records = Records::default();
    assert_eq!(
        [0, 3, 3, 2, 4].map(|best| records.apply(&Change::Drill(DrillRecord {
            id: "blues".into(),
            best,
            aids: Default::default()
        }))),
        [false, true, false, false, true]
    );
    assert_eq!(
        (
            records.achievements.drill_best("blues", Default::default()),
            records.achievements.drill_best("blacks", Default::default())
        ),
        (Some(4), None)
    );
}

#[test]
fn dates_follow_the_gregorian_calendar() {
    let days = [0, 11_016, 20_812, 20_818, 47_540, 47_541, 157_113];
    let dates = ["1970-01-01", "2000-02-29", "2026-12-25", "2026-12-31", "2100-02-28", "2100-03-01", "2400-02-29"];
    assert_eq!(days.map(date_text), dates);
}

fn daily(day: u32, strokes: usize, score: u32, is_over: bool) -> Change {
    Change::Daily(DailyRecord { day, aids: Default::default(), strokes, score, is_over, had_help: false })
}

#[test]
fn a_days_scored_attempt_only_moves_forward_and_stands_once_it_is_over() {
    let mut records = Records::default();
    let changes = [
        daily(9, 1, 0, false),
        daily(9, 1, 1, false),
        daily(9, 1, 0, false),
        daily(9, 2, 1, true),
        daily(9, 7, 7, true),
    ];
    assert_eq!(changes.map(|change| records.apply(&change)), [true, true, false, true, false]);
    assert_eq!(records.achievements.daily(9).unwrap().score, 1);
}

#[test]
fn a_streak_lasts_until_a_whole_day_has_been_missed() {
    let mut records = Records::default();
    for day in [3, 4, 5, 8, 9] {
        records.apply(&daily(day, 1, 0, true));
    }
    let streaks = [2, 5, 6, 7, 9, 10, 11].map(|today| records.achievements.streak(today));
    assert_eq!(streaks.map(|streak| streak.current), [0, 3, 3, 0, 2, 2, 0]);
    assert_eq!(streaks.map(|streak| streak.best), [0, 3, 3, 3, 3, 3, 3]);
}

#[test]
fn readiness_goes_by_the_latest_days_and_lapses_once_offered_or_outgrown() {
    let pots =
        |day, made, tried| DayRecord { day, ..anns_day(Tally { pots: Rate { made, tried }, ..Tally::default() }) };
    let next = |records: &Records| Some(records.readiness("Ann", SNOOKER?, Default::default())?.to);
    let mut records = Records::default();
    let steps = [pots(1, 20, 20), pots(2, 10, 200), pots(3, 15, 20), pots(4, 9, 12)].map(|day| {
        records.apply(&Change::Day(day));
        next(&records)
    });
    assert_eq!(steps, [None, None, None, Some(AssistLevel::Improver)]);
    let offer = Change::Offer(OfferRecord { player: "Ann".into(), assist: AssistLevel::Improver });
    for change in [offer, Change::Day(DayRecord { assist: AssistLevel::Club, ..pots(5, 0, 1) })] {
        let mut later = records.clone();
        later.apply(&change);
        assert_eq!(next(&later), None);
    }
}

#[test]
fn a_date_knows_its_weekday() {
    assert_eq!(Date::of(20_818), Date { year: 2026, month: 12, day: 31, weekday: 3 });
}
