//! What is said once, when it first matters: each level's tips, and the terms of the game.

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, State, Update, in_state, not};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align, Align2, Area, Layout, Order, Rect, Sense, Stroke, StrokeKind, TextFormat, Ui, UiBuilder, Vec2,
        text::LayoutJob, vec2,
    },
};

use super::warnings::{has_warnings, show_warnings};
use crate::{
    game::{Aids, AssistLevel, Controller},
    gui::{
        cue::{Aim, Coach, Struck, View, how_to, line_of_play},
        platform::{
            Preferences,
            bindings::key_text,
            input::{Action, Device, Focus},
        },
        play::CurrentMatch,
        schedule::{GameSet, PanelSet},
        state::{LabPanel, Menu, Mode},
        table::{CloseUps, Panels},
        theme::{self, ACCENT, CARD_CORNER, EDGE, MEDIUM, PANEL, SMALL, TEXT, size, widgets},
    },
    i18n::{Text, text, tr},
    rules::{Frame, Term},
    storage::Settings,
    training::Skill,
};

/// In points. A card is tried at each of its widths.
const WIDTHS: [f32; 3] = [820.0, 480.0, 250.0];
const TIP_BUTTONS: f32 = 190.0;
const TERM_BUTTON: f32 = 84.0;
const CARD_MARGIN: Vec2 = vec2(12.0, SMALL);

pub(super) fn plugin(app: &mut App) {
    let show_tip = show_tip.run_if(in_state(Menu::Closed)).run_if(in_state(LabPanel::Closed)).run_if(not(has_warnings));
    app.add_systems(
        EguiPrimaryContextPass,
        (show_warnings.run_if(has_warnings), show_tip).chain().in_set(PanelSet::Cards),
    );
    app.init_resource::<Shown>().add_systems(Update, count_stroke_as_reading.in_set(GameSet::Save));
}

/// What is on screen.
#[derive(Resource, Debug, Default)]
struct Shown(Option<Topic>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Topic {
    /// The next of a level's.
    Tip(AssistLevel),
    Term(Term),
}

impl Topic {
    fn mark_read(self, settings: &mut Settings) {
        match self {
            Self::Tip(level) => settings.set_tips_seen_at(level, settings.tips_seen_at(level) + 1),
            Self::Term(term) => _ = settings.terms_seen.insert(term.id()),
        }
    }
}

/// A player who plays on has no more need of what was showing.
fn count_stroke_as_reading(
    mut strokes: MessageReader<Struck>,
    mut shown: ResMut<Shown>,
    mut preferences: ResMut<Preferences>,
) {
    if strokes.read().any(|struck| struck.by_person)
        && let Some(topic) = shown.0.take()
    {
        topic.mark_read(&mut preferences);
    }
}

/// The first term that a person here has to deal with now, and has not been told of.
fn new_term(game: &CurrentMatch, settings: &Settings) -> Option<Term> {
    let is_persons_turn = game.shot().is_none() && game.controller_to_act() == Some(Controller::Local);
    let met = is_persons_turn.then(|| Term::met(game.frame(), game.last_announcement().ruling()))?;
    met.into_iter().find(|term| !settings.terms_seen.contains(&term.id()))
}

/// A term comes before a tip, since its moment passes. Each waits for a position that has room for it.
#[allow(clippy::too_many_arguments)]
fn show_tip(
    mut panels: Panels,
    aim: Aim,
    mode: Res<State<Mode>>,
    game: Option<Res<CurrentMatch>>,
    loupes: Res<CloseUps>,
    view: Res<View>,
    coach: Res<Coach>,
    mut shown: ResMut<Shown>,
    mut preferences: ResMut<Preferences>,
    mut focus: ResMut<Focus>,
) {
    shown.0 = None;
    if !loupes.views.is_empty() || view.is_helping || coach.is_on_card() || aim.striker.taught.is_some() {
        return;
    }
    let game = game.filter(|_| *mode == Mode::Match);
    let term = game.and_then(|game| new_term(&game, &preferences).map(|term| (term, term.explanation(game.frame()))));
    let aids = aim.striker.aids;
    let seen = preferences.tips_seen_at(aids.level);
    let (topic, heading, words, buttons) = match term {
        Some((term, explanation)) => (Topic::Term(term), term.name(), explanation, TERM_BUTTON),
        None if seen < Settings::TIPS && aim.striker.playable_ball().is_some() => {
            let has_lines = !aim.position.frame.as_ref().is_some_and(Frame::is_scattering_break);
            let heading = text!("tip-number", number = seen + 1, count = Settings::TIPS);
            (Topic::Tip(aids.level), heading, tip(seen, aids, has_lines, &focus, &preferences), TIP_BUTTONS)
        }
        None => return,
    };
    let place = card(&mut panels, &aim, &heading, &words, buttons, |ui| {
        if ui.button(tr!("tip-got-it")).clicked() {
            topic.mark_read(&mut preferences);
        }
        if matches!(topic, Topic::Tip(_)) && widgets::quiet(ui, true, text!("tip-no-more")).clicked() {
            preferences.set_tips_seen_at(aids.level, Settings::TIPS);
        }
    });
    focus.cards.extend(place);
    shown.0 = place.map(|_| topic);
}

/// Returns where it went, if it found room. `buttons_width` is in points.
fn card(
    panels: &mut Panels,
    aim: &Aim,
    heading: &Text,
    words: &Text,
    buttons_width: f32,
    buttons: impl FnOnce(&mut Ui),
) -> Option<Rect> {
    let (context, paths) = (panels.context(), line_of_play(&aim.guide, &aim.position));
    let (row, widest) =
        (context.global_style().spacing.interact_size.y, panels.layout.table.width() - buttons_width - 48.0);
    let mut job =
        LayoutJob::simple_singleline(heading.translated().to_uppercase(), theme::strong(size::CAPTION), ACCENT);
    job.sections[0].format.valign = Align::Center;
    job.append(&words.translated(), MEDIUM, TextFormat::simple(theme::plain(size::NOTE), TEXT));
    let is_upright = panels.layout.is_upright;
    let placed = WIDTHS.into_iter().find_map(|width| {
        if is_upright {
            // The buttons go under the words.
            job.wrap.max_width = width.min(panels.layout.table.width() - 2.0 * CARD_MARGIN.x - MEDIUM);
            let words = context.fonts_mut(|fonts| fonts.layout_job(job.clone()));
            let size = vec2(words.size().x.max(buttons_width), words.size().y + row + 3.0 * SMALL) + 2.0 * CARD_MARGIN;
            return Some((panels.clear_place("tip", Align2::CENTER_TOP, size, &paths)?, words));
        }
        // In a match it may take the scoreboard's place, which is wider than a phone's table.
        job.wrap.max_width = width.min(if aim.position.frame.is_some() { widest.max(WIDTHS[1]) } else { widest });
        let words = context.fonts_mut(|fonts| fonts.layout_job(job.clone()));
        let size = vec2(words.size().x + buttons_width, words.size().y.max(row)) + 2.0 * CARD_MARGIN;
        Some((panels.clear_place("tip", Align2::CENTER_TOP, size, &paths)?, words))
    });
    let Some((place, words)) = placed else { return is_upright.then(|| over_top_bars(panels, job, buttons)) };
    let scoreboard = panels.scoreboard();
    let area = Area::new("tip".into()).order(Order::Tooltip).fixed_pos(place.min).constrain(false).sense(Sense::CLICK);
    area.show(&context, |ui| {
        if place.intersects(scoreboard.shrink(MEDIUM)) {
            ui.ctx().layer_painter(ui.layer_id()).rect_filled(scoreboard, 0, PANEL);
        }
        let (card, _) = ui.allocate_exact_size(place.size(), Sense::hover());
        ui.painter().rect(card, CARD_CORNER, PANEL, Stroke::new(1.0, EDGE), StrokeKind::Inside);
        let room = card.shrink2(CARD_MARGIN);
        let (for_words, room) =
            if is_upright { room.split_top_bottom_at_y(room.bottom() - row - SMALL) } else { (room, room) };
        ui.painter().galley(for_words.left_center() - vec2(0.0, words.size().y / 2.0), words, TEXT);
        buttons(&mut ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::right_to_left(Align::Center))));
    });
    Some(place)
}

