//! One knock-out or league: its draw, its rounds, and who finishes where.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{decor::Venue, is_default, maths::Random, rules::Variant, table::PocketSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Format {
    KnockOut,
    /// Everyone plays everyone once.
    League,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an event's terms")]
pub(crate) struct Terms {
    /// What it is stored under, in any language. [`Career::event_title`](super::Career::event_title) words it.
    pub name: String,
    pub game: Variant,
    pub format: Format,
    pub venue: Venue,
    /// In the early rounds, and in the final.
    #[serde(default)]
    pub best_of: [u32; 2],
    /// The prize fund, and the ranking points, that are shared out.
    pub money: u32,
    pub points: u32,
    /// The lower rated gets a start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handicap: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pockets: PocketSize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub target: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tight_rack: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a tie")]
pub(crate) struct Tie {
    pub first: usize,
    /// Nobody, for a bye.
    pub second: Option<usize>,
    /// In frames, once it has been played.
    pub score: Option<[u32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an event")]
pub(crate) struct Competition {
    pub terms: Terms,
    /// In the order of seeding.
    pub entrants: Vec<usize>,
    /// Those drawn so far.
    pub rounds: Vec<Vec<Tie>>,
}

/// A line of a league table.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    pub entrant: usize,
    /// Won and lost.
    pub matches: [u32; 2],
    pub frames: [u32; 2],
}

impl Tie {
    fn between(first: usize, second: Option<usize>) -> Self {
        Self { first, second, score: None }
    }

    pub fn players(&self) -> Option<[usize; 2]> {
        Some([self.first, self.second?])
    }

    pub fn winner(&self) -> Option<usize> {
        let Some(players) = self.players() else { return Some(self.first) };
        self.score.map(|[first, second]| players[usize::from(second > first)])
    }
}

impl Competition {
    /// Makes the draw. In a knock-out the top quarter of the bracket are seeds, who cannot meet early and have any
    /// byes first, and the rest are drawn by lot.
    pub fn draw(terms: Terms, entrants: Vec<usize>, random: &mut Random) -> Self {
        let mut event = Self { terms, entrants, rounds: Vec::new() };
        if event.terms.format == Format::League {
            event.draw_next_round();
            return event;
        }
        let mut drawn = event.entrants.clone();
        drawn[event.seeds()..].shuffle(random);
        let mut lines = vec![0];
        while lines.len() < drawn.len() {
            let last = 2 * lines.len() - 1;
            lines = lines.into_iter().flat_map(|line| [line, last - line]).collect();
        }
        event
            .rounds
            .push(lines.chunks(2).map(|pair| Tie::between(drawn[pair[0]], drawn.get(pair[1]).copied())).collect());
        event
    }

    /// How many of the first entrants are seeds.
    pub fn seeds(&self) -> usize {
        (self.entrants.len().next_power_of_two() / 4).max(2)
    }

    pub fn round_count(&self) -> usize {
        match self.terms.format {
            Format::KnockOut => self.entrants.len().next_power_of_two().ilog2() as usize,
            Format::League => self.entrants.len() - 1,
        }
    }

    pub fn present_round(&self) -> &[Tie] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub fn best_of(&self) -> u32 {
        let [early_rounds, last_round] = self.terms.best_of;
        if self.is_at_final() { last_round } else { early_rounds }
    }

    pub fn is_at_final(&self) -> bool {
        self.terms.format == Format::KnockOut && self.rounds.len() == self.round_count()
    }

    pub fn is_over(&self) -> bool {
        self.rounds.len() == self.round_count() && self.present_round().iter().all(|tie| tie.winner().is_some())
    }

    pub fn winner(&self) -> Option<usize> {
        self.is_over().then(|| self.places()[0].0)
    }

