//! Links, messages and the player's file, whole and mangled.

use super::*;
use crate::{
    net::{Address, Identity, Link, fuzzing},
    platform::Platform,
    storage::Opened,
};

fn link() -> String {
    format!("https://club.example/cue/#m1-{INVITATION}")
}

/// `FUZZ_ROUNDS` asks for more.
fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap())
}

#[test]
fn a_link_survives_what_chat_programs_do_to_it_or_says_that_it_is_damaged() {
    for text in [
        link(),
        format!(" <{}>.\r\n", link()),
        link().replace('#', "%23").replace("https://club", "WSS://Club"),
        format!("A frame of #snooker? See https://example.org, then [join]({}) at 8", link()),
        format!("{}%20see%20you", link()),
        format!("Table #t2-3 is free, or try #daily: {} #snooker", link()),
        format!("来玩{}好吗", link()),
        format!("{} Join at{}", "Long story. ".repeat(300), link()),
        link().replace("/cue/", "//cue//index.html?from=chat"),
        format!("{}\n> {}\n> {} Sent from my phone", &link()[..14], &link()[14..50], &link()[50..]),
    ] {
        assert!(Opened::is_link(&text) && matches!(Opened::from_link(&text), Ok(Opened::Link(_))), "{text}");
        let parsed: Link = text.parse().unwrap();
        assert_eq!((parsed.to_string(), parsed.server.socket_url()), (link(), "wss://club.example/cue/ws".into()));
    }
    assert_eq!(format!("[::1]:99/#w1-{INVITATION}").parse::<Link>().unwrap().server.socket_url(), "ws://[::1]:99/ws");
    for (text, cause) in [
        (link()[..50].to_owned(), "cut short"),
        (format!("Join {} tonight at the usual time", &link()[..50]), "cut short"),
        ("https://club.example/".into(), "cut short"),
        (link().replace("m1", "m2"), "newer Screwback"),
        (link().replace("https", "ftp"), "starts with http"),
        (link().replace("club.example", "me@club.example"), "not a server's address"),
        (link().repeat(400), "link in it 20000"),
        (link().replace("cue", &"cue".repeat(700)), "at most 2000"),
    ] {
        assert!(text.parse::<Link>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_link_without_a_scheme_is_found_among_words() {
    let text = format!("See https://example.org or come to 192.168.1.5:4147/#m1-{INVITATION} now");
    assert!(Opened::is_link(&text[23..]));
    for text in [&text, &text[23..]] {
        assert_eq!(text.parse::<Link>().unwrap().server.to_string(), "http://192.168.1.5:4147");
    }
}

#[test]
fn a_bare_address_is_tried_on_each_usual_port_and_any_other_only_as_given() {
    let tried =
        |text: &str| Vec::from_iter(text.parse::<Address>().unwrap().candidates().iter().map(Address::to_string));
    assert_eq!(
        tried("Club.example/cue"),
        ["https://club.example/cue", "http://club.example:4147/cue", "http://club.example/cue"]
    );
    assert_eq!(tried("192.168.1.5"), ["http://192.168.1.5:4147", "http://192.168.1.5", "https://192.168.1.5"]);
    assert_eq!(
        [tried("http://club.example"), tried("club.example:81")],
        [["http://club.example"], ["http://club.example:81"]]
    );
}

#[test]
fn a_redirect_is_followed_unless_it_gives_up_a_secure_connection() {
    let next = |from: &str, to| Some(from.parse::<Address>().unwrap().redirected(to)?.to_string());
    assert_eq!(next("http://club.example", "https://club.example/ws").unwrap(), "https://club.example");
    assert_eq!(next("https://club.example/old", "/cue/ws").unwrap(), "https://club.example/cue");
    assert_eq!(next("https://club.example", "//www.club.example/ws").unwrap(), "https://www.club.example");
    assert_eq!(
        [next("https://club.example", "http://club.example/ws"), next("http://club.example", "ws")],
        [None, None]
    );
}

#[test]
fn version_2_of_a_player_opens_whole() {
    let folder = TempDir::new().unwrap();
    let (platform, path) = (Platform::desktop_in(folder.path()), folder.path().join("online/player-1.json"));
    let fixture = include_str!("../../../tests/fixtures/player-v2.json");
    crate::storage::write_atomically(&*platform.store, &path, fixture).unwrap();
    let identity = Identity::claim(&platform, "player").unwrap();
    assert_eq!(json!(identity.matches()), fixture.parse::<Value>().unwrap()["matches"]);
    assert!(identity.matches()[0].unsent.is_some() && identity.matches()[1].is_invitation);
}

#[test]
fn a_mangled_link_is_refused_or_means_the_same_when_written_out() {
    let (mut random, mut accepted) = (random_stream(2, 0), 0);
    let links = [link(), format!("http://[::1]:4147/#w1-{INVITATION}")];
    for _ in 0..rounds() {
        accepted += usize::from(fuzzing::link(&mangled(links.choose(&mut random).unwrap(), &mut random)));
    }
    assert!(accepted > 100);
}

#[test]
fn a_mangled_request_is_refused_or_can_be_carried_out_safely() {
    let (mut random, sound, mut accepted) = (random_stream(3, 0), sound_requests(), 0);
    for _ in 0..rounds() {
        accepted += usize::from(fuzzing::message(&mangled(sound.choose(&mut random).unwrap(), &mut random)));
    }
    assert!(accepted > 20);
}

#[test]
fn version_1_of_a_player_opens_whole_and_a_second_copy_of_the_game_is_someone_else() {
    let folder = TempDir::new().unwrap();
    let (platform, path) = (Platform::desktop_in(folder.path()), folder.path().join("online/player-1.json"));
    let fixture = include_str!("../../../tests/fixtures/player-v1.json");
    crate::storage::write_atomically(&*platform.store, &path, &format!("\u{feff}{}", fixture.replace('\n', "\r\n")))
        .unwrap();
    let [first, second] = [(); 2].map(|()| Identity::claim(&platform, "player").unwrap());
    let server = &first.matches()[0].link.server;
    assert_eq!((first.secret().for_server(server).to_string(), second.matches().len()), (secret("club.example"), 0));
    assert!(second.secret().for_server(server) != first.secret().for_server(server));

    drop(first);
    std::fs::write(&path, fixture.replace("\"version\":1", "\"version\":3")).unwrap();
    assert!(Identity::claim(&platform, "player").unwrap_err().to_string().contains("update Screwback"));
}

#[test]
fn a_released_player_keeps_their_match_and_their_seat() {
    let folder = TempDir::new().unwrap();
    let platform = Platform::desktop_in(folder.path());
    let fixture = include_str!("../../../tests/fixtures/d55036a/player.json");
    crate::storage::write_atomically(&*platform.store, &folder.path().join("online/player-1.json"), fixture).unwrap();
    let identity = Identity::claim(&platform, "player").unwrap();
    let seats = super::database::released_seats();
    let [bookmark] = identity.matches() else { panic!("{:?}", identity.matches()) };
    let invitation = seats["matches"][0]["invitation"].as_str().unwrap();
    assert_eq!(bookmark.link.to_string(), format!("http://127.0.0.1:4147/#m1-{invitation}"));
    assert_eq!(bookmark.title, "Ann v Ben · Six-red snooker");
    assert_eq!(bookmark.hosted_on, Some((Ipv4Addr::LOCALHOST, 4147).into()));
    assert_eq!(identity.secret().for_server(&bookmark.link.server).to_string(), seats["secrets"][0]);
}
