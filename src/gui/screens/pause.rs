//! The pause menu.

use bevy::prelude::{App, Commands, MessageWriter, Res, State};
use bevy_egui::egui::{Align, Layout, Ui};

use super::{concede, title::Leave};
use crate::{
    game::{Command, Controller},
    gui::{
        pages::{Ask, Page, add_page, gap},
        platform::PlatformServices,
        play::{CurrentMatch, rerack},
        replay::Transport,
        state::{LiveTable, Menu, Mode},
        theme::{SMALL, widgets},
    },
    i18n::{Key, ToText, key},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Pause, show_pause);
}

#[derive(Clone, Copy)]
enum Item {
    Page(Menu),
    Leave(Leave),
    OfferRerack,
    Concede,
    Resign,
    WatchAgain,
}

/// A button without an item is disabled.
type Entry = (Key, Option<Item>);

/// The lesser choices, in two headed columns.
fn groups(mode: Mode, game: Option<&CurrentMatch>) -> [(Key, Vec<Entry>); 2] {
    let page = |label, page| (label, Some(Item::Page(page)));
    let mut here = Vec::new();
    let mut other_table = (key!("menu-back-to-match"), game.map(|_| Item::Leave(Leave::ToMatch)));
    let shown = game.filter(|_| mode.shows_match());
    if let Some(game) = shown {
        let is_ours = mode == Mode::Match && !game.is_held() && game.controller_to_act() == Some(Controller::Local);
        let rerack = (is_ours && game.open_commands().contains(&Command::OfferRerack)).then_some(Item::OfferRerack);
        let concede = (mode == Mode::Match && !game.seats_that_may_concede().is_empty()).then_some(Item::Concede);
        here = vec![
            page(key!("menu-summary"), Menu::Summary),
            (key!("menu-watch-again"), (game.stroke_count() > 0).then_some(Item::WatchAgain)),
            (key!("menu-offer-rerack"), rerack),
            (key!("menu-concede"), concede),
        ];
        here.extend(
            game.cost_of_resigning().map(|_| (key!("menu-resign"), (mode == Mode::Match).then_some(Item::Resign))),
        );
        other_table = (key!("menu-practice"), Some(Item::Leave(Leave::ToPractice)));
    }
    let place = here.len().min(2);
    here.splice(place..place, [page(key!("menu-share"), Menu::Share), page(key!("menu-save-as"), Menu::SaveAs)]);
    let elsewhere = vec![
        other_table,
        page(key!("menu-career"), Menu::Careers),
        page(key!("menu-online"), Menu::Online),
        page(key!("menu-drills"), Menu::Drills),
        page(key!("menu-records"), Menu::Records),
        page(key!("menu-open"), Menu::Open),
        (key!("menu-title-screen"), Some(Item::Leave(Leave::ToTitle))),
    ];
    [
        (if shown.is_some() { key!("menu-this-match") } else { key!("menu-this-table") }, here),
        (key!("menu-go-to"), elsewhere),
    ]
}

#[allow(clippy::too_many_arguments)]
fn show_pause(
    mut page: Page,
    mode: Res<State<Mode>>,
    services: Res<PlatformServices>,
    game: Option<Res<CurrentMatch>>,
    live: Res<LiveTable>,
    mut departures: MessageWriter<Leave>,
    mut commands: Commands,
    mut transport: MessageWriter<Transport>,
) {
    let goes_on = live.0 && game.as_ref().is_some_and(|game| !game.is_over());
    let title = if goes_on { key!("menu-not-paused") } else { key!("menu-paused") };
    page.show(title, 340.0, |ui, menus| {
        let mut buttons = Vec::new();
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            widgets::heighten(ui, 44.0);
            if widgets::lead(ui, key!("menu-resume")).clicked() {
                menus.close();
            }
        });
        widgets::side_by_side(ui, |row: &mut [Ui; 3]| {
            let pages = [
                (key!("menu-new-match"), Menu::NewMatch),
                (key!("menu-settings"), Menu::Settings),
                (key!("menu-controls"), Menu::Controls),
            ];
            buttons.extend(
                row.iter_mut()
                    .zip(pages)
                    .map(|(ui, (label, page))| (ui.button(label.translated()), Some(Item::Page(page)))),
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
        if services.page.is_none() {
            ui.separator();
            buttons.push((widgets::quiet(ui, true, key!("menu-quit")), Some(Item::Leave(Leave::Quit))));
        }
        match widgets::clicked(buttons).flatten() {
            Some(Item::Page(page)) => menus.open(page),
            Some(Item::Leave(leave)) => {
                departures.write(leave);
            }
            Some(Item::OfferRerack) => {
                if let Some(game) = &game {
                    commands.ask(rerack::offer(game));
                }
            }
            Some(Item::Concede) => {
                if let Some(game) = &game {
                    commands.ask(concede::question(game));
                }
            }
            Some(Item::Resign) => {
                if let Some(question) = game.as_deref().and_then(concede::resignation) {
                    commands.ask(question);
                }
            }
            Some(Item::WatchAgain) => {
                transport.write(Transport::All);
            }
            None => {}
        }
    });
}
