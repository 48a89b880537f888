//! What's the shot? The best three strokes in the position on the practice table.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use serde::{Deserialize, Serialize};

use super::easel::{Easel, Sketch};
use crate::{
    ai::study::{Play, Ratings, best_options},
    game::{Aids, Level},
    gui::{
        platform::{FrameTime, PlatformServices, Task, WorkerJob},
        table::{GraphRoom, pen::WHITE},
        theme::{ACCENT, ROSE},
    },
    physics::Physics,
    review::{Layout, Puzzle, Situation},
    rules::{Frame, StoredFrame, Variant},
    training::Practice,
};

pub(super) const COLOURS: [Color32; 3] = [ACCENT, WHITE, ROSE];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OptionsJob {
    layout: Layout,
    situation: Situation,
    physics: Physics,
    ratings: Ratings,
}

impl WorkerJob for OptionsJob {
    const KIND: &str = "options";
    type Answer = Vec<Play>;

    fn run(self) -> Vec<Play> {
        self.layout
            .frame(&self.situation)
            .map_or_else(Vec::new, |frame| best_options(&frame, &self.physics, self.ratings, 0))
    }
}

#[derive(Resource, Debug)]
pub(crate) struct ShotStudy {
    layout: Layout,
    physics: Physics,
    aids: Aids,
    /// Each way in which the balls can be read.
    pub games: Vec<Option<Variant>>,
    pub situation: Situation,
    pub standard: Level,
    /// What the plays are the answer to, or will be.
    asked: Option<OptionsJob>,
    task: Task<Vec<Play>>,
    plays: Vec<Play>,
    pub picked: usize,
    drawn: Option<(Situation, Option<usize>)>,
}

impl ShotStudy {
    /// There is none if the table has no cue ball, or no ball to play at. It keeps what an `earlier` one was told.
    pub fn of(table: &Practice, earlier: Option<&Self>, standard: Level) -> Option<Self> {
        let layout = Layout::of(&table.scene, table.cue_ball()?);
        let (physics, aids) = (table.scene.physics, table.aids);
        // The chance of a frame is known only under the usual physics.
        let mut games = layout.games();
        games.retain(|game| game.is_none() || physics.is_usual_on(&table.scene.table));
        let usual = Situation { game: *games.first()?, ..default() };
        let kept =
            earlier.map(|earlier| earlier.situation).filter(|kept| kept.game.is_some() && games.contains(&kept.game));
        let situation = kept.filter(|kept| layout.frame(kept).is_some()).unwrap_or(usual);
        Some(Self {
            layout,
            physics,
            aids,
            games,
            situation,
            standard,
            asked: None,
            task: default(),
            plays: Vec::new(),
            picked: 0,
            drawn: None,
        })
    }

    pub fn frame(&self) -> Option<Frame> {
        self.layout.frame(&self.situation)
    }

    /// Whether the position can be read in another way.
    pub fn allows(&self, situation: &Situation) -> bool {
        self.layout.frame(situation).is_some()
    }

    /// There are none while they are being looked for.
    pub fn plays(&self) -> Option<&[Play]> {
        (!self.task.is_busy() && self.asked.as_ref() == Some(&self.question())).then_some(&self.plays)
    }

    /// Only a game has a judge for a try.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let frame = self.frame().filter(|_| self.situation.game.is_some())?;
        Some(Puzzle::open(StoredFrame::of(&frame), self.physics, self.plays()?.first()?, self.ratings(), self.aids))
    }

    fn ratings(&self) -> Ratings {
        let rating = self.standard.rating();
        self.situation
            .game
            .map_or(Ratings { striker: rating, afterwards: rating }, |game| Ratings::new(game, rating, rating))
    }

    fn question(&self) -> OptionsJob {
        OptionsJob {
            layout: self.layout.clone(),
            situation: self.situation,
            physics: self.physics,
            ratings: self.ratings(),
        }
    }
}

/// One search runs at a time, so dragging a slider does not pile them up.
pub(super) fn follow_search(services: Res<PlatformServices>, frame_time: Res<FrameTime>, mut study: ResMut<ShotStudy>) {
    if let Some(plays) = study.task.poll(&frame_time) {
        (study.plays, study.picked, study.drawn) = (plays, 0, None);
    }
    let question = study.question();
    if !study.task.is_busy() && study.asked.as_ref() != Some(&question) {
        study.task = Task::send(&services, question.clone());
        study.asked = Some(question);
        frame_time.stay_awake();
    }
}

pub(super) fn set_easel(mut study: ResMut<ShotStudy>, mut easel: ResMut<Easel>, mut graph: ResMut<GraphRoom>) {
    graph.0 = false;
    let wanted = Some((study.situation, study.plays().map(|_| study.picked)));
    if study.drawn == wanted {
        return;
    }
    study.drawn = wanted;
    let Some(frame) = study.frame() else { return };
    let sketches =
        study.plays().unwrap_or_default().iter().zip(COLOURS).enumerate().filter_map(|(place, (play, colour))| {
            let sketch = Sketch::of_play(&frame, &study.physics, play, colour)?;
            Some(if place == study.picked { sketch } else { sketch.faint() })
        });
    let sketches = sketches.collect();
    easel.set(frame, study.physics, sketches);
    if study.situation.game.is_none() {
        easel.name_balls(&study.layout.ids);
    }
}

/// Whether there is anything to be said of a table.
pub(crate) fn has_a_shot(table: &Practice) -> bool {
    ShotStudy::of(table, None, Level::Club).is_some()
}
