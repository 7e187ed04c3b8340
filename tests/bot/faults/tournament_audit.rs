//! Checking each tournament against its games, the clicks and its channel.

use std::collections::{HashMap, HashSet};

use mancala_bot::rules::Side;

use super::audit::{Audit, Life, Stored, rows};
use super::players::Crowd;
use crate::loopback::*;

type Clicks = HashSet<(Id, String)>;

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Tournament {
    pub id: i64,
    pub format: String,
    pub phase: String,
    channel: Id,
    /// Of a pairing.
    pub games: i64,
    rounds: Option<i64>,
    /// In Unix seconds, and absent if it never started.
    started_at: Option<f64>,
    ended_at: Option<f64>,
    /// How long the journal of steps was when it ended.
    steps_before_end: Option<i64>,
    #[sqlx(skip)]
    pub pairings: Vec<Pairing>,
    /// `None` if the channel has been deleted.
    #[sqlx(skip)]
    pub last_posts: Option<Vec<Message>>,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Pairing {
    pub tournament: i64,
    pub round: i64,
    pub south_player: Option<Id>,
    pub north_player: Option<Id>,
    pub first_game: Option<i64>,
    pub second_game: Option<i64>,
    pub scored: i64,
    pub south_half_points: i64,
    pub north_half_points: i64,
    pub south_stones: i64,
    pub north_stones: i64,
    pub verdict: Option<String>,
}

const TOURNAMENTS: &str =
    "SELECT t.*, s.at AS started_at, e.at AS ended_at, e.steps AS steps_before_end
    FROM tournaments t LEFT JOIN phases s ON s.tournament = t.id AND s.phase = 'running'
    LEFT JOIN phases e ON e.tournament = t.id AND e.phase != 'running' ORDER BY t.id";
const PAIRINGS: &str =
    "SELECT p.*, s.player AS south_player, n.player AS north_player FROM pairings p
    LEFT JOIN entrants s ON (s.tournament, s.number) = (p.tournament, p.south)
    LEFT JOIN entrants n ON (n.tournament, n.number) = (p.tournament, p.north) ORDER BY p.number";

pub async fn read(crowd: &Crowd<'_>) -> Vec<Tournament> {
    let club = crowd.club;
    let mut tournaments = rows::<Tournament>(club, TOURNAMENTS).await;
    let pairings = rows::<Pairing>(club, PAIRINGS).await;
    for it in &mut tournaments {
        it.pairings =
            pairings.iter().filter(|pairing| pairing.tournament == it.id).cloned().collect();
        it.last_posts = (!crowd.deleted.borrow().contains(&it.channel)).then(|| {
            let place = crowd.places.borrow()[&it.channel];
            let shown = club.messages_in(place).into_iter();
            shown.filter(|message| message.text().contains("Go to the tournament")).collect()
        });
    }
    tournaments
}

impl Tournament {
    pub fn check(&self, audit: &Audit, clicks: &Clicks) {
        assert!(self.ended_at.is_some(), "it never ended: {self:?}");
        self.check_rounds();
        self.check_games(audit);
        for pairing in &self.pairings {
            self.check_score(pairing, audit, clicks);
        }
        self.check_last_post();
    }

    /// Whether it began in one of these lives and ended in a later one, with no game forfeited.
    pub fn was_played_across_a_kill(&self, audit: &Audit, lives: &[Life]) -> bool {
        let mut games = self.pairings.iter().flat_map(Pairing::games).map(|id| &audit.games[&id]);
        let life_at = |time: Option<f64>| lives.iter().position(|it| time <= Some(it.ended_at));
        let span = life_at(self.started_at).zip(life_at(self.ended_at));
        self.phase == "completed"
            && self.format != "arena"
            && games.all(|game| game.points().is_some())
            && span.is_some_and(|(first, last)| first < last)
    }

    fn check_rounds(&self) {
        let (mut seated, mut met) = (HashSet::new(), HashSet::new());
        for pairing in self.pairings.iter().filter(|_| self.format != "arena") {
            assert!(Some(pairing.round) <= self.rounds, "a round too many: {pairing:?}");
            let mut players = Side::BOTH.map(|side| pairing.player(side));
            for player in players.into_iter().flatten() {
                assert!(seated.insert((pairing.round, player)), "twice in a round: {pairing:?}");
            }
            // A bye is a pairing with nobody, so nobody has two.
            players.sort_unstable();
            if self.format == "swiss" {
                assert!(met.insert(players), "a pairing is repeated: {pairing:?}");
            }
        }
        for pairing in self.pairings.iter().filter(|_| self.format == "knockout") {
            let plays_on = |side| {
                pairing.player(side).is_some_and(|it| seated.contains(&(pairing.round + 1, it)))
            };
            // Of two who drew, only one goes through.
            let is_wrong = match pairing.winner() {
                Some(winner) => plays_on(winner.opponent()),
                None => Side::BOTH.into_iter().all(plays_on),
            };
            assert!(!is_wrong, "plays on though knocked out: {pairing:?}");
        }
    }

    /// Its games are those of its pairings, each once, and nobody plays two at a time.
    fn check_games(&self, audit: &Audit) {
        let games = audit.games.values().filter(|game| game.tournament == Some(self.id));
        let mut unclaimed: HashMap<_, _> = games.map(|game| (game.id, game)).collect();
        let mut busy_until = HashMap::new();
        for pairing in &self.pairings {
            for (id, first) in pairing.games().zip(Side::BOTH) {
                let game = unclaimed.remove(&id);
                let game = game.unwrap_or_else(|| panic!("a game is claimed twice: {pairing:?}"));
                assert!(self.games == 2 || first == Side::South, "a game too many: {pairing:?}");
                assert_eq!(game.replay("").position().turn(), Some(first), "{game:?}");
                let steps = audit.steps_of(id);
                for side in Side::BOTH {
                    assert_eq!(game.player(side), pairing.player(side), "{game:?} in {pairing:?}");
                    let before = busy_until.insert(game.player(side), *steps.end());
                    assert!(before < Some(*steps.start()), "two games at once: {game:?}");
                }
            }
        }
        assert!(unclaimed.is_empty(), "games that are in no pairing: {unclaimed:?}");
    }

    /// Each game that ended in time is scored once, as its moves say. Any other point is a forfeit
    /// by somebody who asked to go, was removed or did not come.
    fn check_score(&self, pairing: &Pairing, audit: &Audit, clicks: &Clicks) {
        let games: Vec<&Stored> = pairing.games().map(|id| &audit.games[&id]).collect();
        let mut points: Vec<i64> = games.iter().filter_map(|game| game.points()).collect();
        let verdict = pairing.verdict.as_deref();
        if verdict == Some("void")
            && games.last().is_some_and(|it| self.was_outlasted_by(it, audit))
        {
            points.truncate(games.len() - 1);
        }
        // A second game that could not be shown is a draw.
        points.extend(games.get(1).filter(|it| it.ending.as_deref() == Some("unseen")).map(|_| 1));
        let (played, south) = (points.len() as i64, points.iter().sum::<i64>());
        let forfeited = pairing.scored - played;
        assert!(forfeited >= 0, "a result is lost: {pairing:?} of {games:?}");
        assert!(pairing.scored <= self.games, "a result counts twice: {pairing:?}");
        let gift = |side| if pairing.winner() == Some(side) { 2 * forfeited } else { 0 };
        let due = [south + gift(Side::South), 2 * played - south + gift(Side::North)];
        let stored = [pairing.south_half_points, pairing.north_half_points];
        assert!(stored == due, "a wrong score, not {due:?}: {pairing:?} of {games:?}");

        let stones = [pairing.south_stones, pairing.north_stones];
        if forfeited == 0 && games.iter().all(|it| it.ending.as_deref() == Some("played-out")) {
            let store = |game: &Stored, side| game.replay(&game.moves).position().store(side);
            let total =
                |side| games[..points.len()].iter().map(|it| i64::from(store(it, side))).sum();
            assert_eq!(stones, Side::BOTH.map::<_, i64>(total), "{pairing:?}");
        }
        let on_the_board = match (stored[0], stones[0]).cmp(&(stored[1], stones[1])) {
            std::cmp::Ordering::Greater => "south",
            std::cmp::Ordering::Equal => "drawn",
            std::cmp::Ordering::Less => "north",
        };
        let has_gone = |side| self.has_gone(pairing, side, audit, clicks);
        let is_right = match (verdict, pairing.winner()) {
            _ if played == self.games && verdict == Some(on_the_board) => true,
            (_, Some(winner)) if has_gone(winner.opponent()) => true,
            (Some("void" | "unseen"), _) => played == 0,
            _ => Side::BOTH.into_iter().all(has_gone) && verdict == Some(on_the_board),
        };
        assert!(is_right, "a wrong verdict: {pairing:?} of {games:?}");
    }

    /// Only an arena ends while games go on.
    fn was_outlasted_by(&self, game: &Stored, audit: &Audit) -> bool {
        // The end is noted after the calls that it cancels, and a game may be what brings it to light.
        let own = audit.games.values().filter(|it| it.tournament == Some(self.id));
        let cancelled = own.filter(|it| it.ending.as_deref() == Some("cancelled")).count();
        self.format == "arena"
            && Some((audit.steps_of(game.id).end() + cancelled) as i64) >= self.steps_before_end
    }

    fn has_gone(&self, pairing: &Pairing, side: Side, audit: &Audit, clicks: &Clicks) -> bool {
        let Some(player) = pairing.player(side) else { return true };
        let [leave, remove] = ["leave".into(), format!("remove:{player}")]
            .map(|it| format!("tournament:{}:{it}", self.id));
        // If both miss a knockout's second game, the first's winner goes through, and is not called.
        let counts = |it: &&Pairing| {
            it.first_game == pairing.first_game
                || self.format == "knockout" && it.round < pairing.round
        };
        let games = self.pairings.iter().filter(counts).flat_map(Pairing::games);
        let missed = |game: &Stored| {
            game.ending.as_deref() == Some("expired")
                && Side::BOTH
                    .into_iter()
                    .any(|it| game.player(it) == Some(player) && !game.is_ready(it))
        };
        games.map(|id| &audit.games[&id]).any(missed)
            || clicks.contains(&(player, leave))
            || clicks.iter().any(|(_, button)| *button == remove)
    }

    fn check_last_post(&self) {
        let Some(posts) = self.last_posts.as_ref().filter(|_| self.started_at.is_some()) else {
            return;
        };
        let [post] = &posts[..] else { panic!("{} last posts: {self:?}", posts.len()) };
        let last =
            self.pairings.last().filter(|_| self.format == "knockout" && self.phase == "completed");
        if let Some(champion) = last.and_then(|last| last.player(last.winner()?)) {
            assert!(
                post.markup().contains(&format!("<@{champion}>")),
                "a wrong champion: {post:?}"
            );
        }
    }
}

impl Pairing {
    fn games(&self) -> impl Iterator<Item = i64> {
        self.first_game.into_iter().chain(self.second_game)
    }

    fn player(&self, side: Side) -> Option<Id> {
        if side == Side::South { self.south_player } else { self.north_player }
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| Some(side.name()) == self.verdict.as_deref())
    }
}
