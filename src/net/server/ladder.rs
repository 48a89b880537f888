//! The ladders, one for each discipline. They rate by [`crate::game::rating`], as careers do.

use rusqlite::{Connection, OptionalExtension, Row, params, types::Type};

use super::header::Person;
use crate::{
    game::rating::{FIRST_RATING, after_match},
    net::protocol::{LadderEntry, RatingChange, Token},
    rules::{Player, Variant, spec::Discipline},
};

const ROWS_SHOWN: u32 = 20;

/// The result of a match that counts.
pub(super) struct RatedMatch {
    pub game: Variant,
    pub best_of: u32,
    pub people: [Person; 2],
    pub winner: Option<Player>,
}

/// A player's rating on a game's ladder, and how many matches it rests on.
pub(super) fn record(database: &Connection, game: Variant, player: Token) -> rusqlite::Result<Option<(u16, u32)>> {
    let mut select =
        database.prepare_cached("SELECT rating, matches FROM ratings WHERE ladder = ?1 AND player = ?2")?;
    select.query_row(params![Discipline::of(game).id(), player.to_string()], |row| row.try_into()).optional()
}

pub(super) fn rate(database: &Connection, result: &RatedMatch) -> rusqlite::Result<[RatingChange; 2]> {
    let RatedMatch { game, best_of, ref people, winner } = *result;
    let record = |person: &Person| record(database, game, person.id).map(|found| found.unwrap_or((FIRST_RATING, 0)));
    let records = [record(&people[0])?, record(&people[1])?];
    let changes = Player::BOTH.map(|side| {
        let ((before, matches), (opponent, _)) = (records[side.index()], records[side.other().index()]);
        let score = winner.map_or(0.5, |winner| f64::from(winner == side));
        RatingChange { before, after: after_match(game, best_of, before, matches, opponent, score) }
    });
    let sql = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1)
        ON CONFLICT DO UPDATE SET name = ?3, bot = bot OR ?4, rating = ?5, matches = matches + 1";
    for (Person { id, name, is_bot }, change) in people.iter().zip(changes) {
        database.execute(sql, params![Discipline::of(game).id(), id.to_string(), name, is_bot, change.after])?;
    }
    Ok(changes)
}

/// The top of each ladder, and below it the asker's own row. Last comes any that release d55036a kept.
pub(super) fn standings(database: &Connection, asker: Token) -> rusqlite::Result<Vec<(Token, LadderEntry)>> {
    let top = "SELECT player, name, bot, rating, matches FROM ratings WHERE ladder = ?1 ORDER BY rating DESC LIMIT ?2";
    let own = "SELECT player, name, bot, rating, matches FROM ratings WHERE ladder = ?1 AND player = ?2";
    let above = "SELECT count(*) FROM ratings WHERE ladder = ?1 AND rating > ?2";
    let mut standings = Vec::new();
    for ladder in Discipline::all().into_iter().map(Discipline::id) {
        let mut rows: Vec<_> =
            database.prepare_cached(top)?.query_map(params![ladder, ROWS_SHOWN], entry)?.collect::<Result<_, _>>()?;
        if !rows.iter().any(|(id, _)| *id == asker) {
            rows.extend(database.prepare_cached(own)?.query_row([ladder, &asker.to_string()], entry).optional()?);
        }
        for (id, row) in rows {
            let ahead: u32 =
                database.prepare_cached(above)?.query_row(params![ladder, row.rating], |row| row.get(0))?;
            let (ladder, place) = (Some(ladder.to_owned()), Some(ahead + 1));
            standings.push((id, LadderEntry { ladder, place, you: id == asker, ..row }));
        }
    }
    for row in database.prepare_cached(top)?.query_map(params!["", ROWS_SHOWN], entry)? {
        standings.push(row?);
    }
    Ok(standings)
}

fn entry(row: &Row) -> rusqlite::Result<(Token, LadderEntry)> {
    let id = Token::try_from(row.get::<_, String>(0)?)
        .map_err(|cause| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, cause.into()))?;
    let (name, bot, rating, matches) = (row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?);
    Ok((id, LadderEntry { name, rating, matches, ladder: None, place: None, bot, you: false }))
}
