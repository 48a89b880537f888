//! Nominating a ball or calling a pocket: from the aim, unless the player says otherwise.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Call, Cue, Guide, Striker};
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
    maths::{direction, turn_deg, wrapped_deg},
    rules::{Declaration, Frame},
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
    let wanted = match cue.call {
        Call::Firm(declaration) => Some(declaration),
        Call::Hinted { declaration, aim_deg } if wrapped_deg(aim_deg - cue.stroke.aim_deg).abs() < 1.0 => {
            Some(declaration)
        }
        // A click says nothing of a pocket, so it calls none.
        Call::Clicked(ball) if !frame.takes_calls() && !is_aimed_at_another(ball) => naming(frame, ball, inferred),
        Call::Pocket(pocket) => {
            let ball = inferred.ball().or_else(|| ball_played_at(frame, cue, guide));
            ball.map(|ball| Declaration::Call { ball, pocket })
        }
        _ => None,
    };
    wanted.filter(|&declaration| frame.allows(declaration)).unwrap_or(inferred)
}

/// The ball on that is hit first, or else the one that the cue points nearest to.
fn ball_played_at(frame: &Frame, cue: &Cue, guide: &Guide) -> Option<usize> {
    let (balls, aim) = (frame.balls(), direction(cue.stroke.aim_deg));
    let off_deg = |ball: usize| turn_deg(aim, balls[ball].position - balls[frame.cue_ball()].position).abs();
    let hit = guide.contact().map(|hit| hit.object).filter(|&ball| frame.targets().contains(ball));
    hit.or_else(|| frame.targets().iter().min_by(|&a, &b| off_deg(a).total_cmp(&off_deg(b))))
}

/// The declaration that names a ball: an existing call of it, or else its easiest.
pub fn naming(frame: &Frame, ball: usize, existing: Declaration) -> Option<Declaration> {
    let call = Some(existing).filter(|existing| existing.ball() == Some(ball)).or_else(|| frame.easiest_call(ball));
    [Declaration::Nominate(ball)]
        .into_iter()
        .chain(call)
        .find(|&declaration| frame.callable().contains(ball) && frame.allows(declaration))
}

/// Whether a pot would need a call, and neither the aim nor the player has given one or asked for anything else.
pub(super) fn is_uncalled(frame: &Frame, cue: &Cue, now: Declaration) -> bool {
    let is_chosen = matches!(cue.call, Call::Firm(chosen) | Call::Hinted { declaration: chosen, .. } if chosen == now);
    frame.takes_calls() && (now == Declaration::None || now == Declaration::Safety && !is_chosen)
}

/// Steps through what may be declared: this ball's pockets first, then a safety, then the other balls.
pub(super) fn next_call(position: Res<Position>, guide: Res<Guide>, mut cue: ResMut<Cue>) {
    let Some(frame) = &position.frame else { return };
    let aimed_at = ball_played_at(frame, &cue, &guide);
    let now = declaration(&position, &cue, &guide);
    if is_uncalled(frame, &cue, now)
        && let Some(call) = aimed_at.and_then(|ball| naming(frame, ball, now))
    {
        cue.call = Call::Firm(call);
        return;
    }
    let mut all = frame.declarations();
    // Saying nothing only leaves the call to the aim.
    all.retain(|&declaration| declaration != Declaration::None || !frame.takes_calls());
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
    let is_uncalled = is_uncalled(frame, &cue, now);
    panels.bar(Bar::Bottom, "calls", |ui| {
        let offers =
            [(Declaration::Safety, key!("cue-call-safety")), (Declaration::PushOut, key!("cue-call-push-out"))];
        for (declaration, label) in offers {
            let is_on = now == declaration && !is_uncalled;
            if frame.allows(declaration) && widgets::chip(ui, label, is_on).clicked() {
                cue.call = if is_on { Call::FromAim } else { Call::Firm(declaration) };
            }
        }
        if frame.declarations().iter().any(|declaration| declaration.ball().is_some()) {
            let label = match now.text(frame.variant()) {
                // A phone's bar is short, and the pocket is flagged on the table.
                _ if let Declaration::Call { ball, .. } = now
                    && widgets::is_touch(ui) =>
                {
                    text!("cue-call-brief", ball = frame.game().definite_name_of(ball))
                }
                Some(label) if now.ball().is_some() => label,
                _ if frame.free_ball() => text!("cue-call-no-free-ball"),
                _ if is_uncalled => text!("cue-call-nothing"),
                _ => text!("cue-call-a-ball"),
            };
            let key = key_text(Action::Call, &preferences);
            let tip = if is_uncalled { tr!("cue-call-nothing-tip", key) } else { tr!("cue-call-tip", key) };
            if widgets::chip(ui, &label, now.ball().is_some()).on_hover_text(tip).clicked() {
                actions.request(Action::Call);
            }
        }
    });
}
