//! Gives each panel's system its place in egui's pass.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{
        Align, Align2, Area, AreaState, AsId, Context, FocusDirection, Id, LayerId, Layout, Order, Pos2, Rect, Sense,
        Ui, UiBuilder, Vec2, vec2,
    },
};
use glam::DVec2;

use super::{
    Position, ScreenLayout,
    pen::Pen,
    placing::{self, Edge, Obstacles},
};
use crate::gui::{
    platform::{
        FallbackFonts, FrameTime, PlatformServices, Preferences,
        input::{Actions, Focus},
    },
    schedule::Drawing,
    state::{Menu, Mode},
    theme::{self, MEDIUM, SMALL},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, Drawing.run_if(resource_exists::<Pass>));
    let end_pass = (mend_text, end_pass).chain().after(Drawing).run_if(resource_exists::<Pass>);
    app.add_systems(EguiPrimaryContextPass, (begin_pass.before(Drawing), end_pass));
}

/// The fixed rectangles round the table. Their background is drawn once with the table, since egui's shader is slow to
/// fill large areas on a software renderer.
#[derive(Clone, Copy, Debug)]
pub enum Bar {
    Top,
    Bottom,
    Column,
    SpinColumn,
    Lab,
}

impl Bar {
    const ALL: [Self; 5] = [Self::Top, Self::Bottom, Self::Column, Self::SpinColumn, Self::Lab];

    fn place(self, screen: &ScreenLayout) -> (Rect, Layout) {
        match self {
            Self::Top => (screen.top_bar, Layout::left_to_right(Align::Center)),
            Self::Bottom => (screen.bottom_bar, Layout::right_to_left(Align::Center)),
            Self::Column => (screen.cue_column, Layout::top_down_justified(Align::Center)),
            Self::SpinColumn => (screen.spin_column, Layout::top_down_justified(Align::Center)),
            Self::Lab => (screen.lab_panel, Layout::top_down_justified(Align::LEFT)),
        }
    }
}

/// The pass in progress.
#[derive(Resource)]
pub struct Pass {
    context: Context,
    /// What is still free in each bar.
    room: [Rect; 5],
    /// The cards that are over the table so far.
    cards: Vec<Rect>,
}

/// Where a panel draws.
#[derive(SystemParam)]
pub struct Panels<'w> {
    pass: ResMut<'w, Pass>,
    menu: Res<'w, State<Menu>>,
    mode: Res<'w, State<Mode>>,
    position: Res<'w, Position>,
    pub layout: Res<'w, ScreenLayout>,
}

