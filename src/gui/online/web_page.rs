//! In a browser: the page's tabs share one list of matches.

use bevy::prelude::*;

use super::Online;
use crate::gui::{platform::PlatformServices, state::Menu};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<PlatformServices>().page.is_some() {
        app.add_systems(OnEnter(Menu::Online), read_other_tabs_matches);
    }
}

fn read_other_tabs_matches(mut online: ResMut<Online>) {
    online.read_identity_again();
}
