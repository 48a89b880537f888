//! Visits to each state of the table.

use bevy::{input::ButtonState, prelude::*};

use super::survey::{NAMES, Survey};
use crate::{
    DVec2,
    game::{Aids, AssistLevel, Command, Level, Match, Opening, Setup},
    gui::{
        cue::{Cue, Hints},
        lab::{Lab, PulseFilm},
        platform::{Preferences, input::Focus},
        play::ComputerPlayer,
        practice::EnterPractice,
        screens::DrillList,
        state::{Menu, MenuStack},
        tests::harness::{Game, STRAIGHT_BLUE, easy_red},
    },
    i18n::ToText,
    physics::Stroke,
    rules::{Frame, Variant},
    storage::{Opened, Settings, experiments},
    table::NAMED_TABLES,
    training::Practice,
};

pub fn named(variant: Variant) -> Setup {
    Setup { names: [NAMES[0], NAMES[1]].map(str::to_owned), ..Setup::new(variant) }
}

fn play(survey: &mut Survey, game: &mut Game, stroke: Stroke) {
    game.get_mut::<Cue>().stroke = stroke;
    game.strike();
    survey.read(game);
    game.set_fps(4.0);
    game.until(Game::is_still);
    game.set_fps(60.0);
    game.frames(3);
    survey.read(game);
}

fn read_page(survey: &mut Survey, game: &mut Game, page: Menu) {
    game.get_mut::<MenuStack>().open(page);
    game.frames(4);
    survey.read(game);
    game.get_mut::<MenuStack>().close();
    game.frames(2);
}

fn take_hint(game: &mut Game) {
    game.tap(KeyCode::KeyH);
    game.until(|game| !game.get::<Hints>().task.is_busy());
    game.frames(2);
}

/// Reads what follows from the first of any choices, for as long as there are some.
fn choose(survey: &mut Survey, game: &mut Game) {
    while let Some(Command::Choose(choice)) = game.played().open_commands().first().copied() {
        survey.press(game, &[&choice.translated()]);
    }
}

pub fn each_game(survey: &mut Survey) {
    for &variant in Variant::ALL {
        let mut game = Game::playing(Setup { best_of: 3, ..named(variant) });
        survey.read(&mut game);
        let break_off = game.stroke();
        play(survey, &mut game, break_off);
        choose(survey, &mut game);
        for page in [Menu::Pause, Menu::RefereeLog, Menu::Summary] {
            read_page(survey, &mut game, page);
        }
        if game.frame().outcome().is_none() {
            survey.press(&mut game, &["Menu", "Concede…", &format!("{} concedes", NAMES[0])]);
        }
    }
}

pub fn fouls_and_choices(survey: &mut Survey) {
    for &variant in Variant::ALL {
        let mut game = Game::playing(Setup { opening: Opening::Toss, ..named(variant) });
        survey.read(&mut game);
        choose(survey, &mut game);
        // Three feeble strokes bring out each game's warnings and penalties.
        for _ in 0..3 {
            if game.frame().outcome().is_none() {
                play(survey, &mut game, Stroke::new(90.0, Stroke::SOFTEST));
                choose(survey, &mut game);
            }
        }
        read_page(survey, &mut game, Menu::RefereeLog);
    }

    let mut game = Game::playing(Setup { opening: Opening::Lag, ..named(Variant::NineBall) });
    for speed in [1.0, 1.2] {
        play(survey, &mut game, Stroke::new(0.0, speed));
    }
    choose(survey, &mut game);

    let mut game = easy_red(named(Variant::ShootOut));
    game.set_fps(4.0);
    game.until(|game| game.played().last_announcement().ruling().is_some());
    survey.read_showing(&mut game, "Foul");
}

pub fn a_won_frame_and_its_replay(survey: &mut Survey) {
    let setup = named(Variant::Snooker);
    let places = [(0, DVec2::new(0.0, 0.1)), (5, DVec2::new(0.0, 0.4)), (6, DVec2::new(0.0, -0.5))];
    let frame = Frame::arranged(setup.variant, setup.options, &places);
    let mut game = Game::launch(Some(Opened::Match(Box::new(Match::new(setup).unwrap().with_frame(frame)))));
    game.tap(KeyCode::KeyU);
    survey.read_showing(&mut game, "Undo");
    for aim_deg in [90.0, -90.0] {
        play(survey, &mut game, Stroke::new(aim_deg, 1.3).with_tip(0.0, -0.3));
    }
    survey.read_showing(&mut game, "Match to");
    game.until(|game| game.menu() == Menu::Summary);
    game.until_offered("Break of");
    survey.read_showing(&mut game, "STROKE BY STROKE");
    survey.press(&mut game, &["Watch again", "Pause", "Next →"]);
    game.get_mut::<Preferences>().numbers = true;
    survey.read_showing(&mut game, "m/s");
    game.get_mut::<MenuStack>().open(Menu::Records);
    game.frames(4);
    survey.read_showing(&mut game, "Snooker at Casual");
}

pub fn the_computers_visit(survey: &mut Survey) {
    let mut game = easy_red(Setup { computer: [Some(Level::Novice), None], ..named(Variant::Snooker) });
    survey.read(&mut game);
    game.until(|game| game.get::<ComputerPlayer>().intention.is_some());
    survey.read_showing(&mut game, "Skip visit");
    game.set_fps(4.0);
    game.until(|game| game.played().stroke_count() > 0 && game.is_still());
    survey.read(&mut game);
}

