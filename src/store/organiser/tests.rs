//! Voiding, bars and seasons against what the same games would have left without them.

use fastrand::Rng;
use tempfile::TempDir;

use super::Act;
use crate::club::organiser::Deed;
use crate::club::{
    DAY, GameId, GuildId, HOUR, Leaderboard, Match, MessageLocation, Player, Preferences, Ranking,
    Reach, Seat, Tally, Terms, Timestamp, Uptime, UserId, Venue,
};
use crate::i18n::Locale;
use crate::rules::{BySide, Family, Game, Rules, Side};
use crate::store::{Record, Standing, Store, StoredGame};

/// Monday 1 January 2024, 00:00 UTC.
const NEW_YEAR: Timestamp = Timestamp(1_704_067_200);

struct Club {
    store: Store,
    now: Timestamp,
    games: u64,
    _folder: TempDir,
}

fn guild() -> GuildId {
    3.into()
}

impl Club {
    async fn open() -> Club {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db")).await.unwrap();
        Club { store, now: NEW_YEAR, games: 0, _folder: folder }
    }

    fn act(&self) -> Act {
        Act { guild: guild(), actor: 99.into(), now: self.now }
    }

    /// A rated game that ends as it is stored, so that no daily limit applies.
    async fn beats(&mut self, winner: u64, loser: u64) -> GameId {
        self.games += 1;
        let person = |id: u64| {
            let player =
                Player { id: id.into(), name: format!("N{id}"), username: format!("u{id}") };
            (player, Preferences::default())
        };
        let terms = Terms {
            south: person(winner),
            north: Seat::Open,
            opening: Game::new(Rules::default(), Side::South),
            clock: crate::club::TimeControl::PerMove(60),
            wants_rated: true,
        };
        let venue = Venue { guild: Some(guild()), is_ranked: true, locale: Locale::default() };
        let mut game = Match::new(self.games.into(), terms, venue, Uptime(0));
        game.accept(person(loser), || BySide { south: 2, north: 1 }, Uptime(0)).unwrap();
        let mut state = game.snapshot().clone();
        while state.record.movers().all(|mover| mover == Side::South) {
            state.record.make_move(state.record.position().legal_moves().next().unwrap()).unwrap();
        }
        let mut game = Match::restore(state).unwrap();
        game.resign(Side::North, Uptime(0)).unwrap();
        let (guild, channel, reach) = (Some(guild()), 4.into(), Reach::Posts);
        let location =
            MessageLocation { guild, channel, message: None, reach, key: None, spare_key: None };
        self.store.save_quietly(StoredGame::new(game, location), self.now).await.unwrap().id()
    }

    async fn table(&self, ranking: Ranking) -> Vec<Standing> {
        let period = self.store.period(guild(), self.now).await.unwrap();
        let board = Leaderboard { family: Family::Kalah, ranking };
        self.store.standings(guild(), board, period, 0, 100).await.unwrap()
    }

    async fn scores(&self, ranking: Ranking) -> Vec<(u64, f64, Tally)> {
        self.table(ranking).await.iter().map(|it| (it.player.into(), it.score, it.tally)).collect()
    }

    async fn record(&self, user: u64) -> Record {
        self.store.record(user.into(), Family::Kalah).await.unwrap()
    }

    async fn move_to(&self, zone: &'static str) {
        let sql = "INSERT OR REPLACE INTO servers (guild, channels, threads, limits_hosts, zone)
            VALUES (?, '[]', 0, 0, ?)";
        self.store.execute(sqlx::query(sql).bind(guild()).bind(zone)).await.unwrap();
    }
}

#[tokio::test]
async fn whatever_is_voided_every_count_is_as_if_it_was_never_played() {
    for seed in 0..4 {
        let (mut rng, mut club, mut never) =
            (Rng::with_seed(seed), Club::open().await, Club::open().await);
        let mut doomed = Vec::new();
        for _ in 0..40 {
            let winner = rng.u64(1..=4);
            let loser = (winner + rng.u64(0..3)) % 4 + 1;
            club.now = club.now + rng.i64(0..12 * HOUR);
            never.now = club.now;
            let game = club.beats(winner, loser).await;
            if rng.bool() {
                doomed.push((UserId::from(if rng.bool() { winner } else { loser }), game));
            } else {
                never.beats(winner, loser).await;
            }
            if rng.u8(..3) == 0
                && let Some((member, game)) = doomed.pop()
            {
                assert!(club.store.void_game(club.act(), member, game).await.unwrap());
                assert!(!club.store.void_game(club.act(), member, game).await.unwrap());
            }
        }
        rng.shuffle(&mut doomed);
        for (member, game) in doomed {
            assert!(club.store.void_game(club.act(), member, game).await.unwrap());
        }
        for ranking in [Ranking::Week, Ranking::Month] {
            assert_eq!(club.scores(ranking).await, never.scores(ranking).await);
        }
        let (ratings, expected) =
            (club.scores(Ranking::Rating).await, never.scores(Ranking::Rating).await);
        assert_eq!(ratings.len(), 4);
        for (user, score, tally) in ratings {
            assert!(expected.iter().any(|it| (it.0, it.2) == (user, tally)));
            assert_eq!(club.record(user).await, never.record(user).await);
            let met = async |club: &Club| club.store.head_to_head(user.into(), 1.into()).await;
            assert_eq!(met(&club).await.unwrap(), met(&never).await.unwrap());
            let gains = club.store.rating_gains(guild(), user.into(), Family::Kalah, 1, 100);
            assert!((1500.0 + gains.await.unwrap().iter().sum::<f64>() - score).abs() < 1e-6);
        }
    }
}

