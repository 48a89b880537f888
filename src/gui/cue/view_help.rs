//! Says how to turn the cue in the view down it, in the words of the device that is in use.

use std::collections::BTreeSet;

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Align2, Color32, Vec2};

use super::{Striker, View};
use crate::{
    gui::{
        platform::{
            Preferences,
            bindings::key_text,
            input::{Action, Device, Focus},
        },
        table::{Panels, TurnState},
        theme::{self, CORNER, MEDIUM, TEXT, size},
    },
    i18n::{Text, text},
    storage::Settings,
};

/// In points.
const WIDEST: f32 = 270.0;
const INSET: f32 = 6.0;
/// How to turn is said for this many turns each time that the game is started.
const TURNS_OF_HELP: usize = 3;

fn how_to_turn(focus: &Focus, settings: &Settings, can_move: bool) -> Text {
    match focus.device {
        Device::Pointer if focus.is_touch => text!("cue-view-help-touch", can_move),
        Device::Pointer => text!("cue-view-help-mouse", can_move),
        Device::Keys => {
            let [left, right] = [Action::AimLeft, Action::AimRight].map(|action| key_text(action, settings));
            text!("cue-view-help-keys", left, right)
        }
        Device::Gamepad => text!("cue-view-help-gamepad"),
    }
}

fn how_to_go_back_down(focus: &Focus, settings: &Settings) -> Text {
    match focus.device {
        Device::Pointer if focus.is_touch => text!("cue-view-return-touch"),
        Device::Pointer | Device::Keys => text!("cue-view-return-keys", key = key_text(Action::View, settings)),
        Device::Gamepad => text!("cue-view-return-gamepad"),
    }
}

pub(super) fn draw_help(
    mut panels: Panels,
    striker: Res<Striker>,
    mut view: ResMut<View>,
    focus: Res<Focus>,
    preferences: Res<Preferences>,
    turn: Res<TurnState>,
    mut turns_helped: Local<BTreeSet<u64>>,
) {
    view.is_helping = false;
    let picture = panels.layout.table.shrink(MEDIUM);
    let can_move = striker.playable_ball().is_some_and(|ball| striker.can_move(ball));
    let (words, width) = match panels.layout.telescope {
        Some(_) if turns_helped.len() == TURNS_OF_HELP && !turns_helped.contains(&turn.number) => return,
        Some((telescope, _)) => {
            turns_helped.insert(turn.number);
            (
                how_to_turn(&focus, &preferences, can_move),
                WIDEST.min(if panels.layout.is_upright {
                    picture.width()
                } else {
                    telescope.left() - picture.left() - MEDIUM - INSET
                }),
            )
        }
        None if view.has_given_way(&preferences) && striker.playable_ball().is_some() => {
            (how_to_go_back_down(&focus, &preferences), picture.width())
        }
        None => return,
    };
    let painter = panels.pen("view help").painter;
    let padding = Vec2::new(MEDIUM, MEDIUM / 2.0);
    let galley = painter.layout(words.translated(), theme::plain(size::NOTE), TEXT, width - 2.0 * padding.x);
    // In a narrow picture, all that is under the telescope is in the line of aim.
    let side = if panels.layout.is_upright { Align2::LEFT_BOTTOM } else { Align2::LEFT_TOP };
    let Some(tag) = panels.clear_place("view help", side, galley.size() + 2.0 * padding + Vec2::splat(INSET), &[])
    else {
        return;
    };
    let tag = tag.with_min_x(tag.left() + INSET).with_min_y(tag.top() + INSET);
    view.is_helping = true;
    painter.rect_filled(tag, CORNER, Color32::from_black_alpha(190));
    painter.galley(tag.min + padding, galley, TEXT);
}
