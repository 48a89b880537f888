//! How a match stands, or how it ended.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, OnEnter, Res, ResMut, Resource, resource_exists};
use bevy_egui::egui::{Align2, Label, RichText, Sense, Ui, vec2};
use egui_plot::{Line, uniform_grid_spacer};

use crate::{
    game::Match,
    gui::{
        pages::{Page, add_page, gap},
        platform::{Errand, FrameTime, Host, SentMatch, Task},
        play::{CurrentMatch, EnterMatch, StartSequel},
        replay::Transport,
        state::Menu,
        theme::{
            self, ACCENT, MUTED, SMALL, TEXT,
            widgets::{self, fitted},
        },
    },
    rules::Player,
    text::capitalised,
    training::{BestShot, FrameStory, Rate, Story, Tally},
};

/// How many breaks are offered for replay.
const BIG_BREAKS: usize = 4;

/// The match's story, which is worked out off the frame, and the frame of it that is charted.
#[derive(Resource, Debug, Default)]
struct Telling {
    task: Task<Story>,
    story: Option<Story>,
    frame: usize,
}

fn start_story(game: Res<CurrentMatch>, host: Res<Host>, mut telling: ResMut<Telling>) {
    let task = Task::send(&host, SummaryJob(SentMatch::of(&game)));
    *telling = Telling { task, story: None, frame: game.frame_results().len() - 1 };
}

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct SummaryJob(SentMatch);

impl Errand for SummaryJob {
    const KIND: &str = "story";
    type Answer = Story;

