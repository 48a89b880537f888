//! Getting through to a server, and waiting there for the other players.

use bevy::prelude::{App, OnExit, Res, ResMut};
use bevy_egui::egui::{Label, RichText, Ui};

use crate::{
    gui::{
        online::{Online, session::OnlineSession},
        pages::{Page, add_page},
        state::Menu,
        theme::{self, ACCENT, ALARM, widgets},
    },
    i18n::{text, tr},
    net::Line,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Menu::Waiting), stop_dialling);
    add_page(app, Menu::Waiting, show_waiting);
}

/// A server that answered later would take the table from whatever was being played by then.
fn stop_dialling(mut online: ResMut<Online>) {
    online.joining = None;
}

fn show_waiting(mut page: Page, online: Res<Online>) {
    page.show(text!("online-waiting-title"), 640.0, |ui, menus| {
        let Some(session) = online.joining.as_ref().or(online.waiting.as_ref()) else { return menus.back() };
        match session.state().line() {
            Line::Joined => show_invitation(ui, session),
            Line::Lost(cause) => _ = ui.colored_label(ALARM, tr!("online-trying-again", cause)),
            Line::Dialling | Line::Joining | Line::Ended(_) => {
                ui.label(tr!("online-connecting", server = session.client.link().server.to_string()));
            }
        }
    });
}

fn show_invitation(ui: &mut Ui, session: &OnlineSession) {
    let link = session.invitation.to_string();
    ui.label(tr!("online-send-link"));
    ui.add(Label::new(RichText::new(&link).font(theme::strong(15.0)).color(ACCENT)).selectable(true));
    if widgets::lead(ui, text!("online-copy-link")).clicked() {
        ui.ctx().copy_text(link);
    }
    let count = session.state().status().seats.iter().filter(|seat| seat.name.is_none()).count();
    widgets::note(ui, text!("online-seats-free", count));
}
