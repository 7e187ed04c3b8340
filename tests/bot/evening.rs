//! A tournament in a story: its message, its players, and ways to get its games played.

use mancala_bot::rules::Side;

use crate::loopback::*;
use crate::story::*;

pub struct Evening<'a> {
    pub club: &'a Story,
    pub host: Person<'a>,
    pub table: Message,
    /// In the order of their seeds.
    pub players: Vec<Person<'a>>,
}

impl<'a> Evening<'a> {
    /// Hosted by Hana, who does not play, on the smallest board.
    pub async fn open(
        club: &'a Story,
        names: &[&str],
        options: &[(&str, Argument)],
    ) -> Evening<'a> {
        let host = club.person("Hana");
        let table =
            host.types("tournament", &[&[("rules", "quick".into())], options].concat()).await;
        let players: Vec<_> = names.iter().map(|name| club.person(name)).collect();
        for player in &players {
            assert_private(&player.presses(&table, "Join").await, "You're in!");
        }
        Evening { club, host, table, players }
    }

    pub async fn begin(
        club: &'a Story,
        names: &[&str],
        options: &[(&str, Argument)],
    ) -> Evening<'a> {
        let mut evening = Evening::open(club, names, options).await;
        evening.host.presses(&evening.table, "Start").await.assert_says("It has begun!");
        evening.table = club.until(&evening.table, |it| it.button("My game").is_some()).await;
        evening
    }

    /// Waits for the call that a player has yet to answer, in the channel or in a thread.
    pub async fn call_of(&self, player: Person<'_>) -> Message {
        let (club, home) = (self.club, self.club.home());
        let find = || {
            let places = [home].into_iter().chain(club.threads_in(home));
            places
                .flat_map(|place| club.messages_in(place))
                .find(|it| it.button("Ready").is_some() && it.notified().contains(&player.id()))
        };
        club.until_server(|_| find().is_some()).await;
        find().unwrap()
    }

    /// Both players of this player's next game press Ready.
    pub async fn game_of(&self, player: Person<'a>) -> Match<'a> {
        let call = self.call_of(player).await;
        let [south, north] = [0, 1].map(|at| self.club.recall(call.notified()[at]).at(call.place));
        south.presses(&call, "Ready").await;
        Match { south, north, board: north.presses(&call, "Ready").await }
    }

    /// The player wins their next game, in which both move.
    pub async fn won_by(&self, winner: Person<'a>) -> Match<'a> {
        let mut game = self.game_of(winner).await;
        game.pass_turn().await;
        game.pass_turn().await;
        let loser = if game.south.id() == winner.id() { game.north } else { game.south };
        game.resign(loser).await;
        game
    }

    /// Lets time pass once the bot has finished with what it has posted.
    pub async fn skip(&self, seconds: i64) {
        let sql = "SELECT count(*) FROM unshown";
        while self.club.count(sql).await > 0 {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
        self.club.skip(seconds);
    }

    pub async fn table_says(&self, words: &str) -> Message {
        self.club.until(&self.table, |it| it.text().contains(words)).await
    }

    pub async fn last_post(&self) -> Message {
        self.club
            .until_message_in(self.club.home(), |it| it.text().contains("Go to the tournament"))
            .await
    }
}

pub fn starter(game: &Match) -> Id {
    assert!(game.position().turn().is_some() && game.position().store(Side::South) == 0);
    game.mover().id()
}
