//! The daily challenge: today's table, the streak, and a calendar of the scored attempts.

use std::collections::HashMap;

use bevy::prelude::{App, MessageWriter, OnEnter, Res, ResMut, Resource};
use bevy_egui::egui::{Align, Align2, Layout, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::{
    gui::{
        pages::{Page, add_page, aside_width, level_picker},
        platform::{PlatformServices, Preferences, RecordBook},
        practice::{EnterPractice, PracticeTable},
        state::Menu,
        table::{TABLE_ASPECT, Thumbnail},
        theme::{self, ACCENT, CORNER, MEDIUM, MUTED, SKY, TEXT, parts, size, widgets},
    },
    i18n::{Text, key, text, tr},
    storage::Settings,
    training::{Achievements, DailyRecord, Date, Drill, Practice, PracticeKind, daily_challenge},
};

const WEEK: usize = 7;
/// About what the card needs below its picture of the table, in points.
const CARD_HEIGHT: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Calendar>().add_systems(OnEnter(Menu::Daily), show_today);
    add_page(app, Menu::Daily, show_daily);
}

/// Days are counted from 1970.
#[derive(Resource, Default)]
struct Calendar {
    chosen: u32,
    /// The first day of the month that is showing.
    month: u32,
    challenges: HashMap<u32, Drill>,
}

impl Calendar {
    fn challenge(&mut self, day: u32) -> &Drill {
        self.challenges.entry(day).or_insert_with(|| daily_challenge(day))
    }
}

fn first_of_month(day: u32) -> u32 {
    day + 1 - Date::of(day).day
}

fn show_today(services: Res<PlatformServices>, mut calendar: ResMut<Calendar>) {
    let today = services.clock.today();
    *calendar = Calendar { chosen: today, month: first_of_month(today), ..Calendar::default() };
}

fn show_daily(
    mut page: Page,
    services: Res<PlatformServices>,
    records: Res<RecordBook>,
    table: Res<PracticeTable>,
    mut preferences: ResMut<Preferences>,
    mut calendar: ResMut<Calendar>,
    mut tables: MessageWriter<EnterPractice>,
) {
    let (today, achievements) = (services.clock.today(), &records.achievements);
    let under_way =
        table.room.get(PracticeKind::Daily).filter(|daily| daily.is_committed()).and_then(|daily| daily.day);
    page.show(key!("menu-daily-challenge"), |ui, _| {
        parts::with_aside(ui, aside_width(ui).max(384.0), |main, aside| {
            heading(main, &mut calendar, achievements, today);
            month(main, &mut calendar, achievements, today);
            let day = calendar.chosen;
            let standing = Standing { day, today, record: achievements.daily(day), under_way };
            if parts::card(aside, |ui| details(ui, calendar.challenge(day), standing, &mut preferences)) {
                tables.write(EnterPractice::Another(Box::new(Practice::daily(day))));
            }
        });
    });
}

fn heading(ui: &mut Ui, calendar: &mut Calendar, achievements: &Achievements, today: u32) {
    ui.horizontal(|ui| {
        let (earlier, later) = (calendar.month.checked_sub(1), first_of_month(calendar.month + 31));
        if widgets::button_if(ui, earlier.is_some(), Text::verbatim("←")).clicked() {
            calendar.month = first_of_month(earlier.unwrap_or(0));
        }
        if widgets::button_if(ui, later <= today, Text::verbatim("→")).clicked() {
            calendar.month = later;
        }
        let Date { year, month, .. } = Date::of(calendar.month);
        let font = theme::strong(if widgets::is_upright(ui) { size::BODY } else { size::LEAD });
        ui.label(RichText::new(tr!("daily-page-month", month, year)).font(font));
        let streak = achievements.streak(today);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if streak.best > streak.current && !widgets::is_upright(ui) {
                ui.weak(tr!("daily-page-best-streak", days = streak.best));
            }
            let words = RichText::new(tr!("daily-page-streak", days = streak.current)).font(theme::strong(size::BODY));
            ui.label(words.color(if streak.current > 0 { ACCENT } else { MUTED }));
        });
    });
}

