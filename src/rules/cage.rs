//! Whether a ball cannot be hit by any stroke at all.
//!
//! Balls too close for the cue ball to pass between, and balls too close to a cushion, are joined by fences. Two
//! places are cut off from each other when some loop of fences crosses the line between them an odd number of times.

use glam::DVec2;

use crate::{
    maths::direction,
    rules::{BallSet, layout::BallLayout},
};

/// Stands for all the cushions, which are joined round the outside of the table.
const CUSHIONS: usize = BallSet::CAPACITY;
/// The places tried round a ball are this far apart.
const CONTACT_STEP_DEG: usize = 5;

struct Fence {
    posts: [usize; 2],
    ends: [DVec2; 2],
}

/// Whether other balls and the cushions bar every route from the cue ball to every ball in `wanted`.
pub(super) fn is_out_of_reach(layout: &BallLayout, wanted: BallSet) -> bool {
    let (blockers, radius) = (layout.objects() - wanted, layout.balls[layout.cue].radius);
    let fences = fences(layout, blockers);
    let is_reachable = |place: DVec2| {
        layout.table.supports(place, radius)
            && blockers.iter().all(|blocker| layout.gap(layout.cue, place, blocker) >= 0.0)
            && !are_separated(&fences, [layout.position(layout.cue), place])
    };
    !wanted.iter().any(|ball| {
        let contact =
            |degrees: u16| layout.position(ball) + direction(degrees.into()) * (radius + layout.ball_radius());
        (0..360).step_by(CONTACT_STEP_DEG).map(contact).any(is_reachable)
    })
}

fn fences(layout: &BallLayout, blockers: BallSet) -> Vec<Fence> {
    let (half, radius) = (layout.table.size() / 2.0, layout.ball_radius());
    let cue_width = 2.0 * layout.balls[layout.cue].radius;
    let mut fences = Vec::new();
    for ball in blockers.iter() {
        let place = layout.position(ball);
        for other in blockers.iter().take_while(|&other| other < ball) {
            if place.distance(layout.position(other)) < 2.0 * radius + cue_width {
                fences.push(Fence { posts: [ball, other], ends: [place, layout.position(other)] });
            }
        }
        for outward in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
            if half.dot(outward.abs()) - place.dot(outward) < radius + cue_width {
                fences.push(Fence { posts: [ball, CUSHIONS], ends: [place, place + outward] });
            }
        }
    }
    fences
}

/// Joins posts into trees, noting how often the way to each root crosses the line, until a loop proves odd.
fn are_separated(fences: &[Fence], line: [DVec2; 2]) -> bool {
    let mut parents = [None::<(usize, bool)>; CUSHIONS + 1];
    for fence in fences {
        let mut is_odd = straddles(fence.ends, line) && straddles(line, fence.ends);
        let [first, second] = fence.posts.map(|mut post| {
            while let Some((parent, crosses)) = parents[post] {
                post = parent;
                is_odd ^= crosses;
            }
            post
        });
        if first != second {
            parents[first] = Some((second, is_odd));
        } else if is_odd {
            return true;
        }
    }
    false
}

/// Whether two points lie on opposite sides of the line through two others.
fn straddles(points: [DVec2; 2], [start, end]: [DVec2; 2]) -> bool {
    let [first, second] = points.map(|point| (end - start).perp_dot(point - start) > 0.0);
    first != second
}
