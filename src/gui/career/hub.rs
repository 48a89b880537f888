//! A career's own page: what is to be played next, and the tabs that show how things stand.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::{Align, Layout, RichText, Sense, Ui};

use super::{OpenCareer, draw, own_rating, pounds, standings};
use crate::{
    career::{Career, Competition, DIVISION_SIZE, DIVISIONS, Item, PROMOTED, TieId, YOU},
    gui::{
        pages::{Page, entrant_card},
        platform::{FileJobs, Host, RecordBook},
        theme::{self, ACCENT, widgets},
    },
    rules::Player,
};

/// What the two buttons beside the next tie's players need, in points.
const BUTTONS_WIDTH: f32 = 330.0;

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
    is_forfeiting: bool,
}

#[derive(Clone, Copy, Debug)]
enum Wish {
    Play(TieId),
    Forfeit(TieId, Player),
    NextRound,
    NextTie,
    TakeUp(Item),
}

pub(super) fn show_own_event(mut view: ResMut<View>) {
    *view = View::default();
}

pub(super) fn show_hub(
    mut page: Page,
    (host, records): (Res<Host>, Res<RecordBook>),
    mut open: ResMut<OpenCareer>,
    mut view: ResMut<View>,
    mut jobs: ResMut<FileJobs>,
) {
    let Some(career) = open.saved.as_ref().map(|saved| &saved.career) else { return };
    let (rating, mut wish) = (own_rating(career, &records), None);
    let title = match career.tour {
        Some(_) => {
            format!("{}: season {}, week {}", DIVISIONS[career.division_of(YOU)], career.season, career.weeks.len())
        }
        None => "Tournament".to_owned(),
    };
    page.show(&title, 1040.0, |ui, _| {
        ui.horizontal(|ui| {
            ui.set_min_height(66.0);
            wish = next_up(ui, career, &records, &mut view.is_forfeiting);
        });
        if career.tour.is_some() {
            tabs(ui, career, rating, &mut view.tab);
        }
        ui.vertical(|ui| {
            // The page keeps its height from tab to tab, so that the tabs stay under the pointer.
            ui.set_min_height(440.0);
            match view.tab {
                Tab::Draw => wish = wish.or(draw::show(ui, career, &mut view.event).map(Wish::Play)),
                Tab::Calendar => standings::calendar(ui, career),
                Tab::Rankings => standings::rankings(ui, career),
                Tab::Rivals => standings::rivals(ui, career),
                Tab::Cabinet => wish = wish.or(standings::cabinet(ui, career).map(Wish::TakeUp)),
            }
        });
    });
    let week = career.weeks.len();
    match wish {
        Some(Wish::Play(tie)) => open.play(&mut jobs, &host, tie),
        Some(Wish::Forfeit(tie, side)) => open.change(&mut jobs, |career| career.forfeit(tie, side)),
        Some(Wish::NextRound) => open.change(&mut jobs, |career| career.advance(rating)),
        Some(Wish::NextTie) => open.change(&mut jobs, |career| career.advance_to_next_tie(rating)),
        Some(Wish::TakeUp(item)) => open.change(&mut jobs, |career| career.take_up(item)),
        None => return,
    }
    view.is_forfeiting = false;
    if open.saved.as_ref().is_some_and(|saved| saved.career.weeks.len() != week) {
        *view = View::default();
    }
}

fn tabs(ui: &mut Ui, career: &Career, rating: u16, tab: &mut Tab) {
    ui.horizontal(|ui| {
        for (each, name) in [
            (Tab::Draw, "Draw"),
            (Tab::Calendar, "Calendar"),
            (Tab::Rankings, "Rankings"),
            (Tab::Rivals, "Rivals"),
            (Tab::Cabinet, "Trophies and kit"),
        ] {
            if widgets::chip(ui, name, *tab == each).clicked() {
                *tab = each;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.weak(format!(
                "Ranked {} of {} · rated {rating} · {} to spend",
                career.rank_of(YOU),
                career.entrants.len(),
                pounds(career.cash())
            ));
        });
    });
}

