//! The player's own table, a drill, the daily challenge and a shared shot. Each keeps its place while another is shown.

use super::Practice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PracticeKind {
    Table,
    Drill,
    Daily,
    Shot,
}

impl PracticeKind {
    pub const ALL: [Self; 4] = [Self::Table, Self::Drill, Self::Daily, Self::Shot];
}

/// At most one table of each kind.
#[derive(Debug, Default)]
pub(crate) struct PracticeRoom {
    pub shown: Practice,
    /// It is in front of `shown`, until any other table is asked for.
    pub errand: Option<Practice>,
    aside: Vec<Practice>,
    /// Until then, `shown` is only a rack that nobody has seen.
    is_entered: bool,
}

/// What became of the table that another of its kind replaced.
#[derive(Debug)]
pub(crate) enum Replaced {
    /// There was none, or nothing had been done on it.
    Nothing,
    /// Undo goes back to it.
    Remembered,
    /// It is for the caller to offer back.
    Displaced(Box<Practice>),
}

impl PracticeRoom {
    pub fn get(&self, kind: PracticeKind) -> Option<&Practice> {
        let shown = Some(&self.shown).filter(|_| self.is_entered);
        shown.into_iter().chain(&self.aside).find(|practice| practice.kind() == kind)
    }

    /// Shows the table of a kind as it was left. If there is none, the one that is shown stays.
    pub fn go_back_to(&mut self, kind: PracticeKind) -> Replaced {
        (self.is_entered, self.errand) = (true, None);
        self.take_aside(kind).map_or(Replaced::Nothing, |earlier| self.replace(earlier))
    }

    /// Shows a table, unless it is a drill that is under way already at its level. That is taken up where it was left.
    pub fn open(&mut self, next: Practice) -> Replaced {
        let id = |practice: &Practice| practice.drill.as_ref().map(|(drill, _)| drill.id.clone());
        let is_same = |earlier: &Practice| id(earlier) == id(&next) && (earlier.aids == next.aids || earlier.is_scored);
        if self.get(next.kind()).is_some_and(|earlier| earlier.is_mid_attempt() && is_same(earlier)) {
            return self.go_back_to(next.kind());
        }
        self.replace(next)
    }

    /// Shows a table in place of any other of its kind.
    pub fn replace(&mut self, next: Practice) -> Replaced {
        self.errand = None;
        if next.errand.is_some() {
            self.errand = Some(next);
            return Replaced::Nothing;
        }
        let previous = std::mem::replace(&mut self.shown, next);
        if std::mem::replace(&mut self.is_entered, true) {
            self.aside.push(previous);
        }
        let Some(earlier) = self.take_aside(self.shown.kind()) else { return Replaced::Nothing };
        let has_points = earlier.drill.as_ref().is_some_and(|(_, attempt)| attempt.score() > 0);
        if self.shown.kind() == PracticeKind::Table {
            self.shown.inherit_history(earlier);
            Replaced::Remembered
        } else if earlier.is_mid_attempt() && has_points || earlier.shared != self.shown.shared {
            Replaced::Displaced(Box::new(earlier))
        } else {
            // A shared shot that is set up again may have had its balls moved.
            if self.shown.is_editable() && !earlier.is_example {
                self.shown.inherit_history(earlier);
            }
            Replaced::Nothing
        }
    }

    fn take_aside(&mut self, kind: PracticeKind) -> Option<Practice> {
        let place = self.aside.iter().position(|practice| practice.kind() == kind)?;
        Some(self.aside.remove(place))
    }
}

impl Practice {
    pub fn kind(&self) -> PracticeKind {
        match (&self.drill, &self.shared) {
            (Some(_), _) if self.day.is_some() => PracticeKind::Daily,
            (Some(_), _) => PracticeKind::Drill,
            (None, Some(_)) => PracticeKind::Shot,
            (None, None) => PracticeKind::Table,
        }
    }

    /// Whether the player has begun an attempt at a drill, and not finished it.
    pub fn is_mid_attempt(&self) -> bool {
        !self.is_example && !self.drill_strokes.is_empty() && !self.is_drill_over()
    }
}
