//! The bars round another try at a position.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::Ui;

use super::{
    heading,
    notebook::ReviewNotebook,
    request::Study,
    retry::{Retry, Stage},
};
use crate::{
    gui::{
        platform::input::Focus,
        table::{Bar, Panels, TurnState, Words, show_heading},
        theme::widgets,
    },
    i18n::{Text, ToText, key, text, tr},
    review::{KeptPuzzle, Note},
};

pub(super) fn show_top_bar(
    mut panels: Panels,
    retry: Res<Retry>,
    mut notebook: ResMut<ReviewNotebook>,
    mut requests: MessageWriter<Study>,
) {
    let caption =
        widgets::items([text!("retry-heading"), retry.puzzle.position.game.to_text(), retry.puzzle.aids.to_text()]);
    let line = match retry.verdict() {
        Some(verdict) => verdict.headline.clone(),
        None => widgets::items(heading::standing(&retry.start)),
    };
    let kept = retry.id.filter(|&id| retry.stage == Stage::Aiming && notebook.puzzles.iter().any(|kept| kept.id == id));
    let mut offer_removal = |ui: &mut Ui| {
        if let Some(id) = kept.filter(|_| widgets::quiet(ui, true, key!("retry-remove")).clicked()) {
            notebook.note(Note::Removed(id));
        }
    };
    let is_upright = panels.layout.is_upright;
    let is_left = show_heading(&mut panels, caption, line, key!("errand-close"), |ui| {
        if !is_upright {
            offer_removal(ui);
        }
    });
    if is_upright {
        panels.bar(Bar::Bottom, "removal", offer_removal);
    }
    requests.write_batch(is_left.then_some(Study::Close));
}

pub(super) fn show_choices(
    mut panels: Panels,
    mut retry: ResMut<Retry>,
    mut focus: ResMut<Focus>,
    mut requests: MessageWriter<Study>,
) {
    let is_accepted = retry.verdict().map(|verdict| verdict.is_accepted);
    if retry.is_running() || retry.stage == Stage::Showing || retry.stage == Stage::Played && is_accepted.is_none() {
        return;
    }
    if retry.stage != Stage::Aiming {
        focus.await_choice(panels.layout.bottom_bar);
    }
    panels.bar(Bar::Bottom, "retry choices", |ui| {
        let again = match (retry.stage, is_accepted) {
            (Stage::Aiming, _) => None,
            (Stage::Shown, _) => Some(widgets::lead(ui, key!("practice-bar-your-turn"))),
            (_, Some(true)) => {
                requests.write_batch(widgets::lead(ui, key!("retry-finished")).clicked().then_some(Study::Close));
                Some(ui.button(tr!("lesson-once-more")))
            }
            _ => Some(widgets::lead(ui, key!("practice-bar-try-again"))),
        };
        let show = (is_accepted != Some(true)).then(|| ui.button(tr!("practice-bar-show-me")));
        let buttons = [again.zip(Some(Stage::Aiming)), show.zip(Some(Stage::Showing))];
        retry.wanted = widgets::clicked(buttons.into_iter().flatten()).or(retry.wanted);
    });
}

pub(super) fn show_words(mut panels: Panels, retry: Res<Retry>, turn: Res<TurnState>) {
    let sentence = match (retry.stage, retry.verdict()) {
        (_, Some(verdict)) => verdict.detail.clone(),
        (Stage::Aiming, _) => text!("retry-task"),
        (Stage::Showing | Stage::Shown, _) => text!("retry-answer"),
        (Stage::Played, _) => Text::default(),
    };
    let solves = retry.solves.filter(|_| retry.verdict().is_some());
    let solves = solves.map(|solves| text!("retry-solves", is_done = solves >= KeptPuzzle::SOLVES));
    Words { sentence, aside: turn.notice().or(solves).unwrap_or_default(), ..Words::default() }.show(&mut panels);
}
