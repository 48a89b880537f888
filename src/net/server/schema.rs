//! The database's tables. A new one is made at version 2 and upgraded like any other, so that all are alike.

use rusqlite::Connection;

use super::migration::upgrade_from_version_1;

pub(super) const VERSION: u32 = 3;

const VERSION_2: &str = "
    CREATE TABLE matches (id TEXT PRIMARY KEY, heading TEXT NOT NULL, host TEXT NOT NULL, listed INTEGER NOT NULL,
        finished INTEGER NOT NULL, touched INTEGER NOT NULL);
    CREATE INDEX unfinished ON matches (host) WHERE NOT finished;
    CREATE TABLE moves (match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL,
        move TEXT NOT NULL, UNIQUE (match, number));
    CREATE TABLE ladder (player TEXT PRIMARY KEY, name TEXT NOT NULL, rating REAL NOT NULL, matches INTEGER NOT NULL);";

/// A match that was under way had no limit on waiting, so it becomes a slow one. The one ladder is kept, under no name.
const TO_VERSION_3: &str = "
    ALTER TABLE matches ADD begun INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE matches ADD slow INTEGER NOT NULL DEFAULT 0;
    UPDATE matches SET begun = NOT EXISTS (SELECT 1 FROM json_each(heading, '$.people') WHERE type = 'null')
        WHERE json_valid(heading);
    UPDATE matches SET slow = 1, heading = json_set(heading, '$.pace', 'slow')
        WHERE begun AND NOT finished AND json_valid(heading);
    DROP INDEX IF EXISTS lobby;
    CREATE INDEX slow_challenges ON matches (listed) WHERE listed AND slow AND NOT begun;
    CREATE TABLE ratings (ladder TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, bot INTEGER NOT NULL,
        rating INTEGER NOT NULL, matches INTEGER NOT NULL, PRIMARY KEY (ladder, player));
    INSERT INTO ratings SELECT '', player, name, name GLOB '* bot', max(round(rating), 0), matches FROM ladder;
    DROP TABLE ladder;
    CREATE INDEX standings ON ratings (ladder, rating);
    CREATE TABLE server (uptime_ms INTEGER NOT NULL);
    INSERT INTO server VALUES (0);
    CREATE TABLE probe (bytes BLOB NOT NULL);
    PRAGMA user_version = 3;";

/// Sets up a database that is of some version, or 0 if it is new. Returns the stored uptime, in milliseconds.
pub(super) fn prepare(database: &Connection, version: u32) -> rusqlite::Result<u64> {
    // On macOS a plain sync leaves the data in the drive's own cache.
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
        PRAGMA cache_size = -32000",
    )?;
    database.set_prepared_statement_cache_capacity(32);
    let transaction = database.unchecked_transaction()?;
    match version {
        0 => database.execute_batch(VERSION_2)?,
        1 => upgrade_from_version_1(database)?,
        _ => {}
    }
    if version < VERSION {
        database.execute_batch(TO_VERSION_3)?;
    }
    transaction.commit()?;
    database.query_row("SELECT uptime_ms FROM server", [], |row| row.get::<_, i64>(0)).map(i64::unsigned_abs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_commit_is_synced_in_full() {
        let database = Connection::open_in_memory().unwrap();
        prepare(&database, 0).unwrap();
        let setting = |name| database.pragma_query_value(None, name, |row| row.get::<_, u32>(0)).unwrap();
        assert_eq!(["synchronous", "fullfsync"].map(setting), [2, 1]);
    }
}
