//! Comparing three accounts of an evening: what was clicked, what was committed and what was shown.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::{Range, RangeInclusive};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use mancala_bot::rules::{Game, Position, Rules, Side, parse_moves};

use super::game_of;
use crate::loopback::*;
use crate::story::*;

/// Stands for the step of a finished board, whose buttons carry none.
const LAST_STEP: i64 = i64::MAX;

/// Has SQLite itself note every step of every game, in the transaction that makes it, every game
/// that is pruned, and when each tournament starts and ends.
pub async fn start_journal(club: &Club) {
    let sql = "CREATE TABLE journal (game, step, moves, at);
        CREATE TRIGGER note_step AFTER UPDATE ON games
        WHEN new.step != old.step OR new.moves != old.moves BEGIN
            INSERT INTO journal VALUES (new.id, new.step, new.moves, unixepoch('subsec'));
        END;
        CREATE TABLE pruned AS SELECT * FROM games WHERE FALSE;
        CREATE TRIGGER note_pruning BEFORE DELETE ON games BEGIN
            INSERT INTO pruned SELECT * FROM games WHERE id = old.id;
        END;
        CREATE TABLE phases (tournament, phase, steps, at);
        CREATE TRIGGER note_phase AFTER UPDATE OF phase ON tournaments WHEN new.phase != old.phase BEGIN
            INSERT INTO phases SELECT new.id, new.phase, coalesce(max(rowid), 0), unixepoch('subsec') FROM journal;
        END";
    sqlx::raw_sql(sql).execute(&mut club.database().await).await.unwrap();
}

#[derive(Debug, sqlx::FromRow)]
pub struct Stored {
    pub id: i64,
    pub step: i64,
    pub stage: String,
    pub channel: Id,
    pub south: Id,
    pub north: Option<Id>,
    pub bot_level: Option<String>,
    pub stakes: String,
    pub ending: Option<String>,
    pub moves: String,
    /// Whether the bot can edit its message at any time.
    pub in_reach: bool,
    pub tournament: Option<i64>,
    south_ready: bool,
    north_ready: bool,
    guild: Option<Id>,
    clock: i64,
    increment: Option<i64>,
    south_left: Option<i64>,
    north_left: Option<i64>,
    start: Option<String>,
    rules: String,
    first_mover: String,
    ending_side: Option<String>,
    south_before: Option<f64>,
    south_after: Option<f64>,
    north_before: Option<f64>,
    north_after: Option<f64>,
}

pub const GAMES: &str = "SELECT *, by_channel AND message IS NOT NULL AS in_reach FROM games";
const PRUNED: &str = "SELECT *, FALSE AS in_reach FROM pruned";

