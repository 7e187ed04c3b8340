//! Every public item that has been released, with its exact type. The compiler does the checking:
//! if this file must change for a build to pass, other people's code breaks too. Only add to it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::ops::{Index, IndexMut, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use mancala_bot::engine::{Solution, Solver};
use mancala_bot::render::{Scene, Theme, board_png, replay_gif};
use mancala_bot::rules::{
    BySide, Capture, Captured, Game, Hole, IllegalMove, MAX_PITS, MAX_STONES, NotationError, Pit,
    Position, PositionError, Preset, Rules, RulesError, Side, Sowing, format_moves, parse_moves,
};

/// Checks that each type has these traits, and the automatic ones that every released type has.
macro_rules! implements {
    ($($kind:ty),+ => $($bounds:tt)+) => {{
        fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}

/// Checks the types of a struct's public fields.
macro_rules! fields {
    ($kind:ty { $($field:ident: $field_kind:ty),+ }) => {
        $(let _: fn(&mut $kind) -> &mut $field_kind = |value| &mut value.$field;)+
    };
}

#[test]
fn traits() {
    implements!(Side, Pit, Hole, Position, Rules, Preset, Capture, BySide<u8>
        => Copy + Debug + Eq + Hash);
    implements!(Sowing, Captured, Solution, Theme => Copy + Debug + Eq);
    implements!(Game, BySide<String> => Clone + Debug + Eq);
    implements!(Scene<'static> => Clone + Debug);
    implements!(Solver => Sized);
    implements!(Pit => Ord);
    implements!(Side, Pit, Position, Rules => Display);
    implements!(Rules, Preset, Theme, BySide<String> => Default);
    implements!(Rules, Preset, Capture => FromStr<Err = RulesError>);
    implements!(Position => FromStr<Err = NotationError>);
    implements!(BySide<String> => Index<Side, Output = String> + IndexMut<Side>);
    implements!(IllegalMove, PositionError => Error + Copy + Eq);
    implements!(NotationError, RulesError => Error + Clone + Eq);
    implements!(NotationError => From<PositionError>);
}

#[test]
fn constants() {
    const SIZES: (usize, u8) = (MAX_PITS, MAX_STONES);
    const RANGES: [RangeInclusive<u8>; 2] = [Rules::PITS, Rules::STONES];
    const PITS: [Pit; 6] = Pit::ALL;
    const SIDES: [Side; 2] = Side::BOTH;
    const PRESETS: &[Preset] = Preset::ALL;
    const CAPTURES: &[Capture] = Capture::ALL;
    assert_eq!((SIZES, RANGES), ((6, 72), [4..=6, 1..=6]));
    assert_eq!((format_moves(PITS).as_str(), SIDES), ("ABCDEF", [Side::South, Side::North]));
    let presets = {
        use Preset::{Chakot, Kalah, Museum, Quick, Traditional, Young};
        [Traditional, Quick, Young, Museum, Kalah, Chakot]
    };
    let captures = [Capture::Always, Capture::WhenOpposite, Capture::OppositeOnly, Capture::None];
    assert!(PRESETS.starts_with(&presets) && CAPTURES.starts_with(&captures));

    // An enum without fields can be cast, so its order is public too.
    assert_eq!(presets.map(|preset| preset as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(captures.map(|capture| capture as u8), [0, 1, 2, 3]);
    assert_eq!(SIDES.map(|side| side as u8), [0, 1]);
    assert_eq!([Theme::Wood, Theme::HighContrast].map(|theme| theme as u8), [0, 1]);
}

#[test]
fn functions_that_are_const() {
    const {
        let rules = Preset::Kalah.rules().with_extra_turn(true).with_capture(Capture::None);
        let _ = (rules.pits(), rules.stones(), rules.extra_turn());
        let _ = (rules.preset().name(), rules.capture().name(), Side::South.opponent().name());
        let _ = (Pit::ALL[0].index(), Pit::ALL[0].letter());
    }
}

#[test]
fn sides_pits_and_holes() {
    let _: fn(Side) -> Side = Side::opponent;
    let _: fn(Side) -> &'static str = Side::name;
    let _: fn(usize) -> Option<Pit> = Pit::new;
    let _: fn(char) -> Option<Pit> = Pit::from_letter;
    let _: fn(Pit) -> usize = Pit::index;
    let _: fn(Pit) -> char = Pit::letter;
    let _: fn(Side, Pit) -> Hole = Hole::Pit;
    let _: fn(Side) -> Hole = Hole::Store;

    // These three are exhaustive: a new variant or field would break a caller.
    let _ = |(Side::South | Side::North): Side| ();
    let _ = |(Hole::Pit(..) | Hole::Store(_)): Hole| ();
    let _: fn(String, String) -> BySide<String> = |south, north| BySide { south, north };

    fn _from_fn<T>(value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide::from_fn(value)
    }
}

#[test]
fn rule_sets() {
    let _: fn(Capture) -> &'static str = Capture::name;
    let _: fn(Preset) -> &'static str = Preset::name;
    let _: fn(Preset) -> Rules = Preset::rules;
    let _: fn(Rules) -> Preset = Rules::preset;
    let _: [fn(Rules) -> u8; 2] = [Rules::pits, Rules::stones];
    let _: [fn(Rules) -> bool; 2] = [Rules::extra_turn, Rules::is_preset];
    let _: fn(Rules) -> Capture = Rules::capture;
    let _: fn(Rules, u8) -> Result<Rules, RulesError> = Rules::with_pits;
    let _: fn(Rules, u8) -> Result<Rules, RulesError> = Rules::with_stones;
    let _: fn(Rules, bool) -> Rules = Rules::with_extra_turn;
    let _: fn(Rules, Capture) -> Rules = Rules::with_capture;
}

#[test]
fn positions() {
    type Rows<'a> = BySide<&'a [u8]>;
    type Built = Result<Position, PositionError>;
    let _: fn(Rules, Side) -> Position = Position::start;
    let _: fn(Rows, BySide<u8>, Option<Side>) -> Built = Position::new;
    let _: fn(&Position, Rules) -> Result<(), PositionError> = Position::check_fits;
    let _: [fn(&Position) -> Option<Side>; 2] = [Position::turn, Position::leader];
    let _: fn(&Position, Side) -> &[u8] = Position::row;
    let _: fn(&Position, Side) -> u8 = Position::store;
    let _: fn(&Position, Hole) -> u8 = Position::stones;
    let _: fn(&Position) -> u8 = Position::stones_in_play;
    let _: fn(&Position, Side) -> i8 = Position::lead;
    let _: fn(&Position, Rules, Pit) -> Result<Sowing, IllegalMove> = Position::sow;

    // Neither iterator borrows the position.
    fn _columns(
        position: &Position,
    ) -> impl DoubleEndedIterator<Item = Pit> + ExactSizeIterator + Send + Sync + use<> {
        Position::columns(position)
    }
    fn _legal_moves(position: &Position) -> impl Iterator<Item = Pit> + Send + Sync + use<> {
        Position::legal_moves(position)
    }
}

#[test]
fn sowings() {
    fields!(Sowing { mover: Side, from: Pit, stones: u8, landed: Hole, after: Position });
    fields!(Sowing { capture: Option<Captured>, sweep: Option<BySide<u8>> });
    fields!(Captured { column: Pit, opposite: u8, landing_stone: bool });
    let _: fn(&Sowing) -> bool = Sowing::extra_turn;
    let _: fn(Captured) -> u8 = Captured::total;

    fn _drops(sowing: &Sowing) -> impl Iterator<Item = Hole> + Send + Sync + use<> {
        Sowing::drops(sowing)
    }
}

#[test]
fn games() {
    let _: fn(Rules, Side) -> Game = Game::new;
    let _: fn(Rules, Position) -> Result<Game, PositionError> = Game::from_position;
    let _: fn(&mut Game, Pit) -> Result<Sowing, IllegalMove> = Game::play;
    let _: fn(&mut Game, usize) = Game::truncate;
    let _: fn(&Game) -> Rules = Game::rules;
    let _: [fn(&Game) -> &Position; 2] = [Game::start, Game::position];
    let _: [fn(&Game) -> &[Sowing]; 2] = [Game::sowings, Game::last_run];

    fn _moves(game: &Game) -> impl Iterator<Item = Pit> + Send + Sync {
        Game::moves(game)
    }
}

#[test]
fn notation() {
    let _: fn(&str) -> Result<Vec<Pit>, NotationError> = parse_moves;

    fn _format_moves(moves: impl IntoIterator<Item = Pit>) -> String {
        format_moves(moves)
    }
}

#[test]
fn errors() {
    let _: IllegalMove = IllegalMove::GameOver;
    let _: fn(Pit) -> IllegalMove = IllegalMove::NoSuchPit;
    let _: fn(Side, Pit) -> IllegalMove = IllegalMove::EmptyPit;

    let _: fn(usize, usize) -> PositionError = |south, north| PositionError::Width { south, north };
    let _: fn(u8, u8) -> PositionError =
        |found, wanted| PositionError::WrongBoard { found, wanted };
    let _: fn(u32) -> PositionError = PositionError::TooManyStones;
    let _: [PositionError; 2] = [PositionError::EmptyRow, PositionError::Unswept];

    let _: [fn(String) -> NotationError; 3] =
        [NotationError::Shape, NotationError::Count, NotationError::Turn];
    let _: fn(char) -> NotationError = NotationError::Move;
    let _: fn(PositionError) -> NotationError = NotationError::Position;

    let _: [fn(String) -> RulesError; 6] = [
        RulesError::Preset,
        RulesError::Capture,
        RulesError::Pits,
        RulesError::Stones,
        RulesError::ExtraTurn,
        RulesError::Override,
    ];
}

#[test]
fn engine() {
    let _: fn(Rules) -> io::Result<Solver> = Solver::new;
    let _: fn(Solver, usize) -> Solver = Solver::with_threads;
    let _: fn(Solver, Duration) -> Solver = Solver::with_time_limit;
    let _: fn(Solver, bool) -> Solver = Solver::with_book;
    let _: fn(&mut Solver, &Position) -> Result<Solution, PositionError> = Solver::solve;
    fields!(Solution { margin: i8, exact: bool, best: Option<Pit>, nodes: u64 });
}

#[test]
fn render() {
    let _: [fn(&Scene) -> Vec<u8>; 2] = [board_png, replay_gif];

    /// A scene may borrow its game for any time, and can pass for one that borrows it for less.
    fn _scene<'short, 'long: 'short>(game: &'long Game) -> Scene<'short> {
        let new: fn(&'long Game) -> Scene<'long> = Scene::new;
        let _: fn(Scene<'long>, Theme) -> Scene<'long> = Scene::theme;
        let _: fn(Scene<'long>, Side) -> Scene<'long> = Scene::seen_from;
        new(game)
    }
}

/// Hidden from the documentation, but reachable.
#[test]
fn binary() {
    let _: fn() -> ExitCode = mancala_bot::run_binary;
}
