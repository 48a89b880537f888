//! The controls for watching a match again, in place of the cue's.

use bevy::prelude::{MessageWriter, Res};
use bevy_egui::egui::{Slider, Ui};

use super::{playback::Replay, transport::Transport};
use crate::{
    game::FrameResult,
    gui::{
        platform::Preferences,
        play::{CurrentMatch, scoreboard::Scoreboard},
        table::{Bar, Panels},
        theme::widgets,
    },
    rules::Declaration,
    training::pace::{in_words, lengths_run},
};

pub(super) fn show_scoreboard(
    mut panels: Panels,
    replay: Res<Replay>,
    game: Res<CurrentMatch>,
    preferences: Res<Preferences>,
) {
    Scoreboard {
        game: &game,
        frame: replay.frame(),
        frames_won: FrameResult::frames_won(&game.frame_results()[..replay.stroke.frame_number - 1], game.setup()),
        declaration: Declaration::None,
        with_ball_marks: preferences.ball_marks,
    }
    .show(&mut panels);
}

pub(super) fn show_words(mut panels: Panels, replay: Res<Replay>) {
    let aside = if replay.stroke.agrees {
        ""
    } else {
        "Today's physics plays this stroke differently. The saved result stands."
    };
    panels.bar(Bar::Bottom, "replayed ruling", |ui| widgets::message(ui, &replay.stroke.sentence, aside));
}

pub(super) fn show_column(
    mut panels: Panels,
    replay: Res<Replay>,
    game: Res<CurrentMatch>,
    preferences: Res<Preferences>,
    mut requests: MessageWriter<Transport>,
) {
    panels.bar(Bar::Column, "replay", |ui| _ = requests.write_batch(controls(ui, &replay, game.stroke_count())));
    panels.bar(panels.second_column(), "replayed stroke", |ui| {
        requests.write_batch(about_stroke(ui, &replay, &game, preferences.numbers));
    });
}

fn controls(ui: &mut Ui, replay: &Replay, count: usize) -> Option<Transport> {
    let mut wanted = None;
    let mut ask = |is_asked: bool, transport| wanted = if is_asked { Some(transport) } else { wanted };
    widgets::caption(ui, "Replay");

    let mut stroke = replay.index;
    let shown = format!("{} of {count}", stroke + 1);
    let picker = widgets::styled_slider(ui, "Stroke", &shown, stroke as f64, Slider::new(&mut stroke, 0..=count - 1));
    ask(picker.changed(), Transport::Stroke(stroke));
    widgets::side_by_side(ui, |[back, on]| {
        ask(widgets::button_if(back, replay.index > 0, "← Back").clicked(), Transport::Skip(-1));
        ask(widgets::button_if(on, replay.index + 1 < count, "Next →").clicked(), Transport::Skip(1));
    });

    let mut seconds = replay.seconds();
    let scrubber =
        widgets::slider(ui, "Time", &format!("{seconds:.2} s"), &mut seconds, 0.0..=replay.stroke.duration.max(0.01));
    ask(scrubber.changed(), Transport::Seek(seconds));
    ask(widgets::primary(ui, if replay.is_playing { "Pause" } else { "Play" }).clicked(), Transport::PlayOrPause);
    wanted
}

fn about_stroke(ui: &mut Ui, replay: &Replay, game: &CurrentMatch, with_numbers: bool) -> Option<Transport> {
    let (mut wanted, physics) = (None, &game.setup().physics);
    let mut ask = |is_asked: bool, transport| wanted = if is_asked { Some(transport) } else { wanted };
    for first in [0, 2] {
        widgets::side_by_side(ui, |pair: &mut [Ui; 2]| {
            for (speed, ui) in (first..).zip(pair) {
                ask(
                    widgets::chip(ui, Replay::SPEEDS[speed].1, replay.speed == speed).clicked(),
                    Transport::Speed(speed),
                );
            }
        });
    }
    let played = replay.stroke.input().stroke;
    let lengths = lengths_run(replay.stroke.before.table(), physics, played.speed).filter(|_| !with_numbers);
    widgets::reading(ui, "Power", &lengths.map_or_else(|| format!("{:.2} m/s", played.speed), in_words));
    widgets::reading(ui, "Tip up", &format!("{:.2}", played.tip.y));
    widgets::reading(ui, "Tip left", &format!("{:.2}", played.tip.x));
    ask(ui.button("Share").clicked(), Transport::Share);
    ask(ui.button("Close replay").on_hover_text("Esc").clicked(), Transport::Close);
    wanted
}
