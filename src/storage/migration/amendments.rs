//! Amending a position that today's rules gave, where the next old entry shows that it was otherwise at the time.

use crate::{
    game::{CommandError, Entry, Match, SeatId},
    rules::{Area, Choice, Frame, FrameUpdate, MovedBall, NotAllowed, Player, StoredTurn, Turn, interned},
};

/// Makes it the turn for an entry. Nothing makes way for play in a frame that is over, or for the wrong side's stroke.
pub(super) fn make_way(game: &mut Match, seat: Option<SeatId>, entry: &Entry) -> Result<(), CommandError> {
    match entry {
        Entry::NextFrame | Entry::SetPhysics(_) | Entry::Concede | Entry::Forfeit(_) | Entry::Undo { .. } => {
            return Ok(());
        }
        Entry::Choose(choice) => put_on_offer(game, seat, *choice)?,
        Entry::Place(_) => {
            make_stroke_due(game)?;
            if game.frame().in_hand().is_none() {
                amend_frame(game, &FrameUpdate { in_hand: Some(Some(Area::Anywhere)), ..FrameUpdate::default() })?;
            }
        }
        Entry::Strike(_) | Entry::Wait(_) | Entry::OfferRerack | Entry::ClaimFrame => make_stroke_due(game)?,
    }
    if let Some(seat) = seat.filter(|&seat| game.setup().has_seat(seat) && game.seat_up(seat.side()) != seat) {
        let mut state = game.state().clone();
        state.rotation.is_partner_up[seat.side().index()] = seat.is_partner();
        game.amend(state)?;
    }
    Ok(())
}

/// Drops a choice that today's referee would give, and the old one did not.
pub(super) fn make_stroke_due(game: &mut Match) -> Result<(), CommandError> {
    let Turn::Choice { .. } = game.frame().turn() else { return Ok(()) };
    let mut state = game.state().clone();
    let striker = state.frame.striker();
    bring_to_table(&mut state.frame, striker)?;
    game.amend(state)
}

/// Makes it a player's stroke, with the cue ball in hand if it is down.
pub(super) fn bring_to_table(frame: &mut Frame, striker: Player) -> Result<(), NotAllowed> {
    let cue_ball = if frame.game().has_two_cue_balls { striker.index() } else { frame.cue_ball() };
    let is_down = !frame.balls()[cue_ball].is_on_table();
    frame.update(&FrameUpdate {
        turn: Some(StoredTurn(Turn::Stroke)),
        striker: Some(striker),
        cue_ball: Some(cue_ball),
        in_hand: is_down.then_some(Some(Area::Anywhere)),
        drawn: Some(false),
        ..FrameUpdate::default()
    })?;
    if is_down {
        frame.move_balls(&[MovedBall::to(cue_ball, frame.nearest_legal_place(glam::DVec2::ZERO))])?;
    }
    Ok(())
}

fn put_on_offer(game: &mut Match, seat: Option<SeatId>, choice: Choice) -> Result<(), CommandError> {
    let (chooser, choices) = match game.frame().turn() {
        Turn::Choice { chooser, choices } if !choices.contains(&choice) => {
            // A stored list has room for only so many.
            let others = choices.iter().copied().take(FrameUpdate::MAX_CHOICES - 1);
            (chooser, others.chain([choice]).collect())
        }
        Turn::Stroke => (seat.map_or(game.frame().striker(), SeatId::side), vec![choice]),
        _ => return Ok(()),
    };
    let turn = Some(StoredTurn(Turn::Choice { chooser, choices: interned(&choices) }));
    amend_frame(game, &FrameUpdate { turn, ..FrameUpdate::default() })
}

pub(super) fn amend_frame(game: &mut Match, update: &FrameUpdate) -> Result<(), CommandError> {
    let mut state = game.state().clone();
    state.frame.update(update)?;
    game.amend(state)
}
