//! Making sure before something is lost.
//!
//! A slip cannot answer a question: its buttons keep clear of the tap that asked it, and the keyboard starts on the one
//! that changes nothing.

use bevy::prelude::{Commands, Res, ResMut, Resource, World};
use bevy_egui::egui::{
    Align, Area, Button, Color32, Direction, Id, Layout, Order, Rect, Response, RichText, Sense, Ui, pos2, vec2,
};

use super::{effect::Effect, last_tap::LastTap};
use crate::{
    gui::{
        platform::FrameTime,
        state::{Menu, MenuStack},
        table::Panels,
        theme::{self, ALARM, LARGE, MEDIUM, size, widgets},
    },
    i18n::{Text, ToText, text},
};

/// In points.
const WIDTH: f32 = 560.0;
const BUTTON_HEIGHT: f32 = theme::TOUCH_ROW;

/// It is a resource for as long as it is being asked.
#[derive(Resource)]
pub(crate) struct Question {
    title: Text,
    /// What will go.
    cost: Text,
    keep: Text,
    answers: Vec<(Text, Effect)>,
    /// The page that it was asked over, and lapses with.
    page: Menu,
    /// The card's top edge, in points, and the window that this was settled for.
    place: Option<(f32, Rect)>,
}

impl Question {
    pub fn new(title: impl ToText, cost: impl ToText) -> Self {
        Self {
            title: title.to_text(),
            cost: cost.to_text(),
            keep: text!("question-cancel"),
            answers: Vec::new(),
            page: Menu::Question,
            place: None,
        }
    }

    /// Adds a button that goes ahead.
    pub fn answer(mut self, label: impl ToText, effect: impl FnOnce(&mut World) + Send + Sync + 'static) -> Self {
        self.answers.push((label.to_text(), Box::new(effect)));
        self
    }

    /// Names the button that changes nothing, which is otherwise Cancel.
    pub fn or_keep(self, label: impl ToText) -> Self {
        Self { keep: label.to_text(), ..self }
    }

    /// Takes down the question that is being asked.
    pub fn withdraw(world: &mut World) {
        world.remove_resource::<Self>();
        let mut menus = world.resource_mut::<MenuStack>();
        if menus.front() == Menu::Question {
            menus.back();
        }
    }
}

pub(crate) trait Ask {
    /// Puts a question over the page in front. At the table it is a page of its own, so play waits as for any other.
    fn ask(&mut self, question: Question);
}

impl Ask for Commands<'_, '_> {
    fn ask(&mut self, question: Question) {
        self.queue(move |world: &mut World| {
            let mut menus = world.resource_mut::<MenuStack>();
            if !menus.is_open() {
                menus.open(Menu::Question);
            }
            let page = menus.front();
            world.insert_resource(Question { page, ..question });
            world.resource::<FrameTime>().stay_awake();
        });
    }
}

/// Another page or table may take over unasked, as when a file is dropped on the window.
pub(super) fn lapse(world: &mut World) {
    let front = world.resource::<MenuStack>().front();
    if world.get_resource::<Question>().map_or(front == Menu::Question, |question| question.page != front) {
        Question::withdraw(world);
    }
}

