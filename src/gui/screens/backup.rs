//! The page that saves everything of the player's in one file, and brings such a file in.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    gui::{
        career::OpenCareer,
        online::{IDENTITY_NAME, Online},
        pages::{Page, add_page, gap},
        platform::{FrameTime, PlatformServices, Preferences, RecordBook, Task, bindings::validate_binding},
        review::ReviewNotebook,
        state::Menu,
        theme::{ALARM, Icon, parts, widgets},
    },
    i18n::{Text, text},
    net::{Identity, IdentityOutcome},
    platform::{Lane, Platform},
    storage::{Arrival, Backup, FileError, ImportedCareer, Intake, Outcome},
};

/// Any more faults are only counted.
const MAX_FAULTS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfer>()
        .add_systems(OnExit(Menu::Backup), |mut transfer: ResMut<Transfer>| transfer.report = default());
    add_page(app, Menu::Backup, show_backup);
}

#[derive(Resource, Debug, Default)]
pub(super) struct Transfer {
    saving: Task<Report>,
    taking: Task<Result<(Intake, Option<IdentityOutcome>), FileError>>,
    report: Report,
}

/// What came of the last thing that was asked for.
#[derive(Debug, Default)]
struct Report {
    news: Vec<(Icon, Text)>,
    /// What each means for the player, and its cause.
    faults: Vec<(Text, FileError)>,
}

impl Transfer {
    pub fn take_in(&mut self, services: &Platform, path: PathBuf) {
        self.report = default();
        self.taking = Task::start(services, Lane::Files, move |platform| {
            let backup = Backup::open(platform, &path)?;
            let identity = backup.identity().map(|(from, text)| Identity::take_in(platform, IDENTITY_NAME, from, text));
            let mut intake = backup.take_in(platform, validate_binding);
            let identity = identity.and_then(|taken| {
                taken.map_err(|error| intake.errors.push((text!("backup-left-out", kind = "identity"), error))).ok()
            });
            Ok((intake, identity))
        });
    }

    fn save(&mut self, services: &Platform) {
        self.report = default();
        self.saving = Task::start(services, Lane::Files, |platform| {
            let (backup, unread) = Backup::gather(platform, &Identity::first_path(platform, IDENTITY_NAME));
            let mut faults: Vec<_> = unread.into_iter().map(|error| (text!("backup-unread"), error)).collect();
            let saved = backup.export(platform).map_err(|error| faults.insert(0, (text!("backup-not-saved"), error)));
            Report { news: saved.into_iter().map(|place| (Icon::Save, text!("backup-saved", place))).collect(), faults }
        });
    }
}

/// Has everything that holds a copy of some file catch up with it.
pub(super) fn finish(
    frame_time: Res<FrameTime>,
    mut transfer: ResMut<Transfer>,
    mut preferences: ResMut<Preferences>,
    mut records: ResMut<RecordBook>,
    mut notebook: ResMut<ReviewNotebook>,
    mut career: ResMut<OpenCareer>,
    mut online: ResMut<Online>,
) {
    if let Some(report) = transfer.saving.poll(&frame_time) {
        transfer.report = report;
    }
    let (intake, identity) = match transfer.taking.poll(&frame_time) {
        Some(Ok(taken)) => taken,
        Some(Err(error)) => return transfer.report.faults.push((text!("backup-refused"), error)),
        None => return,
    };
    let Intake { careers, matches, layouts, updated_careers, are_records_changed, settings, errors } = intake;
    records.read_again();
    notebook.read_again();
    online.read_identity_again();
    let open_path = career.saved.as_ref().map(|saved| saved.path.clone());
    if let Some(updated) = updated_careers.into_iter().find(|updated| Some(&updated.saved.path) == open_path.as_ref()) {
        // The page itself says how it arrived.
        career.import(ImportedCareer { arrival: Arrival::Alone, ..updated });
    }
    let taken = settings.map(|(theirs, are_later)| preferences.with_choices_of(&theirs, are_later));
    let are_settings_changed = taken.as_ref().is_some_and(|taken| *taken != **preferences);
    if let Some(taken) = taken {
        **preferences = taken;
    }

    let counted = [
        (Icon::Trophy, text!("backup-careers"), careers),
        (Icon::Rack, text!("backup-matches"), matches),
        (Icon::Cue, text!("backup-layouts"), layouts),
    ];
    let mut news: Vec<_> =
        counted.into_iter().filter_map(|(icon, kind, all)| Some((icon, count(kind, &all)?))).collect();
    news.push((Icon::Chart, text!("backup-records", is_changed = are_records_changed)));
    news.push((Icon::Sliders, text!("backup-settings", is_changed = are_settings_changed)));
    news.extend(identity.map(|outcome| match outcome {
        IdentityOutcome::Taken => (Icon::Globe, text!("backup-identity-taken")),
        IdentityOutcome::Same => (Icon::Globe, text!("backup-identity-same")),
        IdentityOutcome::Kept => (Icon::Globe, text!("backup-identity-kept")),
    }));
    transfer.report = Report { news, faults: errors };
}

