//! Shows a miss where it can be seen: two lines that part at the pocket, on the cloth and close up on a card.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Layout, Order, Painter, Rect, Sense, Stroke, StrokeKind, TextFormat, Ui, UiBuilder,
    Vec2, text::LayoutJob, vec2,
};
use glam::DVec2;

use super::{
    Aim, Coach, TryAgain,
    coach::{READING_SECONDS, Said},
    line_of_play,
};
use crate::{
    gui::{
        platform::{Preferences, input::Focus},
        state::MenuStack,
        table::{Bar, CloseUps, Panels, ShownDecor, ViewTransform, pen::Pen},
        theme::{
            self, ACCENT, ALARM, CARD_CORNER, CORNER, EDGE, MEDIUM, MUTED, PANEL, SMALL, TEXT, art, parts, size,
            widgets,
        },
    },
    i18n::{Text, key, text, tr},
    picture,
    storage::Cloth,
    table::Table,
    training::coach::{Lines, Nudge},
};

/// The line that pots. It is not gold, or it would be taken for the guide's.
const POTS: Color32 = Color32::from_rgb(186, 238, 255);
/// In points.
const PADDING: f32 = 10.0;
const PICTURE: f32 = 132.0;
/// The least that the close-up shows across, in the ball's radii.
const MIN_SEEN_RADII: f64 = 10.0;

/// A way to lay the card out, and how wide its words are in points.
#[derive(Clone, Copy)]
enum Shape {
    PictureBeside(f32),
    PictureAbove(f32),
    WordsAlone(f32),
}

/// The first that finds room among the balls is used.
const SHAPES: [Shape; 3] = [Shape::PictureBeside(244.0), Shape::PictureAbove(214.0), Shape::WordsAlone(280.0)];

pub(super) fn draw_lines(panels: Panels, coach: Res<Coach>) {
    if let Some(lines) = coach.said.as_ref().and_then(|said| said.miss.lines) {
        let pen = panels.pen("coach");
        paint_lines(&pen, &lines, 1.6);
        if let Some(Nudge { contact, way }) = lines.nudge {
            pen.arrow(contact + way * 1.3 * lines.radius, contact + way * 5.0 * lines.radius, POTS);
        }
    }
}

/// `width` is in points.
fn paint_lines(pen: &Pen, lines: &Lines, width: f32) {
    for (end, colour) in [(lines.pots_at, POTS), (lines.went_to, ALARM)] {
        let rim = end - (end - lines.from).clamp_length_max(lines.radius);
        pen.hairline(&[lines.from, rim], Stroke::new(width + 1.6, Color32::from_black_alpha(90)));
        pen.hairline(&[lines.from, rim], Stroke::new(width, colour));
        pen.ghost(end, lines.radius, Color32::TRANSPARENT, colour);
    }
}

