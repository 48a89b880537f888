//! What the referee of release d55036a did differently, where that does not show in a stored ruling.

use std::time::Duration;

use serde_json::json;

use crate::{
    game::{Entry, Match, State, Verdict},
    rules::{Choice, Frame, FrameUpdate, NotAllowed, Variant},
};

/// Turns what today's rules make of an entry into what it led to at the time.
pub(super) fn correct(game: &Match, entry: &Entry, verdict: &mut Verdict) -> Result<(), NotAllowed> {
    match *entry {
        Entry::NextFrame | Entry::Choose(Choice::TakeBreak | Choice::GiveBreak) => return Ok(()),
        Entry::Wait(milliseconds) => leave_ball_in_hand(game, milliseconds, verdict)?,
        Entry::Concede => excuse_concession(game, &mut verdict.state)?,
        _ => {}
    }
    // A Shoot Out gave a free ball even when part of the ball on could be hit.
    if game.setup().variant == Variant::ShootOut && verdict.ruling.is_some_and(|ruling| ruling.free_ball) {
        set_free_ball(&mut verdict.state.frame, true)?;
    }
    keep_partners_in_turn(game, verdict);
    Ok(())
}

/// At straight pool, a player who ran out of time with the ball in hand left it to be played from where it lay.
fn leave_ball_in_hand(game: &Match, milliseconds: u32, verdict: &mut Verdict) -> Result<(), NotAllowed> {
    if game.setup().variant == Variant::StraightPool && verdict.ruling.is_some() {
        let mut frame = game.frame().clone();
        frame.update(&FrameUpdate { in_hand: Some(None), ..FrameUpdate::default() })?;
        verdict.ruling = frame.wait(Duration::from_millis(milliseconds.into()))?;
        verdict.state.frame = frame;
    }
    Ok(())
}

/// A free ball did not count among the points left, so a concession was in order sooner.
fn excuse_concession(game: &Match, after: &mut State) -> Result<(), NotAllowed> {
    if game.frame().free_ball() {
        let mut without = game.frame().clone();
        set_free_ball(&mut without, false)?;
        if !without.is_too_soon_to_concede() {
            after.conduct = game.state().conduct;
        }
    }
    Ok(())
}

/// Partners went on taking turns through a re-rack, and a server of that release waits for the one that it expects.
fn keep_partners_in_turn(game: &Match, Verdict { state: after, ruling }: &mut Verdict) {
    if game.terms().has_partners() && !after.frame.is_lag() {
        after.rotation = game.state().rotation;
        if let Some(ruling) = ruling {
            after.rotation.note_stroke(ruling.striker, after.frame.game().doubles);
        }
    }
}

fn set_free_ball(frame: &mut Frame, is_given: bool) -> Result<(), NotAllowed> {
    let mut memory = frame.referee_memory();
    match frame.variant() {
        Variant::ShootOut => memory["snooker"] = json!({"free_ball": is_given}),
        _ => memory["free_ball"] = json!(is_given),
    }
    frame.update(&FrameUpdate { referee: Some(memory.into()), ..FrameUpdate::default() })
}
