//! What the referee calls aloud, as the keys of clips.

use crate::rules::{Frame, Ruling};

pub(super) fn after_stroke(before: &Frame, ruling: &Ruling, after: &Frame) -> Vec<String> {
    let mut calls = Vec::new();
    let counts_points = before.game().counts_points();
    if ruling.foul.is_some() {
        calls.push(if ruling.miss { "foul-and-a-miss" } else { "foul" }.to_owned());
        calls.extend(number(ruling.penalty));
    } else if ruling.points > 0 && counts_points {
        calls.extend(number(before.current_break() + ruling.points));
    }
    let notices = [
        (ruling.free_ball, "free-ball"),
        (ruling.foul.is_some() && after.in_hand().is_some() && !counts_points, "ball-in-hand"),
        (!after.touching_balls().is_empty() && after.in_hand().is_none() && counts_points, "touching-ball"),
    ];
    calls.extend(
        notices.into_iter().filter(|&(applies, _)| applies && after.outcome().is_none()).map(|(_, key)| key.to_owned()),
    );
    calls
}

pub(super) fn at_end(frame: &Frame, ends_match: bool) -> String {
    format!("{}{}", frame.game().words.frame.keyword(), if ends_match { "-and-match" } else { "" })
}

/// The clips go no higher than 199.
fn number(value: u32) -> Vec<String> {
    match value {
        1..=100 => vec![value.to_string()],
        101..200 => vec!["100-and".to_owned(), (value - 100).to_string()],
        _ => Vec::new(),
    }
}
