//! The tour's stops at the table.

use bevy::prelude::KeyCode;

use super::{PHONE, SMALL, Tour, faults, pages::sign_in};
use crate::{
    DVec2, ai,
    career::roster,
    game::{Aids, AssistLevel, Command, Controller, Level, Match, Seat, SeatId, Setup},
    gui::{
        cue::{Cue, Hints},
        occasion::Banners,
        platform::{Preferences, Warnings},
        play::ComputerPlayer,
        table::ScreenLayout,
        tests::harness::{Game, STRAIGHT_BLUE, easy_red},
    },
    i18n::{Text, ToText},
    physics::Stroke,
    rules::{Frame, Player, Variant},
    storage::{Opened, Settings, Venue},
    training::Moment,
};

fn friends(variant: Variant) -> Setup {
    let mut setup = Setup { names: ["Ann", "Ben"].map(str::to_owned), ..Setup::new(variant) };
    setup.options.undo = true;
    setup
}

fn against_a_character(variant: Variant) -> Setup {
    let mut setup = Setup { best_of: 5, ..friends(variant) };
    let character = roster().iter().max_by_key(|character| character.name.len()).unwrap();
    setup.set_persona(SeatId::lead(Player::Second), &character.name, character.persona.unwrap());
    setup
}

fn playing(game: Match) -> Game {
    sign_in(Game::launch(Some(Opened::Match(Box::new(game)))), "Ann")
}

/// Ann and Ben, some way into a match whose strokes so far the computer has chosen.
pub fn played_by_computers(variant: Variant, best_of: u32) -> Match {
    let mut game = Match::new(Setup { best_of, ..friends(variant) }).unwrap();
    let has_groups = |game: &Match| game.frame().group(Player::First).is_some();
    while game.stroke_count() < 14 && !(has_groups(&game) && game.stroke_count() > 2) {
        for command in ai::choose(&game, Level::Club) {
            game.play(command).unwrap();
        }
    }
    game
}

fn play(game: &mut Game, stroke: Stroke) {
    game.get_mut::<Cue>().stroke = stroke;
    game.strike();
    game.set_fps(10.0);
    game.until(Game::is_still);
}

const POT: f64 = 1.3;

/// Ann has potted the blue, and has the pink straight into the lower middle pocket and then the black to pot.
pub fn clearing_up() -> Game {
    let setup = friends(Variant::Snooker);
    let places = [(0, (0.0, 0.1)), (4, (0.0, 0.4)), (5, (0.0, -0.5)), (6, (1.2, 0.3))];
    let frame = Frame::arranged(setup.variant, setup.options, &places.map(|(ball, place)| (ball, DVec2::from(place))));
    let mut game = playing(Match::new(setup).unwrap().with_frame(frame));
    play(&mut game, Stroke::new(90.0, POT).with_tip(0.0, -0.3));
    game
}

pub fn each_game(tour: &mut Tour) {
    for &variant in Variant::ALL {
        tour.stop(&mut playing(Match::new(against_a_character(variant)).unwrap()), &variant.translated());
    }
    tour.stop(&mut playing(played_by_computers(Variant::EightBall, 5)), "8-ball with groups");
    let names = ["Ægir Guðmundsson", "Nguyễn Thị Minh Khai"].map(String::from);
    let mut setup = Setup { names, aids: [Aids::at(AssistLevel::Tournament); 4], ..Setup::new(Variant::Snooker) };
    for (side, name) in Player::BOTH.into_iter().zip(["Cat Lee", "Dev Rao"]) {
        setup.set_seat(SeatId::partner(side), Seat::new(name, Controller::Local));
    }
    tour.stop(&mut playing(Match::new(setup).unwrap()), "doubles");
}

pub fn venues_and_the_view(tour: &mut Tour) {
    let mut game = playing(played_by_computers(Variant::Snooker, 3));
    game.tap(KeyCode::KeyH);
    game.until(|game| !game.get::<Hints>().task.is_busy());
    for venue in Venue::CHOICES {
        game.get_mut::<Preferences>().venue = venue;
        tour.stop(&mut game, &format!("venue {venue:?}"));
        tour.press(&mut game, &["View"], &format!("view in venue {venue:?}"));
        game.press("View");
    }
    tour.press(&mut game, &["Loupe"], "loupes");
    game.press_all(&["Loupe", "View"]);
    game.strike();
    tour.stop(&mut game, "view through the shot");
    game.settle();
    tour.press(&mut game, &["Replay"], "replay down the cue");
    for variant in [Variant::EightBall, Variant::ThreeCushion] {
        tour.press(
            &mut playing(played_by_computers(variant, 3)),
            &["View"],
            &format!("view at {}", variant.translated()),
        );
    }
}

