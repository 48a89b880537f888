//! A career's trophies, and the cues and cloths that its money buys.

use bevy_egui::egui::{Align2, Color32, Response, Sense, Shape, Stroke, Ui, pos2, vec2};

use crate::{
    career::{Career, Item, Trophy, money_text},
    decor::CueFinish,
    gui::{
        pages::{game_picker, gap},
        table::Thumbnail,
        theme::{self, ACCENT, Icon, LARGE, MEDIUM, MUTED, SMALL, TEXT, parts, size, widgets},
    },
    i18n::{Text, ToText, text, tr},
};

/// Returns what the player wants to buy or use.
pub(super) fn show(ui: &mut Ui, career: &Career) -> Option<Item> {
    let (cues, cloths): (Vec<Item>, Vec<Item>) = Item::on_sale().partition(|item| matches!(item, Item::Cue(_)));
    let mut chosen = None;
    parts::with_aside(ui, (0.28 * ui.available_width()).min(ui.available_width() - 660.0), |shop, shelves| {
        let cue = shop_row(shop, career, text!("cabinet-cues"), cues);
        let cloth = shop_row(shop, career, text!("cabinet-cloths"), cloths);
        widgets::note(shop, text!("cabinet-kit-note"));
        trophies(shelves, career);
        chosen = cue.or(cloth);
    });
    chosen
}

fn shop_row(ui: &mut Ui, career: &Career, title: Text, items: Vec<Item>) -> Option<Item> {
    widgets::caption(ui, title);
    let rack = game_picker::rack_of(career.week()[Career::own_event(career.week())].terms.game);
    let mut buttons = Vec::new();
    parts::grid(ui, items.len(), items, |ui, item, width| {
        let (price, is_in_use) = (career.kit.price(item), career.kit.is_in_use(item));
        let shown = ui.vertical(|ui| {
            let button = match item {
                Item::Cue(finish) => cue_button(ui, finish, width, is_in_use),
                Item::Cloth(cloth) => {
                    Thumbnail { cloth, ..Thumbnail::of_frame(rack) }.button(ui, width, item.to_text(), is_in_use).0
                }
            };
            let (state, colour) = match price {
                0 if is_in_use => (text!("cabinet-in-use"), ACCENT),
                0 => (text!("cabinet-owned"), TEXT),
                price => (money_text(price), if price <= career.cash() { TEXT } else { MUTED }),
            };
            let (line, _) = ui.allocate_exact_size(vec2(width, LARGE + SMALL), Sense::hover());
            parts::badge(ui.painter(), line.center_top(), Align2::CENTER_TOP, state, colour);
            button
        });
        if price <= career.cash() {
            buttons.push((shown.inner, item));
        } else {
            shown.inner.on_hover_text(tr!("cabinet-too-dear", cash = money_text(career.cash())));
        }
    });
    gap(ui);
    widgets::clicked(buttons)
}

fn cue_button(ui: &mut Ui, finish: CueFinish, width: f32, is_in_use: bool) -> Response {
    let (shaft, butt) = match finish {
        CueFinish::Ash => ([221, 188, 137], [16, 14, 13]),
        CueFinish::Maple => ([237, 221, 184], [39, 75, 124]),
        CueFinish::Rosewood => ([212, 173, 124], [124, 36, 33]),
        CueFinish::Carbon => ([12, 12, 14], [149, 153, 160]),
        CueFinish::Gilt => ([231, 218, 188], [231, 191, 80]),
    };
    let name = Item::Cue(finish).to_text();
    let response = parts::plate(ui, vec2(width, 84.0), &name, is_in_use);
    let room = response.rect.shrink(MEDIUM + SMALL).with_max_y(response.rect.bottom() - 2.0 * LARGE);
    let (tip, end) = (room.right_top(), room.left_bottom());
    let across = (end - tip).normalized().rot90();
    let edge = |share: f32, side: f32| tip.lerp(end, share) + across * side * (1.3 + 2.7 * share);
    for (from, to, colour) in
        [(0.0, 0.02, [70, 136, 206]), (0.02, 0.6, shaft), (0.6, 0.62, [237, 206, 124]), (0.62, 1.0, butt)]
    {
        let corners = vec![edge(from, 1.0), edge(to, 1.0), edge(to, -1.0), edge(from, -1.0)];
        ui.painter().add(Shape::convex_polygon(corners, widgets::colour(colour), Stroke::NONE));
    }
    ui.painter().line_segment([edge(0.02, 0.45), edge(1.0, 0.45)], Stroke::new(1.0, Color32::from_white_alpha(50)));
    let at = pos2(room.center().x, response.rect.bottom() - 13.0);
    let colour = if is_in_use { ACCENT } else { TEXT };
    widgets::fitted(ui.painter(), at, Align2::CENTER_CENTER, name, theme::plain(size::NOTE), colour, width - SMALL);
    response
}

fn trophies(ui: &mut Ui, career: &Career) {
    widgets::caption(ui, text!("cabinet-trophies"));
    if career.trophies.is_empty() {
        parts::nothing_yet(ui, Icon::Trophy, text!("cabinet-no-trophies"));
    }
    for trophy in career.trophies.iter().rev() {
        show_trophy(ui, career, trophy);
    }
    let ranks = career.past_ranks.iter().map(Text::verbatim);
    if let Some(ranks) = ranks.reduce(|first, second| text!("list-comma", first, second)) {
        widgets::note(ui, text!("cabinet-past-ranks", ranks));
    }
}

fn show_trophy(ui: &mut Ui, career: &Career, trophy: &Trophy) {
    ui.horizontal(|ui| {
        let (square, _) = ui.allocate_exact_size(vec2(36.0, 36.0), Sense::hover());
        Icon::Trophy.paint(ui.painter(), square.center(), square.width(), ACCENT);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(career.event_title(&trophy.event).translated());
            widgets::note(ui, text!("cabinet-trophy-season", season = trophy.season));
        });
    });
}
