//! What a server's settings do to its games.

use crate::evening::*;
use crate::loopback::*;
use crate::story::*;

async fn set(club: &Story, option: &str, value: impl Into<Argument>) {
    club.person("Mo").manager().types("setup", &[(option, value.into())]).await;
}

#[tokio::test]
async fn a_game_moves_to_a_thread_of_its_own_once_it_begins() {
    let club = Story::open().await;
    set(&club, "threads", true).await;
    let [ana, bo] = ["Ana", "Bo"].map(|name| club.person(name));
    let accepted = Match::begin(ana, bo, &[]).await.board;
    let thread = club.until_thread_of(&accepted).await;
    let board = club.until_message_in(thread, |it| it.button("Resign").is_some()).await;
    assert_eq!(board.notified(), [ana.id(), bo.id()]);
    assert!(club.thread_name(thread).contains("Ana"));
    club.until(&accepted, |it| it.text().contains(&board.link()) && it.rows().is_empty()).await;
    assert_private(&bo.presses(&accepted, "Flip").await, &board.link());
    assert_private(&club.person("Cy").types("lobby", &[]).await, &board.link());

    let mut game = Match { south: ana.at(thread), north: bo.at(thread), board };
    game.play_out().await;
    let rematch = game.south.presses(&game.board, "Rematch").await;
    game.north.presses(&rematch, "Accept").await;
    assert_eq!(club.threads_in(club.home()), [thread]);
}

#[tokio::test]
async fn without_the_permission_a_game_stays_in_the_channel_and_its_players_are_called_there() {
    let club = Story::open().await;
    set(&club, "threads", true).await;
    club.trouble(club.home(), Trouble::CannotOpenThreads);
    let mut game = Match::begin(club.person("Ana"), club.person("Bo"), &[]).await;
    club.until_message_in(club.home(), |it| it.text().contains("has accepted")).await;
    game.play_out().await;
    Evening::begin(&club, &["Cy", "Di"], &[]).await;
    let call = club.until_message_in(club.home(), |it| it.text().contains("is waiting")).await;
    assert_eq!(call.notified().len(), 2);
    assert_eq!(club.requests(Route::OpenThread), 2);
}

#[tokio::test]
async fn a_pairing_shares_a_thread_and_comes_back_to_the_channel_if_that_is_deleted() {
    let club = Story::open().await;
    set(&club, "threads", true).await;
    let evening = Evening::begin(&club, &["Ana", "Bo"], &[]).await;
    let ana = evening.players[0];
    let thread = evening.won_by(ana).await.board.place;
    assert_eq!((thread.parent().is_some(), evening.call_of(ana).await.place), (true, thread));
    club.trouble(thread, Trouble::Deleted);
    evening.skip(100).await;
    let call = club.until_message_in(club.home(), |it| it.button("Ready").is_some()).await;
    call.assert_says("game 2 of 2");
}

#[tokio::test]
async fn games_and_tournaments_keep_to_the_chosen_channels_and_hosts() {
    let club = Story::open().await;
    let (ana, games) = (club.person("Ana"), club.channel_beside(club.home()));
    set(&club, "add-channel", games).await;
    for command in ["challenge", "play", "tournament"] {
        assert_private(
            &ana.types(command, &[]).await,
            &format!("Please play in {}", games.mention()),
        );
        for place in [games, club.thread_in(games), club.server()] {
            assert!(!ana.at(place).types(command, &[]).await.is_private(), "{command}");
        }
    }
    let hosts = club.role(games);
    set(&club, "host-role", hosts).await;
    let bo = club.person("Bo").at(games);
    assert_private(&bo.types("tournament", &[]).await, &hosts.mention());
    assert!(!bo.with_role(hosts).types("tournament", &[]).await.is_private());
}
