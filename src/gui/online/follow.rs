//! Keeps the table in step with the server. Each stroke is played on this machine's engine, and then compared.

use std::time::Duration;

use bevy::prelude::*;

use super::{Online, Visit, owner::OnlineMatch};
use crate::{
    game::{Command, Controller, Entry, Match, MatchId, SeatCommand},
    gui::{
        cue::{Cue, Delivery, Striker},
        platform::{
            FileJobs, FrameTime, Host, Preferences, Warnings,
            input::{Actions, Focus},
        },
        play::{CurrentMatch, EnterMatch, StartSequel},
        state::{Menu, MenuStack},
        table::TurnState,
    },
    net::{
        Bookmark, Link, News, Session,
        protocol::{Act, Aim, Key, Move, Proposal, Request},
    },
    storage::{Autosave, MatchUpdate},
};

/// How long the referee's sentence, and the end of a frame, are left to be read before another's move replaces them.
const READING_SECONDS: f64 = 1.2;
const FRAME_END_SECONDS: f64 = 4.0;
const AIM_SECONDS: f64 = 0.1;
/// With more moves than this still to show, the earlier ones are passed over.
const MOST_UNSHOWN: usize = 80;
const CHAT_LINES: usize = 50;

pub(super) fn listen(
    (host, frame_time, preferences): (Res<Host>, Res<FrameTime>, Res<Preferences>),
    mut online: ResMut<Online>,
    mut game: Option<ResMut<CurrentMatch>>,
    (mut jobs, mut warnings, mut turn, mut menus): (
        ResMut<FileJobs>,
        ResMut<Warnings>,
        ResMut<TurnState>,
        ResMut<MenuStack>,
    ),
    mut matches: MessageWriter<EnterMatch>,
) {
    // Another match has taken the table.
    online.visit.take_if(|visit| visit.shown.is_some() && game.as_ref().is_none_or(|game| !game.is_live()));
    let Some(mut visit) = online.visit.take() else { return };
    let (was_over, status) = (visit.session.game.as_ref().is_some_and(Match::is_over), visit.session.status.clone());
    for news in visit.session.poll(Duration::ZERO) {
        frame_time.stay_awake();
        match news {
            News::Began => {
                (visit.shown, visit.is_bookmarked) = (as_seen_here(&visit.session), false);
                visit.unshown.clear();
                matches.write_batch(
                    visit.shown.clone().map(|game| EnterMatch::Another(Box::new(game), Box::<OnlineMatch>::default())),
                );
            }
            News::Moved(moves) => {
                visit.unshown.extend(moves);
                visit.their_aim = None;
            }
            News::Aim(aim) => visit.their_aim = Some(aim),
            News::Chat { .. } if online.is_muted => {}
            News::Chat { seat, name, text } => {
                visit.chat.drain(..visit.chat.len().saturating_sub(CHAT_LINES));
                visit.chat.push_back((if seat.is_some() { name } else { format!("{name} (watching)") }, text));
                visit.since_chat = 0.0;
            }
            News::Refused(cause) => turn.advice = Some(format!("Not now: {cause}.")),
        }
    }
    let session = &visit.session;
    if let Some(game) = game.as_mut().filter(|game| session.status != status && game.is_live() && game.shot().is_none())
    {
        frame_time.stay_awake();
        game.waited = Duration::from_millis(session.status.waited_ms.into());
    }
    match session.game.as_ref().filter(|game| game.is_over()) {
        Some(finished) if !was_over && session.seat.is_some() => {
            let update = MatchUpdate::take(&mut finished.clone(), &mut 0);
            jobs.run(move |host| Autosave::default().save(host, update));
            online.keep(&mut jobs, &session.link, None);
        }
        None if session.seat.is_some()
            && !session.status.seats.is_empty()
            && !std::mem::replace(&mut visit.is_bookmarked, true) =>
        {
            let title = session.game.as_ref().map_or("Waiting for a player".to_owned(), |game| {
                format!("{} v {} · {}", game.setup().names[0], game.setup().names[1], game.setup().variant.title())
            });
            online.keep(
                &mut jobs,
                &session.link,
                Some(Bookmark { link: session.link.clone(), title, hosted_on: visit.hosted_on }),
            );
        }
        _ => {}
    }
    if let Some(cause) = &session.ending {
        warnings.raise(format!("Online: {cause}."));
        if menus.front() == Menu::Waiting {
            menus.back();
        }
        return;
    }
    if let Some(id) = session.status.rematch.filter(|_| session.seat.is_some()) {
        let (link, identity) = (Link { key: Key::Id(id), ..session.link.clone() }, online.identity(&host, |_| {}));
        visit = Visit {
            chat: visit.chat,
            ..Visit::new(Session::join(link, identity, &preferences.names[0], false), visit.hosted_on)
        };
    }
    visit.since_chat += frame_time.unslept_seconds;
    online.visit = Some(visit);
}

