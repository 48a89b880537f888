//! A scene's result, as the JSON line that `simulate` prints.

use std::io::{self, Write};

use glam::{DVec2, DVec3};
use serde::{
    Serialize, Serializer,
    ser::{Error, SerializeSeq},
};

use crate::{
    i18n::{Text, text},
    physics::{Ball, EventKind, Simulation},
    storage::Scene,
    table::Pocket,
    training::Script,
};

const MAX_SAMPLED_POSITIONS: usize = 20_000_000;

/// Events and samples are turned into text as they are written, so a long line is never held in memory.
#[derive(Serialize)]
pub(super) struct SceneResult<'a> {
    version: u32,
    name: Option<&'a str>,
    time: f64,
    at_rest: bool,
    balls: Vec<BallResult<'a>>,
    /// The version of the engine that `balls` comes from, if a link's ending stands in place of today's.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending_from_engine: Option<u32>,
    events: Log<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<Samples<'a>>,
}

impl<'a> SceneResult<'a> {
    /// The result of a scene that has been run, with positions sampled so many times a second if that is wanted.
    pub fn of(
        scene: &'a Scene,
        script: &'a Script,
        simulation: &'a Simulation,
        hertz: Option<f64>,
    ) -> Result<Self, Text> {
        Ok(Self {
            version: 1,
            name: scene.name(),
            time: simulation.time(),
            at_rest: simulation.is_at_rest(),
            balls: simulation.balls().zip(scene.ids()).map(|(ball, id)| BallResult::of(id, &ball)).collect(),
            ending_from_engine: None,
            events: Log(simulation, scene.ids()),
            samples: hertz.map(|hertz| Samples::new(scene, script, simulation.time(), hertz)).transpose()?,
        })
    }

    /// Puts the balls where some version of the engine left them.
    pub fn overrule(&mut self, engine: u32, balls: &[Ball]) {
        for (result, ball) in self.balls.iter_mut().zip(balls) {
            *result = BallResult::of(result.id, ball);
        }
        self.ending_from_engine = Some(engine);
    }

    pub fn write_line(&self, out: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        out.write_all(b"\n")
    }
}

#[derive(Serialize)]
struct BallResult<'a> {
    id: &'a str,
    pos: DVec2,
    vel: DVec2,
    spin: DVec3,
    pocket: Option<Pocket>,
    off_table: bool,
}

impl<'a> BallResult<'a> {
    fn of(id: &'a str, ball: &Ball) -> Self {
        Self {
            id,
            pos: ball.position,
            vel: ball.velocity,
            spin: ball.spin,
            pocket: ball.pocket,
            off_table: ball.off_table,
        }
    }
}

/// Every ball's position at even intervals, found by running the scene again.
struct Samples<'a> {
    scene: &'a Scene,
    script: &'a Script,
    duration: f64,
    hertz: f64,
    count: usize,
}

impl<'a> Samples<'a> {
    fn new(scene: &'a Scene, script: &'a Script, duration: f64, hertz: f64) -> Result<Self, Text> {
        // The allowance keeps the last sample when rounding puts it a hair beyond the end.
        let count = (duration * hertz + 1e-9) as usize + 1;
        if count.saturating_mul(scene.balls.len().max(1)) > MAX_SAMPLED_POSITIONS {
            return Err(text!("simulate-too-many-samples", max = MAX_SAMPLED_POSITIONS));
        }
        Ok(Self { scene, script, duration, hertz, count })
    }
}

impl Serialize for Samples<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Sample {
            t: f64,
            pos: Vec<Option<DVec2>>,
            height: Vec<f64>,
        }
        let mut simulation = self.scene.start();
        let mut script = self.script.clone();
        let mut samples = serializer.serialize_seq(Some(self.count))?;
        for t in (0..self.count).map(|index| index as f64 / self.hertz) {
            simulation.forget_events();
            script.run_until(&mut simulation, t.min(self.duration)).map_err(S::Error::custom)?;
            let pos = simulation.balls().map(|ball| ball.is_on_table().then_some(ball.position)).collect();
            let height = simulation.balls().map(|ball| ball.height).collect();
            samples.serialize_element(&Sample { t, pos, height })?;
        }
        samples.end()
    }
}

/// The events with their balls' ids.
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
                // Scripts rely on there being four kinds.
                EventKind::Phase(_) | EventKind::Landing(_) | EventKind::OffTable(_) => "phase",
            },
            balls: event.balls().map(|ball| self.1[ball].as_str()).collect(),
            energy: event.energy,
        }))
    }
}
