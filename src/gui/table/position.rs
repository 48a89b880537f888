//! What is on the table, as the mode that is showing last said.

use bevy::prelude::*;
use glam::DVec2;

use crate::{
    gui::schedule::AddRequest,
    physics::{Ball, CueRoom, Physics, Stroke},
    rules::Frame,
    table::{SURROUND, Table},
    training::PlannedStroke,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Position>().add_request::<ChangePhysics>();
}

/// Asks the mode that is showing to play under other physics from now on.
#[derive(Message, Clone, Copy, Debug)]
pub struct ChangePhysics(pub Physics);

#[derive(Resource, Debug)]
pub struct Position {
    pub table: Table,
    pub physics: Physics,
    pub ids: Vec<String>,
    /// The balls as they lay before any shot that is running.
    pub balls: Vec<Ball>,
    /// The referee's view of them, in a match.
    pub frame: Option<Frame>,
    /// The centre and size of the area to show, in metres.
    pub extent: (DVec2, DVec2),
    /// Goes up whenever any of the above changes, which outdates whatever was worked out from it.
    pub revision: u64,
    /// The revision at which the ids last changed.
    pub ids_revision: u64,
}

/// The same, borrowed from a mode.
pub struct PositionSource<'a, Id> {
    pub table: &'a Table,
    pub physics: Physics,
    pub ids: &'a [Id],
    pub balls: &'a [Ball],
    pub frame: Option<&'a Frame>,
    /// What to show of a table without cushions.
    pub open_view: (DVec2, DVec2),
}

impl<'a> PositionSource<'a, &'static str> {
    pub fn of_frame(frame: &'a Frame, physics: Physics) -> Self {
        Self {
            table: frame.table(),
            physics,
            ids: frame.game().ball_ids,
            balls: frame.balls(),
            frame: Some(frame),
            open_view: default(),
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        let ids = Vec::new();
        let balls = Vec::new();
        let extent = (DVec2::ZERO, DVec2::ONE);
        Self {
            table: Table::open(),
            physics: Physics::IDEAL,
            ids,
            balls,
            frame: None,
            extent,
            revision: 0,
            ids_revision: 0,
        }
    }
}

impl Position {
    /// Copies a mode's position, if it differs.
    pub fn show(&mut self, source: PositionSource<impl AsRef<str>>) {
        let PositionSource { table, physics, ids, balls, frame, open_view } = source;
        self.extent = if table.has_cushions() { (DVec2::ZERO, table.size() + 2.0 * SURROUND) } else { open_view };
        let has_same_ids = self.ids.iter().map(String::as_str).eq(ids.iter().map(AsRef::as_ref));
        if has_same_ids
            && (&self.table, self.physics, &self.balls[..], self.frame.as_ref()) == (table, physics, balls, frame)
        {
            return;
        }
        self.revision += 1;
        self.table = table.clone();
        self.physics = physics;
        self.balls = balls.to_vec();
        self.frame = frame.cloned();
        if !has_same_ids {
            self.ids = ids.iter().map(|id| id.as_ref().to_owned()).collect();
            self.ids_revision = self.revision;
        }
    }

    pub fn has_numbered_balls(&self) -> bool {
        self.frame.as_ref().is_some_and(|frame| (0..self.balls.len()).any(|ball| frame.game().is_numbered(ball)))
    }

    pub(crate) fn cue_room(&self, cue_ball: usize) -> CueRoom<'_> {
        CueRoom::new(&self.table, &self.physics, &self.balls, cue_ball)
    }

    pub(crate) fn planned(&self, cue_ball: usize, stroke: Stroke) -> PlannedStroke<'_> {
        PlannedStroke { table: &self.table, physics: &self.physics, balls: &self.balls, cue_ball, stroke }
    }

    /// The resting ball under a point, or within `reach` metres of it.
    pub fn ball_at(&self, point: DVec2, reach: f64) -> Option<usize> {
        let gap =
            |ball: &Ball| if ball.is_on_table() { ball.position.distance(point) - ball.radius } else { f64::INFINITY };
        let near = self.balls.iter().map(gap).enumerate().filter(|&(_, gap)| gap <= reach);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(ball, _)| ball)
    }
}
