//! Careers, tournaments, characters and ratings, from the title screen.

use bevy::prelude::KeyCode;

use super::harness::*;
use crate::{
    career::{Career, YOU},
    decor::{CueFinish, Venue},
    game::{AssistLevel, Command, Controller},
    gui::{
        career::OpenCareer,
        platform::{Preferences, RecordBook},
        state::{Menu, Mode},
    },
    i18n::ToText,
};

fn career(game: &Game) -> &Career {
    &game.get::<OpenCareer>().saved.as_ref().unwrap().career
}

/// Makes any choice that the toss has left to the person, and waits for their stroke.
fn until_own_stroke(game: &mut Game) {
    game.set_fps(4.0);
    loop {
        game.until(|game| game.played().controller_to_act() == Some(Controller::Local));
        game.frames(3);
        let Some(Command::Choose(choice)) = game.played().open_commands().first().copied() else {
            return game.set_fps(60.0);
        };
        game.press(&choice.to_text().to_string());
    }
}

fn concede(game: &mut Game) {
    until_own_stroke(game);
    game.press_all(&["Menu", "Concede…", "Player 1 concedes"]);
    game.set_fps(4.0);
    game.until(|game| game.menu() == Menu::Summary);
    game.frames(4);
}

#[test]
fn a_career_match_survives_a_kill_in_mid_stroke_and_its_defeat_counts() {
    let mut game = Game::launch(None);
    game.get_mut::<Preferences>().venue = Venue::Final;
    game.press_all(&["Career", "New career", "Make the draw", "Play the match"]);
    assert_eq!((game.mode(), game.decor().venue), (Mode::Match, Venue::Club));
    until_own_stroke(&mut game);
    // Changing the career in mid-match must not part the match from its file.
    game.press_all(&["Menu", "Career", "Player 1 · Snooker", "Trophies and kit"]);
    game.get_mut::<OpenCareer>().saved.as_mut().unwrap().career.figures[YOU].money = 15;
    game.frames(2);
    game.press_all(&["Maple", "Buy for", "Buy it", "Back", "Back", "Resume"]);
    game.frames(4);
    assert_eq!(game.decor().cue, CueFinish::Maple);
    game.strike();
    game.frames(2);
    let (log, stroke) = (game.played().log().to_vec(), game.played().pending_stroke().cloned());

    let mut game = game.relaunch();
    game.press_all(&["Career", "Player 1 · Snooker", "Continue the match"]);
    assert_eq!((game.played().log(), game.played().pending_stroke().cloned()), (&log[..], stroke));
    concede(&mut game);
    game.press("Back to the event");
    assert_eq!(career(&game).figures[career(&game).rivals()[0]].head_to_head, [0, 1]);

    let mut game = game.relaunch();
    game.press_all(&["Career", "Player 1 · Snooker", "Continue", "Calendar", "Rankings", "Rivals", "Trophies and kit"]);
    assert!(career(&game).is_week_over() && career(&game).figures[YOU].money > 15);
    game.press("Next event");
    assert_eq!(career(&game).weeks.len(), 2);
}

#[test]
fn a_tie_between_characters_can_be_watched_and_its_result_stands() {
    let mut game = Game::launch(None);
    game.press_all(&["Career", "New tournament", "9-ball", "Champion", "Make the draw", "Watch "]);
    let tie = career(&game).playing().unwrap();
    game.set_fps(2.0);
    game.tap(KeyCode::KeyB);
    game.until(|game| game.played().is_over());
    game.frames(3);
    assert_eq!(career(&game).tie(tie).score, Some(game.played().frames_won()));
}

#[test]
fn an_even_match_is_against_a_character_near_the_players_rating_and_moves_it() {
    let mut game = Game::launch(None);
    game.press_all(&["New match", "Choose a character", "Wilf Wrongball", "Play"]);
    assert_eq!(game.played().setup().names[1], "Wilf Wrongball");
    game.press_all(&["Menu", "New match", "Find me an even match", "Play"]);
    assert!(game.played().setup().personas[1].unwrap().rating.abs_diff(800) < 30);
    concede(&mut game);
    let rating = game.get::<RecordBook>().rating("Player 1", AssistLevel::Casual);
    assert!((660..700).contains(&rating), "{rating}");
    assert_eq!(game.relaunch().get::<RecordBook>().rating("Player 1", AssistLevel::Casual), rating);
}
