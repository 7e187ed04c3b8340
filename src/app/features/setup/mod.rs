//! Commands.

use std::sync::Arc;

use super::shared::Command;
use crate::app::action::SetupAction;
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::reply::Reply;
use crate::chat::Request;

pub fn commands() -> Vec<Command> {
    Vec::new()
}

pub async fn click(_: &Arc<Context>, _: &Request, action: SetupAction) -> Result<Reply> {
    match action {}
}
