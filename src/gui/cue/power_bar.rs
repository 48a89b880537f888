//! The power bar, marked in lengths of the table, with the trace of the last stroke that was cued.

use bevy_egui::egui::{Align2, Color32, Id, Mesh, Painter, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use glam::DVec2;

use super::{Cue, Cueing, stroke::power_of};
use crate::{
    gui::{
        table::Position,
        theme::{self, ACCENT, ALARM, CORNER, HOVERED, MEDIUM, MUTED, RAISED, ROOM, TEXT, size, widgets},
    },
    i18n::{Text, decimal, text, tr},
    physics::Physics,
    table::Table,
    training::pace::{lengths_run, lengths_text, speed_for},
};

const MARKS: [(f64, &str); 6] = [(0.25, "¼"), (0.5, "½"), (1.0, "1"), (2.0, "2"), (3.0, "3"), (4.0, "4")];

/// The meter's width, in points. All of the bar takes a drag.
const TRACK: f32 = 24.0;
const MIN_ROOMY_WIDTH: f32 = 128.0;
const EMBER: Color32 = Color32::from_rgb(104, 72, 20);

/// `height` is in points.
pub fn show(
    ui: &mut Ui,
    height: f32,
    position: &Position,
    cueing: &Cueing,
    cue: &mut Cue,
    is_playable: bool,
    with_numbers: bool,
) {
    let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(is_playable, cue.power(), tr!("cue-power")));
    // With Shift down the wheel is reported as turning sideways, and is fine.
    let wheel = ui.input(|input| {
        if response.hovered() { input.smooth_scroll_delta.y + 0.1 * input.smooth_scroll_delta.x } else { 0.0 }
    });
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| is_playable) {
        cue.set_power(((bar.bottom() - pointer.y) / bar.height()).into());
    } else if is_playable && wheel != 0.0 {
        cue.add_power(f64::from(wheel) / 2000.0);
    }

    let painter = ui.painter();
    let power = cue.power();
    let Position { table, physics, .. } = position;
    let level = |share: f64| bar.bottom() - bar.height() * share as f32;
    painter.rect_filled(bar, CORNER, ROOM);
    let track = bar.with_min_x(bar.right() - TRACK);
    draw_track(painter, track, level(power), is_playable);
    let is_narrow = bar.width() < MIN_ROOMY_WIDTH;
    // In a narrow bar the lowest marks would run into the figures.
    let mut last_y = if is_narrow { bar.bottom() - 20.0 } else { f32::INFINITY };
    for (speed, name) in marks(ui, position) {
        let y = level(power_of(speed));
        let colour = if speed < cue.stroke.speed && is_playable { ACCENT } else { MUTED };
        if last_y - y < 13.0 {
            continue;
        }
        last_y = y;
        painter.hline(track.left() - 6.0..=track.left() - 1.0, y, Stroke::new(1.0, colour));
        painter.text(pos2(track.left() - 9.0, y), Align2::RIGHT_CENTER, name, theme::strong(size::NOTE), colour);
    }
    let reading = pace_text(table, physics, cue.stroke.speed, with_numbers);
    let at = |up: f32| bar.left_bottom() + vec2(if is_narrow { 5.0 } else { 10.0 }, -MEDIUM - up);
    painter.text(at(48.0), Align2::LEFT_BOTTOM, tr!("cue-power").to_uppercase(), theme::strong(size::CAPTION), MUTED);
    painter.text(at(15.0), Align2::LEFT_BOTTOM, format!("{:.0}", power * 100.0), theme::strong(size::DISPLAY), TEXT);
    let room = track.left() - at(0.0).x;
    widgets::fitted(painter, at(0.0), Align2::LEFT_BOTTOM, reading, theme::plain(size::NOTE), TEXT, room);

    let beside_marks = if is_narrow {
        bar.with_max_x(track.left()).shrink(2.0)
    } else {
        bar.shrink(6.0).with_max_x(track.left() - 22.0)
    };
    let above_figures = beside_marks.with_max_y((bar.bottom() - 78.0).min(bar.top() + 116.0));
    // In a short bar the trace takes the figures' place, until the player takes aim again.
    let room = if above_figures.height() < 64.0 { above_figures.with_max_y(bar.bottom() - 6.0) } else { above_figures };
    match (&cueing.grip, &cueing.trace) {
        (Some(grip), _) => draw_trace(painter, room, &grip.path(), &text!("cue-trace-prompt")),
        (None, Some(trace)) => draw_trace(painter, room, &trace.path, &trace.verdict),
        (None, None) => {}
    }
}

