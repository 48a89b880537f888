//! How far an attempt at a drill has got, as the strokes that will take a fresh one just as far.

use serde::{Deserialize, Serialize};

use super::{MAX_LOGGED_EVENTS, Practice};
use crate::{
    game::{Aids, PhysicsChange},
    is_default,
    physics::{Physics, Stroke},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    strokes: Vec<DrillStroke>,
    /// What they came to.
    score: u32,
    is_assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    aids: Aids,
    #[serde(default, skip_serializing_if = "is_default")]
    is_scored: bool,
    /// As the sliders stand now.
    physics: Physics,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DrillStroke {
    pub stroke: Stroke,
    pub physics: Physics,
    /// What was done to the sliders while the balls ran, in order.
    pub changes: Vec<PhysicsChange>,
    /// When it was over, in seconds. It is kept from the moment that it is struck, so no reload can take back a miss.
    pub ended_at: Option<f64>,
}

impl Practice {
    /// An example counts as an attempt that has not begun.
    pub fn progress(&self) -> Option<Progress> {
        let (drill, attempt) = self.drill.as_ref()?;
        let (aids, is_scored) = (self.aids, self.is_scored);
        Some(if self.is_example {
            Progress {
                strokes: Vec::new(),
                score: 0,
                is_assisted: false,
                aids,
                is_scored,
                physics: drill.scene.physics,
            }
        } else {
            let (strokes, physics) = (self.drill_strokes.clone(), self.scene.physics);
            Progress { strokes, score: attempt.score(), is_assisted: self.is_assisted, aids, is_scored, physics }
        })
    }

    /// Plays a fresh attempt as far as another had got. A stroke that was running is left running. There is no result
    /// if the strokes cannot be played, or no longer come to the same score.
    pub fn caught_up(mut self, progress: &Progress) -> Option<Self> {
        for played in &progress.strokes {
            let ball = self.cue_ball().filter(|_| self.shot.is_none())?;
            self.set_physics(played.physics).ok()?;
            played.stroke.apply(self.scene.balls[ball], &played.physics).ok()?;
            self.scene.stroke = Some((ball, played.stroke));
            self.play();
            for change in &played.changes {
                self.run_until(change.time);
                self.set_physics(change.physics).ok()?;
            }
            if let Some(time) = played.ended_at {
                self.run_until(time);
                self.finish_shot();
            }
        }
        if self.scene.physics != progress.physics {
            self.set_physics(progress.physics).ok()?;
        }
        (self.aids, self.is_scored) = (progress.aids, progress.is_scored);
        self.is_assisted |= progress.is_assisted;
        (self.drill.as_ref()?.1.score() == progress.score).then_some(self)
    }

    /// Without friction a shot may never end, so its events are limited too.
    fn run_until(&mut self, time: f64) {
        for _ in 0..MAX_LOGGED_EVENTS {
            if self.step(time).is_none() {
                break;
            }
        }
    }
}
