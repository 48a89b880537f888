//! How to work the cue, in the words of the device that is in the player's hand.

use crate::{
    gui::platform::{
        bindings::key_text,
        input::{Action, Device, Focus},
    },
    i18n::{Text, text},
    storage::Settings,
    training::Skill,
};

pub(crate) fn how_to(skill: Skill, must_cue: bool, focus: &Focus, settings: &Settings) -> Text {
    let device = match focus.device {
        Device::Pointer if focus.is_touch => "touch",
        Device::Pointer => "mouse",
        Device::Keys => "keys",
        Device::Gamepad => "gamepad",
    };
    let key = |action| key_text(action, settings);
    let [left, right] = [Action::AimLeft, Action::AimRight].map(key);
    match skill {
        Skill::Strike if must_cue => text!("how-to-cue", device, key = key(Action::Strike)),
        Skill::Strike => text!("how-to-strike", device, key = key(Action::Strike)),
        Skill::Aim => text!("how-to-aim", device, left, right),
        Skill::FineAim => text!("how-to-aim-finely", device, left, right),
        Skill::Power => text!("how-to-set-power", device, up = key(Action::MorePower), down = key(Action::LessPower)),
        Skill::Height => text!("how-to-set-height", device, up = key(Action::TipUp), down = key(Action::TipDown)),
        Skill::Side => text!("how-to-set-side", device, left = key(Action::TipLeft), right = key(Action::TipRight)),
        Skill::View => text!("how-to-look", device, key = key(Action::View)),
    }
}
