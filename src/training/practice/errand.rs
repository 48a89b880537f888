//! A table that is borrowed for a while and not kept: for a lesson, another try at a miss, or a milestone's replay.

use super::{MAX_TRACED_EVENTS, Practice};
use crate::{
    i18n::Text,
    physics::{Simulation, Stroke},
    training::{Attempt, PlannedStroke, Shot, Sitting, coach::Played},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Errand {
    Sitting(Box<Sitting>),
    Highlight(Highlight),
}

/// Strokes that play one after another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Highlight {
    pub title: Text,
    pub detail: Text,
    /// Each with the break once it was played.
    pub shots: Vec<(Shot, u32)>,
    /// How many have come to rest.
    pub played: usize,
    /// It is one of a career's best moments, and not a milestone.
    pub is_from_career: bool,
}

impl Practice {
    pub fn sitting(sitting: Sitting) -> Self {
        Self::sitting_or_shown(sitting, false)
    }

    fn sitting_or_shown(sitting: Sitting, is_shown: bool) -> Self {
        let mut practice = Self { aids: sitting.shot.aids, ..Self::drilling(sitting.shot.drill.clone(), is_shown) };
        practice.offer(sitting.shot.start);
        Self { errand: Some(Errand::Sitting(Box::new(Sitting { outcome: None, ..sitting }))), ..practice }
    }

    /// From its next stroke, if it has one.
    pub fn highlighting(highlight: Highlight) -> Option<Self> {
        let shot = highlight.shots.get(highlight.played)?.0.clone();
        Some(Self { errand: Some(Errand::Highlight(highlight)), ..Self::showing(shot) })
    }

    pub fn current_sitting(&self) -> Option<&Sitting> {
        if let Some(Errand::Sitting(sitting)) = &self.errand { Some(sitting) } else { None }
    }

    /// Whether the table is a replay's, where the cue is never the player's.
    pub fn is_only_watched(&self) -> bool {
        matches!(self.errand, Some(Errand::Highlight(_)))
    }

    /// The same errand from its start, perhaps with the solution being shown.
    pub(super) fn errand_again(&self, is_shown: bool) -> Option<Self> {
        match self.errand.clone()? {
            Errand::Highlight(highlight) => Self::highlighting(Highlight { played: 0, ..highlight }),
            Errand::Sitting(sitting) => {
                let is_shown = is_shown && !sitting.shot.drill.goal.solution.is_empty();
                let mut again = Self { aids: self.aids, ..Self::sitting_or_shown(*sitting, is_shown) };
                // What was shown stays on the cloth, to be copied.
                if self.is_example && !is_shown {
                    again.last_attempt = again.drill.as_ref()?.1.first_paths();
                }
                Some(again)
            }
        }
    }

    /// Follows a stroke that has just been judged. `before` is the attempt as it stood until then.
    pub(super) fn carry_errand_on(&mut self, before: Option<Attempt>, shot: &Simulation) {
        match (&mut self.errand, before, &self.drill) {
            (Some(Errand::Highlight(highlight)), ..) => {
                highlight.played += 1;
                if let Some(next) = Self::highlighting(highlight.clone()) {
                    *self = next;
                }
            }
            (Some(Errand::Sitting(sitting)), Some(before), Some((_, after))) => {
                let Some(start) = self.last_shot.clone() else { return };
                let Some((cue_ball, stroke)) = start.stroke else { return };
                let (table, physics, balls) = (&start.table, &start.physics, &start.balls[..]);
                let as_set = self.as_set.unwrap_or(stroke);
                let planned = PlannedStroke { table, physics, balls, cue_ball, stroke };
                if !self.is_example {
                    sitting.judge(&before, &Played { shot: planned, as_set, level: self.aids.level }, after);
                }
                if sitting.failure().is_some() {
                    let offered = if before.strokes_played() == 0 { as_set } else { sitting.shot.start };
                    self.start_attempt_afresh();
                    self.offer(offered);
                    self.last_attempt = start.start().trace(60.0, MAX_TRACED_EVENTS);
                } else {
                    self.last_attempt.clear();
                    if after.is_over() || after.is_passed() {
                        // Where the balls stopped is the point of many a lesson.
                        self.scene.balls = shot.stopped_balls();
                        self.is_demonstrating = false;
                    }
                }
            }
            _ => {}
        }
    }

    fn start_attempt_afresh(&mut self) {
        if let Some((drill, attempt)) = &mut self.drill {
            *attempt = drill.attempt();
            self.scene.balls = attempt.balls().to_vec();
        }
        self.drill_strokes.clear();
    }

    fn offer(&mut self, stroke: Stroke) {
        self.scene.stroke = self.drill.as_ref().map(|(_, attempt)| (attempt.cue_ball(), stroke));
    }
}
