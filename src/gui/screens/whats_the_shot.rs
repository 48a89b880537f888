//! The button on the practice table that asks for the best three strokes.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    gui::{
        play::CurrentMatch,
        practice::PracticeTable,
        review::{Study, has_a_shot},
        schedule::PanelSet,
        state::Mode,
        table::{Bar, Lifetime, NoticeOwner, Panels, TurnState},
        theme::widgets,
    },
    i18n::key,
    review::MatchReview,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_button.run_if(in_state(Mode::Practice)).in_set(PanelSet::Study));
}

/// A drill or a lesson has Show me instead.
fn show_button(
    mut panels: Panels,
    table: Res<PracticeTable>,
    game: Option<Res<CurrentMatch>>,
    mut turn: ResMut<TurnState>,
    mut studies: MessageWriter<Study>,
) {
    if table.drill.is_some() || table.errand.is_some() || table.experiment.is_some() || table.is_example {
        return;
    }
    panels.bar(Bar::Bottom, "what's the shot", |ui| {
        if !widgets::button_if(ui, table.shot.is_none(), key!("shot-title")).clicked() {
            return;
        }
        let refusal = if game.is_some_and(|game| MatchReview::lock(&game).is_some()) {
            key!("shot-locked")
        } else if has_a_shot(&table) {
            studies.write(Study::Shot);
            return;
        } else {
            key!("shot-nothing")
        };
        turn.notices.post(NoticeOwner::Refusal, Lifetime::BRIEF, refusal);
    });
}
