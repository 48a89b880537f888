//! Every match ends: by resigning, or by a claim after an absence or a silence.

use super::{
    venue::{Venue, act},
    *,
};

const DAY: u64 = 86_400;

impl Venue {
    fn live() -> Self {
        Self::new().pair(json!({}))
    }

    /// The claim is refused for this long and no longer. Returns the headline.
    #[track_caller]
    fn claim_after(&mut self, name: &str, seconds: u64) -> String {
        self.pass(seconds - 1);
        let refusal = self.ask(name, json!("claim"))["refused"].take();
        assert_eq!(refusal["reason"], json!({"kind": "too-soon-to-claim", "seconds": 1}));
        self.pass(1);
        assert_eq!(self.refusal(name, json!("claim")), "");
        self.game().headline().to_string()
    }
}

#[test]
fn a_player_can_resign_out_of_turn_to_an_empty_seat_and_at_the_limit_on_moves() {
    let mut venue = Venue::with_limits(Limits { max_moves: 1, ..Limits::DEFAULT }).pair(json!({}));
    venue.ask("Ann", tap(0));
    assert_eq!(venue.refusal("Ben", tap(1)), "too-many-moves");
    venue.join("Cat", INVITATION);
    assert_eq!(["resign", "claim"].map(|request| venue.refusal("Cat", json!(request))), ["spectator"; 2]);
    assert_eq!(venue.refusal("Ann", act(1, json!({"forfeit": "absent"}))), "needs-request");
    venue.leave("Ben");
    assert_eq!(venue.ask("Ann", json!("resign"))["moved"]["moves"][0]["entry"], json!({"forfeit": "resigned"}));
    venue.server.restart();
    venue.join("Ben", INVITATION);
    assert_eq!(["resign", "claim"].map(|request| venue.refusal("Ben", json!(request))), ["match-over"; 2]);
    let state = venue.ask("Ben", json!("state"))["state"].take();
    assert_eq!((&state["over"], &state["winner"], &state["countdowns"]), (&json!(true), &json!(1), &json!([])));
}

#[test]
fn an_absence_counts_whoever_is_to_play_and_coming_back_ends_it() {
    let mut venue = Venue::live();
    assert_eq!(venue.refusal("Ann", json!("claim")), "nothing-to-claim");
    venue.leave("Ben");
    venue.pass(500);
    let both_see = json!([{"seat": 0, "cause": "silent", "left_ms": 180_000}]);
    assert_eq!(venue.join("Ben", INVITATION)["status"]["countdowns"], both_see);
    assert_eq!(venue.heard("Ann")["status"]["countdowns"], both_see);
    venue.leave("Ben");
    assert_eq!(venue.claim_after("Ann", 180), "Ann wins the match: Ben left.");
}

#[test]
fn an_unanswered_choice_is_a_silence() {
    let mut venue = Venue::live();
    venue.pass(100);
    venue.ask("Ann", act(0, "concede"));
    assert_eq!(venue.claim_after("Ann", 180), "Ann wins the match: Ben stopped playing.");
}

#[test]
fn nothing_but_a_move_ends_a_silence() {
    let mut venue = Venue::new().pair(json!({"setup": {"game": "9ball", "options": {"undo": true}}}));
    venue.ask("Ann", tap(0));
    venue.pass(100);
    for request in [
        act(1, json!({"place": [-0.8, 0.1]})),
        json!({"aim": {"stroke": {"aim_deg": 0, "speed": 1}}}),
        json!({"chat": "One moment"}),
        json!({"propose": {"at": 2, "proposal": "undo"}}),
    ] {
        assert_eq!(venue.refusal("Ben", request), "");
    }
    venue.leave("Ben");
    venue.join("Ben", INVITATION);
    assert_eq!(venue.claim_after("Ann", 80), "Ann wins the match: Ben stopped playing.");
}

