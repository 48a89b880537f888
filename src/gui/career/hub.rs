//! A career's own page: what is to be played next, and the tabs that show how things stand.

use std::path::PathBuf;

use bevy::prelude::{Commands, MessageWriter, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Ui, vec2};

use super::{
    OpenCareer, cabinet, calendar, draw, look_back,
    next_up::{self, Request},
    presentation, preview, questions, rivals, round_up, shop, standings, statistics,
};
use crate::{
    career::{Career, Item, Standard, YOU, division_text, money_text},
    gui::{
        pages::{Ask, Page, ReplayPictures, level_offer},
        platform::{FileJobs, FrameTime, PlatformServices, Preferences, RecordBook, Warnings},
        practice::EnterPractice,
        table::audio::Sound,
        theme::{ACCENT, SMALL, TEXT, parts, widgets},
    },
    i18n::{Text, text},
    storage::Settings,
    training::{Readiness, Records},
};

/// What the figures beside the tabs need, in points.
const MIN_WIDTH_WITH_FIGURES: f32 = 960.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Now,
    Draw,
    Calendar,
    Rankings,
    Rivals,
    Statistics,
    Cabinet,
}

#[derive(Resource, Debug, Default)]
pub(super) struct View {
    /// There is none until the player picks one.
    tab: Option<Tab>,
    /// The place in the week of the event that is showing, if it is not the person's own.
    event: Option<usize>,
    /// How long the end of an event has been presented, in seconds, and whether the player has gone on from that.
    presented_seconds: f32,
    is_presentation_seen: bool,
    /// The next level, if the figures called for it as this event ended.
    offer: Option<Readiness>,
    /// What is being tried in the shop.
    item: Option<Item>,
    pictures: ReplayPictures,
    /// The save that the page was left at, if that was only to replay a moment.
    left_at: Option<(PathBuf, u64)>,
}

/// The page is as it was left only on the way back from a replay, and the player may have opened another career instead.
pub(super) fn show_own_event(open: Res<OpenCareer>, mut view: ResMut<View>) {
    if view.left_at.take().is_none_or(|left_at| Some(left_at) != save_of(&open)) {
        *view = View::default();
    }
}

#[allow(clippy::too_many_arguments)]
pub(super) fn show_hub(
    mut page: Page,
    preferences: Res<Preferences>,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut records: ResMut<RecordBook>,
    mut open: ResMut<OpenCareer>,
    mut view: ResMut<View>,
    mut jobs: ResMut<FileJobs>,
    mut warnings: ResMut<Warnings>,
    mut tables: MessageWriter<EnterPractice>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let Some(career) = open.saved.as_ref().map(|saved| &saved.career) else { return };
    let mut request = None;
    page.show(title(career), |ui, _| {
        if presentation::is_due(career) && !view.is_presentation_seen {
            sounds.write_batch((view.presented_seconds == 0.0).then_some(Sound::Applause(1.0)));
            view.presented_seconds += (frame_time.seconds as f32).max(f32::EPSILON);
            if view.presented_seconds < presentation::CONFETTI_SECONDS {
                frame_time.stay_awake();
            }
            view.is_presentation_seen = presentation::show(ui, career, &preferences, view.presented_seconds);
            request = (view.is_presentation_seen && !career.is_week_over()).then_some(Request::NextTie);
            return;
        }
        request = next_up::show(ui, career, &preferences);
        let (name, game) = (&career.entrants[YOU].name, career.present_event().terms.game);
        view.offer.take_if(|offer| Some(offer.to) != career.level_above());
        if view.offer.is_none() && career.level_above().is_some() {
            view.offer = level_offer::make(&mut records, name, game, career.aids);
        }
        if let Some(offer) = view.offer
            && level_offer::show(ui, name, offer, text!("hub-take-step"))
        {
            request = Some(Request::MoveUp);
        }
        let tab = tabs(ui, career, &records, &mut view.tab);
        request = request.or(show_tab(ui, tab, career, &records, &preferences, &mut view));
    });
    let week = career.weeks.len();
    match request {
        Some(Request::Play(tie)) => open.play(&mut jobs, &services, tie),
        Some(Request::Forfeit(tie)) => commands.ask(questions::forfeit(career, tie)),
        Some(Request::MoveUp) => commands.ask(questions::move_up(career)),
        Some(Request::NextRound) => open.change(&mut jobs, |career| career.advance(standard(career, &records))),
        Some(Request::NextTie) => {
            view.tab = None;
            open.change(&mut jobs, |career| career.advance_to_next_tie(standard(career, &records)));
        }
        Some(Request::TakeUp(item)) if career.kit.price(item) > 0 => commands.ask(questions::purchase(career, item)),
        Some(Request::TakeUp(item)) => open.change(&mut jobs, |career| career.take_up(item)),
        Some(Request::Replay(moment)) => match statistics::replay(career, moment) {
            Some(practice) => {
                view.left_at = save_of(&open);
                tables.write(EnterPractice::Another(Box::new(practice)));
            }
            None => warnings.add(text!("milestones-page-damaged")),
        },
        None => return,
    }
    if open.saved.as_ref().is_some_and(|saved| saved.career.weeks.len() != week) {
        *view = View::default();
    }
}

