//! Roles, overwrites and the permissions that follow from them, and the routes that list them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{
    faults::{Route, Trouble},
    model::{APPLICATION, Id, Place, PlaceKind},
    refusal::{NO_ACCESS, Outcome, Refusal, UNKNOWN_GUILD, UNKNOWN_MEMBER},
    world::World,
};

pub(super) const ADMINISTRATOR: u64 = 1 << 3;
pub(super) const MANAGE_SERVER: u64 = 1 << 5;
pub(super) const VIEW: u64 = 1 << 10;
pub(super) const SEND: u64 = 1 << 11;
pub(super) const ATTACH: u64 = 1 << 14 | 1 << 15;
pub(super) const MENTION_EVERYONE: u64 = 1 << 17;
pub(super) const CREATE_THREADS: u64 = 1 << 35;
pub(super) const SEND_IN_THREADS: u64 = 1 << 38;
const READ_HISTORY: u64 = 1 << 16;
const USE_APPS: u64 = 1 << 31 | 1 << 50;
/// What everybody may do until a test says otherwise.
const USUAL: u64 = VIEW | SEND | SEND_IN_THREADS | ATTACH | READ_HISTORY | USE_APPS;
const EVERYTHING: u64 = (1 << 51) - 1;

pub(super) struct Role {
    pub server: Id,
    pub permissions: u64,
    pub is_mentionable: bool,
    pub holders: BTreeSet<Id>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Overwrite {
    pub allow: u64,
    pub deny: u64,
}

#[derive(Default)]
pub(super) struct Servers {
    pub roles: BTreeMap<Id, Role>,
    /// For each channel, by role or member.
    pub overwrites: BTreeMap<Id, BTreeMap<Id, Overwrite>>,
    /// Those that have overridden every command's `default_member_permissions`.
    pub offering_all: BTreeSet<Id>,
}

/// The role that the invite gave the bot.
fn bots_role(server: Id) -> Id {
    server + 1
}

impl Place {
    /// The permission that a post here takes.
    pub(super) fn sending(self) -> u64 {
        if self.parent().is_some() { SEND_IN_THREADS } else { SEND }
    }
}

impl World {
    pub fn roles_of(&self, user: Id, server: Id) -> Vec<Id> {
        let roles = self.servers.roles.iter();
        let held = roles.filter(|(_, role)| role.server == server && role.holders.contains(&user));
        held.map(|(&id, _)| id).chain((user == APPLICATION).then(|| bots_role(server))).collect()
    }

    fn role_permissions(&self, role: Id, server: Id) -> u64 {
        match self.servers.roles.get(&role) {
            Some(role) => role.permissions,
            None if role == server => USUAL,
            None => CREATE_THREADS,
        }
    }

    /// A channel's trouble shows as an overwrite for the bot.
    fn overwrites(&self, channel: Id) -> BTreeMap<Id, Overwrite> {
        let mut all = self.servers.overwrites.get(&channel).cloned().unwrap_or_default();
        let denied = match self.troubles.get(&channel) {
            Some(Trouble::Hidden) => VIEW,
            Some(Trouble::CannotSend) => SEND | SEND_IN_THREADS,
            Some(Trouble::CannotAttach | Trouble::CannotAttachAtAll) => ATTACH,
            Some(Trouble::CannotOpenThreads) => CREATE_THREADS,
            Some(Trouble::CannotSendInThreads) => SEND_IN_THREADS,
            _ => return all,
        };
        let own = all.entry(APPLICATION).or_default();
        *own = Overwrite { allow: own.allow & !denied, deny: own.deny | denied };
        all
    }

    /// What a member of its server may do at a place. A thread has its parent's overwrites.
    pub fn permissions(&self, user: Id, place: Place) -> u64 {
        let Some(server) = place.server else { return USUAL };
        let roles = self.roles_of(user, server);
        let own = roles.iter().chain([&server]).map(|&role| self.role_permissions(role, server));
        let mut granted = own.fold(0, |all, bits| all | bits);
        if granted & ADMINISTRATOR != 0 {
            return EVERYTHING;
        }
        for channel in place.parent().into_iter().chain([place.channel]) {
            let overwrites = self.overwrites(channel);
            for targets in [&[server][..], &roles, &[user]] {
                let layer = || targets.iter().filter_map(|target| overwrites.get(target));
                granted = layer().fold(granted, |bits, it| bits & !it.deny);
                granted = layer().fold(granted, |bits, it| bits | it.allow);
            }
        }
        match granted {
            _ if granted & VIEW == 0 => 0,
            _ if granted & place.sending() == 0 => granted & !(ATTACH | MENTION_EVERYONE),
            _ => granted,
        }
    }

    pub fn bot_may(&self, permission: u64, place: Place) -> bool {
        self.permissions(APPLICATION, place) & permission == permission
    }

    pub fn role_json(&self, id: Id, server: Id) -> Value {
        json!({
            "id": id.to_string(), "name": if id == server { "@everyone" } else { "a role" },
            "permissions": self.role_permissions(id, server).to_string(), "position": 0,
            "color": 0, "colors": {"primary_color": 0}, "hoist": false, "flags": 0,
            "managed": id == bots_role(server), "icon": null, "unicode_emoji": null,
            "mentionable": self.servers.roles.get(&id).is_some_and(|role| role.is_mentionable),
        })
    }

    fn listed_channel(&self, place: Place, server: Id) -> Value {
        let overwrites = self.overwrites(place.channel).into_iter().map(|(id, it)| {
            json!({
                "id": id.to_string(), "type": u8::from(self.users.contains_key(&id)),
                "allow": it.allow.to_string(), "deny": it.deny.to_string(),
            })
        });
        json!({
            "id": place.channel.to_string(), "type": 0, "guild_id": server.to_string(), "flags": 0,
            "name": "games", "position": 0, "permission_overwrites": overwrites.collect::<Value>(),
        })
    }

    /// Serves the routes under `/guilds`, which are for members alone.
    pub fn server(&self, route: Route, server: &str, member: &str) -> Outcome<Value> {
        let server: Id = server.parse().map_err(|_| UNKNOWN_GUILD)?;
        let mut places: Vec<_> =
            self.places.values().filter(|place| place.server == Some(server)).copied().collect();
        let any = places.first().ok_or(UNKNOWN_GUILD)?;
        if !places.iter().all(|place| place.has_bot_user) {
            // Nothing in an interaction says for sure that the commands came without the bot.
            return Err(Refusal::unless(any.has_bot, NO_ACCESS));
        }
        Ok(match route {
            Route::Channels => {
                let exists = |place: &Place| self.check_place_exists(*place).is_ok();
                places.retain(|place| place.kind == PlaceKind::Channel && exists(place));
                places.iter().map(|&place| self.listed_channel(place, server)).collect()
            }
            Route::Roles => {
                let made = self.servers.roles.iter().filter(|(_, role)| role.server == server);
                let ids = made.map(|(&id, _)| id).chain([server, bots_role(server)]);
                ids.map(|id| self.role_json(id, server)).collect()
            }
            _ => {
                let user = member.parse().ok().filter(|id| self.users.contains_key(id));
                let user = user.ok_or(UNKNOWN_MEMBER)?;
                let roles = self.roles_of(user, server).into_iter().map(|id| id.to_string());
                json!({"user": self.user_json(user), "roles": roles.collect::<Value>()})
            }
        })
    }
}
