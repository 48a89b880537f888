//! A match's review, another try at its costly strokes, and What's the shot?

use std::{fs, time::Duration};

use bevy::prelude::KeyCode;
use bevy_egui::egui::vec2;

use super::harness::{Game, STRAIGHT_BLUE};
use crate::{
    game::{Aids, AssistLevel, Command, Forfeit, Level, Match, Setup},
    gui::{
        cue::{BallGesture, Call, Cue, Striker},
        platform::{RecordBook, Warnings},
        play::CurrentMatch,
        review::{Easel, MatchStudy, Retry, ReviewNotebook, ShotStudy, Study},
        screens::Show,
        state::{Menu, Mode},
    },
    physics::{Physics, Stroke},
    platform::Platform,
    review::tests::lost_by_ann,
    rules::Variant,
    storage::{Opened, parse_scenes},
};

/// A finished frame, with its summary open.
pub fn at_summary(game: Match) -> Game {
    let mut game = Game::launch(Some(Opened::Match(Box::new(game))));
    game.press("Match summary");
    game
}

impl Game {
    fn study(&self) -> &MatchStudy {
        self.get()
    }

    /// Frames spent waiting for a search are not limited.
    fn until_searched(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..60_000 {
            if is_done(self) {
                return self.frames(3);
            }
            std::thread::sleep(Duration::from_millis(10));
            self.frames(1);
        }
        panic!("the search never ended");
    }

    pub fn finish_review(&mut self) {
        self.until_searched(|game| game.study().review.as_ref().is_some_and(|review| review.progress() == 1.0));
    }

    pub fn find_the_shots(&mut self) {
        self.until_searched(|game| game.get::<ShotStudy>().plays().is_some());
    }

    /// Plays the answer, turned by some degrees, and says whether that was accepted.
    pub fn try_answer(&mut self, turn_deg: f64) -> bool {
        let answer = self.get::<Retry>().puzzle.answer;
        if let Some(to) = answer.place {
            self.request(BallGesture::Move { ball: self.get::<Retry>().start.cue_ball(), to });
        }
        let mut cue = self.get_mut::<Cue>();
        cue.take(Stroke { aim_deg: answer.stroke.aim_deg + turn_deg, ..answer.stroke });
        cue.call = Call::Firm(answer.declaration);
        self.frames(2);
        self.play_stroke();
        self.until_searched(|game| game.get::<Retry>().verdict().is_some());
        self.get::<Retry>().verdict().unwrap().is_accepted
    }

    fn kept_positions(&self) -> usize {
        self.get::<ReviewNotebook>().puzzles.len()
    }
}

fn reviewed() -> Game {
    let mut game = at_summary(lost_by_ann(Variant::NineBall));
    game.press("Review");
    game.finish_review();
    game
}

#[test]
fn a_review_opens_on_the_costliest_stroke_and_leads_back_to_the_summary_with_no_record_changed() {
    let mut game = at_summary(lost_by_ann(Variant::NineBall));
    let (records, log) = ((**game.get::<RecordBook>()).clone(), game.played().log().to_vec());
    game.press("Review");
    assert_eq!((game.mode(), game.menu()), (Mode::Review, Menu::Closed));
    game.finish_review();

    let study = game.study();
    let costliest = study.frame_review().unwrap().costliest(study.side, 1)[0].index;
    assert_eq!(study.stroke().unwrap().index, costliest);
    assert_eq!(game.resting_balls(), game.played().replay(costliest).unwrap().before.balls());
    assert!(game.says("for Ann, and this time it"));
    assert_eq!(game.get::<Easel>().sketches[0].finishes.len(), 48);

    game.press("Played");
    assert!(game.simulation().is_some());
    game.settle();
    assert_eq!(game.resting_balls(), game.played().replay(costliest).unwrap().before.balls());

    game.tap(KeyCode::Escape);
    assert_eq!((game.mode(), game.menu()), (Mode::Match, Menu::Summary));
    assert_eq!((&**game.get::<RecordBook>(), game.played().log()), (&records, &log[..]));
    game.press("Review");
    assert!(game.says("for Ann, and this time it"), "it is not worked out again");
}

