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
            bindings::key_label,
            input::{Action, Actions, Focus},
        },
        schedule::{GameSet, PanelSet},
        state::{LabPanel, Menu},
        table::{CloseUps, Panels},
        theme::{ALARM, LARGE, MEDIUM, widgets},
    },
    storage::Settings,
};

const MOST_WARNINGS: usize = 4;
/// About the size of a tip's card, in points.
const TIP: Vec2 = vec2(432.0, 104.0);

pub(super) fn plugin(app: &mut App) {
    let has_warnings = |warnings: Res<Warnings>| !warnings.shown.is_empty();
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
    let (at, pivot) = (panels.layout.emptiest_corner(TIP, &aim.position, &line).center(), Align2::CENTER_CENTER);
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
        let shown = &warnings.shown;
        for warning in shown.iter().take(MOST_WARNINGS) {
            ui.label(warning.chars().take(400).collect::<String>());
        }
        if shown.len() > MOST_WARNINGS {
            widgets::note(ui, format!("And {} more.", shown.len() - MOST_WARNINGS));
        }
        if ui.button("Dismiss").on_hover_text("Esc").clicked() {
            warnings.dismiss();
        }
    });
}

fn touch_tips(aids: Aids) -> [&'static str; Settings::TIPS as usize] {
    [
        if aids.must_cue() {
            "Tap the table to aim, and set the power. Then hold the gold button, draw back, and push straight up."
        } else {
            "Tap the table to aim, set the power, and press Strike. Or pull the cue back and let go."
        },
        "Drag anywhere to turn the cue: the slower, the finer. The Fine aim wheel is finer still.",
        "Touch the large cue ball for spin: low screws back, high follows through.",
        if aids.is_casual() {
            "Stuck? Hint lines up a good shot."
        } else {
            "View looks down the cue, as you would at a table."
        },
    ]
}

fn tip(ui: &mut Ui, aids: Aids, is_touch: bool, settings: &mut Settings) {
    let key = |action| key_label(action, settings);
    let mut tips: [String; Settings::TIPS as usize] = [
        format!(
            "Click the table to aim, turn the wheel for power, and press {} to strike. Or pull the cue back and let go.",
            key(Action::Strike)
        ),
        format!(
            "The gold line is the object ball's path. Walk it into a pocket with Shift-drag, or with the {} and {} keys.",
            key(Action::AimLeft),
            key(Action::AimRight)
        ),
        format!(
            "Click the large cue ball for spin: low screws back, high follows through. Hold {} to magnify.",
            key(Action::Loupe)
        ),
        format!("Stuck? {} lines up a good shot. {} lists every control.", key(Action::Hint), key(Action::Controls)),
    ];
    if aids.must_cue() {
        tips[0] = format!("Click to aim, and turn the wheel for power. {}", how_to_cue(&key(Action::Strike)));
    }
    if !aids.is_casual() {
        tips[1] = format!(
            "Hold {} to look down the cue. Drag near the ball, or with Shift, to aim finely.",
            key(Action::View)
        );
        tips[3] = format!(
            "A cut throws the ball a little thick, so allow for it. {} lists every control.",
            key(Action::Controls)
        );
    }
    if is_touch {
        tips = touch_tips(aids).map(str::to_owned);
    }
    let seen = &mut settings.tips_seen;
    widgets::card().inner_margin(vec2(LARGE, 12.0)).show(ui, |ui| {
        ui.set_width(400.0);
        ui.label(RichText::new(&tips[*seen as usize]).size(13.5));
        ui.horizontal(|ui| {
            widgets::caption(ui, &format!("Tip {} of {}", *seen + 1, Settings::TIPS));
            ui.add_space(MEDIUM);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                *seen += u32::from(ui.button("Got it").clicked());
                if ui.button("No more tips").clicked() {
                    *seen = Settings::TIPS;
                }
            });
        });
    });
}