pub async fn rows<T>(club: &Club, sql: &'static str) -> Vec<T>
where
    T: for<'r> sqlx::FromRow<'r, sqlx::sqlite::SqliteRow> + Send + Unpin,
{
    sqlx::query_as(sql).fetch_all(&mut club.database().await).await.unwrap()
}

impl Stored {
    pub fn replay(&self, moves: &str) -> Game {
        let first = if self.first_mover == "south" { Side::South } else { Side::North };
        let rules: Rules = self.rules.parse().unwrap();
        let mut game = match &self.start {
            Some(start) => Game::from_position(rules, rules.position(start).unwrap()).unwrap(),
            None => Game::new(rules, first),
        };
        for pit in parse_moves(moves).unwrap() {
            game.play(pit).unwrap_or_else(|illegal| panic!("{illegal} in {self:?}"));
        }
        game
    }

    pub fn player(&self, side: Side) -> Option<Id> {
        if side == Side::South { Some(self.south) } else { self.north }
    }

    pub fn is_ready(&self, side: Side) -> bool {
        if side == Side::South { self.south_ready } else { self.north_ready }
    }

    /// The seconds that the last turn began with.
    fn last_allowance(&self) -> i64 {
        let is_souths = self.ending_side.as_deref() == Some("south");
        let left = if is_souths { self.south_left } else { self.north_left };
        self.increment.and(left).unwrap_or(self.clock)
    }

    /// The step that an up-to-date board has, unless this is a challenge that came to nothing.
    pub fn step_to_show(&self) -> Option<i64> {
        match self.ending.as_deref() {
            None => Some(self.step),
            Some("declined" | "withdrawn" | "expired" | "cancelled") => None,
            Some(_) => Some(LAST_STEP),
        }
    }

    /// South's half points, if the game is over and counts.
    fn result(&self) -> Option<i64> {
        let game = self.replay(&self.moves);
        let ending = self.ending.as_deref();
        assert_eq!(ending == Some("played-out"), game.position().turn().is_none(), "{self:?}");
        let both_moved = game.sowings().windows(2).any(|pair| pair[0].mover != pair[1].mover);
        self.points().filter(|_| match ending {
            Some("removed") => false,
            _ => both_moved || ending == Some("played-out"),
        })
    }

    /// South's half points in a tournament, where a game can be lost before both have moved.
    pub fn points(&self) -> Option<i64> {
        match self.ending.as_deref()? {
            "played-out" => {
                Some(1 + i64::from(self.replay(&self.moves).position().lead(Side::South).signum()))
            }
            "draw-agreed" => Some(1),
            _ => Some(if self.ending_side.as_deref()? == "south" { 0 } else { 2 }),
        }
    }
}

/// One version of a game's message.
#[derive(Clone, Copy, Debug)]
pub struct Shown {
    pub message: Id,
    pub game: i64,
    pub step: i64,
    /// None for a challenge.
    position: Option<Position>,
    pub at: SystemTime,
}

impl Shown {
    pub fn read(message: &Message) -> Option<Shown> {
        let step_of =
            |button: &Button| match button.custom_id.as_ref()?.split(':').collect::<Vec<_>>()[..] {
                ["game", _, "accept" | "ready"] => Some(0),
                // A tournament game that has no result ends with its dead pits alone.
                ["game", _, "sow", ..] if message.live_labels().is_empty() => Some(LAST_STEP),
                ["game", _, "sow", step, _] => step.parse().ok(),
                ["game", _, "rematch" | "replay"] => Some(LAST_STEP),
                _ => None,
            };
        // The pits come first, and are there before the game and after it too.
        let step = message.buttons().iter().rev().find_map(step_of)?;
        let position = (step > 0).then(|| position(message));
        Some(Shown {
            message: message.id,
            game: game_of(message)?,
            step,
            position,
            at: message.shown_at,
        })
    }
}

/// One run of the bot.
pub struct Life {
    /// In Unix seconds.
    pub ended_at: f64,
    pub shown: Vec<Shown>,
}

impl Life {
    /// Takes all that has been shown since the last one.
    pub fn until_now(club: &Club) -> Life {
        Life {
            ended_at: UNIX_EPOCH.elapsed().unwrap().as_secs_f64(),
            shown: club.take_versions().iter().filter_map(Shown::read).collect(),
        }
    }
}

fn moment(unix_seconds: f64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs_f64(unix_seconds)
}

pub struct Audit {
    pub games: BTreeMap<i64, Stored>,
    /// The game, its step, its moves then and the time, in the order of committing.
    journal: Vec<(i64, i64, String, f64)>,
}

impl Audit {
    pub async fn read(club: &Club) -> Audit {
        let mut games = rows::<Stored>(club, GAMES).await;
        for pruned in rows::<Stored>(club, PRUNED).await {
            assert!(pruned.step_to_show().is_none(), "a game was pruned: {pruned:?}");
            games.push(pruned);
        }
        Audit {
            games: games.into_iter().map(|game| (game.id, game)).collect(),
            journal: rows(club, "SELECT * FROM journal ORDER BY rowid").await,
        }
    }

    /// Where in the journal a game's first and last steps are, counting from 1.
    pub fn steps_of(&self, game: i64) -> RangeInclusive<usize> {
        let mut own = (1..).zip(&self.journal).filter(|(_, step)| step.0 == game).map(|it| it.0);
        let first = own.next().unwrap_or_else(|| panic!("game {game} never ended"));
        first..=own.last().unwrap_or(first)
    }

    /// Every board that was shown is stored, and no message ever went back to an earlier one.
    pub fn check_shown(&self, lives: &[Life]) {
        let stored: HashMap<_, _> =
            self.journal.iter().map(|(game, step, moves, _)| ((*game, *step), moves)).collect();
        let mut latest = HashMap::new();
        for shown in lives.iter().flat_map(|life| &life.shown) {
            let game = self.games.get(&shown.game).unwrap_or_else(|| panic!("lost: {shown:?}"));
            let before = latest.insert((shown.message, shown.game), shown.step);
            assert!(before <= Some(shown.step), "{shown:?} replaced step {before:?}");
            let Some(position) = shown.position else { continue };
            let step = if shown.step == LAST_STEP { game.step } else { shown.step };
            let moves = stored.get(&(game.id, step)).unwrap_or_else(|| panic!("lost: {shown:?}"));
            let [due, seen] = [*game.replay(moves).position(), position].map(|position| {
                let notation = position.to_string();
                let stones = notation.rsplit_once('/').unwrap().0.to_owned();
                if shown.step == LAST_STEP { stones } else { notation }
            });
            assert_eq!(due, seen, "{shown:?} in {game:?}");
        }
    }

    /// Whoever lost on time had been shown that turn, had had the whole clock since, and did not
    /// run out during an outage. Returns the number of such losses, and of those in which the test
    /// clock may have jumped under a board.
    pub fn check_time_outs(
        &self,
        club: &Story,
        lives: &[Life],
        outages: &[Range<SystemTime>],
    ) -> (usize, usize) {
        // A turn's clock is kept in whole seconds, and is not moved for a board that is prompt.
        const ROUNDING: i64 = 4;
        let first_shown = self.first_showings(lives);
        let (mut time_outs, mut after_a_jump) = (0, 0);
        for (id, step, _, at) in &self.journal {
            let game = &self.games[id];
            if *step != game.step || game.ending.as_deref() != Some("out-of-time") {
                continue;
            }
            let lost = moment(*at);
            let shown = first_shown.get(&(*id, step - 1));
            let shown = shown.unwrap_or_else(|| panic!("lost on a turn never shown: {game:?}"));
            // A whole game's clock has run since the first board, and its remainder since the last.
            let began = first_shown.get(&(*id, 1)).unwrap_or(shown);
            // The bot times a board's way in real seconds, so that a story can skip as soon as it
            // sees the board. A jump of the test clock meanwhile is thus spent by the player.
            let jumped = |way: &Range<SystemTime>| {
                let jumps = club.jumps_within(way.clone()).into_iter();
                let jumps = jumps.filter(|(at, _)| !outages.iter().any(|it| it.contains(at)));
                jumps.map(|(_, seconds)| seconds).sum::<i64>()
            };
            let had = |way: &Range<SystemTime>, moment| {
                jumped(way) + club.seconds_between(way.end, moment) + ROUNDING
            };
            let was_up_by = |moment| {
                had(shown, moment) >= game.last_allowance() && had(began, moment) >= game.clock
            };
            assert!(was_up_by(lost), "lost before the clock had run: {game:?}");
            // A loss that was confirmed just before an outage may be stored just inside it.
            for outage in outages.iter().filter(|outage| outage.contains(&lost)) {
                let is_prompt = lost < outage.start + Duration::from_secs(3);
                assert!(is_prompt && was_up_by(outage.start), "lost during an outage: {game:?}");
            }
            time_outs += 1;
            after_a_jump += usize::from(jumped(shown) + jumped(began) > 0);
        }
        (time_outs, after_a_jump)
    }

    /// For each game and step, when its first board may have been on its way: it ends as the board
    /// is shown, and begins no sooner than the step was stored or that run of the bot began.
    fn first_showings(&self, lives: &[Life]) -> HashMap<(i64, i64), Range<SystemTime>> {
        const LONGEST_WAY: Duration = Duration::from_secs(5);
        let stored: HashMap<_, _> =
            self.journal.iter().rev().map(|(game, step, _, at)| ((*game, *step), *at)).collect();
        let (mut ways, mut life_began) = (HashMap::new(), 0.0);
        for life in lives {
            for &Shown { game, step, at, .. } in &life.shown {
                let earliest =
                    stored.get(&(game, step)).map_or(life_began, |it| it.max(life_began));
                ways.entry((game, step)).or_insert(moment(earliest).max(at - LONGEST_WAY)..at);
            }
            life_began = life.ended_at;
        }
        ways
    }

    /// Each step follows the last, and a person's move or take-back was clicked for that very step.
    /// Returns the number of sowings.
    pub fn check_steps(&self, clicks: &HashSet<(Id, String)>) -> usize {
        let mut latest: HashMap<i64, (i64, &str)> = HashMap::new();
        let mut sowings = 0;
        for (id, step, moves, _) in &self.journal {
            let game = &self.games[id];
            let (from, before) = latest.insert(*id, (*step, moves)).unwrap_or((0, ""));
            assert_eq!(*step, from + 1, "{game:?}");
            let clicked = |side, action: &str| {
                let click = game.player(side).map(|user| (user, format!("game:{id}:{action}")));
                click.is_some_and(|click| clicks.contains(&click))
            };
            match moves.strip_prefix(before) {
                Some("") => {}
                Some(pit) => {
                    let mover = game.replay(before).position().turn().unwrap();
                    let by_bot = mover == Side::North && game.bot_level.is_some();
                    let asked = by_bot || clicked(mover, &format!("sow:{from}:{pit}"));
                    assert!(pit.len() == 1 && asked, "{pit} at step {from} of {game:?}");
                    sowings += 1;
                }
                None => {
                    let action = match game.bot_level {
                        Some(_) => format!("offer:{from}:back"),
                        None => format!("answer:{from}:back:true"),
                    };
                    let asked = Side::BOTH.into_iter().any(|side| clicked(side, &action));
                    assert!(before.starts_with(moves) && asked, "step {from} of {game:?}");
                }
            }
        }
        for game in self.games.values() {
            let last = latest.get(&game.id).copied().unwrap_or((0, ""));
            assert_eq!(last, (game.step, &*game.moves), "{game:?}");
        }
        sowings
    }

    /// Each game that counts is entered once a player with the result that its moves give, and each
    /// rating is an unbroken chain of such games. Returns the number of rated games.
    pub async fn check_results(&self, club: &Club) -> usize {
        let mut expected = HashMap::new();
        for game in self.games.values() {
            let Some(for_south) = game.result() else { continue };
            let south = (for_south, game.south_before.zip(game.south_after));
            assert_eq!(south.1.is_some(), game.stakes == "rated", "{game:?}");
            expected.insert((game.id, game.south), south);
            let north = (2 - for_south, game.north_before.zip(game.north_after));
            expected.extend(game.north.map(|player| ((game.id, player), north)));
        }
        let sql = "SELECT game, player, half_points, rating FROM results ORDER BY id";
        let mut standings: BTreeMap<(Id, Id), (f64, [i64; 3])> = BTreeMap::new();
        let mut rated = HashSet::new();
        for (id, player, points, rating) in rows::<(i64, Id, i64, Option<f64>)>(club, sql).await {
            let game = &self.games[&id];
            let entry = expected.remove(&(id, player));
            let (due, change) = entry.unwrap_or_else(|| panic!("a result too many: {game:?}"));
            assert_eq!((points, rating), (due, change.map(|(_, after)| after)), "{game:?}");
            let Some((before, after)) = change else { continue };
            let (score, tally) =
                standings.entry((game.guild.unwrap(), player)).or_insert((1500.0, [0; 3]));
            assert_eq!(std::mem::replace(score, after), before, "{game:?}");
            tally[points as usize] += 1;
            rated.insert(id);
        }
        assert!(expected.is_empty(), "results that were never entered: {expected:?}");
        let sql = "SELECT guild, player, score, losses, draws, wins FROM standings WHERE board = 'rating'";
        let stored = rows::<(Id, Id, f64, i64, i64, i64)>(club, sql).await.into_iter().map(
            |(guild, player, score, lost, drawn, won)| {
                ((guild, player), (score, [lost, drawn, won]))
            },
        );
        assert_eq!(stored.collect::<BTreeMap<_, _>>(), standings);
        rated.len()
    }

    /// How many of these lives ended with a step committed but not yet shown, and how many with a
    /// result in that state.
    pub fn cut_short(&self, lives: &[Life]) -> (usize, usize) {
        let mut journal = self.journal.iter().peekable();
        let (mut mid_move, mut mid_result) = (0, 0);
        for life in lives {
            let mut unshown = HashMap::new();
            while let Some((id, step, ..)) = journal.next_if(|entry| entry.3 <= life.ended_at) {
                let game = &self.games[id];
                let to_show = if *step == game.step { game.step_to_show() } else { Some(*step) };
                unshown.insert(*id, to_show);
            }
            let is_shown = |id, step| life.shown.iter().any(|s| (s.game, s.step) == (id, step));
            unshown.retain(|&id, step| step.is_some_and(|step| !is_shown(id, step)));
            mid_move += usize::from(unshown.values().any(|&step| step != Some(LAST_STEP)));
            mid_result += usize::from(unshown.values().any(|&step| step == Some(LAST_STEP)));
        }
        (mid_move, mid_result)
    }
}
