//! The demo's server, asked directly.

use std::net::TcpListener;

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;
use tokio::time::timeout;

use crate::support::setup::{begin_game, fresh, fresh_with_a_clock, skip_to_the_reminder};
use crate::support::{Demo, PATIENCE, demo_command, mover_and_waiter, text};

async fn assert_fails(command: &mut Command, status: i32, words: &str) {
    let output = timeout(PATIENCE, command.output()).await.expect("it stops").unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && said.contains(words), "{output:?}");
}

#[tokio::test]
async fn the_page_is_one_response_under_a_strict_policy() {
    let (_folder, demo) = fresh().await;
    let mut nonces = Vec::new();
    for _ in 0..2 {
        let response = demo.get("/").await;
        let policy = response.headers()["content-security-policy"].to_str().unwrap().to_owned();
        assert!(
            policy.starts_with("default-src 'none';") && !policy.contains("unsafe"),
            "{policy}"
        );
        let nonce = policy.split("'nonce-").nth(1).unwrap().split('\'').next().unwrap();
        let page = response.text().await.unwrap();
        assert_eq!(page.matches(&format!("nonce=\"{nonce}\"")).count(), 2);
        assert!(!page.contains(" src=") && !page.contains("stylesheet"));
        nonces.push(nonce.to_owned());
    }
    assert_ne!(nonces[0], nonces[1]);
}

#[tokio::test]
async fn other_hosts_and_origins_are_refused() {
    let (_folder, demo) = fresh().await;
    let send = async |name: &str, value: &str| {
        let request = demo.request(Method::POST, "/as/Amara/commands").header(name, value);
        request.json(&json!({ "line": "/mancala help" })).send().await.unwrap().status()
    };
    let port = demo.port;
    for (name, value) in [
        ("host", format!("other.example:{port}")),
        ("host", format!("localhost.other.example:{port}")),
        ("host", format!("127.0.0.1:{port}.other.example")),
        ("origin", "https://other.example".into()),
        ("origin", format!("http://127.0.0.1:{}", port - 1)),
        ("origin", "null".into()),
        ("sec-fetch-site", "cross-site".into()),
        ("sec-fetch-site", "same-site".into()),
    ] {
        assert_eq!(send(name, &value).await, 403, "{name}: {value}");
    }
    let page = demo.request(Method::GET, "/").header("host", "other.example");
    assert_eq!(page.send().await.unwrap().status(), 403);
    assert!(demo.messages("Amara").await.is_empty());
    assert_eq!(send("host", &format!("localhost:{port}")).await, 204);
    assert_eq!(send("origin", &demo.origin()).await, 204);
}

