//! Links to shots, GIFs and pictures, the daily challenge, and careers as files.

use std::fs;

use super::harness::*;
use crate::{
    ai,
    game::{Command, Level, Match, Setup},
    gui::{
        career::OpenCareer,
        platform::{PlatformServices, Warnings},
        state::{Menu, Mode},
    },
    physics::{Physics, Stroke},
    platform::PageEvent,
    rules::{Declaration, MovedBall, Variant},
    storage::{Opened, parse_scenes},
    training::{Ending, Shot, date_text},
};

fn places(balls: &[crate::physics::Ball]) -> Vec<crate::DVec2> {
    balls.iter().map(|ball| ball.position).collect()
}

#[test]
fn a_link_from_a_replay_plays_the_shot_elsewhere_and_offers_a_try() {
    let mut played = Match::new(Setup::new(Variant::Billiards)).unwrap();
    played.apply(Command::Strike { stroke: Stroke::new(2.0, 3.0), declaration: Declaration::None }).unwrap();
    played.advance(0.3);
    played.apply(Command::SetPhysics(Physics { cushion_restitution: 0.6, ..Physics::SNOOKER })).unwrap();
    played.advance(1.5);
    let rest = played.shot().unwrap().ball(0).position;
    played.stop_shot();
    let (mut sender, page) = Game::on_page(Some(Opened::Match(Box::new(played))), false);
    ["Replay", "Share", "Copy the link"].into_iter().for_each(|label| sender.press(label));
    let link = page.clipboard.lock().unwrap().clone();
    assert!(link.starts_with("https://example.org/play/#s2-"), "{link}");

    let mut game = Game::launch(None);
    game.press("Open");
    game.press("path/to/file.json");
    game.type_text(&link);
    game.press("Open file");
    let start = places(game.resting_balls());
    for button in ["Watch again", "Try it yourself"] {
        game.until(|game| game.practice().awaits_a_try());
        game.frames(4);
        assert_eq!(game.ball("white").position, rest);
        game.press(button);
    }
    assert_eq!(places(game.resting_balls()), start);
    assert_eq!((game.stroke().aim_deg, game.stroke().speed), (0.0, 2.0), "the stroke is not given away");
    game.play_stroke();
    assert!(!game.practice().awaits_a_try() && places(game.resting_balls()) != start);
}

#[test]
fn a_shot_that_ended_otherwise_ends_as_its_link_says_each_time_that_it_is_watched() {
    let scene = r#"{"table": "snooker", "balls": [{"id": "cue", "pos": [0, 0]}],
        "stroke": {"ball": "cue", "aim_deg": 0, "speed": 0.3}}"#;
    let rest = crate::DVec2::new(-1.0, 0.5);
    let ending = Ending { engine: 0, moved: vec![MovedBall::to(0, rest)] };
    let shot = Shot::new(&parse_scenes(scene).unwrap()[0], Vec::new()).unwrap().with_ending(Some(ending));
    let mut game = Game::launch(Some(Opened::Shot(Box::new(shot))));
    let is_told = |game: &Game| game.practice().remarks().aside.to_string().contains("where they really stopped");
    for button in ["Watch again", "Try it yourself"] {
        game.until(|game| game.practice().awaits_a_try());
        game.frames(4);
        assert_eq!((game.ball("cue").position, is_told(&game)), (rest, true));
        game.press(button);
    }
    game.play_stroke();
    assert!(game.ball("cue").position != rest && !is_told(&game));
}

#[test]
fn a_break_becomes_a_gif_and_a_position_a_picture_and_nothing_is_overwritten() {
    let mut played = Match::new(Setup::new(Variant::StraightRail)).unwrap();
    while played.frame().current_break() < 2 {
        ai::choose(&played, Level::Pro).into_iter().for_each(|command| _ = played.play(command).unwrap());
    }
    let last = played.stroke_count() - 1;
    assert_eq!(
        [last - 1, last].map(|stroke| played.break_around(stroke)),
        [Some(last - 1..=last), Some(last - 1..=last)]
    );
    let (mut game, _) = Game::on_page(Some(Opened::Match(Box::new(played))), false);
    for label in ["Menu", "Share the stroke", "GIF of the shot", "GIF of the whole break", "Picture of the shot"] {
        game.press(label);
    }
    let stem = format!("exports/screwback-{}", date_text(game.get::<PlatformServices>().clock.today()));
    let [shot, run, still] =
        [".gif", "-2.gif", ".png"].map(|end| fs::read(game.folder.path().join(stem.clone() + end)).unwrap());
    assert!(shot.starts_with(b"GIF89a") && run.len() > shot.len() && still.starts_with(b"\x89PNG"));
}

#[test]
fn a_practice_shot_is_shared_as_it_was_struck() {
    let scene = parse_scenes(STRAIGHT_BLUE).unwrap().remove(0);
    let (mut game, page) = Game::on_page(Some(Opened::Scene(Box::new(scene.clone()))), false);
    game.play_stroke();
    ["Share", "Copy the link"].into_iter().for_each(|label| game.press(label));
    let Ok(Opened::Shot(shot)) = Opened::from_link(&page.clipboard.lock().unwrap()) else { panic!("no shot") };
    let (set, struck) = (Shot::new(&scene, Vec::new()).unwrap().stroke().1, shot.stroke().1);
    assert!(struck.elevation_deg > 0.0, "the cue rose to clear the rail");
    assert_eq!((Stroke { elevation_deg: 0.0, ..struck }, &shot.scene().balls), (set, &scene.balls));
    assert_eq!(shot.outcome().ball(0).position, game.ball("cue").position);
}

#[test]
fn the_daily_challenge_gives_a_result_with_a_link_that_leads_back_to_it() {
    let (mut game, page) = Game::on_page(None, false);
    game.press("Daily challenge");
    game.press_and_pause("Play the scored attempt");
    let start = places(game.resting_balls());
    assert!((game.stroke().aim_deg - crate::maths::heading_deg(start[1] - start[0])).abs() < 1e-9);
    game.get_mut::<crate::gui::cue::Cue>().stroke.speed = 0.08;
    game.play_stroke();
    game.press("Copy the result");
    let result = page.clipboard.lock().unwrap().clone();
    assert!(result.starts_with("Screwback daily 20") && result.contains(": 0 of "), "{result}");

    page.events.lock().unwrap().push(PageEvent::Link(result.lines().last().unwrap().to_owned()));
    game.frames(4);
    assert_eq!((game.mode(), places(game.resting_balls())), (Mode::Practice, start));
}

#[test]
fn a_career_goes_by_file_to_another_machine_but_never_back_in_time() {
    let mut first = Game::launch(None);
    ["Career", "New career", "Make the draw", "Back", "Export"].into_iter().for_each(|label| first.press(label));
    let file = fs::read_dir(first.folder.path().join("exports")).unwrap().next().unwrap().unwrap().path();

    let mut second = Game::launch(None);
    second.drop_file(&file);
    let career = |game: &Game| game.get::<OpenCareer>().saved.clone().unwrap().career;
    assert_eq!((second.menu(), career(&second)), (Menu::Career, career(&first)));
    second.press("Play the match");
    second.drop_file(&file);
    assert!(second.get::<Warnings>().all()[0].to_string().contains("has gone further here"));
    assert!(career(&second).playing().is_some());
}
