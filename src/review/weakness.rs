//! The parts of the game that a loss can be put down to, and what treats each.

use serde::{Deserialize, Serialize};

use super::{case::Case, finding::Finding};
use crate::{
    ai::study::{PlayKind, Slip},
    i18n::{Text, ToText, text},
};

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Weakness {
    Potting,
    LongPots,
    Position,
    Pace,
    /// Going for a pot when a safety was better, and the other way about.
    Rashness,
    Caution,
    Safety,
    Escapes,
    /// At carom, and at billiards.
    Cannons,
    Scoring,
    Cueing,
}

/// By its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Treatment {
    Lesson(&'static str),
    Drill(&'static str),
}

impl Weakness {
    /// Each of a stroke's three losses, with what it is put down to.
    pub fn charged(case: &Case, finding: &Finding) -> [(Self, f64); 3] {
        let (analysis, losses) = (&finding.analysis, finding.losses);
        let scoring = if case.before.game.table().has_pockets() { Self::Scoring } else { Self::Cannons };
        let choice = match (analysis.chosen.kind, finding.best().kind) {
            (PlayKind::Escape, _) | (_, PlayKind::Escape) => Self::Escapes,
            (PlayKind::Pot(_), PlayKind::Safety) => Self::Rashness,
            (PlayKind::Safety, PlayKind::Pot(_)) if finding.best().success >= 0.5 => Self::Caution,
            (PlayKind::Safety, _) => Self::Safety,
            (PlayKind::Score, _) if case.before.game.spec().cue_ball_scores => scoring,
            (PlayKind::Pot(_) | PlayKind::Score, _) => Self::Position,
        };
        let execution = match analysis.chosen.kind {
            PlayKind::Escape => Self::Escapes,
            PlayKind::Safety => Self::Safety,
            PlayKind::Score if case.before.game.spec().cue_ball_scores => scoring,
            _ if matches!(analysis.slip, Slip::Hard | Slip::Soft) => Self::Pace,
            _ if case.has_scored => Self::Position,
            _ if case.is_long_pot => Self::LongPots,
            _ => Self::Potting,
        };
        let cueing = if case.played.set.is_some() { Self::Cueing } else { execution };
        [(choice, losses.choice), (execution, losses.aim.max(0.0)), (cueing, losses.cueing.max(0.0))]
    }

    pub fn treatment(self) -> Treatment {
        match self {
            Self::Potting => Treatment::Lesson("cuts"),
            Self::LongPots => Treatment::Drill("long-blues"),
            Self::Position => Treatment::Lesson("position"),
            Self::Pace => Treatment::Lesson("pace"),
            Self::Rashness => Treatment::Lesson("safety"),
            Self::Caution => Treatment::Drill("short-line-up"),
            Self::Safety => Treatment::Drill("back-to-baulk"),
            Self::Escapes => Treatment::Lesson("escapes"),
            Self::Cannons => Treatment::Drill("the-big-ball"),
            Self::Scoring => Treatment::Drill("cannons"),
            Self::Cueing => Treatment::Lesson("cueing"),
        }
    }
}

impl ToText for Weakness {
    fn to_text(&self) -> Text {
        match self {
            Self::Potting => text!("weakness-potting"),
            Self::LongPots => text!("weakness-long-pots"),
            Self::Position => text!("weakness-position"),
            Self::Pace => text!("weakness-pace"),
            Self::Rashness => text!("weakness-rashness"),
            Self::Caution => text!("weakness-caution"),
            Self::Safety => text!("weakness-safety"),
            Self::Escapes => text!("weakness-escapes"),
            Self::Cannons => text!("weakness-cannons"),
            Self::Scoring => text!("weakness-scoring"),
            Self::Cueing => text!("weakness-cueing"),
        }
    }
}
