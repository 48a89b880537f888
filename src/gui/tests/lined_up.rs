//! A shot that is lined up waits for its player, and what is set at one table or by one player stays there.

use bevy::prelude::*;

use super::harness::*;
use crate::{
    DVec2,
    game::Setup,
    gui::{
        cue::{Call, Cue},
        state::{Menu, MenuStack, Mode},
    },
    physics::Stroke,
    rules::{Declaration, Player, Variant},
};

/// All that a player sets.
fn setting(game: &Game) -> (Stroke, Call, bool, DVec2) {
    let cue = game.get::<Cue>();
    (cue.stroke, cue.call, cue.loupe, game.resting_balls()[0].position)
}

fn set_up(game: &mut Game, speed: f64) {
    let mut cue = game.get_mut::<Cue>();
    cue.stroke = Stroke::new(33.0, speed).with_tip(0.1, -0.3).with_elevation(12.0);
    (cue.call, cue.loupe) = (Call::Firm(Declaration::Safety), true);
    game.frames(2);
}

#[test]
fn a_shot_survives_every_page_a_replay_the_title_and_practice() {
    let mut game = Game::playing(Setup::new(Variant::NineBall));
    game.get_mut::<Cue>().stroke = Stroke::new(180.0, 0.1);
    game.play_stroke();
    assert!(game.frame().in_hand().is_some());
    game.drag(game.at(game.resting_balls()[0].position), game.at((0.1, 0.3)));
    set_up(&mut game, 2.7);
    let lined_up = setting(&game);

    for page in [Menu::Pause, Menu::RefereeLog, Menu::Settings, Menu::Controls, Menu::Records, Menu::Share, Menu::Open]
    {
        game.get_mut::<MenuStack>().open(page);
        game.frames(3);
        game.tap(KeyCode::Escape);
        assert_eq!((game.menu(), setting(&game)), (Menu::Closed, lined_up), "{page:?}");
    }
    game.get_mut::<MenuStack>().open(Menu::Summary);
    game.frames(3);
    game.press("Play on");
    assert_eq!((game.menu(), setting(&game)), (Menu::Closed, lined_up));

    [KeyCode::KeyR, KeyCode::ArrowUp, KeyCode::KeyS, KeyCode::Escape].into_iter().for_each(|key| game.tap(key));
    assert_eq!((game.mode(), setting(&game)), (Mode::Match, lined_up));

    game.press_all(&["Menu", "Practice"]);
    assert!(game.stroke().speed != 2.7 && !game.get::<Cue>().loupe, "practice has a cue of its own");
    set_up(&mut game, 6.0);
    let practised = setting(&game);
    game.press_all(&["Menu", "Title screen"]);
    game.frames(60);
    game.press("Continue");
    assert_eq!(setting(&game), lined_up);
    game.press_all(&["Menu", "Practice"]);
    assert_eq!(setting(&game), practised);
}

#[test]
fn nothing_set_in_practice_or_another_match_reaches_a_new_one() {
    let mut game = easy_red(Setup::new(Variant::Snooker));
    set_up(&mut game, 4.0);
    game.press_all(&["Menu", "Practice"]);
    set_up(&mut game, 6.0);
    game.get_mut::<MenuStack>().open(Menu::NewMatch);
    game.frames(3);
    // Its opening is the same whatever the seed, and it scores.
    game.press_all(&["Three-cushion", "A friend", "Play"]);
    let cue = game.get::<Cue>();
    assert!(cue.call == Call::FromAim && !cue.loupe && cue.stroke.elevation_deg == 0.0);
    game.play_stroke();
    assert_eq!((game.frame().striker(), game.stroke().speed), (Player::First, Cue::default().stroke.speed));
}

#[test]
fn each_player_keeps_their_own_power_and_loupe_through_an_undo_too() {
    let mut setup = Setup::new(Variant::ThreeCushion);
    setup.options.undo = true;
    let mut game = Game::playing(setup);
    let own = |game: &Game| (game.frame().striker(), game.stroke().speed, game.get::<Cue>().loupe);
    game.get_mut::<Cue>().stroke.speed = 1.0;
    game.play_stroke();
    let usual = game.stroke().speed;
    game.get_mut::<Cue>().stroke.speed = 1.1;
    game.tap(KeyCode::KeyW);
    game.press("Loupe");
    game.play_stroke();
    assert_eq!((own(&game), game.stroke().tip), ((Player::First, usual, false), DVec2::ZERO));

    game.get_mut::<Cue>().stroke.speed = 1.6;
    game.tap(KeyCode::KeyU);
    assert_eq!(own(&game), (Player::Second, 1.1, true));
    game.play_stroke();
    assert_eq!(own(&game), (Player::First, 1.6, false));
}
