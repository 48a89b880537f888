//! The state of play that every game has.

use super::{Choice, Conditions, Options, Player, Turn, Variant, clock::Clock, layout::BallLayout};
use crate::maths::{Random, random_stream};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct FrameState {
    pub layout: BallLayout,
    pub variant: Variant,
    pub options: Options,
    pub turn: Turn,
    /// The frame is over, and the winner that `turn` names is only whoever played last.
    pub is_drawn: bool,
    pub striker: Player,
    pub breaker: Player,
    pub is_break_off: bool,
    /// Signed, for games in which a foul takes points away.
    pub scores: [i32; 2],
    pub current_break: u32,
    /// How many visits each side has begun.
    pub innings: [u32; 2],
    pub clock: Clock,
    /// Who won the toss or the lag, if there was one.
    pub toss_winner: Option<Player>,
    seed: u64,
    /// How many racks and lots have been drawn.
    pub draws: u32,
}

impl FrameState {
    /// The start of a frame, before any ball is set up.
    pub fn new(conditions: &Conditions, breaker: Player, seed: u64) -> Self {
        let Conditions { variant, options, ref table } = *conditions;
        Self {
            layout: BallLayout::cleared(variant.spec(), table.clone()),
            variant,
            options,
            turn: Turn::Stroke,
            is_drawn: false,
            striker: breaker,
            breaker,
            is_break_off: true,
            scores: options.handicap.map(|start| if variant.spec().counts_points() { start as i32 } else { 0 }),
            current_break: 0,
            innings: [0; 2],
            clock: Clock::default(),
            toss_winner: None,
            seed,
            draws: 0,
        }
    }

    /// A visit after the break-off, before any ball is set up.
    pub fn mid_frame(conditions: &Conditions, striker: Player) -> Self {
        Self { is_break_off: false, ..Self::new(conditions, striker, 0) }
    }

    /// Clears the table and the scores, for the same player to break again.
    pub fn wipe(&mut self) {
        *self = Self { draws: self.draws, toss_winner: self.toss_winner, ..self.afresh(self.breaker) };
    }

    /// The same frame before anything was drawn or played, with a breaker of choice.
    pub fn afresh(&self, breaker: Player) -> Self {
        let Self { variant, options, .. } = *self;
        Self::new(&Conditions { variant, options, table: self.layout.table.clone() }, breaker, self.seed)
    }

    /// The same state with the balls elsewhere.
    pub fn with_layout(&self, layout: BallLayout) -> Self {
        Self { layout, ..*self }
    }

    /// What a player still needs, in a game that is played to a number of points.
    pub fn points_to_go(&self, player: Player) -> u32 {
        self.layout.game.target(&self.options).unwrap_or(u32::MAX).saturating_add_signed(-self.scores[player.index()])
    }

    /// Ends the frame as the scores stand.
    pub fn end_on_points(&mut self) {
        let winner = Player::ahead(self.scores);
        self.turn = Turn::Over { winner: winner.unwrap_or(self.striker) };
        self.is_drawn = winner.is_none();
    }

    /// A fresh generator for one rack or lot.
    pub fn next_draw(&mut self) -> Random {
        self.draws += 1;
        random_stream(self.seed, self.draws.into())
    }

    pub fn score(&mut self, points: u32) {
        self.scores[self.striker.index()] += points as i32;
        self.current_break += points;
    }

    /// How far a player is behind.
    pub fn deficit(&self, player: Player) -> u32 {
        (self.scores[player.other().index()] - self.scores[player.index()]).max(0) as u32
    }

    pub fn pass_turn(&mut self) {
        self.striker = self.striker.other();
        self.current_break = 0;
    }

    /// Gives a choice to the player whose turn it now is.
    pub fn ask(&mut self, choices: &'static [Choice]) {
        self.turn = Turn::Choice { chooser: self.striker, choices };
    }
}