#[tokio::test]
async fn bad_requests_are_refused_and_change_nothing() {
    let (_folder, demo) = fresh().await;
    for (path, body, status, words) in [
        ("/as/Amara/commands", json!({ "line": "/mancala pley" }), 422, "mean /mancala play?"),
        ("/as/Amara/commands", json!({ "line": "x".repeat(20_000) }), 413, "limit"),
        ("/as/Amara/commands", json!({ "line": 4 }), 422, "expected a string"),
        ("/as/Nobody/commands", json!({ "line": "/mancala help" }), 400, "Nobody"),
        ("/as/Amara/messages/1", json!({ "id": "x" }), 404, "no longer in the chat"),
        ("/elsewhere", json!({}), 404, "no such page"),
    ] {
        let response = demo.post(path, body).await;
        assert_eq!(response.status(), status, "{path}");
        let said = response.text().await.unwrap();
        assert!(said.contains(words), "{said}");
    }
    let form = demo.request(Method::POST, "/as/Amara/commands").body(r#"{"line":"/mancala help"}"#);
    assert_eq!(form.send().await.unwrap().status(), 415);
    assert!(demo.messages("Amara").await.is_empty());
}

#[tokio::test]
async fn a_private_reply_is_for_one_player_alone() {
    let (_folder, demo) = fresh().await;
    let paper = demo.type_in("Amara", "/mancala print").await;
    assert_eq!(paper["only_for"], "Amara");
    assert!(demo.file("Amara", &paper).await.bytes().await.unwrap().starts_with(b"%PDF"));
    assert!(demo.messages("Theo").await.is_empty());
    assert_eq!(demo.file("Theo", &paper).await.status(), 404);

    let board = begin_game(&demo).await;
    assert_eq!(demo.dismiss("Theo", &paper).await, 404);
    assert_eq!(demo.dismiss("Amara", &board).await, 403);
    assert_eq!(demo.dismiss("Amara", &paper).await, 204);
    assert_eq!(demo.messages("Amara").await, [board]);
}

#[tokio::test]
async fn the_bots_own_move_reaches_a_waiting_page() {
    let (_folder, demo) = fresh().await;
    let my_turn_after = async |words| {
        let says = |words, all: &[Value]| text(&all[0]).contains(words);
        demo.until("Theo", |all| says("Amara's turn", all) && says(words, all)).await.remove(0)
    };
    demo.type_in("Amara", "/mancala play level:beginner extra-turn:false capture:none").await;
    let board = my_turn_after("goes first").await;
    demo.press("Amara", &board, "A ·").await;
    let answered = my_turn_after("**Amara** sowed A").await;
    assert_eq!(answered["id"], board["id"]);
    assert!(text(&answered).contains("**Beginner bot** sowed"), "{answered}");
}

#[tokio::test]
async fn the_bots_move_shows_in_the_private_game_that_ends_the_lessons() {
    let (_folder, demo) = fresh().await;
    let mut page = demo.type_in("Amara", "/mancala learn").await;
    for label in ["B", "Next", "E", "Next", "F", "Next", "D", "Next", "B", "Next", "F"] {
        page = demo.press("Amara", &page, label).await;
    }
    page = demo.press("Amara", &page, "Play the Beginner bot").await;
    if text(&page).contains("Amara's turn") {
        demo.press("Amara", &page, "A ·").await;
    }
    let shown = demo.until("Amara", |all| text(&all[0]).contains("**Beginner bot** sowed")).await;
    assert_eq!(shown[0]["only_for"], "Amara");
}

#[tokio::test]
async fn a_reminder_links_to_the_board_and_goes_after_the_move() {
    let (folder, demo) = fresh_with_a_clock().await;
    let board = begin_game(&demo).await;
    let (mover, _) = mover_and_waiter(text(&board)).unwrap();
    skip_to_the_reminder(&folder);
    let reminder = demo.until(mover, |all| all.len() == 2).await.remove(1);
    assert_eq!(reminder["content"]["ping"], mover);
    assert!(text(&reminder).contains(&format!("(#message-{})", board["id"])), "{reminder}");
    demo.press(mover, &board, "A ·").await;
    assert_eq!(demo.until(mover, |all| all.len() == 1).await[0]["id"], board["id"]);
}

#[tokio::test]
async fn a_game_goes_on_after_a_stop_or_a_crash() {
    for (signal, status) in [(libc::SIGINT, Some(0)), (libc::SIGKILL, None)] {
        let (folder, demo) = fresh().await;
        let board = begin_game(&demo).await;
        let picture = demo.file("Theo", &board).await.bytes().await.unwrap();
        assert!(picture.starts_with(b"\x89PNG"));
        assert_eq!(demo.stop(signal).await, status);
        std::fs::write(folder.path().join("mancala-demo.db.chat/7.message"), "damaged").unwrap();

        let demo = Demo::start(folder.path(), 0).await;
        let kept = demo.messages("Theo").await;
        assert!(kept.len() == 1 && kept[0]["id"] == board["id"], "{kept:?}");
        assert_eq!(demo.file("Theo", &kept[0]).await.bytes().await.unwrap(), picture);
        let moved = demo.press(mover_and_waiter(text(&board)).unwrap().0, &board, "A ·").await;
        assert!(moved["id"] == board["id"] && text(&moved).contains("sowed A"), "{moved}");
        let again = demo.type_in("Amara", "/mancala board").await;
        assert!(again["id"].as_u64() > board["id"].as_u64());
    }
}

#[tokio::test]
async fn the_real_bots_database_is_never_opened() {
    let folder = TempDir::new().unwrap();
    let with_database = |url: &str| {
        let mut command = demo_command(folder.path());
        command.args(["--port", "0"]).env("DATABASE_URL", url);
        command
    };
    let refused = async |url| assert_fails(&mut with_database(url), 2, "real bot's database").await;
    let (real, own) = (folder.path().join("real.db"), folder.path().join("mancala-demo.db"));
    refused("sqlite://./mancala-demo.db").await;
    std::os::unix::fs::symlink(&real, &own).unwrap();
    refused("sqlite://real.db").await;
    std::fs::write(&real, "precious").unwrap();
    refused("sqlite://real.db").await;

    std::fs::remove_file(&own).unwrap();
    begin_game(&Demo::run(&mut with_database("sqlite://real.db")).await).await;
    assert!(own.is_file());
    assert_eq!(std::fs::read(real).unwrap(), b"precious");
}

#[tokio::test]
async fn a_taken_port_is_an_error_only_if_it_was_asked_for() {
    // If something else has the usual port already, it is just as taken.
    let _usual = TcpListener::bind("127.0.0.1:4848");
    let (folder, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let demo = Demo::run(&mut demo_command(folder.path())).await;
    assert_ne!(demo.port, 4848);
    let same_port = ["--port", &demo.port.to_string()];
    assert_fails(demo_command(elsewhere.path()).args(same_port), 1, "another with --port").await;
    assert_fails(&mut demo_command(folder.path()), 1, "already running in this folder").await;
}
