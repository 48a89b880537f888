//! Something to win: the characters, draws and leagues, the two tours, and a career on one of them.
//!
//! A one-off tournament is a [`Career`] without a tour: one event, and no season after it.

#[cfg(any(feature = "gui", test))]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod billing;
#[cfg(any(feature = "gui", test))]
mod check;
mod chronicle;
mod competition;
#[cfg(any(feature = "gui", test))]
mod descent;
mod fixture;
mod form;
mod goals;
mod handicap;
mod high_break;
#[cfg(any(feature = "gui", test))]
mod moments;
mod roster;
#[cfg(any(feature = "gui", test))]
mod round_up;
mod season;
mod shop;
#[cfg(test)]
pub(crate) mod tests;
mod tour;
mod words;

use serde::{Deserialize, Serialize};

#[cfg(feature = "gui")]
pub(crate) use self::{
    billing::{prize_text, scouting},
    goals::Goal,
    round_up::News,
    shop::Cost,
};
use self::{chronicle::Chronicle, form::Form};
#[cfg(any(feature = "gui", test))]
pub(crate) use self::{
    chronicle::{BestMoment, MomentKind, PlayedTie},
    goals::Target,
    high_break::HighBreak,
    roster::even_match,
    words::{division_text, money_text},
};
pub(crate) use self::{
    competition::{Competition, Format, Terms, Tie},
    handicap::{Basis, Handicap, Standard},
    roster::{Entrant, roster},
    season::Prospect,
    shop::{Item, Kit},
    tour::{DIVISION_COUNT, DIVISION_SIZE, Length, PROMOTED, Tour},
};
#[cfg(feature = "gui")]
use crate::{
    decor::TrophyDesign,
    training::{RatingRecord, Records},
};
use crate::{
    game::{Aids, rating::FIRST_RATING},
    is_default,
    maths::{Random, random_stream},
};

/// The person whose career it is comes first among its entrants.
pub(crate) const YOU: usize = 0;

