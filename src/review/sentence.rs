//! A judged stroke in words.

use std::mem::discriminant;

use super::{
    case::Case,
    finding::Finding,
    outline::{NotJudged, Reply, ReviewedStroke},
};
use crate::{
    ai::study::{POT_ON, Play, PlayKind, Slip},
    i18n::{Argument, Text, ToText, decimal, text},
};

/// A player with no pot as likely as this is out of position.
const OUT_OF_POSITION: f64 = 0.3;
/// A pot that is unlikely, and this often safe, is a shot to nothing.
const MOSTLY_SAFE: f64 = 0.75;
/// Luck under this, in the chance of the frame, goes unmentioned.
const NOTABLE_LUCK: f64 = 0.04;
/// A stroke that is a foul this often is said to be a risk.
const RISKY: f64 = 0.3;
/// Two rates that are this far apart read differently in tenths.
const CLEAR_GAP: f64 = 0.12;
/// Two strokes differ in pace by this factor, in spin by this many ball radii, and in place by this many metres.
const OTHER_PACE: f64 = 1.15;
const OTHER_SPIN: f64 = 0.12;
const OTHER_PLACE: f64 = 0.05;

impl ReviewedStroke {
    /// `who` is the striker's name, or "you". There is none while it waits to be judged.
    pub fn sentence(&self, who: &Text) -> Option<Text> {
        match &self.case {
            Ok(case) => Some(sentence(case, self.finding.as_ref()?, self.reply, who)),
            Err(reason) => Some(reason.to_text()),
        }
    }
}

impl ToText for NotJudged {
    fn to_text(&self) -> Text {
        match self {
            Self::Physics => text!("review-not-judged-physics"),
            Self::Stopped => text!("review-not-judged-stopped"),
            Self::Lag => text!("review-not-judged-lag"),
            Self::Break => text!("review-not-judged-break"),
        }
    }
}

pub(super) fn sentence(case: &Case, finding: &Finding, reply: Reply, who: &Text) -> Text {
    let (analysis, losses) = (&finding.analysis, finding.losses);
    let played = text!(
        "review-played",
        claim = claim(&analysis.chosen, &analysis.chosen.words),
        who,
        result = result(case, finding, reply)
    );
    let is_sound = finding.is_choice_sound();
    // A stroke that would be a foul however it was struck did not go wrong in the striking.
    let slip = (finding.has_slipped() && !is_mostly_foul(&analysis.chosen)).then(|| {
        let stage = match case.played.set {
            None => "unknown",
            Some(_) if losses.aim > losses.cueing && analysis.slip.is_of_line() => "aimed",
            Some(_) if losses.aim > losses.cueing => "set",
            Some(_) => "cued",
        };
        text!("review-slip", is_sound, stage, slip = analysis.slip)
    });
    let better = finding.shown_better().map(|better| advice(case, &analysis.chosen, better));
    let luck = (losses.luck.abs() >= NOTABLE_LUCK && !case.is_fluke)
        .then(|| text!("review-luck", is_good = losses.luck > 0.0));
    Text::sentences([Some(played), slip, better, luck].into_iter().flatten())
}

impl Play {
    /// How often it works, as a sentence in the present, for a position that is still to be played.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn outlook_text(&self) -> Text {
        let Self { words, success, position, .. } = self;
        let main = match (self.kind, position) {
            (PlayKind::Pot(_), Some(position)) => {
                text!("review-option-pot", words, percent = percent(*success), next = percent(*position))
            }
            (PlayKind::Pot(_) | PlayKind::Score, _) => text!("review-option-score", words, percent = percent(*success)),
            (PlayKind::Safety, _) => text!("review-option-safety", words, often = often(*success)),
            (PlayKind::Escape, _) => text!("review-option-escape", words, often = often(*success)),
        };
        let risk = (self.fouls >= RISKY && self.kind != PlayKind::Escape)
            .then(|| text!("review-option-risk", often = often(self.fouls)));
        Text::sentences([main].into_iter().chain(risk))
    }
}

fn is_mostly_foul(play: &Play) -> bool {
    play.kind != PlayKind::Escape && play.fouls > 0.5
}

/// Such as "the red to the upper middle was 35 %".
fn claim(play: &Play, words: &Text) -> Text {
    match play.kind {
        PlayKind::Escape => text!("review-claim-escape", words, often = often(play.success)),
        _ if is_mostly_foul(play) => {
            text!("review-claim-foul", words, often = often(play.fouls))
        }
        PlayKind::Pot(_) if play.success < RISKY && play.safe >= MOSTLY_SAFE && play.pot_left.is_some() => {
            text!("review-claim-shot-to-nothing", words, percent = percent(play.success), often = often(play.safe))
        }
        PlayKind::Pot(_) | PlayKind::Score => text!("review-claim-score", words, percent = percent(play.success)),
        PlayKind::Safety => text!("review-claim-safety", words, often = often(play.success)),
    }
}

