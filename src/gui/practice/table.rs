//! The player's practice table, and putting it on screen.

use bevy::prelude::*;

use super::free_table::FreeTable;
use crate::{
    gui::{
        cue::Cue,
        state::{MenuStack, Mode},
        table::TurnState,
    },
    training::Practice,
};

/// It keeps its place while another mode is showing.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub(crate) struct PracticeTable(Practice);

impl FreeTable for PracticeTable {}

/// Asks for the practice table to be shown.
#[derive(Message, Debug)]
pub enum EnterPractice {
    /// As it was left.
    Resume,
    Another(Box<Practice>),
}

pub(super) fn enter_practice(
    mut requests: ResMut<Messages<EnterPractice>>,
    mut table: ResMut<PracticeTable>,
    mut cue: ResMut<Cue>,
    mut turn: ResMut<TurnState>,
    mut menus: ResMut<MenuStack>,
    mut mode: ResMut<NextState<Mode>>,
) {
    for request in requests.drain() {
        if let EnterPractice::Another(practice) = request {
            table.0 = *practice;
            *cue = Cue::default();
        }
        turn.begin();
        menus.close();
        mode.set(Mode::Practice);
    }
}
