//! What the cue draws over the table: the aim guide, what is named, the loupes and the telescope.

use bevy::prelude::Res;
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, TextureId, epaint::RectShape, pos2, vec2};
use glam::DVec2;

use super::{Aim, Cueing, calling::is_uncalled, cueing::Grip, guide::Prediction, pointer::Pointer};
use crate::{
    game::AssistLevel,
    gui::{
        platform::Preferences,
        table::{
            CloseUps, Disc, Inset, Panels, Perspective,
            pen::{Pen, WHITE, faint, stretch},
        },
        theme::{ACCENT, ALARM, MUTED, ROOM, art},
    },
    i18n::{decimal, key, text},
    maths::{direction, wrapped_deg},
    physics::{Ball, Trail},
    rules::{BallOn, Declaration, Frame},
    storage::GuideLevel,
    training::cueing::KEY_SECONDS,
};

/// The lengths of the short lines, in metres.
const SHORT_OBJECT_LINE: f64 = 0.8;
const GEOMETRIC_LINE: f64 = 0.35;
const SHORT_CUE_LINE: f64 = 0.28;
/// How fast the timing ring closes, in points a second.
const RING_RATE: f32 = 80.0;
/// What has been named or called is marked in this, so that it is never taken for what the guide foresees.
const NAMED: Color32 = Color32::from_rgb(150, 226, 255);
/// A lower hop than this, in metres, is not drawn.
const MIN_ARC: f64 = 0.004;

pub(super) fn draw_guide(panels: Panels, aim: Aim, loupes: Res<CloseUps>, preferences: Res<Preferences>) {
    let pen = panels.pen("guide");
    if let Some(frame) = aim.position.frame.as_ref().filter(|_| aim.striker.ball.is_some()) {
        named_balls(&pen, &aim, frame);
    }
    let level = aim.striker.guide(preferences.guide);
    paths(&pen, &aim, level, false);
    coach(&pen, &aim, preferences.numbers);
    for (inset, &(rect, view)) in Inset::LOUPES.into_iter().zip(&loupes.views) {
        let inside = Pen { painter: pen.painter.with_clip_rect(rect.shrink(2.0)), view, perspective: None };
        framed(&pen, rect, loupes.texture(inset), || paths(&inside, &aim, level, true));
    }
    if let Some(((rect, lens), wide)) = panels.layout.telescope.zip(pen.perspective.clone()) {
        let perspective = Some(Perspective { lens, ..wide });
        let inside = Pen { painter: pen.painter.with_clip_rect(rect.shrink(2.0)), view: pen.view, perspective };
        framed(&pen, rect, loupes.texture(Inset::Telescope), || {
            paths(&inside, &aim, level, true);
            sights(&inside, rect);
        });
    }
}

/// A close-up, with its own marks inside its frame.
fn framed(pen: &Pen, rect: Rect, picture: Option<TextureId>, marks: impl FnOnce()) {
    if let Some(texture) = picture {
        pen.painter.add(RectShape::filled(rect, 10, Color32::WHITE).with_texture(texture, art::WHOLE));
    }
    marks();
    pen.painter.rect_stroke(rect, 10, Stroke::new(4.0, ROOM), StrokeKind::Middle);
    pen.painter.rect_stroke(rect, 10, Stroke::new(1.0, MUTED), StrokeKind::Middle);
}

/// The line of the cue, up the middle of the telescope, with a brass notch at each end.
fn sights(pen: &Pen, rect: Rect) {
    let middle = rect.center().x;
    pen.painter.vline(middle, rect.y_range(), Stroke::new(1.0, faint(WHITE, 0.3)));
    for (edge, inwards) in [(rect.top(), 1.0), (rect.bottom(), -1.0)] {
        pen.painter.line_segment([pos2(middle, edge), pos2(middle, edge + 10.0 * inwards)], Stroke::new(2.0, ACCENT));
    }
}

