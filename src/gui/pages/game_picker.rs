//! The games, each as a picture of its rack, to choose one from.

use std::sync::LazyLock;

use bevy_egui::egui::Ui;

use crate::{
    gui::{table::Thumbnail, theme::SMALL},
    i18n::ToText,
    rules::{Frame, Options, Player, Variant},
};

/// The width of a game's picture, in points, and that of a page with seven in a row.
const PICTURE: f32 = 112.0;
pub const WIDTH: f32 = 7.0 * (PICTURE + SMALL) + 8.0;

pub fn show(ui: &mut Ui, chosen: &mut Variant) {
    static RACKS: LazyLock<Vec<Frame>> = LazyLock::new(|| {
        let mut racks: Vec<Frame> =
            Variant::ALL.iter().map(|&variant| Frame::new(variant, Options::default(), Player::First, 0)).collect();
        racks.sort_by_key(|rack| Variant::usual_on(rack.table()) as u8);
        racks
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [SMALL; 2].into();
        for rack in &*RACKS {
            let variant = rack.variant();
            let picture = Thumbnail {
                title: variant.to_text(),
                table: rack.table(),
                ids: variant.spec().ball_ids,
                balls: rack.balls(),
                is_chosen: variant == *chosen,
            };
            if picture.show(ui, PICTURE).0.clicked() {
                *chosen = variant;
            }
        }
    });
}
