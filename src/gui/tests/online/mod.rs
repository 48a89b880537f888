//! Two games, and a server inside one of them, over loopback.

mod arriving;
mod coming_back;
mod ending;
mod leaving;
mod lobby;
mod playing;
mod under_pages;

use std::{net::Ipv4Addr, num::NonZeroU32, path::PathBuf, time::Duration};

use tempfile::TempDir;

use super::{harness::*, pseudo_language::survey::until_showing};
use crate::{
    gui::{
        online::Online,
        pages::OpenLink,
        platform::{PlatformServices, Preferences},
        play::CurrentMatch,
        state::{Menu, Mode},
    },
    net::{
        Link, Session,
        server::{Config, Limits, Server},
    },
    storage::Opened,
};

#[track_caller]
pub(super) fn until_both(games: &mut [Game; 2], is_done: impl Fn(&Game) -> bool) {
    until(games, |games| games.iter().all(&is_done));
}

#[track_caller]
fn until(games: &mut [Game; 2], is_done: impl Fn(&[Game; 2]) -> bool) {
    games.iter_mut().for_each(|game| game.set_fps(5.0));
    for _ in 0..4000 {
        games.iter_mut().for_each(|game| game.frames(1));
        if is_done(games) {
            return games.iter_mut().for_each(|game| {
                game.set_fps(60.0);
                game.frames(3);
            });
        }
        std::thread::sleep(Duration::from_millis(3));
    }
    panic!("it never happened");
}

fn session(game: &Game) -> &Session {
    game.get::<Online>().session().expect("an online match is on the table")
}

fn invitation(game: &Game) -> Link {
    game.get::<Online>().invitation().unwrap()
}

fn is_in(game: &Game) -> bool {
    game.get::<Online>().session().is_some_and(Session::is_joined) && game.mode() == Mode::Match && is_free(game)
}

fn is_free(game: &Game) -> bool {
    game.is_still() && !game.get::<CurrentMatch>().is_held()
}

fn strokes(count: usize) -> impl Fn(&Game) -> bool {
    move |game| is_free(game) && game.played().stroke_count() == count
}

fn saved_matches(game: &Game) -> Vec<PathBuf> {
    let services = game.get::<PlatformServices>();
    services.json_files(&services.matches_folder())
}

/// From a menu that offers Online.
fn host(game: &mut Game, title: &str) -> Link {
    game.press_all(&["Online", "Host a match", title, "This machine", "Get a link"]);
    game.until_offered("Copy the link");
    invitation(game)
}

fn opening(link: &Link) -> Option<Opened> {
    Some(Opened::Link(link.to_string()))
}

fn take_seat(game: &mut Game) {
    game.until_offered("Take the seat");
    game.press("Take the seat");
}

/// Someone who opens a link, and takes the seat without giving a name.
fn guest(link: &Link) -> Game {
    let mut game = Game::launch(opening(link));
    take_seat(&mut game);
    game
}

/// A server outside both games.
struct Club {
    server: Option<Server>,
    config: Config,
    _folder: TempDir,
}

impl Club {
    fn open(limits: Limits) -> Self {
        let folder = TempDir::new().unwrap();
        let config = Config { listen: (Ipv4Addr::LOCALHOST, 0).into(), data: folder.path().into(), web: None, limits };
        let server = Server::start(&config).unwrap();
        Self { config: Config { listen: server.address, ..config }, server: Some(server), _folder: folder }
    }

    fn reopen(&mut self) {
        self.server = Some(Server::start(&self.config).unwrap());
    }

    /// Someone at the Online page, with this server's address filled in.
    fn member(&self, name: &str) -> Game {
        let mut game = Game::launch(None);
        let mut preferences = game.get_mut::<Preferences>();
        (preferences.names[0], preferences.server) = (name.to_owned(), self.config.listen.to_string());
        game.press("Online");
        game
    }

    /// Ann hosts 9-ball, having pressed some more on the form, and Ben joins.
    fn at_table(&self, choices: &[&str]) -> [Game; 2] {
        let mut games = [self.member("Ann"), self.member("Ben")];
        games[0].press_all(&[&["Host a match", "9-ball"], choices, &["Get a link"]].concat());
        games[0].until_offered("Copy the link");
        let link = invitation(&games[0]);
        games[1].request(OpenLink(link.to_string()));
        take_seat(&mut games[1]);
        until_both(&mut games, is_in);
        games
    }
}

/// The host comes first, and breaks.
pub(super) fn at_table(title: &str) -> [Game; 2] {
    at_table_for(title, 1)
}

fn at_table_for(title: &str, best_of: u32) -> [Game; 2] {
    let mut first = Game::launch(None);
    first.get_mut::<Preferences>().best_of = NonZeroU32::new(best_of).unwrap();
    let link = host(&mut first, title);
    let mut games = [first, guest(&link)];
    until_both(&mut games, is_in);
    games
}

fn host_concedes(games: &mut [Game; 2]) {
    games[0].press_all(&["Menu", "Concede…", "Player 1 concedes"]);
    until_both(games, |game| is_free(game) && game.frame().check_concede().is_err());
}

fn guest_accepts(games: &mut [Game; 2]) {
    games[1].press("Accept the concession");
    until_both(games, |game| is_free(game) && game.frame().outcome().is_some());
}

/// The guest wins a match of one frame, and both are shown the summary.
fn finish(games: &mut [Game; 2]) {
    host_concedes(games);
    guest_accepts(games);
    until_both(games, |game| game.menu() == Menu::Summary);
}

fn agree_to_rematch(games: &mut [Game; 2]) {
    games[0].press("Rematch");
    games[1].until_offered("Agree");
    games[1].press("Agree");
    until_both(games, |game| is_in(game) && !game.played().is_over());
}

/// The guest, who is looking at the invitation, takes the seat, and the host breaks.
pub(super) fn sit_down_and_break(host: Game, mut guest: Game) -> [Game; 2] {
    guest.press("Take the seat");
    let mut games = [host, guest];
    until_both(&mut games, |game| game.mode() == Mode::Match && game.menu() == Menu::Closed);
    games[0].strike();
    until_both(&mut games, |game| {
        game.is_still() && game.played().stroke_count() == 1 && !game.get::<CurrentMatch>().is_held()
    });
    games
}
