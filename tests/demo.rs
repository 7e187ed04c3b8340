//! `mancala demo`, through the real binary. The tests that need Chromium run with `-- --ignored`.
#![cfg(unix)]

mod demo_support;

use std::net::TcpListener;

use demo_support::browser::{Browser, DOWN, ENTER, ESCAPE, TAB, last};
use demo_support::page::{DESKTOP, PHONE, TALL, within};
use demo_support::{Demo, PATIENCE, demo_command, mover_and_waiter, text};
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;
use tokio::time::timeout;

async fn fresh() -> (TempDir, Demo) {
    let folder = TempDir::new().unwrap();
    let demo = Demo::start(folder.path(), 0).await;
    (folder, demo)
}

async fn fresh_with_a_clock() -> (TempDir, Demo) {
    let folder = TempDir::new().unwrap();
    let mut command = demo_command(folder.path());
    let demo =
        Demo::run(command.args(["--port", "0"]).env("MANCALA_TEST_CLOCK_FILE", "skip")).await;
    (folder, demo)
}

fn skip_to_the_reminder(folder: &TempDir) {
    std::fs::write(folder.path().join("skip"), (70 * 3600).to_string()).unwrap();
}

async fn begin_game(demo: &Demo) -> Value {
    let challenge = demo.type_in("Amara", "/mancala challenge opponent:@Theo").await;
    demo.press("Theo", &challenge, "Accept").await
}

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
        ("/as/Amara/commands", json!({ "line": "x".repeat(5000) }), 413, "limit"),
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

