//! What there is to come back for: the daily challenge's one scored attempt, and milestones.

use bevy::prelude::*;

use super::{gallery::tables::short_of_fifty, harness::*};
use crate::{
    game::{Aids, AssistLevel},
    gui::{
        occasion::Banners,
        platform::{PlatformServices, RecordBook},
        state::{Menu, Mode},
    },
    physics::Stroke,
    storage::Opened,
    training::{Change, DailyRecord, Errand, Milestone},
};

fn today(game: &Game) -> u32 {
    game.get::<PlatformServices>().clock.today()
}

fn scored(game: &Game) -> Option<DailyRecord> {
    game.get::<RecordBook>().achievements.daily(today(game))
}

pub(super) fn play_earlier_days(game: &mut Game, days_ago: &[u32]) {
    for &ago in days_ago {
        let record = DailyRecord {
            day: today(game) - ago,
            aids: default(),
            strokes: 6,
            score: 3 + ago,
            is_over: true,
            had_help: false,
        };
        game.get_mut::<RecordBook>().note(Change::Daily(record));
    }
}

#[test]
fn the_daily_challenge_is_scored_once_at_its_level_and_can_then_be_practised() {
    let mut game = Game::launch(None);
    play_earlier_days(&mut game, &[1, 2, 4]);
    game.press_all(&["Daily challenge", "Club"]);
    assert!(game.says("Streak: 2 days"));
    game.press_and_pause("Play the scored attempt");
    assert!(game.says("Scored attempt") && scored(&game).is_none());
    game.play_as_set(Stroke::new(0.0, Stroke::SOFTEST));
    let record = scored(&game).unwrap();
    assert_eq!((record.aids, record.score, record.is_over), (Aids::at(AssistLevel::Club), 0, true));

    game.press_and_pause("Practise it");
    assert!(game.says("Practice") && !game.practice().is_scored);
    game.play_as_set(Stroke::new(180.0, Stroke::SOFTEST));
    let mut game = game.relaunch();
    game.press("Daily challenge");
    assert!(game.says("Streak: 3 days") && game.offers("Practise it") && scored(&game) == Some(record));
}

#[test]
fn a_scored_attempt_cannot_be_begun_again_by_a_key_or_by_closing_the_game_while_its_stroke_runs() {
    let mut game = Game::launch(Some(Opened::Daily));
    game.frames(40);
    game.strike();
    game.tap(KeyCode::KeyR);
    assert!(game.simulation().is_some() && !game.offers("Start again") && !game.offers("Level: Casual"));

    let mut game = game.relaunch();
    game.press_all(&["Daily challenge", "Go on with it"]);
    game.settle();
    assert!(scored(&game).is_some_and(|record| record.strokes == 1) && game.practice().is_scored);
}

/// Ann has just reached fifty.
pub(super) fn after_a_fifty() -> Game {
    let (before, stroke) = short_of_fifty();
    let mut game = Game::launch(Some(Opened::Match(Box::new(before))));
    game.play_as_set(stroke);
    game
}

#[test]
fn a_first_fifty_is_marked_and_kept_with_a_replay_that_outlasts_its_match() {
    let mut game = after_a_fifty();
    let made = game.frame().current_break();
    assert!(game.get::<Banners>().waiting.iter().any(|banner| banner.title.to_string() == "Milestone: A break of 50"));
    let log = game.played().log().to_vec();
    game.press_all(&["Menu", "Milestones", "Replay: A break of 50", "Close"]);
    assert_eq!((game.mode(), game.menu(), game.played().log()), (Mode::Match, Menu::Milestones, &log[..]));

    std::fs::remove_dir_all(game.get::<PlatformServices>().matches_folder()).unwrap();
    let mut game = game.relaunch();
    let kept =
        game.get::<RecordBook>().achievements.milestones().find(|record| record.milestone == Milestone::Fifty).cloned();
    assert_eq!(kept.as_ref().map(|record| (record.aids, record.replay.last().unwrap().total)), Some((default(), made)));
    game.press_all(&["Milestones", "Replay: A break of 50"]);
    game.set_fps(4.0);
    game.until(|game| !game.practice().is_demonstrating);
    game.frames(2);
    let Some(Errand::Highlight(highlight)) = &game.practice().errand else { panic!("it is not a replay") };
    assert_eq!(highlight.played, kept.unwrap().replay.len());
    assert!(game.says(&format!("{made} so far")) && game.offers("Watch again"));
}