#[test]
fn the_graph_and_the_arrow_keys_put_any_stroke_on_the_table() {
    let mut game = at_summary(lost_by_ann(Variant::NineBall));
    game.press("Review");
    game.until_offered("Who was winning");
    let graph = game.control("Who was winning");
    game.click(graph.left_center() + vec2(100.0, 0.0));
    assert_eq!(game.study().stroke().unwrap().index, 0);
    assert!(game.says("A break is not judged") && !game.offers("Try it again"));
    game.tap(KeyCode::ArrowRight);
    assert_eq!(game.study().stroke().unwrap().index, 1);
    assert_eq!(game.resting_balls(), game.played().replay(1).unwrap().before.balls());
}

#[test]
fn the_work_can_be_stopped_and_taken_up_again() {
    let mut game = at_summary(lost_by_ann(Variant::NineBall));
    game.press_all(&["Review", "Stop"]);
    game.until_searched(|game| !game.study().is_busy());
    let progress = game.study().review.as_ref().unwrap().progress();
    game.frames(30);
    assert!(progress < 1.0 && !game.study().is_busy());
    assert_eq!(game.kept_positions(), 0);
    game.press("Go on");
    game.finish_review();
    assert!(game.kept_positions() > 0);
}

#[test]
fn a_costly_position_stays_among_the_drills_until_it_has_been_solved_twice() {
    let mut game = reviewed();
    let kept = game.kept_positions();
    let number = game.study().stroke().unwrap().index + 1;
    let title = crate::i18n::text!("costly-title", name = "Ann", game = Variant::NineBall, number).to_string();
    game.press("Try it again");
    assert_eq!(game.mode(), Mode::Retry);
    game.tap(KeyCode::KeyH);
    assert!(game.notice().unwrap().starts_with("There are no hints"));
    assert!(!game.try_answer(25.0));
    game.press("Try again");
    assert!(game.try_answer(0.0));
    assert!(game.says("Solve it once more"));
    game.press("Once more");
    assert!(game.try_answer(0.0));
    assert_eq!(game.kept_positions(), kept, "one sitting counts once");
    game.press("Done");
    assert_eq!(game.mode(), Mode::Review);

    let mut game = game.relaunch();
    let first = |game: &mut Game| {
        game.until_offered("From reviews");
        game.press(&title);
        assert_eq!(game.mode(), Mode::Retry);
    };
    game.press("Drills");
    first(&mut game);
    game.press("Show me");
    game.until(|game| game.simulation().is_some());
    game.settle();
    game.press("Your turn");
    assert!(game.try_answer(0.0));
    assert_eq!(game.kept_positions(), kept, "copying the answer does not count");
    game.press("Done");
    assert_eq!((game.mode(), game.menu()), (Mode::Title, Menu::Drills));
    first(&mut game);
    assert!(game.try_answer(0.0));
    assert_eq!(game.kept_positions(), kept - 1);
    assert_eq!(game.relaunch().kept_positions(), kept - 1);
}

#[test]
fn a_costly_position_can_be_removed_unsolved() {
    let mut game = reviewed();
    let kept = game.kept_positions();
    game.press_all(&["Try it again", "Remove from drills"]);
    assert!(!game.offers("Remove from drills"));
    assert_eq!(game.relaunch().kept_positions(), kept - 1);
}

#[test]
fn the_diagnosis_leads_to_its_lesson_or_drill_from_the_review_and_from_records() {
    let mut game = reviewed();
    game.press("Overview");
    assert!(game.says("in the one match reviewed so far") && game.says("Played like"));
    let mut game = game.relaunch();
    game.press_all(&["Records", "Ann", "Pool · Reviews"]);
    let is_treatment = |label: &str| label.starts_with("Lesson: ") || label.starts_with("Drill: ");
    let treatment = game.controls().into_iter().find(|control| is_treatment(&control.label)).unwrap();
    game.press(&treatment.label);
    assert!(game.shown_practice().unwrap().drill.is_some());
}

#[test]
fn above_casual_nothing_is_offered_until_the_match_is_over_and_a_try_is_at_that_level() {
    let mut game = Game::playing(Setup {
        aids: [Aids { level: AssistLevel::Club, set_strokes: true }; 4],
        ..Setup::new(Variant::Snooker6)
    });
    game.play_stroke();
    game.press_all(&["Menu", "Summary"]);
    assert!(!game.offers("Review"));
    game.press_all(&["Back", "Practice", "What's the shot?"]);
    assert_eq!(game.mode(), Mode::Practice);
    assert!(game.notice().unwrap().contains("above Casual"));

    game.press_all(&["Menu", "Back to match"]);
    game.get_mut::<CurrentMatch>().play(Command::Forfeit(Forfeit::Resigned)).unwrap();
    game.frames(3);
    game.press_all(&["Match summary", "Review"]);
    game.finish_review();
    game.press("Try it again");
    assert_eq!(game.get::<Striker>().aids.level, AssistLevel::Club);
}

