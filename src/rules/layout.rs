//! Where the balls lie, and putting them back on the table.

mod ball_list;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use self::ball_list::BallList;
use super::{Area, BallSet, GameSpec, NotAllowed, Reason};
use crate::{
    is_default,
    physics::{Ball, SetupError, check_balls},
    table::{Markings, Pocket, Table},
};

/// Balls closer than this, in metres, are touching. The same goes for a ball and a cushion.
pub(super) const TOUCHING_GAP: f64 = 1e-4;
/// A ball that the referee spots is left this far from others, in metres, so that it does not touch them.
pub(super) const SPOTTING_GAP: f64 = 2e-4;

/// How far a stored ball may be inside another or a cushion, in metres, so that a retouched table opens old matches.
const STORED_OVERLAP: f64 = 1e-4;

/// Where a ball has come to lie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MovedBall {
    pub ball: usize,
    pub pos: DVec2,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pocket: Option<Pocket>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub off_table: bool,
}

impl MovedBall {
    pub fn to(ball: usize, pos: DVec2) -> Self {
        Self { ball, pos, pocket: None, off_table: false }
    }

    pub fn applied_to(self, ball: Ball) -> Ball {
        Ball { position: self.pos, pocket: self.pocket, off_table: self.off_table, ..ball }
    }

    /// Those that differ between two positions of the same balls.
    pub fn between(before: &[Ball], after: &[Ball]) -> Vec<Self> {
        let moved = after.iter().enumerate().filter(|&(ball, now)| *now != before[ball]);
        let mut moved: Vec<Self> = moved
            .map(|(ball, now)| Self { ball, pos: now.position, pocket: now.pocket, off_table: now.off_table })
            .collect();
        // It stays in the log for as long as the match is open.
        moved.shrink_to_fit();
        moved
    }
}

