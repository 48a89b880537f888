//! Whether a career that has been read from a file makes sense, so that nothing else need ask.

use std::collections::BTreeSet;

use super::{Career, Chronicle, Competition, DIVISION_COUNT, DIVISION_SIZE, Format, Tie};
use crate::{
    game::Match,
    i18n::{Key, key},
};

const MAX_FRAMES: u32 = 999;
/// Far more than any career can reach, and low enough that no sum overflows.
const MAX_COUNT: u32 = 100_000_000;
const MAX_MONEY: u64 = 1 << 50;

fn require(is_so: bool, cause: Key) -> Result<(), Key> {
    if is_so { Ok(()) } else { Err(cause) }
}

fn as_set(entrants: impl IntoIterator<Item = usize>) -> Option<BTreeSet<usize>> {
    let mut set = BTreeSet::new();
    entrants.into_iter().all(|entrant| set.insert(entrant)).then_some(set)
}

impl Career {
    pub fn check(&self) -> Result<(), Key> {
        let count = self.entrants.len();
        let everyone = Some((0..count).collect());
        let tour_size = DIVISION_COUNT * DIVISION_SIZE;
        let sizes = if self.tour.is_some() { tour_size..=tour_size } else { 4..=32 };
        require(sizes.contains(&count), key!("career-file-entrant-count"))?;
        require(self.name.chars().count() <= Self::MAX_NAME_CHARS, key!("career-file-name"))?;
        require(self.figures.len() == count, key!("career-file-missing-figures"))?;
        require(
            self.entrants.iter().filter_map(|entrant| entrant.persona).all(|persona| persona.is_in_range()),
            key!("career-file-persona"),
        )?;
        require(as_set(self.order.iter().copied()) == everyone, key!("career-file-order"))?;
        let counts = self
            .figures
            .iter()
            .flat_map(|figures| [figures.points, figures.head_to_head[0], figures.head_to_head[1], figures.high_break]);
        require(
            counts.chain([self.season]).all(|count| count <= MAX_COUNT)
                && self.figures.iter().all(|figures| figures.money <= MAX_MONEY),
            key!("career-file-too-large"),
        )?;
        require(self.figures.iter().all(|figures| figures.form.is_sound()), key!("career-file-form"))?;
        self.check_chronicle()?;
        require(!self.weeks.is_empty(), key!("career-file-no-event"))?;
        for week in &self.weeks {
            require(
                as_set(week.iter().flat_map(|event| event.entrants.iter().copied())) == everyone,
                key!("career-file-week"),
            )?;
            week.iter().try_for_each(Competition::check)?;
        }
        require(self.playing().is_none_or(|id| self.open_ties().any(|open| open == id)), key!("career-file-playing"))?;
        require(self.match_setup().is_none_or(|setup| Match::new(setup).is_ok()), key!("career-file-terms"))
    }

    fn check_chronicle(&self) -> Result<(), Key> {
        let Chronicle { ties, seasons, goals, moments } = &self.chronicle;
        let mut opponents = ties.iter().map(|tie| tie.opponent).chain(moments.iter().map(|moment| moment.opponent));
        require(opponents.all(|opponent| opponent < self.entrants.len()), key!("career-file-opponent"))?;
        let breaks = seasons.iter().map(|season| season.high_break);
        let counts = goals.iter().map(|goal| goal.target.wanted()).chain(ties.iter().flat_map(|tie| tie.score));
        require(counts.chain(breaks).all(|count| count <= MAX_COUNT), key!("career-file-too-large"))
    }
}

impl Competition {
    fn check(&self) -> Result<(), Key> {
        let count = self.entrants.len();
        let terms = &self.terms;
        require(
            count >= 4 && (terms.format == Format::KnockOut || count.is_multiple_of(2)),
            key!("career-file-event-size"),
        )?;
        require(
            terms.best_of.iter().all(|&frames| frames % 2 == 1 && frames <= MAX_FRAMES),
            key!("career-file-best-of"),
        )?;
        require(terms.points <= MAX_COUNT, key!("career-file-too-large"))?;
        require((1..=self.round_count()).contains(&self.rounds.len()), key!("career-file-round-count"))?;
        let mut still_in = as_set(self.entrants.iter().copied());
        for (number, round) in self.rounds.iter().enumerate() {
            let is_league = terms.format == Format::League;
            let players = as_set(round.iter().flat_map(|tie| [Some(tie.first), tie.second]).flatten());
            let ties = if is_league { count / 2 } else { count.next_power_of_two() >> (number + 1) };
            require(still_in.is_some() && players == still_in && round.len() == ties, key!("career-file-round"))?;
            require(
                round
                    .iter()
                    .filter_map(|tie| tie.score)
                    .all(|[first, second]| first != second && first.max(second) <= MAX_FRAMES),
                key!("career-file-no-winner"),
            )?;
            if !is_league {
                still_in = as_set(round.iter().filter_map(Tie::winner));
            }
        }
        Ok(())
    }
}
