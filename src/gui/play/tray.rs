//! The tray under a pool table: who has which balls left.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::CurrentMatch;
use crate::{
    gui::{
        table::Panels,
        theme::{self, MUTED, PANEL, TEXT, widgets},
    },
    i18n::Text,
    look::Look,
    rules::{Frame, Player},
};

const RADIUS: f32 = 10.0;
const PITCH: f32 = 24.0;
const NAME: f32 = 110.0;

pub(super) fn draw_tray(panels: Panels, game: Res<CurrentMatch>) {
    let frame = game.frame();
    let painter = panels.pen("tray").painter;
    let slots = slots(frame);
    if slots.is_empty() {
        return;
    }
    let has_groups = frame.group(Player::First).is_some();
    let centre = panels.layout.table.center_bottom() - vec2(0.0, 17.0);
    let width = PITCH * slots.len() as f32;
    let tray = Rect::from_center_size(centre, vec2(width + 12.0 + if has_groups { 2.0 * NAME } else { 0.0 }, 28.0));
    painter.rect_filled(tray, 14, PANEL);
    for (place, ball) in slots.into_iter().enumerate().filter_map(|(place, ball)| Some((place, ball?))) {
        let at = centre + vec2(PITCH * (place as f32 + 0.5) - width / 2.0, 0.0);
        if frame.balls()[ball].is_on_table() {
            widgets::ball(&painter, at, RADIUS, &Look::of(frame.game().ball_id(ball)), false);
        } else {
            painter.circle_filled(at, 2.5, Color32::from_white_alpha(30));
        }
    }
    if !has_groups {
        return;
    }
    for (side, sign, anchor) in
        [(Player::First, -1.0, Align2::RIGHT_CENTER), (Player::Second, 1.0, Align2::LEFT_CENTER)]
    {
        let at = centre + vec2(sign * (width / 2.0 + 6.0), 0.0);
        let colour = if frame.striker() == side { TEXT } else { MUTED };
        widgets::fitted(
            &painter,
            at,
            anchor,
            Text::verbatim(game.setup().side_name(side)),
            theme::strong(12.0),
            colour,
            NAME - 12.0,
        );
    }
}

/// A pool game's balls in order, or each side's at its own end with gaps between.
fn slots(frame: &Frame) -> Vec<Option<usize>> {
    let has_numbers = (0..frame.balls().len()).any(|ball| frame.game().is_numbered(ball));
    let numbered = (0..frame.balls().len()).filter(|&ball| has_numbers && ball != frame.cue_ball());
    let [Some(first), Some(second)] = Player::BOTH.map(|side| frame.group(side).map(|group| group.balls())) else {
        return numbered.map(Some).collect();
    };
    let shared = numbered.filter(|&ball| !(first | second).contains(ball)).map(Some);
    first.iter().map(Some).chain([None]).chain(shared).chain([None]).chain(second.iter().map(Some)).collect()
}
