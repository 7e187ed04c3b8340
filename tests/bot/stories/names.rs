//! Everybody is shown under a name that can be seen, and that means nobody else.

use crate::loopback::*;
use crate::story::*;

/// The text as it is read. A username here is the name in lower case, then `_` and a number.
fn read(message: &Message) -> String {
    message.text().replace(['\\', '\u{200b}'], "")
}

#[tokio::test]
async fn a_nickname_that_is_invisible_or_reads_as_a_role_gives_way_to_the_username() {
    let club = Story::open().await;
    let roles = ["You", "you", "Y\u{43e}u", "Master bot", "A former player", "Nobody", "no-one"];
    let (decorated, blank) = (["YOU!", "You 😀", "~you~"], ["\u{3164}", "\u{2800}", "\u{301}"]);
    for nickname in roles.into_iter().chain(decorated).chain(blank) {
        let game = Match::won_by(club.person("Ana").nicknamed(nickname), club.person("Bo")).await;
        assert!(read(&game.board).contains("### ana_"), "{:?}", game.board);
        assert!(alt_text(&game.board).contains(". ana_"), "{:?}", game.board);
    }
    let table = read(&club.person("Cy").types("leaderboard", &[]).await);
    assert_eq!(table.matches("`#1` @ana_").count(), 10, "{table}");
}

#[tokio::test]
async fn a_nickname_that_only_holds_such_a_word_or_has_no_letters_is_kept() {
    let club = Story::open().await;
    for nickname in ["You 2", "Young", "Nobody Jones", "🎉"] {
        let game = Match::won_by(club.person("Ana").nicknamed(nickname), club.person("Bo")).await;
        assert!(read(&game.board).contains(&format!("### {nickname} wins")), "{:?}", game.board);
    }
}

#[tokio::test]
async fn two_people_who_look_alike_are_told_apart_at_the_board_and_on_every_page_of_a_ranking() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana").nicknamed("Sam"), club.person("Bo").nicknamed("S\u{430}m"));
    let board = read(&Match::won_by(ana, bo).await.board);
    assert!(
        board.contains("### ana_") && board.contains("! bo_") && !board.contains("Sam"),
        "{board}"
    );
    let table = read(&ana.types("leaderboard", &[]).await);
    assert!(
        table.contains("`#1` @ana_") && table.contains("`#2` @bo_") && !table.contains("Sam"),
        "{table}"
    );

    let (top, bottom) = (club.person("Cy").nicknamed("Kim"), club.person("Di").nicknamed("kim"));
    Match::won_by(top, bottom).await;
    for n in 0..5 {
        Match::won_by(club.person(&format!("Kid{n}")), club.person(&format!("Pal{n}"))).await;
    }
    Match::won_by(ana, bottom).await;
    let first = top.types("leaderboard", &[]).await;
    let pages = [read(&first), read(&top.presses(&first, "Next").await)];
    assert!(
        pages[0].contains("@cy_") && !pages[0].contains("@di_") && pages[1].contains("@di_"),
        "{pages:?}"
    );
}
