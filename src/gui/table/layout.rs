//! Where everything goes in the window. Every bar has a fixed size, so no label can shift the table.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};
use glam::DVec2;

use super::{Disc, Lens, Perspective, Position, ShownDecor};
use crate::gui::{
    platform::{Preferences, input::Focus},
    state::{LabPanel, Mode},
};
use crate::storage::Venue;

const TOP_BAR: f32 = 58.0;
const BOTTOM_BAR: f32 = 54.0;
const CUE_COLUMN: f32 = 156.0;
/// On a touch screen each thumb has a column.
const SPIN_COLUMN: f32 = 128.0;
const TOUCH_CUE_COLUMN: f32 = 164.0;
/// A review's column, for a mouse and for a finger, and its graph, in a tall window and in a short one.
const REVIEW_COLUMNS: [f32; 2] = [344.0, 316.0];
const GRAPH_BARS: [f32; 2] = [124.0, 68.0];
const LAB_PANEL: f32 = 296.0;
/// The interface shrinks rather than have less room than this, in points. The second is a phone on its side.
const MIN_ROOM: Vec2 = Vec2::new(1024.0, 600.0);
const MIN_TOUCH_ROOM: Vec2 = Vec2::new(880.0, 390.0);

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

/// Maps the table, in metres with y up, to the screen, in points with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewTransform {
    pub screen_centre: Pos2,
    pub table_centre: DVec2,
    pub points_per_metre: f64,
}

impl ViewTransform {
    pub fn point(&self, metres: DVec2) -> Pos2 {
        let offset = (metres - self.table_centre) * self.points_per_metre;
        self.screen_centre + vec2(offset.x as f32, -offset.y as f32)
    }

    pub fn metres(&self, point: Pos2) -> DVec2 {
        let offset = point - self.screen_centre;
        self.table_centre + DVec2::new(offset.x.into(), (-offset.y).into()) / self.points_per_metre
    }

    pub fn length(&self, metres: f64) -> f32 {
        (metres * self.points_per_metre) as f32
    }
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
    pub window: Rect,
    pub top_bar: Rect,
    pub bottom_bar: Rect,
    pub cue_column: Rect,
    /// It has no width unless [`ScreenLayout::is_touch`], or while the physics panel is in its place.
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
        LOUPE_SIZE.min(0.38 * self.table.height()).round()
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
        // A large window gets a larger interface, but gives most of its extra room to the table.
        let natural = (size / Vec2::new(1280.0, 720.0)).min_element().max(1.0).sqrt();
        let zoom = (natural * interface_scale as f32)
            .min((size / if is_touch { MIN_TOUCH_ROOM } else { MIN_ROOM }).min_element());
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(size.x / zoom, size.y / zoom));

        let (top_bar, rest) = whole.split_top_bottom_at_y(TOP_BAR);
        let is_review = mode == Mode::Review;
        let columns = if is_review { REVIEW_COLUMNS } else { [CUE_COLUMN, TOUCH_CUE_COLUMN] };
        let (rest, cue_column) = rest.split_left_right_at_x(rest.right() - columns[usize::from(is_touch)]);
        let spin_width = if is_touch && lab == LabPanel::Closed && !is_review { SPIN_COLUMN } else { 0.0 };
        let (spin_column, rest) = rest.split_left_right_at_x(rest.left() + spin_width);
        // The bottom bar runs on under the physics panel, so that the ruling keeps its room.
        let is_short = whole.height() < MIN_ROOM.y;
        let bar_height = if is_review && has_graph { GRAPH_BARS[usize::from(is_short)] } else { BOTTOM_BAR };
        let (rest, bottom_bar) = rest.split_top_bottom_at_y(rest.bottom() - bar_height);
        let (lab_panel, mut table) =
            rest.split_left_right_at_x(rest.left() + if lab == LabPanel::Open { LAB_PANEL } else { 0.0 });
        if mode == Mode::Title {
            table = whole;
        }

        let room = DVec2::new((table.width() - 8.0).into(), (table.height() - 8.0).into());
        let view = ViewTransform {
            screen_centre: table.center(),
            table_centre: centre,
            points_per_metre: (room / extent).min_element(),
        };
        let pixels_per_point = zoom * window.scale_factor();
        Self {
            zoom,
            pixels_per_point,
            is_touch,
            window: whole,
            top_bar,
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
    let is_phone = focus.is_touch && window.height() < MIN_ROOM.y;
    let has_surroundings = decor.get().venue != Venue::None || position.has_numbered_balls();
    let has_room = position.table.has_cushions() && has_surroundings && !is_phone;
    let centre = position.extent.0;
    let size = position.extent.1 * if has_room && *mode != Mode::Title { WITH_ROOM } else { DVec2::ONE };
    let shown = (centre.lerp(zoom.centre, zoom.share), size.lerp(DVec2::splat(zoom.metres), zoom.share));
    let fitted = ScreenLayout::new(&window, preferences.applied_scale(), focus.is_touch, shown, **mode, **lab, graph.0);
    // The cue chooses the view, later in the frame.
    *layout = ScreenLayout { perspective: layout.perspective.take(), telescope: layout.telescope, ..fitted };
}
