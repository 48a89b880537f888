//! The title's page: the wordmark, the one thing that this player is likeliest to want, and the rest in groups.

use bevy::prelude::{App, MessageWriter, Res, ResMut};
use bevy_egui::egui::{Align2, Area, Button, Id, Response, RichText, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::{lessons, resume::Resume, title::Leave};
use crate::{
    gui::{
        pages::{Question, add_page},
        platform::{PlatformServices, Preferences, RecordBook},
        practice::EnterPractice,
        state::{Menu, MenuStack},
        table::{Panels, ScreenLayout},
        theme::{
            HUGE, Icon, LARGE, MEDIUM, MUTED, SMALL, TEXT,
            parts::{self, Tile},
            widgets, wordmark,
        },
    },
    i18n::{Key, Text, ToText, key, text},
    training::Lesson,
};

/// The menu's measures, in points.
pub(super) struct Measures {
    pub left: f32,
    pub width: f32,
    height: f32,
    wordmark: f32,
    lead: f32,
    tile: f32,
    gap: f32,
}

impl Measures {
    const TALL: Self =
        Self { left: 48.0, width: 420.0, height: 590.0, wordmark: 420.0, lead: 72.0, tile: 54.0, gap: LARGE };
    /// For a phone, which has no room for captions or for words under each title.
    const SHORT: Self =
        Self { left: 24.0, width: 372.0, height: 384.0, wordmark: 200.0, lead: 52.0, tile: 46.0, gap: SMALL };

    /// For an upright window, where the menu is at the foot and the wordmark at the head.
    const UPRIGHT: Self = Self { height: 346.0, wordmark: 230.0, lead: 64.0, ..Self::SHORT };

    pub fn for_window(layout: &ScreenLayout) -> Self {
        if layout.is_upright {
            let width = (layout.window.width() - 1.5 * LARGE).min(Self::TALL.width);
            return Self { left: (layout.window.width() - width) / 2.0, width, ..Self::UPRIGHT };
        }
        if layout.window.height() < Self::TALL.height + HUGE { Self::SHORT } else { Self::TALL }
    }

    pub fn top(&self, layout: &ScreenLayout) -> f32 {
        if layout.is_upright {
            layout.window.bottom() - self.height
        } else {
            layout.window.center().y - self.height / 2.0
        }
    }

    fn is_short(&self) -> bool {
        self.height < Self::TALL.height
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    Page(Menu),
    Leave(Leave),
    FirstLesson,
}

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Title, show_title);
}

#[allow(clippy::too_many_arguments)]
fn show_title(
    panels: Panels,
    question: Option<Res<Question>>,
    services: Res<PlatformServices>,
    preferences: Res<Preferences>,
    records: Res<RecordBook>,
    mut resume: Resume,
    mut menus: ResMut<MenuStack>,
    mut departures: MessageWriter<Leave>,
    mut tables: MessageWriter<EnterPractice>,
) {
    // Which button leads is not known until the folders have been listed.
    let is_ready = resume.poll() && question.is_none();
    let is_new = !preferences.assist_chosen && !resume.is_possible() && !Lesson::first().is_done(&records.achievements);
    let window = panels.layout.window;
    let measures = Measures::for_window(&panels.layout);
    let corner = pos2(measures.left, measures.top(&panels.layout));
    let area = Area::new(Id::new("title")).fixed_pos(corner).constrain(false).sense(Sense::CLICK).enabled(is_ready);
    let chosen = area.show(&panels.context(), |ui| {
        ui.set_width(measures.width);
        ui.spacing_mut().item_spacing.y = if measures.is_short() { SMALL } else { MEDIUM };
        let size = vec2(measures.wordmark, wordmark::height(measures.wordmark));
        let (rect, name) = if panels.layout.is_upright {
            let rect = Align2::CENTER_TOP.align_size_within_rect(size, window.shrink(1.5 * LARGE));
            (rect, ui.interact(rect, ui.id().with("wordmark"), Sense::hover()))
        } else {
            ui.allocate_exact_size(size, Sense::hover())
        };
        name.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, key!("menu-product-name").translated()));
        wordmark::paint(&ui.ctx().layer_painter(ui.layer_id()), rect);
        if !measures.is_short() {
            widgets::caption(ui, key!("menu-tagline"));
        }
        ui.add_space(measures.gap);
        let mut buttons = vec![lead(ui, &measures, &resume, is_new)];
        ui.add_space(measures.gap / 2.0);
        groups(ui, &measures, &resume, is_new, &mut buttons);
        lesser(ui, services.page.is_none(), &mut buttons);
        widgets::clicked(buttons)
    });
    match chosen.inner {
        Some(Item::Continue) => resume.go(&mut menus),
        Some(Item::Leave(leave)) => _ = departures.write(leave),
        Some(Item::Page(page)) => menus.open(page),
        Some(Item::FirstLesson) => _ = tables.write_batch(lessons::take(Lesson::first(), &records.achievements)),
        None => {}
    }
}

