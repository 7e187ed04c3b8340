use crate::evening::Evening;
use crate::loopback::*;
use crate::story::*;

#[tokio::test]
async fn the_lobby_links_to_what_is_going_on_where_the_caller_can_see() {
    let club = Story::open().await;
    let [ana, bo, cy] = ["Ana", "Bo", "Cy"].map(|name| club.person(name));
    assert_private(&cy.types("lobby", &[]).await, "Nothing is going on");
    let [open, hidden] = [(); 2].map(|()| club.channel_beside(club.home()));
    club.shut_out(cy, hidden);
    let mut seen = vec![Evening::open(&club, &["Ana"], &[]).await.table];
    let mut unseen = vec![ana.at(hidden).types("tournament", &[]).await];
    seen.push(ana.at(open).types("challenge", &[("clock", "3+2".into())]).await);
    seen.push(Match::begin(ana.at(open), bo.at(open), &[]).await.board);
    seen.push(ana.at(club.thread_in(open)).types("challenge", &[]).await);
    for place in [hidden, club.thread_in(hidden), club.private_thread_in(open), club.server()] {
        unseen.push(ana.at(place).types("challenge", &[]).await);
    }
    unseen.push(ana.types("challenge", &[("opponent", bo.into())]).await);

    club.restart().await;
    let lobby = cy.types("lobby", &[]).await;
    assert_private(&lobby, "**Ana** · Traditional · 3 minutes each, plus 2 seconds a move · rated");
    lobby.assert_says("1 player · starts when its host says").assert_says("**Ana** vs **Bo**");
    for (messages, is_listed) in [(&seen, true), (&unseen, false)] {
        for message in messages {
            assert_eq!(lobby.text().contains(&message.link()), is_listed, "{message:?}");
        }
    }

    club.fail_times(Route::Channels, Fault::Refuse(403, 50001), 9);
    club.restart().await;
    let unsure = cy.types("lobby", &[]).await;
    assert_eq!(unsure.assert_says(&seen[0].link()).text().matches("https:").count(), 1);
}

#[tokio::test]
async fn two_open_challenges_on_the_same_terms_in_a_channel_are_paired() {
    let club = Story::open().await;
    let [ana, bo, cy] = ["Ana", "Bo", "Cy"].map(|name| club.person(name));
    let blitz = || ("clock", Argument::from("5+3"));
    let first = ana.types("challenge", &[blitz()]).await;
    for (person, options) in [
        (ana, vec![blitz()]),
        (bo, vec![]),
        (bo, vec![blitz(), ("rated", false.into())]),
        (bo, vec![blitz(), ("rules", "oware".into())]),
        (bo.at(club.channel_beside(club.home())), vec![blitz()]),
    ] {
        person.types("challenge", &options).await.assert_says("Anyone may accept!");
    }
    let board = cy.types("challenge", &[blitz()]).await;
    board.assert_says("**Ana** vs **Cy**");
    club.until(&first, |it| it.text().contains(&board.link())).await;
    club.until_message_in(club.home(), |it| it.notified() == [ana.id()]).await;
    Match { south: ana, north: cy, board }.play_out().await;
}

#[tokio::test]
async fn a_challenger_plays_the_bot_meanwhile_and_is_told_at_once_of_an_acceptance() {
    let club = Story::open().await;
    let [ana, bo] = ["Ana", "Bo"].map(|name| club.person(name));
    let challenge = ana.types("challenge", &[("rules", "quick".into())]).await;
    assert_private(&ana.presses(&challenge, "Play the bot meanwhile").await, "Quick");
    assert_eq!(club.now(&challenge), challenge);

    let board = bo.presses(&challenge, "Accept").await;
    let told = club.until_message_in(club.home(), |it| it.notified() == [ana.id()]).await;
    told.assert_says("**Bo** has accepted your challenge!").assert_says(&board.link());
    let mut game = Match { south: ana, north: bo, board };
    game.pass_turn().await;
    club.until_nothing_is_due().await;
    assert!(club.exists(&told), "it stays until both have moved");
    game.pass_turn().await;
    club.until_deleted(&told).await;
}
