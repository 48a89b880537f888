//! The practice table's bars, and its marks on the cloth.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Align, Align2, Layout, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    commands::{EditTable, NextDrill},
    table::PracticeTable,
};
use crate::{
    gui::{
        cue::Coach,
        platform::{
            PlatformServices, Preferences, RecordBook,
            bindings::key_text,
            input::{Action, Focus},
        },
        state::{Menu, MenuStack},
        table::{
            Bar, Lifetime, NoticeOwner, Panels, TurnState, Words, ball_label,
            pen::{WHITE, faint},
        },
        theme::{
            self, ACCENT, MEDIUM, MUTED, TEXT, size,
            widgets::{self, fitted},
        },
    },
    i18n::{Key, Text, ToText, key, text, tr},
    look::Look,
    storage::{DAILY_FRAGMENT, NO_SITE, Settings},
    training::{Attempt, Drill, Edit, Practice, Records, Remarks},
};

pub(super) fn show_top_bar(
    mut panels: Panels,
    table: Res<PracticeTable>,
    records: Res<RecordBook>,
    preferences: Res<Preferences>,
    mut menus: ResMut<MenuStack>,
    mut focus: ResMut<Focus>,
    mut edits: MessageWriter<EditTable>,
) {
    let (is_upright, from_right) = (panels.layout.is_upright, Layout::right_to_left(Align::Center));
    let mut page_button = |ui: &mut Ui, label: Key, page: Menu| {
        if ui.button(label.translated()).clicked() {
            menus.open(page);
        }
    };
    let mut edit = None;
    panels.bar(Bar::Top, "practice", |ui| {
        // An upright phone has room for a drill's own buttons only without this one.
        if table.drill.is_none() || !is_upright {
            page_button(ui, key!("practice-bar-tables"), Menu::Tables);
        }
        page_button(ui, key!("practice-bar-drills"), Menu::Drills);
        ui.add_space(if is_upright { 0.0 } else { MEDIUM });
    });
    let Some((drill, attempt)) = &table.drill else {
        panels.bar(panels.wide_row(), "tools", |ui| edit = tools(ui, &table, &preferences, &mut focus));
        let mut at_end = |panels: &mut Panels, bar, buttons: &[(Key, Menu)]| {
            let add = |ui: &mut Ui| buttons.iter().for_each(|&(label, page)| page_button(ui, label, page));
            panels.rest_of(bar, &format!("keeping {bar:?}"), |ui| _ = ui.with_layout(from_right, add));
        };
        let buttons = [(key!("practice-bar-share"), Menu::Share), (key!("practice-bar-save"), Menu::SaveAs)];
        let (above, below) = buttons.split_at(if is_upright { 1 } else { 2 });
        at_end(&mut panels, Bar::Top, above);
        at_end(&mut panels, Bar::SecondRow, below);
        edits.write_batch(edit.map(EditTable));
        return;
    };
    let progress = |ui: &mut Ui| drill_progress(ui, &table, drill, attempt, &records);
    panels.bar(Bar::Top, "drill", |ui| {
        ui.with_layout(from_right, |ui| {
            edit = drill_buttons(ui, &table, drill, &preferences);
            if !is_upright {
                progress(ui);
            }
        });
    });
    panels.bar(Bar::SecondRow, "drill's progress", progress);
    edits.write_batch(edit.map(EditTable));
}

