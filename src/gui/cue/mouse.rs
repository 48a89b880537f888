//! Turns the events of the mouse or a finger into the work of a [`Hand`].

use bevy::{
    input::{
        mouse::{MouseButtonInput, MouseScrollUnit},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::egui::{self, pos2};

use super::{hand::Hand, pointer::Gesture};
use crate::gui::{
    platform::{
        FrameTime,
        input::{Focus, is_shift},
    },
    state::Menu,
    table::TurnState,
};

pub(super) fn follow_mouse(
    mut events: MessageReader<WindowEvent>,
    mut hand: Hand,
    window: Single<&Window>,
    turn: Res<TurnState>,
    menu: Res<State<Menu>>,
    frame_time: Res<FrameTime>,
    mut focus: ResMut<Focus>,
) {
    let events: Vec<&WindowEvent> = events.read().collect();
    let is_move = |event: &&&WindowEvent| {
        matches!(
            event,
            WindowEvent::CursorMoved(_) | WindowEvent::TouchInput(TouchInput { phase: TouchPhase::Moved, .. })
        )
    };
    let moves = events.iter().filter(is_move).count();
    let spacing = hand.cueing.spacing(frame_time.seconds, moves);
    let mut seconds = 0.0;
    for event in events {
        if let WindowEvent::TouchInput(TouchInput { phase: TouchPhase::Started, id, position, .. }) = event
            && hand.pointer.finger.is_none()
        {
            hand.pointer.finger = Some(*id);
            hand.pointer.position = pos2(position.x, position.y) / hand.layout.zoom;
        }
        let at = hand.pointer.position;
        let is_covered = *menu != Menu::Closed || focus.is_echo || focus.cards.iter().any(|card| card.contains(at));
        let is_over_table = hand.layout.table.contains(at) && !is_covered && !hand.delivery.is_swinging();
        let mut press = |hand: &mut Hand| {
            if !is_covered && hand.cueing.button.is_some_and(|button| button.contains(at)) {
                hand.take_hold(at, egui::Vec2::UP);
            } else if is_over_table && hand.cueing.grip.is_none() {
                focus.request = Some(false);
                hand.press();
            }
        };
        let mut follow = |hand: &mut Hand, position: Vec2| {
            hand.move_to(pos2(position.x, position.y) / hand.layout.zoom, frame_time.seconds / moves as f64);
            seconds += spacing;
            hand.cueing.pointer_at(hand.pointer.position, seconds);
        };
        match event {
            WindowEvent::TouchInput(touch) if hand.pointer.finger == Some(touch.id) => {
                match touch.phase {
                    TouchPhase::Started => press(&mut hand),
                    TouchPhase::Moved => follow(&mut hand, touch.position),
                    TouchPhase::Ended => hand.release(&turn),
                    TouchPhase::Canceled => hand.let_go(),
                }
                hand.pointer.finger.take_if(|_| matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled));
            }
            WindowEvent::TouchInput(TouchInput { phase: TouchPhase::Started, .. }) => hand.let_go(),
            WindowEvent::CursorMoved(_) | WindowEvent::MouseButtonInput(_) | WindowEvent::CursorLeft(_)
                if hand.pointer.finger.is_some() => {}
            WindowEvent::CursorMoved(moved) => follow(&mut hand, moved.position),
            WindowEvent::CursorLeft(_) | WindowEvent::WindowResized(_) if hand.pointer.is_pulling() => hand.let_go(),
            WindowEvent::MouseButtonInput(MouseButtonInput { button, state, .. }) => match (button, state.is_pressed())
            {
                (MouseButton::Left, true) => press(&mut hand),
                (MouseButton::Left, false) => hand.release(&turn),
                (MouseButton::Right, true) if hand.pointer.gesture.is_some() => hand.let_go(),
                (MouseButton::Right, true) if is_over_table => hand.right_click(),
                (MouseButton::Right, false) if matches!(hand.pointer.gesture, Some(Gesture::Cue)) => hand.let_go(),
                _ => {}
            },
            WindowEvent::MouseWheel(wheel)
                if is_over_table && hand.striker.playable_ball().is_some() && hand.cueing.grip.is_none() =>
            {
                // With Shift down, macOS reports the wheel as turning sideways.
                let turned = if hand.pointer.is_shift_down && wheel.y == 0.0 { wheel.x } else { wheel.y };
                let per_notch = if wheel.unit == MouseScrollUnit::Line { 1.0 } else { 30.0 * window.scale_factor() };
                let notches = turned / per_notch;
                hand.cue.add_power(f64::from(notches) * if hand.pointer.is_shift_down { 0.002 } else { 0.02 });
            }
            WindowEvent::KeyboardInput(key) if is_shift(key.key_code) => {
                hand.pointer.is_shift_down = key.state.is_pressed()
            }
            WindowEvent::WindowFocused(window) if !window.focused => {
                hand.pointer.is_shift_down = false;
                hand.pointer.finger = None;
                hand.let_go();
            }
            _ => {}
        }
    }
}
