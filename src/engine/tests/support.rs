//! Positions to test on, and the slow but obvious reference that the engine is compared with.

use std::collections::HashMap;
use std::iter;

use tempfile::TempDir;

use crate::engine::config::EngineConfig;
use crate::engine::rng::SplitMix64;
use crate::rules::{BySide, Game, Pit, Position, Preset, Rules, Side};

/// Plain minimax on the public rules, sharing nothing with the engine.
pub struct Minimax {
    rules: Rules,
    known: HashMap<Position, i8>,
}

impl Minimax {
    pub fn new(rules: Rules) -> Minimax {
        Minimax { rules, known: HashMap::new() }
    }

    /// The final margin for `side`.
    pub fn margin(&mut self, position: &Position, side: Side) -> i8 {
        let Some(mover) = position.turn() else { return position.lead(side) };
        let margin = self.known.get(position).copied().unwrap_or_else(|| {
            let best = position.legal_moves().map(|pit| self.after(position, pit)).max().unwrap();
            self.known.insert(*position, best);
            best
        });
        if side == mover { margin } else { -margin }
    }

    /// The mover's final margin after sowing `pit`.
    pub fn after(&mut self, position: &Position, pit: Pit) -> i8 {
        let sowing = position.sow(self.rules, pit).unwrap();
        self.margin(&sowing.after, sowing.mover)
    }
}

/// An unfinished position with this many stones in play, at least two. Some have them in a heap.
pub fn scatter(rules: Rules, stones: u8, rng: &mut SplitMix64) -> Position {
    let last = u32::from(rules.pits()) - 1;
    let mut rows = BySide::from_fn(|_| vec![0; usize::from(rules.pits())]);
    let heaping = rng.up_to(100);
    let (mut side, mut column) = (Side::South, 0);
    for stone in 0..usize::from(stones) {
        if stone < 2 || rng.up_to(100) >= heaping {
            side = Side::BOTH[if stone < 2 { stone } else { rng.up_to(1) as usize }];
            column = rng.up_to(last) as usize;
        }
        rows[side][column] += 1;
    }
    let stores = BySide::from_fn(|_| rng.up_to(u32::from(72 - stones).min(6) / 2) as u8);
    let turn = Side::BOTH[rng.up_to(1) as usize];
    Position::new(BySide::from_fn(|side| &rows[side][..]), stores, Some(turn)).unwrap()
}

pub fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules, Side::South);
    game.make_moves(moves).unwrap();
    game
}

pub fn config() -> (EngineConfig, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (EngineConfig { cache_dir: folder.path().to_owned(), memory_mib: 128 }, folder)
}

/// Too deep to prove, so its jobs stay in the queue.
pub fn endless() -> Rules {
    Preset::Young.rules().with_stones(6).unwrap()
}

/// The final margin for `side` in any family, from the whole tree; `None` if that is large.
pub fn plain_minimax(game: &Game, side: Side) -> Option<i8> {
    fn margin(game: &mut Game, side: Side, nodes: &mut u32) -> Option<i8> {
        *nodes = nodes.checked_sub(1)?;
        let (position, moves, mut margins) = (*game.position(), game.moves().len(), Vec::new());
        for pit in position.legal_moves() {
            game.make_move(pit).unwrap();
            margins.push(margin(game, side, nodes)?);
            game.truncate(moves);
        }
        let is_mover = position.turn() == Some(side);
        let best = if is_mover { margins.iter().max() } else { margins.iter().min() };
        Some(best.copied().unwrap_or(position.lead(side)))
    }
    margin(&mut game.clone(), side, &mut 2000)
}

/// Random games of every family, each taken back from its end as far as `plain_minimax` can see.
pub fn small_games() -> Vec<Game> {
    let mut rng = SplitMix64(1);
    let presets =
        [Preset::Traditional, Preset::Chakot, Preset::Oware, Preset::Avalanche, Preset::Congkak];
    let ending = |preset: Preset| {
        let mut game = Game::new(preset.rules(), Side::South);
        while let Some(pit) = game.position().legal_moves().max_by_key(|_| rng.next_u64()) {
            game.make_move(pit).unwrap();
        }
        let shorter = |game: &Game| {
            let mut earlier = game.clone();
            earlier.truncate(game.moves().len().checked_sub(1)?);
            plain_minimax(&earlier, Side::South).map(|_| earlier)
        };
        iter::successors(shorter(&game), shorter).last()
    };
    let games: Vec<Game> = presets.repeat(12).into_iter().filter_map(ending).collect();
    assert!(presets.iter().all(|&preset| games.iter().any(|it| it.rules().preset() == preset)));
    games
}
