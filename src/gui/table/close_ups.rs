//! Small pictures of the table, which the renderer draws and the panels show.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, TextureId};
use glam::DVec2;

use super::{Lens, ViewTransform};
use crate::look::Look;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Inset {
    FirstLoupe,
    SecondLoupe,
    Telescope,
    Spin,
}

impl Inset {
    pub const COUNT: usize = 4;
    pub const LOUPES: [Self; 2] = [Self::FirstLoupe, Self::SecondLoupe];
}

#[derive(Resource, Debug, Default)]
pub(crate) struct CloseUps {
    /// Each loupe's place on screen, and what it magnifies.
    pub views: Vec<(Rect, ViewTransform)>,
    pub spin: Option<SpinPicture>,
    /// What each [`Inset`] is drawn into, if there is a renderer.
    pub(super) textures: Option<[TextureId; Inset::COUNT]>,
}

impl CloseUps {
    pub fn texture(&self, inset: Inset) -> Option<TextureId> {
        self.textures.map(|textures| textures[inset as usize])
    }
}

/// Some balls on bare cloth.
#[derive(Debug)]
pub(crate) struct SpinPicture {
    /// The picture's bounds, in the lens's points.
    pub rect: Rect,
    pub lens: Lens,
    /// Each one's place and radius, in metres.
    pub balls: Vec<(DVec2, f64, Look)>,
}
