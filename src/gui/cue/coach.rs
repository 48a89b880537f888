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

pub(super) fn draw_picture(mut panels: Panels, status: Res<ShotStatus>, guide: Res<Guide>, coach: Res<Coach>) {
    let Some((contacts @ Contacts { made, needed, .. }, look, words)) =
        coach.picture.as_ref().filter(|_| status.seconds.is_none())
    else {
        return;
    };
    let painter = panels.pen("coach").painter;
    // Its words are under the table too, so it can be left out where it would hide a ball.
    let Some(card) = panels.clear_place("coach", Align2::LEFT_TOP, CARD, &line_of_play(&guide)) else { return };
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

/// Points along the lines of the shot that is offered, until the object ball is well on its way.
pub fn line_of_play(guide: &Guide) -> Vec<DVec2> {
    const POINTS_PER_LEG: u8 = 8;
    let Some(prediction) = &guide.prediction else { return Vec::new() };
    let onward = guide.contact().map_or(&[][..], |contact| &prediction.trails[contact.object].points);
    let legs = prediction.approach.windows(2).chain(onward.windows(2).take(3));
    let along = |leg: &[DVec2]| {
        let (from, to) = (leg[0], leg[1]);
        (1..=POINTS_PER_LEG).map(move |step| from.lerp(to, f64::from(step) / f64::from(POINTS_PER_LEG)))
    };
    legs.flat_map(along).collect()
}
