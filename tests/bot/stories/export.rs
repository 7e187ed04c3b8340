//! All of a person's games as one file.

use crate::story::*;

#[tokio::test]
async fn the_file_holds_every_game_as_text_and_its_moves_can_be_analysed() {
    let club = Story::open().await;
    let (ana, formula) = (club.person("Ana"), "=HYPERLINK(\"x\",\"é\")");
    assert!(ana.types("history", &[]).await.buttons().is_empty());
    let options = [("rules", "quick".into()), ("start", "shuffled".into())];
    let mut game = Match::begin(club.person("Bo").nicknamed(formula), ana, &options).await;
    game.play_out().await;
    Match::won_by(ana, club.person("Cy")).await;
    Match::won_by(club.person("Di"), club.person("Ed")).await;
    let history = ana.types("history", &[]).await;
    // More than are read at a time.
    let sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450)
        INSERT INTO results (id, player, game, half_points, finished_at)
        SELECT -i, player, game, 2, 0 FROM n, results WHERE player = ? AND half_points = 2 AND id > 2";
    sqlx::query(sql).bind(ana.id() as i64).execute(&mut club.database().await).await.unwrap();

    let export = ana.presses(&history, "Export").await;
    assert_private(&export, "Here are your 452 finished games");
    let file = &export.files()[0];
    assert!(file.name == "mancala-games.csv" && file.bytes.starts_with("\u{feff}".as_bytes()));
    let mut table = csv::Reader::from_reader(&file.bytes[..]);
    assert_eq!(
        Vec::from_iter(table.headers().unwrap()).join(","),
        "finished_utc,rules,side,opponent,result,ending,own_store,opponent_store,rating_before,rating_after,moves"
    );
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 452);
    assert_eq!(Vec::from_iter(&rows[0])[1..6], ["traditional", "south", "Cy", "won", "resigned"]);
    assert_eq!(
        Vec::from_iter(&rows[1])[1..4],
        ["quick,start=shuffled", "north", &format!("'{formula}")]
    );
    assert_eq!((&rows[1][8], &rows[1][9]), ("1500", &rows[0][8]));

    let board =
        ana.types("analyse", &[("moves", rows[1][10].into()), ("rules", "quick".into())]).await;
    assert_eq!(position(&board), game.position());
}