fn month(ui: &mut Ui, calendar: &mut Calendar, achievements: &Achievements, today: u32) {
    parts::tight_grid(ui, WEEK, 0..WEEK, |ui, weekday, width| {
        let (rect, _) = ui.allocate_exact_size(vec2(width, 14.0), Sense::hover());
        let name = tr!("daily-page-weekday", weekday).to_uppercase();
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, theme::strong(size::CAPTION), MUTED);
    });
    let blanks = Date::of(calendar.month).weekday as usize;
    let days = calendar.month..first_of_month(calendar.month + 31);
    let rows = (blanks + days.len()).div_ceil(WEEK) as f32;
    let height = (parts::room_below(ui) / rows - MEDIUM)
        .clamp(theme::TOUCH_ROW, if widgets::is_upright(ui) { theme::TOUCH_ROW } else { 110.0 });
    parts::tight_grid(ui, WEEK, std::iter::repeat_n(None, blanks).chain(days.map(Some)), |ui, day, width| {
        let Some(day) = day else { return ui.add_space(width + ui.spacing().item_spacing.x) };
        let date = Date::of(day).day;
        let size = vec2(width, height);
        let label = text!("daily-page-day", date);
        let cell = ui.add_enabled_ui(day <= today, |ui| parts::plate(ui, size, label, day == calendar.chosen)).inner;
        if day == today && day != calendar.chosen {
            ui.painter().rect_stroke(cell.rect, CORNER, Stroke::new(1.0, ACCENT), StrokeKind::Inside);
        }
        let record = achievements.daily(day);
        let (at, colour) = (cell.rect.center(), if day > today { MUTED.gamma_multiply(0.6) } else { TEXT });
        let anchor = if record.is_some() { Align2::CENTER_BOTTOM } else { Align2::CENTER_CENTER };
        ui.painter().text(at, anchor, date, theme::strong(size::BODY), if record.is_some() { SKY } else { colour });
        if let Some(record) = record {
            let stars = if record.had_help { 0 } else { calendar.challenge(day).stars(record.score) };
            widgets::stars_within(ui.painter(), at + vec2(0.0, 11.0), stars, width - MEDIUM);
        }
        if cell.clicked() {
            calendar.chosen = day;
        }
    });
}

/// How a day stands.
#[derive(Clone, Copy)]
struct Standing {
    day: u32,
    today: u32,
    record: Option<DailyRecord>,
    /// The day whose scored attempt has been begun and not finished.
    under_way: Option<u32>,
}

/// Says whether its button was pressed.
fn details(ui: &mut Ui, challenge: &Drill, standing: Standing, settings: &mut Settings) -> bool {
    let Standing { day, today, record, under_way } = standing;
    if parts::room_below(ui) - TABLE_ASPECT * ui.available_width() >= CARD_HEIGHT {
        Thumbnail::of_scene(&challenge.scene).show(ui);
    }
    ui.label(RichText::new(challenge.title().translated()).font(theme::strong(size::LEAD)));
    ui.label(challenge.description().translated());
    let is_open = day == today && record.is_none();
    let status = match record {
        _ if under_way == Some(day) => text!("daily-page-under-way"),
        Some(DailyRecord { score, aids, had_help, .. }) => {
            text!("daily-page-scored", score, max = challenge.attempt().max_score(), level = aids, had_help)
        }
        None if is_open => text!("daily-page-one-attempt"),
        None => text!("daily-page-not-played"),
    };
    ui.label(RichText::new(status.translated()).color(ACCENT));
    if under_way == Some(day) {
        return parts::main_button(ui, key!("daily-page-continue")).clicked();
    }
    // Another day's table would take the place of an attempt that cannot be had again.
    if under_way == Some(today) {
        widgets::note(ui, key!("daily-page-finish-first"));
        return false;
    }
    level_picker::show(ui, settings);
    parts::main_button(ui, if is_open { key!("daily-page-play") } else { key!("daily-page-practise") }).clicked()
}