fn next_up(ui: &mut Ui, career: &Career, records: &RecordBook, is_forfeiting: &mut bool) -> Option<Wish> {
    ui.spacing_mut().interact_size = [130.0, widgets::row(ui).max(40.0)].into();
    let Some((id, players)) = career.next_tie().and_then(|id| Some((id, career.tie(id).players()?))) else {
        return between_ties(ui, career);
    };
    let card_width = ((ui.available_width() - BUTTONS_WIDTH) / 2.0).min(330.0);
    for (entrant, start) in players.into_iter().zip(career.starts(id)) {
        let (who, [won, lost]) = (&career.entrants[entrant], career.figures[entrant].head_to_head);
        let figures = [
            Some(format!(
                "Rated {}",
                who.persona.map_or_else(|| records.rating(&who.name, career.aids.level), |persona| persona.rating)
            )),
            (won + lost > 0).then(|| format!("you have won {won}, lost {lost}")),
            (start > 0).then(|| format!("{start} start")),
        ];
        entrant_card(
            ui,
            who,
            card_width,
            &figures.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            Sense::hover(),
        );
    }
    let mut buttons = Vec::new();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if !*is_forfeiting {
            buttons.push((
                widgets::lead(ui, if career.playing() == Some(id) { "Continue the match" } else { "Play the match" }),
                Wish::Play(id),
            ));
            *is_forfeiting = widgets::quiet(ui, true, "Forfeit…").clicked();
            return;
        }
        *is_forfeiting = !widgets::lead(ui, "Cancel").clicked();
        ui.vertical(|ui| {
            ui.spacing_mut().interact_size.y = widgets::row(ui);
            for (side, entrant) in
                Player::BOTH.into_iter().zip(players).filter(|&(_, entrant)| career.entrants[entrant].persona.is_none())
            {
                buttons
                    .push((ui.button(format!("{} forfeits", career.entrants[entrant].name)), Wish::Forfeit(id, side)));
            }
        });
    });
    widgets::clicked(buttons)
}

fn between_ties(ui: &mut Ui, career: &Career) -> Option<Wish> {
    let event = &career.week()[Career::own_event(career.week())];
    ui.label(RichText::new(news(career, event)).font(theme::strong(18.0)).color(ACCENT));
    let mut buttons = Vec::new();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if !career.is_week_over() {
            buttons.push((widgets::lead(ui, "Continue"), Wish::NextTie));
            buttons.push((ui.button("One round").on_hover_text("So that you can watch the next"), Wish::NextRound));
        } else if career.tour.is_some() {
            buttons.push((
                widgets::lead(ui, if career.is_season_over() { "Next season" } else { "Next event" }),
                Wish::NextRound,
            ));
        }
    });
    widgets::clicked(buttons)
}

fn news(career: &Career, event: &Competition) -> String {
    let (name, division) = (|entrant: usize| &career.entrants[entrant].name, career.division_of(YOU));
    let place = (career.rank_of(YOU) - 1) % DIVISION_SIZE;
    let last_tie =
        event.rounds.iter().flatten().rfind(|tie| tie.players().is_some_and(|players| players.contains(&YOU)));
    match (event.winner(), last_tie) {
        (Some(winner), _) if career.tour.is_none() => format!("{} wins the tournament.", name(winner)),
        _ if career.tour.is_none() => "The other ties are still to be played.".into(),
        _ if career.is_season_over() && place < PROMOTED && division > 0 => {
            format!("The season is over. You go up to the {}!", DIVISIONS[division - 1])
        }
        _ if career.is_season_over() && place >= DIVISION_SIZE - PROMOTED && division + 1 < DIVISIONS.len() => {
            format!("The season is over. You go down to the {}.", DIVISIONS[division + 1])
        }
        _ if career.is_season_over() => {
            format!("The season is over, and you finish number {} in the division.", place + 1)
        }
        (Some(winner), _) => {
            let own = |fund| {
                event.shares(fund).into_iter().find(|&(entrant, _)| entrant == YOU).map_or(0, |(_, share)| share)
            };
            let result = if winner == YOU {
                format!("You win {}!", event.terms.name)
            } else {
                format!("{} wins it.", name(winner))
            };
            format!("{result} You take {} and {} points.", pounds(own(event.terms.money)), own(event.terms.points))
        }
        (None, Some(tie)) if tie.winner() == Some(YOU) => "You won your match.".into(),
        (None, _) => "You lost your match.".into(),
    }
}
