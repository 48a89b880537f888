//! The view down the cue: when it shows, what it shows where, and aiming in it.

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::{Pos2, pos2, vec2};

use super::harness::*;
use crate::{
    DVec2,
    game::{Level, Setup},
    gui::{
        cue::Cue,
        platform::{
            FrameTime, Preferences,
            input::{Device, Focus},
        },
        replay::Transport,
        state::Mode,
        table::{CloseUps, Crowd, Lens, Perspective, ScreenLayout, audio::Sound},
    },
    maths::{direction, heading_deg},
    physics::Stroke,
    rules::Variant,
};

const TWO_BALLS: &str = r#"{"table": "snooker",
    "balls": [{"id": "cue", "pos": [-1, 0]}, {"id": "blue", "pos": [0, 0]}, {"id": "pink", "pos": [0.2, 0.5]}],
    "stroke": {"ball": "cue", "aim_deg": 0, "speed": 1.5}}"#;

impl Game {
    fn lens(&self) -> Option<Lens> {
        self.get::<ScreenLayout>().lens()
    }

    fn seen(&self, ball: usize) -> Pos2 {
        let ball = self.ball_now(ball);
        self.get::<ScreenLayout>().disc(ball.position, ball.radius).unwrap().centre
    }

    fn wait_for_the_eye(&mut self) {
        self.frames(30);
    }
}

fn down_on(mut game: Game) -> Game {
    game.press("View");
    game.wait_for_the_eye();
    assert!(game.lens().is_some());
    game
}

#[test]
fn the_line_of_aim_runs_up_the_middle_of_the_picture_and_of_the_telescope() {
    let mut game = down_on(Game::practising(TWO_BALLS));
    for aim_deg in [0.0, 22.6, -131.0] {
        game.get_mut::<Cue>().stroke.aim_deg = aim_deg;
        game.wait_for_the_eye();
        let layout = game.get::<ScreenLayout>();
        for (rect, lens) in [(layout.table, game.lens().unwrap()), layout.telescope.unwrap()] {
            for (metres, height) in [(0.0, 0.0), (0.5, 0.026), (3.0, 0.05)] {
                let place = (DVec2::new(-1.0, 0.0) + direction(aim_deg) * metres).extend(height);
                let point = lens.point(place).unwrap();
                assert_near(point.x.into(), rect.center().x.into(), 1e-3);
                assert!(lens.ray(point).normalize().distance((place - lens.eye).normalize()) < 1e-6);
            }
        }
        assert!(layout.table.contains(game.seen(0)));
    }
}

#[test]
fn a_click_aims_at_a_ball_or_a_place_and_one_on_the_cue_does_nothing() {
    let mut game = down_on(Game::practising(TWO_BALLS));
    game.click(game.seen(2));
    assert_near(game.stroke().aim_deg, heading_deg(DVec2::new(1.2, 0.5)), 1e-3);
    game.wait_for_the_eye();

    game.click(game.get::<ScreenLayout>().disc(DVec2::new(-0.2, 0.8), 0.0).unwrap().centre);
    assert_near(game.stroke().aim_deg, 45.0, 1e-3);
    game.wait_for_the_eye();
    game.click(game.seen(0) + vec2(2.0, 70.0));
    assert_near(game.stroke().aim_deg, 45.0, 1e-3);
}

#[test]
fn a_drag_turns_finely_with_shift_or_in_the_telescope_and_coarsely_when_it_is_brisk() {
    let mut game = down_on(Game::practising(TWO_BALLS));
    let turned_right = |game: &mut Game, from: Pos2, points: f32, steps: u8| {
        let before = game.stroke().aim_deg;
        game.point(from);
        game.button(MouseButton::Left, ButtonState::Pressed);
        (1..=steps).for_each(|step| game.point(from + vec2(points * f32::from(step) / f32::from(steps), 0.0)));
        game.button(MouseButton::Left, ButtonState::Released);
        before - game.stroke().aim_deg
    };
    let cloth = pos2(200.0, 450.0);
    // The first four points of a drag only show that it is not a click.
    assert_near(turned_right(&mut game, cloth, 44.0, 22), 0.6, 1e-3);
    assert_near(turned_right(&mut game, cloth, 360.0, 9), 90.0, 1e-3);
    game.holding(KeyCode::ShiftLeft, |game| assert_near(turned_right(game, cloth, 360.0, 9), 0.72, 1e-3));
    let telescope = game.get::<ScreenLayout>().telescope.unwrap().0;
    assert_near(turned_right(&mut game, telescope.center(), -100.0, 4), -0.2, 1e-3);
}

