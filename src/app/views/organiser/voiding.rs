//! The questions before games are voided, and their answers.

use super::member::{action, game_line};
use crate::app::action::MemberAction;
use crate::app::views::question::Question;
use crate::chat::{Body, Button, Message, Request, Style, Text, body, say};
use crate::club::{GameId, UserId};
use crate::store::organiser::{MemberGame, MemberSummary, ResultNumber};

fn buttons(member: UserId, page: u16, yes: MemberAction) -> [Button; 2] {
    [
        action(member, MemberAction::Games(page)).button(say!("button-keep-games")),
        action(member, yes).button(say!("button-confirm-void")).styled(Style::Danger),
    ]
}

fn effects(touches_the_past: bool) -> Body {
    body![
        say!("void-effects").item(),
        touches_the_past.then(|| say!("void-closed-season").item()),
        say!("void-warning"),
    ]
}

pub fn ask_one(
    request: &Request,
    member: UserId,
    MemberGame { game, season, .. }: &MemberGame,
    running_season: u32,
    page: u16,
) -> Message {
    let text = body![
        say!("void-one-question", member = member).heading(),
        game_line(game, member, request.locale),
        effects(*season < running_season),
    ];
    Question { text, buttons: buttons(member, page, MemberAction::Void(game.id(), page)) }
        .ask(request)
}

pub fn ask_all(
    request: &Request,
    member: UserId,
    summary: MemberSummary,
    newest: ResultNumber,
) -> Message {
    let text = body![
        say!("void-all-question", member = member, count = summary.tally.games()).heading(),
        effects(summary.archived > 0),
    ];
    Question { text, buttons: buttons(member, 0, MemberAction::VoidAll(newest)) }.ask(request)
}

pub fn voided_one(request: &Request, member: UserId, game: GameId, page: u16) -> Message {
    closed(request, member, page, MemberAction::Void(game, page), say!("void-done", count = 1))
}

pub fn voided_all(request: &Request, member: UserId, newest: ResultNumber, count: u32) -> Message {
    closed(request, member, 0, MemberAction::VoidAll(newest), say!("void-done", count = count))
}

fn closed(request: &Request, member: UserId, page: u16, yes: MemberAction, done: Text) -> Message {
    let question = Question { text: Body::default(), buttons: buttons(member, page, yes) };
    // No two buttons may share an id, and the question's No has that of the page.
    let back = action(member, MemberAction::Retry(page)).button(say!("button-back-to-member"));
    question.close(request, done).with_buttons([back])
}
