//! In a browser: the page's address follows the match, and its tabs share one list of matches.

use bevy::prelude::*;

use super::Online;
use crate::gui::{platform::PlatformServices, state::Menu};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<PlatformServices>().page.is_some() {
        app.add_systems(Last, keep_link_in_address).add_systems(OnEnter(Menu::Online), read_other_tabs_matches);
    }
}

/// A reload goes straight back to a match on the page's own server.
fn keep_link_in_address(services: Res<PlatformServices>, online: Res<Online>, mut shown: Local<String>) {
    let Some(page) = &services.page else { return };
    let link = online.link_for_reload().map(ToString::to_string).unwrap_or_default();
    if link != *shown {
        page.set_fragment(link.strip_prefix(&page.address()).and_then(|rest| rest.strip_prefix('#')).unwrap_or(""));
        *shown = link;
    }
}

fn read_other_tabs_matches(mut online: ResMut<Online>) {
    online.identity.take_if(|identity| identity.is_stored());
}