/// The server's match, with every seat but this player's remote.
fn as_seen_here(session: &Session) -> Option<Match> {
    let mut game = session.game.clone()?.seen_from(session.seat);
    let id = session.link.key.id().to_string();
    game.identify(MatchId(u32::from_str_radix(&id[..8], 16).ok()?));
    Some(game)
}

pub(super) fn send_commands(
    (focus, actions): (Res<Focus>, Res<Actions>),
    mut online: ResMut<Online>,
    mut game: ResMut<CurrentMatch>,
) {
    let Some(outbox) = game.owner_mut::<OnlineMatch>().map(|owner| std::mem::take(&mut owner.pending_commands)) else {
        return;
    };
    let Some(Visit { session, shown: Some(shown), .. }) = &mut online.visit else { return };
    for SeatCommand { seat, command, hinted, .. } in outbox {
        let (at, frame) = (shown.whole_log().len(), game.frame());
        let place = frame.in_hand().map(|_| frame.balls()[frame.cue_ball()].position);
        match command {
            Command::Undo => session.propose(Proposal::Undo),
            Command::Strike { .. } if Some(seat) != session.seat => {}
            Command::Strike { .. } => session.act(Act {
                at,
                command,
                place: place.filter(|&place| place != shown.frame().balls()[frame.cue_ball()].position),
                hinted,
            }),
            _ => session.act(Act { at, command, place: None, hinted }),
        }
    }
    if game.physics() != shown.physics() && (game.shot().is_some() || !focus.is_dragging && actions.is_idle()) {
        session.propose(Proposal::Physics(Box::new(*game.physics())));
        game.correct(shown.clone());
    }
}

