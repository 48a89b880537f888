//! Cards that float over the table: warnings, and the tips of the first run.

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update, in_state, not};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align, Align2, Area, Layout, Order, Sense, Stroke, StrokeKind, TextFormat, Ui, UiBuilder, Vec2,
        text::LayoutJob, vec2,
    },
};

use crate::{
    game::Aids,
    gui::{
        cue::{Aim, Struck, View, how_to_cue, line_of_play},
        platform::{
            Preferences, Warnings,
            bindings::key_text,
            input::{Action, Focus},
        },
        schedule::{GameSet, PanelSet},
        state::{LabPanel, Menu},
        table::{CloseUps, Panels},
        theme::{self, ACCENT, ALARM, CARD_CORNER, EDGE, MEDIUM, PANEL, SMALL, TEXT, size, widgets},
    },
    i18n::{Text, text, tr},
    storage::Settings,
};

const MAX_WARNINGS: usize = 4;
const MAX_WARNING_CHARS: usize = 400;
/// In points. A tip is tried at each of its widths.
const WARNING_WIDTH: f32 = 450.0;
const TIP_WIDTHS: [f32; 3] = [820.0, 480.0, 250.0];
const TIP_BUTTONS: f32 = 190.0;
const CARD_MARGIN: Vec2 = vec2(12.0, SMALL);

pub(super) fn plugin(app: &mut App) {
    let has_warnings = |warnings: Res<Warnings>| !warnings.all().is_empty();
    let has_tips = |preferences: Res<Preferences>| preferences.tips_seen < Settings::TIPS;
    let show_tip = show_tip
        .run_if(has_tips)
        .run_if(in_state(Menu::Closed))
        .run_if(in_state(LabPanel::Closed))
        .run_if(not(has_warnings));
    app.add_systems(
        EguiPrimaryContextPass,
        (show_warnings.run_if(has_warnings), show_tip).chain().in_set(PanelSet::Cards),
    );
    app.init_resource::<TipShown>().add_systems(Update, count_stroke_as_tip.run_if(has_tips).in_set(GameSet::Save));
}

/// Whether a tip is on screen.
#[derive(Resource, Debug, Default)]
struct TipShown(bool);

/// A player who plays on has no more need of the tip that was showing.
fn count_stroke_as_tip(
    mut strokes: MessageReader<Struck>,
    mut shown: ResMut<TipShown>,
    mut preferences: ResMut<Preferences>,
) {
    if strokes.read().any(|struck| struck.by_person) && std::mem::take(&mut shown.0) {
        preferences.tips_seen += 1;
    }
}

fn show_warnings(mut panels: Panels, mut warnings: ResMut<Warnings>, mut focus: ResMut<Focus>) {
    let at = panels.layout.window.center_top() + vec2(0.0, 66.0);
    focus.cards.push(panels.float("warnings", at, Align2::CENTER_TOP, |ui| list_warnings(ui, &mut warnings)));
}

