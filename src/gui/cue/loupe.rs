//! Magnified views of the contact and of the pocket that the object ball is heading for.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};

use super::{Aim, Cue, line_of_play};
use crate::{
    gui::{
        platform::{
            FrameTime,
            input::{Action, Actions},
        },
        state::Menu,
        table::{CloseUps, Obstacles, ScreenLayout, ViewTransform},
    },
    table::Mouth,
};

/// In points.
const GAP: f32 = 10.0;
const CLEARANCE: f32 = 40.0;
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
    let earlier = std::mem::take(&mut loupes.views);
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

    let side = layout.loupe_size();
    let scale = layout.view.points_per_metre;
    let points_per_metre = (f64::from(side) / FIELD).clamp(4.0 * scale, 6.0 * scale);
    let room = layout.table.shrink(GAP);
    // Whatever else a view must cover, it leaves what the stroke concerns in sight.
    let concerned = subjects.iter().chain(prediction.approach.first());
    let concerned = concerned.map(|&place| Rect::from_pos(layout.view.point(place)).expand(CLEARANCE));
    let mut obstacles =
        Obstacles::on_table(&layout, &aim.position, &line_of_play(&aim.guide, &aim.position)).above_all(concerned);
    for (index, table_centre) in subjects.into_iter().enumerate() {
        // Each stays where it was for as long as no place hides less.
        let corner = earlier.get(index).map_or(room.right_top() - vec2(side, 0.0), |(rect, _)| rect.min);
        let rect = obstacles.best_place(Rect::from_min_size(corner, egui::Vec2::splat(side)), room);
        obstacles = obstacles.above_all([rect.expand(GAP / 2.0)]);
        loupes.views.push((
            rect,
            ViewTransform { screen_centre: rect.center(), table_centre, points_per_metre, ..layout.view },
        ));
    }
}
