//! What the stories share: a club whose dice and clock the test controls, and two people at a board.

use std::ops::{Deref, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::SystemTime;

use mancala_bot::engine::Solver;
use mancala_bot::rules::{Pit, Position, Preset, Rules, Side};
use tempfile::TempDir;

use crate::loopback::*;

pub const MINUTE: i64 = 60;
pub const DAY: i64 = 24 * 60 * MINUTE;

pub struct Story {
    club: Club,
    clock: TempDir,
    skipped: AtomicI64,
    skips: Mutex<Vec<(SystemTime, i64)>>,
}

impl Deref for Story {
    type Target = Club;

    fn deref(&self) -> &Club {
        &self.club
    }
}

impl Story {
    /// The bot speaks the pseudo-locale, so any word that came from no catalogue fails the story.
    /// The loopback turns the rest back into English.
    pub async fn open() -> Story {
        Story::with(Club::builder().in_pseudo_locale()).await
    }

    pub async fn with(builder: ClubBuilder) -> Story {
        let clock = TempDir::new().unwrap();
        let builder = builder
            .env("MANCALA_TEST_SEED", "1")
            .env("MANCALA_TEST_CLOCK_FILE", clock.path().join("skip"));
        Story {
            club: builder.open().await,
            clock,
            skipped: AtomicI64::new(0),
            skips: Mutex::default(),
        }
    }

    /// The seconds that the bot has lived through between two real moments, skips included.
    pub fn seconds_between(&self, from: SystemTime, to: SystemTime) -> i64 {
        let real = to.duration_since(from).unwrap_or_default().as_secs() as i64;
        real + self.jumps_within(from..to).iter().map(|(_, seconds)| seconds).sum::<i64>()
    }

    /// Each skip forward: when it was made, and its seconds.
    pub fn jumps_within(&self, span: Range<SystemTime>) -> Vec<(SystemTime, i64)> {
        let skips = self.skips.lock().unwrap();
        skips.iter().filter(|(at, seconds)| span.contains(at) && *seconds > 0).copied().collect()
    }

    /// Lets time pass at once or, if `seconds` is negative, sets the clock back.
    pub fn skip(&self, seconds: i64) {
        self.skips.lock().unwrap().push((SystemTime::now(), seconds));
        let skipped = self.skipped.fetch_add(seconds, Ordering::Relaxed) + seconds;
        let draft = self.clock.path().join("draft");
        std::fs::write(&draft, skipped.to_string()).unwrap();
        std::fs::rename(draft, self.clock.path().join("skip")).unwrap();
    }

    /// The bot's time, in Unix seconds.
    pub fn time(&self) -> i64 {
        std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64
            + self.skipped.load(Ordering::Relaxed)
    }

    /// Skips to the next noon, UTC, so that no day, week or month turns in the middle of a test.
    pub fn skip_to_noon(&self) {
        self.skip((DAY / 2 - self.time()).rem_euclid(DAY));
    }

    pub async fn count(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&mut self.database().await).await.unwrap()
    }

    /// Waits until the bot has done all that was due, so that what is still absent will not come.
    pub async fn until_nothing_is_due(&self) {
        let sql = "SELECT count(*) FROM games, pulse WHERE wake_at <= ? - downtime";
        let mut database = self.database().await;
        for _ in 0..1200 {
            if sqlx::query_scalar::<_, i64>(sql)
                .bind(self.time())
                .fetch_one(&mut database)
                .await
                .unwrap()
                == 0
            {
                return;
            }
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
        panic!("the bot left work undone");
    }

    /// Plays a person's side against the bot until the game ends.
    pub async fn play_the_bot(
        &self,
        person: Person<'_>,
        board: &Message,
        choose: impl Fn(&Position) -> Pit,
    ) -> Message {
        loop {
            let board =
                self.until(board, |board| position(board).turn() != Some(Side::North)).await;
            if position(&board).turn().is_none() {
                return board;
            }
            person.presses(&board, &label(choose(&position(&board)))).await;
        }
    }
}

/// The position that a board's alt text gives, or its words if it has no picture.
pub fn position(board: &Message) -> Position {
    let notation = match board.files().first().and_then(|file| file.alt_text.as_deref()) {
        Some(alt_text) => alt_text.rsplit(' ').next().map(str::to_owned),
        None => notation_in_words(&board.text()),
    };
    let notation = notation.unwrap_or_else(|| panic!("no board in {board:?}"));
    let others = [Preset::Oware, Preset::Congkak].map(|game| game.rules().position(&notation));
    [notation.parse()].into_iter().chain(others).flatten().next().expect(&notation)
}

/// Words do not say whose turn it was in a game that was cut short, so that is given as South's.
fn notation_in_words(text: &str) -> Option<String> {
    let row = |name: &str| {
        let line = text.split_once(&format!(", {name} row: "))?.1.lines().next()?;
        let (pits, store) = line.trim_end_matches('.').split_once(". Store: ")?;
        let pits: Vec<_> = pits.split(", ").map(|pit| &pit[2..]).collect();
        Some((pits.join(","), store))
    };
    let ((south, south_store), (north, north_store)) = (row("bottom")?, row("top")?);
    let turn = if text.contains("turn (top row)") || text.contains("is thinking") {
        "north"
    } else if south.chars().all(|c| "0,".contains(c)) {
        "over"
    } else {
        "south"
    };
    Some(format!("{south}/{south_store}/{north}/{north_store}/{turn}"))
}

pub fn label(pit: Pit) -> String {
    format!("{pit} ·")
}

pub fn live_pits(message: &Message) -> Vec<String> {
    message.live_labels().into_iter().filter(|label| label.contains('·')).collect()
}

/// The first `<t:SECONDS:R>` in a message.
pub fn timestamp(message: &Message) -> i64 {
    message
        .text()
        .split("<t:")
        .nth(1)
        .and_then(|rest| rest.split_once(":R>")?.0.parse().ok())
        .unwrap()
}

#[track_caller]
pub fn assert_private(reply: &Message, words: &str) {
    assert!(reply.is_private(), "{reply:?}");
    reply.assert_says(words);
}

/// Presses the offer's button on the board, and says yes to the question.
pub async fn agree(person: Person<'_>, board: &Message, offer: &str) -> Message {
    person.presses(&person.presses(board, offer).await, "Yes, ").await
}

/// Waits for the review that a press or a command has asked for.
pub async fn reviewed(club: &Club, progress: &Message) -> Message {
    club.until(progress, |it| it.text().contains("Accuracy") && !it.text().contains("⏳")).await
}

/// Waits until an analysis board has all that the engine will find.
pub async fn analysed(club: &Club, board: &Message) -> Message {
    let is_later = |it: &Message| it.edits() >= board.edits();
    club.until(board, |it| is_later(it) && !it.text().contains("⏳")).await
}

/// The mover's final margin after each pit.
pub fn margins(solver: &mut Solver, rules: Rules, before: Position) -> Vec<(i8, Pit)> {
    let margin = |pit| {
        let after = before.sow(rules, pit).unwrap().after;
        let margin = solver.solve(&after).unwrap().margin;
        (if after.turn().or(Some(Side::South)) == before.turn() { margin } else { -margin }, pit)
    };
    before.legal_moves().map(margin).collect()
}

pub async fn forget(person: Person<'_>) -> Message {
    person.presses(&person.types("forget-me", &[]).await, "Yes, forget me").await
}

pub fn alt_text(message: &Message) -> String {
    message.files()[0].alt_text.clone().unwrap().replace(['\u{2068}', '\u{2069}'], "")
}

/// How many buttons each row has.
pub fn shape(message: &Message) -> Vec<usize> {
    message.rows().iter().map(Vec::len).collect()
}

pub struct Match<'a> {
    pub south: Person<'a>,
    pub north: Person<'a>,
    pub board: Message,
}

