//! The JSON that Discord sends.

use serde_json::{Value, json};
use serenity::model::Timestamp;

use super::{
    drafts::{FILE_LIMIT, embedded_files},
    interactions::token_of,
    message::{File, Message, Origin},
    model::{APPLICATION, EPOCH_MS, Id, Place, PlaceKind},
    servers::{ATTACH, MENTION_EVERYONE, SEND, SEND_IN_THREADS, VIEW},
    world::World,
};

fn remove(payload: &mut Value, object: &str, fields: &[&str]) {
    if let Some(object) = payload.pointer_mut(object).and_then(Value::as_object_mut) {
        object.retain(|name, _| !fields.contains(&name.as_str()));
    }
}

/// Ways in which real payloads differ from the fullest form.
pub const ODDITIES: [fn(&mut Value); 6] = [
    |payload| {
        if payload.pointer("/data/options/0/options") == Some(&json!([])) {
            remove(payload, "/data/options/0", &["options"]);
        }
    },
    |payload| remove(payload, "/member", &["deaf", "mute", "flags", "joined_at", "roles"]),
    |payload| remove(payload, "", &["attachment_size_limit", "entitlements", "locale", "guild"]),
    |payload| remove(payload, "", &["channel_id"]),
    |payload| {
        if let Some(user) = payload.pointer_mut("/member/user") {
            user["avatar_decoration_data"] = json!({"asset": "a_0123", "sku_id": null});
        }
    },
    |payload| payload["authorizing_integration_owners"]["7"] = json!({"new": [null]}),
];

fn timestamp(id: Id) -> String {
    let seconds = ((id >> 22) + EPOCH_MS) / 1000;
    Timestamp::from_unix_timestamp(seconds as i64).expect("ids are recent").to_string()
}

fn owners(place: Place, installer: Id) -> Value {
    if place.has_bot {
        json!({"0": place.server.unwrap_or(0).to_string()})
    } else {
        json!({"1": installer.to_string()})
    }
}

fn attachment(file: &File) -> Value {
    let url = format!("https://cdn.invalid/attachments/{}/{}", file.id, file.name);
    json!({
        "id": file.id.to_string(), "filename": file.name, "size": file.size,
        "description": file.alt_text, "url": url, "proxy_url": url,
    })
}

pub(super) fn channel(place: Place) -> Value {
    let (kind, name, parent) = match place.kind {
        PlaceKind::Channel => (0, Some("games"), None),
        PlaceKind::Thread { parent, is_private } => {
            (11 + u8::from(is_private), Some("a thread"), Some(parent.to_string()))
        }
        PlaceKind::BotDm | PlaceKind::Dm => (1, None, None),
        PlaceKind::GroupDm => (3, Some("friends"), None),
    };
    json!({"id": place.channel.to_string(), "type": kind, "name": name, "parent_id": parent})
}

impl World {
    pub fn user_json(&self, id: Id) -> Value {
        let user = &self.users[&id];
        let letters = user.name.chars().filter(char::is_ascii_alphanumeric).take(24);
        let username = format!("{}_{}", letters.collect::<String>().to_lowercase(), id % 97);
        json!({
            "id": id.to_string(), "discriminator": "0", "avatar": null, "bot": user.is_bot,
            "username": if user.is_bot { &user.name } else { &username },
            "global_name": (!user.is_bot).then_some(&user.name),
        })
    }

    /// A member as `resolved` has it.
    pub fn partial_member_json(&self, id: Id, place: Place) -> Value {
        let roles = self.roles_of(id, place.server.unwrap_or(0));
        let roles: Value = roles.iter().map(Id::to_string).collect();
        json!({
            "nick": self.users[&id].nickname, "roles": roles, "flags": 0, "pending": false,
            "joined_at": "2024-05-01T12:00:00.000000+00:00",
            "permissions": self.permissions(id, place).to_string(),
        })
    }

    pub fn application_json(&self) -> Value {
        let parameters = if self.settings.installs_bot_user {
            let permissions = (VIEW | SEND | SEND_IN_THREADS | ATTACH).to_string();
            json!({"scopes": ["applications.commands", "bot"], "permissions": permissions})
        } else {
            json!({"scopes": ["applications.commands"], "permissions": "0"})
        };
        let mut installs = json!({"0": {"oauth2_install_params": parameters}});
        if self.settings.user_installs {
            installs["1"] = json!({});
        }
        json!({
            "id": APPLICATION.to_string(), "name": "Mancala", "description": "", "icon": null,
            "bot_public": true, "bot_require_code_grant": false, "verify_key": "00", "flags": 0,
            "bot": self.user_json(APPLICATION), "integration_types_config": installs,
        })
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let embedded: Vec<_> = message.embeds.iter().flat_map(embedded_files).collect();
        let loose = message.files.iter().filter(|file| !embedded.contains(&file.name.as_str()));
        let sent = timestamp(message.id);
        let mut json = json!({
            "id": message.id.to_string(), "channel_id": message.place.channel.to_string(),
            "type": 0, "content": *message.content, "flags": message.flags,
            "timestamp": sent, "edited_timestamp": (message.edits > 0).then_some(&sent),
            "tts": false, "pinned": false, "mention_everyone": false,
            "mentions": [], "mention_roles": [],
            "embeds": *message.embeds, "components": *message.components,
        });
        json["author"] = self.user_json(APPLICATION);
        json["attachments"] = loose.map(attachment).collect();
        if let Some(origin) = message.origin {
            json["type"] = if origin.is_click { 19 } else { 20 }.into();
            json["webhook_id"] = APPLICATION.to_string().into();
            json["application_id"] = APPLICATION.to_string().into();
        }
        json
    }

    pub fn interaction_json(
        &self,
        origin: Origin,
        place: Place,
        data: Value,
        host: Option<&Message>,
    ) -> Value {
        let (locale, guild_locale) = self.settings.locales;
        let mut json = json!({
            "id": origin.interaction.to_string(), "application_id": APPLICATION.to_string(),
            "type": 2 + u8::from(origin.is_click), "token": token_of(origin.interaction),
            "version": 1, "locale": locale, "entitlements": [], "context": place.context(),
            "channel_id": place.channel.to_string(), "attachment_size_limit": FILE_LIMIT,
            "app_permissions": self.app_permissions(place).to_string(),
        });
        json["data"] = data;
        json["channel"] = channel(place);
        json["authorizing_integration_owners"] = owners(place, origin.installer);
        if let Some(server) = place.server {
            let mut member = self.partial_member_json(origin.user, place);
            member["user"] = self.user_json(origin.user);
            member["deaf"] = false.into();
            member["mute"] = false.into();
            json["member"] = member;
            json["guild_id"] = server.to_string().into();
            json["guild_locale"] = guild_locale.into();
            json["guild"] =
                json!({"id": server.to_string(), "locale": guild_locale, "features": []});
        } else {
            json["user"] = self.user_json(origin.user);
        }
        if let Some(host) = host {
            json["message"] = self.message_json(host);
        }
        json
    }

    fn app_permissions(&self, place: Place) -> u64 {
        if !place.has_bot_user || place.server.is_none() {
            return ATTACH | MENTION_EVERYONE;
        }
        self.permissions(APPLICATION, place)
    }
}
