//! One shard's WebSocket: heartbeats, resuming, and knowing when to give up.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, GatewayIntents, UserId};
use serenity::constants::{GATEWAY_VERSION, Opcode, close_codes};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::identify::Turn;
use super::{Bot, Identity, Stopped};
use crate::metrics::Counter;

/// For connecting, for the greeting, for the session to start, and for each frame sent.
const PATIENCE: Duration = Duration::from_secs(15);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A connection that has lasted this long was sound, so the pauses start again from nothing.
const SOUND_AFTER: Duration = Duration::from_secs(2);
/// Failed resumes after which the session's address is taken to be dead.
const MOST_RESUMES: u32 = 5;
const INVALID_API_VERSION: u16 = 4012;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Deserialize)]
struct Frame<'a> {
    op: Opcode,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Ready {
    session_id: String,
    resume_gateway_url: String,
    user: HasId<UserId>,
    application: HasId<ApplicationId>,
}

#[derive(Deserialize)]
struct HasId<T> {
    id: T,
}

struct Session {
    id: String,
    url: String,
}

/// Why a connection ended.
enum End {
    Lost(String),
    Fatal(Stopped),
}

fn lost(cause: impl ToString) -> End {
    End::Lost(cause.to_string())
}

struct Shard {
    bot: Arc<Bot>,
    id: u32,
    session: Option<Session>,
    sequence: Option<u64>,
    heard_at: Instant,
    up_since: Option<Instant>,
}

pub async fn run(bot: Arc<Bot>, id: u32) -> Result<(), Stopped> {
    let mut shard =
        Shard { bot, id, session: None, sequence: None, heard_at: Instant::now(), up_since: None };
    let (mut short_lived, mut never_up) = (0u32, 0);
    loop {
        let Err(end) = shard.connect().await;
        shard.bot.shard_down(id, shard.heard_at.elapsed());
        let cause = match end {
            End::Fatal(stopped) => return Err(stopped),
            End::Lost(cause) => cause,
        };
        let lasted = shard.up_since.take().map(|since| since.elapsed());
        short_lived = if lasted >= Some(SOUND_AFTER) { 0 } else { short_lived.saturating_add(1) };
        never_up = if lasted.is_some() { 0 } else { never_up + 1 };
        if never_up >= MOST_RESUMES {
            (shard.session, never_up) = (None, 0);
        }
        // Clicks wait for at most three seconds, so the first tries come at once.
        let pause =
            FIRST_PAUSE.saturating_mul(2u32.saturating_pow(short_lived) / 4).min(LONGEST_PAUSE);
        shard.bot.app.metrics().count(Counter::Reconnects);
        tracing::warn!(shard = id, cause, ?pause, "the gateway connection ended");
        tokio::time::sleep(pause).await;
    }
}

impl Shard {
    async fn connect(&mut self) -> Result<std::convert::Infallible, End> {
        let bot = Arc::clone(&self.bot);
        let token = bot.rest.token.reveal();
        let (turn, url, greeting) = if let Some(session) = &self.session {
            let resume = json!({ "token": token, "session_id": session.id, "seq": self.sequence });
            (None, session.url.clone(), frame(Opcode::Resume, resume))
        } else {
            let turn =
                bot.identifies.turn(&bot.rest, self.id).await.map_err(|stopped| match stopped {
                    Stopped::Unreachable(cause) => End::Lost(cause),
                    fatal => End::Fatal(fatal),
                })?;
            self.sequence = None;
            let identify = json!({
                "token": token,
                "intents": GatewayIntents::empty().bits(),
                "shard": [self.id, bot.shards],
                "properties": { "os": std::env::consts::OS, "browser": "mancala", "device": "mancala" },
            });
            let url = turn.url.clone();
            (Some(turn), url, frame(Opcode::Identify, identify))
        };
        let (mut socket, interval) = timeout(PATIENCE, self.open(&url)).await.map_err(lost)??;
        send(&mut socket, greeting).await?;
        self.listen(socket, interval, turn).await
    }

    /// Connects, and reads the heartbeat interval from the greeting.
    async fn open(&mut self, url: &str) -> Result<(Socket, Duration), End> {
        let mut url = reqwest::Url::parse(url).map_err(lost)?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
        let (mut socket, _) =
            connect_async_with_config(url.as_str(), None, true).await.map_err(lost)?;
        loop {
            let Some(text) = self.text_of(socket.next().await)? else { continue };
            let hello: Value = serde_json::from_str(&text).map_err(lost)?;
            let millis =
                hello["d"]["heartbeat_interval"].as_f64().ok_or_else(|| lost("no greeting"))?;
            return Ok((socket, Duration::from_secs_f64(millis.clamp(10.0, 600_000.0) / 1000.0)));
        }
    }

