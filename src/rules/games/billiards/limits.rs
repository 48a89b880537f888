//! The limits on repeating one kind of stroke in a break.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Text, text},
    rules::{Foul, Report, state::FrameState},
};

const HAZARD_LIMIT: u8 = 15;
const HAZARD_WARNING: u8 = 10;
const CANNON_LIMIT: u8 = 75;
const CANNON_WARNING: u8 = 70;
/// From this point in each hundred of a break, a crossing of the baulk line counts.
const CROSSING_FROM: u32 = 80;

/// What the referee counts during a break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Run {
    /// Strokes in a row with pots or in-offs but no cannon.
    hazards: u8,
    /// Cannons in a row with no pot or in-off.
    cannons: u8,
    /// The spot that the last stroke potted the red off, if it scored nothing else.
    potted_from_spot: Option<DVec2>,
    /// The red is on the Spot only because both other spots were covered, so the next pot is not counted.
    pub is_red_forced_back: bool,
    has_crossed_baulk_line: bool,
}

impl Run {
    /// Counts a stroke worth `points`, of which `hazards` came from pots and in-offs, and gives any limit broken.
    pub fn extend(
        &mut self,
        state: &FrameState,
        report: &Report,
        cannon: bool,
        hazards: u32,
        points: u32,
    ) -> Option<Foul> {
        self.hazards = if hazards > 0 && !cannon { self.hazards.saturating_add(1) } else { 0 };
        self.cannons = if hazards == 0 && cannon { self.cannons.saturating_add(1) } else { 0 };
        let in_hundred = state.current_break % 100 + points;
        // The stroke that reaches 80 is too early: the warning follows it.
        let standing = in_hundred - points;
        self.has_crossed_baulk_line |= report.crossed_into_baulk && standing >= CROSSING_FROM;
        let failed_to_cross = in_hundred >= 100 && !std::mem::take(&mut self.has_crossed_baulk_line);
        if self.hazards > HAZARD_LIMIT {
            Some(Foul::HazardLimit)
        } else if self.cannons > CANNON_LIMIT {
            Some(Foul::CannonLimit)
        } else {
            (failed_to_cross && state.options.baulk_line_crossing).then_some(Foul::NoBaulkCrossing)
        }
    }

    /// Notes the spot that a stroke only potted the red off, if it did, and says whether it is the second to do so.
    pub fn count_spot_pot(&mut self, from_spot: Option<DVec2>) -> bool {
        let is_counted = !std::mem::take(&mut self.is_red_forced_back);
        let from_spot = from_spot.filter(|_| is_counted);
        let pair = from_spot.zip(self.potted_from_spot);
        let is_second = pair.is_some_and(|(now, last)| now == last);
        self.potted_from_spot = from_spot.filter(|_| !is_second);
        is_second
    }

    pub fn hazards_left(&self) -> u8 {
        HAZARD_LIMIT.saturating_sub(self.hazards)
    }

    #[cfg(any(feature = "gui", test))]
    pub fn cannons_left(&self) -> u8 {
        CANNON_LIMIT.saturating_sub(self.cannons)
    }

    /// Whether the referee has begun to count the hazards aloud.
    #[cfg(any(feature = "gui", test))]
    pub fn is_near_hazard_limit(&self) -> bool {
        self.hazards >= HAZARD_WARNING
    }

    pub fn warnings(&self, state: &FrameState) -> impl Iterator<Item = Text> {
        let Self { hazards, cannons, .. } = *self;
        let must_cross = state.options.baulk_line_crossing
            && state.current_break % 100 >= CROSSING_FROM
            && !self.has_crossed_baulk_line;
        let warnings = [
            (hazards >= HAZARD_WARNING)
                .then(|| text!("billiards-hazards-warning", count = hazards, limit = HAZARD_LIMIT)),
            (cannons >= CANNON_WARNING)
                .then(|| text!("billiards-cannons-warning", count = cannons, limit = CANNON_LIMIT)),
            must_cross.then(|| text!("billiards-must-cross")),
        ];
        warnings.into_iter().flatten()
    }
}
