//! Banners over the table, and the break counter. They never hold play up, and any press takes a banner down.

use std::collections::VecDeque;

use bevy::prelude::{ButtonInput, MouseButton, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};
use rand::RngExt;

use crate::{
    gui::{
        platform::{
            FrameTime, Preferences,
            input::{Actions, Focus},
        },
        play::CurrentMatch,
        state::{Menu, MenuStack},
        table::{Panels, pen::faint},
        theme::{self, ACCENT, ALARM, MUTED, PANEL, TEXT, widgets},
    },
    i18n::{Text, tr},
    maths::random_stream,
};

/// A banner takes this long to come and to go, and the counter to settle, in seconds.
const FADE_SECONDS: f32 = 0.18;
const COUNT_SECONDS: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    Fault,
    Slight,
    Fair,
    Great,
}

impl Weight {
    /// How long it stays, in seconds, and the size of its title, in points.
    fn measures(self) -> (f64, f32) {
        match self {
            Self::Fault | Self::Slight => (1.5, 22.0),
            Self::Fair => (2.2, 30.0),
            Self::Great => (3.2, 50.0),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub title: Text,
    pub detail: Text,
    pub weight: Weight,
}

#[derive(Resource, Debug, Default)]
pub struct Banners {
    /// The first is showing, and has been for some seconds.
    pub waiting: VecDeque<Banner>,
    seconds: f64,
    /// The match's summary opens when the last has gone.
    pub(super) leads_to_summary: bool,
    /// The points last added to the break, and how much longer they are shown.
    added: (u32, f64),
}

impl Banners {
    /// Shows a banner in place of any other.
    pub(super) fn raise(&mut self, banner: Banner) {
        self.waiting = [banner].into();
        self.seconds = 0.0;
    }

    /// Shows one next, unless what is showing is too slight to wait for.
    pub(super) fn queue(&mut self, banner: Banner) {
        if self.waiting.front().is_some_and(|showing| showing.weight == Weight::Great) {
            self.waiting.push_back(banner)
        } else {
            self.raise(banner)
        }
    }

    pub(super) fn count(&mut self, points: u32) {
        self.added = (points, if points > 0 { COUNT_SECONDS } else { 0.0 });
    }

    pub(super) fn skip(&mut self) {
        self.waiting.clear();
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }
}

pub(super) fn take_down(mut banners: ResMut<Banners>) {
    banners.clear();
}

#[allow(clippy::too_many_arguments)]
pub(super) fn time_banner(
    actions: Res<Actions>,
    mouse: Res<ButtonInput<MouseButton>>,
    focus: Res<Focus>,
    game: Res<CurrentMatch>,
    frame_time: Res<FrameTime>,
    preferences: Res<Preferences>,
    mut banners: ResMut<Banners>,
    mut menus: ResMut<MenuStack>,
) {
    if actions.presses().next().is_some() || mouse.get_just_pressed().next().is_some() || !preferences.banners {
        banners.skip();
    }
    if !banners.waiting.is_empty() || banners.added.1 > 0.0 || banners.leads_to_summary {
        frame_time.stay_awake();
        banners.seconds += frame_time.seconds;
        banners.added.1 -= frame_time.seconds;
    }
    if banners.waiting.front().is_some_and(|banner| banners.seconds > banner.weight.measures().0) {
        banners.waiting.pop_front();
        banners.seconds = 0.0;
    }
    // An online match can end under a line that is being typed, whose Enter must not press the summary's button.
    let is_busy = focus.is_typing || menus.front() == Menu::Chat;
    if banners.waiting.is_empty() && !is_busy && std::mem::take(&mut banners.leads_to_summary) && game.is_over() {
        // Esc, which skipped the banner, has just opened the pause menu.
        menus.close();
        menus.open(Menu::Summary);
    }
}

pub(super) fn draw_break_counter(
    panels: Panels,
    game: Res<CurrentMatch>,
    banners: Res<Banners>,
    preferences: Res<Preferences>,
) {
    let total = game.frame().current_break();
    if total < game.frame().game().min_break() || !preferences.banners || game.frame().outcome().is_some() {
        return;
    }
    let painter = panels.pen("break counter").painter;
    let (added, seconds_left) = banners.added;
    let pill = Rect::from_center_size(panels.layout.table.center_top() + vec2(0.0, 18.0), vec2(150.0, 30.0));
    let glow = (seconds_left / COUNT_SECONDS).max(0.0) as f32;
    painter.rect_filled(pill, 15, PANEL.lerp_to_gamma(ACCENT, 0.25 * glow));
    painter.text(
        pill.left_center() + vec2(16.0, 0.0),
        Align2::LEFT_CENTER,
        tr!("banner-break-counter", visit = game.frame().game().words.visit),
        theme::strong(11.0),
        MUTED,
    );
    painter.text(
        pill.center() + vec2(10.0, 0.0),
        Align2::CENTER_CENTER,
        total,
        theme::strong(22.0),
        if total >= 50 { ACCENT } else { TEXT },
    );
    if glow > 0.0 && added > 0 {
        painter.text(
            pill.right_center() - vec2(14.0, 0.0),
            Align2::RIGHT_CENTER,
            format!("+{added}"),
            theme::strong(14.0),
            ACCENT,
        );
    }
}

pub(super) fn draw_banner(panels: Panels, banners: Res<Banners>, preferences: Res<Preferences>) {
    let Some(Banner { title, detail, weight }) = banners.waiting.front().filter(|_| preferences.banners) else {
        return;
    };
    let painter = panels.pen("banner").painter;
    let room = panels.layout.table;
    let (life, size) = weight.measures();
    let seconds = banners.seconds as f32;
    let is_still = preferences.reduced_motion;
    let open = if is_still { 1.0 } else { (seconds.min(life as f32 - seconds) / FADE_SECONDS).clamp(0.0, 1.0) };
    let colour = if *weight == Weight::Fault { ALARM } else { ACCENT };
    let width_of = |words: &Text, font| painter.layout_no_wrap(words.translated(), font, colour).size().x;
    let width = (width_of(title, theme::strong(size)) + 3.0 * size)
        .max(width_of(detail, theme::plain(14.0)) + 32.0)
        .clamp(230.0, room.width().max(230.0));
    // Only a great one may hide the cloth.
    let centre =
        if *weight == Weight::Great { room.center() } else { room.center_top() + vec2(0.0, 0.75 * size + 16.0) };
    if *weight == Weight::Great && !is_still {
        confetti(&painter, room, seconds);
    }
    let plate = Rect::from_center_size(centre, vec2(width * open * (2.0 - open), 1.5 * size + 32.0));
    let painter = painter.with_clip_rect(plate);
    painter.rect_filled(plate, 8, faint(PANEL, 0.94));
    painter.hline(plate.x_range(), plate.bottom() - 1.5, Stroke::new(3.0, colour));
    widgets::fitted(
        &painter,
        centre - vec2(0.0, 11.0),
        Align2::CENTER_CENTER,
        title,
        theme::strong(size),
        colour,
        width - 16.0,
    );
    widgets::fitted(
        &painter,
        plate.center_bottom() - vec2(0.0, 18.0),
        Align2::CENTER_CENTER,
        detail,
        theme::plain(14.0),
        TEXT,
        width - 16.0,
    );
}

fn confetti(painter: &Painter, room: Rect, seconds: f32) {
    let random = &mut random_stream(147, 0);
    painter.extend((0..140).map(|scrap| {
        let [across, start, pace, phase] = random.random::<[f32; 4]>();
        let down = (0.55 + 0.4 * pace) * seconds - 0.7 * start;
        let at = room.lerp_inside(vec2(across + 0.015 * (3.0 * seconds + 9.0 * phase).sin(), down));
        let half = Vec2::angled(7.0 * (phase + pace * seconds)) * 4.5;
        Shape::line_segment(
            [at - half, at + half],
            Stroke::new(3.5, [ACCENT, TEXT, Color32::from_rgb(214, 60, 60)][scrap % 3]),
        )
    }));
}
