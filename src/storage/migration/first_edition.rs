//! What the referee of release 0.1.0 did differently, where that does not show in a ruling.

use serde_json::{Value, json};

use super::amendments::amend_frame;
use crate::{
    game::{CommandError, Entry, Match, State, StrokeInput},
    rules::{Choice, FrameUpdate, NotAllowed, Variant},
};

const BILLIARDS_RED: usize = 2;

/// Help was not marked, but some of it shows in the stroke itself.
pub(super) fn mark_assistance(game: &Match, input: &mut StrokeInput) {
    input.assistance.physics |= !input.physics_changes.is_empty() || *game.physics() != game.setup().physics;
    input.assistance.stopped |= input.stopped_at.is_some() && game.is_person(game.usual_seat());
}

/// At billiards, any two pots in a row off the spots sent the red to the middle, unless the balls had been parted
/// between them. Today's referee is given the notes that make it do the same.
pub(super) fn before_stroke(game: &mut Match) -> Result<(), CommandError> {
    let mut memory = game.frame().referee_memory();
    let Some(run) = memory.get_mut("run").filter(|_| game.setup().variant == Variant::Billiards) else {
        return Ok(());
    };
    let last_ruling = game.rulings().next_back().map_or(Value::Null, |ruling| json!(ruling));
    let follows_pot = !run["potted_from_spot"].is_null() && last_ruling["sequel"] != "touching-balls-spotted";
    run["potted_from_spot"] = json!(follows_pot.then(|| game.frame().balls()[BILLIARDS_RED].position));
    run["is_red_forced_back"] = json!(false);
    amend_frame(game, &FrameUpdate { referee: Some(memory.into()), ..FrameUpdate::default() })
}

/// Turns the state that today's rules give after an entry into the one that it led to at the time.
pub(super) fn correct(game: &Match, entry: &Entry, after: &mut State) -> Result<(), NotAllowed> {
    match entry {
        // Conceding early cost nothing more.
        Entry::Concede => after.conduct = game.state().conduct,
        // Replacing the balls gave a free ball back, and with one, every miss counted towards a forfeit.
        Entry::Choose(Choice::Replace) if missed_with_free_ball(game) => {
            let mut memory = after.frame.referee_memory();
            memory["free_ball"] = json!(true);
            if let Some(misses) = memory.get_mut("misses") {
                misses["full_ball"] = misses["all"].clone();
            }
            after.frame.update(&FrameUpdate { referee: Some(memory.into()), ..FrameUpdate::default() })?;
        }
        _ => {}
    }
    Ok(())
}

/// Whether the last stroke was played with a free ball.
fn missed_with_free_ball(game: &Match) -> bool {
    let mut earlier = game.standing_in_frame().rev().map(|logged| &logged.entry).filter(|entry| {
        matches!(entry, Entry::Strike(_) | Entry::Choose(Choice::PlayOn | Choice::PlayAgain | Choice::Replace))
    });
    // Each time round goes back over one miss, and the choice before it.
    loop {
        match earlier.nth(1) {
            Some(Entry::Choose(Choice::Replace)) => {}
            Some(Entry::Choose(Choice::PlayOn)) => {
                return matches!(earlier.next(), Some(Entry::Strike(foul)) if foul.ruling.free_ball);
            }
            _ => return false,
        }
    }
}
