//! Where the mouse or a finger is, and what it has hold of. A gesture belongs to whatever it started on.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};
use glam::DVec2;

use super::{Cue, Cueing, Delivery};
use crate::gui::{
    platform::input::{Action, Actions},
    state::{Menu, Mode},
    table::{ScreenLayout, TurnState},
};

const MOUSE: Reach = Reach { ball: 3.0, cue: 12.0, drag: 4.0, cue_drag: 10.0 };
const FINGER: Reach = Reach { ball: 18.0, cue: 22.0, drag: 8.0, cue_drag: 14.0 };
/// A pull that comes this near the window's edge, in points, is running out of room.
pub(super) const EDGE: f32 = 36.0;

/// How near the pointer must be to take hold of a ball or the cue, and how far it must move to drag, in points.
pub(super) struct Reach {
    pub(super) ball: f64,
    pub(super) cue: f64,
    pub(super) drag: f32,
    /// The cue waits for longer, to be sure which way the drag is going.
    pub(super) cue_drag: f32,
}

#[derive(Resource, Debug, Default)]
pub struct Pointer {
    pub(super) position: Pos2,
    /// The finger that is the pointer, while it is down. Another calls off whatever it was doing.
    pub(super) finger: Option<u64>,
    pub(super) is_shift_down: bool,
    pub(super) gesture: Option<Gesture>,
    /// When the gesture began, in seconds of real time.
    pub(super) pressed_at: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Gesture {
    Aim,
    /// Movement across the line of aim turns the cue a little.
    FineAim,
    /// The movement is the stroke.
    Cue,
    /// Pressed on something that can be dragged. If it is not, this was a click to aim there.
    Undecided {
        at: Pos2,
        grip: Grip,
    },
    Drag {
        at: Pos2,
        grip: Grip,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    Ball {
        ball: usize,
        offset: DVec2,
    },
    Cue {
        earlier_speed: f64,
    },
    /// Swings the cue about the ball rather than pointing it: a drag across the cue, or by a finger, which hides
    /// what it is on.
    Turn,
    /// Near the ball that is aimed at, where a drag must carry on from the aim as it is.
    Nudge,
    /// Turns the view down the cue. A drag that began in the telescope is a fine one.
    View {
        is_fine: bool,
    },
}

impl Pointer {
    pub(super) fn reach(&self) -> Reach {
        if self.finger.is_some() { FINGER } else { MOUSE }
    }

    /// Where the pointer is, if it is pulling the cue and has reached the edge of the window.
    pub(super) fn out_of_room(&self, window: Rect) -> Option<Pos2> {
        (self.is_pulling() && !window.shrink(EDGE).contains(self.position)).then_some(self.position)
    }

    pub(super) fn is_pulling(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Drag { grip: Grip::Cue { .. }, .. }))
    }

    /// Lets go of whatever is held, without playing a stroke.
    pub(super) fn cancel(&mut self, cue: &mut Cue, delivery: &mut Delivery) {
        if let Some(Gesture::Drag { grip: Grip::Cue { earlier_speed }, .. }) = self.gesture.take() {
            cue.stroke.speed = earlier_speed;
        }
        if *delivery == Delivery::Pulled {
            *delivery = Delivery::Address;
        }
    }
}

/// Lets go when play moves on or the table goes out of reach. Esc calls off a pull, and then does nothing else.
#[allow(clippy::too_many_arguments)]
pub(super) fn drop_grip(
    turn: Res<TurnState>,
    menu: Res<State<Menu>>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
    mut pointer: ResMut<Pointer>,
    mut cueing: ResMut<Cueing>,
    mut cue: ResMut<Cue>,
    mut delivery: ResMut<Delivery>,
    layout: Res<ScreenLayout>,
    mut gripped_in: Local<u64>,
    mut was_in_perspective: Local<bool>,
) {
    // In another view, what was under the pointer is no longer there. Cueing by hand does not depend on that.
    let is_in_perspective = layout.is_in_perspective();
    let has_view_changed = std::mem::replace(&mut *was_in_perspective, is_in_perspective) != is_in_perspective;
    if has_view_changed && !matches!(pointer.gesture, Some(Gesture::Cue)) {
        pointer.cancel(&mut cue, &mut delivery);
    }
    let has_moved_on = std::mem::replace(&mut *gripped_in, turn.number) != turn.number;
    let is_called_off = *delivery == Delivery::Pulled && actions.consume(Action::Back);
    // A drag knows its ball by an index, which removing a ball changes.
    let is_out_of_reach = *menu != Menu::Closed || mode.is_watched() || actions.was_pressed(Action::RemoveBall);
    if has_moved_on || is_called_off || is_out_of_reach {
        pointer.cancel(&mut cue, &mut delivery);
        cueing.let_go();
    }
}
