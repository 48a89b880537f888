//! Careers and tournaments: the one that is open, keeping it saved, and putting its ties on the table.

mod draw;
mod hub;
mod list;
mod open;
mod standings;
mod starting;
mod tie;

use bevy::prelude::*;

pub(crate) use self::open::OpenCareer;
use crate::{
    career::{Career, YOU},
    gui::{pages::add_page, platform::RecordBook, state::Menu},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenCareer>()
        .init_resource::<list::CareerList>()
        .init_resource::<hub::View>()
        .init_resource::<starting::Entry>();
    app.add_systems(OnEnter(Menu::Careers), list::find_careers).add_systems(OnEnter(Menu::Career), hub::show_own_event);
    app.add_systems(OnEnter(Menu::NewCareer), starting::fill_in)
        .add_systems(OnEnter(Menu::NewTournament), starting::fill_in);
    app.add_plugins(tie::plugin);
    add_page(app, Menu::Careers, list::show_list);
    add_page(app, Menu::NewCareer, starting::show_new_career);
    add_page(app, Menu::NewTournament, starting::show_new_tournament);
    add_page(app, Menu::Career, hub::show_hub);
}

fn own_rating(career: &Career, records: &RecordBook) -> u16 {
    records.rating(&career.entrants[YOU].name, career.aids.level)
}

/// Such as "£12,500".
fn pounds(money: impl Into<u64>) -> String {
    let digits = money.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("£{}", groups.join(","))
}
