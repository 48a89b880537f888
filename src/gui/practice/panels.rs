//! The practice table's bars, and its marks on the cloth.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Align, Align2, Layout, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    commands::{EditTable, NextDrill},
    table::PracticeTable,
};
use crate::{
    gui::{
        platform::{
            PlatformServices, Preferences, RecordBook,
            bindings::key_label,
            input::{Action, Focus},
        },
        state::{Menu, MenuStack},
        table::{
            Bar, Panels, TurnState,
            pen::{WHITE, faint},
        },
        theme::{
            self, ACCENT, MEDIUM, MUTED, TEXT,
            widgets::{self, fitted},
        },
    },
    look::Look,
    storage::{DAILY_FRAGMENT, OWN_SITE, Settings},
    training::{Attempt, Drill, Edit, Practice, Records},
};

pub(super) fn show_top_bar(
    mut panels: Panels,
    table: Res<PracticeTable>,
    records: Res<RecordBook>,
    preferences: Res<Preferences>,
    (mut menus, mut focus): (ResMut<MenuStack>, ResMut<Focus>),
    mut edits: MessageWriter<EditTable>,
) {
    panels.bar(Bar::Top, "practice", |ui| {
        let mut page_buttons = |ui: &mut Ui, pages: [(&str, Menu); 2]| {
            pages.into_iter().filter(|(label, _)| ui.button(*label).clicked()).for_each(|(_, page)| menus.open(page));
        };
        page_buttons(ui, [("Tables", Menu::Tables), ("Drills", Menu::Drills)]);
        ui.add_space(MEDIUM);
        let from_right = Layout::right_to_left(Align::Center);
        let edit = match &table.drill {
            Some((drill, attempt)) => {
                ui.with_layout(from_right, |ui| {
                    drill_progress(ui, drill, attempt, table.unassisted_score().is_none(), &records, &preferences)
                })
                .inner
            }
            None => {
                let edit = tools(ui, &table, &preferences, &mut focus);
                ui.with_layout(from_right, |ui| page_buttons(ui, [("Share", Menu::Share), ("Save", Menu::SaveAs)]));
                edit
            }
        };
        edits.write_batch(edit.map(EditTable));
    });
}

fn tools(ui: &mut Ui, table: &Practice, settings: &Settings, focus: &mut Focus) -> Option<Edit> {
    let (is_editable, looks, mut edit) = (table.is_editable(), table.balls_on_offer(), None);
    let mut offer = |ui: &mut Ui, width: f32| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for &look in &looks {
            let (rect, response) = ui.allocate_exact_size(vec2(width, widgets::row(ui)), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_editable, format!("Add {look}")));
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
        if widgets::is_touch(ui) {
            let menu = ui.menu_button("Add a ball", |ui| {
                ui.set_max_width(8.0 * widgets::row(ui));
                ui.horizontal_wrapped(|ui| offer(ui, widgets::row(ui))).response.rect
            });
            focus.cards.extend(menu.inner.map(|rect| rect.expand(MEDIUM)));
        } else {
            widgets::caption(ui, "Add");
            offer(ui, if looks.len() > 8 { 21.0 } else { 27.0 });
        }
    });
    let remove = widgets::button_if(ui, is_editable && table.selected.is_some(), "Remove")
        .on_hover_text("Or right-click a ball");
    let clear = widgets::button_if(ui, is_editable, "Clear");
    let redo = widgets::button_if(ui, table.can_redo(), "Redo").on_hover_text(key_label(Action::Redo, settings));
    edit.or(widgets::clicked([
        (remove, Edit::Remove(table.selected.unwrap_or_default())),
        (clear, Edit::Clear),
        (redo, Edit::Redo),
    ]))
}

