//! Draws a table, its balls and a cue, in flat colours that a GIF can hold.

use glam::DVec2;
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, Paint, Path, PathBuilder, Pixmap, Point, RadialGradient, Rect, SpreadMode,
    Stroke, Transform,
};

use super::lettering;
use crate::{
    decor::Cloth,
    look::{IVORY, Look, Pattern, Rgb},
    maths::direction,
    physics::{Ball, CUE_LENGTH},
    table::{CUSHION_DEPTH, Table},
};

const ROOM: Rgb = [21, 26, 29];
const BLACK: Rgb = [0; 3];
const GOLD: Rgb = [232, 184, 74];
/// How far the woodwork and the picture reach beyond the cushions, in metres.
const WOODWORK: f64 = 0.135;
const MARGIN: f64 = 0.16;
/// The caption's height, as a share of the picture's width.
const CAPTION: f64 = 0.04;
/// A number is left off a ball whose radius is fewer pixels than this.
const LEGIBLE_PIXELS: f64 = 9.0;

pub struct Painter<'a> {
    table: &'a Table,
    cloth: Rgb,
    pixels_per_metre: f64,
    /// The table's centre and the whole picture's size, in pixels.
    centre: DVec2,
    size: DVec2,
}

/// An image, and where the table is on it.
struct Sheet<'a> {
    image: &'a mut Pixmap,
    from_metres: Transform,
}

impl<'a> Painter<'a> {
    pub fn new(table: &'a Table, cloth: Cloth, width: u32) -> Self {
        let width = f64::from(width);
        let extent = table.size() + 2.0 * MARGIN;
        let pixels_per_metre = width / extent.max_element();
        let height = (extent.y * pixels_per_metre).ceil();
        let centre = DVec2::new(width, height) / 2.0;
        let size = DVec2::new(width, (height + CAPTION * width).ceil());
        Self { table, cloth: table.cloth_colour(cloth), pixels_per_metre, centre, size }
    }

    pub fn pixel(&self, metres: DVec2) -> DVec2 {
        self.centre + DVec2::new(metres.x, -metres.y) * self.pixels_per_metre
    }

