//! A person's own settings, each behind one button.

use super::App;
use super::action::{Action, Preference};
use super::fault::Result;
use super::protocol::{Message, Request};
use super::reply::Reply;
use super::words::{club as say, labels};

pub async fn show(
    app: &App,
    request: &Request,
    change: Option<(Preference, bool)>,
) -> Result<Reply> {
    let person = app.people.lock(request.actor.id).await;
    let mut chosen = app.store.player(request.actor.id).await?.preferences;
    if let Some((what, on)) = change {
        match what {
            Preference::Reminders => chosen.reminders = on,
            Preference::HighContrast => chosen.high_contrast = on,
            Preference::TextBoard => chosen.text_board = on,
        }
        app.store.set_preferences(request.actor.id, chosen).await?;
    }
    let switches = [
        (Preference::Reminders, chosen.reminders),
        (Preference::HighContrast, chosen.high_contrast),
        (Preference::TextBoard, chosen.text_board),
    ];
    let buttons =
        switches.map(|(what, on)| Action::Prefer(what, !on).button(labels::prefer(what, !on)));
    let message = Message::private(say::preferences(chosen)).with_buttons(buttons);
    Ok(Reply::page(request, message).holding(person))
}
