use crate::story::*;

#[tokio::test]
async fn a_newcomer_appears_after_one_game_in_that_server_alone() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    ana.types("leaderboard", &[]).await.assert_says("Nobody is here yet");
    Match::won_by(ana, bo)
        .await
        .board
        .assert_says("**Ana** 1500 → 1662 (+162), **Bo** 1500 → 1338 (-162)");
    bo.types("leaderboard", &[])
        .await
        .assert_says("`#1` Ana · **1662?** · 1 won, 0 lost, 0 drawn\n`#2` Bo · **1338?** · 0 won, 1 lost, 0 drawn")
        .assert_says("? means provisional");
    ana.at(club.server()).types("leaderboard", &[]).await.assert_says("Nobody is here yet");
}

#[tokio::test]
async fn the_leaderboard_is_paged_and_shows_the_callers_rank_off_the_page() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    for n in 0..12 {
        Match::won_by(club.person(&format!("Kid{n}")), ana).await;
    }
    let first = ana.types("leaderboard", &[]).await;
    assert_eq!(first.text().matches("`#").count(), 10);
    assert!(!first.text().contains("` Ana") && first.button("Previous").unwrap().disabled);
    first.assert_says("**Ana** is number 13");
    let second = ana.presses(&first, "Next").await;
    assert_eq!((second.id, second.button("Next").unwrap().disabled), (first.id, true));
    second.assert_says("`#13` Ana");
    assert_eq!(ana.presses(&second, "Previous").await.text(), first.text());
    // Twelve players have a point each, and share first place across both pages.
    let week = ana.presses(&first, "This week").await;
    ana.presses(&week, "Next")
        .await
        .assert_says("`#1` Kid11 · **1 point**")
        .assert_says("`#13` Ana · **0 points**");
}

#[tokio::test]
async fn friendly_games_and_games_given_up_early_count_for_nothing() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut early = Match::begin(ana, bo, &[]).await;
    early.pass_turn().await;
    early.resign(bo).await;
    early.board.assert_says("doesn't count");
    ana.types("history", &[]).await.assert_says("haven't finished a game");

    Match::under_way(ana, bo, &[("rated", false.into())]).await.resign(bo).await;
    ana.types("leaderboard", &[]).await.assert_says("Nobody is here yet");
}

#[tokio::test]
async fn one_pair_gets_five_rated_games_a_day_however_they_overlap() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let posted_early = ana.types("challenge", &[("opponent", bo.into())]).await;
    for _ in 0..4 {
        Match::won_by(ana, bo).await.board.assert_says("Ratings:");
    }
    Match::begin(bo, ana, &[]).await.board.assert_says("· Rated");
    bo.presses(&posted_early, "Accept").await.assert_says("had your 5 rated games");
    assert!(!Match::won_by(ana, bo).await.board.text().contains("Ratings:"));
    ana.types("leaderboard", &[]).await.assert_says("4 won, 0 lost");

    club.skip(DAY + MINUTE);
    Match::won_by(ana, bo).await.board.assert_says("Ratings:");
}

#[tokio::test]
async fn the_week_and_the_month_start_afresh_while_ratings_stay() {
    let club = Story::open().await;
    club.skip_to_noon();
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    Match::won_by(ana, bo).await;
    let drawn = Match::under_way(ana, bo, &[]).await;
    agree(bo, &ana.presses(&drawn.board, "Draw").await, "Draw").await;
    let table =
        async |ranking: &str| ana.types("leaderboard", &[("ranking", ranking.into())]).await;
    for ranking in ["week", "month"] {
        table(ranking)
            .await
            .assert_says("`#1` Ana · **1½ points** · 1 won, 0 lost, 1 drawn")
            .assert_says("**½ point** ·");
    }
    club.skip(7 * DAY);
    table("week").await.assert_says("Nobody is here yet");
    club.skip(24 * DAY);
    table("month").await.assert_says("Nobody is here yet");
    table("rating").await.assert_says("`#1` Ana");
}

#[tokio::test]
async fn a_result_is_not_kept_without_both_ratings() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let game = Match::under_way(ana, bo, &[]).await;
    let question = bo.presses(&game.board, "Resign").await;
    let mut database = club.database().await;
    let sabotage = "CREATE TRIGGER broken BEFORE INSERT ON standings WHEN NEW.name = 'Bo' BEGIN SELECT RAISE(ABORT, 'no room for Bo'); END";
    sqlx::raw_sql(sabotage).execute(&mut database).await.unwrap();

    assert_private(
        &bo.presses(&question, "Yes, resign").await,
        "Sorry, something went wrong on my side",
    );
    club.until_logged("no room for Bo").await;
    assert_eq!(club.count("SELECT count(*) FROM standings").await, 0);
    assert_eq!(club.count("SELECT count(*) FROM games WHERE stage = 'playing'").await, 1);

    sqlx::raw_sql("DROP TRIGGER broken").execute(&mut database).await.unwrap();
    bo.presses(&question, "Yes, resign").await.assert_says("You resigned");
    ana.types("leaderboard", &[]).await.assert_says("`#2` Bo · **1338?**");
}

#[tokio::test]
async fn a_provisional_rating_ranks_below_a_settled_one_however_high_it_is() {
    let club = Story::open().await;
    let [ana, bo, cy, di] = ["Ana", "Bo", "Cy", "Di"].map(|name| club.person(name));
    for _ in 0..8 {
        Match::won_by(ana, bo).await;
        Match::won_by(bo, ana).await;
        club.skip(DAY);
    }
    Match::won_by(cy, di).await;
    let table = cy.types("leaderboard", &[]).await;
    table.assert_says("`#2` Ana").assert_says("`#3` Cy · **1662?**").assert_says("is number 3");
    cy.types("profile", &[]).await.assert_says("**1662** (provisional), number 3");
}
