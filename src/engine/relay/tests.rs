//! The relay engine against the rules module, which it shares no sowing with.

use std::collections::HashMap;
use std::sync::Arc;

use super::analysis::Analysis;
use super::board::{Board, pits};
use super::levels::shallow_move;
use super::tables::Tables;
use super::variant::{KEY_BITS, Variant};
use crate::club::Level;
use crate::engine::interface::{Search, SearchResult};
use crate::engine::rng::SplitMix64;
use crate::rules::{Game, MOST_STONES, Pit, Position, Preset, Rules, Side};

const TABLE_BYTES: usize = 8 << 20;

/// Each game on each board, the narrowest first, with the most stones.
fn variants() -> impl Iterator<Item = Rules> {
    [Preset::Avalanche, Preset::Congkak].into_iter().flat_map(|preset| {
        let (rules, family) = (preset.rules(), preset.rules().family());
        let rules = rules.with_stones(*family.stones().end()).unwrap();
        family.pits().map(move |pits| rules.with_pits(pits).unwrap())
    })
}

fn random_game(rules: Rules, rng: &mut SplitMix64) -> Game {
    let mut game = Game::new(rules, Side::BOTH[rng.up_to(1) as usize]);
    while let moves @ [_, ..] = &game.position().legal_moves().collect::<Vec<_>>()[..] {
        game.make_move(moves[rng.up_to(moves.len() as u32 - 1) as usize]).unwrap();
    }
    game
}

/// A position of a random game with as near to `stones` in play as that game comes.
fn position_with(rules: Rules, stones: u8, rng: &mut SplitMix64) -> Position {
    loop {
        let game = random_game(rules, rng);
        let found = game.positions().iter().find(|it| it.stones_in_play() <= stones).unwrap();
        if found.turn().is_some() {
            return *found;
        }
    }
}

fn after(rules: Rules, position: &Position, pit: Pit) -> Position {
    let mut game = Game::from_position(rules, *position).unwrap();
    game.make_move(pit).unwrap();
    *game.position()
}

/// Plain minimax, remembering what the rows are worth to the mover.
struct Minimax(Rules, HashMap<[Vec<u8>; 2], [Option<i8>; 2]>);

impl Minimax {
    fn margin(&mut self, position: &Position, side: Side) -> i8 {
        let Some(mover) = position.turn() else { return position.lead(side) };
        let rows = Side::BOTH.map(|side| position.row(side).to_vec());
        let (turn, lead) = (usize::from(mover == Side::North), position.lead(mover));
        let worth = self.1.get(&rows).and_then(|known| known[turn]).unwrap_or_else(|| {
            position.legal_moves().map(|pit| self.after(position, pit)).max().unwrap() - lead
        });
        self.1.entry(rows).or_default()[turn] = Some(worth);
        if side == mover { lead + worth } else { -lead - worth }
    }

    fn after(&mut self, position: &Position, pit: Pit) -> i8 {
        self.margin(&after(self.0, position, pit), position.turn().unwrap())
    }
}

fn analysis(tables: &Arc<Tables>, rules: Rules, position: &Position) -> Analysis {
    Analysis::new(Arc::clone(tables), rules, position).unwrap()
}

fn fresh(rules: Rules, position: &Position) -> Analysis {
    analysis(&Arc::new(Tables::new(TABLE_BYTES)), rules, position)
}

#[test]
fn the_fast_board_sows_as_the_rules_do_and_no_two_boards_share_a_key() {
    let (mut rng, mut keys) = (SplitMix64(1), HashMap::new());
    for (rules, _) in variants().flat_map(|rules| (0..40).map(move |game| (rules, game))) {
        let (variant, game) = (Variant::of(rules).unwrap(), random_game(rules, &mut rng));
        for (before, mover) in game.positions().iter().zip(game.movers()) {
            let board = Board::of(rules, before, mover);
            let key = variant.key(variant.rank(board));
            assert_eq!(*keys.entry(key).or_insert((rules, board)), (rules, board));
            assert_eq!(usize::from(board.move_count()), before.legal_moves().count());
            for slot in board.moves() {
                let child = variant.sow(board, board.stones(), slot);
                let next = after(rules, before, pits(rules, mover).nth(slot.into()).unwrap());
                assert_eq!(child.score, next.store(mover) - before.store(mover), "{before}");
                assert_eq!(child.left, next.stones_in_play(), "{before}");
                assert_eq!(child.again, next.turn() == Some(mover), "{before}");
                assert_eq!(child.board, Board::of(rules, &next, next.turn().unwrap_or(mover)));
            }
        }
    }
}

#[test]
fn the_last_key_fits_the_hash() {
    let variant = Variant::of(variants().last().unwrap()).unwrap();
    let rank = variant.rank(Board { own: MOST_STONES.into(), theirs: 0 });
    assert_eq!(rank + 1, variant.boards_up_to(MOST_STONES));
    assert!(variant.key(rank) < 1 << KEY_BITS);
}

#[test]
fn proofs_agree_with_plain_minimax() {
    let (mut rng, tables) = (SplitMix64(2), Arc::new(Tables::new(TABLE_BYTES)));
    for rules in variants() {
        let mut minimax = Minimax(rules, HashMap::new());
        for stones in (3..=17 - rules.pits()).cycle().take(50) {
            let position = position_with(rules, stones, &mut rng);
            let mut search = analysis(&tables, rules, &position);
            search.deepen(&|| true);
            search.prove(&|| false);
            let SearchResult { best, margin, exact } = search.result();
            let wanted = minimax.margin(&position, position.turn().unwrap());
            assert_eq!((margin, exact), (wanted, true), "{rules} {position}");
            assert_eq!(minimax.after(&position, best), wanted, "{rules} {position}");
        }
    }
}

