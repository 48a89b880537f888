//! Words about a position under study.

use crate::{
    i18n::{Text, text},
    rules::Frame,
};

/// What is on and how the score stands, for the striker.
pub(super) fn standing(frame: &Frame) -> Vec<Text> {
    let game = frame.game();
    let lead = frame.lead(frame.striker());
    let score = (game.counts_points() && game.names_its_balls() && !frame.is_lag()).then(|| match lead {
        0 => text!("study-level"),
        _ => text!("study-lead", is_ahead = lead > 0, points = lead.abs()),
    });
    let left = game.points_run_out.then(|| text!("study-points-left", points = frame.points_remaining()));
    let in_hand = frame.in_hand().map(|_| text!("study-in-hand"));
    [Some(frame.status_text()), in_hand, score, left].into_iter().flatten().collect()
}

/// For a narrow column, where a line might otherwise end between a figure and its per cent sign.
pub(super) fn unbroken(text: &Text) -> String {
    text.translated().replace(" %", "\u{a0}%")
}
