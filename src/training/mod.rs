//! Getting better: drills to play, a coach to say what went wrong, and records to show the progress.

pub(crate) mod coach;
pub(crate) mod cueing;
mod daily;
mod drill;
mod moment;
pub(crate) mod pace;
mod planned_stroke;
mod potting;
mod practice;
mod purpose;
mod records;
mod review;
mod shot;
mod story;

pub(crate) use daily::daily_challenge;
pub(crate) use drill::{Attempt, Drill, Goal};
pub(crate) use moment::Moment;
pub(crate) use planned_stroke::PlannedStroke;
pub(crate) use practice::{Edit, Practice, Remarks};
pub(crate) use records::{Change, DayRecord, DrillRecord, Rate, RecordCategory, Records, Tally, date_text};
pub(crate) use review::Review;
pub(crate) use shot::{Ending, Script, Shot};
pub(crate) use story::{BestShot, FrameStory, Story};
