//! Asks the computer what it would play, and sets the cue up so.

use bevy::prelude::*;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{BallGesture, Call, Cue, Delivery, Striker};
use crate::{
    ai::{self, Hint},
    game::{Level, Match, SeatId, Setup},
    gui::{
        platform::{FrameTime, PlatformServices, Preferences, RecordBook, SentMatch, Task, WorkerJob},
        table::{Lifetime, NoticeOwner, Position, TurnState},
    },
    i18n::{Text, key, text},
    physics::{Ball, Physics, Stroke},
    rules::{Declaration, Frame, Player, Variant},
    table::{Table, TableSpec},
};

#[derive(Resource, Debug, Default)]
pub struct Hints {
    /// Thinks about one revision of the position.
    pub task: Task<(u64, Option<Advice>)>,
    /// One that has been asked for in a match, until the match is handed over.
    wanted: Option<Question>,
    shown: Option<ShownHint>,
}

impl Hints {
    pub fn start_in_match(&mut self, services: &PlatformServices, game: &Match) {
        if let Some(question) = self.wanted.take() {
            self.task = Task::send(services, HintJob { subject: Subject::Match(SentMatch::of(game)), question });
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct HintJob {
    subject: Subject,
    question: Question,
}

#[derive(Serialize, Deserialize)]
enum Subject {
    Match(SentMatch),
    Practice { table: Box<TableSpec>, balls: Vec<SentBall>, cue_ball: usize },
}

/// A ball at rest, in metres and kilograms.
#[derive(Serialize, Deserialize)]
struct SentBall {
    position: DVec2,
    radius: f64,
    mass: f64,
    off_table: bool,
}

impl SentBall {
    fn of(ball: &Ball) -> Self {
        Self { position: ball.position, radius: ball.radius, mass: ball.mass, off_table: !ball.is_on_table() }
    }

    fn ball(&self) -> Ball {
        Ball { off_table: self.off_table, ..Ball::new(self.position, self.radius, self.mass) }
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
    type Answer = (u64, Option<Advice>);

    fn run(self) -> Self::Answer {
        let Question { revision, physics, seed, standard } = self.question;
        let frame = match self.subject {
            Subject::Match(game) => Some(game.0.frame().clone()),
            Subject::Practice { table, balls, cue_ball } => {
                let balls: Vec<Ball> = balls.iter().map(SentBall::ball).collect();
                Table::new(*table).ok().and_then(|table| Frame::practice(&table, &balls, cue_ball))
            }
        };
        let hint = frame.and_then(|frame| ai::hint_for(&frame, &physics, seed, standard));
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
    services: Res<PlatformServices>,
    records: Res<RecordBook>,
    preferences: Res<Preferences>,
    mut hints: ResMut<Hints>,
    mut turn: ResMut<TurnState>,
) {
    if !striker.aids.is_casual() {
        turn.notices.post(NoticeOwner::Refusal, Lifetime::Turn, key!("cue-hint-only-casual"));
        return;
    }
    let practice = || Frame::practice(&position.table, &position.balls, striker.ball?);
    let Some(frame) = position.frame.clone().or_else(practice) else {
        turn.notices.post(NoticeOwner::Refusal, Lifetime::Turn, key!("cue-hint-unsuitable-table"));
        return;
    };
    let revision = position.revision;
    let physics = position.physics;
    let seed = turn.number;
    let name = match striker.name.as_deref().unwrap_or(&preferences.names[0]) {
        "" => &Setup::default_name(SeatId::lead(Player::First)).to_string(),
        name => name,
    };
    let variant = position.frame.as_ref().map_or_else(|| Variant::usual_on(&position.table), Frame::variant);
    let standard = records.standard(name, variant.spec().discipline);
    if hints.task.is_busy() {
        return;
    }
    let question = Question { revision, physics, seed, standard };
    if position.frame.is_some() {
        hints.wanted = Some(question);
    } else {
        let balls = frame.balls().iter().map(SentBall::of).collect();
        let subject = Subject::Practice { table: Box::new(*frame.table().spec()), balls, cue_ball: frame.cue_ball() };
        hints.task = Task::send(&services, HintJob { subject, question });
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
    let Some(Advice { place, stroke, declaration, words, first_hit }) = hint else {
        turn.notices.post(NoticeOwner::Hint, Lifetime::Turn, key!("cue-hint-nothing"));
        return;
    };
    gestures.write_batch(place.map(|to| BallGesture::Move { ball, to }));
    cue.stroke = stroke;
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
