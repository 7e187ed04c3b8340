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
        assert!(!alt_text(&page).contains("To move") && live_pits(&page).is_empty(), "{page:?}");
        if number == 2 {
            club.restart().await;
            page = ana.types("learn", &[]).await;
        } else if number < 5 {
            page = ana.presses(&page, "Next lesson").await;
        }
    }
    let board = ana.presses(&page, "Play the Beginner bot").await;
    assert_private(&board, "**Ana** vs **Beginner bot**");
    assert_eq!(position(&board).row(Side::South), [2; 6]);
    ana.presses(&page, "Play the Beginner bot").await;
    assert_eq!(club.count("SELECT count(*) FROM games").await, 1);

    let board = club.until(&board, |board| !live_pits(board).is_empty()).await;
    ana.presses(&board, &live_pits(&board)[0]).await;
    ana.types("learn", &[]).await.assert_says("finished every lesson");
}

/// Finds each lesson's pit by trying them all. Returns every page that praised.
pub(super) async fn take_the_course(person: Person<'_>, mut page: Message) -> Vec<Message> {
    let mut praised = Vec::new();
    loop {
        for pit in live_pits(&page) {
            page = person.presses(&page, &pit).await;
            if page.text().contains('⭐') {
                break;
            }
        }
        praised.push(page.assert_says("⭐").clone());
        if page.button("Next lesson").is_none() {
            return praised;
        }
        page = person.presses(&page, "Next lesson").await;
    }
}

#[tokio::test]
async fn the_lessons_teach_the_rules_that_were_asked_for() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let rules = ana.types("rules", &[("rules", "museum".into())]).await;
    let pages = take_the_course(ana, ana.presses(&rules, "Learn these rules").await).await;
    pages[4].assert_says("It stays there").assert_says("Museum rules");
    assert_eq!(position(&pages[4]).to_string(), "1,0,4,1,3,2/10/1,2,1,0,2,1/4/north");
    ana.presses(&pages[5], "Play the Beginner bot").await.assert_says("Museum");

    let first = bo.types("learn", &[("rules", "young".into())]).await;
    bo.presses(first.assert_says("Lesson 1 of 4"), "B ·").await;
    let pages = take_the_course(bo, bo.types("learn", &[]).await).await;
    pages[0].assert_says("Lesson 2 of 4");
    pages[2].assert_says("Lesson 4 of 4: The end");
    assert_eq!(shape(&bo.types("learn", &[("rules", "chakot".into())]).await), [3, 2, 1]);
}

#[tokio::test]
async fn starting_again_is_remembered_and_an_open_first_game_is_offered_back_in_private() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    let last = take_the_course(ana, ana.types("learn", &[]).await).await.pop().unwrap();
    let spare = ana.types("learn", &[]).await;
    let board = ana.presses(&last, "Play the Beginner bot").await;
    assert_private(
        &ana.presses(&spare, "Play the Beginner bot").await,
        "**Ana** vs **Beginner bot**",
    );
    let finished = ana.types("learn", &[]).await;
    assert_private(&ana.presses(&finished, "Back to my game").await, "**Ana** vs **Beginner bot**");
    assert_eq!(club.count("SELECT count(*) FROM games").await, 1);

    let end = club
        .play_the_bot(ana, &ana.types("board", &[]).await, |it| it.legal_moves().next().unwrap())
        .await;
    ana.types("replay", &[]).await;
    ana.presses(&end, "Rematch").await.assert_says("Beginner bot");
    // The reminder and the loss on time fall due when the private message is out of reach.
    club.expire_tokens();
    for _ in 0..4 {
        club.skip(DAY);
        club.until_nothing_is_due().await;
    }
    assert!(club.messages_in(board.place).iter().all(Message::is_private));

    ana.presses(&finished, "Start the lessons again").await;
    ana.types("learn", &[]).await.assert_says("Lesson 1 of 6");
}
