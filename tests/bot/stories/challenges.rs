use crate::loopback::*;
use crate::story::*;

#[tokio::test]
async fn a_challenge_notifies_the_friend_states_the_rules_and_begins_with_dice() {
    let club = Story::open().await;
    let (ana, bo, cy) = (club.person("Ana"), club.person("Bo"), club.person("Cy"));
    let challenge = ana.types("challenge", &[("opponent", bo.into())]).await;
    assert_eq!(challenge.notified(), [bo.id()]);
    assert_eq!(
        challenge.live_labels(),
        ["Accept", "Decline", "Withdraw", "Play the bot meanwhile"]
    );
    challenge
        .assert_says("**Traditional**: 6 pits each, 4 stones in a pit")
        .assert_says("Rated · 3 days a move");

    assert_private(&ana.presses(&challenge, "Accept").await, "your own challenge");
    assert_private(&cy.presses(&challenge, "Accept").await, "for someone else");
    assert_private(&cy.presses(&challenge, "Decline").await, "for someone else");
    assert_private(&bo.presses(&challenge, "Withdraw").await, "Only the person who made");
    assert_eq!(bo.presses(&challenge, "Accept").await.id, challenge.id);

    let mut starters = std::collections::HashSet::new();
    for _ in 0..12 {
        let game = Match::begin(ana, bo, &[]).await;
        let dice: Vec<u8> = game
            .board
            .text()
            .split("rolled ")
            .skip(1)
            .map(|rest| rest[..1].parse().unwrap())
            .collect();
        assert_ne!(dice[0], dice[1]);
        assert_eq!(game.mover().id(), if dice[0] > dice[1] { ana.id() } else { bo.id() });
        starters.insert(game.mover().id());
    }
    assert_eq!(starters.len(), 2);
}

#[tokio::test]
async fn a_challenge_that_is_declined_withdrawn_or_expired_cannot_be_accepted() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let opponent = [("opponent", bo.into())];
    let declined = ana.types("challenge", &opponent).await;
    let withdrawn = ana.types("challenge", &opponent).await;
    let expired = ana.types("challenge", &opponent).await;
    bo.presses(&declined, "Decline").await.assert_says("**Bo** said no thanks");
    ana.presses(&withdrawn, "Withdraw").await.assert_says("**Ana** withdrew");
    club.skip(DAY + MINUTE);
    club.until(&expired, |now| now.text().contains("expired")).await;

    for challenge in [declined, withdrawn, expired] {
        let late = bo.presses(&challenge, "Accept").await;
        assert!(late.buttons().is_empty() && late.files().is_empty(), "{late:?}");
    }
}

#[tokio::test]
async fn exactly_one_of_a_crowd_gets_an_open_challenge() {
    let club = Story::open().await;
    let challenge = club.person("Ana").types("challenge", &[]).await;
    assert!(challenge.assert_says("Anyone may accept").notified().is_empty());
    assert_private(&club.person("Bo").presses(&challenge, "Decline").await, "stays up");

    let crowd: Vec<_> = (0..8)
        .map(|n| club.person(&format!("Kid{n}")).press(&challenge, "Accept").send())
        .collect();
    let mut seated = Vec::new();
    for (n, click) in crowd.iter().enumerate() {
        let answer = click.answer().await;
        if answer.is_private() {
            answer.assert_says("already accepted");
        } else {
            seated.push(n);
        }
    }
    assert_eq!(seated.len(), 1);
    club.now(&challenge).assert_says(&format!("**Ana** vs **Kid{}**", seated[0]));
}

#[tokio::test]
async fn oneself_and_other_bots_cannot_be_challenged() {
    let club = Story::open().await;
    let ana = club.person("Ana");
    assert_private(
        &ana.types("challenge", &[("opponent", ana.into())]).await,
        "can't challenge yourself",
    );
    assert_private(
        &ana.types("challenge", &[("opponent", club.other_bot("Robo").into())]).await,
        "another bot",
    );
    assert_eq!(club.count("SELECT count(*) FROM games").await, 0);
}

#[tokio::test]
async fn no_name_becomes_markup_or_a_ping() {
    let club = Story::open().await;
    let (bo, victim) = (club.person("Bo"), club.person("Vic"));
    for name in [
        "@everyone @here",
        &victim.mention(),
        "**x** [a](https://b.c) `",
        "'); DROP TABLE games;--",
        "สมชาย 🎲\u{202E}",
    ] {
        let ana = club.person("Ana").nicknamed(name);
        let game = Match::won_by(ana, bo).await;
        let pages = [
            bo.types("leaderboard", &[]).await,
            bo.types("history", &[]).await,
            bo.types("profile", &[("player", ana.into())]).await,
        ];
        for message in club.history(&game.board).iter().chain(&pages) {
            for live in
                ["@everyone", "@here", &victim.mention(), "**x**", "https://b.c", "\u{202E}"]
            {
                assert!(!message.text().contains(live), "{message:?}");
            }
            assert!(message.notified().iter().all(|&id| id == bo.id()));
        }
    }
    assert_eq!(club.count("SELECT count(*) FROM games").await, 5);
}

#[tokio::test]
async fn two_players_with_one_nickname_are_told_apart() {
    let club = Story::open().await;
    let game =
        Match::begin(club.person("Ana").nicknamed("Sam"), club.person("Bo").nicknamed("Sam"), &[])
            .await;
    assert!(!game.board.assert_says("**ana").assert_says("**bo").text().contains("Sam"));
}

#[tokio::test]
async fn past_a_limit_the_refusal_says_what_to_do() {
    let club = Story::open().await;
    let (ana, bo) = (club.person("Ana"), club.person("Bo"));
    let mut waiting = Vec::new();
    for _ in 0..10 {
        waiting.push(
            ana.types("challenge", &[("opponent", bo.into()), ("rated", false.into())]).await,
        );
    }
    assert_private(&ana.types("challenge", &[]).await, "10 challenges waiting");
    for challenge in &waiting {
        bo.presses(challenge, "Accept").await;
    }
    for _ in 10..50 {
        Match::begin(ana, bo, &[]).await;
    }
    assert_private(&ana.types("play", &[]).await, "50 games open");
    let open = club.person("Cy").types("challenge", &[]).await;
    assert_private(&bo.presses(&open, "Accept").await, "50 games open");
    assert_eq!(ana.types("board", &[]).await.menus()[0].options.len(), 25);
}

#[tokio::test]
async fn a_flood_of_clicks_is_refused_for_that_person_alone() {
    let club = Story::with(Club::builder().env("MANCALA_CLICKS_PER_SECOND", "1")).await;
    let ana = club.person("Ana");
    let flood: Vec<_> = (0..30).map(|_| ana.command("help", &[]).send()).collect();
    let mut refused = 0;
    for command in &flood {
        refused += usize::from(command.answer().await.text().contains("too fast"));
    }
    assert!((1..=27).contains(&refused), "{refused}");
    club.person("Bo").types("help", &[]).await.assert_says("/mancala learn");
}
