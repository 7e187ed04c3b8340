//! A server's roles and channels, and the permissions that follow from them.

use serde::Deserialize;
use serenity::all::{self as api, Permissions};

use super::payload::Bits;
use crate::club::{ChannelId, GuildId, RoleId, UserId};

pub struct Guild {
    pub id: GuildId,
    pub roles: Vec<Role>,
    pub channels: Vec<Channel>,
}

#[derive(Deserialize)]
pub struct Role {
    id: api::RoleId,
    permissions: Bits,
    mentionable: Option<bool>,
}

#[derive(Deserialize)]
pub struct Channel {
    id: api::ChannelId,
    permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Deserialize)]
struct Overwrite {
    /// A role's or a member's. No two things in Discord that could stand here share an id.
    id: api::GenericId,
    allow: Bits,
    deny: Bits,
}

impl Channel {
    pub fn id(&self) -> ChannelId {
        self.id.get().into()
    }
}

impl Guild {
    /// Whether mentioning the role takes Mention Everyone.
    pub fn guards(&self, role: RoleId) -> bool {
        self.roles.iter().any(|it| it.id.get() == u64::from(role) && it.mentionable != Some(true))
    }

    /// The roles' own permissions, then the channel's overwrites: everybody's, those of all the
    /// member's roles together, and last the member's own.
    pub fn permissions(&self, channel: &Channel, user: UserId, roles: &[RoleId]) -> Permissions {
        let is_everyone = |id: u64| id == u64::from(self.id);
        let is_held = |id: u64| !is_everyone(id) && roles.contains(&id.into());
        let is_member = |id: u64| id == u64::from(user);
        let held = self.roles.iter().filter(|it| is_everyone(it.id.get()) || is_held(it.id.get()));
        let mut granted: Permissions = held.map(|role| role.permissions.0).collect();
        if granted.administrator() {
            return Permissions::all();
        }
        for applies in [&is_everyone as &dyn Fn(u64) -> bool, &is_held, &is_member] {
            let all = channel.permission_overwrites.iter().flatten();
            let layer = all.filter(|overwrite| applies(overwrite.id.get()));
            granted.remove(layer.clone().map(|overwrite| overwrite.deny.0).collect());
            granted.insert(layer.map(|overwrite| overwrite.allow.0).collect());
        }
        granted
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    const EVERYONE: u64 = 1;
    const VIEWERS: u64 = 2;
    const PLAIN: u64 = 3;
    const ADMINS: u64 = 4;
    const MEMBER: u64 = 9;

    /// Each overwrite either allows or denies viewing.
    fn sees(roles: &[u64], overwrites: &[(u64, bool)]) -> bool {
        let all = [(EVERYONE, "0"), (VIEWERS, "1024"), (PLAIN, "0"), (ADMINS, "8")];
        let all = all.map(|(id, bits)| from_value(json!({"id": id, "permissions": bits})).unwrap());
        let guild = Guild { id: EVERYONE.into(), roles: all.into(), channels: Vec::new() };
        let overwrites = overwrites.iter().map(|&(id, allows)| {
            let (allow, deny) = if allows { ("1024", "0") } else { ("0", "1024") };
            json!({"id": id, "allow": allow, "deny": deny})
        });
        let channel = json!({"id": "5", "permission_overwrites": Vec::from_iter(overwrites)});
        let roles: Vec<RoleId> = roles.iter().map(|&id| id.into()).collect();
        guild.permissions(&from_value(channel).unwrap(), MEMBER.into(), &roles).view_channel()
    }

    #[test]
    fn each_layer_of_overwrites_beats_the_one_before_in_whatever_order_they_are_listed() {
        assert!(sees(&[VIEWERS], &[]) && !sees(&[PLAIN], &[]));
        assert!(sees(&[], &[(EVERYONE, true)]) && !sees(&[VIEWERS], &[(EVERYONE, false)]));
        assert!(sees(&[PLAIN], &[(PLAIN, true), (EVERYONE, false)]));
        assert!(!sees(&[PLAIN, EVERYONE], &[(PLAIN, false), (EVERYONE, true)]));
        assert!(sees(&[PLAIN, VIEWERS], &[(PLAIN, true), (VIEWERS, false)]));
        assert!(!sees(&[PLAIN], &[(MEMBER, false), (PLAIN, true)]));
        assert!(sees(&[PLAIN], &[(MEMBER, true), (PLAIN, false)]));
        assert!(!sees(&[PLAIN], &[(VIEWERS, true), (MEMBER + 1, true)]));
        assert!(sees(&[ADMINS], &[(MEMBER, false), (EVERYONE, false)]));
    }
}
