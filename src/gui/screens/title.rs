//! The title's table, which plays a break-off of its own, and the ways from one table to another.

use bevy::prelude::{
    App, AppExit, Commands, Deref, DerefMut, IntoScheduleConfigs, Message, MessageReader, MessageWriter, NextState,
    OnEnter, Res, ResMut, Resource, Update, World,
};

use crate::{
    gui::{
        pages::Ask,
        play::{CurrentMatch, EnterMatch},
        practice::{EnterPractice, FreeTable, add_free_table, strike},
        schedule::{AddRequest, GameSet},
        state::{LabPanel, Menu, MenuStack, Mode},
        table::{BallsStopped, TurnState},
    },
    i18n::text,
    rules::Variant,
    training::Practice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<Leave>();
    add_free_table::<Exhibition>(app, Mode::Title);
    app.add_systems(OnEnter(Mode::Title), set_up_title);
    app.add_systems(
        Update,
        (
            (strike::<Exhibition>, end_exhibition).chain().in_set(GameSet::Apply.in_mode(Mode::Title)),
            leave.in_set(GameSet::entering(Mode::Title)),
        ),
    );
}

/// Asks to leave the table that is showing.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Leave {
    ToTitle,
    ToPractice,
    /// To the match in memory.
    ToMatch,
    Quit,
}

#[derive(Resource, Debug, Default, Deref, DerefMut)]
struct Exhibition(Practice);

impl FreeTable for Exhibition {}

fn set_up_title(
    mut exhibition: ResMut<Exhibition>,
    mut turn: ResMut<TurnState>,
    mut menus: ResMut<MenuStack>,
    mut lab: ResMut<NextState<LabPanel>>,
) {
    exhibition.0 = Practice::racked(Variant::Snooker, rand::random());
    exhibition.is_demonstrating = true;
    turn.begin();
    lab.set(LabPanel::Closed);
    // A page that has just put its match away stays in front.
    let front = menus.is_open().then(|| menus.front());
    menus.close();
    for page in [Menu::Title].into_iter().chain(front) {
        menus.open(page);
    }
}

fn end_exhibition(mut stops: MessageReader<BallsStopped>, mut exhibition: ResMut<Exhibition>) {
    for _ in stops.read() {
        exhibition.finish_shot();
    }
}

fn leave(
    mut requests: MessageReader<Leave>,
    game: Option<Res<CurrentMatch>>,
    mut mode: ResMut<NextState<Mode>>,
    mut matches: MessageWriter<EnterMatch>,
    mut tables: MessageWriter<EnterPractice>,
    mut menus: ResMut<MenuStack>,
    mut commands: Commands,
) {
    for request in requests.read() {
        match request {
            Leave::ToTitle => {
                menus.close();
                mode.set(Mode::Title);
            }
            Leave::ToPractice => {
                tables.write(EnterPractice::Resume);
            }
            Leave::ToMatch => {
                matches.write_batch(game.is_some().then_some(EnterMatch::Resume));
            }
            Leave::Quit => {
                let quit = |world: &mut World| _ = world.write_message(AppExit::Success);
                match game.as_ref().and_then(|game| game.question_before_leaving()) {
                    Some(question) => commands.ask(question.answer(text!("menu-quit"), quit)),
                    None => commands.queue(quit),
                }
            }
        }
    }
}
