//! The passing of rounds, weeks and seasons, and the rankings.

use std::cmp::Reverse;

use super::{Career, Competition, DIVISION_COUNT, DIVISION_SIZE, PROMOTED, Standard, TieId, YOU};
#[cfg(feature = "gui")]
use crate::game::AssistLevel;

/// What the end of the season would bring an entrant, as the ranking stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Promotion,
    Staying,
    Relegation,
}

impl Prospect {
    /// For a rank from 1.
    pub fn at_rank(rank: usize) -> Self {
        let division = (rank - 1) / DIVISION_SIZE;
        let place = (rank - 1) % DIVISION_SIZE;
        if place < PROMOTED && division > 0 {
            Self::Promotion
        } else if place >= DIVISION_SIZE - PROMOTED && division + 1 < DIVISION_COUNT {
            Self::Relegation
        } else {
            Self::Staying
        }
    }
}

impl Career {
    /// The division that an entrant plays in this season, where 0 is the highest.
    pub fn division_of(&self, entrant: usize) -> usize {
        self.order.iter().position(|&each| each == entrant).unwrap_or(0) / DIVISION_SIZE
    }

    /// Each entrant's ranking points this season, with those that they are already sure of this week.
    pub fn points(&self) -> Vec<u32> {
        let mut points: Vec<u32> = self.figures.iter().map(|figures| figures.points).collect();
        for event in self.week() {
            for &entrant in &event.entrants {
                points[entrant] += event.secured(event.terms.points, entrant);
            }
        }
        points
    }

    /// Everyone, best first: by division, then by this season's points, then by last season's place.
    pub fn ranking(&self) -> Vec<usize> {
        let (mut ranking, points) = (self.order.clone(), self.points());
        for division in ranking.chunks_mut(DIVISION_SIZE) {
            division.sort_by_key(|&entrant| Reverse(points[entrant]));
        }
        ranking
    }

    /// From 1.
    pub fn place_in_division(&self, entrant: usize) -> usize {
        (self.rank_of(entrant) - 1) % DIVISION_SIZE + 1
    }

    /// From 1.
    pub fn rank_of(&self, entrant: usize) -> usize {
        1 + self.ranking().iter().position(|&each| each == entrant).unwrap_or(0)
    }

    pub fn prospect_of(&self, entrant: usize) -> Prospect {
        Prospect::at_rank(self.rank_of(entrant))
    }

    pub fn is_week_over(&self) -> bool {
        self.week().iter().all(Competition::is_over)
    }

    pub fn is_season_over(&self) -> bool {
        self.is_week_over() && self.tour.is_none_or(|tour| self.weeks.len() >= tour.calendar().len())
    }

    /// Decides what is left of the round from the ratings and draws the next, or after the last, begins the next week
    /// or season. It does nothing while a person has a tie to play. `standard` is the person's.
    pub fn advance(&mut self, standard: impl Into<Standard>) {
        if self.next_tie().is_some() {
            return;
        }
        if self.tour.is_some() {
            Standard { rating: self.rating, basis: self.basis } = standard.into();
        }
        if !self.is_week_over() {
            self.finish_round();
        } else if self.tour.is_some() {
            if self.is_season_over() {
                self.begin_season();
            }
            self.begin_week();
        }
    }

    /// Advances until a person has a tie to play, or the week's events are over.
    #[cfg(any(feature = "gui", test))]
    pub fn advance_to_next_tie(&mut self, standard: impl Into<Standard>) {
        self.advance(standard);
        while self.next_tie().is_none() && !self.is_week_over() {
            self.finish_round();
        }
    }

    pub(super) fn finish_round(&mut self) {
        for id in self.open_ties().collect::<Vec<TieId>>() {
            self.decide(id);
        }
        for event in self.weeks.last_mut().into_iter().flatten() {
            event.draw_next_round();
        }
    }

    pub(super) fn begin_week(&mut self) {
        self.draw_week();
        if let Some(tour) = self.tour.filter(|_| self.chronicle.goals.is_empty()) {
            self.set_goals(tour);
        }
    }

    pub(super) fn draw_week(&mut self) {
        let Some(tour) = self.tour else { return };
        let (ranking, rival) = (self.ranking(), self.rival());
        let mut week = Vec::new();
        for event in &tour.calendar()[self.weeks.len()] {
            let field = &ranking[event.divisions[0] * DIVISION_SIZE..(event.divisions[1] + 1) * DIVISION_SIZE];
            for entrants in sections(field, event.size, rival) {
                week.push(Competition::draw(event.terms(self.length), entrants, &mut self.next_draw()));
            }
        }
        self.weeks.push(week);
    }

    fn begin_season(&mut self) {
        self.past_ranks.push(self.rank_of(YOU));
        self.close_chronicle();
        self.age_characters();
        self.order = self.ranking();
        for boundary in (1..DIVISION_COUNT).map(|division| division * DIVISION_SIZE) {
            self.order[boundary - PROMOTED..boundary + PROMOTED].rotate_left(PROMOTED);
        }
        for figures in &mut self.figures {
            (figures.points, figures.high_break) = (0, 0);
        }
        self.weeks.clear();
        self.season += 1;
    }
}

/// Deals a field out and back again, so that its sections are as strong as each other. A rival changes places with
/// whoever is ranked nearest in the person's section.
fn sections(field: &[usize], size: usize, rival: Option<usize>) -> Vec<Vec<usize>> {
    let count = field.len() / size;
    let mut dealt: Vec<usize> =
        (0..field.len()).map(|place| (place % (2 * count)).min(2 * count - 1 - place % (2 * count))).collect();
    let place_of = |entrant: usize| field.iter().position(|&each| each == entrant);
    if let Some((own, rival)) = place_of(YOU).zip(rival.and_then(place_of)) {
        let others = (0..field.len()).filter(|&place| place != own && dealt[place] == dealt[own]);
        let nearest = others.min_by_key(|place| place.abs_diff(rival)).unwrap_or(rival);
        dealt.swap(rival, nearest);
    }
    let section = |section: usize| {
        field.iter().zip(&dealt).filter(|&(_, &at)| at == section).map(|(&entrant, _)| entrant).collect()
    };
    (0..count).map(section).collect()
}

#[cfg(feature = "gui")]
impl Career {
    /// The assist level that a tour may move up to now. That is only between events, and there is no way back down.
    pub fn level_above(&self) -> Option<AssistLevel> {
        self.aids.level.next().filter(|_| self.tour.is_some() && self.is_week_over())
    }

    pub fn move_up(&mut self) {
        self.aids.level = self.level_above().unwrap_or(self.aids.level);
    }
}
