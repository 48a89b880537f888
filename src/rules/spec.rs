//! A game as data. Code outside a game's folder reads this, and never asks which game it is.

use glam::DVec2;

use super::{Options, referee::Referee, words::Words};
pub(crate) use super::{discipline::Discipline, options::OptionSwitch};
use crate::{i18n::Key, table::Table};

#[derive(Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) struct GameSpec {
    /// Its name in a heading.
    pub(super) title: Key,
    pub table: fn() -> Table,
    /// Each ball's id, as in a scene. The first player's cue ball comes first.
    pub ball_ids: &'static [&'static str],
    /// The ball that stays on the table for as long as the frame lasts: the cue ball, if no other does.
    pub last_ball: usize,
    /// Each player has a cue ball, whose index is the player's own.
    pub has_two_cue_balls: bool,
    pub(super) referee: fn() -> Box<dyn Referee>,
    pub break_off: BreakOff,
    /// Where a ball in hand is first set down, in metres from the middle of the baulk line.
    pub cue_ball_start: DVec2,
    /// Whether a ball in hand is played from the D, which the table must then have.
    pub uses_d: bool,
    /// From hand, a ball behind the baulk line may not be played at directly.
    pub protects_baulk: bool,
    pub scoring: Scoring,
    /// The table holds only so many points, so there is a maximum break, and a player can come to need snookers.
    pub points_run_out: bool,
    /// The balls are racked again as they run out, and the visit goes on.
    pub refills_rack: bool,
    /// The points that win under some options, in a game that is played to a number.
    pub(super) target: fn(&Options) -> Option<u32>,
    /// Its players count innings, and quote an average.
    pub plays_innings: bool,
    /// The cushions that the cue ball must meet before the second ball of a cannon.
    pub cushions_for_a_point: u8,
    /// The lines that it needs on a table besides the usual ones, each as a run of points.
    pub chalk_lines: fn(&Table) -> Vec<Vec<DVec2>>,
    /// Any ball counts when it drops, so long as the ball on was hit first.
    pub any_pot_counts: bool,
    /// Cannons and in-offs score, so a stroke that pots nothing need not be a safety.
    pub cue_ball_scores: bool,
    pub calling: Calling,
    /// A ball on that the cue ball is touching counts as hit.
    pub touching_is_a_hit: bool,
    /// Playing into a ball that the cue ball is touching is a push.
    pub touching_can_be_pushed: bool,
    /// The cue ball may be made to jump over a ball.
    pub allows_jumps: bool,
    pub has_rerack: bool,
    pub doubles: Doubles,
    /// The options that mean something in this game.
    pub options: &'static [OptionSwitch],
    pub words: Words,
    /// How it is explained to a newcomer.
    #[cfg(any(feature = "gui", test))]
    pub(super) teaching: super::teaching::Teaching,
    /// Whoever wins the toss does well to play the first stroke.
    pub break_is_an_advantage: bool,
    /// A good player finds nearly every stroke easy, so the computer's levels need spreading further apart.
    pub strokes_are_easy: bool,
    /// The gap in rating at which ten frames are won for each one lost, fitted to the computer's play against itself.
    pub rating_scale: f64,
    pub discipline: Discipline,
}

/// How a frame is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BreakOff {
    /// Thin off the edge of the pack, and back to safety.
    Clip,
    /// Full into the head ball, to scatter the rack.
    Smash,
    /// There is no rack, so the first stroke is like any other.
    Open,
}

/// What the score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Points, which decide the frame.
    Points,
    /// Balls pocketed, which decide nothing: only the rack counts.
    Balls,
}

/// What a striker can be asked to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Calling {
    Nothing,
    Ball,
    BallAndPocket,
}

/// How partners share their side's strokes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubles {
    AlternateVisits,
    AlternateStrokes,
}

impl GameSpec {
    pub fn ball_id(&self, ball: usize) -> &'static str {
        self.ball_ids.get(ball).unwrap_or(&"ball")
    }

    /// On the practice table the balls may be anything, and have no names.
    pub fn names_its_balls(&self) -> bool {
        !self.ball_ids.is_empty()
    }

    #[cfg(any(feature = "gui", test))]
    pub fn is_numbered(&self, ball: usize) -> bool {
        self.ball_id(ball).parse::<u8>().is_ok()
    }

    pub fn target(&self, options: &Options) -> Option<u32> {
        (self.target)(options)
    }

    pub fn counts_points(&self) -> bool {
        self.scoring == Scoring::Points
    }
}

impl PartialEq for GameSpec {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}
