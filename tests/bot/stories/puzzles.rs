use mancala_bot::rules::Side;

use crate::loopback::*;
use crate::story::*;

/// Tries the pits from the left until the puzzle is solved; returns the last page and the wrong tries.
pub(super) async fn solve(person: Person<'_>, mut page: Message) -> (Message, usize) {
    let mut wrong_tries = 0;
    while !page.text().contains("Solved!") {
        let before = page.clone();
        for pit in live_pits(&before) {
            page = person.presses(&before, &pit).await;
            if !page.text().contains("Not quite") {
                break;
            }
            assert!(live_pits(&page).is_empty() && shape(&page) == shape(&before), "{page:?}");
            assert_ne!(position(&page).turn(), Some(Side::North), "the bot has not answered");
            page.assert_says(&format!("**You** sowed {}", &pit[..1]));
            page = person.presses(&page, "Try again").await;
            assert_eq!(position(&page), position(&before));
            wrong_tries += 1;
        }
        assert_ne!(position(&page), position(&before), "no pit was right");
    }
    (page, wrong_tries)
}

#[tokio::test]
async fn the_daily_puzzle_is_the_same_for_all_builds_a_streak_and_is_shared_without_spoilers() {
    let club = Story::open().await;
    club.skip_to_noon();
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let streaks = async || bo.types("leaderboard", &[("ranking", "streak".into())]).await;
    let today = ana.types("puzzle", &[]).await;
    assert_private(&today, "Only one pit wins");
    club.restart().await;
    let bos = bo.at(club.server()).types("puzzle", &[]).await;
    assert_eq!(position(&bos), position(&today));

    let (solved, wrong_tries) = solve(ana, today.clone()).await;
    let shared = ana.presses(solved.assert_says("Your streak: **1 day**"), "Share").await;
    assert!(!shared.is_private() && shared.files().is_empty() && !shared.text().contains("sowed"));
    assert_eq!(shared.text().lines().nth(1).unwrap().contains('🟨'), wrong_tries > 0);
    assert_private(&ana.presses(&solved, "Share").await, "already shared");
    ana.types("puzzle", &[]).await.assert_says("Solved!").assert_says("**1 day**");

    club.skip(DAY);
    streaks().await.assert_says("`#1` Ana · **1 day**");
    let tomorrow = ana.types("puzzle", &[]).await;
    assert_ne!(position(&tomorrow), position(&today));
    solve(ana, tomorrow).await.0.assert_says("**2 days**");
    streaks().await.assert_says("`#1` Ana · **2 days**");

    club.skip(2 * DAY);
    streaks().await.assert_says("Nobody is here yet");
    assert_private(&bo.presses(&bos, &live_pits(&bos)[0]).await, "put away");
    solve(ana, ana.types("puzzle", &[]).await).await.0.assert_says("**1 day**");
    ana.types("profile", &[]).await.assert_says("Puzzle streak: 1 day (best 2)");
}

#[tokio::test]
async fn practice_goes_on_at_three_difficulties_without_touching_the_streak() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let first = ana.types("puzzle", &[("practice", "easy".into())]).await;
    let mut page = first.clone();
    for (now, next) in [("Easy", "Medium"), ("Medium", "Hard"), ("Hard", "Easy")] {
        page.assert_says(&format!("Practice puzzle · {now}"));
        page = ana.presses(&solve(ana, page).await.0, next).await;
    }
    assert_ne!(position(&page), position(&first));
    ana.types("profile", &[]).await.assert_says("Puzzle streak: 0 days");
}

#[tokio::test]
async fn ten_practice_puzzles_stay_open_side_by_side() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let mut pages = Vec::new();
    for _ in 0..11 {
        pages.push(ana.types("puzzle", &[("practice", "easy".into())]).await);
    }
    let refusal = ana.presses(&pages[0], &live_pits(&pages[0])[0]).await;
    assert_private(&refusal, "That practice puzzle has been put away");
    solve(ana, pages[1].clone()).await.0.assert_says("Solved!");
}

#[tokio::test]
async fn yesterdays_puzzle_is_finished_and_shared_after_todays_and_the_streak_holds() {
    for todays_first in [true, false] {
        let club = Story::open().await;
        club.skip_to_noon();
        let ana = club.person("Ana");
        solve(ana, ana.types("puzzle", &[]).await).await;
        club.skip(DAY);
        let unfinished = ana.types("puzzle", &[]).await;
        club.skip(DAY / 2 + 2 * MINUTE);
        let mut today = ana.types("puzzle", &[]).await;
        if todays_first {
            today = solve(ana, today).await.0;
        }
        let yesterday = ana.presses(&today, "Finish yesterday's puzzle").await;
        assert_eq!(position(&yesterday), position(&unfinished));
        let solved = solve(ana, yesterday).await.0;
        ana.presses(&solved, "Share").await.assert_says("**Ana** solved");
        let today = solve(ana, ana.presses(&solved, "Today's puzzle").await).await.0;
        assert!(today.assert_says("**3 days**").button("Finish yesterday's").is_none());
        let streaks = ana.types("leaderboard", &[("ranking", "streak".into())]).await;
        streaks.assert_says("`#1` Ana · **3 days**");
    }
}

#[tokio::test]
async fn a_forced_move_is_not_one_to_find_and_earns_no_square() {
    let club = Story::open().await;
    club.skip_to_noon();
    let puzzle = "traditional 0,0,0,0,2,1/22/0,0,0,0,0,1/22/south FEF easy";
    let insert = sqlx::query("INSERT INTO daily_puzzles VALUES (?, ?)").bind(club.time() / DAY);
    insert.bind(puzzle).execute(&mut club.database().await).await.unwrap();
    let ana = club.person("Ana");
    let mut page = ana.types("puzzle", &[]).await;
    page.assert_says("Move 1 of 1");
    for (pit, was_a_choice) in [("F ·", true), ("E ·", false)] {
        page = ana.presses(&page, pit).await;
        page.assert_says("there is nothing to find");
        assert_eq!(page.text().contains("That's right"), was_a_choice);
    }
    let shared = ana.presses(&ana.presses(&page, "F ·").await, "Share").await;
    shared.assert_says("\n🟩 · streak");
}