/// A tip waits for a position that has room for it.
fn show_tip(
    mut panels: Panels,
    aim: Aim,
    loupes: Res<CloseUps>,
    view: Res<View>,
    mut shown: ResMut<TipShown>,
    mut preferences: ResMut<Preferences>,
    mut focus: ResMut<Focus>,
) {
    shown.0 = false;
    if aim.striker.playable_ball().is_none() || !loupes.views.is_empty() || view.is_helping {
        return;
    }
    let aids = aim.striker.aids;
    let tips = if panels.layout.is_touch { touch_tips(aids) } else { mouse_tips(aids, &preferences) };
    let seen = &mut preferences.tips_seen;
    let (context, paths) = (panels.context(), line_of_play(&aim.guide, &aim.position));
    let (row, widest) =
        (context.global_style().spacing.interact_size.y, panels.layout.table.width() - TIP_BUTTONS - 48.0);
    let number = tr!("tip-number", number = *seen + 1, count = Settings::TIPS).to_uppercase();
    let mut job = LayoutJob::simple_singleline(number, theme::strong(size::CAPTION), ACCENT);
    job.sections[0].format.valign = Align::Center;
    job.append(&tips[*seen as usize].translated(), MEDIUM, TextFormat::simple(theme::plain(size::NOTE), TEXT));
    let placed = TIP_WIDTHS.into_iter().find_map(|width| {
        job.wrap.max_width = width.min(widest.max(TIP_WIDTHS[1]));
        let words = context.fonts_mut(|fonts| fonts.layout_job(job.clone()));
        let size = vec2(words.size().x + TIP_BUTTONS, words.size().y.max(row)) + 2.0 * CARD_MARGIN;
        Some((panels.clear_place("tip", Align2::CENTER_TOP, size, &paths)?, words))
    });
    let Some((place, words)) = placed else { return };
    let scoreboard = panels.scoreboard();
    let area = Area::new("tip".into()).order(Order::Tooltip).fixed_pos(place.min).constrain(false).sense(Sense::CLICK);
    area.show(&context, |ui| {
        if place.intersects(scoreboard.shrink(MEDIUM)) {
            ui.ctx().layer_painter(ui.layer_id()).rect_filled(scoreboard, 0, PANEL);
        }
        let (card, _) = ui.allocate_exact_size(place.size(), Sense::hover());
        ui.painter().rect(card, CARD_CORNER, PANEL, Stroke::new(1.0, EDGE), StrokeKind::Inside);
        let room = card.shrink2(CARD_MARGIN);
        ui.painter().galley(room.left_center() - vec2(0.0, words.size().y / 2.0), words, TEXT);
        let mut buttons = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::right_to_left(Align::Center)));
        *seen += u32::from(buttons.button(tr!("tip-got-it")).clicked());
        if widgets::quiet(&mut buttons, true, text!("tip-no-more")).clicked() {
            *seen = Settings::TIPS;
        }
    });
    focus.cards.push(place);
    shown.0 = true;
}

fn list_warnings(ui: &mut Ui, warnings: &mut Warnings) {
    widgets::card().stroke(Stroke::new(1.0, ALARM)).inner_margin(CARD_MARGIN).show(ui, |ui| {
        let shown = warnings.all();
        let shortened = |warning: &Text| warning.translated().chars().take(MAX_WARNING_CHARS).collect::<String>();
        let mut lines: Vec<String> = shown.iter().take(MAX_WARNINGS).map(shortened).collect();
        if shown.len() > MAX_WARNINGS {
            lines.push(tr!("warnings-more", count = shown.len() - MAX_WARNINGS));
        }
        ui.horizontal(|ui| {
            widgets::wrapped(ui, Text::verbatim(lines.join("\n")), WARNING_WIDTH);
            if ui.button(tr!("warnings-dismiss")).on_hover_text(tr!("page-escape-tip")).clicked() {
                warnings.dismiss();
            }
        });
    });
}

type Tips = [Text; Settings::TIPS as usize];

fn touch_tips(aids: Aids) -> Tips {
    [
        if aids.must_cue() { text!("tip-touch-cue") } else { text!("tip-touch-strike") },
        text!("tip-touch-fine-aim"),
        text!("tip-touch-spin"),
        if aids.is_casual() { text!("tip-touch-hint") } else { text!("tip-touch-view") },
    ]
}

fn mouse_tips(aids: Aids, settings: &Settings) -> Tips {
    let key = |action| key_text(action, settings);
    let controls = key(Action::Controls);
    [
        if aids.must_cue() {
            Text::sentences([text!("tip-aim-before-cueing"), how_to_cue(settings)])
        } else {
            text!("tip-strike", key = key(Action::Strike))
        },
        if aids.is_casual() {
            text!("tip-guide", left = key(Action::AimLeft), right = key(Action::AimRight))
        } else {
            text!("tip-view", key = key(Action::View))
        },
        text!("tip-spin", key = key(Action::Loupe)),
        if aids.is_casual() {
            text!("tip-hint", hint = key(Action::Hint), controls)
        } else {
            text!("tip-throw", controls)
        },
    ]
}
