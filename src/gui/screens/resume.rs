//! The title's Continue: what was played last, and going back to it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::opening::OpenFile;
use crate::{
    gui::{
        career::OpenCareer,
        online::Online,
        pages::OfferTaken,
        platform::{FileJobs, FrameTime, PlatformServices, Task},
        play::{CurrentMatch, EnterMatch},
        schedule::GameSet,
        state::{Menu, MenuStack},
    },
    i18n::Text,
    platform::Lane,
    storage::{LastPlayed, Opened, last_played},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saved>().add_systems(OnEnter(Menu::Title), find_last_played);
    app.add_systems(Update, find_last_played.run_if(on_message::<OfferTaken>).in_set(GameSet::Present));
}

/// What Continue opens when there is no match in memory.
#[derive(Resource, Debug, Default)]
struct Saved {
    finding: Task<Option<LastPlayed>>,
    found: Option<LastPlayed>,
    /// The match's caption, and whether it is over.
    describing: Task<Option<(Text, bool)>>,
    caption: Option<Text>,
    is_over: bool,
}

fn find_last_played(services: Res<PlatformServices>, mut saved: ResMut<Saved>) {
    *saved = Saved { finding: Task::start(&services, Lane::Files, last_played), ..default() };
}

#[derive(SystemParam)]
pub(super) struct Resume<'w> {
    game: Option<Res<'w, CurrentMatch>>,
    online: Res<'w, Online>,
    saved: ResMut<'w, Saved>,
    services: Res<'w, PlatformServices>,
    frame_time: Res<'w, FrameTime>,
    career: ResMut<'w, OpenCareer>,
    jobs: ResMut<'w, FileJobs>,
    files: MessageWriter<'w, OpenFile>,
    matches: MessageWriter<'w, EnterMatch>,
}

impl Resume<'_> {
    /// Says whether it is known yet what there is to continue.
    pub fn poll(&mut self) -> bool {
        let saved = &mut *self.saved;
        if let Some(found) = saved.finding.poll(&self.frame_time) {
            match found.clone().filter(|_| self.game.is_none()) {
                Some(LastPlayed::Career(career)) => saved.caption = Some(career.career.caption()),
                Some(LastPlayed::Match(path)) => {
                    saved.describing = Task::start(&self.services, Lane::Wait, move |services| {
                        let Ok(Opened::Match(game)) = Opened::read(&*services.store, &path) else { return None };
                        Some((game.caption(), game.is_over()))
                    });
                }
                None => {}
            }
            saved.found = found;
        }
        if let Some((caption, is_over)) = saved.describing.poll(&self.frame_time).flatten() {
            (saved.caption, saved.is_over) = (Some(caption), is_over);
        }
        self.game.is_some() || !saved.finding.is_busy()
    }

    pub fn is_possible(&self) -> bool {
        self.game.is_some() || self.saved.found.is_some()
    }

    /// Whether it leads only to a match that is over, and is part of no event.
    pub fn is_finished(&self) -> bool {
        self.game.as_ref().map_or(self.saved.is_over, |game| game.is_over() && !game.is_in_event())
    }

    /// What it leads to.
    pub fn caption(&self) -> Option<Text> {
        // An online match goes on while its table is put away.
        let live = self.online.session().and_then(|session| session.game()).map(|game| game.caption());
        live.or_else(|| self.game.as_ref().map(|game| game.full_caption())).or_else(|| self.saved.caption.clone())
    }

    pub fn go(&mut self, menus: &mut MenuStack) {
        match &self.saved.found {
            _ if self.game.is_some() => _ = self.matches.write(EnterMatch::Resume),
            Some(LastPlayed::Match(path)) => _ = self.files.write(OpenFile(path.clone())),
            Some(LastPlayed::Career(saved)) => {
                self.career.saved = Some((**saved).clone());
                match saved.career.playing() {
                    Some(tie) => self.career.play(&mut self.jobs, &self.services, tie),
                    None => menus.open(Menu::Career),
                }
            }
            None => {}
        }
    }
}
