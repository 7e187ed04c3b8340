//! Five tables on a slow home line, left in peace and then with somebody hammering Replay.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::future::join_all;
use tokio::time::{sleep, sleep_until};

use crate::Scale;
use crate::gauges::{self, Timings};
use crate::hall::is_souths_turn;
use crate::loopback::{Club, Message, Person};

const BITS_A_SECOND: u64 = 1_000_000;
const MEMORY_MIB: u32 = 128;
const TABLES: u64 = 5;
/// Between a board and the next click. The boards alone then fill about half of the line.
const THINKING_MILLIS: std::ops::Range<u64> = 1000..4000;
const BETWEEN_PRESSES: Duration = Duration::from_millis(200);

struct Table<'a> {
    south: Person<'a>,
    north: Person<'a>,
    board: Message,
}

#[derive(Default)]
struct Tally {
    responses: Timings,
    boards: Timings,
    missed: u32,
}

impl<'a> Table<'a> {
    async fn begin(south: Person<'a>, north: Person<'a>) -> Table<'a> {
        let challenge = south.types("challenge", &[("opponent", north.into())]).await;
        Table { south, north, board: north.presses(&challenge, "Accept").await }
    }

    /// Makes a random move. Returns false if the game is over, or the click was missed.
    async fn sow(&mut self, rng: &mut Rng, tally: &RefCell<Tally>) -> bool {
        let mut pits = self.board.live_labels();
        pits.retain(|label| label.contains('·'));
        let Some(pit) = rng.choice(pits) else { return false };
        let mover = if is_souths_turn(&self.board) { self.south } else { self.north };
        let (sent, click) = (Instant::now(), mover.press(&self.board, &pit).send());
        let board = click.answer_within(Duration::from_secs(60)).await;
        let tally = &mut *tally.borrow_mut();
        let (Some(board), Some(latency)) = (board, click.latency()) else {
            tally.missed += 1;
            return false;
        };
        tally.responses.add(latency);
        tally.boards.add(sent.elapsed());
        self.board = board;
        true
    }
}

pub async fn run(scale: Scale) {
    for hammered in [false, true] {
        let builder = Club::builder().env("MANCALA_MEMORY_MIB", MEMORY_MIB.to_string());
        let builder = builder.without_env("MANCALA_CLICKS_PER_SECOND");
        let club = builder.settings(|settings| settings.keep_files = false).open().await;
        let new_table = async || Table::begin(club.person("Ana"), club.person("Bo")).await;
        let (mut finished, mut rng) = (new_table().await, Rng::with_seed(1));
        while finished.sow(&mut rng, &RefCell::default()).await {
            sleep(BETWEEN_PRESSES / 2).await;
        }
        let tables = join_all((0..TABLES).map(|_| new_table())).await;

        club.configure(|settings| settings.upload_speed = Some(BITS_A_SECOND));
        let (end, tally) = (Instant::now() + scale.seconds(60), RefCell::<Tally>::default());
        let play = join_all(tables.into_iter().zip(0..).map(async |(mut table, seed)| {
            let mut rng = Rng::with_seed(seed);
            while Instant::now() < end && table.sow(&mut rng, &tally).await {
                sleep(Duration::from_millis(rng.u64(THINKING_MILLIS))).await;
            }
        }));
        let hammer = async {
            let (mut next, mut presses) = (Instant::now(), 0);
            while hammered && next < end {
                drop(finished.south.press(&finished.board, "Replay").send());
                (next, presses) = (next + BETWEEN_PRESSES, presses + 1);
                sleep_until(next.into()).await;
            }
            presses
        };
        let (_, presses) = tokio::join!(play, hammer);

        let is_replay = |it: &Message| it.files().iter().any(|file| file.name == "replay.gif");
        let (Tally { responses, boards, missed }, peak) = (tally.take(), gauges::peak_mib(&club));
        println!("{presses} presses of Replay, {} replays sent", club.versions(is_replay).len());
        println!("  first responses: {responses}; {missed} missed\n  boards: {boards}");
        println!("  {peak:.1} MiB at the peak, of {MEMORY_MIB}");
        assert!(missed == 0 && peak < f64::from(MEMORY_MIB));
    }
}
