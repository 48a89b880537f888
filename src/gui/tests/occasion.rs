//! Banners, calls, highlights, the computer's visit, and going from drill to drill.

use bevy::prelude::*;

use super::harness::*;
use crate::{
    DVec2,
    game::{Intention, Level, Match, Setup},
    gui::{
        cue::Cue,
        occasion::Banners,
        platform::Preferences,
        play::ComputerPlayer,
        state::{Menu, Mode},
        table::{ScreenLayout, audio::Sound},
    },
    physics::Stroke,
    rules::{Frame, Player, Variant},
    storage::Opened,
};

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

/// The pink and the black are each in front of a middle pocket.
fn last_two(setup: Setup) -> Game {
    let places = [(0, DVec2::new(0.0, 0.1)), (5, DVec2::new(0.0, 0.4)), (6, DVec2::new(0.0, -0.5))];
    let frame = Frame::arranged(setup.variant, setup.options, &places);
    let mut game = Game::launch(Some(Opened::Match(Box::new(Match::new(setup).unwrap().with_frame(frame)))));
    let listen = |mut sounds: MessageReader<Sound>, mut heard: ResMut<Heard>| heard.0.extend(sounds.read().cloned());
    game.app.init_resource::<Heard>().add_systems(Last, listen);
    game
}

fn play(game: &mut Game, aim_deg: f64) {
    game.get_mut::<Cue>().stroke = Stroke::new(aim_deg, 1.3).with_tip(0.0, -0.3);
    game.strike();
    game.until(Game::is_still);
    game.frames(2);
}

fn banner(game: &Game) -> Option<String> {
    game.get::<Banners>().waiting.front().map(|banner| banner.title.to_string())
}

fn won() -> Game {
    let mut game = last_two(Setup::new(Variant::Snooker));
    play(&mut game, 90.0);
    play(&mut game, -90.0);
    game
}

#[test]
fn the_referee_calls_the_break_and_a_win_has_its_banner_before_the_summary() {
    let mut game = won();
    let calls: Vec<&String> = game
        .get::<Heard>()
        .0
        .iter()
        .filter_map(|sound| if let Sound::Calls(keys) = sound { Some(keys) } else { None })
        .flatten()
        .collect();
    assert_eq!(calls, ["6", "13", "frame-and-match"]);
    let applause: Vec<_> = game.get::<Heard>().0.iter().filter(|sound| matches!(sound, Sound::Applause(_))).collect();
    assert_eq!(applause, [&Sound::Applause(1.0)], "two easy pots earn none");
    assert_eq!((banner(&game).as_deref(), game.menu()), (Some("Match to Player 1"), Menu::Closed));
    game.frames(200);
    assert_eq!((banner(&game), game.menu()), (None, Menu::Summary));
}

#[test]
fn a_click_skips_a_banner_and_a_setting_does_without_them() {
    let mut game = won();
    game.click(game.at((1.0, 0.5)));
    assert_eq!(game.menu(), Menu::Summary);

    let mut game = last_two(Setup::new(Variant::Snooker));
    play(&mut game, -90.0);
    assert_eq!(banner(&game).as_deref(), Some("Foul"));
    game.get_mut::<Preferences>().banners = false;
    game.frames(1);
    assert_eq!(banner(&game), None);
}

#[test]
fn the_computer_shows_what_it_means_and_one_key_skips_its_visit() {
    let setup = Setup {
        computer: [None, Some(Level::Machine)],
        first_breaker: Player::Second,
        seed: 1,
        ..Setup::new(Variant::NineBall)
    };
    let mut game = Game::playing(setup);
    game.until(|game| matches!(game.get::<ComputerPlayer>().intention, Some(Intention::Pot { .. })));
    let (strokes, frames) = (game.played().stroke_count(), std::cell::Cell::new(0));
    game.tap(KeyCode::KeyB);
    game.until(|game| {
        frames.set(frames.get() + usize::from(!game.get::<ComputerPlayer>().task.is_busy()));
        game.frame().player_to_act() != Some(Player::Second)
    });
    let skipped = game.played().stroke_count() - strokes;
    assert!(skipped > 2 && frames.get() < 8 * skipped, "{skipped} strokes in {} frames", frames.get());

    game.frames(200);
    assert_eq!(game.menu(), Menu::Summary);
    game.until_offered("Best shot of the rack");
    let usual_scale = game.get::<ScreenLayout>().view.points_per_metre;
    game.press("Best shot of the rack");
    game.frames(60);
    assert!(game.get::<ScreenLayout>().view.points_per_metre > 1.8 * usual_scale);
    game.until(|game| game.mode() == Mode::Match);
    game.frames(2);
    assert_eq!(game.get::<ScreenLayout>().view.points_per_metre, usual_scale);

    assert_eq!(game.menu(), Menu::Summary);
    let run = format!("Run of {} by ", game.played().breaks()[1][0]);
    game.until_offered(&run);
    game.press(&run);
    game.set_fps(4.0);
    game.until(|game| game.replay().unwrap().index + 1 == game.played().stroke_count());
}

#[test]
fn a_hint_gives_the_odds_of_a_long_cut_at_the_players_own_standard() {
    let mut game = Game::practising(
        r#"{"table": "snooker", "balls": [{"id": "cue", "pos": [-1.5, 0.6]}, {"id": "blue", "pos": [0, 0]}]}"#,
    );
    game.press("Hint");
    game.until(|game| game.notice().is_some());
    let advice = game.notice().unwrap();
    let percent: u32 = advice.split(" %").next().and_then(|words| words.rsplit(' ').next()?.parse().ok()).unwrap();
    assert!(advice.ends_with("(at club standard)") && (percent < 50 || advice.contains("safe")), "{advice}");
}

#[test]
fn a_drill_keeps_its_spin_between_tries_and_leads_on_to_the_next() {
    let mut game = Game::launch(None);
    ["Drills", "First pots"].into_iter().for_each(|label| game.press(label));
    game.tap(KeyCode::KeyS);
    let tip = game.stroke().tip;
    while !game.practice().is_drill_over() {
        assert_eq!(game.stroke().tip, tip);
        game.play_stroke();
    }
    game.press("Next drill");
    assert_eq!(game.practice().scene.name(), Some("Straight blues"));
}

#[test]
fn a_new_match_forgets_what_the_computer_meant_in_the_last() {
    let setup = Setup { computer: [Some(Level::Club); 2], ..Setup::new(Variant::Snooker) };
    let mut game = easy_red(setup);
    game.until(|game| game.get::<ComputerPlayer>().intention.is_some());
    let billiards = Box::new(Match::new(Setup::new(Variant::Billiards)).unwrap());
    game.app.world_mut().write_message(crate::gui::play::EnterMatch::local(billiards, default()));
    game.frames(1);
    assert_eq!(game.get::<ComputerPlayer>().intention, None);
}
