//! Nothing on screen escapes the catalogue.
//!
//! Each test drives the game in English, and at every stop reads the screen again in the pseudo-language, which has no
//! ASCII letters. Any such letter is then either in the code, or was put into words too early and kept.

mod learning;
mod pages;
pub(super) mod survey;
mod tables;

use survey::Survey;

use crate::gui::state::Menu;

/// Makes a test of each visit, which must see the pages listed. A page that no visit lists fails to compile.
macro_rules! visits {
    ($($module:ident::$visit:ident sees $($page:ident),+;)*) => {
        $(#[test]
        fn $visit() {
            let mut survey = Survey::default();
            $module::$visit(&mut survey);
            survey.finish(&[$(Menu::$page),+]);
        })*

        /// Every page, some more than once.
        pub(super) const PAGES: &[Menu] = &[$($(Menu::$page),+),*];

        #[allow(unreachable_patterns, reason = "several visits see the same page")]
        const _: fn(Menu) = |page| match page {
            $($(Menu::$page)|+ => {})*
        };
    };
}

visits! {
    pages::the_title_and_settings sees Title, Settings, Backup, Controls, Records, Open;
    pages::a_new_match_of_each_game sees NewMatch, Characters, Portraits;
    pages::a_career sees Careers, NewCareer, Career;
    pages::a_tournament sees NewTournament, Career;
    pages::an_online_match sees Online, Host, Waiting, Chat, Summary;
    pages::saving_and_sharing sees Pause, SaveAs, Share, Open;
    pages::warnings sees Title;
    tables::each_game sees Closed, Pause, RefereeLog, Summary;
    tables::fouls_and_choices sees Closed, RefereeLog;
    tables::a_won_frame_and_its_replay sees Closed, Summary, Records;
    pages::a_question_at_the_table sees Question;
    tables::the_computers_visit sees Closed;
    tables::hints_and_the_coach sees Closed;
    tables::tips_and_cueing_at_each_level sees Closed;
    tables::the_practice_table sees Closed, Tables;
    tables::the_physics_panel sees Closed, Experiments;
    tables::each_drill_and_the_daily_challenge sees Closed, Drills, Daily;
    learning::each_lesson sees Closed, Lessons, PracticeLevel;
    learning::the_rules sees HowToPlay;
    learning::progress sees Closed, Milestones, Summary;
    learning::a_review sees Closed, Drills, Records;
}
