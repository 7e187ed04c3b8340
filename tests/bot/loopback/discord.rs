//! The running server, as a test sees and steers it.

use std::{
    collections::BTreeMap,
    net::TcpListener,
    sync::{Arc, mpsc},
    thread,
    time::Instant,
};

use serde_json::Value;
use tokio::{runtime, sync::oneshot, time::timeout};

use super::{
    PATIENCE,
    faults::{Chaos, Fault, GatewayFault, Route, Trouble},
    gateway, http,
    line::{self, Outage, Port},
    message::Message,
    model::{APPLICATION, Id, Place, PlaceKind, Settings, User},
    person::Person,
    world::{Shared, World},
};

/// Servers and their channels have the same ids in every run, so a database fixture finds them.
const FIRST_PLACE: Id = 1_200_000_000_000_000_000;
const FIRST_USER: Id = 900_000_000_000_000_000;

/// The server alone, without a bot. It has a thread of its own, so a busy test cannot stall it.
pub struct Discord {
    pub(super) shared: Arc<Shared>,
    pub(super) runtime: runtime::Handle,
    url: String,
    /// The certificate authority that the bot must trust, as PEM, if the server speaks TLS.
    pub(super) authority: Option<String>,
    home: Place,
    _stop: oneshot::Sender<()>,
}

fn add_place(
    world: &mut World,
    kind: PlaceKind,
    has_bot: bool,
    server: impl FnOnce(Id) -> Option<Id>,
) -> Place {
    // Consecutive timestamps put consecutive servers on consecutive shards.
    let channel = FIRST_PLACE + ((world.places.len() as u64) << 22);
    let place =
        Place { channel, server: server(channel + 1), kind, has_bot, has_bot_user: has_bot };
    world.places.insert(channel, place);
    place
}

impl Discord {
    pub fn start(settings: Settings) -> Self {
        let listeners = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").expect("a free port"));
        let [rest, first, resume] = listeners.each_ref().map(|l| l.local_addr().expect("bound"));
        let (authority, tls) = settings.tls.then(line::certify).unzip();
        let s = if settings.tls { "s" } else { "" };
        let mut world = World::new(settings);
        let home = add_place(&mut world, PlaceKind::Channel, true, Some);
        let shared =
            Arc::new(Shared::new(world, format!("ws{s}://{first}"), format!("ws{s}://{resume}")));
        let runtime = runtime::Builder::new_current_thread().enable_all().build().expect("runtime");
        let (handle, served) = (runtime.handle().clone(), shared.clone());
        let (stop, stopped) = oneshot::channel();
        thread::spawn(move || {
            runtime.block_on(async {
                let [rest, first, resume] = listeners.map(|listener| {
                    listener.set_nonblocking(true).expect("a socket can be non-blocking");
                    let listener = tokio::net::TcpListener::from_std(listener);
                    Port(listener.expect("inside a runtime"), tls.clone())
                });
                tokio::spawn(http::serve(rest, served.clone()));
                tokio::spawn(gateway::serve(first, served.clone(), false));
                tokio::spawn(gateway::serve(resume, served, true));
                let _ = stopped.await;
            });
        });
        Self {
            shared,
            runtime: handle,
            url: format!("http{s}://{rest}"),
            authority,
            home,
            _stop: stop,
        }
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// A new person in the home channel. The nth person has the same id in every run.
    pub fn person(&self, name: &str) -> Person<'_> {
        self.add_user(name, false)
    }

