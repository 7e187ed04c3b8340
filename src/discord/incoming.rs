//! Discord's interactions in the app's form.

use serde::Deserialize;
use serenity::all::{
    ApplicationId, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelId,
    CommandInteraction, ComponentInteractionData, ComponentInteractionDataKind, GuildId,
    InteractionId, InteractionType, Member, MessageFlags, MessageId, ResolvedOption, ResolvedValue,
    User, UserId,
};

use super::outgoing::MENU_ID;
use crate::app::{Account, Clock, Input, Place, ROOT, Request, Value};
use crate::store::{EditKey, MINUTE, Player};

/// Discord's tokens last 15 minutes; the rest is a margin.
const TOKEN_LIFE: i64 = 14 * MINUTE;

/// As much of an interaction as it takes to answer it, even if the rest cannot be read.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: InteractionId,
    application_id: ApplicationId,
    token: Secret,
    #[serde(rename = "type")]
    pub kind: InteractionType,
}

/// An interaction's token, checked because it becomes part of an address.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Secret(String);

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(token: String) -> Result<Secret, Self::Error> {
        let plain = token.bytes().all(|byte| byte.is_ascii_graphic() && !b"/\\?#%".contains(&byte));
        if plain && !token.trim_matches('.').is_empty() {
            Ok(Secret(token))
        } else {
            Err("not a token")
        }
    }
}

impl Envelope {
    pub fn callback_path(&self) -> String {
        format!("/interactions/{}/{}/callback", self.id, self.token.0)
    }

    pub fn webhook_path(&self) -> String {
        format!("/webhooks/{}/{}", self.application_id, self.token.0)
    }

    /// `message` is a follow-up's id or `@original`.
    pub fn message_path(&self, message: impl std::fmt::Display) -> String {
        format!("{}/messages/{message}", self.webhook_path())
    }

    pub fn key(&self, message: impl std::fmt::Display) -> EditKey {
        EditKey { secret: self.message_path(message), until: Clock::real() + TOKEN_LIFE }
    }
}

/// A click carries the whole message that was clicked, and serenity's type would decode all of it.
#[derive(Deserialize)]
struct Click {
    data: ComponentInteractionData,
    message: Clicked,
    guild_id: Option<GuildId>,
    channel_id: ChannelId,
    member: Option<Member>,
    user: Option<User>,
    #[serde(default)]
    authorizing_integration_owners: AuthorizingIntegrationOwners,
}

#[derive(Deserialize)]
struct Clicked {
    id: MessageId,
}

/// Discord's receipt for a new message.
#[derive(Deserialize)]
pub struct Created {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

pub const ORIGINAL: &str = "@original";

/// `None` for anything that this bot never asked for, or that names nobody.
pub fn request(envelope: &Envelope, json: &str, this_bot: Option<UserId>) -> Option<Request> {
    let key = Some(envelope.key(ORIGINAL));
    match envelope.kind {
        InteractionType::Command => {
            let command: CommandInteraction = serde_json::from_str(json).ok()?;
            let options = command.data.options();
            let [ResolvedOption { name, value: ResolvedValue::SubCommand(given), .. }] =
                &options[..]
            else {
                return None;
            };
            let options = given
                .iter()
                .map(|option| Some((option.name.to_owned(), value(&option.value, this_bot)?)));
            let input = Input::Command {
                name: (*name).to_owned(),
                options: options.collect::<Option<_>>()?,
            };
            let place = place(
                command.guild_id,
                command.channel_id.get(),
                &command.authorizing_integration_owners,
            );
            let actor = actor(&command.user, command.member.as_deref())?;
            (command.data.name == ROOT).then_some(Request { actor, place, input, key })
        }
        InteractionType::Component => {
            let click: Click = serde_json::from_str(json).ok()?;
            let id = match click.data.kind {
                ComponentInteractionDataKind::StringSelect { mut values }
                    if click.data.custom_id == MENU_ID =>
                {
                    values.pop()?
                }
                _ => click.data.custom_id,
            };
            let place = place(
                click.guild_id,
                click.channel_id.get(),
                &click.authorizing_integration_owners,
            );
            let input = Input::Click { id, message: click.message.id.get().into() };
            let member = click.member.as_ref();
            let user = member.map(|member| &member.user).or(click.user.as_ref())?;
            Some(Request { actor: actor(user, member)?, place, input, key })
        }
        _ => None,
    }
}

fn place(guild: Option<GuildId>, channel: u64, owners: &AuthorizingIntegrationOwners) -> Place {
    let added_here =
        owners.0.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)));
    Place {
        guild: guild.map(|guild| guild.get().into()),
        channel: channel.into(),
        installed: added_here || owners.0.is_empty(),
    }
}

fn actor(user: &User, member: Option<&Member>) -> Option<Player> {
    // serenity makes up a nameless user when the event has none.
    (!user.name.is_empty()).then(|| player(user, member.and_then(|member| member.nick.as_deref())))
}

fn player(user: &User, nickname: Option<&str>) -> Player {
    let name = nickname.or(user.global_name.as_deref()).unwrap_or(&user.name);
    Player { id: user.id.get().into(), name: name.to_owned(), username: user.name.clone() }
}

fn value(value: &ResolvedValue, this_bot: Option<UserId>) -> Option<Value> {
    Some(match *value {
        ResolvedValue::String(text) => Value::Text(text.to_owned()),
        ResolvedValue::Integer(number) => Value::Number(number),
        ResolvedValue::Boolean(on) => Value::Switch(on),
        ResolvedValue::User(user, _) if Some(user.id) == this_bot => {
            Value::Account(Account::ThisBot)
        }
        ResolvedValue::User(user, _) if user.bot => Value::Account(Account::OtherBot),
        ResolvedValue::User(user, member) => Value::Account(Account::Person(player(
            user,
            member.and_then(|member| member.nick.as_deref()),
        ))),
        _ => return None,
    })
}
