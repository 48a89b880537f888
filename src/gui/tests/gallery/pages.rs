//! The tour's stops on each page.

use bevy::prelude::KeyCode;

use super::{Tour, tables::played_by_computers};
use crate::{
    career,
    game::Level,
    gui::{
        online::Online,
        pages::OpenLink,
        platform::Preferences,
        state::Menu,
        tests::{
            career_story::{at_seasons_end, in_first_final, play_tie, settle_tie},
            harness::Game,
            online::sit_down_and_break,
            pseudo_language::survey::until_showing,
            ties::open_career,
        },
    },
    rules::Variant,
    storage::Opened,
};

/// Gives the player a name and a portrait.
pub fn sign_in(mut game: Game, name: &str) -> Game {
    let mut preferences = game.get_mut::<Preferences>();
    name.clone_into(&mut preferences.names[0]);
    preferences.portraits.extend([("Ann", "p14"), ("Ben", "p03")].map(|(name, id)| (name.to_owned(), id.to_owned())));
    preferences.assist_chosen = true;
    game.frames(2);
    game
}

pub fn the_title(tour: &mut Tour) {
    let mut game = Game::launch(None);
    tour.stop(&mut game, "first run");
    tour.press(&mut game, &["Just for fun", "Settings"], "settings");
    tour.press(&mut game, &["Back up or move"], "backup");
    game.drop_file("tests/fixtures/backup-v1.json".as_ref());
    game.until_offered("Open a backup");
    tour.stop(&mut game, "a backup brought in");
    let mut game = Game::launch(None);
    game.press_all(&["Just for fun", "Settings"]);
    tour.press(&mut game, &["Change your portrait"], "portraits");
    tour.press(&mut game, &["Portrait 3", "Change the keys"], "controls");
    tour.press(&mut game, &["Back", "Back", "Records"], "no records");
    tour.press(&mut game, &["Back", "Open"], "nothing to open");
}

pub fn a_new_match(tour: &mut Tour) {
    let mut game = sign_in(Game::launch(None), "Ann");
    tour.press(&mut game, &["New match"], "new match");
    tour.press(&mut game, &["Choose a character"], "characters");
    tour.press(&mut game, &["Petronella Doublekiss", "8-ball"], "new match with a character");
    tour.press(&mut game, &["A friend", "Snooker", "Options", "Doubles", "Player 1 at Club"], "match options");
}

pub fn a_career(tour: &mut Tour) {
    let mut game = sign_in(Game::launch(None), "Ann");
    game.press("Career");
    game.until_offered("New career");
    tour.stop(&mut game, "no careers");
    tour.press(&mut game, &["New career"], "new career");
    tour.press(&mut game, &["Make the draw"], "career");
    tour.press(&mut game, &["Forfeit…", "Ann forfeits", "OK", "Continue"], "career between events");
    for tab in ["Draw", "Calendar", "Rankings", "Rivals", "Statistics", "Trophies and kit"] {
        tour.press(&mut game, &[tab], &tab.to_lowercase());
    }
    tour.press(&mut game, &["Next event"], "career's second week");
    game.press("Back");
    game.until_offered("Rename");
    tour.stop(&mut game, "careers");
    tour.press(&mut game, &["New tournament"], "new tournament");
    game.slide("Entrants", 1.0);
    tour.press(&mut game, &["Make the draw"], "tournament");

    let mut game = sign_in(Game::launch(None), "Ann");
    game.press("Tournament");
    game.slide("Entrants", 0.0);
    game.slide("People here", 1.0);
    game.press("Make the draw");
    while !game.offers("See the draw") {
        if game.offers("Forfeit…") {
            game.press("Forfeit…");
            let controls = game.controls();
            let answer = controls
                .iter()
                .find(|control| control.label.starts_with("Player") && control.label.ends_with("forfeits"));
            game.press_all(&[&answer.unwrap().label, "OK"]);
        } else {
            game.press("One round");
        }
    }
    tour.stop(&mut game, "a title");
}

