use mancala_bot::rules::*;

use crate::loopback::*;
use crate::story::*;

#[tokio::test]
async fn a_child_finishes_the_course_across_a_restart_and_plays_a_first_game() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let mut page = ana.types("learn", &[]).await;
    assert_private(&page, "Lesson 1 of 6: Sowing");
    let wrong = ana.presses(&page, "A ·").await;
    assert_eq!(
        position(wrong.assert_says("Good try! Pit A has 1 stone, so it would end in your pit B")),
        position(&page)
    );

    for (number, (pit, result)) in [
        ("B", "1,0,2,2,2,1/0/2,2,2,2,2,2/0/north"),
        ("E", "2,1,1,1,0,1/1/2,2,2,2,3,3/0/north"),
        ("F", "2,2,2,1,1,0/4/2,2,2,2,2,2/3/north"),
        ("D", "2,2,1,0,5,4/3/2,2,2,2,2,2/2/south"),
        ("B", "1,0,4,0,3,2/11/1,2,1,0,2,1/4/north"),
        ("F", "0,0,0,0,0,0/14/0,0,0,0,0,0/10/over"),
    ]
    .into_iter()
    .enumerate()
    {
        page.assert_says(&format!("Lesson {} of 6", number + 1));
        page = ana.presses(&page, &format!("{pit} ·")).await;
        assert_eq!(position(page.assert_says("⭐")).to_string(), result);
        if number == 2 {
            club.restart().await;
            page = ana.types("learn", &[]).await;
        } else if number < 5 {
            page = ana.presses(&page, "Next lesson").await;
        }
    }
    let board = ana.presses(&page, "Play my first game").await;
    assert_private(&board, "**Ana** vs **Beginner bot**");
    assert_eq!(position(&board).row(Side::South), [2; 6]);
    ana.presses(&page, "Play my first game").await;
    assert_eq!(club.count("SELECT count(*) FROM games").await, 1);

    let board = club.until(&board, |board| !live_pits(board).is_empty()).await;
    ana.presses(&board, &live_pits(&board)[0]).await;
    ana.types("learn", &[]).await.assert_says("finished every lesson");
}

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
    assert_private(&ana.presses(&first, &live_pits(&first)[0]).await, "put away");
    ana.types("profile", &[]).await.assert_says("Puzzle streak: 0 days");
}
