//! Where a card or a caption can go without hiding the play.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use glam::DVec2;

use super::{Disc, Position, ScreenLayout};
use crate::{gui::theme::MEDIUM, table::SURROUND};

/// How many places are tried across the table, and down it.
const PLACES: [u8; 2] = [25, 25];
/// More balls than this leave no room anyway, and would be slow to look through.
const MAX_BALLS: usize = 256;
/// How far a card keeps from a path, in metres.
const PATH_RADIUS: f64 = 0.03;
/// What it costs to hide each thing.
const BALL_COST: u32 = 10_000;
const POCKET_COST: u32 = 1000;
const SPARED_COST: u32 = 100;
const PATH_COST: u32 = 2;
const CLOTH_COST: u32 = 1;

/// What is on screen that should stay in sight, each thing with the cost of hiding it.
#[derive(Debug, Default)]
pub struct Obstacles(Vec<(Rect, u32)>);

impl Obstacles {
    /// The balls, the pockets, and some points along the paths of the stroke in hand.
    pub fn on_table(layout: &ScreenLayout, position: &Position, paths: &[DVec2]) -> Self {
        let square = |place: DVec2, radius: f64| {
            let Disc { centre, radius } = layout.disc(place, radius)?;
            Some(Rect::from_pos(centre).expand(radius))
        };
        let balls = position.balls.iter().filter(|ball| ball.is_on_table()).take(MAX_BALLS);
        let balls = balls.map(|ball| (square(ball.position, 1.5 * ball.radius), BALL_COST));
        let wells = position.table.shape().mouths.iter().map(|mouth| mouth.well());
        let pockets = wells.map(|well| (square(well.centre, well.radius), POCKET_COST));
        let half = position.table.size() / 2.0;
        let paths = paths
            .iter()
            .filter(|place| !position.table.has_cushions() || place.abs().cmple(half).all())
            .map(|&place| (square(place, PATH_RADIUS), PATH_COST));
        let telescope = layout.telescope.map(|(rect, _)| (Some(rect), BALL_COST));
        let is_bed_known = position.table.has_cushions() && !layout.is_in_perspective();
        let bed = is_bed_known.then(|| Rect::from_two_pos(layout.view.point(half), layout.view.point(-half)));
        let all = balls.chain(pockets).chain(paths).chain(telescope).chain([(bed, CLOTH_COST)]);
        Self(all.filter_map(|(rect, cost)| Some((rect?, cost))).collect())
    }

    /// Adds something, such as another card, that must no more be covered than a ball.
    pub fn with(mut self, rects: impl IntoIterator<Item = Rect>) -> Self {
        self.0.extend(rects.into_iter().map(|rect| (rect, BALL_COST)));
        self
    }

    /// Adds something that matters more than all the balls together.
    pub fn above_all(mut self, rects: impl IntoIterator<Item = Rect>) -> Self {
        self.0.extend(rects.into_iter().map(|rect| (rect, MAX_BALLS as u32 * BALL_COST)));
        self
    }

    /// Adds something that may be covered to keep a ball or a pocket in sight, and for nothing less.
    pub fn sparing(mut self, rect: Rect) -> Self {
        self.0.push((rect, SPARED_COST));
        self
    }

    fn cost(&self, card: Rect) -> u32 {
        self.0.iter().filter(|(rect, _)| rect.intersect(card).is_positive()).map(|&(_, cost)| cost).sum()
    }

    /// Whether a card would leave every ball and pocket in sight.
    pub fn allows(&self, card: Rect) -> bool {
        self.cost(card) < POCKET_COST
    }

    /// The place within `room` that hides least, and of those the nearest to `wanted`.
    pub fn best_place(&self, wanted: Rect, room: Rect) -> Rect {
        if self.cost(wanted) == 0 && room.contains_rect(wanted) {
            return wanted;
        }
        let slack = (room.size() - wanted.size()).max(Vec2::ZERO);
        let [across, down] = PLACES.map(|count| (0..count).map(move |step| f32::from(step) / f32::from(count - 1)));
        let grid = across.flat_map(|x| down.clone().map(move |y| room.min + slack * vec2(x, y)));
        // The gap beside the table is narrow, and a grid would miss it.
        let nudged = (-8..=8).map(|points| wanted.min + vec2(0.0, 2.0 * points as f32));
        let corners =
            grid.chain(nudged.filter(|&corner| room.contains_rect(Rect::from_min_size(corner, wanted.size()))));
        let places = corners.map(|corner| Rect::from_min_size(corner.round(), wanted.size()));
        places.min_by_key(|&place| (self.cost(place), place.min.distance(wanted.min) as u32)).unwrap_or(wanted)
    }
}

/// The far or the near side of the table, as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Top,
    Bottom,
}

/// From the edge of the picture in to some metres beyond the cushion's nose.
fn strip(layout: &ScreenLayout, position: &Position, edge: Edge, beyond: f64) -> Rect {
    /// In points, where there is no rail to go by.
    const USUAL: f32 = 46.0;
    let room = layout.table;
    let half = layout.view.length(position.table.size().dot(layout.view.right().perp()) / 2.0 + beyond);
    let middle = layout.view.screen_centre.y;
    let has_rail = position.table.has_cushions() && !layout.is_in_perspective();
    let depth = |to_middle: f32| if has_rail { (to_middle - half).max(0.0) } else { USUAL };
    match edge {
        Edge::Top => room.with_max_y(room.top() + depth(middle - room.top())),
        Edge::Bottom => room.with_min_y(room.bottom() - depth(room.bottom() - middle)),
    }
}

/// What is clear of the cloth along a side, though not of the pockets.
pub fn rail(layout: &ScreenLayout, position: &Position, edge: Edge) -> Rect {
    strip(layout, position, edge, 0.0)
}

/// What is clear of the pockets too.
pub fn margin(layout: &ScreenLayout, position: &Position, edge: Edge) -> Rect {
    strip(layout, position, edge, 0.85 * SURROUND)
}

/// A plate some points wide in a strip, no deeper than that is, with its middle some points right of the strip's.
pub fn plate_in(strip: Rect, edge: Edge, offset: f32, width: f32) -> Rect {
    const HEIGHT: f32 = 30.0;
    let height = HEIGHT.min(strip.height() - 2.0);
    let inset = ((strip.height() - height) / 2.0).min(MEDIUM) + height / 2.0;
    let y = if edge == Edge::Top { strip.top() + inset } else { strip.bottom() - inset };
    Rect::from_center_size(Pos2::new(strip.center().x + offset, y), vec2(width, height))
}
