//! An event's draw: a bracket, or a league table beside its round.

use bevy_egui::egui::{
    Align2, Grid, Pos2, Rect, RichText, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::pounds;
use crate::{
    career::{Career, Competition, Format, Tie, TieId},
    gui::theme::{self, ACCENT, LARGE, MEDIUM, MUTED, RAISED, TEXT, widgets},
};

/// A tie's box, and the room that each takes in the first round, in points.
const TIE_HEIGHT: f32 = 38.0;
const PITCH: f32 = 44.0;

/// Returns the tie that the player wants to watch or play.
pub(super) fn show(ui: &mut Ui, career: &Career, shown: &mut Option<usize>) -> Option<TieId> {
    let (week, mut place) = (career.week(), shown.unwrap_or_else(|| Career::own_event(career.week())));
    ui.horizontal(|ui| {
        if week.len() > 1 {
            let step = usize::from(ui.button("←").on_hover_text("This week's other events").clicked())
                * (week.len() - 1)
                + usize::from(ui.button("→").clicked());
            place = (place + step) % week.len();
            *shown = Some(place);
        }
        let (event, terms) = (&week[place], &week[place].terms);
        let sections: Vec<usize> = (0..week.len()).filter(|&other| week[other].terms == *terms).collect();
        let section = if sections.len() > 1 { format!(", section {}", place - sections[0] + 1) } else { String::new() };
        ui.label(RichText::new(format!("{}{section}", terms.name)).font(theme::strong(17.0)));
        let prize = if terms.money > 0 { format!(" · {} in prizes", pounds(terms.money)) } else { String::new() };
        ui.weak(format!(
            "{} · {}, best of {}{prize}",
            terms.game.title(),
            event.round_name(event.rounds.len() - 1),
            event.best_of()
        ));
    });
    match week[place].terms.format {
        Format::KnockOut => bracket(ui, career, place),
        Format::League => ui.columns_const(|[left, right]| {
            table(left, career, &week[place]);
            let ties = (0..week[place].present_round().len()).filter_map(|tie| {
                let (rect, _) = right.allocate_exact_size(vec2(300.0, TIE_HEIGHT), Sense::hover());
                tie_box(right, rect, career, place, week[place].rounds.len() - 1, tie)
            });
            ties.last()
        }),
    }
}

/// A draw of more than 16 has a half on each side of the final.
fn bracket(ui: &mut Ui, career: &Career, place: usize) -> Option<TieId> {
    let (event, mut chosen) = (&career.week()[place], None);
    let (rounds, is_folded) = (event.round_count(), event.entrants.len() > 16);
    let (columns, rows) = if is_folded { (2 * rounds - 1, 8) } else { (rounds, 1 << (rounds - 1)) };
    let pitch = PITCH * (8.0 / rows as f32).min(1.8);
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), LARGE + pitch * rows as f32), Sense::hover());
    let (step, gutter) = ((area.width() / columns as f32).min(280.0), if is_folded { MEDIUM } else { 2.0 * LARGE });
    let centre = |round: usize, tie: usize| -> Pos2 {
        let on_a_side = (rows >> round).max(1);
        let column = if tie >= on_a_side { columns - 1 - round } else { round };
        let y = ((tie % on_a_side) as f32 + 0.5) * pitch * rows as f32 / on_a_side as f32;
        pos2(area.center().x + step * (column as f32 + 0.5 - columns as f32 / 2.0), area.top() + LARGE + y)
    };
    for (round, tie) in (0..rounds).flat_map(|round| (0..1 << (rounds - 1 - round)).map(move |tie| (round, tie))) {
        let from = centre(round, tie);
        if tie % (rows >> round).max(1) == 0 {
            ui.painter().text(
                pos2(from.x, area.top()),
                Align2::CENTER_TOP,
                event.round_name(round).to_uppercase(),
                theme::strong(10.5),
                MUTED,
            );
        }
        if round + 1 < rounds {
            let to = centre(round + 1, tie / 2);
            let middle = from.x.midpoint(to.x);
            ui.painter().add(Shape::line(
                vec![from, pos2(middle, from.y), pos2(middle, to.y), to],
                Stroke::new(1.0, RAISED.lerp_to_gamma(MUTED, 0.3)),
            ));
        }
        chosen = chosen.or(tie_box(
            ui,
            Rect::from_center_size(from, vec2(step - gutter, TIE_HEIGHT)),
            career,
            place,
            round,
            tie,
        ));
    }
    chosen
}

