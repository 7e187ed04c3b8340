//! One WebSocket connection to the gateway.

use std::{sync::Arc, time::Duration};

use axum::serve::Listener;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, accept_hdr_async,
    tungstenite::{
        Message as Frame,
        handshake::server::{Callback, ErrorResponse, Request, Response},
        protocol::CloseFrame,
    },
};

use super::{
    line::{Port, Stream},
    model::Id,
    sessions::{Closure, Link, Outgoing},
    world::{Shared, World},
};

/// How late a heartbeat may be on a busy machine.
const HEARTBEAT_GRACE: Duration = Duration::from_secs(10);
const MINUTE: Duration = Duration::from_secs(60);

/// Accepts connections at the first address or, if `resumes`, at `resume_gateway_url`.
pub(super) async fn serve(mut port: Port, shared: Arc<Shared>, resumes: bool) {
    loop {
        tokio::spawn(run(port.accept().await.0, shared.clone(), resumes));
    }
}

/// Notes the query of the handshake.
struct Query<'a>(&'a mut String);

impl Callback for Query<'_> {
    fn on_request(self, request: &Request, response: Response) -> Result<Response, ErrorResponse> {
        request.uri().query().unwrap_or_default().clone_into(self.0);
        Ok(response)
    }
}

struct Connection {
    link: Link,
    resumes: bool,
    session: Option<Id>,
    interval: Duration,
    last_heartbeat: Instant,
    /// The start of the current minute, and the frames received in it.
    minute: (Instant, u32),
}

async fn run(stream: Stream, shared: Arc<Shared>, resumes: bool) {
    shared.line.until_audible().await;
    let mut query = String::new();
    let Ok(mut socket) = accept_hdr_async(stream, Query(&mut query)).await else { return };
    let (sender, mut outbox) = mpsc::unbounded_channel();
    let (link, now) = (Link(sender), Instant::now());
    let interval = shared.lock().settings.heartbeat_interval;
    let mut connection = Connection {
        link: link.clone(),
        resumes,
        session: None,
        interval,
        last_heartbeat: now,
        minute: (now, 0),
    };
    let mut parameters: Vec<_> = query.split('&').collect();
    parameters.sort_unstable();
    link.send_op(10, json!({"heartbeat_interval": interval.as_millis() as u64}));
    let mut ends_session = false;
    let mut outages = shared.line.outage.subscribe();
    let closure = loop {
        if shared.line.until_audible().await {
            connection.last_heartbeat = Instant::now();
        }
        if parameters != ["encoding=json", "v=10"] {
            break Some(Closure(4012, Some("the query must be v=10&encoding=json")));
        }
        tokio::select! {
            biased;
            _ = outages.changed() => {}
            Some(outgoing) = outbox.recv() => match outgoing {
                Outgoing::Frame(text) => {
                    if socket.send(Frame::Text(text)).await.is_err() {
                        break None;
                    }
                }
                Outgoing::Close(code) => break Some(Closure(code, None)),
                Outgoing::Drop => break None,
            },
            incoming = socket.next() => match incoming {
                Some(Ok(Frame::Text(text))) => {
                    let url = &shared.resume_url;
                    if let Err(closure) = shared.change(|w| connection.receive(w, &text, url)) {
                        break Some(closure);
                    }
                }
                Some(Ok(Frame::Close(frame))) => {
                    ends_session = frame.is_some_and(|f| matches!(f.code.into(), 1000_u16 | 1001));
                    break None;
                }
                Some(Ok(Frame::Binary(_))) => break Some(Closure(4002, Some("a binary frame"))),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break None,
            },
            () = sleep_until(connection.last_heartbeat + interval + HEARTBEAT_GRACE) => {
                ends_session = true;
                let is_frozen = shared.lock().faults.bot_is_frozen;
                break Some(Closure(4009, (!is_frozen).then_some("no heartbeat")));
            }
        }
    };
    shared.change(|world| {
        world.disconnect(&link, connection.session, ends_session);
        if let Some(Closure(code, Some(why))) = closure {
            world.violation(format!("the gateway closed with {code}: {why}"));
        }
    });
    match closure {
        Some(Closure(code, _)) => close(socket, code).await,
        // This sends the reply to the bot's own close frame, if there was one.
        None => drop(socket.flush().await),
    }
}

/// Reads on after the close frame, since dropping a socket with unread data could reset it.
async fn close(mut socket: WebSocketStream<Stream>, code: u16) {
    let _ = socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).await;
    let _ = timeout(MINUTE, async { while let Some(Ok(_)) = socket.next().await {} }).await;
}

impl Connection {
    fn receive(&mut self, world: &mut World, text: &str, resume_url: &str) -> Result<(), Closure> {
        let blame = |code, why| Err(Closure(code, Some(why)));
        let (Ok(frame), ..=4096) = (serde_json::from_str::<Value>(text), text.len()) else {
            return blame(4002, "a frame is not JSON, or is over 4096 bytes");
        };
        let (op, data) = (frame["op"].as_u64(), &frame["d"]);
        if self.minute.0.elapsed() > MINUTE {
            self.minute = (Instant::now(), 0);
        }
        // Heartbeats that a test has hurried do not count.
        self.minute.1 += u32::from(op != Some(1) || self.interval.as_secs() > 1);
        if self.minute.1 > 120 {
            return blame(4008, "over 120 frames in a minute");
        }
        match op {
            Some(1) if data.is_null() || data.is_u64() => {
                self.last_heartbeat = Instant::now();
                world.sessions.heartbeats += 1;
                if world.faults.withhold_acks {
                    world.faults.count("withheld acks");
                } else {
                    self.link.send_op(11, Value::Null);
                }
            }
            Some(2 | 6) if world.sessions.links().any(|l| l.0.same_channel(&self.link.0)) => {
                return blame(4005, "already authenticated");
            }
            Some(2) => self.session = world.identify(&self.link, data, resume_url)?,
            Some(6) if self.resumes => self.session = world.resume(&self.link, data)?,
            Some(6) => return blame(4000, "resumed elsewhere than at resume_gateway_url"),
            Some(3) if self.session.is_some() => {}
            Some(3) => return blame(4003, "not authenticated"),
            _ => return blame(4001, "an unknown opcode, or bad data for it"),
        }
        Ok(())
    }
}