    /// `corner` is where the image's top left is in the whole picture.
    fn sheet<'b>(&self, image: &'b mut Pixmap, [left, top]: [i32; 2]) -> Sheet<'b> {
        let scale = self.pixels_per_metre as f32;
        let x = self.centre.x as f32;
        let y = self.centre.y as f32;
        Sheet { image, from_metres: Transform::from_row(scale, 0.0, 0.0, -scale, x - left as f32, y - top as f32) }
    }

    /// The whole picture but for the balls.
    pub fn table(&self, caption: &str) -> Pixmap {
        let mut image = Pixmap::new(self.size.x as u32, self.size.y as u32).expect("the size is never zero");
        image.fill(colour(ROOM, 1.0));
        let mut sheet = self.sheet(&mut image, [0, 0]);
        let shape = self.table.shape();
        let rubber = mixed(self.cloth, BLACK, 0.28);
        sheet.slab(shape.half + WOODWORK + 0.004, 0.064, mixed(self.table.rail_colour(), IVORY, 0.2));
        sheet.slab(shape.half + WOODWORK, 0.06, self.table.rail_colour());
        sheet.slab(shape.half + CUSHION_DEPTH, 0.0, if self.table.has_pockets() { self.cloth } else { rubber });
        sheet.slab(shape.half, 0.0, self.cloth);
        self.markings(&mut sheet);
        for well in shape.mouths.iter().map(|mouth| mouth.well()) {
            sheet.disc(well.centre, well.radius, &paint([6; 3], 1.0));
        }
        for outline in shape.cushion_outlines() {
            sheet.fill(polyline(outline), &paint(rubber, 1.0));
        }
        self.caption(&mut image, caption);
        image
    }

    fn markings(&self, sheet: &mut Sheet) {
        let half = self.table.size() / 2.0;
        let chalk = mixed(self.cloth, IVORY, 0.35);
        let spec = self.table.spec();
        let Some(markings) = spec.markings else { return };
        let thickness = (1.0 / self.pixels_per_metre).max(0.003);
        if self.table.has_pockets() {
            sheet.line(polyline([-half.y, half.y].map(|y| DVec2::new(markings.baulk_x, y))), thickness, chalk);
        }
        let round_the_d =
            |step: u8| markings.baulk_spot() + direction(90.0 + 5.0 * f64::from(step)) * markings.d_radius;
        sheet.line(polyline((0..=36).map(round_the_d)).filter(|_| markings.has_d()), thickness, chalk);
        if !self.table.finish().has_sights {
            return;
        }
        let sights = half + (CUSHION_DEPTH + WOODWORK) / 2.0;
        for (step, side) in (-3..=3).flat_map(|step| [(step, -1.0), (step, 1.0)]) {
            let along = f64::from(step) * half.x / 4.0;
            let on_side = (step != 0 || !self.table.has_pockets()).then(|| DVec2::new(along, side * sights.y));
            let on_end = (along.abs() < 0.99 * half.y).then(|| DVec2::new(side * sights.x, along));
            for sight in [on_side, on_end].into_iter().flatten() {
                sheet.disc(sight, 0.007, &paint(IVORY, 1.0));
            }
        }
    }

    fn caption(&self, image: &mut Pixmap, text: &str) {
        let width = self.size.x as f32;
        let letter = (0.47 * CAPTION * self.size.x) as f32;
        let baseline = self.size.y as f32 - 0.9 * letter;
        let margin = 0.02 * width;
        let mut write = |path: &Path, left: f32, ink: Rgb| {
            image.fill_path(path, &paint(ink, 1.0), FillRule::Winding, Transform::from_translate(left, baseline), None);
        };
        let Some(name) = lettering::outline("Screwback", letter, width) else { return };
        let left = width - margin - name.bounds().right();
        write(&name, left, GOLD);
        if let Some(outline) = lettering::outline(text, letter, left - 2.0 * margin) {
            write(&outline, margin, IVORY);
        }
    }

    /// A ball looks larger in the air, and smaller as it drops.
    fn shown_radius(ball: &Ball) -> f64 {
        ball.radius * (1.0 + 2.0 * ball.height).clamp(0.7, 2.0)
    }

    /// The corners, in metres, of all that is drawn for a ball.
    pub fn reach(ball: &Ball) -> [DVec2; 2] {
        [-1.5, 1.5].map(|radii| ball.position + radii * Self::shown_radius(ball))
    }

    pub fn balls(&self, image: &mut Pixmap, corner: [i32; 2], ids: &[String], balls: &[Ball]) {
        let mut sheet = self.sheet(image, corner);
        let up = || ids.iter().zip(balls).filter(|(_, ball)| ball.is_on_table());
        for (_, ball) in up() {
            sheet.disc(ball.position + DVec2::new(0.2, -0.3) * ball.radius, 1.05 * ball.radius, &paint(BLACK, 0.3));
        }
        for (id, ball) in up() {
            self.ball(&mut sheet, &Look::of(id), ball.position, Self::shown_radius(ball));
        }
    }

    fn ball(&self, sheet: &mut Sheet, look: &Look, centre: DVec2, radius: f64) {
        if let Pattern::Striped(_) = look.pattern {
            sheet.disc(centre, radius, &paint(IVORY, 1.0));
            let edge = [-36.0, -18.0, 0.0, 18.0, 36.0, 144.0, 162.0, 180.0, 198.0, 216.0];
            sheet.fill(polyline(edge.map(|degrees| centre + direction(degrees) * radius)), &paint(look.colour, 1.0));
        } else {
            sheet.disc(centre, radius, &paint(look.colour, 1.0));
        }
        if let Pattern::Solid(number) | Pattern::Striped(number) = look.pattern {
            let is_legible = radius * self.pixels_per_metre >= LEGIBLE_PIXELS;
            sheet.disc(centre, radius * if is_legible { 0.54 } else { 0.3 }, &paint(IVORY, 1.0));
            let digits = lettering::outline(&number.to_string(), 100.0, 1e3).filter(|_| is_legible).and_then(|path| {
                let bounds = path.bounds();
                let scale = radius as f32 / 135.0;
                let middle = Transform::from_translate(-(bounds.left() + bounds.right()) / 2.0, -bounds.top() / 2.0);
                path.transform(middle.post_scale(scale, -scale).post_translate(centre.x as f32, centre.y as f32))
            });
            sheet.fill(digits, &paint(ROOM, 1.0));
        }
        // The gradient is made on a ball of one metre, since a much smaller one counts as having no size.
        let stops = [(0.0, [255; 3], 0.8), (0.25, [255; 3], 0.1), (0.45, BLACK, 0.0), (1.0, BLACK, 0.42)];
        let stops = stops.map(|(out, shade, opacity)| GradientStop::new(out, colour(shade, opacity))).to_vec();
        let place = Transform::from_row(radius as f32, 0.0, 0.0, radius as f32, centre.x as f32, centre.y as f32);
        let light = RadialGradient::new(Point::from_xy(-0.3, 0.45), Point::zero(), 1.0, stops, SpreadMode::Pad, place);
        if let Some(shader) = light {
            sheet.disc(centre, radius, &Paint { shader, ..Paint::default() });
        }
    }

    /// Where a ball has been.
    pub fn trail(&self, image: &mut Pixmap, ends: [DVec2; 2]) {
        self.sheet(image, [0, 0]).line(polyline(ends), 1.2 / self.pixels_per_metre, mixed(self.cloth, IVORY, 0.3));
    }

    /// `back` is the unit vector from the tip to the butt.
    pub fn cue(&self, image: &mut Pixmap, corner: [i32; 2], tip: DVec2, back: DVec2) {
        let mut sheet = self.sheet(image, corner);
        let edge =
            |share: f64, side: f64| tip + back * share * CUE_LENGTH + back.perp() * side * (0.006 + 0.009 * share);
        for (from, to, wood) in [(0.0, 0.012, IVORY), (0.012, 0.7, [222, 186, 130]), (0.7, 1.0, [46, 30, 24])] {
            sheet.fill(polyline([edge(from, 1.0), edge(to, 1.0), edge(to, -1.0), edge(from, -1.0)]), &paint(wood, 1.0));
        }
    }
}

