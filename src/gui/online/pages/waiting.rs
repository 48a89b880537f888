//! Getting through to a server, reading an invitation, and waiting there for the other players.

use bevy::prelude::{App, Commands, Local, OnExit, ResMut, World};
use bevy_egui::egui::{Align2, Frame, Key, Label, RichText, Sense, Ui, vec2};

use crate::{
    game::SeatId,
    gui::{
        online::{Gateway, Online, names::marked, session::OnlineSession, terms},
        pages::{Ask, Page, Question, add_page, game_picker, gap, portraits},
        state::Menu,
        theme::{self, ACCENT, ALARM, CORNER, LARGE, MEDIUM, MUTED, Portrait, ROOM, TEXT, parts, size, widgets},
    },
    i18n::{Text, text, tr},
    net::{
        Input, Line,
        protocol::{self, MAX_NAME_CHARS},
    },
    rules::Player,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Menu::Waiting), stop_dialling);
    add_page(app, Menu::Waiting, show_waiting);
}

/// A server that answered later would take the table from whatever was being played by then.
fn stop_dialling(mut online: ResMut<Online>) {
    online.joining = None;
}

fn show_waiting(mut page: Page, mut gateway: Gateway, mut commands: Commands, mut was_answered: Local<bool>) {
    page.show(text!("online-waiting-title"), |ui, menus| {
        let Some(session) = gateway.online.awaited.and_then(|key| gateway.online.find(key)) else {
            return menus.back();
        };
        let game = session.state().terms().map(|terms| terms.game);
        parts::with_aside(ui, 0.46 * ui.available_width(), |main, aside| {
            if let Some(game) = game {
                parts::card(aside, |ui| {
                    game_picker::preview(ui, game, gateway.preferences.cloth, 0.0);
                    show_seats(ui, &mut gateway);
                });
            }
            let beside = aside.min_rect().height().max(4.0 * LARGE);
            parts::card(main, |ui| {
                ui.set_min_height(if widgets::is_upright(ui) { 0.0 } else { beside - 2.0 * LARGE - 2.0 });
                ui.spacing_mut().item_spacing.y = 1.5 * MEDIUM;
                widgets::heighten(ui, 38.0);
                show_progress(ui, &mut gateway, &mut commands, &mut was_answered);
            });
        });
    });
}

/// Who has sat down so far.
fn show_seats(ui: &mut Ui, gateway: &mut Gateway) {
    let Some(session) = gateway.online.awaited.and_then(|key| gateway.online.find(key)) else { return };
    let state = session.state();
    parts::grid(
        ui,
        parts::fewer_if_upright(ui, 2, 220.0),
        state.status().seats.iter().enumerate(),
        |ui, (place, seat), width| {
            let is_own = state.seat().is_some_and(|own| usize::from(u8::from(own)) == place);
            let portrait = match seat.name.as_deref().filter(|_| is_own) {
                Some(name) => portraits::of_person(&gateway.preferences, name),
                None => Portrait::silhouette(place),
            };
            let (name, colour) = match &seat.name {
                Some(name) => (marked(name, seat.bot), TEXT),
                None => (text!("online-seat-free"), MUTED),
            };
            let (row, _) = ui.allocate_exact_size(vec2(width, 64.0), Sense::hover());
            let square = row.with_max_x(row.left() + row.height());
            parts::portrait(ui.painter(), square, CORNER, portrait);
            let (at, room) = (square.right_center() + vec2(MEDIUM, 0.0), width - square.width() - MEDIUM);
            widgets::fitted(ui.painter(), at, Align2::LEFT_CENTER, name, theme::strong(size::LEAD), colour, room);
        },
    );
}

