//! What is kept from reviews: each player's losses match by match, and their costly positions. It is apart from the
//! records, which a review never changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{figures::Figures, outline::MatchReview, puzzle::Puzzle, weakness::Weakness, work::COSTLIEST};
use crate::{
    ai::study::Standard,
    game::{Controller, Match, SeatId},
    i18n::{Text, ToText, decimal, text},
    rules::{Player, Variant, spec::Discipline},
};

const MAX_ENTRIES: usize = 300;
const MAX_PUZZLES: usize = 24;
/// A diagnosis goes by this many of a player's latest matches, and needs this many strokes among them.
const RECENT_MATCHES: usize = 5;
const MIN_STROKES: usize = 6;
/// How far a standard varies from match to match, in rating points.
const FORM: u16 = 200;
/// A position comes back if its stroke cost this much of the frame, or this share of what was at stake.
const COSTLY: f64 = 0.05;
const COSTLY_SHARE: f64 = 0.35;
/// Below this, in the chance of the frame, nothing was really at stake.
const MIN_COST: f64 = 0.02;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Notebook {
    /// Both have the newest last.
    matches: Vec<Entry>,
    pub puzzles: Vec<KeptPuzzle>,
}

/// One person's part in one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a reviewed match")]
pub(crate) struct Entry {
    #[serde(rename = "match")]
    match_key: u32,
    pub player: String,
    pub game: Variant,
    /// When it was reviewed, in days since 1 January 1970.
    pub day: u32,
    /// How many strokes the match had by then, and how many of the player's were judged.
    match_strokes: usize,
    strokes: usize,
    pub standard: u16,
    pub accuracy: f64,
    /// In frames.
    losses: BTreeMap<Weakness, f64>,
}

/// A match, and a stroke of it counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PuzzleId(u32, usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a costly position")]
pub(crate) struct KeptPuzzle {
    pub id: PuzzleId,
    pub player: String,
    pub solved: u8,
    pub puzzle: Puzzle,
}

