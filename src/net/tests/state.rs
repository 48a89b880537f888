//! A client with no referee of its own: short set-ups, and `state`.

use super::{
    venue::{Venue, act},
    *,
};
use crate::{
    ai,
    game::{Command, Level},
    rules::Turn,
};

#[test]
fn a_short_setup_is_the_usual_one_and_a_mistake_in_it_is_named() {
    let club = Club::new();
    let mut ann = club.greet("Ann");
    let create = |setup| json!({"create": {"invitation": INVITATION, "setup": setup}});
    for (setup, words) in [
        (json!({}), "missing field `game`"),
        (json!({"game": "darts"}), "darts"),
        (json!({"game": "9ball", "frames": 3}), "unknown field `frames`"),
    ] {
        ann.assert_refused(create(setup), "malformed", words);
    }
    ann.ask(create(json!({"game": "9ball", "best_of": 3, "options": {"relaxed": true}})), "joined");
    assert_eq!(ann.ask(json!("state"), "state")["to_act"], Value::Null);
    let made: Setup = serde_json::from_value(club.join("Ben").1["setup"].take()).unwrap();
    let mut usual = Setup { best_of: 3, seed: made.seed, names: made.names.clone(), ..Setup::new(Variant::NineBall) };
    usual.options.relaxed = true;
    assert_eq!(made, usual);
}

#[test]
fn the_state_follows_the_referee_through_every_game() {
    for variant in Variant::ALL {
        let mut venue = Venue::new().pair(json!({"setup": {"game": variant, "opening": "lag"}}));
        for _ in 0..8 {
            let (game, state) = (venue.game(), venue.ask("Ben", json!("state"))["state"].take());
            let frame = game.frame();
            let places = frame.balls().iter().filter(|ball| ball.is_on_table()).map(|ball| json!(ball.position));
            let balls = state["balls"].as_array().unwrap();
            assert!(balls.iter().map(|ball| ball["pos"].clone()).eq(places), "{variant}");
            let cue_ball = balls.iter().find(|ball| ball["id"] == state["cue_ball"]);
            assert!(frame.turn() != Turn::Stroke || cue_ball.unwrap()["number"] == frame.cue_ball());
            let choices = if let Turn::Choice { choices, .. } = frame.turn() { choices } else { &[] };
            let told = json!([state["to_act"], state["choices"], state["scores"], state["at"], state["seat"]]);
            assert_eq!(told, json!([game.seat_to_act(), choices, frame.signed_scores(), game.log().len(), 1]));
            let Some(seat) = game.seat_to_act() else { break };
            // The server keeps the clock.
            for command in ai::choose(&game, Level::Novice).into_iter().filter(|each| !matches!(each, Command::Wait(_)))
            {
                let at = venue.game().log().len();
                assert_eq!(venue.refusal(["Ann", "Ben"][seat.side().index()], act(at, json!(command))), "");
            }
        }
    }
}
