//! What a proof sets out to show: that one side can gain so many of the stones in play.

use crate::engine::kalah::board::{Board, Child};
use crate::engine::kalah::endgame::tables::Endgame;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    pub board: Board,
    /// `board.stones()`.
    pub stones: i32,
    /// The stones that the claimant must gain.
    pub need: i32,
    pub claimant_moves: bool,
}

impl Claim {
    /// What is left to show after a move.
    #[inline(always)]
    pub fn after(self, child: &Child) -> Claim {
        // When the game ends, the stones that the mover does not get go to the other side.
        let gained =
            if self.claimant_moves { child.score } else { self.stones - child.score - child.left };
        Claim {
            board: child.board,
            stones: child.left,
            need: self.need - gained,
            claimant_moves: self.claimant_moves == child.again,
        }
    }

    /// Whether it is true, if that is known without a search.
    #[inline(always)]
    pub fn verdict(self, endgame: &Endgame) -> Option<bool> {
        if !(1..=self.stones).contains(&self.need) {
            return Some(self.need <= 0);
        }
        (self.stones <= i32::from(endgame.stones())).then(|| {
            let gain = endgame.cell(self.board, self.stones).gain();
            self.need <= if self.claimant_moves { gain } else { self.stones - gain }
        })
    }
}