    pub fn other_bot(&self, name: &str) -> Person<'_> {
        self.add_user(name, true)
    }

    pub fn the_bot(&self) -> Person<'_> {
        self.recall(APPLICATION)
    }

    /// The person with this id, in the home channel.
    pub fn recall(&self, id: Id) -> Person<'_> {
        Person { discord: self, id, place: self.home }
    }

    fn add_user(&self, name: &str, is_bot: bool) -> Person<'_> {
        let users = &mut self.shared.lock().users;
        let id = FIRST_USER + users.len() as u64;
        users.insert(id, User { name: name.to_owned(), nickname: None, is_bot });
        self.recall(id)
    }

    /// The channel where people are at first, in a server that has the bot.
    pub fn home(&self) -> Place {
        self.home
    }

    /// Another channel in the same server as `place`.
    pub fn channel_beside(&self, place: Place) -> Place {
        add_place(&mut self.shared.lock(), PlaceKind::Channel, place.has_bot, |_| place.server)
    }

    pub fn thread_in(&self, place: Place) -> Place {
        let kind = PlaceKind::Thread { parent: place.channel, is_private: false };
        add_place(&mut self.shared.lock(), kind, place.has_bot, |_| place.server)
    }

    pub fn private_thread_in(&self, place: Place) -> Place {
        let kind = PlaceKind::Thread { parent: place.channel, is_private: true };
        add_place(&mut self.shared.lock(), kind, place.has_bot, |_| place.server)
    }

    /// A channel in a new server. Servers made in a row fall on consecutive shards.
    pub fn server(&self) -> Place {
        add_place(&mut self.shared.lock(), PlaceKind::Channel, true, Some)
    }

    pub fn server_without_bot(&self) -> Place {
        add_place(&mut self.shared.lock(), PlaceKind::Channel, false, Some)
    }

    /// A server that added the commands with Discord's own button, and so has no bot user.
    pub fn server_without_bot_user(&self) -> Place {
        let place = Place { has_bot_user: false, ..self.server() };
        self.shared.lock().places.insert(place.channel, place);
        place
    }

    pub fn dm_with_bot(&self) -> Place {
        add_place(&mut self.shared.lock(), PlaceKind::BotDm, true, |_| None)
    }

    /// A conversation between two people.
    pub fn dm(&self) -> Place {
        add_place(&mut self.shared.lock(), PlaceKind::Dm, false, |_| None)
    }

    pub fn group_dm(&self) -> Place {
        add_place(&mut self.shared.lock(), PlaceKind::GroupDm, false, |_| None)
    }

    /// The present state of a message, which must still exist.
    #[track_caller]
    pub fn now(&self, message: &Message) -> Message {
        let current = self.shared.lock().messages.get(&message.id).cloned();
        current.unwrap_or_else(|| panic!("it has been deleted: {message:?}"))
    }

    pub fn exists(&self, message: &Message) -> bool {
        self.shared.lock().messages.contains_key(&message.id)
    }

    /// Every version of a message, oldest first.
    pub fn history(&self, message: &Message) -> Vec<Message> {
        self.versions(|version| version.id == message.id)
    }

    /// Every message that has notified `person`, as it was then, deleted or not.
    pub fn notifications(&self, person: Person<'_>) -> Vec<Message> {
        self.versions(|version| version.notified.contains(&person.id))
    }

    /// The matching versions of all messages, in the order in which they were shown.
    pub fn versions(&self, matches: impl Fn(&Message) -> bool) -> Vec<Message> {
        self.shared.lock().history.iter().filter(|version| matches(version)).cloned().collect()
    }

    /// Hands over every version shown since the last call, and forgets them.
    pub fn take_versions(&self) -> Vec<Message> {
        std::mem::take(&mut self.shared.lock().history)
    }

    /// The messages now in a place, private ones included, oldest first.
    pub fn messages_in(&self, place: Place) -> Vec<Message> {
        let world = self.shared.lock();
        let mut all: Vec<_> =
            world.messages.values().filter(|m| m.place == place).cloned().collect();
        all.sort_by_key(|message| message.id);
        all
    }

    /// Waits until the present state of a message is as wanted.
    pub async fn until(&self, message: &Message, wanted: impl Fn(&Message) -> bool) -> Message {
        let find = |world: &World| world.messages.get(&message.id).filter(|m| wanted(m)).cloned();
        let found = timeout(PATIENCE, self.shared.watch(find)).await;
        found.unwrap_or_else(|_| panic!("it never became as wanted: {:?}", self.now(message)))
    }

    /// Waits until a place holds a message that is as wanted, and returns the newest such.
    pub async fn until_message_in(
        &self,
        place: Place,
        wanted: impl Fn(&Message) -> bool,
    ) -> Message {
        let find = |world: &World| {
            let matching = world.messages.values().filter(|m| m.place == place && wanted(m));
            matching.max_by_key(|message| message.id).cloned()
        };
        let found = timeout(PATIENCE, self.shared.watch(find)).await;
        found.unwrap_or_else(|_| panic!("none is as wanted: {:?}", self.messages_in(place)))
    }

    pub async fn until_deleted(&self, message: &Message) {
        self.wait("a deletion", |world| !world.messages.contains_key(&message.id)).await;
    }

    /// Waits until every shard has a live session.
    pub async fn until_connected(&self) {
        self.wait("a connection", |world| world.sessions.connected() >= world.settings.shards)
            .await;
    }

    /// Waits until a counter such as [`Self::resumes`] or [`Self::requests`] satisfies `reached`.
    pub async fn until_server(&self, reached: impl Fn(&Self) -> bool) {
        let mut changes = self.shared.subscribe();
        let wait = async {
            while !reached(self) {
                changes.changed().await.expect("the server is running");
            }
        };
        timeout(PATIENCE, wait).await.expect("the server never reached the wanted state");
    }

    pub(super) async fn wait(&self, what: &str, reached: impl Fn(&World) -> bool) {
        let wait = self.shared.watch(|world| reached(world).then_some(()));
        assert!(timeout(PATIENCE, wait).await.is_ok(), "gave up waiting for {what}");
    }

    /// The commands that the bot has registered.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone()
    }

    /// What is left of [`Settings::other_commands`].
    pub fn other_commands(&self) -> Vec<Value> {
        self.shared.lock().settings.other_commands.clone()
    }

    pub fn identifies(&self) -> u64 {
        self.shared.lock().sessions.identifies
    }

    pub fn resumes(&self) -> u64 {
        self.shared.lock().sessions.resumes
    }

    pub fn heartbeats(&self) -> u64 {
        self.shared.lock().sessions.heartbeats
    }

    /// How many requests have come on a route, retries included.
    pub fn requests(&self, route: Route) -> u64 {
        self.shared.lock().faults.requests.get(&route).copied().unwrap_or(0)
    }

    /// The most times that any one request on a route was tried before it succeeded or was dropped.
    pub fn most_attempts(&self, route: Route) -> u32 {
        self.shared.lock().faults.most_attempts.get(&route).copied().unwrap_or(0)
    }

    /// How often each kind of planned or random fault has struck.
    pub fn injected(&self) -> BTreeMap<&'static str, u64> {
        self.shared.lock().faults.injected.clone()
    }

    /// Deletes a message, as a moderator would.
    pub fn delete(&self, message: &Message) {
        self.shared.change(|world| world.delete(message.id)).expect("the message exists");
    }

    pub fn trouble(&self, place: Place, trouble: Trouble) {
        self.shared.lock().troubles.insert(place.channel, trouble);
    }

    pub fn mend(&self, place: Place) {
        self.shared.lock().troubles.remove(&place.channel);
    }

    /// Begins an outage, or with `None` ends it.
    pub fn outage(&self, outage: Option<Outage>) {
        self.shared.line.outage.send_replace(outage.map(|outage| (outage, Instant::now())));
        self.shared.change(World::excuse_unanswered);
    }

    pub fn fail_next(&self, route: Route, fault: Fault) {
        self.fail_times(route, fault, 1);
    }

    pub fn fail_times(&self, route: Route, fault: Fault, times: u32) {
        self.shared.lock().faults.planned.push((route, fault, times));
    }

    pub fn chaos(&self, chaos: Chaos) {
        let faults = &mut self.shared.lock().faults;
        faults.dice.seed(chaos.seed);
        faults.chaos = chaos;
    }

    /// Ends all planned and random faults.
    pub fn calm(&self) {
        self.shared.lock().faults.planned.clear();
        self.chaos(Chaos::default());
    }

    /// Strikes every connection. Later events wait for a resume, if the session allows one.
    pub fn disrupt(&self, fault: GatewayFault) {
        self.shared.change(|world| world.disrupt(fault, None));
    }

    pub fn withhold_acks(&self, withhold: bool) {
        self.shared.lock().faults.withhold_acks = withhold;
    }

    /// Sends opcode 1, which asks for a heartbeat at once.
    pub fn demand_heartbeat(&self) {
        self.shared.lock().sessions.links().for_each(|link| link.send_op(1, Value::Null));
    }

    /// Answers every identify by closing with this code.
    pub fn close_on_identify(&self, code: Option<u16>) {
        self.shared.lock().faults.close_on_identify = code;
    }

    pub fn refuse_token(&self, refuse: bool) {
        self.shared.lock().faults.refuse_token = refuse;
    }

    /// Expires the token of every interaction so far, as if 15 minutes had passed.
    pub fn expire_tokens(&self) {
        for interaction in self.shared.lock().interactions.values_mut() {
            (interaction.expired, interaction.excused) = (true, true);
        }
    }

    /// Changes the settings of the running server.
    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.shared.lock().settings);
    }

    /// Hands over the violations so far, which then no longer fail the test.
    pub fn take_violations(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.lock().violations)
    }

    /// Waits for the answers still owed, then hands over everything that the bot did wrong.
    pub(super) fn settle(&self) -> Vec<String> {
        if !thread::panicking() {
            let (shared, (done, settled)) = (self.shared.clone(), mpsc::channel());
            self.runtime.spawn(async move {
                let is_settled = |w: &World| !w.interactions.values().any(|i| w.is_owed(i));
                let patience = shared.lock().settings.last_call;
                let _ = timeout(patience, shared.watch(|w| is_settled(w).then_some(()))).await;
                done.send(())
            });
            settled.recv().expect("the server is running");
        }
        let mut wrongs = self.take_violations();
        let world = &mut *self.shared.lock();
        let owed = world.interactions.values().filter(|interaction| world.is_owed(interaction));
        wrongs.extend(owed.map(|interaction| format!("never answered: {}", interaction.summary)));
        world.interactions.values_mut().for_each(|interaction| interaction.excused = true);
        wrongs
    }
}

/// Fails the test if there are `wrongs`, or only prints them if it is failing already.
pub(super) fn judge(wrongs: &[String]) {
    if wrongs.is_empty() {
        return;
    }
    let report = format!("the bot broke Discord's contract:\n{}", wrongs.join("\n"));
    assert!(thread::panicking(), "{report}");
    eprintln!("{report}");
}

impl Drop for Discord {
    fn drop(&mut self) {
        judge(&self.settle());
    }
}
