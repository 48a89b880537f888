//! The match in memory, and putting it on the table.

use std::time::Duration;

use bevy::prelude::*;

use super::{computer::ComputerPlayer, saving::SaveState};
use crate::{
    game::{Controller, Match, MatchId, SeatCommand, SeatId},
    gui::{
        cue::{Cue, Movable, Striker},
        state::{MenuStack, Mode},
        table::{Position, PositionSource, ShotSource, TurnState},
    },
    physics::{Event, Simulation},
    rules::Turn,
    storage::Autosave,
};

/// In a match the balls may be stopped by hand only once they have run this long, or if the cloth never will stop them.
const ENDLESS_SECONDS: f64 = 20.0;

/// It exists from the first match that is started or opened, and keeps its place while another mode is showing.
#[derive(Resource, Debug, Deref, DerefMut)]
pub struct CurrentMatch {
    #[deref]
    pub(super) game: Match,
    pub(super) saving: SaveState,
    /// It is being saved in a career's file.
    pub is_in_career: bool,
    /// The time that the striker has taken, and that the match has not yet been told of.
    pub waited: Duration,
    /// Only in a match on a server.
    pub relay: Option<Relay>,
}

/// Online, the match on the table only follows the server's, and commands are passed on rather than carried out.
#[derive(Debug, Default)]
pub struct Relay {
    pub outbox: Vec<SeatCommand>,
    /// The table is behind the server or ahead of it, so nobody here may act.
    pub is_held: bool,
}

impl CurrentMatch {
    /// From now on the match is saved in a file of its own, wherever it was kept before.
    pub fn save_apart(&mut self) {
        self.saving = SaveState::new(Autosave::default());
        (self.saving.has_moved, self.is_in_career) = (true, false);
    }
}

impl ShotSource for CurrentMatch {
    fn simulation(&self) -> Option<&Simulation> {
        self.shot()
    }

    fn step(&mut self, deadline: f64) -> Option<Event> {
        self.step_shot(deadline)
    }

    fn is_rolling(&self) -> bool {
        self.is_shot_running()
    }
}

/// Asks for a match to be put on the table.
#[derive(Message, Debug)]
pub enum EnterMatch {
    /// The one in memory.
    Resume,
    Another(Box<Match>, Autosave),
    /// One that a server keeps.
    Relayed(Box<Match>),
}

pub(super) fn enter_match(
    mut commands: Commands,
    mut requests: ResMut<Messages<EnterMatch>>,
    (mut cue, mut computer): (ResMut<Cue>, ResMut<ComputerPlayer>),
    mut turn: ResMut<TurnState>,
    mut menus: ResMut<MenuStack>,
    mut mode: ResMut<NextState<Mode>>,
) {
    for request in requests.drain() {
        let entered = match request {
            EnterMatch::Resume => None,
            EnterMatch::Another(game, autosave) => Some((game, autosave, None)),
            EnterMatch::Relayed(game) => Some((game, Autosave::default(), Some(Relay::default()))),
        };
        if let Some((mut game, autosave, relay)) = entered {
            game.identify(MatchId(rand::random()));
            commands.insert_resource(CurrentMatch {
                game: *game,
                is_in_career: autosave.is_after_another(),
                saving: SaveState::new(autosave),
                waited: Duration::ZERO,
                relay,
            });
            (*cue, computer.intention) = (Cue::default(), None);
        }
        turn.begin();
        menus.close();
        mode.set(Mode::Match);
    }
}

pub(super) fn publish_match(game: Res<CurrentMatch>, mut position: ResMut<Position>, mut striker: ResMut<Striker>) {
    let (frame, controller) = (game.frame(), game.controller_to_act());
    position.show(PositionSource::of_frame(frame, *game.physics()));

    let ball = (controller.is_some() && frame.turn() == Turn::Stroke).then(|| frame.cue_ball());
    let is_held = game.relay.as_ref().is_some_and(|relay| relay.is_held);
    let is_automatic = is_held || controller.is_some_and(|controller| controller != Controller::Local);
    let carried_ball = ball.filter(|_| !is_automatic && frame.in_hand().is_some());
    // While the computer plays, the controls stay those of the person who waits.
    let (setup, seat) = (game.setup(), game.usual_seat());
    let is_local = |seat: &SeatId| setup.controller(*seat) == Controller::Local;
    let person = Some(seat).filter(is_local).or_else(|| setup.seats().find(is_local)).unwrap_or(seat);
    *striker = Striker {
        ball,
        is_automatic,
        name: Some(setup.name(person).to_owned()),
        aids: setup.aids(person),
        forbids_lab: !setup.allows_physics_panel(),
        keeps_spin: false,
        movable: if carried_ball.is_some() { Movable::CueBall } else { Movable::None },
        carried_ball,
        given_stroke: None,
        given_aim_deg: None,
        can_stop_balls: game.relay.is_none()
            && game.shot().is_some_and(|shot| !shot.physics().stops_balls() || shot.time() > ENDLESS_SECONDS),
        can_repeat: game.stroke_count() > 0,
        can_undo: game.can_undo(),
    };
}