fn tools(ui: &mut Ui, table: &Practice, settings: &Settings, focus: &mut Focus) -> Option<Edit> {
    let is_editable = table.is_editable();
    let looks = table.balls_on_offer();
    let mut edit = None;
    let mut offer = |ui: &mut Ui, width: f32| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for &look in &looks {
            let (rect, response) = ui.allocate_exact_size(vec2(width, widgets::row(ui)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Button,
                    is_editable,
                    tr!("practice-bar-add-named-ball", ball = ball_label(look)),
                )
            });
            let radius = width.min(36.0) / 2.0 - if response.hovered() { 0.5 } else { 1.5 };
            widgets::ball(ui.painter(), rect.center(), radius, &Look::of(look), settings.ball_marks);
            widgets::ring_if_focused(ui, &response);
            if response.clicked() {
                edit = Some(Edit::Add(look));
            }
        }
    };
    ui.add_enabled_ui(is_editable, |ui| {
        // Balls that are large enough for a finger do not fit in the bar.
        if widgets::is_touch(ui) || widgets::is_upright(ui) {
            let menu = ui.menu_button(tr!("practice-bar-add-a-ball"), |ui| {
                ui.set_max_width(if widgets::is_upright(ui) { 6.0 } else { 8.0 } * widgets::row(ui));
                ui.horizontal_wrapped(|ui| offer(ui, widgets::row(ui))).response.rect
            });
            focus.cards.extend(menu.inner.map(|rect| rect.expand(MEDIUM)));
        } else {
            widgets::caption(ui, key!("practice-bar-add"));
            offer(ui, if looks.len() > 8 { 21.0 } else { 27.0 });
        }
    });
    let remove = widgets::button_if(ui, is_editable && table.selected.is_some(), key!("practice-bar-remove"))
        .on_hover_text(tr!("practice-bar-remove-tip"));
    let clear = widgets::button_if(ui, is_editable && table.balls_to_clear() > 0, key!("practice-bar-clear"));
    let redo = widgets::button_if(ui, table.can_redo(), key!("practice-bar-redo"))
        .on_hover_text(key_text(Action::Redo, settings).translated());
    edit.or(widgets::clicked([
        (remove, Edit::Remove(table.selected.unwrap_or_default())),
        (clear, Edit::Clear),
        (redo, Edit::Redo),
    ]))
}

fn drill_buttons(ui: &mut Ui, table: &Practice, drill: &Drill, settings: &Settings) -> Option<Edit> {
    let wants_example = !drill.is_daily()
        && widgets::button_if(ui, !drill.goal.solution.is_empty(), key!("practice-bar-show-me")).clicked();
    let again = widgets::button_if(ui, !table.is_committed(), key!("practice-bar-start-again"))
        .on_hover_text(key_text(Action::Again, settings).translated())
        .on_disabled_hover_text(tr!("daily-page-one-attempt"));
    again.clicked().then_some(Edit::Again).or(wants_example.then_some(Edit::ShowMe))
}

fn drill_progress(ui: &Ui, table: &Practice, drill: &Drill, attempt: &Attempt, records: &Records) {
    let room = ui.available_rect_before_wrap();
    let line = |rise: f32, text: Text, font, colour| {
        fitted(
            ui.painter(),
            room.left_center() - vec2(0.0, rise),
            Align2::LEFT_CENTER,
            text,
            font,
            colour,
            room.width(),
        )
    };
    let best = records.achievements.drill_best(&drill.id, table.aids);
    let title = line(9.0, drill.title(), theme::strong(size::LEAD), TEXT);
    let stars = drill.stars(best.unwrap_or(0));
    widgets::stars(ui.painter(), title.right_center() + vec2(34.0, 0.0), stars);
    let progress = [
        drill.is_daily().then(|| text!("practice-bar-daily-attempt", is_scored = table.is_scored)),
        Some(if drill.is_daily() {
            text!("quantity-part-of-whole", part = attempt.score(), whole = attempt.max_score())
        } else {
            attempt.progress()
        }),
        best.map(|best| text!("practice-bar-your-best", best)),
        table.unassisted_score().is_none().then(|| text!("practice-bar-no-stars")),
    ];
    line(
        -11.0,
        widgets::items(progress.into_iter().flatten()),
        theme::plain(size::NOTE),
        if attempt.is_passed() { ACCENT } else { MUTED },
    );
}

