//! What some games add to the table: chalk lines, and the cushion counter.

use bevy::prelude::Res;
use bevy_egui::egui::Stroke;

use super::CurrentMatch;
use crate::{
    gui::{
        table::{
            Edge, Panels,
            pen::{WHITE, faint},
            plate_in,
        },
        theme::{ACCENT, ALARM, TEXT, widgets},
    },
    i18n::{Text, text},
    rules::cannon::CannonCount,
};

pub(super) fn draw_chalk_lines(panels: Panels, game: Res<CurrentMatch>) {
    let frame = game.frame();
    let pen = panels.pen("chalk lines");
    let balls: Vec<_> =
        (0..frame.balls().len()).map(|ball| game.shot().map_or(frame.balls()[ball], |shot| shot.ball(ball))).collect();
    // The lines are drawn over the balls, so they are left out where one lies.
    let is_bare = |place: &glam::DVec2| {
        balls.iter().all(|ball| !ball.is_on_table() || ball.position.distance(*place) > ball.radius)
    };
    for line in (frame.game().chalk_lines)(frame.table()) {
        let places: Vec<_> = line
            .windows(2)
            .flat_map(|leg| {
                let steps = (leg[0].distance(leg[1]) / 0.004).ceil().max(1.0);
                (0..=steps as u32).map(move |step| leg[0].lerp(leg[1], f64::from(step) / steps))
            })
            .collect();
        for run in places.split(|place| !is_bare(place)).filter(|run| run.len() > 1) {
            pen.hairline(run, Stroke::new(1.0, faint(WHITE, 0.12)));
        }
    }
}

/// Counts the cue ball's cushions as it runs, until it meets the second ball.
pub(super) fn draw_cushion_counter(mut panels: Panels, game: Res<CurrentMatch>) {
    let frame = game.frame();
    if frame.table().has_pockets() || frame.is_lag() {
        return;
    }
    let count = game.shot().map(|shot| CannonCount::of(shot.events(), frame.cue_ball())).unwrap_or_default();
    let colour = match (count.cushions >= frame.game().cushions_for_a_point, count.balls == 2) {
        (true, true) => ACCENT,
        (false, true) => ALARM,
        (_, false) => TEXT,
    };
    // Down the cue the foot of the picture has the balls, and its top middle the telescope.
    let (edge, offset) = match (panels.layout.is_in_perspective(), panels.layout.is_upright) {
        (true, true) | (false, false) => (Edge::Bottom, 0.0),
        (true, false) => (Edge::Top, -0.34),
        (false, true) => (Edge::Top, 0.0),
    };
    let plate = plate_in(panels.counter_strip(edge), edge, offset * panels.layout.table.width(), 130.0);
    panels.keep_clear(plate);
    widgets::counter(
        &panels.pen("cushion counter").painter,
        plate,
        text!("play-cushion-counter"),
        Text::verbatim(count.cushions),
        colour,
    );
}
