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
        theme::{Icon, SMALL, parts, widgets},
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
type Entry = (Icon, Key, Option<Item>);

/// The lesser choices, in two headed columns.
fn groups(mode: Mode, game: Option<&CurrentMatch>) -> [(Key, Vec<Entry>); 2] {
    let page = |icon, label, page| (icon, label, Some(Item::Page(page)));
    let mut here = Vec::new();
    let mut other_table = (Icon::Rack, key!("menu-back-to-match"), game.map(|_| Item::Leave(Leave::ToMatch)));
    let shown = game.filter(|_| mode.shows_match());
    if let Some(game) = shown {
        let is_ours = mode == Mode::Match && !game.is_held() && game.controller_to_act() == Some(Controller::Local);
        let rerack = (is_ours && game.open_commands().contains(&Command::OfferRerack)).then_some(Item::OfferRerack);
        let concede = (mode == Mode::Match && !game.seats_that_may_concede().is_empty()).then_some(Item::Concede);
        here = vec![
            page(Icon::Book, key!("menu-how-to-play"), Menu::HowToPlay),
            page(Icon::List, key!("menu-summary"), Menu::Summary),
            (Icon::Replay, key!("menu-watch-again"), (game.stroke_count() > 0).then_some(Item::WatchAgain)),
            (Icon::Rack, key!("menu-offer-rerack"), rerack),
            (Icon::Flag, key!("menu-concede"), concede),
        ];
        here.extend(
            game.cost_of_resigning()
                .map(|_| (Icon::Flag, key!("menu-resign"), (mode == Mode::Match).then_some(Item::Resign))),
        );
        other_table = (Icon::Cue, key!("menu-practice"), Some(Item::Leave(Leave::ToPractice)));
    }
    let place = here.len().min(3);
    let kept = |icon, label, page| (icon, label, Some(Item::Page(page)).filter(|_| !mode.is_study()));
    here.splice(
        place..place,
        [kept(Icon::Share, key!("menu-share"), Menu::Share), kept(Icon::Save, key!("menu-save-as"), Menu::SaveAs)],
    );
    let elsewhere = vec![
        other_table,
        page(Icon::Trophy, key!("menu-career"), Menu::Careers),
        page(Icon::Globe, key!("menu-online"), Menu::Online),
        page(Icon::Cap, key!("menu-lessons"), Menu::Lessons),
        page(Icon::Target, key!("menu-drills"), Menu::Drills),
        page(Icon::Chart, key!("menu-records"), Menu::Records),
        page(Icon::Medal, key!("menu-milestones"), Menu::Milestones),
        page(Icon::Folder, key!("menu-open"), Menu::Open),
        (Icon::Home, key!("menu-title-screen"), Some(Item::Leave(Leave::ToTitle))),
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
    page.sheet(title, 400.0, |ui, menus| {
        let mut buttons = Vec::new();
        if parts::main_button(ui, key!("menu-resume")).clicked() {
            menus.close();
        }
        widgets::heighten(ui, 38.0);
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
        ui.add_space(SMALL);
        gap(ui);
        let mut groups = groups(**mode, game.as_deref());
        if services.page.is_none() {
            groups[1].1.push((Icon::Power, key!("menu-quit"), Some(Item::Leave(Leave::Quit))));
        }
        parts::columns(ui, |columns: &mut [Ui; 2]| {
            for (ui, (title, entries)) in columns.iter_mut().zip(groups) {
                ui.spacing_mut().item_spacing.y = 0.0;
                widgets::caption(ui, title);
                ui.add_space(SMALL);
                ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                    for (icon, label, item) in entries {
                        let button = parts::icon_button(ui, icon, label).frame_when_inactive(false);
                        buttons.push((ui.add_enabled(item.is_some(), button), item));
                    }
                });
            }
        });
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
