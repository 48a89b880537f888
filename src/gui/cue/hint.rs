//! Asks the computer what it would play, and sets the cue up so.

use bevy::prelude::*;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{BallGesture, Call, Cue, Delivery, Striker};
use crate::{
    ai::{self, Hint},
    game::{Level, Match},
    gui::{
        platform::{FrameTime, PlatformServices, Preferences, RecordBook, SentMatch, Task, WorkerJob},
        table::{Lifetime, NoticeOwner, Position, TurnState},
    },
    i18n::{Key, Text, ToText, key, text},
    physics::{Ball, Physics, Stroke},
    rules::{Declaration, Frame, Variant},
    table::{Table, TableSpec},
    training::{Attempt, Practice, SentAttempt, SentBall},
};

#[derive(Resource, Debug, Default)]
pub struct Hints {
    /// Thinks about one revision of the position.
    pub(crate) task: Task<(u64, Result<Advice, Text>)>,
    /// One that has been asked for, until the mode that is showing hands over its match or its table.
    wanted: Option<Question>,
    shown: Option<ShownHint>,
}

impl Hints {
    pub fn start_in_match(&mut self, services: &PlatformServices, game: &Match) {
        if let Some(question) = self.wanted.take() {
            self.task = Task::send(services, HintJob { subject: Subject::Match(SentMatch::of(game)), question });
        }
    }

