//! The server's database. One thread owns it, and puts all the work that is waiting into one transaction, so that a
//! thousand strokes a second need far fewer syncs of the disk.

use std::{
    collections::HashSet,
    fs::File,
    path::Path,
    sync::mpsc,
    thread,
    time::{SystemTime, UNIX_EPOCH},
};

use rusqlite::{Connection, OptionalExtension, Row, params, types::Type};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::sync::oneshot;

use super::room::Person;
use crate::{
    game::Setup,
    net::protocol::{Listing, Lobby, Move, Rung, Token, to_text},
    rules::Player,
};

const VERSION: u32 = 1;
const SCHEMA: &str = "
    BEGIN;
    CREATE TABLE matches (id TEXT PRIMARY KEY, heading TEXT NOT NULL, host TEXT NOT NULL, listed INTEGER NOT NULL,
        finished INTEGER NOT NULL, touched INTEGER NOT NULL);
    CREATE INDEX unfinished ON matches (host) WHERE NOT finished;
    CREATE INDEX lobby ON matches (listed) WHERE listed AND NOT finished;
    CREATE TABLE moves (match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL,
        move TEXT NOT NULL, UNIQUE (match, number));
    CREATE TABLE ladder (player TEXT PRIMARY KEY, name TEXT NOT NULL, rating REAL NOT NULL, matches INTEGER NOT NULL);
    CREATE INDEX standings ON ladder (rating);
    PRAGMA user_version = 1;
    COMMIT;";
const MOST_IN_A_TRANSACTION: usize = 1000;
/// The ladder is Elo's, by whole matches.
const FIRST_RATING: f64 = 1000.0;
const LADDER_STEP: f64 = 32.0;

/// All that is stored of a match but its moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Heading {
    pub setup: Setup,
    pub edition: u32,
    /// In the order of [`Setup::seats`].
    pub people: Vec<Option<Person>>,
    pub listed: bool,
    pub rematch: Option<Token>,
}

/// It does its work, and returns how to answer once it is known whether that reached the disk.
type Job = Box<dyn FnOnce(&Connection) -> (bool, Answer) + Send>;
type Answer = Box<dyn FnOnce(Result<(), String>)>;

pub(super) struct Store {
    jobs: Option<mpsc::Sender<Job>>,
    worker: Option<thread::JoinHandle<()>>,
}

/// Seconds since 1970.
pub(super) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, String> {
        let path = folder.join("screwback.sqlite");
        let (database, lock) = connect(folder, &path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let (jobs, waiting) = mpsc::channel::<Job>();
        let worker = thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                transact(&database, [first].into_iter().chain(waiting.try_iter().take(MOST_IN_A_TRANSACTION)));
            }
            drop((database, lock));
        });
        Ok(Self { jobs: Some(jobs), worker: Some(worker) })
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(|database| {
            let outcome = work(database).map_err(|error| error.to_string());
            (outcome.is_ok(), Box::new(|stored| _ = answer.send(outcome.and_then(|value| stored.map(|()| value)))))
        });
        self.jobs.iter().zip([job]).for_each(|(jobs, job)| _ = jobs.send(job));
        answered.await.unwrap_or_else(|_| Err("the work was not begun".into()))
    }

    /// Says whether the match is there now, which it is not if it would pass a limit.
    pub async fn add(&self, id: Token, heading: Heading, most: u32, most_by_host: u32) -> Result<bool, String> {
        let host = heading.people.iter().flatten().next().map(|host| host.id.to_string());
        let sql = "INSERT INTO matches SELECT ?1, ?2, ?3, ?4, 0, ?5
            WHERE (SELECT count(*) FROM matches WHERE NOT finished) < ?6
            AND (SELECT count(*) FROM matches WHERE NOT finished AND host = ?3) < ?7 ON CONFLICT DO NOTHING";
        self.run(move |database| {
            database.prepare_cached(sql)?.execute(params![
                id.to_string(),
                to_text(&heading),
                host,
                heading.listed,
                now(),
                most,
                most_by_host
            ])?;
            database.prepare_cached("SELECT 1 FROM matches WHERE id = ?1")?.exists([id.to_string()])
        })
        .await
    }

    pub async fn update(&self, id: Token, heading: Heading) -> Result<usize, String> {
        let sql = "UPDATE matches SET heading = ?2, touched = ?3 WHERE id = ?1";
        self.run(move |database| {
            database.prepare_cached(sql)?.execute(params![id.to_string(), to_text(&heading), now()])
        })
        .await
    }

    /// With the last moves of a match come its heading and its winner, for the ladder.
    pub async fn add_moves(
        &self,
        id: Token,
        from: usize,
        moves: Vec<String>,
        ending: Option<(Heading, Option<Player>)>,
    ) -> Result<(), String> {
        self.run(move |database| {
            let id = id.to_string();
            for (number, text) in (from as i64..).zip(moves) {
                database.prepare_cached("INSERT INTO moves VALUES (?1, ?2, ?3)")?.execute(params![id, number, text])?;
            }
            // To the hour is near enough, and spares most strokes a page.
            database
                .prepare_cached("UPDATE matches SET touched = ?2 WHERE id = ?1 AND touched < ?2 - 3600")?
                .execute(params![id, now()])?;
            let Some((heading, winner)) = ending else { return Ok(()) };
            database.execute("UPDATE matches SET finished = 1 WHERE id = ?1", [id])?;
            rate(database, &heading, winner)
        })
        .await
    }

    pub async fn load(&self, id: Token) -> Result<Option<(Heading, Vec<Move>)>, String> {
        self.run(move |database| {
            let heading = database
                .prepare_cached("SELECT heading FROM matches WHERE id = ?1")?
                .query_row([id.to_string()], |row| json(row, 0))
                .optional()?;
            let mut moves = database.prepare_cached("SELECT move FROM moves WHERE match = ?1 ORDER BY number")?;
            heading
                .map(|heading| {
                    Ok((heading, moves.query_map([id.to_string()], |row| json(row, 0))?.collect::<Result<_, _>>()?))
                })
                .transpose()
        })
        .await
    }

    pub async fn lobby(&self) -> Result<Lobby, String> {
        let listing = |row: &Row| {
            let Heading { setup, people, .. } = json(row, 1)?;
            let (open, names) =
                (people.contains(&None), people.into_iter().flatten().map(|person| person.name).collect());
            Ok(Listing { id: json(row, 0)?, game: setup.variant, best_of: setup.best_of, names, open })
        };
        let rung = |row: &Row| {
            Ok(Rung { name: row.get(0)?, rating: row.get::<_, f64>(1)?.round() as u32, matches: row.get(2)? })
        };
        self.run(move |database| {
            let mut matches = database.prepare_cached("SELECT json_quote(id), heading FROM matches WHERE listed AND NOT finished ORDER BY rowid DESC LIMIT 200")?;
            let mut ladder = database.prepare_cached("SELECT name, rating, matches FROM ladder ORDER BY rating DESC LIMIT 20")?;
            Ok(Lobby { matches: matches.query_map([], listing)?.collect::<Result<_, _>>()?, ladder: ladder.query_map([], rung)?.collect::<Result<_, _>>()? })
        })
        .await
    }

    pub async fn unfinished(&self) -> Result<u32, String> {
        self.run(|database| database.query_row("SELECT count(*) FROM matches WHERE NOT finished", [], |row| row.get(0)))
            .await
    }

    /// Removes the matches that nobody has moved in since some time, but for those in use, and says how many.
    pub async fn expire(&self, before: i64, in_use: HashSet<Token>) -> Result<usize, String> {
        let sql = "DELETE FROM matches WHERE touched <= ?1 AND id NOT IN (SELECT value FROM json_each(?2))";
        self.run(move |database| database.execute(sql, params![before, to_text(&in_use)])).await
    }
}

