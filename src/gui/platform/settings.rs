//! The player's settings: read at the start, and saved when they change.

use bevy::prelude::*;

use super::{FileJobs, PlatformServices, Warnings, bindings::validate_binding};
use crate::{
    net::Address,
    storage::{Settings, open_settings, save_settings},
};

pub(super) fn plugin(app: &mut App) {
    // The first frame needs them, so they are read on the main thread.
    let services = app.world().resource::<PlatformServices>();
    let (settings, mistakes) = open_settings(&*services.store, &services.settings_file(), validate_binding);
    let mut warnings = app.world_mut().resource_mut::<Warnings>();
    for mistake in mistakes {
        warnings.add(mistake);
    }
    app.insert_resource(Preferences { saved: settings.clone(), settings, is_being_dragged: false });
    app.add_systems(Last, save_preferences.run_if(has_settled_change));
}

#[derive(Resource, Debug, Deref, DerefMut)]
pub(crate) struct Preferences {
    #[deref]
    settings: Settings,
    saved: Settings,
    /// A slider may still be moving, so it is too soon to save.
    pub is_being_dragged: bool,
}

impl Preferences {
    /// Where the links that the player shares are to open: this page, or else a server that others can reach too.
    pub fn site(&self, services: &PlatformServices) -> Option<String> {
        let server = || self.server.parse::<Address>().ok().filter(|server| !server.is_own_machine());
        services
            .page
            .as_ref()
            .map(|page| page.address())
            .or_else(|| server().map(|server| format!("{}/", server.candidates()[0])))
    }

    /// The interface scale in use. It follows the setting only once its slider is let go, or the slider would move.
    pub fn applied_scale(&self) -> f64 {
        self.saved.interface_scale
    }
}

fn has_settled_change(preferences: Res<Preferences>) -> bool {
    preferences.settings != preferences.saved && !preferences.is_being_dragged
}

fn save_preferences(mut preferences: ResMut<Preferences>, mut jobs: ResMut<FileJobs>) {
    let now = preferences.settings.clone();
    let before = std::mem::replace(&mut preferences.saved, now.clone());
    jobs.start(move |services| {
        save_settings(&*services.store, &services.settings_file(), &before, &now, validate_binding)
    });
}
