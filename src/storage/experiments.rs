//! The physics lab's ready-made scenes.

#[cfg(test)]
mod tests;

use glam::DVec2;
use rand::RngExt;

use super::{Scene, scene_file};
use crate::{
    i18n::{Key, key},
    maths::{direction, random_stream},
    physics::{Ball, Physics},
    table::Table,
};

/// A scene that shows one idea.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Experiment {
    pub scene: Scene,
    pub title: Key,
    /// What to watch for.
    pub lesson: Key,
    /// Whether the lab slows down for a cluster, and shows the forces in it.
    pub shows_pulse: bool,
}

impl Experiment {
    fn new(scene: Scene, title: Key, lesson: Key) -> Self {
        Self { scene: scene.with_name(title.english()), title, lesson, shows_pulse: false }
    }

    fn showing_pulse(self) -> Self {
        Self { shows_pulse: true, ..self }
    }
}

/// Every experiment, the simplest first.
pub(crate) fn experiments() -> Vec<Experiment> {
    let read = |text| scene_file::read(text).expect("the built-in experiments are valid scenes").remove(0);
    vec![
        Experiment::new(
            read(include_str!("../../assets/experiments/newtons-cradle.json")),
            key!("experiment-newtons-cradle-title"),
            key!("experiment-newtons-cradle-lesson"),
        ),
        Experiment::new(
            read(include_str!("../../assets/experiments/heavy-and-light.json")),
            key!("experiment-heavy-and-light-title"),
            key!("experiment-heavy-and-light-lesson"),
        ),
        Experiment::new(
            read(include_str!("../../assets/experiments/ninety-degree-rule.json")),
            key!("experiment-ninety-degree-rule-title"),
            key!("experiment-ninety-degree-rule-lesson"),
        ),
        Experiment::new(
            read(include_str!("../../assets/experiments/thirty-degree-rule.json")),
            key!("experiment-thirty-degree-rule-title"),
            key!("experiment-thirty-degree-rule-lesson"),
        ),
        Experiment::new(
            read(include_str!("../../assets/experiments/bullet.json")),
            key!("experiment-bullet-title"),
            key!("experiment-bullet-lesson"),
        ),
        Experiment::new(
            read(include_str!("../../assets/experiments/slow-motion-break.json")),
            key!("experiment-slow-motion-break-title"),
            key!("experiment-slow-motion-break-lesson"),
        )
        .showing_pulse(),
        Experiment::new(gas(), key!("experiment-gas-title"), key!("experiment-gas-lesson")),
    ]
}

/// 2,000 small balls on a jittered grid, those in the left half moving.
fn gas() -> Scene {
    const COLUMNS: u32 = 50;
    const ROWS: u32 = 40;
    const SIZE: DVec2 = DVec2::new(3.6, 1.8);
    const RADIUS: f64 = 0.01;
    const MASS: f64 = 0.008;
    const SPEED: f64 = 1.0;

    let mut scene = Scene { physics: Physics::IDEAL, until: 60.0, ..Scene::on(Table::boxed(SIZE.x, SIZE.y)) };
    let cell = SIZE / DVec2::new(COLUMNS.into(), ROWS.into());
    let mut random = random_stream(2000, 0);
    for index in 0..COLUMNS * ROWS {
        let corner = DVec2::new((index / ROWS).into(), (index % ROWS).into()) * cell - SIZE / 2.0;
        let position = corner + RADIUS + DVec2::new(random.random(), random.random()) * (cell - 2.0 * RADIUS);
        let (colour, velocity) = if position.x < 0.0 {
            ("red", direction(360.0 * random.random::<f64>()) * SPEED)
        } else {
            ("white", DVec2::ZERO)
        };
        scene.ids.push(format!("{colour}{}", index + 1));
        scene.balls.push(Ball::new(position, RADIUS, MASS).sliding(velocity));
    }
    scene
}
