//! A position reduced to the few numbers that the chance of the frame is fitted to.

use super::{billiards, carom, pool, snooker, straight_pool, viewpoint::Viewpoint};
use crate::{
    ai::{
        fitted::Fitted,
        pot_lines::PositionView,
        pot_model::{PotModel, PotProspects, escape_difficulty},
        skill::Skill,
    },
    rules::{Area, BallOn, BallSet, Frame, Player},
};

/// A cue ball nearer than this to a cushion, in metres, is awkward to strike.
const AWKWARD_GAP: f64 = 0.05;
/// In a game against the clock, about how many points the two sides score between them in a second.
const POINTS_A_SECOND: f64 = 0.15;

/// Games that are won in the same way, and so share their fitted weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    Snooker,
    /// Each side has its own balls.
    Groups,
    /// Both play at the lowest ball.
    Rotation,
    StraightPool,
    Billiards,
    ThreeCushion,
    StraightRail,
}

impl Family {
    /// A lag has none, and nor has the practice table.
    pub fn of(frame: &Frame) -> Option<Self> {
        let game = frame.game();
        Some(if frame.is_lag() || !game.names_its_balls() {
            return None;
        } else if !frame.table().has_pockets() {
            if game.cushions_for_a_point > 0 { Self::ThreeCushion } else { Self::StraightRail }
        } else if game.cue_ball_scores {
            Self::Billiards
        } else if !game.counts_points() {
            if game.any_pot_counts { Self::Rotation } else { Self::Groups }
        } else if game.points_run_out {
            Self::Snooker
        } else {
            Self::StraightPool
        })
    }

    /// Its name in the file of weights.
    pub fn name(self) -> &'static str {
        ["snooker", "groups", "rotation", "straight-pool", "billiards", "three-cushion", "straight-rail"][self as usize]
    }

    pub fn fitted(self) -> &'static Fitted {
        &Fitted::all()[self.name()]
    }

    /// About what a player scores from a good position, given what they would at snooker.
    fn run(self, typical_break: f64) -> f64 {
        match self {
            Self::Snooker | Self::Billiards => typical_break,
            Self::Groups | Self::Rotation => 1.0 + typical_break / 5.0,
            Self::StraightPool | Self::StraightRail => 0.5 + typical_break * typical_break / 60.0,
            Self::ThreeCushion => 0.5 + typical_break / 30.0,
        }
    }
}

/// All as the striker sees it. Each number is about 1 at its largest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    /// Ways of measuring the lead.
    pub score: [f64; Self::SCORE],
    /// Ways of measuring how much hangs on this visit.
    pub stakes: [f64; Self::STAKES],
    /// A one for having the table, the chance of a break and that of the next score, and then how the balls lie.
    pub table: [f64; Self::TABLE],
}

impl Outlook {
    pub const SCORE: usize = 4;
    pub const STAKES: usize = 3;
    pub const TABLE: usize = 11;
    pub const TERMS: usize = Self::SCORE + Self::STAKES * Self::TABLE;

    /// `view` must have a stroke due.
    pub(in crate::ai) fn of(family: Family, view: &PositionView, skill: Skill, pot_model: PotModel) -> Self {
        // The striker's opponent also allows for plants and doubles.
        let viewpoint = Viewpoint { player: view.frame.striker().other(), skill, pot_model, maximum: None };
        Self { table: table(family, &viewpoint, view), ..Self::of_score(family, view.frame, skill) }
    }

    /// The same without a look at the balls.
    pub(in crate::ai) fn of_score(family: Family, frame: &Frame, skill: Skill) -> Self {
        let run = family.run(skill.typical_break);
        let (score, stakes) = match family {
            Family::Snooker => snooker_score(frame, run),
            Family::Groups | Family::Rotation => pool_score(frame, run),
            _ => race_score(frame, run),
        };
        Self { score, stakes, table: [0.0; Self::TABLE] }
    }

    /// The same score, with a certain pot on and the balls in the open.
    pub fn at_its_best(self) -> Self {
        Self { table: lie(1.0, 1.0, 0.0, [1.0, 0.0, 0.0, 0.0, 0.0]), ..self }
    }