fn show_progress(ui: &mut Ui, gateway: &mut Gateway, commands: &mut Commands, was_answered: &mut bool) {
    let Some(session) = gateway.online.awaited.and_then(|key| gateway.online.find(key)) else { return };
    let state = session.state();
    // Back has had the keyboard while there was nothing else.
    let is_answered = state.is_joined() && !state.status().seats.is_empty();
    if !std::mem::replace(was_answered, is_answered) && is_answered {
        ui.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
    }
    match state.line() {
        Line::Lost(cause) => _ = ui.colored_label(ALARM, tr!("online-trying-again", cause)),
        _ if state.status().stalled => {
            ui.colored_label(ALARM, tr!("online-trying-again", cause = text!("server-database-unavailable")));
        }
        Line::Joined if session.is_previewing => {
            if let Some(only_watches) = show_offer(ui, session, &mut gateway.preferences.names[0]) {
                gateway.accept_invitation(only_watches);
            }
            return;
        }
        Line::Joined => return show_invitation(ui, session, commands),
        Line::Dialling | Line::Joining | Line::Ended(_) => {
            ui.label(tr!("online-connecting", server = session.client.link().server.to_string()));
        }
    }
    if let Some(unsent) = state.unsent().filter(|unsent| unsent.has_move()) {
        ui.label(tr!("online-move-kept", resigns = unsent.resigns));
    }
}

/// Says whether the guest only watches, once they have chosen.
fn show_offer(ui: &mut Ui, session: &OnlineSession, name: &mut String) -> Option<bool> {
    // It follows the match itself by a moment.
    let host = session.state().status().seats.first()?;
    let host_name = marked(host.name.as_deref().unwrap_or_default(), host.bot);
    ui.label(
        RichText::new(tr!("online-invites-you", host = host_name)).font(theme::strong(size::HEADING)).color(ACCENT),
    );
    terms::show(ui, session.state().terms());
    if !host.present {
        widgets::note(ui, text!("online-players-not-here", count = 1, names = host_name));
    }
    gap(ui);
    widgets::caption(ui, text!("online-your-name"));
    let buttons = ui.horizontal_wrapped(|ui| {
        let field = widgets::text_field(ui, name, text!("online-name-hint"), 260.0, MAX_NAME_CHARS);
        let is_entered = widgets::is_left_by(&field, Key::Enter);
        if name.trim().is_empty() && !widgets::is_touch(ui) && !field.lost_focus() {
            widgets::focus_first(&field);
        }
        let choices =
            [(widgets::lead(ui, text!("online-take-seat")), false), (ui.button(tr!("online-just-watch")), true)];
        widgets::clicked(choices).or(is_entered.then_some(false))
    });
    buttons.inner
}

fn show_invitation(ui: &mut Ui, session: &mut OnlineSession, commands: &mut Commands) {
    let link = session.invitation().to_string();
    ui.heading(tr!("online-invite-someone"));
    ui.label(tr!("online-send-link"));
    Frame::new().fill(ROOM).corner_radius(CORNER).inner_margin(MEDIUM).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(RichText::new(&link).color(MUTED)).selectable(true));
    });
    let state = session.state();
    ui.horizontal(|ui| {
        if widgets::lead(ui, text!("online-copy-link")).clicked() {
            ui.ctx().copy_text(link);
        }
        let may_withdraw = state.seat() == Some(SeatId::lead(Player::First)) && state.terms().is_some();
        if may_withdraw && ui.button(tr!("online-withdraw-invitation")).clicked() {
            commands.ask(withdrawal(state.key()));
        }
    });
    let count = state.status().seats.iter().filter(|seat| seat.name.is_none()).count();
    widgets::note(ui, text!("online-seats-free", count));
    if session.adapters.len() > 1 {
        let label = |(name, address): &(String, _)| text!("online-adapter", name, address = Text::verbatim(address));
        let choices = session.adapters.iter().map(label).enumerate();
        widgets::choice(ui, text!("online-other-address"), &mut session.chosen_adapter, choices);
    }
    gap(ui);
    terms::show(ui, session.state().terms());
}

fn withdrawal(key: protocol::Key) -> Question {
    let question = Question::new(text!("online-withdraw-title"), text!("online-withdraw-cost"));
    question.answer(text!("online-withdraw-confirm"), move |world: &mut World| {
        if let Some(session) = world.resource_mut::<Online>().find(key) {
            session.handle(Input::Withdraw);
        }
    })
}
