//! The table in perspective: where the eye is, and where each place falls on the screen.

use bevy_egui::egui::{Pos2, Rect, pos2, vec2};
use glam::{DVec2, DVec3};

use crate::{
    maths::direction,
    physics::Ball,
    table::{SURROUND, Table},
};

/// Where a player's eye is, in ball radii behind the cue ball and above the cloth.
const EYE_BEHIND: f64 = 28.0;
const EYE_HEIGHT: f64 = 12.0;
/// The focal length, in heights of the picture, unless that would be more than so many of its widths.
const FOCAL_HEIGHTS: f64 = 1.55;
const FOCAL_WIDTHS: f64 = 0.95;
/// A picture that is taller than it is wide would then show little but cloth, so it has a longer lens.
const UPRIGHT_FOCAL_HEIGHTS: f64 = 1.15;
/// How far down the picture the horizon is.
const HORIZON: f64 = 0.175;

/// The television camera's place, in lengths of the table, and the part of the window that it fits the table into.
const TELEVISION: DVec3 = DVec3::new(1.22, 0.5, 0.45);
const TELEVISION_FRAME: Rect = Rect::from_min_max(pos2(0.405, 0.26), pos2(0.975, 0.8));
const UPRIGHT_TELEVISION_FRAME: Rect = Rect::from_min_max(pos2(0.03, 0.13), pos2(0.97, 0.43));

/// The top of the cushions and the rails, in metres above the cloth.
pub fn rail_height(table: &Table) -> f64 {
    1.45 * table.standard_ball().0
}

pub fn centre_of(ball: &Ball) -> DVec3 {
    ball.position.extend(ball.radius + ball.height)
}

/// A circle on screen, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    pub centre: Pos2,
    pub radius: f32,
}

/// A camera that is never rolled. Places are in metres, with z up from the cloth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub eye: DVec3,
    /// A unit vector, which must not be upright.
    pub forward: DVec3,
    /// Points on screen for each metre across, at one metre away.
    pub focal: f64,
    /// Where on screen `forward` leads.
    pub centre: Pos2,
}

impl Lens {
    /// The eye of a player who is down on a ball. The line of aim runs straight up the middle of the picture.
    pub fn down_the_cue(picture: Rect, ball: DVec2, radius: f64, aim_deg: f64) -> Self {
        let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
        let usual = (FOCAL_HEIGHTS * height).min(FOCAL_WIDTHS * width);
        let focal = if height > width { UPRIGHT_FOCAL_HEIGHTS * height } else { usual };
        let aim = direction(aim_deg);
        Self {
            eye: (ball - aim * EYE_BEHIND * radius).extend(EYE_HEIGHT * radius),
            forward: aim.extend(-(0.5 - HORIZON) * height / focal).normalize(),
            focal,
            centre: picture.center(),
        }
    }

    /// A three-quarter view from the top end, with the table to the right of the window, or high in an upright one.
    pub fn television(window: Rect, table: &Table) -> Self {
        let eye = TELEVISION * table.size().x;
        let unit = Self { eye, forward: -eye.normalize(), focal: 1.0, centre: Pos2::ZERO };
        let half = table.size() / 2.0 + SURROUND;
        let corners = [half, -half, half * DVec2::new(1.0, -1.0), half * DVec2::new(-1.0, 1.0)];
        let outline: Vec<Pos2> = corners.iter().filter_map(|corner| unit.point(corner.extend(0.0))).collect();
        let seen = Rect::from_points(&outline);
        let frame = if window.aspect_ratio() < 1.0 { UPRIGHT_TELEVISION_FRAME } else { TELEVISION_FRAME };
        let [low, high] = [frame.min, frame.max].map(|at| window.lerp_inside(at.to_vec2()));
        let focal = ((high - low) / seen.size()).min_elem();
        Self { focal: focal.into(), centre: low.lerp(high, 0.5) - seen.center().to_vec2() * focal, ..unit }
    }

    /// The same eye, turned some share of the way towards a place.
    pub fn turned_to(self, place: DVec3, share: f64) -> Self {
        let towards = (place - self.eye).normalize_or(self.forward);
        let turned = self.forward.lerp(towards, share).normalize_or(self.forward);
        // Straight down there would be no telling left from right.
        Self { forward: if turned.truncate().length() > 0.01 { turned } else { self.forward }, ..self }
    }

    pub fn right(&self) -> DVec3 {
        self.forward.cross(DVec3::Z).normalize()
    }

    pub fn up(&self) -> DVec3 {
        self.right().cross(self.forward)
    }

