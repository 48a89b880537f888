//! Everything that input, panels and the computer can ask for, and the one system that does it.

mod files;
mod playing;
mod practising;
mod replaying;

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

pub(super) use practising::Edit;
pub(super) use replaying::Transport;

use super::{
    Phase,
    computer::Hinter,
    cue::Cue,
    delivery::Delivery,
    guide::Guide,
    keeping::{Library, Preferences},
    lab::Lab,
    menu::{Menu, Page, Warnings},
    pace::Pace,
    stage::{Practice, Showing, Stage},
    stepping::Impact,
};
use crate::{
    ai::Hint,
    game::{Command, Setup},
    physics::{Physics, Stroke},
    rules::{Declaration, Variant},
    storage::Opened,
};

const RECENT_FILES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Order>();
    app.add_systems(Update, carry_out_orders.in_set(Phase::Apply));
}

#[derive(Message, Clone, Debug)]
pub(super) enum Order {
    ShowTitle,
    ShowPage(Page),
    NewMatch(Box<Setup>),
    /// Back to the match in memory, or else the one saved last.
    Continue,
    ShowPractice,
    ShowDrill {
        index: usize,
    },
    ShowExperiment {
        index: usize,
    },
    Show(Opened),
    Open(PathBuf),
    SaveAs(PathBuf),
    Quit,

    /// Draw the cue back and deliver it.
    Swing,
    /// The tip has reached the ball.
    Strike(Stroke, Declaration),
    FinishShot,
    StopBalls,
    MoveBall(usize, DVec2),
    NextCall,
    Match(Command),
    SetPhysics(Physics),
    AskForHint,
    TakeHint(Option<Hint>),
    Undo,
    /// In a match, replay the last shot. On the practice table, set it up again.
    Again,

    Edit(Edit),
    Transport(Transport),
    EndOfReplayedStroke,
}

/// All that an order may change.
#[derive(SystemParam)]
struct Desk<'w> {
    stage: ResMut<'w, Stage>,
    cue: ResMut<'w, Cue>,
    delivery: ResMut<'w, Delivery>,
    guide: Res<'w, Guide>,
    hinter: ResMut<'w, Hinter>,
    lab: ResMut<'w, Lab>,
    menu: ResMut<'w, Menu>,
    warnings: ResMut<'w, Warnings>,
    library: ResMut<'w, Library>,
    preferences: ResMut<'w, Preferences>,
    impacts: MessageWriter<'w, Impact>,
    exits: MessageWriter<'w, AppExit>,
}

fn carry_out_orders(mut orders: MessageReader<Order>, mut desk: Desk, mut pace: ResMut<Pace>) {
    for order in orders.read().cloned() {
        pace.stay_awake();
        match order {
            Order::ShowTitle => desk.show_title(),
            Order::ShowPage(page) => desk.show_page(page),
            Order::NewMatch(setup) => desk.start_match(*setup),
            Order::Continue => desk.continue_match(),
            Order::ShowPractice => desk.show(Showing::Practice),
            Order::ShowDrill { index } => desk.show_drill(index),
            Order::ShowExperiment { index } => desk.show_experiment(index),
            Order::Show(opened) => desk.show_opened(opened),
            Order::Open(path) => desk.open(&path),
            Order::SaveAs(path) => desk.save_as(&path),
            Order::Quit => drop(desk.exits.write(AppExit::Success)),
            Order::Swing => desk.swing(),
            Order::Strike(stroke, declaration) => desk.strike(stroke, declaration),
            Order::FinishShot => desk.end_shot(false),
            Order::StopBalls => desk.end_shot(true),
            Order::MoveBall(ball, wanted) => desk.move_ball(ball, wanted),
            Order::NextCall => desk.next_call(),
            Order::Match(command) => desk.command(command),
            Order::SetPhysics(physics) => desk.set_physics(physics),
            Order::AskForHint => desk.hinter.ask(&mut desk.stage),
            Order::TakeHint(hint) => desk.take_hint(hint),
            Order::Undo => desk.undo(),
            Order::Again if desk.stage.showing == Showing::Match => desk.replay_last_shot(),
            Order::Again => desk.edit(Edit::Again),
            Order::Edit(edit) => desk.edit(edit),
            Order::Transport(transport) => desk.transport(transport),
            Order::EndOfReplayedStroke => desk.end_replayed_stroke(),
        }
    }
}

impl Desk<'_> {
    fn show(&mut self, showing: Showing) {
        self.stage.show(showing);
        self.menu.close();
        self.lab.start_shot();
        self.lab.is_paused = false;
    }

    /// Shows a new match or table, on which nothing of the last one's stroke is wanted.
    fn show_afresh(&mut self, showing: Showing) {
        *self.cue = Cue::default();
        self.show(showing);
    }

    /// The title's table plays a break-off of its own.
    fn show_title(&mut self) {
        self.stage.exhibition = Practice::racked(Variant::Snooker, rand::random());
        self.stage.exhibition.is_demonstrating = true;
        *self.lab = Lab::default();
        self.show(Showing::Title);
        self.show_page(Page::Title);
    }

    fn show_page(&mut self, page: Page) {
        match page {
            Page::Title => self.library.list_files(1),
            Page::Open => self.library.list_files(RECENT_FILES),
            Page::Drills => self.library.list_drills(&mut self.warnings),
            _ => {}
        }
        self.menu.open(page);
    }
}
