//! `/mancala-admin member`: looking at games, voiding them, bars and the log.

use super::puzzles::solve;
use crate::loopback::*;
use crate::story::*;

pub async fn page(organiser: Person<'_>, member: Person<'_>) -> Message {
    organiser.types("member", &[("player", member.into())]).await
}

pub async fn table(reader: Person<'_>, ranking: &str) -> Message {
    reader.types("leaderboard", &[("ranking", ranking.into())]).await
}

/// Voids the member's newest game, and gives the question that was answered.
pub async fn void_newest(organiser: Person<'_>, member: Person<'_>) -> Message {
    let question = organiser.picks(&page(organiser, member).await, "1. ").await;
    assert_private(&organiser.presses(&question, "Yes, void").await, "I voided 1 game and");
    question
}

/// On a loaded machine the engine may be too busy to make it at the first asking.
pub async fn solve_the_daily_puzzle(person: Person<'_>) {
    let mut puzzle = person.types("puzzle", &[]).await;
    for _ in 0..10 {
        if puzzle.files().is_empty() {
            puzzle = person.types("puzzle", &[]).await;
        }
    }
    solve(person, puzzle).await;
}

fn id_of(message: &Message, label: &str) -> String {
    message.button(label).unwrap().custom_id.unwrap()
}

async fn worked_out(club: &Club, page: &Message) -> Message {
    club.until(page, |it| it.edits() >= page.edits() && !it.text().contains("⏳")).await
}

#[tokio::test]
async fn a_member_who_beat_two_spare_accounts_ten_times_loses_all_that_it_gave() {
    let club = Story::open().await;
    club.skip_to_noon();
    let [mo, ana, bo, zed] = ["Mo", "Ana", "Bo", "Zed"].map(|name| club.person(name));
    let (mo, spares) = (mo.manager(), [club.person("One"), club.person("Two")]);
    Match::won_by(ana, bo).await;
    let seen = async || {
        let profile = bo.types("profile", &[("player", ana.into())]).await;
        let mut seen = vec![profile.text(), alt_text(&profile)];
        for ranking in ["rating", "week", "month"] {
            seen.push(table(ana, ranking).await.text());
        }
        (seen, profile.files()[0].bytes.clone())
    };
    let before = seen().await;
    for n in 0..10 {
        Match::won_by(zed, spares[n % 2]).await;
    }
    Match::won_by(zed, ana).await;
    table(ana, "rating").await.assert_says("`#1` Zed");

    let first = page(mo, zed).await;
    assert_private(&first, "In this server: 11 won, 0 lost, 0 drawn");
    for spare in spares {
        first.assert_says(&format!("{} · 5 games: 5 won, 0 lost", spare.mention()));
    }
    first.assert_says("`1` Won against **Ana** · +");
    assert!(first.notified().is_empty());
    let last = mo.presses(&mo.presses(&first, "Next").await, "Next").await;
    last.assert_says("`11` Won against **One** · +162");

    let question = mo.presses(&last, "Void all").await;
    assert_private(&question, "Void all 11 rated games");
    mo.presses(&question, "No, go back").await.assert_says("11 won");
    let done = mo.presses(&question, "Yes, void").await;
    assert_eq!(done.assert_says("I voided 11 games").live_labels(), ["Back to their games"]);
    assert_private(&mo.presses(&question, "Yes, void").await, "no games left to void");

    assert_eq!(seen().await, before);
    ana.types("profile", &[("player", zed.into())])
        .await
        .assert_says("none here yet")
        .assert_says("Wins in a row: 0 (best 0)")
        .assert_says("haven't played each other");
    let history = ana.types("history", &[]).await;
    assert_eq!(history.assert_says("Lost to **Zed**").text().matches("voided").count(), 1);
    ana.picks(&history, "1. ").await.assert_says("An organiser voided this game");
    ana.picks(&history, "2. ").await.assert_says("Ratings:");
    let after = mo.presses(&done, "Back").await;
    assert!(after.assert_says("0 drawn, and 11 voided").menus().is_empty());
    assert!(after.button("Void all").unwrap().disabled);
    assert_eq!(club.count("SELECT count(*) FROM results").await, 24);
    let log = mo.presses(&after, "Log").await;
    log.assert_says(&format!("{} voided 11 games of {}", mo.mention(), zed.mention()));
    Match::begin(zed, spares[0], &[]).await.board.assert_says("had your 5 rated games");
}

#[tokio::test]
async fn one_game_is_refunded_once_and_later_games_keep_what_they_gave() {
    let club = Story::open().await;
    let [mo, ana, bo, zed] = ["Mo", "Ana", "Bo", "Zed"].map(|name| club.person(name));
    let mo = mo.manager();
    Match::won_by(zed, ana).await.board.assert_says("**Ana** 1500 → 1338");
    Match::won_by(ana, bo).await.board.assert_says("**Ana** 1338 → 1503 (+165)");
    let question = void_newest(mo, zed).await;
    question.assert_says("Won against **Ana** · +162").assert_says("can't be undone");
    assert_private(&mo.presses(&question, "Yes, void").await, "already voided");

    table(bo, "rating").await.assert_says("`#1` Ana · **1665?** · 1 won, 0 lost");
    assert!(alt_text(&ana.types("profile", &[]).await).contains("from 1500 to 1665"));
    let log = mo.presses(&page(mo, ana).await, "Log").await;
    log.assert_says(&format!("voided a game between {} and {}", zed.mention(), ana.mention()));
    mo.presses(&page(mo, bo).await, "Log").await.assert_says("Nothing so far");
    assert_eq!(club.count("SELECT count(*) FROM deeds").await, 1);
}

