//! What is stored stands, whatever today's referee and engine would make of it.

use serde_json::{Value, json};

use super::*;
use crate::{physics::ENGINE_VERSION, rules::Turn};

/// A match as another version of the game might have saved it.
fn edited(game: &Match, edit: impl FnOnce(&mut Value)) -> Match {
    let mut file: Value = match_text(game).parse().unwrap();
    edit(&mut file);
    parse_match(&file.to_string()).unwrap()
}

fn missed_break_off() -> Match {
    let mut game = start(Variant::Snooker, |setup| setup.options.undo = true);
    game.play(strike(Stroke::new(180.0, 0.25))).unwrap();
    game
}

#[test]
fn a_match_from_before_a_rule_was_corrected_keeps_its_rulings_and_goes_on_under_the_new_rule() {
    // Under this other rule, hitting nothing cost 9 and gave no choice.
    let mut game = edited(&missed_break_off(), |file| {
        let entry = &mut file["history"][0];
        entry["strike"]["ruling"]["penalty"] = json!(9);
        entry["strike"]["ruling"]["miss"] = json!(false);
        entry["result"]["frame"] = json!({"scores": [0, 9], "striker": "second", "break_off": false, "in_hand": null});
    });
    assert_eq!(game.announcement().split(':').next(), Some("Foul, 9 to Player 2"));
    assert_eq!((game.frame().scores(), game.frame().turn()), ([0, 9], Turn::Stroke));
    let replay = game.replay(0).unwrap();
    assert!(replay.agrees && !replay.is_ruled_alike);

    let before = game.clone();
    let ruling = game.play(strike(Stroke::new(180.0, 0.05))).unwrap().unwrap();
    assert_eq!((ruling.penalty, game.frame().scores()), (4, [4, 9]));
    assert_same(&reopened(&game), &game);
    game.undo().unwrap();
    assert_same(&game, &before);
}

#[test]
fn a_stored_rack_stands_in_every_frame() {
    let mut game = start(Variant::NineBall, |setup| setup.best_of = 3);
    for command in [Command::Concede, Command::Choose(Choice::AcceptConcession), Command::NextFrame] {
        game.play(command).unwrap();
    }
    let game = edited(&game, |file| {
        file["rack"]["frame"]["balls"][1]["pos"] = json!([0.1, 0.2]);
        file["history"][2]["result"]["frame"]["balls"][1]["pos"] = json!([0.3, 0.4]);
    });
    let first = game.history().next().unwrap().before;
    assert_eq!([&first, game.frame()].map(|frame| frame.balls()[1].position.to_array()), [[0.1, 0.2], [0.3, 0.4]]);
}

#[test]
fn todays_engine_must_give_the_same_bits_and_another_the_same_places_within_a_millimetre() {
    let agrees = |engine: u32, metres: f64| {
        let game = edited(&missed_break_off(), |file| {
            let entry = &mut file["history"][0];
            assert_eq!(entry["result"]["engine"], ENGINE_VERSION);
            entry["result"]["engine"] = json!(engine);
            let x = &mut entry["strike"]["moved"][0]["pos"][0];
            *x = json!(x.as_f64().unwrap() + metres);
        });
        game.replay(0).unwrap().agrees
    };
    assert_eq!([0.0, 1e-15].map(|metres| agrees(ENGINE_VERSION, metres)), [true, false]);
    assert_eq!([0.0, 0.99e-3, 1.01e-3].map(|metres| agrees(ENGINE_VERSION - 1, metres)), [true, true, false]);
}

#[test]
fn another_engine_must_give_the_same_pots() {
    let mut game = start(Variant::Snooker, |_| {});
    let to_pocket = game.frame().table().pocket_edge(crate::table::Pocket::BaulkLeft).unwrap();
    game.play(strike(Stroke::new(heading_deg(to_pocket - game.frame().balls()[0].position), 1.0))).unwrap();
    let agrees = |key: &str, value: Value| {
        let game = edited(&game, |file| {
            file["history"][0]["result"]["engine"] = json!(ENGINE_VERSION - 1);
            assert_eq!(file["history"][0]["strike"]["moved"][0]["pocket"], "baulk-left");
            file["history"][0]["strike"]["moved"][0][key] = value;
        });
        game.replay(0).unwrap().agrees
    };
    assert!(agrees("pos", json!([-1.9, 1.0])), "where a ball lies in its pocket does not matter");
    assert!(!agrees("pocket", json!("baulk-right")));
}

#[test]
fn any_stored_choice_can_be_taken_in_any_game() {
    let choices = [
        "play-on",
        "play-again",
        "replace",
        "take-ball-in-hand",
        "play-first",
        "play-second",
        "spot-balls",
        "spot-eight",
        "spot-nearest",
        "break-again",
        "opponent-breaks",
        "take-break",
        "give-break",
        "accept-concession",
        "accept-rerack",
    ];
    for &variant in Variant::ALL {
        let mut game = start(variant, |_| {});
        game.play(at_target(&game, 2.0)).unwrap();
        for choice in choices {
            let mut game = edited(&game, |file| {
                file["history"][0]["result"]["frame"]["turn"] =
                    json!({"choice": {"chooser": "second", "choices": [choice]}});
            });
            game.play(game.open_commands()[0]).unwrap();
            game.play(strike(Stroke::new(10.0, 2.0))).unwrap();
            assert_same(&reopened(&game), &game);
        }
    }
}
