mod handicaps;
mod pacing;
mod story;

use std::collections::BTreeSet;

use super::*;
use crate::{
    ai,
    decor::{CueFinish, Venue},
    game::{Command, Level, Match, Setup, rating::frame_chance},
    i18n::ToText,
    rules::{Choice, Player, Variant},
    table::PocketSize,
};

pub(crate) fn career(tour: Tour, seed: u64) -> Career {
    Career::on_tour(tour, "Ann", Length::Short, Aids::default(), 900, seed)
}

/// The computer plays a match out, with a level standing in for any person.
pub(crate) fn played(setup: Setup, stand_in: Level) -> Match {
    let mut game = Match::new(setup).unwrap();
    while !game.is_over() {
        let level = game.computer_to_act().unwrap_or(stand_in);
        let commands = if game.seat_to_act().is_some() { ai::choose(&game, level) } else { vec![Command::NextFrame] };
        commands.into_iter().for_each(|command| _ = game.play(command).unwrap());
    }
    game
}

/// Plays to the end of a season, with even the person's ties decided by rating, and checks every round.
fn play_season(career: &mut Career, rating: u16) {
    loop {
        match career.next_tie() {
            Some(id) => career.decide(id),
            None => career.advance(rating),
        }
        career.check().unwrap();
        if career.is_season_over() {
            return;
        }
    }
}

/// Spearman's, between the ranking and the ratings.
fn agreement(career: &Career) -> f64 {
    let ranked: Vec<u16> = career
        .ranking()
        .into_iter()
        .filter(|&entrant| entrant != YOU)
        .map(|entrant| career.entrants[entrant].rating())
        .collect();
    let stronger = |rating: u16| ranked.iter().filter(|&&other| other > rating).count() as f64;
    let squares: f64 = (0..)
        .zip(&ranked)
        .map(|(place, &rating)| (f64::from(place) - stronger(rating)) * (f64::from(place) - stronger(rating)))
        .sum();
    let count = ranked.len() as f64;
    1.0 - 6.0 * squares / (count * (count * count - 1.0))
}

#[test]
fn over_twenty_seasons_draws_are_valid_prizes_add_up_and_the_ranking_follows_strength() {
    for tour in Tour::ALL {
        let (mut career, mut funds) = (career(tour, 3), 0);
        // The ranking starts out of order, so that it has to find its own.
        career.order.reverse();
        career.weeks.clear();
        career.begin_week();
        for season in 1..=20 {
            play_season(&mut career, 2400);
            let events = || career.weeks.iter().flatten();
            funds += events().map(|event| u64::from(event.terms.money)).sum::<u64>();
            let goals = career.chronicle.goals.iter().filter(|goal| goal.is_met).map(|goal| goal.reward);
            let prizes = (0..DIVISION_COUNT).map(|division| career.high_break_in(division));
            let prizes = prizes.map(|HighBreak { holders, prize, .. }| prize - prize % holders.len() as u32);
            funds += goals.chain(prizes).map(u64::from).sum::<u64>();
            assert_eq!((career.season, career.figures.iter().map(|each| each.money).sum()), (season, funds));
            assert_eq!(
                career.figures.iter().map(|each| each.points).sum::<u32>(),
                events().map(|event| event.terms.points).sum::<u32>()
            );
            for league in events().filter(|event| event.terms.format == Format::League) {
                let pairs: BTreeSet<_> =
                    league.rounds.iter().flatten().map(|tie| BTreeSet::from(tie.players().unwrap())).collect();
                assert_eq!(pairs.len(), league.entrants.len() * (league.entrants.len() - 1) / 2);
            }
            assert!(season < 12 || agreement(&career) > 0.85, "{tour:?}, season {season}: {}", agreement(&career));
        }
        assert!(career.division_of(YOU) == 0 && career.trophies.len() > 5, "{tour:?}");
    }
}

#[test]
fn nobody_goes_up_from_the_top_division_or_down_from_the_bottom_one() {
    let ranks = |prospect| (1..=64).filter(|&rank| Prospect::at_rank(rank) == prospect).collect::<Vec<_>>();
    assert_eq!(ranks(Prospect::Promotion), [17, 18, 19, 20, 33, 34, 35, 36, 49, 50, 51, 52]);
    assert_eq!(ranks(Prospect::Relegation), [13, 14, 15, 16, 29, 30, 31, 32, 45, 46, 47, 48]);
}

#[test]
fn four_go_up_and_four_come_down() {
    let mut career = career(Tour::Snooker, 1);
    play_season(&mut career, 2000);
    let (ranking, before) = (career.ranking(), career.clone());
    career.advance(2000);
    for (place, entrant) in ranking.into_iter().enumerate() {
        let (division, within) = (place / DIVISION_SIZE, place % DIVISION_SIZE);
        let expected = division + usize::from(within >= 12 && division < 3) - usize::from(within < 4 && division > 0);
        assert_eq!((before.division_of(entrant), career.division_of(entrant)), (division, expected));
    }
    assert_eq!((career.season, &career.past_ranks[..], career.division_of(YOU)), (2, &[49][..], 2));
}

