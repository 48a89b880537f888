//! How long a career takes a person, and whether every season has something in it to play for.

use rayon::prelude::*;

use super::*;

/// Assumed: a person takes 16 s over a stroke and the computer 7, with the balls' run. Each has half of the strokes.
const SECONDS_A_STROKE: f64 = 11.5;
const SECONDS_BETWEEN_MATCHES: f64 = 60.0;

/// About how many strokes the computer takes over a frame, from the club to the world tour.
fn strokes(terms: &Terms, division: usize) -> f64 {
    let by_division = match terms.game {
        Variant::Snooker => [43.0, 52.0, 72.0, 95.0],
        Variant::Snooker10 => [34.0, 40.0, 55.0, 68.0],
        Variant::Snooker6 => [24.0, 28.0, 38.0, 46.0],
        Variant::ShootOut => [52.0; 4],
        game if game.spec().counts_points() => [90.0, 80.0, 70.0, 60.0],
        _ => [12.0, 14.0, 17.0, 23.0],
    };
    by_division[division]
}

/// Someone who starts at 800 and gains fast and then more slowly: 1,150 after 8 hours, and 2,000 after 50.
fn improving(hours: f64) -> u16 {
    (2300.0 - 1500.0 * libm::exp(-hours / 30.0)) as u16
}

/// Plays a season with the person's ties decided by rating, and adds the hours that they would have taken.
fn timed_season(career: &mut Career, hours: &mut f64, rating: impl Fn(f64) -> u16) {
    loop {
        if let Some(id) = career.next_tie() {
            let (terms, starts) = (career.week()[id.0].terms.clone(), career.handicap(id).starts);
            career.decide(id);
            let given = if terms.game.spec().counts_points() { 0 } else { starts[0] + starts[1] };
            let frames = f64::from(career.tie(id).score.unwrap().iter().sum::<u32>() - given);
            let seconds = frames * strokes(&terms, career.division_of(YOU)) * SECONDS_A_STROKE;
            *hours += (seconds + SECONDS_BETWEEN_MATCHES) / 3600.0;
        } else {
            career.advance(rating(*hours));
        }
        if career.is_season_over() {
            return;
        }
    }
}

/// The hours to the first promotion to each division, and to the world title.
fn milestones(tour: Tour, seed: u64) -> [f64; 4] {
    let mut career = Career::on_tour(tour, "Ann", Length::Short, Aids::default(), improving(0.0), seed);
    let (mut hours, mut reached) = (0.0, [f64::INFINITY; 4]);
    while reached[3].is_infinite() && hours < 300.0 {
        timed_season(&mut career, &mut hours, improving);
        if career.prospect_of(YOU) == Prospect::Promotion {
            let step = DIVISION_COUNT - 1 - career.division_of(YOU);
            reached[step] = reached[step].min(hours);
        }
        if career.trophies.iter().any(|trophy| trophy.event == "The World Final") {
            reached[3] = hours;
        }
    }
    reached
}

/// For each milestone, the hours by which a tenth, half and nine tenths of some careers had reached it.
fn spread(tour: Tour, careers: u64) -> [[f64; 3]; 4] {
    let all: Vec<[f64; 4]> = (0..careers).into_par_iter().map(|seed| milestones(tour, seed)).collect();
    [0, 1, 2, 3].map(|step| {
        let mut hours: Vec<f64> = all.iter().map(|career| career[step]).collect();
        hours.sort_by(f64::total_cmp);
        [1, 5, 9].map(|tenths| hours[hours.len() * tenths / 10])
    })
}

/// Over some seasons at a steady rating: the share of the goals that were met, of the seasons with one met, and of
/// the matches that were won.
fn steady(tour: Tour, rating: u16, seasons: usize) -> [f64; 3] {
    let mut career = Career::on_tour(tour, "Ann", Length::Short, Aids::default(), rating, rating.into());
    let (mut goals, mut good_seasons) = (0, 0);
    for _ in 0..seasons {
        timed_season(&mut career, &mut 0.0, |_| rating);
        let met = career.chronicle.goals.iter().filter(|goal| goal.is_met).count();
        (goals, good_seasons) = (goals + met, good_seasons + usize::from(met > 0));
    }
    let (ties, seasons) = (&career.chronicle.ties, seasons as f64);
    let won = ties.iter().filter(|tie| tie.is_won()).count() as f64;
    [goals as f64 / (3.0 * seasons), good_seasons as f64 / seasons, won / ties.len() as f64]
}

#[test]
fn the_first_promotion_takes_an_evening_or_two_and_the_world_title_about_a_month_of_them() {
    for tour in Tour::ALL {
        let [[_, first, _], .., [_, title, _]] = spread(tour, 7);
        assert!(first <= 5.5 && (35.0..85.0).contains(&title), "{tour:?}: {first} and {title} hours");
    }
}

#[test]
fn at_any_steady_standard_some_goals_are_met_and_some_are_not() {
    let cases: Vec<_> = Tour::ALL.into_iter().flat_map(|tour| [500, 1100, 1700].map(|rating| (tour, rating))).collect();
    cases.into_par_iter().for_each(|(tour, rating)| {
        let [goals, ..] = steady(tour, rating, 12);
        assert!((0.25..0.85).contains(&goals), "{tour:?} at {rating}: {goals}");
    });
}

#[test]
#[ignore = "scripts/measure-opponents runs it"]
fn measure_the_pace() {
    for tour in Tour::ALL {
        println!("{tour:?}: hours to each promotion and the title {:.1?}", spread(tour, 100));
        for rating in [500, 800, 1100, 1400, 1700, 2000] {
            println!("{tour:?} at {rating}: goals, seasons with one, and matches {:.2?}", steady(tour, rating, 40));
        }
    }
}
