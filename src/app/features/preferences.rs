//! `/mancala preferences`: a person's own settings, each behind one button.

use super::shared::Command;
use crate::app::action::{Action, Preference};
use crate::app::context::Context;
use crate::app::fault::Result;
use crate::app::reply::Reply;
use crate::chat::{Request, body, say};
use crate::club::Preferences;

pub fn command() -> Command {
    Command::private("preferences", say!("command-preferences"), |app, request| {
        Box::pin(show(app, request, None))
    })
}

pub async fn show(
    app: &Context,
    request: &Request,
    change: Option<(Preference, bool)>,
) -> Result<Reply> {
    let person = app.lock_person(request.actor.id).await;
    let mut chosen = app.preferences(request.actor.id).await?;
    if let Some((what, on)) = change {
        match what {
            Preference::Reminders => chosen.reminders = on,
            Preference::HighContrast => chosen.high_contrast = on,
            Preference::TextBoard => chosen.text_board = on,
            Preference::Animation => chosen.animation = on,
        }
        app.store().set_preferences(request.actor.id, chosen).await?;
    }
    let Preferences { reminders, high_contrast, text_board, animation } = chosen;
    let text = body![
        say!("preferences-title").heading(),
        say!("preferences-reminders", on = reminders),
        say!("preferences-contrast", on = high_contrast),
        say!("preferences-text-board", on = text_board),
        say!("preferences-animation", on = animation),
        say!("preferences-shared").small(),
    ];
    let buttons = [
        Action::Prefer(Preference::Reminders, !reminders)
            .button(say!("button-reminders", on = !reminders)),
        Action::Prefer(Preference::HighContrast, !high_contrast)
            .button(say!("button-contrast", on = !high_contrast)),
        Action::Prefer(Preference::TextBoard, !text_board)
            .button(say!("button-text-board", on = !text_board)),
        Action::Prefer(Preference::Animation, !animation)
            .button(say!("button-animation", on = !animation)),
    ];
    Ok(Reply::page(request, request.private(text).with_buttons(buttons)).holding(person))
}
