//! The bars round What's the shot?: the three strokes, and what the balls alone do not tell.

use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Align, Align2, Layout as Flow, Slider, Ui, Vec2, vec2};

use super::{
    easel::Easel,
    heading,
    request::Study,
    shot_study::{COLOURS, ShotStudy},
};
use crate::{
    ai::study::{Play, Ratings},
    game::Level,
    gui::{
        cue::pace_text,
        platform::Preferences,
        table::{Bar, Panels, Position, Words, show_heading},
        theme::{self, MEDIUM, MUTED, SMALL, TEXT, parts, size, widgets},
    },
    i18n::{Text, ToText, decimal, key, text, tr},
    review::{Layout, Situation},
    rules::{BallOn, Frame, Group, Variant},
};

/// The room beside a stroke's words for its number and for its chance, in points.
const NUMBER_WIDTH: f32 = 28.0;
const CHANCE_WIDTH: f32 = 54.0;
/// A tip this far off centre, in ball radii, is spoken of.
const NOTABLE_SPIN: f64 = 0.08;

pub(super) fn show_top_bar(mut panels: Panels, easel: Res<Easel>, mut requests: MessageWriter<Study>) {
    let line = easel.frame.as_ref().map(|frame| widgets::items(heading::standing(frame))).unwrap_or_default();
    let is_left = show_heading(&mut panels, text!("shot-title"), line, key!("errand-close"), |_| {});
    requests.write_batch(is_left.then_some(Study::Close));
}

pub(super) fn show_words(
    mut panels: Panels,
    study: Res<ShotStudy>,
    position: Res<Position>,
    preferences: Res<Preferences>,
) {
    let Some(play) = study.plays().and_then(|plays| plays.get(study.picked)) else { return };
    let (stroke, tip) = (play.stroke, play.stroke.tip);
    let power =
        text!("shot-power", pace = pace_text(&position.table, &position.physics, stroke.speed, preferences.numbers));
    let spin = [
        (tip.y.abs() > NOTABLE_SPIN).then(|| text!("shot-height", is_top = tip.y > 0.0)),
        (tip.x.abs() > NOTABLE_SPIN).then(|| text!("shot-side", is_left = tip.x > 0.0)),
    ];
    let spin =
        if spin.iter().all(Option::is_none) { text!("shot-plain") } else { Text::list(spin.into_iter().flatten()) };
    let aside = match study.situation.game {
        Some(game) => text!(
            "shot-key-in-game",
            frame = game.spec().words.frame,
            level = study.standard.max(Ratings::least_level(game))
        ),
        None => text!("shot-key"),
    };
    Words { sentence: widgets::items([power, spin]), aside, ..Words::default() }.show(&mut panels);
}

pub(super) fn show_column(
    mut panels: Panels,
    mut study: ResMut<ShotStudy>,
    mut easel: ResMut<Easel>,
    mut requests: MessageWriter<Study>,
) {
    panels.bar(Bar::Column, "what's the shot", |ui| {
        ui.with_layout(Flow::top_down(Align::LEFT), |ui| {
            widgets::scrolling(ui, ui.available_height(), |ui| {
                plays(ui, &mut study);
                widgets::side_by_side(ui, |[first, second]| {
                    let has_plays = study.plays().is_some_and(|plays| !plays.is_empty());
                    if widgets::button_if(first, has_plays, key!("shot-watch")).clicked() {
                        easel.watch(study.picked);
                    }
                    let can_try = has_plays && study.situation.game.is_some();
                    let button = second.add_enabled_ui(can_try, |ui| widgets::primary(ui, key!("shot-try"))).inner;
                    let button =
                        if has_plays { button.on_disabled_hover_text(tr!("shot-try-needs-game")) } else { button };
                    let puzzle = button.clicked().then(|| study.puzzle()).flatten();
                    requests.write_batch(puzzle.map(|puzzle| Study::Try(Box::new(puzzle), None)));
                });
                ui.add_space(SMALL);
                widgets::choice(
                    ui,
                    key!("shot-standard"),
                    &mut study.standard,
                    widgets::named(Level::ALL.iter().copied()),
                );
                situation(ui, &mut study);
            });
        });
    });
}

