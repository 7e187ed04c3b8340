//! How far and how widely a search looks, which is all that tells a proof from an estimate.

use super::endgame::Endgame;
use super::turn::Beam;

const PROOF_WIDTH: usize = 64;
/// An estimate's beam at the root doubles with each turn of its horizon, up to this.
const WIDEST_ROOT: usize = 256;
const ESTIMATE_WIDTH: usize = 16;

/// How far a search looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// To the end of the game, and at every move: a proof.
    End,
    /// So many turns, at least one, and only at the likelier moves: an estimate.
    Turns(u8),
}

impl Horizon {
    pub fn next(self) -> Horizon {
        match self {
            Horizon::End => Horizon::End,
            Horizon::Turns(turns) => Horizon::Turns(turns - 1),
        }
    }

    /// An estimate fills no endgame cells, as it could then be long in coming.
    pub fn beam(self, is_root: bool, endgame: &Endgame) -> Beam {
        match self {
            Horizon::End => {
                Beam { width: PROOF_WIDTH, keeps_rest: true, known_stones: endgame.stones() }
            }
            Horizon::Turns(turns) => {
                let doublings = if is_root { turns - 1 } else { 0 };
                let width = (ESTIMATE_WIDTH << doublings).min(WIDEST_ROOT);
                Beam { width, keeps_rest: false, known_stones: 0 }
            }
        }
    }
}
