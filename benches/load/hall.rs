//! Many games between people, played at random. Every answer is checked against the rules, and a
//! game that ends is followed by a new challenge, so the number of open games stays the same.

use std::cell::RefCell;
use std::future::ready;
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::{StreamExt, stream};
use mancala_bot::rules::{BySide, Game, Hole, Rules, Side};

use crate::gauges::Timings;
use crate::loopback::{Club, Message, Person};
use crate::seed::random_move;

/// Enough clicks at once to keep two cores busy while a sync is under way.
pub const CROWD: usize = 128;

struct Table<'a> {
    players: BySide<Person<'a>>,
    game: Game,
    board: Message,
}

pub struct Hall<'a> {
    club: &'a Club,
    /// The tables that wait for no answer.
    idle: RefCell<Vec<Table<'a>>>,
    rng: RefCell<Rng>,
}

impl<'a> Hall<'a> {
    /// Has the board of each of these games posted.
    pub async fn open(club: &'a Club, games: &[(Person<'a>, Person<'a>, Game)]) -> Hall<'a> {
        let tables = stream::iter(games).map(|&(south, north, ref game)| async move {
            let board = south.types("board", &[]).await;
            assert!(shows(&board, game), "not {}: {board:?}", game.position());
            Table { players: BySide { south, north }, game: game.clone(), board }
        });
        let idle = RefCell::new(tables.buffer_unordered(CROWD).collect().await);
        Hall { club, idle, rng: RefCell::new(Rng::with_seed(2)) }
    }

    /// Makes a move in a random game, and returns when its board arrived.
    pub async fn play(&self) -> Instant {
        let mut table = self.take_table();
        let mover = table.game.position().turn().expect("an idle table's game is running");
        let pit = random_move(&table.game, &mut self.rng.borrow_mut()).expect("it has a move");
        let board = table.players[mover].presses(&table.board, &pit.to_string()).await;
        let answered = Instant::now();
        table.game.play(pit).expect("the move is legal");
        assert!(shows(&board, &table.game), "not {}: {board:?}", table.game.position());
        table.board = board;
        if table.game.position().turn().is_none() {
            // Only to keep the driver small.
            self.club.delete(&table.board);
            table = new_table(self.club, table.players).await;
        }
        self.idle.borrow_mut().push(table);
        answered
    }

    /// Has a stranger press a pit in a random game, and be refused.
    pub async fn meddle(&self, stranger: Person<'_>) {
        let table = self.take_table();
        let answer = stranger.presses(&table.board, &table.board.live_labels()[0]).await;
        answer.assert_says("someone else's game");
        self.idle.borrow_mut().push(table);
    }

    /// Closed loop: `crowd` clicks are always waiting, and each answer lets the next one go.
    pub async fn flat_out(&self, crowd: usize, duration: Duration) -> Vec<Duration> {
        let end = Instant::now() + duration;
        let clicks = stream::repeat(()).take_while(|()| ready(Instant::now() < end));
        let timed = clicks.map(|()| async {
            let sent = Instant::now();
            self.play().await - sent
        });
        timed.buffer_unordered(crowd).collect().await
    }

    /// Open loop: clicks come at random (Poisson) times whether or not the bot keeps up, and each
    /// is timed from when it was due, so a stall counts against every click that it delays.
    pub async fn steadily(&self, per_second: f64, duration: Duration) -> Timings {
        let (start, mut rng, timings) = (Instant::now(), Rng::with_seed(3), RefCell::default());
        let after = |due: &Instant| {
            Some(*due + Duration::from_secs_f64(-(1.0 - rng.f64()).ln() / per_second))
        };
        let schedule = std::iter::successors(Some(start), after);
        let clicks = stream::iter(schedule.take_while(|&due| due < start + duration));
        let tables = self.idle.borrow().len();
        clicks
            .then(|due| async move {
                tokio::time::sleep_until(due.into()).await;
                due
            })
            .for_each_concurrent(tables, async |due| {
                let answered = self.play().await;
                Timings::add(&mut timings.borrow_mut(), answered - due);
            })
            .await;
        timings.into_inner()
    }

    fn take_table(&self) -> Table<'a> {
        let mut idle = self.idle.borrow_mut();
        let index = self.rng.borrow_mut().usize(..idle.len());
        idle.swap_remove(index)
    }
}

async fn new_table<'a>(club: &Club, players: BySide<Person<'a>>) -> Table<'a> {
    let opponent = [("opponent", players.north.into())];
    let mut challenge = players.south.types("challenge", &opponent).await;
    if challenge.button("Accept").is_none() {
        // A deferred challenge comes as a follow-up, so that it can notify the opponent.
        let is_theirs = |message: &Message| {
            message.id > challenge.id && message.notified() == [players.north.id()]
        };
        challenge = club.until_message_in(club.home(), is_theirs).await;
    }
    let board = players.north.presses(&challenge, "Accept").await;
    let first = if is_souths_turn(&board) { Side::South } else { Side::North };
    Table { players, game: Game::new(Rules::default(), first), board }
}

/// Whether this is a public board with a picture, whose pits are the mover's in `game`.
fn shows(board: &Message, game: &Game) -> bool {
    let (position, labels) = (game.position(), board.live_labels());
    let has_buttons = match position.turn() {
        None => labels.iter().any(|label| label == "Rematch"),
        Some(side) => position.legal_moves().all(|pit| {
            labels.contains(&format!("{pit} · {}", position.stones(Hole::Pit(side, pit))))
        }),
    };
    has_buttons && !board.is_private() && board.files().iter().any(|file| file.size > 0)
}

/// The picture's alt text ends with the position.
pub fn is_souths_turn(board: &Message) -> bool {
    let alt_text = board.files().first().and_then(|file| file.alt_text.as_deref());
    alt_text.expect("a board has a picture").ends_with("/south")
}
