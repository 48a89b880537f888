//! A career's match as an event, and its pages as a season goes by.

use super::{
    harness::*,
    ties::{final_of, make_choices, open_career, playing_next_tie},
};
use crate::{
    career::{Career, Length, Standard, Tour, YOU, scouting, tests::played},
    decor::Cloth,
    game::{Aids, Command, Controller, Level},
    gui::{
        career::OpenCareer,
        play::PlayerCommand,
        state::{Menu, Mode},
    },
    rules::Variant,
    storage::replay_links,
};

pub(super) fn newcomer(tour: Tour) -> Career {
    Career::on_tour(tour, "Ann", Length::Short, Aids::default(), Standard::unknown(), 11)
}

/// The computer plays the person's next tie for them.
pub(super) fn play_tie(career: &mut Career, stand_in: Level) {
    career.begin(career.next_tie().unwrap());
    let game = played(career.match_setup().unwrap(), stand_in);
    career.take_result(&game);
    career.keep_moments(&game, |strokes| replay_links(&game, strokes));
}

pub(super) fn settle_tie(career: &mut Career, is_won: bool) {
    let id = career.next_tie().unwrap();
    let own = career.side_of(id, YOU).unwrap();
    career.forfeit(id, if is_won { own.other() } else { own });
}

/// With the first two ties won at the table, the first of them narrowly.
pub(super) fn in_first_final(tour: Tour) -> Career {
    let mut career = newcomer(tour);
    for _ in 0..2 {
        play_tie(&mut career, Level::Pro);
        career.advance_to_next_tie(900);
    }
    career.chronicle.ties[0].play.as_mut().unwrap().is_close = true;
    career
}

/// Three ties in four are won from here on, until the last event is lost.
pub(super) fn at_seasons_end(mut career: Career) -> Career {
    while !career.is_season_over() {
        match career.next_tie() {
            Some(_) => {
                let is_won = career.chronicle.ties.len() % 4 != 3 && career.weeks.len() < 7;
                settle_tie(&mut career, is_won)
            }
            None => career.advance_to_next_tie(900),
        }
    }
    career
}

fn career(game: &Game) -> &Career {
    &game.get::<OpenCareer>().saved.as_ref().unwrap().career
}

#[track_caller]
fn assert_says(game: &mut Game, all: &[&str]) {
    for words in all {
        assert!(game.says(words), "nothing says {words:?}");
    }
}

#[test]
fn a_final_is_introduced_named_at_the_table_and_marked_when_it_is_lost() {
    let mut game = Game::launch(None);
    let finalist = in_first_final(Tour::Snooker);
    let players = finalist.tie(finalist.next_tie().unwrap()).players().unwrap();
    let opponent = finalist.entrants[players[0] + players[1]].clone();
    open_career(&mut game, finalist);
    let line = scouting(opponent.persona.unwrap()).to_string();
    assert_says(&mut game, &[&line, "You have not met before", "This is for the title", "THIS SEASON'S GOALS"]);

    game.press("Play the match");
    assert_says(&mut game, &["THE CLUB HANDICAP, FINAL"]);
    game.set_fps(4.0);
    while !game.played().open_commands().contains(&Command::Concede) || game.played().computer_to_act().is_some() {
        game.until(|game| game.played().controller_to_act() == Some(Controller::Local));
        make_choices(&mut game);
    }
    game.request(PlayerCommand(Command::Concede));
    game.until(|game| game.played().is_over());
    assert_says(&mut game, &["allows a smile"]);
    game.until(|game| game.menu() == Menu::Summary);
    game.frames(4);
    assert_says(&mut game, &["You are the runner-up, and take £10 and 50 ranking points", "in the ranking"]);
    assert!(game.offers("Review"));

    game.press("Back to the event");
    assert_says(&mut game, &["Runner-up · The Club Handicap", &format!("{} lifts the trophy", opponent.name)]);
    game.press("Continue");
    assert_says(&mut game, &["The race for promotion", "Your rival", "High-break prize"]);
    assert!(game.offers("Next event"));
}

#[test]
fn a_title_is_presented_and_its_winning_visit_can_be_replayed_after_a_restart() {
    let mut champion = in_first_final(Tour::Snooker);
    play_tie(&mut champion, Level::Champion);
    let mut game = Game::launch(None);
    open_career(&mut game, champion);
    assert_says(&mut game, &["Champion · The Club Handicap", "It is your first title", "Jade cue"]);

    let mut game = game.relaunch();
    game.press_all(&["Career", "Ann · Snooker", "Continue", "Statistics"]);
    assert_says(&mut game, &["3–0"]);
    let label = game.controls().into_iter().find(|control| control.label.contains("final won")).unwrap().label;
    game.press(&label);
    assert_eq!((game.mode(), game.menu()), (Mode::Practice, Menu::Closed));
    game.press("Close");
    assert!(game.menu() == Menu::Career && game.offers(&label));
}

#[test]
fn a_season_ends_with_a_look_back_and_the_next_has_new_goals() {
    let mut game = Game::launch(None);
    open_career(&mut game, at_seasons_end(in_first_final(Tour::Pool)));
    assert_says(&mut game, &["The season is over", "finishes top", "The Landlord's Cup", "BEST RUN"]);
    game.press("Next season");
    assert!(career(&game).season == 2 && career(&game).goals_met() == 0 && game.offers("Play the match"));
}

#[test]
fn the_shop_shows_an_item_before_it_is_bought_and_will_not_sell_one_that_must_be_earned() {
    let mut rich = newcomer(Tour::Snooker);
    rich.figures[YOU].money = 100;
    let mut game = Game::launch(None);
    open_career(&mut game, rich);
    game.press_all(&["Trophies and kit", "Olive"]);
    assert!(game.says("Earned by winning promotion") && !game.offers("Use it"));
    game.press("Teal");
    assert_eq!((career(&game).kit.cloth, career(&game).cash()), (Cloth::Traditional, 100));
    game.press_all(&["Buy for £60…", "Buy it"]);
    assert_eq!((career(&game).kit.cloth, career(&game).cash()), (Cloth::Teal, 40));
}

#[test]
fn a_newcomer_is_not_asked_to_give_a_start() {
    let mut game = Game::launch(None);
    game.press_all(&["Career", "New career", "Make the draw"]);
    assert_says(&mut game, &["New, at 800", "and never give a start"]);
    let game = playing_next_tie(career(&game).clone());
    let setup = game.played().setup();
    assert!((0..2).all(|side| setup.computer[side].is_none() || setup.options.handicap[side] == 0));
}

#[test]
fn a_replay_that_is_left_for_another_career_leaves_nothing_behind() {
    let mut game = Game::launch(None);
    open_career(&mut game, in_first_final(Tour::Snooker));
    game.press_all(&["Draw", "←", "Statistics"]);
    let label = game.controls().into_iter().find(|control| control.label.contains("A break of")).unwrap().label;
    game.press(&label);
    open_career(&mut game, final_of(Variant::NineBall, 1, 1));
    assert_says(&mut game, &["This is for the title"]);
    game.press("Draw");
    assert_says(&mut game, &["SEMI-FINAL"]);
}
