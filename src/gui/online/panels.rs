//! What is shown over an online match: the state of the line, proposals, chat, and a clock that cannot be seen.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, State, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Area, Color32, Id, Order, Pos2, Rect, Sense, Ui, vec2},
};

use super::{Online, proposal, sync::is_at_table};
use crate::{
    game::Match,
    gui::{
        platform::input::Focus,
        schedule::PanelSet,
        state::{Menu, MenuStack, Mode},
        table::{Bar, Panels},
        theme::{ACCENT, ALARM, MEDIUM, widgets},
    },
    i18n::{Text, text, tr},
    net::{Input, Line, Session},
};

pub(super) fn plugin(app: &mut App) {
    let at_table = (show_notices.in_set(PanelSet::Notices), show_chat_button.in_set(PanelSet::Chat));
    let is_table_hidden =
        |menu: Res<State<Menu>>, mode: Res<State<Mode>>| *menu != Menu::Closed || *mode != Mode::Match;
    let panels =
        (at_table.run_if(in_state(Mode::Match)), show_clock_warning.run_if(is_table_hidden).in_set(PanelSet::Cards));
    app.add_systems(EguiPrimaryContextPass, panels.run_if(is_at_table));
}

fn show_chat_button(mut panels: Panels, mut menus: ResMut<MenuStack>) {
    panels.bar(Bar::Bottom, "chat", |ui| {
        if ui.button(tr!("online-chat")).clicked() {
            menus.open(Menu::Chat);
        }
    });
}

fn show_notices(panels: Panels, mut online: ResMut<Online>, mut focus: ResMut<Focus>) {
    let Online { playing: Some(session), is_muted, .. } = &mut *online else { return };
    let Some(game) = session.state().game() else { return };
    let trouble = trouble(session.state(), game);
    let said = session.chat.fresh_line().filter(|_| !*is_muted);
    if trouble.is_none() && said.is_none() && session.state().status().proposal.is_none() {
        return;
    }
    let corner = panels.layout.table.left_top() + vec2(MEDIUM, MEDIUM);
    let mut answer = None;
    focus.cards.push(card(&panels, "online notices", corner, Align2::LEFT_TOP, |ui| {
        if let Some((colour, words)) = trouble {
            ui.colored_label(colour, words.translated());
        }
        if let Some(line) = said {
            ui.label(line.translated());
        }
        answer = proposal::show(ui, session.state(), game);
    }));
    if let Some(accept) = answer {
        session.handle(Input::Answer { accept });
    }
}

/// What is wrong with the connection, or who is missing.
fn trouble(session: &Session, game: &Match) -> Option<(Color32, Text)> {
    let absent = session.status().seats.iter().filter(|seat| !seat.present);
    let absent: Vec<Text> = absent.map(|seat| Text::verbatim(game.setup().name(seat.seat))).collect();
    let (count, names) = (absent.len(), Text::list(absent));
    match session.line() {
        Line::Ended(cause) => Some((ALARM, text!("online-ended", cause))),
        Line::Dialling | Line::Lost(_) | Line::Joining => Some((ALARM, text!("online-connection-lost"))),
        Line::Joined if count == 0 => None,
        Line::Joined if game.is_over() => Some((ACCENT, text!("online-players-left", count, names))),
        Line::Joined => Some((ACCENT, text!("online-players-away", names))),
    }
}

/// The server's clock runs whatever the player is looking at.
fn show_clock_warning(panels: Panels, online: Res<Online>, mut focus: ResMut<Focus>) {
    let Some(left) = online.session().and_then(Session::own_time_left) else { return };
    let foot = panels.layout.window.center_bottom() - vec2(0.0, MEDIUM);
    focus.cards.push(card(&panels, "online clock", foot, Align2::CENTER_BOTTOM, |ui| {
        ui.colored_label(ALARM, tr!("online-clock-running", seconds = left.as_secs_f64().ceil() as u64));
    }));
}

/// It floats above any page.
fn card(panels: &Panels, name: &str, at: Pos2, pivot: Align2, contents: impl FnOnce(&mut Ui)) -> Rect {
    let area = Area::new(Id::new(name)).order(Order::Tooltip).fixed_pos(at).pivot(pivot).sense(Sense::CLICK);
    let shown = area.show(&panels.context(), |ui| {
        widgets::card().inner_margin(MEDIUM).show(ui, |ui| {
            ui.set_max_width(520.0);
            contents(ui);
        })
    });
    shown.response.rect
}
