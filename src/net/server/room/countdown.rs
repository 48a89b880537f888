//! How long each side has kept the other waiting. Times are the server's uptime, so no outage counts.

use std::time::Duration;

use crate::{
    game::{Entry, Forfeit, SeatId},
    net::protocol::{Countdown, Move, Pace},
    rules::{Choice, Player},
};

/// A live match's countdowns outlast the last player's leaving by this long.
const KEPT_FOR: Duration = Duration::from_secs(60);

/// How a match that is under way stands.
#[derive(Clone, Copy)]
pub(super) struct Attendance {
    pub to_act: Option<Player>,
    /// The seat that strikes and chooses for each side.
    pub seats_up: [SeatId; 2],
    /// Whether each side has anyone connected.
    pub is_present: [bool; 2],
}

pub(super) struct Countdowns {
    pace: Pace,
    limit: Duration,
    away: [Duration; 2],
    /// The time that each side has taken over its present move.
    silent: [Duration; 2],
    counted_to: Duration,
    /// As it has been since then.
    attendance: Option<Attendance>,
}

impl Countdowns {
    pub fn new(pace: Pace, limit: Duration, silent: [Duration; 2], uptime: Duration) -> Self {
        Self { pace, limit, away: [Duration::ZERO; 2], silent, counted_to: uptime, attendance: None }
    }

    /// Counts the time since the last call, and takes note of how things stand now.
    pub fn count(&mut self, uptime: Duration, attendance: Option<Attendance>) {
        let passed = uptime.saturating_sub(std::mem::replace(&mut self.counted_to, uptime));
        for side in Player::BOTH {
            if self.is_away(side) {
                self.away[side.index()] += passed;
            }
            if self.is_on_clock(side) {
                self.silent[side.index()] += passed;
            }
            if attendance.is_some_and(|now| now.is_present[side.index()]) {
                self.away[side.index()] = Duration::ZERO;
            }
        }
        self.attendance = attendance;
    }

    /// Each side's silence once a move has been made. Only play ends one: an offer that is refused gains no time.
    pub fn silence_after(&self, last: &Move) -> [Duration; 2] {
        Player::BOTH.map(|side| match last.entry {
            Entry::Place(_) | Entry::Concede | Entry::OfferRerack => self.silent[side.index()],
            Entry::Choose(Choice::RefuseConcession | Choice::RefuseRerack) if side != last.seat.side() => {
                self.silent[side.index()]
            }
            _ => Duration::ZERO,
        })
    }

    pub fn set_silence(&mut self, silent: [Duration; 2]) {
        self.silent = silent;
    }

    /// Whichever of a side's countdowns will end first, if any is running.
    pub fn against(&self, side: Player) -> Option<Countdown> {
        let is_silent = self.is_on_clock(side) || self.is_out_of_time(side) && self.is_waiting(side.other());
        let silence = is_silent.then_some((self.attendance?.seats_up[side.index()], self.silent[side.index()]));
        let absence = self.is_away(side).then(|| (SeatId::lead(side), self.away[side.index()]));
        let (seat, waited) = absence.into_iter().chain(silence).max_by_key(|&(_, waited)| waited)?;
        let cause = if absence.is_some() { Forfeit::Absent } else { Forfeit::Silent };
        Some(Countdown { seat, cause, left_ms: self.limit.saturating_sub(waited).as_millis() as u64 })
    }

    pub fn all(&self) -> Vec<Countdown> {
        Player::BOTH.into_iter().filter_map(|side| self.against(side)).collect()
    }

    /// A slow match's countdowns are stored.
    pub fn is_worth_keeping(&self, uptime: Duration) -> bool {
        let has_begun = self.away.iter().chain(&self.silent).any(|waited| !waited.is_zero());
        self.pace == Pace::Live && self.attendance.is_some() && has_begun && uptime < self.counted_to + KEPT_FOR
    }

    /// In a live match, only a side that is there is being kept waiting.
    fn is_waiting(&self, side: Player) -> bool {
        self.attendance.is_some_and(|now| self.pace == Pace::Slow || now.is_present[side.index()])
    }

    fn is_away(&self, side: Player) -> bool {
        self.pace == Pace::Live && self.is_waiting(side.other()) && !self.is_waiting(side)
    }

    /// An offer that was made out of time need not be answered.
    fn is_on_clock(&self, side: Player) -> bool {
        let is_to_act = self.attendance.is_some_and(|now| now.to_act == Some(side));
        is_to_act && self.is_waiting(side.other()) && !self.is_out_of_time(side.other())
    }

    fn is_out_of_time(&self, side: Player) -> bool {
        self.silent[side.index()] >= self.limit
    }
}
