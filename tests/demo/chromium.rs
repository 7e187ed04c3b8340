//! The demo's page, in a browser.

use serde_json::{Value, json};

use crate::support::browser::{Browser, DOWN, ENTER, ESCAPE, TAB, last};
use crate::support::page::{DESKTOP, PHONE, TALL, within};
use crate::support::setup::{begin_game, fresh, fresh_with_a_clock, skip_to_the_reminder};
use crate::support::{Demo, mover_and_waiter, text};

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
    assert_eq!(browser.too_wide().await, 0);
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_keeps_the_pits_still_through_a_reminder_and_the_moves_of_others() {
    for size in [PHONE, DESKTOP, TALL] {
        let (folder, demo) = fresh_with_a_clock().await;
        // Told in full, the moves take more lines and fewer.
        let preferences = demo.type_in("Theo", "/mancala preferences").await;
        demo.press("Theo", &preferences, "Turn the text board on").await;
        demo.dismiss("Theo", &preferences).await;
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
    let last_line = browser.place(".button", "meanwhile").await;
    browser.click_at(browser.place(".button", "Accept").await, 1).await;
    let resign = browser.place(".button", "Resign").await;
    assert_eq!([resign.y, browser.place(".button", "Flip").await.y], [last_line.y; 2]);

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

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_on_a_phone_analyses_typed_moves_and_challenges_from_a_members_menu() {
    let (_folder, demo) = fresh().await;
    demo.type_in("Theo", "/mancala challenge one-device:true").await;
    let browser = Browser::visit(&demo, "Amara", (360, 800)).await;
    browser.click(".cause b", "Theo").await;
    browser.click("#suggestions li", "Challenge to Mancala").await;
    browser.find(".mention", "@Theo").await;

    browser.click("#line", "").await;
    browser.keys(&format!("/mancala analyse moves: a, b rules:quick{ENTER}")).await;
    browser.find(".private .text", "Best line").await;
    assert!(browser.can_see("h3", "after move 2").await);
    assert!(browser.can_see(".button", "Forward").await);
    browser.click(".button", "Back").await;
    browser.find("h3", "after move 1 of 2").await;
    assert_eq!(browser.errors().await, json!([]));
}
