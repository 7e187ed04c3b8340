//! A command: how it is offered, and the function that answers it.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::app::reply::Reply;
use crate::chat::{ADMIN_ROOT, CommandSpec, Kind, Parameter, Request, Text, Value, root_of};
use crate::club::GuildId;

type Answer = for<'a> fn(&'a Arc<Context>, &'a Request) -> BoxFuture<'a, Result<Reply>>;

pub struct Command {
    spec: CommandSpec,
    answer: Answer,
}

impl Command {
    /// One whose usual answer is for the person alone.
    pub fn private(name: &'static str, description: Text, answer: Answer) -> Command {
        Command {
            spec: CommandSpec { name, description, public: false, options: Vec::new() },
            answer,
        }
    }

    /// One whose usual answer is for the whole channel.
    pub fn public(name: &'static str, description: Text, answer: Answer) -> Command {
        let mut command = Command::private(name, description, answer);
        command.spec.public = true;
        command
    }

    pub fn options(mut self, options: impl IntoIterator<Item = Parameter>) -> Command {
        self.spec.options.extend(options);
        self
    }

    pub fn spec(&self) -> &CommandSpec {
        &self.spec
    }

    /// The answering function sees only options that are as the command declares them.
    pub async fn run(
        &self,
        app: &Arc<Context>,
        request: &Request,
        given: &[(String, Value)],
    ) -> Result<Reply> {
        tracing::debug!(command = self.spec.name, "command");
        if root_of(self.spec.name) == ADMIN_ROOT {
            managed_server(request)?;
        }
        for (name, value) in given {
            let parameter = self.spec.options.iter().find(|parameter| parameter.name == name);
            let parameter = parameter.ok_or(Refusal::UnknownCommand)?;
            if !fits(&parameter.kind, value) {
                return refuse(Refusal::BadOption(Box::new(parameter.clone())));
            }
        }
        (self.answer)(app, request).await
    }
}

/// The server that the actor manages. A server can offer the commands to anyone, and a button can
/// outlast its presser's role, so every command and click of an organiser's comes through here.
pub fn managed_server(request: &Request) -> Result<GuildId> {
    let guild = request.place.ranked_guild().ok_or(Refusal::NeedsServer)?;
    if request.member.is_manager { Ok(guild) } else { refuse(Refusal::NotAManager) }
}

fn fits(kind: &Kind, value: &Value) -> bool {
    match (kind, value) {
        (Kind::OneOf(values), Value::Text(text)) => values.iter().any(|(value, _)| value == text),
        (&Kind::Number { least, most }, Value::Number(number)) => {
            (least.into()..=most.into()).contains(number)
        }
        (&Kind::FreeText { longest }, Value::Text(text)) => {
            text.chars().nth(longest.into()).is_none()
        }
        (Kind::Switch, Value::Switch(_))
        | (Kind::Account, Value::Account(_))
        | (Kind::Channel, Value::Channel(_))
        | (Kind::Role, Value::Role(_)) => true,
        _ => false,
    }
}
