//! The few kinds of control that the panels are made of.

mod painted;

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Align2, Button, Frame, Id, Layout, Rect, Response, RichText, ScrollArea, Sense, SliderClamping,
    Stroke, StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo, vec2,
};

pub use self::painted::{ball, centred, colour, counter, fitted, sphere, stars, stars_within, within};
use crate::{
    gui::theme::{self, ACCENT, CORNER, LARGE, MEDIUM, MUTED, PANEL, Pinning, RAISED, ROOM, ROW, SMALL, TEXT, size},
    i18n::{Text, ToText, text},
};

pub fn card() -> Frame {
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, theme::EDGE)).corner_radius(theme::CARD_CORNER).inner_margin(LARGE)
}

/// The usual height of a control just now, in points.
pub fn row(ui: &Ui) -> f32 {
    ui.ctx().global_style().spacing.interact_size.y
}

pub fn is_touch(ui: &Ui) -> bool {
    row(ui) > ROW
}

pub fn is_upright(ui: &Ui) -> bool {
    theme::is_upright(ui.ctx())
}

/// In a row that wraps, starts a new one unless there is room for a button. egui does not for one in a scope of its own.
pub fn make_room(ui: &mut Ui, label: &Text) {
    if ui.layout().main_wrap {
        let words = ui.painter().layout_no_wrap(label.translated(), theme::strong(size::BODY), TEXT);
        if words.size().x + 2.0 * ui.spacing().button_padding.x > ui.available_size_before_wrap().x {
            ui.end_row();
        }
    }
}

/// Makes the controls that follow at least some points high.
pub fn heighten(ui: &mut Ui, height: f32) {
    ui.spacing_mut().interact_size.y = row(ui).max(height);
}

/// The button that a player most likely wants.
pub fn primary(ui: &mut Ui, text: impl ToText) -> Response {
    ui.add(Button::new(RichText::new(text.translated()).font(theme::strong(size::BODY)).color(ROOM)).fill(ACCENT))
}

/// A button that shows whether it is on.
pub fn chip(ui: &mut Ui, text: impl ToText, is_on: bool) -> Response {
    let button = Button::new(RichText::new(text.translated()).color(if is_on { ACCENT } else { TEXT }));
    let button = button.min_size(vec2(row(ui), 0.0));
    ui.add(if is_on { button.fill(RAISED.lerp_to_gamma(ACCENT, 0.18)) } else { button })
}

pub fn button_if(ui: &mut Ui, is_enabled: bool, text: impl ToText) -> Response {
    ui.add_enabled(is_enabled, Button::new(text.translated()).min_size(vec2(row(ui), 0.0)))
}

/// A button for the next or the last of something. An upright window has room only for its arrow.
pub fn step_button(ui: &mut Ui, is_enabled: bool, arrow: &str, label: impl ToText) -> Response {
    let label = label.to_text();
    let button = button_if(ui, is_enabled, if is_upright(ui) { Text::verbatim(arrow) } else { label.clone() });
    button.widget_info(|| WidgetInfo::labeled(egui::WidgetType::Button, button.enabled(), label.translated()));
    button
}

/// A caption over a row of chips, one of which is on.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    title: impl ToText,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl ToText)>,
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(SMALL, SMALL);
        caption(ui, title);
        ui.horizontal_wrapped(|ui| {
            for (option, label) in options {
                if chip(ui, label, option == *value).clicked() {
                    *value = option;
                }
            }
        });
    });
}

/// Options for a [`choice`] among values that name themselves.
pub fn named<T: ToText + Copy>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = (T, T)> {
    values.into_iter().map(|value| (value, value))
}

pub fn caption(ui: &mut Ui, text: impl ToText) {
    ui.label(
        RichText::new(text.translated().to_uppercase())
            .font(theme::strong(size::CAPTION))
            .color(MUTED)
            .extra_letter_spacing(0.7),
    );
}

pub fn note(ui: &mut Ui, text: impl ToText) {
    ui.with_layout(Layout::top_down(Align::LEFT), |ui| ui.label(RichText::new(text.translated()).small().color(MUTED)));
}

/// Text in a row of controls, on as many lines as keep it within some points.
pub fn wrapped(ui: &mut Ui, text: impl ToText, max_width: f32) {
    ui.label(ui.painter().layout(text.translated(), theme::plain(size::BODY), TEXT, max_width));
}

