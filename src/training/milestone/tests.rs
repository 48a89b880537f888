use super::{Milestone::*, *};
use crate::{
    ai,
    game::{Command, Level, LogEntry, SeatCommand, Setup},
    physics::{Physics, Stroke},
    rules::{Declaration, Ruling, Variant},
    training::tests::{Recorded, arranged, snooker},
};

/// Plays a command, and returns the feats of its stroke.
fn play(game: &mut Match, given: SeatCommand) -> Vec<Feat> {
    let before = game.frame().clone();
    game.submit(given).unwrap();
    game.finish_shot();
    let record = game.log().last().and_then(LogEntry::stroke);
    let review = record.map(|record| Review::of(&before, game.physics(), record, game.frame()));
    review.map(|review| Feat::of_last_stroke(game, &review)).unwrap_or_default()
}

/// Each feat in some frames that the machine plays for two people, with the match as it then stood.
fn feats_of(variant: Variant, frames: u32, seed: u64) -> Vec<(Feat, Match)> {
    let mut game = Recorded::new(Setup { best_of: frames, seed, ..Setup::new(variant) }).game;
    let mut feats = Vec::new();
    while !game.is_over() && game.stroke_count() < 60 {
        if game.seat_to_act().is_none() {
            game.apply(Command::NextFrame).unwrap();
        }
        for given in ai::choose_for_seat(&game, Level::Machine) {
            feats.extend(play(&mut game, given).into_iter().map(|feat| (feat, game.clone())));
        }
    }
    feats
}

fn rulings(feat: &Feat, game: &Match) -> Vec<Ruling> {
    game.rulings().skip(*feat.strokes.start()).take(feat.strokes.clone().count()).copied().collect()
}

#[test]
fn a_break_is_a_milestone_from_the_stroke_that_reaches_its_mark_and_its_replay_is_the_whole_of_it() {
    // Even the machine does not make a century and clear the table in every frame.
    let is_great = |feats: &Vec<(Feat, Match)>| {
        [Century, Clearance].iter().all(|wanted| feats.iter().any(|(feat, _)| feat.milestone == *wanted))
    };
    let feats = (1..=6).map(|seed| feats_of(Variant::Snooker, 1, seed)).find(is_great).unwrap();
    let points_of = |milestone| {
        let (feat, game) = feats.iter().find(|(feat, _)| feat.milestone == milestone).unwrap();
        rulings(feat, game).iter().map(|ruling| ruling.points).collect::<Vec<u32>>()
    };
    for (milestone, mark) in [(Thirty, 30), (Fifty, 50), (Century, 100)] {
        let points = points_of(milestone);
        let (total, last) = (points.iter().sum::<u32>(), points[points.len() - 1]);
        assert!(total >= mark && total - last < mark && !points.contains(&0), "{points:?}");
    }
    let points = points_of(Clearance);
    assert!(points.ends_with(&[2, 3, 4, 5, 6, 7]));
    assert_eq!(feats.iter().any(|(feat, _)| feat.milestone == Maximum), points.iter().sum::<u32>() == 147);
}

#[test]
fn a_break_and_run_starts_at_the_break_and_nobody_else_plays() {
    let feats = feats_of(Variant::NineBall, 5, 2);
    let runs: Vec<_> = feats.iter().filter(|(feat, _)| feat.milestone == BreakAndRun).collect();
    assert!(!runs.is_empty() && feats.iter().all(|(feat, _)| feat.milestone != Thirty));
    for (feat, game) in runs {
        assert_eq!(*feat.strokes.start(), game.frame_results().last().unwrap().start.strokes);
        assert!(rulings(feat, game).iter().all(|ruling| ruling.striker == feat.seat.side()));
        assert_eq!(game.frame().winner(), Some(feat.seat.side()));
    }
}

#[test]
fn a_point_at_three_cushion_is_a_milestone_but_for_the_opening_that_the_cue_offers() {
    let feats = feats_of(Variant::ThreeCushion, 1, 3);
    let (feat, game) = feats.iter().find(|(feat, _)| feat.milestone == ThreeCushions).unwrap();
    assert!(rulings(feat, game)[0].points == 1 && *feat.strokes.start() > 0);
}

#[test]
fn a_long_pot_or_an_escape_counts_only_without_help_and_under_standard_physics() {
    let long = snooker((-0.5, -0.8), (1.0, 0.306));
    let blocked = arranged(Variant::Snooker, &[(0, -0.3, 0.0), (4, 0.0, 0.0), (7, 0.55, 0.0), (6, 1.46, 0.6)]);
    for (frame, milestone, rough_deg) in [(long, LongPot, 36.0), (blocked, Escape, -63.0)] {
        let reached = |aim_deg: f64, prepare: fn(&mut Match), hinted: bool| {
            let mut game = Recorded::at(frame.clone()).game;
            prepare(&mut game);
            let stroke = Stroke::new(aim_deg, 2.4).with_tip(0.0, -0.3);
            let strike = Command::Strike { stroke, declaration: Declaration::None };
            let given = SeatCommand { hinted, ..SeatCommand::new(game.usual_seat(), strike) };
            play(&mut game, given).iter().any(|feat| feat.milestone == milestone)
        };
        let mut aims = (-400..400).map(|step| rough_deg + 0.02 * f64::from(step));
        let aim_deg = aims.find(|&aim_deg| reached(aim_deg, |_| {}, false)).unwrap();
        assert!(!reached(aim_deg, |_| {}, true) && !reached(aim_deg + 20.0, |_| {}, false));
        let heavier = |game: &mut Match| {
            game.apply(Command::SetPhysics(Physics { gravity: 9.811, ..*game.physics() })).unwrap();
        };
        assert!(!reached(aim_deg, heavier, false));
    }
}