#[test]
fn a_match_with_no_strokes_or_odd_physics_says_so() {
    let mut game = Game::snooker();
    game.press_all(&["Menu", "Summary", "Review"]);
    game.finish_review();
    assert!(game.says("No stroke has been played"));

    let mut game = Game::playing(Setup {
        physics: Physics { ball_restitution: 0.5, ..Physics::SNOOKER },
        ..Setup::new(Variant::Snooker)
    });
    game.play_stroke();
    game.press_all(&["Menu", "Summary", "Review"]);
    game.finish_review();
    assert!(game.says("This match cannot be judged") && !game.offers("Who was winning, had the two been equals"));
}

#[test]
fn the_summary_gives_the_change_in_rating() {
    let mut game = Game::playing(Setup { computer: [None, Some(Level::Novice)], ..Setup::new(Variant::Snooker) });
    game.press_all(&["Menu", "Concede…", "Player 1 concedes"]);
    game.until(|game| game.menu() == Menu::Summary);
    game.frames(20);
    let rating = game.get::<RecordBook>().rating("Player 1", AssistLevel::Casual);
    assert!(rating < 800 && game.says(&format!("Player 1's rating at Casual fell from 800 to {rating}.")));
}

#[test]
fn whats_the_shot_gives_three_for_any_balls_and_leaves_the_table_as_it_was() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let balls = game.resting_balls().to_vec();
    game.press("What's the shot?");
    game.find_the_shots();
    let success = |game: &Game| game.get::<ShotStudy>().plays().unwrap()[0].success;
    assert_eq!(game.get::<ShotStudy>().plays().unwrap().len(), 3);
    assert!(game.says("to the upper middle is") && game.says("No game fits") && !game.offers("Try it"));
    let at_club = success(&game);
    game.press("Novice");
    game.find_the_shots();
    assert!(success(&game) < at_club);
    game.press_all(&["Watch", "Close"]);
    assert_eq!((game.mode(), game.resting_balls()), (Mode::Practice, &balls[..]));
}

pub const LAST_RED: &str = r#"{"table": "snooker", "balls": [{"id": "cue", "pos": [0.6, -0.3]}, {"id": "red", "pos": [1.3, -0.62]},
    {"id": "blue", "pos": [0, 0]}, {"id": "pink", "pos": [0.89, 0]}, {"id": "black", "pos": [1.46, 0]}]}"#;

#[test]
fn a_browsers_worker_reviews_finds_the_shot_and_judges_a_try_as_a_thread_does() {
    let (mut game, page) = Game::on_page(Some(Opened::Match(Box::new(lost_by_ann(Variant::NineBall)))), false);
    game.press_all(&["Match summary", "Review"]);
    game.finish_review();
    assert_eq!(game.study().review, reviewed().study().review);

    let scene = parse_scenes(LAST_RED).unwrap().remove(0);
    game.request(Show(Opened::Scene(Box::new(scene)), Default::default()));
    game.press_all(&["What's the shot?", "Any colour"]);
    game.find_the_shots();
    assert!(!game.says("The red to"));
    game.press("Try it");
    assert!(game.try_answer(0.0));
    let answered = page.answered.lock().unwrap();
    assert!(
        ["review", "options", "verdict"].iter().all(|kind| answered.iter().any(|each| each == kind)),
        "{answered:?}"
    );
}

#[test]
fn a_damaged_file_of_reviews_is_reported_and_left_as_it_is() {
    let game = Game::launch(None);
    let path = Platform::desktop_in(game.folder.path()).data_folder.join("reviews.json");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, "{\"format\": \"screwback-reviews\", \"version\": 1, \"matches\": 3}").unwrap();
    let before = fs::read(&path).unwrap();
    let mut game = Game::launch_in(game.folder, Some(Opened::Match(Box::new(lost_by_ann(Variant::NineBall)))));
    assert!(game.get::<Warnings>().all()[0].to_string().contains("reviews.json"));
    game.request(Study::Match);
    game.finish_review();
    assert!(game.kept_positions() > 0);
    assert_eq!(fs::read(&path).unwrap(), before);
}
