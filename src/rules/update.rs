//! What changed in a frame, as a match stores it. Reading one asks no referee what is right, so it stands under any
//! later rules.

use std::{
    collections::HashSet,
    sync::{LazyLock, Mutex, PoisonError},
};

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

use super::{
    Area, BallOn, BallSet, Choice, Conditions, Foul, Frame, NotAllowed, Player, Reason, Ruling, Turn,
    clock::Clock,
    lag::LAG,
    layout::{BallLayout, MovedBall},
    offers::Offer,
    referee::AnyReferee,
    state::FrameState,
};

/// No count in a frame gets near this, and it keeps every sum of them in range.
const MAX_COUNT: u32 = 100_000_000;
const MAX_POINTS_A_STROKE: u32 = 255;

/// Each line gives a stored key, and the field of [`Frame`] that it is copied from and to.
macro_rules! frame_update {
    ($($key:ident: $kind:ty = $($field:ident).+,)*) => {
        /// The parts of a frame that differ from an earlier one.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct FrameUpdate {
            /// A lag begins or ends, on a cleared table.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub lag: Option<bool>,
            #[serde(skip_serializing_if = "Option::is_none")]
            pub turn: Option<StoredTurn>,
            $(
                #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
                pub $key: Option<$kind>,
            )*
            /// All that the game's own referee remembers.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub referee: Option<RefereeMemory>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub balls: Vec<MovedBall>,
        }

        impl FrameUpdate {
            fn of_plain_fields(before: &Frame, after: &Frame) -> Self {
                Self { $($key: Some(after.$($field).+).filter(|now| *now != before.$($field).+),)* ..Self::default() }
            }

            /// Adds a later update, which may not begin or end a lag.
            pub fn merge(&mut self, later: Self) {
                $(self.$key = later.$key.or(self.$key);)*
                self.turn = later.turn.or(self.turn);
                self.referee = later.referee.or(self.referee.take());
                self.balls.extend(later.balls);
            }

            fn apply_plain_fields(&self, frame: &mut Frame) {
                $(frame.$($field).+ = self.$key.unwrap_or(frame.$($field).+);)*
            }
        }
    };
}

frame_update! {
    striker: Player = state.striker,
    scores: [i32; 2] = state.scores,
    current_break: u32 = state.current_break,
    innings: [u32; 2] = state.innings,
    cue_ball: usize = state.layout.cue,
    in_hand: Option<Area> = state.layout.in_hand,
    break_off: bool = state.is_break_off,
    breaker: Player = state.breaker,
    toss_winner: Option<Player> = state.toss_winner,
    drawn: bool = state.is_drawn,
    clock_ms: Clock = state.clock,
    lots_drawn: u32 = state.draws,
    offer: Option<(Player, Offer)> = offers.standing,
    stalemate_strokes: Option<u8> = offers.stalemate_strokes,
}

/// Tells a key that is `null` from one that is left out.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// It is held as text. As a tree it would take many times the room, in every match that a server has open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub(crate) struct RefereeMemory(Box<str>);

impl From<Value> for RefereeMemory {
    fn from(memory: Value) -> Self {
        Self(memory.to_string().as_str().into())
    }
}

