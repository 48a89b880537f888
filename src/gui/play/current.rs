//! The match in memory, with its owner.

use std::{any::Any, time::Duration};

use bevy::prelude::*;

use super::{
    autosaver::{Autosaver, Unsaved},
    owner::{Feature, MatchOwner, Route},
};
use crate::{
    decor::Decor,
    game::{Command, Controller, LogEntry, Match, SeatCommand, SeatId, Undoing},
    gui::{cue::Cue, platform::FileJobs, table::ShotSource},
    i18n::{Text, text},
    physics::{Event, Simulation},
    rules::Player,
};

/// It exists from when a match is started or opened until it is put away, and keeps its place while another mode is showing.
#[derive(Resource, Debug, Deref, DerefMut)]
pub(crate) struct CurrentMatch {
    #[deref]
    game: Match,
    owner: Box<dyn MatchOwner>,
    /// The time that the striker has taken, and that the match has not yet been told of.
    pub waited: Duration,
    /// The owner has moved the match on, and the turn and the records have yet to follow. It counts the frames that
    /// the records may know of, which an undo can make more than the match now has.
    advanced_frames: Option<usize>,
    /// What the owner took back in doing so, until the player has been told.
    owners_undo: Option<Text>,
    /// What has been undone here since the last move, the latest undo last.
    pub(super) undone: Vec<Undone>,
    is_put_away: bool,
}

/// What one undo took back, for as long as it can be put back.
#[derive(Debug)]
pub(super) struct Undone {
    pub undoing: Undoing,
    pub entries: Vec<LogEntry>,
    /// With the shot that was lined up.
    pub cue: Cue,
}

/// Asks for a match to be put on the table.
#[derive(Message, Debug)]
pub(crate) enum EnterMatch {
    /// The one in memory.
    Resume,
    Another(Box<Match>, Box<dyn MatchOwner>),
}

/// A run condition for an owner's own systems.
pub(crate) fn owned_by<T: MatchOwner>(game: Option<Res<CurrentMatch>>) -> bool {
    game.is_some_and(|game| game.owner::<T>().is_some())
}

/// What an owner's feature does with its match.
impl CurrentMatch {
    pub fn owner<T: MatchOwner>(&self) -> Option<&T> {
        (&*self.owner as &dyn Any).downcast_ref()
    }

    pub fn owner_mut<T: MatchOwner>(&mut self) -> Option<&mut T> {
        self.parts_mut().map(|(_, owner)| owner)
    }

    pub fn parts_mut<T: MatchOwner>(&mut self) -> Option<(&mut Match, &mut T)> {
        let owner = (&mut *self.owner as &mut dyn Any).downcast_mut()?;
        Some((&mut self.game, owner))
    }

    /// Ends the match's stay in memory by the end of the frame. If it is showing, the title takes its place.
    pub fn put_away(&mut self) {
        self.is_put_away = true;
    }

    /// Hands it to the file thread ahead of whatever else this frame will save.
    pub fn save_now(&mut self, jobs: &mut FileJobs) {
        let waited = self.waited;
        if let Some((game, autosaver)) = self.with_autosaver() {
            autosaver.save(game, waited, jobs);
        }
    }

    /// Replaces the match with another version of the same turn.
    pub fn correct(&mut self, game: Match) {
        self.game = game;
    }

    /// Replaces the match with one that has moved on. A new turn begins, and every frame goes to the records.
    pub fn advance_to(&mut self, game: Match) {
        self.advanced_frames = self.advanced_frames.max(Some(self.frame_results().len()));
        if game.undo_count() > self.undo_count() {
            self.owners_undo = self.stroke_undoing().ok().map(|undoing| undoing.report(self.setup()));
        }
        self.game = game;
    }
}

/// What everything else may ask, whoever the owner is.
impl CurrentMatch {
    /// Why a feature is not allowed in this match.
    pub fn lock(&self, feature: Feature) -> Option<Text> {
        let is_above_casual = feature == Feature::Physics && !self.setup().allows_physics_panel();
        self.owner.lock(feature).or_else(|| is_above_casual.then(|| text!("play-physics-casual-only")))
    }

    pub fn is_live(&self) -> bool {
        self.owner.is_live()
    }

    pub fn is_held(&self) -> bool {
        self.owner.is_held()
    }

    /// A server takes back only strokes.
    pub fn may_undo(&self) -> bool {
        self.lock(Feature::Undo).is_none() && if self.is_live() { self.can_undo() } else { self.step_undoing().is_ok() }
    }

    pub fn event(&self) -> Option<Text> {
        self.owner.event()
    }

    pub fn is_in_event(&self) -> bool {
        self.owner.event().is_some()
    }

    /// Who is playing and how it stands, after the event that it is part of.
    pub fn full_caption(&self) -> Text {
        match self.owner.event() {
            Some(event) => text!("page-items-pair", first = event, second = self.caption()),
            None => self.caption(),
        }
    }

    pub fn cost_of_resigning(&self) -> Option<(SeatId, Text)> {
        self.owner.cost_of_resigning(&self.game)
    }

    pub fn aftermath(&self) -> Option<Text> {
        self.owner.aftermath()
    }

    pub fn sequel(&self) -> Option<Text> {
        self.owner.sequel(&self.game)
    }

    /// The seats at this machine that may concede now, whoever is at the table. The balls of a live match keep
    /// running under the page that asks, so there the offer stands while they do.
    pub fn seats_that_may_concede(&self) -> Vec<SeatId> {
        let setup = self.setup();
        let is_local = |&seat: &SeatId| setup.controller(seat) == Controller::Local;
        if self.is_live() {
            return setup.seats().filter(is_local).filter(|_| self.frame().check_concede().is_ok()).collect();
        }
        let is_open = !self.is_held() && self.open_commands().contains(&Command::Concede);
        Player::BOTH.map(|side| self.seat_up(side)).into_iter().filter(is_local).filter(|_| is_open).collect()
    }
}

impl CurrentMatch {
    pub(super) fn new(game: Match, owner: Box<dyn MatchOwner>) -> Self {
        // A live match may have moved on while nobody was here.
        let advanced_frames = owner.is_live().then_some(0);
        Self {
            game,
            owner,
            waited: Duration::ZERO,
            advanced_frames,
            owners_undo: None,
            undone: Vec::new(),
            is_put_away: false,
        }
    }

    /// Asks for it to be put back on the table.
    pub(super) fn into_request(self) -> EnterMatch {
        EnterMatch::Another(Box::new(self.game), self.owner)
    }

    pub(super) fn is_put_away(&self) -> bool {
        self.is_put_away
    }

    pub(super) fn cost_of_leaving(&self) -> Option<Text> {
        self.owner.cost_of_leaving(&self.game).filter(|_| !self.is_put_away)
    }

    pub(super) fn take_owners_undo(&mut self) -> Option<Text> {
        self.owners_undo.take()
    }

    pub(super) fn route(&mut self, command: SeatCommand) -> Route {
        self.owner.route(&self.game, command)
    }

    pub(super) fn decor(&self) -> Option<Decor> {
        self.owner.decor()
    }

    pub(super) fn take_advanced_frames(&mut self) -> Option<usize> {
        self.advanced_frames.take()
    }

    pub(super) fn with_autosaver(&mut self) -> Option<(&mut Match, &mut Autosaver)> {
        Some((&mut self.game, self.owner.autosaver()?))
    }

    pub(super) fn note_unsaved(&mut self, change: Unsaved) {
        if let Some(autosaver) = self.owner.autosaver() {
            autosaver.note(change);
        }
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
