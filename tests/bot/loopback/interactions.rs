//! The life of an interaction: one first response, then whatever its token allows.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::watch;

use super::{
    drafts::Draft,
    faults::{Route, Trouble},
    message::{EPHEMERAL, LOADING, Message, Origin},
    model::{Id, Place},
    refusal::{
        ACKNOWLEDGED, EXPIRED_TOKEN, FOLLOW_UP_CAP, Outcome, Refusal, UNKNOWN_CHANNEL,
        UNKNOWN_INTERACTION, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, require,
    },
    world::World,
};

const RACE_AFTER: Duration = Duration::from_millis(1500);

/// The kind of a first response: callback types 4 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Reply,
    DeferredReply,
    DeferredUpdate,
    Update,
}

/// What has come of an interaction so far.
#[derive(Clone, Default)]
pub(super) struct Progress {
    pub response: Option<(Response, Instant)>,
    /// The first thing that the person could read.
    pub answer: Option<Message>,
    /// Why no answer is to be expected.
    pub failure: Option<String>,
}

pub(super) struct Interaction {
    pub origin: Origin,
    pub place: Place,
    pub summary: String,
    /// The message of `@original`: for a click, its host until a reply replaces it.
    pub original: Option<Id>,
    pub follow_ups: Vec<Id>,
    /// When the event last left for the bot.
    pub sent: Option<Instant>,
    /// An injected fault touched it, so a late or missing response is not the bot's doing.
    pub excused: bool,
    /// The event went out more than once, so a second response is to be expected.
    pub repeated: bool,
    pub expired: bool,
    pub progress: watch::Sender<Progress>,
}

/// How the token of every interaction begins.
pub const INTERACTION_TOKEN_PREFIX: &str = "aW50ZXJhY3Rpb246-";

pub(super) fn token_of(interaction: Id) -> String {
    format!("{INTERACTION_TOKEN_PREFIX}{interaction}")
}

pub(super) fn interaction_of(token: &str) -> Option<Id> {
    token.strip_prefix(INTERACTION_TOKEN_PREFIX)?.parse().ok()
}

impl Interaction {
    pub fn response(&self) -> Option<Response> {
        self.progress.borrow().response.map(|(response, _)| response)
    }

    pub fn answer(&self, message: &Message) {
        self.progress.send_modify(|progress| {
            progress.answer.get_or_insert_with(|| message.clone());
        });
    }

    pub fn fail(&mut self, why: &str) {
        self.excused = true;
        self.progress.send_modify(|progress| {
            progress.failure.get_or_insert_with(|| why.to_owned());
        });
    }
}

impl World {
    pub fn open_interaction(&mut self, interaction: Interaction) {
        self.interaction_order.push_back(interaction.origin.interaction);
        self.interactions.insert(interaction.origin.interaction, interaction);
        if self.interaction_order.len() > self.settings.interactions_kept
            && let Some(oldest) = self.interaction_order.pop_front()
            && !self.is_owed(&self.interactions[&oldest])
            && let Some(oldest) = self.interactions.remove(&oldest)
        {
            for id in oldest.original.iter().chain(&oldest.follow_ups) {
                let is_its_own = |message: &Message| message.origin == Some(oldest.origin);
                if self.messages.get(id).is_some_and(|m| m.is_private() && is_its_own(m)) {
                    self.messages.remove(id);
                }
                if self.deferred_clicks.get(id) == Some(&oldest.origin.interaction) {
                    self.deferred_clicks.remove(id);
                }
            }
        }
    }

    /// Whether the person still waits, for a first response or at a placeholder.
    pub fn is_owed(&self, interaction: &Interaction) -> bool {
        let original = || self.messages.get(&interaction.original?);
        !interaction.excused
            && interaction.response().is_none_or(|response| {
                response == Response::DeferredReply && original().is_some_and(Message::is_loading)
            })
    }

