//! Playing by finger, on a phone on its side and on a tablet.

use bevy::{input::touch::TouchPhase, prelude::*};
use bevy_egui::egui::{Pos2, vec2};

use super::harness::*;
use crate::{
    game::{Aids, AssistLevel, Setup},
    gui::{
        cue::Cue,
        state::{Menu, MenuStack},
        table::ScreenLayout,
    },
    physics::Stroke,
    rules::Variant,
};

/// In CSS pixels, with the least size of a button there.
const SCREENS: [(f32, f32, f32); 3] = [(667.0, 375.0, 34.0), (1180.0, 820.0, 44.0), (844.0, 390.0, 44.0)];

impl Game {
    pub(super) fn finger(&mut self, id: u64, phase: TouchPhase, at: Pos2) {
        let position = Vec2::new(at.x, at.y) * self.get::<ScreenLayout>().zoom;
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frames(1);
    }

    /// Goes through each corner in some even steps.
    pub(super) fn swipe(&mut self, corners: &[Pos2], steps: u8) {
        self.finger(1, TouchPhase::Started, corners[0]);
        for (leg, step) in corners.windows(2).flat_map(|leg| (1..=steps).map(move |step| (leg, step))) {
            self.finger(1, TouchPhase::Moved, leg[0].lerp(leg[1], f32::from(step) / f32::from(steps)));
        }
        self.finger(1, TouchPhase::Ended, corners[corners.len() - 1]);
        self.frames(3);
    }

    pub(super) fn touch(&mut self, label: &str) {
        let centre = self.control(label).center();
        self.swipe(&[centre], 0);
    }
}

fn on_phone(level: AssistLevel) -> Game {
    let mut game = easy_red(Setup { aids: [Aids::at(level); 4], ..Setup::new(Variant::Snooker) });
    game.resize(844.0, 390.0, 3.0);
    game.swipe(&[game.at((1.0, -0.5))], 0);
    assert!(game.get::<ScreenLayout>().is_touch);
    game
}

#[test]
fn a_tap_aims_at_a_ball_and_a_drag_turns_the_cue_from_wherever_it_starts() {
    let mut game = on_phone(AssistLevel::Casual);
    game.swipe(&[game.at((0.0, 0.5)) + vec2(10.0, -5.0)], 0);
    assert_near(game.stroke().aim_deg, 90.0, 1e-9);

    let start = game.at((1.0, 0.2));
    let [slow, fast] = [40, 2].map(|steps| {
        let before = game.stroke().aim_deg;
        game.swipe(&[start, start - vec2(0.0, 40.0)], steps);
        game.stroke().aim_deg - before
    });
    assert!((0.5..3.0).contains(&slow) && (12.0..20.0).contains(&fast), "{slow}° and {fast}°");

    game.click(start);
    assert!(!game.get::<ScreenLayout>().is_touch, "a mouse has its own layout back");
}

#[test]
fn a_finger_sets_spin_and_cues_and_a_crooked_stroke_goes_astray() {
    let [straight, crooked] = [0.0, 30.0].map(|drift| {
        let mut game = on_phone(AssistLevel::Club);
        game.get_mut::<Cue>().stroke = Stroke::new(90.0, 1.0);
        let low = game.control("Spin").center() + vec2(0.0, 22.0);
        game.swipe(&[low], 0);
        let grip = game.control("Hold and cue").center();
        game.swipe(&[grip, grip + vec2(0.0, 100.0), grip + vec2(drift, -30.0)], 16);
        game.settle();
        game.played().log()[0].stroke().unwrap().input.stroke
    });
    assert!(straight.tip.y < -0.2 && (straight.aim_deg - 90.0).abs() < 1e-6, "{straight:?}");
    assert!((crooked.aim_deg - 90.0).abs() > 0.05, "{crooked:?}");
}

