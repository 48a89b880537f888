//! Draws curves in a square 100 units wide, with y downwards.
//!
//! A curve is written as the points that it passes through, as in `"10,20 15,12 !30,20"`. It is smooth except at a
//! point marked `!`, and `;` starts another.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Point, Stroke, Transform};

use super::palette::Colour;

/// The width of the square, in units.
pub const SIDE: f32 = 100.0;

/// How a drawing is bent and placed, so that one set of curves fits every head and body.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// How much wider things are at the jaw than at the eyes, as a share.
    pub jaw: f32,
    pub place: Transform,
}

impl Pose {
    fn apply(self, mut point: Point) -> Point {
        let towards_jaw = ((point.y - 44.0) / 18.0).clamp(0.0, 1.0);
        point.x += (point.x - 46.0) * self.jaw * towards_jaw;
        self.place.map_point(&mut point);
        point
    }
}

/// Stretches about a point.
pub fn scale_about(x: f32, y: f32, across: f32, down: f32) -> Transform {
    Transform::from_translate(-x, -y).post_scale(across, down).post_translate(x, y)
}

#[derive(Clone, Copy)]
struct Knot {
    at: Point,
    corner: bool,
}

/// A cubic Bézier curve.
type Span = [Point; 4];

pub struct Pen {
    pub pixmap: Pixmap,
    pub pose: Pose,
    clip: Option<Mask>,
}

impl Pen {
    /// Starts with a transparent square.
    pub fn new(pixels: u32) -> Self {
        let pixmap = Pixmap::new(pixels, pixels).expect("a portrait has a size");
        Self { pixmap, pose: Pose::default(), clip: None }
    }

    /// Fills closed curves.
    pub fn fill(&mut self, curves: &str, colour: Colour) {
        self.fill_path(self.path(curves, true), colour);
    }

    /// Draws open curves at an even width.
    pub fn line(&mut self, curves: &str, width: f32, colour: Colour) {
        self.stroke_path(self.path(curves, false), width, colour);
    }

    /// Draws the edges of closed curves.
    pub fn outline(&mut self, curves: &str, width: f32, colour: Colour) {
        self.stroke_path(self.path(curves, true), width, colour);
    }

    /// Draws open curves as a brush does, pointed at both ends.
    pub fn brush(&mut self, curves: &str, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for spans in self.spans(curves, false) {
            let spine = points_along(&spans, 1.5);
            let last = spine.len() - 1;
            let beside = |index: usize, side: f32| {
                let mut along = spine[(index + 1).min(last)] - spine[index.saturating_sub(1)];
                let share = index as f32 / last as f32;
                along.set_length(2.0 * width * share * (1.0 - share));
                spine[index] + Point::from_xy(-along.y * side, along.x * side)
            };
            let out = (1..=last).map(|index| beside(index, 1.0));
            let back = (1..last).rev().map(|index| beside(index, -1.0));
            path.move_to(spine[0].x, spine[0].y);
            out.chain(back).for_each(|point| path.line_to(point.x, point.y));
            path.close();
        }
        self.fill_path(path.finish(), colour);
    }

    /// Sets discs along open curves, `gap` apart, for curls, buttons and pearls.
    pub fn beads(&mut self, curves: &str, radius: f32, gap: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for spans in self.spans(curves, false) {
            let mut previous: Option<Point> = None;
            for point in points_along(&spans, gap / 6.0) {
                if previous.is_none_or(|previous| previous.distance(point) >= gap) {
                    path.push_circle(point.x, point.y, radius);
                    previous = Some(point);
                }
            }
        }
        self.fill_path(path.finish(), colour);
    }

    pub fn disc(&mut self, x: f32, y: f32, radius: f32, colour: Colour) {
        let centre = self.pose.apply(Point::from_xy(x, y));
        self.fill_path(PathBuilder::from_circle(centre.x, centre.y, radius), colour);
    }

