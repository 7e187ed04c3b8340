//! Puzzles: endings in which one move alone wins at each step. The rows come from plausible games.
//! Few of those hang on one move, so the seeds that have been captured are dealt afresh.
//!
//! Only seeded chance and a fixed amount of search shape a puzzle, so it is the same on every machine.

use std::ops::RangeInclusive;

use super::board::{Board, PITS, pit_of, seeds_in};
use super::endgame::tables::Endgame;
use super::levels::shallow_move;
use super::network::{Network, SEED};
use super::path::Path;
use super::search::claims::ClaimTable;
use super::search::prover::{Aids, Bound, Prover};
use crate::club::Level;
use crate::engine::coaching::puzzle::{Difficulty, Puzzle};
use crate::engine::interface::PuzzleSearch;
use crate::engine::rng::SplitMix64;
use crate::rules::{BySide, Family, Position, Preset, Side};

/// With fewer seeds the puzzles are too much alike, and with more a wrong move can seldom be proven
/// wrong.
const SEEDS_IN_PLAY: RangeInclusive<i32> = 6..=12;
/// A few endings come up in game after game, so all but one in this many are passed over.
const SIEVE: u64 = 16;
/// The sieve is changed after so many games, in case it lets no puzzle through.
const GAMES_A_SIEVE: u64 = 3000;
/// What the proofs may take in one game.
const NODES: u64 = 25_000;
const REFUTING_DEPTHS: [u8; 5] = [1, 3, 6, 11, 20];
const CLAIM_BYTES: usize = 1 << 17;

/// Plays through seeded games in search of a puzzle.
pub struct PuzzleGenerator {
    difficulty: Difficulty,
    rng: SplitMix64,
    /// Chooses the rows that pass the sieve.
    salt: u64,
    games: u64,
    claims: ClaimTable,
    nodes_left: u64,
}

impl PuzzleSearch for PuzzleGenerator {
    /// Plays one more game, and returns the first puzzle in it.
    fn try_next(&mut self) -> Option<Puzzle> {
        (self.games, self.nodes_left) = (self.games + 1, NODES);
        let salt = self.salt.wrapping_add(self.games / GAMES_A_SIEVE);
        let (mut board, mut path) = (Board::START, Path::starting_at(Board::START));
        while board.seeds() >= *SEEDS_IN_PLAY.start() && self.nodes_left > 0 {
            if SEEDS_IN_PLAY.contains(&board.seeds())
                && SplitMix64(board.hash() ^ salt).next_u64().is_multiple_of(SIEVE)
                && let Some(puzzle) = self.puzzle_with_rows(board)
            {
                return Some(puzzle);
            }
            let level =
                if board.seeds() > *SEEDS_IN_PLAY.end() { Level::Easy } else { Level::Beginner };
            let slot = shallow_move(level, &mut path, board, self.rng.next_u64())?;
            // Even stores keep the game from ending before its rows are sparse.
            board = Some(board.play(slot).with_stores(0, 0)).filter(|&next| !path.ends_at(next))?;
            path.push(board);
        }
        None
    }
}

impl PuzzleGenerator {
    pub fn new(difficulty: Difficulty, seed: u64) -> PuzzleGenerator {
        let mut rng = SplitMix64(SplitMix64(seed).next_u64() ^ difficulty as u64);
        let (salt, claims) = (rng.next_u64(), ClaimTable::new(CLAIM_BYTES));
        PuzzleGenerator { difficulty, rng, salt, games: 0, claims, nodes_left: 0 }
    }

    /// Gives the mover the fewest seeds that still leave a quick win, and tests that position.
    fn puzzle_with_rows(&mut self, rows: Board) -> Option<Puzzle> {
        let (total, most) = (Board::START.seeds(), *self.difficulty.moves().end());
        let (captured, lead) = (total - rows.seeds(), greatest_fair_lead(rows)?);
        let stores = (captured - total / 2..=((captured + lead) / 2).min(total / 2)).rev();
        let stores = stores.map(|store| (store as u8, (captured - store) as u8));
        let is_quick_win = |&(mine, theirs): &(u8, u8)| {
            let board = rows.with_stores(mine, theirs);
            quickest_win(&mut Path::starting_at(board), board, most).is_some()
        };
        let (south, north) = stores.take_while(is_quick_win).last()?;
        let slots = self.line(rows.with_stores(south, north))?;

        let moves = slots.into_iter().zip(Side::BOTH.into_iter().cycle());
        let line = moves.map(|(slot, side)| pit_of(slot, side)).collect();
        let columns = |row, side| -> [u8; PITS] {
            std::array::from_fn(|column| seeds_in(row, pit_of(column, side).index()) as u8)
        };
        let (mine, theirs) = (columns(rows.mine, Side::South), columns(rows.theirs, Side::North));
        let (rows, stores) = (BySide { south: &mine[..], north: &theirs }, BySide { south, north });
        let start = Position::in_family(Family::Oware, rows, stores, Some(Side::South)).ok()?;
        Some(Puzzle { rules: Preset::Oware.rules(), start, line, difficulty: self.difficulty })
    }