#[test]
fn a_second_finger_or_a_cancelled_touch_plays_no_stroke() {
    let mut game = on_phone(AssistLevel::Casual);
    game.get_mut::<Cue>().stroke = Stroke::new(0.0, 1.0);
    let (on_cue, pulled) = (game.at((-0.5, 0.2)), game.at((-1.2, 0.2)));
    for (fingers, end) in [(1, TouchPhase::Canceled), (2, TouchPhase::Ended), (1, TouchPhase::Ended)] {
        game.finger(1, TouchPhase::Started, on_cue);
        game.finger(1, TouchPhase::Moved, pulled);
        if fingers == 2 {
            [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| game.finger(2, phase, on_cue));
        }
        assert!(game.is_still());
        game.finger(1, end, pulled);
        assert_eq!(game.is_still(), (fingers, end) != (1, TouchPhase::Ended));
    }
}

#[track_caller]
fn assert_suits_fingers(game: &mut Game) {
    for (width, height, least) in SCREENS {
        game.resize(width, height, 2.0);
        let (layout, controls) = (game.get::<ScreenLayout>().clone(), game.controls());
        for (index, control) in controls.iter().enumerate() {
            let (size, place) = (control.rect.size() * layout.zoom, format!("{control:?} at {width} × {height}"));
            // A page scrolls, and a slider is long.
            let is_inside =
                layout.window.contains_rect(control.rect) || game.menu() != Menu::Closed && game.menu() != Menu::Title;
            assert!(is_inside && layout.window.x_range().contains(control.rect.right()), "{place} is outside");
            assert!(size.min_elem() >= least * if size.x > 2.5 * size.y { 0.72 } else { 1.0 }, "{place} is small");
            let overlaps = |other: &&Control| other.rect.shrink(0.5).intersects(control.rect);
            assert!(controls[..index].iter().find(overlaps).is_none(), "{place} overlaps another");
        }
    }
}

#[test]
fn every_control_fits_the_screen_and_a_finger() {
    let (mut game, _) = Game::on_page(None, true);
    assert_suits_fingers(&mut game);
    for label in [
        "New match",
        "Back",
        "Daily challenge",
        "Play the scored",
        "Menu",
        "Title screen",
        "Practice",
        "Tables",
        "8-ball",
    ] {
        game.resize(1180.0, 820.0, 2.0);
        game.touch(label);
        assert_suits_fingers(&mut game);
    }
    let mut game = on_phone(AssistLevel::Casual);
    game.play_stroke();
    assert_suits_fingers(&mut game);
    for page in [Menu::Settings, Menu::Online, Menu::Host, Menu::NewCareer, Menu::Drills, Menu::Share, Menu::Open] {
        game.get_mut::<MenuStack>().open(page);
        assert_suits_fingers(&mut game);
        game.get_mut::<MenuStack>().close();
    }
    game.frames(4);
    game.touch("Replay");
    game.touch("Pause");
    assert_suits_fingers(&mut game);
}

#[test]
fn no_page_is_wider_than_a_phone() {
    let assert_fits = |game: &mut Game| {
        game.resize(844.0, 390.0, 2.0);
        game.frames(4);
        let (window, menu) = (game.get::<ScreenLayout>().window, game.menu());
        for control in game.controls() {
            assert!(control.rect.left() >= 0.0 && control.rect.right() <= window.right(), "{menu:?}: {control:?}");
        }
        game.resize(1180.0, 820.0, 2.0);
    };
    let mut game = on_phone(AssistLevel::Casual);
    game.play_stroke();
    for page in [
        Menu::Characters,
        Menu::Careers,
        Menu::NewTournament,
        Menu::Pause,
        Menu::RefereeLog,
        Menu::Controls,
        Menu::Experiments,
        Menu::Records,
        Menu::Summary,
        Menu::SaveAs,
    ] {
        game.get_mut::<MenuStack>().open(page);
        assert_fits(&mut game);
        game.get_mut::<MenuStack>().close();
    }
    game.get_mut::<MenuStack>().open(Menu::NewCareer);
    game.frames(4);
    for label in ["Make the draw", "Calendar", "Rankings", "Rivals", "Statistics", "Trophies and kit"] {
        game.touch(label);
        assert_fits(&mut game);
    }
}
