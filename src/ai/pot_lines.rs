//! Which balls will go into which pockets. Worked out once for a position, and patched for the balls a trial moves.

mod obstacles;

use std::sync::{Arc, OnceLock};

use glam::DVec2;

use self::obstacles::Obstacles;
use super::pockets::{PocketLine, Pockets};
use crate::{
    maths::bits,
    physics::Ball,
    rules::{BallSet, Frame},
    table::{Pocket, Table},
};

/// A ball on a cushion can be cut along it although the cue ball's place at contact is this far inside, in metres.
const CUSHION_GIVE: f64 = 0.003;
/// The cosine and sine of a comfortable cut, 28°.
pub(super) const HANDY_CUT: DVec2 = DVec2::new(0.883, 0.469);
/// The turns from a lane to the three ways of coming at it, and how many metres of each the cue ball needs.
const APPROACHES: [DVec2; 3] = [DVec2::X, HANDY_CUT, DVec2::new(HANDY_CUT.x, -HANDY_CUT.y)];
const APPROACH_ROOM: f64 = 0.22;

/// A line into a pocket along which the cue ball can send a ball, other balls permitting.
#[derive(Clone, Copy, Debug)]
pub(super) struct PotLine {
    pub ball: usize,
    pub line: PocketLine,
    /// Where the cue ball's centre must be at contact.
    pub ghost: DVec2,
    /// Where the ball reaches the pocket.
    pub end: DVec2,
}

/// A pot line, and what was in its way when it was surveyed.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub pot_line: PotLine,
    blockers: BallSet,
    /// The same for each of [`APPROACHES`], or `None` for one that starts off the bed.
    approaches: [Option<BallSet>; 3],
}

/// The lanes of some balls, each ball's most forgiving first.
struct Survey {
    lanes: Vec<Lane>,
    /// Where each ball's lie in that.
    ranges: [(u16, u16); BallSet::CAPACITY],
}

pub(super) struct PotLineCache {
    pub table: Table,
    pub pockets: Arc<Pockets>,
    balls: Vec<Ball>,
    survey: Survey,
}

/// A position that may differ from the one surveyed.
pub(super) struct PositionView<'a> {
    pub pot_lines: &'a PotLineCache,
    pub frame: &'a Frame,
    pub objects: BallSet,
    moved: BallSet,
    obstacles: Obstacles,
    /// The lanes of the balls that have moved, with nothing yet known to be in their way.
    fresh: OnceLock<Survey>,
}

impl Survey {
    fn of_ball(&self, ball: usize) -> &[Lane] {
        let (start, end) = self.ranges[ball];
        &self.lanes[start.into()..end.into()]
    }
}

impl PotLineCache {
    pub fn of(frame: &Frame, table: Table, pockets: Arc<Pockets>) -> Self {
        let survey = Survey { lanes: Vec::new(), ranges: [(0, 0); BallSet::CAPACITY] };
        let mut pot_lines = Self { table, pockets, balls: frame.balls().to_vec(), survey };
        let (on_table, obstacles) = (BallSet::on_table(frame.balls()), Obstacles::of(frame.balls()));
        let cue_radius = frame.balls()[frame.cue_ball()].radius;
        let mut survey = pot_lines.survey(frame, on_table);
        for Lane { pot_line, blockers, approaches } in &mut survey.lanes {
            let others = on_table.without(pot_line.ball);
            *blockers = obstacles.between(others, frame.balls()[pot_line.ball].radius, pot_line.ghost, pot_line.end);
            *approaches = pot_line.approaches().map(|from| {
                pot_lines
                    .is_on_bed(from, cue_radius)
                    .then(|| obstacles.between(others, cue_radius, from, pot_line.ghost))
            });
        }
        pot_lines.survey = survey;
        pot_lines
    }

    pub fn view<'a>(&'a self, frame: &'a Frame) -> PositionView<'a> {
        let differs = |ball: usize| {
            let (now, then) = (&frame.balls()[ball], &self.balls[ball]);
            now.position.cmpne(then.position).any() | (now.is_on_table() != then.is_on_table())
        };
        let moved = BallSet::span(0, self.balls.len() - 1).filter(differs);
        let (objects, obstacles) = (frame.object_balls(), Obstacles::of(frame.balls()));
        PositionView { pot_lines: self, frame, objects, moved, obstacles, fresh: OnceLock::new() }
    }

    /// The lanes of some balls on the table, whatever is in their way.
    fn survey(&self, frame: &Frame, balls: BallSet) -> Survey {
        let cue_radius = frame.balls()[frame.cue_ball()].radius;
        let mut lanes: Vec<Lane> = Vec::with_capacity(Pocket::ALL.len() * balls.len());
        let mut ranges = [(0, 0); BallSet::CAPACITY];
        for ball in balls.iter() {
            let object = &frame.balls()[ball];
            let lines = Pocket::ALL.map(|pocket| self.pockets.line(object.position, object.radius, pocket));
            let start = lanes.len();
            for line in most_forgiving_first(&lines) {
                let ghost = object.ghost(cue_radius, line.direction);
                if self.is_on_bed(ghost, cue_radius - CUSHION_GIVE) {
                    let pot_line = PotLine { ball, line, ghost, end: object.position + line.direction * line.length };
                    lanes.push(Lane { pot_line, blockers: BallSet::EMPTY, approaches: [Some(BallSet::EMPTY); 3] });
                }
            }
            ranges[ball] = (start as u16, lanes.len() as u16);
        }
        Survey { lanes, ranges }
    }

    /// Whether a ball of some radius fits between the cushions here.
    #[inline]
    pub fn is_on_bed(&self, place: DVec2, radius: f64) -> bool {
        (self.table.size() / 2.0 - place.abs()).min_element() >= radius || self.table.supports(place, radius)
    }
}

