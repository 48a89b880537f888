//! The steps between the assist levels: practising at each, their tips, and the offer of the next.

use bevy::prelude::*;

use super::harness::*;
use crate::{
    game::{Aids, AssistLevel, Level, Setup},
    gui::{
        career::OpenCareer,
        cue::{Cue, Striker},
        platform::{Preferences, RecordBook},
        state::Menu,
    },
    physics::Stroke,
    rules::{Variant, spec::Discipline},
    storage::built_in_drill,
    training::{Change, DayRecord, Rate, Tally},
};

const IMPROVER: Aids = Aids::at(AssistLevel::Improver);

#[test]
fn improver_has_true_lines_hints_and_cueing_by_hand_but_no_undo() {
    let mut game = easy_red(Setup { aids: [IMPROVER; 4], ..Setup::new(Variant::Snooker) });
    assert!(game.offers("Hint") && game.offers("Hold and cue") && game.offers("Guide: short"));
    game.get_mut::<Cue>().take(Stroke::new(90.0, 1.0));
    game.frames(2);
    assert!(game.guide().prediction.as_ref().unwrap().rest[7].pocket.is_some());
    // A tenth of a second early.
    game.holding(KeyCode::Space, |game| game.frames(47));
    game.frames(2);
    game.settle();
    assert!(game.frame().scores() == [1, 0] && !game.offers("Undo"));
}

#[test]
fn a_drill_keeps_a_best_for_each_level_and_its_level_through_a_restart() {
    let drill = built_in_drill("first-pots").unwrap();
    let best = |game: &Game, aids| game.get::<RecordBook>().achievements.drill_best(&drill.id, aids);
    let mut game = Game::launch(None);
    game.press("Drills");
    game.until_offered("First pots");
    game.press("Improver");
    game.press_and_pause("First pots");
    drill.goal.solution[..2].iter().for_each(|&stroke| game.play_as_set(stroke));
    assert_eq!([IMPROVER, Aids::default()].map(|aids| best(&game, aids)), [Some(2), None]);

    game.frames(3);
    let mut game = game.relaunch();
    game.get_mut::<Preferences>().practice_assist = AssistLevel::Tournament;
    game.press_and_pause("Practice");
    assert_eq!(game.get::<Striker>().aids, IMPROVER);
    game.press("Level: Improver");
    game.press_and_pause("Casual");
    assert_eq!((game.get::<Striker>().aids, game.practice().drill.as_ref().unwrap().1.score()), (Aids::default(), 0));
    game.play_as_set(drill.goal.solution[0]);
    assert_eq!([IMPROVER, Aids::default()].map(|aids| best(&game, aids)), [Some(2), Some(1)]);
}

#[test]
fn the_practice_table_keeps_its_physics_panel_at_any_level() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.press_all(&["Level: Casual", "Tournament", "Physics"]);
    game.slide("Ball restitution", 0.5);
    assert!(game.get::<Striker>().aids.must_cue() && !game.position().physics.is_standard_on(&game.position().table));
}

#[test]
fn the_first_match_at_club_explains_cueing_to_a_player_who_has_dismissed_casuals_tips() {
    let mut game = Game::playing(Setup { aids: [Aids::at(AssistLevel::Club); 4], ..Setup::new(Variant::Snooker) });
    game.get_mut::<Preferences>().higher_tips_seen = [0; 3];
    game.frames(3);
    assert!(game.says("At this level you cue by hand. Hold the right mouse button"));
    game.press("No more tips");
    assert_eq!(game.get::<Preferences>().higher_tips_seen, [0, 4, 0]);
}

pub(super) fn give_pots(game: &mut Game, player: &str, made: u32) {
    let (game_played, tally) =
        (Discipline::of(Variant::Snooker), Tally { pots: Rate { made, tried: 40 }, ..default() });
    let day = DayRecord {
        player: player.into(),
        game: Some(game_played),
        assist: default(),
        set_strokes: false,
        day: 1,
        tally,
    };
    game.get_mut::<RecordBook>().note(Change::Day(day));
}

fn lose(game: &mut Game) {
    game.press_all(&["Menu", "Concede…", "Player 1 concedes"]);
    game.until(|game| game.menu() == Menu::Summary);
    game.frames(4);
}

#[test]
fn the_next_level_is_offered_once_when_the_figures_say_so() {
    let against_novice = |made| {
        let mut game = Game::playing(Setup { computer: [None, Some(Level::Novice)], ..Setup::new(Variant::Snooker) });
        give_pots(&mut game, "Player 1", made);
        lose(&mut game);
        game
    };
    assert!(!against_novice(20).offers("Play again at Improver"));

    let mut game = against_novice(30);
    assert!(game.says("You made 30 of your last 40 pots at Casual.") && game.offers("Play again at Improver"));
    game.press_all(&["Rematch"]);
    game.until(|game| game.is_still() && game.played().computer_to_act().is_none());
    lose(&mut game);
    assert!(!game.offers("Play again at Improver"));

    let mut game = against_novice(30);
    game.press("Play again at Improver");
    assert_eq!((game.played().setup().aids[0], game.get::<Preferences>().assist[0]), (IMPROVER, AssistLevel::Improver));
}

#[test]
fn a_career_moves_up_only_between_events() {
    let mut game = Game::launch(None);
    give_pots(&mut game, "Player 1", 30);
    game.press("Career");
    game.until_offered("New career");
    game.press_all(&["New career", "Make the draw"]);
    assert!(!game.offers("Move up to Improver…") && !game.offers("Take the step…"));
    game.press_all(&["Forfeit…", "Player 1 forfeits", "OK", "Continue"]);
    assert!(game.offers("Take the step…"));
    game.press_all(&["Move up to Improver…", "Move up", "OK"]);
    assert!(!game.offers("Take the step…"));
    game.press_all(&["Next event", "Play the match"]);
    game.frames(5);
    assert_eq!(game.played().setup().aids(game.get::<Striker>().seat.unwrap()), IMPROVER);
    let game = game.relaunch_and_continue();
    assert_eq!(game.get::<OpenCareer>().saved.as_ref().unwrap().career.aids, IMPROVER);
}
