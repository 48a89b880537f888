//! The title screen, with a table behind it that plays a break-off of its own.

use std::path::PathBuf;

use bevy::prelude::{
    App, AppExit, Deref, DerefMut, IntoScheduleConfigs, Message, MessageReader, MessageWriter, NextState, OnEnter, Res,
    ResMut, Resource, Update, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Area, Color32, Id, LayerId, Layout, Mesh, RichText, Sense, Ui, pos2},
};

use super::{
    opening::OpenFile,
    page::{add_page, gap},
};
use crate::{
    gui::{
        platform::{FrameTime, Host, Preferences, Task, bindings::key_label, input::Action},
        play::{CurrentMatch, EnterMatch},
        practice::{EnterPractice, FreeTable, add_free_table, strike},
        schedule::{AddRequest, GameSet, PanelSet},
        state::{LabPanel, Menu, MenuStack, Mode},
        table::{BallsStopped, Panels, TurnState},
        theme::{self, ACCENT, LARGE, MUTED, widgets},
    },
    platform::Lane,
    rules::Variant,
    training::Practice,
};

const TITLE_WIDTH: f32 = 250.0;

pub(super) fn plugin(app: &mut App) {
    app.add_request::<Leave>().init_resource::<NewestMatch>();
    add_free_table::<Exhibition>(app, Mode::Title);
    app.add_systems(OnEnter(Mode::Title), set_up_title).add_systems(OnEnter(Menu::Title), find_newest_match);
    app.add_systems(
        Update,
        (
            (strike::<Exhibition>, end_exhibition).chain().in_set(GameSet::Apply.in_mode(Mode::Title)),
            leave.in_set(GameSet::entering(Mode::Title)),
        ),
    );
    let shade = shade_table.run_if(in_state(Mode::Title)).in_set(PanelSet::Backdrop);
    app.add_systems(EguiPrimaryContextPass, shade);
    add_page(app, Menu::Title, show_title);
}

/// Asks to leave the table that is showing.
#[derive(Message, Clone, Copy, Debug)]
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

/// The file that Continue opens. It is only found, not read.
#[derive(Resource, Debug, Default)]
struct NewestMatch {
    finding: Task<Option<PathBuf>>,
    path: Option<PathBuf>,
}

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
    menus.close();
    menus.open(Menu::Title);
}

fn find_newest_match(host: Res<Host>, mut newest: ResMut<NewestMatch>) {
    newest.finding =
        Task::start(&host, Lane::Files, |host| host.newest_json_files(&host.matches_folder()).into_iter().next());
}

fn end_exhibition(mut stops: MessageReader<BallsStopped>, mut exhibition: ResMut<Exhibition>) {
    stops.read().for_each(|_| exhibition.finish_shot());
}

fn leave(
    mut requests: MessageReader<Leave>,
    game: Option<Res<CurrentMatch>>,
    mut mode: ResMut<NextState<Mode>>,
    mut matches: MessageWriter<EnterMatch>,
    mut tables: MessageWriter<EnterPractice>,
    mut exits: MessageWriter<AppExit>,
) {
    for request in requests.read() {
        match request {
            Leave::ToTitle => mode.set(Mode::Title),
            Leave::ToPractice => drop(tables.write(EnterPractice::Resume)),
            Leave::ToMatch => _ = matches.write_batch(game.is_some().then_some(EnterMatch::Resume)),
            Leave::Quit => drop(exits.write(AppExit::Success)),
        }
    }
}

/// Darkens the table behind the title's menu, fading out to the right.
fn shade_table(panels: Panels) {
    let (mut mesh, window) = (Mesh::default(), panels.layout.window);
    for step in 0..=24 {
        let (share, first) = (step as f32 / 24.0, 2 * step);
        let x = if step == 0 { 0.0 } else { TITLE_WIDTH - 70.0 + 400.0 * share };
        let shade = Color32::from_black_alpha((248.0 * (1.0 - share * share * (3.0 - 2.0 * share))) as u8);
        [window.top(), window.bottom()].into_iter().for_each(|y| mesh.colored_vertex(pos2(x, y), shade));
        if step > 0 {
            mesh.add_triangle(first - 2, first - 1, first);
            mesh.add_triangle(first - 1, first, first + 1);
        }
    }
    panels.context().layer_painter(LayerId::background()).add(mesh);
}

fn show_title(
    panels: Panels,
    game: Option<Res<CurrentMatch>>,
    preferences: Res<Preferences>,
    frame_time: Res<FrameTime>,
    mut newest: ResMut<NewestMatch>,
    mut menus: ResMut<MenuStack>,
    (mut departures, mut files): (MessageWriter<Leave>, MessageWriter<OpenFile>),
) {
    if let Some(path) = newest.finding.poll(&frame_time) {
        newest.path = path;
    }
    // Which button leads is not known until the folder has been listed.
    let is_ready = game.is_some() || !newest.finding.is_busy();
    let corner = pos2(44.0, panels.layout.window.center().y - 282.0);
    let area = Area::new(Id::new("title")).fixed_pos(corner).sense(Sense::CLICK).enabled(is_ready);
    let chosen = area.show(&panels.context(), |ui| {
        ui.set_width(TITLE_WIDTH);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(RichText::new("Screwback").font(theme::strong(45.0)).extra_letter_spacing(-1.0));
        ui.label(RichText::new("Snooker · Pool · Billiards").size(15.0).color(ACCENT));
        ui.add_space(2.0 * LARGE);
        let can_continue = game.is_some() || newest.path.is_some();
        let chosen = ui.with_layout(Layout::top_down_justified(Align::Center), |ui| buttons(ui, can_continue)).inner;
        ui.add_space(LARGE);
        ui.label(
            RichText::new(format!("{} shows the controls", key_label(Action::Controls, &preferences)))
                .small()
                .color(MUTED),
        );
        chosen
    });
    match chosen.inner {
        Some(Item::Leave(Leave::ToMatch)) if game.is_none() => _ = files.write_batch(newest.path.clone().map(OpenFile)),
        Some(Item::Leave(leave)) => drop(departures.write(leave)),
        Some(Item::Page(page)) => menus.open(page),
        None => {}
    }
}

#[derive(Clone, Copy)]
enum Item {
    Page(Menu),
    Leave(Leave),
}

fn buttons(ui: &mut Ui, can_continue: bool) -> Option<Item> {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (8.0, 42.0);
    let resume = if can_continue { widgets::lead(ui, "Continue") } else { widgets::button_if(ui, false, "Continue") };
    let new_match = if can_continue { ui.button("New match") } else { widgets::lead(ui, "New match") };
    let mut buttons = vec![
        (resume, Item::Leave(Leave::ToMatch)),
        (new_match, Item::Page(Menu::NewMatch)),
        (ui.button("Career"), Item::Page(Menu::Careers)),
        (ui.button("Online"), Item::Page(Menu::Online)),
        (ui.button("Practice"), Item::Leave(Leave::ToPractice)),
        (ui.button("Drills"), Item::Page(Menu::Drills)),
        (ui.button("Settings"), Item::Page(Menu::Settings)),
    ];
    ui.spacing_mut().interact_size.y = theme::ROW;
    gap(ui);
    widgets::side_by_side(ui, |[open, records, quit]| {
        buttons.push((open.button("Open"), Item::Page(Menu::Open)));
        buttons.push((records.button("Records"), Item::Page(Menu::Records)));
        buttons.push((quit.button("Quit"), Item::Leave(Leave::Quit)));
    });
    widgets::clicked(buttons)
}