pub(super) fn show_moves(
    (frame_time, cue): (Res<FrameTime>, Res<Cue>),
    mut online: ResMut<Online>,
    mut game: ResMut<CurrentMatch>,
    (mut turn, mut delivery): (ResMut<TurnState>, ResMut<Delivery>),
) {
    if !game.is_live() || game.shot().is_some() {
        return;
    }
    // With no server behind it, the table can only be looked at.
    game.owner_mut::<OnlineMatch>().into_iter().for_each(|relay| relay.is_held = true);
    let Some(visit) = &mut online.visit else { return };
    let Some(shown) = &mut visit.shown else { return };
    visit.since_move += frame_time.unslept_seconds;
    // A stroke that has been played here, and that the server's log has not yet been followed up to.
    let mut played = game.whole_log().last().filter(|_| game.stroke_count() > shown.stroke_count()).map(Move::of);
    let (was_ahead, mut is_news, mut has_changed) = (played.is_some(), false, false);
    while let Some(next) = visit.unshown.front() {
        let (is_own, is_hurried) = (Some(next.seat) == visit.session.seat, visit.unshown.len() > MOST_UNSHOWN);
        let pause = if next.entry == Entry::NextFrame { FRAME_END_SECONDS } else { READING_SECONDS };
        match (&next.entry, &played) {
            (Entry::Strike(_), Some(ours)) if ours.seat == next.seat => {
                if ours.hash != next.hash {
                    error!("stroke {} ends differently here, and the server's result stands", shown.stroke_count() + 1);
                    turn.advice = Some("That stroke ended differently on the server, whose result stands.".to_owned());
                }
                (played, visit.since_move) = (None, 0.0);
            }
            (Entry::Place(_), _) | (Entry::Wait(_), Some(_)) => {}
            _ if is_hurried || played.is_some() => (is_news, played) = (true, None),
            (Entry::Strike(record), _) => {
                if !has_changed && *delivery == Delivery::Address {
                    *delivery = Delivery::automatic(&cue, record.input.stroke, record.input.declaration, &turn);
                }
                break;
            }
            (Entry::Wait(taken), _) => {
                is_news |= shown.frame().time_to_strike().is_some_and(|left| left.as_millis() <= (*taken).into())
            }
            _ if !is_own && visit.since_move < pause => break,
            _ => (is_news, visit.since_move) = (true, 0.0),
        }
        next.apply_to(shown).expect("the session has followed the same moves");
        visit.unshown.pop_front();
        has_changed = true;
    }
    // The server has refused it, or something else happened first.
    is_news |= played.take_if(|_| visit.unshown.is_empty() && !visit.session.is_waiting()).is_some();
    if played.is_none() && (has_changed || was_ahead) {
        (**game, game.waited) = (shown.clone(), Duration::ZERO);
    }
    if is_news && played.is_none() {
        game.advance_to(shown.clone());
    }
    let is_held = played.is_some() || !visit.unshown.is_empty() || visit.session.is_waiting();
    let is_present =
        visit.session.status.seats.iter().any(|each| each.present && Some(each.seat) == game.seat_to_act());
    let is_timed = game.frame().time_to_strike().is_some() && visit.session.is_in && is_present && !is_held;
    if is_timed {
        game.waited += Duration::from_secs_f64(frame_time.unslept_seconds);
    }
    if is_timed || is_news || !visit.unshown.is_empty() {
        frame_time.stay_awake();
    }
    game.owner_mut::<OnlineMatch>().into_iter().for_each(|relay| relay.is_held = is_held);
}

/// Sends this player's cue as it moves, or moves it after the other player's.
pub(super) fn share_aim(
    (frame_time, striker, delivery): (Res<FrameTime>, Res<Striker>, Res<Delivery>),
    mut online: ResMut<Online>,
    mut game: ResMut<CurrentMatch>,
    mut cue: ResMut<Cue>,
) {
    let Some(visit) = online.visit.as_mut().filter(|visit| striker.ball.is_some() && visit.unshown.is_empty()) else {
        return;
    };
    let frame = game.frame();
    visit.since_aim += frame_time.unslept_seconds;
    match (game.controller_to_act(), visit.their_aim) {
        (Some(Controller::Local), _) => {
            let aim =
                Aim { stroke: cue.stroke, place: frame.in_hand().map(|_| frame.balls()[frame.cue_ball()].position) };
            if visit.since_aim >= AIM_SECONDS && visit.own_aim.replace(aim) != Some(aim) {
                visit.since_aim = 0.0;
                visit.session.send(Request::Aim(aim));
            }
        }
        (Some(_), Some(Aim { stroke, place }))
            if !delivery.is_swinging() && frame.playable(&stroke, game.physics()).is_ok() =>
        {
            if let Some(place) = place.filter(|&place| place != frame.balls()[frame.cue_ball()].position) {
                // One that is not legal is simply not shown.
                let _ = game.apply(Command::Place(place));
            }
            if cue.ease_towards(&stroke, frame_time.seconds / AIM_SECONDS) {
                frame_time.stay_awake();
            }
        }
        _ => {}
    }
}

pub(super) fn ask_for_rematch(mut requests: MessageReader<StartSequel>, online: Res<Online>) {
    let Some(Visit { session, .. }) = online.visit.as_ref().filter(|_| requests.read().count() > 0) else { return };
    // If the other side has asked already, this agrees.
    let is_asked = session.status.proposal.as_ref().is_some_and(|(asker, _)| Some(*asker) != session.seat);
    if is_asked { session.answer(true) } else { session.propose(Proposal::Rematch) }
}
