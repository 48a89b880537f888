//! Undo and redo on the practice table. They reach back past a change of table too.

use glam::DVec2;

use super::Practice;
use crate::{i18n::Key, physics::Scene};

const UNDO_DEPTH: usize = 200;

/// A position to go back or forward to.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Snapshot {
    scene: Scene,
    /// Only where one table took another's place.
    surroundings: Option<Surroundings>,
}

#[derive(Clone, Debug, PartialEq)]
struct Surroundings {
    experiment: Option<Key>,
    open_view: (DVec2, DVec2),
}

impl Practice {
    /// Makes the present position the one that undo returns to.
    pub fn remember(&mut self) {
        let now = self.snapshot(false);
        if self.done.last() != Some(&now) {
            self.done.push(now);
        }
        self.trim_history();
        self.undone.clear();
    }

    /// Lets undo go on back to the table that this one has replaced.
    pub(super) fn inherit_history(&mut self, mut earlier: Self) {
        earlier.done.push(earlier.snapshot(true));
        self.done.splice(..0, earlier.done);
        self.trim_history();
    }

    pub fn can_undo(&self) -> bool {
        self.drill.is_none() && self.errand.is_none() && !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.is_editable() && !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if self.drill.is_some() {
            return;
        }
        // A ball that was picked up and not moved must not use up a press of Undo.
        if self.shot.is_none() && self.done.last() == Some(&self.snapshot(false)) {
            self.done.pop();
        }
        if let Some(earlier) = self.done.pop() {
            if self.shot.is_none() {
                self.undone.push(self.snapshot(earlier.surroundings.is_some()));
            }
            self.return_to(earlier);
        }
    }

    /// Takes back an edit that did not work out, leaving nothing to redo.
    pub(super) fn abandon_edit(&mut self) {
        if let Some(earlier) = self.done.pop() {
            self.return_to(earlier);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop_if(|_| self.shot.is_none()) {
            self.done.push(self.snapshot(later.surroundings.is_some()));
            self.return_to(later);
        }
    }

    /// The physics is the player's latest choice, and does not go back with the balls.
    pub(super) fn go_to(&mut self, scene: Scene) {
        self.scene = Scene { physics: self.scene.physics, ..scene };
        self.shot = None;
        self.selected = None;
    }

    /// Another table comes back whole, with its own physics.
    fn return_to(&mut self, Snapshot { scene, surroundings }: Snapshot) {
        if let Some(Surroundings { experiment, open_view }) = surroundings {
            self.scene.physics = scene.physics;
            self.experiment = experiment;
            self.open_view = open_view;
            self.last_shot = None;
            self.last_attempt.clear();
        }
        self.go_to(scene);
    }

    fn snapshot(&self, is_whole: bool) -> Snapshot {
        let surroundings = is_whole.then_some(Surroundings { experiment: self.experiment, open_view: self.open_view });
        Snapshot { scene: self.scene.clone(), surroundings }
    }

    fn trim_history(&mut self) {
        // A crowd's history is kept short, since each step holds every ball.
        let depth = (UNDO_DEPTH * 100 / self.scene.balls.len().max(100)).max(2);
        self.done.drain(..self.done.len().saturating_sub(depth));
    }
}
