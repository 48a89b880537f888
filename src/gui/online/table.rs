//! Tells the session what happens at the table, and moves the cue for the other player.

use bevy::prelude::*;

use super::{
    Online, ladder,
    owner::{OnlineOwner, ball_in_hand},
    session::AIM_SECONDS,
};
use crate::{
    game::{Command, Controller},
    gui::{
        cue::{Cue, Delivery, Striker},
        platform::{
            FrameTime,
            input::{Actions, Focus},
        },
        play::{CurrentMatch, StartSequel},
        state::Mode,
        table::{Position, TurnState},
    },
    net::{
        Input,
        protocol::{Aim, Move},
    },
};

pub(super) fn report_table(
    mode: Res<State<Mode>>,
    focus: Res<Focus>,
    actions: Res<Actions>,
    mut sequels: MessageReader<StartSequel>,
    mut game: ResMut<CurrentMatch>,
    mut online: ResMut<Online>,
) {
    let (Some(session), Some(owner)) = (&mut online.playing, game.owner_mut::<OnlineOwner>()) else { return };
    for input in owner.pending_commands.drain(..) {
        session.handle(input);
    }
    if session.state().is_stroke_on_table()
        && game.shot().is_none()
        && let Some(stroke) = game.whole_log().last()
    {
        session.handle(Input::BallsStopped(Box::new(Move::of(stroke))));
    }
    if !focus.is_dragging && actions.is_idle() {
        session.handle(Input::SliderReleased);
    }
    if sequels.read().count() > 0 {
        session.handle(Input::Rematch);
    }
    session.handle(if *mode == Mode::Match { Input::Arrived } else { Input::Left });
}

/// Passes on what the scoreboard and the cue need to know of the session.
pub(super) fn publish_session(frame_time: Res<FrameTime>, online: Res<Online>, mut game: ResMut<CurrentMatch>) {
    let Some(session) = online.session() else { return };
    game.waited = session.waited();
    if let Some(owner) = game.owner_mut::<OnlineOwner>() {
        owner.is_held = session.is_held();
        owner.is_resigning = session.is_resigning();
        owner.terms = session.terms().cloned();
        owner.ratings = session.game().and_then(|game| ladder::ratings(session, game));
    }
    if session.is_clock_running() || session.is_held() && session.is_joined() {
        frame_time.stay_awake();
    }
}

/// Has the cue line up and play a stroke that the server has sent.
pub(super) fn cue_next_stroke(
    online: Res<Online>,
    cue: Res<Cue>,
    turn: Res<TurnState>,
    mut delivery: ResMut<Delivery>,
) {
    if let Some(input) = online.session().and_then(|session| session.stroke_to_show())
        && *delivery == Delivery::Address
    {
        *delivery = Delivery::automatic(&cue, input.stroke, input.declaration, &turn);
    }
}

pub(super) fn send_own_aim(
    position: Res<Position>,
    striker: Res<Striker>,
    cue: Res<Cue>,
    game: Res<CurrentMatch>,
    mut online: ResMut<Online>,
) {
    if let Some(session) = &mut online.playing
        && let Some(ball) = striker.playable_ball()
        && game.controller_to_act() == Some(Controller::Local)
    {
        session.share_aim(Aim { stroke: cue.fitted(&position, ball), place: ball_in_hand(&game) });
    }
}

pub(super) fn follow_their_aim(
    frame_time: Res<FrameTime>,
    striker: Res<Striker>,
    online: Res<Online>,
    mut game: ResMut<CurrentMatch>,
    mut cue: ResMut<Cue>,
) {
    let Some(Aim { stroke, place }) = online.session().and_then(|session| session.their_aim()) else { return };
    let is_their_stroke = striker.ball.is_some() && game.controller_to_act() == Some(Controller::Remote);
    if !is_their_stroke || game.frame().playable(&stroke, game.physics()).is_err() {
        return;
    }
    if let Some(place) = place.filter(|&place| Some(place) != ball_in_hand(&game)) {
        // One that is not legal is simply not shown.
        let _ = game.apply(Command::Place(place));
    }
    if cue.ease_towards(&stroke, frame_time.seconds / AIM_SECONDS) {
        frame_time.stay_awake();
    }
}