/// A turned table seldom has room between its pockets, so the card takes the place of the bars above it.
fn over_top_bars(panels: &Panels, mut words: LayoutJob, buttons: impl FnOnce(&mut Ui)) -> Rect {
    const BUTTON_WIDTH: f32 = 104.0;
    let place = panels.layout.top_bar.union(panels.layout.second_row);
    let area = Area::new("tip".into()).order(Order::Tooltip).fixed_pos(place.min).constrain(false).sense(Sense::CLICK);
    area.show(&panels.context(), |ui| {
        ui.allocate_exact_size(place.size(), Sense::hover());
        ui.painter().rect(place, 0, PANEL, Stroke::new(1.0, EDGE), StrokeKind::Inside);
        let room = place.shrink2(vec2(MEDIUM, SMALL));
        let (for_words, for_buttons) = room.split_left_right_at_x(room.right() - BUTTON_WIDTH);
        words.wrap.max_width = for_words.width() - SMALL;
        let words = ui.painter().layout_job(words);
        ui.painter().galley(for_words.left_center() - vec2(0.0, words.size().y / 2.0), words, TEXT);
        let mut column =
            ui.new_child(UiBuilder::new().max_rect(for_buttons).layout(Layout::top_down_justified(Align::Center)));
        column.spacing_mut().item_spacing.y = SMALL;
        column.spacing_mut().button_padding.x = 0.0;
        buttons(&mut column);
    });
    place
}

/// A level's tips are about what it adds to the one below. `has_lines` says that the guide goes past the first contact.
fn tip(number: u32, aids: Aids, has_lines: bool, focus: &Focus, settings: &Settings) -> Text {
    let how = |skill| how_to(skill, aids.must_cue(), focus, settings);
    let has_keys = focus.device != Device::Gamepad && !focus.is_touch;
    let sentences = match (number, aids.level) {
        (0, _) if aids.must_cue() => vec![text!("tip-cue-by-hand"), how(Skill::Strike)],
        (0, _) => vec![how(Skill::Aim), how(Skill::Power), how(Skill::Strike)],
        (1, AssistLevel::Casual) if has_lines => vec![text!("tip-guide"), how(Skill::FineAim)],
        (1, AssistLevel::Improver) if has_lines => vec![text!("tip-short-lines")],
        (1, AssistLevel::Club) if has_lines => vec![text!("tip-throw"), how(Skill::FineAim)],
        (1, AssistLevel::Tournament) => vec![text!("tip-by-eye"), how(Skill::View)],
        (1, _) => vec![how(Skill::FineAim)],
        (2, AssistLevel::Casual | AssistLevel::Improver) => vec![text!("tip-spin"), how(Skill::Height)],
        (2, _) => vec![text!("tip-side")],
        (_, AssistLevel::Casual | AssistLevel::Improver) => {
            let controls = has_keys.then(|| text!("tip-controls", key = key_text(Action::Controls, settings)));
            [text!("tip-hint")].into_iter().chain(controls).collect()
        }
        (_, AssistLevel::Club) => vec![text!("tip-view"), how(Skill::View)],
        (_, AssistLevel::Tournament) => vec![text!("tip-every-flaw")],
    };
    Text::sentences(sentences)
}