    /// Takes a first response, and returns the body that `with_response` asks for.
    pub fn callback(
        &mut self,
        id: Id,
        mut draft: Draft,
        with_response: bool,
    ) -> Outcome<Option<Value>> {
        let unknown = Refusal::unless(self.forgets(), UNKNOWN_INTERACTION);
        let interaction = self.interactions.get(&id).ok_or(unknown)?;
        let (origin, place, host) = (interaction.origin, interaction.place, interaction.original);
        if interaction.response().is_some() {
            // Late in the window a deferral may race a slow upload, and one of the two must lose.
            let is_race = interaction.sent.is_some_and(|at| at.elapsed() > RACE_AFTER);
            let is_excused = interaction.excused || interaction.repeated || is_race;
            return Err(Refusal::unless(is_excused, ACKNOWLEDGED));
        }
        let is_late = interaction.sent.is_none_or(|at| at.elapsed() > self.settings.answer_window);
        if is_late || interaction.expired {
            return Err(Refusal::unless(interaction.excused, UNKNOWN_INTERACTION));
        }
        self.check_place_exists(place)?;
        let kind = draft.data["type"].as_u64().unwrap_or(0);
        draft.data = draft.data.get_mut("data").map(Value::take).unwrap_or_default();
        let (response, message) = match (kind, host) {
            (4, _) => (Response::Reply, Some(self.create(place, Some(origin), &draft)?)),
            (5, _) => (Response::DeferredReply, Some(self.placeholder(place, origin, &draft)?)),
            (6, Some(host)) => {
                self.deferred_clicks.insert(host, id);
                (Response::DeferredUpdate, None)
            }
            (7, Some(host)) => (Response::Update, Some(self.edit(host, &draft)?)),
            _ => return Err(Refusal::form("type", "Not allowed for this interaction.")),
        };
        let shown = message.as_ref().filter(|message| !message.is_loading());
        let interaction = self.interactions.get_mut(&id).expect("found above");
        interaction.original = message.as_ref().map(|message| message.id).or(host);
        interaction.progress.send_modify(|progress| {
            progress.response = Some((response, Instant::now()));
            progress.answer = shown.cloned();
            progress.failure = None;
        });
        Ok(with_response.then(|| {
            let mut about = json!({"id": id.to_string(), "type": 2 + u8::from(origin.is_click)});
            if let Some(message) = &message {
                about["response_message_id"] = message.id.to_string().into();
                about["response_message_loading"] = message.is_loading().into();
                about["response_message_ephemeral"] = message.is_private().into();
            }
            let mut resource = json!({"type": kind});
            if let Some(message) = shown {
                resource["message"] = self.message_json(message);
            }
            json!({"interaction": about, "resource": resource})
        }))
    }

    fn placeholder(&mut self, place: Place, origin: Origin, draft: &Draft) -> Outcome<Message> {
        let is_bare = draft.uploads.is_empty() && draft.data["content"].is_null();
        require(is_bare, "", "data", "A deferral carries nothing but flags.")?;
        let mut message = Message::blank(self.next_id(), place, Some(origin));
        message.flags = draft.flags(EPHEMERAL)? | LOADING | self.forced_flags(place);
        self.store(&mut message);
        Ok(message)
    }

    /// Serves the routes of an interaction's token. `target` is `@original` or a message id.
    pub fn webhook(
        &mut self,
        route: Route,
        id: Id,
        target: &str,
        draft: &Draft,
    ) -> Outcome<Option<Value>> {
        let unknown = Refusal::unless(self.forgets(), UNKNOWN_WEBHOOK);
        let interaction = self.interactions.get(&id).ok_or(unknown)?;
        let (Some(response), Some(original)) = (interaction.response(), interaction.original)
        else {
            return Err(Refusal::unless(interaction.excused, UNKNOWN_WEBHOOK));
        };
        let is_old = interaction.sent.is_some_and(|at| at.elapsed() > self.settings.token_life);
        if is_old || interaction.expired {
            return Err(Refusal::unless(interaction.expired, EXPIRED_TOKEN));
        }
        self.check_place_exists(interaction.place)?;
        let message = if route == Route::FollowUp {
            let is_waiting = self.messages.get(&original).is_some_and(Message::is_loading);
            if response == Response::DeferredReply && is_waiting {
                self.edit(original, draft)?
            } else {
                self.follow_up(id, draft)?
            }
        } else {
            let target = if target == "@original" { Some(original) } else { target.parse().ok() };
            let target = target
                .filter(|target| *target == original || interaction.follow_ups.contains(target))
                .ok_or(UNKNOWN_MESSAGE)?;
            match route {
                Route::GetReply => return Ok(Some(self.message_json(self.message(target)?))),
                Route::DeleteReply => return self.delete(target).map(|()| None),
                _ => {
                    self.check_thread_is_open(interaction.place)?;
                    self.edit(target, draft)?
                }
            }
        };
        self.interactions[&id].answer(&message);
        Ok(Some(self.message_json(&message)))
    }

    fn follow_up(&mut self, id: Id, draft: &Draft) -> Outcome<Message> {
        let interaction = &self.interactions[&id];
        if !interaction.place.has_bot && interaction.follow_ups.len() >= 5 {
            return Err(Refusal::unless(interaction.excused, FOLLOW_UP_CAP));
        }
        let message = self.create(interaction.place, Some(interaction.origin), draft)?;
        self.interactions.get_mut(&id).expect("found above").follow_ups.push(message.id);
        Ok(message)
    }

    pub fn check_place_exists(&self, place: Place) -> Outcome<()> {
        let is_deleted = |channel| self.troubles.get(&channel) == Some(&Trouble::Deleted);
        let is_gone = is_deleted(place.channel) || place.parent().is_some_and(is_deleted);
        if is_gone { Err(Refusal::blameless(UNKNOWN_CHANNEL)) } else { Ok(()) }
    }
}
