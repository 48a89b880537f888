//! A career as the owner of its match: what it locks, and that nothing gets round it.

use std::{fs, path::PathBuf};

use bevy::prelude::KeyCode;

use super::harness::*;
use crate::{
    career::{Career, Entrant, Format, Terms},
    decor::Venue,
    game::{Aids, Command, Match, Setup},
    gui::{
        career::OpenCareer,
        platform::{PlatformServices, Preferences, Warnings},
        play::PlayerCommand,
        screens::SaveAs,
        state::{LabPanel, Menu, MenuStack, Mode},
        table::{ChangePhysics, NoticeOwner, TurnState},
    },
    physics::{Physics, Stroke},
    rules::{Declaration, Player, Variant},
    storage::{SavedCareer, match_text, open_match, save_career},
    table::PocketSize,
};

/// A tournament of four people, with only its final left to play.
pub(super) fn final_of(game: Variant, best_of: u32, seed: u64) -> Career {
    let terms = Terms {
        name: "The Cup".to_owned(),
        game,
        format: Format::KnockOut,
        venue: Venue::Final,
        best_of: [best_of; 2],
        money: 0,
        points: 0,
        handicap: false,
        pockets: PocketSize::Standard,
        target: 0,
        tight_rack: false,
    };
    let people = ["Ann", "Ben", "Cat", "Dan"].map(Entrant::person).to_vec();
    let mut career = Career::tournament(terms, people, Aids::default(), |_| 800, seed);
    for _ in 0..2 {
        career.forfeit(career.next_tie().unwrap(), Player::Second);
    }
    career.advance_to_next_tie(800);
    career
}

/// Saves a career and opens its page.
pub(super) fn open_career(game: &mut Game, career: Career) {
    let services = game.get::<PlatformServices>();
    let saved = SavedCareer { saves: 1, ..SavedCareer::new(services, career) };
    save_career(services, &saved).unwrap();
    game.get_mut::<OpenCareer>().saved = Some(saved);
    game.get_mut::<MenuStack>().open(Menu::Career);
    game.frames(4);
}

pub(super) fn playing_next_tie(career: Career) -> Game {
    let mut game = Game::launch(None);
    open_career(&mut game, career);
    game.press("Play the match");
    game
}

/// At the table in a final, with the toss dealt with.
pub(super) fn in_final(best_of: u32) -> Game {
    let mut game = playing_next_tie(final_of(Variant::NineBall, best_of, 1));
    make_choices(&mut game);
    game
}

pub(super) fn make_choices(game: &mut Game) {
    while let Some(&choice @ Command::Choose(_)) = game.played().open_commands().first() {
        game.request(PlayerCommand(choice));
    }
}

pub(super) fn concede(game: &mut Game) {
    game.request(PlayerCommand(Command::Concede));
    make_choices(game);
}

fn saved(game: &Game) -> &SavedCareer {
    game.get::<OpenCareer>().saved.as_ref().unwrap()
}

pub(super) fn champion(game: &Game) -> Option<usize> {
    saved(game).career.week()[0].winner()
}

fn saved_matches(game: &Game) -> Vec<PathBuf> {
    let services = game.get::<PlatformServices>();
    services.json_files(&services.matches_folder())
}

fn reload(game: Game) -> Game {
    let mut game = game.relaunch();
    game.press_all(&["Career", "The Cup", "Continue the match"]);
    game
}

fn is_panel_open(game: &Game) -> bool {
    **game.get::<bevy::prelude::State<LabPanel>>() == LabPanel::Open
}

fn refusal(game: &Game) -> String {
    game.get::<TurnState>().notices.of(NoticeOwner::Refusal).map(ToString::to_string).unwrap_or_default()
}

#[track_caller]
fn assert_physics_is_locked(game: &mut Game) {
    assert!(!game.offers("Physics") && !game.offers("Ball restitution"));
    game.tap(KeyCode::KeyP);
    assert!(!is_panel_open(game));
    assert!(refusal(game).contains("locked in careers"), "{}", refusal(game));
    // This is what any slider or preset sends.
    game.request(ChangePhysics(Physics::IDEAL));
    game.request(PlayerCommand(Command::SetPhysics(Physics::IDEAL)));
    assert_eq!(*game.played().physics(), game.played().setup().physics);
}

#[track_caller]
fn assert_physics_can_change(game: &mut Game) {
    game.press("Physics");
    game.slide("Ball restitution", 0.5);
    // The handle lands within a pixel or so of the middle.
    assert_near(game.position().physics.ball_restitution, 0.5, 0.02);
}

#[test]
fn the_physics_is_locked_in_a_final_at_rest_in_mid_shot_and_after_a_reload() {
    let mut game = in_final(1);
    assert_physics_is_locked(&mut game);
    game.strike();
    assert_physics_is_locked(&mut game);
    let mut game = reload(game);
    assert!(game.played().shot().is_some());
    assert_physics_is_locked(&mut game);
    game.settle();
    game.tap(KeyCode::KeyU);
    assert_eq!(game.played().stroke_count(), 1);
}