/// The same with buttons after it, or in an upright window under it.
pub fn words_and_buttons<R>(ui: &mut Ui, text: impl ToText, max_width: f32, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    if is_upright(ui) {
        wrapped(ui, text, max_width.min(ui.ctx().content_rect().width() - 4.0 * LARGE));
        return ui.horizontal(buttons).inner;
    }
    let row = ui.horizontal(|ui| {
        wrapped(ui, text, max_width);
        buttons(ui)
    });
    row.inner
}

/// Such as "2:05".
pub fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Short items in a row, with dots between.
pub fn items(items: impl IntoIterator<Item = Text>) -> Text {
    items.into_iter().reduce(|first, second| text!("page-items-pair", first, second)).unwrap_or_default()
}

/// A name on the left and a value on the right.
pub fn reading(ui: &mut Ui, name: impl ToText, value: impl ToText) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name.translated(), theme::plain(size::NOTE), TEXT);
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, value.translated(), theme::strong(size::NOTE), ACCENT);
}

/// A slider as wide as its panel, under its name and value. It moves in steps of about a two-hundredth.
pub fn slider(
    ui: &mut Ui,
    name: impl ToText,
    shown: impl ToText,
    value: &mut f64,
    range: RangeInclusive<f64>,
) -> Response {
    let step = libm::pow(10.0, libm::log10((range.end() - range.start()) / 100.0).floor());
    styled_slider(ui, name, shown, *value, egui::Slider::new(value, range).step_by(step))
}

pub fn styled_slider(ui: &mut Ui, name: impl ToText, shown: impl ToText, value: f64, slider: egui::Slider) -> Response {
    let name = name.to_text();
    let scope = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        reading(ui, &name, shown);
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = if is_touch(ui) { row(ui) } else { 20.0 };
        ui.visuals_mut().handle_shape = theme::slider_handle(is_touch(ui));
        ui.add(slider.show_value(false).smart_aim(false).clamping(SliderClamping::Edits))
    });
    scope.inner.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value, name.translated()));
    ring_if_focused(ui, &scope.inner);
    if is_touch(ui) && ui.stack().contained_in(egui::UiKind::ScrollArea) {
        return share_with_scrolling(ui, scope.inner);
    }
    scope.inner
}

/// A finger gets a slider only once it has moved sideways. Up or down, it scrolls, and the value stays as it was.
fn share_with_scrolling(ui: &Ui, mut slider: Response) -> Response {
    /// In points.
    const SLOP: f32 = 6.0;
    // One that sensed only drags would lose them to the slider under it.
    let cover = ui.interact(slider.rect, slider.id.with("cover"), Sense::CLICK | Sense::DRAG);
    let travel = cover.total_drag_delta().unwrap_or_default().abs();
    let is_scrolling = ui.data_mut(|data| {
        let is_scrolling = data.get_temp_mut_or_default::<bool>(cover.id);
        *is_scrolling = cover.dragged() && (*is_scrolling || travel.y > travel.x.max(SLOP));
        *is_scrolling
    });
    if is_scrolling {
        ui.scroll_with_delta_animation(vec2(0.0, cover.drag_delta().y), egui::style::ScrollAnimation::none());
    } else if travel.x > SLOP {
        ui.ctx().set_dragged_id(slider.id);
        slider.flags |= egui::response::Flags::DRAG_STARTED;
    }
    slider
}

pub fn text_field(ui: &mut Ui, text: &mut String, hint: impl ToText, width: f32, max_chars: usize) -> Response {
    let field = TextEdit::singleline(text).hint_text(hint.translated()).char_limit(max_chars).margin(vec2(MEDIUM, 5.0));
    let response = ui.add_sized([width, row(ui)], field.vertical_align(Align::Center));
    ring_if_focused(ui, &response);
    if response.enabled() {
        ui.data_mut(|data| data.get_temp_mut_or_default::<TextFields>(Id::NULL).0.push(response.interact_rect));
    }
    response
}

#[derive(Clone, Default)]
struct TextFields(Vec<Rect>);

/// Where the text fields are that have been drawn since this was last asked.
pub fn take_text_fields(context: &egui::Context) -> Vec<Rect> {
    context.data_mut(|data| data.remove_temp::<TextFields>(Id::NULL)).unwrap_or_default().0
}