/// The ring that times a key's stroke, and a word for a pull that has run out of room.
pub(super) fn draw_hand(panels: Panels, aim: Aim, cueing: Res<Cueing>, pointer: Res<Pointer>) {
    let pen = panels.pen("hand");
    let Some(ball) = aim.striker.playable_ball().map(|ball| aim.position.balls[ball]) else { return };
    if let (Some(Grip::Key { seconds }), Some(Disc { centre, radius })) =
        (&cueing.grip, panels.layout.disc(ball.position, ball.radius))
    {
        let mark = radius + 10.0;
        let to_go = (KEY_SECONDS - seconds) as f32;
        pen.painter.circle_stroke(centre, mark, Stroke::new(2.5, ACCENT));
        pen.painter.circle_stroke(
            centre,
            (mark + RING_RATE * to_go).max(1.0),
            Stroke::new(2.0, if to_go < -0.1 { ALARM } else { WHITE }),
        );
    }
    if let Some(at) = pointer.out_of_room(panels.layout.window).filter(|_| aim.cue.power() < 1.0) {
        pen.label(pen.view.metres(at), vec2(0.0, -26.0), key!("cue-out-of-room"), ACCENT);
    }
}

/// What the player has named, or may move.
fn named_balls(pen: &Pen, aim: &Aim, frame: &Frame) {
    let carried = aim.striker.carried_ball.filter(|_| pen.perspective.is_none());
    if let Some(ball) = carried.map(|ball| &frame.balls()[ball]) {
        pen.halo(ball, ACCENT);
        let aside = direction(aim.cue.stroke.aim_deg).perp();
        let room = |side: &DVec2| {
            let others = frame.object_balls().iter().map(|other| frame.balls()[other].position);
            let label = ball.position + *side * 44.0 / pen.view.points_per_metre;
            others.map(|place| pen.view.length(place.distance(label))).fold(44.0, f32::min)
        };
        let side =
            [aside, -aside].into_iter().max_by(|a, b| room(a).total_cmp(&room(b))).filter(|side| room(side) > 36.0);
        if let Some(side) = side {
            pen.label_beside(ball.position, side, 1.3 * ball.radius, key!("cue-in-hand"), ACCENT);
        }
    }
    let declaration = if aim.striker.is_automatic { Declaration::None } else { aim.declaration() };
    if let Some(ball) = declaration.ball() {
        pen.halo(&frame.balls()[ball], NAMED);
    }
    // A ball's number may have rolled out of sight.
    if let BallOn::Ball(ball) = frame.ball_on()
        && frame.game().is_numbered(ball)
    {
        pen.halo(&frame.balls()[ball], faint(WHITE, 0.7));
    }
    if let Declaration::Call { pocket, .. } = declaration {
        pen.flag_pocket(frame.table(), pocket, key!("cue-called-pocket"), NAMED);
    }
    if let Some(hit) = aim.guide.contact().filter(|hit| hit.is_direct && frame.targets().contains(hit.object))
        && is_uncalled(frame, &aim.cue, declaration)
        && !frame.is_break_off()
    {
        let (object, aside) = (&frame.balls()[hit.object], direction(aim.cue.stroke.aim_deg).perp());
        pen.label_beside(object.position, aside * hit.offset.signum(), object.radius, key!("cue-call-nothing"), NAMED);
    }
}

