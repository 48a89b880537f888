//! Plays many matches at once against a server on this machine, and reports how long strokes take to be answered.
//!
//! `load PORT MATCHES SECONDS [AIMS [AGE]]`, where each match has a stroke every ten seconds, with AIMS movements of the
//! cue before it. Each is first played up to AGE strokes. It speaks the protocol of `docs/protocol.md` directly.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    sync::{OwnedSemaphorePermit, Semaphore, watch},
    time::{sleep, sleep_until, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, protocol::WebSocketConfig},
};

const STROKE_EVERY: Duration = Duration::from_secs(10);
const AIM_EVERY: Duration = Duration::from_millis(100);
/// Matches are aged this many at a time, with this pause after each move to stay under the limit on requests.
const AGED_AT_ONCE: u32 = 200;
const AGEING_PAUSE: Duration = Duration::from_millis(20);

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

struct Client(WebSocketStream<TcpStream>);

struct Table {
    clients: [Client; 2],
    /// The last answer to `state`.
    state: Value,
}

#[derive(Clone, Copy)]
struct Plan {
    port: u16,
    length: Duration,
    aims: u32,
    age: u32,
}

fn token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

impl Client {
    async fn connect(port: u16) -> Outcome<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let mut client =
            Self(tokio_tungstenite::client_async_with_config("ws://127.0.0.1/ws", stream, Some(config)).await?.0);
        client.say(json!({"hello": {"version": 1, "secret": token(), "name": "Load"}})).await?;
        Ok(client)
    }

    async fn say(&mut self, request: Value) -> Outcome<()> {
        Ok(self.0.send(Message::text(request.to_string())).await?)
    }

    /// The text of the next reply of a kind.
    async fn hear(&mut self, kind: &str) -> Outcome<String> {
        loop {
            let text = self.0.next().await.ok_or("the server hung up")??.into_text()?;
            match text.split('"').nth(1) {
                Some("refused") => return Err(text.as_str().into()),
                Some(found) if found == kind => return Ok(text.to_string()),
                _ => {}
            }
        }
    }
}

impl Table {
    async fn open(port: u16) -> Outcome<Self> {
        let (mut clients, invitation) = ([Client::connect(port).await?, Client::connect(port).await?], token());
        let game = ["snooker", "8ball", "9ball"][rand::random_range(0..3)];
        let setup = json!({"game": game, "best_of": 99, "options": {"relaxed": true}});
        clients[0].say(json!({"create": {"invitation": invitation, "setup": setup}})).await?;
        clients[0].hear("joined").await?;
        clients[1].say(json!({"join": {"key": {"invitation": invitation}}})).await?;
        clients[1].hear("joined").await?;
        Ok(Self { clients, state: Value::Null })
    }

    /// Makes any choices and racks up, until a stroke is due. Gives a firm one at a ball that is on.
    async fn next_stroke(&mut self) -> Outcome<Value> {
        loop {
            let asker = &mut self.clients[rand::random_range(0..2)];
            asker.say(json!("state")).await?;
            self.state = asker.hear("state").await?.parse::<Value>()?["state"].take();
            match &self.state["choices"][0] {
                _ if self.state["frame_over"] == true => self.act(json!("next-frame")).await?,
                Value::Null => break,
                choice => self.act(json!({"choose": choice})).await?,
            }
        }
        let place = |id: &Value| {
            let ball = self.state["balls"].as_array()?.iter().find(|ball| ball["id"] == *id)?;
            ball["pos"][0].as_f64().zip(ball["pos"][1].as_f64())
        };
        let (from, to) = place(&self.state["cue_ball"]).zip(place(&self.state["targets"][0])).ok_or("no ball is on")?;
        self.state["balls"].take();
        let aim_deg = libm::atan2(to.1 - from.1, to.0 - from.0).to_degrees() + rand::random_range(-0.5..0.5);
        Ok(json!({"aim_deg": aim_deg, "speed": rand::random_range(1.5..5.0)}))
    }

    fn side_to_act(&self) -> usize {
        usize::from(self.state["to_act"] == 1)
    }

    /// Returns once both players have the result.
    async fn act(&mut self, command: Value) -> Outcome<()> {
        self.clients[self.side_to_act()].say(json!({"act": {"at": self.state["at"], "command": command}})).await?;
        for client in &mut self.clients {
            client.hear("moved").await?;
        }
        Ok(())
    }

    async fn ping(&mut self) -> Outcome<()> {
        for client in &mut self.clients {
            client.say(json!("ping")).await?;
        }
        Ok(())
    }
}

/// Returns the time from when each stroke was due to when both players had its result.
async fn play(
    plan: Plan,
    ageing: OwnedSemaphorePermit,
    mut start: watch::Receiver<Instant>,
    offset: Duration,
) -> Outcome<Vec<Duration>> {
    let mut table = Table::open(plan.port).await?;
    for _ in 0..plan.age {
        let stroke = table.next_stroke().await?;
        table.act(json!({"strike": {"stroke": stroke}})).await?;
        sleep(AGEING_PAUSE).await;
    }
    let mut stroke = table.next_stroke().await?;
    drop(ageing);
    while timeout(STROKE_EVERY / 2, start.changed()).await.is_err() {
        table.ping().await?;
    }
    let start = *start.borrow();
    let (mut due, end, mut delays) = (start + offset, start + plan.length, Vec::new());
    while due < end {
        table.ping().await?;
        for aim in (1..=plan.aims).rev() {
            sleep_until((due - AIM_EVERY * aim).into()).await;
            table.clients[table.side_to_act()].say(json!({"aim": {"stroke": stroke}})).await?;
        }
        sleep_until(due.into()).await;
        table.act(json!({"strike": {"stroke": stroke}})).await?;
        delays.push(due.elapsed());
        due += STROKE_EVERY;
        stroke = table.next_stroke().await?;
    }
    // Hanging up while others still play would add to their load.
    sleep_until((end + Duration::from_secs(2)).into()).await;
    Ok(delays)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let numbers = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<Vec<u32>, _>>()?;
    let [port, matches, seconds, ref others @ ..] = numbers[..] else {
        return Err("usage: load PORT MATCHES SECONDS [AIMS [AGE]]".into());
    };
    let [aims, age] = [0, 1].map(|place| others.get(place).copied().unwrap_or(0));
    let plan = Plan { port: port.try_into()?, length: Duration::from_secs(seconds.into()), aims, age };
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (ageing, (start, started)) = (Arc::new(Semaphore::new(AGED_AT_ONCE as usize)), watch::channel(Instant::now()));
    let mut tasks = Vec::new();
    for number in 0..matches {
        // Their strokes are spread evenly over one period.
        let offset = STROKE_EVERY * number / matches;
        tasks.push(tokio::spawn(play(plan, ageing.clone().acquire_owned().await?, started.clone(), offset)));
    }
    let _all_aged = ageing.acquire_many(AGED_AT_ONCE).await?;
    start.send(Instant::now() + STROKE_EVERY / 2)?;
    let mut delays = Vec::new();
    for task in tasks {
        delays.extend(task.await??);
    }
    delays.sort();
    let [median, p99, most] = [0.5, 0.99, 1.0]
        .map(|share| delays.get((share * (delays.len().max(1) - 1) as f64) as usize).copied().unwrap_or_default());
    println!(
        "{matches} matches, {} strokes: median {median:.1?}, 99th percentile {p99:.1?}, longest {most:.1?}",
        delays.len()
    );
    Ok(())
}
