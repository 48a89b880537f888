//! A reload or a restart brings back the practice table, a drill, the daily challenge and a shared shot.

use std::{
    fs,
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::prelude::KeyCode;
use tempfile::TempDir;

use super::harness::*;
use crate::{
    gui::{
        cue::Cue,
        platform::{PlatformServices, RecordBook, Warnings},
        screens::DrillList,
        state::Mode,
    },
    maths::heading_deg,
    physics::Stroke,
    platform::{Clock, PageEvent, Platform, SECONDS_A_DAY, WebPage, testing::PretendPage},
    storage::{parse_scenes, shot_link},
    training::{Attempt, Practice, PracticeKind, Shot},
};

/// 27 December 2026.
const DAY: u32 = 20_814;

/// A calendar that stays at the last second of a day.
#[derive(Debug)]
struct Calendar(Mutex<u32>);

impl Clock for Calendar {
    fn calendar_time(&self) -> Duration {
        Duration::from_secs(u64::from(*self.0.lock().unwrap() + 1) * SECONDS_A_DAY - 1)
    }

    fn steady_time(&self) -> Duration {
        Duration::ZERO
    }
}

/// One tab of a browser.
struct Tab {
    game: Game,
    page: Arc<PretendPage>,
    calendar: Arc<Calendar>,
}

impl Tab {
    fn new() -> Self {
        let (game, page) = Game::on_page(None, false);
        let calendar = Arc::new(Calendar(Mutex::new(DAY)));
        let platform = Platform { clock: calendar.clone(), ..game.get::<PlatformServices>().0.clone() };
        Self { game: Game::launch_on(platform, game.folder, None), page, calendar }
    }

    fn address(&self) -> String {
        format!("{}#{}", self.page.address(), self.page.fragment.lock().unwrap())
    }

    fn reload_at(self, address: String) -> Self {
        self.page.events.lock().unwrap().push(PageEvent::Reload(address));
        let platform = self.game.get::<PlatformServices>().0.clone();
        let mut game = Game::launch_on(platform, self.game.folder, None);
        game.frames(3);
        assert_eq!((game.mode(), game.get::<Warnings>().all()), (Mode::Practice, &[][..]));
        Self { game, ..self }
    }

    fn reload(self) -> Self {
        let address = self.address();
        self.reload_at(address)
    }

    fn follow(&mut self, link: &str) {
        self.page.events.lock().unwrap().push(PageEvent::Link(link.to_owned()));
        self.game.frames(4);
    }
}

fn attempt(game: &Game) -> Attempt {
    game.practice().drill.as_ref().unwrap().1.clone()
}

fn link_to_a_pot() -> String {
    let shot = Shot::new(&parse_scenes(STRAIGHT_BLUE).unwrap()[0], Vec::new()).unwrap();
    shot_link("https://example.org/play/", &shot).unwrap()
}

fn start_first_drill(game: &mut Game) {
    game.press("Drills");
    let title = game.get::<DrillList>().drills[0].title().to_string();
    game.press(&title);
}

fn line_up_solution(game: &mut Game) {
    game.get_mut::<Cue>().stroke = attempt(game).solution_stroke().unwrap();
}

/// A stroke that pots the first ball of a day's challenge, and leaves the attempt open.
fn first_pot(day: u32) -> Stroke {
    let balls = Practice::daily(day).scene.balls;
    let full_deg = heading_deg(balls[1].position - balls[0].position);
    let mut strokes = (-80..80).map(|step| Stroke::new(full_deg + 0.06 * f64::from(step), 2.0).with_tip(0.0, -0.3));
    let pots = |stroke: &Stroke| {
        let mut practice = Practice::daily(day);
        practice.strike(*stroke).unwrap();
        while practice.step(600.0).is_some() {}
        practice.finish_shot();
        practice.is_mid_attempt()
    };
    let first = strokes.find(pots).unwrap();
    // The middle of the range, so that how the cue is held cannot matter.
    let potting: Vec<Stroke> = [first].into_iter().chain(strokes.take_while(pots)).collect();
    potting[potting.len() / 2]
}

#[test]
fn a_daily_attempt_outlasts_a_reload_a_shared_shot_and_midnight() {
    let mut tab = Tab::new();
    tab.game.press("Daily challenge");
    tab.game.press_and_pause("Play the scored attempt");
    tab.game.get_mut::<Cue>().stroke = first_pot(DAY);
    tab.game.play_stroke();
    let (so_far, address) = (attempt(&tab.game), tab.address());
    assert!(so_far.score() > 0 && address.ends_with("/#daily"));

    tab.follow(&link_to_a_pot());
    tab.follow(&address);
    assert_eq!(attempt(&tab.game), so_far, "today's link takes the attempt up again");
    tab.follow(&link_to_a_pot());
    *tab.calendar.0.lock().unwrap() += 1;
    let mut tab = tab.reload_at(address.clone());
    assert_eq!((attempt(&tab.game), tab.game.practice().day), (so_far.clone(), Some(DAY)));
    assert_eq!(tab.game.resting_balls(), so_far.balls());

    tab.follow(&address);
    assert_eq!(tab.game.practice().day, Some(DAY + 1));
    tab.game.assert_says("Daily challenge, 2026-12-27 is given up");
    tab.game.press("Undo");
    assert_eq!(attempt(&tab.game), so_far);
}

#[test]
fn a_shared_shot_is_in_the_address_and_a_try_at_it_outlasts_a_reload() {
    let mut tab = Tab::new();
    tab.follow(&format!("{}%20What%20a%20pot!", link_to_a_pot()));
    assert_eq!(tab.address(), link_to_a_pot());
    let mut tab = tab.reload();
    tab.game.set_fps(4.0);
    tab.game.until(|game| game.practice().awaits_a_try());
    tab.game.frames(3);
    tab.game.press_all(&["Try it yourself", "Add pink"]);
    let balls = tab.game.resting_balls().to_vec();
    let mut tab = tab.reload();
    assert!(tab.game.resting_balls() == balls && tab.game.offers("Watch again"));
    tab.game.press_all(&["Menu", "Title screen"]);
    assert_eq!(*tab.page.fragment.lock().unwrap(), "");
}

#[test]
fn the_players_own_table_outlasts_a_drill_and_a_reload() {
    let mut tab = Tab::new();
    tab.game.press_all(&["Practice", "Tables", "Snooker table", "Add pink", "Physics"]);
    tab.game.slide("Cushion restitution", 0.3);
    let mine = tab.game.practice().scene.clone();
    let mut tab = tab.reload();
    assert_eq!(tab.game.practice().scene, mine);

    start_first_drill(&mut tab.game);
    let mut tab = tab.reload();
    assert_eq!(tab.game.practice().kind(), PracticeKind::Drill);
    tab.game.press_all(&["Tables", "Return to your own table"]);
    assert_eq!(tab.game.practice().scene, mine);
}

#[test]
fn a_drill_killed_mid_stroke_plays_that_stroke_out_and_still_sets_a_best() {
    let mut game = Game::launch(None);
    start_first_drill(&mut game);
    line_up_solution(&mut game);
    game.play_stroke();
    line_up_solution(&mut game);
    game.strike();
    game.frames(3);
    let mut game = game.relaunch();
    game.press("Practice");
    assert!(game.simulation().is_some());
    game.settle();
    let drill = &game.practice().drill.as_ref().unwrap().0;
    assert_eq!(
        (
            attempt(&game).strokes_played(),
            game.get::<RecordBook>().achievements.drill_best(&drill.id, Default::default())
        ),
        (2, Some(2))
    );

    let so_far = attempt(&game);
    game.tap(KeyCode::KeyR);
    assert_eq!(attempt(&game).strokes_played(), 0);
    game.press("Undo");
    assert_eq!(attempt(&game), so_far);
}

#[test]
fn a_restart_keeps_what_was_done_mid_stroke_and_forgets_no_help() {
    let mut game = Game::launch(None);
    start_first_drill(&mut game);
    game.press("Physics");
    line_up_solution(&mut game);
    game.strike();
    game.set_fps(1000.0);
    game.slide("Cushion restitution", 0.9);
    game.press_all(&["Reset", "Stop the balls"]);
    game.settle();
    line_up_solution(&mut game);
    game.play_stroke();
    let so_far = attempt(&game);
    let mut game = game.relaunch();
    start_first_drill(&mut game);
    assert_eq!((attempt(&game), game.practice().unassisted_score()), (so_far.clone(), None));
    assert_eq!((so_far.strokes_played(), so_far.score()), (2, 1));
}

const VERSION_1: [(&str, &str); 4] = [
    ("table.json", include_str!("../../../tests/fixtures/practice-v1/table.json")),
    ("drill.json", include_str!("../../../tests/fixtures/practice-v1/drill.json")),
    ("daily.json", include_str!("../../../tests/fixtures/practice-v1/daily.json")),
    ("shot.json", include_str!("../../../tests/fixtures/practice-v1/shot.json")),
];

fn folder_with(files: impl IntoIterator<Item = (&'static str, String)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("practice")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join("practice").join(name), text).unwrap();
    }
    folder
}

#[test]
fn version_1_of_each_kind_opens_whole() {
    let folder = folder_with(VERSION_1.map(|(name, text)| (name, text.to_owned())));
    let kept: Vec<_> = Platform::desktop_in(folder.path()).kept_practice().into_iter().map(Result::unwrap).collect();
    let [table, drill, daily, shot] =
        PracticeKind::ALL.map(|kind| kept.iter().find(|each| each.kind() == kind).unwrap());
    assert_eq!(table.scene.ids, ["cue", "blue"]);
    assert_eq!(drill.unassisted_score().map(|record| record.best), Some(1));
    assert_eq!((daily.day, daily.is_mid_attempt()), (Some(DAY), true));
    assert!(shot.shared.is_some() && !shot.is_example);
}

#[test]
fn a_kept_file_that_is_damaged_is_named_once_and_put_aside() {
    let [_, (name, sound), ..] = VERSION_1;
    for (text, cause) in [
        (sound[..200].to_owned(), "cut off"),
        (sound.replace("\"version\":1,\"practice\"", "\"version\":2,\"practice\""), "update Screwback"),
        (sound.replace("\"score\":1", "\"score\":9"), "no longer come to the same score"),
        (sound.replace("\"speed\":", "\"speed\":-"), "drill.json"),
    ] {
        let game = Game::launch_in(folder_with([(name, text.clone())]), None);
        assert!(matches!(game.get::<Warnings>().all(), [warning] if warning.to_string().contains(cause)), "{cause}");
        assert_eq!(fs::read_to_string(game.folder.path().join("deleted").join(name)).unwrap(), text);
        assert!(game.relaunch().get::<Warnings>().all().is_empty());
    }
}
