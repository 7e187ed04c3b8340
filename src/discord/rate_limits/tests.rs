use futures_util::FutureExt;
use proptest::prelude::*;

use super::*;

fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
    let pairs = pairs.iter().map(|(name, text)| (name.parse().unwrap(), text.parse().unwrap()));
    pairs.collect()
}

#[test]
fn an_empty_bucket_pauses_the_routes_that_share_it_in_that_channel_alone() {
    let limits = RateLimits::default();
    let answer = |method, path, left| {
        let headers = headers(&[
            ("x-ratelimit-bucket", "shared"),
            ("x-ratelimit-remaining", left),
            ("x-ratelimit-reset-after", "30.5"),
        ]);
        limits.note(&Route::new(&method, path), StatusCode::OK, &headers, &Value::Null);
    };
    answer(Method::POST, "/channels/1/messages", "1");
    answer(Method::PATCH, "/channels/1/messages/7", "0");
    let waits = |method, path| {
        let until = locked(&limits.state).admit(&Route::new(&method, path));
        until > Some(Instant::now() + Duration::from_secs(1))
    };
    assert!(waits(Method::PATCH, "/channels/1/messages/8"));
    assert!(waits(Method::POST, "/channels/1/messages"));
    assert!(!waits(Method::DELETE, "/channels/1/messages/8"));
    assert!(!waits(Method::PATCH, "/channels/2/messages/7"));
}

#[test]
fn a_429_without_a_wait_is_a_ban_unless_it_has_one_of_discords_codes() {
    for (body, is_ban) in [("null", true), (r#"{"code":0}"#, true), (r#"{"code":30034}"#, false)] {
        let (limits, route) = (RateLimits::default(), Route::new(&Method::PUT, "/commands"));
        let body = serde_json::from_str(body).unwrap();
        limits.note(&route, StatusCode::TOO_MANY_REQUESTS, &HeaderMap::new(), &body);
        assert_eq!(limits.ban().is_some(), is_ban, "{body}");
        assert!(locked(&limits.state).admit(&route).is_some(), "{body}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(500))]

    #[test]
    fn any_retry_after_gives_a_ban_of_bounded_length(text in "-?[0-9]{0,30}(\\.[0-9]|e[0-9]{1,3})?|inf|NaN|[ -~]{0,9}") {
        let (limits, route) = (RateLimits::default(), Route::new(&Method::GET, "/gateway/bot"));
        let headers = headers(&[("retry-after", &text)]);
        limits.note(&route, StatusCode::TOO_MANY_REQUESTS, &headers, &Value::Null);
        prop_assert!(locked(&limits.state).paused_until[&Scope::Ban] <= Instant::now() + LONGEST_PAUSE);
    }
}

fn emptied(limits: &RateLimits, route: &Route, bucket: &str, seconds: &str) {
    let headers = headers(&[
        ("x-ratelimit-bucket", bucket),
        ("x-ratelimit-remaining", "0"),
        ("x-ratelimit-reset-after", seconds),
    ]);
    limits.note(route, StatusCode::OK, &headers, &Value::Null);
}

#[test]
fn threads_and_each_list_of_a_server_are_counted_by_themselves() {
    let routes = [
        Route::new(&Method::POST, "/channels/1/messages/7/threads"),
        Route::new(&Method::POST, "/channels/1/messages"),
        Route::new(&Method::GET, "/guilds/1/roles"),
        Route::new(&Method::GET, "/guilds/1/channels"),
        Route::new(&Method::GET, "/guilds/1/members/2"),
    ];
    let limits = RateLimits::default();
    let soon = Some(Instant::now() + Duration::from_secs(300));
    let waits = |route: &Route| locked(&limits.state).admit(route) > soon;
    for (n, route) in routes.iter().enumerate() {
        assert!(!waits(route));
        emptied(&limits, route, &n.to_string(), "600");
    }
    assert!(routes.iter().all(waits));
    assert!(waits(&Route::new(&Method::POST, "/channels/1/messages/8/threads")));
    assert!(!waits(&Route::new(&Method::GET, "/guilds/2/roles")));
}

#[tokio::test]
async fn a_call_that_has_waited_out_a_pause_is_not_overtaken_by_a_new_one() {
    let (limits, route) =
        (RateLimits::default(), Route::new(&Method::POST, "/channels/1/messages"));
    let by = Instant::now() + Duration::from_secs(600);
    emptied(&limits, &route, "posts", "0.05");
    let mut first = Box::pin(limits.turn(&route, by));
    let mut second = Box::pin(limits.turn(&route, by));
    // A slow machine may be through the pause already, and then the first has its turn.
    let early = (&mut first).now_or_never();
    tokio::time::sleep(Duration::from_millis(60)).await;
    assert!((&mut second).now_or_never().is_none());
    if early.is_none() {
        first.await.unwrap();
    }
    drop(early);
    second.await.unwrap();
}
