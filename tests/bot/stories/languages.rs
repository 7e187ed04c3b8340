//! Which language each message is in, and the marks and mentions that a client acts on.

use std::collections::HashSet;

use crate::loopback::*;
use crate::story::*;

/// "turn" and "your turn yet" in the pseudo-locale.
const TURN: &str = "ťúřñ";
const NOT_YET: &str = "ýóúř ťúřñ ýéť";

#[tokio::test]
async fn a_game_keeps_its_servers_language_and_a_private_answer_follows_the_person() {
    let builder = Club::builder().settings(|it| it.locales = ("en-GB", PSEUDO_LOCALE));
    let club = Story::with(builder).await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let challenge = ana.types("challenge", &[("opponent", bo.into())]).await;
    let mut game =
        Match { south: ana, north: bo, board: bo.presses(&challenge, "Áççéрť").await };
    game.board.assert_says(TURN);
    let (waiter, board) = (game.waiter(), game.board.clone());
    let pit = board.buttons().remove(0).custom_id.unwrap();
    assert_private(&waiter.forges(&board, &pit).await, "your turn yet");

    club.configure(|it| it.locales = (PSEUDO_LOCALE, "en-US"));
    club.restart().await;
    assert_private(&waiter.forges(&board, &pit).await, NOT_YET);
    game.pass_turn().await;
    game.board.assert_says(TURN);
    club.skip(6 * MINUTE);
    let reminder = club
        .until_message_in(club.home(), |it| it.id > game.board.id && it.text().contains("<t:"))
        .await;
    reminder.assert_says(TURN);
    ana.types("leaderboard", &[]).await.assert_says("Nobody is here yet");
}

/// A value that the catalogue lacks would get the label of the default variant.
#[tokio::test]
async fn every_value_of_an_option_has_a_label_of_its_own() {
    let club = Story::with(Club::builder()).await;
    let list = |value: &serde_json::Value| value.as_array().cloned().unwrap_or_default();
    let options =
        list(&club.commands()[0]["options"]).into_iter().flat_map(|it| list(&it["options"]));
    let with_choices: Vec<_> =
        options.map(|it| list(&it["choices"])).filter(|it| !it.is_empty()).collect();
    assert!(with_choices.len() >= 6);
    for choices in with_choices {
        let labels: HashSet<_> = choices.iter().map(|choice| &choice["name"]).collect();
        assert_eq!(labels.len(), choices.len(), "{choices:?}");
    }
}

#[tokio::test]
async fn a_language_with_no_catalogue_gets_english() {
    let club = Story::with(Club::builder().settings(|it| it.locales = ("th", "zh-TW"))).await;
    let game = Match::begin(club.person("Ana"), club.person("Bo"), &[]).await;
    game.board.assert_says("'s turn");
    game.south.types("help", &[]).await.assert_says("What I store");
}

#[tokio::test]
async fn a_name_that_reads_from_the_right_is_isolated_wherever_it_stands() {
    const NAME: &str = "سلمى";
    let club = Story::with(Club::builder()).await;
    let salma = club.person(NAME);
    let game = Match::won_by(salma, club.person("Bo")).await;
    for command in ["leaderboard", "profile", "replay"] {
        salma.types(command, &[]).await.assert_says(NAME);
    }
    game.north.types("history", &[]).await.assert_says(NAME);
    for message in club.versions(|_| true) {
        let outside = message.markup().replace(&format!("\u{2068}{NAME}\u{2069}"), "");
        assert!(!outside.contains(NAME), "{message:?}");
    }
}

#[tokio::test]
async fn commands_can_be_clicked_and_the_longest_help_page_is_whole() {
    let policy = format!("https://example.org/{}", "p".repeat(480));
    let club = Story::with(Club::builder().env("MANCALA_PRIVACY_URL", &policy)).await;
    club.until_logged("commands registered").await;
    let help = club.person("Ana").manager().types("help", &[]).await;
    let command = &club.commands()[0];
    for option in command["options"].as_array().unwrap().iter().filter(|it| it["name"] != "help") {
        let (name, id) = (option["name"].as_str().unwrap(), command["id"].as_str().unwrap());
        assert!(help.markup().contains(&format!("</mancala {name}:{id}>")), "{name} in {help:?}");
    }
    assert!(help.markup().ends_with(&format!("({policy})")), "{help:?}");
}
