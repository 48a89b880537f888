//! What the lab draws over the table: predicted paths, and the last impact close up.

use bevy::prelude::Res;
use bevy_egui::egui::Color32;

use super::{instruments::Lab, paths::PredictedPaths};
use crate::{
    gui::{
        table::{
            ImpactDetail, Panels, Position, ShotStatus,
            pen::{Pen, faint},
        },
        theme::{ACCENT, TEXT, widgets},
    },
    i18n::{decimal, text},
    look::Look,
};

/// The longest velocity arrow, in points.
const ARROW: f64 = 90.0;

pub(super) fn draw_overlay(
    panels: Panels,
    lab: Res<Lab>,
    paths: Res<PredictedPaths>,
    position: Res<Position>,
    status: Res<ShotStatus>,
) {
    let pen = panels.pen("lab overlay");
    for trail in &paths.before_change {
        pen.dashes(&trail.points, faint(TEXT, 0.6));
    }
    for (trail, id) in paths.trails.iter().zip(&position.ids) {
        let tint = widgets::colour(Look::of(id).colour).lerp_to_gamma(Color32::WHITE, 0.4);
        pen.line(&trail.points, faint(tint, 0.6));
    }
    if lab.shows_impacts && status.seconds.is_some() {
        for &(_, position) in &lab.sub_steps {
            pen.dot(position, TEXT);
        }
        if let Some(impact) = &lab.last_impact {
            close_up(&pen, impact);
        }
    }
}

fn close_up(pen: &Pen, impact: &ImpactDetail) {
    let point = 1.0 / pen.view.points_per_metre;
    pen.dashes(&[impact.contact - impact.normal * 130.0 * point, impact.contact + impact.normal * 130.0 * point], TEXT);
    let fastest = impact.balls.iter().map(|ball| ball.before.length().max(ball.after.length())).fold(1e-9, f64::max);
    let scale = ARROW * point / fastest;
    for ball in &impact.balls {
        pen.ring(ball.centre, ball.radius, faint(TEXT, 0.7));
        let incoming = ball.before.normalize_or_zero();
        let outgoing = ball.after.normalize_or_zero();
        let arrival = ball.centre - incoming * ball.radius;
        let departure = ball.centre + outgoing * ball.radius;
        let arrows = [
            (arrival - ball.before * scale, arrival, ball.before, TEXT),
            (departure, departure + ball.after * scale, ball.after, ACCENT),
        ];
        for (from, to, velocity, colour) in arrows.into_iter().filter(|arrow| arrow.2.length() > 0.03 * fastest) {
            pen.arrow(from, to, colour);
            // Speeds before go on the arrows' left and speeds after on their right, so that they never meet.
            let (at, side) = if colour == TEXT { (from, velocity.perp()) } else { (to, -velocity.perp()) };
            pen.label_beside(
                at,
                side,
                0.0,
                text!("quantity-metres-per-second", value = decimal(velocity.length(), 2)),
                colour,
            );
        }
    }
    pen.label_beside(
        impact.contact,
        impact.normal,
        132.0 * point,
        text!("lab-impact-normal", seconds = decimal(impact.time, 6)),
        TEXT,
    );
}
