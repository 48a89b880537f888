//! Where everything goes in the window. Every bar has a fixed size, so no label can shift the table.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{Pos2, Rect, pos2};
use glam::DVec2;

use super::{
    Disc, Lens, Perspective, Position, ShownDecor, ViewTransform,
    bars::{Bars, MIN_ROOMY_HEIGHT, Needs},
};
use crate::gui::{
    platform::{Preferences, input::Focus},
    state::{LabPanel, Mode},
};
use crate::{i18n::set_table_turned, storage::Venue};

/// The interface shrinks rather than have less room than this, in points. The second is a phone on its side.
const MIN_ROOM: Vec2 = Vec2::new(1024.0, MIN_ROOMY_HEIGHT);
const MIN_TOUCH_ROOM: Vec2 = Vec2::new(880.0, 390.0);
const MIN_UPRIGHT_ROOM: Vec2 = Vec2::new(360.0, 640.0);
/// The interface grows in a window that is larger than this, on its side and upright.
const USUAL_SIZES: [Vec2; 2] = [Vec2::new(1280.0, 720.0), Vec2::new(600.0, 1000.0)];
/// A turned table leaves this many points above it, for the clocks and counters.
const COUNTER_ROOM: f32 = 20.0;

/// How much more than the table is shown, to leave room for a venue and the tray of balls.
const WITH_ROOM: DVec2 = DVec2::new(1.05, 1.13);

/// The most that the side of a magnified view may be, in points.
const LOUPE_SIZE: f32 = 236.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ScreenLayout::new(
        &Window::default(),
        1.0,
        false,
        Position::default().extent,
        Mode::Title,
        LabPanel::Closed,
        false,
    ));
    app.init_resource::<Zoom>().init_resource::<GraphRoom>();
}

/// Whether the bottom bar of the review mode is to be tall enough for a graph.
#[derive(Resource, Debug, Default)]
pub struct GraphRoom(pub bool);

/// Closes the view in on a part of the table.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Zoom {
    pub centre: DVec2,
    /// The side of the square to be shown.
    pub metres: f64,
    /// How far the view has gone towards that, from 0 to 1.
    pub share: f64,
}

/// All rectangles are in egui's points.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct ScreenLayout {
    /// Logical pixels to a point.
    pub zoom: f32,
    /// Physical pixels to a point.
    pub pixels_per_point: f32,
    /// The controls are sized and placed for fingers.
    pub is_touch: bool,
    /// The window is taller than it is wide.
    pub is_upright: bool,
    pub window: Rect,
    pub top_bar: Rect,
    /// It is under the top bar, and has no size unless [`ScreenLayout::is_upright`].
    pub second_row: Rect,
    pub bottom_bar: Rect,
    pub cue_column: Rect,
    /// It has a width only on a touch screen that is on its side, and not while the physics panel is in its place.
    pub spin_column: Rect,
    pub lab_panel: Rect,
    /// What the bars leave free. Gestures with the cue start only here.
    pub table: Rect,
    /// The view from above. [`ScreenLayout::disc`] follows whichever view is showing.
    pub view: ViewTransform,
    /// What is showing in its place: the view down the cue, or the title's camera.
    pub perspective: Option<Perspective>,
    /// The inset that magnifies the middle of the view down the cue.
    pub telescope: Option<(Rect, Lens)>,
}

impl ScreenLayout {
    pub fn is_in_perspective(&self) -> bool {
        self.perspective.is_some()
    }

    pub fn lens(&self) -> Option<Lens> {
        self.perspective.as_ref().map(|perspective| perspective.lens)
    }

    /// The picture of a ball that rests at a place, unless it is behind the eye. Lengths are in metres.
    pub fn disc(&self, place: DVec2, radius: f64) -> Option<Disc> {
        let from_above = Disc { centre: self.view.point(place), radius: self.view.length(radius) };
        self.lens().map_or(Some(from_above), |lens| lens.disc(place.extend(radius), radius))
    }

