//! Careers and tournaments: the one that is open, keeping it saved, and putting its ties on the table.

mod cabinet;
mod calendar;
mod draw;
mod goals;
mod hub;
mod list;
mod look_back;
mod next_up;
mod open;
mod presentation;
mod preview;
mod questions;
mod rivals;
mod round_up;
mod shop;
mod standings;
mod starting;
mod statistics;
mod tie;

use bevy::prelude::*;

pub(crate) use self::open::OpenCareer;
use crate::gui::{pages::add_page, schedule::GameSet, state::Menu};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenCareer>()
        .init_resource::<list::CareerList>()
        .init_resource::<list::Deleting>()
        .init_resource::<hub::View>()
        .init_resource::<starting::Entry>();
    app.add_systems(OnEnter(Menu::Careers), list::find_careers).add_systems(OnEnter(Menu::Career), hub::show_own_event);
    app.add_systems(OnEnter(Menu::NewCareer), starting::fill_in)
        .add_systems(OnEnter(Menu::NewTournament), starting::fill_in);
    let systems = (open::yield_to_rival, open::settle_arrival, list::finish_deleting, tie::systems());
    app.add_systems(Update, systems.chain().after(GameSet::Sync).before(GameSet::Save));
    add_page(app, Menu::Careers, list::show_list);
    add_page(app, Menu::NewCareer, starting::show_new_career);
    add_page(app, Menu::NewTournament, starting::show_new_tournament);
    add_page(app, Menu::Career, hub::show_hub);
}
