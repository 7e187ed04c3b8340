//! A person who types commands and presses buttons.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::{sync::watch, time::timeout};

use super::{
    PATIENCE,
    discord::Discord,
    interactions::{Interaction, Progress, Response},
    message::{Message, Origin, by_label},
    model::{Argument, Id, Place},
    payloads::ODDITIES,
};

/// Someone at a place. Commands are typed there; a click happens wherever its message is.
#[derive(Clone, Copy)]
pub struct Person<'a> {
    pub(super) discord: &'a Discord,
    pub(super) id: Id,
    pub(super) place: Place,
}

impl From<Person<'_>> for Argument {
    fn from(person: Person<'_>) -> Self {
        Self::User(person.id)
    }
}

impl<'a> Person<'a> {
    pub fn id(self) -> Id {
        self.id
    }

    pub fn mention(self) -> String {
        format!("<@{}>", self.id)
    }

    /// The same person somewhere else.
    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// Gives the person this nickname in every server.
    pub fn nicknamed(self, nickname: &str) -> Self {
        let users = &mut self.discord.shared.lock().users;
        users.get_mut(&self.id).expect("a known person").nickname = Some(nickname.to_owned());
        self
    }

    /// Types a subcommand of `/mancala` or `/mancala-admin` and waits for the answer, through any
    /// deferral.
    pub async fn types(self, subcommand: &str, options: &[(&str, Argument)]) -> Message {
        self.command(subcommand, options).send().answer().await
    }

    /// Chooses an entry under Apps in a member's menu.
    pub async fn chooses_on(self, member: Person<'_>, entry: &str) -> Message {
        let data = self.discord.shared.lock().member_invocation(self.place, entry, member.id);
        let data = data.unwrap_or_else(|why| panic!("cannot choose {entry:?}: {why}"));
        self.prepare(entry.to_owned(), data, None).send().answer().await
    }

    /// Presses the button that [`Message::button`] finds in this snapshot, however old it is.
    pub async fn presses(self, message: &Message, label: &str) -> Message {
        self.press(message, label).send().answer().await
    }

    /// Picks a menu's option by its label, or the start of it.
    pub async fn picks(self, message: &Message, label: &str) -> Message {
        self.pick(message, label).send().answer().await
    }

    /// Presses a button that the message need not have.
    pub async fn forges(self, message: &Message, custom_id: &str) -> Message {
        self.forgery(message, custom_id, None).send().answer().await
    }

    /// Prepares what [`Self::types`] sends.
    #[track_caller]
    pub fn command(self, subcommand: &str, options: &[(&str, Argument)]) -> Pending<'a> {
        let summary = format!("/mancala {subcommand} {options:?}");
        let data = self.discord.shared.lock().invocation(self.id, self.place, subcommand, options);
        match data {
            Ok(data) => self.prepare(summary, data, None),
            Err(why) => panic!("cannot type {summary}: {why}"),
        }
    }

    /// Prepares what [`Self::presses`] sends.
    #[track_caller]
    pub fn press(self, message: &Message, label: &str) -> Pending<'a> {
        let live = message.button(label).filter(|button| !button.disabled);
        let Some(custom_id) = live.and_then(|button| button.custom_id) else {
            panic!("no single live button {label:?} in {message:?}");
        };
        self.forgery(message, &custom_id, None)
    }

    /// Prepares what [`Self::picks`] sends.
    #[track_caller]
    pub fn pick(self, message: &Message, label: &str) -> Pending<'a> {
        let menus = message.menus();
        let live = menus.iter().filter(|menu| !menu.disabled);
        let options = live.flat_map(|menu| menu.options.iter().map(move |option| (menu, option)));
        let Some((menu, option)) = by_label(options.collect(), label, |(_, o)| &o.label) else {
            panic!("no single live option {label:?} in {message:?}");
        };
        self.forgery(message, &menu.custom_id, Some(&option.value))
    }

    /// Prepares a click with any id: on a menu if there is a `value`, and otherwise on a button.
    #[track_caller]
    pub fn forgery(self, message: &Message, custom_id: &str, value: Option<&str>) -> Pending<'a> {
        let sees = !message.is_private() || message.origin.is_some_and(|o| o.user == self.id);
        assert!(sees, "only its owner can see {message:?}");
        let data = match value {
            Some(value) => json!({"custom_id": custom_id, "component_type": 3, "values": [value]}),
            None => json!({"custom_id": custom_id, "component_type": 2}),
        };
        self.at(message.place).prepare(format!("a click on {custom_id:?}"), data, Some(message))
    }

    fn prepare(self, summary: String, data: Value, host: Option<&Message>) -> Pending<'a> {
        let mut world = self.discord.shared.lock();
        let installer = host.and_then(|host| host.origin).map_or(self.id, |first| first.installer);
        let id = world.next_id();
        let origin = Origin { interaction: id, is_click: host.is_some(), user: self.id, installer };
        let mut payload = world.interaction_json(origin, self.place, data, host);
        let is_odd = world.faults.happens("odd payloads", |chaos| chaos.odd_payload);
        let drawn = is_odd.then(|| ODDITIES[world.faults.dice.usize(..ODDITIES.len())]);
        drawn.or(world.settings.oddity).inspect(|change| change(&mut payload));
        let (sender, progress) = watch::channel(Progress::default());
        let summary = format!("{summary} by {}", world.users[&self.id].name);
        world.open_interaction(Interaction {
            origin,
            place: self.place,
            summary: summary.clone(),
            original: host.map(|host| host.id),
            follow_ups: Vec::new(),
            sent: None,
            excused: false,
            repeated: false,
            expired: false,
            progress: sender,
        });
        drop(world);
        let (discord, place, payload) = (self.discord, self.place, payload.to_string().into());
        Pending { discord, id, place, summary, payload, progress, sent: None }
    }
}

