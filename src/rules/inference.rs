//! Reading a nomination or a call from the aim, as a referee would.

use glam::DVec2;

use super::{BallSet, Declaration, Frame, spec::Calling};
use crate::{
    maths::{direction, distance_squared_to_segment},
    physics::{Ball, EventKind, Physics, Simulation, Stroke},
    table::{Cushion, Pocket},
};

/// How far ahead a stroke is followed, in seconds and in events, so that frictionless physics cannot hold things up.
const LOOK_AHEAD: f64 = 20.0;
const MAX_EVENTS: usize = 2000;
/// A ball that needs more rails than a double does was not obviously meant.
const OBVIOUS_RAILS: u8 = 1;

/// A stroke that passes this many ball radii from every ball on was not meant for any of them.
const NOWHERE_NEAR_RADII: f64 = 4.0;

/// The cue ball's way to its first contact.
struct Approach {
    /// The corners of its path, which runs on through the ball that it meets.
    path: Vec<DVec2>,
    /// The ball that it meets, and the simulation stopped at that instant.
    contact: Option<(usize, Simulation)>,
}

impl Frame {
    /// The declaration that a stroke makes obvious. It is always [allowed](Frame::allows), and is never a safety or a
    /// push out. Plants, doubles and escapes off cushions are recognised; a fluke is not called.
    pub fn infer_declaration(&self, stroke: &Stroke, physics: &Physics) -> Declaration {
        if self.allows(Declaration::None) && !self.free_ball() {
            return Declaration::None;
        }
        let Approach { path, contact } = self.approach(stroke, physics);
        let targets = self.targets();
        let hit = contact.as_ref().map(|(ball, _)| *ball).filter(|&ball| targets.contains(ball));
        // The touching ball counts as hit, so nominating it is what makes playing away legal.
        let touching = self.hit_by_touching().lowest();
        let played_at = contact.as_ref().filter(|(_, shot)| self.is_nowhere_near(targets, &path, shot));
        let not_on = played_at.map(|(ball, _)| *ball).filter(|&ball| self.allows(Declaration::Nominate(ball)));
        let Some(ball) = hit.or(touching).or(not_on).or_else(|| self.nearest_to_path(targets, &path)) else {
            return Declaration::None;
        };
        if self.game().calling == Calling::Ball {
            let nomination = Declaration::Nominate(ball);
            return if self.allows(nomination) { nomination } else { Declaration::None };
        }
        match contact.filter(|_| hit.is_some()) {
            Some((_, shot)) => self.obvious_call(ball, shot),
            None => self.call_along(ball, self.balls()[ball].position - self.balls()[self.cue_ball()].position),
        }
    }

    fn approach(&self, stroke: &Stroke, physics: &Physics) -> Approach {
        let (cue, start) = (self.cue_ball(), self.balls()[self.cue_ball()].position);
        let (mut path, mut heading) = (vec![start], direction(stroke.aim_deg));
        let diagonal = self.table().size().length();
        if let Ok(mut shot) = self.strike(stroke, physics) {
            while let Some(event) = shot.step(LOOK_AHEAD).ok().flatten().copied().filter(|_| path.len() < MAX_EVENTS) {
                let Ball { position, velocity, .. } = shot.ball(cue);
                path.push(position);
                if let Some(ball) = event.partner_of(cue) {
                    path.push(position + heading * diagonal);
                    return Approach { path, contact: Some((ball, shot)) };
                }
                heading = velocity.normalize_or(heading);
            }
            if shot.events().iter().any(|event| event.cushion().is_some()) {
                return Approach { path, contact: None };
            }
        }
        // Too soft to get anywhere, so the line of the cue is all there is to go by.
        let far = start + direction(stroke.aim_deg) * diagonal;
        Approach { path: vec![start, far], contact: None }
    }

    /// Whether the cue ball met no cushion before its first contact, on a line well wide of some balls.
    fn is_nowhere_near(&self, balls: BallSet, path: &[DVec2], until_contact: &Simulation) -> bool {
        let is_wide = |ball: usize| {
            let Ball { position, radius, .. } = self.balls()[ball];
            // A ball beside the cue ball's starting place is not on its line.
            let is_ahead = (position - path[0]).dot(path[1] - path[0]) > 0.0;
            let is_near = |leg: &[DVec2]| {
                distance_squared_to_segment(position, leg[0], leg[1]).sqrt() < NOWHERE_NEAR_RADII * radius
            };
            !(is_ahead && path.windows(2).any(is_near))
        };
        until_contact.events().iter().all(|event| event.cushion().is_none()) && balls.iter().all(is_wide)
    }

    /// The ball that a path passes closest to, as an angle seen from its start: one beside the cue ball is not meant.
    fn nearest_to_path(&self, balls: BallSet, path: &[DVec2]) -> Option<usize> {
        let miss = |ball: usize| {
            let place = self.balls()[ball].position;
            let legs = path.windows(2).map(|leg| distance_squared_to_segment(place, leg[0], leg[1]));
            legs.fold(f64::INFINITY, f64::min) / place.distance_squared(path[0])
        };
        balls.iter().min_by(|&a, &b| miss(a).total_cmp(&miss(b)))
    }

    /// Follows the ball just hit, and any that it is planted on to, to see which is bound for a pocket.
    fn obvious_call(&self, first: usize, mut shot: Simulation) -> Declaration {
        let targets = self.callable();
        let mut intended = self.call_along(first, shot.ball(first).velocity);
        let (mut leader, mut rails) = (first, 0);
        let mut visited = BallSet::of([self.cue_ball(), first]);
        while let Some(event) = shot.step(LOOK_AHEAD).ok().flatten().copied() {
            if let Some(next) = event.partner_of(leader).filter(|&next| !visited.contains(next)) {
                visited |= BallSet::only(next);
                // After a glancing kiss it is still the first ball that the player is watching.
                if shot.ball(next).velocity.length() > shot.ball(leader).velocity.length() && rails == 0 {
                    leader = next;
                    if targets.contains(next) {
                        intended = self.call_along(next, shot.ball(next).velocity);
                    }
                }
            }
            match event.kind() {
                EventKind::Pocket(ball, pocket) if ball == leader && targets.contains(ball) => {
                    return Declaration::Call { ball, pocket };
                }
                EventKind::Cushion(ball) if ball == leader => {
                    rails += u8::from(matches!(event.cushion(), Some(Cushion::Rail(_))));
                }
                _ => {}
            }
            if rails > OBVIOUS_RAILS || shot.events().len() > MAX_EVENTS {
                break;
            }
        }
        intended
    }

    /// Calls a ball in the pocket that lies most nearly along a heading from it.
    fn call_along(&self, ball: usize, heading: DVec2) -> Declaration {
        let (table, place) = (self.table(), self.balls()[ball].position);
        let alignment =
            |pocket| table.pocket_edge(pocket).map_or(0.0, |edge| (edge - place).normalize_or_zero().dot(heading));
        let closer = |best, pocket| if alignment(pocket) > alignment(best) { pocket } else { best };
        Declaration::Call { ball, pocket: Pocket::ALL.into_iter().fold(Pocket::TopLeft, closer) }
    }
}
