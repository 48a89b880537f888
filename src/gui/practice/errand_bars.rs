//! The bars round a borrowed table: a lesson's, another try at a miss, or a milestone's replay.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::Ui;

use super::{
    commands::EditTable,
    errand::LeaveErrand,
    table::{EnterPractice, PracticeTable},
};
use crate::{
    gui::{
        cue::{Coach, Striker, how_to},
        platform::{Preferences, input::Focus},
        state::Menu,
        table::{Bar, Panels, TurnState, Words, show_heading},
        theme::widgets,
    },
    i18n::{Text, ToText, key, text, tr},
    storage::Settings,
    training::{Edit, Errand, Highlight, Practice, Sitting, Skill},
};

/// A shot may be skipped once it has been failed this often.
const FAILURES_TO_SKIP: u32 = 2;

pub(super) fn show_top_bar(mut panels: Panels, table: Res<PracticeTable>, mut leaving: MessageWriter<LeaveErrand>) {
    let Some(errand) = &table.errand else { return };
    let (caption, sentence, way_out) = match errand {
        Errand::Highlight(highlight) => (highlight.detail.clone(), highlight.title.clone(), key!("errand-close")),
        Errand::Sitting(sitting) => match sitting.place {
            Some((lesson, place)) => {
                let number = text!("lesson-shot-number", number = place + 1, count = lesson.shots.len());
                let level = (!table.aids.is_casual()).then(|| table.aids.level.to_text());
                (
                    widgets::items([lesson.title(), number].into_iter().chain(level)),
                    sitting.sentence(),
                    key!("errand-close"),
                )
            }
            None => (text!("retry-caption"), sitting.sentence(), key!("retry-back")),
        },
    };
    let is_left = show_heading(&mut panels, caption, sentence, way_out, |_| {});
    leaving.write_batch(is_left.then(|| LeaveErrand(page_of(errand))));
}

/// The page that an errand was chosen from.
fn page_of(errand: &Errand) -> Option<Menu> {
    match errand {
        Errand::Highlight(highlight) => Some(if highlight.is_from_career { Menu::Career } else { Menu::Milestones }),
        Errand::Sitting(sitting) => sitting.place.map(|_| Menu::Lessons),
    }
}

enum Choice {
    Edit(Edit),
    Onward,
}

pub(super) fn show_choices(
    mut panels: Panels,
    table: Res<PracticeTable>,
    mut focus: ResMut<Focus>,
    mut edits: MessageWriter<EditTable>,
    mut tables: MessageWriter<EnterPractice>,
    mut leaving: MessageWriter<LeaveErrand>,
) {
    let Some(errand) = table.errand.as_ref().filter(|_| table.shot.is_none() && !table.is_demonstrating) else {
        return;
    };
    let sitting = table.current_sitting();
    if table.is_drill_over() || sitting.is_none() {
        focus.await_choice(panels.layout.bottom_bar);
    }
    let mut choice = None;
    panels.bar(Bar::Bottom, "errand choices", |ui| {
        choice = match sitting {
            Some(sitting) => sitting_choices(ui, &table, sitting),
            None => widgets::lead(ui, key!("practice-bar-watch-again")).clicked().then_some(Choice::Edit(Edit::Again)),
        };
    });
    match (choice, sitting.and_then(Sitting::next)) {
        (Some(Choice::Edit(edit)), _) => _ = edits.write(EditTable(edit)),
        (Some(Choice::Onward), Some(next)) => {
            _ = tables.write(EnterPractice::Another(Box::new(Practice::sitting(next))))
        }
        (Some(Choice::Onward), None) => _ = leaving.write(LeaveErrand(page_of(errand))),
        (None, _) => {}
    }
}

