//! The cues and cloths, each tried on a table before it is bought.

use bevy_egui::egui::{Align2, Color32, Response, RichText, Sense, Ui, vec2};

use crate::{
    career::{Career, Cost, Item, money_text},
    decor::{Cloth, CueFinish},
    gui::{
        pages::game_picker,
        table::{TABLE_ASPECT, Thumbnail},
        theme::{self, ACCENT, CORNER, LARGE, MUTED, SMALL, TEXT, art, parts, size, widgets},
    },
    i18n::{Text, ToText, text},
    picture,
    rules::Frame,
    storage::Settings,
};

const COLUMNS: usize = 4;
/// The table's picture is this share of the shop's width, and its height this share of its own width.
const PICTURE_SHARE: f32 = 0.52;
const PICTURE_ASPECT: f32 = 0.52;

/// Returns what the player wants to buy or use. `tried` is what is on the table, beside the kit that is in use.
pub(super) fn show(ui: &mut Ui, career: &Career, settings: &Settings, tried: &mut Option<Item>) -> Option<Item> {
    let rack = game_picker::rack_of(career.tour?.first_game());
    let (cues, cloths): (Vec<Item>, Vec<Item>) = Item::all().partition(|item| matches!(item, Item::Cue(_)));
    let (mut wanted, tried_before) = (None, *tried);
    parts::with_aside(ui, PICTURE_SHARE * ui.available_width(), |shelves, counter| {
        shelves.spacing_mut().item_spacing.y = SMALL;
        for (title, items) in [(text!("cabinet-cues"), cues), (text!("cabinet-cloths"), cloths)] {
            widgets::caption(shelves, title);
            parts::grid(shelves, parts::fewer_if_upright(shelves, COLUMNS, 96.0), items, |ui, item, width| {
                if button(ui, career, rack, item, width, *tried == Some(item)).clicked() {
                    *tried = Some(item);
                }
            });
        }
        on_table(counter, career, settings, rack, *tried);
        wanted = tried.filter(|&item| offer(counter, career, item));
        widgets::note(counter, text!("cabinet-kit-note", cash = money_text(career.cash())));
        if *tried != tried_before && widgets::is_upright(counter) {
            counter.scroll_to_cursor(None);
        }
    });
    wanted
}

fn button(ui: &mut Ui, career: &Career, rack: &Frame, item: Item, width: f32, is_tried: bool) -> Response {
    let response = match item {
        Item::Cue(finish) => {
            let (response, room) = parts::picture_button(ui, width, TABLE_ASPECT, item.to_text(), is_tried);
            let draw = |width, height| picture::cue_close_up(finish, width, height);
            art::paint(ui.painter(), room, SMALL, Color32::WHITE, ("cue", finish as u8), draw);
            response
        }
        Item::Cloth(cloth) => {
            Thumbnail { cloth, ..Thumbnail::of_frame(rack) }.button(ui, width, item.to_text(), is_tried).0
        }
    };
    let (state, colour) = match career.kit.price(item) {
        _ if career.is_locked(item) => (text!("cabinet-to-earn"), MUTED),
        0 if career.kit.is_in_use(item) => (text!("cabinet-in-use"), ACCENT),
        0 => (text!("cabinet-owned"), TEXT),
        price => (money_text(price), if price <= career.cash() { TEXT } else { MUTED }),
    };
    parts::badge(ui.painter(), response.rect.left_top() + vec2(2.0, 2.0), Align2::LEFT_TOP, state, colour);
    response
}

fn on_table(ui: &mut Ui, career: &Career, settings: &Settings, rack: &Frame, tried: Option<Item>) {
    let (finish, cloth): (CueFinish, Cloth) = match tried {
        Some(Item::Cue(finish)) => (finish, career.kit.cloth),
        Some(Item::Cloth(cloth)) => (career.kit.cue, cloth),
        None => (career.kit.cue, career.kit.cloth),
    };
    let cloth = if cloth == Cloth::Traditional { settings.cloth } else { cloth };
    let (room, _) = ui.allocate_exact_size(vec2(1.0, PICTURE_ASPECT) * ui.available_width(), Sense::hover());
    let key = ("kit", rack.variant(), cloth as u8, finish as u8);
    let draw = |width, height| picture::kit_on_table(rack, cloth, finish, width, height);
    art::paint(ui.painter(), room, CORNER, Color32::WHITE, key, draw);
}

/// Says whether the player has asked for the item.
fn offer(ui: &mut Ui, career: &Career, item: Item) -> bool {
    ui.label(RichText::new(item.translated()).font(theme::strong(size::LEAD)));
    let price = career.kit.price(item);
    let milestone = match item.cost() {
        Cost::Pounds(_) => None,
        Cost::Title => Some(text!("cabinet-earned-by-title")),
        Cost::Promotion => Some(text!("cabinet-earned-by-promotion")),
        Cost::AllGoals => Some(text!("cabinet-earned-by-goals")),
        Cost::BigBreak => Some(text!("cabinet-earned-by-break", feat = career.break_text(career.big_break()))),
    };
    let too_dear = (price > career.cash()).then(|| text!("cabinet-too-dear", price = money_text(price)));
    let is_open = too_dear.is_none() && !career.is_locked(item) && !career.kit.is_in_use(item);
    if let Some(words) = milestone.or(too_dear) {
        ui.label(words.translated());
    }
    let label: Text = if price > 0 { text!("cabinet-buy", price = money_text(price)) } else { text!("cabinet-use") };
    ui.spacing_mut().button_padding.x = 2.0 * LARGE;
    widgets::heighten(ui, 36.0);
    is_open && widgets::primary(ui, label).clicked()
}
