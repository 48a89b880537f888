//! Which banner is showing, and for how long. One never holds play up, and any press takes it down.

use std::collections::VecDeque;

use bevy::prelude::{ButtonInput, MouseButton, Res, ResMut, Resource};

use crate::{
    gui::{
        platform::{
            FrameTime, Preferences,
            input::{Actions, Focus},
        },
        play::CurrentMatch,
        state::{Menu, MenuStack},
    },
    i18n::Text,
    rules::Player,
};

/// How long the counter shows the points that were just added.
const COUNT_SECONDS: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    Fault,
    Slight,
    Fair,
    Great,
}

impl Weight {
    /// How long it stays.
    pub(super) fn seconds(self) -> f64 {
        match self {
            Self::Fault | Self::Slight => 2.0,
            Self::Fair => 2.2,
            Self::Great => 3.2,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub title: Text,
    pub detail: Text,
    pub weight: Weight,
    /// Who it is about.
    pub side: Option<Player>,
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

    /// With the seconds that it has been up.
    pub(super) fn showing(&self) -> Option<(&Banner, f32)> {
        self.waiting.front().map(|banner| (banner, self.seconds as f32))
    }

    pub(super) fn points_added(&self) -> Option<u32> {
        let (points, seconds_left) = self.added;
        (seconds_left > 0.0).then_some(points)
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
    if banners.waiting.front().is_some_and(|banner| banners.seconds > banner.weight.seconds()) {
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
