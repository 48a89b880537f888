//! The table in perspective, as seen from behind the cue ball.

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Stroke, vec2};
use glam::DVec2;

use crate::{
    gui::{
        table::{Position, SURROUND},
        theme::widgets,
    },
    look::Look,
    maths::direction,
    physics::Ball,
    table::{CUSHION_DEPTH, Circle, Jaw},
};

const DARKNESS: Color32 = Color32::from_rgb(26, 31, 34);
const WOOD: Color32 = Color32::from_rgb(92, 46, 26);
const HOLE: Color32 = Color32::from_rgb(6, 6, 7);
/// The top of the cushions, in ball radii above the cloth.
const CUSHION_HEIGHT: f64 = 1.35;
/// How much of a table without cushions is drawn, in metres each way.
const OPEN_REACH: f64 = 30.0;

/// A level camera, so that upright lines stay upright.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lens {
    pub eye: DVec2,
    /// In metres above the cloth.
    pub height: f64,
    pub forward: DVec2,
    /// Nothing nearer than this many metres is drawn.
    pub near: f64,
    /// Points on screen for each metre across, at one metre away.
    pub focal: f64,
    /// Where the line of the cue meets the horizon.
    pub horizon: Pos2,
}

impl Lens {
    fn depth(&self, place: DVec2) -> f64 {
        (place - self.eye).dot(self.forward)
    }

    pub fn point(&self, place: DVec2, height: f64) -> Pos2 {
        let offset =
            DVec2::new(-self.forward.perp_dot(place - self.eye), self.height - height) * self.focal / self.depth(place);
        self.horizon + vec2(offset.x as f32, offset.y as f32)
    }

    /// The centre and radius of a ball's picture.
    pub fn disc(&self, ball: &Ball) -> (Pos2, f32) {
        (self.point(ball.position, ball.radius), (ball.radius * self.focal / self.depth(ball.position)) as f32)
    }

    /// Fills the part of a convex polygon that is far enough away. Each corner is a place and a height.
    fn fill(&self, mesh: &mut Mesh, corners: &[(DVec2, f64)], colour: Color32) {
        let first = mesh.vertices.len() as u32;
        for (&(from, from_height), &(to, to_height)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let [beyond, next_beyond] = [from, to].map(|place| self.depth(place) - self.near);
            if beyond >= 0.0 {
                mesh.colored_vertex(self.point(from, from_height), colour);
            }
            if (beyond >= 0.0) != (next_beyond >= 0.0) {
                let share = beyond / (beyond - next_beyond);
                mesh.colored_vertex(
                    self.point(from.lerp(to, share), from_height + (to_height - from_height) * share),
                    colour,
                );
            }
        }
        (first + 2..mesh.vertices.len() as u32).for_each(|corner| mesh.add_triangle(first, corner - 1, corner));
    }

    fn fill_level(&self, mesh: &mut Mesh, outline: &[DVec2], height: f64, colour: Color32) {
        self.fill(mesh, &outline.iter().map(|&place| (place, height)).collect::<Vec<_>>(), colour);
    }

    /// Draws only what is beyond a ball, so that none hides it.
    pub fn draw_ahead_of(&self, painter: &Painter, position: &Position, cloth: Color32, ball: usize) {
        self.draw_from(painter, position, cloth, self.depth(position.balls[ball].position));
    }

    pub fn draw(&self, painter: &Painter, position: &Position, cloth: Color32) {
        self.draw_from(painter, position, cloth, self.near);
    }

