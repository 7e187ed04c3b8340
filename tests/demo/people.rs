//! Adding and changing the demo's people, over HTTP.

use serde_json::{Value, json};

use crate::support::setup::{begin_game, fresh};
use crate::support::{Demo, mover_and_waiter, text};

async fn names(demo: &Demo) -> Vec<Value> {
    demo.setup().await["people"].as_array().unwrap().iter().map(|it| it["name"].clone()).collect()
}

#[tokio::test]
async fn a_new_person_plays_under_a_name_that_stays_text() {
    let (_folder, demo) = fresh().await;
    let zoe = demo.add_person("  @Zoe\u{308}   **Ann** <@1> ").await;
    assert_eq!(names(&demo).await, ["Amara", "Theo", "Zoë **Ann** <@1>"]);

    let line = "/mancala challenge opponent:zoe **ann** <@1> rules:quick";
    let challenge = demo.type_in("Amara", line).await;
    assert_eq!(challenge["content"]["ping"], zoe);
    assert_eq!(demo.press("Theo", &challenge, "Accept").await["content"]["wrong_person"], true);
    demo.press(&zoe, &challenge, "Accept").await;
    let [board, notice] = &demo.until("Amara", |all| all.len() == 2).await[..] else {
        unreachable!()
    };
    assert_eq!(notice["content"]["concern"]["pings"], json!(["Amara"]));
    assert!(board["content"]["lines"].to_string().contains(r#"{"name":"Zoë **Ann** <@1>"}"#));
    assert!(!text(board).contains("**Ann**") && !text(board).contains("<@1>"), "{board}");
}

#[tokio::test]
async fn a_bad_name_or_one_person_too_many_is_refused_with_the_reason() {
    let (_folder, demo) = fresh().await;
    for (name, words) in [
        ("@ \u{200B}".into(), "Type a name"),
        ("x".repeat(33), "32 letters or fewer"),
        ("aMARA".into(), "already called Amara"),
        ("@mancala".into(), "already called Mancala"),
    ] {
        let body = json!({ "name": name });
        for response in
            [demo.post("/people", body.clone()).await, demo.patch("/people/Theo", body).await]
        {
            assert_eq!(response.status(), 422, "{name}");
            assert!(response.text().await.unwrap().contains(words), "{name}");
        }
    }
    assert_eq!(demo.patch("/people/3", json!({ "name": "Bea" })).await.status(), 400);
    assert_eq!(demo.patch("/people/Theo", json!({ "manager": true })).await.status(), 422);
    assert_eq!(names(&demo).await, ["Amara", "Theo"]);

    for number in 3..=16 {
        assert_eq!(demo.add_person(&format!("Player {number}")).await, number.to_string());
    }
    let refused = demo.post("/people", json!({ "name": "Late" })).await;
    assert!(refused.text().await.unwrap().contains("room for 16 people"));
}

#[tokio::test]
async fn people_outlast_a_crash_and_a_damaged_list_gives_the_first_two_back() {
    let (folder, demo) = fresh().await;
    demo.add_person("Bea").await;
    demo.change_person("Bea", json!({ "is_manager": true, "has_role": true })).await;
    demo.change_person("Amara", json!({ "name": "Ama" })).await;
    let before = demo.setup().await["people"].take();
    let bea =
        json!({ "id": "3", "handle": "3", "name": "Bea", "is_manager": true, "has_role": true });
    assert_eq!(before[2], bea);
    demo.stop(libc::SIGKILL).await;

    let demo = Demo::start(folder.path(), 0).await;
    assert_eq!(demo.setup().await["people"], before);
    assert_eq!(demo.type_in("Ama", "/mancala help").await["only_for"], "Amara");
    demo.stop(libc::SIGTERM).await;

    std::fs::write(folder.path().join("mancala-demo.db.chat/people.json"), "[]").unwrap();
    assert_eq!(names(&Demo::start(folder.path(), 0).await).await, ["Amara", "Theo"]);
}

#[tokio::test]
async fn a_board_awaits_its_mover_even_after_both_are_renamed() {
    let (_folder, demo) = fresh().await;
    let board = begin_game(&demo).await;
    let (mover, waiter) = mover_and_waiter(text(&board)).unwrap();
    assert_eq!(board["content"]["concern"]["awaits"], json!([mover]));
    demo.change_person(mover, json!({ "name": "First" })).await;
    demo.change_person(waiter, json!({ "name": "Second" })).await;
    let moved = demo.press(mover, &board, "B ·").await;
    assert_eq!(moved["content"]["concern"]["awaits"], json!([waiter]), "{moved}");

    let question = demo.press(waiter, &moved, "Resign").await;
    demo.press(waiter, &question, "Yes, resign").await;
    demo.until(mover, |all| all[0]["content"]["concern"]["awaits"] == json!([])).await;
}
