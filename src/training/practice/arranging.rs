//! Moving, adding, removing and resizing balls on the practice table. None is ever left overlapping or off the table.

use glam::DVec2;

use super::Practice;
use crate::{
    maths::direction,
    physics::{Ball, Scene},
    rules::Variant,
};

impl Practice {
    pub fn move_ball(&mut self, ball: usize, wanted: DVec2) {
        if let Some(place) = nearest_free_place(&self.scene, ball, wanted) {
            self.scene.balls[ball].position = place;
            self.selected = Some(ball);
        }
    }

    /// One ball of each look in the game that the table is built for.
    pub fn balls_on_offer(&self) -> Vec<&'static str> {
        let ids = Variant::usual_on(&self.scene.table).spec().ball_ids;
        let mut looks: Vec<&str> = ids.iter().map(|id| look_of(id)).collect();
        looks.dedup();
        looks
    }

    /// Adds a ball with a look. One of that look that has been potted is brought back instead.
    pub fn add_ball(&mut self, look: &str) {
        self.remember();
        let Scene { table, ids, balls, .. } = &mut self.scene;
        let potted = (0..ids.len()).find(|&ball| !balls[ball].is_on_table() && look_of(&ids[ball]) == look_of(look));
        let ball = potted.unwrap_or_else(|| {
            let separator = if ["red", "yellow"].contains(&look) { "" } else { " " };
            let numbered = (1..).map(|number| format!("{look}{separator}{number}"));
            let unused = std::iter::once(look.to_owned()).chain(numbered).find(|id| !ids.contains(id));
            ids.extend(unused);
            balls.push(Ball::with_id(table, look, DVec2::ZERO));
            balls.len() - 1
        });
        balls[ball] = balls[ball].put_at(DVec2::ZERO);
        let wanted = if table.size().is_finite() { DVec2::ZERO } else { self.open_view.0 };
        match nearest_free_place(&self.scene, ball, wanted) {
            Some(place) => self.move_ball(ball, place),
            None => self.abandon_edit(),
        }
    }

    pub fn remove_ball(&mut self, ball: usize) {
        self.remember();
        self.scene.balls.remove(ball);
        self.scene.ids.remove(ball);
        self.selected = None;
        self.scene.stroke = None;
        self.last_attempt.clear();
    }

    pub fn balls_to_clear(&self) -> usize {
        self.scene.balls.iter().filter(|ball| ball.is_on_table()).count().saturating_sub(1)
    }

    /// Takes off every ball but the cue ball.
    pub fn clear(&mut self) {
        if self.balls_to_clear() == 0 {
            return;
        }
        self.remember();
        let kept = self.cue_ball().into_iter();
        (self.scene.ids, self.scene.balls) =
            kept.map(|ball| (self.scene.ids[ball].clone(), self.scene.balls[ball])).unzip();
        self.selected = None;
        self.scene.stroke = None;
        self.last_attempt.clear();
    }

    /// Gives a ball another radius in metres and mass in kilograms, moving it if it no longer fits where it is.
    pub fn resize_ball(&mut self, ball: usize, radius: f64, mass: f64) {
        let before = self.scene.balls[ball];
        self.scene.balls[ball] = Ball::new(before.position, radius, mass);
        match nearest_free_place(&self.scene, ball, before.position) {
            Some(place) => self.scene.balls[ball].position = place,
            None => self.scene.balls[ball] = before,
        }
    }

    pub fn select_next(&mut self) {
        let first = self.selected.map_or(0, |ball| ball + 1);
        self.selected = (first..self.scene.balls.len()).find(|&ball| self.scene.balls[ball].is_on_table());
    }
}

/// An id without the number that only tells it from its twins.
pub(crate) fn look_of(id: &str) -> &str {
    if id.starts_with("red") { "red" } else { id.split(' ').next().unwrap_or(id) }
}

/// The place nearest to `wanted` where one of a scene's balls fits, if there is one nearby.
pub(super) fn nearest_free_place(scene: &Scene, ball: usize, wanted: DVec2) -> Option<DVec2> {
    const RINGS: u32 = 60;
    let radius = scene.balls[ball].radius;
    let room = (scene.table.size() / 2.0 - radius).max(DVec2::ZERO);
    let wanted = if scene.table.supports(wanted, radius) { wanted } else { wanted.clamp(-room, room) };
    // The rings are a fraction of a millimetre apart at first, so that a ball can be nudged up against another.
    let ring_radius = |ring: u32| f64::from(ring * ring) * 2e-4;
    let near = |&(other, them): &(usize, &Ball)| {
        other != ball
            && them.is_on_table()
            && them.position.distance(wanted) < ring_radius(RINGS) + radius + them.radius
    };
    let neighbours: Vec<&Ball> = scene.balls.iter().enumerate().filter(near).map(|(_, ball)| ball).collect();
    let rings = (0..RINGS)
        .flat_map(|ring| (0..48).map(move |step| wanted + direction(7.5 * f64::from(step)) * ring_radius(ring)));
    rings.into_iter().find(|&place| {
        scene.table.supports(place, radius)
            && neighbours.iter().all(|other| other.position.distance(place) >= radius + other.radius)
    })
}