pub(super) fn show_question(
    panels: Panels,
    last_tap: Res<LastTap>,
    frame_time: Res<FrameTime>,
    mut question: ResMut<Question>,
    mut commands: Commands,
) {
    let window = panels.layout.window;
    let width = WIDTH.min(window.width() - 4.0 * LARGE);
    let top = question.place.filter(|&(_, settled_for)| settled_for == window).map(|(top, _)| top);
    let corner = pos2(window.center().x - width / 2.0 - LARGE, top.unwrap_or_default());
    let area = Area::new(Id::new("question")).order(Order::Tooltip).fixed_pos(corner).constrain(false);
    let shown = area.sense(Sense::CLICK).show(&panels.context(), |ui| {
        ui.ctx().layer_painter(ui.layer_id()).rect_filled(window, 0, Color32::from_black_alpha(150));
        // It must be measured before it can be placed.
        if top.is_none() {
            ui.set_invisible();
        }
        widgets::card().show(ui, |ui| contents(ui, &question, width)).inner
    });
    let (keep, answers) = shown.inner;
    if top.is_none() {
        let buttons = answers.iter().fold(keep.rect, |all, answer| all.union(answer.rect));
        let heights = [shown.response.rect.height(), buttons.height()];
        question.place = Some((top_clear_of(last_tap.reach(), heights, window), window));
        return frame_time.stay_awake();
    }
    if !keep.has_focus() && !answers.iter().any(Response::has_focus) {
        keep.request_focus();
    }
    if let Some(chosen) = answers.iter().position(Response::clicked) {
        let (_, effect) = question.answers.remove(chosen);
        commands.queue(Question::withdraw);
        commands.queue(effect);
    } else if keep.clicked() {
        commands.queue(Question::withdraw);
    }
}

/// Returns the button that changes nothing, and those that go ahead.
fn contents(ui: &mut Ui, question: &Question, width: f32) -> (Response, Vec<Response>) {
    ui.set_width(width);
    ui.label(RichText::new(question.title.translated()).font(theme::strong(size::LEAD)));
    ui.label(question.cost.translated());
    ui.add_space(MEDIUM);
    let abreast = if widgets::is_upright(ui) { 1 } else { question.answers.len() + 1 };
    let size = vec2((width + MEDIUM) / abreast as f32 - MEDIUM, BUTTON_HEIGHT);
    let flow = if abreast == 1 { Layout::top_down(Align::Center) } else { Layout::left_to_right(Align::Center) };
    let row = ui.allocate_ui_with_layout(vec2(width, BUTTON_HEIGHT), flow, |ui| {
        let filling = Layout::centered_and_justified(Direction::TopDown);
        let keep = ui.allocate_ui_with_layout(size, filling, |ui| widgets::primary(ui, &question.keep)).inner;
        widgets::ring_if_focused(ui, &keep);
        let button = |label: &Text| Button::new(RichText::new(label.translated()).color(ALARM)).truncate();
        (keep, question.answers.iter().map(|(label, _)| ui.add_sized(size, button(label))).collect())
    });
    row.inner
}

/// Where the top of a card goes, whose buttons are along its foot: as near the middle as keeps them out of reach.
fn top_clear_of(reach: Option<Rect>, [height, buttons_height]: [f32; 2], window: Rect) -> f32 {
    let centred = window.center().y - height / 2.0;
    let Some(reach) = reach else { return centred };
    let buttons_above = centred.min(reach.top() - height + LARGE);
    let buttons_below = centred.max(reach.bottom() - height + LARGE + buttons_height);
    let overhang = |top: f32| (window.top() - top).max(top + height - window.bottom());
    let top = if overhang(buttons_above) <= overhang(buttons_below) { buttons_above } else { buttons_below };
    top.min(window.bottom() - height).max(window.top())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wherever_a_phone_is_tapped_the_card_fits_and_its_buttons_are_elsewhere() {
        let window = Rect::from_min_max(pos2(0.0, 0.0), pos2(880.0, 390.0));
        for (height, y) in [130.0, 180.0, 240.0].into_iter().flat_map(|height| (0..390).map(move |y| (height, y))) {
            let reach = Rect::from_pos(pos2(440.0, y as f32)).expand(48.0);
            let top = top_clear_of(Some(reach), [height, BUTTON_HEIGHT], window);
            let buttons_end = top + height - LARGE;
            assert!(top >= 0.0 && top + height <= 390.0, "{height} high, tapped at {y}");
            assert!(buttons_end <= reach.top() || buttons_end - BUTTON_HEIGHT >= reach.bottom(), "{height}, {y}");
        }
    }
}
