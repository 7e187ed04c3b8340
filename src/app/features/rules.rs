//! `/mancala rules`: how to play.

use super::shared::{Command, options};
use crate::app::action::{Action, LessonAction};
use crate::app::reply::Reply;
use crate::app::views;
use crate::chat::{Body, Request, Text, body, say};
use crate::rules::{Preset, Rules};

pub fn command() -> Command {
    Command::private("rules", say!("command-rules"), |_, request| {
        Box::pin(async { Ok(page(request, options::rules(request)?)) })
    })
    .options(options::for_rules())
}

pub fn page(request: &Request, rules: Rules) -> Reply {
    let text = body![
        say!("rules-title", title = views::rules::title(rules)).heading(),
        // What is said of a preset, such as its number of stones, may not be true once it is changed.
        rules.is_preset().then(|| say!("rules-about", preset = rules.preset().name())),
        Body::from_iter(views::rules::steps(rules).map(Text::item)),
        say!("rules-origin"),
    ];
    let choices = Preset::ALL.iter().map(|&preset| {
        let name = preset.name();
        Action::Rules(preset)
            .choice(say!("preset-title", preset = name), say!("preset-gist", preset = name))
    });
    let learn = LessonAction::Resume.button(rules, say!("button-learn"));
    let message = request.private(text).with_menu(say!("rules-others"), choices);
    Reply::page(request, message.with_buttons([learn]))
}