    fn draw_from(&self, painter: &Painter, position: &Position, cloth: Color32, nearest_ball: f64) {
        painter.rect_filled(painter.clip_rect(), 0, DARKNESS);
        let mut balls: Vec<(usize, &Ball)> = position.balls.iter().enumerate().collect();
        balls.retain(|(_, ball)| ball.is_on_table() && self.depth(ball.position) > nearest_ball);
        balls.retain(|(_, ball)| painter.clip_rect().expand(self.disc(ball).1).contains(self.disc(ball).0));
        balls.sort_by(|a, b| self.depth(b.1.position).total_cmp(&self.depth(a.1.position)));

        let mut mesh = self.bed(position, cloth);
        Self { near: nearest_ball, ..*self }.add_pockets_and_cushions(&mut mesh, position, cloth);
        for (_, ball) in &balls {
            self.fill_level(
                &mut mesh,
                &outline(Circle { centre: ball.position, radius: ball.radius }),
                0.0,
                Color32::from_black_alpha(120),
            );
        }
        painter.add(mesh);
        for (index, ball) in balls {
            let (centre, radius) = self.disc(ball);
            widgets::ball(painter, centre, radius, &Look::of(&position.ids[index]), false);
        }
    }

    fn bed(&self, position: &Position, cloth: Color32) -> Mesh {
        let half = position.table.shape().half.min(self.eye.abs() + OPEN_REACH);
        let mut mesh = Mesh::default();
        let rectangle = |half: DVec2| [half, half * DVec2::new(-1.0, 1.0), -half, half * DVec2::new(1.0, -1.0)];
        self.fill_level(
            &mut mesh,
            &rectangle(half + SURROUND),
            CUSHION_HEIGHT * position.table.standard_ball().0,
            WOOD,
        );
        self.fill_level(&mut mesh, &rectangle(half + CUSHION_DEPTH), 0.0, cloth);
        mesh
    }

    fn fill_sides(&self, mesh: &mut Mesh, outline: &[DVec2], top: f64, colour: Color32) {
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.fill(mesh, &[(from, 0.0), (to, 0.0), (to, top), (from, top)], colour);
        }
    }

    fn add_pockets_and_cushions(&self, mesh: &mut Mesh, position: &Position, cloth: Color32) {
        let shape = position.table.shape();
        let top = CUSHION_HEIGHT * position.table.standard_ball().0;
        let half = shape.half;
        for mouth in &shape.mouths {
            self.fill_sides(mesh, &outline(mouth.well()), top, HOLE);
            self.fill_level(mesh, &outline(mouth.well()), top, HOLE);
            let edge: Vec<DVec2> = outline(mouth.drop)
                .iter()
                .map(|place| place.clamp(-half - CUSHION_DEPTH, half + CUSHION_DEPTH))
                .collect();
            self.fill_level(mesh, &edge, 0.0, HOLE);
        }
        let rails = shape.rails.iter().map(|rail| {
            vec![rail.start, rail.end, rail.end - rail.normal * CUSHION_DEPTH, rail.start - rail.normal * CUSHION_DEPTH]
        });
        let cushions: Vec<Vec<DVec2>> =
            rails.chain(shape.mouths.iter().flat_map(|mouth| &mouth.jaws).map(jaw_outline)).collect();
        cushions
            .iter()
            .for_each(|cushion| self.fill_sides(mesh, cushion, top, cloth.lerp_to_gamma(Color32::BLACK, 0.5)));
        cushions
            .iter()
            .for_each(|cushion| self.fill_level(mesh, cushion, top, cloth.lerp_to_gamma(Color32::WHITE, 0.08)));
    }

    /// A line on the cloth, between two places that are both ahead.
    pub fn line(&self, painter: &Painter, ends: [DVec2; 2], stroke: Stroke) {
        if ends.iter().all(|&end| self.depth(end) > self.near) {
            painter.line_segment(ends.map(|end| self.point(end, 0.0)), stroke);
        }
    }
}

fn outline(circle: Circle) -> Vec<DVec2> {
    (0..24).map(|step| circle.centre + direction(15.0 * f64::from(step)) * circle.radius).collect()
}

fn jaw_outline(jaw: &Jaw) -> Vec<DVec2> {
    let round_knuckle = (0..=6).map(|step| {
        jaw.knuckle.centre
            + jaw.rail_normal.lerp(jaw.wall.normal, f64::from(step) / 6.0).normalize() * jaw.knuckle.radius
    });
    round_knuckle.chain([jaw.back(), jaw.rail_end() - jaw.rail_normal * CUSHION_DEPTH]).collect()
}
