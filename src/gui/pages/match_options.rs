//! The terms of a new match that stay folded away.

use std::num::NonZeroU32;

use bevy_egui::egui::{Ui, WidgetInfo, WidgetType};

use super::page::gap;
use crate::{
    game::{AssistLevel, Level, Opening},
    gui::theme::{LARGE, MEDIUM, SMALL, widgets},
    physics::ClothSpeed,
    rules::{Frame, Options, Player, spec::OptionSwitch},
    storage::{PlayerKind, Settings},
    table::PocketSize,
};

const SIDES: [&str; 2] = ["Player 1", "Player 2"];

/// What a player would want to know of the options without opening them.
fn in_brief(choices: &Settings) -> String {
    let (options, game) = (choices.chosen_options(), choices.game.spec());
    let start = options.handicap.into_iter().max().filter(|&start| start > 0);
    let terms = [
        Some(
            choices.players[0]
                .0
                .map_or_else(|| choices.aids()[0].label(), |level| format!("{} in your seat", level.title())),
        ),
        Some(if choices.best_of.get() == 1 {
            format!("one {}", game.words.frame)
        } else {
            format!("best of {}", choices.best_of)
        }),
        game.target(&options).map(|target| format!("to {target}")),
        choices.doubles.then(|| "doubles".into()),
        start.map(|start| format!("{start} start")),
        (options.shot_clock_seconds > 0).then(|| format!("{} s a shot", options.shot_clock_seconds)),
        (choices.pockets != PocketSize::Standard)
            .then(|| format!("{} pockets", PocketSize::NAMED[choices.pockets as usize].1.to_lowercase())),
    ];
    terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The Options button, and what it unfolds. Online, the seats are filled by whoever comes.
pub fn fold(ui: &mut Ui, choices: &mut Settings, is_unfolded: &mut bool, is_online: bool) {
    ui.horizontal(|ui| {
        *is_unfolded ^= widgets::chip(ui, "Options", *is_unfolded).clicked();
        ui.weak(in_brief(choices));
    });
    if *is_unfolded {
        show(ui, choices, is_online);
    }
}

fn show(ui: &mut Ui, choices: &mut Settings, is_online: bool) {
    let mut options = choices.chosen_options();
    ui.spacing_mut().item_spacing = [SMALL; 2].into();
    seats(ui, choices, is_online);
    gap(ui);
    groups(ui, |ui| {
        let lengths =
            [1, 3, 5, 7, 9, 19, 35].into_iter().filter_map(NonZeroU32::new).map(|frames| (frames, frames.to_string()));
        group(ui, &format!("{}s, best of", choices.game.spec().words.frame), &mut choices.best_of, lengths);
        if choices.game.table().has_pockets() {
            group(ui, "Pockets", &mut choices.pockets, PocketSize::NAMED);
        }
        group(ui, "Cloth", &mut choices.cloth_speed, ClothSpeed::NAMED);
    });
    groups(ui, |ui| {
        opening(ui, choices);
        let has_own_clock = Frame::new(choices.game, Options::default(), Player::First, 0).time_left().is_some();
        if !has_own_clock {
            group(ui, "Shot clock, seconds", &mut options.shot_clock_seconds, numbers(&[0, 15, 30, 45, 60], "Off"));
        }
    });
    groups(ui, |ui| handicap(ui, &starts(choices), &mut options.handicap));
    groups(ui, |ui| {
        for switch in choices.game.spec().options {
            if let OptionSwitch::Number { label, field, values, zero } = *switch {
                group(ui, label, field(&mut options), numbers(values, zero));
            }
        }
    });
    groups(ui, |ui| {
        ui.checkbox(&mut options.undo, "Allow undo, at Casual");
        for switch in choices.game.spec().options {
            if let OptionSwitch::Flag { label, field } = *switch {
                ui.checkbox(field(&mut options), label);
            }
        }
    });
    if options != choices.chosen_options() {
        choices.options.insert(choices.game, options);
    }
}

/// A shorter match or a lower target may leave no room for the start that was given.
pub fn keep_handicap_in_range(choices: &mut Settings) {
    let most = starts(choices).into_iter().max().unwrap_or(0);
    if let Some(options) = choices.options.get_mut(&choices.game) {
        options.handicap = options.handicap.map(|start| start.min(most));
    }
}

/// The handicaps on offer: points, or racks in a game without them.
fn starts(choices: &Settings) -> Vec<u32> {
    let game = choices.game.spec();
    let mut starts: Vec<u32> = match game.target(&choices.chosen_options()) {
        _ if !game.counts_points() => (0..choices.best_of.get().div_ceil(2)).take(8).collect(),
        Some(target) => (0..8).map(|tenths| target * tenths / 10).collect(),
        None => (0..8).map(|blacks| 7 * blacks).collect(),
    };
    starts.dedup();
    starts
}

fn handicap(ui: &mut Ui, starts: &[u32], handicap: &mut [u32; 2]) {
    let mut side = usize::from(handicap[1] > handicap[0]);
    let mut start = handicap[side];
    group(ui, "Handicap", &mut start, numbers(starts, "Level"));
    if start > 0 {
        group(ui, "Start goes to", &mut side, [(0, "First side"), (1, "Second side")]);
    }
    *handicap = [0, 1].map(|each| if each == side { start } else { 0 });
}

fn opening(ui: &mut Ui, choices: &mut Settings) {
    let mut opening =
        (choices.opening, if choices.opening == Opening::Agreed { choices.first_breaker } else { Player::First });
    let agreed = Player::BOTH.map(|side| ((Opening::Agreed, side), SIDES[side.index()]));
    let contested = [(Opening::Toss, "Toss"), (Opening::Lag, "Lag")].map(|(way, name)| ((way, Player::First), name));
    group(ui, "First break", &mut opening, agreed.into_iter().chain(contested));
    (choices.opening, choices.first_breaker) = opening;
}

fn seats(ui: &mut Ui, choices: &mut Settings, is_online: bool) {
    for (side, title) in SIDES.into_iter().enumerate() {
        if is_online {
            widgets::caption(ui, ["Your side", "Their side"][side]);
        } else if side == 0 || choices.chosen_character().is_none() {
            seat(ui, title, &mut choices.players[side], &mut choices.names[side]);
        }
        if choices.doubles && !is_online {
            seat(ui, &format!("Partner {}", side + 1), &mut choices.partners[side], &mut choices.partner_names[side]);
        }
        if choices.players[side].0.is_none() && (side == 0 || choices.chosen_character().is_none())
            || choices.doubles && choices.partners[side].0.is_none()
        {
            aids(ui, title, &mut choices.assist[side], &mut choices.set_strokes[side]);
        }
    }
    ui.checkbox(&mut choices.doubles, "Doubles");
}

fn seat(ui: &mut Ui, title: &str, PlayerKind(computer): &mut PlayerKind, name: &mut String) {
    ui.horizontal(|ui| {
        heading(ui, title);
        for level in [None].into_iter().chain(Level::ALL.iter().copied().map(Some)) {
            if named_chip(ui, level.map_or("Person", Level::title), &format!("{title} is"), level == *computer) {
                *computer = level;
            }
        }
        if computer.is_none() {
            widgets::text_field(ui, name, "Name", ui.available_width(), 40);
        }
    });
}

fn aids(ui: &mut Ui, player: &str, assist: &mut AssistLevel, set_strokes: &mut bool) {
    ui.horizontal(|ui| {
        heading(ui, "Assist");
        for (level, title) in AssistLevel::NAMED {
            if named_chip(ui, title, &format!("{player} at"), level == *assist) {
                *assist = level;
            }
        }
        ui.add_space(MEDIUM);
        if *assist != AssistLevel::Casual {
            ui.checkbox(set_strokes, "Set strokes, with no cueing")
                .on_hover_text("For anyone who cannot make the cueing movement. The scoreboard says so.");
            ui.add_space(MEDIUM);
        }
        widgets::note(ui, assist.description());
    });
}

fn heading(ui: &mut Ui, title: &str) {
    let start = ui.cursor().left();
    widgets::caption(ui, title);
    ui.add_space(start + 76.0 - ui.cursor().left());
}

/// A chip that a screen reader can tell from its like in another row. Says whether it was clicked.
fn named_chip(ui: &mut Ui, text: &str, row: &str, is_on: bool) -> bool {
    let chip = widgets::chip(ui, text, is_on);
    chip.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{row} {text}")));
    chip.clicked()
}

fn numbers(values: &[u32], zero: &str) -> Vec<(u32, String)> {
    values.iter().map(|&value| (value, if value == 0 { zero.to_owned() } else { value.to_string() })).collect()
}

fn groups(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 1.5 * LARGE;
        contents(ui);
    });
}

fn group<T: PartialEq>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl widgets::Words)>,
) {
    ui.vertical(|ui| widgets::choice(ui, title, value, options));
}
