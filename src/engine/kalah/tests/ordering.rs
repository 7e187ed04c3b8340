use super::support::tables;
use crate::engine::kalah::board::{Board, Child, Variant};
use crate::engine::kalah::offline::effort_training;
use crate::engine::kalah::offline::training::every_variant;
use crate::engine::kalah::search::analysis::{Analysis, HashTables, SearchContext};
use crate::engine::kalah::search::claim::Claim;
use crate::engine::kalah::search::effort::{self, Forecaster};
use crate::engine::kalah::search::evaluation::{self, Evaluator};
use crate::engine::kalah::search::network::{BUNDLED, NEURONS, Network};
use crate::engine::kalah::search::ordering::{MoveOrder, Outlook};
use crate::engine::kalah::search::slots::Slots;
use crate::engine::rng::SplitMix64;
use crate::engine::tests::support::scatter;
use crate::rules::{Position, Preset, Rules, Side};

fn random_claim(rules: Rules, most_stones: u32, rng: &mut SplitMix64) -> Claim {
    let board = Board::of(&scatter(rules, 2 + rng.up_to(most_stones - 2) as u8, rng), Side::South);
    let stones = board.stones();
    Claim { board, stones, need: 1 + rng.up_to(stones as u32 - 1), claimant_moves: true }
}

#[test]
fn the_weights_hold_both_networks_of_every_variant() {
    assert_eq!(BUNDLED.len(), Variant::COUNT * (evaluation::ROWS + effort::ROWS) * NEURONS);
}

#[test]
fn a_claim_is_true_if_one_move_of_the_claimant_or_every_reply_keeps_it_so() {
    let mut rng = SplitMix64(1);
    for rules in every_variant() {
        let (endgame, sowings) = (&tables(rules, 8), Variant::of(rules).sowing_table());
        for claimant_moves in [true, false].repeat(200) {
            let claim = Claim { claimant_moves, ..random_claim(rules, 8, &mut rng) };
            let holds = |slot| {
                claim.after(&sowings.sow(claim.board, claim.stones, slot)).verdict(endgame).unwrap()
            };
            let mut moves = claim.board.moves();
            let wanted = if claimant_moves { moves.any(holds) } else { moves.all(holds) };
            assert_eq!(claim.verdict(endgame), Some(wanted), "{rules} {claim:?}");
        }
    }
}

#[test]
fn every_open_move_is_tried_once_however_wild_the_network() {
    let mut rng = SplitMix64(2);
    let wild = Network::new(&[i8::MAX.cast_unsigned(); effort::ROWS * NEURONS]);
    for rules in every_variant() {
        let (endgame, variant) = (&tables(rules, 4), Variant::of(rules));
        let wild = Forecaster::new(&wild, Evaluator::of(variant), endgame);
        for forecaster in [Forecaster::bundled(endgame), wild] {
            for outlook in [Outlook::Open, Outlook::Lost].repeat(10) {
                let claim = random_claim(rules, 72, &mut rng);
                let (mut children, mut open) = ([Child::default(); 8], Slots::NONE);
                for slot in claim.board.moves() {
                    children[slot] = variant.sowing_table().sow(claim.board, claim.stones, slot);
                    if claim.after(&children[slot]).verdict(endgame).is_none() {
                        open.insert(slot);
                    }
                }
                let mut tried: Vec<_> =
                    MoveOrder::new(&forecaster, claim, outlook, &children, open).collect();
                tried.sort_unstable();
                assert_eq!(tried, open.iter().collect::<Vec<_>>(), "{rules} {claim:?}");
            }
        }
    }
}

#[test]
fn the_bundled_forecasts_keep_a_proof_short() {
    let rules = Preset::Kalah.rules().with_stones(3).unwrap();
    let (hashes, endgame) = (&HashTables::new(1 << 20).unwrap(), &tables(rules, 12));
    let mut analysis = Analysis::new(rules, Position::start(rules, Side::South)).unwrap();
    analysis.prove(SearchContext { hashes, endgame, stop: &|| false });
    assert!(analysis.nodes < 130_000, "{} nodes", analysis.nodes);
}

#[test]
fn training_teaches_that_more_stones_take_more_effort() {
    let rules = Preset::Chakot.rules();
    let (endgame, evaluator) = (&tables(rules, 8), Evaluator::of(Variant::of(rules)));
    let network = Network::new(&effort_training::train(rules, evaluator, endgame, 4));
    let effort = |stones| {
        let start = Position::start(rules.with_stones(stones).unwrap(), Side::South);
        let board = Board::of(&start, Side::South);
        let stones = board.stones();
        let claim = Claim { board, stones, need: stones / 2, claimant_moves: true };
        Forecaster::new(&network, evaluator, endgame).effort(claim)
    };
    assert!(effort(1) < effort(2), "{} {}", effort(1), effort(2));
}
