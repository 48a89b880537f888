//! What a position offers the player at the table, judged by eye: no stroke is simulated here.

use glam::DVec2;

use super::{
    hand::Hand,
    pot_lines::{HANDY_CUT, Lane, PositionView, PotLine},
};
use crate::{
    maths::{erf, greater, lesser},
    physics::Physics,
    rules::{Area, BallSet},
    table::Markings,
};

/// The cosine of the finest cut worth a thought, 80°.
const FINEST_CUT: f64 = 0.17;
/// The scatter in a potted ball's line that comes of throw, for each radian of error in the cue ball's.
const THROW_SCATTER: f64 = 3.0;
/// From this much [`escape_difficulty`], no part of a ball that is on can be seen.
pub(super) const SNOOKERED: f64 = 0.75;
/// A position is safe if the striker has no pot as likely as this.
pub(super) const SAFE_POT_CHANCE: f64 = 0.6;
/// The [`escape_difficulty`] of a near ball, by how many of its centre and two edges can be seen.
const DIFFICULTY_BY_PARTS_SEEN: [f64; 4] = [SNOOKERED, 0.2, 0.08, 0.0];
/// The sine and cosine of the thin contact that stands for a ball's edge.
const EDGE_CONTACT: DVec2 = DVec2::new(0.9, 0.44);
/// With the ball in hand anywhere, the chance of a break when every ball is tied up, and what an open one adds.
const IN_HAND_CHANCE: f64 = 0.3;
const IN_HAND_OPEN_GAIN: f64 = 0.7;
/// How much the second and third likeliest pots add, since a choice makes it likelier that one leads somewhere.
const SPARE_POTS: [f64; 2] = [0.35, 0.15];
/// Position is never perfect, so a later pot is judged as if from this many ball widths, and marked down by the metre.
const LATER_POT_GAIN: f64 = 30.0;
const LATER_POT_LOSS_PER_METRE: f64 = 0.12;
/// How usable a pot is, by how many of three approaches to it are free.
const USE_BY_APPROACHES: [f64; 4] = [0.15, 0.6, 0.85, 1.0];
/// There are seldom more pots than this to choose from.
const USUAL_POTS: usize = 40;

/// A player's eye for a pot.
#[derive(Clone, Copy)]
pub(super) struct PotModel {
    /// The standard deviation of the cue ball's line, in radians.
    line_error: f64,
    hand: Hand,
    /// The [scatter](Self::scatter) of a pot that is left for later.
    later_scatter: f64,
}

/// The best that is on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PotProspects {
    /// How likely the player is to get a break going, from 0 to 1.
    pub break_chance: f64,
    /// The chance of the likeliest pot.
    pub pot_chance: f64,
    /// The ball to go for.
    pub ball: Option<usize>,
}

impl PotModel {
    pub fn of(hand: &Hand, physics: &Physics) -> Self {
        let model = Self { line_error: hand.line_error(physics), hand: *hand, later_scatter: 0.0 };
        Self { later_scatter: model.scatter(LATER_POT_GAIN, HANDY_CUT.x), ..model }
    }

    /// The chance of a pot from a place, if nothing is in the cue ball's way.
    #[inline(always)]
    pub fn pot_chance(self, view: &PositionView, from: DVec2, lane: &PotLine) -> f64 {
        let (approach, reach) = (lane.ghost - from, view.cue().radius + view.frame.balls()[lane.ball].radius);
        let distance = greater(approach.length(), 1e-6);
        let ahead = approach.dot(lane.line.direction);
        if ahead < FINEST_CUT * distance {
            return 0.0;
        }
        self.chance_at_cut(lane.line.tolerance, 1.0 + distance * distance / (reach * ahead), ahead / distance)
    }

    /// The chance of keeping a ball within some radians of its line, when an error in the cue ball's grows by `gain`.
    pub fn chance_within(self, tolerance: f64, gain: f64) -> f64 {
        self.chance_at_cut(tolerance, gain, HANDY_CUT.x)
    }

