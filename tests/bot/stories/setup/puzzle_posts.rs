//! The daily puzzle's post.

use std::time::Duration;

use crate::loopback::*;
use crate::stories::puzzles::solve;
use crate::story::*;

const HOUR: i64 = 60 * MINUTE;

async fn at_noon() -> Story {
    let club = Story::open().await;
    club.skip_to_noon();
    club
}

/// The posts in a channel, once the bot has done all that was due.
async fn posts(club: &Story, place: Place) -> Vec<Message> {
    for _ in 0..1200 {
        if club.count("SELECT coalesce(min(look_at), 1 << 62) FROM puzzle_posts").await
            > club.time()
        {
            return club.messages_in(place).into_iter().filter(|it| !it.is_private()).collect();
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("a post was left waiting");
}

#[tokio::test]
async fn each_presser_gets_a_puzzle_of_their_own_and_the_post_never_changes() {
    let club = at_noon().await;
    let (home, role) = (club.home(), club.role(club.home()));
    let (ana, bo, cy) = (club.person("Ana").manager(), club.person("Bo"), club.person("Cy"));
    bo.with_role(role);
    ana.types("setup", &[("puzzle-channel", home.into()), ("puzzle-role", role.into())]).await;
    let post = posts(&club, home).await.remove(0);
    assert!(post.assert_says("Only one pit wins").files()[0].bytes.starts_with(b"\x89PNG"));
    assert_eq!((post.notified(), post.live_labels()), (&[bo.id()][..], vec!["Try".to_owned()]));

    let page = bo.presses(&post, "Try").await;
    assert_private(&page, "Only one pit wins");
    assert_eq!(position(&page), position(&post));
    solve(bo, page).await.0.assert_says("streak: **1 day**");
    assert_private(&bo.presses(&post, "Try").await, "Solved!");
    assert_eq!(position(&ana.presses(&post, "Try").await), position(&post));

    club.skip(DAY);
    let todays = position(&posts(&club, home).await[1]);
    assert_ne!(todays, position(&post));
    assert_eq!(position(&ana.presses(&post, "Try").await), position(&post), "she had begun it");
    for person in [bo, cy] {
        let page = person.presses(&post, "Try").await;
        assert_private(&page, "from another day");
        assert_eq!(position(&page), todays);
    }
    assert_eq!(club.history(&post).len(), 1);
}

#[tokio::test]
async fn each_server_gets_one_post_a_day_in_its_own_morning_and_nobody_is_woken() {
    let club = at_noon().await;
    let mut servers = Vec::new();
    for zone in ["UTC-5", "UTC+7", "UTC+12"] {
        let place = club.server();
        let role = club.role(place);
        let ana = club.person("Ana").at(place).manager().with_role(role);
        let options = [
            ("puzzle-channel", place.into()),
            ("puzzle-role", role.into()),
            ("time-zone", zone.into()),
        ];
        ana.types("setup", &options).await;
        servers.push((place, ana));
    }
    let counts = async || {
        let mut counts = Vec::new();
        for &(place, ana) in &servers {
            counts.push((posts(&club, place).await.len(), club.notifications(ana).len()));
        }
        counts
    };
    // It is 07:00, 19:00 and midnight there.
    assert_eq!(counts().await, [(1, 0), (1, 1), (1, 0)]);
    // To 00:10, 02:10, 13:10 and 14:10, UTC.
    club.skip(12 * HOUR + 10 * MINUTE);
    assert_eq!(counts().await, [(1, 0), (1, 1), (2, 1)]);
    club.skip(2 * HOUR);
    assert_eq!(counts().await, [(1, 0), (2, 2), (2, 1)]);
    club.skip(11 * HOUR);
    servers[1].1.types("setup", &[("time-zone", "UTC-5".into())]).await;
    assert_eq!(counts().await, [(1, 0), (2, 2), (2, 1)]);
    club.skip(HOUR);
    assert_eq!(counts().await, [(2, 1), (2, 2), (2, 1)]);

    club.terminate().await;
    club.skip(3 * DAY);
    club.start().await;
    assert_eq!(counts().await, [(3, 2), (3, 3), (3, 1)]);
}

#[tokio::test]
async fn neither_a_crash_nor_an_outage_gives_two_posts_or_none() {
    let club = at_noon().await;
    let (ana, home) = (club.person("Ana").manager(), club.home());
    club.fail_times(Route::Post, Fault::LoseReply, u32::MAX);
    ana.types("setup", &[("puzzle-channel", home.into())]).await;
    club.until_message_in(home, |it| !it.is_private()).await;
    club.kill().await;
    assert_eq!(club.count("SELECT count(posted) FROM puzzle_posts").await, 0);
    club.calm();
    club.skip(MINUTE);
    club.start().await;
    assert_eq!(posts(&club, home).await.len(), 1);
    assert_eq!(club.count("SELECT count(posted) FROM puzzle_posts").await, 1);

    club.fail_times(Route::Post, Fault::ServerError(503), u32::MAX);
    club.skip(DAY);
    assert_eq!(posts(&club, home).await.len(), 1);
    club.calm();
    club.skip(MINUTE);
    assert_eq!(posts(&club, home).await.len(), 2);
}

#[tokio::test]
async fn a_channel_that_refuses_is_tried_hourly_and_one_without_files_gets_words() {
    let club = at_noon().await;
    let (home, role) = (club.home(), club.role(club.home()));
    let ana = club.person("Ana").manager().with_role(role);
    club.trouble(home, Trouble::CannotSend);
    let options = [("puzzle-channel", home.into()), ("puzzle-role", role.into())];
    let page = ana.types("setup", &options).await;
    assert_eq!(posts(&club, home).await, []);
    let before = club.requests(Route::Post);
    for (skip, tries) in [(50 * MINUTE, 0), (11 * MINUTE, 2)] {
        club.skip(skip);
        assert_eq!(posts(&club, home).await, []);
        assert_eq!(club.requests(Route::Post) - before, tries, "with the picture, then without");
    }

    club.trouble(home, Trouble::CannotAttach);
    ana.presses(&page, "Check again").await;
    let post = posts(&club, home).await.remove(0);
    assert!(post.files().is_empty() && post.notified() == [ana.id()]);
    let own = position(&ana.presses(&post, "Try").await);
    assert_eq!(position(&post), own);
}

#[tokio::test]
async fn a_post_that_is_moved_comes_at_once_and_one_that_is_stopped_comes_no_more() {
    let club = at_noon().await;
    let (ana, first) = (club.person("Ana").manager(), club.home());
    let second = club.channel_beside(first);
    for place in [first, second] {
        ana.types("setup", &[("puzzle-channel", place.into())]).await;
        assert_eq!(posts(&club, place).await.len(), 1);
    }
    club.skip(DAY);
    assert_eq!((posts(&club, first).await.len(), posts(&club, second).await.len()), (1, 2));
    ana.presses(&ana.types("setup", &[]).await, "Stop the puzzle post").await;
    club.skip(DAY);
    assert_eq!(posts(&club, second).await.len(), 2);
}