    pub fn break_chance(&self) -> f64 {
        self.table[1]
    }

    pub fn score_chance(&self) -> f64 {
        self.table[2]
    }

    /// What the weights multiply: the score, and each feature of the table at each stake.
    pub fn terms(&self) -> [f64; Self::TERMS] {
        std::array::from_fn(|term| match term.checked_sub(Self::SCORE) {
            None => self.score[term],
            Some(product) => self.stakes[product / Self::TABLE] * self.table[product % Self::TABLE],
        })
    }
}

type Score = ([f64; Outlook::SCORE], [f64; Outlook::STAKES]);

fn snooker_score(frame: &Frame, run: f64) -> Score {
    let (lead, left) = (f64::from(frame.lead(frame.striker())), snooker::points_within_reach(frame));
    let margin = |lead: f64, left: f64| lead / (5.0 * (left + 7.0).sqrt());
    let needed = |player: Player| f64::from(frame.shortfall(player)).max(-f64::from(frame.lead(player)) - left);
    let beyond_reach = needed(frame.striker().other()) - needed(frame.striker());
    let snookers = if beyond_reach == 0.0 { 0.0 } else { beyond_reach.signum() };
    let run = run * libm::tanh(left / run);
    let swing = libm::asinh(margin(lead + run, left - run)) - libm::asinh(margin(lead, left));
    (
        [margin(lead, left), libm::tanh(lead / (left + 7.0)), snookers, snookers * (beyond_reach.abs() / 16.0).sqrt()],
        [0.5, swing, libm::exp(-left / 12.0)],
    )
}

fn pool_score(frame: &Frame, run: f64) -> Score {
    let objects = frame.object_balls();
    let to_pot = |player: Player| match frame.group(player) {
        _ if frame.game().any_pot_counts => objects.len() as f64,
        Some(group) => (objects & (group.balls() | BallSet::only(frame.game().last_ball))).len() as f64,
        None => (objects.len() as f64 + 1.0) / 2.0,
    };
    let [own, theirs] = [frame.striker(), frame.striker().other()].map(|player| to_pot(player).max(1.0));
    let [own_run_out, their_run_out] = [own, theirs].map(|balls| libm::exp((1.0 - balls) / run));
    let is_on_last = |balls: f64| f64::from(balls == 1.0);
    (
        [
            (theirs - own) / 7.0,
            1.0 / own - 1.0 / theirs,
            own_run_out - their_run_out,
            is_on_last(own) - is_on_last(theirs),
        ],
        [own_run_out, their_run_out, 1.0 / (own * own)],
    )
}

/// A game that is played to a number of points, or for some time.
fn race_score(frame: &Frame, run: f64) -> Score {
    let lead = f64::from(frame.lead(frame.striker()));
    let to_go = match frame.time_left().filter(|_| frame.target().is_none()) {
        Some(left) => POINTS_A_SECOND * left.as_secs_f64() / 2.0 + (-lead).max(0.0),
        None => f64::from(frame.points_remaining()),
    };
    let is_last_inning = to_go + lead <= 0.0;
    let [own, theirs] = [to_go, to_go + lead].map(|points| points.max(0.5) / run);
    let runs = own + theirs;
    let [own_run_out, their_run_out] = [own, theirs].map(|runs| libm::exp(-runs));
    (
        [
            (theirs - own) / (runs + 0.5).sqrt() / 2.0,
            (theirs - own) / runs,
            libm::log(theirs / own) / 2.0,
            f64::from(is_last_inning),
        ],
        [1.0 / (runs + 0.5).sqrt(), own_run_out, own_run_out * their_run_out],
    )
}