    /// Metres to the right, down and ahead.
    fn seen(&self, place: DVec3) -> DVec3 {
        let offset = place - self.eye;
        DVec3::new(offset.dot(self.right()), -offset.dot(self.up()), offset.dot(self.forward))
    }

    fn on_screen(&self, seen: DVec3) -> Option<Pos2> {
        let offset = seen.truncate() * self.focal / seen.z;
        (seen.z > 1e-3).then(|| self.centre + vec2(offset.x as f32, offset.y as f32))
    }

    /// Where a place is on screen, unless it is behind the eye.
    pub fn point(&self, place: DVec3) -> Option<Pos2> {
        self.on_screen(self.seen(place))
    }

    /// The picture of a sphere. Away from the middle it is slightly oval, and this is its mean size.
    pub fn disc(&self, centre: DVec3, radius: f64) -> Option<Disc> {
        let seen = self.seen(centre);
        let stretch = (seen.length() / seen.z).sqrt();
        let disc = Disc { centre: self.on_screen(seen)?, radius: (radius * stretch * self.focal / seen.z) as f32 };
        // One that is abreast of the eye is far out of the picture, but would seem large enough to cover it.
        (seen.z > 2.0 * radius).then_some(disc)
    }

    /// The way from the eye through a point on screen, as far as one metre ahead.
    pub fn ray(&self, point: Pos2) -> DVec3 {
        let offset = point - self.centre;
        self.forward + (self.right() * f64::from(offset.x) - self.up() * f64::from(offset.y)) / self.focal
    }

    /// The part of a straight line that shows in a rectangle of the screen.
    pub fn segment(&self, ends: [DVec3; 2], within: Rect) -> Option<[Pos2; 2]> {
        let [from, to] = ends.map(|end| self.seen(end));
        let slope = |points: f32| f64::from(points) / self.focal;
        let (low, high) = (within.min - self.centre, within.max - self.centre);
        let inward_normals = [
            DVec3::new(1.0, 0.0, -slope(low.x)),
            DVec3::new(-1.0, 0.0, slope(high.x)),
            DVec3::new(0.0, 1.0, -slope(low.y)),
            DVec3::new(0.0, -1.0, slope(high.y)),
        ];
        let (mut first, mut last) = (0.0_f64, 1.0_f64);
        for normal in inward_normals {
            let (start, end) = (normal.dot(from), normal.dot(to));
            match (start < 0.0, end < 0.0) {
                (true, true) => return None,
                (true, false) => first = first.max(start / (start - end)),
                (false, true) => last = last.min(start / (start - end)),
                (false, false) => {}
            }
        }
        let clipped = [self.on_screen(from.lerp(to, first))?, self.on_screen(from.lerp(to, last))?];
        (first < last).then_some(clipped)
    }
}

/// A lens, and the balls that hide the cloth from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Perspective {
    pub lens: Lens,
    pub balls: Vec<Ball>,
}

impl Perspective {
    /// The stretches of a path that show in a rectangle of the screen, and that no ball hides.
    pub fn visible_runs(&self, path: &[DVec3], within: Rect) -> Vec<Vec<Pos2>> {
        let discs: Vec<Disc> =
            self.balls.iter().filter_map(|ball| self.lens.disc(centre_of(ball), ball.radius)).collect();
        let legs = path.windows(2).filter_map(|leg| self.lens.segment([leg[0], leg[1]], within));
        let mut runs: Vec<Vec<Pos2>> = Vec::new();
        for [from, to] in legs.flat_map(|leg| outside_discs(leg, &discs)) {
            match runs.last_mut().filter(|run| run.last().is_some_and(|end| end.distance(from) < 0.01)) {
                Some(run) => run.push(to),
                None => runs.push(vec![from, to]),
            }
        }
        runs
    }
}

fn outside_discs([from, to]: [Pos2; 2], discs: &[Disc]) -> Vec<[Pos2; 2]> {
    let (length, heading) = (from.distance(to), (to - from).normalized());
    let chord = |disc: &Disc| {
        let offset = disc.centre - from;
        let (along, aside) = (offset.dot(heading), offset.dot(heading.rot90()));
        let half = (disc.radius * disc.radius - aside * aside).max(0.0).sqrt();
        (half > 0.0 && along - half < length).then_some((along - half, along + half))
    };
    let mut hidden: Vec<(f32, f32)> = discs.iter().filter_map(chord).collect();
    hidden.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut shown = Vec::new();
    let mut reached = 0.0;
    for (start, end) in hidden.into_iter().chain([(length, length)]) {
        if start > reached {
            shown.push([from + heading * reached, from + heading * start]);
        }
        reached = end.max(reached);
    }
    shown
}
