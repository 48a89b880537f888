//! The player's practice table, and putting it on screen.

use std::ops::{Deref, DerefMut};

use bevy::prelude::*;

use super::free_table::FreeTable;
use crate::{
    gui::{
        cue::{Coach, Cues},
        pages::OfferUndo,
        platform::Preferences,
        state::{MenuStack, Mode},
        table::{Lifetime, NoticeOwner, TurnState},
    },
    i18n::{Text, text},
    training::{Practice, PracticeKind, PracticeRoom, Replaced},
};

/// It keeps its place while another mode is showing, and stands for the table of the room that is shown.
#[derive(Resource, Debug, Default)]
pub(crate) struct PracticeTable {
    pub room: PracticeRoom,
}

impl Deref for PracticeTable {
    type Target = Practice;

    fn deref(&self) -> &Practice {
        self.room.errand.as_ref().unwrap_or(&self.room.shown)
    }
}

impl DerefMut for PracticeTable {
    fn deref_mut(&mut self) -> &mut Practice {
        self.room.errand.as_mut().unwrap_or(&mut self.room.shown)
    }
}

impl FreeTable for PracticeTable {}

/// Asks for the practice table to be shown.
#[derive(Message, Debug)]
pub enum EnterPractice {
    /// As it was left.
    Resume,
    /// One that was set aside, as it was left.
    Back(PracticeKind),
    /// With a fresh cue. A drill that is under way already is taken up where it was left.
    Another(Box<Practice>),
    /// In place of any other of its kind, and with the same cue.
    Instead(Box<Practice>),
    /// The same, for one that another had displaced.
    Restored(Box<Practice>),
    /// With a fresh cue, and with the coach still showing the miss that it is for.
    Retry(Box<Practice>),
}

#[allow(clippy::too_many_arguments)]
pub(super) fn enter_practice(
    mut commands: Commands,
    mut requests: ResMut<Messages<EnterPractice>>,
    mut table: ResMut<PracticeTable>,
    preferences: Res<Preferences>,
    showing: Res<State<Mode>>,
    mut cues: ResMut<Cues>,
    mut coach: ResMut<Coach>,
    mut turn: ResMut<TurnState>,
    mut menus: ResMut<MenuStack>,
    mut mode: ResMut<NextState<Mode>>,
) {
    for request in requests.drain() {
        let is_resumed = matches!(request, EnterPractice::Resume);
        if matches!(request, EnterPractice::Back(_) | EnterPractice::Another(_) | EnterPractice::Retry(_))
            || table.errand.is_some()
        {
            cues.renew(Mode::Practice);
        }
        let is_same_table = is_resumed && *showing == Mode::Practice && table.errand.is_none();
        if !is_same_table && !matches!(request, EnterPractice::Retry(_)) {
            coach.clear();
        }
        let is_undo = matches!(request, EnterPractice::Restored(_));
        let room = &mut table.room;
        let replaced = match request {
            EnterPractice::Resume => room.go_back_to(room.shown.kind()),
            EnterPractice::Back(kind) => room.go_back_to(kind),
            EnterPractice::Another(mut practice) if practice.errand.is_none() => {
                practice.aids = preferences.practice_aids();
                room.open(*practice)
            }
            EnterPractice::Another(practice)
            | EnterPractice::Instead(practice)
            | EnterPractice::Restored(practice)
            | EnterPractice::Retry(practice) => room.replace(*practice),
        };
        turn.begin();
        match replaced {
            Replaced::Nothing => {}
            // Undo is not itself offered for undoing.
            Replaced::Displaced(_) if is_undo => {}
            Replaced::Remembered => {
                turn.notices.post(NoticeOwner::Practice, Lifetime::Turn, text!("practice-bar-table-replaced"));
            }
            Replaced::Displaced(earlier) => commands.offer_undo(what_went(&earlier), |world| {
                world.write_message(EnterPractice::Restored(earlier));
            }),
        }
        menus.close();
        mode.set(Mode::Practice);
    }
}

fn what_went(earlier: &Practice) -> Text {
    match &earlier.drill {
        Some((drill, attempt)) => {
            text!("practice-bar-attempt-given-up", drill = drill.title(), score = attempt.score())
        }
        None => text!("practice-bar-shot-replaced"),
    }
}
