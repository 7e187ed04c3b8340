//! `/mancala-admin season`, past seasons, and a server's time zone.

use super::organiser::{page, solve_the_daily_puzzle, table, void_newest};
use crate::loopback::*;
use crate::story::*;

async fn ask(organiser: Person<'_>) -> Message {
    organiser.presses(&organiser.types("season", &[]).await, "Close season").await
}

async fn close(organiser: Person<'_>) -> Message {
    organiser.presses(&ask(organiser).await, "Yes, close it").await
}

async fn past(reader: Person<'_>) -> Message {
    reader.presses(&table(reader, "rating").await, "Past seasons").await
}

async fn set_zone(organiser: Person<'_>, zone: &str) {
    organiser.types("setup", &[("time-zone", zone.into())]).await.assert_says(zone);
}

#[tokio::test]
async fn a_closed_season_is_announced_once_and_kept_and_the_next_starts_afresh() {
    let club = Story::open().await;
    club.skip_to_noon();
    let (mo, ana, bo) = (club.person("Mo").manager(), club.person("Ana"), club.person("Bo"));
    Match::won_by(ana, bo).await;
    Match::under_way(bo, ana, &[("rules", "oware".into())]).await.resign(ana).await;
    let mut running = Match::under_way(bo, ana, &[]).await;
    assert!(table(ana, "rating").await.button("Past seasons").is_none());

    let question = ask(mo).await;
    assert_private(&question, "Close season 1?");
    assert_private(&mo.presses(&question, "Not now").await, "Season 1 so far");
    let presses = [(); 2].map(|()| mo.press(&question, "Yes, close it").send());
    let mut answers = [presses[0].answer().await, presses[1].answer().await];
    answers.sort_by_key(Message::is_private);
    let [post, refusal] = answers;
    assert_private(&refusal, "Season 1 is already closed");
    assert!(!post.is_private());
    post.assert_says("The winners of season 1")
        .assert_says("**Kalah**\n`#1` Ana · **1662?** · 1 won, 0 lost, 0 drawn\n`#2` Bo")
        .assert_says("**Oware**\n`#1` Bo")
        .assert_says("Season 2 starts now");

    table(ana, "rating").await.assert_says("Nobody is here yet").assert_says("This is season 2");
    table(ana, "week").await.assert_says("`#1` Ana");
    running.resign(ana).await;
    running.board.assert_says("**Bo** 1500 → 1662");
    let profile = ana.types("profile", &[("game", "kalah".into())]).await;
    profile.assert_says("Rated games here: 0 won, 1 lost").assert_says("people: 1 won, 1 lost");
    assert!(alt_text(&profile).contains("from 1500 to 1338"));
    let kept = bo.presses(&post, "See the whole tables").await;
    assert_private(&kept, "`#1` Ana · **1662?**");
    bo.presses(&kept, "Oware").await.assert_says("Season 1 · Oware").assert_says("`#1` Bo");

    close(mo).await.assert_says("The winners of season 2");
    club.restart().await;
    let second = past(ana).await;
    assert_private(&second, "`#1` Bo");
    assert!(second.button("Season 3").is_none());
    let first = ana.presses(&second, "Season 1").await;
    ana.presses(first.assert_says("`#1` Ana"), "Season 2").await.assert_says("`#1` Bo");
    for id in ["club:past:0:kalah", "club:past:3:kalah:0", "club:past:4294967295:oware"] {
        assert_private(&ana.forges(&first, id).await, "no such season");
    }
    assert_private(&mo.forges(&question, "club:close:9").await, "no such season");
    mo.types("member", &[]).await.assert_says(&format!("{} closed season 2", mo.mention()));
}

#[tokio::test]
async fn voiding_a_game_of_a_closed_season_corrects_that_season_alone() {
    let club = Story::open().await;
    let [mo, ana, bo, zed] = ["Mo", "Ana", "Bo", "Zed"].map(|name| club.person(name));
    let mo = mo.manager();
    Match::won_by(ana, bo).await;
    Match::won_by(zed, ana).await;
    close(mo).await.assert_says("`#1` Zed");
    Match::won_by(bo, ana).await;
    let running = table(ana, "rating").await.text();
    void_newest(mo, zed).await.assert_says("changes the table of a closed season");
    let corrected = past(bo).await;
    assert!(!corrected.assert_says("`#1` Ana · **1662?** · 1 won, 0 lost").text().contains("Zed"));
    assert_eq!(table(ana, "rating").await.text(), running);
}

#[tokio::test]
async fn asking_to_be_forgotten_does_not_keep_a_voided_win_in_a_closed_season() {
    let club = Story::open().await;
    let [mo, ana, bo, zed] = ["Mo", "Ana", "Bo", "Zed"].map(|name| club.person(name));
    let mo = mo.manager();
    Match::won_by(ana, zed).await;
    Match::won_by(zed, bo).await;
    close(mo).await;
    forget(zed).await;
    void_newest(mo, bo).await;
    past(bo).await.assert_says("`#2` A former player · **1338?** · 0 won, 1 lost");
    void_newest(mo, ana).await;
    assert_eq!(club.count("SELECT count(*) FROM standings").await, 0);
}

