//! What a server's organiser has chosen. The default is a server that has chosen nothing.

use super::ids::{ChannelId, RoleId};
use super::zone::Zone;

/// What a person is in the server that they are in. Outside a server they are nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Member {
    /// Has Manage Server.
    pub is_manager: bool,
    /// Sees every channel, whatever its settings.
    pub is_administrator: bool,
    pub roles: Vec<RoleId>,
}

/// Who may host a tournament. A manager always may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hosts {
    #[default]
    Everyone,
    Managers,
    Role(RoleId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    /// The channels that take games, with their threads. With none, all do.
    pub channels: Vec<ChannelId>,
    /// Whether each game gets a thread.
    pub threads: bool,
    pub hosts: Hosts,
    pub zone: Zone,
    pub puzzle_channel: Option<ChannelId>,
    /// Mentioned by the daily puzzle's post.
    pub puzzle_role: Option<RoleId>,
}

impl ServerSettings {
    pub fn takes_games(&self, channel: ChannelId) -> bool {
        self.channels.is_empty() || self.channels.contains(&channel)
    }

    pub fn lets_host(&self, member: &Member) -> bool {
        match self.hosts {
            Hosts::Everyone => true,
            Hosts::Managers => member.is_manager,
            Hosts::Role(role) => member.is_manager || member.roles.contains(&role),
        }
    }
}