/// The meter, which glows hotter towards the top, and its handle at some y.
fn draw_track(painter: &Painter, track: Rect, y: f32, is_playable: bool) {
    painter.rect_filled(track, CORNER, RAISED);
    let lit = track.shrink(4.0).with_min_y(y.clamp(track.top() + 4.0, track.bottom() - 4.0));
    let heat = (track.bottom() - y) / track.height();
    let [foot, top] = if is_playable { [EMBER, ACCENT.lerp_to_gamma(ALARM, heat * heat * heat)] } else { [HOVERED; 2] };
    let mut mesh = Mesh::default();
    for (corner, colour) in
        [(lit.left_top(), top), (lit.right_top(), top), (lit.left_bottom(), foot), (lit.right_bottom(), foot)]
    {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    painter.add(mesh);
    let handle = Rect::from_center_size(lit.center_top(), vec2(track.width() + 2.0, 6.0));
    painter.rect_filled(handle, 3, if is_playable { TEXT } else { MUTED });
}

/// Each mark's cue speed in m/s. They take 78 simulations to find, so are kept until the position changes.
fn marks(ui: &Ui, position: &Position) -> Vec<(f64, &'static str)> {
    #[derive(Clone)]
    struct Marks(u64, Vec<(f64, &'static str)>);

    let kept = ui.data(|data| data.get_temp(Id::NULL)).filter(|Marks(revision, _)| *revision == position.revision);
    if let Some(Marks(_, marks)) = kept {
        return marks;
    }
    let find = |(lengths, name)| Some((speed_for(&position.table, &position.physics, lengths)?, name));
    let marks: Vec<_> = MARKS.into_iter().filter_map(find).collect();
    ui.data_mut(|data| data.insert_temp(Id::NULL, Marks(position.revision, marks.clone())));
    marks
}

/// A cue speed in m/s, as lengths of the table unless numbers are wanted or the balls would never stop.
pub(crate) fn pace_text(table: &Table, physics: &Physics, speed: f64, with_numbers: bool) -> Text {
    match lengths_run(table, physics, speed) {
        Some(lengths) if !with_numbers => lengths_text(lengths),
        _ => text!("quantity-metres-per-second", value = decimal(speed, 2)),
    }
}

/// The path is widened, since a drift that misses a pot is too slight to see.
fn draw_trace(painter: &Painter, room: Rect, path: &[DVec2], words: &Text) {
    const WIDENING: f32 = 2.5;
    let painter = painter.with_clip_rect(room);
    painter.rect_filled(room, CORNER, Color32::BLACK);
    let ball = room.center_top() + vec2(0.0, 12.0);
    let galley = painter.layout(words.translated(), theme::plain(size::CAPTION), TEXT, room.width() - 6.0);
    let length = room.height() - 20.0 - galley.size().y;
    painter.vline(ball.x, ball.y..=ball.y + length, Stroke::new(1.0, MUTED));
    painter.circle_filled(ball - vec2(0.0, 4.0), 5.0, TEXT);
    let points: Vec<_> =
        path.iter().map(|point| ball - vec2(WIDENING * point.x as f32, point.y.min(0.0) as f32) * length).collect();
    let turn = (0..points.len()).max_by(|&a, &b| points[a].y.total_cmp(&points[b].y)).unwrap_or(0);
    painter
        .extend(points[..=turn].windows(2).map(|leg| Shape::line_segment([leg[0], leg[1]], Stroke::new(1.0, MUTED))));
    painter
        .extend(points[turn..].windows(2).map(|leg| Shape::line_segment([leg[0], leg[1]], Stroke::new(2.0, ACCENT))));
    painter.galley(room.center_bottom() - vec2(galley.size().x / 2.0, galley.size().y + 3.0), galley, TEXT);
}
