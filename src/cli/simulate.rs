//! `screwback simulate`: scenes in, JSON lines out.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use glam::{DVec2, DVec3};
use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::{Failure, svg};
use crate::{
    physics::{EventKind, Simulation},
    storage::{FileError, Scene, open_scenes, write_atomically},
    table::Pocket,
};

const MAX_FRAMES: u64 = 100_000_000;
const MAX_SAMPLED_POSITIONS: usize = 20_000_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// One JSON scene, or several one after another; - for standard input
    file: PathBuf,
    /// Advance in frames of 1/N s, as the game does
    #[arg(long, value_name = "N", value_parser = rate)]
    fps: Option<f64>,
    /// Add every ball's position this many times a second
    #[arg(long, value_name = "HZ", value_parser = rate)]
    sample: Option<f64>,
    /// Draw the table and the paths into this file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

fn rate(text: &str) -> Result<f64, String> {
    let rate = text.parse().ok().filter(|rate| (0.001..=1e6).contains(rate));
    rate.ok_or_else(|| "expected a number from 0.001 to 1000000".to_owned())
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let scenes = open_scenes(&arguments.file)?;
    let mut out = io::stdout().lock();
    // Small batches keep every core busy without holding every log in memory.
    for (first, batch) in (1..).step_by(64).zip(scenes.chunks(64)) {
        let lines: Vec<_> = batch.par_iter().map(|scene| result_line(scene, arguments)).collect();
        for ((number, scene), line) in (first..).zip(batch).zip(lines) {
            out.write_all(&line.map_err(|cause| FileError::new(&arguments.file, about(number, scene, &cause)))?)?;
        }
    }
    if let Some(path) = &arguments.svg {
        write_atomically(path, &svg::draw(&scenes))?;
    }
    Ok(out.flush()?)
}

/// A cause with the scene that it concerns in front.
pub(super) fn about(number: usize, scene: &Scene, cause: &dyn std::fmt::Display) -> String {
    let name = scene.name().map(|name| format!(" ({name:?})")).unwrap_or_default();
    format!("scene {number}{name}: {cause}; an earlier \"until\" would end it sooner")
}

fn result_line(scene: &Scene, arguments: &Arguments) -> Result<Vec<u8>, String> {
    let simulation = match arguments.fps {
        Some(fps) => run_in_frames(scene, fps)?,
        None => scene.run().map_err(|error| error.to_string())?,
    };
    let samples = arguments.sample.map(|hertz| sample(scene, simulation.time(), hertz)).transpose()?;
    let balls = simulation.balls().zip(scene.ids());
    let outcome = Outcome {
        version: 1,
        name: scene.name(),
        time: simulation.time(),
        at_rest: simulation.is_at_rest(),
        balls: balls
            .map(|(ball, id)| BallOutcome {
                id,
                pos: ball.position,
                vel: ball.velocity,
                spin: ball.spin,
                pocket: ball.pocket,
            })
            .collect(),
        events: Log(&simulation, scene.ids()),
        samples,
    };
    let mut line = serde_json::to_vec(&outcome).map_err(|error| error.to_string())?;
    line.push(b'\n');
    Ok(line)
}

fn run_in_frames(scene: &Scene, fps: f64) -> Result<Simulation, String> {
    let mut simulation = scene.start();
    for frame in 1..=MAX_FRAMES {
        let end = (frame as f64 / fps).min(scene.until);
        simulation.run_until(end).map_err(|error| error.to_string())?;
        if simulation.is_at_rest() || end == scene.until {
            return Ok(simulation);
        }
    }
    Err(format!("the limit of {MAX_FRAMES} frames was reached"))
}

fn sample(scene: &Scene, duration: f64, hertz: f64) -> Result<Vec<Sample>, String> {
    // The allowance keeps the last sample when rounding puts it a hair beyond the end.
    let count = (duration * hertz + 1e-9) as usize + 1;
    if count.saturating_mul(scene.balls.len().max(1)) > MAX_SAMPLED_POSITIONS {
        return Err(format!("--sample would give more than the limit of {MAX_SAMPLED_POSITIONS} positions"));
    }
    let mut simulation = scene.start();
    let take = |index: usize| {
        let t = index as f64 / hertz;
        simulation.run_until(t.min(duration)).map_err(|error| error.to_string())?;
        Ok(Sample { t, pos: simulation.balls().map(|ball| ball.is_on_table().then_some(ball.position)).collect() })
    };
    (0..count).map(take).collect()
}

#[derive(Serialize)]
struct Outcome<'a> {
    version: u32,
    name: Option<&'a str>,
    time: f64,
    at_rest: bool,
    balls: Vec<BallOutcome<'a>>,
    events: Log<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<Vec<Sample>>,
}

#[derive(Serialize)]
struct BallOutcome<'a> {
    id: &'a str,
    pos: DVec2,
    vel: DVec2,
    spin: DVec3,
    pocket: Option<Pocket>,
}

#[derive(Serialize)]
struct Sample {
    t: f64,
    pos: Vec<Option<DVec2>>,
}

/// The events with their balls' ids, written without a second copy of a long log.
struct Log<'a>(&'a Simulation, &'a [String]);

impl Serialize for Log<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Entry<'a> {
            t: f64,
            kind: &'static str,
            balls: Vec<&'a str>,
            energy: f64,
        }
        serializer.collect_seq(self.0.events().iter().map(|event| Entry {
            t: event.time,
            kind: match event.kind() {
                EventKind::Ball(..) => "ball",
                EventKind::Cushion(_) => "cushion",
                EventKind::Pocket(..) => "pocket",
                EventKind::Phase(_) => "phase",
            },
            balls: event.balls().map(|ball| self.1[ball].as_str()).collect(),
            energy: event.energy,
        }))
    }
}
