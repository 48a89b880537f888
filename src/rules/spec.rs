//! A game as data. Code outside a game's folder reads this, and never asks which game it is.

use glam::DVec2;

use super::{Group, Options, referee::Referee};
use crate::table::Table;

#[derive(Debug)]
pub(crate) struct GameSpec {
    /// Its name in a heading.
    pub title: &'static str,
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
    pub strategy: Strategy,
    /// The gap in rating at which ten frames are won for each one lost, fitted to the computer's play against itself.
    pub rating_scale: f64,
    pub discipline: Discipline,
}

/// The games whose records are kept together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Discipline {
    Snooker,
    Pool,
    Billiards,
    Blackball,
    Heyball,
    #[serde(rename = "straight")]
    StraightPool,
    #[serde(rename = "3cushion")]
    ThreeCushion,
    #[serde(rename = "carom")]
    StraightRail,
}

impl Discipline {
    /// Its title, and that of its best visit.
    pub fn titles(self) -> (&'static str, &'static str) {
        match self {
            Self::Snooker => ("Snooker", "High break"),
            Self::Pool => ("Pool", "High run"),
            Self::Billiards => ("Billiards", "High break"),
            Self::Blackball => ("Blackball", "High run"),
            Self::Heyball => ("Heyball", "High run"),
            Self::StraightPool => ("Straight pool", "High run"),
            Self::ThreeCushion => ("Three-cushion", "High run"),
            Self::StraightRail => ("Straight rail", "High run"),
        }
    }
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

/// Which of the computer's evaluators understands the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// Build a break from a fixed stock of points, and lay snookers when it is not enough.
    BuildBreaks,
    /// Be the first to clear some balls.
    ClearBalls,
    /// Score with pots, in-offs and cannons, up to a target.
    HazardsAndCannons,
    /// Keep potting.
    KeepPotting,
    /// Pocket rack after rack, saving a ball to break the next with.
    RunRacks,
    /// Make cannons, and leave the balls well for the next.
    Cannons,
    /// Stop as near the baulk cushion as can be.
    Lag,
}

/// One of the [`Options`], as the players are offered it.
#[derive(Debug)]
pub(crate) enum OptionSwitch {
    Flag {
        label: &'static str,
        field: fn(&mut Options) -> &mut bool,
    },
    /// `zero` is what to call that value.
    Number {
        label: &'static str,
        field: fn(&mut Options) -> &mut u32,
        values: &'static [u32],
        zero: &'static str,
    },
}

/// What this game's players call things.
#[derive(Debug)]
pub(crate) struct Words {
    /// "Frame", "rack" or "game", in lower case.
    pub frame: &'static str,
    /// A scoring visit: "break" or "run".
    pub visit: &'static str,
    /// What a player does to a ball that drops: "pots" or "pockets".
    pub pots: &'static str,
    /// The two groups, in a game that has them.
    pub groups: [&'static str; 2],
    /// To play the first stroke.
    pub break_off: &'static str,
    /// The heading over what is left to score.
    pub remaining: &'static str,
    /// What a sentence calls the ball with an id: "red", "the 9".
    pub ball: fn(&str) -> String,
    /// The fouls whose names differ from game to game.
    pub in_off: &'static str,
    pub push: &'static str,
    pub not_played_out: &'static str,
    /// After a stroke that hit nothing, the referee says what was on.
    pub names_ball_missed: bool,
}

impl GameSpec {
    pub fn ball_id(&self, ball: usize) -> &'static str {
        self.ball_ids.get(ball).unwrap_or(&"ball")
    }

    /// What a sentence calls a ball.
    pub fn ball_name(&self, ball: usize) -> String {
        match self.ball_id(ball) {
            "cue" => "the cue ball".into(),
            id => (self.words.ball)(id),
        }
    }

    /// On the practice table the balls may be anything, and have no names.
    pub fn names_its_balls(&self) -> bool {
        !self.ball_ids.is_empty()
    }

    pub fn is_numbered(&self, ball: usize) -> bool {
        self.ball_id(ball).parse::<u8>().is_ok()
    }

    /// What is said as a player's break ends. One ball at pool is no run.
    pub fn break_total(&self, name: &str, total: u32) -> Option<String> {
        match self.scoring {
            Scoring::Points => (total > 0).then(|| format!("{name} made a {} of {total}.", self.words.visit)),
            Scoring::Balls => (total > 1).then(|| format!("{name} ran {total} balls.")),
        }
    }

    pub fn target(&self, options: &Options) -> Option<u32> {
        (self.target)(options)
    }

    pub fn group_name(&self, group: Group) -> &'static str {
        self.words.groups[group as usize]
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
