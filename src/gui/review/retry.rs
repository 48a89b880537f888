//! Another try at a position, under its game's rules, which is judged as soon as it is struck.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::notebook::ReviewNotebook;
use crate::{
    game::{RunningShot, StrokeInput},
    gui::{
        cue::{BallGesture, Cue, Delivery, Movable, Striker, Struck},
        platform::{
            FrameTime, PlatformServices, Task, WorkerJob,
            input::{Action, Actions},
        },
        table::{BallsStopped, Lifetime, NoticeOwner, Position, PositionSource, ShotSource, TurnState},
    },
    i18n::text,
    physics::{Event, Simulation},
    review::{Case, Note, Puzzle, PuzzleId, Verdict},
    rules::{Declaration, Frame},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct VerdictJob(Puzzle, Case);

impl WorkerJob for VerdictJob {
    const KIND: &str = "verdict";
    type Answer = Verdict;

    fn run(self) -> Verdict {
        self.0.judge(&self.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Aiming,
    /// The cue is playing the answer by itself.
    Showing,
    Played,
    Shown,
}

#[derive(Resource, Debug)]
pub(crate) struct Retry {
    pub puzzle: Puzzle,
    pub id: Option<PuzzleId>,
    /// As it is to be played from, with the cue ball wherever it has been put.
    pub start: Frame,
    /// The same, or what the stroke left.
    frame: Frame,
    shot: Option<RunningShot>,
    pub stage: Stage,
    judging: Task<Verdict>,
    verdict: Option<Verdict>,
    /// A position counts as solved once for each time that it is opened, and not after its answer has been shown.
    may_count: bool,
    /// How often it has now been solved, once this try has counted.
    pub solves: Option<u8>,
    /// What has been asked for by a button, and has yet to be done.
    pub wanted: Option<Stage>,
}

impl Retry {
    pub fn of(puzzle: Puzzle, id: Option<PuzzleId>) -> Option<Self> {
        let start = puzzle.frame()?;
        let (frame, stage) = (start.clone(), Stage::Aiming);
        Some(Self {
            puzzle,
            id,
            start,
            frame,
            shot: None,
            stage,
            judging: default(),
            verdict: None,
            may_count: true,
            solves: None,
            wanted: None,
        })
    }

    /// It is kept back until the balls have stopped.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|_| self.shot.is_none())
    }

    pub fn is_running(&self) -> bool {
        self.shot.is_some()
    }

    fn set_up(&mut self, stage: Stage) {
        (self.frame, self.shot, self.stage) = (self.start.clone(), None, stage);
        (self.judging, self.verdict, self.solves) = (default(), None, None);
        if stage == Stage::Showing {
            self.may_count = false;
            if let Some(place) = self.puzzle.answer.place {
                self.frame.place(place).expect("a puzzle's answer is checked");
            }
        }
    }

    fn strike(
        &mut self,
        &Struck { stroke, declaration, plan, .. }: &Struck,
        services: &PlatformServices,
    ) -> Option<()> {
        let (frame, physics) = (&self.frame, &self.puzzle.physics);
        let stroke = frame.playable(&stroke, physics).ok()?;
        let is_inferred = declaration == Declaration::None && frame.awaits_declaration();
        let declaration = if is_inferred { frame.infer_declaration(&stroke, physics) } else { declaration };
        let shot = RunningShot::start(frame, physics, StrokeInput::unaided(stroke, declaration, plan)).ok()?;
        if self.stage == Stage::Aiming {
            let mut after = frame.clone();
            let record = shot.clone().finish(&mut after);
            self.judging =
                Task::send(services, VerdictJob(self.puzzle.clone(), Case::of(frame, physics, &record, &after, true)));
        }
        self.stage = if self.stage == Stage::Aiming { Stage::Played } else { Stage::Shown };
        self.shot = Some(shot);
        Some(())
    }

    fn is_to_be_struck(&self) -> bool {
        matches!(self.stage, Stage::Aiming | Stage::Showing)
    }
}

impl ShotSource for Retry {
    fn simulation(&self) -> Option<&Simulation> {
        self.shot.as_ref().map(|shot| &shot.simulation)
    }

    fn step(&mut self, deadline: f64) -> Option<Event> {
        self.shot.as_mut()?.step(deadline)
    }

    fn is_rolling(&self) -> bool {
        self.shot.as_ref().is_some_and(RunningShot::is_running)
    }
}

pub(super) fn demonstrate(
    retry: Res<Retry>,
    striker: Res<Striker>,
    cue: Res<Cue>,
    turn: Res<TurnState>,
    mut delivery: ResMut<Delivery>,
) {
    if retry.stage == Stage::Showing && striker.is_automatic && *delivery == Delivery::Address {
        *delivery = Delivery::automatic(&cue, retry.puzzle.answer.stroke, retry.puzzle.answer.declaration, &turn);
    }
}

pub(super) fn play(
    mut gestures: MessageReader<BallGesture>,
    mut strokes: MessageReader<Struck>,
    mut stops: MessageReader<BallsStopped>,
    actions: Res<Actions>,
    services: Res<PlatformServices>,
    mut retry: ResMut<Retry>,
    mut turn: ResMut<TurnState>,
) {
    for gesture in gestures.read() {
        if let BallGesture::Move { ball, to } = *gesture
            && retry.stage == Stage::Aiming
            && ball == retry.frame.cue_ball()
        {
            let place = retry.frame.nearest_legal_place(to);
            if retry.frame.place(place).is_ok() {
                retry.start = retry.frame.clone();
            }
        }
    }
    if let Some(struck) = strokes.read().last().filter(|_| retry.is_to_be_struck()) {
        turn.begin();
        if retry.strike(struck, &services).is_none() {
            turn.notices.post(NoticeOwner::Refusal, Lifetime::Turn, text!("retry-unplayable"));
        }
    }
    if stops.read().count() > 0
        && let Some(mut shot) = retry.shot.take()
    {
        shot.finish(&mut retry.frame);
    }
    let by_key = (actions.was_pressed(Action::Again) && retry.stage != Stage::Aiming).then_some(Stage::Aiming);
    if let Some(stage) = retry.wanted.take().or(by_key) {
        retry.set_up(stage);
        turn.begin();
    }
}

pub(super) fn take_verdict(frame_time: Res<FrameTime>, mut retry: ResMut<Retry>, mut notebook: ResMut<ReviewNotebook>) {
    let Some(verdict) = retry.judging.poll(&frame_time) else { return };
    let kept = notebook.puzzles.iter().find(|kept| Some(kept.id) == retry.id).map(|kept| (kept.id, kept.solved));
    if let Some((id, solved)) = kept.filter(|_| verdict.is_accepted && retry.may_count) {
        notebook.note(Note::Solved(id));
        (retry.may_count, retry.solves) = (false, Some(solved + 1));
    }
    retry.verdict = Some(verdict);
}

pub(super) fn publish(retry: Res<Retry>, mut position: ResMut<Position>, mut striker: ResMut<Striker>) {
    let frame = &retry.frame;
    position.show(PositionSource::of_frame(frame, retry.puzzle.physics));
    let ball = retry.is_to_be_struck().then(|| frame.cue_ball());
    let carried_ball = ball.filter(|_| retry.stage == Stage::Aiming && frame.in_hand().is_some());
    *striker = Striker {
        ball,
        is_automatic: retry.stage == Stage::Showing,
        aids: retry.puzzle.aids,
        lab_lock: Some(text!("errand-physics-locked")),
        withholds_hints: true,
        movable: if carried_ball.is_some() { Movable::CueBall } else { Movable::None },
        carried_ball,
        ..default()
    };
}
