//! What went wrong with a try, and one change that would put it right.

use glam::DVec2;

use super::Skill;
use crate::{
    game::exercise::{Assessment, Exercise},
    i18n::Text,
    maths::wrapped_deg,
    physics::Stroke,
    training::{
        Attempt, Goal, MeantPot, PlannedStroke,
        coach::{Cure, Miss, Played},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    /// What the drill's judge said.
    pub verdict: Text,
    /// What the coach says, if it was a pot that was missed.
    pub miss: Option<Miss>,
    pub cure: Option<Cure>,
}

/// Something that a player can change about a stroke.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Setting {
    Aim,
    Power,
    Height,
    Side,
}

impl Failure {
    /// `before` is the attempt as it stood when the stroke was played.
    pub(super) fn of(before: &Attempt, goal: &Goal, played: &Played, skill: Skill, verdict: Text) -> Self {
        let meant = goal.task.needs_a_pot().then(|| MeantPot::asked_for(played.shot, before.targets(), goal.pocket));
        let miss = meant.flatten().and_then(|meant| Miss::of(played, meant));
        let cure = miss.as_ref().map(|miss| miss.cure).or_else(|| cure(before, played, skill));
        Self { verdict, miss, cure }
    }
}

/// The least change that passes, to what the shot teaches if that will do. If no one change does, it is the largest
/// difference from the solution.
fn cure(before: &Attempt, played: &Played, skill: Skill) -> Option<Cure> {
    let set = played.set();
    if passes(before, &set) {
        return Some(if set.stroke.aim_deg == played.shot.stroke.aim_deg { Cure::Smoother } else { Cure::Straighter });
    }
    let taught = match skill {
        Skill::Strike | Skill::Aim | Skill::FineAim | Skill::View => Setting::Aim,
        Skill::Power => Setting::Power,
        Skill::Height => Setting::Height,
        Skill::Side => Setting::Side,
    };
    let others = [Setting::Power, Setting::Aim].into_iter().filter(|&other| other != taught);
    let settings: Vec<Setting> = [taught].into_iter().chain(others).collect();
    let by_search = settings.iter().find_map(|&setting| {
        let mut steps = (1..=setting.max_steps()).flat_map(|steps| [steps, -steps]);
        let steps = steps.find(|&steps| setting.changed(played, steps).is_some_and(|shot| passes(before, &shot)))?;
        Some(setting.cure(&set.stroke, &setting.changed(played, steps)?.stroke))
    });
    by_search.or_else(|| {
        let solution = before.solution_stroke().filter(|_| before.strokes_played() == 0)?;
        let gap = |setting: &Setting| setting.gap(&set.stroke, &solution).abs();
        Some(settings.iter().max_by(|a, b| gap(a).total_cmp(&gap(b)))?.cure(&set.stroke, &solution))
    })
}

pub(super) fn passes(before: &Attempt, shot: &PlannedStroke) -> bool {
    const MAX_SECONDS: f64 = 120.0;
    let Some(mut simulation) = shot.start() else { return false };
    simulation.run_until(MAX_SECONDS).is_ok() && matches!(before.assess(&simulation), Assessment::Done { .. })
}

impl Setting {
    fn max_steps(self) -> i32 {
        match self {
            Self::Aim => 90,
            Self::Power => 30,
            Self::Height | Self::Side => 20,
        }
    }

    /// The stroke as set, moved by some steps: positive is to the left, harder or higher.
    fn changed<'a>(self, played: &Played<'a>, steps: i32) -> Option<PlannedStroke<'a>> {
        let (set, steps) = (played.set(), f64::from(steps));
        let stroke = set.stroke;
        let stroke = match self {
            // Finely at first, and out to 25°.
            Self::Aim => Stroke { aim_deg: stroke.aim_deg + 0.05 * steps + 0.0025 * steps * steps.abs(), ..stroke },
            Self::Power => Stroke { speed: stroke.speed * libm::pow(1.05, steps), ..stroke },
            Self::Height => Stroke { tip: stroke.tip + DVec2::Y * 0.05 * steps, ..stroke },
            Self::Side => {
                let tip = stroke.tip + DVec2::X * 0.05 * steps;
                let turned_deg = set.aim_for_tip(tip).filter(|_| played.level.has_true_guide());
                Stroke { tip, aim_deg: turned_deg.unwrap_or(stroke.aim_deg), ..stroke }
            }
        };
        (Stroke::SOFTEST..=Stroke::HARDEST).contains(&stroke.speed).then_some(PlannedStroke { stroke, ..set })
    }

    /// How far it is to another stroke, where 1 is plain to see.
    fn gap(self, from: &Stroke, to: &Stroke) -> f64 {
        match self {
            Self::Aim => wrapped_deg(to.aim_deg - from.aim_deg) / 1.5,
            Self::Power => libm::log(to.speed / from.speed) / 0.3,
            Self::Height => (to.tip.y - from.tip.y) / 0.12,
            Self::Side => (to.tip.x - from.tip.x) / 0.12,
        }
    }

    fn cure(self, from: &Stroke, to: &Stroke) -> Cure {
        let [less, more] = match self {
            Self::Aim => [Cure::AimRight, Cure::AimLeft],
            Self::Power => [Cure::Softer, Cure::Harder],
            Self::Height => [Cure::Lower, Cure::Higher],
            Self::Side if from.tip.x * to.tip.x > 0.0 && to.tip.x.abs() < from.tip.x.abs() => return Cure::LessSide,
            Self::Side => [Cure::TipRight, Cure::TipLeft],
        };
        if self.gap(from, to) > 0.0 { more } else { less }
    }
}