/// What came of the stroke, to follow "this time it".
fn result(case: &Case, finding: &Finding, reply: Reply) -> Text {
    let (game, analysis) = (case.before.game.spec(), &finding.analysis);
    let (frame, visit) = (game.words.frame, game.words.visit);
    let was_to_score = matches!(analysis.chosen.kind, PlayKind::Pot(_) | PlayKind::Score);
    let is_pot_on = analysis.pot_left.map(|chance| chance >= POT_ON);
    if case.is_fluke {
        text!("review-result-fluke")
    } else if analysis.chance_after == 1.0 {
        text!("review-result-won", frame)
    } else if case.is_foul && is_mostly_foul(&analysis.chosen) && !reply.ended_frame {
        text!("review-result-no-exception")
    } else if case.is_foul {
        if reply.ended_frame { text!("review-result-foul-lost", frame) } else { text!("review-result-foul") }
    } else if analysis.chance_after == 0.0 {
        text!("review-result-lost", frame)
    } else if case.has_scored {
        if analysis.pot_left.is_some_and(|chance| chance < OUT_OF_POSITION) {
            text!("review-result-out-of-position")
        } else {
            text!("review-result-scored")
        }
    } else if reply.ended_frame && reply.points > 0 {
        text!("review-result-left-frame", was_to_score, frame)
    } else if reply.points >= game.min_break().min(8) {
        text!("review-result-let-in", was_to_score, visit, points = reply.points)
    } else if is_pot_on == Some(true) {
        text!("review-result-left-pot", was_to_score)
    } else if was_to_score {
        text!("review-result-missed")
    } else {
        text!("review-result-safe")
    }
}

fn advice(case: &Case, chosen: &Play, better: &Play) -> Text {
    let is_same_shot = better.words == chosen.words;
    let words = if is_same_shot { other_way(case, chosen, better) } else { better.words.clone() };
    let claim = claim(better, &words);
    let exceeds =
        |margin: f64, more: Option<f64>, less: Option<f64>| more.zip(less).filter(|(more, less)| more - less >= margin);
    let is_alike = discriminant(&better.kind) == discriminant(&chosen.kind);
    let speaks_for_itself = !is_alike && better.success >= 0.5;
    let keeps_position = exceeds(CLEAR_GAP / 2.0, better.position, chosen.position).filter(|_| better.success >= RISKY);
    if let Some((next, own)) = keeps_position {
        text!("review-better-position", claim, next = percent(next), own = percent(own))
    } else if speaks_for_itself || better.success >= chosen.success + CLEAR_GAP {
        text!("review-better", claim)
    } else if better.kind == PlayKind::Safety && better.scores >= chosen.scores + CLEAR_GAP {
        text!("review-better-chance-pot", claim, often = often(better.scores))
    } else if better.snookers >= chosen.snookers + 2.0 * CLEAR_GAP {
        text!("review-better-snooker", claim, often = often(better.snookers))
    } else if let Some((own, left)) = exceeds(CLEAR_GAP / 2.0, chosen.pot_left, better.pot_left)
        .filter(|_| chosen.success < 0.8 || chosen.kind == PlayKind::Safety)
    {
        text!("review-better-leave", claim, left = percent(left), own = percent(own))
    } else {
        let gain = better.chance - chosen.chance;
        let points = decimal(100.0 * gain, usize::from(gain < 0.02));
        let frame = case.before.game.spec().words.frame;
        // A rate that is poor is not the reason, and would only puzzle.
        if better.success < RISKY {
            text!("review-better-for-the-leave", words, points, frame)
        } else {
            text!("review-better-on-the-whole", claim, points, frame)
        }
    }
}

/// Such as "the same pot, softer and struck lower,".
fn other_way(case: &Case, chosen: &Play, better: &Play) -> Text {
    let (was, now) = (chosen.stroke, better.stroke);
    let (pace, spin) = (now.speed / was.speed, now.tip - was.tip);
    let is_moved = better.place.is_some_and(|place| {
        let frame = case.frame();
        place.distance(frame.balls()[frame.cue_ball()].position) > OTHER_PLACE
    });
    let changes = [
        is_moved.then(|| text!("review-change-place")),
        (pace > OTHER_PACE).then(|| text!("review-change-firmer")),
        (pace < 1.0 / OTHER_PACE).then(|| text!("review-change-softer")),
        (spin.y > OTHER_SPIN).then(|| text!("review-change-higher")),
        (spin.y < -OTHER_SPIN).then(|| text!("review-change-lower")),
        (spin.x.abs() > OTHER_SPIN).then(|| {
            text!(
                "review-change-side",
                side = if now.tip.x.abs() < 0.05 {
                    "none"
                } else if spin.x > 0.0 {
                    "left"
                } else {
                    "right"
                }
            )
        }),
    ];
    let changes: Vec<Text> = changes.into_iter().flatten().collect();
    match better.kind {
        PlayKind::Pot(_) if !changes.is_empty() => text!("review-same-pot", changes = Text::list(changes)),
        _ if !changes.is_empty() => text!("review-other-line-changed", changes = Text::list(changes)),
        _ => text!("review-other-line"),
    }
}

impl Slip {
    fn is_of_line(self) -> bool {
        matches!(self, Self::Thick | Self::Thin | Self::Left | Self::Right)
    }
}

impl ToText for Slip {
    fn to_text(&self) -> Text {
        match self {
            Self::Thick => text!("review-slip-thick"),
            Self::Thin => text!("review-slip-thin"),
            Self::Left => text!("review-slip-left"),
            Self::Right => text!("review-slip-right"),
            Self::Hard => text!("review-slip-hard"),
            Self::Soft => text!("review-slip-soft"),
            Self::High => text!("review-slip-high"),
            Self::Low => text!("review-slip-low"),
        }
    }
}

/// No stroke is called certain or impossible on the strength of some trials.
fn percent(share: f64) -> Argument {
    decimal((100.0 * share).clamp(1.0, 99.0), 0)
}

/// Such as "4 times in 5".
fn often(share: f64) -> Text {
    match (10.0 * share).round() as u32 {
        0 => text!("review-often-hardly-ever"),
        5 => text!("review-often-half"),
        10 => text!("review-often-nearly-always"),
        tenths if tenths % 2 == 0 => text!("review-often", times = tenths / 2, tries = 5),
        times => text!("review-often", times, tries = 10),
    }
}
