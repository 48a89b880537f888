//! An event's winner, with its trophy.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, RichText, Sense, Ui, UiBuilder, Vec2, vec2};
use tiny_skia::ColorU8;

use crate::{
    career::{Career, Competition, Format},
    gui::{
        pages::portraits,
        theme::{self, ACCENT, CARD_CORNER, Portrait, art, parts, size, widgets},
    },
    i18n::{Text, tr},
    storage::Settings,
};

/// The winner's portrait and the cup side by side, some points high.
pub(super) fn winner(ui: &mut Ui, portrait: Portrait, height: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(1.9 * height, height), Sense::hover());
    let square = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(height), rect);
    parts::portrait(ui.painter(), square, CARD_CORNER, portrait);
    parts::trophy(ui.painter(), rect.with_min_x(square.right()).center_bottom(), height);
}

/// A title that a person has won gets the whole page: the cup in the light, and beside it whose it is.
pub(super) fn title(
    ui: &mut Ui,
    career: &Career,
    event: &Competition,
    settings: &Settings,
    news: Option<Text>,
    buttons: impl FnOnce(&mut Ui),
) {
    let Some(champion) = event.winner() else { return };
    let entrant = &career.entrants[champion];
    let stage =
        Rect::from_min_size(ui.available_rect_before_wrap().min, vec2(ui.available_width(), parts::room_below(ui)));
    let height = 0.86 * stage.height();
    let foot = stage.lerp_inside(vec2(0.7, 0.95));
    spotlight(&ui.ctx().layer_painter(ui.layer_id()), foot - vec2(0.0, 0.55 * height), 0.8 * height);
    parts::trophy(ui.painter(), foot, height);

    let side = (0.3 * stage.height()).round();
    let top = stage.top() + 0.4 * (stage.height() - side - 230.0).max(0.0);
    let column = stage.with_min_y(top).with_min_x(stage.lerp_inside(vec2(0.1, 0.0)).x).with_max_x(stage.center().x);
    ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
        let (square, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
        parts::portrait(ui.painter(), square, CARD_CORNER, portraits::of_entrant(settings, entrant));
        let title = tr!("hub-champion", event = career.event_title(&event.terms.name));
        ui.label(RichText::new(title).font(theme::strong(size::LEAD)).color(ACCENT));
        ui.label(RichText::new(&entrant.name).font(theme::strong(size::HERO)));
        let final_tie =
            event.rounds.last().and_then(|ties| ties.first()).filter(|_| event.terms.format == Format::KnockOut);
        if let Some((players, score)) = final_tie.and_then(|tie| tie.players().zip(tie.score)) {
            let own = usize::from(players[1] == champion);
            let name = &career.entrants[players[1 - own]].name;
            ui.label(tr!("hub-final-won", name, won = score[own], lost = score[1 - own]));
        }
        if let Some(news) = news {
            ui.weak(news.translated());
        }
        ui.add_space(theme::SMALL);
        ui.horizontal(|ui| {
            widgets::heighten(ui, 44.0);
            buttons(ui);
        });
    });
}

/// A pool of warm light. `radius` is in points.
fn spotlight(painter: &Painter, centre: Pos2, radius: f32) {
    const PIXELS: u32 = 128;
    let texture = art::texture(painter.ctx(), "spotlight", || {
        let mut pixmap = art::blank(PIXELS, PIXELS);
        for (index, pixel) in (0..).zip(pixmap.pixels_mut()) {
            let out = (vec2((index % PIXELS) as f32, (index / PIXELS) as f32) * 2.0 / PIXELS as f32 - Vec2::splat(1.0))
                .length();
            let light = libm::powf((1.0 - out * out).max(0.0), 3.0);
            *pixel = ColorU8::from_rgba(ACCENT.r(), ACCENT.g(), ACCENT.b(), (60.0 * light) as u8).premultiply();
        }
        pixmap
    });
    painter.image(texture, Rect::from_center_size(centre, vec2(2.0, 1.3) * radius), art::WHOLE, Color32::WHITE);
}
