//! The boards that a game and a search have passed through, since a repetition ends the game.

use super::board::Board;
use crate::rules::Game;

const FILTER_BITS: u32 = 10;

#[derive(Clone)]
pub struct Path {
    boards: Vec<Board>,
    /// How many of the boards have each short hash, which spares nearly every scan.
    filter: Box<[u16; 1 << FILTER_BITS]>,
}

impl Path {
    pub fn starting_at(board: Board) -> Path {
        let mut path = Path { boards: Vec::new(), filter: Box::new([0; _]) };
        path.push(board);
        path
    }

    /// A game's boards since its last capture, as no earlier one can come round again, and the last
    /// of them; `None` once the game is over.
    pub fn of(game: &Game) -> Option<(Path, Board)> {
        let now = Board::of(game.position(), game.position().turn()?);
        let boards = game.positions().iter().filter_map(|it| Some(Board::of(it, it.turn()?)));
        let mut boards = boards.skip_while(|board| board.seeds() != now.seeds());
        let mut path = Path::starting_at(boards.next()?);
        boards.for_each(|board| path.push(board));
        (!now.is_stuck()).then_some((path, now))
    }

    pub fn len(&self) -> usize {
        self.boards.len()
    }

    #[inline(always)]
    pub fn push(&mut self, board: Board) {
        self.filter[short_hash(board)] += 1;
        self.boards.push(board);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(board) = self.boards.pop() {
            self.filter[short_hash(board)] -= 1;
        }
    }

    /// Where the path has already had `next`, a board that follows its last, with the same mover.
    #[inline(always)]
    pub fn find(&self, next: Board) -> Option<usize> {
        if self.filter[short_hash(next)] == 0 {
            return None;
        }
        (self.len() % 2..self.len()).step_by(2).find(|&at| self.boards[at] == next)
    }

    /// Whether the game is over at `next`, a board that follows the path's last.
    #[inline(always)]
    pub fn ends_at(&self, next: Board) -> bool {
        next.is_over() || self.find(next).is_some()
    }

    /// Differs between any two paths, but for chance.
    pub fn hash(&self) -> u64 {
        self.boards.iter().fold(0, |hash, board| hash.rotate_left(1) ^ board.hash())
    }
}

#[inline(always)]
fn short_hash(board: Board) -> usize {
    (board.hash() >> (64 - FILTER_BITS)) as usize
}