pub fn moments(tour: &mut Tour) {
    let mut game = playing(Match::new(friends(Variant::Snooker)).unwrap());
    play(&mut game, Stroke::new(90.0, Stroke::SOFTEST));
    tour.stop(&mut game, "foul");
    game.tap(KeyCode::KeyP);
    tour.stop(&mut game, "foul with the physics panel");
    game.press(&game.played().open_commands().iter().find_map(choice_label).unwrap());
    game.slide("Ball restitution", 0.5);
    tour.stop(&mut game, "physics that is not standard");

    let mut game = clearing_up();
    play(&mut game, Stroke::new(-90.0, POT).with_tip(0.0, -0.3));
    tour.stop(&mut game, "break counter");
    tour.press(&mut game, &["Replay", "Pause"], "replay");
    tour.press(&mut game, &["Close", "Menu", "Concede…", "Ben concedes", "Accept the concession"], "a win");

    let (before, stroke) = short_of_fifty();
    let mut game = playing(before);
    play(&mut game, stroke);
    assert!(game.get::<Banners>().waiting.front().is_some_and(|banner| banner.title == Moment::Fifty.to_text()));
    tour.stop(&mut game, "a fifty");

    let mut game = easy_red(Setup { computer: [Some(Level::Novice), None], ..friends(Variant::Snooker) });
    game.until(|game| game.get::<ComputerPlayer>().intention.is_some());
    tour.stop(&mut game, "the computer's visit");
}

/// A match with a break under way, and the stroke that takes it to fifty.
pub fn short_of_fifty() -> (Match, Stroke) {
    let mut game = Match::new(Setup { best_of: 9, ..friends(Variant::Snooker) }).unwrap();
    loop {
        let before = game.clone();
        for command in ai::choose(&game, Level::Champion) {
            game.play(command).unwrap();
        }
        if game.frame().current_break() >= 50 {
            return (before, game.log().last().unwrap().stroke().unwrap().input.stroke);
        }
        assert!(!game.is_over(), "the match had no fifty");
    }
}

fn choice_label(command: &Command) -> Option<String> {
    if let Command::Choose(choice) = command { Some(choice.translated()) } else { None }
}

pub fn cards(tour: &mut Tour) {
    for level in [AssistLevel::Casual, AssistLevel::Club] {
        let setup = Setup { aids: [Aids::at(level); 4], ..against_a_character(Variant::Snooker) };
        let mut game = playing(Match::new(setup).unwrap());
        game.get_mut::<Preferences>().set_tips_seen_at(level, 0);
        tour.stop(&mut game, &format!("tip at {}", level.translated()));
    }
    let mut game = playing(played_by_computers(Variant::Snooker, 1));
    game.get_mut::<Preferences>().tips_seen = 1;
    tour.stop(&mut game, "tip among the balls");
    game.get_mut::<Warnings>().add(Text::verbatim("The match could not be saved: the disk is full."));
    tour.stop(&mut game, "warning");

    let mut game =
        sign_in(easy_red(Setup { aids: [Aids::at(AssistLevel::Club); 4], ..friends(Variant::Snooker) }), "Ann");
    game.holding(KeyCode::Space, |game| game.frames(40));
    game.settle();
    tour.stop(&mut game, "a stroke that was cued");

    let mut game = playing(played_by_computers(Variant::EightBall, 5));
    game.get_mut::<Preferences>().tips_seen = 1;
    tour.stop(&mut game, "tip at pool");
    tour.press(&mut game, &["View"], "help down the cue");
    game.press_all(&["View", "No more tips"]);
    play(&mut game, Stroke::new(90.0, Stroke::SOFTEST));
    tour.stop(&mut game, "foul at pool");

    let mut game = sign_in(easy_red(friends(Variant::Snooker)), "Ann");
    play(&mut game, Stroke::new(91.6, POT));
    tour.stop(&mut game, "coach");
}

pub fn practice(tour: &mut Tour) {
    let mut game = Game::practising(STRAIGHT_BLUE);
    tour.stop(&mut game, "practice");
    tour.press(&mut game, &["Tables"], "tables");
    tour.press(&mut game, &["8-ball", "Physics"], "physics panel");
    tour.stop_after(&mut game, "offer to undo", |game| {
        game.frames(4);
        game.slide("Ball restitution", 0.5);
        game.press("Reset");
    });
    tour.press(&mut game, &["OK", "Experiments…"], "experiments");
    tour.press(&mut game, &["Newton"], "an experiment");

    let mut game = Game::launch(None);
    game.press("Drills");
    game.until_offered("Back");
    tour.stop(&mut game, "drills");
    let first = game.focused();
    tour.press(&mut game, &[&first], "a drill");
    tour.press(&mut game, &["Menu", "Title screen", "Daily challenge", "Play the scored"], "daily challenge");
}

#[test]
fn a_new_player_is_shown_each_tip_on_every_screen() {
    for variant in [Variant::Snooker, Variant::EightBall, Variant::ThreeCushion] {
        for level in AssistLevel::ALL {
            let mut game = playing(Match::new(Setup { aids: [Aids::at(level); 4], ..friends(variant) }).unwrap());
            for (screen, tip) in
                [SMALL, PHONE].into_iter().flat_map(|screen| (0..Settings::TIPS).map(move |tip| (screen, tip)))
            {
                game.get_mut::<Preferences>().set_tips_seen_at(level, tip);
                screen.show(&mut game);
                assert!(game.offers("Got it"), "tip {tip} at {variant:?}, {level:?}, on {screen:?}");
                assert_eq!(faults::all_through(&mut game), [].into());
                let is_clear = game.control("Got it").top() > 0.8 * game.get::<ScreenLayout>().top_bar.bottom();
                assert!(is_clear || screen == PHONE, "tip {tip} at {variant:?}, {level:?} covers the scoreboard");
            }
        }
    }
}
