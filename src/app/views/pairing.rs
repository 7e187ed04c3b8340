//! The words for how a tournament's pairing stands.

use super::names::Names;
use super::units::points;
use crate::chat::{Text, say};
use crate::club::tournament::{Decision, Score};
use crate::club::{Ending, Stage};
use crate::rules::{Rules, Side};
use crate::store::StoredGame;

/// For a list of a round's pairings.
pub fn line(score: Score, rules: Rules, name: impl Fn(Side) -> Text) -> Text {
    let side = score.winner.unwrap_or(Side::South);
    let other = side.opponent();
    let by = match score.decision {
        Decision::NotYet => "not-yet",
        Decision::AfterOneGame => "one-game",
        Decision::Games => "games",
        Decision::Stones => "stones",
        Decision::Seed => "seed",
        Decision::Walkover => "walkover",
        Decision::Drawn => "drawn",
        Decision::Void => "nobody",
    };
    say!(
        "tournament-pairing",
        by = by,
        seeds = rules.has_seeds(),
        name = name(side),
        other = name(other),
        won = points(score.half_points[side]),
        lost = points(score.half_points[other]),
        high = score.stones[side],
        low = score.stones[other]
    )
}

/// For the call to a second game, so that each knows what they need.
pub fn so_far(game: &StoredGame, names: &Names) -> Option<Text> {
    let score = game.message.report?.score;
    let [south, north] = names.both();
    (score.decision == Decision::AfterOneGame).then(|| {
        say!(
            "call-so-far",
            seeds = game.rules().has_seeds(),
            south = south,
            north = north,
            south_stones = score.stones.south,
            north_stones = score.stones.north
        )
    })
}

/// For a finished board, where the game's own result does not tell the pairing's.
pub fn verdict(game: &StoredGame, names: &Names) -> Option<Text> {
    let score = game.message.report.filter(|it| it.is_latest && game.is_over())?.score;
    let has_two_games = game.tournament()?.of > 1;
    match score.decision {
        _ if game.stage() == Stage::Over(Ending::Unseen) => None,
        Decision::NotYet | Decision::AfterOneGame => None,
        Decision::Void => Some(say!("game-too-late-to-count")),
        decision => (has_two_games || decision == Decision::Seed).then(|| {
            say!("game-round-result", result = line(score, game.rules(), |it| names.text(it)))
        }),
    }
}