#[test]
fn an_offer_gains_no_time_and_one_made_out_of_time_need_not_be_answered() {
    for (pace, limit) in [("live", 180), ("slow", 3 * DAY)] {
        let mut venue = Venue::new().pair(json!({"pace": pace}));
        venue.pass(limit - 50);
        venue.ask("Ann", act(0, "concede"));
        venue.pass(20);
        venue.ask("Ben", act(1, json!({"choose": "refuse-concession"})));
        if pace == "slow" {
            venue.server.restart();
            venue.join("Ben", INVITATION);
        }
        assert_eq!(venue.claim_after("Ben", 50), "Ben wins the match: Ann stopped playing.");

        let mut venue = Venue::new().pair(json!({"pace": pace}));
        venue.pass(limit);
        venue.ask("Ann", act(0, "concede"));
        venue.pass(2 * limit);
        assert_eq!(["Ann", "Ben"].map(|name| venue.refusal(name, json!("claim"))), ["nothing-to-claim", ""]);
    }
}

#[test]
fn a_live_countdown_runs_only_while_someone_waits_and_outlasts_their_reload() {
    for (seconds_away, seconds_left) in [(5, 80), (DAY, 180)] {
        let mut venue = Venue::live();
        venue.leave("Ben");
        venue.pass(100);
        venue.leave("Ann");
        venue.pass(seconds_away);
        venue.join("Ann", INVITATION);
        venue.claim_after("Ann", seconds_left);
    }
}

#[test]
fn a_restart_or_a_full_disk_is_nobodys_absence() {
    let mut venue = Venue::live();
    venue.leave("Ben");
    venue.pass(170);
    venue.server.restart();
    venue.join("Ann", INVITATION);
    venue.pass(100);
    venue.server.set_disk_full(true);
    venue.pass(DAY);
    venue.server.set_disk_full(false);
    venue.claim_after("Ann", 80);
}

#[test]
fn a_slow_match_counts_days_for_each_move_with_nobody_there_and_through_a_restart() {
    let mut venue = Venue::new();
    venue.create("Ann", INVITATION, json!({"pace": "slow"}));
    venue.pass(9 * DAY);
    venue.join("Ben", INVITATION);
    venue.leave("Ben");
    venue.pass(2 * DAY);
    assert_eq!(venue.refusal("Ann", json!("claim")), "nothing-to-claim");
    venue.ask("Ann", tap(0));
    venue.leave("Ann");
    venue.pass(DAY);
    venue.server.restart();
    venue.pass(DAY);
    venue.join("Ann", INVITATION);
    assert_eq!(venue.claim_after("Ann", DAY), "Ann wins the match: Ben stopped playing.");
}

#[test]
fn in_doubles_a_missing_partner_matters_only_at_their_turn() {
    let seat = json!({"name": "", "controller": "remote"});
    let mut venue = Venue::new().pair(json!({"setup": {"game": "9ball", "partners": [seat, seat]}}));
    for name in ["Cat", "Dan"] {
        venue.join(name, INVITATION);
    }
    venue.leave("Ben");
    assert_eq!(venue.refusal("Cat", json!("claim")), "nothing-to-claim");
    venue.ask("Ann", tap(0));
    assert_eq!(venue.claim_after("Cat", 180), "Ann & Cat win the match: Ben stopped playing.");
}

#[test]
fn a_released_client_is_told_of_a_forfeit_as_concessions_and_can_ask_for_a_rematch() {
    let mut venue = Venue::new();
    venue.create("Ann", INVITATION, json!({"setup": {"game": "9ball", "best_of": 3}}));
    let join = |have| json!({"join": {"key": {"invitation": INVITATION}, "have": have}});
    venue.ask("Ben", join(0));
    venue.ask("Ann", json!("resign"));
    let moves = venue.heard("Ben")["moved"]["moves"].take();
    let accept = json!({"choose": "accept-concession"});
    let entries: Value = moves.as_array().unwrap().iter().map(|each| each["entry"].clone()).collect();
    assert_eq!(entries, json!(["concede", accept, "next-frame", "concede", accept]));
    for have in [0, 5] {
        assert_eq!(venue.ask("Ben", join(have))["joined"]["moves"], moves);
    }
    venue.ask("Ben", json!({"propose": {"at": 5, "proposal": "rematch"}}));
    let rematch = venue.ask("Ann", json!({"answer": {"at": 1, "accept": true}}))["status"]["rematch"].take();
    assert_eq!(venue.ask("Ben", join(5))["status"]["rematch"], rematch, "it is still at the first match");
    assert_eq!(venue.ask("Ben", json!({"join": {"key": {"id": rematch}}}))["joined"]["seat"], 1);
}
