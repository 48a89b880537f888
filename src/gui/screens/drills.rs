//! The drills, each with its picture and its stars.

use std::collections::HashMap;

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, MessageWriter, OnEnter, Res, ResMut, Resource, Update};
use bevy_egui::egui::{Rect, Response, RichText, Ui, vec2};

use super::costly_positions;
use crate::{
    gui::{
        pages::{Page, add_page, gap, level_picker},
        platform::{FrameTime, PlatformServices, Preferences, RecordBook, Task, Warnings},
        practice::{EnterPractice, NextDrill},
        review::{ReviewNotebook, Study},
        schedule::GameSet,
        state::Menu,
        table::{
            Thumbnail,
            pen::{WHITE, faint},
        },
        theme::{ACCENT, ROOM, parts, widgets},
    },
    i18n::{Text, key, text, tr},
    physics::{Ball, Trail},
    platform::Lane,
    storage::{FileError, load_drills},
    training::{Drill, Practice},
};

const MIN_COLUMNS: usize = 3;
const MAX_COLUMNS: usize = 4;

/// A drill's opening position and the paths of its solution, which take a simulation to find.
#[derive(Debug)]
struct Preview {
    balls: Vec<Ball>,
    paths: Vec<Trail>,
}

impl Preview {
    fn of(drill: &Drill) -> Self {
        let attempt = drill.attempt();
        Self { balls: attempt.balls().to_vec(), paths: attempt.first_paths() }
    }
}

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
    /// By the drill's id, for those that have been shown.
    previews: HashMap<String, Preview>,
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
    list.previews.clear();
}

#[allow(clippy::too_many_arguments)]
fn show_drills(
    mut page: Page,
    records: Res<RecordBook>,
    services: Res<PlatformServices>,
    mut preferences: ResMut<Preferences>,
    mut list: ResMut<DrillList>,
    mut tables: MessageWriter<EnterPractice>,
    notebook: Res<ReviewNotebook>,
    mut studies: MessageWriter<Study>,
) {
    let DrillList { drills, category, previews, .. } = &mut *list;
    let aids = preferences.practice_aids();
    let best = |drill: &Drill| records.achievements.drill_best(&drill.id, aids).unwrap_or(0);
    let stars = |drill: &Drill| drill.stars(best(drill));
    // An empty page would give the keyboard to its Back button.
    let Some(suggested) = drills.iter().find(|drill| stars(drill) == 0).or(drills.first()) else { return page.cover() };
    let costly = (!notebook.puzzles.is_empty()).then(|| text!("costly-tab"));
    category.take_if(|category| {
        drills.iter().all(|drill| drill.category() != *category) && costly.as_ref() != Some(category)
    });
    let category = category.get_or_insert_with(|| costly.clone().unwrap_or_else(|| suggested.category()));
    page.show(key!("drills-page-title"), |ui, _| {
        let mut categories: Vec<Text> = costly.iter().cloned().collect();
        for drill in drills.iter() {
            if !categories.contains(&drill.category()) {
                categories.push(drill.category());
            }
        }
        let earned: usize = drills.iter().map(stars).sum();
        if costly.as_ref() != Some(category) {
            level_picker::in_heading(ui, &mut preferences);
        }
        parts::tabs(ui, category, categories.into_iter().map(|name| (name.clone(), name)));
        gap(ui);
        if costly.as_ref() == Some(category) {
            studies.write_batch(costly_positions::show(ui, &notebook));
            return;
        }
        let members: Vec<&Drill> = drills.iter().filter(|drill| drill.category() == *category).collect();
        let columns = parts::fewer_if_upright(ui, members.len().div_ceil(2).clamp(MIN_COLUMNS, MAX_COLUMNS), 160.0);
        parts::grid(ui, columns, members, |ui, drill, width| {
            let preview = previews.entry(drill.id.clone()).or_insert_with(|| Preview::of(drill));
            let button = picture(ui, drill, preview, best(drill), width);
            widgets::focus_first(&button);
            tables.write_batch(button.clicked().then(|| start(drill)));
        });
        widgets::note(ui, text!("drills-page-level", level = aids.level, summary = aids.level.summary()));
        let earned = text!("drills-page-stars", earned, level = aids, total = 3 * drills.len());
        let own_drills = match services.page {
            Some(_) => text!("drills-page-open-own"),
            None => text!("drills-page-own-folder", folder = Text::verbatim(services.drills_folder().display())),
        };
        let note = RichText::new(widgets::items([earned, text!("drills-page-own")]).translated()).small();
        ui.label(note.weak()).on_hover_text(own_drills.translated());
    });
}

fn picture(ui: &mut Ui, drill: &Drill, preview: &Preview, best: u32, width: f32) -> Response {
    let thumbnail = Thumbnail { balls: &preview.balls, ..Thumbnail::of_scene(&drill.scene) };
    let (button, pen) = thumbnail.button(ui, width, drill.title(), false);
    for trail in &preview.paths {
        pen.line(&trail.points, faint(WHITE, 0.35));
    }
    if let Some(zone) = drill.goal.zone {
        pen.ring(zone.centre, zone.radius, ACCENT);
    }
    // On the rail, between two pockets.
    let badge = button.rect.left_top() + vec2(0.28 * width, 12.0);
    ui.painter().rect_filled(Rect::from_center_size(badge, vec2(54.0, 20.0)), 10, ROOM);
    widgets::stars(ui.painter(), badge, drill.stars(best));
    button.on_hover_text(tr!("drills-page-tip", description = drill.description(), target = drill.goal.target, best))
}