    fn run(self) -> Story {
        Story::of(&self.0.0, 0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Telling>()
        .add_systems(OnEnter(Menu::Summary), start_story.run_if(resource_exists::<CurrentMatch>));
    add_page(app, Menu::Summary, show_summary.run_if(resource_exists::<CurrentMatch>));
}

fn show_summary(
    mut page: Page,
    game: Res<CurrentMatch>,
    frame_time: Res<FrameTime>,
    mut telling: ResMut<Telling>,
    mut sequels: MessageWriter<StartSequel>,
    mut resumes: MessageWriter<EnterMatch>,
    mut transport: MessageWriter<Transport>,
) {
    let Telling { task, story, frame } = &mut *telling;
    *story = task.poll(&frame_time).or(story.take());
    page.show("Match summary", 820.0, |ui, menus| {
        ui.label(RichText::new(&game.summary().headline).font(theme::strong(20.0)).color(ACCENT));
        widgets::note(ui, game.announcement());
        ui.columns_const(|[left, right]| {
            left.set_min_height(330.0);
            figures(left, &game, story.as_ref());
            transport.write_batch(story.as_ref().and_then(|story| highlights(right, &game, story, frame)));
        });
        gap(ui);
        widgets::side_by_side(ui, |[first, second, third]| {
            if !game.is_over() {
                resumes.write_batch(widgets::lead(first, "Play on").clicked().then_some(EnterMatch::Resume));
            } else if let Some(label) = game.sequel()
                && widgets::lead(first, label).clicked()
            {
                sequels.write(StartSequel);
            }
            if widgets::button_if(second, game.stroke_count() > 0, "Watch again").clicked() {
                transport.write(Transport::Stroke(0));
            }
            if third.button("New match").clicked() {
                menus.open(Menu::NewMatch);
            }
        });
    });
}

fn highlights(ui: &mut Ui, game: &Match, story: &Story, charted: &mut usize) -> Option<Transport> {
    let (setup, word, mut buttons) = (game.setup(), game.frame().game().words.frame, Vec::new());
    ui.horizontal(|ui| {
        if story.frames.len() > 1 {
            *charted -= usize::from(widgets::button_if(ui, *charted > 0, "←").clicked());
            *charted += usize::from(widgets::button_if(ui, *charted + 1 < story.frames.len(), "→").clicked());
        }
        widgets::caption(ui, &format!("{word} {}, stroke by stroke", *charted + 1));
    });
    let frame = story.frames.get(*charted)?;
    chart(ui, frame);
    ui.horizontal(|ui| {
        for (side, colour) in Player::BOTH.into_iter().zip([ACCENT, TEXT]) {
            ui.add(Label::new(RichText::new(format!("— {}", setup.side_name(side))).small().color(colour)).truncate());
        }
    });
    widgets::caption(ui, "Watch again");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(SMALL, SMALL);
        if let Some(BestShot { stroke, ball, .. }) = frame.best_shot {
            buttons.push((ui.button(format!("Best shot of the {word}")), Transport::CloseUp { stroke, ball }));
        }
        for visit in story.big_breaks(BIG_BREAKS) {
            let label = format!(
                "{} of {} by {}",
                capitalised(&game.frame().game().words.visit),
                visit.points,
                setup.side_name(visit.side)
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
    let rung = f64::from(frame.scores.as_flattened().iter().fold(8, |top, &score| top.max(score)) / 4);
    let rung = if rung < 10.0 { rung } else { (rung / 10.0).round() * 10.0 };
    plot.include_x(4.0).y_grid_spacer(uniform_grid_spacer(move |_| [rung; 3])).show(ui, |plot| {
        for (side, colour) in [ACCENT, TEXT].into_iter().enumerate() {
            let scores = [0].into_iter().chain(frame.scores.iter().map(|scores| scores[side]));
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
    let (summary, setup) = (game.summary(), game.setup());
    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, "", Player::BOTH.map(|side| setup.side_name(side)), None);
    let (word, counts_points) = (setup.variant.spec().words.frame, setup.variant.spec().counts_points());
    for (number, frame) in (1..).zip(summary.frames) {
        let cell = |side: Player| match (frame.scores[side.index()], frame.high_breaks()[side.index()]) {
            _ if !counts_points => if frame.is_won_by(side) { "won" } else { "–" }.to_owned(),
            (score, high) if high >= 30 => format!("{score} ({high})"),
            (score, _) => score.to_string(),
        };
        let winner = Player::BOTH.iter().position(|&side| frame.is_won_by(side));
        row(ui, &format!("{word} {number}"), Player::BOTH.map(cell), winner);
    }
    ui.separator();
    let (spec, total) = (setup.variant.spec(), if counts_points { "points" } else { "balls" });
    let best = &*format!("high {}", spec.words.visit);
    for (name, figures) in [
        (&*format!("{word}s won"), summary.frames_won),
        (total, summary.points),
        (best, summary.high_breaks),
        ("strokes", summary.strokes),
        ("fouls", summary.fouls),
    ] {
        row(ui, name, figures.map(|figure| figure.to_string()), None);
    }
    if spec.plays_innings {
        row(ui, "innings", summary.innings.map(|innings| innings.to_string()), None);
        row(ui, "average", summary.averages.map(|average| format!("{average:.3}")), None);
    }
    let rates = |rate: fn(&Tally) -> Rate| {
        let words = |tally: Tally| {
            rate(&tally)
                .percent()
                .map_or("–".to_owned(), |percent| format!("{percent:.0} % of {}", rate(&tally).tried))
        };
        story.map(|story| story.tallies.map(words)).unwrap_or_default()
    };
    if !game.frame().table().has_pockets() {
        return row(ui, "cannons", rates(|tally| tally.cannons), None);
    }
    row(ui, "pots", rates(|tally| tally.pots), None);
    row(ui, "long pots", rates(|tally| tally.long_pots), None);
    row(ui, "safeties", rates(|tally| tally.safeties), None);
}

fn row(ui: &mut Ui, name: &str, cells: [String; 2], winner: Option<usize>) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, name.to_uppercase(), theme::strong(10.5), MUTED);
    for (seat, (offset, anchor)) in [(-64.0, Align2::RIGHT_CENTER), (64.0, Align2::LEFT_CENTER)].into_iter().enumerate()
    {
        let colour = if winner == Some(seat) { ACCENT } else { TEXT };
        fitted(
            ui.painter(),
            rect.center() + vec2(offset, 0.0),
            anchor,
            &cells[seat],
            theme::strong(15.0),
            colour,
            rect.width() / 2.0 - 64.0,
        );
    }
}
