//! Studying at the table: a match's review, What's the shot?, and another try at a costly position.

mod diagnosis;
mod easel;
mod graph;
mod heading;
mod match_panel;
mod match_study;
mod navigation;
mod notebook;
mod overview;
mod request;
mod retry;
mod retry_bars;
mod shot_panel;
mod shot_study;
mod stroke_list;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(crate) use diagnosis::show_diagnosis;
pub(crate) use notebook::ReviewNotebook;
pub(crate) use overview::rating_changes;
pub(crate) use request::Study;
pub(crate) use shot_study::has_a_shot;
#[cfg(test)]
pub(crate) use {easel::Easel, match_study::MatchStudy, retry::Retry, shot_study::ShotStudy};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use {match_study::ReviewJob, retry::VerdictJob, shot_study::OptionsJob};

use self::request::Topic;
use super::{
    platform::input::table_has_keys,
    schedule::{AddRequest, GameSet, PanelSet},
    state::{Mode, is_unpaused},
    table::step_in_mode,
};

pub fn plugin(app: &mut App) {
    app.add_request::<Study>().add_plugins(notebook::plugin);
    app.init_resource::<Topic>().init_resource::<easel::Easel>().init_resource::<navigation::WayBack>();
    step_in_mode::<easel::Easel>(app, Mode::Review);
    step_in_mode::<retry::Retry>(app, Mode::Retry);
    let (of_match, of_shot) = (|| resource_equals(Topic::Match), || resource_equals(Topic::Shot));
    let study = (
        (match_study::read_keys.run_if(table_has_keys), match_study::follow_work).chain().run_if(of_match()),
        shot_study::follow_search.run_if(of_shot()),
    );
    let show = (match_study::set_easel.run_if(of_match()), shot_study::set_easel.run_if(of_shot()), easel::publish);
    app.add_systems(
        Update,
        (
            study.chain().in_set(GameSet::Apply.in_mode(Mode::Review)),
            show.chain().in_set(GameSet::Publish.in_mode(Mode::Review)),
            easel::end_playback.run_if(is_unpaused).in_set(GameSet::AdjustTime.in_mode(Mode::Review)),
            retry::demonstrate.run_if(is_unpaused).in_set(GameSet::Think.in_mode(Mode::Retry)),
            (retry::play, retry::take_verdict).chain().in_set(GameSet::Apply.in_mode(Mode::Retry)),
            retry::publish.in_set(GameSet::Publish.in_mode(Mode::Retry)),
            navigation::navigate.in_set(GameSet::entering(Mode::Review)),
        ),
    );
    let match_panels = (
        match_panel::show_top_bar.in_set(PanelSet::TopBar),
        match_panel::show_column.in_set(PanelSet::Column),
        graph::show_graph.in_set(PanelSet::Words),
    );
    let shot_panels = (
        shot_panel::show_top_bar.in_set(PanelSet::TopBar),
        shot_panel::show_column.in_set(PanelSet::Column),
        shot_panel::show_words.in_set(PanelSet::Words),
    );
    let panels = (
        easel::draw_marks.in_set(PanelSet::TableMarks),
        match_panels.run_if(of_match()),
        shot_panels.run_if(of_shot()),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Mode::Review)));
    let retry_panels = (
        retry_bars::show_top_bar.in_set(PanelSet::TopBar),
        retry_bars::show_choices.in_set(PanelSet::Choices),
        retry_bars::show_words.in_set(PanelSet::Words),
    );
    app.add_systems(EguiPrimaryContextPass, retry_panels.run_if(in_state(Mode::Retry)));
}
