//! The channel routes, which work only where the bot is installed and allowed.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::{
    drafts::Draft,
    faults::{Route, Trouble},
    limits,
    model::{Id, Place, PlaceKind, id_of, text_of},
    payloads,
    refusal::{
        ARCHIVED, LOCKED, NO_ACCESS, NO_PERMISSION, Outcome, Refusal, THREAD_EXISTS,
        UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, WRONG_CHANNEL, require,
    },
    servers::{ATTACH, CREATE_THREADS, VIEW},
    world::World,
};

const NONCE_LIFE: Duration = Duration::from_secs(120);

impl World {
    pub fn channel(
        &mut self,
        route: Route,
        channel: &str,
        target: &str,
        draft: &Draft,
    ) -> Outcome<Option<Value>> {
        let place = channel.parse().ok().and_then(|id: Id| self.places.get(&id).copied());
        // A database from an earlier run may name channels that this server never had.
        let place = place.ok_or(Refusal::blameless(UNKNOWN_CHANNEL))?;
        if !place.has_bot_user {
            return Err(NO_ACCESS.into());
        }
        self.check_place_exists(place)?;
        if !self.bot_may(VIEW, place) {
            return Err(Refusal::blameless(NO_ACCESS));
        }
        if route == Route::Post {
            return self.post(place, draft).map(Some);
        }
        let message = self.message(target.parse().unwrap_or(0))?;
        if message.place != place || message.is_private() {
            return Err(UNKNOWN_MESSAGE.into());
        }
        let id = message.id;
        match route {
            Route::Get => Ok(Some(self.message_json(message))),
            Route::OpenThread => self.open_thread(place, id, &draft.data).map(Some),
            Route::Delete => self.delete(id).map(|()| None),
            _ => {
                self.check_thread_is_open(place)?;
                self.check_may_attach(place, draft)?;
                let message = self.edit(id, draft)?;
                let click = self.deferred_clicks.remove(&id);
                if let Some(click) = click.and_then(|click| self.interactions.get(&click)) {
                    click.answer(&message);
                }
                Ok(Some(self.message_json(&message)))
            }
        }
    }

    fn post(&mut self, place: Place, draft: &Draft) -> Outcome<Value> {
        match self.troubles.get(&place.channel) {
            _ if !self.bot_may(place.sending(), place) => {
                return Err(Refusal::blameless(NO_PERMISSION));
            }
            Some(Trouble::Locked) => return Err(Refusal::blameless(LOCKED)),
            _ => self.check_may_attach(place, draft)?,
        }
        let nonce = match &draft.data["nonce"] {
            Value::Null => None,
            Value::String(nonce) => Some(nonce.clone()),
            number => Some(number.to_string()),
        };
        let fits = nonce.as_ref().is_none_or(|nonce| nonce.chars().count() <= 25);
        require(fits, "", "nonce", "Must be 25 or fewer characters long.")?;
        self.nonces.retain(|_, (sent, _)| sent.elapsed() < NONCE_LIFE);
        if draft.data["enforce_nonce"] == true
            && let Some((_, first)) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
        {
            return Ok(self.message_json(first));
        }
        let reference = &draft.data["message_reference"];
        if let Some(id) = id_of(&reference["message_id"])
            && reference["fail_if_not_exists"] != false
            && let Err(Refusal { is_violation, .. }) = self.message(id)
        {
            let refusal = Refusal::form("message_reference", "Unknown message");
            return Err(Refusal { is_violation, ..refusal });
        }
        let message = self.create(place, None, draft)?;
        if self.troubles.get(&place.channel) == Some(&Trouble::Archived) {
            self.troubles.remove(&place.channel);
        }
        let json = self.message_json(&message);
        self.nonces.extend(nonce.map(|nonce| (nonce, (Instant::now(), message))));
        Ok(json)
    }

    fn open_thread(&mut self, place: Place, message: Id, data: &Value) -> Outcome<Value> {
        if place.kind != PlaceKind::Channel {
            return Err(WRONG_CHANNEL.into());
        }
        if !self.bot_may(CREATE_THREADS, place) {
            return Err(Refusal::blameless(NO_PERMISSION));
        }
        limits::text(data, "", "name", 1..=100)?;
        let minutes = &data["auto_archive_duration"];
        let is_known = minutes.is_null() || [60, 1440, 4320, 10080].iter().any(|it| minutes == it);
        require(is_known, "", "auto_archive_duration", "Not a known value.")?;
        if self.places.contains_key(&message) {
            return Err(Refusal::blameless(THREAD_EXISTS));
        }
        let kind = PlaceKind::Thread { parent: place.channel, is_private: false };
        let thread = Place { channel: message, kind, ..place };
        self.places.insert(message, thread);
        self.thread_names.insert(message, self.read_back(text_of(&data["name"])));
        Ok(payloads::channel(thread))
    }

    pub fn check_thread_is_open(&self, place: Place) -> Outcome<()> {
        match self.troubles.get(&place.channel) {
            Some(Trouble::Archived) => Err(Refusal::blameless(ARCHIVED)),
            Some(Trouble::Locked) => Err(Refusal::blameless(LOCKED)),
            _ => Ok(()),
        }
    }

    fn check_may_attach(&self, place: Place, draft: &Draft) -> Outcome<()> {
        // That trouble is met, and counted, where every kind of message is made.
        let is_refused_later =
            self.troubles.get(&place.channel) == Some(&Trouble::CannotAttachAtAll);
        let passes = draft.uploads.is_empty() || is_refused_later || self.bot_may(ATTACH, place);
        if passes { Ok(()) } else { Err(Refusal::blameless(NO_PERMISSION)) }
    }
}
