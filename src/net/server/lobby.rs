//! The lobby: which matches are shown in it, and under what names.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use rusqlite::Connection;
use unicode_security::skeleton;

use super::{
    Limits,
    header::{MatchHeader, Person},
    ladder,
};
use crate::net::protocol::{Listing, Lobby, MatchTerms, Token};

/// Live challenges, slow challenges and matches to watch each have this much room, so that none crowds out another.
const MAX_OF_A_KIND: usize = 25;
const MAX_FROM_A_HOST: usize = 3;

#[derive(Clone)]
pub(super) struct Posting {
    id: Token,
    people: Vec<Person>,
    is_open: bool,
    terms: MatchTerms,
}

/// The listed matches that players are at just now, the newest last.
#[derive(Default)]
pub(super) struct Noticeboard(Mutex<Vec<Posting>>);

impl Posting {
    pub fn new(id: Token, header: &MatchHeader, terms: MatchTerms) -> Self {
        Self { id, people: header.people.iter().flatten().cloned().collect(), is_open: !header.has_begun(), terms }
    }
}

impl Noticeboard {
    /// Puts a match up, or takes it down.
    pub fn set(&self, id: Token, posting: Option<Posting>) {
        let mut postings = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = postings.iter().position(|each| each.id == id);
        let stale = place.map_or(postings.len()..postings.len(), |place| place..place + 1);
        postings.splice(stale, posting);
    }

    /// The challenges, and the matches to watch.
    pub fn newest(&self) -> [Vec<Posting>; 2] {
        let postings = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        [true, false].map(|is_open| few_of(postings.iter().rev().filter(|each| each.is_open == is_open).cloned()))
    }
}

/// The lobby as one person sees it.
pub(super) fn read(
    database: &Connection,
    [challenges, under_way]: [Vec<Posting>; 2],
    limits: &Limits,
    asker: &Person,
) -> rusqlite::Result<Lobby> {
    let postings = [challenges, slow_challenges(database, limits)?, under_way].concat();
    let standings = ladder::standings(database, asker.id)?;
    let listed = postings.iter().flat_map(|posting| &posting.people).map(|person| (person.id, &*person.name));
    let names = Names::among(listed.chain(standings.iter().map(|(id, entry)| (*id, &*entry.name))));
    let mut lobby = Lobby::default();
    for Posting { id, people, is_open, terms } in postings {
        let rating = |person: &Person| Ok(ladder::record(database, terms.game, person.id)?.map(|(rating, _)| rating));
        lobby.matches.push(Listing {
            id,
            game: terms.game,
            best_of: terms.best_of,
            names: people.iter().map(|person| names.shown(person.id, &person.name)).collect(),
            open: is_open,
            ratings: people.iter().map(rating).collect::<rusqlite::Result<_>>()?,
            bots: people.iter().map(|person| person.is_bot).collect(),
            yours: people.iter().any(|person| person.id == asker.id),
            terms: Some(terms),
        });
    }
    for (id, mut entry) in standings {
        entry.name = names.shown(id, &entry.name);
        lobby.ladder.push(entry);
    }
    Ok(lobby)
}

/// These wait for an answer whether or not their host is there. A damaged one is left out.
fn slow_challenges(database: &Connection, limits: &Limits) -> rusqlite::Result<Vec<Posting>> {
    let sql = "SELECT id, heading FROM matches WHERE listed AND slow AND NOT begun ORDER BY rowid DESC LIMIT 500";
    let mut select = database.prepare_cached(sql)?;
    let rows = select.query_map([], |row| Ok((row.get::<_, String>(0)?, row.get::<_, String>(1)?)))?;
    Ok(few_of(rows.flatten().filter_map(|(id, header)| {
        let header: MatchHeader = serde_json::from_str(&header).ok()?;
        Some(Posting::new(id.try_into().ok()?, &header, header.terms(limits)))
    })))
}

fn few_of(postings: impl Iterator<Item = Posting>) -> Vec<Posting> {
    let mut counts: HashMap<Option<Token>, usize> = HashMap::new();
    let has_room = |posting: &Posting| {
        let count = counts.entry(posting.people.first().map(|host| host.id)).or_default();
        *count += 1;
        *count <= MAX_FROM_A_HOST
    };
    postings.filter(has_room).take(MAX_OF_A_KIND).collect()
}

/// Who goes by each name, or by one that looks like it.
struct Names(HashMap<String, Vec<Token>>);

impl Names {
    fn among<'a>(people: impl Iterator<Item = (Token, &'a str)>) -> Self {
        let mut names: HashMap<String, Vec<Token>> = HashMap::new();
        for (id, name) in people {
            names.entry(looks(name)).or_default().push(id);
        }
        Self(names)
    }

    /// Namesakes get a tag from their id. So does a name with a # in it, which could pass for another's tag.
    fn shown(&self, id: Token, name: &str) -> String {
        let has_namesake = self.0.get(&looks(name)).is_some_and(|ids| ids.iter().any(|&other| other != id));
        if has_namesake || name.contains('#') {
            format!("{name} #{:05x}", id.leading_bits() >> 12)
        } else {
            name.into()
        }
    }
}

/// What is left of a name without its letter case, its spaces and marks, or the script of a letter that several have.
fn looks(name: &str) -> String {
    let lower_case: String = skeleton(name).flat_map(char::to_lowercase).collect();
    // Unicode takes a capital I for an l, so a small one must be too.
    skeleton(&lower_case).filter(|letter| letter.is_alphanumeric()).collect::<String>().replace('i', "l")
}