    /// The same for a cut with some cosine.
    #[inline(always)]
    fn chance_at_cut(self, tolerance: f64, gain: f64, fullness: f64) -> f64 {
        chance_of(tolerance, self.scatter(gain, fullness))
    }

    /// The standard deviation of a potted ball's line, in radians.
    #[inline(always)]
    fn scatter(self, gain: f64, fullness: f64) -> f64 {
        (self.line_error * DVec2::new(gain, THROW_SCATTER)).extend(self.hand.cut_error(fullness)).length()
    }

    /// What the striker has, with each ball's pots scaled by `weight`.
    pub fn prospects(self, view: &PositionView, weight: impl Fn(usize) -> f64) -> PotProspects {
        let targets = view.frame.direct_targets();
        match view.frame.in_hand() {
            None => self.prospects_from(view, view.cue().position, targets, &weight),
            Some(Area::Anywhere) => {
                let break_chances = targets.iter().map(|ball| (ball, self.availability(view, ball)));
                let (ball, best) = break_chances.max_by(|a, b| a.1.total_cmp(&b.1)).unzip();
                let break_chance = IN_HAND_CHANCE + IN_HAND_OPEN_GAIN * best.unwrap_or(0.0).sqrt();
                PotProspects { break_chance, pot_chance: break_chance, ball }
            }
            Some(area) => vantage_points(area, &view.frame.markings())
                .map(|from| self.prospects_from(view, from, targets, &weight))
                .into_iter()
                .fold(
                    PotProspects::default(),
                    |best, each| if each.break_chance > best.break_chance { each } else { best },
                ),
        }
    }

    fn prospects_from(
        self,
        view: &PositionView,
        from: DVec2,
        targets: BallSet,
        weight: &impl Fn(usize) -> f64,
    ) -> PotProspects {
        // In three passes, so that the arithmetic of one pot need not wait for a decision on the last.
        let mut pots = Vec::with_capacity(USUAL_POTS);
        for ball in targets.iter() {
            let is_facing = |lane: &PotLine| {
                let approach = lane.ghost - from;
                let ahead = approach.dot(lane.line.direction);
                ahead * ahead.abs() >= FINEST_CUT * FINEST_CUT * approach.length_squared()
            };
            for lane in view.lanes_not_known_shut(ball, is_facing) {
                pots.push((lane, 0.0, 0.0));
            }
        }
        for (Lane { pot_line, .. }, chance, worth) in &mut pots {
            *chance = self.pot_chance(view, from, pot_line);
            *worth = *chance * *chance * control(from, pot_line);
        }
        let (mut prospects, mut break_chances) = (PotProspects::default(), [0.0_f64; 3]);
        for pots in pots.chunk_by(|a, b| a.0.pot_line.ball == b.0.pot_line.ball) {
            let (ball, mut best) = (pots[0].0.pot_line.ball, 0.0);
            let weight = weight(ball);
            for &(lane, chance, worth) in pots {
                if worth * weight > greater(break_chances[2], best)
                    && view.is_clear(from, lane.pot_line.ghost, view.objects.without(ball))
                    && view.is_open(lane)
                {
                    best = worth * weight;
                    prospects.pot_chance = prospects.pot_chance.max(chance);
                }
            }
            if best > break_chances[0] {
                prospects.ball = Some(ball);
            }
            for rank in &mut break_chances {
                (*rank, best) = (greater(*rank, best), lesser(*rank, best));
            }
        }

        let [first, second, third] = break_chances;
        PotProspects {
            break_chance: first + (1.0 - first) * first * (SPARE_POTS[0] * second + SPARE_POTS[1] * third),
            ..prospects
        }
    }

