//! Every lesson is played: its solutions, and its typical mistakes.

use serde::Deserialize;

use super::*;
use crate::{
    i18n::tests::assert_data_file_has_exactly,
    training::{Change, Practice, Records, practice::Edit},
};

#[derive(Deserialize)]
struct MistakesFile {
    shots: Vec<ShotMistakes>,
}

#[derive(Deserialize)]
struct ShotMistakes {
    mistakes: Vec<Mistake>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mistake {
    stroke: Stroke,
    /// If the hand made the stroke out of another.
    as_set: Option<Stroke>,
    cure: Cure,
}

fn sittings() -> impl Iterator<Item = (String, Sitting)> {
    Lesson::all().iter().flat_map(|lesson| {
        let sittings = (0..).map_while(|place| Sitting::in_lesson(lesson, place));
        sittings.map(|sitting| (format!("{}/{}", lesson.id, sitting.shot.id), sitting))
    })
}

fn play(practice: &mut Practice, stroke: Stroke) {
    practice.strike(stroke).unwrap();
    while practice.step(600.0).is_some() {}
    practice.finish_shot();
}

fn is_passed(practice: &Practice) -> bool {
    practice.current_sitting().unwrap().is_passed()
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_solution_passes_its_shot() {
    assert_none(sittings().filter_map(|(name, sitting)| {
        let solution = sitting.shot.drill.goal.solution.clone();
        let mut practice = Practice::sitting(sitting);
        solution.into_iter().for_each(|stroke| play(&mut practice, stroke));
        let sitting = practice.current_sitting().unwrap();
        let is_sound = sitting.is_passed() && practice.is_drill_over() && practice.achievement().is_some();
        (!is_sound).then(|| format!("{name}: {:?}", sitting.failure().map(|failure| failure.verdict.to_string())))
    }));
}

#[test]
fn the_cue_as_it_is_handed_over_passes_only_where_the_stroke_itself_is_the_lesson() {
    assert_none(sittings().filter_map(|(name, sitting)| {
        let (start, skill) = (sitting.shot.start, sitting.shot.skill);
        let mut practice = Practice::sitting(sitting);
        play(&mut practice, start);
        let has_failed = practice.current_sitting().unwrap().failure().is_some_and(|failure| failure.cure.is_some());
        (if skill == Skill::Strike { !is_passed(&practice) } else { !has_failed }).then_some(name)
    }));
}

#[test]
fn each_typical_mistake_is_told_its_cure_and_the_shot_is_set_up_again() {
    let files = file::BUILT_IN.iter().map(|(_, text)| serde_json::from_str::<MistakesFile>(text).unwrap());
    assert_none(sittings().zip(files.flat_map(|file| file.shots)).flat_map(|((name, sitting), shot)| {
        assert!(!shot.mistakes.is_empty(), "{name} has no typical mistake");
        shot.mistakes.into_iter().filter_map(move |Mistake { stroke, as_set, cure }| {
            let mut practice = Practice::sitting(sitting.clone());
            let balls = practice.scene.balls.clone();
            practice.as_set = as_set;
            play(&mut practice, stroke);
            let failure = practice.current_sitting().unwrap().failure();
            let is_reset =
                practice.scene.balls == balls && !practice.is_drill_over() && practice.achievement().is_none();
            let said = failure.map(|failure| (failure.cure, failure.verdict.to_string()));
            (said.as_ref().is_none_or(|said| said.0 != Some(cure)) || !is_reset)
                .then(|| format!("{name}: {cure:?}, {said:?}"))
        })
    }));
}

/// A mouse's nudge is about a tenth of a degree, and a notch of its wheel about a twentieth of the power.
#[test]
fn no_shot_needs_more_precision_than_a_beginner_has() {
    assert_none(sittings().filter_map(|(name, sitting)| {
        let [solution] = sitting.shot.drill.goal.solution[..] else { return None };
        let turned = [-0.06, 0.06].map(|degrees| Stroke { aim_deg: solution.aim_deg + degrees, ..solution });
        let paced = [0.96, 1.04].map(|share| Stroke { speed: share * solution.speed, ..solution });
        let fails = |stroke: &Stroke| {
            let mut practice = Practice::sitting(sitting.clone());
            play(&mut practice, *stroke);
            !is_passed(&practice)
        };
        turned.into_iter().chain(paced).find(fails).map(|stroke| format!("{name}: {stroke:?}"))
    }));
}

#[test]
fn show_me_plays_the_solution_and_earns_nothing() {
    for (name, sitting) in sittings() {
        let mut shown = Practice::sitting(sitting).replacement(&Edit::ShowMe).unwrap();
        while let Some(stroke) = shown.demonstrated_stroke() {
            play(&mut shown, stroke);
        }
        assert!(shown.drill.as_ref().unwrap().1.is_passed() && shown.is_drill_over(), "{name}");
        assert_eq!((shown.achievement(), shown.unassisted_score()), (None, None), "{name}");
        let own = shown.replacement(&Edit::Again).unwrap();
        assert!(!own.is_example && !own.last_attempt.is_empty(), "{name}");
    }
}

#[test]
fn a_lesson_is_taken_up_at_its_first_shot_that_has_not_been_passed() {
    let (lesson, mut records) = (Lesson::first(), Records::default());
    for place in [0, 2] {
        let sitting = Sitting::in_lesson(lesson, place).unwrap();
        let mut practice = Practice::sitting(sitting.clone());
        play(&mut practice, sitting.shot.drill.goal.solution[0]);
        let passed: Change = practice.achievement().unwrap();
        assert!(records.apply(&passed) && !records.apply(&passed));
    }
    let achievements = &records.achievements;
    assert_eq!((lesson.shots_passed(achievements), lesson.next_shot(achievements)), (2, 1));
    assert!(!lesson.is_done(achievements));
}

#[test]
fn each_lesson_has_its_words_and_each_shot_one_short_sentence() {
    let ids = Lesson::all().iter().flat_map(|lesson| {
        let shots = lesson.shots.iter().map(|shot| file::sentence_id(lesson.id, &shot.id));
        [file::title_id(lesson.id), file::summary_id(lesson.id)].into_iter().chain(shots)
    });
    assert_data_file_has_exactly("lessons.ftl", ids);
    assert_none(
        sittings()
            .map(|(_, sitting)| sitting.sentence().to_string())
            .filter(|sentence| sentence.chars().count() > 80 || sentence.matches('.').count() != 1),
    );
}

#[test]
fn a_shot_that_teaches_side_is_not_passed_by_power_alone() {
    assert_none(sittings().filter(|(_, sitting)| sitting.shot.skill == Skill::Side).filter_map(|(name, sitting)| {
        let passes = |tenths: u8| {
            let mut practice = Practice::sitting(sitting.clone());
            play(&mut practice, Stroke { speed: 0.1 * f64::from(tenths), ..sitting.shot.start });
            is_passed(&practice)
        };
        (4..=20).any(passes).then_some(name)
    }));
}
