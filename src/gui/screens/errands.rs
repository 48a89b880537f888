//! Going back from a borrowed table to whatever was showing before it.

use bevy::prelude::*;

use super::title::Leave;
use crate::gui::{
    play::CurrentMatch,
    practice::{LeaveErrand, PracticeTable},
    schedule::GameSet,
    state::{MenuStack, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, go_back.after(GameSet::React).before(GameSet::Navigate));
}

fn go_back(
    mut requests: MessageReader<LeaveErrand>,
    mode: Res<State<Mode>>,
    table: Res<PracticeTable>,
    game: Option<Res<CurrentMatch>>,
    mut way_back: Local<Mode>,
    mut menus: ResMut<MenuStack>,
    mut departures: MessageWriter<Leave>,
) {
    if *mode != Mode::Practice || table.errand.is_none() {
        *way_back = **mode;
    }
    if let Some(&LeaveErrand(page)) = requests.read().last() {
        menus.open_over_next_table(page);
        departures.write(match *way_back {
            Mode::Practice => Leave::ToPractice,
            Mode::Match | Mode::Replay | Mode::Review if game.is_some() => Leave::ToMatch,
            _ => Leave::ToTitle,
        });
    }
}