/// These are too deep for minimax, and their turns overflow a proof's beam.
#[test]
fn a_deep_proof_is_the_best_of_its_moves_proofs() {
    let mut rng = SplitMix64(3);
    for (preset, stones) in [(Preset::Avalanche, 24), (Preset::Congkak, 52)].repeat(3) {
        let (rules, tables) = (preset.rules(), Arc::new(Tables::new(TABLE_BYTES)));
        let position = position_with(rules, stones, &mut rng);
        let mover = position.turn().unwrap();
        let margin_after = |pit| {
            let next = after(rules, &position, pit);
            let mut search = analysis(&tables, rules, &next);
            search.prove(&|| false);
            search.result().margin * if next.turn() == Some(mover) { 1 } else { -1 }
        };
        let mut search = fresh(rules, &position);
        search.prove(&|| false);
        let SearchResult { best, margin, .. } = search.result();
        assert_eq!(position.legal_moves().map(margin_after).max(), Some(margin), "{position}");
        assert_eq!(margin_after(best), margin, "{position}");
    }
}

#[test]
fn a_proof_that_is_paused_at_every_chance_loses_no_work() {
    let mut rng = SplitMix64(4);
    for (preset, stones) in [(Preset::Avalanche, 26), (Preset::Congkak, 50)] {
        let position = position_with(preset.rules(), stones, &mut rng);
        let [mut whole, mut sliced] = [(); 2].map(|()| fresh(preset.rules(), &position));
        whole.prove(&|| false);
        let slices = (0..).take_while(|_| {
            sliced.prove(&|| true);
            !sliced.is_proven()
        });
        assert!(slices.count() > 10);
        assert_eq!(sliced.result().margin, whole.result().margin);
        assert!(sliced.nodes() < whole.nodes() / 10 * 11, "{} {}", sliced.nodes(), whole.nodes());
    }
}

#[test]
fn a_second_proof_of_a_position_finds_the_first_in_the_tables() {
    let mut rng = SplitMix64(4);
    for (preset, stones) in [(Preset::Avalanche, 26), (Preset::Congkak, 50)] {
        let position = position_with(preset.rules(), stones, &mut rng);
        let tables = Arc::new(Tables::new(TABLE_BYTES));
        let [first, second] = [(); 2].map(|()| {
            let mut search = analysis(&tables, preset.rules(), &position);
            search.prove(&|| false);
            search.nodes()
        });
        assert!(second < first / 2, "{first} {second}");
    }
}

#[test]
fn the_shortest_slice_a_move_finds_the_chain_that_wins_the_usual_start() {
    for rules in [Preset::Avalanche, Preset::Congkak].map(Preset::rules) {
        let (mut game, tables) =
            (Game::new(rules, Side::North), Arc::new(Tables::new(TABLE_BYTES)));
        while game.position().turn() == Some(Side::North) {
            let mut search = analysis(&tables, rules, game.position());
            search.prove(&|| true);
            assert!(!search.is_proven() || game.moves().len() > 0);
            game.make_move(search.result().best).unwrap();
        }
        assert!(game.position().store(Side::North) > rules.pits() * rules.stones(), "{rules}");
    }
}

#[test]
fn an_estimate_is_never_called_exact_and_a_learnt_margin_is_its_floor() {
    let rules = Preset::Congkak.rules();
    let position = position_with(rules, 12, &mut SplitMix64(5));
    let mut search = fresh(rules, &position);
    assert!(!search.deepen(&|| false) && !search.is_proven());

    let mut proof = fresh(rules, &position);
    proof.prove(&|| false);
    let SearchResult { best, margin, .. } = proof.result();
    let mut taught = fresh(rules, &position);
    taught.learn(best, margin);
    assert!(taught.result().margin >= margin);
    taught.prove(&|| false);
    assert_eq!(taught.result(), proof.result());
}

fn play(game: &mut Game, level: Level, seed: u64) {
    game.make_move(shallow_move(level, game, seed).unwrap()).unwrap();
}

#[test]
fn no_level_below_master_banks_over_a_quarter_on_its_first_turn_from_the_usual_start() {
    for rules in [Preset::Avalanche, Preset::Congkak].map(Preset::rules) {
        for (seed, &level) in (0..60).zip(Level::ALL[..4].iter().cycle()) {
            let mut game = Game::new(rules, Side::South);
            for side in Side::BOTH {
                while game.position().turn() == Some(side) {
                    play(&mut game, level, seed);
                }
                let banked = game.position().store(side);
                assert!(banked <= game.start().stones_in_play() / 4, "{rules} {level:?} {seed}");
            }
        }
    }
}

#[test]
fn each_level_below_master_beats_the_one_below_it() {
    for rules in ["avalanche", "congkak", "avalanche,start=shuffled", "congkak,start=shuffled"] {
        for pair in Level::ALL[..4].windows(2) {
            let wins = (0..100).filter(|&seed| {
                let mut game =
                    Game::draw(rules.parse().unwrap(), Side::BOTH[seed as usize % 2], || seed / 2);
                while let Some(mover) = game.position().turn() {
                    play(&mut game, pair[usize::from(mover == Side::South)], seed);
                }
                game.position().leader() == Some(Side::South)
            });
            assert!(wins.count() >= 65, "{rules} {pair:?}");
        }
    }
}
