//! The large cue ball: where the tip will land, and what lies beyond it, as seen down the cue.

use bevy::prelude::{Res, ResMut, State};
use bevy_egui::egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Sense, Stroke, TextureId, Ui, WidgetInfo, WidgetType,
    epaint::RectShape, pos2, vec2,
};
use glam::{DVec2, DVec3};

use super::{Cue, Guide, Striker};
use crate::{
    gui::{
        state::Mode,
        table::{CloseUps, Lens, Position, SpinPicture, centre_of},
        theme::{self, ACCENT, CHALK, CORNER, MUTED, ROOM, TEXT, widgets},
    },
    i18n::{Text, decimal, tr},
    look::{IVORY, Look, Pattern},
    maths::direction,
    physics::{self, Ball, CueRoom},
    storage::GuideLevel,
    storage::Settings,
    training::coach::Fullness,
};

const RADIUS: f32 = 41.0;
/// The eye is far back, in metres, so that a far ball is not much smaller than the cue ball and the overlap can be read.
const BEHIND: f64 = 3.0;
const ABOVE: f64 = 0.075;
/// The heights of the view above the cue ball's centre, and of the words under it, in points.
const SKY: f32 = 84.0;
const CAPTION: f32 = 22.0;
/// A short column gives some of the first to the power bar.
const LOW_SKY: f32 = 60.0;

/// The picture is this wide, in points, and the control shows as much of it as it has room for.
const PICTURE_WIDTH: f32 = 180.0;
const PICTURE: Rect = Rect::from_min_max(pos2(-PICTURE_WIDTH / 2.0, -SKY), pos2(PICTURE_WIDTH / 2.0, RADIUS + 5.0));

/// Looks along x at a ball at the origin, which it shows at the origin.
fn lens(radius: f64) -> Lens {
    let eye = DVec3::new(-BEHIND, 0.0, radius + ABOVE);
    let forward = (DVec3::Z * radius - eye).normalize();
    Lens { eye, forward, focal: f64::from(RADIUS) / radius * BEHIND, centre: Pos2::ZERO }
}

/// Where the cue ball is pictured, and the unit vector of its heading. If it is to meet a ball that is at the contact,
/// so that the overlap is the one that the caption names.
fn vantage(cue_ball: &Ball, guide: &Guide, aim_deg: f64) -> (DVec2, DVec2) {
    let at_contact = || {
        let contact = guide.contact().filter(|hit| hit.is_direct)?;
        let mut behind = guide.prediction.as_ref()?.approach.iter().rev();
        let from = behind.find(|from| from.distance(contact.ghost) > 1e-3)?;
        Some((contact.ghost, (contact.ghost - *from).normalize()))
    };
    at_contact().unwrap_or((cue_ball.position, direction(aim_deg)))
}

/// A ball, with the vantage as its origin and the heading as its x.
fn seen_from(ball: &Ball, (place, heading): (DVec2, DVec2)) -> Ball {
    let offset = ball.position - place;
    Ball { position: DVec2::new(heading.dot(offset), heading.perp_dot(offset)), ..*ball }
}

/// Asks the renderer for the cue ball, and the balls beyond it.
pub(super) fn pose_balls(
    position: Res<Position>,
    striker: Res<Striker>,
    cue: Res<Cue>,
    guide: Res<Guide>,
    mode: Res<State<Mode>>,
    mut close_ups: ResMut<CloseUps>,
) {
    let radius = striker.ball.map_or(position.table.standard_ball().0, |ball| position.balls[ball].radius);
    let colour = striker.ball.map_or(IVORY, |ball| Look::of(&position.ids[ball]).colour);
    let mut balls = vec![(DVec2::ZERO, radius, Look { colour, pattern: Pattern::Plain, mark: None })];
    if let Some(cue_ball) = striker.ball.map(|ball| &position.balls[ball]) {
        let is_in_picture = |ball: &Ball| {
            let disc = lens(radius).disc(centre_of(ball), ball.radius);
            ball.position.x > 0.0 && disc.is_some_and(|disc| PICTURE.expand(2.0 * disc.radius).contains(disc.centre))
        };
        let vantage = vantage(cue_ball, &guide, cue.stroke.aim_deg);
        let placed = position.balls.iter().map(|ball| seen_from(ball, vantage));
        let ahead = placed.zip(&position.ids).filter(|(ball, _)| ball.is_on_table() && is_in_picture(ball));
        balls.extend(ahead.map(|(ball, id)| (ball.position, ball.radius, Look::of(id))));
    }
    let is_shown = matches!(**mode, Mode::Match | Mode::Practice | Mode::Retry);
    close_ups.spin = is_shown.then(|| SpinPicture { rect: PICTURE, lens: lens(radius), balls });
}

