//! Shots as a GIF.

use glam::DVec2;

use super::{
    balls::Sphere,
    cue::Cue,
    motion,
    painter::Painter,
    patch::{Area, Patch},
    reel::Reel,
    spheres,
    surface::Texture,
};
use crate::{
    decor::Cloth,
    i18n::{Text, text, tr},
    look::{Look, Rgb},
    physics::{Ball, Stroke},
    table::Table,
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
/// How many pixels each look of ball has in the palette's sample, so that a few pixels of it count beside the cloth.
const SAMPLE_PER_LOOK: usize = 3000;

/// A GIF of some shots on one table, each over its caption.
pub(crate) fn film(shots: &[(Shot, String)], cloth: Cloth) -> Result<Vec<u8>, Text> {
    if !(1..=MAX_SHOTS).contains(&shots.len()) || shots[0].0.scene().balls.len() > MAX_BALLS {
        return Err(text!("film-too-much", strokes = MAX_SHOTS, balls = MAX_BALLS));
    }
    let painter = Painter::new(&shots[0].0.scene().table, cloth, WIDTH_PIXELS, Texture::Dithered);
    let seconds: Vec<f64> = shots.iter().map(|(shot, _)| shot.outcome().time().min(MAX_SHOT_SECONDS)).collect();
    let min_speed = (seconds.iter().sum::<f64>() / MAX_FILM_SECONDS).max(1.0);
    for speed in [1.0, 2.0, 4.0, 8.0].map(|hurry| hurry * min_speed) {
        let mut reel = Reel::new(painter.whole(), sample(&painter, shots));
        for ((shot, caption), &seconds) in shots.iter().zip(&seconds) {
            shoot(&mut reel, &painter, shot, caption, seconds, speed);
        }
        if let Some(bytes) = Some(reel.finish(ENDING)).filter(|bytes| bytes.len() <= MAX_BYTES) {
            return Ok(bytes);
        }
    }
    Err(text!("film-too-large", megabytes = MAX_BYTES / 1_000_000))
}

/// Pixels of all that a film shows: the table, cues, trails, a caption and every look of ball.
fn sample(painter: &Painter, shots: &[(Shot, String)]) -> Vec<Rgb> {
    let (first, caption) = &shots[0];
    let table = &first.scene().table;
    let mut stage = painter.stage().clone();
    for slope in [-1.0, -0.5, 0.1, 0.5, 1.0] {
        let end = DVec2::new(0.5, 0.5 * slope) * table.size();
        painter.trail(&mut stage, [-end, end]);
    }
    for aim_deg in [10.0, 170.0, 205.0] {
        painter.cue(&mut stage, &Cue::new(&Ball::on(table, DVec2::ZERO), &Stroke::new(aim_deg, 1.0), 0.0));
    }
    let mut pixels = [stage.pixels, painter.caption(caption).pixels].concat();

    let mut looks: Vec<Look> = Vec::new();
    for (id, ball) in shots.iter().flat_map(|(shot, _)| shot.scene().ids.iter().zip(&shot.scene().balls)) {
        let sphere = Sphere::new(id, ball);
        if !looks.contains(&sphere.look) {
            looks.push(sphere.look);
            pixels.extend(ball_sample(painter, sphere).into_iter().cycle().take(SAMPLE_PER_LOOK));
        }
    }
    pixels
}

/// A ball on the cloth, at several places that fall differently on the pixels.
fn ball_sample(painter: &Painter, sphere: Sphere) -> Vec<Rgb> {
    let at = |step: u8| {
        let position = DVec2::new(0.37, 0.23) * sphere.radius * f64::from(step);
        let mut patch = painter.stage().cut(painter.area([position - sphere.radius, position + sphere.radius]));
        painter.balls(&mut patch, &[Sphere { position, ..sphere }]);
        patch.pixels
    };
    let pixels: Vec<Rgb> = (0..6).flat_map(at).collect();
    let stride = pixels.len() / SAMPLE_PER_LOOK + 1;
    pixels.into_iter().step_by(stride).collect()
}

fn shoot(reel: &mut Reel, painter: &Painter, shot: &Shot, caption: &str, seconds: f64, speed: f64) {
    let scene = shot.scene();
    let (struck, stroke) = shot.stroke();
    let mut take = Take::new(reel, painter, &scene.table, caption, spheres(&scene.ids, &scene.balls));
    let cue = |gap: f64| Cue::new(&scene.balls[struck], &stroke, gap);
    take.show(Some(&cue(SWING[0])), ADDRESS);
    for gap in SWING.into_iter().step_by(speed as usize) {
        take.show(Some(&cue(gap)), FRAME);
    }

    let mut simulation = scene.start();
    let mut script = shot.script();
    let mut trail_end = scene.balls[struck].position;
    let step = speed * f64::from(FRAME) / 100.0;
    for frame in 1..=(seconds / step).ceil() as u32 {
        while script.step(&mut simulation, (f64::from(frame) * step).min(seconds)).is_some() {
            take.extend_trail(&mut trail_end, &simulation.ball(struck));
        }
        take.extend_trail(&mut trail_end, &simulation.ball(struck));
        take.move_balls(motion::follow, simulation.balls(), step);
        take.show(None, FRAME);
    }
    while take.move_balls(motion::settle, simulation.balls(), step) {
        take.show(None, FRAME);
    }
    if let Some(balls) = shot.overruling_balls(&shot.outcome()) {
        let caption = tr!("shot-ending-stands-caption");
        Take::new(reel, painter, &scene.table, &caption, spheres(&scene.ids, &balls)).show(None, ENDING);
    }
}

/// One shot as it is filmed. Only what has changed is drawn again.
struct Take<'a> {
    reel: &'a mut Reel,
    painter: &'a Painter,
    table: &'a Table,
    /// The table with the trail so far.
    stage: Patch,
    balls: Vec<Sphere>,
    /// What the next frame must draw again, for the balls and for all else.
    moved: Vec<Area>,
    stale: Option<Area>,
}

