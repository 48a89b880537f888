//! The paths that balls take, for drawing.

use glam::DVec2;

use super::{Ball, EventKind, Simulation};

/// A ball's path as a polyline.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trail {
    pub points: Vec<DVec2>,
    /// The ball's height at each of them, in metres.
    pub heights: Vec<f64>,
    /// The index in `points` of each impact with another ball.
    pub impacts: Vec<usize>,
}

impl Simulation {
    /// Runs to a time, or for at most so many events, and returns each ball's path.
    pub(crate) fn trace(&mut self, until: f64, max_events: usize) -> Vec<Trail> {
        let start = |ball: Ball| Trail { points: vec![ball.position], heights: vec![ball.height], impacts: Vec::new() };
        let mut trails: Vec<Trail> = self.balls().map(start).collect();
        let mut legs: Vec<_> = (0..trails.len()).map(|ball| (self.time(), self.motion(ball))).collect();
        let mut extend = |simulation: &Self, ball: usize, trail: &mut Trail| {
            let (since, motion) = std::mem::replace(&mut legs[ball], (simulation.time(), simulation.motion(ball)));
            let (seconds, arc) = (simulation.time() - since, motion.arc_from(since, simulation.physics().gravity));
            // Enough chords to stay within 0.1 mm of the curve.
            let bow = arc.half_acceleration.reject_from_normalized(arc.velocity.normalize_or_zero()).length();
            let chords = (seconds * (bow / 4e-4).sqrt()).ceil().clamp(1.0, 64.0);
            if arc.after(seconds).position != arc.position || chords > 1.0 {
                for point in (1..=chords as u32).map(|chord| arc.after(seconds * f64::from(chord) / chords).position) {
                    trail.points.push(point.truncate());
                    trail.heights.push(point.z.max(0.0));
                }
            }
        };
        let mut events = 0;
        while events < max_events
            && let Ok(Some(&event)) = self.step(until)
        {
            events += 1;
            for ball in event.balls() {
                let trail = &mut trails[ball];
                extend(self, ball, trail);
                if matches!(event.kind(), EventKind::Ball(..)) {
                    trail.impacts.push(trail.points.len() - 1);
                }
            }
        }
        for (ball, trail) in trails.iter_mut().enumerate() {
            extend(self, ball, trail);
        }
        trails
    }
}
