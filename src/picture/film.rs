//! Shots as a GIF. Each frame holds only the pixels that have changed, which is what keeps it small.

use std::{borrow::Cow, collections::HashMap};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use glam::DVec2;
use tiny_skia::{IntRect, Pixmap};

use super::painter::Painter;
use crate::{
    decor::Cloth,
    i18n::{Text, text, tr},
    look::Rgb,
    maths::direction,
    physics::{Ball, CUE_LENGTH},
    training::Shot,
};

const WIDTH_PIXELS: u32 = 720;
/// How long a frame, the opening position of a shot and the film's last frame are shown, in hundredths of a second.
const FRAME: u16 = 4;
const ADDRESS: u16 = 45;
const ENDING: u16 = 160;
/// How far the tip is from the ball in each frame of the stroke, in metres.
const SWING: [f64; 9] = [0.02, 0.04, 0.08, 0.12, 0.15, 0.16, 0.16, 0.1, 0.02];
/// A longer shot is cut off.
const MAX_SHOT_SECONDS: f64 = 20.0;
/// A longer film is speeded up.
const MAX_FILM_SECONDS: f64 = 90.0;
/// A film that is larger than this, which some chat programs refuse, is made again at twice the speed.
const MAX_BYTES: usize = 8_000_000;
const MAX_SHOTS: usize = 300;
const MAX_BALLS: usize = 500;
const TRANSPARENT: u8 = 255;

/// A GIF of some shots on one table, each over its caption.
pub(crate) fn film(shots: &[(Shot, String)], cloth: Cloth) -> Result<Vec<u8>, Text> {
    if !(1..=MAX_SHOTS).contains(&shots.len()) || shots[0].0.scene().balls.len() > MAX_BALLS {
        return Err(text!("film-too-much", strokes = MAX_SHOTS, balls = MAX_BALLS));
    }
    let painter = Painter::new(&shots[0].0.scene().table, cloth, WIDTH_PIXELS);
    let seconds: Vec<f64> = shots.iter().map(|(shot, _)| shot.outcome().time().min(MAX_SHOT_SECONDS)).collect();
    let min_speed = (seconds.iter().sum::<f64>() / MAX_FILM_SECONDS).max(1.0);
    for speed in [1.0, 2.0, 4.0, 8.0].map(|hurry| hurry * min_speed) {
        let mut reel = Reel::new(&painter, &shots[0].0);
        for ((shot, caption), &seconds) in shots.iter().zip(&seconds) {
            shoot(&mut reel, &painter, shot, caption, seconds, speed);
        }
        if let Some(bytes) = Some(reel.finish()).filter(|bytes| bytes.len() <= MAX_BYTES) {
            return Ok(bytes);
        }
    }
    Err(text!("film-too-large", megabytes = MAX_BYTES / 1_000_000))
}

fn shoot(reel: &mut Reel, painter: &Painter, shot: &Shot, caption: &str, seconds: f64, speed: f64) {
    let scene = shot.scene();
    let (struck, stroke) = shot.stroke();
    let cue_ball = scene.balls[struck];
    let back = -direction(stroke.aim_deg);
    let mut table = painter.table(caption);
    let mut show = |table: &Pixmap, changed: &[DVec2], balls: &[Ball], gap: Option<f64>, delay: u16| {
        let area = area_round(changed.iter().map(|&point| painter.pixel(point)), table);
        let mut part = table.clone_rect(area).expect("the area is within the picture");
        painter.balls(&mut part, [area.x(), area.y()], &scene.ids, balls);
        if let Some(gap) = gap {
            painter.cue(&mut part, [area.x(), area.y()], cue_ball.position + back * (cue_ball.radius + gap), back);
        }
        reel.add(&part, area, delay);
    };
    let everywhere = [DVec2::splat(-1e7), DVec2::splat(1e7)];
    let butt = cue_ball.position + back * (CUE_LENGTH + 0.4);
    let cue = [cue_ball.position - 0.03, cue_ball.position + 0.03, butt - 0.03, butt + 0.03];
    show(&table, &everywhere, &scene.balls, Some(SWING[0]), ADDRESS);
    for gap in SWING.into_iter().step_by(speed as usize) {
        show(&table, &cue, &scene.balls, Some(gap), FRAME);
    }

    let mut simulation = scene.start();
    let mut script = shot.script();
    let mut before = scene.balls.clone();
    let mut changed = cue.to_vec();
    let step = speed * f64::from(FRAME) / 100.0;
    for frame in 1..=(seconds / step).ceil() as u32 {
        while let Some(event) = script.step(&mut simulation, (f64::from(frame) * step).min(seconds)) {
            changed.extend(event.balls().flat_map(|ball| Painter::reach(&simulation.ball(ball))));
            follow(painter, &mut table, &mut before[struck], simulation.ball(struck), &mut changed);
        }
        let balls: Vec<Ball> = simulation.balls().collect();
        follow(painter, &mut table, &mut before[struck], balls[struck], &mut changed);
        let moved = before.iter().zip(&balls).filter(|(before, now)| before != now);
        changed.extend(moved.flat_map(|(before, now)| [before, now]).flat_map(Painter::reach));
        show(&table, &std::mem::take(&mut changed), &balls, None, FRAME);
        before = balls;
    }
    if let Some(balls) = shot.overruling_balls(&shot.outcome()) {
        show(&painter.table(&tr!("shot-ending-stands-caption")), &everywhere, &balls, None, ENDING);
    }
}

