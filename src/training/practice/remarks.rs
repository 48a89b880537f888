//! What the practice table tells the player.

use super::Practice;
use crate::{
    i18n::{Text, ToText, text},
    training::{Attempt, Drill},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Remarks {
    pub sentence: Text,
    /// It may be empty.
    pub aside: Text,
}

impl Remarks {
    fn only(sentence: Text) -> Self {
        Self { sentence, aside: Text::default() }
    }
}

impl Practice {
    pub fn remarks(&self) -> Remarks {
        match &self.drill {
            Some((drill, attempt)) => self.remarks_on_drill(drill, attempt),
            None if self.is_overruled && self.awaits_a_try() => {
                Remarks { sentence: self.remark_on_shared_shot(), aside: text!("shot-ending-stands") }
            }
            None if self.shared.is_some() => Remarks::only(self.remark_on_shared_shot()),
            None => Remarks::only(self.remark_on_scene()),
        }
    }

    fn remarks_on_drill(&self, drill: &Drill, attempt: &Attempt) -> Remarks {
        let sentence = match (self.is_example, self.is_demonstrating) {
            (true, true) => text!("practice-example-playing"),
            (true, false) if self.has_left_drills_physics() => text!("practice-example-stopped"),
            (true, false) => text!("practice-example-over"),
            (false, _) if attempt.strokes_played() == 0 => return Remarks::only(drill.description()),
            (false, _) => attempt.verdict(),
        };
        let (score, target) = (attempt.score(), drill.goal.target);
        let aside = match attempt.is_over() && !self.is_example {
            false => drill.description(),
            true if drill.is_daily() => {
                text!("daily-attempt-over", is_scored = self.is_scored, score, max = attempt.max_score())
            }
            true if attempt.is_passed() => text!("drill-passed", target),
            true => text!("drill-not-passed", target),
        };
        Remarks { sentence, aside }
    }

    fn remark_on_shared_shot(&self) -> Text {
        match (self.is_demonstrating, self.is_example) {
            (true, _) => text!("practice-shared-playing"),
            (false, true) => text!("practice-shared-over"),
            (false, false) => text!("practice-shared-trying"),
        }
    }

    fn remark_on_scene(&self) -> Text {
        match (self.experiment, self.scene.name()) {
            (Some(experiment), _) => experiment.to_text(),
            (None, Some(name)) => Text::verbatim(name),
            (None, None) => text!("practice-free-play"),
        }
    }
}
