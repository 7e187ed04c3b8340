//! The help page, and the rules of each game to read and to print.

use super::App;
use super::action::Action;
use super::protocol::{File, Message, Request};
use super::reply::Reply;
use super::words::guide as say;
use crate::render;
use crate::rules::{Preset, Rules};

pub fn rules(request: &Request, rules: Rules) -> Reply {
    let choices = Preset::ALL.iter().map(|&preset| {
        Action::Rules(preset)
            .choice(say::preset_title(preset).into(), say::preset_gist(preset).into())
    });
    Reply::page(
        request,
        Message::private(say::rules_page(rules)).with_menu(say::OTHER_RULES, choices),
    )
}

pub fn help(app: &App) -> Reply {
    Reply::Say(Message::private(say::help(app.privacy_url.as_deref())))
}

pub fn print(rules: Rules) -> Reply {
    let name = format!("mancala-{}.pdf", rules.preset().name());
    let file = File::new(name, "application/pdf", printable(rules), say::PRINT_ALT_TEXT.into());
    Reply::Say(Message::private(say::PRINT).with_file(file))
}

/// A one-page PDF of the board in outline, with its rules.
pub fn printable(rules: Rules) -> Vec<u8> {
    render::printable_pdf(Default::default(), rules, &say::leaflet(rules))
}
