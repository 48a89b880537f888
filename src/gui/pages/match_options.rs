//! The terms of a new match that stay folded away.

use std::num::NonZeroU32;

use bevy_egui::egui::{Ui, WidgetInfo, WidgetType};

use crate::{
    game::{AssistLevel, Level, Opening},
    gui::theme::{LARGE, MEDIUM, SMALL, parts, widgets},
    i18n::{Text, ToText, key, text, tr},
    physics::ClothSpeed,
    rules::{Frame, Options, Player, Variant, spec::OptionSwitch},
    storage::{PlayerKind, Settings},
    table::PocketSize,
};

/// In points. With less width than the last, groups of options are one above another.
const HEADING_WIDTH: f32 = 80.0;
const NAME_WIDTH: f32 = 130.0;
const MIN_ROW_WIDTH: f32 = 740.0;

/// What a player would want to know of the options without opening them.
fn in_brief(choices: &Settings) -> Text {
    let seat = match choices.players[0].0 {
        Some(level) => text!("match-options-brief-computer", level),
        None => choices.aids()[0].to_text(),
    };
    let Settings { game, best_of, doubles, pockets, .. } = *choices;
    widgets::items([seat].into_iter().chain(brief_terms(
        game,
        best_of.get(),
        &choices.chosen_options(),
        doubles,
        pockets,
    )))
}

/// The length of a match, and a few words each for what is out of the ordinary.
pub fn brief_terms(game: Variant, best_of: u32, options: &Options, is_doubles: bool, pockets: PocketSize) -> Vec<Text> {
    let game = game.spec();
    let start = options.handicap.into_iter().max().filter(|&start| start > 0);
    let length = match best_of {
        1 => text!("match-options-brief-one-frame", unit = game.words.frame),
        frames => text!("match-options-brief-best-of", frames),
    };
    let seconds = options.shot_clock_seconds;
    let pockets = match pockets {
        PocketSize::Club => Some(text!("match-options-brief-club-pockets")),
        PocketSize::Standard => None,
        PocketSize::Tournament => Some(text!("match-options-brief-tournament-pockets")),
    };
    let terms = [
        Some(length),
        game.target(options).map(|target| text!("match-options-brief-target", target)),
        is_doubles.then(|| text!("match-options-brief-doubles")),
        start.map(|start| text!("match-options-brief-start", start)),
        (seconds > 0).then(|| text!("match-options-brief-shot-clock", seconds)),
        pockets,
    ];
    terms.into_iter().flatten().collect()
}

fn player_title(side: Player) -> Text {
    text!("match-options-player", number = side.index() + 1)
}

/// The Options button, and what it unfolds. Online, the seats are filled by whoever comes.
pub fn fold(ui: &mut Ui, choices: &mut Settings, is_unfolded: &mut bool, is_online: bool) {
    ui.add_space(SMALL);
    ui.horizontal_wrapped(|ui| {
        *is_unfolded ^= widgets::chip(ui, key!("match-options-unfold"), *is_unfolded).clicked();
        if !*is_unfolded && choices.players[0].0.is_none() {
            ui.add_space(MEDIUM);
            widgets::caption(ui, key!("match-options-assist"));
            ui.spacing_mut().item_spacing.x = SMALL;
            levels(ui, &player_title(Player::First), &mut choices.assist[0]);
            ui.add_space(MEDIUM);
        }
        ui.weak(in_brief(choices).translated());
    });
    if *is_unfolded {
        parts::card(ui, |ui| show(ui, choices, is_online));
    }
}

fn show(ui: &mut Ui, choices: &mut Settings, is_online: bool) {
    let mut options = choices.chosen_options();
    ui.spacing_mut().item_spacing = [SMALL, MEDIUM].into();
    seats(ui, choices, is_online);
    ui.separator();
    groups(ui, |ui| {
        let lengths = [1, 3, 5, 7, 9, 19, 35]
            .into_iter()
            .filter_map(NonZeroU32::new)
            .map(|frames| (frames, Text::verbatim(frames)));
        group(
            ui,
            text!("match-options-best-of", unit = choices.game.spec().words.frame),
            &mut choices.best_of,
            lengths,
        );
        if choices.game.table().has_pockets() {
            group(ui, key!("match-options-pockets"), &mut choices.pockets, widgets::named(PocketSize::ALL));
        }
        group(ui, key!("match-options-cloth"), &mut choices.cloth_speed, widgets::named(ClothSpeed::ALL));
    });
    groups(ui, |ui| {
        opening(ui, choices);
        let has_own_clock = Frame::new(choices.game, Options::default(), Player::First, 0).time_left().is_some();
        if !has_own_clock {
            group(
                ui,
                key!("match-options-shot-clock"),
                &mut options.shot_clock_seconds,
                numbers(&[0, 15, 30, 45, 60], key!("match-options-shot-clock-off")),
            );
        }
    });
    groups(ui, |ui| handicap(ui, &starts(choices), &mut options.handicap));
    groups(ui, |ui| {
        for switch in choices.game.spec().options {
            if let OptionSwitch::Number { field, .. } = *switch {
                group(ui, switch, field(&mut options), switch.number_choices());
            }
        }
    });
    groups(ui, |ui| {
        ui.checkbox(&mut options.undo, tr!("match-options-undo"));
        for switch in choices.game.spec().options {
            if let OptionSwitch::Flag { field, .. } = *switch {
                ui.checkbox(field(&mut options), switch.translated());
            }
        }
    });
    if options != choices.chosen_options() {
        choices.options.insert(choices.game, options);
    }
}

