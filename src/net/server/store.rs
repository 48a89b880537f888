//! What the server stores and reads, and whether it can.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use rusqlite::{Connection, OptionalExtension, params};

use super::{
    database::Database,
    header::{LastMove, MatchHeader},
    ladder::{self, RatedMatch},
};
use crate::net::protocol::{Pace, RatingChange, Reason, Token, to_text};

/// A match as JSON. It is parsed away from the database's thread, which every match shares.
pub(super) struct StoredMatch {
    pub header: String,
    pub moves: Vec<String>,
}

pub(super) struct NewMoves {
    /// The number of the first.
    pub from: usize,
    pub texts: Vec<String>,
    /// For the header.
    pub last_move: Option<LastMove>,
    pub is_last: bool,
}

/// A failure's cause goes to the log, and a client is only told to try again.
pub(super) struct Store {
    database: Database,
    is_failing: AtomicBool,
}

/// Seconds since 1970.
pub(super) fn unix_time() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}

impl Store {
    pub fn new(database: Database) -> Self {
        Self { database, is_failing: AtomicBool::new(false) }
    }

    /// Whether something has failed, and nothing as large as a move has been stored since.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Relaxed)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Reason> {
        self.database.run(work).await.map_err(|cause| {
            if self.is_failing.swap(true, Relaxed) {
                tracing::debug!(cause, "the database failed again");
            } else {
                tracing::error!(cause, "the database failed, and the clocks are stopped");
            }
            Reason::DatabaseUnavailable
        })
    }

    /// Finds out whether a move could be stored. A smaller write might fit on a disk where one would not.
    pub async fn probe(&self) -> Result<(), Reason> {
        let sql =
            "INSERT INTO matches (id, heading, host, listed, finished, touched) VALUES ('probe', '', '', 0, 1, 0);
            INSERT INTO moves VALUES ('probe', 0, '');
            DELETE FROM matches WHERE id = 'probe';
            DELETE FROM probe;
            INSERT INTO probe VALUES (randomblob(32768))";
        self.run(|database| database.execute_batch(sql)).await?;
        if self.is_failing.swap(false, Relaxed) {
            tracing::info!("the database works again");
        }
        Ok(())
    }

    pub async fn set_uptime(&self, uptime: Duration) -> Result<usize, Reason> {
        self.run(move |database| database.execute("UPDATE server SET uptime_ms = ?1", [uptime.as_millis() as i64]))
            .await
    }

    /// Says whether the match is there now, which it is not if it would pass a limit.
    pub async fn add(&self, id: Token, header: MatchHeader, max: u32, max_per_host: u32) -> Result<bool, Reason> {
        let sql = "INSERT INTO matches SELECT ?1, ?2, ?3, ?4, 0, ?5, ?6, ?7
            WHERE (SELECT count(*) FROM matches WHERE NOT finished) < ?8
            AND (SELECT count(*) FROM matches WHERE NOT finished AND host = ?3) < ?9 ON CONFLICT DO NOTHING";
        self.run(move |database| {
            database.prepare_cached(sql)?.execute(params![
                id.to_string(),
                to_text(&header),
                header.host().map(|host| host.to_string()),
                header.listed,
                unix_time(),
                header.has_begun(),
                header.pace == Pace::Slow,
                max,
                max_per_host
            ])?;
            database.prepare_cached("SELECT 1 FROM matches WHERE id = ?1")?.exists([id.to_string()])
        })
        .await
    }

    pub async fn update(&self, id: Token, header: MatchHeader) -> Result<usize, Reason> {
        let sql = "UPDATE matches SET heading = ?2, touched = ?3, begun = ?4 WHERE id = ?1";
        self.run(move |database| {
            let values = params![id.to_string(), to_text(&header), unix_time(), header.has_begun()];
            database.prepare_cached(sql)?.execute(values)
        })
        .await
    }

    pub async fn remove(&self, id: Token) -> Result<usize, Reason> {
        self.run(move |database| database.execute("DELETE FROM matches WHERE id = ?1", [id.to_string()])).await
    }

    /// The last moves of a match that counts are stored with its effect on the ladder, which is returned.
    pub async fn add_moves(
        &self,
        id: Token,
        NewMoves { from, texts, last_move, is_last }: NewMoves,
        rated: Option<RatedMatch>,
    ) -> Result<Option<[RatingChange; 2]>, Reason> {
        self.run(move |database| {
            let id = id.to_string();
            for (number, text) in (from as i64..).zip(texts) {
                database.prepare_cached("INSERT INTO moves VALUES (?1, ?2, ?3)")?.execute(params![id, number, text])?;
            }
            // Expiry counts in days, so the time is updated at most hourly, which saves most strokes a write.
            database
                .prepare_cached("UPDATE matches SET touched = ?2 WHERE id = ?1 AND touched < ?2 - 3600")?
                .execute(params![id, unix_time()])?;
            if is_last {
                database.execute("UPDATE matches SET finished = 1 WHERE id = ?1", [&id])?;
            }
            let ratings = rated.map(|result| ladder::rate(database, &result)).transpose()?;
            let changed_keys = [
                last_move.map(|last_move| ("$.last_move", to_text(&last_move))),
                ratings.map(|ratings| ("$.ratings", to_text(&ratings))),
            ];
            for (key, value) in changed_keys.into_iter().flatten() {
                let sql = "UPDATE matches SET heading = json_set(heading, ?2, json(?3)) WHERE id = ?1";
                database.prepare_cached(sql)?.execute([&id, key, &value])?;
            }
            Ok(ratings)
        })
        .await
    }

    pub async fn load(&self, id: Token) -> Result<Option<StoredMatch>, Reason> {
        self.run(move |database| {
            let id = id.to_string();
            let mut select = database.prepare_cached("SELECT heading FROM matches WHERE id = ?1")?;
            let Some(header) = select.query_row([&id], |row| row.get(0)).optional()? else { return Ok(None) };
            Ok(Some(StoredMatch { header, moves: read_moves(database, &id)? }))
        })
        .await
    }

    pub async fn unfinished(&self) -> Result<u32, Reason> {
        self.run(|database| database.query_row("SELECT count(*) FROM matches WHERE NOT finished", [], |row| row.get(0)))
            .await
    }

    /// A host's invitations that nobody has taken up since some time, the oldest first.
    pub async fn unused_invitations(&self, host: Token, before: i64) -> Result<Vec<Token>, Reason> {
        let sql =
            "SELECT id FROM matches WHERE NOT finished AND host = ?1 AND NOT begun AND touched <= ?2 ORDER BY touched";
        self.run(move |database| {
            let mut select = database.prepare_cached(sql)?;
            let ids = select.query_map(params![host.to_string(), before], |row| row.get::<_, String>(0))?;
            Ok(ids.flatten().filter_map(|id| id.try_into().ok()).collect())
        })
        .await
    }

    /// Removes the matches that nobody has moved in since some time, and says how many. Those in use stay, and so does
    /// one whose link still leads to a rematch.
    pub async fn expire(&self, before: i64, in_use: HashSet<Token>) -> Result<usize, Reason> {
        let sql = "DELETE FROM matches AS old WHERE touched <= ?1 AND id NOT IN (SELECT value FROM json_each(?2))
            AND NOT EXISTS (SELECT 1 FROM matches WHERE id = iif(json_valid(old.heading), old.heading ->> 'rematch', ''))";
        self.run(move |database| database.execute(sql, params![before, to_text(&in_use)])).await
    }
}

pub(super) fn read_moves(database: &Connection, id: &str) -> rusqlite::Result<Vec<String>> {
    let mut select = database.prepare_cached("SELECT move FROM moves WHERE match = ?1 ORDER BY number")?;
    select.query_map([id], |row| row.get(0))?.collect()
}