const PIT: &str = ".rows .primary[aria-disabled=false]";
const BOARD_TEXT: &str = "document.querySelector('.message .text').innerText";
const PICTURE: &str = "document.querySelector('.message img')";

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_plays_a_whole_game_and_sees_the_leaderboard() {
    let (_folder, demo) = fresh().await;
    let browser = Browser::open(&demo.origin()).await;
    browser.resize(1000, 900).await;
    browser.click("#starters button", "Challenge Theo").await;
    browser.find(".mention", "@Theo").await;
    browser.click(".switcher", "Answer as Theo").await;
    browser.click(".button", "Accept").await;
    browser.find("h3", "'s turn").await;

    let board_text = async || browser.evaluate(BOARD_TEXT).await.as_str().unwrap().to_owned();
    let (mover, waiter) = mover_and_waiter(&board_text().await).unwrap();
    browser.click("#people button", waiter).await;
    browser.click(PIT, "·").await;
    browser.find(".private", &format!("Only you ({waiter}) can see this")).await;
    browser.click(".private .switcher", &format!("Switch to {mover}")).await;
    browser.until("!document.querySelector('.private')").await;

    while let Some((mover, _)) = mover_and_waiter(&board_text().await) {
        let before = browser.evaluate(&format!("{PICTURE}.alt")).await;
        browser.click("#people button", mover).await;
        browser.click(PIT, "·").await;
        browser.until(&format!("{PICTURE}.alt != {before}")).await;
        assert!(browser.evaluate(&format!("{PICTURE}.naturalWidth")).await.as_u64() >= Some(900));
    }
    let result = board_text().await;
    let winner =
        ["Amara", "Theo"].into_iter().find(|name| result.contains(&format!("{name} wins")));
    let winner = winner.unwrap_or_else(|| panic!("nobody won: {result}"));

    browser.click("#line", "").await;
    browser.keys(&format!("/lead{TAB}{ENTER}")).await;
    browser.find(".cause", "used /mancala leaderboard").await;
    let table =
        browser.evaluate("document.querySelector('.message:last-child .text').innerText").await;
    let place = |name| table.as_str().unwrap().find(name).unwrap_or_else(|| panic!("{table}"));
    assert_eq!(place(winner), place("Amara").min(place("Theo")), "{table}");
    assert_eq!(browser.errors().await, json!([]));
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_at_phone_width_works_by_keyboard_and_outlasts_a_restart() {
    let (folder, demo) = fresh().await;
    let browser = Browser::open(&demo.origin()).await;
    browser.resize(360, 640).await;
    browser.click("#people button", "Amara").await;
    browser.click("#line", "").await;
    browser.keys(&format!("/chal{ENTER}opp{TAB}{DOWN}{ENTER}")).await;
    let completed = browser.evaluate("document.getElementById('line').value").await;
    assert_eq!(completed, "/mancala challenge opponent:@Theo ");
    browser.keys(&format!("<b>x</b>{ENTER}")).await;
    browser.find("#problem", "doesn't understand “<b>x</b>”").await;

    let board = begin_game(&demo).await;
    let (mover, waiter) = mover_and_waiter(text(&board)).unwrap();
    browser.find("time", "in 3 days").await;
    let port = demo.port;
    demo.stop(libc::SIGTERM).await;
    browser.find("#offline", "The demo has stopped").await;
    let _demo = Demo::start(folder.path(), port).await;
    browser.until("document.getElementById('offline').hidden").await;

    browser.click("#people button", mover).await;
    browser.click(".message h3", "'s turn").await;
    browser.tab_to("B ·").await;
    browser.keys(&ENTER.to_string()).await;
    browser.find(".text", &format!("{mover} sowed B")).await;
    let focused = browser.evaluate("document.activeElement.innerText").await;
    assert!(focused.as_str().unwrap().starts_with("B ·"), "{focused}");
    browser.find("h3", &format!("{waiter}'s turn")).await;
    let too_wide = "[...document.querySelectorAll('body *')].filter(e => e.getBoundingClientRect().right > 360).length";
    assert_eq!(browser.evaluate(too_wide).await, 0);
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_keeps_the_pits_still_through_a_reminder_and_the_moves_of_others() {
    for size in [PHONE, DESKTOP, TALL] {
        let (folder, demo) = fresh_with_a_clock().await;
        let mut board = begin_game(&demo).await;
        let browser = Browser::visit(&demo, "Amara", size).await;
        let pit = async || browser.place(".button", "A ·").await;
        let place = pit().await;

        skip_to_the_reminder(&folder);
        browser.find(".message + .message", "").await;
        assert_eq!(pit().await, place, "a reminder came, at {size:?}");
        let has_pill = browser.evaluate(&format!("!!{}", last("button", "New messages"))).await;
        assert_eq!(has_pill, size != TALL);

        let mut heights = Vec::new();
        while mover_and_waiter(text(&board)).is_some() {
            assert_eq!(pit().await, place, "at {size:?}: {}", text(&board));
            heights.push(browser.evaluate("document.querySelector('.text').offsetHeight").await);
            board = demo.sow(&board).await;
            browser.until_shown(&board).await;
            browser.until_gone(".message + .message, #unread").await;
        }
        let heights: Vec<_> = heights.iter().map(Value::as_u64).collect();
        assert!(!heights.is_sorted() && !heights.iter().rev().is_sorted(), "{heights:?}");
        assert_eq!(browser.errors().await, json!([]));
    }
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_leads_to_news_out_of_sight_and_stays_put_when_it_is_deleted() {
    let (folder, demo) = fresh_with_a_clock().await;
    let board = begin_game(&demo).await;
    let browser = Browser::visit(&demo, "Amara", DESKTOP).await;
    browser.until_shown(&board).await;
    skip_to_the_reminder(&folder);
    let reminder = ".message + .message .text";
    assert!(!browser.can_see(reminder, "").await);
    browser.click("button", "New messages").await;
    browser.until_gone("#unread").await;
    assert!(browser.can_see(reminder, "").await);

    let place = browser.place(".button", "A ·").await;
    browser.until_shown(&demo.sow(&board).await).await;
    browser.until_gone(reminder).await;
    assert_eq!(browser.place(".button", "A ·").await, place);
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_holds_the_message_pointed_at_or_else_the_focused_or_else_the_last() {
    for (pointed_at, focused, held) in [(Some(0), Some(1), 0), (None, Some(0), 0), (None, None, 1)]
    {
        let (_folder, demo) = fresh().await;
        let upper = demo.type_in("Amara", "/mancala learn").await;
        let between = demo.type_in("Amara", "/mancala print").await;
        let lower = demo.type_in("Amara", "/mancala learn").await;
        let browser = Browser::visit(&demo, "Amara", TALL).await;
        let buttons = [&upper, &lower].map(|message| within(message, ".button"));
        let pit = async |index: usize| browser.place(&buttons[index], "B ·").await;
        let before = [pit(0).await, pit(1).await];
        if let Some(index) = focused {
            browser.focus(&buttons[index], "B ·").await;
        }
        if let Some(index) = pointed_at {
            browser.point_at(pit(index).await).await;
        }
        assert_eq!(demo.dismiss("Amara", &between).await, 204);
        browser.until_gone(".download").await;
        let is_still = [pit(0).await == before[0], pit(1).await == before[1]];
        assert_eq!(is_still, [held == 0, held == 1], "{pointed_at:?} {focused:?}");
    }
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_scrolls_to_an_answer_and_keeps_a_double_click_to_one_button() {
    let (_folder, demo) = fresh().await;
    let board = begin_game(&demo).await;
    let (_, waiter) = mover_and_waiter(text(&board)).unwrap();
    let browser = Browser::visit(&demo, waiter, PHONE).await;
    browser.click_at(browser.place(".button", "A ·").await, 1).await;
    assert!(browser.can_see(".private .link", "Dismiss").await);
    browser.until_gone("[aria-busy=true]").await;

    assert!(browser.can_see(".button", "Resign").await);
    browser.click_at(browser.place(".button", "Resign").await, 2).await;
    browser.until_gone("[aria-busy=true]").await;
    assert_eq!(demo.messages(waiter).await.len(), 2);
    browser.click_at(browser.place(".button", "Resign").await, 1).await;
    assert!(browser.can_see(".button", "Yes, resign").await);
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_fits_a_games_buttons_on_a_line_and_ignores_a_slow_double_tap() {
    let (_folder, demo) = fresh().await;
    demo.type_in("Amara", "/mancala challenge opponent:@Theo rated:false").await;
    let browser = Browser::visit(&demo, "Theo", PHONE).await;
    let withdraw = browser.place(".button", "Withdraw").await;
    browser.click_at(browser.place(".button", "Accept").await, 1).await;
    let resign = browser.place(".button", "Resign").await;
    assert_eq!([resign.y, browser.place(".button", "Flip").await.y], [withdraw.y; 2]);

    // An event's time is when it was made, so these are two single taps on one spot at one time.
    let tap = "new MouseEvent('click', { detail: 1, bubbles: true, cancelable: true })";
    browser.evaluate(&format!("void (window.taps = [{tap}, {tap}])")).await;
    for label in ["Resign", "Yes, resign"] {
        browser.find(".button", label).await;
        browser.evaluate(&format!("{}.dispatchEvent(taps.shift())", last(".button", label))).await;
    }
    browser.until_gone("[aria-busy=true]").await;
    assert!(text(demo.messages("Theo").await.last().unwrap()).contains("it won't count"));
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_takes_the_focus_off_a_button_whose_meaning_has_changed() {
    let (_folder, demo) = fresh().await;
    let challenge = demo.type_in("Amara", "/mancala challenge opponent:@Theo").await;
    let the_message = format!("message-{}", challenge["id"]);
    let browser = Browser::visit(&demo, "Theo", DESKTOP).await;
    browser.focus(".button", "Accept").await;
    browser.keys(&ENTER.to_string()).await;
    browser.find("h3", "'s turn").await;
    assert_eq!(browser.focused().await, the_message);
    assert!(browser.can_see("h3", "'s turn").await && browser.can_see(".button", "Resign").await);

    browser.focus(".button", "A ·").await;
    let mut board = demo.messages("Theo").await.remove(0);
    for _ in 0..4 {
        board = demo.sow(&board).await;
    }
    browser.until_shown(&board).await;
    assert!(browser.focused().await.starts_with("A ·"));

    let question = demo.press("Amara", &board, "Resign").await;
    demo.press("Amara", &question, "Yes, resign").await;
    browser.find(".button", "Rematch").await;
    let focused = browser.focused().await;
    assert!(focused == the_message || focused.starts_with("A ·"), "{focused}");

    // The same place, with the opposite effect.
    let settings = demo.type_in("Theo", "/mancala preferences").await;
    browser.focus(&within(&settings, ".button"), "").await;
    let label = browser.focused().await;
    browser.keys(&ENTER.to_string()).await;
    browser.until(&format!("!{}", last(".button", &label))).await;
    assert_eq!(browser.focused().await, format!("message-{}", settings["id"]));
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_has_the_command_box_a_key_or_two_away() {
    let (_folder, demo) = fresh().await;
    begin_game(&demo).await;
    let browser = Browser::visit(&demo, "Amara", DESKTOP).await;
    assert_eq!(browser.focused().await, "line");
    assert_eq!(browser.evaluate("document.getElementById('picker').hidden").await, true);

    for typed in ["/", "/he"] {
        browser.focus(".button", "Resign").await;
        browser.keys("/").await;
        assert_eq!(browser.focused().await, "line");
        assert_eq!(browser.evaluate("document.activeElement.value").await, typed);
        browser.keys("he").await;
    }
    browser.keys(&ESCAPE.to_string()).await;

    browser.tab_to("skip").await;
    assert!(browser.can_see(":focus", "Skip to the command box").await);
    browser.keys(&ENTER.to_string()).await;
    assert_eq!(browser.focused().await, "line");
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_clears_its_notices_on_reconnecting_and_they_move_nothing() {
    let (folder, demo) = fresh().await;
    begin_game(&demo).await;
    let browser = Browser::visit(&demo, "Amara", PHONE).await;
    let pit = async || browser.place(".button", "A ·").await;
    let (place, port) = (pit().await, demo.port);
    demo.stop(libc::SIGTERM).await;
    browser.find("#offline", "The demo has stopped").await;
    browser.click(".button", "A ·").await;
    browser.find("#problem", "didn't reach the demo").await;
    assert_eq!(pit().await, place);

    let _demo = Demo::start(folder.path(), port).await;
    browser.until_gone("#offline, #problem").await;
    assert_eq!(pit().await, place);
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_offers_to_switch_only_while_that_would_help() {
    let (_folder, demo) = fresh().await;
    let board = begin_game(&demo).await;
    let (mover, waiter) = mover_and_waiter(text(&board)).unwrap();
    let browser = Browser::visit(&demo, waiter, TALL).await;
    let offers_to_switch = async |refusal: &Value| {
        browser.find(&within(refusal, ".link"), "Dismiss").await;
        let switcher = last(&within(refusal, ".switcher"), &format!("Switch to {mover}"));
        browser.evaluate(&format!("!!{switcher}")).await == true
    };

    let path = format!("/as/{waiter}/messages/{}", board["id"]);
    demo.post(&path, json!({ "id": "no such button" })).await;
    let of_the_button = demo.messages(waiter).await.remove(1);
    assert!(!offers_to_switch(&of_the_button).await);

    let out_of_turn = demo.press(waiter, &board, "A ·").await;
    assert!(offers_to_switch(&out_of_turn).await);
    browser.until_shown(&demo.sow(&board).await).await;
    assert!(!offers_to_switch(&out_of_turn).await);
}