/// A text field with a button, which Enter also presses. It says whether some text has been given.
pub fn ask(ui: &mut Ui, text: &mut String, hint: impl ToText, max_chars: usize, verb: impl ToText) -> (Response, bool) {
    ui.horizontal(|ui| {
        let field = text_field(ui, text, hint, ui.available_width() - 104.0, max_chars);
        let is_entered = is_left_by(&field, egui::Key::Enter);
        let is_pressed = ui.add_sized([96.0, row(ui)], Button::new(verb.translated())).clicked();
        (field, (is_pressed || is_entered) && !text.trim().is_empty())
    })
    .inner
}

/// Whether a text field has just lost the keyboard to a key, such as Enter.
pub fn is_left_by(field: &Response, key: egui::Key) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(key))
}

pub fn ring_if_focused(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, CORNER, Stroke::new(1.5, TEXT), StrokeKind::Inside);
    }
}

/// Gives a control the keyboard if nothing else has it.
pub fn focus_first(response: &Response) {
    if response.enabled() && response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// The value that goes with whichever of some buttons was clicked.
pub fn clicked<T>(buttons: impl IntoIterator<Item = (Response, T)>) -> Option<T> {
    buttons.into_iter().filter(|(button, _)| button.clicked()).map(|(_, value)| value).last()
}

/// The main button, which starts with the keyboard. A page keeps it in sight.
pub fn lead(ui: &mut Ui, text: impl ToText) -> Response {
    let text = text.to_text();
    make_room(ui, &text);
    let scope = ui.push_id(&text, |ui| {
        let button = primary(ui, &text);
        let pinned = Pinning::place_for(ui, button.rect).map(|mut heading| primary(&mut heading, &text));
        focus_first(pinned.as_ref().unwrap_or(&button));
        pinned.filter(Response::clicked).unwrap_or(button)
    });
    scope.inner
}

/// A scrolling area that follows the keyboard's focus.
pub fn scrolling(ui: &mut Ui, max_height: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().max_height(max_height).min_scrolled_height(max_height).auto_shrink([false, true]).show(
        ui,
        |ui| {
            contents(ui);
            let focused = ui.memory(|memory| memory.focused());
            let earlier = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focused));
            let is_pointing = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
            // For a finger, a page starts at its top wherever its first focus is.
            let is_finger = is_touch(ui) && ui.input(|input| input.keys_down.is_empty());
            let moved_by_key = focused != earlier && !is_pointing && !is_finger;
            if let Some(widget) = focused.filter(|_| moved_by_key).and_then(|id| ui.ctx().read_response(id))
                && ui.min_rect().contains(widget.rect.center())
            {
                ui.scroll_to_rect(widget.rect.expand2(vec2(0.0, 2.0 * ROW)), None);
            }
        },
    );
}

/// Four controls side by side, or in an upright window two above two.
pub fn two_by_two(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; 4])) {
    if !is_upright(ui) {
        return side_by_side(ui, contents);
    }
    let cell = vec2((ui.available_width() - SMALL) / 2.0, ui.spacing().interact_size.y);
    let (_, whole) = ui.allocate_space(2.0 * cell + egui::Vec2::splat(SMALL));
    contents(&mut [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM].map(|corner| {
        let place = corner.align_size_within_rect(cell, whole);
        ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::top_down_justified(Align::Center)))
    }));
}

/// Controls side by side, sharing the width.
pub fn side_by_side<const N: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; N])) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = SMALL;
        ui.spacing_mut().button_padding.x = 2.0;
        ui.columns_const(|columns: &mut [Ui; N]| {
            let centred =
                |ui: &mut Ui| ui.new_child(UiBuilder::new().layout(Layout::top_down_justified(Align::Center)));
            contents(&mut columns.each_mut().map(centred));
            let height = row(&columns[0]);
            columns[0].allocate_space(vec2(0.0, height));
        });
    });
}

/// A button for something that is seldom wanted, with no face until it is pointed at.
pub fn quiet(ui: &mut Ui, is_enabled: bool, text: impl ToText) -> Response {
    ui.add_enabled(
        is_enabled,
        Button::new(RichText::new(text.translated()).color(MUTED.lerp_to_gamma(TEXT, 0.4))).frame_when_inactive(false),
    )
}

/// A plot that is only to be looked at.
pub fn plot(id: impl egui::AsId, height: f32) -> egui_plot::Plot<'static> {
    let plot = egui_plot::Plot::new(id).height(height).include_y(0.0).sense(Sense::hover());
    plot.show_background(false)
        .grid_color(theme::HOVERED.lerp_to_gamma(MUTED, 0.45))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false)
        .show_axes(false)
        .show_grid(false)
}
