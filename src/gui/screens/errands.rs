//! Going back from a borrowed table to whatever was showing before it.

use bevy::prelude::*;

use super::title::Leave;
use crate::gui::{
    play::CurrentMatch,
    practice::{LeaveErrand, PracticeTable},
    schedule::GameSet,
    state::{Menu, MenuStack, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WayBack>();
    app.add_systems(Update, go_back.in_set(GameSet::React));
    app.add_systems(Update, reopen_page.in_set(GameSet::Reopen));
}

#[derive(Resource, Default)]
struct WayBack {
    mode: Mode,
    page: Option<Menu>,
}

fn go_back(
    mut requests: MessageReader<LeaveErrand>,
    mode: Res<State<Mode>>,
    table: Res<PracticeTable>,
    game: Option<Res<CurrentMatch>>,
    mut way_back: ResMut<WayBack>,
    mut departures: MessageWriter<Leave>,
) {
    if *mode != Mode::Practice || table.errand.is_none() {
        way_back.mode = **mode;
    }
    if let Some(&LeaveErrand(page)) = requests.read().last() {
        way_back.page = page;
        departures.write(match way_back.mode {
            Mode::Practice => Leave::ToPractice,
            Mode::Match | Mode::Replay if game.is_some() => Leave::ToMatch,
            _ => Leave::ToTitle,
        });
    }
}

/// Each table closes the pages as it takes over, so this comes after them.
fn reopen_page(mut way_back: ResMut<WayBack>, mut menus: ResMut<MenuStack>) {
    if let Some(page) = way_back.page.take() {
        menus.open(page);
    }
}
