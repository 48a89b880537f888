//! The order of every system set, in one place.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::state::{Mode, apply_transitions, open_awaited_page};

/// A frame's work, in order. Input only asks for things, with [requests](AddRequest); the game changes in `Apply`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSet {
    /// Keys and gamepads become actions, and finished file work comes back.
    ReadDevices,
    /// The player moves the cue.
    Steer,
    /// Actions that work the menus and panels.
    Shortcuts,
    /// The computer or a demonstration moves it instead.
    Think,
    /// The cue goes through, and hints arrive.
    Deliver,
    /// The mode that is showing carries out what was asked of it.
    Apply,
    /// The owner of a match that is kept elsewhere sends its commands, and brings the table up to date.
    Sync,
    /// What changed goes to be saved.
    Save,
    /// The room reacts to it.
    React,
    /// Another match, table or mode takes over.
    Navigate,
    /// A page that was left for another table opens again over this one.
    Reopen,
    /// The mode that is showing says what is on the table, and whose the cue is.
    Publish,
    /// The frame's share of simulated time is settled, and a new turn gets its cue.
    Prepare,
    /// The lab or a replay alters that share.
    AdjustTime,
    /// The balls are sub-stepped through it, and their entities follow.
    Step,
    /// Paths, loupes and plots are worked out.
    Predict,
    /// What is seen and heard catches up.
    Present,
}

/// One mode's part of a set.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModeSet(GameSet, Mode);

impl GameSet {
    const SHARED_BY_MODES: [Self; 5] = [Self::Think, Self::Apply, Self::Publish, Self::AdjustTime, Self::Step];

    /// The systems that switch to a mode. They run whatever is showing.
    pub fn entering(mode: Mode) -> ModeSet {
        ModeSet(Self::Navigate, mode)
    }

    /// The systems that run only in a mode, so that their order against another mode's does not matter.
    pub fn in_mode(self, mode: Mode) -> ModeSet {
        assert!(Self::SHARED_BY_MODES.contains(&self), "{self:?} has no part for each mode");
        ModeSet(self, mode)
    }
}

/// egui's pass, in the order of drawing, which is also the order of the Tab key.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PanelSet {
    TableMarks,
    LabOverlay,
    AimGuide,
    LabPanel,
    MenuButtons,
    TopBar,
    Column,
    /// The bottom bar fills from the right: these buttons, then the cue's, then the words.
    Choices,
    Study,
    Highlights,
    Chat,
    CueButtons,
    Words,
    Banners,
    Notices,
    Page,
    Cards,
}

/// Every [`PanelSet`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing;

pub fn plugin(app: &mut App) {
    use GameSet::*;
    use PanelSet::*;
    let input = (ReadDevices, Steer, Shortcuts, Think, Deliver).chain();
    let changes = (Apply, Sync, Save, React, Navigate, Reopen, Publish).chain();
    app.configure_sets(Update, (input, changes, Prepare, AdjustTime, Step, Predict, Present).chain());
    app.add_systems(Update, (open_awaited_page.in_set(Reopen), apply_transitions.after(Reopen).before(Publish)));

    for (set, mode) in GameSet::SHARED_BY_MODES.into_iter().flat_map(|set| Mode::ALL.map(|mode| (set, mode))) {
        app.configure_sets(Update, set.in_mode(mode).in_set(set).run_if(in_state(mode)));
        for other in Mode::ALL.into_iter().filter(|&other| other != mode) {
            app.configure_sets(Update, set.in_mode(mode).ambiguous_with(set.in_mode(other)));
        }
    }

    let [title, game, replay, practice, review, _] = Mode::ALL.map(GameSet::entering);
    app.configure_sets(Update, (title, review, replay, game, practice).chain().in_set(Navigate));

    let over_table = (TableMarks, LabOverlay, AimGuide).chain();
    let bars = (LabPanel, MenuButtons, TopBar, Column, Choices, Study, Highlights, Chat, CueButtons, Words).chain();
    let at_table = (over_table, bars, Banners, Notices).chain().distributive_run_if(not(in_state(Mode::Title)));
    app.configure_sets(EguiPrimaryContextPass, (at_table, Page, Cards).chain().in_set(Drawing));
}

pub trait AddRequest {
    /// Adds a message that lasts until the end of the next [`GameSet::Navigate`], so that no later mode can act on it.
    fn add_request<M: Message>(&mut self) -> &mut Self;
}

impl AddRequest for App {
    fn add_request<M: Message>(&mut self) -> &mut Self {
        let expire = |mut requests: ResMut<Messages<M>>| requests.clear();
        self.add_message::<M>().add_systems(Update, expire.after(apply_transitions).before(GameSet::Publish))
    }
}
