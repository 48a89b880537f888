//! A cue and a cloth as they look in play: the baulk end of a table, with the cue at the ball. Lengths are in metres.

use glam::DVec2;
use tiny_skia::Pixmap;

use super::{
    balls::{NUMBER_REACH, Sphere},
    cue::Cue,
    numerals::Numerals,
    rack_close_up::with_balls,
    sprite::sprite,
    surface::{Surface, Texture},
};
use crate::{
    decor::{Cloth, CueFinish},
    physics::{Ball, Stroke},
    rules::Frame,
    table::SURROUND,
};

const SEEN_WIDTH: f64 = 2.05;
const AIM_DEG: f64 = -9.0;
const CUE_GAP: f64 = 0.03;
/// Where the cue ball and two others lie, as shares of the picture from its centre.
const PLACES: [DVec2; 3] = [DVec2::new(0.29, -0.15), DVec2::new(0.41, -0.22), DVec2::new(0.2, 0.14)];
/// The lamp is dimmer at the table's edge than a picture should be.
const GAIN: f64 = 1.2;

/// An opaque picture of about 2 by 1, with the first and the last of a frame's balls.
pub(crate) fn kit_on_table(frame: &Frame, cloth: Cloth, finish: CueFinish, width: u32, height: u32) -> Pixmap {
    let (table, ids) = (frame.table(), frame.game().ball_ids);
    let pixel = SEEN_WIDTH / f64::from(width.max(1));
    let size = DVec2::new(width.into(), height.into()) * pixel;
    let centre = (table.size() / 2.0 + 0.9 * SURROUND - size / 2.0) * DVec2::new(-1.0, 1.0);
    let balls = PLACES.map(|place| Ball::on(table, centre + place * size));
    let shown = [ids[0], ids[ids.len() - 1], ids[1]].into_iter().zip(&balls);
    let spheres: Vec<Sphere> = shown.map(|(id, ball)| Sphere::new(id, ball)).collect();
    let cue = Cue::new(&balls[0], &Stroke::new(AIM_DEG, 1.0), CUE_GAP).finished(finish);
    let surface = Surface::new(table, cloth, Texture::Woven, pixel);
    let numerals = Numerals::new(2.0 * NUMBER_REACH * balls[0].radius / pixel);
    sprite(width, height, |at| {
        let at = centre + at * pixel;
        let ground = surface.colour(at) * GAIN * surface.coverage(at) * (1.0 - cue.shadow(at));
        let (wood, opacity) = cue.colour(at, pixel);
        (with_balls(ground, &spheres, at, pixel, &numerals).lerp(wood, opacity), 1.0)
    })
}
