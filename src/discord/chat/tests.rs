use std::sync::Arc;

use axum::http::{StatusCode, Uri};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::*;
use crate::discord::rest::Token;

type Seen = Arc<Mutex<Vec<String>>>;

/// A chat whose Discord gives each path its answer, and the bodies of the requests that it has had.
async fn chat_with(answer: fn(&str) -> (u16, Value)) -> (DiscordChat, Seen) {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    let seen = Seen::default();
    let record = Arc::clone(&seen);
    let router = Router::new().fallback(move |uri: Uri, body: String| async move {
        locked(&record).push(body);
        let (status, json) = answer(uri.path().trim_start_matches("/api/v10"));
        (StatusCode::from_u16(status).unwrap(), Json(json))
    });
    tokio::spawn(async { axum::serve(listener, router).await });
    (DiscordChat::new(Rest::new(&origin, Token::new("token".into())).unwrap()), seen)
}

#[tokio::test]
async fn a_thread_that_exists_already_is_as_good_as_a_new_one() {
    let (chat, seen) = chat_with(|path| match path {
        "/channels/1/messages/7/threads" => (201, json!({"id": "7"})),
        "/channels/1/messages/8/threads" => (400, json!({"code": 160_004})),
        _ => (403, json!({"code": 50_013})),
    })
    .await;
    let name = "é".repeat(101);
    let open = |message: u64| chat.open_thread(1.into(), message.into(), &name);
    assert_eq!((open(7).await.unwrap(), open(8).await.unwrap()), (7.into(), 8.into()));
    assert!(matches!(open(9).await, Err(Undelivered::Refused(_))));
    let first: Value = serde_json::from_str(&locked(&seen)[0]).unwrap();
    assert_eq!(first["name"], "é".repeat(100));
}

#[tokio::test]
async fn members_who_ask_together_share_a_lookup_and_each_see_their_own_channels() {
    let (chat, seen) = chat_with(|path| match path {
        "/guilds/1/roles" => (200, json!([{"id": "1", "permissions": "1024"}])),
        "/guilds/1/channels" => {
            let private = json!([
                {"id": "1", "allow": "0", "deny": "1024"},
                {"id": "2", "allow": "1024", "deny": "0"},
            ]);
            (200, json!([{"id": "5"}, {"id": "6", "permission_overwrites": private}]))
        }
        _ => (403, json!({"code": 50_001})),
    })
    .await;
    let visible = async |guild: u64, member: Member| {
        let channels = chat.visible_channels(guild.into(), 9.into(), &member).await;
        let mut ids: Vec<u64> = channels.into_iter().map(u64::from).collect();
        ids.sort_unstable();
        ids
    };
    let administrator = Member { is_administrator: true, ..Member::default() };
    let all = tokio::join!(
        visible(1, Member::default()),
        visible(1, Member { roles: vec![2.into()], ..Member::default() }),
        visible(1, administrator.clone()),
    );
    assert_eq!(all, (vec![5], vec![5, 6], vec![5, 6]));
    assert_eq!(locked(&seen).len(), 2);
    assert!(visible(3, administrator).await.is_empty());
}