#[allow(clippy::too_many_arguments)]
pub(super) fn show_try_again(
    mut panels: Panels,
    table: Res<PracticeTable>,
    services: Res<PlatformServices>,
    preferences: Res<Preferences>,
    mut focus: ResMut<Focus>,
    mut turn: ResMut<TurnState>,
    mut edits: MessageWriter<EditTable>,
    mut menus: ResMut<MenuStack>,
    mut onward: MessageWriter<NextDrill>,
) {
    if table.is_drill_over() || table.awaits_a_try() {
        focus.await_choice(panels.layout.bottom_bar);
    }
    if table.shared.is_some() && !table.is_demonstrating {
        panels.bar(Bar::Bottom, "shared shot", |ui| {
            let attempt = if table.awaits_a_try() {
                widgets::lead(ui, key!("practice-bar-try-it"))
            } else {
                ui.button(tr!("practice-bar-set-up-again"))
            };
            edits.write_batch(
                widgets::clicked([(attempt, Edit::Try), (ui.button(tr!("practice-bar-watch-again")), Edit::ShowMe)])
                    .map(EditTable),
            );
        });
    }
    let Some((drill, attempt)) = table.drill.as_ref().filter(|_| table.is_drill_over()) else { return };
    let again = match (table.is_example, table.is_scored) {
        (true, _) => key!("practice-bar-your-turn"),
        (_, true) => key!("daily-page-practise"),
        _ => key!("practice-bar-try-again"),
    };
    let is_passed = attempt.is_passed() && !table.is_example;
    panels.bar(Bar::Bottom, "try again", |ui| {
        let label = if drill.is_daily() { key!("practice-bar-copy-result") } else { key!("practice-bar-next-drill") };
        let is_pressed = if is_passed { widgets::lead(ui, label) } else { ui.button(label.translated()) }.clicked();
        if is_pressed && drill.is_daily() {
            let result = drill.daily_summary(attempt, table.aids, table.is_scored, table.unassisted_score().is_none());
            let link = |site: &str| format!("{site}{DAILY_FRAGMENT}");
            ui.ctx().copy_text(match preferences.site(&services) {
                Some(site) => format!("{}\n{}", result.translated(), link(&site)),
                None => tr!("sharing-daily-message", result, link = link(NO_SITE)),
            });
            turn.notices.post(NoticeOwner::Practice, Lifetime::BRIEF, key!("practice-bar-result-copied"));
        }
        onward.write_batch((is_pressed && !drill.is_daily()).then(|| NextDrill(drill.id.clone())));
        let again = if is_passed { ui.button(again.translated()) } else { widgets::lead(ui, again) };
        edits.write_batch(again.clicked().then_some(EditTable(Edit::Again)));
        if drill.is_daily() && ui.button(tr!("practice-bar-calendar")).clicked() {
            menus.open(Menu::Daily);
        }
    });
}

/// A scored attempt keeps the level that it began at, and an experiment is always at Casual.
pub(super) fn show_level(mut panels: Panels, table: Res<PracticeTable>, mut menus: ResMut<MenuStack>) {
    if table.experiment.is_some()
        || table.shared.is_some() && table.is_example
        || table.day.is_some() && table.is_drill_over()
    {
        return;
    }
    panels.bar(Bar::Bottom, "level", |ui| {
        let can_change = !table.is_committed() && table.shot.is_none();
        if widgets::button_if(ui, can_change, text!("practice-bar-level", level = table.aids.level)).clicked() {
            menus.open(Menu::PracticeLevel);
        }
    });
}

pub(super) fn show_words(mut panels: Panels, table: Res<PracticeTable>, coach: Res<Coach>, turn: Res<TurnState>) {
    let Remarks { sentence, aside } = table.remarks();
    let is_about_moving = sentence == text!("practice-free-play");
    let sentence = if is_about_moving && panels.layout.is_in_perspective() {
        text!("practice-free-play-down-the-cue")
    } else {
        sentence
    };
    let advice = coach.notice(&turn).filter(|_| !table.is_example);
    let is_passed = table.is_drill_over()
        && table.drill.as_ref().is_some_and(|(drill, attempt)| attempt.is_passed() && !drill.is_daily());
    let aside = match advice {
        Some(advice) if is_passed => Text::sentences([aside, advice]),
        advice => advice.unwrap_or(aside),
    };
    Words { sentence, aside, ..Words::default() }.show(&mut panels);
}

/// The last attempt's paths, the ball that is selected, and what a drill asks the player to reach.
pub(super) fn draw_marks(panels: Panels, table: Res<PracticeTable>) {
    let pen = panels.pen("practice marks");
    for trail in &table.last_attempt {
        pen.dashes(&trail.points, faint(WHITE, 0.22));
    }
    if let Some(ball) = table.selected.filter(|_| table.is_editable()) {
        pen.halo(&table.scene.balls[ball], faint(WHITE, 0.6));
    }
    if let Some((drill, _)) = &table.drill {
        if let Some(pocket) = drill.goal.pocket {
            pen.flag_pocket(&table.scene.table, pocket, key!("practice-bar-this-pocket"), WHITE);
        }
        if let Some(zone) = drill.goal.zone {
            pen.zone(zone.centre, zone.radius, table.scene.table.shape().half, ACCENT);
        }
    }
}
