//! The demo's channels and threads, over HTTP.

use serde_json::json;

use crate::support::setup::fresh;
use crate::support::{Demo, text};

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

#[tokio::test]
async fn the_admin_command_has_its_own_root_and_is_for_managers() {
    let (_folder, demo) = fresh().await;
    let misplaced = demo.post("/as/Amara/commands", json!({ "line": "/mancala setup" })).await;
    assert!(misplaced.text().await.unwrap().ends_with("Did you mean /mancala-admin setup?"));
    let line = "/mancala-admin setup time-zone:New York add-channel:#games host-role:regulars";
    let refusal = demo.type_in("Amara", line).await;
    assert!(text(&refusal).contains("Manage Server"), "{refusal}");

    demo.change_person("Amara", json!({ "is_manager": true })).await;
    let settings = demo.type_in("Amara", line).await;
    let lines = settings["content"]["lines"].to_string();
    for part in ["York", r#"{"channel":2}"#, r#"{"role":"2"}"#] {
        assert!(lines.contains(part), "{part} in {lines}");
    }

    let line = "/mancala tournament at:19:30 format:arena minutes:45";
    assert_eq!(demo.type_in_channel("Theo", GAMES, line).await["only_for"], "Theo");
    demo.change_person("Theo", json!({ "has_role": true })).await;
    let hosted = demo.type_in_channel("Theo", GAMES, line).await;
    assert!(hosted["only_for"].is_null() && text(&hosted).contains("45 minutes"), "{hosted}");
}

#[tokio::test]
async fn the_lobby_leaves_out_the_managers_channel_for_others() {
    let (_folder, demo) = fresh().await;
    demo.change_person("Amara", json!({ "is_manager": true })).await;
    let hidden = demo.type_in_channel("Amara", MANAGERS, "/mancala challenge").await;
    let open = demo.type_in_channel("Amara", GAMES, "/mancala challenge rules:quick").await;
    // A press waits for its game's lock, by when the bot has stored where the message is.
    for challenge in [&hidden, &open] {
        demo.press("Amara", challenge, "Accept").await;
    }
    for (person, expected) in [("Amara", [true, true]), ("Theo", [false, true])] {
        let lobby = demo.type_in(person, "/mancala lobby").await;
        let linked = [&hidden, &open].map(|it| text(&lobby).contains(&it["id"].to_string()));
        assert_eq!(linked, expected, "{lobby}");
    }
}

#[tokio::test]
async fn a_game_moves_to_a_thread_that_outlasts_a_restart() {
    let (folder, demo) = fresh().await;
    demo.change_person("Amara", json!({ "is_manager": true })).await;
    demo.type_in("Amara", "/mancala-admin setup threads:true add-channel:games").await;
    let challenge = demo.type_in_channel("Amara", GAMES, "/mancala challenge opponent:Theo").await;
    demo.press("Theo", &challenge, "Accept").await;
    demo.until("Theo", |all| all.len() == 2 && text(&all[0]).contains("#message-")).await;
    demo.stop(libc::SIGTERM).await;

    let demo = Demo::start(folder.path(), 0).await;
    let news = demo.news("Theo", 0).await;
    let (thread, board) = (&news["channels"][3], &news["changed"][1]);
    assert_eq!([&thread["id"], &board["channel"]], [&challenge["id"]; 2]);
    assert!(thread["parent"] == GAMES && thread["name"].to_string().contains("Theo"), "{thread}");
    assert!(text(&demo.sow(board).await).contains("sowed A"));
    // Only #games takes games, so this one is allowed for the thread's parent.
    let inside = demo.type_in_channel("Theo", thread["id"].as_u64().unwrap(), "/mancala challenge");
    assert!(inside.await["only_for"].is_null());
}

#[tokio::test]
async fn calling_a_tournaments_players_logs_no_warning() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let mut command = crate::support::demo_command(folder.path());
    command.args(["--port", "0"]).env("MANCALA_LOG", "info");
    let demo = Demo::run(command.stderr(std::fs::File::create(&log).unwrap())).await;
    let table = demo.type_in("Amara", "/mancala tournament").await;
    for (person, label) in [("Amara", "Join"), ("Theo", "Join"), ("Amara", "Start")] {
        demo.press(person, &table, label).await;
    }
    demo.until("Theo", |all| all.iter().any(|it| text(it).contains("time to play!"))).await;
    demo.stop(libc::SIGTERM).await;
    let log = std::fs::read_to_string(log).unwrap();
    assert!(!log.contains("WARN"), "{log}");
}
