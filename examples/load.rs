//! Plays many matches at once against a server on this machine, and reports how long strokes take to be answered.
//!
//! `load PORT MATCHES SECONDS [AIMS]`, where each match has a stroke every ten seconds, with AIMS movements of the cue
//! before it. It speaks the protocol of `docs/protocol.md` directly.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use screwback::{
    game::{Command, Match, Setup},
    physics::Stroke,
    rules::{Declaration, Turn, Variant},
};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::sleep_until};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, protocol::WebSocketConfig},
};

const STROKE_EVERY: Duration = Duration::from_secs(10);
const AIM_EVERY: Duration = Duration::from_millis(100);

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

struct Client(WebSocketStream<TcpStream>);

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

/// Something legal: mostly a firm stroke at a ball that is on.
fn next_command(game: &Match) -> Command {
    let frame = game.frame();
    let Some(ball) = frame.targets().iter().next().filter(|_| frame.turn() == Turn::Stroke) else {
        return game.open_commands()[0];
    };
    let line = frame.balls()[ball].position - frame.balls()[frame.cue_ball()].position;
    let aim_deg = libm::atan2(line.y, line.x).to_degrees() + rand::random_range(-0.5..0.5);
    Command::Strike { stroke: Stroke::new(aim_deg, rand::random_range(1.5..5.0)), declaration: Declaration::None }
}

/// Returns the time from when each stroke was due to when both players had its result.
async fn play(port: u16, first_due: Instant, end: Instant, aims: u32) -> Outcome<Vec<Duration>> {
    let (mut clients, invitation) = ([Client::connect(port).await?, Client::connect(port).await?], token());
    let mut setup = Setup::new([Variant::Snooker, Variant::EightBall, Variant::NineBall][rand::random_range(0..3)]);
    (setup.best_of, setup.options.relaxed) = (99, true);
    clients[0].say(json!({"create": {"invitation": invitation, "setup": setup}})).await?;
    clients[0].hear("joined").await?;
    clients[1].say(json!({"join": {"key": {"invitation": invitation}}})).await?;
    let mut joined: Value = clients[1].hear("joined").await?.parse()?;
    let mut game = Match::new(serde_json::from_value(joined["joined"]["setup"].take())?)?;
    let (mut due, mut delays) = (first_due, Vec::new());
    while due < end {
        let (command, side) = (next_command(&game), game.seat_to_act().map_or(0, |seat| seat.side().index()));
        if let Command::Strike { stroke, .. } = command {
            clients[1 - side].say(json!("ping")).await?;
            for aim in (1..=aims).rev() {
                sleep_until((due - AIM_EVERY * aim).into()).await;
                clients[side].say(json!({"aim": {"stroke": stroke}})).await?;
            }
            sleep_until(due.into()).await;
        }
        clients[side].say(json!({"act": {"at": game.log().len(), "command": command}})).await?;
        for client in &mut clients {
            client.hear("moved").await?;
        }
        if matches!(command, Command::Strike { .. }) {
            delays.push(due.elapsed());
            due += STROKE_EVERY;
        }
        game.play(command)?;
    }
    // Hanging up while others still play would add to their load.
    sleep_until((end + Duration::from_secs(2)).into()).await;
    Ok(delays)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let numbers = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<Vec<u32>, _>>()?;
    let [port, matches, seconds, ref aims @ ..] = numbers[..] else {
        return Err("usage: load PORT MATCHES SECONDS [AIMS]".into());
    };
    let (port, aims) = (u16::try_from(port)?, aims.first().copied().unwrap_or(0));
    rlimit::increase_nofile_limit(u64::MAX)?;
    // Matches open evenly over one period, and each has its first stroke a period and a half later.
    let start = Instant::now();
    let end = start + STROKE_EVERY * 3 / 2 + Duration::from_secs(seconds.into());
    let mut tasks = Vec::new();
    for opens in (0..matches).map(|number| start + STROKE_EVERY * number / matches) {
        sleep_until(opens.into()).await;
        tasks.push(tokio::spawn(play(port, opens + STROKE_EVERY * 3 / 2, end, aims)));
    }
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
