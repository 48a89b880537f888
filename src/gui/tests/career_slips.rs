//! A career loses nothing by a slip, by a restart or on its way to another device.

use std::{fs, path::PathBuf, thread::sleep, time::Duration};

use bevy::prelude::KeyCode;

use super::{harness::*, pseudo_language::survey::until_showing, slips::at_each_size, ties::*};
use crate::{
    career::{Career, Length, Tour, YOU},
    decor::{CueFinish, Venue},
    game::{Aids, AssistLevel, MatchId},
    gui::{
        career::OpenCareer,
        platform::{PlatformServices, RecordBook, Warnings},
        play::CurrentMatch,
        state::{Menu, MenuStack, Mode},
    },
    rules::Variant,
    storage::{list_careers, save_career},
    training::{Change, RatingRecord},
};

fn anns_career() -> Career {
    Career::on_tour(Tour::Snooker, "Ann", Length::Short, Aids::default(), 800, 5)
}

fn on_its_page(career: Career) -> Game {
    let mut game = Game::launch(None);
    open_career(&mut game, career);
    game
}

/// A final with a stroke played in it.
fn under_way() -> Game {
    let mut game = in_final(1);
    game.play_stroke();
    game
}

fn stored(game: &Game) -> Vec<Career> {
    list_careers(game.get::<PlatformServices>()).into_iter().map(|saved| saved.unwrap().career).collect()
}

fn has_match(game: &Game) -> bool {
    game.app.world().contains_resource::<CurrentMatch>()
}

/// Files are told apart by their times, which a disk keeps only roughly.
fn later() {
    sleep(Duration::from_millis(20));
}

#[test]
fn no_slip_forfeits_and_a_forfeit_clears_the_table_and_can_be_undone() {
    at_each_size(under_way, |game| {
        let log = game.played().log().to_vec();
        let forfeits = format!("{} forfeits", game.played().setup().names[0]);
        game.tap_all(&["Menu", "Career", "The Cup"]);
        game.slip_on("Forfeit…", "The match under way ends");
        assert!(champion(game).is_none() && has_match(game));

        game.tap_all(&["Forfeit…", &forfeits]);
        assert!(champion(game).is_some() && !has_match(game));
        assert_eq!((game.mode(), game.menu(), game.decor().venue), (Mode::Title, Menu::Career, Venue::Club));

        game.take_offer();
        assert!(stored(game)[0].week()[0].winner().is_none());
        game.tap_all(&["Continue the match"]);
        assert_eq!(game.played().log(), log);
    });
}

#[test]
fn a_forfeit_stands_once_the_career_has_moved_on_and_continue_leads_to_its_page() {
    let mut game = playing_next_tie(anns_career());
    game.press_all(&["Menu", "Career", "Ann", "Forfeit…"]);
    game.assert_says("Ann is out of the event");
    game.press_all(&["Ann forfeits", "One round"]);
    assert!(!game.offers("Undo"));
    game.press("Back");
    game.assert_says("Continue\nAnn's career · season 1, week 1");
    game.press("Continue");
    assert_eq!((game.menu(), has_match(&game)), (Menu::Career, false));
}

#[test]
fn continue_resumes_a_match_that_was_brought_back_on_the_title_screen() {
    for is_deleted in [false, true] {
        let mut game = under_way();
        let log = game.played().log().to_vec();
        let forfeits = format!("{} forfeits", game.played().setup().names[0]);
        game.press_all(&["Menu", "Career"]);
        game.press_all(&if is_deleted {
            vec!["Delete…", "Delete it"]
        } else {
            vec!["The Cup", "Forfeit…", &forfeits]
        });
        game.tap(KeyCode::Escape);
        assert_eq!(game.menu(), Menu::Title);
        game.take_offer();
        game.press("Continue");
        assert_eq!((game.menu(), game.played().log()), (Menu::Closed, &log[..]));
    }
}

#[test]
fn a_save_by_another_copy_is_taken_up_and_never_overtaken() {
    let mut game = on_its_page(anns_career());
    let mut theirs = list_careers(game.get::<PlatformServices>()).remove(0).unwrap();
    theirs.career.rename("Theirs");
    theirs.saves += 1;
    save_career(game.get::<PlatformServices>(), &theirs).unwrap();
    game.press_all(&["Forfeit…", "Ann forfeits"]);
    assert!(game.get::<Warnings>().all()[0].to_string().contains("another copy"));
    assert_eq!(game.get::<OpenCareer>().saved.as_ref(), Some(&theirs));
    game.tap(KeyCode::Escape);
    game.frames(30);
    game.press_all(&["Forfeit…", "Ann forfeits"]);
    assert_eq!(stored(&game)[0].name, "Theirs");
}

#[test]
fn money_is_spent_only_when_asked_and_comes_back() {
    let launch = || {
        let mut career = anns_career();
        career.figures[YOU].money = 100;
        on_its_page(career)
    };
    let kit = |game: &Game| (stored(game)[0].kit.cue, stored(game)[0].cash());
    at_each_size(launch, |game| {
        game.tap_all(&["Trophies and kit", "Maple"]);
        game.slip_on("Buy for £15…", "It costs £15, which leaves £85 to spend.");
        assert_eq!(kit(game), (CueFinish::Ash, 100));
        game.tap_all(&["Buy for £15…", "Buy it"]);
        assert_eq!(kit(game), (CueFinish::Maple, 85));
        game.take_offer();
        assert_eq!(kit(game), (CueFinish::Ash, 100));
    });
}