impl Sheet<'_> {
    /// Paths are scaled first, since the rasteriser takes one that is small in its own units for a mere line.
    fn fill(&mut self, path: Option<Path>, paint: &Paint) {
        if let Some(path) =
            path.filter(|path| self.shows(path.bounds())).and_then(|path| path.transform(self.from_metres))
        {
            let mut paint = paint.clone();
            paint.shader.transform(self.from_metres);
            self.image.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    fn shows(&self, bounds: Rect) -> bool {
        let whole = Rect::from_xywh(0.0, 0.0, self.image.width() as f32, self.image.height() as f32);
        bounds.transform(self.from_metres).zip(whole).is_some_and(|(part, whole)| part.intersect(&whole).is_some())
    }

    fn disc(&mut self, centre: DVec2, radius: f64, paint: &Paint) {
        self.fill(polyline((0..48).map(|step| centre + direction(7.5 * f64::from(step)) * radius)), paint);
    }

    /// A rectangle about the table's centre, with rounded corners.
    fn slab(&mut self, half: DVec2, rounding: f64, shade: Rgb) {
        let corner = |quarter: u8| {
            let centre = direction(45.0 + 90.0 * f64::from(quarter)).signum() * (half - rounding);
            (0..=9).map(move |step| centre + direction(90.0 * f64::from(quarter) + 10.0 * f64::from(step)) * rounding)
        };
        self.fill(polyline((0..4).flat_map(corner)), &paint(shade, 1.0));
    }

    fn line(&mut self, path: Option<Path>, metres: f64, shade: Rgb) {
        let stroke =
            Stroke { width: metres as f32 * self.from_metres.sx, line_cap: LineCap::Round, ..Stroke::default() };
        if let Some(path) = path.and_then(|path| path.transform(self.from_metres)) {
            self.image.stroke_path(&path, &paint(shade, 1.0), &stroke, Transform::identity(), None);
        }
    }
}

fn polyline(points: impl IntoIterator<Item = DVec2>) -> Option<Path> {
    let mut points = points.into_iter();
    let mut path = PathBuilder::new();
    points.next().map(|first| path.move_to(first.x as f32, first.y as f32))?;
    for point in points {
        path.line_to(point.x as f32, point.y as f32);
    }
    path.finish()
}

fn mixed(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|part| (f32::from(from[part]) * (1.0 - share) + f32::from(to[part]) * share) as u8)
}

fn colour([red, green, blue]: Rgb, opacity: f32) -> Color {
    Color::from_rgba8(red, green, blue, (255.0 * opacity) as u8)
}

fn paint(shade: Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(shade, opacity));
    paint
}
