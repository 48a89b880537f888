//! The cue's movement: lined up by other hands, pulled back by the mouse, or drawn back and delivered.

use bevy::prelude::*;

use super::{Call, Cue, Cueing, Guide, Striker, calling::declaration};
use crate::{
    gui::{
        platform::{FrameTime, input::Actions},
        table::{Impact, Position, TurnState},
    },
    maths::wrapped_deg,
    physics::{Physics, Stroke, Support},
    rules::Declaration,
};

/// The gap between the tip and the ball at address, and how much further it goes back at full power, in metres.
const ADDRESS_GAP: f64 = 0.014;
pub const FULL_PULL: f64 = 0.42;
const CUED_BACKSWING: f64 = 0.25;
/// How long the cue takes to come onto its line in other hands, and then waits there.
const LINING_UP_SECONDS: f64 = 0.7;
const SIGHTING_SECONDS: f64 = 0.3;
const BACKSWING_SECONDS: f64 = 0.2;
const FORWARD_SECONDS: f64 = 0.07;

/// The tip has reached the ball: asks the mode that is showing to play the stroke.
#[derive(Message, Clone, Copy, Debug)]
pub struct Struck {
    pub stroke: Stroke,
    pub declaration: Declaration,
    pub by_person: bool,
    pub is_hinted: bool,
}

/// A delivery that is under way belongs to one turn, and is abandoned if play moves on.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Delivery {
    #[default]
    Address,
    /// Held back by the mouse, with the aim locked.
    Pulled,
    /// Being cued by hand, with the aim and the power locked, and drawn back by some share of the backswing.
    Cued {
        drawn: f64,
    },
    LiningUp {
        seconds: f64,
        turn: u64,
        from: Stroke,
        to: Stroke,
        declaration: Declaration,
    },
    Swinging {
        seconds: f64,
        turn: u64,
    },
}

impl Delivery {
    /// Has the cue line a stroke up and play it by itself.
    pub fn automatic(cue: &Cue, to: Stroke, declaration: Declaration, turn: &TurnState) -> Self {
        Self::LiningUp { seconds: 0.0, turn: turn.number, from: cue.stroke, to, declaration }
    }

    /// Starts the stroke, from the backswing unless the cue has been pulled back already.
    pub(super) fn swing(&mut self, turn: &TurnState) {
        let seconds = if *self == Self::Pulled { BACKSWING_SECONDS } else { 0.0 };
        *self = Self::Swinging { seconds, turn: turn.number };
    }

    /// The hand has already brought the tip to the ball.
    pub(super) fn strike_now(&mut self, turn: &TurnState) {
        *self = Self::Swinging { seconds: BACKSWING_SECONDS + FORWARD_SECONDS, turn: turn.number };
    }

    pub fn is_swinging(&self) -> bool {
        matches!(self, Self::Swinging { .. })
    }

    /// The distance from the tip to the ball, in metres.
    pub(super) fn gap(&self, power: f64) -> f64 {
        let back = ADDRESS_GAP + FULL_PULL * power;
        match *self {
            Self::Address | Self::LiningUp { .. } => ADDRESS_GAP,
            Self::Pulled => back,
            Self::Cued { drawn } => ADDRESS_GAP + CUED_BACKSWING * drawn,
            Self::Swinging { seconds, .. } if seconds < BACKSWING_SECONDS => {
                let progress = seconds / BACKSWING_SECONDS;
                ADDRESS_GAP + (back - ADDRESS_GAP) * progress * (2.0 - progress)
            }
            Self::Swinging { seconds, .. } => {
                let progress = ((seconds - BACKSWING_SECONDS) / FORWARD_SECONDS).min(1.0);
                back * (1.0 - progress * progress)
            }
        }
    }
}

pub(super) fn is_at_address(delivery: Res<Delivery>) -> bool {
    *delivery == Delivery::Address
}

pub(super) fn swing(turn: Res<TurnState>, mut delivery: ResMut<Delivery>) {
    delivery.swing(&turn);
}

pub(super) fn abandon_stale_delivery(
    position: Res<Position>,
    striker: Res<Striker>,
    now: Res<TurnState>,
    mut delivery: ResMut<Delivery>,
    mut physics: Local<Option<Physics>>,
) {
    let is_for_old_physics = physics.replace(position.physics).is_some_and(|last| last != position.physics);
    if let Delivery::LiningUp { turn, .. } | Delivery::Swinging { turn, .. } = *delivery
        && (turn != now.number || striker.ball.is_none() || is_for_old_physics)
    {
        *delivery = Delivery::Address;
    }
}

#[allow(clippy::too_many_arguments)]
pub(super) fn deliver_cue(
    position: Res<Position>,
    striker: Res<Striker>,
    guide: Res<Guide>,
    actions: Res<Actions>,
    frame_time: Res<FrameTime>,
    mut cue: ResMut<Cue>,
    mut cueing: ResMut<Cueing>,
    mut delivery: ResMut<Delivery>,
    mut strokes: MessageWriter<Struck>,
    mut impacts: MessageWriter<Impact>,
) {
    let (Delivery::LiningUp { seconds, .. } | Delivery::Swinging { seconds, .. }) = &mut *delivery else { return };
    frame_time.stay_awake();
    *seconds += frame_time.seconds * actions.hurry();

    match (*delivery, striker.ball) {
        (Delivery::LiningUp { seconds, turn, from, to, declaration }, _) => {
            let progress = (seconds / LINING_UP_SECONDS).min(1.0);
            cue.borrow(between(&from, &to, progress * progress * (3.0 - 2.0 * progress)));
            cue.call = Call::Firm(declaration);
            if seconds >= LINING_UP_SECONDS + SIGHTING_SECONDS {
                cue.borrow(to);
                *delivery = Delivery::Swinging { seconds: 0.0, turn };
            }
        }
        (Delivery::Swinging { seconds, .. }, Some(ball)) if seconds >= BACKSWING_SECONDS + FORWARD_SECONDS => {
            let set = cue.fitted(&position, ball);
            let declaration = declaration(&position, &cue, &guide);
            let has_rest = position.cue_room(ball).support(&set) != Support::Hand;
            let by_hand = cueing.delivered.take();
            cueing.trace.take_if(|_| by_hand.is_none() && !striker.is_automatic);
            let stroke = by_hand.map_or(set, |hand| hand.applied(set, striker.aids.level, has_rest, &position.physics));
            let is_hinted = cue.follows_hint(guide.contact().map(|contact| contact.object));
            strokes.write(Struck { stroke, declaration, by_person: !striker.is_automatic, is_hinted });
            impacts.write(Impact {
                kind: None,
                position: position.balls[ball].position,
                speed: stroke.speed,
                delay: 0.0,
            });
            *delivery = Delivery::Address;
        }
        _ => {}
    }
}

impl Cue {
    /// Moves some share of the way to someone else's stroke, and says whether there is further to go.
    pub fn ease_towards(&mut self, to: &Stroke, share: f64) -> bool {
        self.borrow(Stroke { elevation_deg: to.elevation_deg, ..between(&self.stroke, to, share.min(1.0)) });
        wrapped_deg(to.aim_deg - self.stroke.aim_deg).abs() > 0.01
    }
}

fn between(from: &Stroke, to: &Stroke, share: f64) -> Stroke {
    Stroke {
        aim_deg: from.aim_deg + wrapped_deg(to.aim_deg - from.aim_deg) * share,
        speed: from.speed + (to.speed - from.speed) * share,
        tip: from.tip.lerp(to.tip, share),
        elevation_deg: to.elevation_deg * share,
    }
}
