//! Each server's settings.

use sqlx::SqliteConnection;

use super::database::Store;
use super::error::{Result, invalid};
use crate::club::{ChannelId, GuildId, Hosts, RoleId, ServerSettings, Zone};

#[derive(sqlx::FromRow)]
struct Row {
    channels: String,
    threads: bool,
    limits_hosts: bool,
    host_role: Option<RoleId>,
    zone: String,
    puzzle_channel: Option<ChannelId>,
    puzzle_role: Option<RoleId>,
}

impl Store {
    pub async fn server_settings(&self, guild: GuildId) -> Result<ServerSettings> {
        settings(&mut *self.readers.acquire().await?, guild).await
    }
}

pub(super) async fn settings(db: &mut SqliteConnection, guild: GuildId) -> Result<ServerSettings> {
    let query = sqlx::query_as("SELECT * FROM servers WHERE guild = ?").bind(guild);
    let Some(row): Option<Row> = query.fetch_optional(db).await? else {
        return Ok(ServerSettings::default());
    };
    let channels: Vec<u64> = serde_json::from_str(&row.channels).map_err(invalid)?;
    Ok(ServerSettings {
        channels: channels.into_iter().map(ChannelId::from).collect(),
        threads: row.threads,
        hosts: match row.host_role {
            _ if !row.limits_hosts => Hosts::Everyone,
            Some(role) => Hosts::Role(role),
            None => Hosts::Managers,
        },
        zone: Zone::named(&row.zone).unwrap_or_default(),
        puzzle_channel: row.puzzle_channel,
        puzzle_role: row.puzzle_role,
    })
}
