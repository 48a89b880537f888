//! The cue: aiming it, the guide and the hints, and delivering the stroke.
//!
//! The mode that is showing says whose it is, in [`Striker`]. What comes out is a [`Struck`] request.

mod calling;
mod coach;
mod coach_card;
mod cueing;
mod delivery;
mod guide;
mod hand;
mod hint;
mod instructions;
mod loupe;
mod mouse;
mod offer;
mod overlay;
mod panel;
mod pointer;
mod power_bar;
mod pull;
mod sighting;
mod spin_control;
mod steering;
mod stick;
mod striker;
mod striking;
mod stroke;
mod view;
mod view_help;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use calling::Aim;
#[cfg(test)]
pub use calling::{declaration, naming};
pub use coach::{Coach, TryAgain};
pub use cueing::Cueing;
pub use delivery::Delivery;
pub use guide::{Guide, line_of_play, trace_paths};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use hint::HintJob;
pub use hint::Hints;
pub(crate) use instructions::how_to;
pub use offer::Cues;
pub(crate) use power_bar::pace_text;
pub use striker::{BallGesture, Movable, Striker};
pub use striking::Struck;
pub use stroke::{Call, Cue};
pub use view::{Stance, View};

use self::striker::{is_playable, must_cue};
use super::{
    platform::input::{Action, on_action, table_has_keys},
    schedule::{AddRequest, GameSet, PanelSet},
    state::{Mode, is_unpaused},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Striker>().init_resource::<Cue>().init_resource::<Delivery>().init_resource::<Guide>();
    app.init_resource::<hint::Hints>()
        .init_resource::<pointer::Pointer>()
        .init_resource::<Cues>()
        .init_resource::<View>()
        .init_resource::<Cueing>()
        .init_resource::<Coach>();
    for mode in [Mode::Match, Mode::Practice, Mode::Retry] {
        app.add_systems(OnEnter(mode), |mut cueing: ResMut<Cueing>| cueing.trace = None);
    }
    // The practice table sees to its own, since a miss that is tried again brings its coach along.
    for mode in [Mode::Title, Mode::Match, Mode::Replay, Mode::Review, Mode::Retry] {
        app.add_systems(OnEnter(mode), |mut coach: ResMut<Coach>| coach.clear());
    }
    app.add_request::<Struck>().add_request::<BallGesture>().add_request::<TryAgain>();

    let by_hand = (
        (pointer::drop_grip, cueing::drop_cue, loupe::time_fine_aim).chain(),
        (steering::carry_ball, steering::steer_cue.run_if(is_playable))
            .chain()
            .run_if(table_has_keys.and_then(delivery::is_at_address)),
        mouse::follow_mouse,
        view::switch_view,
        calling::next_call.run_if(on_action(Action::Call).and_then(is_playable)),
        (delivery::swing.run_if(not(must_cue)), cueing::take_hold_by_key.run_if(must_cue))
            .chain()
            .run_if(on_action(Action::Strike).and_then(is_playable).and_then(delivery::is_at_address)),
        cueing::follow_hand,
        hint::ask_for_hint.run_if(on_action(Action::Hint).and_then(is_playable)),
        steering::next_guide_level.run_if(on_action(Action::Guide)),
        steering::stop_balls.run_if(on_action(Action::StopBalls)),
    );
    let deliver = (
        delivery::abandon_stale_delivery,
        striking::deliver_cue.run_if(is_unpaused),
        hint::take_hint,
        coach::dismiss_coach,
        coach::time_reading.run_if(is_unpaused),
    );
    let predict =
        (guide::predict_stroke, view::choose_view, loupe::place_loupes, spin_control::pose_balls, stick::pose_stick);
    app.add_systems(Update, by_hand.chain().in_set(GameSet::Steer));
    app.add_systems(Update, deliver.chain().in_set(GameSet::Deliver));
    app.add_systems(
        Update,
        (offer::change_cue, offer::offer_cue, stroke::allow_for_side, hint::withdraw_stale_hint)
            .chain()
            .in_set(GameSet::Prepare),
    );
    app.add_systems(Update, predict.chain().in_set(GameSet::Predict));

    app.add_systems(
        EguiPrimaryContextPass,
        (
            (coach_card::draw_lines, overlay::draw_guide, view_help::draw_help, overlay::draw_hand)
                .chain()
                .in_set(PanelSet::AimGuide),
            panel::show_column.run_if(|mode: Res<State<Mode>>| !mode.is_watched()).in_set(PanelSet::Column),
            (panel::show_stop_button, calling::show_calls.run_if(is_playable), coach_card::show_card)
                .chain()
                .in_set(PanelSet::CueButtons),
        ),
    );
}
