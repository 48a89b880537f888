//! The large view down the cue, for aiming by eye.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use glam::DVec2;

use super::{Aim, Delivery, perspective::Lens};
use crate::{
    game::AssistLevel,
    gui::{
        platform::{Preferences, input::Actions},
        table::{
            Panels, ShownDecor, cloth_colour,
            pen::{WHITE, faint},
        },
        theme::{self, MUTED},
    },
    i18n::tr,
    maths::direction,
    physics::Ball,
    storage::GuideLevel,
};

/// Where the eye is, in metres behind the cue ball and above the cloth.
const BEHIND: f64 = 0.66;
const EYE_HEIGHT: f64 = 0.36;
/// A point on screen spans about four times what an eye can tell apart, so the middle is shown again, that much larger.
const TELESCOPE: f64 = 4.5;

fn lens(screen: Rect, ball: &Ball, aim_deg: f64) -> Lens {
    let forward = direction(aim_deg);
    let focal = f64::from((0.62 * screen.width()).min(1.15 * screen.height()));
    let horizon = pos2(screen.center().x, screen.top() + 0.24 * screen.height());
    Lens { eye: ball.position - forward * BEHIND, height: EYE_HEIGHT, forward, near: 0.25, focal, horizon }
}

/// The centre and radius of the cue ball's picture.
pub(super) fn cue_ball(screen: Rect, ball: &Ball) -> (Pos2, f32) {
    lens(screen, ball, 0.0).disc(ball)
}

pub(super) fn draw_view(
    panels: Panels,
    aim: Aim,
    actions: Res<Actions>,
    delivery: Res<Delivery>,
    preferences: Res<Preferences>,
    decor: ShownDecor,
) {
    let Some(index) = aim.striker.playable_ball().filter(|_| aim.cue.is_viewing(&actions)) else { return };
    let painter = panels.pen("view").painter;
    let screen = panels.layout.table;
    let ball = aim.position.balls[index];
    let wide = lens(screen, &ball, aim.cue.stroke.aim_deg);
    let cloth = cloth_colour(&aim.position.table, decor.get().cloth);
    let end = aim
        .guide
        .prediction
        .as_ref()
        .and_then(|prediction| prediction.approach.last().copied())
        .unwrap_or(ball.position);
    let ahead = ball.position + wide.forward * (end - ball.position).dot(wide.forward).max(2.0 * ball.radius);
    let draw = |painter: &Painter, lens: &Lens| {
        lens.draw(painter, &aim.position, cloth);
        if preferences.guide != GuideLevel::None {
            lens.line(
                painter,
                [ball.position + wide.forward * 4.0 * ball.radius, ahead],
                Stroke::new(1.0, faint(WHITE, 0.5)),
            );
        }
        if preferences.guide != GuideLevel::None
            && aim.striker.aids.level != AssistLevel::Tournament
            && (end - ball.position).dot(wide.forward) > 0.0
        {
            let (centre, radius) = lens.disc(&Ball { position: end, ..ball });
            painter.circle_stroke(centre, radius, Stroke::new(1.0, WHITE));
        }
    };
    draw(&painter, &wide);
    draw_cue(&painter, &wide, &ball, aim.cue.fitted(&aim.position, index).tip, delivery.gap(aim.cue.power()));

    let window = Rect::from_center_size(
        screen.center_top() + vec2(0.0, 0.155 * screen.height()),
        screen.size() * vec2(0.42, 0.27),
    );
    let subject = Ball { position: ahead + wide.forward * 1.5 * ball.radius, ..ball };
    let power = TELESCOPE.min(f64::from(0.36 * window.height() / wide.disc(&subject).1));
    let long = Lens { focal: wide.focal * power, horizon: Pos2::ZERO, ..wide };
    let inset = painter.with_clip_rect(window);
    draw(&inset, &Lens { horizon: window.center() - long.disc(&subject).0.to_vec2(), ..long });
    inset.vline(window.center().x, window.y_range(), Stroke::new(1.0, faint(WHITE, 0.45)));
    painter.rect_stroke(window, 0, Stroke::new(1.0, MUTED), StrokeKind::Outside);
    let words = tr!("cue-view-help");
    painter.text(screen.left_top() + vec2(12.0, 12.0), Align2::LEFT_TOP, words, theme::plain(12.0), MUTED);
}

/// `tip` is left and up in ball radii, and `gap` is from the tip to the ball in metres.
fn draw_cue(painter: &Painter, lens: &Lens, ball: &Ball, tip: DVec2, gap: f64) {
    const TIP_RADIUS: f64 = 0.005;
    const ASH: Color32 = Color32::from_rgb(214, 180, 128);
    let last = BEHIND - 0.1;
    let section = |behind: f64, side: f64| {
        let place = ball.position - lens.forward * behind
            + lens.forward.perp() * (tip.x * ball.radius + side * (TIP_RADIUS + 0.005 * behind));
        lens.point(place, ball.radius * (1.0 + tip.y) + 0.12 * behind)
    };
    let start = (ball.radius + 0.6 * gap).min(last - 0.05);
    for (from, to, colour) in [
        (start, last, ASH),
        (start, start + 0.012, Color32::from_rgb(226, 204, 140)),
        (start, start + 0.004, Color32::from_rgb(38, 108, 204)),
    ] {
        painter.add(Shape::convex_polygon(
            vec![section(from, 1.0), section(from, -1.0), section(to, -1.0), section(to, 1.0)],
            colour,
            Stroke::NONE,
        ));
    }
}
