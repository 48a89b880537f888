//! Pictures drawn without a GPU: a shot as a PNG, shots as a GIF, and the window's thumbnails and still lifes.
//!
//! The shading follows the window's shaders in `assets/shaders`, so a change to the look belongs in both.

mod balls;
mod caption;
mod cue;
#[cfg(any(feature = "gui", test))]
mod cue_close_up;
mod film;
#[cfg(any(feature = "gui", test))]
mod kit_on_table;
mod lettering;
pub(crate) mod line;
mod motion;
mod numerals;
mod painter;
mod palette;
mod patch;
#[cfg(any(feature = "gui", test))]
mod rack_close_up;
mod reel;
mod shading;
mod sprite;
mod surface;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "gui", test))]
mod thumbnail;
#[cfg(any(feature = "gui", test))]
mod trophy;
mod woodwork;
pub(crate) mod wordmark;

pub(crate) use film::film;
#[cfg(feature = "gui")]
pub(crate) use thumbnail::detail;

use self::{balls::Sphere, cue::Cue, painter::Painter, patch::Patch, surface::Texture};
#[cfg(any(feature = "gui", test))]
pub(crate) use self::{
    cue_close_up::cue_close_up, kit_on_table::kit_on_table, rack_close_up::rack_close_up, thumbnail::thumbnail,
    trophy::trophy,
};
use crate::{decor::Cloth, physics::Ball, training::Shot};

const PICTURE_PIXELS: u32 = 1600;
/// How far the tip is from the ball, in metres.
const CUE_GAP: f64 = 0.03;
/// The paths of a longer shot are left out.
const MAX_PATH_SECONDS: f64 = 30.0;
const MAX_PATH_EVENTS: usize = 2000;

/// A PNG of the position before a shot, with the cue on its line and the path of each ball that moves.
pub(crate) fn picture(shot: &Shot, cloth: Cloth, caption: &str) -> Vec<u8> {
    let (scene, (struck, stroke)) = (shot.scene(), shot.stroke());
    let painter = Painter::new(&scene.table, cloth, PICTURE_PIXELS, Texture::Woven);
    let mut stage = painter.stage().clone();
    draw_paths(&painter, &mut stage, shot);
    painter.balls(&mut stage, &spheres(&scene.ids, &scene.balls));
    painter.cue(&mut stage, &Cue::new(&scene.balls[struck], &stroke, CUE_GAP));
    let pixels = [stage.pixels, painter.caption(caption).pixels].concat();

    let mut bytes = Vec::new();
    let size = painter.whole().size();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    // The cloth's weave hardly compresses, however long is spent on it.
    encoder.set_compression(png::Compression::Fast);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels.as_flattened()))
        .expect("memory takes any image");
    bytes
}

/// There are none unless they lead to where the balls really stopped.
fn draw_paths(painter: &Painter, stage: &mut Patch, shot: &Shot) {
    let (trails, outcome) = shot.trace(MAX_PATH_SECONDS, MAX_PATH_EVENTS);
    if shot.script().is_running(&outcome) || shot.overruling_balls(&outcome).is_some() {
        return;
    }
    let scene = shot.scene();
    let ends = spheres(&scene.ids, &outcome.stopped_balls());
    for ((trail, end), start) in trails.iter().zip(&ends).zip(&scene.balls) {
        if trail.points.iter().any(|point| point.distance(start.position) > start.radius) {
            painter.path(stage, &trail.points, end);
        }
    }
}

fn spheres(ids: &[String], balls: &[Ball]) -> Vec<Sphere> {
    ids.iter().zip(balls).map(|(id, ball)| Sphere::new(id, ball)).collect()
}