/// Draws the cue ball's trail on to where it is now.
fn follow(painter: &Painter, table: &mut Pixmap, last: &mut Ball, now: Ball, changed: &mut Vec<DVec2>) {
    if *last != now {
        if now.is_on_table() {
            painter.trail(table, [last.position, now.position]);
        }
        changed.extend([*last, now].iter().flat_map(Painter::reach));
        *last = now;
    }
}

/// It is never empty.
fn area_round(pixels: impl Iterator<Item = DVec2> + Clone, image: &Pixmap) -> IntRect {
    let last = DVec2::new(image.width().into(), image.height().into()) - 1.0;
    let low = (pixels.clone().reduce(DVec2::min).unwrap_or_default() - 2.0).clamp(DVec2::ZERO, last);
    let high = (pixels.reduce(DVec2::max).unwrap_or_default() + 2.0).clamp(low, last);
    IntRect::from_ltrb(low.x as i32, low.y as i32, high.x as i32 + 1, high.y as i32 + 1).expect("it has a pixel")
}

struct Reel {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
    /// The picture as a viewer has it by now.
    shown: Vec<u8>,
    /// It is written once it is known how long it stays.
    last_frame: Option<Frame<'static>>,
}

impl Reel {
    /// The colours are taken from the table with a shot's balls drawn large on it.
    fn new(painter: &Painter, shot: &Shot) -> Self {
        let mut sample = painter.table("Screwback");
        let scene = shot.scene();
        let cell = scene.table.size() / DVec2::new(6.0, 4.0);
        let count = scene.balls.len().min(24);
        let place = |index: usize| DVec2::new((index % 6) as f64 - 2.5, (index / 6) as f64 - 1.5) * cell;
        let large: Vec<Ball> =
            (0..count).map(|index| Ball::new(place(index), 0.42 * cell.min_element(), 1.0)).collect();
        painter.balls(&mut sample, [0, 0], &scene.ids, &large);
        painter.cue(&mut sample, [0, 0], DVec2::ZERO, DVec2::X);
        let width = sample.width() as u16;
        let height = sample.height() as u16;
        let mut colours = Frame::from_rgba_speed(width, height, sample.data_mut(), 10).palette.unwrap_or_default();
        colours.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &colours).expect("memory takes any GIF");
        encoder.set_repeat(Repeat::Infinite).expect("memory takes any GIF");
        let palette = colours.as_chunks().0[..TRANSPARENT.into()].to_vec();
        let shown = vec![TRANSPARENT; usize::from(width) * usize::from(height)];
        Self { encoder, palette, nearest: HashMap::new(), shown, last_frame: None }
    }

    fn index_of(&mut self, colour: Rgb) -> u8 {
        let distance =
            |other: &Rgb| (0..3).map(|part| u32::from(other[part].abs_diff(colour[part])).pow(2)).sum::<u32>();
        let search = || (0..TRANSPARENT).min_by_key(|&index| distance(&self.palette[usize::from(index)])).unwrap_or(0);
        *self.nearest.entry(colour).or_insert_with(search)
    }

    fn add(&mut self, part: &Pixmap, area: IntRect, delay: u16) {
        let mut indices = Vec::with_capacity(part.pixels().len());
        let mut run = None;
        for (row, pixels) in (area.y() as usize..).zip(part.pixels().chunks(part.width() as usize)) {
            for (place, &pixel) in (row * WIDTH_PIXELS as usize + area.x() as usize..).zip(pixels) {
                run = run.filter(|&(last, _)| last == pixel);
                let (_, index) =
                    *run.get_or_insert_with(|| (pixel, self.index_of([pixel.red(), pixel.green(), pixel.blue()])));
                indices.push(if std::mem::replace(&mut self.shown[place], index) == index {
                    TRANSPARENT
                } else {
                    index
                });
            }
        }
        match &mut self.last_frame {
            Some(last) if indices.iter().all(|&index| index == TRANSPARENT) => last.delay += delay,
            _ => {
                self.write_last_frame(0);
                let [left, top, width, height] =
                    [area.x() as u32, area.y() as u32, area.width(), area.height()].map(|pixels| pixels as u16);
                let dispose = DisposalMethod::Keep;
                let transparent = Some(TRANSPARENT);
                let buffer = Cow::Owned(indices);
                self.last_frame =
                    Some(Frame { delay, dispose, transparent, left, top, width, height, buffer, ..Frame::default() });
            }
        }
    }

    fn write_last_frame(&mut self, longer: u16) {
        if let Some(frame) = self.last_frame.take() {
            self.encoder.write_frame(&Frame { delay: frame.delay + longer, ..frame }).expect("memory takes any GIF");
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.write_last_frame(ENDING);
        self.encoder.into_inner().expect("memory takes any GIF")
    }
}
