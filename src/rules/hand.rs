//! Where a ball in hand may go.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Reason, layout::BallLayout};
use crate::{maths::direction, table::Markings};

/// A ball in hand is kept this far from others, in metres: too far to be touching, or to be pushed into them.
pub(super) const HAND_GAP: f64 = 3e-3;
/// A place found for the ball lies this far inside any limit, in metres, to be safe from rounding.
pub(super) const MARGIN: f64 = 1e-7;

/// The part of the table in which a ball in hand may be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Area {
    /// On or inside the lines of the D.
    D,
    /// Behind the head string, and not on it.
    Kitchen,
    /// The whole bed.
    Anywhere,
    /// At carom, either of the two starting spots.
    StartingSpots,
}

impl Area {
    pub(super) fn contains(self, place: DVec2, markings: &Markings) -> bool {
        match self {
            Self::D => place.x <= markings.baulk_x && place.distance(markings.baulk_spot()) <= markings.d_radius,
            Self::Kitchen => place.x < markings.baulk_x,
            Self::Anywhere => true,
            Self::StartingSpots => markings.starting_spots().iter().any(|spot| spot.distance(place) < MARGIN),
        }
    }

    /// Why a ball may not be put outside the area.
    pub(super) fn refusal(self) -> Reason {
        match self {
            Self::D => Reason::OutsideD,
            Self::Kitchen => Reason::OutsideKitchen,
            Self::StartingSpots => Reason::OffStartingSpots,
            Self::Anywhere => Reason::NoRoomForCueBall,
        }
    }

    /// The nearest point of the area, where a ball's centre can go `limit` from the table's.
    fn clamp(self, place: DVec2, limit: DVec2, markings: &Markings) -> DVec2 {
        match self {
            Self::D => {
                let (behind_line, centre) = (place.with_x(place.x.min(markings.baulk_x)), markings.baulk_spot());
                centre + (behind_line - centre).clamp_length_max(markings.d_radius - MARGIN)
            }
            Self::Kitchen => place.clamp(-limit, limit.with_x(markings.baulk_x - MARGIN)),
            Self::Anywhere => place.clamp(-limit, limit),
            Self::StartingSpots => markings.starting_spots()[usize::from(place.y > 0.0)],
        }
    }
}

impl BallLayout {
    /// Gives the striker the cue ball in hand, set down in a sensible place.
    pub(super) fn take_in_hand(&mut self, area: Area) {
        if area != Area::Anywhere || !self.is_up(self.cue) {
            self.put(self.cue, self.markings().baulk_spot() + self.game.cue_ball_start);
        }
        self.take_in_hand_where_it_lies(area);
    }

    /// The same for a cue ball that is up, moving it no further than it must go.
    pub(super) fn take_in_hand_where_it_lies(&mut self, area: Area) {
        self.in_hand = Some(area);
        self.put(self.cue, self.nearest_place(area, self.position(self.cue)));
    }

    pub(super) fn fits(&self, area: Area, place: DVec2) -> bool {
        area.contains(place, &self.markings())
            && self.has_room(self.cue, place, HAND_GAP)
            && self.table.supports(place, self.balls[self.cue].radius)
    }

    /// The legal place nearest to `wanted`, to within half a millimetre.
    pub(super) fn nearest_place(&self, area: Area, wanted: DVec2) -> DVec2 {
        let wanted = if wanted.is_finite() { wanted } else { self.position(self.cue) };
        if self.fits(area, wanted) {
            return wanted;
        }
        let radius = self.balls[self.cue].radius;
        let inside = area.clamp(wanted, self.table.size() / 2.0 - radius - MARGIN, &self.markings());
        if self.fits(area, inside) {
            return inside;
        }
        // Some ball is in the way, so the answer lies on the ring round one.
        let reach = |ball: usize| radius + self.balls[ball].radius + HAND_GAP + MARGIN;
        let to_ring = |ball: usize| (self.position(ball).distance(inside) - reach(ball)).abs();
        let mut rings: Vec<(f64, usize)> = self.objects().iter().map(|ball| (to_ring(ball), ball)).collect();
        rings.sort_by(|a, b| a.0.total_cmp(&b.0));
        // The distance, then the ball, which settles a tie, and the place.
        let mut best: Option<(f64, usize, DVec2)> = None;
        for (least, ball) in rings {
            if best.is_some_and(|(distance, ..)| distance + MARGIN < least) {
                break;
            }
            let centre = self.position(ball);
            let outward = (inside - centre).normalize_or(DVec2::NEG_X);
            for degrees in 0..360 {
                let place = centre + outward.rotate(direction(degrees.into())) * reach(ball);
                let distance = place.distance(inside);
                if best.is_none_or(|(best, by, _)| (distance, ball) < (best, by)) && self.fits(area, place) {
                    best = Some((distance, ball, place));
                    // Straight outwards is the nearest of the ring, unless all of it is as near.
                    if degrees == 0 && centre.distance(inside) > MARGIN {
                        break;
                    }
                }
            }
        }
        match best {
            Some((.., place)) => place,
            // It would take most of a set of balls, evenly spread, to fill the D. Play must go on even so.
            None if area != Area::Anywhere => self.nearest_place(Area::Anywhere, inside),
            None => inside,
        }
    }
}
