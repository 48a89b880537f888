//! Portraits, the mark for changed physics, what is behind a page, and the colours' contrast.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{Color32, Rgba};

use super::{gallery::painted::Painted, harness::*};
use crate::{
    game::{Controller, Seat, SeatId, Setup},
    gui::{
        pages::portraits,
        platform::Preferences,
        state::{Menu, MenuStack},
        table::{ChangePhysics, CloseUps, ScreenLayout},
        theme::{ACCENT, ALARM, HOVERED, MUTED, PANEL, Portrait, RAISED, ROOM, TEXT},
    },
    physics::{ClothSpeed, Physics},
    rules::{Player, Variant},
};

fn faces(game: &Game) -> [Portrait; 2] {
    Player::BOTH.map(|side| portraits::of_seat(game.get::<Preferences>(), game.played().setup(), SeatId::lead(side)))
}

fn choice(number: usize) -> Portrait {
    Portrait::choices()[number - 1].1
}

#[test]
fn a_portrait_is_chosen_without_losing_the_form_and_is_kept_through_a_restart() {
    let mut game = Game::launch(None);
    game.press_all(&["New match", "9-ball", "Choose a character", "Maud Inoff"]);
    game.press_all(&["Change the portrait of Player 1", "Portrait 7", "Play"]);
    assert_eq!(game.played().setup().variant, Variant::NineBall);
    let expected = [choice(7), Portrait::of_character("Maud Inoff").unwrap()];
    assert_eq!(faces(&game), expected);
    game.play_stroke();
    assert_eq!(faces(&game.relaunch_and_continue()), expected);
}

#[test]
fn a_portrait_goes_with_its_name_to_either_seat_but_not_to_a_stranger_of_that_name() {
    let mut game = Game::launch(None);
    let mut settings = game.get_mut::<Preferences>();
    settings
        .portraits
        .extend([("Ann", "p02"), ("Player 1", "p05"), ("Eve", "none")].map(|(a, b)| (a.into(), b.into())));
    settings.names[0] = "Ben".to_owned();
    let second = SeatId::lead(Player::Second);
    let faces = ["Ann", "Ben", "Eve", "Fay"].map(|name| {
        let mut setup = Setup::new(Variant::Snooker);
        setup.set_seat(second, Seat::new(name, Controller::Local));
        portraits::of_seat(&settings, &setup, second)
    });
    // Ben chose his before he gave his name.
    assert_eq!(faces, [choice(2), choice(5), Portrait::silhouette(2), Portrait::silhouette(2)]);
    let mut setup = Setup::new(Variant::Snooker);
    setup.set_seat(second, Seat::new("Ann", Controller::Remote));
    assert_eq!(portraits::of_seat(&settings, &setup, second), Portrait::silhouette(1));
}

#[test]
fn a_career_under_a_new_name_keeps_the_players_portrait() {
    let mut game = Game::launch(None);
    game.press_all(&["Settings", "Change your portrait", "Portrait 4", "Back", "Career"]);
    game.until_offered("New career");
    game.press_all(&["New career", "Your name"]);
    game.type_text("Cat");
    game.press_all(&["Make the draw", "Play the match"]);
    game.until(|game| game.menu() == Menu::Closed);
    assert!(game.played().setup().names.contains(&"Cat".to_owned()) && faces(&game).contains(&choice(4)));
}

#[test]
fn a_tip_that_was_not_shown_is_not_used_up_by_a_stroke() {
    let mut game = Game::snooker();
    game.press("Loupe");
    game.get_mut::<Preferences>().tips_seen = 0;
    game.frames(4);
    assert!(!game.offers("Got it"));
    game.play_stroke();
    assert_eq!(game.get::<Preferences>().tips_seen, 0);
}

#[test]
fn physics_is_marked_only_when_it_is_not_standard() {
    let fast = Physics::SNOOKER.on_cloth(ClothSpeed::Fast);
    let mut game = Game::playing(Setup { physics: fast, ..Setup::new(Variant::Snooker) });
    assert!(game.offers("Physics"));
    game.tap(KeyCode::KeyP);
    game.request(ChangePhysics(Physics { ball_restitution: 0.5, ..fast }));
    game.tap(KeyCode::KeyP);
    game.assert_says("Not standard");
    game.request(ChangePhysics(fast));
    assert!(game.offers("Physics"));
    for &variant in Variant::ALL {
        assert!(Game::playing(Setup::new(variant)).offers("Physics"), "{variant:?}");
    }
}

#[test]
fn a_main_page_hides_the_match_from_its_first_frame() {
    let mut game = Game::snooker();
    let window = game.get::<ScreenLayout>().window;
    for page in [Menu::NewMatch, Menu::Careers, Menu::Drills, Menu::Online, Menu::Records, Menu::Settings, Menu::Open] {
        game.get_mut::<MenuStack>().open(page);
        let painted = Painted::by(&mut game);
        assert!(painted.plates.iter().any(|plate| plate.contains_rect(window)), "{page:?}");
    }
}

/// As WCAG 2 defines it.
fn contrast(first: Color32, second: Color32) -> f32 {
    let [first, second] = [first, second].map(|colour| {
        let light = Rgba::from(colour);
        0.2126 * light.r() + 0.7152 * light.g() + 0.0722 * light.b() + 0.05
    });
    first.max(second) / first.min(second)
}

#[test]
fn every_ink_can_be_read_on_every_ground() {
    for ink in [TEXT, MUTED, ACCENT, ALARM] {
        for ground in [ROOM, PANEL, RAISED, HOVERED] {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}

#[test]
fn the_loupes_keep_off_the_balls_and_each_other_while_there_is_room() {
    let mut game = easy_red(Setup::new(Variant::Snooker));
    game.resize(1024.0, 600.0, 1.0);
    game.press("Loupe");
    let [(first, _), (second, _)] = game.get::<CloseUps>().views[..] else { panic!("two views were expected") };
    assert!(!first.intersects(second));
    for ball in game.resting_balls().iter().filter(|ball| ball.is_on_table()) {
        assert!([first, second].iter().all(|loupe| !loupe.contains(game.at(ball.position))), "{ball:?}");
    }
}

#[test]
fn a_main_button_that_is_in_sight_is_shown_once_at_any_interface_size() {
    let mut game = Game::snooker();
    game.press("Menu");
    for tenths in 7..=20 {
        game.get_mut::<Preferences>().interface_scale = f64::from(tenths) / 10.0;
        game.frames(6);
        assert_eq!(game.controls().iter().filter(|control| control.label == "Resume").count(), 1, "{tenths}");
    }
}
