//! Talking to the others at a match.

use bevy::prelude::{App, Local, ResMut};
use bevy_egui::egui::{Frame, Key, Label, RichText, vec2};

use crate::{
    gui::{
        online::Online,
        pages::{Page, add_page},
        state::Menu,
        theme::{
            ACCENT, LARGE, MEDIUM, ROOM,
            widgets::{self, ask},
        },
    },
    i18n::{text, tr},
    net::{Input, protocol::MAX_CHAT_CHARS},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Chat, show_chat);
}

fn show_chat(mut page: Page, mut online: ResMut<Online>, mut draft: Local<String>) {
    page.sheet(text!("online-chat"), 520.0, |ui, menus| {
        let Online { playing: Some(session), is_muted, .. } = &mut *online else { return };
        let (field, is_given) =
            ask(ui, &mut draft, text!("online-chat-hint"), MAX_CHAT_CHARS, text!("online-chat-send"));
        if is_given {
            let waiting = session.state().unsent_chat().count();
            session.handle(Input::Chat(draft.clone()));
            // One that has no room to wait is kept for another try.
            if session.state().unsent_chat().count() > waiting {
                draft.clear();
            }
            menus.back();
        }
        // Elsewhere Esc leaves a field and a second press leaves the page, but this field takes the keyboard back.
        if widgets::is_left_by(&field, Key::Escape) {
            menus.back();
        }
        widgets::focus_first(&field);
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(is_muted, tr!("online-chat-mute"));
            if ui.button(tr!("online-copy-spectator-link")).clicked() {
                ui.ctx().copy_text(session.invitation().to_string());
            }
            let watching = tr!("online-spectators", count = session.state().status().spectators);
            ui.add(Label::new(RichText::new(watching).weak()).extend());
        });
        ui.separator();
        for words in session.state().unsent_chat().rev() {
            ui.weak(tr!("online-chat-unsent", words));
        }
        for line in session.chat.lines().filter(|_| !*is_muted) {
            let bubble = Frame::new().fill(ROOM).inner_margin(vec2(LARGE, MEDIUM)).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(line.translated());
            });
            ui.painter().vline(bubble.response.rect.left() + 1.0, bubble.response.rect.y_range(), (2.0, ACCENT));
        }
    });
}
