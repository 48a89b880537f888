//! What makes a match an occasion: banners, the break counter, applause, the referee's calls, milestones and the best shot.

mod banner;
mod calls;
mod graphics;
mod milestones;
mod reactions;

#[cfg(test)]
pub use banner::Banners;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    pages::Question,
    schedule::{GameSet, PanelSet},
    state::Mode,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<banner::Banners>().init_resource::<reactions::FrameEnd>();
    app.add_systems(OnExit(Mode::Match), banner::take_down);
    let systems = (
        banner::time_banner.run_if(not(resource_exists::<Question>)),
        reactions::react_to_stroke,
        reactions::react_to_frame_end,
        milestones::note_milestones,
        graphics::make_room,
    );
    app.add_systems(Update, systems.chain().run_if(in_state(Mode::Match)).in_set(GameSet::React));
    let panels = (
        graphics::draw_break_counter.in_set(PanelSet::TableMarks),
        graphics::draw_banner.in_set(PanelSet::Banners),
        reactions::offer_best_shot.in_set(PanelSet::Highlights),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Mode::Match)));
}
