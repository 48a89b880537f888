//! The desktop's clocks.

use std::time::{Duration, Instant, SystemTime};

use super::{Clock, disk::since_1970};

#[derive(Debug)]
pub(super) struct SystemClock {
    started: Instant,
}

impl Default for SystemClock {
    fn default() -> Self {
        Self { started: Instant::now() }
    }
}

impl Clock for SystemClock {
    fn calendar_time(&self) -> Duration {
        since_1970(SystemTime::now())
    }

    fn steady_time(&self) -> Duration {
        self.started.elapsed()
    }
}