fn table(family: Family, viewpoint: &Viewpoint, view: &PositionView) -> [f64; Outlook::TABLE] {
    let (frame, cue, striker) = (view.frame, view.cue(), view.frame.striker());
    if frame.is_break_off() && frame.table().has_pockets() {
        return lie(0.0, 0.0, 0.0, [0.0, 0.0, 0.0, 0.0, 1.0]);
    }
    let gap = frame.table().clearance(cue.position) - cue.radius;
    let awkward = if frame.in_hand().is_some() { 0.0 } else { (1.0 - gap / AWKWARD_GAP).clamp(0.0, 1.0) };
    let fouls = (f64::from(frame.fouls_in_a_row(striker)) - f64::from(frame.fouls_in_a_row(striker.other()))) / 2.0;
    let potting = |PotProspects { break_chance, pot_chance, .. }, open: f64, [first, second]: [f64; 2]| {
        let stuck = if break_chance < 0.9 { (1.0 - break_chance / 0.9) * escape_difficulty(view) } else { 0.0 };
        lie(break_chance, pot_chance, awkward, [break_chance * open, stuck, first, second, 0.0])
    };
    match family {
        Family::Snooker => {
            let (prospects, _) = snooker::opening(viewpoint, view);
            let is_worth_a_look = prospects.break_chance > snooker::NEGLIGIBLE_CHANCE;
            let open = if is_worth_a_look { 1.0 - snooker::congestion(viewpoint, view) } else { 0.5 };
            let on_colour = f64::from(frame.ball_on() == BallOn::AnyColour);
            let worth = prospects.ball.map_or(0.0, |ball| f64::from(frame.value_of(ball)) / 7.0);
            potting(prospects, open, [on_colour, prospects.pot_chance * worth])
        }
        Family::Groups | Family::Rotation => {
            let prospects = viewpoint.prospects(view, |_| 1.0);
            let own = pool::clearance(viewpoint, view, striker);
            let edge = if family == Family::Rotation {
                fouls
            } else {
                own - pool::clearance(viewpoint, view, striker.other())
            };
            let is_free = frame.has_free_shot() || frame.in_hand() == Some(Area::Anywhere);
            potting(prospects, own, [edge, f64::from(is_free)])
        }
        Family::StraightPool => {
            let (prospects, spoilt) = straight_pool::opening(viewpoint, view);
            potting(prospects, 1.0 - spoilt, [fouls, view.objects.len() as f64 / 15.0])
        }
        Family::Billiards => {
            let [pot, in_off, cannon] = billiards::scoring_chances(viewpoint, view);
            let any = 1.0 - (1.0 - pot) * (1.0 - in_off) * (1.0 - cannon);
            let hazards_spent = 1.0 - f64::from(frame.hazards_left().unwrap_or(u8::MAX).min(5)) / 5.0;
            let [missing, hidden] = [view.objects, frame.direct_targets()].map(|balls| 1.0 - balls.len() as f64 / 2.0);
            lie(any * any, any, awkward, [cannon, hidden, missing, hazards_spent, pot])
        }
        Family::ThreeCushion | Family::StraightRail => {
            let [gathered, round] = [carom::gathered(view), carom::round_the_table(view)];
            let gaps = view.objects.iter().map(|ball| view.position(ball).distance(cue.position) - 2.0 * cue.radius);
            let (near, far) = gaps.fold((f64::INFINITY, 0.0_f64), |(near, far), gap| (near.min(gap), far.max(gap)));
            let cramped = (1.0 - near / AWKWARD_GAP).max(0.0);
            let [ease, other] = if family == Family::ThreeCushion { [round, gathered] } else { [gathered, round] };
            let length = frame.table().size().x;
            lie(ease, ease * ease * ease, awkward, [0.0, cramped, near / length, far / length, other])
        }
    }
}

/// The features that every family has, and then its own.
fn lie(break_chance: f64, score_chance: f64, awkward: f64, own: [f64; 5]) -> [f64; Outlook::TABLE] {
    // The last few per cent of a pot count for most when the frame hangs on it.
    let sureness = -libm::log(1.0 - 0.98 * score_chance) / 4.0;
    let [a, b, c, d, e] = own;
    [1.0, break_chance, score_chance, break_chance * break_chance, sureness, awkward, a, b, c, d, e]
}
