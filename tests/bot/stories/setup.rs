//! A server's settings, the permissions that they need, and the daily puzzle's post.

mod puzzle_posts;

use serde_json::json;

use crate::loopback::*;
use crate::story::*;

const NOTHING_SET: [&str; 5] =
    ["games:** Every channel", "game:** Off", "tournaments:** Everyone", "`UTC`", "post:** Off"];
const ALL_WELL: &str = "no missing permissions";

#[track_caller]
fn assert_nothing_set(page: &Message) {
    NOTHING_SET.iter().for_each(|words| assert_private(page, words));
}

#[tokio::test]
async fn everything_can_be_set_kept_and_undone_and_no_other_server_notices() {
    let club = Story::open().await;
    let (home, puzzles) = (club.home(), club.channel_beside(club.home()));
    let (ana, bo) = (club.person("Ana").manager(), club.person("Bo").at(club.server()).manager());
    assert_nothing_set(ana.types("setup", &[]).await.assert_says(ALL_WELL));
    assert_eq!(club.count("SELECT count(*) FROM servers").await, 0);

    let (hosts, fans) = (club.role(home), club.role(home));
    let all = [
        ("add-channel", home.into()),
        ("threads", true.into()),
        ("host-role", hosts.into()),
        ("time-zone", "bangkok".into()),
        ("puzzle-channel", puzzles.into()),
        ("puzzle-role", fans.into()),
    ];
    for _ in 0..2 {
        let saved = ana.types("setup", &all).await;
        assert!(saved.assert_says("Saved.").notified().is_empty());
    }
    let by_whom = "SELECT sum(actor) FROM deeds WHERE deed = 'changed-settings'";
    assert_eq!(club.count(by_whom).await as Id, ana.id(), "only a real change is logged");
    club.restart().await;
    let page = ana.types("setup", &[]).await;
    page.assert_says(&format!("games:** {}\n", home.mention()))
        .assert_says("game:** On")
        .assert_says(&format!("Managers and {}", hosts.mention()))
        .assert_says("`Asia/Bangkok`")
        .assert_says(&format!("In {} at 09:00, mentioning {}", puzzles.mention(), fans.mention()))
        .assert_says("`/mancala-admin setup`");

    let theirs = bo.types("setup", &[]).await;
    assert_nothing_set(&theirs);
    for id in ["setup:every-channel", "setup:no-puzzle", &format!("setup:remove:{}", home.channel)]
    {
        assert_nothing_set(&bo.forges(&theirs, id).await);
    }
    let page = ana.presses(&page, "Mention nobody").await;
    page.assert_says(&home.mention()).assert_says(&format!("In {} at 09:00\n", puzzles.mention()));
    for label in ["Turn threads off", "Allow every channel", "Stop the puzzle post"] {
        assert_eq!(shape(&ana.presses(&page, label).await), shape(&page));
    }
    ana.types("setup", &[("hosts", "managers".into())]).await.assert_says("Only managers");
    let undo = [("host-role", club.everyone(home).into()), ("time-zone", "utc".into())];
    assert_nothing_set(&ana.types("setup", &undo).await);
    assert_eq!(club.count("SELECT count(*) FROM puzzle_posts").await, 0);
}

#[tokio::test]
async fn the_bot_checks_manage_server_itself_on_every_command_and_click() {
    let club = Story::open().await;
    let admin = club.commands().into_iter().find(|it| it["name"] == "mancala-admin").unwrap();
    assert_eq!(admin["default_member_permissions"], "32");
    assert_eq!((&admin["contexts"], &admin["integration_types"]), (&json!([0]), &json!([0])));

    club.offer_every_command(club.home());
    let from_elsewhere = club.person("Bo").at(club.server()).manager().at(club.home());
    for person in [club.person("Cy"), from_elsewhere] {
        assert_private(&person.types("setup", &[("threads", true.into())]).await, "Manage Server");
    }
    let ana = club.person("Ana").administrator();
    let page = ana.types("setup", &[]).await;
    ana.demoted();
    for button in page.buttons() {
        assert_private(&ana.forges(&page, &button.custom_id.unwrap()).await, "Manage Server");
    }
    assert_eq!(club.count("SELECT count(*) FROM servers").await, 0);
}

