//! A match laid out for review: each side's standard, and who was winning before every stroke.

use serde::{Deserialize, Serialize};

use super::{
    case::Case,
    finding::{Finding, NOTABLE_LOSS, SOUND_CHOICE},
};
use crate::{
    ai::study::{Depth, Evidence, Eye, PlayKind, Ratings, Standard},
    game::{Controller, Match, SeatId, Step, StrokeRecord},
    i18n::{Text, text},
    physics::Physics,
    rules::{Frame, FrameOutcome, Player, Variant},
};

/// How far, in rating points, a stranger's standard usually is from their opponent's.
const GAP_BETWEEN_OPPONENTS: f64 = 350.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchReview {
    pub game: Variant,
    /// A side has none if no stroke of its own tells anything.
    pub standards: [Option<Standard>; 2],
    /// What each side was expected to play like. A few strokes are too little to judge them by.
    expected: [Standard; 2],
    pub frames: Vec<FrameReview>,
    /// Settles the trials.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FrameReview {
    pub winner: Option<Player>,
    pub strokes: Vec<ReviewedStroke>,
    /// The first side's chance after the last stroke. It is short of certain if the frame was then given up, or goes on.
    pub last_chance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewedStroke {
    /// From zero, through the whole match.
    pub index: usize,
    pub seat: SeatId,
    /// The first side's chance of the frame just before it, between equals.
    pub chance: f64,
    pub case: Result<Case, NotJudged>,
    pub reply: Reply,
    pub finding: Option<Finding>,
}

/// What the opponent made of the visit that followed a stroke at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reply {
    pub points: u32,
    /// The striker never played again, and lost.
    pub ended_frame: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NotJudged {
    /// The weights are fitted to the usual physics, and say nothing true under any other.
    Physics,
    Stopped,
    Lag,
    /// One that scatters a rack.
    Break,
}

impl MatchReview {
    /// Why a match may not be reviewed yet. Above Casual a review would be a hint.
    pub fn lock(game: &Match) -> Option<Text> {
        let is_above_casual = game.setup().seats().any(|seat| !game.setup().aids(seat).is_casual());
        (is_above_casual && !game.is_over()).then(|| text!("review-locked"))
    }

    /// Nothing is searched, so no stroke has a finding yet.
    pub fn outline(game: &Match, seed: u64) -> Self {
        let strokes: Vec<Step> = game.history().filter(|step| step.entry.stroke().is_some()).collect();
        let standards = Player::BOTH.map(|side| {
            let own = strokes.iter().filter(|step| step.entry.seat().side() == side && not_judged(step).is_none());
            let evidence =
                own.filter_map(|step| Evidence::of(&step.before, &step.physics, step.entry.ruling()?, &step.after));
            Standard::of(&evidence.collect::<Vec<_>>())
        });
        let known: Vec<u16> = standards.iter().flatten().map(|standard| standard.rating).collect();
        let rating = known.iter().sum::<u16>().checked_div(known.len() as u16).unwrap_or(Standard::UNKNOWN.rating);
        let chance = |frame: &Frame, physics: &Physics| {
            let usual = if physics.is_usual_on(frame.table()) { *physics } else { Physics::for_table(frame.table()) };
            Eye { physics: &usual, rating }.chance(frame, Player::First)
        };
        let seats_set: Vec<SeatId> = game.setup().seats().filter(|&seat| is_set_known(game, seat)).collect();

        let results = game.frame_results();
        let frames = results.iter().enumerate().map(|(frame, result)| {
            let first = result.start.strokes;
            let steps = &strokes[first..results.get(frame + 1).map_or(strokes.len(), |next| next.start.strokes)];
            let winner = if let Some(FrameOutcome::Won(winner)) = result.outcome { Some(winner) } else { None };
            let reviewed = steps.iter().enumerate().map(|(at, step)| {
                let seat = step.entry.seat();
                let case =
                    || Case::of(&step.before, &step.physics, record(step), &step.after, seats_set.contains(&seat));
                ReviewedStroke {
                    index: first + at,
                    seat,
                    chance: chance(&step.before, &step.physics),
                    case: not_judged(step).map_or_else(|| Ok(case()), Err),
                    reply: reply(seat.side(), &steps[at + 1..], winner),
                    finding: None,
                }
            });
            let last_chance = steps.last().map_or(0.5, |last| chance(&last.after, &last.physics));
            FrameReview { winner, strokes: reviewed.collect(), last_chance }
        });
        let level_of = |side: Player| {
            let (setup, seat) = (game.setup(), SeatId::lead(side));
            let level = setup.computer[side.index()].filter(|_| setup.partners[side.index()].is_none())?;
            Some(Standard { rating: setup.persona(seat).map_or(level.rating(), |persona| persona.rating), doubt: 0 })
        };
        let expected = Player::BOTH.map(|side| {
            let Standard { rating, doubt } =
                level_of(side.other()).or(standards[side.other().index()]).unwrap_or(Standard::UNKNOWN);
            level_of(side)
                .unwrap_or(Standard { rating, doubt: libm::hypot(doubt.into(), GAP_BETWEEN_OPPONENTS) as u16 })
        });
        Self { game: game.setup().variant, standards, expected, frames: frames.collect(), seed }
    }

    /// The rating that a side's strokes are judged at.
    pub fn rating(&self, side: Player) -> u16 {
        let expected = self.expected[side.index()];
        self.standards[side.index()].map_or(expected, |shown| shown.with(expected)).rating
    }

    pub fn ratings(&self, side: Player) -> Ratings {
        Ratings::new(self.game, self.rating(side), self.rating(side).midpoint(self.rating(side.other())))
    }

    /// Says so, if strokes are valued as between better players than these.
    pub fn pricing_note(&self) -> Option<Text> {
        let level = Ratings::least_level(self.game);
        (self.ratings(Player::First).afterwards == level.rating()).then(|| text!("review-priced-at", level))
    }

    /// Says how a side has played before, which is a better guide than its opponent. It must come before any work.
    #[cfg(any(feature = "gui", test))]
    pub fn expect(&mut self, side: Player, standard: Standard) {
        self.expected[side.index()] = standard;
    }

    pub fn strokes(&self) -> impl Iterator<Item = &ReviewedStroke> {
        self.frames.iter().flat_map(|frame| &frame.strokes)
    }

    /// What could not be judged that a player would expect to be, a sentence each.
    pub fn caveats(&self) -> Vec<Text> {
        let count =
            |reason: NotJudged| self.strokes().filter(|stroke| stroke.case.as_ref().err() == Some(&reason)).count();
        let (strokes, odd, stopped) = (self.strokes().count(), count(NotJudged::Physics), count(NotJudged::Stopped));
        let is_any_judged = self.strokes().any(|stroke| stroke.case.is_ok());
        let caveats = [
            (strokes == 0).then(|| text!("review-no-strokes")),
            (odd > 0).then(|| {
                if odd == strokes {
                    text!("review-all-odd-physics")
                } else {
                    text!("review-odd-physics", strokes = odd)
                }
            }),
            (stopped > 0).then(|| text!("review-stopped", strokes = stopped)),
            (strokes > 0 && odd + stopped == 0 && !is_any_judged).then(|| text!("review-only-opening")),
        ];
        caveats.into_iter().flatten().collect()
    }
}

impl FrameReview {
    /// Those of a side's strokes that have been judged.
    pub fn findings(&self, side: Player) -> impl Iterator<Item = (&ReviewedStroke, &Finding)> {
        let own = self.strokes.iter().filter(move |stroke| stroke.seat.side() == side);
        own.filter_map(|stroke| Some((stroke, stroke.finding.as_ref()?)))
    }

    /// Up to some number of them, the costliest first.
    pub fn costliest(&self, side: Player, count: usize) -> Vec<&ReviewedStroke> {
        let mut costly: Vec<_> = self.findings(side).filter(|(_, finding)| finding.cost() >= NOTABLE_LOSS).collect();
        costly.sort_by(|(_, a), (_, b)| b.cost().total_cmp(&a.cost()));
        costly.into_iter().take(count).map(|(stroke, _)| stroke).collect()
    }

    /// The one that gained most, of those that were well chosen and came off as they were meant.
    pub fn best_stroke(&self, side: Player) -> Option<&ReviewedStroke> {
        let good = self.findings(side).filter(|(stroke, finding)| {
            let was_to_score = matches!(finding.analysis.chosen.kind, PlayKind::Pot(_) | PlayKind::Score);
            let is_earned = stroke
                .case
                .as_ref()
                .is_ok_and(|case| case.has_scored || !(was_to_score || case.is_fluke || case.is_foul));
            is_earned && finding.losses.choice <= SOUND_CHOICE && finding.cost() < NOTABLE_LOSS && finding.gain() > 0.0
        });
        good.max_by(|(_, a), (_, b)| a.gain().total_cmp(&b.gain())).map(|(stroke, _)| stroke)
    }

    /// Whether it was settled by something other than a stroke: a concession, a claim, a forfeit or the clock.
    #[cfg(any(feature = "gui", test))]
    pub fn was_cut_short(&self) -> bool {
        self.winner.is_some() && self.last_chance.fract() != 0.0
    }
}

impl ReviewedStroke {
    pub(super) fn depth(&self) -> Option<Depth> {
        self.finding.as_ref().map(|finding| finding.depth)
    }
}

fn record<'a>(step: &Step<'a>) -> &'a StrokeRecord {
    step.entry.stroke().expect("only strokes are reviewed")
}