#[tokio::test]
async fn a_bar_leaves_a_closed_season_as_it_ended() {
    let club = Story::open().await;
    let (mo, ana, zed) = (club.person("Mo").manager(), club.person("Ana"), club.person("Zed"));
    Match::won_by(zed, ana).await;
    let barred = mo.presses(&page(mo, zed).await, "Bar from ratings").await;
    close(mo).await.assert_says("`#1` Ana");
    mo.presses(&barred, "Undo the bar").await;
    mo.presses(&page(mo, ana).await, "Bar from ratings").await;
    assert!(!past(zed).await.assert_says("`#1` Ana").text().contains("Zed"));
}

#[tokio::test]
async fn forgotten_people_leave_the_log_the_bars_and_past_seasons_but_no_winner_changes() {
    let club = Story::open().await;
    let [mo, kit, ana, zed] = ["Mo", "Kit", "Ana", "Zedekiah"].map(|name| club.person(name));
    let (mo, kit) = (mo.manager(), kit.manager());
    Match::won_by(zed, ana).await;
    close(mo).await;
    Match::won_by(zed, ana).await;
    Match::won_by(zed, ana).await;
    void_newest(mo, ana).await;
    mo.presses(&page(mo, zed).await, "Bar from ratings").await;
    for person in [zed, mo] {
        forget(person).await.assert_says("removed everything");
    }

    let files = ["", "-wal"].map(|suffix| {
        std::fs::read(format!("{}{suffix}", club.database_path().display())).unwrap()
    });
    let is_kept =
        |trace: &[u8]| files.iter().any(|it| it.windows(trace.len()).any(|it| it == trace));
    assert!(is_kept(&ana.id().to_be_bytes()) && !is_kept(b"edekiah"));
    assert!(!is_kept(&zed.id().to_be_bytes()) && !is_kept(&mo.id().to_be_bytes()));
    past(ana)
        .await
        .assert_says("`#1` A former player · **1662?** · 1 won, 0 lost, 0 drawn\n`#2` Ana");
    assert_eq!(table(ana, "rating").await.text().matches("`#").count(), 1);
    kit.types("member", &[]).await.assert_says("A former player barred A former player");
    Match::won_by(zed, kit).await.board.assert_says("**Zedekiah** 1500 → 1662");
}

#[tokio::test]
async fn weeks_months_and_dates_follow_the_servers_zone_and_puzzle_streaks_do_not() {
    let club = Story::open().await;
    let (mo, ana, bo) = (club.person("Mo").manager(), club.person("Ana"), club.person("Bo"));
    // Noon UTC on Sunday 31 July 2061, which in Kiritimati is Monday 1 August.
    club.skip(2_890_036_800 - club.time());
    Match::won_by(ana, bo).await;
    solve_the_daily_puzzle(ana).await;
    set_zone(mo, "Pacific/Kiritimati").await;
    Match::won_by(bo, ana).await;
    for ranking in ["week", "month"] {
        table(ana, ranking).await.assert_says("`#1` Bo · **1 point** · 1 won, 0 lost");
    }
    close(mo).await.assert_says("Ended on 1 August 2061");
    club.skip(DAY);
    table(bo, "streak").await.assert_says("`#1` Ana");
    club.skip(-DAY);

    set_zone(mo, "UTC").await;
    for ranking in ["week", "month"] {
        table(ana, ranking).await.assert_says("`#1` Ana · **1 point** · 1 won, 0 lost");
    }
    mo.types("season", &[]).await.assert_says("Since 31 July 2061");
    assert_eq!(mo.types("member", &[]).await.text().matches("changed the settings").count(), 2);
}

#[tokio::test]
async fn the_longest_names_fit_in_the_winners_post_the_archive_and_a_members_page() {
    let club = Story::with(Club::builder()).await;
    let mo = club.person("Mo").manager();
    let people = Vec::from_iter(('a'..='l').map(|letter| {
        club.person(&format!("P{letter}")).nicknamed(&format!("{letter}{}", "*".repeat(31)))
    }));
    for pair in people.chunks(2) {
        Match::won_by(pair[0], pair[1]).await;
    }
    for rules in ["oware", "avalanche", "congkak"] {
        let start = if rules == "oware" { "usual" } else { "shuffled" };
        let options = [("rules", rules.into()), ("start", start.into())];
        for &loser in &people[1..3] {
            Match::under_way(people[0], loser, &options).await.resign(loser).await;
        }
    }
    let post = close(mo).await;
    assert_eq!(post.text().matches("`#").count(), 12);
    let archive = mo.presses(&post, "See the whole tables").await;
    assert_eq!(archive.text().matches("`#").count(), 10);
    assert_eq!(mo.presses(&archive, "Next").await.text().matches("`#7`").count(), 2);
    page(mo, people[0]).await.assert_says("`5` Won against");
}
