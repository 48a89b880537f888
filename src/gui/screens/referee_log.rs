//! All that the referee has said in a frame, to look back through.

use bevy::prelude::{App, Commands, OnEnter, Res, ResMut, Resource};
use bevy_egui::egui::{Label, RichText};

use crate::{
    game::Match,
    gui::{
        pages::{Page, add_page},
        play::CurrentMatch,
        state::Menu,
        theme::{ALARM, MUTED, SMALL, TEXT, widgets},
    },
    i18n::{Text, ToText, key, tr},
    rules::ScorePair,
};

/// In points: enough for "-11 to -42".
const SCORES_WIDTH: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::RefereeLog), open_present_frame);
    add_page(app, Menu::RefereeLog, show_log);
}

#[derive(Resource, Debug)]
pub struct RefereeLog {
    /// From zero.
    frame: usize,
    /// The latest first.
    pub lines: Vec<LogLine>,
}

#[derive(Debug)]
pub struct LogLine {
    scores: [i32; 2],
    pub words: Text,
    is_foul: bool,
}

impl RefereeLog {
    fn of(game: &Match, frame: usize) -> Self {
        let steps = game.history_from_frame(frame).take_while(|step| step.frame_number == frame + 1);
        let spoken = steps.filter(|step| !step.is_silent());
        let opening = LogLine {
            scores: game.frame_results()[frame].start.scores(),
            words: game.opening_text(frame),
            is_foul: false,
        };
        let mut lines = vec![opening];
        lines.extend(spoken.map(|step| LogLine {
            scores: step.after.signed_scores(),
            words: step.full_text(),
            is_foul: step.entry.ruling().is_some_and(|ruling| ruling.foul.is_some()),
        }));
        lines.reverse();
        Self { frame, lines }
    }
}

fn open_present_frame(mut commands: Commands, game: Res<CurrentMatch>) {
    commands.insert_resource(RefereeLog::of(&game, game.frame_results().len() - 1));
}

fn show_log(mut page: Page, game: Res<CurrentMatch>, mut log: ResMut<RefereeLog>) {
    page.sheet(key!("log-page-title"), 520.0, |ui, _| {
        let frame = log.frame;
        let spec = game.frame().game();
        ui.horizontal(|ui| {
            let earlier = (widgets::button_if(ui, frame > 0, key!("log-page-earlier")), frame.saturating_sub(1));
            ui.label(tr!("log-page-frame", unit = spec.words.frame, number = frame + 1));
            let later =
                (widgets::button_if(ui, frame + 1 < game.frame_results().len(), key!("log-page-later")), frame + 1);
            if let Some(frame) = widgets::clicked([earlier, later]) {
                *log = RefereeLog::of(&game, frame);
            }
        });
        ui.spacing_mut().item_spacing.y = SMALL;
        ui.spacing_mut().interact_size.y = 18.0;
        for &LogLine { scores, ref words, is_foul } in &log.lines {
            ui.horizontal_top(|ui| {
                if spec.counts_points() {
                    let scores = RichText::new(ScorePair(scores).translated()).color(MUTED);
                    ui.add_sized([SCORES_WIDTH, 18.0], Label::new(scores));
                }
                // A line that can take the keyboard is one that the keys and the gamepad can scroll to.
                let line =
                    Label::new(RichText::new(words.translated()).color(if is_foul { ALARM } else { TEXT })).wrap();
                let line = ui.add(line.sense(bevy_egui::egui::Sense::focusable_noninteractive()));
                widgets::ring_if_focused(ui, &line);
            });
        }
    });
}