#[tokio::test]
async fn a_mistake_is_explained_and_changes_nothing_else_in_its_command() {
    let club = Story::open().await;
    let (ana, home) = (club.person("Ana").manager(), club.home());
    let role = club.role(home);
    let mistakes: [(&[(&str, Argument)], &str); 6] = [
        (&[("time-zone", "Acra".into())], "Try `Africa/Accra`"),
        (&[("time-zone", "@everyone `x`".into())], "don't know that time zone"),
        (&[("remove-channel", home.into())], "use `add-channel`"),
        (&[("puzzle-role", role.into())], "Choose a `puzzle-channel` too"),
        (&[("puzzle-role", club.everyone(home).into())], "don't mention everyone"),
        (&[("hosts", "everyone".into()), ("host-role", role.into())], "not both"),
    ];
    for (options, words) in mistakes {
        let options = [options, &[("threads", true.into())]].concat();
        assert_private(
            ana.types("setup", &options).await.assert_says("Nothing was changed"),
            words,
        );
    }
    assert_nothing_set(&ana.types("setup", &[]).await);

    let other = club.channel_beside(home);
    ana.types("setup", &[("add-channel", home.into())]).await;
    ana.types("setup", &[("remove-channel", other.into())]).await.assert_says("isn't on the list");
    let swap = [("add-channel", other.into()), ("remove-channel", home.into())];
    ana.types("setup", &swap).await.assert_says(&format!("games:** {}\n", other.mention()));
    assert_nothing_set(&ana.types("setup", &[("remove-channel", other.into())]).await);
}

#[tokio::test]
async fn it_says_which_permission_is_missing_where_until_that_is_put_right() {
    let club = Story::open().await;
    let (ana, home) = (club.person("Ana").manager(), club.home());
    club.trouble(home, Trouble::CannotOpenThreads);
    let page = ana.at(club.thread_in(home)).types("setup", &[]).await;
    ana.presses(page.assert_says(ALL_WELL), "Turn threads on").await.assert_says("Edit Channel");
    for (trouble, missing) in [
        (Trouble::CannotOpenThreads, "Create Public Threads"),
        (Trouble::CannotAttach, "Attach Files"),
        (Trouble::CannotSend, "Send Messages, Send Messages in Threads"),
        (Trouble::Hidden, "View Channel"),
    ] {
        club.trouble(home, trouble);
        let words = format!("In {} I am missing **{missing}**", home.mention());
        assert!(
            !ana.presses(&page, "Check again").await.assert_says(&words).text().contains(ALL_WELL)
        );
    }
    club.mend(home);

    let (private, role) = (club.channel_beside(home), club.unmentionable_role(home));
    club.hide_from(club.everyone(home), private);
    let options = [("puzzle-channel", private.into()), ("puzzle-role", role.into())];
    let page = ana.types("setup", &options).await;
    page.assert_says(&format!("In {} I am missing **View Channel**", private.mention()));
    club.keep_for(role, private);
    let checked = ana.presses(&page, "Check again").await;
    assert!(!checked.assert_says("will notify nobody").text().contains("Edit Channel"));
    ana.presses(&page, "Mention nobody").await.assert_says(ALL_WELL);
}

#[tokio::test]
async fn a_deleted_channel_a_missing_bot_user_and_a_silent_discord_are_told_apart() {
    let club = Story::open().await;
    let (ana, doomed) = (club.person("Ana").manager(), club.channel_beside(club.home()));
    for channel in [doomed, club.home()] {
        ana.types("setup", &[("add-channel", channel.into())]).await;
    }
    club.trouble(doomed, Trouble::Deleted);
    let page = ana.types("setup", &[]).await;
    page.assert_says(&format!("can't find {}", doomed.mention()));
    for _ in 0..2 {
        let after = ana.presses(&page, "Remove the deleted").await;
        after.assert_says(ALL_WELL).assert_says(&format!("games:** {}\n", club.home().mention()));
    }

    let bo = club.person("Bo").at(club.server_without_bot_user()).manager();
    bo.types("setup", &[]).await.assert_says("I am not a member");

    club.fail_next(Route::Roles, Fault::RateLimit(std::time::Duration::from_secs(600)));
    let page = ana.types("setup", &[("threads", true.into())]).await;
    page.assert_says("didn't tell me my permissions").assert_says("game:** On");
}

#[tokio::test]
async fn the_fullest_page_is_whole() {
    let club = Story::open().await;
    let (ana, home) = (club.person("Ana").manager(), club.home());
    let channels = [(); 21].map(|()| club.channel_beside(home));
    for channel in &channels[..20] {
        club.trouble(*channel, Trouble::CannotSend);
        club.shut_out(club.the_bot(), *channel);
        ana.types("setup", &[("add-channel", (*channel).into())]).await.assert_says("Saved");
    }
    ana.types("setup", &[("add-channel", channels[20].into())]).await.assert_says("room for 20");
    let role = club.unmentionable_role(home);
    let rest = [
        ("threads", true.into()),
        ("host-role", role.into()),
        ("time-zone", "America/Argentina/ComodRivadavia".into()),
        ("puzzle-channel", channels[0].into()),
        ("puzzle-role", role.into()),
    ];
    let page = ana.types("setup", &rest).await;
    assert!(page.assert_says("17 more channels").text().ends_with("`time-zone`."), "{page:?}");
}
