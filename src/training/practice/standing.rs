//! What an attempt on the practice table counts for, and when its terms are fixed.

use super::Practice;
use crate::training::{Change, DailyRecord, DrillRecord, LessonRecord};

impl Practice {
    /// Notes that this attempt at a drill has had help.
    pub fn note_assistance(&mut self) {
        self.is_assisted = true;
    }

    /// The attempt's score so far, if it may count as a personal best.
    pub fn unassisted_score(&self) -> Option<DrillRecord> {
        let (drill, attempt) = self.drill.as_ref().filter(|_| !self.is_assisted && self.errand.is_none())?;
        Some(DrillRecord { id: drill.id.clone(), best: attempt.score(), aids: self.aids.as_recorded() })
    }

    /// How a scored challenge stands once it has begun, or the shot of a lesson that has been passed.
    pub fn achievement(&self) -> Option<Change> {
        if let Some(sitting) = self.current_sitting() {
            let (lesson, _) = sitting.place.filter(|_| sitting.is_passed())?;
            return Some(Change::Lesson(LessonRecord { lesson: lesson.id.to_owned(), shot: sitting.shot.id.clone() }));
        }
        let (_, attempt) = self.drill.as_ref().filter(|_| self.is_scored && !self.drill_strokes.is_empty())?;
        Some(Change::Daily(DailyRecord {
            day: self.day?,
            aids: self.aids.as_recorded(),
            strokes: self.drill_strokes.len(),
            score: attempt.score(),
            is_over: attempt.is_over(),
            had_help: self.is_assisted,
        }))
    }

    /// Whether the day's scored attempt is under way, so that nothing may start it again.
    pub fn is_committed(&self) -> bool {
        self.is_scored && self.is_mid_attempt()
    }

    /// Whether nothing has been played yet that the assist level would bear on.
    pub fn is_open_to_another_level(&self) -> bool {
        self.errand.is_none() && self.shot.is_none() && (self.drill_strokes.is_empty() || self.is_example)
    }
}