    /// Every tie of the present round must have a winner.
    pub(super) fn draw_next_round(&mut self) {
        let round = self.rounds.len();
        let count = self.entrants.len();
        let ties = match self.terms.format {
            _ if round == self.round_count() => return,
            Format::KnockOut => {
                let winners: Vec<usize> = self.present_round().iter().filter_map(Tie::winner).collect();
                winners.chunks(2).map(|pair| Tie::between(pair[0], Some(pair[1]))).collect()
            }
            // The first stays put while the rest go round, so that the top two meet last.
            Format::League => {
                let at = |place: usize| {
                    self.entrants[if place == 0 { 0 } else { 1 + (place - 1 + count - 1 - round) % (count - 1) }]
                };
                (0..count / 2).map(|place| Tie::between(at(place), Some(at(count - 1 - place)))).collect()
            }
        };
        self.rounds.push(ties);
    }

    /// By matches won, then the difference in frames, then seeding.
    pub fn table(&self) -> Vec<Standing> {
        let standing = |&entrant: &usize| {
            let mut line = Standing { entrant, ..Standing::default() };
            for (players, score) in self.rounds.iter().flatten().filter_map(|tie| tie.players().zip(tie.score)) {
                if let Some(side) = players.iter().position(|&player| player == entrant) {
                    line.matches[usize::from(score[side] < score[1 - side])] += 1;
                    line.frames = [line.frames[0] + score[side], line.frames[1] + score[1 - side]];
                }
            }
            line
        };
        let mut table: Vec<Standing> = self.entrants.iter().map(standing).collect();
        table.sort_by_key(|line| Reverse((line.matches[0], i64::from(line.frames[0]) - i64::from(line.frames[1]))));
        table
    }

    /// Each entrant, best first, with how many finished ahead. It must be over.
    pub fn places(&self) -> Vec<(usize, usize)> {
        if self.terms.format == Format::League {
            return self.table().iter().map(|line| line.entrant).zip(0..).collect();
        }
        let losers = self.rounds.iter().rev().flat_map(|round| {
            let loser = |tie: &Tie| tie.players()?.into_iter().find(|&player| Some(player) != tie.winner());
            round.iter().filter_map(loser).map(|loser| (loser, round.len()))
        });
        self.present_round()[0].winner().map(|winner| (winner, 0)).into_iter().chain(losers).collect()
    }

    /// How many can finish ahead of an entrant at most, once a result of theirs has made sure of anything.
    pub fn ahead_at_worst(&self, entrant: usize) -> Option<usize> {
        if self.terms.format == Format::League {
            return self.is_over().then(|| self.table().iter().position(|line| line.entrant == entrant))?;
        }
        self.rounds.iter().rev().find_map(|round| {
            let is_theirs =
                |tie: &&Tie| tie.score.is_some() && tie.players().is_some_and(|both| both.contains(&entrant));
            let tie = round.iter().find(is_theirs)?;
            Some(if tie.winner() == Some(entrant) { round.len() / 2 } else { round.len() })
        })
    }

    /// The share of a fund for a place with some others ahead of it. The winner gets twice the runner-up's, three
    /// times the third's, and so on, and whatever is left over.
    pub fn prize(&self, fund: u32, ahead: usize) -> u32 {
        let all = || {
            let is_league = self.terms.format == Format::League;
            (1..self.entrants.len()).map(move |place| if is_league { place } else { 1 << place.ilog2() })
        };
        let weight = |ahead: usize| 1_000_000 / (ahead as u64 + 1);
        let total: u64 = weight(0) + all().map(weight).sum::<u64>();
        let share = |ahead: usize| (u64::from(fund) * weight(ahead) / total) as u32;
        if ahead == 0 { fund - all().map(share).sum::<u32>() } else { share(ahead) }
    }

    /// What an entrant is sure of from an event that has yet to pay out.
    pub fn secured(&self, fund: u32, entrant: usize) -> u32 {
        self.ahead_at_worst(entrant).filter(|_| !self.is_over()).map_or(0, |ahead| self.prize(fund, ahead))
    }
}
