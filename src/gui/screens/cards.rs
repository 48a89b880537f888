//! Cards that float over the table: warnings, and the tips of the first run.

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, Res, ResMut, Update, in_state, not};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Align2, Area, Layout, Order, Pos2, Rect, RichText, Sense, Stroke, Ui, Vec2, vec2},
};

use crate::{
    game::Aids,
    gui::{
        cue::{Aim, Struck, how_to_cue},
        platform::{
            Preferences, Warnings,
            bindings::key_text,
            input::{Action, Actions, Focus},
        },
        schedule::{GameSet, PanelSet},
        state::{LabPanel, Menu},
        table::{CloseUps, Panels},
        theme::{ALARM, LARGE, MEDIUM, widgets},
    },
    i18n::{Text, text, tr},
    storage::Settings,
};

const MAX_WARNINGS: usize = 4;
const MAX_WARNING_CHARS: usize = 400;
/// About the size of a tip's card, in points.
const TIP: Vec2 = vec2(432.0, 104.0);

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
    app.add_systems(Update, count_stroke_as_tip.run_if(has_tips).in_set(GameSet::Save));
}

/// A player who plays on has no more need of the tip that was showing.
fn count_stroke_as_tip(mut strokes: MessageReader<Struck>, mut preferences: ResMut<Preferences>) {
    if strokes.read().any(|struck| struck.by_person) {
        preferences.tips_seen += 1;
    }
}

fn show_warnings(panels: Panels, mut warnings: ResMut<Warnings>, mut focus: ResMut<Focus>) {
    let at = panels.layout.window.center_top() + vec2(0.0, 66.0);
    focus.cards.push(float(&panels, "warnings", at, Align2::CENTER_TOP, |ui| list_warnings(ui, &mut warnings)));
}

fn show_tip(
    panels: Panels,
    aim: Aim,
    actions: Res<Actions>,
    loupes: Res<CloseUps>,
    mut preferences: ResMut<Preferences>,
    mut focus: ResMut<Focus>,
) {
    let Some(ball) = aim.striker.playable_ball().filter(|_| loupes.views.is_empty() && !aim.cue.is_viewing(&actions))
    else {
        return;
    };
    // It keeps clear of the stroke, where the guide gives its warnings.
    let from = aim.position.balls[ball].position;
    let to = aim.guide.contact().map_or(from, |contact| contact.ghost);
    let line: Vec<_> = (0..=10).map(|tenth| from.lerp(to, f64::from(tenth) / 10.0)).collect();
    let at = panels.layout.emptiest_corner(TIP, &aim.position, &line).center();
    let pivot = Align2::CENTER_CENTER;
    focus.cards.push(float(&panels, "tip", at, pivot, |ui| {
        tip(ui, aim.striker.aids, panels.layout.is_touch, &mut preferences)
    }));
}

fn float(panels: &Panels, name: &'static str, at: Pos2, pivot: Align2, contents: impl FnOnce(&mut Ui)) -> Rect {
    let area = Area::new(name.into()).order(Order::Tooltip).fixed_pos(at).pivot(pivot).sense(Sense::CLICK);
    area.show(&panels.context(), contents).response.rect
}

fn list_warnings(ui: &mut Ui, warnings: &mut Warnings) {
    widgets::card().stroke(Stroke::new(1.0, ALARM)).show(ui, |ui| {
        ui.set_width(560.0);
        let shown = warnings.all();
        for warning in shown.iter().take(MAX_WARNINGS) {
            ui.label(warning.translated().chars().take(MAX_WARNING_CHARS).collect::<String>());
        }
        if shown.len() > MAX_WARNINGS {
            widgets::note(ui, text!("warnings-more", count = shown.len() - MAX_WARNINGS));
        }
        if ui.button(tr!("warnings-dismiss")).on_hover_text(tr!("page-escape-tip")).clicked() {
            warnings.dismiss();
        }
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

fn tip(ui: &mut Ui, aids: Aids, is_touch: bool, settings: &mut Settings) {
    let tips = if is_touch { touch_tips(aids) } else { mouse_tips(aids, settings) };
    let seen = &mut settings.tips_seen;
    widgets::card().inner_margin(vec2(LARGE, 12.0)).show(ui, |ui| {
        ui.set_width(400.0);
        ui.label(RichText::new(tips[*seen as usize].translated()).size(13.5));
        ui.horizontal(|ui| {
            widgets::caption(ui, text!("tip-number", number = *seen + 1, count = Settings::TIPS));
            ui.add_space(MEDIUM);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                *seen += u32::from(ui.button(tr!("tip-got-it")).clicked());
                if ui.button(tr!("tip-no-more")).clicked() {
                    *seen = Settings::TIPS;
                }
            });
        });
    });
}
