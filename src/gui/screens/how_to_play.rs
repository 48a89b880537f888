//! A game's rules on one card, with a diagram, and the words that it uses.

use bevy::prelude::{App, OnEnter, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Label, RichText, Sense, TextFormat, Ui, text::LayoutJob, vec2};
use glam::DVec2;

use super::new_match::Form;
use crate::{
    gui::{
        pages::{Page, add_page, game_picker},
        play::CurrentMatch,
        state::{Menu, MenuStack},
        table::{
            TABLE_ASPECT, Thumbnail,
            pen::{WHITE, faint},
        },
        theme::{self, ACCENT, Icon, LARGE, MEDIUM, SMALL, TEXT, parts, size, widgets},
    },
    i18n::{Text, key, text},
    look::Look,
    physics::Trail,
    rules::{Diagram, Frame, Primer, Term},
};

/// With less height than this, in points, the page is a phone's.
const ROOMY: f32 = 420.0;
/// About how large a tag on the diagram is, in points.
const TAG_SIZE: DVec2 = DVec2::new(70.0, 18.0);
/// To hide a ball or another tag is worse than to hide any length of path.
const BALL_COST: u32 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_systems(OnEnter(Menu::HowToPlay), choose_game);
    add_page(app, Menu::HowToPlay, show_card);
}

#[derive(Resource, Default)]
struct Shown {
    /// With a frame of the game, under its options.
    primer: Option<(Primer, Frame)>,
    shows_terms: bool,
}

/// The game that New match has chosen, or else the one on the table.
fn choose_game(menus: Res<MenuStack>, form: Res<Form>, game: Option<Res<CurrentMatch>>, mut shown: ResMut<Shown>) {
    let (variant, options) = match game.filter(|_| !menus.contains(Menu::NewMatch)) {
        Some(game) => (game.setup().variant, game.setup().options),
        None => (form.choices.game, form.choices.chosen_options()),
    };
    let rack = Frame::new(variant, options, game_picker::rack_of(variant).striker(), 0);
    *shown = Shown { primer: Some((Primer::of(variant, &options), rack)), shows_terms: false };
}

fn show_card(mut page: Page, mut shown: ResMut<Shown>) {
    let Shown { primer: Some((primer, frame)), shows_terms } = &mut *shown else { return };
    page.show(text!("how-to-play-title", game = frame.variant()), |ui, _| {
        let is_roomy = parts::room_below(ui) >= ROOMY && !widgets::is_upright(ui);
        let picture_width = if is_roomy { 0.56 } else { 0.42 } * ui.available_width();
        parts::with_aside(ui, ui.available_width() - picture_width - LARGE, |left, right| {
            diagram(left, primer.diagram);
            values(left, primer, frame);
            let label = if *shows_terms { key!("how-to-play-rules") } else { key!("how-to-play-terms") };
            *shows_terms ^= left.add(parts::icon_button(left, Icon::List, label)).clicked();
            widgets::card().inner_margin(if is_roomy { 1.5 * LARGE } else { 1.5 * MEDIUM }).show(right, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = if is_roomy { LARGE } else { MEDIUM };
                if *shows_terms { terms(ui, frame) } else { rules(ui, primer, is_roomy) }
            });
        });
    });
}

fn rules(ui: &mut Ui, primer: &Primer, is_roomy: bool) {
    let [aim_size, body_size] = if is_roomy { [size::HEADING, size::LEAD] } else { [size::LEAD, size::BODY] };
    ui.label(RichText::new(primer.aim.translated()).font(theme::strong(aim_size)));
    for (heading, body) in &primer.sections {
        entry(ui, heading, body, body_size);
    }
}

fn terms(ui: &mut Ui, frame: &Frame) {
    ui.spacing_mut().item_spacing.y = MEDIUM;
    for term in Term::of_game(frame.variant()) {
        entry(ui, &term.name(), &term.explanation(frame), size::BODY);
    }
    for (word, meaning) in [
        (text!("word-on"), text!("word-on-means")),
        (text!("word-thick"), text!("word-thick-means")),
        (text!("word-lengths"), text!("word-lengths-means")),
        (text!("word-rest"), text!("word-rest-means")),
    ] {
        entry(ui, &word, &meaning, size::BODY);
    }
}

