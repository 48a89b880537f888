//! The time of day, and time that has passed.

use std::{fmt::Debug, time::Duration};

use super::SECONDS_A_DAY;

pub(crate) trait Clock: Debug + Send + Sync {
    /// The time since 1970, in UTC.
    fn calendar_time(&self) -> Duration;

    /// The time since some fixed moment. It never goes back.
    fn steady_time(&self) -> Duration;

    /// Days since 1970, in UTC.
    fn today(&self) -> u32 {
        (self.calendar_time().as_secs() / SECONDS_A_DAY) as u32
    }
}