#[test]
fn a_tap_near_a_ball_aims_at_its_middle_and_keys_have_their_own_help() {
    let mut game = down_on(Game::practising(TWO_BALLS));
    game.resize(844.0, 390.0, 3.0);
    game.swipe(&[game.seen(1)], 0);
    game.wait_for_the_eye();
    game.swipe(&[game.seen(2) + vec2(14.0, 6.0)], 0);
    assert_near(game.stroke().aim_deg, heading_deg(DVec2::new(1.2, 0.5)), 1e-9);
    assert_eq!(game.get::<Focus>().device, Device::Pointer);
    game.tap(KeyCode::ArrowLeft);
    assert_eq!(game.get::<Focus>().device, Device::Keys);
}

#[test]
fn a_tap_of_the_key_switches_the_view_and_holding_it_is_only_a_look() {
    let mut game = Game::practising(TWO_BALLS);
    for is_on in [false, true] {
        game.holding(KeyCode::KeyV, |game| {
            game.frames(30);
            assert_eq!(game.lens().is_some(), !is_on);
        });
        assert_eq!((game.lens().is_some(), game.get::<Preferences>().view), (is_on, is_on));
        game.tap(KeyCode::KeyV);
        assert_eq!((game.lens().is_some(), game.get::<Preferences>().view), (!is_on, !is_on));
    }
}

#[test]
fn the_eye_stays_still_through_the_shot_without_the_telescope_unless_that_is_turned_off() {
    let mut game = down_on(easy_red(Setup::new(Variant::Snooker)));
    game.get_mut::<Cue>().stroke = Stroke::new(90.0, 1.5).with_tip(0.0, -0.3);
    game.wait_for_the_eye();
    let lens = game.lens();
    game.strike();
    while game.simulation().is_some() {
        assert_eq!((game.lens(), game.get::<ScreenLayout>().telescope), (lens, None));
        game.frames(1);
    }
    game.wait_for_the_eye();
    assert!(game.lens().is_some_and(|next| Some(next) != lens) && game.get::<ScreenLayout>().telescope.is_some());

    game.get_mut::<Preferences>().view_through_shot = false;
    game.strike();
    game.frames(1);
    assert_eq!(game.lens(), None);
}

#[test]
fn it_is_remembered_after_a_restart_and_then_lets_the_window_sleep() {
    let mut game = down_on(Game::snooker());
    game.play_stroke();
    let mut game = game.relaunch_and_continue();
    assert!(game.get::<Preferences>().view);
    game.press_all(&["Menu", "Practice"]);
    game.frames(300);
    assert!(game.lens().is_some() && !game.get::<FrameTime>().is_awake());
}

#[test]
fn a_ball_in_hand_is_placed_from_above_until_the_player_goes_back_down() {
    let mut game = down_on(Game::playing(Setup::new(Variant::NineBall)));
    game.get_mut::<Cue>().stroke = Stroke::new(180.0, 0.1);
    game.play_stroke();
    assert!(game.frame().in_hand().is_some() && game.lens().is_none());
    game.drag(game.at(game.resting_balls()[0].position), game.at((0.1, 0.3)));
    assert!(game.resting_balls()[0].position.distance(DVec2::new(0.1, 0.3)) < 1e-3);

    let mut game = down_on(game);
    game.click(game.seen(0));
    assert!(game.lens().is_none() && game.get::<Preferences>().view);
    let mut game = down_on(game);
    game.tap(KeyCode::KeyI);
    assert!(game.lens().is_none());
}

