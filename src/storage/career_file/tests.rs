use super::{transfer::import_career, *};
use crate::{
    ai,
    career::{Item, Length, TieId, Tour, Trophy, YOU},
    decor::CueFinish,
    game::{Aids, Command, Level},
    physics::Stroke,
    platform::testing::MemoryStore,
    rules::{Declaration, Player, Variant},
    storage::MatchUpdate,
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/career-v1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/career-v2.json");
const VERSION_3: &str = include_str!("../../../tests/fixtures/career-v3.json");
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
    assert_eq!((career.season, career.weeks.len(), career.week().len(), career.rank_of(YOU)), (1, 1, 5, 52));
    assert_eq!((career.figures[YOU].points, career.points()[YOU]), (0, 50), "a finalist is sure of some points");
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
    let released_line = RELEASED.lines().next().unwrap().replacen("\"version\":1", "\"version\":3", 1);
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
        ("\"version\":1", "\"version\":4", "update Screwback"),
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
    let import = |text: &str| import_career(&platform, Path::new("download.json"), text);
    let later = VERSION_2.replacen("\"saves\":1", "\"saves\":900", 1);
    let cut = later.find("screwback-match").unwrap() + 40;
    assert!(import(&later[..cut]).unwrap_err().to_string().contains("the match after the career"));
    assert_eq!(import(FIXTURE).unwrap().unwrap().saved.path, path);
    assert_eq!(read_text(&*platform.store, &path).unwrap(), FIXTURE);
    assert_eq!(import(&later).unwrap().unwrap().saved.saves, 900);
    assert_eq!(read_text(&*platform.store, &path.with_extension("replaced")).unwrap(), FIXTURE);
}

/// Opens a file on another device.
fn arrive(platform: &Platform, text: &str) -> Result<transfer::ImportedCareer, FileError> {
    import_career(platform, Path::new("download.json"), text).map(Option::unwrap)
}

