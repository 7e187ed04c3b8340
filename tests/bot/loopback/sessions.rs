//! Gateway sessions: who gets which event, and what a resume replays.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::{
    faults::GatewayFault,
    model::{APPLICATION, Id, TOKEN, id_of, text_of},
    world::World,
};

/// How many events a session can replay.
const BACKLOG: usize = 4096;
/// Discord's five seconds, less an allowance for this server reading the first identify late.
const IDENTIFY_GAP: Duration = Duration::from_millis(4500);
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub(super) enum Outgoing {
    Frame(Utf8Bytes),
    Close(u16),
    Drop,
}

/// The way to one connection.
#[derive(Clone)]
pub(super) struct Link(pub UnboundedSender<Outgoing>);

impl Link {
    pub fn send(&self, outgoing: Outgoing) {
        // A connection that has just ended loses the frame, as a real one would.
        let _ = self.0.send(outgoing);
    }

    pub fn send_op(&self, op: u8, data: Value) {
        let frame = json!({"op": op, "d": data, "s": null, "t": null});
        self.send(Outgoing::Frame(frame.to_string().into()));
    }
}

/// A close code, and the violation behind it if the bot is to blame.
pub(super) struct Closure(pub u16, pub Option<&'static str>);

struct Event {
    sequence: u64,
    interaction: Option<Id>,
    frame: Utf8Bytes,
}

struct Session {
    id: Id,
    shard: u64,
    shards: u64,
    sequence: u64,
    backlog: VecDeque<Event>,
    link: Option<Link>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &str, interaction: Option<Id>) {
        self.sequence += 1;
        let sequence = self.sequence;
        let frame =
            Utf8Bytes::from(format!(r#"{{"t":"{name}","s":{sequence},"op":0,"d":{data}}}"#));
        if let Some(link) = &self.link {
            link.send(Outgoing::Frame(frame.clone()));
        }
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(Event { sequence, interaction, frame });
    }

    fn is_on(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| own.0.same_channel(&link.0))
    }
}

#[derive(Default)]
pub(super) struct Sessions {
    all: Vec<Session>,
    /// The latest identify in each concurrency bucket.
    pub last_identify: HashMap<u64, Instant>,
    pub identifies: u64,
    pub resumes: u64,
    pub heartbeats: u64,
}

impl Sessions {
    pub fn connected(&self) -> u64 {
        self.all.iter().filter(|session| session.link.is_some()).count() as u64
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.all.iter().filter_map(|session| session.link.as_ref())
    }
}

impl World {
    fn check_token(&self, data: &Value) -> Result<(), Closure> {
        let token = text_of(&data["token"]);
        let is_right = token.strip_prefix("Bot ").unwrap_or(token) == TOKEN;
        if is_right && !self.faults.refuse_token { Ok(()) } else { Err(Closure(4004, None)) }
    }

    /// Starts a session and returns its id, or answers with opcode 9.
    pub fn identify(
        &mut self,
        link: &Link,
        data: &Value,
        resume_url: &str,
    ) -> Result<Option<Id>, Closure> {
        self.sessions.identifies += 1;
        self.check_token(data)?;
        let spent = Closure(4004, Some("identified with no session starts left"));
        self.settings.session_starts = self.settings.session_starts.checked_sub(1).ok_or(spent)?;
        let intents = data["intents"].as_u64().ok_or(Closure(4013, Some("invalid intents")))?;
        let (shard, shards) = match &data["shard"] {
            Value::Null => (0, 1),
            pair => pair[0].as_u64().zip(pair[1].as_u64()).unwrap_or((0, 0)),
        };
        let rules = [
            (intents & PRIVILEGED_INTENTS == 0, 4014, "asked for a privileged intent"),
            (data["properties"].is_object(), 4002, "identified without properties"),
            (data["compress"] != true, 4002, "asked for compression, which is not served here"),
            (shard < shards, 4010, "invalid shard"),
            (shards >= self.settings.shards, 4011, "too few shards"),
        ];
        if let Some((_, code, why)) = rules.into_iter().find(|(holds, ..)| !holds) {
            return Err(Closure(code, Some(why)));
        }
        if let Some(code) = self.faults.close_on_identify {
            return Err(Closure(code, None));
        }
        let bucket = shard % self.settings.max_concurrency;
        if self.sessions.last_identify.get(&bucket).is_some_and(|at| at.elapsed() < IDENTIFY_GAP) {
            self.violation(format!("shard {shard} identified within 5 s of another identify"));
            link.send_op(9, false.into());
            return Ok(None);
        }
        self.sessions.last_identify.insert(bucket, Instant::now());
        self.end_sessions(|session| session.shard == shard && session.link.is_none());
        let (id, link) = (self.next_id(), Some(link.clone()));
        let mut session =
            Session { id, shard, shards, sequence: 0, backlog: VecDeque::new(), link };
        let mut servers: Vec<_> = (self.places.values())
            .filter(|place| place.has_bot && place.shard(shards) == shard)
            .filter_map(|place| place.server)
            .collect();
        servers.sort_unstable();
        servers.dedup();
        let guilds = servers.iter().map(|id| json!({"id": id.to_string(), "unavailable": true}));
        let ready = json!({
            "v": 10, "user": self.user_json(APPLICATION), "guilds": guilds.collect::<Value>(),
            "session_id": id.to_string(), "resume_gateway_url": resume_url,
            "shard": [shard, shards], "application": {"id": APPLICATION.to_string(), "flags": 0},
        });
        session.dispatch("READY", &ready.to_string(), None);
        self.sessions.all.push(session);
        Ok(Some(id))
    }

    /// Replays what a session missed and returns its id, or answers with opcode 9.
    pub fn resume(&mut self, link: &Link, data: &Value) -> Result<Option<Id>, Closure> {
        self.check_token(data)?;
        let seen = data["seq"].as_u64().ok_or(Closure(4007, Some("resumed without a sequence")))?;
        let id = id_of(&data["session_id"]);
        let session = self.sessions.all.iter_mut().find(|session| {
            Some(session.id) == id && session.backlog[0].sequence <= seen.saturating_add(1)
        });
        let Some(session) = session else {
            link.send_op(9, false.into());
            return Ok(None);
        };
        if seen > session.sequence {
            return Err(Closure(4007, Some("resumed from a sequence that was never sent")));
        }
        for event in session.backlog.iter().filter(|event| event.sequence > seen) {
            let Some(interaction) = event.interaction else { continue };
            link.send(Outgoing::Frame(event.frame.clone()));
            // The bot cannot be blamed for the time that an event spent waiting here.
            if let Some(interaction) = self.interactions.get_mut(&interaction) {
                interaction.sent = Some(Instant::now());
            }
        }
        if let Some(old) = session.link.replace(link.clone()) {
            old.send(Outgoing::Drop);
        }
        session.dispatch("RESUMED", "{}", None);
        self.sessions.resumes += 1;
        Ok(id)
    }

    /// Notes that a connection is over. Its session can be resumed unless `ends_session`.
    pub fn disconnect(&mut self, link: &Link, session: Option<Id>, ends_session: bool) {
        for session in self.sessions.all.iter_mut().filter(|session| session.is_on(link)) {
            session.link = None;
        }
        if ends_session {
            self.end_sessions(|other| Some(other.id) == session && other.link.is_none());
        }
    }

    pub fn end_disconnected_sessions(&mut self) {
        self.end_sessions(|session| session.link.is_none());
    }

    fn end_sessions(&mut self, is_over: impl Fn(&Session) -> bool) {
        for session in self.sessions.all.extract_if(.., |session| is_over(session)) {
            for id in session.backlog.iter().filter_map(|event| event.interaction) {
                match self.interactions.get_mut(&id) {
                    Some(unsent) if unsent.sent.is_none() => unsent.fail("its session ended"),
                    // It may have been on the wire when the connection went.
                    Some(recent) if recent.response().is_none() => {
                        let window = self.settings.answer_window;
                        recent.excused |= recent.sent.is_some_and(|at| at.elapsed() < window);
                    }
                    _ => {}
                }
            }
        }
    }

    /// Sends an interaction to every connected session of its shard, or else keeps it for a resume.
    pub fn deliver(&mut self, id: Id, payload: &str) {
        let Some(interaction) = self.interactions.get_mut(&id) else { return };
        let place = interaction.place;
        let serves = |session: &Session| place.shard(session.shards) == session.shard;
        let is_live = self.sessions.all.iter().any(|s| serves(s) && s.link.is_some());
        let mut copies = 0;
        for session in &mut self.sessions.all {
            if serves(session) && session.link.is_some() == is_live {
                session.dispatch("INTERACTION_CREATE", payload, Some(id));
                copies += 1;
            }
        }
        interaction.repeated |= copies > 1;
        if is_live {
            interaction.sent.get_or_insert_with(Instant::now);
        } else if copies == 0 && interaction.sent.is_none() {
            interaction.fail("the bot has no session on this shard");
        }
    }

    /// Strikes every connection, or only those of one shard.
    pub fn disrupt(&mut self, fault: GatewayFault, shard: Option<u64>) {
        let is_struck = |session: &Session| shard.is_none_or(|shard| shard == session.shard);
        for session in self.sessions.all.iter_mut().filter(|session| is_struck(session)) {
            let Some(link) = session.link.take() else { continue };
            self.faults.count(match fault {
                GatewayFault::Drop => "dropped connections",
                GatewayFault::Reconnect => "reconnect requests",
                GatewayFault::InvalidSession { .. } => "invalid sessions",
                GatewayFault::Close(_) => "close codes",
                GatewayFault::SecondHello => "second hellos",
            });
            match fault {
                GatewayFault::Drop => link.send(Outgoing::Drop),
                GatewayFault::Reconnect => link.send_op(7, Value::Null),
                GatewayFault::InvalidSession { resumable } => link.send_op(9, resumable.into()),
                GatewayFault::Close(code) => link.send(Outgoing::Close(code)),
                GatewayFault::SecondHello => link.send_op(10, json!({"heartbeat_interval": 41250})),
            }
        }
        if let GatewayFault::InvalidSession { resumable: false }
        | GatewayFault::Close(4004 | 4007 | 4009..=4014) = fault
        {
            self.end_sessions(is_struck);
        }
    }
}
