//! Games to test on, and the slow but obvious reference that the engine is compared with.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::engine::config::EngineConfig;
use crate::engine::oware::OwareEngine;
use crate::engine::rng::SplitMix64;
use crate::rules::{BySide, Family, Game, Pit, Position, Preset, Side};

/// An engine whose tables are never built.
pub fn engine() -> OwareEngine {
    OwareEngine::new(&EngineConfig { cache_dir: "unused".into(), memory_mib: 128 })
}

pub fn start(first: Side) -> Game {
    Game::new(Preset::Oware.rules(), first)
}

pub fn at(position: &str) -> Game {
    let rules = Preset::Oware.rules();
    Game::from_position(rules, rules.position(position).unwrap()).unwrap()
}

pub fn after(game: &Game, pit: Pit) -> Game {
    let mut next = game.clone();
    next.make_move(pit).unwrap();
    next
}

/// An unfinished game with so many seeds in play, some in a heap, and any number in the stores.
pub fn scatter(seeds: u8, rng: &mut SplitMix64) -> Game {
    loop {
        let (mut pits, mut pit, heaping) = ([0; 12], rng.up_to(11), rng.up_to(100));
        for _ in 0..seeds {
            pit = if rng.up_to(100) < heaping { pit } else { rng.up_to(11) };
            pits[pit as usize] += 1;
        }
        let captured = rng.up_to(u32::from(48 - seeds));
        let south = ((captured + rng.up_to(2 * u32::from(seeds)) - i32::from(seeds)) / 2).max(0);
        let stores = BySide { south: south as u8, north: (captured - south).max(0) as u8 };
        let rows = BySide { south: &pits[..6], north: &pits[6..] };
        let turn = Side::BOTH[rng.up_to(1) as usize];
        if let Ok(position) = Position::in_family(Family::Oware, rows, stores, Some(turn)) {
            return Game::from_position(Preset::Oware.rules(), position).unwrap();
        }
    }
}

/// Plays a random move; `None` once the game is over.
pub fn play_at_random(game: &mut Game, rng: &mut SplitMix64) -> Option<()> {
    let pit = game.position().legal_moves().max_by_key(|_| rng.next_u64())?;
    game.make_move(pit).ok()
}

/// Says to stop at every `polls`th asking, which unlike a clock is the same on every machine.
pub fn every(polls: u32) -> impl Fn() -> bool + Sync {
    let count = AtomicU32::new(1);
    move || count.fetch_add(1, Relaxed).is_multiple_of(polls)
}

/// Whether `side` can force a final margin of `least`, by plain minimax over whole games on the
/// public rules. `None` if that takes more than `budget` moves.
pub fn can_force(game: &mut Game, side: Side, least: i8, budget: &mut u32) -> Option<bool> {
    let position = *game.position();
    let (lead, seeds) = (position.lead(side), position.stones_in_play().cast_signed());
    if lead - seeds >= least || lead + seeds < least {
        return Some(lead >= least);
    }
    let (played, is_mover) = (game.moves().len(), position.turn() == Some(side));
    for pit in position.legal_moves() {
        *budget = budget.checked_sub(1)?;
        game.make_move(pit).unwrap();
        let forced = can_force(game, side, least, budget);
        game.truncate(played);
        if forced? == is_mover {
            return forced;
        }
    }
    Some(!is_mover)
}
