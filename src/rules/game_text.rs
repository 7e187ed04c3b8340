//! A whole game as free text: a position, moves, or a position and then moves.

use super::errors::{IllegalMove, PositionError};
use super::family::Family;
use super::game::Game;
use super::limits::MOST_CHARACTERS;
use super::notation::{NotationError, format_moves};
use super::pit::Pit;
use super::position::Position;
use super::rule_set::Rules;
use super::side::{BySide, Side};
use super::text_error::{MoveFault, PositionFault, TextError};
use super::typed::{Item, Sign, items, plain, signs, unmixed_items};

/// Reads a game as people type and paste it. Without a position it begins at the usual start, with
/// South to move.
pub(crate) fn read_game(rules: Rules, text: &str) -> Result<Game, TextError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(TextError::TooLong);
    }
    read(rules, text, unmixed_items)
}

/// [`read_game`] for the command line, which has no limit of length and takes letters among digits.
pub(crate) fn read_long_game(rules: Rules, text: &str) -> Result<Game, TextError> {
    read(rules, text, items)
}

/// Finds the moves in a list.
type Items = fn(&[Sign]) -> Vec<Item>;

fn read(rules: Rules, text: &str, items: Items) -> Result<Game, TextError> {
    let signs = signs(text);
    if begins_with_position(&signs) {
        return game_from_position(rules, &signs, items);
    }
    match items(&signs) {
        moves if rules.is_shuffled() && !moves.is_empty() => Err(TextError::NoStart),
        moves => play(Game::new(rules, Side::South), &moves),
    }
}

/// Reads a game that must begin with its position.
pub(crate) fn read_from_position(rules: Rules, text: &str) -> Result<Game, TextError> {
    game_from_position(rules, &signs(text), items)
}

/// Reads moves alone, and plays them after those of `game`.
pub(crate) fn read_moves(game: Game, text: &str) -> Result<Game, TextError> {
    play(game, &items(&signs(text)))
}

pub(crate) fn has_position(text: &str) -> bool {
    begins_with_position(&signs(text))
}

/// The shortest text that reads back as this game. Capitals alone are columns in every family.
pub(crate) fn write_game(game: &Game) -> String {
    let (rules, start, moves) = (game.rules(), game.start(), format_moves(game.moves()));
    if !rules.is_shuffled() && *start == Position::start(rules, Side::South) {
        moves
    } else {
        format!("{start} {moves}").trim_end().to_owned()
    }
}

fn begins_with_position(signs: &[Sign]) -> bool {
    let first = signs.iter().find(|sign| !sign.is_filler());
    // A list such as `C/F` has a wrong move, and is no attempt at a position.
    let slashes = signs.iter().filter(|sign| sign.plain == '/').count();
    slashes >= 4 || (slashes > 0 && first.is_some_and(|sign| sign.plain.is_ascii_digit()))
}

fn game_from_position(rules: Rules, signs: &[Sign], items: Items) -> Result<Game, TextError> {
    // A hyphen right before the first number is a minus sign, and so is wrong.
    let is_minus = |at: usize| {
        signs[at].plain == '-' && signs.get(at + 1).is_some_and(|it| it.plain.is_ascii_digit())
    };
    let first = (0..signs.len()).find(|&at| !signs[at].is_filler() || is_minus(at));
    let signs = &signs[first.unwrap_or(0)..];
    let parts: Vec<&[Sign]> = signs.splitn(5, |sign| sign.plain == '/').collect();
    let [south, south_store, north, north_store, rest] = parts[..] else {
        return Err(PositionFault::Shape(plain(signs).trim().to_owned()).into());
    };
    let (south, south_store) = (row(south)?, count(&plain(south_store))?);
    let (north, north_store) = (row(north)?, count(&plain(north_store))?);
    let (turn, moves) = turn(rest)?;
    let rows = BySide { south: &south[..], north: &north[..] };
    let game = game_at(rules, rows, BySide { south: south_store, north: north_store }, turn)?;
    play(game, &items(moves))
}

/// Counts with commas or spaces between them.
fn row(signs: &[Sign]) -> Result<Vec<u8>, PositionFault> {
    let text = plain(signs);
    text.split([',', ' ']).filter(|word| !word.is_empty()).map(count).collect()
}

fn count(text: &str) -> Result<u8, PositionFault> {
    text.trim().parse().map_err(|_| PositionFault::Count(text.trim().to_owned()))
}

/// The side to move, and what follows its name.
fn turn(signs: &[Sign]) -> Result<(Option<Side>, &[Sign]), PositionFault> {
    let signs = &signs[signs.iter().take_while(|sign| sign.plain == ' ').count()..];
    let named = |turn: Option<Side>| {
        let name = turn.map_or("over", Side::name);
        let (word, rest) = signs.split_at_checked(name.len())?;
        plain(word).eq_ignore_ascii_case(name).then_some((turn, rest))
    };
    [Some(Side::South), Some(Side::North), None].into_iter().find_map(named).ok_or_else(|| {
        let word = signs.iter().take_while(|sign| !sign.is_filler());
        PositionFault::Turn(word.map(|sign| sign.plain).collect())
    })
}

fn game_at(
    rules: Rules,
    rows: BySide<&[u8]>,
    stores: BySide<u8>,
    turn: Option<Side>,
) -> Result<Game, PositionFault> {
    let (south, north, wanted) = (rows.south.len(), rows.north.len(), rules.pits());
    if [south, north] != [usize::from(wanted); 2] {
        return Err(PositionFault::Pits { south, north, wanted });
    }
    let position = Position::in_family(rules.family(), rows, stores, turn);
    position.and_then(|start| Game::from_position(rules, start)).map_err(|error| match error {
        PositionError::TooManyStones(found) | PositionError::Overfull { found, .. } => {
            PositionFault::TooManyStones { found, most: rules.family().most_stones() }
        }
        other => PositionFault::WrongTurn(other),
    })
}

fn play(mut game: Game, moves: &[Item]) -> Result<Game, TextError> {
    let has = |letters: std::ops::RangeInclusive<char>| {
        moves.iter().any(|item| matches!(item, Item::Move(sign) if letters.contains(&sign.plain)))
    };
    let is_mixed = game.rules().family() == Family::Oware && has('A'..='F') && has('a'..='f');
    for (number, &item) in (1..).zip(moves) {
        let (before, Item::Move(sign) | Item::Unclear(sign)) = (*game.position(), item);
        let played = match item {
            Item::Move(_) => play_one(&mut game, sign.plain, number, is_mixed),
            Item::Unclear(_) => Err(MoveFault::UnclearNumber),
        };
        played.map_err(|fault| TextError::Move { number, typed: sign.typed, before, fault })?;
    }
    Ok(game)
}

fn play_one(game: &mut Game, sign: char, number: usize, is_mixed: bool) -> Result<(), MoveFault> {
    let mover = game.position().turn().ok_or(MoveFault::GameOver)?;
    let last = Pit::COLUMNS[usize::from(game.rules().pits()) - 1];
    let pit = game.pit_named(sign, number, is_mixed).map_err(|error| match error {
        NotationError::Case(..) => MoveFault::WrongCase(mover),
        _ => MoveFault::NotAPit { last },
    })?;
    game.make_move(pit).map_err(|why| match why {
        IllegalMove::EmptyPit(side, pit) => MoveFault::EmptyPit(side, pit),
        IllegalMove::MustFeed(side, pit) => MoveFault::MustFeed(side, pit),
        _ => MoveFault::NotAPit { last },
    })
}