/// Whether some balls that were read from outside are on the table and clear of each other.
pub(crate) fn check_stored_balls(table: &Table, balls: &[Ball]) -> Result<(), SetupError> {
    let shrunk: Vec<Ball> = balls.iter().map(|&ball| Ball { radius: ball.radius - STORED_OVERLAP, ..ball }).collect();
    check_balls(table, &shrunk)
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct BallLayout {
    pub game: &'static GameSpec,
    pub table: Table,
    pub balls: BallList,
    pub cue: usize,
    pub in_hand: Option<Area>,
}

impl BallLayout {
    /// A game's balls, all off the table.
    pub fn cleared(game: &'static GameSpec, table: Table) -> Self {
        let ball = |id: &&str| Ball { pocket: Some(Pocket::BaulkLeft), ..Ball::with_id(&table, id, DVec2::ZERO) };
        Self { game, balls: game.ball_ids.iter().map(ball).collect::<Vec<_>>().into(), table, cue: 0, in_hand: None }
    }

    /// The same table with the balls where a stroke has left them.
    pub fn after_stroke(&self, balls: Vec<Ball>) -> Self {
        Self { balls: balls.into(), in_hand: None, table: self.table.clone(), ..*self }
    }

    /// The table's markings. Only the practice table can be without, and there they all fall at the centre.
    pub fn markings(&self) -> Markings {
        self.table.spec().markings.unwrap_or(Markings {
            baulk_x: 0.0,
            d_radius: 0.0,
            rack_spot_x: 0.0,
            top_spot_x: 0.0,
        })
    }

    /// The radius of the table's own balls, in metres.
    pub fn ball_radius(&self) -> f64 {
        self.table.spec().ball_radius
    }

    pub fn is_within(&self, area: Area, ball: usize) -> bool {
        area.contains(self.position(ball), &self.markings())
    }

    pub fn position(&self, ball: usize) -> DVec2 {
        self.balls[ball].position
    }

    pub fn is_up(&self, ball: usize) -> bool {
        self.balls[ball].is_on_table()
    }

    pub fn on_table(&self) -> BallSet {
        self.balls.on_table()
    }

    /// The balls on the table but for the cue ball.
    pub fn objects(&self) -> BallSet {
        self.on_table().without(self.cue)
    }

    /// The clear space in metres between a ball put at `place` and another where it lies.
    pub fn gap(&self, ball: usize, place: DVec2, other: usize) -> f64 {
        place.distance(self.position(other)) - self.balls[ball].radius - self.balls[other].radius
    }

    /// The object balls less than `gap` metres from the cue ball.
    pub fn near_cue_ball(&self, gap: f64) -> BallSet {
        self.nearer_than(gap, self.cue, self.position(self.cue))
    }

    pub fn touching(&self) -> BallSet {
        self.near_cue_ball(TOUCHING_GAP)
    }

    /// Whether a ball put at `place` would be at least `gap` metres from every other.
    pub fn has_room(&self, ball: usize, place: DVec2, gap: f64) -> bool {
        place.is_finite() && self.nearer_than(gap, ball, place).is_empty()
    }

    /// The others on the table that would be less than `gap` metres from a ball put at `place`.
    fn nearer_than(&self, gap: f64, ball: usize, place: DVec2) -> BallSet {
        // Most are ruled out without a root.
        let generous = self.balls[ball].radius + gap + SPOTTING_GAP;
        let near = BallSet::matching(&self.balls, |other| {
            other.position.distance_squared(place) < (generous + other.radius) * (generous + other.radius)
        });
        near.without(ball).filter(|other| self.is_up(other) && self.gap(ball, place, other) < gap)
    }

    pub fn put(&mut self, ball: usize, position: DVec2) {
        self.balls.set(ball, self.balls[ball].put_at(position));
    }

    pub fn move_balls(&mut self, moved: &[MovedBall]) -> Result<(), NotAllowed> {
        for moved in moved {
            let ball = *self.balls.get(moved.ball).ok_or(NotAllowed(Reason::NoSuchBall))?;
            self.balls.set(moved.ball, moved.applied_to(ball));
        }
        Ok(())
    }

    /// Whether there is a ball to play at, and if a stroke is due, one to strike.
    pub fn can_be_played_on(&self, is_stroke_due: bool) -> bool {
        let is_complete = self.table.has_pockets() || self.on_table().len() == self.balls.len();
        !is_stroke_due || is_complete && self.is_up(self.cue) && !self.objects().is_empty()
    }

    /// Lifts some balls from the table.
    pub fn take_off(&mut self, balls: BallSet) {
        for ball in balls.iter() {
            self.balls.set(ball, Ball { pocket: Some(Pocket::BaulkLeft), ..self.balls[ball] });
        }
    }

    /// Puts a ball on the first of some spots that is free, and says whether one was.
    pub fn put_on_free_spot(&mut self, ball: usize, spots: impl IntoIterator<Item = DVec2>) -> bool {
        let free = spots.into_iter().find(|&spot| self.has_room(ball, spot, SPOTTING_GAP));
        free.map(|spot| self.put(ball, spot)).is_some()
    }

    /// Puts a ball as near a spot as it fits on the line from there to the top cushion, or failing that, on the same
    /// line towards baulk. `gap` is the space in metres to leave beside each other ball.
    pub fn put_in_line(&mut self, ball: usize, spot: DVec2, gap: impl Fn(usize) -> f64) {
        let radius = self.balls[ball].radius;
        let slide = |direction: f64| {
            let mut place = spot;
            let others = self.on_table().without(ball).iter();
            while let Some(other) = others.clone().find(|&other| self.gap(ball, place, other) < gap(other)) {
                // The extra nanometre keeps rounding from finding the same ball in the way again.
                let reach = radius + self.balls[other].radius + gap(other) + 1e-9;
                let aside = self.position(other).y - spot.y;
                place.x = self.position(other).x + direction * (reach * reach - aside * aside).sqrt();
            }
            place
        };
        let above = slide(1.0);
        let place = if self.table.supports(above, radius) { above } else { slide(-1.0) };
        self.put(ball, place);
    }
}
