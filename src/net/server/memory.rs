//! The server for tests: its own clients, rooms and store, but with no sockets, seeded racks and a clock that is moved
//! by hand. Each request is dealt with in full before the call returns.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::extract::ws::Message;
use rand::RngExt;
use tokio::runtime::{Builder, Runtime};

use super::{
    Limits,
    client::Client,
    database::Database,
    state::{Environment, ServerState},
    store::Store,
    upkeep,
};
use crate::{
    game::Match,
    maths::random_stream,
    net::protocol::{Reply, Request, Token, to_text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LineId(usize);

struct Line {
    client: Client,
    unread: VecDeque<Reply>,
}

pub(crate) struct MemoryServer {
    runtime: Runtime,
    state: Arc<ServerState>,
    now: Arc<Mutex<Instant>>,
    lines: HashMap<LineId, Line>,
    lines_opened: usize,
}

impl Line {
    fn empty_inbox(&mut self) {
        while let Some(text) = self.client.inbox.as_mut().and_then(|inbox| inbox.try_recv().ok()) {
            self.unread.push_back(serde_json::from_str(&text).unwrap());
        }
    }
}

impl MemoryServer {
    pub fn new(seed: u64) -> Self {
        Self::with_limits(seed, Limits::DEFAULT)
    }

    pub fn with_limits(seed: u64, limits: Limits) -> Self {
        let now = Arc::new(Mutex::new(Instant::now()));
        let clock = now.clone();
        let random = Mutex::new(random_stream(seed, 0));
        let environment = Environment {
            now: Box::new(move || *clock.lock().unwrap()),
            seed: Box::new(move || random.lock().unwrap().random()),
        };
        let state = Arc::new(ServerState::new(Store::new(Database::in_memory()), 0, limits, environment));
        Self {
            runtime: Builder::new_current_thread().build().unwrap(),
            state,
            now,
            lines: HashMap::new(),
            lines_opened: 0,
        }
    }

    /// Its first request must be a hello.
    pub fn connect(&mut self) -> LineId {
        let id = LineId(self.lines_opened);
        self.lines_opened += 1;
        self.lines.insert(id, Line { client: Client::new(self.state.clone()), unread: VecDeque::new() });
        id
    }

    pub fn is_open(&self, id: LineId) -> bool {
        self.lines.contains_key(&id)
    }

    /// On a closed line it is lost. There is no limit on the rate.
    pub fn send(&mut self, id: LineId, request: &Request) {
        let Some(line) = self.lines.get_mut(&id) else { return };
        line.client.restore_allowance();
        let answer = self.runtime.block_on(line.client.take(Message::text(to_text(request))));
        line.unread.extend(answer.unwrap_or_else(|refusal| Some(Reply::Refused(refusal))));
        self.deliver();
    }

    pub fn receive(&mut self, id: LineId) -> Option<Reply> {
        self.lines.get_mut(&id)?.unread.pop_front()
    }

    /// Whatever it had not received is lost.
    pub fn disconnect(&mut self, id: LineId) {
        if let Some(mut line) = self.lines.remove(&id) {
            self.runtime.block_on(line.client.leave());
            self.deliver();
        }
    }

    /// Moves the clock on, and calls time on any striker who has run out.
    pub fn pass(&mut self, time: Duration) {
        *self.now.lock().unwrap() += time;
        self.state.add_uptime(time);
        upkeep::close_empty_rooms(&self.state);
        for room in upkeep::rooms_with_clock_due(&self.state) {
            self.runtime.block_on(async { room.lock().await.tend_clock(&self.state).await });
        }
        self.deliver();
    }

    /// Every line is closed, and only the database is kept.
    pub fn restart(&mut self) {
        self.lines.clear();
        for (id, _) in self.state.rooms().drain() {
            self.state.noticeboard.set(id, None);
        }
    }

    /// Changes the database behind the server's back.
    pub fn execute(&self, sql: &str) {
        let sql = sql.to_owned();
        self.runtime.block_on(self.state.store.run(move |database| database.execute_batch(&sql))).unwrap();
    }

    /// Makes every write fail, as on a full disk, or work again. The server finds out as its upkeep would.
    pub fn set_disk_full(&mut self, is_full: bool) {
        self.execute(&format!("PRAGMA query_only = {is_full}"));
        assert_eq!(self.runtime.block_on(self.state.store.probe()).is_err(), is_full);
        self.runtime.block_on(upkeep::tell_every_room(self.state.clone()));
        self.deliver();
    }

    /// The match with an id, once it has begun.
    pub fn game(&self, id: Token) -> Option<Match> {
        self.runtime.block_on(async { self.state.find(id).await.ok()?.lock().await.game().cloned() })
    }

    fn deliver(&mut self) {
        for line in self.lines.values_mut() {
            line.empty_inbox();
        }
    }
}
