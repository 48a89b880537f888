//! A career as the owner of a match: one of its ties, from putting it on the table to taking its result.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::open::{OpenCareer, Rewrite};
use crate::{
    career::Career,
    decor::Decor,
    game::{Command, LogEntry, Match},
    gui::{
        platform::{FileJobs, FrameTime, PlatformServices, Warnings},
        play::{Autosaver, CurrentMatch, EnterMatch, Feature, MatchOwner, StartSequel, owned_by, save_once},
        state::{Menu, MenuStack, Mode},
    },
    i18n::{Text, text},
    storage::{Autosave, SavedCareer, replay_links},
};

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let at_table = (follow_career, leave_ended_tie, take_result, read_imported_match, go_back_to_event);
    (at_table.chain().run_if(owned_by::<CareerTie>), enter_tie).chain()
}

#[derive(Debug)]
struct CareerTie {
    /// Its career as last seen, since the player may open another meanwhile.
    saved: SavedCareer,
    autosaver: Autosaver,
    decor: Option<Decor>,
    round: Option<Text>,
    /// What its result has changed in the career.
    aftermath: Option<Text>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Playing,
    /// The career's file has been replaced by one that may hold more of the match.
    Superseded,
    /// The career has the result, and the match a file of its own.
    Settled,
    /// The career has gone on without this match, or been deleted.
    Ended,
}

impl MatchOwner for CareerTie {
    fn lock(&self, feature: Feature) -> Option<Text> {
        match feature {
            Feature::Physics => Some(text!("tie-physics-locked")),
            Feature::Undo => Some(text!("tie-undo-locked")),
            Feature::Save => None,
        }
    }

    fn autosaver(&mut self) -> Option<&mut Autosaver> {
        Some(&mut self.autosaver)
    }

    fn decor(&self) -> Option<Decor> {
        self.decor
    }

    fn event(&self) -> Option<Text> {
        self.round.clone()
    }

    fn aftermath(&self) -> Option<Text> {
        self.aftermath.clone()
    }

    fn sequel(&self, _game: &Match) -> Option<Text> {
        Some(text!("tie-back-to-event"))
    }
}

impl CareerTie {
    fn open_own_career(&self, open: &mut OpenCareer) {
        if open.saved.as_ref().is_none_or(|saved| saved.path != self.saved.path) {
            open.saved = Some(self.saved.clone());
        }
    }
}

fn enter_tie(
    frame_time: Res<FrameTime>,
    mut open: ResMut<OpenCareer>,
    mut jobs: ResMut<FileJobs>,
    mut warnings: ResMut<Warnings>,
    mut matches: MessageWriter<EnterMatch>,
) {
    // Any tie on the table has seen it by now.
    open.rewrite = None;
    open.deleted = None;
    let (saved, mut game, autosave) = match open.resuming.poll(&frame_time) {
        Some(Ok(resumed)) => resumed,
        Some(Err(error)) => return warnings.add(error),
        None => return,
    };
    let autosaver = if saved.career.decor_for(&game).is_some() && restore_physics(&mut game) {
        Autosaver::new(autosave)
    } else {
        let Some(Ok(fresh)) = saved.career.match_setup().map(Match::new) else { return };
        let name = format!("friendly-{:016x}-{}", game.setup().seed, game.log().len());
        save_once(&mut jobs, &name, &game.copied());
        warnings.add(text!("tie-started-again"));
        game = fresh;
        Autosaver::starting_now(autosave)
    };
    let round = saved.career.playing().map(|id| saved.career.round_title(id));
    let tie = CareerTie {
        decor: saved.career.decor_for(&game),
        round,
        aftermath: None,
        saved,
        autosaver,
        stage: Stage::Playing,
    };
    matches.write(EnterMatch::Another(Box::new(game), Box::new(tie)));
}

/// A file may hold a tie whose physics was changed, since the first release allowed that. This puts the physics back,
/// and says whether that was enough: it is not, once a stroke has been played under the change.
fn restore_physics(game: &mut Match) -> bool {
    let judged = game.standing().filter_map(LogEntry::stroke).map(|record| &record.input);
    if judged.chain(game.pending_stroke()).any(|input| input.assistance.physics) {
        return false;
    }
    let agreed = game.setup().physics;
    *game.physics() == agreed || game.apply(Command::SetPhysics(agreed)).is_ok()
}