#[test]
fn the_computers_visit_is_seen_from_above() {
    let mut setup = Setup::new(Variant::Snooker);
    setup.computer[1] = Some(Level::Novice);
    let mut game = down_on(Game::playing(setup));
    game.strike();
    game.set_fps(10.0);
    game.until(|game| game.played().stroke_count() == 1 && game.simulation().is_none());
    game.frames(2);
    assert_eq!(game.lens(), None);
    game.until(|game| game.simulation().is_some());
    game.frames(2);
    assert_eq!(game.lens(), None);
}

#[test]
fn a_replay_can_be_watched_down_the_cue_and_a_close_up_follows_the_pot() {
    let mut game = easy_red(Setup::new(Variant::Snooker));
    game.get_mut::<Cue>().stroke = Stroke::new(90.0, 1.5).with_tip(0.0, -0.3);
    game.play_stroke();
    game.request(Transport::Stroke(0));
    let mut game = down_on(game);
    let wide = game.lens().unwrap();
    assert!(game.mode() == Mode::Replay && wide.eye.x.abs() < 1e-9 && wide.eye.y < 0.2 && wide.forward.y > 0.9);
    game.tap(KeyCode::KeyV);
    assert_eq!(game.lens(), None);

    game.tap(KeyCode::KeyV);
    game.request(Transport::CloseUp { stroke: 0, ball: 7 });
    game.until(|game| game.ball_now(7).position.y > 0.8);
    assert!(game.lens().unwrap().focal > wide.focal && game.get::<ScreenLayout>().table.contains(game.seen(7)));
}

#[test]
fn marks_on_the_cloth_pass_behind_balls_and_no_loupe_opens() {
    let mut game = down_on(Game::practising(TWO_BALLS));
    game.holding(KeyCode::KeyZ, |game| assert!(game.get::<CloseUps>().views.is_empty()));
    let layout = game.get::<ScreenLayout>();
    let perspective: &Perspective = layout.perspective.as_ref().unwrap();
    let from_behind_the_eye = [DVec2::new(-3.0, 0.0), DVec2::new(1.7, 0.0)].map(|end| end.extend(0.0));
    let runs = perspective.visible_runs(&from_behind_the_eye, layout.table);
    assert_eq!(runs.len(), 3);
    for (point, ball) in runs.iter().flatten().flat_map(|&point| [(point, 0), (point, 1)]) {
        let disc = layout.disc(game.ball_now(ball).position, game.ball_now(ball).radius).unwrap();
        assert!(layout.table.expand(0.1).contains(point) && point.distance(disc.centre) > disc.radius - 0.1);
    }
}

#[test]
fn a_ball_that_is_under_the_eye_covers_nothing_in_the_picture() {
    let game = down_on(Game::practising(TWO_BALLS));
    let (layout, eye) = (game.get::<ScreenLayout>(), game.lens().unwrap().eye.truncate());
    for millimetres in -150..150 {
        let disc = layout.disc(eye + DVec2::X * 1e-3 * f64::from(millimetres), 0.026);
        assert!(disc.is_none_or(|disc| layout.table.distance_to_pos(disc.centre) > disc.radius), "{millimetres}");
    }
}

#[test]
fn the_titles_table_keeps_to_the_right_of_the_window() {
    let mut game = Game::launch(None);
    for (width, height) in [(1280.0, 720.0), (844.0, 390.0), (1024.0, 768.0)] {
        game.resize(width, height, 1.0);
        let layout = game.get::<ScreenLayout>();
        let right = layout.window.with_min_x(0.4 * layout.window.width());
        for corner in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let point = layout.disc(game.position().extent.1 / 2.0 * DVec2::from(corner), 0.0).unwrap().centre;
            assert!(layout.is_in_perspective() && right.contains(point), "{point} at {width} by {height}");
        }
    }
}

#[test]
fn the_crowd_stirs_while_it_applauds_unless_motion_is_reduced() {
    let mut game = Game::snooker();
    let stir_after = |game: &mut Game, frames| {
        game.request(Sound::Applause(1.0));
        game.frames(frames);
        game.get::<Crowd>().stir().x
    };
    assert_eq!([60, 240, 340].map(|frames| stir_after(&mut game, frames)), [1.0, 1.0, 0.0]);
    game.get_mut::<Preferences>().reduced_motion = true;
    assert_eq!(stir_after(&mut game, 60), 0.0);
}
