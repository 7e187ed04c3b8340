//! Looking a server up. The bot asks for no intents, so the gateway tells it none of this.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serenity::all::{self as api, Permissions};
use tokio::time::timeout;

use super::failure::Failure;
use super::guild::{Channel, Guild};
use super::rest::Rest;
use crate::chat::{Obstacle, Permission};
use crate::club::{ChannelId, GuildId, Member, RoleId, UserId};
use crate::locks::{Locks, locked};

/// A channel that has just been hidden may be listed for this long.
const FRESH_FOR: Duration = Duration::from_secs(5);
const MOST_KEPT: usize = 64;
/// Somebody is waiting for the answer.
const PATIENCE: Duration = Duration::from_secs(3);

/// A failure is remembered too, so that asking again and again earns no heap of refusals.
type Lookup = Option<Arc<Guild>>;

#[derive(Default)]
pub struct Guilds {
    /// The bot's own user, once the gateway has said who that is.
    pub bot: OnceLock<UserId>,
    recent: Mutex<VecDeque<(GuildId, Instant, Lookup)>>,
    /// A crowd that asks at once shares one lookup.
    asking: Locks<GuildId>,
}

#[derive(Deserialize)]
struct Membership {
    roles: Vec<api::RoleId>,
}

impl Guilds {
    pub async fn visible_channels(
        &self,
        rest: &Rest,
        guild: GuildId,
        user: UserId,
        member: &Member,
    ) -> HashSet<ChannelId> {
        let Some(guild) = self.look_up(rest, guild).await else { return HashSet::new() };
        let is_visible = |channel: &&Channel| {
            member.is_administrator
                || guild.permissions(channel, user, &member.roles).view_channel()
        };
        guild.channels.iter().filter(is_visible).map(Channel::id).collect()
    }

    async fn look_up(&self, rest: &Rest, id: GuildId) -> Lookup {
        let _alone = self.asking.lock(id).await;
        {
            let mut recent = locked(&self.recent);
            recent.retain(|(_, at, _)| at.elapsed() < FRESH_FOR);
            if let Some((.., lookup)) = recent.iter().find(|(known, ..)| *known == id) {
                return lookup.clone();
            }
        }
        let lookup = promptly(fetch(rest, id)).await.ok().map(Arc::new);
        let mut recent = locked(&self.recent);
        recent.truncate(MOST_KEPT - 1);
        recent.push_front((id, Instant::now(), lookup.clone()));
        lookup
    }

    pub async fn obstacles(
        &self,
        rest: &Rest,
        guild: GuildId,
        needs: &[(ChannelId, Vec<Permission>)],
    ) -> Vec<Obstacle> {
        let Some(&bot) = self.bot.get() else { return vec![Obstacle::Unknown] };
        let both = async {
            let own: Membership = rest.get(&format!("/guilds/{guild}/members/{bot}")).await?;
            Ok((own, fetch(rest, guild).await?))
        };
        let (own, guild) = match promptly(both).await {
            Ok(both) => both,
            Err(failure) if failure.is_for_members_only() => return vec![Obstacle::NotAMember],
            Err(_) => return vec![Obstacle::Unknown],
        };
        let roles: Vec<RoleId> = own.roles.iter().map(|role| role.get().into()).collect();
        let obstacle = |(id, needed): &(ChannelId, Vec<Permission>)| {
            let Some(channel) = guild.channels.iter().find(|channel| channel.id() == *id) else {
                return Some(Obstacle::NoSuchChannel(*id));
            };
            let granted = guild.permissions(channel, bot, &roles);
            let mut lacking = needed.clone();
            lacking.retain(|&permission| !granted.contains(bits(permission, &guild)));
            (!lacking.is_empty()).then_some(Obstacle::Lacks(*id, lacking))
        };
        needs.iter().filter_map(obstacle).collect()
    }
}

fn bits(permission: Permission, guild: &Guild) -> Permissions {
    match permission {
        Permission::ViewChannel => Permissions::VIEW_CHANNEL,
        Permission::SendMessages => Permissions::SEND_MESSAGES,
        Permission::AttachFiles => Permissions::ATTACH_FILES,
        Permission::CreateThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::SendInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::Mention(role) if guild.guards(role) => Permissions::MENTION_EVERYONE,
        Permission::Mention(_) => Permissions::empty(),
    }
}

async fn fetch(rest: &Rest, id: GuildId) -> Result<Guild, Failure> {
    let paths = ["roles", "channels"].map(|part| format!("/guilds/{id}/{part}"));
    let (roles, channels) = tokio::try_join!(rest.get(&paths[0]), rest.get(&paths[1]))?;
    Ok(Guild { id, roles, channels })
}

async fn promptly<T>(calls: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    let late = |_| Err(Failure::Unanswered("no answer in time".to_owned()));
    let answer = timeout(PATIENCE, calls).await.unwrap_or_else(late);
    answer.inspect_err(|cause| tracing::info!(%cause, "a server could not be looked up"))
}
