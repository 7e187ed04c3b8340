//! What a platform can look up about a server. It changes nothing, so features may use it.

use std::collections::HashSet;

use futures_util::future::BoxFuture;

use crate::club::{ChannelId, GuildId, Member, UserId};

pub trait Directory: Send + Sync {
    /// The channels that a member is sure to see, without threads. None, if that cannot be found out.
    fn visible_channels<'a>(
        &'a self,
        guild: GuildId,
        user: UserId,
        member: &'a Member,
    ) -> BoxFuture<'a, HashSet<ChannelId>>;
}
