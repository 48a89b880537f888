//! Puts the match on the table, and tells the table and the cue how it stands.

use bevy::prelude::*;

use super::{
    computer::ComputerPlayer,
    current::{CurrentMatch, EnterMatch},
    owner::Feature,
};
use crate::{
    game::{Controller, MatchId, SeatId},
    gui::{
        cue::{Cues, Movable, Striker},
        state::{LiveTable, MenuStack, Mode},
        table::{EventDecor, Position, PositionSource, TurnState},
    },
    rules::Turn,
};

/// In a match the balls may be stopped by hand only once they have run this long, or if the cloth never will stop them.
const ENDLESS_SECONDS: f64 = 20.0;

#[allow(clippy::too_many_arguments)]
pub(super) fn enter_match(
    mut commands: Commands,
    mut requests: ResMut<Messages<EnterMatch>>,
    current: Option<Res<CurrentMatch>>,
    mut cues: ResMut<Cues>,
    mut computer: ResMut<ComputerPlayer>,
    mut turn: ResMut<TurnState>,
    mut menus: ResMut<MenuStack>,
    mut mode: ResMut<NextState<Mode>>,
) {
    for request in requests.drain() {
        if let EnterMatch::Another(mut game, owner) = request {
            game.identify(MatchId(rand::random()));
            // A match that is only opened again, as a career's is from its page, keeps the shot that was lined up.
            let id = game.terms().id.filter(|&id| id != MatchId::UNRECORDED);
            if current.as_ref().is_none_or(|current| current.terms().id != id) {
                cues.renew(Mode::Match);
            }
            commands.insert_resource(CurrentMatch::new(*game, owner));
            computer.intention = None;
        }
        turn.begin();
        menus.close();
        mode.set(Mode::Match);
    }
}

/// Runs in every mode, so that what the owner asks of the table ends when its match is left.
pub(super) fn publish_owner(
    game: Res<CurrentMatch>,
    mode: Res<State<Mode>>,
    mut decor: ResMut<EventDecor>,
    mut live: ResMut<LiveTable>,
) {
    decor.0 = game.decor().filter(|_| mode.shows_match());
    live.0 = *mode == Mode::Match && game.is_live();
}

pub(super) fn publish_match(game: Res<CurrentMatch>, mut position: ResMut<Position>, mut striker: ResMut<Striker>) {
    let frame = game.frame();
    position.show(PositionSource::of_frame(frame, *game.physics()));

    let controller = game.controller_to_act();
    let ball = (controller.is_some() && frame.turn() == Turn::Stroke).then(|| frame.cue_ball());
    // In a finished match there is nobody to wait for.
    let is_waiting = game.is_held() && !game.is_over();
    let is_automatic = is_waiting || controller.is_some_and(|controller| controller != Controller::Local);
    let carried_ball = ball.filter(|_| !is_automatic && frame.in_hand().is_some());
    // While the computer plays, the controls stay those of the person who waits.
    let setup = game.setup();
    let seat = game.usual_seat();
    let is_local = |seat: &SeatId| setup.controller(*seat) == Controller::Local;
    let person = Some(seat).filter(is_local).or_else(|| setup.seats().find(is_local)).unwrap_or(seat);
    let is_endless = game.shot().is_some_and(|shot| !shot.physics().stops_balls() || shot.time() > ENDLESS_SECONDS);
    *striker = Striker {
        ball,
        is_automatic,
        name: Some(setup.name(person).to_owned()),
        aids: setup.aids(person),
        seat: Some(person),
        lab_lock: game.lock(Feature::Physics),
        keeps_spin: false,
        movable: if carried_ball.is_some() { Movable::CueBall } else { Movable::None },
        carried_ball,
        given_stroke: None,
        given_aim_deg: None,
        drill_targets: None,
        taught: None,
        withholds_hints: false,
        can_stop_balls: is_endless && !game.is_live(),
        can_repeat: game.stroke_count() > 0,
        can_undo: game.may_undo(),
    };
}
