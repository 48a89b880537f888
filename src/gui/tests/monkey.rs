//! Seeded random input, thrown at every game in every mode.
//!
//! By default each game gets a short run in each mode. `MONKEY_SEEDS=200` makes that many long runs in each instead.

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::{Pos2, vec2};
use rand::{RngExt, seq::IndexedRandom};

use super::{harness::*, online, ties};
use crate::{
    career::{Career, Length, Tour},
    game::{Aids, AssistLevel, Level, Setup},
    gui::{
        platform::{PlatformServices, bindings::BINDINGS},
        play::{ComputerPlayer, CurrentMatch, Feature},
        practice::EnterPractice,
        state::{Menu, Mode},
        table::ScreenLayout,
    },
    i18n::ToText,
    maths::{Random, random_stream},
    physics::{Ball, check_balls},
    platform::Disk,
    rules::Variant,
    storage::{Opened, list_careers, load_drills},
    training::{Practice, daily_challenge},
};

const SHORT_RUN_STEPS: usize = 50;
const LONG_RUN_STEPS: usize = 400;

fn anywhere(game: &Game, random: &mut Random) -> Pos2 {
    match game.resting_balls().choose(random).filter(|_| random.random_bool(0.4)) {
        Some(ball) => game.at(ball.position),
        None => game.get::<ScreenLayout>().window.lerp_inside(vec2(random.random(), random.random())),
    }
}