impl Panels<'_> {
    pub fn context(&self) -> Context {
        self.pass.context.clone()
    }

    /// Adds controls to a bar, after those that earlier systems put there. `name` must be the caller's own.
    pub fn bar(&mut self, bar: Bar, name: &str, contents: impl FnOnce(&mut Ui)) {
        let (whole, layout) = bar.place(&self.layout);
        if whole.width() == 0.0 {
            return;
        }
        let mut ui = self.ui(name, UiBuilder::new().max_rect(self.pass.room[bar as usize]).layout(layout));
        ui.set_clip_rect(whole);
        contents(&mut ui);
        self.pass.room[bar as usize] = ui.available_rect_before_wrap();
    }

    /// Where the controls go that a mouse has all in one column with the rest.
    pub fn second_column(&self) -> Bar {
        if self.layout.is_touch { Bar::SpinColumn } else { Bar::Column }
    }

    /// Draws on the table, in metres.
    pub fn pen(&self, name: &str) -> Pen {
        let ui = self.ui(name, UiBuilder::new().max_rect(self.layout.table));
        Pen {
            painter: ui.painter_at(self.layout.table),
            view: self.layout.view,
            perspective: self.layout.perspective.clone(),
        }
    }

    pub fn rail(&self, edge: Edge) -> Rect {
        placing::rail(&self.layout, &self.position, edge)
    }

    pub fn margin(&self, edge: Edge) -> Rect {
        placing::margin(&self.layout, &self.position, edge)
    }

    /// What the buttons leave of the top bar. In a match it has no controls, so a caption may cover it.
    pub fn scoreboard(&self) -> Rect {
        self.layout.top_bar.with_min_x(self.room_in(Bar::Top).left())
    }

    /// A place for a card that can be done without, if any hides no ball or pocket. It starts from a side of the
    /// picture, keeps off `paths` where it can, and stays where it was for as long as no place hides less.
    pub fn clear_place(&mut self, name: &str, side: Align2, size: Vec2, paths: &[DVec2]) -> Option<Rect> {
        let ((obstacles, room), id) = (
            self.obstacles(paths),
            Id::new((name, "place", self.layout.table.width() as u32, self.layout.is_in_perspective())),
        );
        let last: Option<Pos2> = self.pass.context.data(|data| data.get_temp(id));
        let usual = side.align_size_within_rect(size, self.layout.table.shrink(2.0));
        let place = obstacles.best_place(last.map_or(usual, |corner| Rect::from_min_size(corner, size)), room);
        if !obstacles.allows(place) {
            return None;
        }
        self.pass.context.data_mut(|data| data.insert_temp(id, place.min));
        self.pass.cards.push(place);
        Some(place)
    }

    /// Shows a card that must be seen, above any page. It goes as near to `at` as hides least.
    pub fn float(&mut self, name: impl AsId, at: Pos2, pivot: Align2, contents: impl FnOnce(&mut Ui)) -> Rect {
        let id = Id::new(name);
        let mut area = Area::new(id).order(Order::Tooltip).fixed_pos(at).pivot(pivot).sense(Sense::CLICK);
        if let Some(size) = AreaState::load(&self.pass.context, id).and_then(|state| state.size) {
            let (obstacles, room) = self.obstacles(&[]);
            area = area.fixed_pos(pivot.pos_in_rect(&obstacles.best_place(pivot.anchor_size(at, size), room)));
        }
        let card = area.show(&self.pass.context, contents).response.rect;
        self.pass.cards.push(card);
        card
    }

    /// Has the cards that follow keep off a part of the screen.
    pub fn keep_clear(&mut self, rect: Rect) {
        self.pass.cards.push(rect);
    }

    pub(super) fn is_under_page(&self) -> bool {
        *self.menu != Menu::Closed
    }

    /// What is still free in a bar.
    pub(super) fn room_in(&self, bar: Bar) -> Rect {
        self.pass.room[bar as usize]
    }

    /// What a card should keep off, and where it may go.
    fn obstacles(&self, paths: &[DVec2]) -> (Obstacles, Rect) {
        let ScreenLayout { window, table, top_bar, cue_column, spin_column, lab_panel, .. } = *self.layout;
        let cards = self.pass.cards.iter().copied();
        if self.is_under_page() {
            return (Obstacles::default().with(cards), window);
        }
        let obstacles = Obstacles::on_table(&self.layout, &self.position, paths).with(cards);
        if !self.mode.shows_match() {
            return (obstacles, table);
        }
        let controls = [top_bar.with_max_x(self.scoreboard().left()), cue_column, spin_column, lab_panel];
        (obstacles.with(controls).sparing(self.scoreboard().shrink(MEDIUM)), window.with_max_y(table.bottom()))
    }

    fn ui(&self, name: &str, builder: UiBuilder) -> Ui {
        let mut ui = Ui::new(self.context(), Id::new(name), builder.layer_id(LayerId::background()));
        if *self.menu != Menu::Closed {
            ui.disable();
        }
        ui
    }
}

#[allow(clippy::too_many_arguments)]
fn begin_pass(
    mut commands: Commands,
    mut contexts: EguiContexts,
    layout: Res<ScreenLayout>,
    frame_time: Res<FrameTime>,
    preferences: Res<Preferences>,
    mut focus: ResMut<Focus>,
    mut actions: ResMut<Actions>,
    mut is_styled: Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    context.set_zoom_factor(layout.zoom);
    // New fonts take effect in the next pass, and nothing can be drawn without them.
    if !std::mem::replace(&mut *is_styled, true) {
        theme::apply(context);
        frame_time.stay_awake();
        return Ok(());
    }
    theme::suit_player(context, layout.is_touch, preferences.reduced_motion);
    match focus.request.take() {
        Some(true) => context.memory_mut(|memory| memory.move_focus(FocusDirection::Next)),
        Some(false) => context.memory_mut(|memory| memory.stop_text_input()),
        None => {}
    }
    focus.is_choosing = false;
    focus.is_offering_undo = false;
    actions.is_hurry_held = false;
    focus.cards.clear();
    let margin = if layout.is_touch { vec2(MEDIUM, SMALL) } else { vec2(12.0, MEDIUM) };
    let room = Bar::ALL.map(|bar| bar.place(&layout).0.shrink2(margin));
    commands.insert_resource(Pass { context: context.clone(), room, cards: Vec::new() });
    Ok(())
}

fn mend_text(
    pass: Res<Pass>,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut fonts: ResMut<FallbackFonts>,
) {
    fonts.mend_text(&pass.context, &services, &frame_time);
}

fn end_pass(pass: Res<Pass>, mut focus: ResMut<Focus>, mut preferences: ResMut<Preferences>) {
    focus.is_dragging = pass.context.input(|input| input.pointer.any_down());
    focus.is_on_widget = pass.context.memory(|memory| memory.focused().is_some());
    focus.is_typing = pass.context.text_edit_focused();
    preferences.is_being_dragged = focus.is_dragging;
}
