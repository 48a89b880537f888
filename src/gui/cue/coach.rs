//! What the coach says of a miss, with the contact that was made drawn beside the right one.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Stroke, StrokeKind, vec2};
use glam::DVec2;

use super::{Cue, Cueing, Striker, Struck, guide::Guide};
use crate::{
    gui::{
        table::{Panels, Position, ShotStatus},
        theme::{self, ACCENT, CARD_CORNER, EDGE, MUTED, PANEL, TEXT, size, widgets},
    },
    i18n::{Text, ToText, text, tr},
    look::{IVORY, Look},
    storage::Settings,
    training::{
        MeantPot, PlannedStroke,
        coach::{Contacts, Fullness, contacts_of_miss, miss_advice},
    },
};

const RADIUS: f32 = 30.0;
const CARD: egui::Vec2 = vec2(300.0, 176.0);

/// It stays through the opponent's visit, until the player takes aim again.
#[derive(Resource, Debug, Default)]
pub struct Coach {
    pub(crate) picture: Option<(Contacts, Look, Text)>,
}

impl Coach {
    /// Why a stroke from a position missed the pot that it was meant for.
    pub(crate) fn after_miss(
        &mut self,
        position: &Position,
        shot: PlannedStroke,
        meant: MeantPot,
        settings: &Settings,
    ) -> Option<Text> {
        let words = miss_advice(&shot, meant, settings.numbers)?;
        self.picture = contacts_of_miss(&shot, meant)
            .map(|contacts| (contacts, Look::of(&position.ids[contacts.ball]), words.clone()));
        Some(text!("cue-coach-says", words))
    }
}

/// The picture goes, and so does the trace of the hand, once the player starts on the next stroke. It also goes with
/// its frame.
pub(super) fn put_picture_away(
    mut strokes: MessageReader<Struck>,
    position: Res<Position>,
    striker: Res<Striker>,
    cue: Res<Cue>,
    mut coach: ResMut<Coach>,
    mut cueing: ResMut<Cueing>,
    mut last_set: Local<Option<(f64, f64)>>,
) {
    let set = striker.playable_ball().map(|_| (cue.stroke.aim_deg, cue.stroke.speed));
    let is_aiming = std::mem::replace(&mut *last_set, set).zip(set).is_some_and(|(was, is)| was != is);
    cueing.trace.take_if(|_| is_aiming);
    let is_between_frames =
        position.frame.as_ref().is_some_and(|frame| frame.outcome().is_some() || frame.is_break_off());
    if strokes.read().any(|struck| struck.by_person) || is_aiming || is_between_frames {
        coach.picture = None;
    }
}

pub(super) fn draw_picture(
    mut panels: Panels,
    position: Res<Position>,
    status: Res<ShotStatus>,
    guide: Res<Guide>,
    coach: Res<Coach>,
) {
    let Some((contacts @ Contacts { made, needed, .. }, look, words)) =
        coach.picture.as_ref().filter(|_| status.seconds.is_none())
    else {
        return;
    };
    let painter = panels.pen("coach").painter;
    // Its words are under the table too, so it can be left out where it would hide a ball.
    let Some(card) = panels.clear_place("coach", Align2::LEFT_TOP, CARD, &line_of_play(&guide, &position)) else {
        return;
    };
    painter.rect(card, CARD_CORNER, PANEL, Stroke::new(1.0, EDGE), StrokeKind::Inside);
    for (across, title, offset, fullness) in [
        (-72.0, tr!("cue-coach-made"), made, Fullness::of(*made).to_text()),
        (72.0, tr!("cue-coach-needed"), needed, contacts.needed_text()),
    ] {
        let middle = card.center_top() + vec2(across, 76.0);
        let cue = middle + vec2(RADIUS * *needed as f32, 0.0);
        let object = |offset: f64| cue - vec2(2.0 * RADIUS * offset as f32, 8.0);
        widgets::sphere(&painter, object(*offset), RADIUS, widgets::colour(look.colour));
        widgets::sphere(&painter, cue, RADIUS, widgets::colour(IVORY).gamma_multiply(0.8));
        painter.circle_stroke(object(*offset), RADIUS, Stroke::new(1.0, Color32::from_white_alpha(90)));
        painter.circle_stroke(object(*needed), RADIUS, Stroke::new(1.2, ACCENT));
        painter.text(middle - vec2(0.0, 58.0), Align2::CENTER_CENTER, title, theme::strong(size::CAPTION), MUTED);
        let below = middle + vec2(0.0, 43.0);
        widgets::fitted(
            &painter,
            below,
            Align2::CENTER_CENTER,
            fullness,
            theme::plain(size::NOTE),
            MUTED,
            CARD.x / 2.0,
        );
    }
    let galley = painter.layout(words.translated(), theme::plain(size::NOTE), TEXT, card.width() - 24.0);
    painter.galley(card.center_bottom() - vec2(0.0, 24.0) - galley.size() / 2.0, galley, TEXT);
}

/// Points along the cue, the cue ball's path, and the line that the object ball sets off on.
pub fn line_of_play(guide: &Guide, position: &Position) -> Vec<DVec2> {
    /// In metres.
    const STEP: f64 = 0.05;
    const BEHIND: f64 = 0.5;
    const MAX_LEGS: usize = 60;
    let Some(prediction) = &guide.prediction else { return Vec::new() };
    let approach @ [start, next, ..] = &prediction.approach[..] else { return Vec::new() };
    let own = prediction.trails.iter().find(|trail| trail.points.first() == Some(start));
    let path = own.map_or(approach, |trail| &trail.points[..trail.points.len().min(MAX_LEGS)]);
    let reach = position.extent.1.length();
    let cue = [*start - (*next - *start).normalize_or_zero() * BEHIND, *start];
    let onward = guide.contact().map(|contact| {
        let object = position.balls[contact.object].position;
        [object, object + (object - contact.ghost).normalize_or_zero() * reach]
    });
    let legs = path.windows(2).map(|leg| [leg[0], leg[1]]).chain([cue]).chain(onward);
    let along = |[from, to]: [DVec2; 2]| {
        let steps = (from.distance(to) / STEP).ceil().clamp(1.0, 100.0);
        (1..=steps as u32).map(move |step| from.lerp(to, f64::from(step) / steps))
    };
    legs.flat_map(along).collect()
}