#[tokio::test]
async fn a_game_against_a_forgotten_person_is_voided_and_games_against_the_bot_stay_out() {
    let club = Story::open().await;
    let (mo, ana, zed) = (club.person("Mo").manager(), club.person("Ana"), club.person("Zed"));
    let board = ana.types("play", &[("level", "beginner".into()), ("rules", "quick".into())]).await;
    club.play_the_bot(ana, &board, |position| position.legal_moves().next().unwrap()).await;
    Match::won_by(ana, zed).await;
    Match::won_by(zed, ana).await;
    forget(zed).await;
    page(mo, ana).await.assert_says("A former player · 2 games: 1 won, 1 lost");
    void_newest(mo, ana).await.assert_says("Lost to **A former player**");
    ana.types("profile", &[])
        .await
        .assert_says("Rating: **1662**")
        .assert_says("against people: 1 won, 0 lost, 0 drawn\nWins in a row: 1 (best 1)");
}

#[tokio::test]
async fn accuracy_is_worked_out_in_the_background_once_and_agrees_with_the_review() {
    let club = Story::open().await;
    let (mo, ana, bo) = (club.person("Mo").manager(), club.person("Ana"), club.person("Bo"));
    for _ in 0..2 {
        Match::begin(ana, bo, &[("rules", "quick".into())]).await.play_out().await;
    }
    let review = reviewed(&club, &ana.types("review", &[]).await).await.text();
    let percent = review.split_once("Accuracy: **Ana** ").unwrap().1.split_once(',').unwrap().0;

    let first = page(mo, ana).await;
    first.assert_says(&format!("accuracy **{percent}**\n- `2` "));
    let done = worked_out(&club, &first).await;
    assert_eq!(done.text().matches("%**").count(), 2, "{done:?}");
    assert_eq!(club.count("SELECT count(*) FROM reviews").await, 2);
    let again = page(mo, ana).await;
    assert_eq!((again.text(), again.edits()), (done.text(), 0));
}

#[tokio::test]
async fn the_page_works_while_the_engine_is_busy_and_no_accuracy_replaces_a_question() {
    let club = Story::open().await;
    let (mo, ana, bo) = (club.person("Mo").manager(), club.person("Ana"), club.person("Bo"));
    let slow = [("rules", "oware".into())];
    Match::under_way(ana, bo, &slow).await.resign(bo).await;
    Match::under_way(mo, bo, &slow).await.resign(bo).await;

    let working = page(mo, ana).await;
    let question = mo.picks(working.assert_says("accuracy ⏳"), "1. ").await;
    // One person may have two reviews in hand, and each of these takes several seconds.
    let own = [mo.types("review", &[]).await, mo.types("review", &[]).await];
    let busy = worked_out(&club, &page(mo, ana).await).await;
    busy.assert_says("Won against **Bo**").assert_says("accuracy not worked out yet");

    for review in own {
        club.until(&review, |it| !it.text().contains(['▰', '▱'])).await;
    }
    worked_out(&club, &mo.presses(&busy, "Work out accuracy").await).await.assert_says("%**");
    club.until(&question, |_| true).await.assert_says("Void this game");
}

#[tokio::test]
async fn a_barred_member_plays_unrated_and_is_in_no_table_until_that_is_undone() {
    let club = Story::open().await;
    club.skip_to_noon();
    let [mo, ana, zed] = ["Mo", "Ana", "Zed"].map(|name| club.person(name));
    let mo = mo.manager();
    Match::won_by(zed, ana).await;
    let mut running = Match::under_way(zed, ana, &[]).await;
    let open = ana.types("challenge", &[]).await;

    let before = page(mo, zed).await;
    let barred = mo.presses(&before, "Bar from ratings").await;
    assert_private(&barred, "Barred from ratings here");
    mo.presses(&before, "Bar from ratings").await.assert_says("Barred from ratings here");
    solve_the_daily_puzzle(zed).await;
    for ranking in ["rating", "week", "month", "streak"] {
        assert!(!table(zed, ranking).await.text().contains("Zed"), "{ranking}");
    }
    table(ana, "rating").await.assert_says("**Ana** is number 1");
    zed.types("profile", &[]).await.assert_says("paused your ratings");
    assert!(!ana.types("profile", &[("player", zed.into())]).await.text().contains("paused"));

    running.resign(ana).await;
    assert!(!running.board.assert_says("paused for one of you").text().contains("Ratings:"));
    assert_private(&zed.presses(&open, "Accept").await, "paused for one of you");
    Match::begin(ana, zed, &[]).await.board.assert_says("paused for one of you");
    let own = zed.types("challenge", &[("rules", "quick".into())]).await;
    let paired = mo.types("challenge", &[("rules", "quick".into()), ("rated", false.into())]).await;
    assert!(paired.button("Resign").is_some(), "{paired:?}");
    assert!([own, paired].iter().all(|it| !it.assert_says("Not rated").text().contains("paused")));
    let elsewhere = club.server();
    Match::won_by(zed.at(elsewhere), ana.at(elsewhere)).await.board.assert_says("Ratings:");

    let undone = mo.presses(&barred, "Undo the bar").await;
    table(ana, "rating").await.assert_says("`#1` Zed · **1662?** · 1 won");
    for ranking in ["week", "month", "streak"] {
        table(ana, ranking).await.assert_says("`#1` Zed");
    }
    Match::won_by(zed, ana).await.board.assert_says("Ratings:");
    let rematch = ana.presses(&running.board, "Rematch").await;
    zed.presses(&rematch, "Accept").await.assert_says("· Rated");
    let log = mo.presses(&undone, "Log").await.text();
    let counts = ["barred", "undid the bar"].map(|deed| log.matches(deed).count());
    assert!(counts == [1, 1] && log.find("undid") < log.find("barred"), "{log}");
}