impl From<RefereeMemory> for Value {
    fn from(RefereeMemory(text): RefereeMemory) -> Self {
        text.parse().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredTurn(#[serde(with = "TurnFormat")] pub Turn);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Turn", rename_all = "lowercase", deny_unknown_fields)]
enum TurnFormat {
    Stroke,
    Choice {
        chooser: Player,
        #[serde(deserialize_with = "read_choices")]
        choices: &'static [Choice],
    },
    Over {
        winner: Player,
    },
}

fn read_choices<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static [Choice], D::Error> {
    let choices = Vec::deserialize(deserializer)?;
    if choices.is_empty() || choices.len() > FrameUpdate::MAX_CHOICES {
        return Err(D::Error::invalid_length(choices.len(), &"one to four choices"));
    }
    Ok(interned(&choices))
}

/// The public [`Turn`] borrows its choices for ever. Each different list is kept once, and there can be only so many.
pub(crate) fn interned(choices: &[Choice]) -> &'static [Choice] {
    static LISTS: LazyLock<Mutex<HashSet<&[Choice]>>> = LazyLock::new(Mutex::default);
    let mut lists = LISTS.lock().unwrap_or_else(PoisonError::into_inner);
    let list = lists.get(choices).copied().unwrap_or_else(|| choices.to_vec().leak());
    lists.insert(list);
    list
}

impl FrameUpdate {
    pub const MAX_CHOICES: usize = 4;

    pub fn between(before: &Frame, after: &Frame) -> Self {
        if before.is_lag() != after.is_lag() {
            let mut cleared = before.clone();
            cleared.clear_for(after.is_lag());
            return Self { lag: Some(after.is_lag()), ..Self::between(&cleared, after) };
        }
        Self {
            turn: (after.state.turn != before.state.turn).then_some(StoredTurn(after.state.turn)),
            referee: (after.referee != before.referee).then(|| after.referee.memory().into()),
            balls: MovedBall::between(before.balls(), after.balls()),
            ..Self::of_plain_fields(before, after)
        }
    }
}

impl Frame {
    /// A frame with no ball on the table, for an update to fill in.
    pub(crate) fn blank(conditions: &Conditions, seed: u64) -> Self {
        Self::at(FrameState::new(conditions, Player::First, seed))
    }

    /// After an error the frame is only partly changed.
    pub(crate) fn update(&mut self, update: &FrameUpdate) -> Result<(), NotAllowed> {
        if let Some(is_lag) = update.lag {
            self.clear_for(is_lag);
        }
        update.apply_plain_fields(self);
        if let Some(StoredTurn(turn)) = update.turn {
            self.state.turn = turn;
        }
        if let Some(memory) = &update.referee {
            self.referee.recall(&memory.clone().into()).map_err(|_| NotAllowed(Reason::BadRefereeState))?;
        }
        self.move_balls(&update.balls)
    }

    pub(crate) fn move_balls(&mut self, moved: &[MovedBall]) -> Result<(), NotAllowed> {
        self.state.layout.move_balls(moved)
    }

    /// What the game's own referee remembers, as it is stored.
    pub(crate) fn referee_memory(&self) -> Value {
        self.referee.memory()
    }

    fn clear_for(&mut self, is_lag: bool) {
        let game = if is_lag { &LAG } else { self.variant().spec() };
        self.state.layout = BallLayout::cleared(game, self.table().clone());
        self.referee = AnyReferee((game.referee)());
    }

    /// Whether a frame that was read from outside could be played on from, under any rules.
    pub(crate) fn check_sound(&self) -> Result<(), NotAllowed> {
        let FrameState { ref layout, scores, current_break, innings, draws, .. } = self.state;
        let mut counts = scores.map(i32::unsigned_abs).into_iter().chain(innings).chain([current_break, draws]);
        if counts.any(|count| count > MAX_COUNT) {
            return Err(NotAllowed(Reason::CountOutOfRange));
        }
        let cue_balls = if layout.game.has_two_cue_balls { 2 } else { 1 };
        if layout.cue >= cue_balls {
            return Err(NotAllowed(Reason::BadCueBall));
        }
        if self.outcome().is_none() && !layout.can_be_played_on(self.state.turn == Turn::Stroke) {
            return Err(NotAllowed(Reason::NeededBallMissing));
        }
        if !self.referee.is_sound(&self.state) {
            return Err(NotAllowed(Reason::BadRefereeState));
        }
        Ok(())
    }

    /// Whether a ruling that was read from outside is about this position.
    pub(crate) fn check_ruling(&self, ruling: &Ruling) -> Result<(), NotAllowed> {
        let on = if let BallOn::Ball(ball) = ruling.on { Some(ball) } else { None };
        let free = ruling.remark.and_then(|remark| remark.ball());
        let mut named = [on, free, ruling.foul.and_then(Foul::ball)].into_iter().flatten();
        let gone = ruling.potted | ruling.off_table;
        if ruling.game != self.variant() || ruling.striker != self.striker() {
            Err(NotAllowed(Reason::ForeignRuling))
        } else if named.any(|ball| ball >= self.balls().len()) || !(gone - BallSet::on_table(self.balls())).is_empty() {
            Err(NotAllowed(Reason::BallNotOnTable))
        } else if ruling.points.max(ruling.penalty).max(ruling.deducted) > MAX_POINTS_A_STROKE {
            Err(NotAllowed(Reason::CountOutOfRange))
        } else {
            Ok(())
        }
    }
}