#[test]
fn a_tournament_of_any_size_gives_byes_to_the_seeds_and_keeps_the_top_two_apart() {
    for size in 4..=32 {
        let terms = Terms {
            name: "Cup".into(),
            game: Variant::NineBall,
            format: Format::KnockOut,
            venue: Venue::Hall,
            best_of: [3, 5],
            money: 100,
            points: 0,
            handicap: false,
            pockets: PocketSize::Standard,
            target: 0,
            tight_rack: false,
        };
        let mut cup = Career::tournament(terms, roster()[..size].to_vec(), Aids::default(), |_| 0, size as u64);
        let round = cup.week()[0].present_round();
        let line_of = |entrant| round.iter().position(|tie| tie.first == entrant).unwrap();
        assert!(line_of(0) < round.len() / 2 && line_of(1) >= round.len() / 2);
        assert_eq!(round[0].second.is_none(), !size.is_power_of_two());
        play_season(&mut cup, 0);
        let played = cup.week()[0].rounds.iter().flatten().filter(|tie| tie.score.is_some());
        assert_eq!((played.count(), cup.figures.iter().map(|each| each.money).sum()), (size - 1, 100));
    }
}

#[test]
fn the_roster_is_varied_and_every_calendar_event_can_be_played() {
    let names: BTreeSet<_> = roster().iter().map(|character| &character.name).collect();
    let styles: BTreeSet<_> =
        roster().iter().map(|character| character.persona.unwrap().style.to_text().to_string()).collect();
    assert!(names.len() == 64 && styles.len() > 24 && roster().is_sorted_by(|a, b| a.rating() > b.rating()));
    for (tour, length) in Tour::ALL.into_iter().flat_map(|tour| Length::ALL.map(|length| (tour, length))) {
        let mut career = Career::on_tour(tour, "", length, Aids::default(), 900, 5);
        while !career.is_season_over() {
            career.advance(900);
            for id in career.open_ties().collect::<Vec<_>>() {
                assert!(career.begin(id) && career.check().is_ok());
                career.decide(id);
            }
        }
    }
}

#[test]
fn a_tie_that_is_begun_must_be_finished_and_only_its_own_match_settles_it() {
    let mut career = career(Tour::Snooker, 2);
    let (own, other) = (career.next_tie().unwrap(), career.open_ties().find(|&id| !career.has_person(id)).unwrap());
    assert!(career.begin(other) && career.begin(own));
    let begun = career.clone();
    career.advance_to_next_tie(900);
    assert!(career.begin(own) && !career.begin(other) && career == begun);

    let lose = |mut setup: Setup| {
        setup.opening = crate::game::Opening::Agreed;
        setup.first_breaker = Player::BOTH[usize::from(setup.computer[0].is_some())];
        let mut game = Match::new(setup).unwrap();
        [Command::Concede, Command::Choose(Choice::AcceptConcession)]
            .into_iter()
            .for_each(|command| _ = game.play(command).unwrap());
        game
    };
    let setup = career.match_setup().unwrap();
    assert!(
        !career.take_result(&lose(Setup { seed: 1, ..setup.clone() }))
            && !career.take_result(&Match::new(setup.clone()).unwrap())
    );
    assert!(career.take_result(&lose(setup)));
    assert_eq!(career.rivals().iter().map(|&rival| career.figures[rival].head_to_head).collect::<Vec<_>>(), [[0, 1]]);
}

#[test]
fn the_first_event_is_three_short_ties_with_a_start_for_the_weaker() {
    let career = career(Tour::Snooker, 4);
    let event = &career.week()[Career::own_event(career.week())];
    assert_eq!((event.round_count(), event.terms.best_of, event.terms.game), (3, [1, 1], Variant::Snooker6));
    for id in career.open_ties().filter(|id| career.week()[id.0].terms.handicap && !career.has_person(*id)) {
        let [first, second] = career.tie(id).players().unwrap().map(|entrant| career.entrants[entrant].rating());
        assert_eq!(career.handicap(id).starts.map(|start| start > 0), [first < second, second < first]);
    }
}

#[test]
fn prize_money_buys_a_cue_once() {
    let (mut career, maple) = (career(Tour::Pool, 1), Item::Cue(CueFinish::Maple));
    career.take_up(maple);
    assert_eq!(career.kit.cue, CueFinish::Ash);
    career.figures[YOU].money = 20;
    [maple, Item::Cue(CueFinish::Ash), maple].into_iter().for_each(|item| career.take_up(item));
    assert_eq!((career.kit.cue, career.cash()), (CueFinish::Maple, 5));
}

#[test]
fn a_rating_finds_its_level_within_forty_frames() {
    use rand::RngExt;
    let (game, mut random) = (Variant::Snooker, random_stream(1, 1));
    for strength in [600, 1300, 1800] {
        let rating = (0..40).fold(FIRST_RATING, |rating, frames| {
            let opponent = even_match(rating)[0].rating();
            let has_won = random.random_bool(frame_chance(game, f64::from(strength) - f64::from(opponent)));
            crate::game::rating::after_frame(game, rating, frames, opponent, has_won)
        });
        assert!(rating.abs_diff(strength) < 200, "{rating} for {strength}");
    }
}