    /// Fills closed curves as a solid lit from the upper left, with a shaded edge `depth` wide.
    pub fn solid(&mut self, curves: &str, depth: f32, colour: Colour) {
        self.fill(curves, colour.shaded());
        self.within(curves, |pen| pen.moved(-depth, -0.45 * depth, |pen| pen.fill(curves, colour)));
    }

    /// Keeps what `draw` does inside closed curves.
    pub fn within(&mut self, curves: &str, draw: impl FnOnce(&mut Self)) {
        let Some(path) = self.path(curves, true) else { return };
        let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height()).expect("it is the size of the pixmap");
        mask.fill_path(&path, FillRule::Winding, true, self.to_pixels());
        let outer = self.clip.replace(mask);
        draw(self);
        self.clip = outer;
    }

    pub fn moved(&mut self, right: f32, down: f32, draw: impl FnOnce(&mut Self)) {
        self.transformed(Transform::from_translate(right, down), draw);
    }

    pub fn transformed(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        let outer = self.pose;
        self.pose.place = outer.place.pre_concat(transform);
        draw(self);
        self.pose = outer;
    }

    fn to_pixels(&self) -> Transform {
        let scale = self.pixmap.width() as f32 / SIDE;
        Transform::from_scale(scale, scale)
    }

    fn fill_path(&mut self, path: Option<Path>, colour: Colour) {
        let Some(path) = path else { return };
        self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.to_pixels(), self.clip.as_ref());
    }

    fn stroke_path(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill_path(path.and_then(|path| path.stroke(&stroke, self.to_pixels().sx)), colour);
    }

    fn path(&self, curves: &str, closed: bool) -> Option<Path> {
        let mut path = PathBuilder::new();
        for spans in self.spans(curves, closed) {
            path.move_to(spans[0][0].x, spans[0][0].y);
            for [_, leave, arrive, end] in spans {
                path.cubic_to(leave.x, leave.y, arrive.x, arrive.y, end.x, end.y);
            }
            if closed {
                path.close();
            }
        }
        path.finish()
    }

    fn spans(&self, curves: &str, closed: bool) -> Vec<Vec<Span>> {
        let knots = |curve: &str| curve.split_ascii_whitespace().map(|word| self.knot(word)).collect::<Vec<_>>();
        curves.split(';').map(knots).filter(|knots| knots.len() > 1).map(|knots| spline(&knots, closed)).collect()
    }

    fn knot(&self, word: &str) -> Knot {
        let (x, y) = word.trim_start_matches('!').split_once(',').expect("a point is x,y");
        let [x, y] = [x, y].map(|number| number.parse().expect("every curve is drawn in a test"));
        Knot { at: self.pose.apply(Point::from_xy(x, y)), corner: word.starts_with('!') }
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    paint
}

/// A Catmull-Rom spline whose handles are in proportion to their span, so that uneven points make no loops.
fn spline(knots: &[Knot], closed: bool) -> Vec<Span> {
    let count = knots.len();
    let handle = |index: usize, length: f32| {
        let at_end = !closed && (index == 0 || index == count - 1);
        if knots[index].corner || at_end {
            return Point::zero();
        }
        let mut along = knots[(index + 1) % count].at - knots[(index + count - 1) % count].at;
        along.set_length(length);
        along
    };
    let span = |from: usize| {
        let to = (from + 1) % count;
        let (start, end) = (knots[from].at, knots[to].at);
        let reach = 0.35 * start.distance(end);
        [start, start + handle(from, reach), end - handle(to, reach), end]
    };
    (0..if closed { count } else { count - 1 }).map(span).collect()
}

/// Points from end to end of a curve, roughly `step` apart or closer.
fn points_along(spans: &[Span], step: f32) -> Vec<Point> {
    let between = |a: Point, b: Point, share: f32| Point::from_xy(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
    let mut points = vec![spans[0][0]];
    for &[a, b, c, d] in spans {
        let steps = ((a.distance(d) / step) as usize).max(4);
        points.extend((1..=steps).map(|index| {
            let share = index as f32 / steps as f32;
            let middle = between(b, c, share);
            between(between(between(a, b, share), middle, share), between(middle, between(c, d, share), share), share)
        }));
    }
    points
}
