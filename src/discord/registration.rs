//! Telling Discord the command table, and telling the operator how to invite the bot.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::rest::{Body, Call, Failure, Rest};
use super::{Bot, Stopped};
use crate::app::{COMMANDS, Kind, Parameter, ROOT, ROOT_DESCRIPTION};

/// Answers need none. These are for reminders, and for redrawing a board after its token has expired.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);
const MOST_ROUNDS: u32 = 10;

pub async fn run(bot: Arc<Bot>) -> Result<(), Stopped> {
    let identity = bot
        .identity
        .subscribe()
        .wait_for(Option::is_some)
        .await
        .ok()
        .and_then(|identity| *identity);
    let Some(application) = identity.map(|identity| identity.application) else { return Ok(()) };
    let link = format!("https://discord.com/oauth2/authorize?client_id={application}");
    announce(&format!(
        "Add the bot to a server: {link}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    ));
    for round in 0..MOST_ROUNDS {
        match register(&bot.rest, application).await {
            Ok(user_installs) => {
                if user_installs {
                    announce(&format!(
                        "Add it to your own account: {link}&scope=applications.commands&integration_type=1"
                    ));
                }
                tracing::info!(user_installs, "commands registered");
                return Ok(());
            }
            Err(Failure::Refused { status: StatusCode::UNAUTHORIZED, .. }) => {
                return Err(Stopped::TokenRefused);
            }
            Err(refused @ Failure::Refused { .. }) => {
                return Err(Stopped::CommandsRefused(refused.to_string()));
            }
            // The commands of the last run still work, so the bot plays on meanwhile.
            Err(Failure::Unsure(cause)) => {
                tracing::warn!(cause, "the commands could not be registered yet")
            }
        }
        tokio::time::sleep(Duration::from_secs(1 << round)).await;
    }
    tracing::error!("the commands could not be registered; start the bot again to retry");
    Ok(())
}

/// A closed standard output is no reason to stop.
fn announce(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

/// Returns whether people can install the bot on their own accounts.
async fn register(rest: &Rest, application: ApplicationId) -> Result<bool, Failure> {
    let put = |user_installs| {
        let call = Call::new(Method::PUT, format!("/applications/{application}/commands"));
        rest.send(call.body(Body::json(&json!([command(user_installs)]))))
    };
    let settings: Option<Value> = rest.get("/applications/@me").await.ok();
    let installs =
        settings.as_ref().and_then(|settings| settings["integration_types_config"].as_object());
    if installs.is_none_or(|installs| installs.contains_key("1")) {
        match put(true).await {
            Err(Failure::Refused { status: StatusCode::BAD_REQUEST, .. }) => {}
            answer => return answer.map(|_| true),
        }
    }
    put(false).await.map(|_| false)
}

fn command(user_installs: bool) -> CreateCommand {
    let subcommands = COMMANDS.iter().map(|command| {
        CreateCommandOption::new(CommandOptionType::SubCommand, command.name, command.description)
            .set_sub_options(command.options.iter().map(option))
    });
    let command = CreateCommand::new(ROOT)
        .description(ROOT_DESCRIPTION)
        .set_options(subcommands.collect())
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    if user_installs {
        command
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel)
    } else {
        command
    }
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of = |kind| CreateCommandOption::new(kind, parameter.name, parameter.description);
    match &parameter.kind {
        Kind::OneOf(values) => {
            values.iter().fold(of(CommandOptionType::String), |option, (value, label)| {
                option.add_string_choice(label, *value)
            })
        }
        &Kind::Number { least, most } => {
            of(CommandOptionType::Integer).min_int_value(least.into()).max_int_value(most.into())
        }
        Kind::Switch => of(CommandOptionType::Boolean),
        Kind::Account => of(CommandOptionType::User),
    }
}
