//! The card that shows a person or a character.

use bevy_egui::egui::{Align2, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::{
    career::Entrant,
    gui::theme::{self, ACCENT, CORNER, MEDIUM, MUTED, SMALL, TEXT, portrait::portrait, widgets},
    i18n::{Text, ToText, text},
};

/// In points.
const HEIGHT: f32 = 66.0;

/// An entrant's portrait, name and style, some points wide, with a line of figures between the last two.
pub fn entrant_card(ui: &mut Ui, entrant: &Entrant, width: f32, figures: impl ToText, sense: Sense) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), sense);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, sense.senses_click(), &entrant.name));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let painter = ui.painter();
    let style = entrant.persona.map(|persona| persona.style);
    painter.rect_filled(
        rect,
        CORNER,
        if response.hovered() && sense.senses_click() { ui.visuals().widgets.hovered.bg_fill } else { theme::RAISED },
    );
    let square = Rect::from_min_size(rect.min, Vec2::splat(HEIGHT)).shrink(SMALL);
    portrait(painter, square, &entrant.name, style.unwrap_or_default());
    let description = style.map_or_else(|| text!("entrant-card-person"), |style| style.to_text());
    let lines = [
        (Text::verbatim(&entrant.name), theme::strong(14.0), TEXT),
        (figures.to_text(), theme::strong(12.0), ACCENT),
        (description.clone(), theme::plain(11.0), MUTED),
    ];
    for (line, (text, font, colour)) in lines.into_iter().enumerate() {
        let at = square.right_top() + vec2(MEDIUM, 11.0 + 18.5 * line as f32);
        widgets::fitted(painter, at, Align2::LEFT_CENTER, text, font, colour, rect.right() - at.x - SMALL);
    }
    widgets::ring_if_focused(ui, &response);
    response.on_hover_text(description.translated())
}