/// A shorter match or a lower target may leave no room for the start that was given.
pub fn keep_handicap_in_range(choices: &mut Settings) {
    let max_start = starts(choices).into_iter().max().unwrap_or(0);
    if let Some(options) = choices.options.get_mut(&choices.game) {
        options.handicap = options.handicap.map(|start| start.min(max_start));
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
    group(ui, key!("match-options-handicap"), &mut start, numbers(starts, key!("match-options-no-handicap")));
    if start > 0 {
        group(
            ui,
            key!("match-options-start-goes-to"),
            &mut side,
            [(0, key!("match-options-first-side")), (1, key!("match-options-second-side"))],
        );
    }
    *handicap = [0, 1].map(|each| if each == side { start } else { 0 });
}

fn opening(ui: &mut Ui, choices: &mut Settings) {
    let mut opening =
        (choices.opening, if choices.opening == Opening::Agreed { choices.first_breaker } else { Player::First });
    let agreed = Player::BOTH.map(|side| ((Opening::Agreed, side), player_title(side)));
    let contested = [(Opening::Toss, text!("match-options-toss")), (Opening::Lag, text!("match-options-lag"))]
        .map(|(way, name)| ((way, Player::First), name));
    group(ui, key!("match-options-first-break"), &mut opening, agreed.into_iter().chain(contested));
    (choices.opening, choices.first_breaker) = opening;
}

fn seats(ui: &mut Ui, choices: &mut Settings, is_online: bool) {
    for player in Player::BOTH {
        let side = player.index();
        let title = player_title(player);
        let is_character = player == Player::Second && choices.chosen_character().is_some();
        if is_online {
            widgets::caption(
                ui,
                if player == Player::First {
                    key!("match-options-your-side")
                } else {
                    key!("match-options-their-side")
                },
            );
        } else if !is_character {
            seat(ui, &title, &mut choices.players[side], &mut choices.names[side]);
        }
        if choices.doubles && !is_online {
            let title = text!("match-options-partner", number = side + 1);
            seat(ui, &title, &mut choices.partners[side], &mut choices.partner_names[side]);
        }
        let is_person = choices.players[side].0.is_none() && !is_character;
        if is_person || choices.doubles && choices.partners[side].0.is_none() {
            aids(ui, &title, &mut choices.assist[side], &mut choices.set_strokes[side]);
        }
        if !is_character || choices.doubles {
            ui.separator();
        }
    }
    ui.checkbox(&mut choices.doubles, tr!("match-options-doubles"));
}

fn seat(ui: &mut Ui, title: &Text, PlayerKind(computer): &mut PlayerKind, name: &mut String) {
    ui.horizontal_wrapped(|ui| {
        heading(ui, title);
        for level in [None].into_iter().chain(Level::ALL.iter().copied().map(Some)) {
            let kind = level.map_or_else(|| text!("match-options-person"), |level| level.to_text());
            if named_chip(ui, &kind, text!("match-options-seat-is", seat = title, kind), level == *computer) {
                *computer = level;
            }
        }
        if computer.is_none() {
            if ui.available_size_before_wrap().x < NAME_WIDTH {
                ui.end_row();
                ui.add_space(HEADING_WIDTH);
            }
            widgets::text_field(ui, name, key!("match-options-name"), ui.available_size_before_wrap().x, 40);
        }
    });
}

fn aids(ui: &mut Ui, player: &Text, assist: &mut AssistLevel, set_strokes: &mut bool) {
    ui.horizontal_wrapped(|ui| {
        heading(ui, key!("match-options-assist"));
        levels(ui, player, assist);
        ui.add_space(MEDIUM);
        if *assist != AssistLevel::Casual {
            ui.checkbox(set_strokes, tr!("match-options-set-strokes"))
                .on_hover_text(tr!("match-options-set-strokes-tip"));
        }
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.add_space(HEADING_WIDTH);
        widgets::note(ui, assist.description_text());
    });
}

fn levels(ui: &mut Ui, player: &Text, assist: &mut AssistLevel) {
    for level in AssistLevel::ALL {
        if named_chip(ui, level, text!("match-options-seat-at-level", seat = player, level), level == *assist) {
            *assist = level;
        }
    }
}

fn heading(ui: &mut Ui, title: impl ToText) {
    let start = ui.cursor().left();
    widgets::caption(ui, title);
    ui.add_space(start + HEADING_WIDTH - ui.cursor().left());
}

/// A chip that a screen reader can tell from its like in another row. Says whether it was clicked.
fn named_chip(ui: &mut Ui, text: impl ToText, spoken: Text, is_on: bool) -> bool {
    let chip = widgets::chip(ui, text, is_on);
    chip.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, spoken.translated()));
    chip.clicked()
}

fn numbers(values: &[u32], zero: impl ToText) -> Vec<(u32, Text)> {
    values.iter().map(|&value| (value, if value == 0 { zero.to_text() } else { Text::verbatim(value) })).collect()
}

fn groups(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if ui.available_width() < MIN_ROW_WIDTH {
        return contents(ui);
    }
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 1.5 * LARGE;
        contents(ui);
    });
}

fn group<T: PartialEq>(
    ui: &mut Ui,
    title: impl ToText,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl ToText)>,
) {
    ui.vertical(|ui| widgets::choice(ui, title, value, options));
}