    pub(crate) fn start_at_practice(&mut self, services: &PlatformServices, practice: &Practice) {
        if let (Some(question), Some(cue_ball)) = (self.wanted.take(), practice.cue_ball()) {
            self.task = Task::send(services, HintJob { subject: Subject::at_practice(practice, cue_ball), question });
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HintJob {
    subject: Subject,
    question: Question,
}

#[derive(Serialize, Deserialize)]
enum Subject {
    Match(SentMatch),
    Drill(Box<SentAttempt>),
    FreeTable { table: Box<TableSpec>, balls: Vec<SentBall>, cue_ball: usize },
    Unsuitable,
}

impl Subject {
    fn at_practice(practice: &Practice, cue_ball: usize) -> Self {
        let scene = &practice.scene;
        let drill = |attempt: &Attempt| Self::Drill(Box::new(SentAttempt::of(attempt)));
        if let Some((_, attempt)) = &practice.drill {
            drill(attempt)
        } else if let Some(frame) = Frame::practice(&scene.table, &scene.balls, cue_ball) {
            let balls = frame.balls().iter().map(SentBall::of).collect();
            Self::FreeTable { table: Box::new(*scene.table.spec()), balls, cue_ball }
        } else {
            Attempt::at_any_cannon(scene, cue_ball).as_ref().map_or(Self::Unsuitable, drill)
        }
    }

    /// The hint, or why there is none.
    fn hint(self, physics: &Physics, seed: u64, standard: Level) -> Result<Hint, Key> {
        let in_frame = |frame: &Frame| ai::hint_for(frame, physics, seed, standard).ok_or(key!("cue-hint-nothing"));
        let unsuitable = key!("cue-hint-unsuitable-table");
        match self {
            Self::Match(game) => in_frame(game.0.frame()),
            Self::Drill(sent) => {
                let attempt = sent.attempt().ok_or(unsuitable)?;
                ai::hint_in(&attempt, physics, seed, standard).ok_or(key!("cue-hint-no-fair-stroke"))
            }
            Self::FreeTable { table, balls, cue_ball } => {
                let balls: Vec<Ball> = balls.iter().map(SentBall::ball).collect();
                let frame = Table::new(*table).ok().and_then(|table| Frame::practice(&table, &balls, cue_ball));
                in_frame(&frame.ok_or(unsuitable)?)
            }
            Self::Unsuitable => Err(unsuitable),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct Question {
    revision: u64,
    physics: Physics,
    seed: u64,
    standard: Level,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Advice {
    place: Option<DVec2>,
    stroke: Stroke,
    declaration: Declaration,
    /// It gives the chance of a player of the standard that was asked for.
    words: Text,
    first_hit: Option<usize>,
}

impl WorkerJob for HintJob {
    const KIND: &str = "hint";
    type Answer = (u64, Result<Advice, Text>);

    fn run(self) -> Self::Answer {
        let Question { revision, physics, seed, standard } = self.question;
        let hint = self.subject.hint(&physics, seed, standard).map_err(|why_not| why_not.to_text());
        let advice = hint.map(|Hint { place, stroke, declaration, text: sentence, first_hit, .. }| {
            let words = text!("cue-hint", sentence, level = standard.to_string());
            Advice { place, stroke, declaration, words, first_hit }
        });
        (revision, advice)
    }
}

/// What the hint that is showing is true of.
#[derive(Debug)]
struct ShownHint {
    stroke: Stroke,
    /// Known once the hint has placed the cue ball.
    revision: Option<u64>,
}

pub(super) fn ask_for_hint(
    position: Res<Position>,
    striker: Res<Striker>,
    records: Res<RecordBook>,
    preferences: Res<Preferences>,
    mut hints: ResMut<Hints>,
    mut turn: ResMut<TurnState>,
) {
    if striker.taught.is_some() {
        return turn.notices.post(NoticeOwner::Refusal, Lifetime::Turn, key!("cue-hint-not-in-lesson"));
    } else if striker.withholds_hints {
        return turn.notices.post(NoticeOwner::Refusal, Lifetime::Turn, key!("retry-no-hints"));
    } else if !striker.aids.level.allows_hints() {
        turn.notices.post(NoticeOwner::Refusal, Lifetime::Turn, key!("cue-hint-only-casual"));
        return;
    }
    let revision = position.revision;
    let physics = position.physics;
    let seed = turn.number;
    let name = striker.name.clone().unwrap_or_else(|| preferences.first_name());
    let variant = position.frame.as_ref().map_or_else(|| Variant::usual_on(&position.table), Frame::variant);
    let standard = records.standard(&name, variant.spec().discipline);
    if !hints.task.is_busy() {
        hints.wanted = Some(Question { revision, physics, seed, standard });
    }
}

#[allow(clippy::too_many_arguments)]
pub(super) fn take_hint(
    position: Res<Position>,
    striker: Res<Striker>,
    delivery: Res<Delivery>,
    frame_time: Res<FrameTime>,
    mut hints: ResMut<Hints>,
    mut cue: ResMut<Cue>,
    mut turn: ResMut<TurnState>,
    mut gestures: MessageWriter<BallGesture>,
) {
    let Some((revision, hint)) = hints.task.poll(&frame_time) else { return };
    let is_wanted = revision == position.revision && *delivery == Delivery::Address;
    let Some(ball) = striker.playable_ball().filter(|_| is_wanted) else { return };
    let Advice { place, stroke, declaration, words, first_hit } = match hint {
        Ok(advice) => advice,
        Err(why_not) => return turn.notices.post(NoticeOwner::Hint, Lifetime::Turn, why_not),
    };
    gestures.write_batch(place.map(|to| BallGesture::Move { ball, to }));
    cue.take(stroke);
    cue.call = Call::Hinted { declaration, aim_deg: stroke.aim_deg };
    cue.hints.push((stroke.aim_deg, first_hit));
    turn.notices.post(NoticeOwner::Hint, Lifetime::Turn, words);
    hints.shown = Some(ShownHint { stroke, revision: None });
}

/// A hint's chance is that of one stroke in one position.
pub(super) fn withdraw_stale_hint(
    position: Res<Position>,
    cue: Res<Cue>,
    mut hints: ResMut<Hints>,
    mut turn: ResMut<TurnState>,
) {
    let is_stale = |shown: &mut ShownHint| {
        *shown.revision.get_or_insert(position.revision) != position.revision || shown.stroke != cue.stroke
    };
    if hints.shown.take_if(is_stale).is_some() {
        turn.notices.withdraw(NoticeOwner::Hint);
    }
}
