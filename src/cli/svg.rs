//! Figures: each scene's table and the paths of its balls, one below another.

use glam::DVec2;

use crate::{
    i18n::tr,
    look::{IVORY, Look, Pattern, Rgb},
    physics::{Ball, Simulation, Trail},
    storage::Scene,
    table::{CUSHION_DEPTH, Table},
    training::Shot,
};

const WIDTH_PX: f64 = 1000.0;
const CAPTION_PX: f64 = 34.0;
/// Beyond this a figure is only a scribble.
const MAX_EVENTS: usize = 50_000;

/// One table, with what happened on it.
struct Figure<'a> {
    scene: &'a Scene,
    trails: Vec<Trail>,
    /// As they end.
    balls: Vec<Ball>,
    caption: String,
}

impl<'a> Figure<'a> {
    fn new(scene: &'a Scene, trails: Vec<Trail>, simulation: &Simulation) -> Self {
        let name = scene.name().unwrap_or_default();
        let is_cut_short = simulation.events().len() == MAX_EVENTS;
        let caption = if is_cut_short { tr!("simulate-figure-cut-short", name) } else { name.to_owned() };
        Self { scene, trails, balls: simulation.balls().collect(), caption }
    }
}

pub(super) fn draw(scenes: &[Scene]) -> String {
    draw_figures(scenes.iter().map(|scene| {
        let mut simulation = scene.start();
        let trails = simulation.trace(scene.until, MAX_EVENTS);
        Figure::new(scene, trails, &simulation)
    }))
}

pub(super) fn draw_shot(shot: &Shot) -> String {
    let (trails, simulation) = shot.trace(f64::INFINITY, MAX_EVENTS);
    let mut figure = Figure::new(shot.scene(), trails, &simulation);
    if let Some(balls) = shot.overruling_balls(&simulation) {
        figure.balls = balls;
        figure.caption = tr!("shot-ending-stands-caption");
    }
    draw_figures([figure])
}

fn draw_figures<'a>(figures: impl IntoIterator<Item = Figure<'a>>) -> String {
    let mut body = String::new();
    let mut top = 0.0;
    for Figure { scene, trails, balls, caption } in figures {
        let caption = escape(&caption);
        if !caption.is_empty() {
            body +=
                &format!("<text x=\"14\" y=\"{:.1}\" fill=\"#e8e6df\" font-size=\"18\">{caption}</text>\n", top + 25.0);
            top += CAPTION_PX;
        }
        let (low, high) = extent(scene, &trails);
        let scale = WIDTH_PX / (high - low).max_element();
        let left = (WIDTH_PX - scale * (high.x + low.x)) / 2.0;
        body += &format!("<g transform=\"matrix({scale} 0 0 {} {left} {})\">\n", -scale, top + scale * high.y);
        body += &table(&scene.table, low, high);
        for ((id, trail), ball) in scene.ids.iter().zip(&trails).zip(&balls) {
            body += &ball_and_path(id, trail, ball, 1.5 / scale);
        }
        body += "</g>\n";
        top += scale * (high.y - low.y);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH_PX} {top:.0}\" font-family=\"sans-serif\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#14171a\"/>\n{body}</svg>\n"
    )
}

/// The corners of the area to draw, in metres.
fn extent(scene: &Scene, trails: &[Trail]) -> (DVec2, DVec2) {
    if scene.table.has_cushions() {
        let half = scene.table.size() / 2.0 + 0.16;
        return (-half, half);
    }
    let points = || trails.iter().flat_map(|trail| trail.points.iter().copied());
    let (low, high) =
        (points().reduce(DVec2::min).unwrap_or_default(), points().reduce(DVec2::max).unwrap_or_default());
    let margin = 0.03 * (high - low).max_element() + scene.balls.iter().fold(0.05, |most, ball| ball.radius.max(most));
    (low - margin, high + margin)
}

fn table(table: &Table, low: DVec2, high: DVec2) -> String {
    let rectangle = |low: DVec2, high: DVec2, fill: &str| {
        let size = high - low;
        format!(
            "<rect x=\"{:.4}\" y=\"{:.4}\" width=\"{:.4}\" height=\"{:.4}\" fill=\"{fill}\"/>\n",
            low.x, low.y, size.x, size.y
        )
    };
    let (shape, cloth, rubber) = (table.shape(), "#1d6b3c", "#14502c");
    if !table.has_cushions() {
        return rectangle(low, high, cloth);
    }
    let mut out = if table.has_pockets() {
        rectangle(low + 0.02, high - 0.02, "#4a2a18")
            + &rectangle(-shape.half - CUSHION_DEPTH, shape.half + CUSHION_DEPTH, cloth)
    } else {
        rectangle(low + 0.1, high - 0.1, rubber) + &rectangle(-shape.half, shape.half, cloth)
    };
    if let Some(markings) = table.spec().markings {
        let mut marks = format!("M{} {1}V-{1}", markings.baulk_x, shape.half.y);
        if markings.has_d() {
            marks += &format!("M{0} {1}A{1} {1} 0 0 1 {0} -{1}", markings.baulk_x, markings.d_radius);
        }
        let style = r##"fill="none" stroke="#fff" stroke-opacity=".35" stroke-width=".004""##;
        out += &format!("<path d=\"{marks}\" {style}/>\n");
    }
    for mouth in &shape.mouths {
        out += &circle(mouth.well().centre, mouth.well().radius, "fill=\"#050505\"");
    }
    for outline in shape.cushion_outlines() {
        out += &format!("<polygon points=\"{}\" fill=\"{rubber}\"/>\n", points(&outline));
    }
    out
}

fn ball_and_path(id: &str, trail: &Trail, ball: &Ball, line_width: f64) -> String {
    let Ball { position: end, radius, .. } = *ball;
    let look = Look::of(id);
    let colour = hex(look.colour);
    let line = format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{line_width:.5}\"");
    let mut out = format!("<g><title>{}</title>\n", escape(id));
    if trail.points.len() > 1 {
        out += &format!("<polyline points=\"{}\" {line} stroke-linejoin=\"round\"/>\n", points(&trail.points));
        out += &circle(trail.points[0], radius, &line);
    }
    if ball.is_on_table() {
        out += &circle(
            end,
            radius,
            &format!("fill=\"{colour}\" stroke=\"#000\" stroke-width=\"{:.5}\"", line_width / 3.0),
        );
        if matches!(look.pattern, Pattern::Striped(_)) {
            out += &circle(end, radius / 2.0, &format!("fill=\"{}\"", hex(IVORY)));
        }
    }
    out + "</g>\n"
}

fn circle(centre: DVec2, radius: f64, style: &str) -> String {
    format!("<circle cx=\"{:.4}\" cy=\"{:.4}\" r=\"{radius}\" {style}/>\n", centre.x, centre.y)
}

fn points(points: &[DVec2]) -> String {
    points.iter().map(|point| format!("{:.4},{:.4}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Makes any text safe inside an XML element.
fn escape(text: &str) -> String {
    let legal = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