impl<'a> Take<'a> {
    fn new(reel: &'a mut Reel, painter: &'a Painter, table: &'a Table, caption: &str, balls: Vec<Sphere>) -> Self {
        reel.draw(&painter.caption(caption));
        let stage = painter.stage().clone();
        Self { reel, painter, table, stale: Some(stage.area), stage, balls, moved: Vec::new() }
    }

    fn spoil(&mut self, reach: [DVec2; 2]) {
        let area = self.painter.area(reach);
        self.stale = Some(self.stale.map_or(area, |stale| stale.joined_to(area)));
    }

    fn extend_trail(&mut self, end: &mut DVec2, ball: &Ball) {
        if ball.is_on_table() && ball.position != *end {
            self.painter.trail(&mut self.stage, [*end, ball.position]);
            self.spoil([*end, ball.position]);
            *end = ball.position;
        }
    }

    /// Gives whether any looks different after those seconds.
    fn move_balls(
        &mut self,
        motion: fn(&mut Sphere, &Ball, &Table, f64),
        balls: impl Iterator<Item = Ball>,
        seconds: f64,
    ) -> bool {
        for (sphere, ball) in self.balls.iter_mut().zip(balls) {
            let before = *sphere;
            motion(sphere, &ball, self.table, seconds);
            if *sphere != before {
                self.moved.push(self.painter.area(before.reach()).joined_to(self.painter.area(sphere.reach())));
            }
        }
        !self.moved.is_empty()
    }

    fn show(&mut self, cue: Option<&Cue>, delay: u16) {
        if let Some(cue) = cue {
            self.spoil(cue.reach());
        }
        for area in self.moved.drain(..).chain(self.stale) {
            let mut patch = self.stage.cut(area);
            self.painter.balls(&mut patch, &self.balls);
            if let Some(cue) = cue {
                self.painter.cue(&mut patch, cue);
            }
            self.reel.draw(&patch);
        }
        self.reel.show(delay);
        self.stale = cue.map(|cue| self.painter.area(cue.reach()));
    }
}
