//! One position with all that its referee remembers, apart from any match.

use serde::{Deserialize, Serialize};

use super::{Conditions, Frame, FrameUpdate, Options, Variant, check_stored_balls};
use crate::table::{Table, TableSpec};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a position")]
pub(crate) struct StoredFrame {
    pub game: Variant,
    pub options: Options,
    table: TableSpec,
    /// From an empty table.
    frame: FrameUpdate,
}

impl StoredFrame {
    pub fn of(frame: &Frame) -> Self {
        let (game, options) = (frame.variant(), frame.state.options);
        let blank = Frame::blank(&Conditions { variant: game, options, table: frame.table().clone() }, 0);
        Self { game, options, table: *frame.table().spec(), frame: FrameUpdate::between(&blank, frame) }
    }

    /// There is none if what was read could not be played on from.
    pub fn frame(&self) -> Option<Frame> {
        let conditions = Conditions { variant: self.game, options: self.options, table: Table::new(self.table).ok()? };
        conditions.check().ok()?;
        Frame::blank(&conditions, 0).updated(&self.frame)
    }
}

impl Frame {
    /// The frame after an update from outside, if that leaves it sound.
    pub(crate) fn updated(mut self, update: &FrameUpdate) -> Option<Self> {
        self.update(update).ok()?;
        check_stored_balls(self.table(), self.balls()).ok()?;
        self.check_sound().ok()?;
        Some(self)
    }
}