    /// The `turn` ends with Discord's answer, the only proof of when the identify arrived.
    async fn listen(
        &mut self,
        mut socket: Socket,
        interval: Duration,
        mut turn: Option<Turn<'_>>,
    ) -> Result<std::convert::Infallible, End> {
        let mut next_beat = std::pin::pin!(tokio::time::sleep(interval.mul_f64(fastrand::f64())));
        let mut acknowledged = true;
        let up_by = Instant::now() + PATIENCE;
        loop {
            let received = tokio::select! {
                // An acknowledgement that has arrived is read before it is missed.
                biased;
                received = socket.next(), if !acknowledged || !next_beat.is_elapsed() => received,
                () = &mut next_beat => {
                    if !std::mem::take(&mut acknowledged) {
                        return Err(lost("a heartbeat was not acknowledged"));
                    }
                    next_beat.as_mut().reset((Instant::now() + interval).into());
                    send(&mut socket, frame(Opcode::Heartbeat, self.sequence.into())).await?;
                    continue;
                }
                () = tokio::time::sleep_until(up_by.into()), if self.up_since.is_none() => {
                    return Err(lost("the session did not start"));
                }
            };
            let Some(text) = self.text_of(received)? else { continue };
            let Ok(Frame { op, s, t, d }) = serde_json::from_str(&text) else {
                tracing::warn!(
                    shard = self.id,
                    bytes = text.len(),
                    "a gateway frame could not be read"
                );
                continue;
            };
            let data = d.map_or("null", RawValue::get);
            match op {
                Opcode::Dispatch => {
                    drop(turn.take());
                    self.sequence = self.sequence.max(s);
                    self.dispatch(t.unwrap_or_default(), data)?;
                }
                Opcode::Heartbeat => {
                    send(&mut socket, frame(Opcode::Heartbeat, self.sequence.into())).await?
                }
                Opcode::HeartbeatAck => acknowledged = true,
                Opcode::Reconnect => return Err(lost("Discord asked for a reconnect")),
                Opcode::InvalidSession => {
                    self.session.take_if(|_| data != "true");
                    return Err(lost("Discord declared the session invalid"));
                }
                _ => {}
            }
        }
    }

    fn dispatch(&mut self, event: &str, data: &str) -> Result<(), End> {
        match event {
            "INTERACTION_CREATE" => {
                self.bot.on_interaction(data);
                return Ok(());
            }
            "READY" => {
                let ready: Ready = serde_json::from_str(data).map_err(lost)?;
                self.session =
                    Some(Session { id: ready.session_id, url: ready.resume_gateway_url });
                self.bot.identity.send_replace(Some(Identity {
                    application: ready.application.id,
                    user: ready.user.id,
                }));
            }
            "RESUMED" => {}
            _ => return Ok(()),
        }
        tracing::info!(shard = self.id, event, "connected to the gateway");
        self.up_since = Some(Instant::now());
        self.bot.shard_up(self.id);
        Ok(())
    }

    fn text_of(
        &mut self,
        received: Option<tokio_tungstenite::tungstenite::Result<Message>>,
    ) -> Result<Option<tokio_tungstenite::tungstenite::Utf8Bytes>, End> {
        let message = received.ok_or_else(|| lost("the connection closed"))?.map_err(lost)?;
        self.heard_at = Instant::now();
        match message {
            Message::Text(text) => Ok(Some(text)),
            Message::Close(close) => Err(self.closed(close.map_or(0, |close| close.code.into()))),
            _ => Ok(None),
        }
    }

    fn closed(&mut self, code: u16) -> End {
        let meaning = match code {
            close_codes::AUTHENTICATION_FAILED => return End::Fatal(Stopped::TokenRefused),
            close_codes::INVALID_SHARD => {
                "the shard is invalid. Start the bot again to fetch a new shard count"
            }
            close_codes::SHARDING_REQUIRED => {
                "more shards are needed. Start the bot again to fetch a new shard count"
            }
            INVALID_API_VERSION => "this API version is not served. Upgrade mancala",
            close_codes::INVALID_GATEWAY_INTENTS => "the intents are invalid. Upgrade mancala",
            close_codes::DISALLOWED_GATEWAY_INTENTS => {
                "the intents are not allowed. Upgrade mancala"
            }
            _ => {
                self.session.take_if(|_| {
                    matches!(code, close_codes::INVALID_SEQUENCE | close_codes::SESSION_TIMEOUT)
                });
                return End::Lost(format!("close code {code}"));
            }
        };
        End::Fatal(Stopped::Closed { code, meaning })
    }
}

fn frame(op: Opcode, data: Value) -> Message {
    Message::text(json!({ "op": op, "d": data }).to_string())
}

async fn send(socket: &mut Socket, message: Message) -> Result<(), End> {
    timeout(PATIENCE, socket.send(message)).await.map_err(lost)?.map_err(lost)
}
