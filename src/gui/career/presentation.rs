//! An event's winner, with its trophy.

use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Sense, Ui, Vec2, vec2};

use crate::gui::theme::{ACCENT, CARD_CORNER, Portrait, parts};

/// The winner's portrait and the cup side by side, some points high.
pub(super) fn winner(ui: &mut Ui, portrait: Portrait, height: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(1.9 * height, height), Sense::hover());
    let square = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(height), rect);
    parts::portrait(ui.painter(), square, CARD_CORNER, portrait);
    parts::trophy(ui.painter(), rect.with_min_x(square.right()).center_bottom(), height);
}

/// Rays of light from behind them. `radius` is in points.
pub(super) fn glory(painter: &Painter, centre: Pos2, radius: f32) {
    const RAYS: u16 = 18;
    let mut mesh = Mesh::default();
    for ray in 0..RAYS {
        let first = mesh.vertices.len() as u32;
        mesh.colored_vertex(centre, ACCENT.gamma_multiply(0.35));
        for edge in [0.0, 0.5] {
            let angle = std::f32::consts::TAU * (f32::from(ray) + edge) / f32::from(RAYS);
            mesh.colored_vertex(centre + Vec2::angled(angle) * vec2(radius, 0.45 * radius), Color32::TRANSPARENT);
        }
        mesh.add_triangle(first, first + 1, first + 2);
    }
    painter.add(mesh);
}
