use super::*;
use crate::{
    ai,
    career::{Length, Tour, YOU},
    game::{Aids, Level},
    platform::testing::MemoryStore,
    storage::MatchUpdate,
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/career-v1.json");

fn home_with(text: &str) -> (Platform, PathBuf) {
    let (platform, _) = MemoryStore::platform();
    let path = platform.careers_folder().join("a.json");
    write_atomically(&*platform.store, &path, text).unwrap();
    (platform, path)
}

fn save(platform: &Platform, saved: &mut SavedCareer) -> Result<(), FileError> {
    saved.saves += 1;
    save_career(platform, saved)
}

#[test]
fn a_kill_after_any_write_leaves_the_career_and_its_match_in_step() {
    let (platform, _) = MemoryStore::platform();
    let mut saved =
        SavedCareer::new(&platform, Career::on_tour(Tour::Pool, "Zoë", Length::Short, Aids::default(), 800, 9));
    saved.career.begin(saved.career.next_tie().unwrap());
    save(&platform, &mut saved).unwrap();
    let mut strokes = 0;
    // Each time round is a new run of the game, which knows only what the file says.
    let game = loop {
        saved = open_career(&platform, &saved.path).unwrap();
        save(&platform, &mut saved).unwrap();
        let (mut game, mut autosave) = saved.resume(&platform).unwrap();
        game.finish_shot();
        assert_eq!(game.stroke_count(), strokes);
        if game.is_over() {
            break game;
        }
        let commands = if game.seat_to_act().is_some() { ai::choose(&game, Level::Club) } else { game.open_commands() };
        commands.into_iter().for_each(|command| game.apply(command).unwrap());
        strokes += usize::from(game.shot().is_some());
        autosave.save(&platform, MatchUpdate::take(&mut game, &mut 0)).unwrap();
    };
    assert!(saved.career.take_result(&game));
    save(&platform, &mut saved).unwrap();
    assert_eq!(list_careers(&platform), [Ok(saved.clone())]);
    assert!(!read_text(&*platform.store, &saved.path).unwrap().contains("screwback-match"));
}

#[test]
fn version_1_opens_whole_however_it_was_saved() {
    for text in [
        FIXTURE.to_owned(),
        format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n")),
        FIXTURE.replace("\"entrants\"", "\"Entrants\""),
    ] {
        let (platform, path) = home_with(&text);
        let saved = open_career(&platform, &path).unwrap();
        assert_eq!(
            (&*saved.career.entrants[YOU].name, saved.career.weeks.len(), saved.career.trophies.len()),
            ("Zoë", 2, 1)
        );
        assert_eq!(saved.resume(&platform).unwrap().0.stroke_count(), 3);
    }
}

#[test]
fn a_damaged_career_is_refused_with_its_cause_and_left_as_it_is() {
    for (good, bad, cause) in [
        ("\"version\":1", "\"version\":2", "update Screwback"),
        ("screwback-career", "screwback-match", "not a career"),
        ("\"order\":[", "\"order\":[64,", "each entrant once"),
        ("\"first\":", "\"first\":9", "each of those still in"),
        ("\"best_of\":[", "\"best_of\":[999", "odd number"),
        ("\"rating\":2", "\"rating\":9", "out of range"),
        ("\"season\":1", "\"season\":-1", "career.season"),
    ] {
        let (platform, path) = home_with(FIXTURE);
        let (mut saved, text) = (open_career(&platform, &path).unwrap(), FIXTURE.replacen(good, bad, 1));
        write_atomically(&*platform.store, &path, &text).unwrap();
        let error = open_career(&platform, &path).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(save(&platform, &mut saved).is_err() && read_text(&*platform.store, &path).unwrap() == text);
    }
}

#[test]
fn a_second_copy_of_the_game_cannot_undo_a_result() {
    let (platform, path) = home_with(FIXTURE);
    let [mut first, mut second] = [(); 2].map(|()| open_career(&platform, &path).unwrap());
    first.career.forfeit(first.career.playing().unwrap(), crate::rules::Player::First);
    save(&platform, &mut first).unwrap();
    assert!(
        second.resume(&platform).is_err()
            && save(&platform, &mut second).unwrap_err().to_string().contains("another copy")
    );
}

#[test]
fn an_imported_career_must_be_whole_and_the_one_that_it_replaces_is_kept() {
    let (platform, path) = home_with(FIXTURE);
    let import = |text: &str| import_career(&platform, &path, text);
    let stored = import(FIXTURE).unwrap().unwrap();
    let later = FIXTURE.replacen(&format!("\"saves\":{}", stored.saves), "\"saves\":900", 1);
    let cut = later.find("screwback-match").unwrap() + 40;
    assert!(import(&later[..cut]).unwrap_err().to_string().contains("the match after the career"));
    assert_eq!(read_text(&*platform.store, &stored.path).unwrap(), FIXTURE);
    assert_eq!(import(&later).unwrap().unwrap().saves, 900);
    assert_eq!(read_text(&*platform.store, &stored.path.with_extension("replaced")).unwrap(), FIXTURE);
}