#[test]
fn a_panel_left_open_on_another_table_shuts_and_its_physics_stays_behind() {
    let mut game = Game::playing(Setup::new(Variant::NineBall));
    assert_physics_can_change(&mut game);
    open_career(&mut game, final_of(Variant::NineBall, 1, 1));
    game.press("Play the match");
    make_choices(&mut game);
    assert_physics_is_locked(&mut game);

    game.press_all(&["Menu", "Practice"]);
    assert_physics_can_change(&mut game);
    game.press_all(&["Menu", "Back to match"]);
    assert_physics_is_locked(&mut game);
}

#[test]
fn a_copy_made_with_save_as_is_a_friendly_that_wins_no_trophy() {
    let mut game = in_final(1);
    let copy = game.folder.path().join("copy.json");
    game.request(SaveAs(copy.clone()));
    game.drop_file(&copy);
    assert_physics_can_change(&mut game);
    concede(&mut game);
    game.until(|game| game.menu() == Menu::Summary);
    game.frames(3);
    assert!(game.offers("Rematch") && champion(&game).is_none());
}

#[test]
fn opening_the_careers_own_file_leads_back_to_its_locked_tie() {
    let mut game = in_final(1);
    game.play_stroke();
    let path = saved(&game).path.clone();
    let mut game = game.relaunch();
    game.drop_file(&path);
    game.press("Continue the match");
    assert_eq!(game.played().stroke_count(), 1);
    make_choices(&mut game);
    assert_physics_is_locked(&mut game);
}

/// Writes another match after the career in its file, and starts the game again there.
fn reload_with(game: Game, edit: impl FnOnce(&mut Match)) -> Game {
    let mut edited = game.played().clone();
    edit(&mut edited);
    let path = &saved(&game).path;
    let text = fs::read_to_string(path).unwrap();
    fs::write(path, format!("{}\n{}", text.lines().next().unwrap(), match_text(&edited))).unwrap();
    reload(game)
}

fn change_physics(game: &mut Match) {
    game.apply(Command::SetPhysics(Physics { ball_restitution: 0.5, ..*game.physics() })).unwrap();
}

#[test]
fn physics_that_was_changed_in_the_file_is_put_back() {
    let mut game = in_final(1);
    game.play_stroke();
    make_choices(&mut game);
    let mut game = reload_with(game, change_physics);
    assert!(game.played().stroke_count() == 1 && game.get::<Warnings>().all().is_empty());
    assert_physics_is_locked(&mut game);
}

#[test]
fn a_final_that_was_won_under_other_physics_starts_again_and_is_kept_as_a_friendly() {
    let game = reload_with(in_final(1), |game| {
        change_physics(game);
        game.play(Command::Strike { stroke: Stroke::new(0.0, 1.0), declaration: Declaration::None }).unwrap();
        while !game.is_over() {
            game.apply(game.open_commands()[0]).unwrap();
        }
    });
    assert!(game.played().stroke_count() == 0 && champion(&game).is_none());
    assert!(game.get::<Warnings>().all()[0].to_string().contains("starts again"));

    let game = reload(game);
    assert!(game.get::<Warnings>().all().is_empty());
    let [friendly] = &saved_matches(&game)[..] else { panic!("one saved match was expected") };
    assert!(open_match(friendly).unwrap().is_over());
}

#[test]
fn a_tie_stays_its_careers_while_another_career_is_open() {
    let mut game = in_final(1);
    let own = saved(&game).path.clone();
    open_career(&mut game, final_of(Variant::Snooker, 1, 2));
    game.press("Back");
    assert_physics_is_locked(&mut game);
    concede(&mut game);
    game.until(|game| game.menu() == Menu::Summary);
    game.frames(3);
    assert!(!game.offers("Rematch"));
    game.press("Back to the event");
    assert!(game.menu() == Menu::Career && saved(&game).path == own && champion(&game).is_some());
    assert_eq!(saved_matches(&game).len(), 1);
}

#[test]
fn a_move_made_straight_after_the_career_changes_is_saved_in_its_file() {
    let mut game = in_final(3);
    // Any change to the career rewrites the file that the match shares.
    game.press("Menu");
    game.app.world_mut().resource_scope::<OpenCareer, _>(|world, mut open| {
        open.change(&mut world.resource_mut(), |career| career.figures[0].money += 1);
    });
    game.frames(1);
    concede(&mut game);
    let frames_won = game.played().frames_won();
    assert_ne!(frames_won, [0, 0]);
    let game = reload(game);
    assert!(game.played().frames_won() == frames_won && saved_matches(&game).is_empty());
}

#[test]
fn the_events_venue_is_shown_only_at_its_table_and_is_no_preference() {
    let mut game = in_final(1);
    let usual = game.get::<Preferences>().venue;
    assert!(usual != Venue::Final && game.decor().venue == Venue::Final);
    game.press_all(&["Menu", "Practice"]);
    assert_eq!((game.mode(), game.decor().venue), (Mode::Practice, usual));
    game.press_all(&["Menu", "Back to match"]);
    assert_eq!(game.decor().venue, Venue::Final);
    game.press_all(&["Menu", "New match", "Play"]);
    assert_eq!(game.decor().venue, usual);
}
