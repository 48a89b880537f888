//! Whether a career that has been read from a file makes sense, so that nothing else need ask.

use std::collections::BTreeSet;

use super::{Career, Competition, DIVISION_SIZE, DIVISIONS, Format, Tie};
use crate::game::Match;

const MOST_FRAMES: u32 = 999;
/// Far more than any career can reach, and low enough that no sum overflows.
const MOST_COUNT: u32 = 100_000_000;
const MOST_MONEY: u64 = 1 << 50;

fn require(is_so: bool, cause: &'static str) -> Result<(), &'static str> {
    if is_so { Ok(()) } else { Err(cause) }
}

fn as_set(entrants: impl IntoIterator<Item = usize>) -> Option<BTreeSet<usize>> {
    let mut set = BTreeSet::new();
    entrants.into_iter().all(|entrant| set.insert(entrant)).then_some(set)
}

impl Career {
    pub fn check(&self) -> Result<(), &'static str> {
        let (count, everyone) = (self.entrants.len(), Some((0..self.entrants.len()).collect()));
        let sizes = if self.tour.is_some() {
            DIVISIONS.len() * DIVISION_SIZE..=DIVISIONS.len() * DIVISION_SIZE
        } else {
            4..=32
        };
        require(sizes.contains(&count), "a tour has 64 entrants, and a tournament from 4 to 32")?;
        require(self.figures.len() == count, "each entrant must have figures")?;
        require(
            self.entrants.iter().filter_map(|entrant| entrant.persona).all(|persona| persona.is_in_range()),
            "a rating or a trait is out of range",
        )?;
        require(as_set(self.order.iter().copied()) == everyone, "the order must list each entrant once")?;
        let counts =
            self.figures.iter().flat_map(|figures| [figures.points, figures.head_to_head[0], figures.head_to_head[1]]);
        require(
            counts.chain([self.season]).all(|count| count <= MOST_COUNT)
                && self.figures.iter().all(|figures| figures.money <= MOST_MONEY),
            "a figure is too large",
        )?;
        require(!self.weeks.is_empty(), "there must be an event")?;
        for week in &self.weeks {
            require(
                as_set(week.iter().flat_map(|event| event.entrants.iter().copied())) == everyone,
                "each entrant must be in one event a week",
            )?;
            week.iter().try_for_each(Competition::check)?;
        }
        require(
            self.playing().is_none_or(|id| self.open_ties().any(|open| open == id)),
            "the tie being played is not in this round",
        )?;
        require(
            self.match_setup().is_none_or(|setup| Match::new(setup).is_ok()),
            "the tie being played has impossible terms",
        )
    }
}

impl Competition {
    fn check(&self) -> Result<(), &'static str> {
        let (count, terms) = (self.entrants.len(), &self.terms);
        require(
            count >= 4 && (terms.format == Format::KnockOut || count % 2 == 0),
            "an event needs four entrants, and a league an even number",
        )?;
        require(
            terms.best_of.iter().all(|&frames| frames % 2 == 1 && frames <= MOST_FRAMES),
            "a tie is the best of an odd number of frames, up to 999",
        )?;
        require(terms.points <= MOST_COUNT, "a figure is too large")?;
        require((1..=self.round_count()).contains(&self.rounds.len()), "an event has too many rounds, or none")?;
        let mut still_in = as_set(self.entrants.iter().copied());
        for (number, round) in self.rounds.iter().enumerate() {
            let is_league = terms.format == Format::League;
            let players = as_set(round.iter().flat_map(|tie| [Some(tie.first), tie.second]).flatten());
            let ties = if is_league { count / 2 } else { count.next_power_of_two() >> (number + 1) };
            require(
                still_in.is_some() && players == still_in && round.len() == ties,
                "a round must hold each of those still in once",
            )?;
            require(
                round
                    .iter()
                    .filter_map(|tie| tie.score)
                    .all(|[first, second]| first != second && first.max(second) <= MOST_FRAMES),
                "a tie must have a winner",
            )?;
            if !is_league {
                still_in = as_set(round.iter().filter_map(Tie::winner));
            }
        }
        Ok(())
    }
}