/// A paragraph that runs on from its heading.
fn entry(ui: &mut Ui, heading: &Text, body: &Text, type_size: f32) {
    let mut job = LayoutJob::simple_singleline(heading.translated(), theme::strong(type_size), ACCENT);
    job.append(&body.translated(), MEDIUM, TextFormat::simple(theme::plain(type_size), TEXT));
    ui.add(Label::new(job).wrap());
}

fn diagram(ui: &mut Ui, Diagram { frame, trails, rest, labels, caption }: &Diagram) {
    let (room, _) = ui.allocate_exact_size(vec2(1.0, TABLE_ASPECT) * ui.available_width(), Sense::hover());
    let pen = Thumbnail { balls: &[], ..Thumbnail::of_frame(frame) }.paint(ui.painter(), room);
    let radius = pen.view.length(frame.balls()[0].radius).max(0.017 * room.width());
    for (ball, trail) in trails.iter().enumerate().filter(|(_, trail)| trail.points.len() > 1) {
        let colour = if ball == frame.cue_ball() { WHITE } else { ACCENT };
        pen.line(&trail.points, colour);
        if rest[ball].is_on_table() {
            pen.ghost(
                rest[ball].position,
                f64::from(radius) / pen.view.points_per_metre,
                faint(colour, 0.1),
                faint(colour, 0.7),
            );
        }
    }
    for (index, ball) in frame.balls().iter().enumerate().filter(|(_, ball)| ball.is_on_table()) {
        widgets::ball(
            &pen.painter,
            pen.view.point(ball.position),
            radius,
            &Look::of(frame.game().ball_id(index)),
            false,
        );
    }
    let reach = f64::from(radius) / pen.view.points_per_metre;
    let tag = TAG_SIZE / pen.view.points_per_metre;
    let mut marks = marks_of(frame, trails);
    for (ball, label) in labels {
        let place = frame.balls()[*ball].position;
        let middle = |side: DVec2| place + side * (reach + 0.7 * tag.y);
        let hidden = |side: &DVec2| {
            let is_under = |(mark, _): &&(DVec2, u32)| (*mark - middle(*side)).abs().cmplt(tag / 2.0 + reach).all();
            marks.iter().filter(is_under).map(|(_, cost)| cost).sum::<u32>()
        };
        let side = [DVec2::Y, DVec2::NEG_Y].into_iter().min_by_key(hidden).unwrap_or(DVec2::Y);
        // A tag keeps itself in view, and must not do so once its ball has been scrolled away.
        if pen.painter.clip_rect().contains(pen.view.point(place)) {
            pen.label_beside(place, side, reach, label, WHITE);
        }
        marks.extend([-0.5, 0.0, 0.5].map(|across| (middle(side) + DVec2::X * across * tag.x, BALL_COST)));
    }
    widgets::note(ui, caption);
}

/// Places that a tag should not hide, each with the cost of hiding it.
fn marks_of(frame: &Frame, trails: &[Trail]) -> Vec<(DVec2, u32)> {
    let legs = trails.iter().flat_map(|trail| trail.points.windows(2));
    let along = legs.flat_map(|leg| (0..=16).map(|step| (leg[0].lerp(leg[1], f64::from(step) / 16.0), 1)));
    let balls = frame.balls().iter().filter(|ball| ball.is_on_table());
    along.chain(balls.map(|ball| (ball.position, BALL_COST))).collect()
}

/// Each kind of ball with its points.
fn values(ui: &mut Ui, primer: &Primer, frame: &Frame) {
    if primer.values.is_empty() {
        return;
    }
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
    let pitch = (row.width() / primer.values.len() as f32).min(64.0);
    for (place, &(ball, points)) in primer.values.iter().enumerate() {
        let centre = row.left_center() + vec2(pitch * place as f32 + 11.0, 0.0);
        widgets::ball(ui.painter(), centre, 11.0, &Look::of(frame.game().ball_id(ball)), false);
        let at = centre + vec2(11.0 + SMALL, 0.0);
        ui.painter().text(at, Align2::LEFT_CENTER, points, theme::strong(size::BODY), TEXT);
    }
}
