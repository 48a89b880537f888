//! What the ladder rates, and how it names its players.

use super::{
    venue::{Venue, act},
    *,
};
use crate::{
    game::rating::{FIRST_RATING, after_frame},
    physics::{ClothSpeed, Physics},
};

impl Venue {
    /// The host breaks, and resigns.
    fn play_listed(&mut self, loser: &str, winner: &str, setup: Value) {
        let invitation = Token::random().to_string();
        self.create(loser, &invitation, json!({"setup": setup, "listed": true}));
        self.join(winner, &invitation);
        let strike = json!({"strike": {"stroke": {"aim_deg": 180, "speed": 0.1}}});
        assert_eq!([act(0, strike), json!("resign")].map(|request| self.refusal(loser, request)), [""; 2]);
    }

    fn ladder(&mut self, asker: &str) -> Vec<Value> {
        self.ask(asker, json!("lobby"))["lobby"]["ladder"].as_array().unwrap().clone()
    }
}

#[test]
fn only_level_terms_are_rated_and_they_are_shown_before_anyone_joins() {
    let aids = |first: Value, second: Value| json!([first, second, {}, {}]);
    let [club, set] = [json!({"level": "club"}), json!({"level": "club", "set_strokes": true})];
    for (key, value, unrated) in [
        ("aids", aids(json!({}), json!({"level": "tournament"})), json!("assists")),
        ("aids", aids(club.clone(), set), json!("assists")),
        ("options", json!({"undo": true}), json!("undo")),
        ("options", json!({"handicap": [0, 7]}), json!("handicap")),
        ("physics", json!(Physics { gravity: 2.0, ..Physics::SNOOKER }), json!("physics")),
        ("physics", json!(Physics::SNOOKER.on_cloth(ClothSpeed::Fast)), Value::Null),
        ("aids", aids(club.clone(), club), Value::Null),
    ] {
        let (mut venue, setup) = (Venue::new(), json!({"game": "snooker", key: value}));
        venue.create("Ann", INVITATION, json!({"setup": setup, "listed": true}));
        let listed = venue.ask("Ben", json!("lobby"))["lobby"]["matches"][0]["terms"].take();
        let watched = venue.ask("Ben", json!({"join": {"key": {"invitation": INVITATION}, "watch": true}}));
        assert_eq!((&listed["unrated"], &listed), (&unrated, &watched["joined"]["terms"]));
        venue.play_listed("Ann", "Ben", setup);
        assert_eq!(venue.ladder("Ben").is_empty(), !unrated.is_null(), "{key}");
    }
}

#[test]
fn a_match_is_not_rated_without_a_stroke_or_once_its_physics_has_changed() {
    let physics = json!({"physics": Physics { gravity: 2.0, ..Physics::POOL }});
    for requests in [
        vec![("Ann", json!("resign"))],
        vec![("Ann", act(0, "concede")), ("Ben", act(1, json!({"choose": "accept-concession"})))],
        vec![
            ("Ann", tap(0)),
            ("Ann", json!({"propose": {"at": 1, "proposal": physics}})),
            ("Ben", json!({"answer": {"at": 1, "accept": true}})),
            ("Ann", json!("resign")),
        ],
    ] {
        let mut venue = Venue::new().pair(json!({"listed": true}));
        for (name, request) in requests {
            venue.ask(name, request);
        }
        assert!(venue.game().is_over() && venue.ladder("Ben").is_empty());
    }
}

#[test]
fn each_discipline_has_its_own_ladder_which_rates_as_a_career_does() {
    let mut venue = Venue::new();
    venue.play_listed("Ann", "Ben", json!({"game": "snooker"}));
    venue.play_listed("Ben", "Ann", json!({"game": "9ball"}));
    venue.play_listed("Ben", "Ann", json!({"game": "8ball"}));
    let [won, lost] =
        [true, false].map(|has_won| after_frame(Variant::NineBall, FIRST_RATING, 0, FIRST_RATING, has_won));
    let won_twice = after_frame(Variant::EightBall, won, 1, lost, true);
    let rows =
        venue.ladder("Ann").into_iter().map(|row| json!([row["ladder"], row["name"], row["rating"], row["you"]]));
    let expected = json!([
        ["snooker", "Ben", won, null],
        ["snooker", "Ann", lost, true],
        ["pool", "Ann", won_twice, true],
        ["pool", "Ben", 2 * FIRST_RATING - won_twice, null],
    ]);
    assert_eq!(rows.collect::<Value>(), expected);
}

#[test]
fn namesakes_are_told_apart_by_a_tag_that_stays_theirs_and_cannot_be_copied() {
    let mut venue = Venue::new();
    venue.play_listed("Ann/1", "Ann/2", json!({"game": "9ball"}));
    venue.play_listed("ANN/3", "Ben", json!({"game": "9ball"}));
    let own_name = |venue: &mut Venue, asker: &str| {
        venue.ladder(asker).into_iter().find(|row| row["you"] == true).unwrap()["name"].as_str().unwrap().to_owned()
    };
    let tagged = own_name(&mut venue, "Ann/2");
    venue.play_listed("Ann/2", &tagged, json!({"game": "9ball"}));
    let names = ["Ann/1", "Ann/2", "ANN/3", &tagged, "Ben"].map(|asker| own_name(&mut venue, asker));
    assert!(names[..4].iter().all(|name| name.contains(" #")) && names[1] == tagged && names[4] == "Ben", "{names:?}");
    assert_eq!(names.iter().map(|name| name.to_lowercase()).collect::<std::collections::HashSet<_>>().len(), 5);
    venue.create("Ann/2", INVITATION, json!({"listed": true}));
    assert_eq!(venue.ask("Ben", json!("lobby"))["lobby"]["matches"][0]["names"], json!([tagged]));
}

#[test]
fn names_that_only_look_alike_are_tagged_too() {
    for (name, is_tagged) in [("A\u{200b}li", true), ("\u{410}li", true), ("ALI", true), ("AIi", true), ("Ala", false)]
    {
        let mut venue = Venue::new();
        venue.play_listed("Ali", name, json!({"game": "9ball"}));
        assert!(
            venue.ladder("Ben").iter().all(|row| row["name"].as_str().unwrap().contains(" #") == is_tagged),
            "{name}"
        );
    }
}

#[test]
fn a_bot_is_marked_in_the_lobby_at_the_table_and_on_the_ladder() {
    let mut venue = Venue::new();
    venue.create("Ann", INVITATION, json!({"listed": true, "bot": true}));
    assert_eq!(venue.ask("Ben", json!("lobby"))["lobby"]["matches"][0]["bots"], json!([true]));
    assert_eq!(venue.join("Ben", INVITATION)["status"]["seats"][0]["bot"], true);
    for request in [tap(0), json!("resign")] {
        venue.ask("Ann", request);
    }
    assert_eq!(venue.ladder("Ben").iter().map(|row| row["bot"].clone()).collect::<Value>(), json!([null, true]));
}

#[test]
fn a_player_below_the_top_twenty_is_shown_their_own_place() {
    let mut venue = Venue::new();
    for number in 0..21 {
        venue.play_listed("Ann", &format!("Winner {number}"), json!({"game": "9ball"}));
    }
    assert_eq!(venue.ladder("Onlooker").len(), 20);
    assert_eq!(venue.ladder("Ann")[20]["place"], 22);
}