fn act(game: &mut Game, random: &mut Random) {
    let state = if random.random() { ButtonState::Pressed } else { ButtonState::Released };
    // Browse would open the system's own dialog, and a typed path could name any file on the machine.
    // The online pages could listen on every network, or call any address.
    let leads_outside = matches!(game.menu(), Menu::Open | Menu::SaveAs | Menu::Online | Menu::Host);
    match random.random_range(0..21) {
        _ if leads_outside => game.tap(KeyCode::Escape),
        0..=5 => {
            let Some(control) = game.controls().choose(random).cloned() else { return };
            game.click(control.rect.lerp_inside(vec2(random.random(), random.random())));
        }
        6..=8 => game.tap(BINDINGS.choose(random).unwrap().usual_key),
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

fn assert_sound(game: &Game, context: &str) {
    let balls: Vec<Ball> = (0..game.resting_balls().len()).map(|ball| game.ball_now(ball)).collect();
    // A ball in the air may be over a cushion or another ball.
    let (flying, on_cloth): (Vec<Ball>, Vec<Ball>) = balls.into_iter().partition(|ball| ball.height > 0.0);
    assert!(flying.iter().all(|ball| ball.position.is_finite() && ball.height.is_finite()), "{context}");
    assert_eq!(check_balls(&game.position().table, &on_cloth), Ok(()), "{context}");
    assert!(game.stroke().aim_deg.is_finite() && game.stroke().speed > 0.0, "{context}");
    if let Some(played) = game.app.world().get_resource::<CurrentMatch>()
        && played.lock(Feature::Physics).is_some()
    {
        assert_eq!(*played.physics(), played.setup().physics, "{context}");
    }
}

fn assert_files_open(game: &Game, context: &str) {
    let services = game.get::<PlatformServices>();
    for path in services.json_files(&services.matches_folder()) {
        assert_eq!(Opened::read(&Disk, &path).err(), None, "{context}");
    }
    for career in list_careers(services) {
        let saved = career.unwrap_or_else(|error| panic!("{context}: {error}"));
        if saved.career.playing().is_some() {
            assert_eq!(saved.resume(services).err(), None, "{context}");
        }
    }
}

/// `start` is given a game and a seed, and launches the copies of the app that are to be played with.
fn run<const N: usize>(mode: Mode, start: impl Fn(Variant, u64) -> [Game; N]) {
    run_times(Variant::ALL.len(), mode, start);
}

fn run_times<const N: usize>(short_runs: usize, mode: Mode, start: impl Fn(Variant, u64) -> [Game; N]) {
    let (seeds, steps) = match std::env::var("MONKEY_SEEDS") {
        Ok(seeds) => (seeds.parse().expect("MONKEY_SEEDS is a count"), LONG_RUN_STEPS),
        Err(_) => (short_runs as u64, SHORT_RUN_STEPS),
    };
    for (seed, &variant) in (0..seeds).zip(Variant::ALL.iter().cycle()) {
        // It is shown with any panic, wherever that comes from.
        println!("{variant}, seed {seed}");
        let random = &mut random_stream(seed, mode as u64);
        let mut games = start(variant, seed);
        assert!(games.iter().all(|game| game.mode() == mode));
        for step in 0..steps {
            let game = &mut games[step % N];
            act(game, random);
            // A run must not depend on how fast the computer thinks.
            game.until(|game| !game.get::<ComputerPlayer>().task.is_busy());
            assert_sound(game, &format!("step {step}"));
        }
        for game in &games {
            assert_files_open(game, "at the end");
        }
    }
}

/// The first player's assist level moves on by one each time round the games, so every pair comes up.
fn setup(variant: Variant, seed: u64) -> Setup {
    let mut setup = Setup { seed, best_of: 3, ..Setup::new(variant) };
    let (round, place) = (seed as usize / Variant::ALL.len(), seed as usize % Variant::ALL.len());
    setup.options.undo = true;
    setup.aids[0].level = AssistLevel::ALL[(round + place) % AssistLevel::ALL.len()];
    setup
}

fn practising(table: impl FnOnce(&PlatformServices) -> Practice) -> [Game; 1] {
    let mut game = Game::launch(None);
    let table = table(game.get());
    game.request(EnterPractice::Another(Box::new(table)));
    [game]
}

#[test]
fn a_match_against_a_person() {
    run(Mode::Match, |variant, seed| [Game::playing(setup(variant, seed))]);
}

#[test]
fn a_match_against_the_computer() {
    run(Mode::Match, |variant, seed| {
        [Game::playing(Setup { computer: [None, Some(Level::Novice)], ..setup(variant, seed) })]
    });
}

#[test]
fn a_review() {
    run_times(2, Mode::Review, |variant, seed| {
        let mut game = Game::playing(Setup { seed, ..Setup::new(variant) });
        game.play_stroke();
        game.press_all(&["Menu", "Summary", "Review"]);
        game.finish_review();
        [game]
    });
}

#[test]
fn a_replay() {
    run(Mode::Replay, |variant, seed| {
        let mut game = Game::playing(Setup { seed, ..Setup::new(variant) });
        game.play_stroke();
        game.press_all(&["Menu", "Watch again"]);
        [game]
    });
}

#[test]
fn practice() {
    run(Mode::Practice, |variant, seed| practising(|_| Practice::racked(variant, seed)));
}

#[test]
fn a_drill() {
    run(Mode::Practice, |_, seed| {
        practising(|services| {
            let drills = load_drills(services).0;
            Practice::drilling(drills.choose(&mut random_stream(seed, 0)).unwrap().clone(), seed % 4 == 0)
        })
    });
}

#[test]
fn a_daily_challenge() {
    const FIRST_DAY: u64 = 20_000;
    run(Mode::Practice, |_, seed| practising(|_| Practice::drilling(daily_challenge((FIRST_DAY + seed) as _), false)));
}

#[test]
fn a_tournament() {
    run(Mode::Match, |variant, seed| [ties::playing_next_tie(ties::final_of(variant, 1, seed))]);
}

#[test]
fn a_career() {
    // The tour picks the game.
    run_times(Tour::ALL.len(), Mode::Match, |_, seed| {
        let tour = Tour::ALL[seed as usize % Tour::ALL.len()];
        [ties::playing_next_tie(Career::on_tour(tour, "Ann", Length::Short, Aids::default(), 800, seed))]
    });
}

#[test]
fn an_online_match_over_loopback() {
    run(Mode::Match, |variant, _| online::at_table(&variant.to_text().to_string()));
}
