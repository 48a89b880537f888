//! `screwback season`: a career's first season, with the computer in the player's seat.

use std::io::{self, Write};

use serde::Serialize;

use super::{Failure, table_options::look_up};
use crate::{
    ai,
    career::{Career, DIVISION_SIZE, DIVISIONS, Length, PROMOTED, Tour, YOU},
    game::{Aids, Command, Level, Match},
    rules::Variant,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// snooker or pool
    #[arg(long, default_value = "snooker", value_parser = |name: &str| look_up(name, &Tour::NAMED))]
    tour: Tour,
    /// Who takes the player's seat: novice, club, county, pro, champion or machine
    #[arg(long, default_value = "club")]
    level: Level,
    /// The same seed gives the same season
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// short or full
    #[arg(long, default_value = "short", value_parser = |name: &str| look_up(name, &Length::NAMED))]
    length: Length,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    matches: u32,
    won: u32,
    rank: usize,
    players: usize,
    tour: Tour,
    level: Level,
    seed: u64,
    division: &'static str,
    promoted: bool,
    points: u32,
    money: u64,
    trophies: usize,
    events: Vec<EventReport>,
}

#[derive(Serialize)]
struct EventReport {
    name: String,
    game: Variant,
    entrants: usize,
    /// From 1. Those who go out in the same round share one.
    place: usize,
    winner: String,
}

pub(super) fn run(&Arguments { tour, level, seed, length, json }: &Arguments) -> Result<(), Failure> {
    let mut career = Career::on_tour(tour, level.title(), length, Aids::default(), level.rating(), seed);
    while !career.is_season_over() {
        match career.next_tie().filter(|&id| career.begin(id)).and_then(|_| career.match_setup()) {
            Some(setup) => {
                let game = play_out(
                    Match::new(setup)
                        .map_err(|error| Failure::Negative(crate::i18n::Text::verbatim(error.to_string())))?,
                    level,
                );
                career.take_result(&game);
            }
            None => career.advance(level.rating()),
        }
    }
    let (report, mut out) = (Report::of(&career, tour, level), io::stdout().lock());
    if json {
        writeln!(out, "{}", serde_json::to_string(&report).expect("it is plain data"))?
    } else {
        report.print(&mut out)?
    }
    Ok(())
}

fn play_out(mut game: Match, stand_in: Level) -> Match {
    while !game.is_over() {
        let level = game.computer_to_act().unwrap_or(stand_in);
        for command in if game.seat_to_act().is_some() { ai::choose(&game, level) } else { vec![Command::NextFrame] } {
            game.play(command).expect("the computer gives only commands that are open to it");
        }
    }
    game
}

impl Report {
    fn of(career: &Career, tour: Tour, level: Level) -> Self {
        let [won, lost] =
            [0, 1].map(|side| career.figures.iter().map(|figures| figures.head_to_head[side]).sum::<u32>());
        let events = career.weeks.iter().map(|week| {
            let event = &week[Career::own_event(week)];
            let places = event.places();
            EventReport {
                name: event.terms.name.clone(),
                game: event.terms.game,
                entrants: places.len(),
                place: 1 + places.iter().find(|&&(entrant, _)| entrant == YOU).map_or(0, |&(_, ahead)| ahead),
                winner: career.entrants[places[0].0].name.clone(),
            }
        });
        let rank = career.rank_of(YOU);
        Self {
            matches: won + lost,
            won,
            rank,
            players: career.entrants.len(),
            tour,
            level,
            seed: career.seed(),
            division: DIVISIONS[career.division_of(YOU)],
            promoted: (rank - 1) % DIVISION_SIZE < PROMOTED,
            points: career.figures[YOU].points,
            money: career.figures[YOU].money,
            trophies: career.trophies.len(),
            events: events.collect(),
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        for EventReport { name, game, entrants, place, winner } in &self.events {
            writeln!(out, "{name:<26}{:<19}{place:>3} of {entrants:<4}won by {winner}", game.title())?;
        }
        let Self { won, matches, money, rank, players, .. } = self;
        let ending = if self.promoted { ", and is promoted" } else { "" };
        writeln!(
            out,
            "\n{} won {won} of {matches} matches and £{money}, ranks {rank} of {players}{ending}.",
            self.level.title()
        )
    }
}
