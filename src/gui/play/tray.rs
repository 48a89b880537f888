//! The tray under a pool table: who has which balls left.

use bevy::prelude::{Res, Resource};
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::{CurrentMatch, names::fit_side_name};
use crate::{
    game::board::Board,
    gui::{
        table::{Edge, Panels, plate_in},
        theme::{MUTED, PANEL, TEXT, widgets},
    },
    i18n::Text,
    look::Look,
    rules::{Frame, Player},
};

/// Sizes are in points. The balls close up as far as the least pitch, to leave the names that much room each.
const PITCH: f32 = 24.0;
const MIN_PITCH: f32 = 18.0;
const NAME_ROOM: f32 = 130.0;
const NAME_SIZE: f32 = 12.0;
/// On each side of a name, and at the ends of the tray.
const PADDING: f32 = 6.0;
const HEIGHT: f32 = 28.0;

#[derive(Resource, Debug, Default)]
pub struct Tray {
    /// A caption has its place.
    pub is_put_away: bool,
}

pub(super) fn draw_tray(mut panels: Panels, tray: Res<Tray>, game: Res<CurrentMatch>) {
    let frame = game.frame();
    let painter = panels.pen("tray").painter;
    let slots = slots(frame);
    let height = HEIGHT.min(panels.margin(Edge::Bottom).height());
    // Down the cue it would lie over the nearest balls, and on a phone over a pocket.
    if slots.is_empty() || tray.is_put_away || panels.layout.is_in_perspective() || height < MIN_PITCH {
        return;
    }
    let room = panels.layout.table.width() - 4.0 * PADDING;
    // Under a turned table the balls need all of the width, and each side's are under its end of the scoreboard.
    let is_narrow = room < slots.len() as f32 * MIN_PITCH + NAME_ROOM;
    let has_groups = frame.group(Player::First).is_some() && !is_narrow;
    let plate = plate_in(panels.rail(Edge::Bottom), Edge::Bottom, 0.0, 0.0);
    let centre = plate.center_bottom() - vec2(0.0, height / 2.0 - 2.0);
    let room_for_balls = if has_groups { room - 2.0 * NAME_ROOM } else { room };
    let pitch = (room_for_balls / slots.len() as f32).clamp(if is_narrow { 0.0 } else { MIN_PITCH }, PITCH.min(height));
    let balls = Rect::from_center_size(centre, vec2(pitch * slots.len() as f32, height));
    let name_room = (room - balls.width()) / 2.0 - 2.0 * PADDING;
    let names =
        has_groups.then(|| Player::BOTH.map(|side| fit_side_name(&painter, game.setup(), side, NAME_SIZE, name_room)));

    let widest = names.iter().flatten().map(|name| name.width + 2.0 * PADDING).fold(0.0, f32::max);
    let plate = balls.expand2(vec2(PADDING + widest, 0.0));
    panels.keep_clear(plate);
    painter.rect_filled(plate, height / 2.0, PANEL);
    for (place, ball) in slots.into_iter().enumerate().filter_map(|(place, ball)| Some((place, ball?))) {
        let at = balls.left_center() + vec2(pitch * (place as f32 + 0.5), 0.0);
        if frame.balls()[ball].is_on_table() {
            widgets::ball(&painter, at, pitch / 2.0 - 2.0, &Look::of(frame.game().ball_id(ball)), false);
        } else {
            painter.circle_filled(at, 2.5, Color32::from_white_alpha(30));
        }
    }
    let ends = balls.expand(PADDING);
    for (side, name) in Player::BOTH.into_iter().zip(names.into_iter().flatten()) {
        let (at, anchor) = match side {
            Player::First => (ends.left_center(), Align2::RIGHT_CENTER),
            Player::Second => (ends.right_center(), Align2::LEFT_CENTER),
        };
        let colour = if Board::now(&game).side_in_play() == Some(side) { TEXT } else { MUTED };
        widgets::fitted(&painter, at, anchor, Text::verbatim(name.words), name.font, colour, name_room + 1.0);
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
