//! Alpha-beta to a given depth. The network orders the moves, and says which deserve less depth.

use super::score::{self, INFINITE};
use super::transposition::{Entry, TranspositionTable};
use crate::engine::interface::Stop;
use crate::engine::oware::board::{Board, PITS};
use crate::engine::oware::endgame::tables::Endgame;
use crate::engine::oware::network::{Network, SEED};
use crate::engine::oware::path::Path;

const NODES_BETWEEN_STOPS: u64 = 1024;
/// Up to this depth a guess that is far outside the window is believed.
const PRUNING_DEPTH: i32 = 6;

/// A board with its score before any search.
#[derive(Clone, Copy, Default)]
pub struct Node {
    board: Board,
    guess: i32,
    /// Searching would not change the guess.
    settled: bool,
}

/// What a search borrows for one slice of time.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub network: &'a Network,
    pub endgame: &'a Endgame,
    pub table: &'a TranspositionTable,
    pub stop: Stop<'a>,
}

pub struct Estimator<'a> {
    context: Context<'a>,
    /// Ends with the parent of the node that is being searched.
    path: &'a mut Path,
    /// The seeds in play at the root. Only boards with as many can repeat one of the game's.
    root_seeds: i32,
    salt: u64,
    epoch: u64,
    next_stop: u64,
    pub nodes: u64,
}

impl<'a> Estimator<'a> {
    /// `path` ends with `root`.
    pub fn new(context: Context<'a>, path: &'a mut Path, root: Board) -> Estimator<'a> {
        // Repetitions are common in endings, where entries found on another path would mislead.
        let salt = if context.endgame.value(root).is_some() { path.hash() } else { 0 };
        let (root_seeds, epoch) = (root.seeds(), context.table.epoch());
        Estimator {
            context,
            path,
            root_seeds,
            salt,
            epoch,
            next_stop: NODES_BETWEEN_STOPS,
            nodes: 0,
        }
    }

    /// Judges a board that follows the path's last.
    #[inline(always)]
    pub fn node(&mut self, board: Board) -> Node {
        self.nodes += 1;
        let (guess, settled) = if self.path.ends_at(board) {
            (score::finished(board), true)
        } else if let Some(value) = self.context.endgame.value(board) {
            (score::looked_up(board, value), board.seeds() < self.root_seeds)
        } else {
            (score::guessed(board, self.context.network.value(board)), false)
        };
        Node { board, guess, settled }
    }

    /// The mover's score, or a bound on it outside the window; `None` if stopped.
    #[inline(always)]
    pub fn search(&mut self, node: Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let doubt = SEED + depth * SEED * 3 / 4;
        let is_clear = node.guess - doubt >= beta || node.guess + doubt <= alpha;
        if node.settled || depth <= 0 || (is_clear && depth <= PRUNING_DEPTH && beta - alpha == 1) {
            return Some(node.guess);
        }
        self.path.push(node.board);
        let score = match depth {
            1 => Some(self.last_move(node.board, beta)),
            _ => self.expand(node.board, depth, alpha, beta),
        };
        self.path.pop();
        score
    }

    /// One move deep, where sorting and hashing would cost more than they save.
    fn last_move(&mut self, board: Board, beta: i32) -> i32 {
        let mut best = -INFINITE;
        for captures in [true, false] {
            for slot in board.moves().filter(|&slot| board.threatens(slot) == captures) {
                best = best.max(-self.node(board.play(slot)).guess);
                if best >= beta {
                    return best;
                }
            }
        }
        best
    }

    fn expand(&mut self, board: Board, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let key = board.hash() ^ self.salt;
        let known = self.context.table.get(key);
        if let Some(Entry { score, at_least, at_most, .. }) = known.filter(|it| it.depth >= depth)
            && (at_least || score <= alpha)
            && (at_most || score >= beta)
        {
            return Some(score);
        }
        if self.nodes >= self.next_stop {
            self.next_stop = self.nodes + NODES_BETWEEN_STOPS;
            if (self.context.stop)() {
                return None;
            }
        }
        let moves = board.moves();
        let below = depth - i32::from(!moves.is_forced());
        let first = known.filter(|it| it.at_least && moves.has(it.slot)).map(|it| it.slot);
        let (mut best, mut best_slot) = (-INFINITE, 0);
        if let Some(slot) = first {
            let child = self.child(board, slot);
            (best, best_slot) = (-self.search(child, below, -beta, -alpha)?, slot);
        }
        if best < beta {
            let (mut children, mut count) = ([(Node::default(), 0); PITS], 0);
            for slot in moves.filter(|&slot| Some(slot) != first) {
                children[count] = (self.child(board, slot), slot);
                count += 1;
            }
            children[..count].sort_by_key(|(child, _)| child.guess);
            for (tried, &(child, slot)) in (i32::from(first.is_some())..).zip(&children[..count]) {
                let score = match tried {
                    0 => -self.search(child, below, -beta, -alpha)?,
                    _ => self.later_move(child, tried, below, alpha.max(best), beta)?,
                };
                if score > best {
                    (best, best_slot) = (score, slot);
                }
                if best >= beta {
                    break;
                }
            }
        }
        let (at_least, at_most) = (best > alpha, best < beta);
        let entry = Entry { score: best, depth, slot: best_slot, at_least, at_most };
        self.context.table.put(key, entry, self.epoch);
        Some(best)
    }

    #[inline(always)]
    fn child(&mut self, board: Board, slot: usize) -> Node {
        let next = board.play(slot);
        self.context.table.prefetch(next.hash() ^ self.salt);
        self.node(next)
    }

    /// The score of a move after `tried` others. It is first only asked to beat `alpha`, and at less
    /// depth the later it comes and the worse it looks.
    #[inline(always)]
    pub fn later_move(
        &mut self,
        child: Node,
        tried: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let shortfall = ((alpha + child.guess) / SEED).clamp(0, 3);
        let reduction = ((tried.min(3) + shortfall) * (depth + 6) / 20).min(depth - 1).max(0);
        let mut score = -self.search(child, depth - reduction, -alpha - 1, -alpha)?;
        if score > alpha && reduction > 0 {
            score = -self.search(child, depth, -alpha - 1, -alpha)?;
        }
        if score > alpha && score < beta {
            score = -self.search(child, depth, -beta, -alpha)?;
        }
        Some(score)
    }
}
