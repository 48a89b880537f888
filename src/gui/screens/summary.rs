//! How a match stands, or how it ended.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, OnEnter, Res, ResMut, Resource, resource_exists};
use bevy_egui::egui::{Align2, Label, RichText, Sense, Ui, vec2};
use egui_plot::{Line, uniform_grid_spacer};

use crate::{
    game::Match,
    gui::{
        pages::{Page, add_page, gap},
        platform::{FrameTime, PlatformServices, SentMatch, Task, WorkerJob},
        play::{CurrentMatch, EnterMatch, StartSequel},
        replay::Transport,
        state::Menu,
        theme::{
            self, ACCENT, MUTED, SMALL, TEXT,
            widgets::{self, fitted},
        },
    },
    i18n::{Text, decimal, text, tr},
    rules::Player,
    training::{BestShot, FrameStory, Rate, Story, Tally},
};

/// How many breaks are offered for replay.
const BIG_BREAKS: usize = 4;
/// A break of this many points is shown beside its frame's score.
const MIN_NOTED_BREAK: u32 = 30;
const NO_FIGURE: &str = "–";

/// The match's story, which is worked out off the frame, and the frame of it that is charted.
#[derive(Resource, Debug, Default)]
struct MatchStory {
    task: Task<Story>,
    story: Option<Story>,
    frame: usize,
}

fn start_story(game: Res<CurrentMatch>, services: Res<PlatformServices>, mut summary: ResMut<MatchStory>) {
    let task = Task::send(&services, SummaryJob(SentMatch::of(&game)));
    *summary = MatchStory { task, story: None, frame: game.frame_results().len() - 1 };
}

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct SummaryJob(SentMatch);

impl WorkerJob for SummaryJob {
    const KIND: &str = "story";
    type Answer = Story;

