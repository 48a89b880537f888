//! What can be asked of a frame.

use super::{Area, BallOn, BallSet, Frame, FrameOutcome, GameSpec, Group, Player, Turn, Variant, spec::BreakOff};
#[cfg(any(feature = "gui", test))]
use super::{report::PUSH_GAP, words::NameForm};
#[cfg(any(feature = "gui", test))]
use crate::i18n::{Text, text};
use crate::{
    physics::Ball,
    table::{Markings, Table},
};

impl Frame {
    /// The game being played.
    pub fn variant(&self) -> Variant {
        self.state.variant
    }

    /// The table that it is played on.
    pub fn table(&self) -> &Table {
        &self.state.layout.table
    }

    pub(crate) fn game(&self) -> &'static GameSpec {
        self.state.layout.game
    }

    pub(crate) fn markings(&self) -> Markings {
        self.state.layout.markings()
    }

    /// Every ball of the game, at rest. One that is off the table has a `pocket`.
    pub fn balls(&self) -> &[Ball] {
        &self.state.layout.balls
    }

    /// The striker's cue ball.
    pub fn cue_ball(&self) -> usize {
        self.state.layout.cue
    }

    /// The player at the table.
    pub fn striker(&self) -> Player {
        self.state.striker
    }

    /// What the frame is waiting for.
    pub fn turn(&self) -> Turn {
        self.offers
            .standing
            .map_or(self.state.turn, |(chooser, offer)| Turn::Choice { chooser, choices: offer.answers() })
    }

    /// Each player's points. At pool these are the balls that counted, and decide nothing.
    pub fn scores(&self) -> [u32; 2] {
        self.state.scores.map(|score| score.max(0) as u32)
    }

    /// The same for straight pool, where fouls can take a score below zero.
    pub fn signed_scores(&self) -> [i32; 2] {
        self.state.scores
    }

    /// How many points a player is ahead.
    pub(crate) fn lead(&self, player: Player) -> i32 {
        self.state.scores[player.index()] - self.state.scores[player.other().index()]
    }

    /// The striker's points in this visit.
    pub fn current_break(&self) -> u32 {
        self.state.current_break
    }

    /// Where the striker may place the cue ball, if it is in hand. It already lies in a legal place.
    pub fn in_hand(&self) -> Option<Area> {
        self.state.layout.in_hand.filter(|_| self.turn() == Turn::Stroke)
    }

    /// What the striker is on, a free ball aside.
    pub fn ball_on(&self) -> BallOn {
        self.referee.ball_on(&self.state)
    }

    /// The balls that may be hit first under some declaration, a push out aside.
    pub fn targets(&self) -> BallSet {
        self.referee.targets(&self.state)
    }

    /// Whether the striker may nominate a free ball.
    pub fn free_ball(&self) -> bool {
        self.referee.has_free_ball()
    }

    /// Whoever must strike or choose next.
    pub fn player_to_act(&self) -> Option<Player> {
        match self.turn() {
            Turn::Stroke => Some(self.striker()),
            Turn::Choice { chooser, .. } => Some(chooser),
            Turn::Over { .. } => None,
        }
    }

    /// How the frame ended, once it has.
    pub fn outcome(&self) -> Option<FrameOutcome> {
        let Turn::Over { winner } = self.state.turn else { return None };
        Some(if self.state.is_drawn { FrameOutcome::Drawn } else { FrameOutcome::Won(winner) })
    }

    /// Who won the frame, once someone has.
    pub fn winner(&self) -> Option<Player> {
        if let Some(FrameOutcome::Won(winner)) = self.outcome() { Some(winner) } else { None }
    }

    /// Whether the next stroke opens the frame.
    pub fn is_break_off(&self) -> bool {
        self.state.is_break_off
    }

    /// Whether the next stroke is to scatter a rack, with results that nobody could foresee.
    pub(crate) fn is_scattering_break(&self) -> bool {
        self.is_break_off() && self.game().break_off == BreakOff::Smash
    }

    /// The balls on that may be played at directly: from hand, some games protect those behind the line.
    pub(crate) fn direct_targets(&self) -> BallSet {
        if !self.game().protects_baulk || self.in_hand().is_none_or(|area| area == Area::Anywhere) {
            return self.targets();
        }
        self.targets().filter(|ball| self.balls()[ball].position.x > self.markings().baulk_x)
    }

    /// The balls that could be named in a call.
    pub(crate) fn callable(&self) -> BallSet {
        if self.game().any_pot_counts { self.object_balls() } else { self.targets() }
    }

    /// Whether any ball may be played, with a visit to follow whatever comes of it.
    pub(crate) fn has_free_shot(&self) -> bool {
        self.referee.has_free_shot()
    }

    /// How many visits each player has begun.
    pub fn innings(&self) -> [u32; 2] {
        self.state.innings
    }

    /// A player's points an inning, any start aside.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn average(&self, player: Player) -> f64 {
        let scored = self.state.scores[player.index()] - self.state.options.handicap[player.index()] as i32;
        f64::from(scored) / f64::from(self.innings()[player.index()].max(1))
    }

    /// The points that win, in a game that is played to a number.
    pub(crate) fn target(&self) -> Option<u32> {
        self.game().target(&self.state.options)
    }

    /// The balls on that count as hit already, because the cue ball is touching them.
    pub(crate) fn hit_by_touching(&self) -> BallSet {
        if self.game().touching_is_a_hit { self.touching_balls() & self.targets() } else { BallSet::EMPTY }
    }

    /// The balls on the table but for the cue ball.
    pub(crate) fn object_balls(&self) -> BallSet {
        self.state.layout.objects()
    }

    /// The balls that the cue ball rests against.
    pub(crate) fn touching_balls(&self) -> BallSet {
        self.state.layout.touching()
    }

    /// What is left for the striker: points on the table at snooker, with any free ball, points to go at billiards, balls at pool.
    pub(crate) fn points_remaining(&self) -> u32 {
        self.referee.points_remaining(&self.state)
    }

    /// The highest break that a full rack allows, in a game where that is something to aim for.
    pub(crate) fn maximum_break(&self) -> Option<u32> {
        let racked = || Self::set_up(self.state.afresh(Player::First));
        self.game().points_run_out.then(|| racked().points_remaining())
    }

    /// Whether the striker's break could still reach some total.
    pub(crate) fn is_on_for(&self, total: u32) -> bool {
        self.current_break() + self.points_remaining() >= total
    }

    /// The penalty points that a player needs in order to tie, even after clearing the table.
    pub(crate) fn shortfall(&self, player: Player) -> u32 {
        self.referee.shortfall(&self.state, player)
    }

    /// How many of the cheapest fouls would make that up.
    pub(crate) fn snookers_required(&self, player: Player) -> u32 {
        self.shortfall(player).div_ceil(self.referee.min_penalty(&self.state))
    }

    /// Whether the next pot, at its best, is the one that leaves the opponent needing snookers.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn is_frame_ball(&self) -> bool {
        self.referee.is_frame_ball(&self.state)
    }

    /// In a tie-break, how many tries the two sides have had between them.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn tie_break_tries(&self) -> Option<u32> {
        self.referee.tie_break_tries()
    }

    /// Whether the choice that is awaited is the answer to a concession or a proposed re-rack.
    #[cfg(any(all(feature = "net", not(target_family = "wasm")), test))]
    pub(crate) fn has_offer(&self) -> bool {
        self.offers.standing.is_some()
    }

    /// What potting a ball is worth, a free ball aside.
    pub(crate) fn value_of(&self, ball: usize) -> u32 {
        self.referee.value_of(ball)
    }

    /// A player's group at 8-ball, once the table is no longer open.
    pub(crate) fn group(&self, player: Player) -> Option<Group> {
        self.referee.group(player)
    }

    /// A player's run of fouls, in a game that counts them.
    pub(crate) fn fouls_in_a_row(&self, player: Player) -> u8 {
        self.referee.fouls_in_a_row(player)
    }

    /// How many more hazards in a row the striker may make, in a game that limits them.
    pub(crate) fn hazards_left(&self) -> Option<u8> {
        self.referee.hazards_left()
    }

    /// What is on, in a word or two.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn status_text(&self) -> Text {
        let game = self.game();
        match self.ball_on() {
            _ if self.outcome().is_some() => text!("ball-on-over", frame = game.words.frame),
            _ if self.free_ball() => text!("ball-on-free-ball"),
            _ if self.has_free_shot() => text!("ball-on-free-shot"),
            _ if self.is_lag() => text!("ball-on-lag"),
            _ if self.is_scattering_break() => text!("ball-on-break"),
            BallOn::Red => text!("ball-on-red"),
            BallOn::AnyColour => text!("ball-on-colour"),
            BallOn::Ball(ball) => text!("ball-on-named", name = game.name_in_form(ball, NameForm::Heading)),
            BallOn::Group(group) => text!("ball-on-named", name = game.name_of_group(group)),
            BallOn::OpenTable => text!("ball-on-open-table"),
            BallOn::Any if game.has_two_cue_balls => text!("ball-on-playing", ball = game.name_of(self.cue_ball())),
            BallOn::Any => text!("ball-on-any"),
        }
    }

    /// What the referee would tell the striker before the stroke, a sentence each.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn reminders(&self) -> Vec<Text> {
        if self.turn() != Turn::Stroke {
            return Vec::new();
        }
        let mut reminders = self.referee.reminders(&self.state);
        if let Some(ball) = (self.state.layout.near_cue_ball(PUSH_GAP) - self.touching_balls()).lowest() {
            reminders.push(text!("reminder-almost-touching", ball = self.game().name_of(ball)));
        }
        if let Some(strokes) = self.offers.stalemate_strokes {
            reminders.push(text!("reminder-stalemate", strokes));
        }
        reminders
    }
}