#[tokio::test]
async fn the_servers_log_is_paged_and_a_bot_is_no_member() {
    let club = Story::open().await;
    let (mo, zed) = (club.person("Mo").manager(), club.person("Zed"));
    assert_private(&mo.types("member", &[]).await, "Nothing so far");
    let mut shown = page(mo, zed).await;
    shown.assert_says("haven't finished a rated game");
    for label in ["Bar from", "Undo the"].repeat(6) {
        shown = mo.presses(&shown, label).await;
    }
    let log = mo.types("member", &[]).await;
    assert_eq!((log.text().matches(&mo.mention()).count(), log.notified().len()), (10, 0));
    assert_eq!(mo.presses(&log, "Next").await.text().matches(&zed.mention()).count(), 2);
    assert_private(&page(mo, club.the_bot()).await, "Bots don't play rated games");
}

#[tokio::test]
async fn every_button_needs_manage_server_when_it_is_pressed() {
    let club = Story::open().await;
    let (mo, ana, bo) = (club.person("Mo").manager(), club.person("Ana"), club.person("Bo"));
    Match::won_by(ana, bo).await;
    let shown = page(mo, ana).await;
    let ask_one = shown.menus()[0].options[0].value.clone();
    let void_one = id_of(&mo.picks(&shown, "1. ").await, "Yes, void");
    let void_all = id_of(&mo.presses(&shown, "Void all").await, "Yes, void");
    let of_ana = ["games:0", "retry:0", "log:0", "ask-void-all", "bar:true", "bar:false"]
        .map(|action| format!("club:member:{}:{action}", ana.id()));
    let others =
        ["club:log:0", "club:season", "club:ask-close:1", "club:close:1"].map(String::from);

    let mo = mo.demoted();
    for id in [ask_one, void_one, void_all].into_iter().chain(of_ana).chain(others) {
        assert_private(&mo.forges(&shown, &id).await, "Manage Server");
    }
    club.offer_every_command(club.home());
    for command in ["member", "season"] {
        assert_private(&ana.types(command, &[]).await, "Manage Server");
    }
    assert_eq!(club.count("SELECT count(*) FROM deeds").await, 0);
}

#[tokio::test]
async fn an_organiser_sees_and_changes_nothing_of_another_server() {
    let club = Story::open().await;
    let (mo, ana, bo) = (club.person("Mo").manager(), club.person("Ana"), club.person("Bo"));
    let (elsewhere, eve) = (club.server(), club.person("Eve"));
    let eve = eve.at(elsewhere).manager();
    Match::won_by(ana, bo).await;
    let (before, shown) = (table(ana, "rating").await.text(), page(mo, ana).await);
    let ask_one = shown.menus()[0].options[0].value.clone();
    let void_one = id_of(&mo.picks(&shown, "1. ").await, "Yes, void");
    let void_all = id_of(&mo.presses(&shown, "Void all").await, "Yes, void");

    let theirs = page(eve, ana.at(elsewhere)).await;
    assert!(!theirs.assert_says("haven't finished a rated game").text().contains("Bo"));
    for id in [ask_one, void_one.clone()] {
        assert_private(&eve.forges(&theirs, &id).await, "can't find that");
    }
    assert_private(&eve.forges(&theirs, &void_all).await, "no games left to void");
    eve.presses(&theirs, "Bar from ratings").await;
    eve.forges(&theirs, "club:close:1").await.assert_says("Nobody is in this table");
    let at_home = eve.at(club.home()).types("help", &[]).await;
    assert_private(&eve.forges(&at_home, &void_one).await, "Manage Server");

    assert_eq!(table(ana, "rating").await.text(), before);
    mo.types("member", &[]).await.assert_says("Nothing so far");
    assert!(!page(mo, ana).await.text().contains("Barred"));
    assert_private(&mo.forges(&shown, "club:past:1:kalah").await, "no such season");
}