#[test]
fn version_3_keeps_its_chronicle_and_refuses_one_that_makes_no_sense() {
    let (platform, path) = home_with(VERSION_3);
    let saved = open_career(&platform, &path).unwrap();
    assert_eq!(saved.text().trim_end(), VERSION_3.lines().next().unwrap());
    let (career, chronicle) = (&saved.career, &saved.career.chronicle);
    assert_eq!((chronicle.ties.len(), chronicle.goals.len(), career.figures[YOU].form.wins_in_a_row()), (6, 3, 1));
    assert_eq!(career.result_text(&chronicle.ties[4]).to_string(), "Lost to Wendell Wobbleton 35–46");
    let mut links = chronicle.moments.iter().flat_map(|moment| &moment.replay).map(|stroke| &stroke.link);
    assert!(
        chronicle.moments.len() > 3 && links.all(|link| crate::storage::shot_link::find_shot(link).unwrap().is_ok())
    );

    for (good, bad, cause) in
        [("\"opponent\":", "\"opponent\":64", "not among the entrants"), ("\"form\":\"", "\"form\":\"é", "W and L")]
    {
        let (platform, path) = home_with(&VERSION_3.replacen(good, bad, 1));
        let error = open_career(&platform, &path).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_older_career_gets_its_goals_with_the_next_event() {
    let (platform, path) = home_with(FIXTURE);
    let mut career = open_career(&platform, &path).unwrap().career;
    while career.weeks.len() == 2 {
        assert!(career.chronicle.goals.is_empty());
        match career.next_tie() {
            Some(id) => career.forfeit(id, Player::First),
            None => career.advance(900),
        }
    }
    assert!(career.chronicle.goals.len() == 3 && career.goals_met() == 0 && career.check().is_ok());
}

#[test]
fn version_2_brings_its_name_and_ratings_and_is_exported_as_it_came() {
    let (platform, _) = MemoryStore::platform();
    let transfer::ImportedCareer { saved, ratings, arrival } = arrive(&platform, VERSION_2).unwrap();
    assert_eq!(
        (&*saved.career.name, saved.career.trophies.len(), arrival),
        ("The long road", 1, transfer::Arrival::Alone)
    );
    assert_eq!(
        ratings.iter().map(|each| (&*each.player, each.rating, each.frames)).collect::<Vec<_>>(),
        [("Zoë", 1012, 7)]
    );
    assert_eq!(saved.resume(&platform).unwrap().0.stroke_count(), 3);
    assert_eq!(
        saved.text_for_export(&platform, &ratings).unwrap(),
        VERSION_2.replacen("\"version\":2", "\"version\":3", 1)
    );
}

#[test]
fn a_file_cannot_bring_a_strangers_rating_or_an_endless_name() {
    let (platform, _) = MemoryStore::platform();
    for (good, bad, cause) in [
        ("\"player\":\"Zoë\"", "\"player\":\"Ben\"", "a person in the career"),
        ("\"assist\":\"casual\"", "\"assist\":\"club\"", "its assist level"),
        ("The long road", &*"o".repeat(41), "at most 40"),
    ] {
        let error = arrive(&platform, &VERSION_2.replacen(good, bad, 1)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(list_careers(&platform).is_empty());
}

#[test]
fn a_file_without_ratings_offers_the_one_that_its_week_began_with() {
    let (platform, _) = MemoryStore::platform();
    let career = Career::on_tour(Tour::Pool, "Zoë", Length::Short, Aids::default(), 1234, 9);
    let ratings = arrive(&platform, &SavedCareer::new(&platform, career).text()).unwrap().ratings;
    assert_eq!(ratings.iter().map(|each| (each.rating, each.frames)).collect::<Vec<_>>(), [(1234, 0)]);
}

/// Something that a player does to the fixture's career, in the middle of its match.
type Play = fn(&Platform, &mut SavedCareer);

const NOTHING: Play = |_, _| {};
const SAVE_AGAIN: Play = |platform, saved| save(platform, saved).unwrap();
const STRIKE_LEFT: Play = |platform, saved| strike(platform, saved, 45.0);
const STRIKE_RIGHT: Play = |platform, saved| strike(platform, saved, -45.0);
const WIN: Play = |platform, saved| forfeit(platform, saved, Player::Second);
const LOSE: Play = |platform, saved| forfeit(platform, saved, Player::First);
const BUY: Play = |platform, saved| {
    saved.career.figures[crate::career::YOU].money += 20;
    saved.career.take_up(Item::Cue(CueFinish::Maple));
    assert_eq!(saved.career.kit.cue, CueFinish::Maple);
    save(platform, saved).unwrap();
};
const RENAME: Play = |platform, saved| {
    for name in ["One", "Two", "Three"] {
        saved.career.rename(name);
        save(platform, saved).unwrap();
    }
};
const END_SEASON: Play = |platform, saved| {
    while saved.career.season == 1 {
        match saved.career.next_tie() {
            Some(tie) => saved.career.forfeit(tie, Player::Second),
            None => saved.career.advance(800),
        }
    }
    save(platform, saved).unwrap();
};

fn strike(platform: &Platform, saved: &SavedCareer, aim_deg: f64) {
    let (mut game, mut autosave) = saved.resume(platform).unwrap();
    game.finish_shot();
    while let Some(&choice @ Command::Choose(_)) = game.open_commands().first() {
        game.apply(choice).unwrap();
    }
    game.play(Command::Strike { stroke: Stroke::new(aim_deg, 0.1), declaration: Declaration::None }).unwrap();
    autosave.save(platform, MatchUpdate::take(&mut game, &mut 0)).unwrap();
}

fn forfeit(platform: &Platform, saved: &mut SavedCareer, side: Player) {
    saved.career.forfeit(saved.career.playing().unwrap(), side);
    save(platform, saved).unwrap();
}

#[test]
fn a_career_that_comes_back_replaces_only_a_save_that_it_has_gone_on_from() {
    #[derive(Debug, PartialEq)]
    enum Outcome {
        Replaces,
        Refused,
        BothKept,
        Same,
    }
    use Outcome::*;
    let cases = [
        (NOTHING, STRIKE_LEFT, Replaces),
        (NOTHING, RENAME, Replaces),
        (NOTHING, BUY, Replaces),
        (NOTHING, END_SEASON, Replaces),
        (RENAME, WIN, Replaces),
        (SAVE_AGAIN, NOTHING, Same),
        (STRIKE_LEFT, NOTHING, Refused),
        (STRIKE_LEFT, RENAME, Refused),
        (LOSE, RENAME, Refused),
        (END_SEASON, NOTHING, Refused),
        (STRIKE_LEFT, STRIKE_RIGHT, BothKept),
        (STRIKE_LEFT, BUY, BothKept),
        (LOSE, WIN, BothKept),
        (LOSE, END_SEASON, BothKept),
    ];
    for (case, (here, there, expected)) in cases.into_iter().enumerate() {
        let [(home, own), (_, sent)] = [here, there].map(|play| {
            let (platform, path) = home_with(FIXTURE);
            let mut saved = open_career(&platform, &path).unwrap();
            play(&platform, &mut saved);
            let text = saved.text_for_export(&platform, &[]).unwrap();
            (platform, text)
        });
        let outcome = match arrive(&home, &sent) {
            Ok(imported) if imported.arrival == transfer::Arrival::SecondCopy => BothKept,
            Ok(imported) if imported.arrival == transfer::Arrival::Later => Replaces,
            Ok(_) => Same,
            Err(_) => Refused,
        };
        assert_eq!(outcome, expected, "case {case}");
        // The same file again makes no third.
        let _ = arrive(&home, &sent);
        let kept: Vec<SavedCareer> = list_careers(&home).into_iter().map(Result::unwrap).collect();
        assert_eq!(kept.len(), if outcome == BothKept { 2 } else { 1 }, "case {case}");
        let has_own = kept.iter().any(|saved| saved.text_for_export(&home, &[]).unwrap() == own);
        assert_eq!(has_own, outcome != Replaces, "case {case}");
    }
}