fn save_of(open: &OpenCareer) -> Option<(PathBuf, u64)> {
    open.saved.as_ref().map(|saved| (saved.path.clone(), saved.saves))
}

fn standard(career: &Career, records: &Records) -> Standard {
    let game = career.tour.map_or(career.present_event().terms.game, |tour| tour.first_game());
    Standard::in_records(records, &career.entrants[YOU].name, career.aids, game)
}

fn title(career: &Career) -> Text {
    let (division, season, week) = (division_text(career.division_of(YOU)), career.season, career.weeks.len());
    let title =
        if career.tour.is_some() { text!("hub-title", division, season, week) } else { text!("hub-tournament") };
    let name = (!career.name.is_empty()).then(|| Text::verbatim(&career.name));
    widgets::items(name.into_iter().chain([title]))
}

/// Returns the one that is open. A tournament opens at its draw, until it has come to the final.
fn tabs(ui: &mut Ui, career: &Career, records: &Records, chosen: &mut Option<Tab>) -> Tab {
    let row = ui.available_rect_before_wrap();
    let (is_tour, has_tie) = (career.tour.is_some(), career.next_tie().is_some());
    let now = match has_tie {
        true => text!("hub-tab-match"),
        false if career.is_season_over() => text!("hub-tab-season"),
        false => text!("hub-tab-week"),
    };
    let has_now = has_tie || is_tour && career.is_week_over();
    let tabs = [
        (Tab::Now, now, has_now),
        (Tab::Draw, text!("hub-tab-draw"), true),
        (Tab::Calendar, text!("hub-tab-calendar"), is_tour),
        (Tab::Rankings, text!("hub-tab-rankings"), is_tour),
        (Tab::Rivals, text!("hub-tab-rivals"), is_tour),
        (Tab::Statistics, text!("hub-tab-statistics"), is_tour),
        (Tab::Cabinet, text!("hub-tab-cabinet"), is_tour),
    ];
    let usual = if is_tour || career.present_event().is_at_final() { Tab::Now } else { Tab::Draw };
    let before = Some(chosen.unwrap_or(usual)).filter(|&tab| tab != Tab::Now || has_now).unwrap_or(Tab::Draw);
    let mut open = before;
    if is_tour || has_now {
        parts::tabs(ui, &mut open, tabs.into_iter().filter(|tab| tab.2).map(|(tab, label, _)| (tab, label)));
    }
    if open != before {
        *chosen = Some(open);
    }
    if is_tour && row.width() >= MIN_WIDTH_WITH_FIGURES {
        let mut end = row.right_top() + vec2(0.0, 20.0);
        for (figure, colour) in [
            (text!("hub-cash", cash = money_text(career.cash())), ACCENT),
            (preview::rating_text(career, records, YOU), TEXT),
            (text!("hub-rank", rank = career.rank_of(YOU), entrants = career.entrants.len()), TEXT),
        ] {
            end.x = parts::badge(ui.painter(), end, Align2::RIGHT_CENTER, figure, colour).left() - SMALL;
        }
    }
    open
}

fn show_tab(
    ui: &mut Ui,
    tab: Tab,
    career: &Career,
    records: &Records,
    settings: &Settings,
    view: &mut View,
) -> Option<Request> {
    let mut request = None;
    parts::card(ui, |ui| {
        parts::fill_page(ui);
        match (tab, career.next_tie()) {
            (Tab::Now, Some(tie)) => preview::show(ui, career, tie, records, settings),
            (Tab::Now, None) if career.is_season_over() => look_back::show(ui, career, settings),
            (Tab::Now, None) => round_up::show(ui, career, settings),
            (Tab::Draw, _) => request = draw::show(ui, career, settings, &mut view.event).map(Request::Play),
            (Tab::Calendar, _) => calendar::show(ui, career),
            (Tab::Rankings, _) => standings::rankings(ui, career, settings),
            (Tab::Rivals, _) => rivals::show(ui, career, settings),
            (Tab::Statistics, _) => request = statistics::show(ui, career, &mut view.pictures).map(Request::Replay),
            (Tab::Cabinet, _) => parts::with_aside(ui, (0.2 * ui.available_width()).max(170.0), |main, aside| {
                request = shop::show(main, career, settings, &mut view.item).map(Request::TakeUp);
                cabinet::show(aside, career);
            }),
        }
    });
    request
}
