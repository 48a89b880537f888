//! Withdrawing an invitation, what the lobby lists, and where a link leads after a rematch.

use super::{venue::Venue, *};

impl Venue {
    fn listed_names(&mut self) -> Vec<String> {
        let lobby = self.ask("Onlooker", json!("lobby"))["lobby"].take();
        lobby["matches"].as_array().unwrap().iter().map(|each| each["names"][0].as_str().unwrap().into()).collect()
    }

    fn is_made(&mut self, number: u32) -> bool {
        self.create("Ann", &secret(&number.to_string()), json!({})).get("joined").is_some()
    }
}

#[test]
fn only_its_maker_can_withdraw_a_match_and_only_before_it_begins() {
    let mut venue = Venue::new();
    let doubles = json!({"game": "9ball", "partners": [{"name": "", "controller": "remote"}, null]});
    venue.create("Ann", INVITATION, json!({"setup": doubles, "listed": true}));
    venue.join("Ben", INVITATION);
    assert_eq!(venue.refusal("Ben", json!("withdraw")), "not-maker");
    assert_eq!(venue.ask("Ann", json!("withdraw")), json!({"withdrawn": true}));
    assert_eq!(venue.heard("Ben")["refused"]["code"], "no-such-match");
    assert_eq!(venue.join("Cat", INVITATION)["refused"]["reason"]["kind"], "unknown-match");
    assert!(venue.listed_names().is_empty());
    assert_eq!(Venue::new().pair(json!({})).refusal("Ann", json!("withdraw")), "already-begun");
}

#[test]
fn a_host_at_the_limit_gets_room_by_withdrawing_or_from_an_invitation_unused_for_a_day() {
    let mut venue = Venue::new();
    assert!((0..20).all(|number| venue.is_made(number)) && !venue.is_made(20));
    venue.ask("Ann", json!("withdraw"));
    assert!(venue.is_made(20) && !venue.is_made(21));
    venue.server.execute("UPDATE matches SET touched = touched - 90000 WHERE rowid = 3");
    venue.pass(1);
    assert!(venue.is_made(21) && !venue.is_made(22));
    assert_eq!(venue.join("Ben", &secret("2"))["refused"]["code"], "no-such-match");
}

#[test]
fn stale_listings_crowd_nothing_out_and_a_slow_challenge_waits_without_its_host() {
    let mut venue = Venue::new();
    venue.create("Ann", INVITATION, json!({"listed": true}));
    venue.create("Slow", &secret("slow"), json!({"listed": true, "pace": "slow"}));
    venue.leave("Slow");
    for name in (0..250).map(|number| format!("Gone {number}")) {
        venue.create(&name, &secret(&name), json!({"listed": true}));
        venue.leave(&name);
    }
    assert_eq!(venue.listed_names(), ["Ann", "Slow"]);
    venue.join("Ben", &secret("slow"));
    venue.leave("Ben");
    assert_eq!(venue.listed_names(), ["Ann"]);
}

#[test]
fn a_request_for_a_rematch_lapses_when_its_maker_leaves_and_not_when_anyone_else_does() {
    let mut venue = Venue::new().pair(json!({}));
    venue.join("Cat", INVITATION);
    venue.ask("Ann", json!("resign"));
    venue.ask("Ann", json!({"propose": {"at": 1, "proposal": "rematch"}}));
    venue.leave("Cat");
    assert_eq!(venue.heard("Ben")["status"]["proposal"], json!([0, "rematch"]));
    venue.leave("Ann");
    assert_eq!(venue.heard("Ben")["status"]["proposal"], Value::Null);
    assert_eq!(venue.refusal("Ben", json!({"answer": {"at": 1, "accept": true}})), "nothing-proposed");
}

#[test]
fn a_link_leads_to_the_latest_rematch_and_a_spectator_can_follow_by_its_id() {
    let mut venue = Venue::new().pair(json!({}));
    venue.join("Cat", INVITATION);
    for _ in 0..2 {
        venue.ask("Ann", json!("resign"));
        venue.ask("Ann", json!({"propose": {"at": 1, "proposal": "rematch"}}));
        venue.ask("Ben", json!({"answer": {"at": 1, "accept": true}}));
        let id = venue.heard("Cat")["status"]["rematch"].take();
        assert_eq!(venue.ask("Cat", json!({"join": {"key": {"id": id}}}))["joined"]["id"], id);
        for (name, seat) in [("Ann", json!(0)), ("Ben", json!(1)), ("Dan", Value::Null)] {
            let joined = venue.join(name, INVITATION)["joined"].take();
            assert_eq!((&joined["id"], &joined["seat"], &joined["moves"]), (&id, &seat, &json!([])));
        }
    }
    assert_eq!(venue.refusal("Eve", json!({"join": {"key": {"id": match_id()}}})), "invitation-only");
}

#[test]
fn a_client_that_cannot_know_improver_is_turned_away_before_it_takes_a_seat() {
    let mut venue = Venue::new();
    let setup = json!({"game": "9ball", "aids": [{"level": "improver"}, {}, {}, {}]});
    venue.create("Ann", INVITATION, json!({"setup": setup, "forfeits": true}));
    let refused = venue.ask("Ben", json!({"join": {"key": {"invitation": INVITATION}}}))["refused"].take();
    assert_eq!((&refused["code"], &refused["reason"]["kind"]), (&json!("version"), &json!("unknown-level")));
    let joined = venue.ask("Cat", json!({"join": {"key": {"invitation": INVITATION}, "forfeits": true}}));
    assert_eq!(joined["joined"]["setup"]["aids"][0]["level"], "improver");
}

#[test]
fn so_is_one_that_cannot_know_a_tight_rack() {
    let mut venue = Venue::new();
    let setup = json!({"game": "10ball", "options": {"tight_rack": true}});
    venue.create("Ann", INVITATION, json!({"setup": setup, "forfeits": true}));
    let refused = venue.ask("Ben", json!({"join": {"key": {"invitation": INVITATION}}}))["refused"].take();
    assert_eq!((&refused["code"], &refused["reason"]["kind"]), (&json!("version"), &json!("unknown-option")));
}
