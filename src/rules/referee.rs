//! What each game's referee must know.

use std::{
    any::Any,
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

#[cfg(any(feature = "gui", test))]
use super::Term;
use super::{
    Arrangement, BallOn, BallSet, Choice, Declaration, Foul, Group, Player, Report, Ruling, clock::TimeLimits,
    layout::BallLayout, report::Observation, state::FrameState,
};
use crate::i18n::Text;

/// A stroke that has come to rest.
pub(super) struct ShotResult<'a> {
    /// The balls as they lay before it.
    pub before: &'a BallLayout,
    pub was_break_off: bool,
    pub declaration: Declaration,
    pub report: &'a Report,
    /// The object balls that dropped.
    pub potted: BallSet,
    /// Whether the cue ball is gone: it dropped, or is among the next.
    pub in_off: bool,
    /// The balls that were forced off the table.
    pub off_table: BallSet,
    /// The shot clock ran out, and nothing was struck.
    pub is_out_of_time: bool,
}

impl ShotResult<'_> {
    /// The fouls that every game has: running out of time, a jump that is not allowed, and a ball off the table.
    pub fn common_foul(&self) -> Option<Foul> {
        let in_flight = self.report.jumped.lowest().map(Foul::Jump).or(self.off_table.lowest().map(Foul::OffTable));
        self.is_out_of_time.then_some(Foul::Time).or(in_flight)
    }

    /// Whether the ball that was called dropped where it was called.
    pub fn made_call(&self, after: &BallLayout) -> bool {
        matches!(self.declaration, Declaration::Call { ball, pocket } if after.balls[ball].pocket == Some(pocket))
    }

    /// The object balls that dropped or were forced off.
    pub fn gone(&self) -> BallSet {
        (self.potted | self.off_table).without(self.before.cue)
    }
}

/// A game's rules, and what they need remembered between strokes. A question that a game has no use for has a default.
pub(super) trait Referee: RefereeValue {
    /// Sets the balls up, at the start or for a restart.
    fn rack(&mut self, state: &mut FrameState);

    /// Takes over a position that was set up by hand.
    fn take_over(&mut self, _arrangement: &Arrangement) {}

    /// Whether it can go on from what it has recalled, which may have been damaged.
    fn is_sound(&self, _state: &FrameState) -> bool {
        true
    }

    fn ball_on(&self, state: &FrameState) -> BallOn;

    /// The balls that may be hit first under some declaration.
    fn targets(&self, state: &FrameState) -> BallSet;

    fn allows(&self, _state: &FrameState, declaration: Declaration) -> bool {
        declaration == Declaration::None
    }

    /// Adds to the report whatever this game's rules need of a stroke besides its contacts.
    fn watch(&self, _seen: &Observation, _report: &mut Report) {}

    /// Fills in the ruling and moves play on. The balls in `state` are where they came to rest.
    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling);

    /// Carries out one of the choices that `judge` gave to the striker.
    fn choose(&mut self, state: &mut FrameState, choice: Choice);

    /// What the striker is told before a stroke, a sentence each.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    fn reminders(&self, state: &FrameState) -> Vec<Text>;

    /// What scores next, for someone who has never played. It adds to the reminders, and does not repeat them.
    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text;

    /// Whether the table is showing a term that only this referee can recognise.
    #[cfg(any(feature = "gui", test))]
    fn shows(&self, _term: Term, _state: &FrameState, _last_ruling: Option<&Ruling>) -> bool {
        false
    }

    /// What is left for the striker to score.
    fn points_remaining(&self, state: &FrameState) -> u32 {
        state.layout.objects().len() as u32
    }

    /// The penalty points that a player needs in order to tie, even after clearing the table.
    fn shortfall(&self, _state: &FrameState, _player: Player) -> u32 {
        0
    }

    /// Whether the next pot, at its best, is the one that leaves the opponent needing penalties.
    #[cfg(any(feature = "gui", test))]
    fn is_frame_ball(&self, _state: &FrameState) -> bool {
        false
    }

    /// In a tie-break, how many tries the two sides have had between them.
    #[cfg(any(feature = "gui", test))]
    fn tie_break_tries(&self) -> Option<u32> {
        None
    }

    /// The least that a foul now gives away, in a game where a player can need penalties.
    fn min_penalty(&self, _state: &FrameState) -> u32 {
        1
    }

    /// Whether to concede now would be unsporting conduct.
    fn is_too_soon_to_concede(&self, _state: &FrameState) -> bool {
        false
    }

    /// What potting a ball is worth.
    fn value_of(&self, _ball: usize) -> u32 {
        1
    }

    fn has_free_ball(&self) -> bool {
        false
    }

    /// Whether any ball may be played, with a visit to follow whatever comes of it.
    fn has_free_shot(&self) -> bool {
        false
    }

    /// The clocks, for a stroke that became due when the frame had run so long.
    fn time_limits(&self, state: &FrameState, _played: Duration) -> TimeLimits {
        TimeLimits::agreed(&state.options)
    }

    /// Ends a frame whose time is up.
    fn call_time(&mut self, state: &mut FrameState, ruling: &mut Ruling) {
        ruling.end_at_time(state);
    }

    /// Whether it is the referee of the lag, and not of the frame itself.
    fn is_lag(&self) -> bool {
        false
    }

    /// Whether the striker may take the frame without playing on.
    fn may_claim(&self, _state: &FrameState) -> bool {
        false
    }

    /// A player's own balls, once that is settled.
    fn group(&self, _player: Player) -> Option<Group> {
        None
    }

    /// A player's run of fouls, where a run can lose the frame.
    fn fouls_in_a_row(&self, _player: Player) -> u8 {
        0
    }

    /// How many more pots and in-offs in a row the striker may make, where they are limited.
    fn hazards_left(&self) -> Option<u8> {
        None
    }
}

/// Lets a frame be cloned, compared and stored whatever its referee. Deriving the usual traits is enough.
///
/// A referee's fields are part of the match format. Each needs a default, and a renamed one needs its old name for serde.
pub(super) trait RefereeValue: Any + Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn boxed(&self) -> Box<dyn Referee>;
    fn equals(&self, other: &dyn Any) -> bool;
    /// Its fields, but for those that are at their defaults.
    fn memory(&self) -> Value;
    fn recall(&mut self, memory: &Value) -> serde_json::Result<()>;
}

impl<R> RefereeValue for R
where
    R: Referee + Clone + Default + PartialEq + Serialize + DeserializeOwned,
    R: Any + Debug + Send + Sync + UnwindSafe + RefUnwindSafe,
{
    fn boxed(&self) -> Box<dyn Referee> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn memory(&self) -> Value {
        let (mut memory, defaults) = (serde_json::json!(self), serde_json::json!(Self::default()));
        if let Some(fields) = memory.as_object_mut() {
            fields.retain(|name, value| defaults[name] != *value);
        }
        memory
    }

    fn recall(&mut self, memory: &Value) -> serde_json::Result<()> {
        *self = Self::deserialize(memory)?;
        Ok(())
    }
}

/// Any game's referee, as a value.
#[derive(Debug)]
pub(super) struct AnyReferee(pub Box<dyn Referee>);

impl Clone for AnyReferee {
    fn clone(&self) -> Self {
        Self(self.0.boxed())
    }
}

impl PartialEq for AnyReferee {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl std::ops::Deref for AnyReferee {
    type Target = dyn Referee;

    fn deref(&self) -> &dyn Referee {
        &*self.0
    }
}

impl std::ops::DerefMut for AnyReferee {
    fn deref_mut(&mut self) -> &mut dyn Referee {
        &mut *self.0
    }
}