/// One interaction. Several can be sent before any is awaited, in any order, and more than once.
#[must_use = "an interaction that is never sent counts as unanswered"]
pub struct Pending<'a> {
    discord: &'a Discord,
    id: Id,
    place: Place,
    summary: String,
    payload: Arc<str>,
    progress: watch::Receiver<Progress>,
    sent: Option<Instant>,
}

impl Pending<'_> {
    pub fn id(&self) -> Id {
        self.id
    }

    /// Delivers the event without waiting. Each further call delivers a duplicate.
    pub fn send(mut self) -> Self {
        let (shared, id) = (&self.discord.shared, self.id);
        let is_repeat = self.sent.is_some();
        self.sent.get_or_insert_with(Instant::now);
        shared.change(|world| {
            if let Some(fault) = world.faults.for_gateway() {
                world.disrupt(fault, Some(self.place.shard(world.settings.shards)));
            }
            let is_doubled =
                world.faults.happens("duplicated events", |chaos| chaos.duplicate_event);
            if let Some(interaction) = world.interactions.get_mut(&id) {
                interaction.repeated |= is_repeat || is_doubled;
                interaction.excused |= shared.line.outage().is_some() || world.faults.bot_is_frozen;
            }
            for _ in 0..=u8::from(is_doubled) {
                if !world.faults.happens("delayed events", |chaos| chaos.delay_event) {
                    world.deliver(id, &self.payload);
                    continue;
                }
                let delay = Duration::from_millis(world.faults.dice.u64(1..=200));
                let (shared, payload) = (shared.clone(), self.payload.clone());
                self.discord.runtime.spawn(async move {
                    tokio::time::sleep(delay).await;
                    shared.change(|world| world.deliver(id, &payload));
                });
            }
        });
        self
    }

    /// Delivers the event as a slow gateway would. Its id tells when it was prepared.
    pub async fn send_late(self, delay: Duration) -> Self {
        tokio::time::sleep(delay).await;
        self.send()
    }

    /// Waits for the first thing that the person can read: a reply, an update or a follow-up.
    pub async fn answer(&self) -> Message {
        self.wait(PATIENCE, |progress| progress.answer.clone()).await.unwrap_or_else(|why| {
            panic!("no answer to {}: {why}", self.summary);
        })
    }

    /// Waits only for the first response, after which nothing more may come.
    pub async fn response(&self) -> Response {
        let response = self.wait(PATIENCE, |progress| progress.response).await;
        response.unwrap_or_else(|why| panic!("no response to {}: {why}", self.summary)).0
    }

    /// Like [`Self::answer`] where faults may prevent one: none if it is lost or takes too long.
    pub async fn answer_within(&self, limit: Duration) -> Option<Message> {
        self.wait(limit, |progress| progress.answer.clone()).await.ok()
    }

    /// The answer, if there has been one yet.
    pub fn answer_so_far(&self) -> Option<Message> {
        self.progress.borrow().answer.clone()
    }

    /// The time from sending to the first response, once there has been one.
    pub fn latency(&self) -> Option<Duration> {
        Some(self.progress.borrow().response?.1 - self.sent?)
    }

    async fn wait<T>(
        &self,
        limit: Duration,
        find: impl Fn(&Progress) -> Option<T>,
    ) -> Result<T, String> {
        assert!(self.sent.is_some(), "{} has not been sent", self.summary);
        let mut receiver = self.progress.clone();
        let is_over = |progress: &Progress| progress.failure.is_some() || find(progress).is_some();
        let _ = timeout(limit, receiver.wait_for(is_over)).await.is_ok();
        let progress = self.progress.borrow();
        find(&progress).ok_or_else(|| {
            let response = progress.response.map(|(response, _)| response);
            let silence = || format!("nothing in {limit:?}; the first response was {response:?}");
            progress.failure.clone().unwrap_or_else(silence)
        })
    }
}