/// Such as "Matches: 3 added and 2 already here".
fn count(kind: Text, outcomes: &[Outcome]) -> Option<Text> {
    let part = |outcome: Outcome| {
        let count = outcomes.iter().filter(|&&each| each == outcome).count();
        (count > 0).then(|| match outcome {
            Outcome::Added => text!("backup-added", count),
            Outcome::Updated => text!("backup-updated", count),
            Outcome::BothKept => text!("backup-both-kept", count),
            Outcome::AlreadyHere => text!("backup-already-here", count),
        })
    };
    let parts =
        [Outcome::Added, Outcome::Updated, Outcome::BothKept, Outcome::AlreadyHere].into_iter().filter_map(part);
    (!outcomes.is_empty()).then(|| text!("backup-count", kind, parts = Text::list(parts)))
}

fn show_backup(mut page: Page, services: Res<PlatformServices>, mut transfer: ResMut<Transfer>) {
    page.sheet(text!("backup-title"), 520.0, |ui, menus| {
        let is_busy = transfer.saving.is_busy() || transfer.taking.is_busy();
        if is_busy {
            widgets::note(ui, text!("backup-working"));
        }
        show_report(ui, &transfer.report);
        parts::titled_card(ui, Icon::Save, text!("backup-out"), |ui| {
            ui.label(text!("backup-out-what").translated());
            if parts::main_button(ui, text!("backup-save")).clicked() && !is_busy {
                transfer.save(&services);
            }
            widgets::note(ui, text!("backup-out-secret"));
        });
        parts::titled_card(ui, Icon::Folder, text!("backup-in"), |ui| {
            ui.label(text!("backup-in-what").translated());
            if widgets::button_if(ui, !is_busy, text!("backup-open")).clicked() {
                match &services.page {
                    Some(page) => page.choose_file(),
                    None => menus.open(Menu::Open),
                }
            }
        });
        if let Some(page) = services.page.as_ref().filter(|page| page.is_storing()) {
            widgets::note(ui, text!("backup-storage", is_lasting = page.is_storage_lasting()));
        }
    });
}

fn show_report(ui: &mut Ui, Report { news, faults }: &Report) {
    if news.is_empty() && faults.is_empty() {
        return;
    }
    parts::card(ui, |ui| {
        news.iter().for_each(|(icon, words)| parts::fact(ui, *icon, words));
        for (meaning, cause) in faults.iter().take(MAX_FAULTS) {
            ui.colored_label(ALARM, meaning.translated());
            widgets::note(ui, cause);
        }
        if faults.len() > MAX_FAULTS {
            ui.colored_label(ALARM, text!("warnings-more", count = faults.len() - MAX_FAULTS).translated());
        }
    });
    gap(ui);
}