fn not_judged(step: &Step) -> Option<NotJudged> {
    let input = &record(step).input;
    if !step.physics.is_usual_on(step.before.table()) || !input.physics_changes.is_empty() {
        Some(NotJudged::Physics)
    } else if input.assistance.stopped {
        Some(NotJudged::Stopped)
    } else if step.before.is_lag() {
        Some(NotJudged::Lag)
    } else {
        step.before.is_scattering_break().then_some(NotJudged::Break)
    }
}

/// It is not known for the computer, nor for someone who cued by hand elsewhere or before set strokes were stored.
fn is_set_known(game: &Match, seat: SeatId) -> bool {
    let setup = game.setup();
    let mut own = game.standing().filter(|entry| entry.seat() == seat).filter_map(|entry| entry.stroke());
    !matches!(setup.controller(seat), Controller::Computer(_))
        && (!setup.aids(seat).must_cue() || own.any(|record| record.input.plan.as_set.is_some()))
}

/// `later` are the rest of the frame's strokes.
fn reply(side: Player, later: &[Step], winner: Option<Player>) -> Reply {
    let visit: Vec<&Step> = later.iter().take_while(|step| step.entry.seat().side() != side).collect();
    Reply {
        points: visit.iter().filter_map(|step| step.entry.ruling()).map(|ruling| ruling.points).sum(),
        ended_frame: !later.is_empty() && visit.len() == later.len() && winner == Some(side.other()),
    }
}
