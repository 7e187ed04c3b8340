//! Follows the best play from a position, one search a move.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::interface::{Engine, Search, Stop};
use crate::rules::{Game, Pit};

/// The thinking behind the first estimated move. Each later one matters less, and gets less.
const FIRST_ESTIMATE: Duration = Duration::from_millis(45);
const SHORTEST_ESTIMATE: Duration = Duration::from_millis(5);

pub struct LineSearch {
    engine: Arc<dyn Engine>,
    /// The game up to the end of the line.
    game: Game,
    moves: Vec<Pit>,
    /// How many of the first moves are given, forced or proven.
    sure: usize,
    /// A position on the line is proven, so those after it are within reach.
    follows_proof: bool,
    proofs_end: Instant,
    current: Option<Box<dyn Search>>,
    estimated_for: Duration,
}

impl LineSearch {
    /// The line that begins with `first`, if that is legal. From `proofs_end` on it only estimates.
    pub fn new(
        engine: Arc<dyn Engine>,
        game: &Game,
        first: Pit,
        proofs_end: Instant,
    ) -> Option<LineSearch> {
        let mut game = game.clone();
        game.make_move(first).ok()?;
        Some(LineSearch {
            engine,
            game,
            moves: vec![first],
            sure: 1,
            follows_proof: false,
            proofs_end,
            current: None,
            estimated_for: Duration::ZERO,
        })
    }

    /// Notes that the position after the first move has been proven.
    pub fn after_proof(self, follows_proof: bool) -> LineSearch {
        LineSearch { follows_proof, ..self }
    }

    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    pub fn proven_moves(&self) -> &[Pit] {
        &self.moves[..self.sure]
    }

    pub fn is_exact(&self) -> bool {
        self.sure == self.moves.len()
    }

    /// How often the turn has changed hands.
    pub fn turns(&self) -> usize {
        let positions = self.game.positions().windows(2).rev().take(self.moves.len());
        positions.filter(|pair| pair[0].turn() != pair[1].turn()).count()
    }

    pub fn has_ended(&self) -> bool {
        self.game.position().turn().is_none()
    }

    /// Thinks about the next move, and adds it once it has had its time.
    pub fn advance(&mut self, stop: Stop) {
        let Some((pit, is_sure)) = self.next_move(stop) else { return };
        if self.game.make_move(pit).is_ok() {
            self.sure += usize::from(is_sure && self.is_exact());
            self.moves.push(pit);
        }
    }

    fn next_move(&mut self, stop: Stop) -> Option<(Pit, bool)> {
        if let [forced] = self.game.position().legal_moves().collect::<Vec<_>>()[..] {
            return Some((forced, true));
        }
        let mut search = self.current.take().or_else(|| self.engine.search(&self.game))?;
        let started = Instant::now();
        let is_provable = self.is_exact() && (self.follows_proof || search.is_within_reach());
        let mut has_had_its_time = false;
        if is_provable && started < self.proofs_end {
            search.prove(stop);
        } else {
            let guesses = (self.moves.len() - self.sure) as u32;
            let time = (FIRST_ESTIMATE / (guesses + 1)).max(SHORTEST_ESTIMATE);
            let left = time.saturating_sub(self.estimated_for);
            let can_improve = search.deepen(&|| stop() || started.elapsed() >= left);
            self.estimated_for += started.elapsed();
            has_had_its_time = !can_improve || self.estimated_for >= time;
        }
        let result = search.result();
        if !(result.exact || has_had_its_time) {
            self.current = Some(search);
            return None;
        }
        (self.follows_proof, self.estimated_for) = (result.exact, Duration::ZERO);
        Some((result.best, result.exact))
    }
}
