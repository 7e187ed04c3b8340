//! The demo's channels and threads, over HTTP.

use serde_json::json;

use crate::support::setup::fresh;
use crate::support::text;

const GAMES: u64 = 2;
const MANAGERS: u64 = 4;

#[tokio::test]
async fn a_command_is_answered_in_its_channel_and_a_press_in_its_messages() {
    let (_folder, demo) = fresh().await;
    assert_eq!(demo.type_in("Amara", "/mancala help").await["channel"], 1);
    let challenge = demo.type_in_channel("Amara", GAMES, "/mancala challenge").await;
    let refusal = demo.press("Amara", &challenge, "Accept").await;
    assert_eq!([&challenge["channel"], &refusal["channel"]], [GAMES; 2]);
    assert_eq!(refusal["only_for"], "Amara");
}

#[tokio::test]
async fn only_managers_see_or_use_their_channel() {
    let (_folder, demo) = fresh().await;
    demo.change_person("Amara", json!({ "is_manager": true })).await;
    let line = "/mancala challenge opponent:@Theo";
    let refusal = demo.type_in_channel("Amara", MANAGERS, line).await;
    assert!(text(&refusal).contains("can't see"), "{refusal}");
    let board = demo.type_in_channel("Amara", MANAGERS, "/mancala challenge one-device:true").await;

    let news = demo.news("Theo", 0).await;
    assert_eq!((news["channels"].as_array().unwrap().len(), &news["order"]), (3, &json!([])));
    assert_eq!(demo.file("Theo", &board).await.status(), 404);
    let path = format!("/as/Theo/messages/{}", board["id"]);
    assert_eq!(demo.post(&path, json!({ "id": "x" })).await.status(), 404);
    for channel in [MANAGERS, 99] {
        let command = json!({ "line": "/mancala help", "channel": channel });
        let said = demo.post("/as/Theo/commands", command).await.text().await.unwrap();
        assert_eq!(said, "Theo cannot see that channel. Pick another.");
    }

    demo.change_person("Theo", json!({ "is_manager": true })).await;
    assert_eq!(demo.messages("Theo").await, [board]);
}
