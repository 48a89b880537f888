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
        table::{Position, TurnState},
    },
    physics::{Ball, Physics, Stroke},
    rules::{Declaration, Frame, spec::Discipline},
    table::{Table, TableSpec, TableStyle},
};

#[derive(Resource, Debug, Default)]
pub struct Hints {
    /// Thinks about one revision of the position.
    pub task: Task<(u64, Option<Advice>)>,
    /// One that has been asked for in a match, until the match is handed over.
    wanted: Option<Question>,
    /// Whose chance it gives.
    standard: Option<Level>,
    shown: Option<ShownHint>,
}

impl Hints {
    pub fn start_in_match(&mut self, services: &PlatformServices, game: &Match) {
        if let Some(question) = self.wanted.take() {
            self.task = Task::send(services, HintJob(Subject::Match(SentMatch::of(game)), question));
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct HintJob(Subject, Question);

#[derive(Serialize, Deserialize)]
enum Subject {
    Match(SentMatch),
    /// Each ball is its place, radius and mass, and whether it is on the table.
    Practice {
        table: Box<TableSpec>,
        balls: Vec<(DVec2, f64, f64, bool)>,
        cue_ball: usize,
    },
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
    sentence: String,
    first_hit: Option<usize>,
}

impl WorkerJob for HintJob {
    const KIND: &str = "hint";
    type Answer = (u64, Option<Advice>);

    fn run(self) -> Self::Answer {
        let Self(subject, Question { revision, physics, seed, standard }) = self;
        let frame = match subject {
            Subject::Match(game) => Some(game.0.frame().clone()),
            Subject::Practice { table, balls, cue_ball } => {
                let ball = |(place, radius, mass, is_up): (_, _, _, bool)| Ball {
                    off_table: !is_up,
                    ..Ball::new(place, radius, mass)
                };
                let balls: Vec<Ball> = balls.into_iter().map(ball).collect();
                Table::new(*table).ok().and_then(|table| Frame::practice(&table, &balls, cue_ball))
            }
        };
        let hint = frame.and_then(|frame| ai::hint_for(&frame, &physics, seed, standard));
        (
            revision,
            hint.map(|Hint { place, stroke, declaration, sentence, first_hit, .. }| Advice {
                place,
                stroke,
                declaration,
                sentence,
                first_hit,
            }),
        )
    }
}

/// A hint's words, and what they are true of.
#[derive(Debug)]
struct ShownHint {
    advice: String,
    stroke: Stroke,
    /// Known once the hint has placed the cue ball.
    revision: Option<u64>,
}

pub(super) fn ask_for_hint(
    position: Res<Position>,
    striker: Res<Striker>,
    (services, records, preferences): (Res<PlatformServices>, Res<RecordBook>, Res<Preferences>),
    mut hints: ResMut<Hints>,
    mut turn: ResMut<TurnState>,
) {
    if !striker.aids.is_casual() {
        turn.advice = Some("Hints are only for Casual.".to_owned());
        return;
    }
    let practice = || Frame::practice(&position.table, &position.balls, striker.ball?);
    let Some(frame) = position.frame.clone().or_else(practice) else {
        turn.advice = Some("Hints need a table with pockets and at most 64 balls.".to_owned());
        return;
    };
    let (revision, physics, seed) = (position.revision, position.physics, turn.number);
    let name = striker.name.as_deref().unwrap_or(&preferences.names[0]);
    let discipline = match position.table.spec().style {
        _ if position.frame.is_some() => frame.game().discipline,
        TableStyle::English => Discipline::Blackball,
        TableStyle::Heyball => Discipline::Heyball,
        TableStyle::Pool | TableStyle::Carom => Discipline::Pool,
        TableStyle::Snooker => Discipline::Snooker,
    };
    let standard = records.standard(if name.is_empty() { "Player 1" } else { name }, discipline);
    if hints.task.is_busy() {
        return;
    }
    let question = Question { revision, physics, seed, standard };
    hints.standard = Some(standard);
    if position.frame.is_some() {
        hints.wanted = Some(question);
    } else {
        let balls =
            frame.balls().iter().map(|ball| (ball.position, ball.radius, ball.mass, ball.is_on_table())).collect();
        let subject = Subject::Practice { table: Box::new(*frame.table().spec()), balls, cue_ball: frame.cue_ball() };
        hints.task = Task::send(&services, HintJob(subject, question));
    }
}

pub(super) fn take_hint(
    (position, striker, delivery): (Res<Position>, Res<Striker>, Res<Delivery>),
    frame_time: Res<FrameTime>,
    mut hints: ResMut<Hints>,
    mut cue: ResMut<Cue>,
    mut turn: ResMut<TurnState>,
    mut gestures: MessageWriter<BallGesture>,
) {
    let Some((revision, hint)) = hints.task.poll(&frame_time) else { return };
    let is_wanted = revision == position.revision && *delivery == Delivery::Address;
    let Some(ball) = striker.playable_ball().filter(|_| is_wanted) else { return };
    let Some(Advice { place, stroke, declaration, sentence, first_hit }) = hint else {
        turn.advice = Some("Hint: there is nothing to play at.".to_owned());
        return;
    };
    gestures.write_batch(place.map(|to| BallGesture::Move { ball, to }));
    (cue.stroke, cue.call) = (stroke, Call::Hinted { declaration, aim_deg: stroke.aim_deg });
    cue.hints.push((stroke.aim_deg, first_hit));
    let advice = format!(
        "Hint: {sentence}{}",
        hints.standard.map(|level| format!(" (at {level} standard)")).unwrap_or_default()
    );
    turn.advice = Some(advice.clone());
    hints.shown = Some(ShownHint { advice, stroke, revision: None });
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
    if let Some(stale) = hints.shown.take_if(is_stale) {
        turn.advice.take_if(|advice| *advice == stale.advice);
    }
}
