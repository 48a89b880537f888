//! The picture on the button that plays a kept replay.

use std::collections::HashMap;

use bevy_egui::egui::{Painter, Rect, vec2};

use crate::{
    gui::{
        table::Thumbnail,
        theme::{ACCENT, Icon, PANEL},
    },
    storage::find_shot,
    training::{ReplayedStroke, Shot},
};

/// The shot that each replay starts with, by its link.
#[derive(Debug, Default)]
pub(crate) struct ReplayPictures(HashMap<String, Option<Shot>>);

impl ReplayPictures {
    /// The table as the replay begins, under a mark to show that it can be played.
    pub fn paint(&mut self, painter: &Painter, room: Rect, replay: &[ReplayedStroke]) {
        let link = replay.first().map_or("", |stroke| &stroke.link);
        if let Some(shot) = self.0.entry(link.to_owned()).or_insert_with(|| find_shot(link)?.ok()) {
            Thumbnail::of_scene(shot.scene()).paint(painter, room);
        }
        painter.circle_filled(room.center(), 17.0, PANEL.gamma_multiply(0.9));
        Icon::Play.paint(painter, room.center() + vec2(1.0, 0.0), 18.0, ACCENT);
    }
}
