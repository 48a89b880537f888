//! A career's trophies, and the cues and cloths that its money buys.

use bevy_egui::egui::{Align2, Color32, Response, Sense, Ui, vec2};

use crate::{
    career::{Career, Item, Trophy, money_text},
    decor::CueFinish,
    gui::{
        pages::{game_picker, gap},
        table::{TABLE_ASPECT, Thumbnail},
        theme::{ACCENT, Icon, LARGE, MUTED, SMALL, TEXT, art, parts, widgets},
    },
    i18n::{Text, ToText, text, tr},
    picture,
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
    let (response, room) = parts::picture_button(ui, width, TABLE_ASPECT, Item::Cue(finish).to_text(), is_in_use);
    let draw = |width, height| picture::cue_close_up(finish, width, height);
    art::paint(ui.painter(), room, SMALL, Color32::WHITE, ("cue", finish as u8), draw);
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
        let (square, _) = ui.allocate_exact_size(vec2(42.0, 56.0), Sense::hover());
        parts::trophy(ui.painter(), square.center_bottom(), square.height());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(career.event_title(&trophy.event).translated());
            widgets::note(ui, text!("cabinet-trophy-season", season = trophy.season));
        });
    });
}
