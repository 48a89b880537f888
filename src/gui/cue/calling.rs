//! Nominating a ball or calling a pocket: from the aim, unless the player says otherwise.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Call, Cue, Guide, Striker, guide::Prediction};
use crate::{
    gui::{
        platform::{
            Preferences,
            bindings::key_text,
            input::{Action, Actions},
        },
        table::{Bar, Panels, Position},
        theme::widgets,
    },
    i18n::{key, text, tr},
    maths::wrapped_deg,
    rules::{Declaration, Frame},
    table::Pocket,
};

/// The stroke being prepared, in its setting.
#[derive(SystemParam)]
pub struct Aim<'w> {
    pub position: Res<'w, Position>,
    pub striker: Res<'w, Striker>,
    pub cue: Res<'w, Cue>,
    pub guide: Res<'w, Guide>,
}

impl Aim<'_> {
    pub fn declaration(&self) -> Declaration {
        declaration(&self.position, &self.cue, &self.guide)
    }
}

/// What the striker is taken to say if the stroke is played now.
pub fn declaration(position: &Position, cue: &Cue, guide: &Guide) -> Declaration {
    let Some(frame) = &position.frame else { return Declaration::None };
    let Some(prediction) = &guide.prediction else {
        return if let Call::Firm(declaration) = cue.call
            && frame.allows(declaration)
        {
            declaration
        } else {
            Declaration::None
        };
    };
    let inferred = prediction.inferred;
    let direct_hit = prediction.contact.filter(|hit| hit.is_direct).map(|hit| hit.object);
    // Above Casual the guide is a straight line, which a swerve or a jump does not follow.
    let is_bent = !prediction.is_true && cue.stroke.elevation_deg > 0.0;
    let is_aimed_at_another =
        |ball| !is_bent && direct_hit.is_some_and(|hit| hit != ball && naming(frame, hit, inferred).is_some());
    let wanted = match (cue.call, inferred) {
        (Call::Firm(declaration), _) => Some(declaration),
        (Call::Hinted { declaration, aim_deg }, _) if wrapped_deg(aim_deg - cue.stroke.aim_deg).abs() < 1.0 => {
            Some(declaration)
        }
        (Call::Clicked(ball), _) if !is_aimed_at_another(ball) && !is_planting(prediction) => {
            naming(frame, ball, inferred)
        }
        (Call::Pocket(pocket), Declaration::Call { ball, .. }) => Some(Declaration::Call { ball, pocket }),
        _ => None,
    };
    wanted.filter(|&declaration| frame.allows(declaration)).unwrap_or(inferred)
}

/// Whether the aim calls a ball other than the one that it hits, which a click on the one hit should not undo.
fn is_planting(prediction: &Prediction) -> bool {
    matches!(prediction.inferred, Declaration::Call { ball, .. } if prediction.contact.is_some_and(|hit| hit.object != ball))
}

/// The declaration that names a ball, keeping the pocket of an existing call.
pub fn naming(frame: &Frame, ball: usize, existing: Declaration) -> Option<Declaration> {
    let pocket = if let Declaration::Call { pocket, .. } = existing { pocket } else { Pocket::TopLeft };
    [Declaration::Nominate(ball), Declaration::Call { ball, pocket }]
        .into_iter()
        .find(|&declaration| frame.callable().contains(ball) && frame.allows(declaration))
}

/// Steps through what may be declared: this ball's pockets first, then a safety, then the other balls.
pub(super) fn next_call(position: Res<Position>, guide: Res<Guide>, mut cue: ResMut<Cue>) {
    let Some(frame) = &position.frame else { return };
    let aimed_at = guide.contact().map(|hit| hit.object);
    let now = declaration(&position, &cue, &guide);
    let mut all = frame.declarations();
    all.sort_by_key(|declaration| match declaration {
        Declaration::Call { ball, .. } => 2 * u8::from(Some(*ball) != aimed_at),
        _ => 1,
    });
    let next = all.iter().position(|&declaration| declaration == now).map_or(0, |at| at + 1);
    cue.call = all.get(next).or(all.first()).copied().map_or(Call::FromAim, Call::Firm);
}

pub(super) fn show_calls(
    mut panels: Panels,
    position: Res<Position>,
    guide: Res<Guide>,
    preferences: Res<Preferences>,
    mut cue: ResMut<Cue>,
    mut actions: ResMut<Actions>,
) {
    let Some(frame) = &position.frame else { return };
    let now = declaration(&position, &cue, &guide);
    panels.bar(Bar::Bottom, "calls", |ui| {
        let offers =
            [(Declaration::Safety, key!("cue-call-safety")), (Declaration::PushOut, key!("cue-call-push-out"))];
        for (declaration, label) in offers {
            if frame.allows(declaration) && widgets::chip(ui, label, now == declaration).clicked() {
                cue.call = if now == declaration { Call::FromAim } else { Call::Firm(declaration) };
            }
        }
        if frame.declarations().iter().any(|declaration| declaration.ball().is_some()) {
            let label = match now.text(frame.variant()) {
                Some(label) if now.ball().is_some() => label,
                _ if frame.free_ball() => text!("cue-call-no-free-ball"),
                _ => text!("cue-call-a-ball"),
            };
            let tip = tr!("cue-call-tip", key = key_text(Action::Call, &preferences));
            if widgets::chip(ui, &label, now.ball().is_some()).on_hover_text(tip).clicked() {
                actions.request(Action::Call);
            }
        }
    });
}
