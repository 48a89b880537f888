//! Starts: who gives them, and whether they make a match even.

use rayon::prelude::*;

use super::*;
use crate::{
    game::{MatchId, Persona, SeatId},
    training::{Change, DayRecord, Rate, RatingRecord, Records, Tally},
};

#[test]
fn a_newcomer_never_gives_a_start() {
    for (tour, seed) in Tour::ALL.into_iter().flat_map(|tour| (0..6).map(move |seed| (tour, seed))) {
        let mut career = Career::on_tour(tour, "Ann", Length::Short, Aids::default(), Standard::unknown(), seed);
        while let Some(id) = career.next_tie() {
            let theirs = career.side_of(id, YOU).unwrap().other();
            assert_eq!(career.handicap(id).starts[theirs.index()], 0);
            career.forfeit(id, theirs);
            career.advance_to_next_tie(Standard::unknown());
            if career.weeks.len() > 1 {
                break;
            }
        }
    }
}

#[test]
fn a_standard_comes_from_potting_until_there_are_results() {
    let (mut records, game) = (Records::default(), Variant::Snooker6);
    let standard = |records: &Records| Standard::in_records(records, "Ann", Aids::default(), game);
    assert_eq!(standard(&records), Standard::unknown());
    let tally = Tally { pots: Rate { made: 53, tried: 100 }, ..Tally::default() };
    let (player, assist) = ("Ann".to_owned(), Aids::default().level);
    let game = Some(game.spec().discipline);
    records.apply(&Change::Day(DayRecord { player: player.clone(), game, assist, set_strokes: false, day: 1, tally }));
    assert_eq!(
        standard(&records),
        Standard { rating: 1070, basis: Basis::Potting },
        "five sevenths of the way to 1,200"
    );
    let last = (MatchId(1), 0);
    records.apply(&Change::Rating(RatingRecord { player, assist, rating: 950, frames: 10, last }));
    assert_eq!(standard(&records), 950.into());
}

#[test]
fn a_start_grows_with_the_gap_and_always_leaves_a_match_to_play() {
    for game in [Variant::Snooker6, Variant::Blackball] {
        let starts = (100..=2400).step_by(50).map(|rating| {
            let handicap = Handicap::between(game, 3, [100, rating]);
            assert!(Match::new(setup(game, [600; 2], handicap, 0)).is_ok() && handicap.starts[1] == 0);
            handicap.starts[0]
        });
        let starts: Vec<u32> = starts.collect();
        assert!(starts[0] == 0 && starts[20] > 0 && starts[46] >= starts[20], "{starts:?}");
    }
}

fn setup(game: Variant, ratings: [u16; 2], Handicap { best_of, starts }: Handicap, seed: u64) -> Setup {
    let first_breaker = Player::BOTH[seed as usize % 2];
    let mut setup = Setup { best_of, seed, first_breaker, pockets: PocketSize::Club, ..Setup::new(game) };
    setup.options.handicap = starts;
    for side in Player::BOTH {
        setup.set_persona(SeatId::lead(side), format!("{side:?}"), Persona::rated(ratings[side.index()]));
    }
    setup
}

#[test]
#[ignore = "scripts/measure-opponents runs it"]
fn measure_the_handicaps() {
    const MATCHES: u64 = 100;
    const FIRST_SEED: u64 = 7_500_000;
    for game in [Variant::Snooker6, Variant::Blackball] {
        for ratings in [[510, 650], [600, 790], [600, 900], [730, 1200], [980, 1400], [1300, 1560]] {
            let handicap = Handicap::between(game, 1, ratings);
            let is_won = |&seed: &u64| {
                let setup = setup(game, ratings, handicap, FIRST_SEED + seed);
                played(setup, Level::Club).winner() == Some(Player::First)
            };
            let won = (0..MATCHES).into_par_iter().filter(is_won).count();
            println!("{game} {ratings:?}, {handicap:?}: the weaker won {won} of {MATCHES}");
        }
    }
}
