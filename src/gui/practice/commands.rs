//! Carries out what is asked of the practice table.

use bevy::prelude::*;

use super::table::{EnterPractice, PracticeTable};
use crate::{
    gui::{
        cue::{BallGesture, Coach},
        platform::{
            Preferences, RecordBook, Warnings,
            input::{Action, Actions},
        },
        table::{BallsStopped, ChangePhysics, Lifetime, NoticeOwner, Position, TurnState},
    },
    i18n::text,
    training::{
        Change, Edit, MeantPot,
        coach::{Miss, Played, is_plainly_meant},
    },
};

#[derive(Message, Clone, Debug)]
pub struct EditTable(pub Edit);

pub(super) fn edit_table(
    mut edits: MessageReader<EditTable>,
    mut gestures: MessageReader<BallGesture>,
    actions: Res<Actions>,
    mut table: ResMut<PracticeTable>,
    mut turn: ResMut<TurnState>,
    mut fresh_starts: MessageWriter<EnterPractice>,
) {
    let by_gesture = gestures.read().map(|gesture| match *gesture {
        BallGesture::PickUp => Edit::Begin,
        BallGesture::Move { ball, to } => Edit::Move { ball, to },
        BallGesture::Click(ball) => Edit::Select(ball),
        BallGesture::RightClick(ball) => Edit::Remove(ball),
    });
    let selected = table.selected;
    let by_key = actions.presses().filter_map(|(action, _)| match action {
        Action::Again => Some(Edit::Again),
        Action::Undo => Some(Edit::Undo),
        Action::Redo => Some(Edit::Redo),
        Action::Call => Some(Edit::SelectNext),
        Action::RemoveBall => selected.map(Edit::Remove),
        _ => None,
    });
    for edit in by_gesture.chain(by_key).chain(edits.read().map(|edit| edit.0.clone())) {
        if let Some(next) = table.replacement(&edit) {
            fresh_starts.write(EnterPractice::Instead(Box::new(next)));
            continue;
        }
        let count = table.balls_to_clear();
        if matches!(edit, Edit::Clear) && table.is_editable() && count > 0 {
            turn.notices.post(NoticeOwner::Practice, Lifetime::Turn, text!("practice-bar-cleared", count));
        } else if matches!(edit, Edit::Begin | Edit::Add(_) | Edit::Remove(_)) && table.is_editable() {
            // What was said of Undo no longer holds.
            turn.notices.withdraw(NoticeOwner::Practice);
        }
        fresh_starts.write_batch(table.edit(edit).then_some(EnterPractice::Resume));
    }
}

pub(super) fn change_physics(
    mut changes: MessageReader<ChangePhysics>,
    mut table: ResMut<PracticeTable>,
    mut warnings: ResMut<Warnings>,
) {
    for change in changes.read() {
        if let Err(error) = table.set_physics(change.0) {
            warnings.add(error);
        }
    }
}

pub(super) fn finish_shot(
    mut stops: MessageReader<BallsStopped>,
    position: Res<Position>,
    preferences: Res<Preferences>,
    mut table: ResMut<PracticeTable>,
    mut turn: ResMut<TurnState>,
    mut records: ResMut<RecordBook>,
    mut coach: ResMut<Coach>,
) {
    let Some(&BallsStopped { by_hand }) = stops.read().last().filter(|_| table.shot.is_some()) else { return };
    let ran_its_course = !by_hand && table.shot.as_ref().is_some_and(|shot| shot.launch_physics() == shot.physics());
    let own_stroke = table.scene.stroke.filter(|_| !table.is_demonstrating && ran_its_course && preferences.coach);
    if by_hand {
        table.note_assistance();
    }
    let targets = table.drill.as_ref().map(|(_, attempt)| attempt.targets());
    let (as_set, level) = (table.as_set, table.aids.level);
    table.finish_shot();
    turn.begin();
    if let Some(record) = table.unassisted_score()
        && records.note(Change::Drill(record.clone()))
        && table.drill.as_ref().is_some_and(|(_, attempt)| attempt.is_passed())
    {
        turn.notices.post(NoticeOwner::Practice, Lifetime::Turn, text!("practice-bar-new-best", score = record.best));
    }
    if let Some(sitting) = table.current_sitting() {
        if let Some(miss) = sitting.failure().and_then(|failure| failure.miss.clone()) {
            coach.show(&position, miss);
        }
    } else if let Some(shot) = own_stroke.map(|(cue_ball, stroke)| position.planned(cue_ball, stroke))
        && table.drill.as_ref().is_none_or(|(drill, _)| drill.goal.task.needs_a_pot())
        && let played = (Played { shot, as_set: as_set.unwrap_or(shot.stroke), level })
        && let Some(pot) = MeantPot::in_practice(played.set())
        // A drill that asks for a pot leaves no doubt that one was meant.
        && targets.map_or_else(|| is_plainly_meant(&played.set(), pot, None), |on| on.contains(pot.ball))
        && let Some(miss) = Miss::of(&played, pot)
    {
        coach.tell(&position, miss, &preferences, &mut turn);
    }
}

/// Asks for the drill that follows the one with some id.
#[derive(Message, Clone, Debug)]
pub struct NextDrill(pub String);