pub fn hints_and_the_coach(survey: &mut Survey) {
    for mut game in [easy_red(named(Variant::Snooker)), Game::practising(STRAIGHT_BLUE)] {
        take_hint(&mut game);
        survey.read_showing(&mut game, "Hint: ");
    }
    for with_numbers in [false, true] {
        let mut game = Game::practising(STRAIGHT_BLUE);
        game.get_mut::<Preferences>().aim_coach = true;
        game.get_mut::<Preferences>().numbers = with_numbers;
        survey.read_showing(&mut game, "It pots");
        game.get_mut::<Cue>().turn(0.6);
        survey.press(&mut game, &["Loupe", "Loupe", "View", "View", "Guide", "No guide"]);
        let stroke = game.stroke();
        play(survey, &mut game, stroke);
        survey.read_showing(&mut game, "Next time");
    }
    let mut game = Game::practising(r#"{"table": {"box": [1, 1]}, "balls": [{"id": "cue", "pos": [0, 0]}]}"#);
    take_hint(&mut game);
    survey.read_showing(&mut game, "Hints need");
    game.get_mut::<Cue>().stroke = Stroke::new(0.0, 5.0).with_elevation(45.0);
    survey.read_showing(&mut game, "mm up");
}

pub fn tips_and_cueing_at_each_level(survey: &mut Survey) {
    for level in AssistLevel::ALL {
        let mut game = easy_red(Setup { aids: [Aids::at(level); 4], ..named(Variant::Snooker) });
        for is_touch in [true, false] {
            game.get_mut::<Focus>().is_touch = is_touch;
            for tip in 0..Settings::TIPS {
                game.get_mut::<Preferences>().set_tips_seen_at(level, tip);
                survey.read_showing(&mut game, "Got it");
            }
        }
        if level != AssistLevel::Casual {
            for (key, refusal) in
                [(KeyCode::KeyH, "Hints are"), (KeyCode::KeyP, "physics"), (KeyCode::Space, "That was no stroke")]
                    .into_iter()
                    .skip(usize::from(level.allows_hints()))
            {
                game.tap(key);
                survey.read_showing(&mut game, refusal);
            }
            game.key(KeyCode::Space, ButtonState::Pressed);
            game.frames(40);
            survey.read_showing(&mut game, "Back, and through");
            game.key(KeyCode::Space, ButtonState::Released);
            game.settle();
            survey.read_showing(&mut game, "Early");
        }
    }
}

pub fn the_practice_table(survey: &mut Survey) {
    let mut game = Game::launch(None);
    survey.press(&mut game, &["Practice", "Tables", "Back", "Add red"]);
    for &variant in Variant::ALL {
        game.request(EnterPractice::Another(Box::new(Practice::racked(variant, 0))));
        survey.read(&mut game);
    }
    for named in NAMED_TABLES.iter() {
        game.press("Tables");
        survey.press(&mut game, &[&named.translated()]);
    }
    game.get_mut::<Focus>().is_touch = true;
    survey.read_showing(&mut game, "Add a ball");
}

pub fn the_physics_panel(survey: &mut Survey) {
    let mut game = Game::practising(STRAIGHT_BLUE);
    // All of the panel is then in view.
    game.resize(1600.0, 2600.0, 1.0);
    game.click(game.at((0.0, 0.0)));
    survey.press(&mut game, &["Physics"]);
    survey.read_showing(&mut game, "Radius");
    game.get_mut::<Cue>().stroke = Stroke::new(90.0, 1.5);
    game.strike();
    game.tap(KeyCode::KeyN);
    game.until(|game| game.get::<Lab>().last_impact.is_some());
    survey.read_showing(&mut game, "normal at");
    game.press("Pause");
    for experiment in experiments() {
        survey.press(&mut game, &["Experiments…", experiment.title.english()]);
        if experiment.shows_pulse {
            game.strike();
            game.until(|game| game.get::<PulseFilm>().showing().is_some());
            survey.read_showing(&mut game, "greatest force");
        }
    }
}

pub fn each_drill_and_the_daily_challenge(survey: &mut Survey) {
    let mut game = Game::launch(None);
    survey.press(&mut game, &["Daily challenge", "Play the scored"]);
    play(survey, &mut game, Stroke::new(0.0, Stroke::SOFTEST));
    survey.press(&mut game, &["Copy the result", "Drills"]);

    let drills = game.get::<DrillList>().drills.clone();
    let mut categories: Vec<String> = drills.iter().map(|drill| drill.category().to_string()).collect();
    categories.dedup();
    for category in &categories {
        survey.press(&mut game, &[category]);
    }
    for drill in &drills {
        game.request(EnterPractice::Another(Box::new(Practice::drilling(drill.clone(), false))));
        survey.read_showing(&mut game, &drill.title().to_string());
        play(survey, &mut game, drill.goal.solution[0]);
    }

    game.request(EnterPractice::Another(Box::new(Practice::drilling(drills[0].clone(), false))));
    survey.press(&mut game, &["Show me"]);
    game.set_fps(4.0);
    game.until(|game| !game.practice().is_demonstrating);
    game.frames(2);
    survey.press(&mut game, &["Your turn"]);
    play(survey, &mut game, drills[0].goal.solution[0]);
    while !game.practice().is_drill_over() {
        play(survey, &mut game, Stroke::new(0.0, Stroke::SOFTEST));
    }
    survey.read_showing(&mut game, "Next drill");
}
