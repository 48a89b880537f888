//! A career's own page: what is to be played next, and the tabs that show how things stand.

use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{Align, Align2, Label, Layout, RichText, Ui, vec2};

use super::{OpenCareer, cabinet, calendar, draw, presentation, questions, standings};
use crate::{
    career::{Career, Competition, DIVISION_SIZE, Item, Prospect, TieId, YOU, division_text, money_text},
    gui::{
        pages::{Ask, EntrantCard, Page, level_offer, portraits},
        platform::{FileJobs, PlatformServices, Preferences, RecordBook},
        theme::{self, ACCENT, LARGE, SMALL, TEXT, parts, size, widgets},
    },
    i18n::{Text, text, tr},
    storage::Settings,
    training::Readiness,
};

/// What the two buttons beside the next tie's players need, in points.
const BUTTONS_WIDTH: f32 = 170.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tab {
    #[default]
    Draw,
    Calendar,
    Rankings,
    Rivals,
    Cabinet,
}

#[derive(Resource, Debug, Default)]
pub(super) struct View {
    tab: Tab,
    /// The place in the week of the event that is showing, if it is not the person's own.
    event: Option<usize>,
    /// The player has gone on from the presentation of a title.
    is_title_seen: bool,
    /// The next level, if the figures called for it as this event ended.
    offer: Option<Readiness>,
}

#[derive(Clone, Copy, Debug)]
enum Request {
    Play(TieId),
    Forfeit(TieId),
    NextRound,
    NextTie,
    MoveUp,
    TakeUp(Item),
}

pub(super) fn show_own_event(mut view: ResMut<View>) {
    *view = View::default();
}

#[allow(clippy::too_many_arguments)]
pub(super) fn show_hub(
    mut page: Page,
    preferences: Res<Preferences>,
    services: Res<PlatformServices>,
    mut records: ResMut<RecordBook>,
    mut open: ResMut<OpenCareer>,
    mut view: ResMut<View>,
    mut jobs: ResMut<FileJobs>,
    mut commands: Commands,
) {
    let Some(career) = open.saved.as_ref().map(|saved| &saved.career) else { return };
    let rating = records.rating(&career.entrants[YOU].name, career.aids.level);
    let title = match career.tour {
        Some(_) => text!(
            "hub-title",
            division = division_text(career.division_of(YOU)),
            season = career.season,
            week = career.weeks.len()
        ),
        None => text!("hub-tournament"),
    };
    let name = (!career.name.is_empty()).then(|| Text::verbatim(&career.name));
    let title = widgets::items(name.into_iter().chain([title]));
    let mut request = None;
    page.show(&title, |ui, _| {
        if let Some(champion) = own_event(career).winner()
            && career.entrants[champion].persona.is_none()
            && !view.is_title_seen
        {
            let news = career.tour.map(|_| news(career, own_event(career)));
            presentation::title(ui, career, own_event(career), &preferences, news, |ui| {
                request = ways_on(ui, career);
                let label = text!("hub-see-draw");
                let button =
                    if career.tour.is_some() { ui.button(label.translated()) } else { widgets::lead(ui, label) };
                view.is_title_seen = button.clicked();
            });
            return;
        }
        request = next_up(ui, career, &records, &preferences);
        let (name, game) = (&career.entrants[YOU].name, own_event(career).terms.game);
        view.offer.take_if(|offer| Some(offer.to) != career.level_above());
        if view.offer.is_none() && career.level_above().is_some() {
            view.offer = level_offer::make(&mut records, name, game, career.aids);
        }
        if let Some(offer) = view.offer
            && level_offer::show(ui, name, offer, text!("hub-take-step"))
        {
            request = Some(Request::MoveUp);
        }
        if career.tour.is_some() {
            tabs(ui, career, rating, &mut view.tab);
        }
        parts::card(ui, |ui| {
            parts::fill_page(ui);
            match view.tab {
                Tab::Draw => {
                    request = request.or(draw::show(ui, career, &preferences, &mut view.event).map(Request::Play))
                }
                Tab::Calendar => calendar::show(ui, career),
                Tab::Rankings => standings::rankings(ui, career, &preferences),
                Tab::Rivals => standings::rivals(ui, career, &preferences),
                Tab::Cabinet => request = request.or(cabinet::show(ui, career).map(Request::TakeUp)),
            }
        });
    });
    let week = career.weeks.len();
    match request {
        Some(Request::Play(tie)) => open.play(&mut jobs, &services, tie),
        Some(Request::Forfeit(tie)) => commands.ask(questions::forfeit(career, tie)),
        Some(Request::MoveUp) => commands.ask(questions::move_up(career)),
        Some(Request::NextRound) => open.change(&mut jobs, |career| career.advance(rating)),
        Some(Request::NextTie) => open.change(&mut jobs, |career| career.advance_to_next_tie(rating)),
        Some(Request::TakeUp(item)) if career.kit.price(item) > 0 => commands.ask(questions::purchase(career, item)),
        Some(Request::TakeUp(item)) => open.change(&mut jobs, |career| career.take_up(item)),
        None => return,
    }
    if open.saved.as_ref().is_some_and(|saved| saved.career.weeks.len() != week) {
        *view = View::default();
    }
}

