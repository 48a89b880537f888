//! The shot clock and the frame's clock: counting the time that the striker takes, and showing what is left.

use std::time::Duration;

use bevy::prelude::{MessageWriter, Res, ResMut};

use super::{CurrentMatch, PlayerCommand};
use crate::{
    game::{Command, Controller},
    gui::{
        cue::Delivery,
        platform::FrameTime,
        table::{Edge, Panels, plate_in},
        theme::{ALARM, TEXT, widgets},
    },
    i18n::{Text, text},
};

/// A clock turns red with this many seconds left.
const SHOT_WARNING_SECONDS: u64 = 5;
const FRAME_WARNING_SECONDS: u64 = 60;

/// A stroke that is begun in time counts, so the clock holds while the cue goes through.
pub(super) fn time_person(
    frame_time: Res<FrameTime>,
    delivery: Res<Delivery>,
    mut game: ResMut<CurrentMatch>,
    mut commands: MessageWriter<PlayerCommand>,
) {
    let is_timed = game.controller_to_act() == Some(Controller::Local) && !delivery.is_swinging() && !game.is_live();
    let Some(allowed) = game.frame().time_to_strike().filter(|_| is_timed) else { return };
    frame_time.stay_awake();
    game.waited += Duration::from_secs_f64(frame_time.seconds);
    if game.waited >= allowed {
        commands.write(PlayerCommand(Command::Wait(allowed.as_millis() as u32)));
    }
}

pub(super) fn draw_clocks(mut panels: Panels, game: Res<CurrentMatch>) {
    let frame = game.frame();
    let painter = panels.pen("clocks").painter;
    let running = game.shot().map(|shot| Duration::from_secs_f64(shot.time()));
    let seconds =
        |left: Duration| left.saturating_sub(game.waited + running.unwrap_or_default()).as_secs_f64().ceil() as u64;
    // In perspective the telescope has the middle.
    let room = panels.layout.table.width();
    let (offset, width) =
        (if panels.layout.is_in_perspective() { 0.34 } else { 0.26 } * room, (0.46 * room).min(130.0));
    let offset = offset.min((room - width) / 2.0);
    let mut draw = |side: f32, name: Text, value: String, is_urgent: bool| {
        let plate = plate_in(panels.counter_strip(Edge::Top), Edge::Top, side * offset, width);
        panels.keep_clear(plate);
        widgets::counter(&painter, plate, name, Text::verbatim(value), if is_urgent { ALARM } else { TEXT });
    };
    if let Some(left) = frame.time_left().filter(|_| frame.outcome().is_none()).map(seconds) {
        draw(-1.0, text!("play-clock-frame"), widgets::minutes_and_seconds(left), left <= FRAME_WARNING_SECONDS);
    }
    if let Some(left) = frame.shot_time_left().filter(|_| running.is_none()).map(seconds) {
        draw(1.0, text!("play-clock-shot"), left.to_string(), left <= SHOT_WARNING_SECONDS);
    }
}
