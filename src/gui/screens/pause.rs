//! The pause menu.

use bevy::prelude::{App, MessageWriter, Res, State};
use bevy_egui::egui::{Align, Layout, Ui};

use super::title::Leave;
use crate::{
    game::{Command, Controller},
    gui::{
        pages::{Page, add_page, gap},
        platform::Host,
        play::{CurrentMatch, PlayerCommand},
        replay::Transport,
        state::{Menu, Mode},
        theme::{SMALL, widgets},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Pause, show_pause);
}

#[derive(Clone, Copy)]
enum Item {
    Page(Menu),
    Leave(Leave),
    Command(Command),
    WatchAgain,
}

/// A button without an item is disabled.
type Entry = (&'static str, Option<Item>);

/// The lesser choices, in two headed columns.
fn groups(mode: Mode, game: Option<&CurrentMatch>) -> [(&'static str, Vec<Entry>); 2] {
    let page = |label, page| (label, Some(Item::Page(page)));
    let (mut here, mut other_table) = (Vec::new(), ("Back to match", game.map(|_| Item::Leave(Leave::ToMatch))));
    let shown = game.filter(|_| mode.shows_match());
    if let Some(game) = shown {
        let is_ours = mode == Mode::Match && !game.is_held() && game.controller_to_act() == Some(Controller::Local);
        let offered = |command| (is_ours && game.open_commands().contains(&command)).then_some(Item::Command(command));
        let concede =
            (mode == Mode::Match && !game.seats_that_may_concede().is_empty()).then_some(Item::Page(Menu::Concede));
        here = vec![
            page("Summary", Menu::Summary),
            ("Watch again", (game.stroke_count() > 0).then_some(Item::WatchAgain)),
            ("Offer a re-rack", offered(Command::OfferRerack)),
            ("Concede…", concede),
        ];
        other_table = ("Practice", Some(Item::Leave(Leave::ToPractice)));
    }
    let place = here.len().min(2);
    here.splice(place..place, [page("Share the stroke", Menu::Share), page("Save as", Menu::SaveAs)]);
    let elsewhere = vec![
        other_table,
        page("Career", Menu::Careers),
        page("Online", Menu::Online),
        page("Drills", Menu::Drills),
        page("Records", Menu::Records),
        page("Open", Menu::Open),
        ("Title screen", Some(Item::Leave(Leave::ToTitle))),
    ];
    [(if shown.is_some() { "This match" } else { "This table" }, here), ("Go to", elsewhere)]
}

fn show_pause(
    mut page: Page,
    (mode, host): (Res<State<Mode>>, Res<Host>),
    game: Option<Res<CurrentMatch>>,
    mut departures: MessageWriter<Leave>,
    mut commands: MessageWriter<PlayerCommand>,
    mut transport: MessageWriter<Transport>,
) {
    page.show("Paused", 340.0, |ui, menus| {
        let mut buttons = Vec::new();
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            widgets::heighten(ui, 44.0);
            if widgets::lead(ui, "Resume").clicked() {
                menus.close();
            }
        });
        widgets::side_by_side(ui, |row: &mut [Ui; 3]| {
            let pages = [("New match", Menu::NewMatch), ("Settings", Menu::Settings), ("Controls", Menu::Controls)];
            buttons.extend(
                row.iter_mut().zip(pages).map(|(ui, (label, page))| (ui.button(label), Some(Item::Page(page)))),
            );
        });
        gap(ui);
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, (title, entries)) in columns.iter_mut().zip(groups(**mode, game.as_deref())) {
                ui.spacing_mut().item_spacing.y = 0.0;
                widgets::caption(ui, title);
                ui.add_space(SMALL);
                buttons
                    .extend(entries.into_iter().map(|(label, item)| (widgets::quiet(ui, item.is_some(), label), item)));
            }
        });
        if host.page.is_none() {
            ui.separator();
            buttons.push((widgets::quiet(ui, true, "Quit"), Some(Item::Leave(Leave::Quit))));
        }
        match widgets::clicked(buttons).flatten() {
            Some(Item::Page(page)) => menus.open(page),
            Some(Item::Leave(leave)) => drop(departures.write(leave)),
            Some(Item::Command(command)) => drop(commands.write(PlayerCommand(command))),
            Some(Item::WatchAgain) => drop(transport.write(Transport::Stroke(0))),
            None => {}
        }
    });
}