    /// The side of each magnified view.
    pub fn loupe_size(&self) -> f32 {
        LOUPE_SIZE.min(0.38 * self.table.height()).min(0.55 * self.table.width()).round()
    }

    fn new(
        window: &Window,
        interface_scale: f64,
        is_touch: bool,
        (centre, extent): (DVec2, DVec2),
        mode: Mode,
        lab: LabPanel,
        has_graph: bool,
    ) -> Self {
        let size = window.size().max(Vec2::splat(64.0));
        let is_upright = size.y > size.x;
        // A large window gets a larger interface, but gives most of its extra room to the table.
        let natural = (size / USUAL_SIZES[usize::from(is_upright)]).min_element().max(1.0).sqrt();
        let min_room = match (is_upright, is_touch) {
            (true, _) => MIN_UPRIGHT_ROOM,
            (false, true) => MIN_TOUCH_ROOM,
            (false, false) => MIN_ROOM,
        };
        let zoom = (natural * interface_scale as f32).min((size / min_room).min_element());
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(size.x / zoom, size.y / zoom));

        let is_review = mode == Mode::Review;
        let needs = Needs { is_touch, is_review, has_graph: has_graph && is_review, has_lab: lab == LabPanel::Open };
        let Bars { top_bar, second_row, bottom_bar, cue_column, spin_column, lab_panel, table } =
            if is_upright { Bars::upright(whole, needs) } else { Bars::on_its_side(whole, needs) };
        let table = if mode == Mode::Title { whole } else { table };

        let is_turned = is_upright && !is_review && extent.x >= extent.y;
        let place = table.with_min_y(table.top() + if is_turned { COUNTER_ROOM } else { 0.0 });
        let room = DVec2::new((place.width() - 8.0).into(), (place.height() - 8.0).into());
        let across_and_down = if is_turned { DVec2::new(extent.y, extent.x) } else { extent };
        let points_per_metre = (room / across_and_down).min_element();
        let view = ViewTransform { screen_centre: place.center(), table_centre: centre, points_per_metre, is_turned };
        let pixels_per_point = zoom * window.scale_factor();
        Self {
            zoom,
            pixels_per_point,
            is_touch,
            is_upright,
            window: whole,
            top_bar,
            second_row,
            bottom_bar,
            cue_column,
            spin_column,
            lab_panel,
            table,
            view,
            perspective: None,
            telescope: None,
        }
    }
}

#[allow(clippy::too_many_arguments)]
pub(super) fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    focus: Res<Focus>,
    position: Res<Position>,
    zoom: Res<Zoom>,
    mode: Res<State<Mode>>,
    lab: Res<State<LabPanel>>,
    graph: Res<GraphRoom>,
    decor: ShownDecor,
    mut layout: ResMut<ScreenLayout>,
) {
    // A phone has no room to spare for the venue or the tray.
    let is_phone = window.width() < MIN_ROOMY_HEIGHT || focus.is_touch && window.height() < MIN_ROOMY_HEIGHT;
    let has_surroundings = decor.get().venue != Venue::None || position.has_numbered_balls();
    let has_room = position.table.has_cushions() && has_surroundings && !is_phone;
    let centre = position.extent.0;
    let size = position.extent.1 * if has_room && *mode != Mode::Title { WITH_ROOM } else { DVec2::ONE };
    let shown = (centre.lerp(zoom.centre, zoom.share), size.lerp(DVec2::splat(zoom.metres), zoom.share));
    let fitted = ScreenLayout::new(&window, preferences.applied_scale(), focus.is_touch, shown, **mode, **lab, graph.0);
    set_table_turned(fitted.view.is_turned);
    // The cue chooses the view, later in the frame.
    *layout = ScreenLayout { perspective: layout.perspective.take(), telescope: layout.telescope, ..fitted };
}
