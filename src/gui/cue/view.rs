//! When the table is seen down the cue rather than from above, and where the eye then is.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, vec2};
use glam::DVec2;

use super::{Aim, BallGesture, Cue, Movable};
use crate::{
    gui::{
        platform::{
            FrameTime, Preferences,
            input::{Action, Actions},
        },
        state::{Menu, Mode},
        table::{BallState, Lens, Perspective, ScreenLayout, ShotStatus, TurnState, Zoom},
    },
    maths::{direction, wrapped_deg},
    physics::Ball,
    storage::Settings,
};

/// A press of the key that is shorter than this many seconds switches the view. A longer one is only a look.
const TAP_SECONDS: f64 = 0.3;
/// The eye glides, for this many seconds, to a ball or an aim that is further than this from the last.
const GLIDE_SECONDS: f64 = 0.25;
const JUMP_METRES: f64 = 0.02;
const JUMP_DEG: f64 = 1.5;
/// A point on screen spans about four times what an eye can tell apart, so the middle is shown again, that much larger.
const TELESCOPE: f64 = 4.5;
/// Marks on the cloth pass behind at most this many balls, the nearest.
const MAX_HIDING_BALLS: usize = 64;

/// A player who is down on a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    place: DVec2,
    radius: f64,
    aim_deg: f64,
}

impl Stance {
    pub fn new(ball: &Ball, aim_deg: f64) -> Self {
        Self { place: ball.position, radius: ball.radius, aim_deg }
    }
}

/// What is left of a jump, which the eye is catching up with.
#[derive(Clone, Copy, Debug, Default)]
struct Glide {
    metres: DVec2,
    degrees: f64,
    seconds_left: f64,
}

impl Glide {
    fn applied(&self, stance: Stance) -> Stance {
        let left = self.seconds_left / GLIDE_SECONDS;
        let share = left * left * (3.0 - 2.0 * left);
        Stance { place: stance.place + self.metres * share, aim_deg: stance.aim_deg + self.degrees * share, ..stance }
    }
}

/// Whether the player wants the view at all is a setting, so that it is remembered.
#[derive(Resource, Debug, Default)]
pub struct View {
    /// The stroke that a replay is showing.
    pub watched: Option<Stance>,
    /// Words on how to use it are showing.
    pub is_helping: bool,
    /// They have stood up to move a ball, for the rest of this turn or until they ask to go back down.
    is_standing: bool,
    /// For how many seconds the key has been held, and the aim when it went down.
    key: Option<(f64, f64)>,
    /// A drag is turning the cue in this frame, and the eye must keep up with it.
    pub(super) is_dragged: bool,
    /// The last stroke that a person lined up, with the mode and the turn that it was in.
    stance: Option<Stance>,
    turn: Option<(Mode, u64)>,
    glide: Glide,
}

impl View {
    /// Holding the key shows whichever view is not the usual one.
    pub fn is_on(&self, settings: &Settings) -> bool {
        (settings.view && !self.is_standing) != self.key.is_some()
    }

    /// The view is wanted, but has given way so that a ball can be moved.
    pub(super) fn has_given_way(&self, settings: &Settings) -> bool {
        settings.view && self.is_standing && self.key.is_none()
    }

    pub(super) fn stand_up(&mut self) {
        self.is_standing = true;
    }

    fn follow_turn(&mut self, aim: &Aim, now: (Mode, u64)) {
        if self.turn.is_some_and(|(mode, _)| mode != now.0) {
            (self.stance, self.turn, self.is_standing) = (None, None, false);
        }
        if aim.striker.ball.is_some() && self.turn.replace(now) != Some(now) {
            // For a break the cue ball comes ready placed.
            let is_placed = aim.position.frame.as_ref().is_some_and(|frame| frame.is_break_off() || frame.is_lag());
            self.is_standing = aim.striker.movable == Movable::CueBall && !is_placed;
        }
    }

    fn take_stance(&mut self, stance: Option<Stance>, may_glide: bool) {
        if let (Some(last), Some(next)) = (self.stance, stance)
            && may_glide
            && (last.place.distance(next.place) > JUMP_METRES
                || wrapped_deg(last.aim_deg - next.aim_deg).abs() > JUMP_DEG)
        {
            let shown = self.glide.applied(last);
            let degrees = wrapped_deg(shown.aim_deg - next.aim_deg);
            self.glide = Glide { metres: shown.place - next.place, degrees, seconds_left: GLIDE_SECONDS };
        }
        self.stance = stance;
    }
}

pub(super) fn switch_view(
    actions: Res<Actions>,
    frame_time: Res<FrameTime>,
    cue: Res<Cue>,
    mut gestures: MessageReader<BallGesture>,
    mut preferences: ResMut<Preferences>,
    mut view: ResMut<View>,
) {
    if gestures.read().filter(|gesture| matches!(gesture, BallGesture::Move { .. })).count() > 0 {
        view.stand_up();
    }
    if actions.was_pressed(Action::View) {
        view.key = Some((0.0, cue.stroke.aim_deg));
    } else if let Some((seconds, _)) = view.key.as_mut().filter(|_| actions.is_held(Action::View)) {
        // The first picture of a view may be slow to come, which must not turn a tap into a look.
        *seconds += frame_time.seconds.min(TAP_SECONDS / 3.0);
    }
    if let Some((seconds, aim_deg)) = view.key.take_if(|_| !actions.is_held(Action::View))
        && seconds < TAP_SECONDS
        && aim_deg == cue.stroke.aim_deg
        && !actions.is_interrupted
    {
        preferences.view = !view.is_on(&preferences);
        view.is_standing = false;
    }
}

