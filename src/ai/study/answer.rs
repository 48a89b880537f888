//! The best stroke in a position, in a form that can be stored and measured again.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    nearest::route_of,
    play::{IntendedPot, Play, PlayKind},
};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        context::SearchContext,
        generate,
    },
    maths::{direction, turn_deg},
    physics::{Physics, Stroke},
    rules::{Declaration, Frame},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a stroke and its call")]
pub(crate) struct Answer {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<DVec2>,
    pub stroke: Stroke,
    pub declaration: Declaration,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pot: Option<IntendedPot>,
}

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
impl Answer {
    pub fn of(play: &Play) -> Self {
        let pot = if let PlayKind::Pot(pot) = play.kind { Some(pot) } else { None };
        Self { place: play.place, stroke: play.stroke, declaration: play.declaration, pot }
    }

    /// One that is read from a file must pass this before it is used.
    pub fn is_playable(&self, frame: &Frame, physics: &Physics) -> bool {
        let mut named = self.declaration.ball().into_iter().chain(self.pot.map(|pot| pot.ball));
        named.all(|ball| ball < frame.balls().len())
            && self.place.is_none_or(|place| frame.can_place(place))
            && frame.playable(&self.stroke, physics).is_ok()
    }

    /// Whether a stroke from a position is a try at this one.
    pub fn is_aimed_like(&self, frame: &Frame, stroke: &Stroke) -> bool {
        const SAME_AIM_DEG: f64 = 0.7;
        const SAME_PLACE: f64 = 0.02;
        let turn_deg = turn_deg(direction(self.stroke.aim_deg), direction(stroke.aim_deg));
        let from = frame.balls()[frame.cue_ball()].position;
        turn_deg.abs() < SAME_AIM_DEG && self.place.is_none_or(|place| place.distance(from) < SAME_PLACE)
    }

    pub(super) fn candidate(&self, context: &SearchContext) -> Candidate {
        let Self { place, stroke, declaration, pot } = *self;
        let by_contact = || {
            let mut placed = context.frame.clone();
            place.map_or(Ok(()), |place| placed.place(place)).ok()?;
            Some(generate::given(&context.following(&placed, context.skill), stroke)?.intent)
        };
        let by_route = pot.and_then(|pot| route_of(context, place, pot)).map(Intent::Pot);
        Candidate { place, stroke, declaration, intent: by_route.or_else(by_contact).unwrap_or(Intent::Line) }
    }
}