    /// The one winning line from `board`, if it has the difficulty's length.
    fn line(&mut self, mut board: Board) -> Option<Vec<usize>> {
        let (mut path, lengths) = (Path::starting_at(board), self.difficulty.moves());
        let (mut line, mut choices) = (Vec::new(), Vec::new());
        let mut most = *lengths.end();
        loop {
            let (length, slot) = quickest_win(&mut path, board, most)?;
            if !board.moves().is_forced() {
                choices.push((path.clone(), board, slot));
            }
            line.push(slot);
            let next = board.play(slot);
            if path.ends_at(next) {
                break;
            }
            path.push(next);
            most = length - 1;
            let reply = longest_defence(&mut path, next, most)?;
            line.push(reply);
            board = next.play(reply);
            path.push(board);
        }
        let (_, start, first) = *choices.first()?;
        // The last choices are the quickest to prove, or to find wanting.
        let is_puzzle = lengths.contains(&choices.len())
            && (self.difficulty == Difficulty::Easy || !is_greediest(start, first))
            && choices.into_iter().rev().all(|(path, at, slot)| self.is_only_win(path, at, slot));
        is_puzzle.then_some(line)
    }

    /// Whether the opponent is proven to hold a draw or better after each of the other moves.
    fn is_only_win(&mut self, path: Path, board: Board, slot: usize) -> bool {
        // The tables are left out, as how many of them are ready differs from run to run.
        let (network, endgame, claims) = (Network::bundled(), &Endgame::default(), &self.claims);
        let aids = Aids { network, endgame, claims, stop: &|nodes| nodes >= self.nodes_left };
        let mut prover = Prover::new(path, board, claims);
        let is_only = board.moves().filter(|&other| other != slot).all(|other| {
            let depths = REFUTING_DEPTHS.into_iter();
            depths
                .map_while(|depth| prover.proves(aids, other, Bound::AtMost(0), depth))
                .any(|it| it)
        });
        self.nodes_left = self.nodes_left.saturating_sub(prover.nodes);
        is_only
    }
}

/// Whether a move captures more than any other, which would give the answer away.
fn is_greediest(board: Board, slot: usize) -> bool {
    let left = |slot| board.play(slot).seeds();
    board.moves().all(|other| other == slot || left(other) > left(slot))
}

/// The greatest lead with which, as the network sees it, no second move would win. `None` unless
/// one move stands out from the others, which spares most of the searches.
fn greatest_fair_lead(rows: Board) -> Option<i32> {
    let loss = |next: Board| next.lead() * SEED + Network::bundled().value(next);
    let mut losses: Vec<i32> = rows.moves().map(|slot| loss(rows.play(slot))).collect();
    losses.sort_unstable();
    let [best, second, ..] = losses[..] else { return None };
    (second - best >= SEED / 2).then(|| second.div_euclid(SEED) + 1)
}

/// The fewest moves, of `most`, in which the mover at the path's end wins, and the first of them.
fn quickest_win(path: &mut Path, board: Board, most: usize) -> Option<(usize, usize)> {
    (1..=most).find_map(|moves| {
        Some((moves, board.moves().find(|&slot| is_lost(path, board.play(slot), moves - 1))?))
    })
}

/// Whether the mover on `board` has lost by the time that the opponent has made so many `moves`.
fn is_lost(path: &mut Path, board: Board, moves: usize) -> bool {
    if path.ends_at(board) || moves == 0 {
        return path.ends_at(board) && board.final_margin() < 0;
    }
    path.push(board);
    let is_lost = board.moves().map(|slot| board.play(slot)).all(|next| {
        if path.ends_at(next) {
            return next.final_margin() > 0;
        }
        path.push(next);
        let is_won = next.moves().any(|slot| is_lost(path, next.play(slot), moves - 1));
        path.pop();
        is_won
    });
    path.pop();
    is_lost
}

/// The reply that holds out longest against a win in `moves`, and then takes the most seeds; `None`
/// if every reply ends the game.
fn longest_defence(path: &mut Path, board: Board, moves: usize) -> Option<usize> {
    let defences = board.moves().filter_map(|slot| {
        let next = Some(board.play(slot)).filter(|&next| !path.ends_at(next))?;
        path.push(next);
        let win = quickest_win(path, next, moves);
        path.pop();
        Some((win?.0, -next.lead(), slot))
    });
    defences.max().map(|(_, _, slot)| slot)
}
