//! Calling a player who is looking elsewhere: by a card, the window's title, a chime and the system's own signal.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use super::{Online, countdown, panels::card, session::OnlineSession};
use crate::{
    game::Match,
    gui::{
        pages::Ask,
        platform::{PlatformServices, Preferences, input::Focus},
        play::{CurrentMatch, EnterMatch},
        schedule::{GameSet, PanelSet},
        state::{Menu, Mode},
        table::{Panels, audio::Sound},
        theme::{ALARM, MEDIUM, widgets},
    },
    i18n::{Text, text, tr},
    net::{Session, protocol::Token},
    rules::Player,
};

/// Asks the system to draw the player's eye to the window.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct RequestAttention;

/// What a match wants of the player.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Call {
    Turn,
    /// It has begun, and they have not looked at it.
    Begun,
}

#[derive(Resource, Debug, Default)]
struct Attention {
    call: Option<Call>,
    /// Of the match that was last seen to have begun, and whether it has been looked at.
    begun: Option<(Token, bool)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>().add_message::<RequestAttention>();
    app.add_systems(Update, call_player.after(GameSet::Publish).before(GameSet::Prepare));
    app.add_systems(Last, set_title).add_systems(EguiPrimaryContextPass, show_call.in_set(PanelSet::Cards));
}

fn call_player(
    online: Res<Online>,
    mode: Res<State<Mode>>,
    focus: Res<Focus>,
    mut attention: ResMut<Attention>,
    mut sounds: MessageWriter<Sound>,
    mut requests: MessageWriter<RequestAttention>,
) {
    let is_in_play = |session: &&OnlineSession| {
        session.state().seat().is_some() && session.state().game().is_some_and(|game| !game.is_over())
    };
    let session = online.sessions().find(is_in_play);
    let is_looking = !focus.is_window_away && *mode == Mode::Match && session.is_some_and(|session| session.has_table);
    let was_seen = |id| attention.begun == Some((id, true));
    attention.begun = session.map(|session| (session.id(), is_looking || was_seen(session.id())));
    let call = if online.sessions().any(|session| session.state().is_own_turn()) {
        Some(Call::Turn)
    } else {
        attention.begun.filter(|&(_, is_seen)| !is_seen).map(|_| Call::Begun)
    };
    if std::mem::replace(&mut attention.call, call) != call && call.is_some() && !is_looking {
        sounds.write(Sound::Chime);
        requests.write_batch(focus.is_window_away.then_some(RequestAttention));
    }
}

fn set_title(
    attention: Res<Attention>,
    services: Res<PlatformServices>,
    preferences: Res<Preferences>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut shown: Local<Option<(Option<Call>, f64)>>,
) {
    let wanted = (attention.call, preferences.volume);
    if shown.replace(wanted) == Some(wanted) {
        return;
    }
    let [turn, begun] = [tr!("online-title-turn"), tr!("online-title-begun")];
    window.title = match attention.call {
        None => tr!("window-title"),
        Some(Call::Turn) => turn.clone(),
        Some(Call::Begun) => begun.clone(),
    };
    if let Some(page) = &services.page {
        page.set_title(&window.title);
        page.set_calls(&turn, &begun, preferences.volume);
    }
}