/// Waits for the database to close, so that another server can open it at once.
impl Drop for Store {
    fn drop(&mut self) {
        self.jobs = None;
        self.worker.take().map(thread::JoinHandle::join);
    }
}

fn connect(folder: &Path, path: &Path) -> Result<(Connection, File), Box<dyn std::error::Error>> {
    std::fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("screwback.lock"))?;
    lock.try_lock().map_err(|_| "is in use by another server")?;
    let database = Connection::open(path)?;
    let version: u32 = database.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    if version > VERSION {
        return Err(format!("has version {version}, which is newer than this Screwback reads: update Screwback").into());
    }
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000",
    )?;
    if version == 0 {
        database.execute_batch(SCHEMA)?;
    }
    Ok((database, lock))
}

/// A job that fails is undone alone, and nothing is answered until all the rest are on disk.
fn transact(database: &Connection, jobs: impl Iterator<Item = Job>) {
    let mut answers = Vec::new();
    let work = || {
        database.execute_batch("BEGIN")?;
        for job in jobs {
            database.prepare_cached("SAVEPOINT job")?.execute([])?;
            let (has_worked, answer) = job(database);
            answers.push(answer);
            if !has_worked {
                database.execute_batch("ROLLBACK TO job")?;
            }
            database.prepare_cached("RELEASE job")?.execute([])?;
        }
        database.execute_batch("COMMIT")
    };
    let stored = work().map_err(|error| error.to_string());
    if stored.is_err() {
        let _ = database.execute_batch("ROLLBACK");
    }
    answers.into_iter().for_each(|answer| answer(stored.clone()));
}

/// Only level singles that were made in the lobby count.
fn rate(database: &Connection, heading: &Heading, winner: Option<Player>) -> rusqlite::Result<()> {
    let (true, [Some(first), Some(second)], [0, 0]) =
        (heading.listed, &heading.people[..], heading.setup.options.handicap)
    else {
        return Ok(());
    };
    let rating = |person: &Person| {
        let found = database
            .query_row("SELECT rating FROM ladder WHERE player = ?1", [person.id.to_string()], |row| row.get(0));
        found.optional().map(|rating| rating.unwrap_or(FIRST_RATING))
    };
    let ratings: [f64; 2] = [rating(first)?, rating(second)?];
    let expected = 1.0 / (1.0 + libm::pow(10.0, (ratings[1] - ratings[0]) / 400.0));
    let gain = LADDER_STEP * (winner.map_or(0.5, |winner| f64::from(winner == Player::First)) - expected);
    for (person, rating) in [(first, ratings[0] + gain), (second, ratings[1] - gain)] {
        let sql = "INSERT INTO ladder VALUES (?1, ?2, ?3, 1) ON CONFLICT DO UPDATE SET name = ?2, rating = ?3, matches = matches + 1";
        database.execute(sql, params![person.id.to_string(), person.name, rating])?;
    }
    Ok(())
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}