/// They keep their room while they are looked for, so that the controls below stay under the pointer.
fn plays(ui: &mut Ui, study: &mut ShotStudy) {
    let size = vec2(ui.available_width(), 66.0);
    let Some(plays) = study.plays().filter(|plays| !plays.is_empty()) else {
        let count = COLOURS.len() as f32;
        let (_, rect) = ui.allocate_space(vec2(size.x, count * size.y + (count - 1.0) * ui.spacing().item_spacing.y));
        let words = if study.plays().is_some() { key!("shot-none") } else { key!("shot-thinking") };
        widgets::fitted(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            words,
            theme::plain(size::BODY),
            MUTED,
            size.x,
        );
        return;
    };
    let mut picked = study.picked;
    for place in 0..COLOURS.len() {
        match plays.get(place) {
            Some(play) if plate(ui, size, place, play, study) => picked = place,
            Some(_) => {}
            None => _ = ui.allocate_space(size),
        }
    }
    study.picked = picked;
}

/// Says whether it was pressed.
fn plate(ui: &mut Ui, size: Vec2, place: usize, play: &Play, study: &ShotStudy) -> bool {
    let words = play.outlook_text();
    let response = ui.push_id(place, |ui| parts::plate(ui, size, &words, place == study.picked)).inner;
    let (rect, painter) = (response.rect, ui.painter());
    let number = rect.left_center() + vec2(NUMBER_WIDTH / 2.0 + 2.0, 0.0);
    painter.text(number, Align2::CENTER_CENTER, place + 1, theme::strong(size::LEAD), COLOURS[place]);
    let galley = painter.layout(
        heading::unbroken(&words),
        theme::plain(size::NOTE),
        TEXT,
        size.x - NUMBER_WIDTH - CHANCE_WIDTH - SMALL,
    );
    painter.galley(rect.left_center() + vec2(NUMBER_WIDTH + 2.0, -galley.size().y / 2.0), galley, TEXT);
    if study.situation.game.is_some() {
        let chance = text!("quantity-percent", value = decimal((100.0 * play.chance).clamp(1.0, 99.0), 0));
        let at = rect.right_center() - vec2(MEDIUM, 0.0);
        widgets::fitted(
            painter,
            at,
            Align2::RIGHT_CENTER,
            chance,
            theme::strong(size::LEAD),
            COLOURS[place],
            CHANCE_WIDTH - MEDIUM,
        );
    }
    response.clicked()
}

/// A change that leaves no position to play is not made.
fn situation(ui: &mut Ui, study: &mut ShotStudy) {
    let mut wanted = study.situation;
    let name = |game: &Option<Variant>| (*game, game.map_or_else(|| text!("shot-any-ball"), |game| game.to_text()));
    widgets::choice(ui, key!("shot-game"), &mut wanted.game, study.games.iter().map(name));
    if wanted.game != study.situation.game {
        wanted = Situation { game: wanted.game, ..Situation::default() };
    } else if let Some((game, frame)) = wanted.game.zip(study.frame()) {
        details(ui, game, &frame, &mut wanted);
    } else if study.games.len() == 1 {
        widgets::note(ui, key!("shot-no-game"));
    }
    if wanted != study.situation && study.allows(&wanted) {
        study.situation = wanted;
    }
}

fn details(ui: &mut Ui, game: Variant, frame: &Frame, situation: &mut Situation) {
    let spec = game.spec();
    if spec.points_run_out {
        let has_reds = frame.object_balls().iter().any(|ball| frame.value_of(ball) == 1);
        let usual =
            if has_reds || frame.ball_on() == BallOn::Red { text!("shot-on-red") } else { text!("shot-on-in-order") };
        widgets::choice(
            ui,
            key!("shot-on"),
            &mut situation.on_colour,
            [(false, usual), (true, text!("shot-on-colour"))],
        );
    } else if Layout::has_groups(frame) {
        let groups = Group::BOTH.map(|group| (Some(group), text!("study-play", words = spec.name_of_group(group))));
        widgets::choice(
            ui,
            key!("shot-on"),
            &mut situation.group,
            [(None, text!("shot-open-table"))].into_iter().chain(groups),
        );
    }
    if spec.counts_points() {
        let (lead, most) = (situation.lead, Layout::max_lead(game));
        let shown = if lead == 0 {
            text!("study-level")
        } else {
            text!("study-lead", is_ahead = lead > 0, points = lead.abs())
        };
        widgets::styled_slider(
            ui,
            key!("shot-score"),
            shown,
            lead.into(),
            Slider::new(&mut situation.lead, -most..=most),
        );
    }
    if Layout::may_be_in_hand(frame) {
        ui.checkbox(&mut situation.is_in_hand, tr!("shot-in-hand"));
    }
}