#[tokio::test]
async fn voiding_all_takes_several_batches_is_logged_once_and_spares_a_later_game() {
    let mut club = Club::open().await;
    club.beats(2, 3).await;
    let before = club.scores(Ranking::Rating).await;
    for n in 0..45 {
        club.beats(1, 2 + n % 2).await;
    }
    let newest = club.store.member_summary(guild(), 1.into()).await.unwrap().newest.unwrap();
    club.beats(1, 4).await;
    assert_eq!(club.store.void_games(club.act(), 1.into(), newest).await.unwrap(), 45);
    assert_eq!(club.store.void_games(club.act(), 1.into(), newest).await.unwrap(), 0);

    let mut after = club.scores(Ranking::Rating).await;
    after.retain(|it| [2, 3].contains(&it.0));
    assert_eq!(after, before);
    assert_eq!(club.record(1).await.best_win_streak, 1);
    let log = club.store.deeds(guild(), None, 0, 10).await.unwrap();
    let deeds = Vec::from_iter(log.iter().map(|it| it.deed));
    assert_eq!(deeds, [Deed::VoidedGames { member: Some(1.into()), count: 45 }]);
}

#[tokio::test]
async fn a_rating_that_was_settled_by_voided_games_is_provisional_again() {
    let mut club = Club::open().await;
    for _ in 0..12 {
        club.beats(1, 2).await;
        club.beats(2, 1).await;
    }
    club.beats(1, 3).await;
    let is_provisional = async |club: &Club| {
        let table = club.table(Ranking::Rating).await;
        table.iter().find(|it| it.player == 1.into()).unwrap().is_provisional()
    };
    assert!(!is_provisional(&club).await);
    club.store.void_games(club.act(), 2.into(), i64::MAX).await.unwrap();
    assert!(is_provisional(&club).await);
}

#[tokio::test]
async fn every_page_and_every_own_rank_put_settled_ratings_first_and_skip_the_barred() {
    let mut club = Club::open().await;
    for _ in 0..12 {
        club.beats(1, 2).await;
        club.beats(2, 1).await;
    }
    for winner in [3, 5, 7] {
        club.beats(winner, winner + 1).await;
    }
    club.store.set_barred(club.act(), 5.into(), true).await.unwrap();
    let expected = [(2, 1), (1, 2), (3, 3), (7, 3), (4, 5), (6, 5), (8, 5)];
    let board = Leaderboard { family: Family::Kalah, ranking: Ranking::Rating };
    let period = club.store.period(guild(), club.now).await.unwrap();
    for (skip, &(user, rank)) in expected.iter().enumerate() {
        let page = club.store.standings(guild(), board, period, skip as u32, 10).await.unwrap();
        let page = Vec::from_iter(page.iter().map(|it| (u64::from(it.player), it.rank)));
        assert_eq!(page, expected[skip..]);
        let own = club.store.standing(guild(), board, period, user.into()).await.unwrap();
        assert_eq!(own.unwrap().rank, rank);
    }
    assert!(club.store.standing(guild(), board, period, 5.into()).await.unwrap().is_none());
}

#[tokio::test]
async fn a_game_is_voided_in_the_week_that_it_went_into_though_the_zone_has_changed() {
    let mut club = Club::open().await;
    club.move_to("America/Los_Angeles").await;
    let sunday_there = club.beats(1, 2).await;
    club.move_to("UTC").await;
    assert!(club.table(Ranking::Week).await.is_empty());
    club.beats(1, 3).await;
    club.store.void_game(club.act(), 1.into(), sunday_there).await.unwrap();
    for ranking in [Ranking::Week, Ranking::Month] {
        assert_eq!(club.scores(ranking).await[0].1, 1.0);
    }
    club.now = club.now - DAY;
    for ranking in [Ranking::Week, Ranking::Month] {
        assert!(club.table(ranking).await.is_empty());
    }
}

#[tokio::test]
async fn a_month_is_not_pruned_before_it_ends_in_the_last_zone_on_earth() {
    let mut club = Club::open().await;
    club.move_to("Etc/GMT+12").await;
    club.now = NEW_YEAR + 12 * HOUR;
    club.beats(1, 2).await;
    club.now = club.now + (31 * DAY - 1);
    club.store.prune(club.now).await.unwrap();
    assert_eq!(club.table(Ranking::Month).await.len(), 2);
    club.now = club.now + 1;
    assert!(club.table(Ranking::Month).await.is_empty());
}
