//! The setting for full screen and the window follow each other. A browser or a window manager may change it unasked.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode},
    winit::WINIT_WINDOWS,
};

use crate::gui::platform::{FrameTime, PlatformServices, Preferences};

/// A window that has not done as it was asked by now has been refused, as a browser does without a press.
const TIME_TO_OBEY: Duration = Duration::from_secs(2);
/// A window may change size for this long on its way to another monitor.
const TIME_TO_SETTLE: Duration = Duration::from_millis(300);

pub(super) fn follow_full_screen(
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut preferences: ResMut<Preferences>,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut follower: Local<Follower>,
    _main_thread: NonSendMarker,
) {
    // winit would throw, at this start and at every later one.
    if !services.can_fill_screen() {
        return;
    }
    let (entity, mut window) = window.into_inner();
    let Some(seen) = look_at(entity, follower.is_asked) else { return };
    let was_asked = follower.is_asked;
    follower.follow(preferences.full_screen, seen, services.clock.steady_time());
    if follower.is_asked != was_asked {
        window.mode = if follower.is_asked {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
        preferences.full_screen = follower.is_asked;
    }
    if follower.at_odds_since.is_some() {
        frame_time.stay_awake();
    }
}

fn look_at(window: Entity, is_asked: bool) -> Option<Seen> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(window)?;
        // X11 is asked for sizes only when they matter, since each is a round trip.
        let monitor = if is_asked && cfg!(target_os = "linux") { window.current_monitor() } else { None };
        let fills_monitor = monitor.is_some_and(|monitor| monitor.size() == window.inner_size());
        Some(Seen { says_full: window.fullscreen().is_some(), fills_monitor })
    })
}

#[derive(Clone, Copy, Debug)]
struct Seen {
    /// On X11, winit only repeats what it was last told, so there the size must tell.
    says_full: bool,
    fills_monitor: bool,
}

#[derive(Debug, Default)]
pub(super) struct Follower {
    /// Whether the window was last asked to be full screen.
    is_asked: bool,
    /// Whether it has obeyed since, and whether it has been just as large as its monitor.
    has_obeyed: bool,
    has_filled_monitor: bool,
    at_odds_since: Option<Duration>,
}

impl Follower {
    fn follow(&mut self, is_wanted: bool, seen: Seen, now: Duration) {
        if is_wanted != self.is_asked {
            *self = Self { is_asked: is_wanted, at_odds_since: Some(now), ..default() };
            return;
        }
        self.has_filled_monitor |= seen.says_full && seen.fills_monitor;
        let is_full = seen.says_full && (seen.fills_monitor || !self.has_filled_monitor);
        if is_full == self.is_asked {
            self.has_obeyed = true;
            self.at_odds_since = None;
            return;
        }
        let patience = if self.has_obeyed { TIME_TO_SETTLE } else { TIME_TO_OBEY };
        if now - *self.at_odds_since.get_or_insert(now) > patience {
            *self = Self { is_asked: is_full, ..default() };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOWED: Seen = Seen { says_full: false, fills_monitor: false };
    const FULL: Seen = Seen { says_full: true, fills_monitor: true };
    /// A browser's page in full screen, or an X11 window that has left it.
    const ONLY_SAYS_SO: Seen = Seen { says_full: true, fills_monitor: false };

    /// The setting, once the window has looked each way for some tenths of a second.
    fn setting_after(mut setting: bool, looks: &[(Seen, usize)]) -> bool {
        let mut follower = Follower::default();
        for (tenth, seen) in (0..).zip(looks.iter().flat_map(|&(seen, tenths)| std::iter::repeat_n(seen, tenths))) {
            follower.follow(setting, seen, Duration::from_millis(100 * tenth));
            setting = follower.is_asked;
        }
        setting
    }

    #[test]
    fn it_stays_ticked_while_the_window_gets_there_or_changes_monitor() {
        assert!(setting_after(true, &[(WINDOWED, 15), (ONLY_SAYS_SO, 50)]));
        assert!(setting_after(true, &[(ONLY_SAYS_SO, 10), (FULL, 5), (ONLY_SAYS_SO, 2), (FULL, 50)]));
    }

    #[test]
    fn it_is_unticked_when_a_browser_or_a_window_manager_leaves_or_refuses() {
        assert!(!setting_after(true, &[(ONLY_SAYS_SO, 5), (WINDOWED, 5)]));
        assert!(!setting_after(true, &[(FULL, 5), (ONLY_SAYS_SO, 5), (WINDOWED, 50)]));
        assert!(!setting_after(true, &[(WINDOWED, 25)]));
    }

    #[test]
    fn it_is_ticked_when_the_system_goes_full_screen_by_itself() {
        assert!(setting_after(false, &[(WINDOWED, 5), (ONLY_SAYS_SO, 50)]));
    }
}
