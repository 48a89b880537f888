use glam::DVec2;

use super::*;
use crate::{
    look::{Look, Rgb},
    storage::parse_scenes,
    training::Shot,
};

fn shot(scene: &str) -> Shot {
    Shot::new(&parse_scenes(scene).unwrap()[0], Vec::new()).unwrap()
}

fn cut_blue() -> Shot {
    shot(
        r#"{"table": "snooker", "stroke": {"ball": "cue", "aim_deg": 3, "speed": 2},
        "balls": [{"id": "cue", "pos": [-0.5, 0]}, {"id": "blue", "pos": [0, 0]}, {"id": "pink", "pos": [-1, 0.5]}]}"#,
    )
}

/// The picture that a viewer is left with, its width, and how long the film lasts in seconds.
fn last_frame(bytes: &[u8]) -> (Vec<u8>, usize, f64) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut seconds) = (vec![0; 4 * width * usize::from(decoder.height())], 0.0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        seconds += f64::from(frame.delay) / 100.0;
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            screen[4 * ((top + index / across) * width + left + index % across)..][..4].copy_from_slice(pixel);
        }
    }
    (screen, width, seconds)
}

#[track_caller]
fn assert_shows(pixels: &[u8], width: usize, scene: &Scene, place: DVec2, colour: Rgb) {
    let at = Painter::new(&scene.table, Cloth::Traditional, width as u32).pixel(place);
    let found = &pixels[4 * (at.y as usize * width + at.x as usize)..][..3];
    assert!(found.iter().zip(colour).all(|(found, wanted)| found.abs_diff(wanted) < 48), "{found:?} is not {colour:?}");
}

#[test]
fn a_film_runs_in_real_time_and_ends_with_each_ball_where_it_stopped() {
    let (shot, scene) = (cut_blue(), cut_blue().scene().clone());
    let bytes = film(&[(shot.clone(), "丁 <cuts> the blue".repeat(20))], Cloth::Traditional).unwrap();
    let ((pixels, width, seconds), outcome) = (last_frame(&bytes), shot.outcome());
    assert!((2.0..3.0).contains(&(seconds - outcome.time())), "{seconds} s");
    assert!(bytes.len() < 200_000, "{} bytes", bytes.len());
    for (id, ball) in scene.ids.iter().zip(outcome.balls()) {
        assert_shows(&pixels, width, &scene, ball.position, Look::of(id).colour);
    }
    // Nothing is left behind where the blue and the cue were.
    for place in [DVec2::new(0.012, -0.012), DVec2::new(-0.8, -0.0157)] {
        assert_shows(&pixels, width, &scene, place, scene.table.cloth_colour(Cloth::Traditional));
    }
}

#[test]
fn a_long_run_of_shots_that_never_stop_is_still_small_enough_to_post() {
    let endless = shot(
        r#"{"table": {"box": [1, 0.5]}, "physics": {"preset": "ideal"}, "stroke": {"ball": "cue", "aim_deg": 10, "speed": 0.3},
        "balls": [{"id": "cue", "pos": [0, 0]}]}"#,
    );
    let bytes = film(&vec![(endless.clone(), String::new()); 12], Cloth::Red).unwrap();
    assert!(bytes.len() < 8_000_000 && (90.0..105.0).contains(&last_frame(&bytes).2));
    assert!(film(&vec![(endless, String::new()); 301], Cloth::Red).unwrap_err().to_string().contains("300 strokes"));
}

#[test]
fn a_picture_shows_the_position_on_the_chosen_cloth() {
    let scene = cut_blue().scene().clone();
    let mut reader = png::Decoder::new(std::io::Cursor::new(picture(&scene, Cloth::Red, ""))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    for (id, ball) in scene.ids.iter().zip(&scene.balls) {
        assert_shows(&pixels, width, &scene, ball.position, Look::of(id).colour);
    }
    assert_shows(&pixels, width, &scene, DVec2::new(0.5, 0.3), scene.table.cloth_colour(Cloth::Red));
    assert_shows(&pixels, width, &scene, scene.table.shape().mouths[0].well().centre, [0; 3]);
}
