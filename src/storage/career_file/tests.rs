use super::*;
use crate::{
    ai,
    career::{Length, TieId, Tour, Trophy, YOU},
    game::{Aids, Command, Level},
    physics::Stroke,
    platform::testing::MemoryStore,
    rules::{Declaration, Player, Variant},
    storage::MatchUpdate,
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/career-v1.json");
const RELEASED: &str = include_str!("../../../tests/fixtures/d55036a/career.json");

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
fn the_career_of_release_d55036a_opens_in_the_middle_of_its_final() {
    let (platform, path) = home_with(RELEASED);
    let saved = open_career(&platform, &path).unwrap();
    let career = &saved.career;
    assert_eq!((saved.saves, career.seed(), career.tour, career.length), (6, 7, Some(Tour::Pool), Length::Short));
    assert_eq!((career.season, career.weeks.len(), career.week().len(), career.rank_of(YOU)), (1, 1, 5, 64));
    let rivals =
        career.rivals().into_iter().map(|rival| (&*career.entrants[rival].name, career.figures[rival].head_to_head));
    assert_eq!(rivals.collect::<Vec<_>>(), [("Maud Inoff", [1, 0]), ("Mungo Hitandhope", [1, 0])]);
    let event = &career.week()[0];
    assert_eq!(career.playing(), Some(TieId(0, 0)));
    assert_eq!(career.event_title(&event.terms.name).to_string(), "The Club Handicap");
    assert_eq!(event.round_text(event.rounds.len() - 1).to_string(), "Final");

    let (game, _) = saved.resume(&platform).unwrap();
    assert_eq!((game.setup().variant, game.setup().best_of), (Variant::Blackball, 3));
    assert_eq!(game.setup().names, ["Ann", "Gulliver Flukeworth"]);
    assert_eq!((game.stroke_count(), game.frames_won(), game.frame().striker()), (6, [0, 0], Player::First));
    let balls = game.frame().balls();
    assert_eq!(balls[0].position.to_array(), [-0.4680642950864158, 0.0014632921072974536]);
    assert_eq!((0..balls.len()).filter(|&ball| !balls[ball].is_on_table()).collect::<Vec<_>>(), [2, 6, 11]);
}

#[test]
fn the_career_of_release_d55036a_can_be_saved_played_on_and_won() {
    let (platform, path) = home_with(RELEASED);
    let mut saved = open_career(&platform, &path).unwrap();
    let released_line = RELEASED.lines().next().unwrap();
    assert_eq!(saved.text().trim_end(), released_line, "nothing is dropped or changed");
    let (released_game, _) = saved.resume(&platform).unwrap();

    save(&platform, &mut saved).unwrap();
    let (mut game, mut autosave) = saved.resume(&platform).unwrap();
    assert_eq!(game.log(), released_game.log());
    game.play(Command::Strike { stroke: Stroke::new(45.0, 1.0), declaration: Declaration::None }).unwrap();
    autosave.save(&platform, MatchUpdate::take(&mut game, &mut 0)).unwrap();

    let mut reopened = open_career(&platform, &path).unwrap();
    assert_eq!(reopened, saved);
    let (resumed, _) = reopened.resume(&platform).unwrap();
    assert_eq!((resumed.stroke_count(), resumed.frame()), (7, game.frame()));

    reopened.career.forfeit(TieId(0, 0), Player::Second);
    save(&platform, &mut reopened).unwrap();
    let trophies = open_career(&platform, &path).unwrap().career.trophies;
    assert_eq!(trophies, [Trophy { season: 1, event: "The Club Handicap".to_owned() }]);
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
    first.career.forfeit(first.career.playing().unwrap(), Player::First);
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