    /// How readily a ball could be potted from a good place, from 0 (tied up) to 1 (in the open).
    pub fn availability(self, view: &PositionView, ball: usize) -> f64 {
        let mut best: f64 = 0.0;
        for lane in view.lanes_not_known_shut(ball, |_| true) {
            let line = &lane.pot_line.line;
            let ease = chance_of(line.tolerance, self.later_scatter) * (1.0 - LATER_POT_LOSS_PER_METRE * line.length);
            if !view.is_open(lane) {
                continue;
            }
            if ease <= best {
                break;
            }
            best = best.max(ease * USE_BY_APPROACHES[view.free_approaches(lane)]);
        }
        best
    }
}

/// The chance that a line with some standard deviation stays within a tolerance, both in radians.
#[inline(always)]
fn chance_of(tolerance: f64, scatter: f64) -> f64 {
    erf(tolerance / (scatter * std::f64::consts::SQRT_2))
}

/// How well the cue ball can be sent on to the next ball after a pot, from 0 to 1.
#[inline(always)]
fn control(from: DVec2, lane: &PotLine) -> f64 {
    const BEST: f64 = 0.98;
    const WORST: f64 = 0.1;
    /// Sines of the cut: under about 12° there is too little angle to work with, and beyond half ball too much.
    const STRAIGHT: f64 = 0.2;
    const IDEAL: f64 = 0.3;
    const THIN: f64 = 0.5;
    /// Nearer than this, in metres, the cue ball is hard to strike cleanly.
    const CLOSE: f64 = 0.06;
    /// What is lost for each of those, and for each metre to the ball and from it to the pocket.
    const STRAIGHT_LOSS: f64 = 0.07;
    const THIN_LOSS: f64 = 1.1;
    const CLOSE_LOSS: f64 = 0.3;
    const APPROACH_LOSS: f64 = 0.06;
    const POT_LOSS: f64 = 0.03;

    let approach = lane.ghost - from;
    let distance = greater(approach.length(), 1e-6);
    let cut = approach.perp_dot(lane.line.direction).abs() / distance;
    let too_straight = STRAIGHT_LOSS * greater(1.0 - cut / STRAIGHT, 0.0);
    let too_thin = THIN_LOSS * greater(cut - THIN, 0.0) * (cut - IDEAL);
    let too_close = CLOSE_LOSS * greater(1.0 - distance / CLOSE, 0.0);
    (BEST - too_straight - too_thin - too_close - APPROACH_LOSS * distance - POT_LOSS * lane.line.length).max(WORST)
}

/// A few places that between them show what can be done from an area.
fn vantage_points(area: Area, markings: &Markings) -> [DVec2; 5] {
    [-0.95, -0.45, 0.15, 0.55, 0.95].map(|across| match area {
        Area::D => markings.baulk_spot() + DVec2::new(-0.06, across * markings.d_radius),
        _ => DVec2::new(markings.baulk_x - 0.01, across * 0.55),
    })
}

/// How hard it is for the striker just to hit a ball and get safe: 0 with one close by, 1 if snookered from afar.
pub(super) fn escape_difficulty(view: &PositionView) -> f64 {
    let (cue, targets) = (view.cue(), view.frame.targets());
    if view.frame.in_hand().is_some() {
        return 0.0;
    }
    let blockers = view.objects - targets;
    let mut least: f64 = 1.0;
    for ball in targets.iter() {
        let (offset, reach) = (view.position(ball) - cue.position, cue.radius + view.frame.balls()[ball].radius);
        let remoteness = offset.length() / view.pot_lines.table.size().x;
        if (1.0 - SNOOKERED) * remoteness >= least {
            continue;
        }
        let along = offset.normalize_or_zero() * reach;
        let contacts = [
            -along,
            along.perp() * EDGE_CONTACT.x - along * EDGE_CONTACT.y,
            along.perp() * -EDGE_CONTACT.x - along * EDGE_CONTACT.y,
        ];
        let in_sight = |contact: &DVec2| view.is_clear(cue.position, cue.position + offset + *contact, blockers);
        let hidden = DIFFICULTY_BY_PARTS_SEEN[contacts.into_iter().filter(in_sight).count()];
        least = least.min(hidden + (1.0 - SNOOKERED) * remoteness);
    }
    least
}