/// Keeps the tie in step with what is done on its career's pages.
fn follow_career(mut current: ResMut<CurrentMatch>, open: Res<OpenCareer>, mut jobs: ResMut<FileJobs>) {
    let Some((game, tie)) = current.parts_mut::<CareerTie>() else { return };
    if open.deleted.as_ref() == Some(&tie.saved.path) {
        tie.stage = Stage::Ended;
    }
    let Some(saved) = open.saved.as_ref().filter(|saved| saved.path == tie.saved.path) else { return };
    if open.rewrite.is_none() && saved.saves == tie.saved.saves {
        return;
    }
    tie.saved = saved.clone();
    if matches!(tie.stage, Stage::Settled | Stage::Ended) {
        return;
    }
    tie.decor = saved.career.decor_for(game);
    match open.rewrite {
        // The tie has been forfeited or decided, or another begun.
        _ if tie.decor.is_none() => tie.stage = Stage::Ended,
        Some(Rewrite::Change) if tie.stage == Stage::Playing => {
            let saved = saved.clone();
            tie.autosaver = Autosaver::relocated(&mut jobs, move |platform| Ok(saved.resume(platform)?.1));
        }
        Some(Rewrite::Import) => tie.stage = Stage::Superseded,
        Some(Rewrite::Change) | None => {}
    }
}

/// If another tie is on its way to the table, that takes its place instead.
fn leave_ended_tie(mut current: ResMut<CurrentMatch>, open: Res<OpenCareer>) {
    if current.owner::<CareerTie>().is_some_and(|tie| tie.stage == Stage::Ended) && !open.resuming.is_busy() {
        current.put_away();
    }
}

fn take_result(mut current: ResMut<CurrentMatch>, mut open: ResMut<OpenCareer>, mut jobs: ResMut<FileJobs>) {
    let Some((game, tie)) = current.parts_mut::<CareerTie>() else { return };
    if game.is_over() && matches!(tie.stage, Stage::Playing | Stage::Superseded) {
        tie.open_own_career(&mut open);
        tie.autosaver = Autosaver::starting_now(Autosave::default());
        tie.stage = Stage::Settled;
        // The career is saved last, so that Continue leads there and not to the finished match.
        current.save_now(&mut jobs);
        let mut aftermath = None;
        open.change(&mut jobs, |career| aftermath = settle(career, &current));
        if let Some(tie) = current.owner_mut::<CareerTie>() {
            tie.aftermath = aftermath;
        }
    }
}

/// Gives a career the result of its match. If that was the person's own, it returns what has come of it.
fn settle(career: &mut Career, game: &Match) -> Option<Text> {
    let ties = career.chronicle.ties.len();
    career.take_result(game);
    if career.chronicle.ties.len() == ties {
        return None;
    }
    career.keep_moments(game, |strokes| replay_links(game, strokes));
    let start = game.setup().options.handicap.into_iter().find(|&start| start > 0);
    let unrated = start.map(|start| text!("tie-handicap-unrated", start));
    Some(Text::sentences(career.aftermath().into_iter().chain(unrated)))
}

/// Waits until the player is back at the table.
fn read_imported_match(
    mode: Res<State<Mode>>,
    menus: Res<MenuStack>,
    services: Res<PlatformServices>,
    mut current: ResMut<CurrentMatch>,
    mut open: ResMut<OpenCareer>,
    mut jobs: ResMut<FileJobs>,
) {
    if let Some(tie) = current.owner_mut::<CareerTie>()
        && tie.stage == Stage::Superseded
        && mode.shows_match()
        && !menus.is_open()
        && let Some(id) = tie.saved.career.playing()
    {
        tie.open_own_career(&mut open);
        open.play(&mut jobs, &services, id);
        tie.stage = Stage::Playing;
    }
}

fn go_back_to_event(
    mut requests: MessageReader<StartSequel>,
    current: Res<CurrentMatch>,
    mut open: ResMut<OpenCareer>,
    mut menus: ResMut<MenuStack>,
) {
    if requests.read().count() > 0
        && let Some(tie) = current.owner::<CareerTie>()
    {
        tie.open_own_career(&mut open);
        menus.open(Menu::Career);
    }
}