/// The server's clocks run whatever the player is looking at.
#[allow(clippy::too_many_arguments)]
fn show_call(
    mut panels: Panels,
    mode: Res<State<Mode>>,
    menu: Res<State<Menu>>,
    current: Option<Res<CurrentMatch>>,
    mut online: ResMut<Online>,
    mut focus: ResMut<Focus>,
    mut entries: MessageWriter<EnterMatch>,
    mut commands: Commands,
) {
    let is_elsewhere = *mode != Mode::Match;
    let is_hidden = is_elsewhere || *menu != Menu::Closed;
    let playing = online.session().filter(|_| is_hidden).and_then(|session| reminder(session, is_elsewhere));
    let ended = online.playing.as_ref().filter(|session| session.has_unseen_result).map(OnlineSession::state);
    let result = ended.and_then(Session::game).map(Match::headline);
    let begun = online.waiting.iter().find_map(|session| Some((session.state(), session.state().game()?)));
    if playing.is_none() && result.is_none() && begun.is_none() {
        return;
    }
    let bar = if *mode == Mode::Title || *menu != Menu::Closed { 0.0 } else { panels.layout.bottom_bar.height() };
    let foot = panels.layout.window.center_bottom() - vec2(0.0, bar + MEDIUM);
    let (mut goes, mut is_dismissed) = (None, false);
    focus.cards.push(card(&mut panels, "online call", foot, Align2::CENTER_BOTTOM, |ui| {
        if let Some(words) = playing {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(ALARM, words.translated());
                if is_elsewhere && widgets::primary(ui, text!("online-go-to-table")).clicked() {
                    entries.write(EnterMatch::Resume);
                }
            });
        }
        if let Some(result) = result {
            ui.label(result.translated());
            let goes = offer_table(ui, true);
            entries.write_batch((goes == Some(true)).then_some(EnterMatch::Resume));
            is_dismissed = goes == Some(false);
        }
        goes = begun.and_then(|(session, game)| show_arrival(ui, session, game));
    }));
    let answer = goes.zip(begun.map(|(session, _)| session.key()));
    if is_dismissed && let Some(session) = &mut online.playing {
        session.has_unseen_result = false;
    }
    let Some((goes, key)) = answer else { return };
    let call = move |world: &mut World| {
        if let Some(session) = world.resource_mut::<Online>().find(key) {
            session.is_called = true;
        }
    };
    match current.and_then(|current| current.question_before_leaving()) {
        _ if !goes => online.waiting.retain(|session| session.state().key() != key),
        Some(question) => commands.ask(question.answer(text!("leave-confirm"), call)),
        None => commands.queue(call),
    }
}

/// Under a page, the card at the table says all but the shot clock. A slow match is left in peace until time is short.
fn reminder(session: &Session, is_elsewhere: bool) -> Option<Text> {
    if let Some(left) = session.own_time_left() {
        return Some(text!("online-clock-running", seconds = left.as_secs_f64().ceil() as u64));
    }
    let game = session.game().filter(|game| is_elsewhere && !game.is_over() && session.seat().is_some())?;
    if !session.is_joined() {
        return Some(text!("online-connection-lost"));
    }
    let urgent = countdown::nearest(session).filter(|&countdown| countdown::is_urgent(session, countdown));
    let turn = (session.is_own_turn() && !session.is_slow()).then(|| text!("online-your-turn"));
    urgent.map(|countdown| countdown::sentence(session, game, countdown).1).or(turn)
}

/// Says whether the player goes to a match that has begun without them, once they have chosen.
fn show_arrival(ui: &mut Ui, session: &Session, game: &Match) -> Option<bool> {
    let [first, second] = Player::BOTH.map(|side| game.setup().side_name(side));
    let news = text!("online-has-begun", first, second, game = game.setup().variant);
    ui.label(if game.is_over() { game.headline() } else { news }.translated());
    if let Some(countdown) = countdown::nearest(session) {
        let (colour, words) = countdown::sentence(session, game, countdown);
        ui.colored_label(colour, words.translated());
    }
    offer_table(ui, game.is_over() || session.is_slow() || session.seat().is_none())
}

/// Says whether the player goes there, once they have chosen.
fn offer_table(ui: &mut Ui, can_wait: bool) -> Option<bool> {
    let buttons = ui.horizontal(|ui| {
        let go = (widgets::primary(ui, text!("online-go-to-table")), true);
        [Some(go), can_wait.then(|| (ui.button(tr!("online-not-now")), false))]
    });
    widgets::clicked(buttons.inner.into_iter().flatten())
}