fn tie_box(ui: &Ui, rect: Rect, career: &Career, place: usize, round: usize, number: usize) -> Option<TieId> {
    let (event, id) = (&career.week()[place], TieId(place, number));
    let tie: Option<&Tie> = event.rounds.get(round).map(|ties| &ties[number]);
    let is_open = round + 1 == event.rounds.len() && career.may_begin(id);
    let response =
        ui.interact(rect, ui.id().with((round, number)), if is_open { Sense::click() } else { Sense::hover() });
    ui.painter().rect_filled(
        rect,
        4,
        if is_open && response.hovered() { ui.visuals().widgets.hovered.bg_fill } else { RAISED },
    );
    // A winner moves up as soon as it is known, though the round is not yet drawn.
    let feeder = |side: usize| event.rounds.get(round.checked_sub(1)?)?[2 * number + side].winner();
    let players = tie.map_or_else(|| [0, 1].map(feeder), |tie| [Some(tie.first), tie.second]);
    let verb = if tie.is_some() && is_open && career.has_person(id) { "Play" } else { "Watch" };
    let is_narrow = rect.width() < 150.0;
    for (side, entrant) in players.into_iter().enumerate() {
        let at = rect.left_center() + vec2(6.0, 17.0 * side as f32 - 8.5);
        let Some(entrant) = entrant else {
            tie.map(|_| ui.painter().text(at, Align2::LEFT_CENTER, "bye", theme::plain(12.0), MUTED));
            continue;
        };
        let (who, has_lost) =
            (&career.entrants[entrant], tie.and_then(Tie::winner).is_some_and(|winner| winner != entrant));
        let name = if is_narrow && who.persona.is_some() {
            who.name.rsplit(' ').next().unwrap_or_default()
        } else {
            &who.name
        };
        let seed = event.entrants[..event.seeds()]
            .iter()
            .position(|&seed| seed == entrant)
            .filter(|_| event.terms.format == Format::KnockOut);
        let colour =
            if who.persona.is_none() { ACCENT } else { TEXT }.lerp_to_gamma(RAISED, if has_lost { 0.5 } else { 0.0 });
        let label = seed.map_or_else(|| name.to_owned(), |seed| format!("{name} ({})", seed + 1));
        widgets::fitted(
            ui.painter(),
            at,
            Align2::LEFT_CENTER,
            &label,
            theme::plain(12.5),
            colour,
            rect.width() - if is_narrow { 24.0 } else { 52.0 },
        );
        if let Some(score) = tie.and_then(|tie| tie.score) {
            ui.painter().text(
                pos2(rect.right() - 6.0, at.y),
                Align2::RIGHT_CENTER,
                score[side],
                theme::strong(12.5),
                colour,
            );
        }
    }
    if !is_open {
        return None;
    }
    ui.painter().text(
        rect.right_center() - vec2(6.0, 0.0),
        Align2::RIGHT_CENTER,
        if is_narrow { "→" } else { verb },
        theme::plain(11.5),
        MUTED,
    );
    let label = format!(
        "{verb} {}",
        players.into_iter().flatten().map(|entrant| &*career.entrants[entrant].name).collect::<Vec<_>>().join(" v ")
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
    widgets::ring_if_focused(ui, &response);
    response.on_hover_text(&label).clicked().then_some(id)
}

fn table(ui: &mut Ui, career: &Career, event: &Competition) {
    Grid::new("league").spacing([1.5 * LARGE, 0.0]).show(ui, |ui| {
        ["", "", "Won", "Lost", &format!("{}s", event.terms.game.spec().words.frame)]
            .into_iter()
            .for_each(|title| widgets::caption(ui, title));
        ui.end_row();
        for (place, line) in (1..).zip(event.table()) {
            let who = &career.entrants[line.entrant];
            let cells = [
                format!("{place}"),
                who.name.clone(),
                line.matches[0].to_string(),
                line.matches[1].to_string(),
                format!("{}–{}", line.frames[0], line.frames[1]),
            ];
            cells
                .into_iter()
                .for_each(|cell| _ = ui.colored_label(if who.persona.is_none() { ACCENT } else { TEXT }, cell));
            ui.end_row();
        }
    });
}
