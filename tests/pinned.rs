//! Hashes of the physics, the rulings and the computer's play. Every platform must give the same bits.
//!
//! CI runs these with and without the `gui` feature, on three systems, and in WebAssembly. A deliberate change to the
//! model, the rules or the computer changes them, and rewording anything does not.

#[path = "common/random_shots.rs"]
#[allow(dead_code, reason = "the other tests use the rest")]
mod random_shots;

use rand::RngExt;
use random_shots::{random_shot, seeded};
use screwback::{
    ai,
    game::{Command, Level, LogEntry, Match, Setup},
    physics::{ENGINE_VERSION, Stroke},
    rules::{Declaration, Turn, Variant},
    storage::parse_scenes,
};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// FNV-1a.
struct Hash(u64);

impl Hash {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn add(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.0 = bytes.into_iter().fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    }

    /// As a saved match would store it.
    fn add_value(&mut self, value: &impl serde::Serialize) {
        self.add(serde_json::to_vec(value).unwrap());
    }

    fn add_position(&mut self, game: &Match) {
        let frame = game.frame();
        let choices = if let Turn::Choice { choices, .. } = frame.turn() { choices } else { &[] };
        self.add_value(&(game.log().last().and_then(LogEntry::ruling), choices));
        self.add_value(&(frame.signed_scores(), frame.player_to_act(), frame.winner(), frame.in_hand().is_some()));
        self.add(frame.balls().iter().flat_map(|ball| ball.position.to_array()).flat_map(f64::to_le_bytes));
    }

    fn text(&self) -> String {
        format!("{:016x}", self.0)
    }
}

fn start(variant: Variant) -> Match {
    let mut setup = Setup::new(variant);
    setup.seed = 19;
    Match::new(setup).unwrap()
}

#[test]
fn the_physics() {
    let scenes = [include_str!("fixtures/hard.jsonl"), include_str!("fixtures/bench.jsonl")]
        .map(|text| parse_scenes(text).unwrap())
        .concat();
    let mut hash = Hash::new();
    for mut simulation in scenes.iter().map(|scene| scene.start()).chain((0..50).map(|seed| random_shot(seed, false))) {
        simulation.run_until(600.0).unwrap();
        let events = simulation.events().iter().flat_map(|event| [event.time, event.energy]);
        hash.add(events.chain(simulation.balls().flat_map(|ball| ball.position.to_array())).flat_map(f64::to_le_bytes));
    }
    assert_eq!((ENGINE_VERSION, &*hash.text()), (3, "4a083adb9a78e9ca"), "a new hash needs a new engine version");
}

#[test]
fn the_rulings_on_wild_strokes_in_every_game() {
    let (mut hash, mut random) = (Hash::new(), seeded(19));
    for &variant in Variant::ALL {
        let mut game = start(variant);
        for _ in 0..120 {
            let stroke = Stroke::new(random.random_range(0.0..360.0), random.random_range(0.5..7.0))
                .with_tip(random.random_range(-0.3..0.3), random.random_range(-0.3..0.3));
            let command = match game.frame().turn() {
                Turn::Stroke => Command::Strike { stroke, declaration: Declaration::None },
                Turn::Choice { choices, .. } => Command::Choose(choices[random.random_range(0..choices.len())]),
                _ => break,
            };
            game.play(command).unwrap();
            hash.add_position(&game);
        }
    }
    assert_eq!(hash.text(), "b827f9acebb75261");
}

#[test]
fn the_computer_at_every_level_and_in_every_game() {
    let mut hash = Hash::new();
    for &variant in Variant::ALL {
        let mut game = start(variant);
        for &level in Level::ALL.iter().rev() {
            for command in ai::choose(&game, level) {
                game.play(command).unwrap();
                hash.add_position(&game);
            }
        }
        let hint = ai::hint(game.frame(), game.physics(), 19);
        hash.add_value(&hint.map(|hint| (hint.place, hint.stroke, hint.declaration, hint.chance)));
    }
    assert_eq!(hash.text(), "ac8f67303bdcf0ff");
}
