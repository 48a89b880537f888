//! A game's How to play card.

use super::Diagram;
use crate::{
    i18n::{Text, text},
    rules::{Frame, Options, Variant, spec::Calling},
};

/// All that a newcomer needs in order to begin, short enough to fit a phone without scrolling.
#[derive(Clone, Debug)]
pub(crate) struct Primer {
    /// How the game is won.
    pub aim: Text,
    /// Each one's heading and body.
    pub sections: Vec<(Text, Text)>,
    /// One ball of each kind with its points, cheapest first, in a game where the striker picks a ball by its value.
    pub values: Vec<(usize, u32)>,
    pub diagram: &'static Diagram,
}

/// A game's own words for its card. Every game has the same headings.
pub(in crate::rules) struct Card {
    pub aim: Text,
    pub turn: Text,
    pub scoring: Text,
    pub fouls: Text,
    pub good_to_know: Text,
}

impl Primer {
    pub fn of(variant: Variant, options: &Options) -> Self {
        let game = variant.spec();
        let Card { aim, turn, scoring, fouls, good_to_know } = (game.teaching.card)(options, game.target(options));
        let scoring_heading = if game.counts_points() { text!("primer-scoring") } else { text!("primer-winning") };
        let sections = vec![
            (text!("primer-turn"), turn),
            (scoring_heading, scoring),
            (text!("primer-fouls"), fouls),
            (text!("primer-good-to-know"), good_to_know),
        ];
        let diagram = Diagram::of(variant);
        Self { aim, sections, values: values(&diagram.frame), diagram }
    }
}

fn values(frame: &Frame) -> Vec<(usize, u32)> {
    // Only where a ball is nominated do the points go by the ball alone. Elsewhere they go by the stroke.
    if frame.game().calling != Calling::Ball {
        return Vec::new();
    }
    let objects = (0..frame.balls().len()).filter(|&ball| ball != frame.cue_ball());
    let mut values: Vec<(usize, u32)> = objects.map(|ball| (ball, frame.value_of(ball))).collect();
    values.sort_by_key(|&(_, points)| points);
    values.dedup_by_key(|&mut (_, points)| points);
    values
}
