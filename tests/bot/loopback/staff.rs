//! What a server's staff can arrange: roles, who sees which channel, and who is offered what.

use super::{
    discord::Discord,
    message::Message,
    model::{APPLICATION, Argument, Id, Place},
    person::Person,
    servers::{self, ADMINISTRATOR, MANAGE_SERVER, Overwrite, VIEW},
    world::World,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role(Id);

impl Role {
    pub fn id(self) -> Id {
        self.0
    }

    pub fn mention(self) -> String {
        format!("<@&{}>", self.0)
    }
}

impl From<Role> for Argument {
    fn from(role: Role) -> Self {
        Self::Role(role.0)
    }
}

fn server_of(place: Place) -> Id {
    place.server.expect("a place in a server")
}

impl Discord {
    fn add_role(&self, place: Place, permissions: u64, is_mentionable: bool) -> Role {
        let mut world = self.shared.lock();
        let (id, server, holders) = (world.next_id(), server_of(place), Default::default());
        let role = servers::Role { server, permissions, is_mentionable, holders };
        world.servers.roles.insert(id, role);
        Role(id)
    }

    /// A new role in the server of `place`, which anybody may mention.
    pub fn role(&self, place: Place) -> Role {
        self.add_role(place, 0, true)
    }

    /// A new role as Discord first makes it: the bot's mention of it notifies nobody.
    pub fn unmentionable_role(&self, place: Place) -> Role {
        self.add_role(place, 0, false)
    }

    /// The role that all have in the server of `place`.
    pub fn everyone(&self, place: Place) -> Role {
        Role(server_of(place))
    }

    fn overwrite(&self, place: Place, target: Id, overwrite: Overwrite) {
        let overwrites = &mut self.shared.lock().servers.overwrites;
        overwrites.entry(place.channel).or_default().insert(target, overwrite);
    }

    /// Takes away a person's right to view a channel.
    pub fn shut_out(&self, person: Person<'_>, place: Place) {
        self.overwrite(place, person.id, Overwrite { allow: 0, deny: VIEW });
    }

    pub fn hide_from(&self, role: Role, place: Place) {
        self.overwrite(place, role.0, Overwrite { allow: 0, deny: VIEW });
    }

    /// Makes a channel private to a role and the bot.
    pub fn keep_for(&self, role: Role, place: Place) {
        self.hide_from(self.everyone(place), place);
        for target in [role.0, APPLICATION] {
            self.overwrite(place, target, Overwrite { allow: VIEW, deny: 0 });
        }
    }

    /// Lets every member of this server type every command, as its Integrations page can.
    pub fn offer_every_command(&self, place: Place) {
        self.shared.lock().servers.offering_all.insert(server_of(place));
    }

    /// The threads of a channel, oldest first.
    pub fn threads_in(&self, place: Place) -> Vec<Place> {
        let mut threads: Vec<_> = self.shared.lock().places.values().copied().collect();
        threads.retain(|thread| thread.parent() == Some(place.channel));
        threads.sort_by_key(|thread| thread.channel);
        threads
    }

    /// The thread that the bot has started from a message.
    pub fn thread_of(&self, message: &Message) -> Option<Place> {
        self.shared.lock().places.get(&message.id).copied()
    }

    pub async fn until_thread_of(&self, message: &Message) -> Place {
        self.wait("a thread", |world: &World| world.places.contains_key(&message.id)).await;
        self.thread_of(message).expect("a thread is never forgotten")
    }

    /// The name that the bot gave a thread.
    pub fn thread_name(&self, thread: Place) -> String {
        self.shared.lock().thread_names[&thread.channel].clone()
    }
}

impl Person<'_> {
    pub fn with_role(self, role: Role) -> Self {
        let roles = &mut self.discord.shared.lock().servers.roles;
        roles.get_mut(&role.0).expect("a role that was made").holders.insert(self.id);
        self
    }

    /// Gives the person Manage Server in the server where they are, and in no other.
    pub fn manager(self) -> Self {
        self.with_role(self.discord.add_role(self.place, MANAGE_SERVER, false))
    }

    pub fn administrator(self) -> Self {
        self.with_role(self.discord.add_role(self.place, ADMINISTRATOR, false))
    }

    /// Takes away all the person's roles, and with them Manage Server.
    pub fn demoted(self) -> Self {
        for role in self.discord.shared.lock().servers.roles.values_mut() {
            role.holders.remove(&self.id);
        }
        self
    }
}