impl<'a> Match<'a> {
    pub async fn begin(
        south: Person<'a>,
        north: Person<'a>,
        options: &[(&str, Argument)],
    ) -> Match<'a> {
        let options = [&[("opponent", north.into())], options].concat();
        let challenge = south.types("challenge", &options).await;
        Match { south, north, board: north.presses(&challenge, "Accept").await }
    }

    /// A game in which both have moved, so that its result counts.
    pub async fn under_way(
        south: Person<'a>,
        north: Person<'a>,
        options: &[(&str, Argument)],
    ) -> Match<'a> {
        let mut game = Match::begin(south, north, options).await;
        game.pass_turn().await;
        game.pass_turn().await;
        game
    }

    /// A short rated game that `winner` wins by resignation.
    pub async fn won_by(winner: Person<'a>, loser: Person<'a>) -> Match<'a> {
        let mut game = Match::under_way(winner, loser, &[]).await;
        game.resign(loser).await;
        game
    }

    pub fn position(&self) -> Position {
        position(&self.board)
    }

    pub fn mover(&self) -> Person<'a> {
        if self.position().turn() == Some(Side::South) { self.south } else { self.north }
    }

    pub fn waiter(&self) -> Person<'a> {
        if self.position().turn() == Some(Side::South) { self.north } else { self.south }
    }

    pub async fn sow(&mut self, pit: Pit) {
        self.board = self.mover().presses(&self.board, &label(pit)).await;
    }

    /// Sows the leftmost pit until it is the other player's turn.
    pub async fn pass_turn(&mut self) {
        let turn = self.position().turn();
        while self.position().turn() == turn {
            self.sow(self.position().legal_moves().next().unwrap()).await;
        }
    }

    pub async fn play_out(&mut self) {
        while self.position().turn().is_some() {
            self.pass_turn().await;
        }
    }

    pub async fn resign(&mut self, person: Person<'a>) {
        let question = person.presses(&self.board, "Resign").await;
        person.presses(&question, "Yes, resign").await;
        // A click on the outdated board gives the finished one, with no waiting.
        self.board = person.presses(&self.board, "Resign").await;
    }
}
