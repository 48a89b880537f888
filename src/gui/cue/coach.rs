//! What the coach has to say of the last miss, and for how long.

use bevy::prelude::*;

use super::{Cue, Cueing, Striker, Struck};
use crate::{
    game::Aids,
    gui::{
        platform::{FrameTime, input::Actions},
        table::{Lifetime, NoticeOwner, Position, TurnState},
    },
    i18n::{Text, text},
    look::Look,
    storage::Settings,
    training::{
        Sitting,
        coach::{Miss, Played},
    },
};

/// The computer waits this long for the coach to be read, since its stroke takes the words away. For a learner it waits
/// until it is told to go on.
pub(super) const READING_SECONDS: f64 = 8.0;

#[derive(Resource, Debug, Default)]
pub struct Coach {
    pub(crate) said: Option<Said>,
}

#[derive(Debug)]
pub(crate) struct Said {
    pub miss: Miss,
    pub(super) look: Look,
    /// The shot set up again, where the match can be left for it.
    pub retry: Option<Sitting>,
    pub(super) seconds_to_read: f64,
    /// Otherwise there was no room for a card, and the words go under the table.
    pub(super) is_on_card: bool,
    pub(super) is_pointed_at: bool,
    /// The time to read runs down only while it is hurried.
    pub(super) is_unhurried: bool,
}

/// Asks for the coach's shot to be set up on a practice table.
#[derive(Message, Clone, Copy, Debug)]
pub struct TryAgain;

impl Coach {
    /// Shows a miss from a position.
    pub(crate) fn show(&mut self, position: &Position, miss: Miss) {
        let look = Look::of(&position.ids[miss.meant.ball]);
        self.said = Some(Said {
            miss,
            look,
            retry: None,
            seconds_to_read: READING_SECONDS,
            is_on_card: false,
            is_pointed_at: false,
            is_unhurried: false,
        });
    }

    /// The same, with a notice for when there is no card.
    pub(crate) fn tell(&mut self, position: &Position, miss: Miss, settings: &Settings, turn: &mut TurnState) {
        let words = Text::sentences([miss.account(settings.numbers), miss.advice.clone()]);
        turn.notices.post(NoticeOwner::Coach, Lifetime::Turn, text!("cue-coach-says", words));
        self.show(position, miss);
    }

    /// With `is_brief`, play goes on by itself at any level once there has been time to read.
    pub(crate) fn offer_retry(&mut self, position: &Position, played: &Played, aids: Aids, is_brief: bool) {
        if let Some(said) = &mut self.said {
            said.retry = Sitting::after_miss(played, &position.ids, &said.miss, aids);
            said.is_unhurried = said.retry.is_some() && aids.level.has_true_guide() && !is_brief;
        }
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn take_retry(&mut self) -> Option<Sitting> {
        self.said.as_mut()?.retry.take()
    }

    pub fn is_on_card(&self) -> bool {
        self.said.as_ref().is_some_and(|said| said.is_on_card)
    }

    pub fn is_being_read(&self) -> bool {
        self.said.as_ref().is_some_and(|said| said.seconds_to_read > 0.0)
    }

    /// The notice to show under the table, which is never what the card says.
    pub(crate) fn notice(&self, turn: &TurnState) -> Option<Text> {
        turn.notice().filter(|notice| !self.is_on_card() || turn.notices.of(NoticeOwner::Coach) != Some(notice))
    }
}

/// The coach goes when the next stroke is played, or with its frame. Outside a lesson it also goes, with the trace of
/// the hand, once a person starts to aim.
pub(super) fn dismiss_coach(
    mut strokes: MessageReader<Struck>,
    position: Res<Position>,
    striker: Res<Striker>,
    cue: Res<Cue>,
    mut coach: ResMut<Coach>,
    mut cueing: ResMut<Cueing>,
    mut last_set: Local<Option<(f64, f64)>>,
) {
    let set = striker.playable_ball().map(|_| (cue.stroke.aim_deg, cue.stroke.speed));
    let is_aiming = std::mem::replace(&mut *last_set, set).zip(set).is_some_and(|(was, is)| was != is);
    cueing.trace.take_if(|_| is_aiming);
    let is_between_frames =
        position.frame.as_ref().is_some_and(|frame| frame.outcome().is_some() || frame.is_break_off());
    if strokes.read().count() > 0 || is_aiming && striker.taught.is_none() || is_between_frames {
        coach.clear();
    }
}

pub(super) fn time_reading(
    striker: Res<Striker>,
    actions: Res<Actions>,
    frame_time: Res<FrameTime>,
    mut coach: ResMut<Coach>,
) {
    let is_held = |said: &Said| (said.is_pointed_at || said.is_unhurried) && actions.hurry() == 1.0;
    let is_timed = |said: &&mut Said| said.seconds_to_read > 0.0 && !is_held(said) && striker.is_automatic;
    if let Some(said) = coach.said.as_mut().filter(is_timed) {
        said.seconds_to_read -= frame_time.seconds * actions.hurry();
        frame_time.stay_awake();
    }
}
