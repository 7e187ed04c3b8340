//! The gateway misbehaves.

use std::time::{Duration, Instant};

use super::*;

#[tokio::test]
async fn a_broken_connection_is_resumed_and_the_click_made_meanwhile_is_played() {
    let club = Story::with(patient_club()).await;
    let mut game = a_game(&club).await;
    let faults = [
        GatewayFault::Drop,
        GatewayFault::Reconnect,
        GatewayFault::InvalidSession { resumable: true },
        GatewayFault::Close(4000),
        GatewayFault::SecondHello,
    ];
    for (resumes, fault) in (1..).zip(faults) {
        let before = sowings_stored(&club).await;
        club.disrupt(fault);
        game.board = next_move(&game).send().answer().await;
        assert_eq!(sowings_stored(&club).await, before + 1, "{fault:?}");
        assert_eq!((club.identifies(), club.resumes()), (1, resumes), "{fault:?}");
        let noticed = club.logs().matches("the gateway connection ended").count();
        assert_eq!(noticed as u64, resumes, "{fault:?}");
    }
}

#[tokio::test]
async fn a_session_that_has_ended_is_started_afresh() {
    let afresh = async |fault| {
        let club = Story::with(patient_club()).await;
        let mut game = a_game(&club).await;
        club.disrupt(fault);
        club.until_connected().await;
        assert_eq!((club.identifies(), club.resumes()), (2, 0), "{fault:?}");
        game.pass_turn().await;
    };
    tokio::join!(
        afresh(GatewayFault::InvalidSession { resumable: false }),
        afresh(GatewayFault::Close(4009))
    );
}

#[tokio::test]
async fn a_ban_that_meets_a_new_session_is_waited_out() {
    let club = Story::with(patient_club()).await;
    club.outage(Some(Outage::Ban(Duration::from_secs(25))));
    club.disrupt(GatewayFault::Close(4009));
    assert!(club.until_logged("Wait until then").await.contains("the gateway connection ended"));
}

#[tokio::test]
async fn a_connection_whose_heartbeats_go_unacknowledged_is_replaced() {
    let club = Story::with(patient_club().heartbeat_interval(Duration::from_millis(300))).await;
    let mut game = a_game(&club).await;
    let resumes = club.resumes();
    club.withhold_acks(true);
    club.until_server(|server| server.resumes() > resumes).await;
    club.withhold_acks(false);
    club.until_logged("a heartbeat was not acknowledged").await;
    game.pass_turn().await;
    assert_eq!(club.identifies(), 1);
}

#[tokio::test]
async fn a_heartbeat_is_sent_on_demand() {
    let club = patient_club().heartbeat_interval(Duration::from_secs(600)).open().await;
    for _ in 0..2 {
        let heartbeats = club.heartbeats();
        club.demand_heartbeat();
        club.until_server(|server| server.heartbeats() > heartbeats).await;
    }
}

#[tokio::test]
async fn events_that_come_twice_or_late_count_once() {
    let club = Story::with(patient_club()).await;
    club.chaos(Chaos { duplicate_event: 1.0, ..Chaos::default() });
    let mut game = a_game(&club).await;
    let (before, overtaken) = (sowings_stored(&club).await, next_move(&game));
    let click = next_move(&game).send();
    game.board = click.answer().await;
    game.board = next_move(&game).send().answer().await;
    assert_eq!(position(&overtaken.send().answer().await), game.position());

    // A new process has no memory of the event, and goes by the step on its button.
    club.restart().await;
    let callbacks = club.requests(Route::Callback);
    drop(click.send());
    club.until_server(|server| server.requests(Route::Callback) > callbacks).await;
    assert_eq!(sowings_stored(&club).await, before + 2);
    assert_eq!(club.count("SELECT count(*) FROM games").await, 1);
}

#[tokio::test]
async fn a_fatal_close_code_stops_the_bot_with_its_cause() {
    let causes = [
        (4004, 2, "refused the token"),
        (4010, 1, "4010: the shard is invalid"),
        (4011, 1, "4011: more shards are needed"),
        (4012, 1, "4012: this API version is not served"),
        (4013, 1, "4013: the intents are invalid"),
        (4014, 1, "4014: the intents are not allowed"),
    ];
    let club = patient_club().closed();
    for (tries, (code, status, cause)) in (1..).zip(causes) {
        club.close_on_identify(Some(code));
        let exit = club.run(&[]).await;
        assert!(exit.status.code() == Some(status) && exit.stderr.contains(cause), "{exit:?}");
        assert_eq!(club.identifies(), tries);
    }
    club.close_on_identify(None);
    club.start().await;
    club.disrupt(GatewayFault::Close(4004));
    assert!(club.exited().await.stderr.contains("Reset Token"));
}

#[tokio::test]
async fn a_crash_loop_is_slowed_down_before_it_uses_up_the_days_identifies() {
    let club = patient_club().settings(|settings| settings.session_starts = 502).closed();
    for _ in 0..2 {
        club.restart().await;
    }
    club.kill().await;
    assert!(!club.logs().contains("restarting in a loop"));

    // With only the reserve left, no start identifies before the day is over.
    club.configure(|settings| settings.session_starts = 50);
    for _ in 0..3 {
        let bot = club.spawn(&[]);
        assert!(bot.until_logged("restarting in a loop").await.contains("seconds=14400"));
        bot.signal(libc::SIGTERM);
        assert!(bot.exit().await.status.success());
    }
    assert_eq!(club.identifies(), 2);

    let day_ends_in = Duration::from_secs(1);
    club.configure(|settings| settings.session_starts_reset_after = day_ends_in);
    let started = Instant::now();
    club.start().await;
    assert!(started.elapsed() >= day_ends_in);
}

#[tokio::test]
async fn a_connection_that_broke_while_the_host_slept_is_replaced() {
    let broken_by = async |fault| {
        let club = Story::with(patient_club().heartbeat_interval(Duration::from_millis(400))).await;
        let mut game = a_game(&club).await;
        tokio::join!(club.freeze(Duration::from_secs(2)), async {
            drop(next_move(&game).send());
            club.disrupt(fault);
        });
        club.until_logged("the gateway connection ended").await;
        game.board = club.until(&game.board, |board| position(board) != game.position()).await;
        game.pass_turn().await;
    };
    tokio::join!(broken_by(GatewayFault::Drop), broken_by(GatewayFault::Close(4000)));
}