#[allow(clippy::too_many_arguments)]
pub(super) fn show_card(
    mut panels: Panels,
    aim: Aim,
    decor: ShownDecor,
    preferences: Res<Preferences>,
    menus: Res<MenuStack>,
    loupes: Res<CloseUps>,
    mut coach: ResMut<Coach>,
    mut focus: ResMut<Focus>,
    mut retries: MessageWriter<TryAgain>,
) {
    let Some(said) = coach.said.as_mut().filter(|_| !menus.is_open()) else { return };
    let context = panels.context();
    let is_awaited = aim.striker.is_automatic && said.retry.is_some() && said.seconds_to_read > 0.0;
    let row = if said.retry.is_some() { context.global_style().spacing.interact_size.y + MEDIUM } else { 0.0 };
    let mut paths = line_of_play(&aim.guide, &aim.position);
    paths.extend(said.miss.lines.iter().flat_map(along_lines));

    let is_at_top_end = said.miss.lines.is_none_or(|lines| lines.from.x + lines.pots_at.x >= 0.0);
    let is_turned = panels.layout.view.is_turned;
    let ends = if is_turned {
        [Align2::CENTER_TOP, Align2::CENTER_BOTTOM]
    } else {
        [Align2::RIGHT_CENTER, Align2::LEFT_CENTER]
    };
    let (side, widest) = (ends[usize::from(is_at_top_end)], panels.layout.table.width() - 2.0 * (PADDING + SMALL));
    let mut job = words(said, preferences.numbers);
    let shapes = SHAPES.into_iter().filter(|shape| said.miss.lines.is_some() || matches!(shape, Shape::WordsAlone(_)));
    // The loupes are placed without regard to cards, and the player has asked for them.
    let placed = shapes.filter(|_| loupes.views.is_empty()).enumerate().find_map(|(number, shape)| {
        let (Shape::PictureBeside(width) | Shape::PictureAbove(width) | Shape::WordsAlone(width)) = shape;
        let width = width.min(widest);
        job.wrap.max_width = width;
        let galley = context.fonts_mut(|fonts| fonts.layout_job(job.clone()));
        let column = vec2(width, galley.size().y + row);
        let (picture, offset) = match shape {
            Shape::PictureBeside(_) => (vec2(PICTURE, column.y.max(PICTURE)), vec2(PICTURE + PADDING, 0.0)),
            Shape::PictureAbove(_) => (vec2(width, PICTURE), vec2(0.0, PICTURE + PADDING)),
            Shape::WordsAlone(_) => (Vec2::ZERO, Vec2::ZERO),
        };
        let size = (offset + column).max(picture) + Vec2::splat(2.0 * PADDING);
        if offset.x + width > widest {
            return None;
        }
        let name = format!("coach {number} {side:?}");
        let card = panels.clear_place(&name, side, size + Vec2::splat(2.0 * SMALL), &paths)?.shrink(SMALL);
        Some((card, galley, picture, offset))
    });
    (said.is_on_card, said.is_pointed_at) = (placed.is_some(), false);
    let Some((card, galley, picture, offset)) = placed else {
        return panels.bar(Bar::Bottom, "coach", |ui| buttons(ui, said, is_awaited, &mut retries));
    };

    let area = Area::new("coach card".into()).order(Order::Middle).fixed_pos(card.min).constrain(false);
    // A card with no buttons lets a click through, so that it never stands in the way of an aim.
    area.interactable(said.retry.is_some()).sense(Sense::CLICK).show(&context, |ui| {
        ui.allocate_exact_size(card.size(), Sense::hover());
        ui.painter().rect(card, CARD_CORNER, PANEL, Stroke::new(1.0, EDGE), StrokeKind::Inside);
        let room = card.shrink(PADDING);
        if picture != Vec2::ZERO {
            close_up(
                ui.painter(),
                Rect::from_min_size(room.min, picture),
                &aim.position.table,
                decor.get().cloth,
                said,
                is_turned,
            );
        }
        ui.painter().galley(room.min + offset, galley, TEXT);
        let foot = Rect::from_min_max(room.min + offset, room.max).with_min_y(room.bottom() - row + MEDIUM);
        let mut foot = ui.new_child(UiBuilder::new().max_rect(foot).layout(Layout::left_to_right(Align::Center)));
        buttons(&mut foot, said, is_awaited, &mut retries);
        if is_awaited && !said.is_unhurried {
            let left = card.shrink2(vec2(PADDING, 3.0));
            let width = left.width() * (said.seconds_to_read / READING_SECONDS) as f32;
            ui.painter().hline(left.left()..=left.left() + width, left.bottom(), Stroke::new(2.0, ACCENT));
        }
        // A mouse that merely lies where the card came up is not reading it.
        let has_moved = ui.input(|input| input.pointer.time_since_last_movement() < 2.0);
        said.is_pointed_at = ui.rect_contains_pointer(card) && has_moved && !widgets::is_touch(ui);
    });
    focus.cards.extend(said.retry.is_some().then_some(card));
}

