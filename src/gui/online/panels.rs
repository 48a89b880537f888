//! What is shown at the table of an online match: the state of the line, proposals and chat.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Area, Id, Order, Sense, Ui, vec2};

use super::{Online, Visit};
use crate::{
    gui::{
        platform::input::Focus,
        play::CurrentMatch,
        state::{Menu, MenuStack},
        table::{Bar, Panels},
        theme::{ACCENT, ALARM, MEDIUM, widgets},
    },
    net::protocol::Proposal,
    physics::Physics,
};

const CHAT_SECONDS: f64 = 8.0;

pub(super) fn show_chat_button(mut panels: Panels, online: Res<Online>, mut menus: ResMut<MenuStack>) {
    if online.visit.is_some() {
        panels.bar(Bar::Bottom, "chat", |ui| _ = ui.button("Chat").clicked().then(|| menus.open(Menu::Chat)));
    }
}

pub(super) fn show_notices(panels: Panels, online: Res<Online>, game: Res<CurrentMatch>, mut focus: ResMut<Focus>) {
    let Some(visit) = online.visit.as_ref().filter(|_| game.is_live()) else { return };
    let session = &visit.session;
    let away: Vec<String> = session
        .status
        .seats
        .iter()
        .filter(|seat| !seat.present)
        .map(|seat| game.setup().name(seat.seat).to_owned())
        .collect();
    let line = match () {
        () if !session.is_in => {
            Some((ALARM, "The connection is lost. Trying again; nothing played is lost.".to_owned()))
        }
        () if away.is_empty() => None,
        () if game.is_over() => Some((ACCENT, format!("{} has left.", away.join(" and ")))),
        () => Some((
            ACCENT,
            format!("Waiting for {} to come back. You can leave too: the match will keep.", away.join(" and ")),
        )),
    };
    let said = visit.chat.back().filter(|_| visit.since_chat < CHAT_SECONDS && !online.is_muted);
    if line.is_none() && said.is_none() && session.status.proposal.is_none() {
        return;
    }
    let corner = panels.layout.table.left_top() + vec2(MEDIUM, MEDIUM);
    let area = Area::new(Id::new("notices"))
        .order(Order::Tooltip)
        .fixed_pos(corner)
        .pivot(Align2::LEFT_TOP)
        .sense(Sense::CLICK);
    let card = area.show(&panels.context(), |ui| {
        widgets::card().inner_margin(MEDIUM).show(ui, |ui| {
            ui.set_max_width(520.0);
            line.into_iter().for_each(|(colour, words)| _ = ui.colored_label(colour, words));
            said.into_iter().for_each(|(name, text)| _ = ui.label(format!("{name}: {text}")));
            proposal(ui, visit, &game);
        })
    });
    focus.cards.push(card.response.rect);
}

fn proposal(ui: &mut Ui, Visit { session, .. }: &Visit, game: &CurrentMatch) {
    let Some((proposer, proposal)) = &session.status.proposal else { return };
    let wish = match proposal {
        Proposal::Undo => "to take back the last stroke".to_owned(),
        Proposal::Physics(physics) => format!("to change the physics: {}", changes(game.physics(), physics)),
        Proposal::Rematch => "for a rematch".to_owned(),
    };
    ui.label(format!("{} asks {wish}.", game.setup().name(*proposer)));
    ui.horizontal(|ui| {
        let answers = match session.seat {
            None => Vec::new(),
            Some(seat) if seat.side() == proposer.side() => vec![(ui.button("Never mind"), false)],
            Some(_) => vec![(widgets::primary(ui, "Agree"), true), (ui.button("Refuse"), false)],
        };
        widgets::clicked(answers).into_iter().for_each(|accept| session.answer(accept));
    });
}

/// Such as "ball restitution 0.8".
fn changes(now: &Physics, wanted: &Physics) -> String {
    let [now, wanted] = [now, wanted].map(|physics| serde_json::json!(physics));
    let changed = wanted.as_object().into_iter().flatten().filter(|(key, value)| now[key] != **value);
    let rounded = |value: &serde_json::Value| {
        value.as_f64().map_or_else(|| value.to_string(), |number| ((number * 1e4).round() / 1e4).to_string())
    };
    crate::text::list(changed.map(|(key, value)| format!("{} {}", key.replace('_', " "), rounded(value))).collect())
}