#[test]
fn no_slip_deletes_a_career_and_a_deleted_one_comes_back_with_its_match() {
    at_each_size(under_way, |game| {
        let log = game.played().log().to_vec();
        game.tap_all(&["Menu", "Career"]);
        game.slip_on("Delete…", "So does the match under way.");
        assert_eq!(stored(game).len(), 1);

        game.tap_all(&["Delete…", "Delete it"]);
        assert!(stored(game).is_empty() && !has_match(game) && !game.offers("Rename"));
        assert_eq!(game.menu(), Menu::Careers);
        game.assert_says("“The Cup” is deleted.");

        game.take_offer();
        game.tap_all(&["The Cup", "Continue the match"]);
        assert_eq!(game.played().log(), log);
    });
}

#[test]
fn a_career_is_named_at_its_start_and_renamed_in_mid_match_in_a_browser() {
    let (mut game, _) = Game::on_page(None, false);
    game.press_all(&["Career", "New career", "A name for the save"]);
    game.type_text(" First try ");
    game.press("Make the draw");
    game.assert_says("First try · Club: season 1, week 1");

    let mut game = under_way();
    game.press_all(&["Menu", "Career", "Rename"]);
    game.type_text("Friday night");
    game.tap(KeyCode::Enter);
    game.frames(2);
    assert!(game.control("Friday night · The Cup").is_positive());
    game.press_all(&["Back", "Resume"]);
    make_choices(&mut game);
    game.play_stroke();
    let game = game.relaunch_and_continue();
    assert_eq!((game.played().stroke_count(), &*stored(&game)[0].name), (2, "Friday night"));
}

#[test]
fn continue_opens_whatever_was_played_last_and_says_what_that_is() {
    let mut game = Game::snooker();
    game.play_stroke();
    later();
    open_career(&mut game, final_of(Variant::NineBall, 1, 1));
    game.press("Play the match");
    make_choices(&mut game);
    game.play_stroke();
    let (log, [first, second]) = (game.played().log().to_vec(), game.played().setup().names.clone());
    game.press_all(&["Menu", "Title screen"]);
    game.assert_says(&format!("Continue\nThe Cup, Final · {first} 0–0 {second}"));

    let mut game = game.relaunch();
    game.assert_says(&format!("Continue\nThe Cup, Final · {first} v {second}"));
    game.press("Continue");
    assert_eq!((game.decor().venue, game.played().log()), (Venue::Final, &log[..]));

    later();
    game.press_all(&["Menu", "New match", "A friend", "Play"]);
    game.play_stroke();
    let mut game = game.relaunch();
    until_showing(&mut game, "Continue\nPlayer 1 0–0 Player 2 · Snooker · stroke 2");
    game.press("Continue");
    assert_eq!(game.played().setup().names[0], "Player 1");
}

#[test]
fn after_a_finished_tie_continue_leads_to_the_career_unless_that_is_over_too() {
    for (entrants_left, button, page) in [(4, "Continue", Menu::Career), (2, "Last match", Menu::Closed)] {
        let mut career = final_of(Variant::NineBall, 1, 1);
        if entrants_left == 4 {
            let event = &mut career.weeks[0][0];
            event.rounds.pop();
            event.rounds[0][0].score = None;
        }
        let mut game = playing_next_tie(career);
        make_choices(&mut game);
        concede(&mut game);
        assert!(game.played().is_over());
        let mut game = game.relaunch();
        game.until_offered(button);
        game.press(button);
        assert_eq!(game.menu(), page);
    }
}

fn rate(game: &mut Game, player: &str, rating: u16, frames: u32) {
    let record = RatingRecord {
        player: player.to_owned(),
        assist: AssistLevel::Casual,
        rating,
        frames,
        last: (MatchId(frames), 0),
    };
    game.get_mut::<RecordBook>().note(Change::Rating(record));
}

fn export(game: &mut Game) -> PathBuf {
    game.get_mut::<MenuStack>().open(Menu::Careers);
    game.frames(4);
    game.press("Export");
    fs::read_dir(game.folder.path().join("exports")).unwrap().next().unwrap().unwrap().path()
}

#[test]
fn everyones_rating_travels_with_a_career_unless_more_has_been_played_at_the_other_end() {
    let mut first = on_its_page(final_of(Variant::NineBall, 1, 1));
    for (player, rating) in [("Ann", 1100), ("Ben", 1200), ("Cat", 1300), ("Zed", 1400)] {
        rate(&mut first, player, rating, 10);
    }
    let file = export(&mut first);

    let mut second = Game::launch(None);
    rate(&mut second, "Ben", 700, 3);
    rate(&mut second, "Cat", 900, 11);
    second.drop_file(&file);
    let second = second.relaunch();
    let ratings =
        ["Ann", "Ben", "Cat", "Dan", "Zed"].map(|name| second.get::<RecordBook>().rating(name, AssistLevel::Casual));
    assert_eq!(ratings, [1100, 1200, 900, 800, 800]);
}

#[test]
fn a_career_that_was_played_on_at_both_ends_is_kept_twice_and_the_player_told() {
    let [mut here, mut there] = [0, 1].map(|side| {
        let mut game = in_final(1);
        let forfeits = format!("{} forfeits", game.played().setup().names[side]);
        game.press_all(&["Menu", "Career", "The Cup", "Forfeit…", &forfeits]);
        game
    });
    here.drop_file(&export(&mut there));
    assert!(here.get::<Warnings>().all()[0].to_string().contains("both are kept"));
    assert_eq!((stored(&here).len(), champion(&here)), (2, champion(&there)));
}
