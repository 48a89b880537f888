//! Lists to choose from: tables and experiments.

use std::sync::LazyLock;

use bevy::prelude::{App, MessageWriter, NextState, Res, ResMut};
use bevy_egui::egui::{Align2, Response, Ui, Vec2, vec2};

use crate::{
    gui::{
        lab::Lab,
        pages::{Page, add_page, game_picker, gap},
        platform::Preferences,
        practice::{EditTable, EnterPractice, PracticeTable},
        state::{LabPanel, Menu},
        table::{TABLE_ASPECT, Thumbnail},
        theme::{self, Icon, LARGE, MEDIUM, MUTED, SMALL, TEXT, parts, size, widgets},
    },
    i18n::{Text, ToText, key, text},
    storage::{self, Cloth, Experiment},
    table::NAMED_TABLES,
    training::{Edit, Practice, PracticeKind},
};

/// In points.
const MIN_TABLE_WIDTH: f32 = 104.0;
const MIN_EXPERIMENT_HEIGHT: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Tables, show_tables);
    add_page(app, Menu::Experiments, show_experiments);
}

fn show_tables(
    mut page: Page,
    table: Res<PracticeTable>,
    mut edits: MessageWriter<EditTable>,
    mut tables: MessageWriter<EnterPractice>,
) {
    let mut bare: Vec<_> = NAMED_TABLES.iter().collect();
    bare.sort_by_key(|named| (!named.table.has_pockets(), !named.table.has_cushions()));
    page.show(key!("tables-page-title"), |ui, menus| {
        ui.horizontal_wrapped(|ui| {
            let others = PracticeKind::ALL.into_iter().filter(|&kind| kind != table.kind());
            for aside in others.filter_map(|kind| table.room.get(kind)) {
                let is_pressed = ui.add(parts::icon_button(ui, Icon::Replay, way_back_to(aside))).clicked();
                tables.write_batch(is_pressed.then_some(EnterPractice::Back(aside.kind())));
            }
            if ui.add(parts::icon_button(ui, Icon::Folder, key!("tables-page-saved-layouts"))).clicked() {
                menus.open(Menu::Open);
            }
        });
        gap(ui);
        let columns = parts::columns_of(ui, MIN_TABLE_WIDTH).min(game_picker::racks().len().div_ceil(2));
        widgets::caption(ui, key!("tables-page-racked"));
        parts::grid(ui, columns, game_picker::racks(), |ui, rack, width| {
            let button = game_picker::picture(ui, rack, rack.variant().to_text(), width, false);
            widgets::focus_first(&button);
            edits.write_batch(button.clicked().then(|| EditTable(Edit::Rack(rack.variant(), rand::random()))));
        });
        gap(ui);
        widgets::caption(ui, key!("tables-page-empty"));
        parts::grid(ui, columns, bare, |ui, named, width| {
            let (button, _) =
                Thumbnail::bare(&named.table, Cloth::Traditional).button(ui, width, named.to_text(), false);
            edits.write_batch(button.clicked().then(|| EditTable(Edit::Table(named.table.clone()))));
        });
    });
}

fn way_back_to(practice: &Practice) -> Text {
    match (&practice.drill, &practice.shared) {
        (Some((drill, _)), _) => text!("tables-page-back-to-drill", drill = drill.title()),
        (None, Some(_)) => text!("tables-page-back-to-shot"),
        (None, None) => text!("tables-page-back-to-table"),
    }
}

fn show_experiments(
    mut page: Page,
    mut panel: ResMut<NextState<LabPanel>>,
    mut lab: ResMut<Lab>,
    mut preferences: ResMut<Preferences>,
    mut tables: MessageWriter<EnterPractice>,
) {
    static EXPERIMENTS: LazyLock<Vec<Experiment>> = LazyLock::new(storage::experiments);
    page.show(key!("experiments-page-title"), |ui, _| {
        let height = (parts::room_below(ui) / 2.0 - MEDIUM).max(MIN_EXPERIMENT_HEIGHT);
        let height = if widgets::is_upright(ui) { MIN_EXPERIMENT_HEIGHT } else { height };
        parts::grid(
            ui,
            parts::fewer_if_upright(ui, EXPERIMENTS.len().div_ceil(2), 260.0),
            &*EXPERIMENTS,
            |ui, experiment, width| {
                let button = experiment_button(ui, experiment, vec2(width, height));
                widgets::focus_first(&button);
                if button.clicked() {
                    let mut practice = Practice::new(experiment.scene.clone());
                    practice.experiment = Some(experiment.lesson);
                    tables.write(EnterPractice::Another(Box::new(practice)));
                    NextState::set_if_neq(&mut panel, LabPanel::Open);
                    // End on, a row of balls shows nothing.
                    preferences.view = false;
                    lab.shows_pulse = experiment.shows_pulse;
                }
            },
        );
    });
}

fn experiment_button(ui: &mut Ui, Experiment { scene, title, lesson, .. }: &Experiment, size: Vec2) -> Response {
    /// Room for the longest lesson, in square points.
    const WORDS_AREA: f32 = 23_000.0;
    let response = parts::plate(ui, size, *title, false);
    let (room, painter) = (response.rect.shrink(1.5 * MEDIUM), ui.painter());
    let height = (room.height() - 2.0 * LARGE - WORDS_AREA / room.width()).min(TABLE_ASPECT * room.width());
    let (picture, words) = room.split_top_bottom_at_y(room.top() + height);
    Thumbnail::of_scene(scene).paint(painter, picture);
    let (at, font) = (words.min + vec2(0.0, MEDIUM), theme::strong(size::BODY));
    let heading = widgets::fitted(painter, at, Align2::LEFT_TOP, *title, font, TEXT, words.width());
    let lesson = painter.layout(lesson.translated(), theme::plain(size::NOTE), MUTED, words.width());
    painter.galley(heading.left_bottom() + vec2(0.0, SMALL), lesson, MUTED);
    response
}
