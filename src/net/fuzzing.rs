//! What must hold for any text from outside. The seeded tests and the targets in `fuzz` share it.

use std::{sync::LazyLock, time::Duration};

use super::{
    Address, Event, Input, Link, Session,
    protocol::{Key, REVISION, RULES_EDITION, Reply, Request, Token, to_text},
};
use crate::{
    game::{Match, SeatId, Setup},
    rules::{Player, Variant},
    storage::Opened,
};

static GAME: LazyLock<Match> = LazyLock::new(|| Match::new(Setup::new(Variant::ALL[0])).unwrap());

/// An invitation is refused, or means the same when written out. Says whether it was accepted.
pub(crate) fn link(text: &str) -> bool {
    let _ = Opened::from_link(text);
    if let Ok(address) = text.parse::<Address>() {
        assert!(address.candidates().iter().all(|each| each.socket_url().starts_with("ws")));
        assert!(address.candidates()[0].redirected(text).is_none_or(|next| next.is_secure >= address.is_secure));
    }
    let Ok(link) = text.parse::<Link>() else { return false };
    assert_eq!(link.to_string().parse(), Ok(link));
    true
}

/// As a request, it is refused or can be carried out safely. As a reply, it stops no client. Says whether a match
/// took it as a request.
pub(crate) fn message(text: &str) -> bool {
    reply(text);
    let Ok(request) = serde_json::from_str::<Request>(text) else { return false };
    assert_eq!(serde_json::from_str::<Request>(&to_text(&request)).unwrap(), request);
    match request {
        Request::Create { setup, .. } => Match::new(*setup).is_ok(),
        Request::Act(act) => GAME.clone().apply(act.command).is_ok(),
        _ => false,
    }
}

fn reply(text: &str) {
    let server = Address::plain("localhost", 1);
    let Some(event @ Event::Reply(_)) = Event::of(text, &server) else { return };
    let id = Token::try_from("0".repeat(32)).unwrap();
    let joined = Reply::Joined {
        id,
        seat: Some(SeatId::lead(Player::First)),
        setup: Some(Box::new(GAME.setup().clone())),
        rules_edition: RULES_EDITION,
        table: None,
        rack: None,
        from: 0,
        moves: Vec::new(),
        hash: None,
        terms: None,
    };
    let mut session = Session::join(Key::Id(id), false);
    for event in [Event::Connected { server, revision: REVISION }, Event::Reply(joined), event] {
        session.handle(Input::Line(event));
    }
    session.handle(Input::Ticked(Duration::from_secs(1)));
    session.may_claim();
}
