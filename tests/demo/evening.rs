//! A club night in a browser, with one user pressing for everybody.

use serde_json::{Value, json};

use crate::support::browser::{Browser, ENTER, last};
use crate::support::page::{DESKTOP, PHONE, within};
use crate::support::setup::fresh;
use crate::support::{Demo, text};

const PEOPLE: [&str; 4] = ["Amara", "Theo Jr", "Zoë", "<b>Mary</b> Ann"];
const GAMES: u64 = 2;
const NEXT_PRESS: &str = ".rows :is(.primary, .success)[aria-disabled=false]";

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_on_a_phone_runs_a_knockout_of_three_in_threads() {
    let (_folder, demo) = fresh().await;
    let browser = Browser::visit(&demo, "Amara", PHONE).await;
    browser.send("/mancala-admin setup").await;
    browser.click(".switcher", "Make somebody a manager").await;
    for name in &PEOPLE[2..] {
        browser.keys(&format!("{name}{ENTER}")).await;
        browser.find("#people button", name).await;
    }
    browser.click("#roster li:nth-child(2) [name=name]", "").await;
    browser.keys(&format!(" Jr{ENTER}")).await;
    browser.click("#roster li:first-child label", "Manager").await;
    browser.find("#people button:has(.crown)", "Amara").await;
    browser.click("#roster-done", "").await;

    browser.send("/mancala-admin setup").await;
    browser.click(".button", "Turn threads on").await;
    browser.find(".button", "Turn threads off").await;
    browser.click("#menu", "").await;
    browser.click("#channels button", "#games").await;
    browser.find("#intro", "#games").await;
    browser.send("/mancala tournament format:knockout rules:quick pits:4 stones:3 clock:1h").await;
    for name in &PEOPLE[1..] {
        browser.switch_to(name).await;
        browser.until_gone(".private").await;
        browser.click(".button", "Join").await;
        browser.find(".private", "You're in").await;
    }
    browser.click(".button", "Start").await;
    browser.click(".private .switcher", "Switch to Amara").await;
    browser.click(".button", "Start").await;
    browser.find(".notes .thread", " vs ").await;
    assert_eq!(browser.too_wide().await, 0);

    while let Some(message) = next_to_wait(&demo).await {
        press_as_awaited(&demo, &browser, &message).await;
    }
    browser.click("#intro a", "#games").await;
    browser.until(&format!("{}?.naturalWidth > 0", last(".message:last-child img", ""))).await;
    let winner =
        browser.until(&format!("{}?.innerText", last(".message:last-child .mention", ""))).await;
    assert!(PEOPLE[1..].iter().any(|name| winner == format!("@{name}")), "{winner}");
    browser.find(".message:last-child .text", "wins the tournament!").await;
    assert_eq!(browser.errors().await, json!([]));
}

/// Follows the page's own marks to the message that waits for somebody, and presses for them.
async fn press_as_awaited(demo: &Demo, browser: &Browser, message: &Value) {
    let person = &message["content"]["concern"]["awaits"][0];
    browser.click(&format!("#people [value={person}]:has(.turn)"), "").await;
    let [here, pill] = [last(&within(message, ".rows"), ""), last("#waiting", "Your game")];
    if browser.until(&format!("{here} ? 'here' : {pill} && 'away'")).await == "away" {
        browser.click("#waiting", "Your game").await;
    }
    if message["content"]["file"].is_object() {
        browser.until_shown(message).await;
    }
    browser.until_gone("[aria-busy=true]").await;
    browser.click(&within(message, NEXT_PRESS), "").await;
    demo.until("Amara", |all| !all.contains(message)).await;
}

/// A call or a board in a thread, or nothing once the winner has been announced.
async fn next_to_wait(demo: &Demo) -> Option<Value> {
    let is_won = |it: &Value| it["content"]["ping"].is_string() && text(it).contains("tournament!");
    let waits =
        |it: &Value| it["content"]["concern"]["awaits"] != json!([]) && it["channel"] != GAMES;
    let all = demo.until("Amara", |all| all.iter().any(|it| is_won(it) || waits(it))).await;
    all.into_iter().find(waits)
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_marks_news_and_follows_links_across_channels() {
    let (_folder, demo) = fresh().await;
    let bea = demo.add_person("Bea Ann").await;
    let browser = Browser::visit(&demo, "Amara", DESKTOP).await;
    browser.find("#channels [aria-current=true]", "#general").await;
    let open = demo.type_in_channel("Theo", GAMES, "/mancala challenge").await;
    demo.type_in_channel(&bea, 3, "/mancala challenge opponent:Amara").await;
    browser.find("#channels button:has(.news)", "#games").await;
    browser.find("#channels button:has(.ping)", "#puzzles").await;
    browser.find("#people button:has(.ping)", "Amara").await;

    browser.click("#waiting", "For you").await;
    browser.find(".calling", "challenges you").await;
    browser.until_gone(".ping").await;
    browser.send("/mancala lobby").await;
    browser.click(&format!(".private a[href='#message-{}']", open["id"]), "").await;
    browser.find("#channels [aria-current=true]", "#games").await;
    assert_eq!(browser.focused().await, format!("message-{}", open["id"]));
    browser.until_gone(".news").await;

    demo.change_person("Theo", json!({ "is_manager": true, "name": "Teo" })).await;
    browser.find(".cause", "Teo used").await;
    browser.switch_to("Teo").await;
    browser.click("#channels button", "#managers").await;
    browser.find("#intro", "Only managers").await;
    browser.switch_to("Amara").await;
    browser.find("#channels [aria-current=true]", "#general").await;
    assert_eq!(browser.errors().await, json!([]));
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn chromium_completes_both_commands_and_names_with_spaces() {
    let (_folder, demo) = fresh().await;
    demo.add_person("Zoë Ann").await;
    let browser = Browser::visit(&demo, "Amara", PHONE).await;
    for (keys, completed) in [
        ("/chal\nopp\nzoe a\nrul\nqu\n", "/mancala challenge opponent:@Zoë Ann rules:quick "),
        (
            "/setu\nadd\nga\nhost-r\nreg\n",
            "/mancala-admin setup add-channel:#games host-role:@Regulars ",
        ),
        ("/mancala-a mem\n", "/mancala-admin member "),
        // "m" is no half-typed option, so Enter sends the line.
        ("/tourn\nat:in 5 m\n", ""),
    ] {
        browser.evaluate("void (document.getElementById('line').value = '')").await;
        browser.keys(&keys.replace('\n', &ENTER.to_string())).await;
        assert_eq!(browser.evaluate("document.getElementById('line').value").await, completed);
    }
    browser.keys("/mancala tournament minutes:").await;
    browser.find("#picker-title", "a number from").await;
}