fn tabs(ui: &mut Ui, career: &Career, rating: u16, tab: &mut Tab) {
    let row = ui.available_rect_before_wrap();
    let tabs = [
        (Tab::Draw, text!("hub-tab-draw")),
        (Tab::Calendar, text!("hub-tab-calendar")),
        (Tab::Rankings, text!("hub-tab-rankings")),
        (Tab::Rivals, text!("hub-tab-rivals")),
        (Tab::Cabinet, text!("hub-tab-cabinet")),
    ];
    parts::tabs(ui, tab, tabs);
    let mut end = row.right_top() + vec2(0.0, 20.0);
    for (figure, colour) in [
        (text!("hub-cash", cash = money_text(career.cash())), ACCENT),
        (text!("hub-rated", rating), TEXT),
        (text!("hub-rank", rank = career.rank_of(YOU), entrants = career.entrants.len()), TEXT),
    ] {
        end.x = parts::badge(ui.painter(), end, Align2::RIGHT_CENTER, figure, colour).left() - SMALL;
    }
}

fn next_up(ui: &mut Ui, career: &Career, records: &RecordBook, settings: &Settings) -> Option<Request> {
    let Some((id, players)) = career.next_tie().and_then(|id| Some((id, career.tie(id).players()?))) else {
        return parts::card(ui, |ui| between_ties(ui, career, settings));
    };
    let mut buttons = Vec::new();
    parts::with_aside(ui, (0.2 * ui.available_width()).max(BUTTONS_WIDTH), |main, aside| {
        let sides = players.into_iter().zip(career.starts(id));
        parts::grid(main, 2, sides, |ui, (place, start), width| {
            let entrant = &career.entrants[place];
            let [won, lost] = career.figures[place].head_to_head;
            let own_rating = || records.rating(&entrant.name, career.aids.level);
            let figures = [
                Some(text!("hub-rated", rating = entrant.persona.map_or_else(own_rating, |persona| persona.rating))),
                (won + lost > 0).then(|| text!("hub-head-to-head", won, lost)),
                (start > 0).then(|| text!("hub-start", start)),
            ];
            let portrait = portraits::of_entrant(settings, entrant);
            EntrantCard { entrant, portrait, figures: widgets::items(figures.into_iter().flatten()) }.show(ui, width);
        });
        aside.spacing_mut().item_spacing.y = SMALL;
        let play = if career.playing() == Some(id) { text!("hub-continue-match") } else { text!("hub-play-match") };
        buttons.push((parts::main_button(aside, play), Request::Play(id)));
        let forfeit = aside.vertical_centered_justified(|ui| widgets::quiet(ui, true, text!("hub-forfeit")));
        buttons.push((forfeit.inner, Request::Forfeit(id)));
    });
    widgets::clicked(buttons)
}

fn own_event(career: &Career) -> &Competition {
    &career.week()[Career::own_event(career.week())]
}

fn between_ties(ui: &mut Ui, career: &Career, settings: &Settings) -> Option<Request> {
    let (event, size) = (own_event(career), vec2(ui.available_width(), 54.0));
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        widgets::heighten(ui, 44.0);
        let request = ways_on(ui, career);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if let Some(winner) = event.winner() {
                presentation::winner(ui, portraits::of_entrant(settings, &career.entrants[winner]), size.y);
            }
            ui.add(Label::new(RichText::new(news(career, event).translated()).font(theme::strong(size::LEAD))).wrap());
        });
        request
    });
    row.inner
}

fn ways_on(ui: &mut Ui, career: &Career) -> Option<Request> {
    let mut buttons = Vec::new();
    ui.spacing_mut().button_padding.x = 2.0 * LARGE;
    if !career.is_week_over() {
        buttons.push((widgets::lead(ui, text!("hub-continue")), Request::NextTie));
        buttons.push((ui.button(tr!("hub-one-round")).on_hover_text(tr!("hub-one-round-tip")), Request::NextRound));
    } else if career.tour.is_some() {
        let label = if career.is_season_over() { text!("hub-next-season") } else { text!("hub-next-event") };
        buttons.push((widgets::lead(ui, label), Request::NextRound));
        if let Some(level) = career.level_above() {
            ui.spacing_mut().button_padding.x = LARGE;
            buttons.push((widgets::quiet(ui, true, text!("hub-move-up", level)), Request::MoveUp));
        }
    }
    widgets::clicked(buttons)
}

fn news(career: &Career, event: &Competition) -> Text {
    let name = |entrant: usize| &career.entrants[entrant].name;
    let last_tie =
        event.rounds.iter().flatten().rfind(|tie| tie.players().is_some_and(|players| players.contains(&YOU)));
    match (event.winner(), last_tie) {
        (Some(winner), _) if career.tour.is_none() => text!("hub-tournament-won", name = name(winner)),
        _ if career.tour.is_none() => text!("hub-ties-to-play"),
        _ if career.is_season_over() => season_news(career),
        (Some(winner), _) => {
            let own = |fund| {
                event.shares(fund).into_iter().find(|&(entrant, _)| entrant == YOU).map_or(0, |(_, share)| share)
            };
            let result = if winner == YOU {
                text!("hub-you-win-event", event = career.event_title(&event.terms.name))
            } else {
                text!("hub-other-wins-event", name = name(winner))
            };
            let takings =
                text!("hub-takings", money = money_text(own(event.terms.money)), points = own(event.terms.points));
            Text::sentences([result, takings])
        }
        (None, Some(tie)) if tie.winner() == Some(YOU) => text!("hub-match-won"),
        (None, _) => text!("hub-match-lost"),
    }
}

fn season_news(career: &Career) -> Text {
    let division = career.division_of(YOU);
    match career.prospect_of(YOU) {
        Prospect::Promotion => text!("hub-promoted", division = division_text(division - 1)),
        Prospect::Relegation => text!("hub-relegated", division = division_text(division + 1)),
        Prospect::Staying => text!("hub-season-place", place = (career.rank_of(YOU) - 1) % DIVISION_SIZE + 1),
    }
}