fn sitting_choices(ui: &mut Ui, table: &Practice, sitting: &Sitting) -> Option<Choice> {
    let mut buttons = Vec::new();
    if table.is_example {
        buttons.push((widgets::lead(ui, key!("practice-bar-your-turn")), Choice::Edit(Edit::Again)));
    } else if sitting.is_passed() {
        let onward = match sitting.place {
            Some((lesson, place)) if place + 1 < lesson.shots.len() => key!("lesson-next-shot"),
            Some(_) => key!("lesson-finish"),
            None => key!("retry-done"),
        };
        buttons.push((widgets::lead(ui, onward), Choice::Onward));
        buttons.push((ui.button(tr!("lesson-once-more")), Choice::Edit(Edit::Again)));
    } else if sitting.failures > 0 || sitting.place.is_none() {
        if !sitting.shot.drill.goal.solution.is_empty() {
            buttons.push((ui.button(tr!("practice-bar-show-me")), Choice::Edit(Edit::ShowMe)));
        }
        if sitting.failures >= FAILURES_TO_SKIP && sitting.place.is_some() {
            buttons.push((widgets::quiet(ui, true, key!("lesson-skip")), Choice::Onward));
        }
    }
    widgets::clicked(buttons)
}

pub(super) fn show_words(
    mut panels: Panels,
    table: Res<PracticeTable>,
    striker: Res<Striker>,
    coach: Res<Coach>,
    turn: Res<TurnState>,
    focus: Res<Focus>,
    preferences: Res<Preferences>,
) {
    let words = match &table.errand {
        Some(Errand::Highlight(highlight)) => Words { sentence: progress_of(highlight), ..Words::default() },
        Some(Errand::Sitting(sitting)) => {
            let instruct = |skill| how_to(skill, striker.aids.must_cue(), &focus, &preferences);
            let instructions = striker.taught.filter(|_| striker.playable_ball().is_some()).map(|skill| {
                let skill =
                    if skill == Skill::View && panels.layout.is_in_perspective() { Skill::Strike } else { skill };
                // After a failed try there is less room, and the player has found out how to strike.
                let then = (skill != Skill::Strike && sitting.outcome.is_none()).then(|| instruct(Skill::Strike));
                Text::sentences([instruct(skill)].into_iter().chain(then))
            });
            let (sentence, aside) = match (remark(&table, sitting, &coach, &preferences), instructions) {
                (Some(remark), instructions) => (remark, instructions),
                (None, instructions) => (instructions.unwrap_or_default(), None),
            };
            Words { sentence, aside: turn.notice().or(aside).unwrap_or_default(), ..Words::default() }
        }
        None => return,
    };
    words.show(&mut panels);
}

fn progress_of(Highlight { shots, played, .. }: &Highlight) -> Text {
    let total = played.checked_sub(1).map_or(0, |last| shots[last].1);
    let stroke = text!("milestone-stroke", number = (played + 1).min(shots.len()), count = shots.len());
    widgets::items([stroke].into_iter().chain((total > 0 && shots.len() > 1).then(|| text!("milestone-total", total))))
}

/// What there is to say of the last stroke.
fn remark(table: &Practice, sitting: &Sitting, coach: &Coach, settings: &Settings) -> Option<Text> {
    let (_, attempt) = table.drill.as_ref()?;
    match sitting.failure() {
        _ if table.is_demonstrating => Some(text!("lesson-example-playing")),
        _ if table.is_example => Some(text!("lesson-example-over")),
        _ if table.shot.is_some() => None,
        Some(failure) if attempt.strokes_played() == 0 => Some(match &failure.miss {
            Some(_) if coach.is_on_card() => text!("lesson-try-again", verdict = failure.verdict),
            Some(miss) => Text::sentences([miss.account(settings.numbers), miss.advice.clone()]),
            None => {
                Text::sentences([failure.verdict.clone()].into_iter().chain(failure.cure.map(|cure| cure.advice())))
            }
        }),
        _ if sitting.is_passed() => Some(text!("lesson-passed", verdict = attempt.verdict())),
        _ => (attempt.strokes_played() > 0).then(|| attempt.verdict()),
    }
}