fn drill_progress(
    ui: &mut Ui,
    drill: &Drill,
    attempt: &Attempt,
    had_help: bool,
    records: &Records,
    settings: &Settings,
) -> Option<Edit> {
    let wants_example =
        !drill.is_daily() && widgets::button_if(ui, !drill.goal.solution.is_empty(), "Show me").clicked();
    let again = ui.button("Start again").on_hover_text(key_label(Action::Again, settings));
    let room = ui.available_rect_before_wrap();
    let line = |rise: f32, text: &str, font, colour| {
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
    let best = records.drill_best(&drill.id).map(|best| format!(" · your best {best}")).unwrap_or_default()
        + if had_help { " · no stars with help" } else { "" };
    let title = line(9.0, drill.scene.name().unwrap_or("Drill"), theme::strong(16.0), TEXT);
    let stars = drill.stars(records.drill_best(&drill.id).unwrap_or(0));
    widgets::stars(ui.painter(), title.right_center() + vec2(34.0, 0.0), stars);
    line(-11.0, &(attempt.progress() + &best), theme::plain(13.0), if attempt.is_passed() { ACCENT } else { MUTED });
    again.clicked().then_some(Edit::Again).or(wants_example.then_some(Edit::ShowMe))
}

pub(super) fn show_try_again(
    mut panels: Panels,
    table: Res<PracticeTable>,
    (services, preferences): (Res<PlatformServices>, Res<Preferences>),
    (mut focus, mut turn): (ResMut<Focus>, ResMut<TurnState>),
    (mut edits, mut onward): (MessageWriter<EditTable>, MessageWriter<NextDrill>),
) {
    focus.is_choosing = table.is_drill_over() || table.awaits_a_try();
    if table.shared.is_some() && !table.is_demonstrating {
        panels.bar(Bar::Bottom, "shared shot", |ui| {
            let attempt =
                if table.awaits_a_try() { widgets::lead(ui, "Try it yourself") } else { ui.button("Set it up again") };
            edits.write_batch(
                widgets::clicked([(attempt, Edit::Try), (ui.button("Watch again"), Edit::ShowMe)]).map(EditTable),
            );
        });
    }
    let Some((drill, attempt)) = table.drill.as_ref().filter(|_| table.is_drill_over()) else { return };
    let (again, is_passed) =
        (if table.is_example { "Your turn" } else { "Try again" }, attempt.is_passed() && !table.is_example);
    panels.bar(Bar::Bottom, "try again", |ui| {
        let label = if drill.is_daily() { "Copy the result" } else { "Next drill" };
        let is_pressed = if is_passed { widgets::lead(ui, label) } else { ui.button(label) }.clicked();
        if is_pressed && drill.is_daily() {
            let result = drill.daily_result(attempt, table.unassisted_score().is_none());
            // A link to the player's own machine would be of no use to anyone else.
            let site = Some(preferences.site(&services)).filter(|site| site != OWN_SITE);
            ui.ctx().copy_text(result + &site.map(|site| format!("\n{site}{DAILY_FRAGMENT}")).unwrap_or_default());
            turn.advice = Some("The result is copied, ready to paste.".to_owned());
        }
        onward.write_batch((is_pressed && !drill.is_daily()).then(|| NextDrill(drill.id.clone())));
        let again = if is_passed { ui.button(again) } else { widgets::lead(ui, again) };
        edits.write_batch(again.clicked().then_some(EditTable(Edit::Again)));
    });
}

pub(super) fn show_words(mut panels: Panels, table: Res<PracticeTable>, turn: Res<TurnState>) {
    let (sentence, aside) = table.commentary();
    let advice = turn.advice.as_deref().filter(|_| !table.is_example);
    panels.bar(Bar::Bottom, "commentary", |ui| widgets::message(ui, sentence, advice.unwrap_or(aside)));
}

/// The last attempt's paths, the ball that is selected, and what a drill asks the player to reach.
pub(super) fn draw_marks(panels: Panels, table: Res<PracticeTable>) {
    let pen = panels.pen("practice marks");
    table.last_attempt.iter().for_each(|trail| pen.dashes(&trail.points, faint(WHITE, 0.22)));
    if let Some(ball) = table.selected.filter(|_| table.is_editable()) {
        pen.halo(&table.scene.balls[ball], faint(WHITE, 0.6));
    }
    if let Some((drill, _)) = &table.drill {
        drill
            .goal
            .pocket
            .into_iter()
            .for_each(|pocket| pen.flag_pocket(&table.scene.table, pocket, "This pocket", WHITE));
        if let Some(zone) = drill.goal.zone {
            pen.disc(zone.centre, zone.radius, faint(ACCENT, 0.09));
            pen.ring(zone.centre, zone.radius, faint(ACCENT, 0.8));
        }
    }
}
