//! Careers and tournaments: the one that is open, keeping it saved, and putting its ties on the table.

mod draw;
mod hub;
mod list;
mod standings;
mod starting;

use bevy::prelude::*;

use crate::{
    career::{Career, TieId, YOU},
    game::Match,
    gui::{
        pages::add_page,
        platform::{FileJobs, FrameTime, Host, Preferences, RecordBook, Task, Warnings},
        play::{CurrentMatch, EnterMatch},
        schedule::GameSet,
        state::{Menu, MenuStack, Mode},
    },
    platform::{Lane, Platform},
    storage::{Autosave, FileError, SavedCareer, save_career},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenCareer>()
        .init_resource::<list::CareerList>()
        .init_resource::<hub::View>()
        .init_resource::<starting::Entry>();
    app.add_systems(OnEnter(Menu::Careers), list::find_careers).add_systems(OnEnter(Menu::Career), hub::show_own_event);
    app.add_systems(OnEnter(Menu::NewCareer), starting::fill_in)
        .add_systems(OnEnter(Menu::NewTournament), starting::fill_in);
    app.add_systems(Update, follow_match.after(GameSet::React).before(GameSet::Navigate));
    add_page(app, Menu::Careers, list::show_list);
    add_page(app, Menu::NewCareer, starting::show_new_career);
    add_page(app, Menu::NewTournament, starting::show_new_tournament);
    add_page(app, Menu::Career, hub::show_hub);
}

#[derive(Resource, Debug, Default)]
pub(crate) struct OpenCareer {
    pub saved: Option<SavedCareer>,
    /// Reads the match of the tie that has been begun.
    resuming: Task<Result<(Match, Autosave), FileError>>,
    /// The file has been written since that, so the match must be read from it again before it can be saved there.
    is_rewritten: bool,
    /// The seed of the last match whose result was taken.
    settled: Option<u64>,
}

impl OpenCareer {
    pub fn was_settled_by(&self, game: &Match) -> bool {
        self.settled == Some(game.setup().seed)
    }

    /// Takes up a career whose file has just been written from outside.
    pub fn replace(&mut self, saved: SavedCareer) {
        (self.saved, self.is_rewritten) = (Some(saved), true);
    }

    /// Changes the career, and saves it if that made any difference.
    fn change(&mut self, jobs: &mut FileJobs, change: impl FnOnce(&mut Career)) {
        let Some(saved) = &mut self.saved else { return };
        let before = saved.career.clone();
        change(&mut saved.career);
        if saved.career != before || saved.saves == 0 {
            saved.saves = saved.saves.saturating_add(1);
            self.is_rewritten = true;
            let saved = saved.clone();
            jobs.run(move |host| save_career(host, &saved));
        }
    }

    /// The tie is in the file before its first stroke can be played.
    fn play(&mut self, jobs: &mut FileJobs, host: &Platform, tie: TieId) {
        self.change(jobs, |career| _ = career.begin(tie));
        if let Some(saved) = self.saved.clone().filter(|saved| saved.career.playing() == Some(tie)) {
            (self.resuming, self.is_rewritten) =
                (Task::start(host, Lane::Files, move |host| saved.resume(host)), false);
        }
    }
}

fn own_rating(career: &Career, records: &RecordBook) -> u16 {
    records.rating(&career.entrants[YOU].name, career.aids.level)
}

fn follow_match(
    (mode, frame_time, host, menus): (Res<State<Mode>>, Res<FrameTime>, Res<Host>, Res<MenuStack>),
    mut game: Option<ResMut<CurrentMatch>>,
    mut open: ResMut<OpenCareer>,
    (mut jobs, mut warnings, mut preferences): (ResMut<FileJobs>, ResMut<Warnings>, ResMut<Preferences>),
    mut matches: MessageWriter<EnterMatch>,
) {
    match open.resuming.poll(&frame_time) {
        Some(Ok((game, autosave))) => drop(matches.write(EnterMatch::Another(Box::new(game), autosave))),
        Some(Err(error)) => warnings.raise(error),
        None => {}
    }
    let Some(game) = game.as_mut().filter(|_| mode.shows_match()) else { return preferences.occasion = None };
    // A copy made with Save as has the same seed, but is kept elsewhere.
    let decor = open.saved.as_ref().filter(|_| game.is_in_career).and_then(|saved| saved.career.decor_for(game));
    if !open.was_settled_by(game) {
        preferences.occasion = decor;
    }
    if decor.is_some() && game.is_over() {
        open.change(&mut jobs, |career| _ = career.take_result(game));
        open.settled = Some(game.setup().seed);
        game.save_apart();
    } else if let Some(tie) = open.saved.as_ref().and_then(|saved| saved.career.playing())
        && decor.is_some()
        && open.is_rewritten
        && !menus.is_open()
    {
        open.play(&mut jobs, &host, tie);
    }
}

/// Such as "£12,500".
fn pounds(money: impl Into<u64>) -> String {
    let digits = money.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("£{}", groups.join(","))
}
