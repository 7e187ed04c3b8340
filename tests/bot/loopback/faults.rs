//! What can be made to go wrong, and the count of how the bot retries.

use std::{
    collections::{BTreeMap, HashMap},
    time::{Duration, Instant},
};

/// A kind of REST request. The replies are those reached through an interaction's token; `Post`,
/// `Get`, `Edit`, `Delete` and `OpenThread` are the channel routes, and the last three a server's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    GatewayBot,
    Application,
    Commands,
    Callback,
    FollowUp,
    GetReply,
    EditReply,
    DeleteReply,
    Post,
    Get,
    Edit,
    Delete,
    OpenThread,
    Channels,
    Roles,
    Member,
}

impl Route {
    pub(super) fn is_a_channels(self) -> bool {
        matches!(self, Route::Post | Route::Get | Route::Edit | Route::Delete | Route::OpenThread)
    }

    /// Such a route needs no bot token and is exempt from the global rate limit.
    pub(super) fn uses_interaction_token(self) -> bool {
        use Route::{Callback, DeleteReply, EditReply, FollowUp, GetReply};
        matches!(self, Callback | FollowUp | GetReply | EditReply | DeleteReply)
    }
}

/// What happens to one REST request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// A 429 with this `retry_after`. Repeating the request sooner is a violation.
    RateLimit(Duration),
    /// This status, with a body that is not JSON, and no effect.
    ServerError(u16),
    /// The request waits this long before it takes effect.
    Stall(Duration),
    /// The request takes effect, and then the connection breaks.
    LoseReply,
    /// This status and JSON error code, and no effect.
    Refuse(u16, u32),
}

/// What happens to a gateway connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GatewayFault {
    /// The socket closes without a word.
    Drop,
    /// Opcode 7.
    Reconnect,
    /// Opcode 9.
    InvalidSession {
        resumable: bool,
    },
    Close(u16),
    /// Opcode 10 again, which is all that shows of a socket that the bot's library has replaced.
    SecondHello,
}

/// A lasting state of a channel or thread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Deleted,
    /// No edits until a new post reopens the thread.
    Archived,
    Locked,
    /// The bot may not view the channel.
    Hidden,
    /// Neither in the channel nor in its threads.
    CannotSend,
    CannotOpenThreads,
    CannotSendInThreads,
    CannotAttach,
    /// As `CannotAttach`, but answers to interactions may not have files either.
    CannotAttachAtAll,
    /// Discord has stopped the server's uploads.
    UploadsLimited,
    /// AutoMod blocks every public message that has these words.
    Filtered(&'static str),
    /// Members may not use their own apps in public, so every reply is made private.
    NoExternalApps,
}

/// Seeded random faults, each with its probability.
#[derive(Clone, Debug, Default)]
pub struct Chaos {
    pub seed: u64,
    /// Drawn for each REST request.
    pub requests: Vec<(f64, Fault)>,
    /// Drawn before each event, as are the rest.
    pub gateway: Vec<(f64, GatewayFault)>,
    pub duplicate_event: f64,
    /// The event is held for up to 200 ms, so that later ones overtake it.
    pub delay_event: f64,
    /// The token dies straight after the first response.
    pub expire_token: f64,
    /// The payload has one of the [`super::ODDITIES`].
    pub odd_payload: f64,
}

/// Identifies a request and its retries: its route, and a hash of its path and JSON.
pub(super) type RequestKey = (Route, u64);

#[derive(Default)]
struct Attempts {
    count: u32,
    not_before: Option<Instant>,
}

pub(super) struct Faults {
    pub planned: Vec<(Route, Fault, u32)>,
    pub chaos: Chaos,
    pub dice: fastrand::Rng,
    pub refuse_token: bool,
    pub withhold_acks: bool,
    pub bot_is_frozen: bool,
    pub told_of_ban: Option<Instant>,
    pub close_on_identify: Option<u16>,
    pub requests: HashMap<Route, u64>,
    pub most_attempts: HashMap<Route, u32>,
    /// How often each kind of fault has struck.
    pub injected: BTreeMap<&'static str, u64>,
    /// Requests that have not succeeded yet.
    attempts: HashMap<RequestKey, Attempts>,
    /// The start of the current second of the global limit, and the requests in it.
    second: (Instant, u32),
}

impl Default for Faults {
    fn default() -> Self {
        Self {
            planned: Vec::new(),
            chaos: Chaos::default(),
            dice: fastrand::Rng::with_seed(0),
            refuse_token: false,
            withhold_acks: false,
            bot_is_frozen: false,
            told_of_ban: None,
            close_on_identify: None,
            requests: HashMap::new(),
            most_attempts: HashMap::new(),
            injected: BTreeMap::new(),
            attempts: HashMap::new(),
            second: (Instant::now(), 0),
        }
    }
}

fn draw<T: Copy>(dice: &mut fastrand::Rng, odds: &[(f64, T)]) -> Option<T> {
    odds.iter().find(|(chance, _)| dice.f64() < *chance).map(|&(_, fault)| fault)
}

impl Faults {
    /// Counts an attempt, and says whether it came before its `retry_after` had passed.
    pub fn attempt_is_early(&mut self, key: RequestKey) -> bool {
        let attempts = self.attempts.entry(key).or_default();
        attempts.count += 1;
        *self.requests.entry(key.0).or_default() += 1;
        let most = self.most_attempts.entry(key.0).or_default();
        *most = attempts.count.max(*most);
        attempts.not_before.take().is_some_and(|moment| Instant::now() < moment)
    }

    pub fn hold_off(&mut self, key: RequestKey, wait: Duration) {
        self.attempts.entry(key).or_default().not_before = Some(Instant::now() + wait);
    }

    pub fn succeeded(&mut self, key: RequestKey) {
        self.attempts.remove(&key);
    }

    /// A new process cannot know what its predecessor was told.
    pub fn forget_attempts(&mut self) {
        self.attempts.clear();
        self.told_of_ban = None;
    }

    /// How long to wait, if this request exceeds the 50 a second that a bot may make.
    pub fn over_global_limit(&mut self, route: Route) -> Option<Duration> {
        const SECOND: Duration = Duration::from_secs(1);
        if route.uses_interaction_token() {
            return None;
        }
        if self.second.0.elapsed() >= SECOND {
            self.second = (Instant::now(), 0);
        }
        self.second.1 += 1;
        (self.second.1 > 50).then(|| SECOND.saturating_sub(self.second.0.elapsed()))
    }

    pub fn for_request(&mut self, route: Route) -> Option<Fault> {
        let fault =
            match self.planned.iter_mut().find(|(target, _, left)| *target == route && *left > 0) {
                Some((_, fault, left)) => {
                    *left -= 1;
                    Some(*fault)
                }
                None => draw(&mut self.dice, &self.chaos.requests),
            }?;
        self.count(match fault {
            Fault::RateLimit(_) => "429 answers",
            Fault::ServerError(_) => "5xx answers",
            Fault::Stall(_) => "stalled requests",
            Fault::LoseReply => "lost replies",
            Fault::Refuse(..) => "refusals",
        });
        Some(fault)
    }

    pub fn count(&mut self, kind: &'static str) {
        *self.injected.entry(kind).or_default() += 1;
    }

    pub fn for_gateway(&mut self) -> Option<GatewayFault> {
        draw(&mut self.dice, &self.chaos.gateway)
    }

    pub fn happens(&mut self, kind: &'static str, chance: fn(&Chaos) -> f64) -> bool {
        let happens = self.dice.f64() < chance(&self.chaos);
        if happens {
            self.count(kind);
        }
        happens
    }
}