/// Each line is ranked by counting those ahead of it, which takes no branches, as sorting would.
fn most_forgiving_first(lines: &[Option<PocketLine>; 6]) -> impl Iterator<Item = PocketLine> {
    let tolerances = lines.each_ref().map(|line| line.as_ref().map_or(0.0, |line| line.tolerance));
    let mut ranks = [0; 6];
    for (later, tolerance) in tolerances.iter().enumerate() {
        for earlier in 0..later {
            let overtakes = *tolerance > tolerances[earlier];
            ranks[earlier] += usize::from(overtakes);
            ranks[later] += usize::from(!overtakes);
        }
    }
    let mut order = [0; 6];
    for (line, rank) in ranks.into_iter().enumerate() {
        order[rank] = line;
    }
    order.into_iter().map_while(|line| lines[line])
}

impl PotLine {
    /// Where each of [`APPROACHES`] starts.
    fn approaches(&self) -> [DVec2; 3] {
        APPROACHES.map(|turn| self.ghost - self.line.direction.rotate(turn) * APPROACH_ROOM)
    }
}

impl PositionView<'_> {
    pub fn position(&self, ball: usize) -> DVec2 {
        self.frame.balls()[ball].position
    }

    pub fn cue(&self) -> &Ball {
        &self.frame.balls()[self.frame.cue_ball()]
    }

    /// Every lane of a ball, with the balls in its way.
    pub fn lanes(&self, ball: usize) -> impl Iterator<Item = (PotLine, BallSet)> {
        self.lanes_of(ball).iter().map(|lane| (lane.pot_line, self.blockers(lane)))
    }

    /// The open lanes of a ball that pass a test, the most forgiving first. The test comes first, being cheaper.
    pub fn open_lanes(&self, ball: usize, wanted: impl Fn(&PotLine) -> bool) -> impl Iterator<Item = PotLine> {
        self.lanes_not_known_shut(ball, wanted).filter(|lane| self.is_open(lane)).map(|lane| lane.pot_line)
    }

    /// The same, but with any that only a ball which has moved is in the way of.
    #[inline(always)]
    pub fn lanes_not_known_shut(&self, ball: usize, wanted: impl Fn(&PotLine) -> bool) -> impl Iterator<Item = &Lane> {
        let (lanes, unmoved) = (self.lanes_of(ball), self.objects - self.moved);
        let passes = |lane: &Lane| u32::from(!lane.blockers.meets(unmoved) & wanted(&lane.pot_line));
        bits(lanes.iter().rev().fold(0, |passed, lane| 2 * passed + passes(lane))).map(|index| &lanes[index])
    }

    /// The lanes of a ball that have at most one ball in their way, with it.
    pub fn plantable_lanes(&self, ball: usize) -> impl Iterator<Item = (&PotLine, BallSet)> {
        let unmoved = self.objects - self.moved;
        let is_lone = |balls: BallSet| balls.iter().nth(1).is_none();
        let lanes = self.lanes_of(ball).iter().filter(move |lane| is_lone(lane.blockers & unmoved));
        lanes.map(|lane| (&lane.pot_line, self.blockers(lane))).filter(move |&(_, blockers)| is_lone(blockers))
    }

    #[inline]
    pub fn is_open(&self, lane: &Lane) -> bool {
        self.blockers(lane).is_empty()
    }

    /// How many of the three ways of coming at a lane have room for the cue ball.
    #[inline]
    pub fn free_approaches(&self, Lane { pot_line, approaches, .. }: &Lane) -> usize {
        let (radius, unmoved) = (self.cue().radius, self.objects - self.moved);
        let was_free = approaches.map(|blockers| blockers.is_some_and(|blockers| !blockers.meets(unmoved)));
        // The millimetre allows for rounding, and for turns that are not quite unit vectors.
        let near = self.obstacles.around(self.unchecked(pot_line.ball), APPROACH_ROOM + radius + 1e-3, pot_line.ghost);
        if near.is_empty() && !self.moved.contains(pot_line.ball) {
            return was_free.into_iter().map(usize::from).sum();
        }
        let is_free = |(from, was_free): (DVec2, bool)| {
            was_free && self.pot_lines.is_on_bed(from, radius) && self.is_clear(from, pot_line.ghost, near)
        };
        pot_line.approaches().into_iter().zip(was_free).map(is_free).map(usize::from).sum()
    }

    /// Whether the cue ball can go between two places and meet none of some balls.
    pub fn is_clear(&self, from: DVec2, to: DVec2, blockers: BallSet) -> bool {
        self.obstacles.between(blockers, self.cue().radius, from, to).is_empty()
    }

    #[inline]
    fn lanes_of(&self, ball: usize) -> &[Lane] {
        if !self.moved.contains(ball) {
            return self.pot_lines.survey.of_ball(ball);
        }
        self.fresh.get_or_init(|| self.pot_lines.survey(self.frame, self.moved & self.objects)).of_ball(ball)
    }

    /// The balls that are in the way of a lane, or lie where the cue ball must be.
    #[inline]
    fn blockers(&self, Lane { pot_line: PotLine { ball, ghost, end, .. }, blockers, .. }: &Lane) -> BallSet {
        let found = self.obstacles.between(self.unchecked(*ball), self.frame.balls()[*ball].radius, *ghost, *end);
        found | *blockers & (self.objects - self.moved)
    }

    /// The balls that may be in the way of a ball's lanes without the survey's knowing.
    fn unchecked(&self, ball: usize) -> BallSet {
        if self.moved.contains(ball) { self.objects.without(ball) } else { self.objects & self.moved }
    }
}
