//! The games, each as a picture of its rack, to choose one from.

use std::sync::LazyLock;

use bevy_egui::egui::{Align2, Color32, Response, Ui, vec2};

use crate::{
    decor::Cloth,
    gui::{
        table::{TABLE_ASPECT, Thumbnail},
        theme::{MEDIUM, SMALL, TEXT, art, parts},
    },
    i18n::{Text, ToText, text},
    picture::rack_close_up,
    rules::{Frame, Options, Player, Variant},
};

/// The least width of a game's picture, in points.
const MIN_WIDTH: f32 = 100.0;
/// On a smaller one a badge would hide the balls.
const MIN_BADGED_WIDTH: f32 = 140.0;
const USUAL_COLUMNS: usize = 5;

/// Every game's rack, with those on one kind of table together.
pub fn racks() -> &'static [Frame] {
    static RACKS: LazyLock<Vec<Frame>> = LazyLock::new(|| {
        let mut racks: Vec<Frame> =
            Variant::ALL.iter().map(|&variant| Frame::new(variant, Options::default(), Player::First, 0)).collect();
        racks.sort_by_key(|rack| Variant::usual_on(rack.table()) as u8);
        racks
    });
    &RACKS
}

pub fn rack_of(variant: Variant) -> &'static Frame {
    racks().iter().find(|rack| rack.variant() == variant).expect("every game has a rack")
}

/// A button some points wide.
pub fn picture(ui: &mut Ui, rack: &Frame, title: Text, width: f32, is_chosen: bool) -> Response {
    let (response, room) = parts::picture_button(ui, width, TABLE_ASPECT, title, is_chosen);
    let draw = |width, height| rack_close_up(rack.table(), rack.game().ball_ids, rack.balls(), width, height);
    art::paint(ui.painter(), room, SMALL, Color32::WHITE, ("rack", rack.variant() as u8), draw);
    // Some games differ from another only in their rules.
    let (cushions, clock) = (rack.game().cushions_for_a_point, rack.time_left());
    let rule = clock.map(|left| text!("game-picker-minutes", minutes = left.as_secs() / 60));
    if let Some(rule) =
        rule.or((cushions > 0).then(|| text!("game-picker-cushions", cushions))).filter(|_| width >= MIN_BADGED_WIDTH)
    {
        parts::badge(ui.painter(), room.right_top() + vec2(-1.0, 1.0), Align2::RIGHT_TOP, rule, TEXT);
    }
    response
}

/// It takes two rows rather than three if it `is_compact`, and there is room.
pub fn show(ui: &mut Ui, chosen: &mut Variant, is_compact: bool) {
    let columns = if is_compact { racks().len().div_ceil(2) } else { USUAL_COLUMNS };
    parts::grid(ui, columns.min(parts::columns_of(ui, MIN_WIDTH)), racks(), |ui, rack, width| {
        if picture(ui, rack, rack.variant().to_text(), width, rack.variant() == *chosen).clicked() {
            *chosen = rack.variant();
        }
    });
}

/// The chosen game's table, as wide as its place, unless that would leave less than `room_after` points of the page.
pub fn preview(ui: &mut Ui, game: Variant, cloth: Cloth, room_after: f32) {
    if parts::room_below(ui) - TABLE_ASPECT * ui.available_width() >= room_after {
        Thumbnail { cloth, ..Thumbnail::of_frame(rack_of(game)) }.show(ui);
        ui.add_space(MEDIUM);
    }
}
