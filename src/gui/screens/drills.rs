//! The drills, each with its picture and its stars.

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, MessageWriter, OnEnter, Res, ResMut, Resource, Update};
use bevy_egui::egui::{Color32, Rect, Stroke, Ui, vec2};

use crate::{
    gui::{
        pages::{Page, add_page, gap},
        platform::{FrameTime, PlatformServices, RecordBook, Task, Warnings},
        practice::{EnterPractice, NextDrill},
        schedule::GameSet,
        state::Menu,
        table::{
            Thumbnail,
            pen::{WHITE, faint},
        },
        theme::{ACCENT, MEDIUM, widgets},
    },
    i18n::{Text, key, text, tr},
    platform::Lane,
    storage::{FileError, load_drills},
    training::{Drill, Practice, Records},
};

const COLUMNS: usize = 4;
const ROWS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DrillList>().add_systems(OnEnter(Menu::Drills), find_drills);
    app.add_systems(Update, follow_list.in_set(GameSet::React));
    add_page(app, Menu::Drills, show_drills);
}

/// The built-in drills and the player's own, as they were when last wanted.
#[derive(Resource, Debug, Default)]
pub struct DrillList {
    pub drills: Vec<Drill>,
    loading: Task<(Vec<Drill>, Vec<FileError>)>,
    /// The id of the drill whose successor is to be started, once the list has been read.
    finished: Option<String>,
    category: Option<Text>,
}

fn find_drills(services: Res<PlatformServices>, mut list: ResMut<DrillList>) {
    list.loading = Task::start(&services, Lane::Files, load_drills);
}

fn start(drill: &Drill) -> EnterPractice {
    EnterPractice::Another(Box::new(Practice::drilling(drill.clone(), false)))
}

fn follow_list(
    mut requests: MessageReader<NextDrill>,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut list: ResMut<DrillList>,
    mut warnings: ResMut<Warnings>,
    mut tables: MessageWriter<EnterPractice>,
) {
    if let Some(NextDrill(id)) = requests.read().last() {
        list.finished = Some(id.clone());
        list.loading = Task::start(&services, Lane::Files, load_drills);
    }
    let Some((drills, errors)) = list.loading.poll(&frame_time) else { return };
    for error in errors {
        warnings.add_once(error);
    }
    if let Some(id) = list.finished.take() {
        let next = drills.iter().skip_while(|drill| drill.id != id).nth(1).or(drills.first());
        tables.write_batch(next.map(start));
    }
    list.drills = drills;
}

fn show_drills(
    mut page: Page,
    records: Res<RecordBook>,
    services: Res<PlatformServices>,
    mut list: ResMut<DrillList>,
    mut tables: MessageWriter<EnterPractice>,
) {
    let DrillList { drills, category, .. } = &mut *list;
    let stars = |drill: &Drill| drill.stars(records.drill_best(&drill.id).unwrap_or(0));
    // An empty page would give the keyboard to its Back button.
    let Some(suggested) = drills.iter().find(|drill| stars(drill) == 0).or(drills.first()) else { return };
    category.take_if(|category| drills.iter().all(|drill| drill.category() != *category));
    let category = category.get_or_insert_with(|| suggested.category());
    page.show(key!("drills-page-title"), 780.0, |ui, _| {
        let mut categories: Vec<Text> = Vec::new();
        for drill in drills.iter() {
            if !categories.contains(&drill.category()) {
                categories.push(drill.category());
            }
        }
        let earned: usize = drills.iter().map(stars).sum();
        widgets::choice(
            ui,
            text!("drills-page-stars", earned, total = 3 * drills.len()),
            category,
            categories.into_iter().map(|name| (name.clone(), name)),
        );
        gap(ui);
        let members: Vec<&Drill> = drills.iter().filter(|drill| drill.category() == *category).collect();
        tables.write_batch(pictures(ui, &members, &records).map(start));
        let own_drills = match services.page {
            Some(_) => text!("drills-page-open-own"),
            None => text!("drills-page-own-folder", folder = Text::verbatim(services.drills_folder().display())),
        };
        widgets::note(ui, own_drills);
    });
}

fn pictures<'a>(ui: &mut Ui, drills: &[&'a Drill], records: &Records) -> Option<&'a Drill> {
    let mut buttons = Vec::new();
    let width = (ui.available_width() - (COLUMNS - 1) as f32 * MEDIUM - 1.0) / COLUMNS as f32;
    let top = ui.cursor().top();
    for row in drills.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            for &drill in row {
                let scene = &drill.scene;
                let attempt = drill.attempt();
                let title = drill.title();
                let (button, pen) =
                    Thumbnail { title, table: &scene.table, ids: &scene.ids, balls: attempt.balls(), is_chosen: false }
                        .show(ui, width);
                for trail in attempt.first_paths() {
                    pen.line(&trail.points, faint(WHITE, 0.35));
                }
                if let Some(zone) = drill.goal.zone {
                    pen.painter.circle_stroke(
                        pen.view.point(zone.centre),
                        pen.view.length(zone.radius),
                        Stroke::new(1.0, ACCENT),
                    );
                }
                let best = records.drill_best(&drill.id).unwrap_or(0);
                let badge = button.rect.left_top() + vec2(38.0, 20.0);
                pen.painter.rect_filled(
                    Rect::from_center_size(badge, vec2(54.0, 20.0)),
                    10,
                    Color32::from_black_alpha(210),
                );
                widgets::stars(&pen.painter, badge, drill.stars(best));
                let tip = tr!("drills-page-tip", description = drill.description(), target = drill.goal.target, best);
                let button = button.on_hover_text(tip);
                widgets::focus_first(&button);
                buttons.push((button, drill));
            }
        });
    }
    // The page keeps its height from tab to tab, so that the tabs stay under the pointer.
    let row_height = (ui.cursor().top() - top) / drills.len().div_ceil(COLUMNS).max(1) as f32;
    ui.add_space(row_height * ROWS.saturating_sub(drills.len().div_ceil(COLUMNS)) as f32);
    widgets::clicked(buttons)
}
