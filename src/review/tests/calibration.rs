//! The chances and the standards beside what happened, in matches that were not used in fitting.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{
    fitting::{Game, fit_win, for_side},
    self_play::{matches, true_rating},
};
use crate::{
    ai::study::{Family, Outlook, dot},
    maths::logistic,
    review::MatchReview,
    rules::Player,
};

/// All for the striker.
struct Forecast {
    striker: Player,
    stated: f64,
    on_score_alone: f64,
    result: f64,
}

fn score_and_turn(outlook: &Outlook) -> Outlook {
    Outlook { table: std::array::from_fn(|feature| f64::from(feature == 0)), ..*outlook }
}

fn mean(forecasts: &[&Forecast], figure: impl Fn(&Forecast) -> f64) -> f64 {
    forecasts.iter().map(|each| figure(each)).sum::<f64>() / forecasts.len() as f64
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn measure_calibration() {
    let fitted_to: Vec<Game> = matches("fit").par_iter().flat_map(Game::all_of).collect();
    let mut families: BTreeMap<Family, Vec<(Game, Vec<f64>)>> = BTreeMap::new();
    let with_chances = |game| {
        let review = MatchReview::outline(game, 0);
        let chances = review.frames.iter().map(|frame| frame.strokes.iter().map(|stroke| stroke.chance).collect());
        Game::all_of(game).into_iter().zip(chances).collect::<Vec<_>>()
    };
    for frame in matches("test").par_iter().flat_map(with_chances).collect::<Vec<_>>() {
        families.entry(frame.0.family).or_default().push(frame);
    }

    let mut faults = Vec::new();
    for (family, frames) in families {
        let baseline =
            fit_win(&fitted_to.iter().filter(|game| game.family == family).collect::<Vec<_>>(), score_and_turn);
        let mut forecasts = Vec::new();
        for (game, chances) in &frames {
            let weights: [f64; Outlook::TERMS] = baseline.at(game.rating);
            forecasts.extend(game.positions.iter().zip(chances).map(|((side, outlook), &chance)| Forecast {
                striker: *side,
                stated: for_side(*side, chance),
                on_score_alone: logistic(dot(&weights, &score_and_turn(outlook).terms())),
                result: for_side(*side, game.result),
            }));
        }
        // The first side's chance is the one that is stated. The striker's shows up a bias that would cancel out in it.
        for is_first_sides in [true, false] {
            let turned =
                |each: &Forecast, chance: f64| if is_first_sides { for_side(each.striker, chance) } else { chance };
            print!(
                "| {}, for the {} | {} |",
                family.name(),
                if is_first_sides { "first side" } else { "striker" },
                frames.len()
            );
            for fifth in 0..5 {
                let within: Vec<_> = forecasts
                    .iter()
                    .filter(|each| ((5.0 * turned(each, each.stated)) as usize).min(4) == fifth)
                    .collect();
                let [stated, won] =
                    [mean(&within, |each| turned(each, each.stated)), mean(&within, |each| turned(each, each.result))];
                print!(" {:.1}, {:.1} of {} |", 100.0 * stated, 100.0 * won, within.len());
                faults.extend(
                    (is_first_sides && (stated - won).abs() > 0.05).then(|| format!("{family:?} in fifth {fifth}")),
                );
            }
            println!();
        }
        let all: Vec<_> = forecasts.iter().collect();
        let brier = |chance: fn(&Forecast) -> f64| {
            mean(&all, |each| (chance(each) - each.result) * (chance(each) - each.result))
        };
        let [ours, theirs] = [brier(|each| each.stated), brier(|each| each.on_score_alone)];
        println!("Brier score {ours:.4}, and {theirs:.4} on the score and the turn alone");
        faults.extend((ours >= theirs).then(|| format!("{family:?} in its Brier score")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn measure_standards() {
    let errors = |game| {
        let review = MatchReview::outline(game, 0);
        Player::BOTH.map(|side| {
            let standard = review.standards[side.index()].unwrap();
            (review.game, f64::from(standard.rating) - f64::from(true_rating(game, side)), f64::from(standard.doubt))
        })
    };
    let mut games: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (game, error, doubt) in ["test", "mixed"].map(matches).concat().par_iter().flat_map(errors).collect::<Vec<_>>()
    {
        games.entry(game).or_default().push((error, doubt));
    }
    for (game, players) in games {
        let share = |test: fn(f64, f64) -> bool| {
            players.iter().filter(|&&(error, doubt)| test(error, doubt)).count() as f64 / players.len() as f64
        };
        let [near, within_doubt] = [share(|error, _| error.abs() <= 250.0), share(|error, doubt| error.abs() <= doubt)];
        let spread = (players.iter().map(|(error, _)| error * error).sum::<f64>() / players.len() as f64).sqrt();
        println!(
            "| {game} | {} | {:.0} % | {spread:.0} | {:.0} % |",
            players.len(),
            100.0 * near,
            100.0 * within_doubt
        );
        assert!(near >= 0.9 || game != crate::rules::Variant::Snooker);
    }
}
