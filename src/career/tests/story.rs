//! What a career says of its matches and seasons, held against what happened in them.

use super::*;
use crate::{
    career::{billing::scouting, chronicle::Play, high_break},
    decor::Cloth,
    game::{Persona, Style},
    training::ReplayedStroke,
};

fn win(career: &mut Career) {
    let id = career.next_tie().unwrap();
    career.forfeit(id, career.side_of(id, YOU).unwrap().other());
}

fn win_event(career: &mut Career) {
    while !career.is_week_over() {
        win(career);
        if !career.is_week_over() {
            career.advance_to_next_tie(900);
        }
    }
}

#[test]
fn what_is_said_to_be_at_stake_is_what_is_paid() {
    let mut career = career(Tour::Snooker, 1);
    career.chronicle.goals.clear();
    let stakes = |career: &Career| career.stakes(career.next_tie().unwrap()).to_string();
    assert!(
        stakes(&career).contains("Semi-final. That makes sure of £6 and 33 ranking points."),
        "{}",
        stakes(&career)
    );
    win(&mut career);
    assert_eq!((career.cash(), career.points()[YOU], career.rank_of(YOU)), (6, 33, 56));
    assert_eq!(
        career.aftermath().unwrap().to_string(),
        "You are through to the Semi-final, and sure of £6 and 33 ranking points. \
         That took you up from 64 to 56 in the ranking."
    );
    career.advance_to_next_tie(900);
    assert_eq!(career.rank_of(YOU), 56, "the rank that was told is the one that the next match starts with");
    win(&mut career);
    career.advance_to_next_tie(900);
    assert!(stakes(&career).contains("champion takes £22 and 104 ranking points, and the runner-up £10 and 50"));
    win(&mut career);
    assert_eq!((career.cash(), career.points()[YOU], career.figures[YOU].form.wins_in_a_row()), (22, 104, 3));
}

#[test]
fn a_goal_pays_once_and_a_place_only_at_the_seasons_end() {
    let mut career = career(Tour::Snooker, 1);
    let goal = |target| goals::Goal { target, reward: 1000, is_met: false };
    career.chronicle.goals = vec![goal(Target::Wins(1)), goal(Target::Place(16)), goal(Target::Break(200))];
    win(&mut career);
    assert!(career.aftermath().unwrap().to_string().ends_with("Goal reached, for £1,000: Win a match."));
    career.advance_to_next_tie(900);
    win(&mut career);
    assert_eq!(career.figures[YOU].money, 1000);
    play_season(&mut career, 900);
    assert_eq!(career.chronicle.goals.iter().map(|goal| goal.is_met).collect::<Vec<_>>(), [true, true, false]);
    career.advance(900);
    assert_eq!(career.chronicle.seasons[0].goals_met, 2);
    assert!(career.chronicle.goals.len() == 3 && career.chronicle.goals.iter().all(|goal| !goal.is_met));
}

#[test]
fn goals_suit_the_standard() {
    let targets = |rating: u16| {
        let career = Career::on_tour(Tour::Snooker, "Ann", Length::Short, Aids::default(), rating, 1);
        career.chronicle.goals.iter().map(|goal| goal.target).collect::<Vec<_>>()
    };
    let (weak, strong) = (targets(500), targets(1500));
    assert!(
        matches!(weak[..], [Target::Points(_) | Target::Place(12), Target::Wins(_), Target::Break(..25)]),
        "{weak:?}"
    );
    assert!(matches!(strong[..], [Target::Place(1), Target::Titles(3..), Target::Break(40..)]), "{strong:?}");
}

#[test]
fn a_close_match_makes_a_rival_who_is_met_in_the_next_league_and_keeps_up() {
    for seed in 0..8 {
        let mut career = career(Tour::Snooker, seed);
        win_event(&mut career);
        assert_eq!(career.rival(), None);
        career.chronicle.ties[0].play = Some(Play { is_close: true, ..Play::default() });
        let rival = career.chronicle.ties[0].opponent;
        career.advance(900);
        play_season(&mut career, 1500);
        assert_eq!(career.rival(), Some(rival));
        assert!(career.chronicle.ties.iter().any(|tie| tie.week == 2 && tie.opponent == rival));
        career.advance(1500);
        assert!(career.figures[rival].rating_change > 30);
    }
}

#[test]
fn characters_rise_and_fade_but_stay_near_their_usual_rating() {
    let mut career = career(Tour::Pool, 2);
    let first = career.entrants.clone();
    for _ in 0..30 {
        career.age_characters();
        career.season += 1;
        let changes = career.figures.iter().map(|figures| figures.rating_change);
        assert!(changes.clone().max() > Some(25) && changes.min() < Some(-25));
        assert!(first.iter().zip(&career.entrants).all(|(then, now)| then.rating().abs_diff(now.rating()) <= 220));
    }
}

