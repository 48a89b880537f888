//! Whether one save of a career has come from another, or the two have been played on apart.

use super::{Career, Competition, Figures, TieId};

impl Career {
    /// Whether every result and purchase in another save is in this one too. Of an earlier season only the totals are
    /// left to go by.
    pub fn follows_from(&self, other: &Self) -> bool {
        let has_results = if self.season == other.season {
            let mut events = self.weeks.iter().flatten().zip(other.weeks.iter().flatten());
            self.weeks.len() >= other.weeks.len() && events.all(|(own, other)| own.follows_from(other))
        } else {
            self.season > other.season
        };
        has_results
            && self.seed == other.seed
            && self.entrants.iter().map(|entrant| &entrant.name).eq(other.entrants.iter().map(|entrant| &entrant.name))
            && self.chronicle.ties.starts_with(&other.chronicle.ties)
            && self.past_ranks.starts_with(&other.past_ranks)
            && self.trophies.starts_with(&other.trophies)
            && self.kit.owns_all_of(&other.kit)
            && self.figures.iter().zip(&other.figures).all(|(own, other)| own.follows_from(other))
    }

    /// Whether the tie that is being played in an earlier save has a result in this one.
    pub fn has_settled_tie_of(&self, earlier: &Self) -> bool {
        let Some(TieId(event, place)) = earlier.playing() else { return true };
        let round = earlier.week()[event].rounds.len() - 1;
        let tie = || self.weeks.get(earlier.weeks.len() - 1)?.get(event)?.rounds.get(round)?.get(place);
        self.season > earlier.season || tie().is_some_and(|tie| tie.score.is_some())
    }
}

impl Competition {
    fn follows_from(&self, other: &Self) -> bool {
        let mut ties = self.rounds.iter().flatten().zip(other.rounds.iter().flatten());
        self.rounds.len() >= other.rounds.len()
            && ties.all(|(own, other)| {
                (own.first, own.second) == (other.first, other.second)
                    && (other.score.is_none() || own.score == other.score)
            })
    }
}

impl Figures {
    fn follows_from(&self, other: &Self) -> bool {
        self.money >= other.money && (0..2).all(|side| self.head_to_head[side] >= other.head_to_head[side])
    }
}
