//! A table, its balls and perhaps a stroke, ready to simulate.

use rayon::prelude::*;
use serde_json::Value;
use thiserror::Error;

use super::{Ball, Physics, SetupError, Simulation, Stroke, TooManyEvents, check_balls, check_range, check_table};
use crate::{
    i18n::{Text, ToText, text},
    table::Table,
};

/// A valid scene: built here, or [read](crate::storage::parse_scenes) from the JSON described in `docs/scenes.md`.
///
/// ```
/// use screwback::{DVec2, physics::{Ball, Scene, Stroke}, table::{Pocket, Table}};
///
/// let table = Table::snooker();
/// let balls = [("cue", Ball::on(&table, DVec2::new(0.0, -0.5))), ("blue", Ball::on(&table, DVec2::ZERO))];
/// let scene = Scene::new(table, balls)?.with_stroke("cue", Stroke::new(90.0, 1.5).with_tip(0.0, -0.3))?;
/// assert_eq!(scene.run()?.ball(1).pocket, Some(Pocket::MiddleLeft));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) name: Option<String>,
    pub(crate) table: Table,
    pub(crate) physics: Physics,
    pub(crate) ids: Vec<String>,
    pub(crate) balls: Vec<Ball>,
    /// The index of the ball struck, and how.
    pub(crate) stroke: Option<(usize, Stroke)>,
    /// In seconds.
    pub(crate) until: f64,
    /// Left as JSON, since only a drill reads it.
    pub(crate) goal: Option<Value>,
}

/// Why a scene cannot be built. Balls are named by their index.
#[derive(Clone, Debug, Error, PartialEq)]
#[non_exhaustive]
pub enum SceneError {
    /// The table, a ball, the physics or the stroke cannot be simulated.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The second of these balls has the id of the first.
    #[error("{}", self.to_text())]
    DuplicateId(usize, usize),
    /// The stroke names a ball that is not on the table.
    #[error("{}", self.to_text())]
    UnknownId(String),
}

impl ToText for SceneError {
    fn to_text(&self) -> Text {
        match self {
            Self::Setup(error) => error.to_text(),
            Self::DuplicateId(first, second) => text!("physics-duplicate-id", first, second),
            Self::UnknownId(id) => text!("physics-unknown-id", id = format!("{id:?}")),
        }
    }
}

/// The index of the ball that a file names. An exact match comes first, then one that ignores case and outer blanks.
pub(crate) fn find_id(ids: &[String], id: &str) -> Option<usize> {
    let exact = ids.iter().position(|known| known == id);
    exact.or_else(|| ids.iter().position(|known| known.eq_ignore_ascii_case(id.trim())))
}

impl Scene {
    pub(crate) const DEFAULT_UNTIL: f64 = 600.0;

    /// Balls on a table, each with an id of its own, under the table's own physics.
    ///
    /// # Errors
    /// If an id is used twice, a number is out of range, or a ball overlaps another or is off the table.
    pub fn new(table: Table, balls: impl IntoIterator<Item = (impl Into<String>, Ball)>) -> Result<Self, SceneError> {
        check_table(&table)?;
        let (ids, balls): (Vec<String>, Vec<Ball>) = balls.into_iter().map(|(id, ball)| (id.into(), ball)).unzip();
        let mut seen = std::collections::HashMap::new();
        for (index, id) in ids.iter().enumerate() {
            if let Some(first) = seen.insert(id, index) {
                return Err(SceneError::DuplicateId(first, index));
            }
        }
        check_balls(&table, &balls)?;
        Ok(Self { ids, balls, ..Self::on(table) })
    }

    /// An empty table.
    pub(crate) fn on(table: Table) -> Self {
        let physics = Physics::for_table(&table);
        let (ids, balls) = (Vec::new(), Vec::new());
        Self { name: None, table, physics, ids, balls, stroke: None, until: Self::DEFAULT_UNTIL, goal: None }
    }

    /// The same scene with a name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The same scene under other physics.
    ///
    /// # Errors
    /// If a number is out of range, or the scene's stroke would now miscue.
    pub fn with_physics(self, physics: Physics) -> Result<Self, SceneError> {
        physics.check()?;
        Self { physics, ..self }.with_stroke_checked()
    }

    /// The same scene, starting with a stroke on the ball that has an id.
    ///
    /// # Errors
    /// If no ball on the table has the id, a number is out of range, or the tip would miscue.
    pub fn with_stroke(self, id: &str, stroke: Stroke) -> Result<Self, SceneError> {
        let struck = self.index_of(id).filter(|&ball| self.balls[ball].is_on_table());
        let struck = struck.ok_or_else(|| SceneError::UnknownId(id.to_owned()))?;
        Self { stroke: Some((struck, stroke)), ..self }.with_stroke_checked()
    }

    /// The same scene, stopping after some seconds if it is still moving. The default is 600.
    ///
    /// # Errors
    /// Unless that is from zero to a million.
    pub fn with_until(self, seconds: f64) -> Result<Self, SceneError> {
        check_range(None, "until", seconds, &(0.0..=1e6))?;
        Ok(Self { until: seconds, ..self })
    }

    fn with_stroke_checked(self) -> Result<Self, SceneError> {
        if let Some((struck, stroke)) = self.stroke {
            stroke.apply(self.balls[struck], &self.physics)?;
        }
        Ok(self)
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Each ball's id, in the order that a simulation indexes them.
    pub fn ids(&self) -> &[String] {
        &self.ids
    }

    pub(crate) fn index_of(&self, id: &str) -> Option<usize> {
        find_id(&self.ids, id)
    }

    /// The simulation at time zero, with the stroke just played.
    pub fn start(&self) -> Simulation {
        match self.stroke {
            Some((struck, stroke)) => Simulation::struck(&self.table, self.physics, &self.balls, struck, &stroke),
            None => Simulation::unchecked(&self.table, self.physics, &self.balls),
        }
    }

    /// The simulation at rest, or at the scene's `until`.
    ///
    /// # Errors
    /// If the limit on events is reached.
    pub fn run(&self) -> Result<Simulation, TooManyEvents> {
        let mut simulation = self.start();
        simulation.run_until(self.until)?;
        Ok(simulation)
    }

    /// Runs many scenes on all cores, and returns what `keep` takes from each, in order.
    pub fn run_batch<T: Send>(
        scenes: &[Self],
        keep: impl Fn(&Simulation) -> T + Sync,
    ) -> Vec<Result<T, TooManyEvents>> {
        scenes.par_iter().map(|scene| scene.run().map(|simulation| keep(&simulation))).collect()
    }
}