    fn run(self) -> Story {
        Story::of(&self.0.0, 0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MatchStory>()
        .add_systems(OnEnter(Menu::Summary), start_story.run_if(resource_exists::<CurrentMatch>));
    add_page(app, Menu::Summary, show_summary.run_if(resource_exists::<CurrentMatch>));
}

fn show_summary(
    mut page: Page,
    game: Res<CurrentMatch>,
    frame_time: Res<FrameTime>,
    mut summary: ResMut<MatchStory>,
    mut sequels: MessageWriter<StartSequel>,
    mut resumes: MessageWriter<EnterMatch>,
    mut transport: MessageWriter<Transport>,
) {
    let MatchStory { task, story, frame } = &mut *summary;
    *story = task.poll(&frame_time).or(story.take());
    page.show(text!("summary-title"), 820.0, |ui, menus| {
        ui.label(RichText::new(game.headline().translated()).font(theme::strong(20.0)).color(ACCENT));
        widgets::note(ui, game.announcement_text());
        if let Some(aftermath) = game.aftermath() {
            ui.label(aftermath.translated());
        }
        ui.columns_const(|[left, right]| {
            left.set_min_height(330.0);
            figures(left, &game, story.as_ref());
            transport.write_batch(story.as_ref().and_then(|story| highlights(right, &game, story, frame)));
        });
        gap(ui);
        widgets::side_by_side(ui, |[first, second, third]| {
            if !game.is_over() {
                resumes
                    .write_batch(widgets::lead(first, text!("menu-play-on")).clicked().then_some(EnterMatch::Resume));
            } else if let Some(label) = game.sequel()
                && widgets::lead(first, label).clicked()
            {
                sequels.write(StartSequel);
            }
            if widgets::button_if(second, game.stroke_count() > 0, text!("menu-watch-again")).clicked() {
                transport.write(Transport::All);
            }
            if third.button(tr!("menu-new-match")).clicked() {
                menus.open(Menu::NewMatch);
            }
        });
    });
}

fn highlights(ui: &mut Ui, game: &Match, story: &Story, charted: &mut usize) -> Option<Transport> {
    let setup = game.setup();
    let words = &game.frame().game().words;
    let mut buttons = Vec::new();
    ui.horizontal(|ui| {
        if story.frames.len() > 1 {
            *charted -= usize::from(widgets::button_if(ui, *charted > 0, Text::verbatim("←")).clicked());
            *charted +=
                usize::from(widgets::button_if(ui, *charted + 1 < story.frames.len(), Text::verbatim("→")).clicked());
        }
        widgets::caption(ui, text!("summary-chart", frame = words.frame, number = *charted + 1));
    });
    let frame = story.frames.get(*charted)?;
    chart(ui, frame);
    ui.horizontal(|ui| {
        for (side, colour) in Player::BOTH.into_iter().zip([ACCENT, TEXT]) {
            ui.add(Label::new(RichText::new(format!("— {}", setup.side_name(side))).small().color(colour)).truncate());
        }
    });
    let big_breaks = story.big_breaks(BIG_BREAKS, setup.variant.spec().min_break());
    if frame.best_shot.is_some() || !big_breaks.is_empty() {
        widgets::caption(ui, text!("menu-watch-again"));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(SMALL, SMALL);
        if let Some(BestShot { stroke, ball, .. }) = frame.best_shot {
            buttons
                .push((ui.button(tr!("summary-best-shot", frame = words.frame)), Transport::CloseUp { stroke, ball }));
        }
        for visit in big_breaks {
            let label = tr!(
                "summary-big-break",
                visit = words.visit,
                points = visit.points,
                name = setup.side_name(visit.side)
            );
            buttons.push((ui.button(label), Transport::Run { first: visit.first_stroke, last: visit.last_stroke }));
        }
    });
    widgets::clicked(buttons)
}

fn chart(ui: &mut Ui, frame: &FrameStory) {
    let plot = widgets::plot("score", 170.0)
        .show_axes([false, true])
        .show_grid([false, true])
        .y_axis_min_width(24.0)
        .include_y(8.0);
    let (low, high) =
        frame.scores.as_flattened().iter().fold((0, 8), |(low, high), &score| (score.min(low), score.max(high)));
    let grid_step = ((f64::from(high) - f64::from(low)) / 4.0).floor();
    let grid_step = if grid_step < 10.0 { grid_step } else { (grid_step / 10.0).round() * 10.0 };
    plot.include_x(4.0).y_grid_spacer(uniform_grid_spacer(move |_| [grid_step; 3])).show(ui, |plot| {
        for (side, colour) in [ACCENT, TEXT].into_iter().enumerate() {
            let scores = frame.scores.iter().map(|scores| scores[side]);
            plot.line(
                Line::new(
                    "",
                    (0..).zip(scores).map(|(stroke, score)| [stroke, score].map(f64::from)).collect::<Vec<_>>(),
                )
                .color(colour)
                .width(2.0),
            );
        }
    });
}

fn figures(ui: &mut Ui, game: &Match, story: Option<&Story>) {
    let summary = game.summary();
    let setup = game.setup();
    let spec = setup.variant.spec();
    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, Text::default(), Player::BOTH.map(|side| setup.side_name(side)), None);
    for (number, frame) in (1u32..).zip(summary.frames) {
        let cell = |side: Player| match (frame.scores[side.index()], frame.high_breaks()[side.index()]) {
            _ if !spec.counts_points() && frame.is_won_by(side) => tr!("summary-won"),
            _ if !spec.counts_points() => NO_FIGURE.to_owned(),
            (score, high) if high >= MIN_NOTED_BREAK => tr!("summary-score-with-break", score, high),
            (score, _) => score.to_string(),
        };
        let winner = Player::BOTH.iter().position(|&side| frame.is_won_by(side));
        row(ui, text!("summary-frame", frame = spec.words.frame, number), Player::BOTH.map(cell), winner);
    }
    ui.separator();
    let points = if spec.counts_points() { text!("summary-points") } else { text!("summary-balls") };
    row(ui, text!("summary-frames-won", frame = spec.words.frame), summary.frames_won.map(|won| won.to_string()), None);
    row(ui, points, summary.points.map(|points| points.to_string()), None);
    for (name, figures) in [
        (text!("summary-high-break", visit = spec.words.visit), summary.high_breaks),
        (text!("summary-strokes"), summary.strokes),
        (text!("summary-fouls"), summary.fouls),
    ] {
        row(ui, name, figures.map(|figure| figure.to_string()), None);
    }
    if spec.plays_innings {
        row(ui, text!("summary-innings"), summary.innings.map(|innings| innings.to_string()), None);
        row(ui, text!("summary-average"), summary.averages.map(|average| format!("{average:.3}")), None);
    }
    let rates = |rate: fn(&Tally) -> Rate| {
        story.map(|story| story.tallies.map(|tally| rate_cell(rate(&tally)))).unwrap_or_default()
    };
    if game.frame().table().has_pockets() {
        row(ui, text!("summary-pots"), rates(|tally| tally.pots), None);
        row(ui, text!("summary-long-pots"), rates(|tally| tally.long_pots), None);
        // At billiards a person's safety cannot be told from a missed cannon.
        if !spec.cue_ball_scores {
            row(ui, text!("summary-safeties"), rates(|tally| tally.safeties), None);
        }
    } else {
        row(ui, text!("summary-cannons"), rates(|tally| tally.cannons), None);
    }
}

fn rate_cell(rate: Rate) -> String {
    match rate.percent() {
        Some(percent) => tr!("summary-rate", percent = decimal(percent, 0), tried = rate.tried),
        None => NO_FIGURE.to_owned(),
    }
}

fn row(ui: &mut Ui, name: Text, cells: [String; 2], winner: Option<usize>) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        name.translated().to_uppercase(),
        theme::strong(10.5),
        MUTED,
    );
    for (seat, (offset, anchor)) in [(-64.0, Align2::RIGHT_CENTER), (64.0, Align2::LEFT_CENTER)].into_iter().enumerate()
    {
        let colour = if winner == Some(seat) { ACCENT } else { TEXT };
        fitted(
            ui.painter(),
            rect.center() + vec2(offset, 0.0),
            anchor,
            Text::verbatim(&cells[seat]),
            theme::strong(15.0),
            colour,
            rect.width() / 2.0 - 64.0,
        );
    }
}
