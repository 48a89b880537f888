//! Upgrades a database of version 1, whose matches had no table, rack or results.

use std::error::Error;

use rusqlite::{Connection, params};
use serde::Deserialize;

use super::{
    header::{MatchHeader, Person},
    store::read_moves,
};
use crate::{
    game::{EntryResult, Setup},
    net::protocol::{Move, Token, to_text},
};

#[derive(Deserialize)]
struct OldHeader {
    setup: Setup,
    people: Vec<Option<Person>>,
    listed: bool,
    rematch: Option<Token>,
}

/// A damaged match keeps its moves as they were, and is reported when someone opens it.
pub(super) fn upgrade_from_version_1(database: &Connection) -> rusqlite::Result<()> {
    let ids: Vec<String> =
        database.prepare("SELECT id FROM matches")?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    ids.iter().try_for_each(|id| upgrade_match(database, id))
}

fn upgrade_match(database: &Connection, id: &str) -> rusqlite::Result<()> {
    let old: String =
        database.prepare_cached("SELECT heading FROM matches WHERE id = ?1")?.query_row([id], |row| row.get(0))?;
    let Ok(mut header) = upgraded_header(&old) else { return Ok(()) };
    // A move can amend the result before it, or the rack, so nothing is written until the last has been taken.
    if let Ok(Some(game)) = header.restore(&read_moves(database, id)?) {
        header.rack = EntryResult::clone(&game.terms().rack);
        let mut update = database.prepare_cached("UPDATE moves SET move = ?3 WHERE match = ?1 AND number = ?2")?;
        for (number, entry) in (0_i64..).zip(game.whole_log()) {
            update.execute(params![id, number, to_text(&Move::of(entry))])?;
        }
    }
    database.prepare_cached("UPDATE matches SET heading = ?2 WHERE id = ?1")?.execute(params![id, to_text(&header)])?;
    Ok(())
}

/// Every match was on its game's own table, racked from its seed.
fn upgraded_header(old: &str) -> Result<MatchHeader, Box<dyn Error>> {
    let OldHeader { setup, people, listed, rematch } = serde_json::from_str(old)?;
    Ok(MatchHeader { rematch, ..MatchHeader::new(setup, people, listed)? })
}