fn lead(ui: &mut Ui, measures: &Measures, resume: &Resume, is_new: bool) -> (Response, Item) {
    let (title, detail, item) = if resume.is_possible() && !resume.is_finished() {
        (text!("menu-continue"), resume.caption().unwrap_or_default(), Item::Continue)
    } else if is_new {
        (text!("menu-first-lesson"), text!("menu-first-lesson-detail"), Item::FirstLesson)
    } else {
        (text!("menu-new-match"), text!("menu-first-match-detail"), Item::Page(Menu::NewMatch))
    };
    (Tile { icon: Icon::Play, title, detail, leads: true }.show(ui, vec2(measures.width, measures.lead)), item)
}

fn groups(ui: &mut Ui, measures: &Measures, resume: &Resume, is_new: bool, buttons: &mut Vec<(Response, Item)>) {
    let first = if resume.is_finished() {
        (Icon::Replay, key!("menu-last-match"), key!("menu-last-match-detail"), Item::Continue)
    } else if resume.is_possible() || is_new {
        (Icon::Rack, key!("menu-new-match"), key!("menu-new-match-detail"), Item::Page(Menu::NewMatch))
    } else {
        (Icon::Bracket, key!("menu-tournament"), key!("menu-tournament-detail"), Item::Page(Menu::NewTournament))
    };
    let play = [
        first,
        (Icon::Trophy, key!("menu-career"), key!("menu-career-detail"), Item::Page(Menu::Careers)),
        (Icon::Globe, key!("menu-online"), key!("menu-online-detail"), Item::Page(Menu::Online)),
        (Icon::Medal, key!("menu-milestones"), key!("menu-milestones-detail"), Item::Page(Menu::Milestones)),
    ];
    let improve = [
        (Icon::Cap, key!("menu-lessons"), key!("menu-lessons-detail"), Item::Page(Menu::Lessons)),
        (Icon::Cue, key!("menu-practice"), key!("menu-practice-detail"), Item::Leave(Leave::ToPractice)),
        (Icon::Target, key!("menu-drills"), key!("menu-drills-detail"), Item::Page(Menu::Drills)),
        (Icon::Calendar, key!("menu-daily-challenge"), key!("menu-daily-challenge-detail"), Item::Page(Menu::Daily)),
    ];
    parts::grid(ui, 2, [(key!("menu-group-play"), play), (key!("menu-group-improve"), improve)], |ui, group, width| {
        let (caption, entries) = group;
        ui.vertical(|ui| {
            if !measures.is_short() {
                widgets::caption(ui, caption);
            }
            for (icon, title, detail, item) in entries {
                let detail = if measures.is_short() { Text::default() } else { detail.to_text() };
                let tile = Tile { icon, title: title.to_text(), detail, leads: false };
                buttons.push((tile.show(ui, vec2(width, measures.tile)), item));
            }
        });
    });
}

fn lesser(ui: &mut Ui, can_quit: bool, buttons: &mut Vec<(Response, Item)>) {
    let entries: [(Icon, Key, Item); 4] = [
        (Icon::Chart, key!("menu-records"), Item::Page(Menu::Records)),
        (Icon::Folder, key!("menu-open"), Item::Page(Menu::Open)),
        (Icon::Sliders, key!("menu-settings"), Item::Page(Menu::Settings)),
        (Icon::Power, key!("menu-quit"), Item::Leave(Leave::Quit)),
    ];
    ui.horizontal(|ui| {
        widgets::heighten(ui, 40.0);
        ui.spacing_mut().item_spacing.x = SMALL;
        ui.spacing_mut().button_padding.x = if can_quit && widgets::is_upright(ui) { 2.0 } else { MEDIUM };
        for (icon, label, item) in entries.into_iter().filter(|entry| can_quit || entry.2 != Item::Leave(Leave::Quit)) {
            let label = RichText::new(label.translated()).color(MUTED.lerp_to_gamma(TEXT, 0.5));
            let button = Button::image_and_text(icon.image(ui.ctx(), MUTED), label);
            buttons.push((ui.add(button.frame_when_inactive(false)), item));
        }
    });
}