fn paths(pen: &Pen, aim: &Aim, level: GuideLevel, is_loupe: bool) {
    let (Some(prediction), Some(cue_ball)) = (&aim.guide.prediction, aim.striker.playable_ball()) else { return };
    let radius = aim.position.balls[cue_ball].radius;
    if level == GuideLevel::None {
        return;
    }
    // A pool break scatters the balls at random, so its paths would only be clutter.
    let is_true = prediction.is_true;
    let is_scatter = aim.position.frame.as_ref().is_some_and(Frame::is_scattering_break);
    let level = if is_scatter { level.min(GuideLevel::Ghost) } else { level };
    let approach: f64 = prediction.approach.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let path = &prediction.trails[cue_ball].points;
    if aim.striker.aids.level == AssistLevel::Tournament {
        return pen.line(&stretch(&prediction.approach, radius, approach), faint(WHITE, 0.9));
    }
    pen.line(&stretch(&prediction.approach, radius, approach - radius), faint(WHITE, 0.9));
    match level {
        GuideLevel::Full => pen.line(&stretch(path, approach + radius, f64::INFINITY), faint(WHITE, 0.36)),
        GuideLevel::Short if is_true => {
            pen.line(&stretch(path, approach + radius, approach + SHORT_CUE_LINE), faint(WHITE, 0.6))
        }
        _ => {}
    }
    let shown = if level == GuideLevel::Full { path.len() } else { prediction.approach.len() };
    arcs(pen, &prediction.trails[cue_ball], shown, radius, is_loupe);
    let contact = prediction.contact.filter(|contact| contact.is_direct || level == GuideLevel::Full);
    if let Some(ghost) = contact.map(|contact| contact.ghost).or(prediction.approach.last().copied()) {
        let is_foul = contact.is_some_and(|contact| is_wrong_ball(aim, contact.object));
        pen.ghost(ghost, radius, faint(WHITE, 0.09), if is_foul { ALARM } else { WHITE });
        if is_foul && !is_loupe {
            let object = contact.map_or(ghost, |contact| aim.position.balls[contact.object].position);
            // Behind the ghost ball it would lie on the line of the cue.
            let aside = direction(aim.cue.stroke.aim_deg).perp();
            pen.label_beside(ghost, aside * aside.dot(ghost - object).signum(), radius, key!("cue-not-on"), ALARM);
        }
    }
    if let Some(contact) = contact.filter(|_| level >= GuideLevel::Short && !is_true) {
        let object = aim.position.balls[contact.object];
        let heading = (object.position - contact.ghost).normalize_or_zero();
        let to_cushion =
            ((aim.position.table.shape().half - object.position * heading.signum()) / heading.abs()).min_element();
        pen.line(
            &[object.radius, GEOMETRIC_LINE.min(to_cushion).max(object.radius)]
                .map(|metres| object.position + heading * metres),
            ACCENT,
        );
    } else if let Some(contact) = contact.filter(|_| level >= GuideLevel::Short) {
        let length = if level == GuideLevel::Full || is_loupe { f64::INFINITY } else { SHORT_OBJECT_LINE };
        pen.line(
            &stretch(&prediction.trails[contact.object].points, prediction.rest[contact.object].radius, length),
            ACCENT,
        );
    }
    if level == GuideLevel::Full {
        endings(pen, prediction, cue_ball);
        warn_of_in_off(pen, aim, &prediction.rest[cue_ball], is_loupe);
    }
}

/// Each hop within a trail's first points.
fn arcs(pen: &Pen, trail: &Trail, points: usize, radius: f64, is_loupe: bool) {
    let samples: Vec<(DVec2, f64)> =
        trail.points.iter().copied().zip(trail.heights.iter().copied()).take(points).collect();
    let mut start = 0;
    for end in (1..samples.len()).filter(|&at| samples[at].1 < 1e-9 || at + 1 == samples.len()) {
        let hop = &samples[std::mem::replace(&mut start, end)..=end];
        let Some(&(below, top)) = hop.iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|top| top.1 > MIN_ARC) else {
            continue;
        };
        let aside = (hop[1].0 - hop[0].0).normalize_or_zero().perp();
        let up = aside * aside.y.signum();
        pen.hop(hop, up, WHITE);
        pen.dot(samples[end].0, WHITE);
        if top > radius && !is_loupe {
            pen.label_beside(
                below + up * top,
                up,
                0.0,
                text!("cue-jump-height", millimetres = decimal(1e3 * top, 0)),
                WHITE,
            );
        }
    }
}