/// What decides the view, besides the cue.
#[derive(SystemParam)]
pub(super) struct Circumstances<'w, 's> {
    mode: Res<'w, State<Mode>>,
    menu: Res<'w, State<Menu>>,
    turn: Res<'w, TurnState>,
    shot: Res<'w, ShotStatus>,
    zoom: Res<'w, Zoom>,
    actions: Res<'w, Actions>,
    preferences: Res<'w, Preferences>,
    frame_time: Res<'w, FrameTime>,
    balls: Query<'w, 's, &'static BallState>,
}

pub(super) fn choose_view(aim: Aim, now: Circumstances, mut view: ResMut<View>, mut layout: ResMut<ScreenLayout>) {
    view.follow_turn(&aim, (**now.mode, now.turn.number));
    let is_steered = std::mem::take(&mut view.is_dragged) || !now.actions.is_idle();
    let may_glide = layout.is_in_perspective() && !now.preferences.reduced_motion && !is_steered;
    let addressed = aim.striker.playable_ball().map(|ball| aim.position.balls[ball]);
    let stays_down = now.shot.seconds.is_some() && now.preferences.view_through_shot;
    let lined_up = addressed.map(|ball| Stance::new(&ball, aim.cue.stroke.aim_deg));
    let stance = view.watched.or(lined_up).or(view.stance.filter(|_| stays_down));
    view.take_stance(stance, may_glide);
    view.glide.seconds_left = (view.glide.seconds_left - now.frame_time.seconds).max(0.0);

    // The physics panel's close-up of a rack is drawn from above.
    let is_wanted = view.is_on(&now.preferences) && (now.zoom.share == 0.0 || view.watched.is_some());
    let stance = stance.filter(|_| is_wanted && *now.mode != Mode::Title).map(|stance| view.glide.applied(stance));
    let television = (*now.mode == Mode::Title).then(|| Lens::television(layout.window, &aim.position.table));
    let lens = television.or(stance.map(|Stance { place, radius, aim_deg }| {
        closed_in(Lens::down_the_cue(layout.table, place, radius, aim_deg), &now.zoom, layout.table)
    }));
    if lens != layout.lens() || view.glide.seconds_left > 0.0 {
        now.frame_time.stay_awake();
    }
    let aiming = lens.zip(stance).filter(|_| addressed.is_some() && *now.menu == Menu::Closed);
    layout.telescope = aiming.and_then(|(lens, stance)| telescope(lens, stance, &aim, layout.table));
    layout.perspective = lens.map(|lens| Perspective { lens, balls: nearest_balls(&now.balls, &lens) });
}

/// Follows a replay's close-up without moving the eye, as a long lens would.
fn closed_in(lens: Lens, zoom: &Zoom, picture: Rect) -> Lens {
    if zoom.share == 0.0 {
        return lens;
    }
    let subject = zoom.centre.extend(0.0);
    let long = f64::from(picture.height()) * lens.eye.distance(subject) / zoom.metres;
    Lens { focal: lens.focal + (long - lens.focal).max(0.0) * zoom.share, ..lens.turned_to(subject, zoom.share) }
}

/// It looks straight down the line of the cue, as far as the first thing that the cue ball will meet.
fn telescope(lens: Lens, stance: Stance, aim: &Aim, picture: Rect) -> Option<(Rect, Lens)> {
    let shares = if picture.aspect_ratio() < 1.0 { vec2(0.42, 0.09) } else { vec2(0.18, 0.11) };
    let size = (picture.size() * shares).round() * 2.0;
    let rect = Rect::from_min_size((picture.center_top() + vec2(-size.x / 2.0, 8.0)).round(), size);
    let approach = &aim.guide.prediction.as_ref()?.approach;
    let run = approach.first()?.distance(*approach.last()?);
    let ahead = stance.place + direction(stance.aim_deg) * (run.max(2.0 * stance.radius) + 1.5 * stance.radius);
    let subject = ahead.extend(stance.radius);
    let power = TELESCOPE.min(f64::from(0.33 * rect.height() / lens.disc(subject, stance.radius)?.radius));
    Some((rect, Lens { focal: lens.focal * power, centre: rect.center(), ..lens.turned_to(subject, 1.0) }))
}

fn nearest_balls(balls: &Query<&BallState>, lens: &Lens) -> Vec<Ball> {
    let range = |ball: &Ball| ball.position.distance_squared(lens.eye.truncate());
    let mut nearest: Vec<Ball> = balls.iter().map(|ball| ball.0).filter(Ball::is_on_table).collect();
    nearest.sort_by(|a, b| range(a).total_cmp(&range(b)));
    nearest.truncate(MAX_HIDING_BALLS);
    nearest
}