/// A step by which the notebook changes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Note {
    Reviewed(Entry, Vec<KeptPuzzle>),
    Solved(PuzzleId),
    Removed(PuzzleId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Diagnosis {
    games: Discipline,
    pub weakness: Weakness,
    /// Of all that was lost.
    pub share: f64,
    pub matches: usize,
}

impl KeptPuzzle {
    /// It goes once it has been solved this often.
    pub const SOLVES: u8 = 2;
}

impl PuzzleId {
    pub fn of(game: &Match, stroke: usize) -> Self {
        Self(match_key(game), stroke)
    }

    pub fn stroke(self) -> usize {
        self.1
    }
}

/// The same for a match and any copy of it, which a match's id is not.
fn match_key(game: &Match) -> u32 {
    let opening = game.standing().filter_map(|entry| entry.stroke()).take(2).map(|record| record.input.stroke);
    let parts = opening.flat_map(|stroke| [stroke.aim_deg, stroke.speed].map(f64::to_bits)).chain([game.setup().seed]);
    crc32fast::hash(&parts.flat_map(u64::to_le_bytes).collect::<Vec<u8>>())
}

impl Note {
    /// Of a finished review, one for each person who played at this machine.
    pub fn of_review(game: &Match, review: &MatchReview, day: u32) -> Vec<Self> {
        let people = game.setup().seats().filter(|&seat| game.setup().controller(seat) == Controller::Local);
        people.filter_map(|seat| Self::of_seat(game, review, seat, day)).collect()
    }

    fn of_seat(game: &Match, review: &MatchReview, seat: SeatId, day: u32) -> Option<Self> {
        let (player, ratings) = (game.setup().name(seat).to_owned(), review.ratings(seat.side()));
        let own = review.strokes().filter(|stroke| stroke.seat == seat);
        let judged: Vec<_> = own.filter_map(|stroke| stroke.case.as_ref().ok().zip(stroke.finding.as_ref())).collect();
        let mut losses = BTreeMap::new();
        for (weakness, loss) in judged.iter().flat_map(|(case, finding)| Weakness::charged(case, finding)) {
            *losses.entry(weakness).or_default() += loss;
        }
        losses.retain(|_, loss: &mut f64| *loss > 0.0);

        let costliest = review.frames.iter().flat_map(|frame| frame.costliest(seat.side(), COSTLIEST));
        let mut puzzles: Vec<KeptPuzzle> = (costliest.filter(|stroke| stroke.seat == seat))
            .filter_map(|stroke| {
                let (case, finding) = stroke.case.as_ref().ok().zip(stroke.finding.as_ref())?;
                let is_costly = finding.cost() >= COSTLY.min(COSTLY_SHARE * finding.analysis.at_stake).max(MIN_COST);
                let puzzle = Puzzle::of(case, finding, ratings, game.setup().aids(seat));
                (is_costly && !puzzle.is_answer_a_foul()).then(|| KeptPuzzle {
                    id: PuzzleId::of(game, stroke.index),
                    player: player.clone(),
                    solved: 0,
                    puzzle,
                })
            })
            .collect();
        // A long match must not push out all that earlier ones left.
        puzzles.sort_by(|a, b| b.puzzle.cost.total_cmp(&a.puzzle.cost));
        puzzles.truncate(MAX_PUZZLES / 4);
        puzzles.reverse();

        let entry = Entry {
            match_key: match_key(game),
            player,
            game: review.game,
            day,
            match_strokes: game.stroke_count(),
            strokes: judged.len(),
            standard: review.standards[seat.side().index()]?.rating,
            accuracy: Figures::of(&review.frames, seat.side())?.accuracy,
            losses,
        };
        Some(Self::Reviewed(entry, puzzles))
    }
}

impl Notebook {
    pub fn apply(&mut self, note: &Note) {
        match note {
            Note::Reviewed(entry, puzzles) => {
                let is_same =
                    |earlier: &&mut Entry| (earlier.match_key, &earlier.player) == (entry.match_key, &entry.player);
                // Reviewing a match again brings back nothing that has been solved.
                let strokes_seen = match self.matches.iter_mut().find(is_same) {
                    Some(earlier) if earlier.match_strokes >= entry.match_strokes => return,
                    Some(earlier) => std::mem::replace(earlier, entry.clone()).match_strokes,
                    None => {
                        self.matches.push(entry.clone());
                        0
                    }
                };
                self.puzzles.extend(puzzles.iter().filter(|kept| kept.id.stroke() >= strokes_seen).cloned());
                self.matches.drain(..self.matches.len().saturating_sub(MAX_ENTRIES));
                self.puzzles.drain(..self.puzzles.len().saturating_sub(MAX_PUZZLES));
            }
            Note::Removed(id) => self.puzzles.retain(|kept| kept.id != *id),
            Note::Solved(id) => {
                self.puzzles
                    .iter_mut()
                    .filter(|kept| kept.id == *id)
                    .for_each(|kept| kept.solved = kept.solved.saturating_add(1));
                self.puzzles.retain(|kept| kept.solved < KeptPuzzle::SOLVES);
            }
        }
    }

    /// With the matches that only another device has reviewed, and their positions.
    #[cfg(feature = "gui")]
    pub fn with(mut self, other: Self) -> Self {
        for entry in other.matches {
            let is_same = |key: u32, player: &str| (key, player) == (entry.match_key, &entry.player);
            if !self.matches.iter().any(|own| is_same(own.match_key, &own.player)) {
                self.puzzles.extend(other.puzzles.iter().filter(|kept| is_same(kept.id.0, &kept.player)).cloned());
                self.matches.push(entry);
            }
        }
        self.matches.sort_by_key(|entry| entry.day);
        self.matches.drain(..self.matches.len().saturating_sub(MAX_ENTRIES));
        self.puzzles.sort_by_key(|kept| self.matches.iter().position(|entry| entry.match_key == kept.id.0));
        self.puzzles.drain(..self.puzzles.len().saturating_sub(MAX_PUZZLES));
        self
    }

    pub fn players(&self) -> impl Iterator<Item = &str> {
        self.matches.iter().map(|entry| entry.player.as_str())
    }

    /// Someone's matches at some games, the newest last.
    pub fn matches_of<'a>(&'a self, player: &'a str, games: Discipline) -> impl DoubleEndedIterator<Item = &'a Entry> {
        self.matches.iter().filter(move |entry| entry.player == player && Discipline::of(entry.game) == games)
    }

    /// Has a review go by how each person in it has lately played at such games, in other matches.
    pub fn inform(&self, game: &Match, review: &mut MatchReview) {
        let (setup, key) = (game.setup(), match_key(game));
        for seat in
            Player::BOTH.map(SeatId::lead).into_iter().filter(|&seat| setup.controller(seat) == Controller::Local)
        {
            let all = self.matches_of(setup.name(seat), Discipline::of(setup.variant));
            let earlier = all.rev().filter(|entry| entry.match_key != key).take(RECENT_MATCHES);
            let (total, strokes) = earlier.fold((0.0, 0.0), |(total, strokes), entry| {
                (total + f64::from(entry.standard) * entry.strokes as f64, strokes + entry.strokes as f64)
            });
            if strokes >= MIN_STROKES as f64 {
                review
                    .expect(seat.side(), Standard { rating: ((total / strokes) as u16).clamp(400, 2400), doubt: FORM });
            }
        }
    }

    /// What has cost someone most of late. Each match counts for its strokes, however much hung on them.
    pub fn diagnosis(&self, player: &str, games: Discipline) -> Option<Diagnosis> {
        let recent: Vec<&Entry> = self.matches_of(player, games).rev().take(RECENT_MATCHES).collect();
        let strokes = recent.iter().map(|entry| entry.strokes as f64).sum::<f64>();
        let share = |weakness| {
            recent.iter().map(|entry| entry.share_of(weakness) * entry.strokes as f64).sum::<f64>() / strokes
        };
        let charged = recent.iter().flat_map(|entry| entry.losses.keys()).map(|&weakness| (weakness, share(weakness)));
        let (weakness, share) = charged.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| strokes >= MIN_STROKES as f64)?;
        Some(Diagnosis { games, weakness, share, matches: recent.len() })
    }
}

impl Entry {
    /// Of all that was lost in the match.
    pub fn share_of(&self, weakness: Weakness) -> f64 {
        let total: f64 = self.losses.values().sum();
        self.losses.get(&weakness).filter(|_| total > 0.0).map_or(0.0, |loss| (loss / total).clamp(0.0, 1.0))
    }
}

impl ToText for Diagnosis {
    fn to_text(&self) -> Text {
        text!(
            "diagnosis",
            games = self.games,
            matches = self.matches,
            weakness = self.weakness,
            percent = decimal(100.0 * self.share, 0)
        )
    }
}
