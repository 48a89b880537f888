//! Playing, and getting about the menus, with a gamepad alone.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
        RawGamepadEvent,
    },
    prelude::*,
};

use super::harness::*;
use crate::{
    game::{Aids, AssistLevel, Setup},
    gui::{platform::input::Actions, state::Menu},
    rules::Variant,
};

struct Pad(Entity);

impl Pad {
    fn connect(game: &mut Game) -> Self {
        let pad = game.app.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "Pad".to_owned(), vendor_id: None, product_id: None };
        game.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        game.frames(2);
        Self(pad)
    }

    fn set(&self, game: &mut Game, button: GamepadButton, value: f32) {
        game.app
            .world_mut()
            .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(self.0, button, value)));
        game.frames(2);
    }

    fn tap(&self, game: &mut Game, button: GamepadButton) {
        [1.0, 0.0].into_iter().for_each(|value| self.set(game, button, value));
    }

    /// Holds a stick over for a tenth of a second.
    fn flick(&self, game: &mut Game, axis: GamepadAxis, value: f32) {
        for value in [value, 0.0] {
            game.app
                .world_mut()
                .write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(self.0, axis, value)));
            game.frames(6);
        }
    }
}

#[test]
fn sticks_and_buttons_prepare_and_play_a_stroke() {
    let mut game = Game::snooker();
    let (pad, start, place) = (Pad::connect(&mut game), game.stroke(), game.ball("cue").position);
    pad.flick(&mut game, GamepadAxis::LeftStickX, -1.0);
    assert_near(game.stroke().aim_deg, start.aim_deg + 7.0, 0.01);
    pad.set(&mut game, GamepadButton::LeftTrigger2, 1.0);
    pad.tap(&mut game, GamepadButton::DPadRight);
    assert_near(game.stroke().aim_deg, start.aim_deg + 6.995, 1e-3);
    pad.set(&mut game, GamepadButton::LeftTrigger2, 0.0);

    pad.tap(&mut game, GamepadButton::DPadUp);
    pad.flick(&mut game, GamepadAxis::RightStickY, -1.0);
    assert!(game.stroke().speed > start.speed && game.stroke().tip.y < start.tip.y - 0.1);
    pad.set(&mut game, GamepadButton::West, 1.0);
    pad.flick(&mut game, GamepadAxis::LeftStickX, -1.0);
    assert!(game.ball("cue").position.x < place.x - 0.05);

    pad.tap(&mut game, GamepadButton::South);
    game.settle();
    assert_eq!(game.played().stroke_count(), 1);
}

#[test]
fn the_pad_works_the_menus_and_the_panels() {
    let mut game = Game::launch(None);
    let pad = Pad::connect(&mut game);
    let [down, left, right, up] =
        [GamepadButton::DPadDown, GamepadButton::DPadLeft, GamepadButton::DPadRight, GamepadButton::DPadUp];
    for (button, label) in [
        (down, "Lessons"),
        (down, "Practice"),
        (left, "Career"),
        (right, "Practice"),
        (down, "Drills"),
        (up, "Practice"),
    ] {
        pad.tap(&mut game, button);
        assert_eq!(game.focused(), label);
    }
    pad.tap(&mut game, GamepadButton::South);
    game.frames(30);
    assert!(game.shown_practice().is_some() && game.is_still());

    pad.tap(&mut game, GamepadButton::Start);
    assert_eq!(game.menu(), Menu::Pause);
    pad.tap(&mut game, GamepadButton::East);
    pad.tap(&mut game, GamepadButton::Select);
    pad.tap(&mut game, GamepadButton::RightTrigger);
    assert_eq!(game.focused(), "Physics");
    pad.tap(&mut game, GamepadButton::South);
    pad.tap(&mut game, GamepadButton::LeftTrigger);
    assert_eq!(game.focused(), "Menu");
    pad.tap(&mut game, GamepadButton::DPadDown);
    assert_eq!(game.focused(), "Ball restitution");
    pad.tap(&mut game, GamepadButton::DPadRight);
    assert_near(game.position().physics.ball_restitution, 0.96, 1e-9);
}

