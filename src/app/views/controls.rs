//! The buttons under a game's message. From the challenge to the result there are three rows, and
//! the pits have the first two, so that a redrawing never puts a move or an ending under a finger.

use super::pits::{pit_button, with_columns};
use crate::app::action::{Action, GameAction, ReviewAction};
use crate::chat::{Button, Message, Style, Text, say};
use crate::club::{Match, Offer, Stage};
use crate::rules::Side;
use crate::store::Subject;

/// The board that the buttons go under.
#[derive(Clone, Copy)]
pub struct Seating {
    /// The side at the bottom of the picture.
    pub viewer: Side,
    /// The side whose pits the buttons are.
    pub player: Side,
    pub is_private_copy: bool,
}

impl Seating {
    pub fn shared(game: &Match) -> Seating {
        let mover = game.position().turn().filter(|_| game.bot().is_none());
        Seating {
            viewer: Side::South,
            player: mover.unwrap_or(Side::South),
            is_private_copy: false,
        }
    }

    /// On one device it turns to whoever is to move.
    pub fn private(game: &Match, owner: Side) -> Seating {
        let side = game.turn().filter(|_| game.has_guest()).unwrap_or(owner);
        Seating { viewer: side, player: side, is_private_copy: true }
    }
}

pub fn with_controls(message: Message, game: &Match, seating: Seating) -> Message {
    let message = with_columns(message, game.position(), seating.viewer, |pit| {
        let sow = Action::Game(game.id(), GameAction::Sow(game.step(), pit));
        pit_button(game.position(), seating.player, pit, sow)
    });
    match game.stage() {
        _ if game.is_called() => {
            let ready = GameAction::Ready.button(game.id(), say!("button-ready"));
            message.disabled().with_buttons([ready.styled(Style::Success)])
        }
        Stage::Challenge => message.disabled().with_buttons(challenge_buttons(game)),
        Stage::Playing => message.with_buttons(playing_buttons(game, seating)),
        Stage::Over(_) => {
            message.disabled().with_buttons(after_game_buttons(game, game.tournament().is_none()))
        }
    }
}

fn challenge_buttons(game: &Match) -> [Button; 4] {
    [
        GameAction::Accept.button(game.id(), say!("button-accept")).styled(Style::Success),
        GameAction::Decline.button(game.id(), say!("button-decline")),
        GameAction::Withdraw.button(game.id(), say!("button-withdraw")),
        GameAction::Meanwhile.button(game.id(), say!("button-meanwhile")),
    ]
}

/// Flip takes the place of Accept, since a second tap on it does no harm.
fn playing_buttons(game: &Match, seating: Seating) -> impl Iterator<Item = Button> {
    let (id, step, has_help) = (game.id(), game.step(), !game.is_competitive());
    let offer = |offer, label: Text| match game.offered_by(offer) {
        Some(_) => GameAction::Consider(offer).button(id, label).styled(Style::Success),
        None => GameAction::Offer(step, offer).button(id, label),
    };
    let flip = if seating.is_private_copy { say!("button-refresh") } else { say!("button-flip") };
    let buttons = [
        Some(GameAction::Flip(step).button(id, flip)),
        has_help.then(|| GameAction::Hint(step).button(id, say!("button-hint"))),
        has_help.then(|| offer(Offer::TakeBack, say!("button-take-back"))),
        (!game.is_solo()).then(|| offer(Offer::Draw, say!("button-draw"))),
        Some(GameAction::AskResign.button(id, say!("button-resign"))),
    ];
    buttons.into_iter().flatten()
}

pub fn after_game_buttons(game: &Match, with_rematch: bool) -> Vec<Button> {
    let rematch =
        GameAction::Rematch.button(game.id(), say!("button-rematch")).styled(Style::Primary);
    let looking_back = [
        GameAction::Replay.button(game.id(), say!("button-replay")),
        Action::Review(Subject::Game(game.id()), ReviewAction::Open).button(say!("button-review")),
    ];
    let looking_back = looking_back.into_iter().filter(|_| game.outcome().is_some());
    with_rematch.then_some(rematch).into_iter().chain(looking_back).collect()
}
