//! What a player can do to the practice table between strokes.

use glam::DVec2;

use super::Practice;
use crate::{physics::Scene, rules::Variant, table::Table, training::Drill};

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Marks the start of a drag, which undo then takes back as a whole.
    Begin,
    /// As near as the ball fits to a place.
    Move {
        ball: usize,
        to: DVec2,
    },
    Add(&'static str),
    Remove(usize),
    Select(usize),
    SelectNext,
    Resize {
        ball: usize,
        radius: f64,
        mass: f64,
    },
    Clear,
    /// A game's opening position, racked from a seed.
    Rack(Variant, u64),
    /// An empty table with a cue ball.
    Table(Table),
    Undo,
    Redo,
    /// Set the last shot up again, or start the drill again.
    Again,
    /// Have the drill's solution or the shared shot played.
    ShowMe,
    /// Set the shared shot's position up.
    Try,
}

impl Practice {
    /// The table that an edit puts in this one's place, if it is that kind of edit.
    pub fn replacement(&self, edit: &Edit) -> Option<Self> {
        let again = |drill: &Drill, is_shown| Self {
            day: self.day,
            aids: self.aids,
            ..Self::drilling(drill.clone(), is_shown)
        };
        Some(match (edit, &self.drill) {
            (&Edit::Rack(variant, seed), _) => Self::racked(variant, seed),
            (Edit::Table(table), _) => {
                let mut bare = Self::new(Scene::on(table.clone()));
                bare.add_ball("cue");
                bare.done.clear();
                bare
            }
            (Edit::Again | Edit::ShowMe, _) if self.is_committed() => return None,
            (Edit::Again | Edit::ShowMe, _) if self.errand.is_some() => {
                self.errand_again(matches!(edit, Edit::ShowMe))?
            }
            (Edit::Again, Some((drill, _))) => again(drill, false),
            (Edit::ShowMe, Some((drill, _))) => again(drill, !drill.goal.solution.is_empty()),
            (Edit::ShowMe, None) => Self::showing(self.shared.clone()?),
            (Edit::Try, None) => Self::trying(self.shared.clone()?),
            _ => return None,
        })
    }

    /// Makes any other edit if it is possible now, and says whether that set up a new stroke rather than adjusted
    /// this one.
    pub fn edit(&mut self, edit: Edit) -> bool {
        match (edit, &self.drill) {
            _ if self.errand.is_some() => return false,
            (Edit::Again, None) => {
                self.set_up_again();
                self.release_moving_balls();
            }
            (Edit::Undo, None) => self.undo(),
            (Edit::Redo, None) => self.redo(),
            (edit, _) => {
                self.arrange(edit);
                return false;
            }
        }
        true
    }

    fn arrange(&mut self, edit: Edit) {
        let exists = |ball: usize| ball < self.scene.balls.len();
        match edit {
            _ if !self.is_editable() => {}
            Edit::Begin => self.remember(),
            Edit::Move { ball, to } if exists(ball) => self.move_ball(ball, to),
            Edit::Add(look) => self.add_ball(look),
            Edit::Remove(ball) if exists(ball) => self.remove_ball(ball),
            Edit::Select(ball) if exists(ball) => self.selected = Some(ball),
            Edit::SelectNext => self.select_next(),
            Edit::Resize { ball, radius, mass } if exists(ball) => self.resize_ball(ball, radius, mass),
            Edit::Clear => self.clear(),
            _ => {}
        }
    }
}
