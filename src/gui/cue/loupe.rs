//! Magnified views of the contact and of the pocket that the object ball is heading for.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Rect};
use glam::DVec2;

use super::{Aim, Cue};
use crate::{
    gui::{
        platform::{
            FrameTime,
            input::{Action, Actions},
        },
        state::Menu,
        table::{CloseUps, ScreenLayout, ViewTransform},
    },
    table::Mouth,
};

const GAP: f32 = 10.0;
/// Each view shows about this many metres, within a magnification of four to six.
const FIELD: f64 = 0.19;

pub(super) fn time_fine_aim(frame_time: Res<FrameTime>, mut cue: ResMut<Cue>) {
    if cue.fine_aim_seconds > 0.0 {
        frame_time.stay_awake();
        cue.fine_aim_seconds -= frame_time.seconds;
    }
}

/// The first view is of the contact, and the second of the pocket if there is one.
pub(super) fn place_loupes(
    aim: Aim,
    layout: Res<ScreenLayout>,
    actions: Res<Actions>,
    menu: Res<State<Menu>>,
    mut loupes: ResMut<CloseUps>,
) {
    loupes.views.clear();
    let is_asked_for = aim.cue.loupe || actions.is_held(Action::Loupe) || aim.cue.fine_aim_seconds > 0.0;
    let is_wanted = is_asked_for && *menu == Menu::Closed && !layout.is_in_perspective();
    let Some(prediction) = aim.guide.prediction.as_ref().filter(|_| is_wanted) else { return };
    let Some(&end_of_approach) = prediction.approach.last() else { return };
    let mut subjects = vec![end_of_approach];
    if let Some(contact) = prediction.contact {
        let object = aim.position.balls[contact.object].position;
        let heading = (object - contact.ghost).normalize_or_zero();
        let alignment = |mouth: &&Mouth| (mouth.edge() - object).normalize_or_zero().dot(heading);
        let pocket = aim.position.table.shape().mouths.iter().max_by(|a, b| alignment(a).total_cmp(&alignment(b)));
        subjects = [object.midpoint(contact.ghost)]
            .into_iter()
            .chain(pocket.map(|mouth| mouth.edge() - mouth.axis * 0.01))
            .collect();
    }

    // The views go in whichever corner is furthest from everything that the stroke concerns, and then hides least.
    let side = layout.loupe_size();
    let size = egui::vec2(subjects.len() as f32 * (side + GAP) - GAP, side);
    let corners =
        [[Align::Min, Align::Min], [Align::Max, Align::Min], [Align::Min, Align::Max], [Align::Max, Align::Max]];
    let clearance = |rect: &Rect| {
        let distances = subjects
            .iter()
            .chain(prediction.approach.first())
            .map(|&point| rect.distance_to_pos(layout.view.point(point)));
        distances.fold(120.0, f32::min)
    };
    let places = corners.map(|corner| Align2(corner).align_size_within_rect(size, layout.table.shrink(GAP)));
    let in_sight = |rect: &Rect| {
        let balls = aim.position.balls.iter().filter(|ball| ball.is_on_table());
        balls.filter(|ball| !rect.expand(GAP).contains(layout.view.point(ball.position))).count()
    };
    let Some(place) = places.into_iter().max_by_key(|rect| (clearance(rect) as u32, in_sight(rect))) else { return };

    let scale = layout.view.points_per_metre;
    let points_per_metre = (f64::from(side) / FIELD).clamp(4.0 * scale, 6.0 * scale);
    let view = |(index, table_centre): (usize, DVec2)| {
        let rect =
            Rect::from_min_size(place.min + egui::vec2(index as f32 * (side + GAP), 0.0), egui::Vec2::splat(side));
        (rect, ViewTransform { screen_centre: rect.center(), table_centre, points_per_metre })
    };
    loupes.views.extend(subjects.into_iter().enumerate().map(view));
}