/// Whether hitting a ball first would be a foul, given what is nominated.
fn is_wrong_ball(aim: &Aim, ball: usize) -> bool {
    let Some(frame) = &aim.position.frame else {
        return aim.striker.drill_targets.is_some_and(|on| !on.contains(ball));
    };
    match aim.declaration() {
        Declaration::PushOut => false,
        // At snooker a ball on that the cue ball touches counts as hit already.
        Declaration::Nominate(named) => named != ball && !frame.touching_balls().contains(named),
        _ if !frame.hit_by_touching().is_empty() => false,
        _ => !frame.targets().contains(ball),
    }
}

/// Where the cue ball stops, and each ball that drops.
fn endings(pen: &Pen, prediction: &Prediction, cue_ball: usize) {
    for (index, ball) in prediction.rest.iter().enumerate() {
        let is_first_hit = prediction.contact.is_some_and(|contact| contact.object == index);
        match (index == cue_ball, ball.is_on_table()) {
            // In perspective a second outline in the air would be taken for the ghost ball.
            (true, true) if pen.perspective.is_some() => pen.ring(ball.position, ball.radius, faint(WHITE, 0.6)),
            (true, true) => pen.ghost(ball.position, ball.radius, Color32::TRANSPARENT, faint(WHITE, 0.6)),
            (false, true) if is_first_hit => pen.dot(ball.position, ACCENT),
            (false, false) if prediction.trails[index].points.len() > 1 => {
                pen.line(if is_first_hit { &[] } else { &prediction.trails[index].points }, faint(ACCENT, 0.55));
                pen.ghost(ball.position, ball.radius, faint(ACCENT, 0.3), ACCENT);
            }
            _ => {}
        }
    }
}

/// It comes last, since the cue ball may follow another into its pocket.
fn warn_of_in_off(pen: &Pen, aim: &Aim, cue_ball: &Ball, is_loupe: bool) {
    if cue_ball.is_on_table() {
        return;
    }
    pen.ghost(cue_ball.position, 1.25 * cue_ball.radius, Color32::TRANSPARENT, ALARM);
    let may_score = aim.position.frame.as_ref().is_some_and(|frame| frame.game().cue_ball_scores);
    if cue_ball.pocket.is_some() && !is_loupe && !may_score {
        let inwards = DVec2::X * if cue_ball.position.x > 0.1 { -1.0 } else { 1.0 };
        pen.label_beside(cue_ball.position, inwards, 2.5 * cue_ball.radius, key!("cue-white-goes-in"), ALARM);
    }
}

/// The fan of aims that pot the ball.
fn coach(pen: &Pen, aim: &Aim, with_numbers: bool) {
    let (Some(prediction), Some(cue_ball)) = (&aim.guide.prediction, aim.striker.playable_ball()) else { return };
    let cue = aim.position.balls[cue_ball];
    if let (Some(range), Some(contact)) = (&prediction.potting_range, prediction.contact) {
        for degrees in [range.from_deg, range.to_deg] {
            let ends = [cue.radius, cue.position.distance(contact.ghost)]
                .map(|metres| cue.position + direction(degrees) * metres);
            pen.hairline(&ends, Stroke::new(0.8, faint(ACCENT, 0.7)));
        }
        let off = wrapped_deg(range.from_deg.midpoint(range.to_deg) - aim.cue.stroke.aim_deg);
        let half = (range.to_deg - range.from_deg).abs() / 2.0;
        let way = if off > 0.0 { "left" } else { "right" };
        let advice = match off.abs() / half {
            ..=1.0 => text!("cue-aim-pots"),
            _ if with_numbers => text!("cue-aim-figures", way, off = decimal(off.abs(), 2), half = decimal(half, 2)),
            ..3.0 => text!("cue-aim-near", way),
            _ => text!("cue-aim-far", way),
        };
        pen.label_beside(cue.position, direction(aim.cue.stroke.aim_deg).perp(), 1.5 * cue.radius, &advice, ACCENT);
    }
}
