//! The review of a match as it is worked out, and the stroke of it that is showing.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    easel::{Easel, Sketch},
    notebook::ReviewNotebook,
};
use crate::{
    game::{Controller, FrameResult, Match},
    gui::{
        platform::{
            FrameTime, PlatformServices, SentMatch, Task, WorkerJob,
            input::{Action, Actions},
        },
        table::{GraphRoom, pen::WHITE},
        theme::ACCENT,
    },
    review::{COSTLIEST, Done, Finding, FrameReview, MatchReview, Note, ReviewedStroke, Work},
    rules::Player,
};

/// How many strokes are judged at a time. It is few enough that stopping, or asking for something else, is prompt.
const BATCH: usize = 6;

#[derive(Serialize, Deserialize)]
pub(crate) enum ReviewJob {
    Outline(SentMatch),
    Work(Work),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Outline(MatchReview),
    Work(Done),
}

impl WorkerJob for ReviewJob {
    const KIND: &str = "review";
    type Answer = Outcome;

    fn run(self) -> Outcome {
        match self {
            Self::Outline(game) => Outcome::Outline(MatchReview::outline(&game.0, 0)),
            Self::Work(work) => Outcome::Work(work.run()),
        }
    }
}

#[derive(Resource, Debug)]
pub(crate) struct MatchStudy {
    pub game: Match,
    pub review: Option<MatchReview>,
    task: Task<Outcome>,
    /// The player has stopped the work.
    pub is_stopped: bool,
    is_noted: bool,
    /// From zero.
    pub frame: usize,
    /// Whose strokes are listed.
    pub side: Player,
    /// The place in its frame of the stroke that the player has picked. Until then the costliest is shown.
    pub picked: Option<usize>,
    pub shows_overview: bool,
    /// The stroke that is on the easel, and what was known of it.
    drawn: Option<(Option<usize>, Option<Finding>)>,
}

impl MatchStudy {
    /// It starts with a person's side, and with the last frame that they lost.
    pub fn of(game: &Match) -> Self {
        let (setup, frames) = (game.setup(), game.frame_results());
        let is_person = |side: &Player| {
            setup.seats().any(|seat| seat.side() == *side && setup.controller(seat) == Controller::Local)
        };
        let loser = game.winner().map_or(Player::First, Player::other);
        let side = [loser, loser.other()].into_iter().find(is_person).unwrap_or(loser);
        let played = |frame: &FrameResult| frame.strokes != [0, 0];
        let lost = frames.iter().rposition(|frame| frame.is_won_by(side.other()) && played(frame));
        Self {
            game: game.clone(),
            review: None,
            task: default(),
            is_stopped: false,
            is_noted: false,
            frame: lost.or_else(|| frames.iter().rposition(played)).unwrap_or(0),
            side,
            picked: None,
            shows_overview: false,
            drawn: None,
        }
    }

    pub fn is_of(&self, game: &Match) -> bool {
        self.game.terms() == game.terms() && self.game.log() == game.log()
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.task.is_busy()
    }

    pub fn frame_review(&self) -> Option<&FrameReview> {
        self.review.as_ref()?.frames.get(self.frame)
    }

    /// The place in its frame of the stroke that is showing.
    pub fn place(&self) -> Option<usize> {
        let frame = self.frame_review()?;
        let first = frame.strokes.first()?.index;
        let costliest = frame.costliest(self.side, COSTLIEST).first().copied().or_else(|| frame.best_stroke(self.side));
        let usual =
            costliest.filter(|_| frame.is_finished()).map_or(frame.strokes.len() - 1, |stroke| stroke.index - first);
        Some(self.picked.unwrap_or(usual).min(frame.strokes.len() - 1))
    }

    pub fn stroke(&self) -> Option<&ReviewedStroke> {
        Some(&self.frame_review()?.strokes[self.place()?])
    }

    pub fn pick(&mut self, place: usize) {
        (self.picked, self.shows_overview) = (Some(place), false);
    }

    pub fn turn_to(&mut self, frame: usize) {
        (self.frame, self.picked) = (frame, None);
    }

    pub fn skip(&mut self, strokes: isize) {
        if let Some(place) = self.place() {
            self.pick(place.saturating_add_signed(strokes));
        }
    }

    /// Takes it up again, after something else may have been on the easel.
    pub(super) fn resume(&mut self) {
        (self.is_stopped, self.drawn) = (false, None);
    }
}

pub(super) fn read_keys(actions: Res<Actions>, mut study: ResMut<MatchStudy>, mut easel: ResMut<Easel>) {
    for (action, _) in actions.presses() {
        match action {
            Action::AimLeft => study.skip(-1),
            Action::AimRight => study.skip(1),
            Action::Strike => easel.watch(0),
            _ => {}
        }
    }
}

pub(super) fn follow_work(
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut study: ResMut<MatchStudy>,
    mut notebook: ResMut<ReviewNotebook>,
) {
    let MatchStudy { game, review, task, is_stopped, is_noted, frame, .. } = &mut *study;
    match (task.poll(&frame_time), review.as_mut()) {
        (Some(Outcome::Outline(outline)), _) => notebook.inform(game, review.insert(outline)),
        (Some(Outcome::Work(done)), Some(review)) => review.take(done),
        _ => {}
    }
    if task.is_busy() || *is_noted {
        return;
    }
    let job = match review.as_ref().map(|review| (review, review.next_work(*frame, BATCH))) {
        None => ReviewJob::Outline(SentMatch::of(game)),
        Some((_, Some(_))) if *is_stopped => return,
        Some((_, Some(work))) => ReviewJob::Work(work),
        Some((review, None)) => {
            *is_noted = true;
            return Note::of_review(game, review, services.clock.today())
                .into_iter()
                .for_each(|note| notebook.note(note));
        }
    };
    *task = Task::send(&services, job);
    frame_time.stay_awake();
}

pub(super) fn set_easel(mut study: ResMut<MatchStudy>, mut easel: ResMut<Easel>, mut graph: ResMut<GraphRoom>) {
    graph.0 = true;
    let (index, finding) = study.stroke().map_or((None, None), |stroke| (Some(stroke.index), stroke.finding.as_ref()));
    if study.drawn.as_ref().is_some_and(|(stroke, known)| (*stroke, known.as_ref()) == (index, finding)) {
        return;
    }
    match index.and_then(|index| study.game.replay(index)) {
        Some(replay) => {
            let physics = *replay.physics();
            let mut played = Sketch::of_shot(replay.shot_at(0.0), replay.before.cue_ball(), WHITE);
            played.finishes = finding.map(|finding| finding.analysis.chosen.finishes.clone()).unwrap_or_default();
            let better =
                finding.and_then(|finding| Sketch::of_play(&replay.before, &physics, finding.shown_better()?, ACCENT));
            easel.set(replay.before, physics, [played].into_iter().chain(better).collect());
        }
        None => easel.set(study.game.frame().clone(), *study.game.physics(), Vec::new()),
    }
    study.drawn = Some((index, finding.cloned()));
}