/// It holds its own copy of the characters and of each event's terms, so a later roster or calendar cannot spoil it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a career")]
pub(crate) struct Career {
    /// What the player calls it, if anything.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub tour: Option<Tour>,
    pub length: Length,
    pub aids: Aids,
    pub entrants: Vec<Entrant>,
    /// Each entrant's, in the same order.
    pub figures: Vec<Figures>,
    /// The entrants as the season began, best first. Each run of [`DIVISION_SIZE`] is a division.
    order: Vec<usize>,
    /// From 1.
    pub season: u32,
    /// This season's events so far. Those of the last week are under way.
    pub weeks: Vec<Vec<Competition>>,
    /// The tie that is being played for real, and the seed of its match.
    playing: Option<(TieId, u64)>,
    /// The person's standard as the present round was drawn, which sets their handicap.
    pub rating: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub basis: Basis,
    pub trophies: Vec<Trophy>,
    /// The person's place at the end of each past season, from 1.
    pub past_ranks: Vec<usize>,
    pub kit: Kit,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chronicle: Chronicle,
    seed: u64,
    /// How many streams of the seed have been used.
    draws: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Figures {
    /// This season's ranking points, from the events that are over.
    pub points: u32,
    /// All the prize money ever won.
    pub money: u64,
    /// The person's wins and losses against this entrant.
    pub head_to_head: [u32; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub form: Form,
    /// This season's best.
    #[serde(skip_serializing_if = "is_default")]
    pub high_break: u32,
    /// A character's, since last season.
    #[serde(skip_serializing_if = "is_default")]
    pub rating_change: i16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trophy {
    pub season: u32,
    /// As in [`Terms::name`].
    pub event: String,
}

/// A tie in the present round: its event's place in the week, and its own in the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TieId(pub usize, pub usize);

impl Career {
    /// A first season, at the foot of the lowest division.
    pub fn on_tour(
        tour: Tour,
        name: &str,
        length: Length,
        aids: Aids,
        standard: impl Into<Standard>,
        seed: u64,
    ) -> Self {
        let Standard { rating, basis } = standard.into();
        let mut characters = roster().to_vec();
        // One of the lowest division's makes room for the person.
        characters.remove(characters.len() - 1 - (seed % DIVISION_SIZE as u64) as usize);
        let entrants = [Entrant::person(name)].into_iter().chain(characters).collect();
        let mut career = Self { tour: Some(tour), length, rating, basis, ..Self::among(entrants, aids, seed) };
        career.order.rotate_left(1);
        career.begin_week();
        career
    }

    /// A knock-out, seeded by rating. `rating_of` gives a person's.
    #[cfg(any(feature = "gui", test))]
    pub fn tournament(
        terms: Terms,
        entrants: Vec<Entrant>,
        aids: Aids,
        rating_of: impl Fn(&str) -> u16,
        seed: u64,
    ) -> Self {
        let mut career = Self::among(entrants, aids, seed);
        let rating =
            |entrant: &Entrant| entrant.persona.map_or_else(|| rating_of(&entrant.name), |persona| persona.rating);
        career.order.sort_by_key(|&entrant| std::cmp::Reverse(rating(&career.entrants[entrant])));
        let draw = Competition::draw(terms, career.order.clone(), &mut career.next_draw());
        Self { weeks: vec![vec![draw]], ..career }
    }

    fn among(entrants: Vec<Entrant>, aids: Aids, seed: u64) -> Self {
        Self {
            name: String::new(),
            tour: None,
            length: Length::Short,
            aids,
            figures: vec![Figures::default(); entrants.len()],
            order: (0..entrants.len()).collect(),
            entrants,
            season: 1,
            weeks: Vec::new(),
            playing: None,
            rating: FIRST_RATING,
            basis: Basis::Results,
            chronicle: Chronicle::default(),
            trophies: Vec::new(),
            past_ranks: Vec::new(),
            kit: Kit::default(),
            seed,
            draws: 0,
        }
    }

    #[cfg(any(feature = "gui", test))]
    pub const MAX_NAME_CHARS: usize = 40;

    #[cfg(any(feature = "gui", test))]
    pub fn rename(&mut self, name: &str) {
        self.name = name.replace(char::is_control, " ").trim().chars().take(Self::MAX_NAME_CHARS).collect();
    }

    /// The names of the entrants who are not characters.
    #[cfg(any(feature = "gui", test))]
    pub fn people(&self) -> impl Iterator<Item = &str> {
        self.entrants.iter().filter(|entrant| entrant.persona.is_none()).map(|entrant| entrant.name.as_str())
    }

    /// All that its pages show of the records.
    #[cfg(feature = "gui")]
    pub fn peoples_ratings(&self, records: &Records) -> Vec<RatingRecord> {
        self.people().filter_map(|name| Some(records.rating_record(name, self.aids.level)?.to_owned())).collect()
    }

    /// A tour never is.
    #[cfg(feature = "gui")]
    pub fn is_over(&self) -> bool {
        self.tour.is_none() && self.is_week_over()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The events that are under way.
    pub fn week(&self) -> &[Competition] {
        self.weeks.last().map_or(&[], Vec::as_slice)
    }

    /// The place in a week of the event that the person is in.
    pub fn own_event(week: &[Competition]) -> usize {
        week.iter().position(|event| event.entrants.contains(&YOU)).unwrap_or(0)
    }

    /// The event that the person is in, in each of this season's weeks so far.
    pub fn own_events(&self) -> impl Iterator<Item = &Competition> {
        self.weeks.iter().map(|week| &week[Self::own_event(week)])
    }

    /// The one that the person is in this week.
    #[cfg(any(feature = "gui", test))]
    pub fn present_event(&self) -> &Competition {
        &self.week()[Self::own_event(self.week())]
    }

    /// The trophy of the event that is stored under a name.
    #[cfg(feature = "gui")]
    pub fn trophy(&self, event: &str) -> TrophyDesign {
        self.tour.and_then(|tour| tour.trophy(event)).unwrap_or_default()
    }

    /// The entrants whom the person has met: the rival, and then by how often and how evenly.
    #[cfg(any(feature = "gui", test))]
    pub fn rivals(&self) -> Vec<usize> {
        let record = |entrant: usize| self.figures[entrant].head_to_head;
        let mut met: Vec<usize> = (0..self.entrants.len()).filter(|&entrant| record(entrant) != [0, 0]).collect();
        let rival = self.rival();
        met.sort_by_key(|&entrant| {
            let [won, lost] = record(entrant).map(u64::from);
            std::cmp::Reverse((Some(entrant) == rival, won + lost + won.min(lost)))
        });
        met
    }

    /// Every lot comes from the seed, so opening the career again cannot change one.
    fn next_draw(&mut self) -> Random {
        self.draws = self.draws.wrapping_add(1);
        random_stream(self.seed, self.draws)
    }
}