pub fn show(
    ui: &mut Ui,
    picture: Option<TextureId>,
    position: &Position,
    striker: &Striker,
    guide: &Guide,
    settings: &Settings,
    cue: &mut Cue,
) {
    let is_playable = striker.playable_ball().is_some();
    let sky = if widgets::is_upright(ui) { LOW_SKY } else { SKY };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), sky + RADIUS + 5.0 + CAPTION), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, is_playable, tr!("cue-spin")));
    let painter = ui.painter_at(rect);
    let physics = position.physics;
    let centre = rect.center_top() + vec2(0.0, sky);
    if is_playable && response.double_clicked() {
        cue.set_tip(DVec2::ZERO, &physics);
    } else if let Some(pointer) = response.interact_pointer_pos().filter(|_| is_playable) {
        let offset = (centre - pointer) / RADIUS;
        // Near the vertical line the tip snaps onto it, since unmeant side is what misses pots.
        let left = if offset.x.abs() < 0.06 { 0.0 } else { offset.x };
        cue.set_tip(DVec2::new(left.into(), offset.y.into()), &physics);
    }

    if let Some(texture) = picture {
        let shown = PICTURE.translate(centre.to_vec2()).intersect(rect);
        let margin = 0.5 - 0.5 * shown.width() / PICTURE_WIDTH;
        let part = Rect::from_min_max(pos2(margin, (SKY - sky) / PICTURE.height()), pos2(1.0 - margin, 1.0));
        painter.add(RectShape::filled(shown, CORNER, Color32::WHITE).with_texture(texture, part));
    }
    // A ball that is hit full is all but hidden, so its edge shows through.
    if let Some((cue_ball, hit)) = striker.ball.zip(guide.contact().filter(|hit| hit.is_direct))
        && let cue_ball = &position.balls[cue_ball]
        && let object = seen_from(&position.balls[hit.object], vantage(cue_ball, guide, cue.stroke.aim_deg))
        && let Some(disc) = lens(cue_ball.radius).disc(centre_of(&object), object.radius)
    {
        let edge = Stroke::new(1.5, widgets::colour(Look::of(&position.ids[hit.object]).colour));
        painter.circle_stroke(centre + disc.centre.to_vec2(), disc.radius - 1.5, edge);
    }
    let faint = Stroke::new(1.0, Color32::from_black_alpha(44));
    let limit = RADIUS * physics.miscue_limit() as f32;
    painter.circle_stroke(centre, limit, faint);
    painter.hline(centre.x - limit..=centre.x + limit, centre.y, faint);
    painter.vline(centre.x, centre.y - limit..=centre.y + limit, faint);
    if let Some(ball) = striker.ball {
        shade_out_of_reach(&painter, centre, &position.cue_room(ball), &cue.stroke);
    }
    let played = striker.ball.map_or(cue.stroke, |ball| cue.fitted(position, ball));
    let [asked, tip] = [cue.stroke.tip, played.tip].map(|tip| centre - vec2(tip.x as f32, tip.y as f32) * RADIUS);
    if is_playable && asked.distance(tip) > 1.0 {
        painter.circle_stroke(asked, 5.0, Stroke::new(1.2, CHALK));
        let words = painter.layout_no_wrap(tr!("cue-tip-raised"), theme::plain(theme::size::CAPTION), TEXT);
        let tag = Align2::CENTER_TOP.anchor_size(rect.center_top() + vec2(0.0, 4.0), words.size());
        painter.rect_filled(tag.expand2(vec2(4.0, 2.0)), 4, Color32::from_black_alpha(175));
        painter.galley(tag.min, words, TEXT);
        response.on_hover_text(tr!("cue-tip-raised-why"));
    }
    painter.circle(tip, 6.0, CHALK, Stroke::new(1.0, ROOM));

    let (caption, colour) = match guide.contact().filter(|hit| hit.is_direct).map(|hit| hit.offset.abs().min(1.0)) {
        None if guide.contact().is_some() && striker.guide(settings.guide) == GuideLevel::Full => {
            (tr!("cue-contact-cushion-first"), MUTED)
        }
        None => (tr!("cue-contact-none"), MUTED),
        Some(offset) if settings.numbers => {
            let percent = decimal(100.0 * (1.0 - offset), 0);
            let degrees = decimal(libm::asin(offset).to_degrees(), 0);
            (tr!("cue-contact-figures", percent, degrees), ACCENT)
        }
        Some(offset) => (tr!("cue-contact-named", contact = Fullness::of(offset)), ACCENT),
    };
    if is_playable {
        let (at, font) = (rect.center_bottom() - vec2(0.0, 12.0), theme::plain(theme::size::NOTE));
        widgets::fitted(&painter, at, Align2::CENTER_CENTER, Text::verbatim(caption), font, colour, rect.width());
    }
}

/// Darkens the part of the ball that the tip cannot get at.
fn shade_out_of_reach(painter: &Painter, centre: Pos2, room: &CueRoom, stroke: &physics::Stroke) {
    const STRIPS: u32 = 32;
    let mut mesh = Mesh::default();
    for strip in 0..=STRIPS {
        let left = libm::cos(std::f64::consts::PI * f64::from(strip) / f64::from(STRIPS));
        let rim = (1.0 - left * left).sqrt();
        let lowest = room.lowest_tip(&stroke.with_tip(left, stroke.tip.y)).clamp(-rim, rim);
        for up in [-rim, lowest] {
            mesh.colored_vertex(centre - vec2(left as f32, up as f32) * RADIUS, Color32::from_black_alpha(150));
        }
        if strip > 0 {
            mesh.add_triangle(2 * strip - 2, 2 * strip - 1, 2 * strip);
            mesh.add_triangle(2 * strip - 1, 2 * strip, 2 * strip + 1);
        }
    }
    painter.add(mesh);
}
