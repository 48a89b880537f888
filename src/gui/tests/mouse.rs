//! Playing with the mouse alone.

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::vec2;

use super::harness::*;
use crate::{
    DVec2,
    gui::{
        cue::{Cue, Delivery},
        platform::Preferences,
        table::CloseUps,
    },
    table::snooker,
};

#[test]
fn the_aim_and_its_guide_follow_a_drag_in_the_same_frame_and_stay() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.pull(game.at((0.5, 0.3)), game.at((0.5, 0.1)));
    assert_near(game.stroke().aim_deg, 45.0, 1e-3);
    assert!(game.guide().contact().is_none_or(|contact| !contact.is_direct));
    game.point(game.at((snooker::BALL_RADIUS, 0.0)));
    assert_near(game.guide().contact().unwrap().offset, 0.5, 0.01);
    game.button(MouseButton::Left, ButtonState::Released);
    let aim = game.stroke().aim_deg;
    game.point(game.at((1.0, 0.0)));
    assert_eq!(game.stroke().aim_deg, aim);
}

#[test]
fn a_drag_that_starts_near_the_ball_aimed_at_nudges_the_aim_and_a_click_there_sets_it() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.click(game.at((0.0, 0.0)));
    let beside = game.at((0.1, 0.0));
    game.drag(beside, beside - vec2(10.0, 0.0));
    assert!((90.1..91.0).contains(&game.stroke().aim_deg), "{}", game.stroke().aim_deg);
    game.click(beside);
    assert!(game.stroke().aim_deg < 85.0);
}

#[test]
fn fine_aim_is_five_thousandths_of_a_degree_a_pixel() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let from = game.at((0.5, 0.5));
    game.holding(KeyCode::ShiftLeft, |game| game.drag(from, from - vec2(40.0, 0.0)));
    assert_near(game.stroke().aim_deg, 90.2, 1e-4);
    let wheel = game.control("Fine aim").center();
    game.drag(wheel, wheel + vec2(40.0, 0.0));
    assert_near(game.stroke().aim_deg, 90.0, 1e-4);
}

#[test]
fn power_answers_to_the_wheel_and_the_bar_and_is_kept() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let bar = game.control("Power");
    game.click(bar.lerp_inside(vec2(0.5, 0.7)));
    assert_near(game.get::<Cue>().power(), 0.3, 1e-3);
    game.point(game.at((1.0, 0.0)));
    game.wheel(2.0);
    assert_near(game.get::<Cue>().power(), 0.34, 1e-3);
    game.press("Strike");
    game.settle();
    assert!(game.ball("cue").position.y > -0.3);
    assert_near(game.get::<Cue>().power(), 0.34, 1e-3);
}

#[test]
fn pulling_the_cue_back_locks_the_aim_and_letting_go_strikes() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.pull(game.at((0.0, -0.5)), game.at((0.0, -0.5)) + vec2(40.0, 92.0));
    assert_eq!((*game.get::<Delivery>(), game.stroke().aim_deg), (Delivery::Pulled, 90.0));
    assert_near(game.get::<Cue>().power(), 0.5, 0.02);
    game.button(MouseButton::Left, ButtonState::Released);
    game.settle();
    assert!(game.ball("blue").pocket.is_some());
}

#[test]
fn a_pull_is_called_off_by_a_right_click_escape_or_losing_focus() {
    let ways: [fn(&mut Game); 3] = [
        |game| game.button(MouseButton::Right, ButtonState::Pressed),
        |game| game.tap(KeyCode::Escape),
        Game::lose_focus,
    ];
    for call_off in ways {
        let mut game = Game::practising(STRAIGHT_BLUE);
        game.pull(game.at((0.0, -0.5)), game.at((0.0, -0.85)));
        call_off(&mut game);
        game.button(MouseButton::Left, ButtonState::Released);
        game.frames(30);
        assert!(game.is_still() && game.stroke().speed == 1.5 && game.ball("cue").position.y == -0.4);
    }
}

#[test]
fn the_large_cue_ball_sets_the_tip_and_a_double_click_centres_it() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let corner = game.control("Spin").left_top() + vec2(4.0, 4.0);
    game.click(corner);
    assert!(game.stroke().tip.min_element() > 0.3);
    assert_near(game.stroke().tip.length(), game.position().physics.miscue_limit(), 1e-9);
    game.click(corner);
    assert_eq!(game.stroke().tip, DVec2::ZERO);
    game.slide("Cue raised", 0.5);
    assert_eq!(game.stroke().elevation_deg, 45.0);
}

#[test]
fn a_ball_in_hand_cannot_be_dragged_anywhere_illegal() {
    let mut game = Game::snooker();
    for wanted in [(-1.2, 0.1), (0.5, 0.6), snooker::BROWN_SPOT.into(), (-5.0, 0.0)] {
        let from = game.ball("cue").position;
        game.drag(game.at(from), game.at(wanted));
        let place = game.ball("cue").position;
        assert!(
            place != from && game.frame().can_place(place) && place.distance(snooker::BROWN_SPOT) <= snooker::D_RADIUS
        );
    }
}

#[test]
fn the_loupes_magnify_the_contact_and_the_pocket() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.press("Loupe");
    let [(_, contact), (_, pocket)] = game.get::<CloseUps>().views[..] else { panic!("two views were expected") };
    let scale = f64::from(game.at((1.0, 0.0)).x - game.at((0.0, 0.0)).x);
    assert!((4.0..=6.0).contains(&(contact.points_per_metre / scale)));
    assert!(contact.table_centre.length() < 0.03 && pocket.table_centre.distance(DVec2::new(0.0, 0.878)) < 0.02);
}

#[test]
fn a_click_meant_for_a_panel_never_moves_the_cue() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.get_mut::<Preferences>().tips_seen = 0;
    game.frames(3);
    let stroke = game.stroke();
    game.press("Got it");
    game.press("Physics");
    let slider = game.control("Ball restitution").center();
    game.drag(slider, game.at((0.0, -0.7)));
    game.press("Menu");
    game.drag(game.at((0.0, -0.6)), game.at((0.0, -0.85)));
    game.frames(30);
    assert!(game.stroke() == stroke && game.is_still() && game.get::<Preferences>().tips_seen == 1);
}
