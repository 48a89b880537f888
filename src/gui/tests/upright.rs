//! A phone held upright, where the table is turned.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{Vec2, vec2};

use super::harness::*;
use crate::{
    game::{Aids, AssistLevel, Setup},
    gui::table::ScreenLayout,
    i18n::ToText,
    rules::Variant,
    table::Pocket,
};

const PHONES: [(f32, f32); 2] = [(390.0, 844.0), (360.0, 640.0)];

fn upright(mut game: Game, (width, height): (f32, f32)) -> Game {
    game.resize(width, height, 3.0);
    game.swipe(&[game.get::<ScreenLayout>().top_bar.right_top() + vec2(-2.0, 2.0)], 0);
    assert!(game.get::<ScreenLayout>().is_touch);
    game
}

fn easy_red_at(level: AssistLevel, phone: (f32, f32)) -> Game {
    upright(easy_red(Setup { aids: [Aids::at(level); 4], ..Setup::new(Variant::Snooker) }), phone)
}

#[test]
fn a_tap_aims_and_the_thumb_strikes() {
    for phone in PHONES {
        let mut game = easy_red_at(AssistLevel::Casual, phone);
        let (baulk, top, left) = (game.at((-1.0, 0.0)), game.at((1.0, 0.0)), game.at((0.0, 0.5)));
        assert!(baulk.y > top.y && baulk.x == top.x && left.x < top.x, "the table is turned, and not mirrored");
        game.swipe(&[left + vec2(6.0, -4.0)], 0);
        assert_near(game.stroke().aim_deg, 90.0, 1e-9);
        let strike = game.control("Strike").center();
        assert!(strike.x > 0.66 * phone.0 && strike.y > 0.75 * phone.1, "{strike:?}");
        game.touch("Strike");
        game.until(|game| game.played().stroke_count() == 1);
    }
}

#[test]
fn a_finger_has_room_to_cue_by_hand() {
    for phone in PHONES {
        let mut game = easy_red_at(AssistLevel::Club, phone);
        let grip = game.control("Hold and cue").center();
        assert!(grip.y + 100.0 < phone.1);
        game.swipe(&[grip, grip + vec2(0.0, 100.0), grip - vec2(0.0, 40.0)], 12);
        game.until(|game| game.played().stroke_count() == 1);
    }
}

#[test]
fn every_control_is_in_sight_or_behind_more() {
    for phone in PHONES {
        let mut game = easy_red_at(AssistLevel::Casual, phone);
        let labels = |game: &mut Game| game.controls().into_iter().map(|control| control.label).collect::<Vec<_>>();
        let mut seen = labels(&mut game);
        game.touch("More");
        seen.extend(labels(&mut game));
        for label in ["Spin", "Fine aim", "Power", "Strike", "Hint", "View", "Loupe", "Guide", "Cue raised"] {
            assert!(seen.iter().any(|each| each.starts_with(label)), "{label} is not among {seen:?}");
        }
        game.touch("Strike");
        game.until(|game| game.played().stroke_count() == 1);
        assert!(game.offers("Power"), "the next stroke starts with the usual controls");
    }
}

#[test]
fn a_pocket_is_named_by_where_it_is_on_screen_whichever_way_the_phone_is_held() {
    let mut game = Game::snooker();
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        game.resize(width, height, 1.0);
        for mouth in &game.position().table.shape().mouths {
            let Vec2 { x, y } = game.at(mouth.anchor) - game.at((0.0, 0.0));
            let name = mouth.pocket.translated();
            let said = ["left", "right", "upper", "lower"].map(|word| name.contains(word));
            assert_eq!(said, [x < -1.0, x > 1.0, y < -1.0, y > 1.0], "{name} at {width} by {height}");
        }
        assert_eq!(Pocket::TopLeft.to_text().to_string(), "upper right corner", "what is stored or shared never turns");
    }
}

#[test]
fn the_keys_move_a_ball_in_hand_the_way_that_they_point() {
    let mut game = Game::snooker();
    game.resize(800.0, 1200.0, 1.0);
    let place = |game: &mut Game| {
        let ball = game.ball("cue");
        game.at(ball.position)
    };
    let before = place(&mut game);
    game.tap(KeyCode::KeyJ);
    let moved = place(&mut game) - before;
    assert!(moved.x < 0.0 && moved.y.abs() < 1e-3, "{moved:?}");
}

#[test]
fn a_swipe_up_a_slider_scrolls_and_only_one_along_it_moves_it() {
    for phone in PHONES {
        let mut game = easy_red_at(AssistLevel::Casual, phone);
        game.touch("Physics");
        let (physics, before) = (game.position().physics, game.control("Ball restitution"));
        game.swipe(&[before.center(), before.center() + vec2(-4.0, -20.0), before.center() + vec2(-40.0, -20.0)], 8);
        let rail = game.control("Ball restitution");
        assert!(game.position().physics == physics && rail.top() < before.top() - 10.0, "{before:?} {rail:?}");
        let grip = rail.center_bottom() - vec2(0.0, 4.0);
        game.swipe(&[grip, grip - vec2(40.0, 0.0)], 8);
        assert!(game.position().physics.ball_restitution < 0.5);
    }
}

#[test]
fn new_match_asks_for_a_name_and_shows_play_once() {
    let mut game = upright(Game::launch(None), PHONES[0]);
    game.press("New match");
    assert!(game.offers("Your name"));
    for _ in 0..3 {
        let window = game.get::<ScreenLayout>().window;
        let plays = game.controls().into_iter().filter(|each| each.label == "Play" && window.contains_rect(each.rect));
        assert_eq!(plays.count(), 1);
        game.swipe(&[window.center(), window.center_top()], 8);
        game.frames(90);
    }
}