fn words(said: &Said, with_numbers: bool) -> LayoutJob {
    let heading = tr!("cue-coach-heading", cause = said.miss.cause).to_uppercase();
    let mut job = LayoutJob::simple_singleline(heading, theme::strong(size::CAPTION), MUTED);
    job.break_on_newline = true;
    for (words, colour) in [(said.miss.account(with_numbers), TEXT), (said.miss.advice.clone(), ACCENT)] {
        job.append(&format!("\n{}", words.translated()), 0.0, TextFormat::simple(theme::plain(size::BODY), colour));
    }
    job
}

fn buttons(ui: &mut Ui, said: &mut Said, is_awaited: bool, retries: &mut MessageWriter<TryAgain>) {
    if said.retry.is_some() {
        let button = ui.button(tr!("cue-coach-try-again")).on_hover_text(tr!("cue-coach-try-again-tip"));
        retries.write_batch(button.clicked().then_some(TryAgain));
    }
    if is_awaited && widgets::lead(ui, key!("cue-coach-play-on")).clicked() {
        said.seconds_to_read = 0.0;
    }
}

fn along_lines(lines: &Lines) -> impl Iterator<Item = DVec2> + use<> {
    let Lines { from, went_to, pots_at, .. } = *lines;
    [went_to, pots_at].into_iter().flat_map(move |end| (0..=20).map(move |step| from.lerp(end, f64::from(step) / 20.0)))
}

/// The pocket, large enough to take in where the ball went instead.
fn close_up(painter: &Painter, rect: Rect, table: &Table, cloth: Cloth, said: &Said, is_turned: bool) {
    let Some(lines) = said.miss.lines else { return };
    // A ball that ran on past the pocket is shown as it went by.
    let passing = lines.from + (lines.went_to - lines.from).clamp_length_max(lines.from.distance(lines.pots_at));
    let metres = (MIN_SEEN_RADII * lines.radius).max(passing.distance(lines.pots_at) + 6.0 * lines.radius);
    let centre = passing.midpoint(lines.pots_at) + (lines.from - lines.pots_at).normalize_or_zero() * 0.15 * metres;
    let points_per_metre = f64::from(rect.size().min_elem()) / metres;
    let painter = painter.with_clip_rect(rect);

    let key = (table.finish().preset, cloth as u8, [centre.x, centre.y, metres].map(f64::to_bits), is_turned);
    art::paint(&painter, rect, CORNER, Color32::WHITE, key, |width, height| {
        let draw =
            |across, down| picture::detail(table, cloth, centre, metres / f64::from(width.min(height)), across, down);
        if is_turned { art::turned(&draw(height, width)) } else { draw(width, height) }
    });
    let view = ViewTransform { screen_centre: rect.center(), table_centre: centre, points_per_metre, is_turned };
    let pen = Pen { painter: painter.clone(), view, perspective: None };
    widgets::ball(&painter, view.point(lines.went_to), view.length(lines.radius), &said.look, false);
    paint_lines(&pen, &lines, 2.2);

    // Along whichever edge is further from the pocket, and each on the side that its line is.
    let (pots, went) = (view.point(lines.pots_at), view.point(passing));
    let down = if pots.y < rect.center().y { Align::BOTTOM } else { Align::TOP };
    let sides = if went.x < pots.x { [Align::LEFT, Align::RIGHT] } else { [Align::RIGHT, Align::LEFT] };
    let (anchors, edge) = (sides.map(|side| Align2([side, down])), rect.shrink(3.0));
    let legend: [(Text, Color32); 2] = [(text!("cue-coach-went"), ALARM), (text!("cue-coach-pots"), POTS)];
    for ((label, colour), anchor) in legend.into_iter().zip(anchors) {
        parts::badge(&painter, anchor.pos_in_rect(&edge), anchor, label, colour);
    }
}
