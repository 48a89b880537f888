//! Who the keys belong to: the table, or the panels and menus. Never both.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use bevy_egui::egui::Rect;

use crate::gui::state::Menu;

/// What a player aims with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    /// A mouse or a finger.
    #[default]
    Pointer,
    Keys,
    Gamepad,
}

/// What the panels had when they were last drawn.
#[derive(Resource, Debug, Default)]
pub struct Focus {
    /// Another window has the keyboard. Gamepads still report then, but are not meant for this one.
    pub is_window_away: bool,
    /// The player last pointed with a finger rather than a mouse.
    pub is_touch: bool,
    /// The last to be used, so that help can be given in its words.
    pub device: Device,
    /// A widget has the keyboard.
    pub is_on_widget: bool,
    pub is_typing: bool,
    /// In points.
    pub text_fields: Vec<Rect>,
    /// A mouse button is down, perhaps on a slider.
    pub is_dragging: bool,
    /// The referee is waiting for a choice, so its buttons take the keyboard unasked.
    pub is_choosing: bool,
    /// Asks the panels to take the keyboard (`true`) or give it back.
    pub request: Option<bool>,
    /// Cards drawn over the table, in points. A click on one is not for the table.
    pub cards: Vec<Rect>,
    /// A card offers to bring something back, and the key for Undo is for that.
    pub is_offering_undo: bool,
    /// This frame's press is the second half of a double click on something that has gone.
    pub is_echo: bool,
}

impl Focus {
    /// The buttons for a choice are in a bar, and go once one is pressed.
    pub fn await_choice(&mut self, bar: Rect) {
        self.is_choosing = true;
        self.cards.push(bar);
    }

    pub fn is_on_table(&self, menu: Menu) -> bool {
        !self.is_on_widget && menu == Menu::Closed
    }
}

/// The controls change size only once the finger or button is lifted, so that nothing moves from under it.
pub(super) fn note_pointing_device(mut events: MessageReader<WindowEvent>, mut focus: ResMut<Focus>) {
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Ended => {
                (focus.is_touch, focus.device) = (true, Device::Pointer)
            }
            WindowEvent::MouseButtonInput(button) if !button.state.is_pressed() => {
                (focus.is_touch, focus.device) = (false, Device::Pointer)
            }
            _ => {}
        }
    }
}

pub fn table_has_keys(focus: Res<Focus>, menu: Res<State<Menu>>) -> bool {
    focus.is_on_table(**menu)
}
