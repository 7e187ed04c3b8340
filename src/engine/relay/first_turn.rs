//! What one turn can bank. From the usual start that is enough to win before the opponent has moved,
//! so a fair start rules it out, and the levels below `master` hold back.

use super::board::{Board, Child};
use super::variant::Variant;
use crate::rules::{Game, Position, Rules, Side};

/// Whether the first player's whole first turn can bank no more than a quarter of the stones.
pub fn first_turn_is_fair(rules: Rules, start: &Position) -> bool {
    Variant::of(rules).zip(start.turn()).is_some_and(|(variant, first)| {
        let board = Board::of(rules, start, first);
        !can_bank(variant, board, board.stones() / 4 + 1)
    })
}

fn can_bank(variant: &Variant, board: Board, need: u8) -> bool {
    board.moves().map(|slot| variant.sow(board, board.stones(), slot)).any(|child| {
        child.score >= need || (child.again && can_bank(variant, child.board, need - child.score))
    })
}

/// How many more stones a level lets itself bank, if this is its first turn from the usual start: up
/// to a quarter in all, or to draw level, but never past half.
pub fn allowance(game: &Game, mover: Side) -> Option<u8> {
    let (start, now) = (game.start(), game.position());
    let is_usual = *start == Position::start(game.rules(), start.turn()?);
    let is_first_turn = game.movers().skip_while(|&side| side != mover).all(|side| side == mover);
    let stones = start.stones_in_play();
    let most = now.store(mover.opponent()).clamp(stones / 4, stones / 2);
    (is_usual && is_first_turn).then(|| most.saturating_sub(now.store(mover)))
}

/// Whether the turn can end after this move with no more than `most` banked, the move's own included.
pub fn can_end_within(variant: &Variant, child: &Child, most: u8) -> bool {
    let can_go_on = |most| {
        let mut children =
            child.board.moves().map(|slot| variant.sow(child.board, child.left, slot));
        children.any(|next| can_end_within(variant, &next, most))
    };
    most.checked_sub(child.score).is_some_and(|most| !child.again || can_go_on(most))
}