pub fn a_season(tour: &mut Tour) {
    let mut game = sign_in(Game::launch(None), "Ann");
    let finalist = in_first_final(career::Tour::Snooker);
    open_career(&mut game, finalist.clone());
    tour.stop(&mut game, "before a final");
    tour.press(&mut game, &["Play the match"], "a final's table");

    let mut game = sign_in(Game::launch(None), "Ann");
    let [mut champion, mut runner_up] = [finalist.clone(), finalist];
    settle_tie(&mut runner_up, false);
    open_career(&mut game, runner_up);
    tour.stop(&mut game, "a final lost");

    let mut game = sign_in(Game::launch(None), "Ann");
    play_tie(&mut champion, Level::Champion);
    open_career(&mut game, champion.clone());
    tour.stop(&mut game, "a final won");
    tour.press(&mut game, &["Continue"], "the week's round-up");
    tour.press(&mut game, &["Rivals"], "a rival");

    let mut game = sign_in(Game::launch(None), "Ann");
    open_career(&mut game, at_seasons_end(champion));
    tour.stop(&mut game, "the look back");
    tour.press(&mut game, &["Statistics"], "a career's statistics");
    tour.press(&mut game, &["Trophies and kit", "Rosewood"], "a cue on the table");
}

pub fn playing_online(tour: &mut Tour) {
    let mut host = sign_in(Game::launch(None), "Ann");
    tour.press(&mut host, &["Online"], "online");
    tour.press(&mut host, &["Host a match", "Anyone, through a server", "Show it in the lobby"], "host a match");
    host.press_all(&["9-ball", "This machine", "Get a link"]);
    host.until_offered("Copy the link");
    tour.stop(&mut host, "waiting for a guest");
    let link = host.get::<Online>().invitation().unwrap();

    let mut guest = sign_in(Game::launch(None), "Ben");
    guest.get_mut::<Preferences>().server = link.server.to_string();
    guest.press_all(&["Online", "Lobby"]);
    until_showing(&mut guest, "LADDER");
    tour.stop(&mut guest, "lobby");
    guest.request(OpenLink(link.to_string()));
    guest.until_offered("Take the seat");
    tour.stop(&mut guest, "invitation");
    let mut games = sit_down_and_break(host, guest);
    let [host, guest] = &mut games;
    host.tap(KeyCode::KeyU);
    guest.until_offered("Agree");
    tour.stop(guest, "online proposal");
    guest.press_all(&["Refuse", "Chat"]);
    guest.type_text("Not this time");
    tour.press(guest, &["Send", "Chat"], "chat");
}

pub fn round_a_match(tour: &mut Tour) {
    let played = played_by_computers(Variant::Snooker, 3);
    let mut game = sign_in(Game::launch(Some(Opened::Match(Box::new(played)))), "Ann");
    tour.press(&mut game, &["Menu"], "pause");
    tour.press(&mut game, &["Share the stroke"], "share");
    tour.press(&mut game, &["Back", "Save as"], "save as");
    tour.press(&mut game, &["Back", "Resume", "Log"], "referee's log");
    game.press_all(&["Back", "Menu", "Summary"]);
    game.until_offered("Best shot");
    tour.stop(&mut game, "summary");

    let mut game = super::tables::clearing_up();
    game.press_all(&["Menu", "Concede…", "Ben concedes", "Accept the concession"]);
    game.until(|game| game.menu() == Menu::Summary);
    game.until_offered("Best shot");
    tour.stop(&mut game, "summary of a win");
    game.press("Back");
    game.tap(KeyCode::KeyU);
    tour.stop(&mut game, "question");
    game.tap(KeyCode::Escape);
    tour.press(&mut game, &["Menu", "Records"], "records");
    game.press_all(&["Back", "Open"]);
    game.until_offered("Snooker");
    tour.stop(&mut game, "open");
    tour.press(&mut game, &["Back", "Title screen"], "title after a match");
    tour.press(&mut game, &["New match", "Play", "Strike", "Menu", "Title screen"], "title");
}