#[test]
fn the_round_up_says_only_what_the_results_show() {
    let mut headings = BTreeSet::new();
    let mut career = career(Tour::Pool, 3);
    while career.season < 3 {
        career.finish_round();
        if !career.is_week_over() {
            continue;
        }
        for news in career.round_up() {
            let (heading, words) = (news.heading.to_string(), news.words.to_string());
            let name = &career.entrants[news.entrant].name;
            let ties = || career.week().iter().flat_map(|event| event.rounds.iter().flatten());
            let is_true = match &*heading {
                "Upset of the week" => ties().filter(|tie| tie.winner() == Some(news.entrant)).any(|tie| {
                    let loser = &career.entrants[tie.first + tie.second.unwrap() - news.entrant];
                    words.contains(&loser.name) && loser.rating() >= career.entrants[news.entrant].rating() + 100
                }),
                "In form" => {
                    let theirs = ties().filter(|tie| tie.players().unwrap().contains(&news.entrant));
                    theirs.rev().take(4).all(|tie| tie.winner() == Some(news.entrant))
                }
                "World tour" => career.week().iter().any(|event| event.winner() == Some(news.entrant)),
                "High-break prize" => words.contains(&format!("run of {}.", career.figures[news.entrant].high_break)),
                _ => career.division_of(news.entrant) == career.division_of(YOU),
            };
            assert!(is_true && words.contains(name), "{heading}: {words}");
            headings.insert(heading);
        }
        career.advance(900);
    }
    assert!(headings.len() >= 7, "{headings:?}");
}

#[test]
fn a_modelled_break_is_possible_and_grows_with_the_rating() {
    let random = &mut random_stream(1, 1);
    let mut best = |game, rating| (0..200).map(|_| high_break::modelled(game, rating, 1, random)).max().unwrap();
    assert!((14..26).contains(&best(Variant::Snooker, 600)) && (115..=147).contains(&best(Variant::Snooker, 2000)));
    assert!(best(Variant::Snooker6, 2000) <= 75 && best(Variant::EightBall, 2000) == 8);
}

#[test]
fn a_real_match_leaves_its_figures_and_only_the_best_moments_are_kept() {
    let mut career = career(Tour::Snooker, 5);
    let id = career.next_tie().unwrap();
    let side = career.side_of(id, YOU).unwrap().index();
    career.begin(id);
    let game = played(career.match_setup().unwrap(), Level::Pro);
    assert!(career.take_result(&game));
    let best = game.breaks()[side].iter().copied().max().unwrap();
    assert!(career.tally(None).high_break == best && career.figures[YOU].high_break == best);
    assert!(career.tally(None).pots.made > 4);
    for _ in 0..5 {
        career.keep_moments(&game, |strokes| {
            let points = strokes.map(|stroke| game.replay(stroke).unwrap().record.ruling.points);
            Some(points.map(|total| ReplayedStroke { link: String::new(), total }).collect())
        });
    }
    let breaks = career.chronicle.moments.iter().filter(|moment| moment.feat == MomentKind::Break);
    let totals = breaks.map(|moment| (moment.worth, moment.replay.iter().map(|stroke| stroke.total).sum()));
    assert_eq!(totals.collect::<Vec<_>>(), [(best, best); 3]);
}

#[test]
fn a_milestone_earns_its_item_and_money_does_not() {
    let (mut career, jade, olive) = (career(Tour::Snooker, 1), Item::Cue(CueFinish::Jade), Item::Cloth(Cloth::Olive));
    career.figures[YOU].money = 1_000_000;
    career.take_up(jade);
    assert_eq!(career.kit.cue, CueFinish::Ash);
    win_event(&mut career);
    career.take_up(jade);
    assert!(career.kit.cue == CueFinish::Jade && career.is_locked(olive));
    play_season(&mut career, 2000);
    assert!(!career.is_locked(olive));
}

#[test]
fn each_event_has_a_trophy_of_its_own() {
    for tour in Tour::ALL {
        let events = || tour.calendar().iter().flatten();
        let designs: std::collections::HashSet<_> = events().map(|event| tour.trophy(event.name()).unwrap()).collect();
        assert_eq!(designs.len(), events().count());
    }
}

#[test]
fn the_scouting_names_the_strongest_trait_and_the_weakest() {
    let line = |rating, style| scouting(Persona { rating, style }).to_string();
    let style = Style { attack: -4, long_potting: 2, nerve: -3, ..Style::default() };
    assert_eq!(
        line(1500, style),
        "Plays safe unless the pot is a good one, but misses under pressure: keep it close to the end."
    );
    assert!(line(550, Style { long_potting: 0, ..style }).starts_with("Has a go at nearly every pot"));
    assert!(!line(800, Style { break_building: 5, ..Style::default() }).contains("seldom strings"));
    for persona in roster().iter().filter_map(|character| character.persona).filter(|persona| persona.rating <= 1100) {
        assert!(!line(persona.rating, persona.style).contains("no marked weakness"), "{persona:?}");
    }
    assert_eq!(line(1500, Style::default()), "Has an even game, and has no marked weakness.");
}

#[test]
fn a_league_says_when_its_title_is_out_of_reach() {
    let mut career = career(Tour::Snooker, 1);
    win_event(&mut career);
    career.advance(900);
    for _ in 0..2 {
        let id = career.next_tie().unwrap();
        assert!(career.stakes(id).to_string().contains("Whoever tops the league"));
        career.forfeit(id, career.side_of(id, YOU).unwrap());
        career.advance(900);
    }
    assert!(career.stakes(career.next_tie().unwrap()).to_string().contains("The title is out of reach"));
}

#[test]
fn either_side_can_win_the_toss() {
    let career = career(Tour::Snooker, 1);
    let wins_toss = |&draws: &u64| {
        let mut career = Career { draws, ..career.clone() };
        career.begin(career.next_tie().unwrap());
        Match::new(career.match_setup().unwrap()).unwrap().frame().player_to_act() == Some(Player::First)
    };
    assert!((35..=65).contains(&(0..100).filter(wins_toss).count()));
}