#[test]
fn nothing_stays_held_after_a_tap_within_one_poll_or_an_unplugging() {
    let mut game = Game::snooker();
    let (pad, start) = (Pad::connect(&mut game), game.stroke());
    let tap = [1.0, 0.0]
        .map(|value| RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad.0, GamepadButton::DPadLeft, value)));
    game.app.world_mut().write_message_batch(tap);
    game.frames(2);
    assert!(game.stroke().aim_deg > start.aim_deg && game.get::<Actions>().is_idle());

    pad.set(&mut game, GamepadButton::DPadLeft, 1.0);
    game.app.world_mut().write_message(GamepadConnectionEvent::new(pad.0, GamepadConnection::Disconnected));
    game.frames(2);
    assert!(game.get::<Actions>().is_idle());
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut game = Game::snooker();
    let (pad, start) = (Pad::connect(&mut game), game.stroke());
    game.lose_focus();
    pad.flick(&mut game, GamepadAxis::LeftStickX, 1.0);
    pad.tap(&mut game, GamepadButton::South);
    assert!(game.is_still() && game.stroke() == start);
}

#[test]
fn a_stick_at_rest_does_not_drift_and_the_rate_starts_from_nothing() {
    let mut game = Game::snooker();
    let pad = Pad::connect(&mut game);
    let [at_rest, just_beyond] = [0.265, 0.33].map(|value| {
        let start = game.stroke().aim_deg;
        pad.flick(&mut game, GamepadAxis::LeftStickX, -value);
        game.stroke().aim_deg - start
    });
    assert!(at_rest.abs() < 1e-12 && (1e-6..0.005).contains(&just_beyond), "{at_rest} {just_beyond}");
}

#[test]
fn the_right_stick_cues_back_and_through_and_its_drift_turns_the_line() {
    let cue = |sideways: f32| {
        let aids = [Aids::at(AssistLevel::Tournament); 4];
        let mut game = Game::playing(Setup { aids, ..Setup::new(Variant::Snooker) });
        let (pad, set) = (Pad::connect(&mut game), game.stroke());
        pad.set(&mut game, GamepadButton::West, 1.0);
        let through =
            (0..=16).map(|step| step as f32 / 16.0).map(|share| Vec2::new(sideways * share, 2.0 * share - 1.0));
        for stick in [Vec2::new(0.0, -0.2), Vec2::new(0.0, -0.6)].into_iter().chain(through) {
            for (axis, value) in [(GamepadAxis::RightStickX, stick.x), (GamepadAxis::RightStickY, stick.y)] {
                game.app
                    .world_mut()
                    .write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad.0, axis, value)));
            }
            game.frames(1);
        }
        game.played().pending_stroke().expect("the movement is a stroke").stroke.aim_deg - set.aim_deg
    };
    assert!(cue(0.0) == 0.0 && cue(0.4) < -0.1 && cue(-0.4) > 0.1);
}

#[test]
fn a_second_press_of_a_on_a_menu_plays_no_stroke() {
    let mut game = Game::snooker();
    let pad = Pad::connect(&mut game);
    [GamepadButton::Start, GamepadButton::South, GamepadButton::South].into_iter().for_each(|button| {
        pad.tap(&mut game, button);
        game.frames(4);
    });
    assert!(game.menu() == Menu::Closed && game.is_still());
}

#[test]
fn a_pad_that_is_unplugged_on_the_backswing_plays_no_stroke() {
    let aids = [Aids::at(AssistLevel::Club); 4];
    let mut game = Game::playing(Setup { aids, ..Setup::new(Variant::Snooker) });
    let pad = Pad::connect(&mut game);
    pad.set(&mut game, GamepadButton::South, 1.0);
    game.frames(50);
    game.app.world_mut().write_message(GamepadConnectionEvent::new(pad.0, GamepadConnection::Disconnected));
    game.frames(4);
    assert!(game.is_still());
}
