//! Seeded random input, thrown at the whole app.

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::{Pos2, vec2};
use rand::{RngExt, seq::IndexedRandom};

use super::harness::*;
use crate::{
    game::Setup,
    gui::{
        platform::{Host, bindings::ACTIONS},
        table::ScreenLayout,
    },
    maths::{Random, random_stream},
    physics::{Ball, check_balls},
    platform::Disk,
    rules::Variant,
    storage::Opened,
};

fn anywhere(game: &Game, random: &mut Random) -> Pos2 {
    match game.resting_balls().choose(random).filter(|_| random.random_bool(0.4)) {
        Some(ball) => game.at(ball.position),
        None => game.get::<ScreenLayout>().window.lerp_inside(vec2(random.random(), random.random())),
    }
}

fn act(game: &mut Game, random: &mut Random) {
    let state = if random.random() { ButtonState::Pressed } else { ButtonState::Released };
    // Browse would open the system's own dialog, and a typed path could name any file on the machine.
    // Hosting would listen on every network.
    let is_safe = |label: &str| !["Browse…", "path/to/file.json", "Host a match"].contains(&label);
    let is_on_files_page = game.controls().iter().any(|control| !is_safe(&control.label));
    match random.random_range(0..21) {
        _ if is_on_files_page => game.tap(KeyCode::Escape),
        0..=5 => {
            let Some(control) = game.controls().choose(random).cloned() else { return };
            game.click(control.rect.lerp_inside(vec2(random.random(), random.random())));
        }
        6..=8 => game.tap(ACTIONS.choose(random).map_or(KeyCode::Space, |action| action.3)),
        9 => game.tap(*[KeyCode::Escape, KeyCode::Enter, KeyCode::Tab].choose(random).unwrap()),
        10 => game.key(
            *[KeyCode::ShiftLeft, KeyCode::KeyF, KeyCode::KeyZ, KeyCode::KeyV, KeyCode::Space, KeyCode::ArrowLeft]
                .choose(random)
                .unwrap(),
            state,
        ),
        11 | 12 => game.tap(KeyCode::Space),
        13 => game.drag(anywhere(game, random), anywhere(game, random)),
        14 => game.pull(anywhere(game, random), anywhere(game, random)),
        15 => game.click_with(MouseButton::Right, anywhere(game, random)),
        16 => game.wheel(random.random_range(-9.0..9.0)),
        17 => game.resize(random.random_range(640.0..2000.0), random.random_range(380.0..1200.0), 1.0),
        18 => game.lose_focus(),
        19 => {
            let (from, back) = (anywhere(game, random), vec2(random.random_range(-40.0..40.0), 90.0));
            game.point(from);
            game.button(MouseButton::Right, ButtonState::Pressed);
            [from + back, from - back].into_iter().for_each(|at| game.point(at));
            game.button(MouseButton::Right, state);
        }
        _ => game.set_fps(*[4.0, 4.0, 60.0, 1000.0].choose(random).unwrap()),
    }
}

#[test]
fn random_input_breaks_nothing() {
    let seeds = std::env::var("MONKEY_SEEDS").map_or(6, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let random = &mut random_stream(seed, 0);
        let mut setup = Setup { seed, ..Setup::new(Variant::ALL[seed as usize / 2 % Variant::ALL.len()]) };
        setup.options.undo = true;
        setup.aids[0].level = crate::game::AssistLevel::NAMED[seed as usize / 2 % 3].0;
        let mut game = if seed % 2 == 0 { Game::playing(setup) } else { Game::practising(STRAIGHT_BLUE) };
        for step in 0..400 {
            act(&mut game, random);
            let balls: Vec<Ball> = (0..game.resting_balls().len()).map(|ball| game.ball_now(ball)).collect();
            assert_eq!(check_balls(&game.position().table, &balls), Ok(()), "seed {seed}, step {step}");
            assert!(game.stroke().aim_deg.is_finite() && game.stroke().speed > 0.0, "seed {seed}, step {step}");
        }
        for path in game.get::<Host>().json_files(&game.get::<Host>().matches_folder()) {
            assert!(Opened::read(&Disk, &path).is_ok(), "seed {seed}");
        }
    }
}
