//! `/mancala rules`: how to play, and which game to choose.

use super::shared::{Command, options};
use crate::app::action::{Action, LessonAction};
use crate::app::reply::Reply;
use crate::app::views;
use crate::chat::{Body, Button, Request, Text, body, say};
use crate::engine::Difficulty;
use crate::rules::{Family, Preset, Rules};

pub fn command() -> Command {
    Command::private("rules", say!("command-rules"), |_, request| {
        Box::pin(async { Ok(page(request, options::rules(request)?)) })
    })
    .options(options::for_rules())
}

pub fn page(request: &Request, rules: Rules) -> Reply {
    let choices = Preset::EVERY.iter().map(|&preset| {
        let name = preset.name();
        Action::Rules(preset)
            .choice(say!("preset-title", preset = name), say!("preset-gist", preset = name))
    });
    let post = Action::PostRules(rules).button(say!("button-post-rules"));
    let post = (!request.place.alone_with_bot).then_some(post);
    let message = request.private(text(rules)).with_menu(say!("rules-others"), choices);
    Reply::page(request, message.with_buttons(ways_to_learn(rules).chain(post)))
}

/// The copy for everyone has no menu, or one reader would turn the page for all.
pub fn post(request: &Request, rules: Rules) -> Reply {
    let learn = ways_to_learn(rules).take(1);
    Reply::Say(request.public(text(rules)).with_buttons(learn))
}

fn ways_to_learn(rules: Rules) -> impl Iterator<Item = Button> {
    let learn = LessonAction::Resume.button(rules.unshuffled(), say!("button-learn"));
    let puzzle = Action::Practice(Family::Oware, Difficulty::Easy).button(say!("button-puzzle"));
    [learn].into_iter().chain((rules.family() == Family::Oware).then_some(puzzle))
}

fn text(rules: Rules) -> Body {
    let (preset, family) = (rules.preset(), rules.family());
    let choosing = || {
        let games = Family::ALL.map(|family| say!("rules-choice", family = family).item());
        body![say!("rules-choosing"), Body::from_iter(games)]
    };
    let shuffling = say!("rules-shuffled", relay = family.is_relay());
    body![
        say!("rules-title", title = views::rules::title(rules)).heading(),
        // What is said of a preset, such as its number of stones, may not be true once it is changed.
        rules.is_preset().then(|| say!("rules-about", preset = preset.name())),
        Body::from_iter(views::rules::steps(rules).into_iter().map(Text::item)),
        (family == Family::Congkak).then(|| say!("rules-congkak-tradition")),
        (rules.is_preset() && preset.can_shuffle()).then_some(shuffling),
        (rules == Rules::default()).then(choosing),
        Text::joined([say!("rules-origin"), say!("rules-other-words")], " ").small(),
    ]
}
