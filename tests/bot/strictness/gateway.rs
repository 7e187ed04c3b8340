//! Identifying, sharding, heartbeats and resuming.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Rig, Socket, command};
use crate::loopback::{GatewayFault, TOKEN};

#[tokio::test]
async fn bad_identifies_are_refused_and_counted() {
    let rig = Rig::new(|settings| (settings.shards, settings.session_starts) = (2, 3));
    for (intents, shard, code) in
        [(1 << 15, [0, 2], 4014), (0, [2, 2], 4010), (0, [0, 1], 4011), (0, [0, 2], 4004)]
    {
        assert_eq!(rig.dial().await.identify(intents, shard).await, code);
        rig.assert_one_violation(&code.to_string());
    }
    assert_eq!(rig.discord.identifies(), 4);
}

#[tokio::test]
async fn shards_identify_in_turn_and_hear_only_their_own_servers() {
    let rig = Rig::new(|settings| (settings.shards, settings.max_concurrency) = (2, 2));
    rig.register(command()).await;
    let mut sockets = [rig.dial().await, rig.dial().await, rig.dial().await];
    assert_eq!(sockets[0].identify(0, [0, 2]).await["t"], "READY");
    assert_eq!(sockets[2].identify(0, [0, 2]).await["op"], 9);
    rig.assert_one_violation("within 5 s");
    assert_eq!(sockets[1].identify(0, [1, 2]).await["t"], "READY");
    for place in [rig.discord.server(), rig.discord.server(), rig.discord.dm_with_bot()] {
        let socket = &mut sockets[place.server.map_or(0, |id| (id >> 22) % 2) as usize];
        let ana = rig.discord.person("Ana").at(place);
        let typed = socket.receive(ana.command("challenge", &[])).await;
        assert_eq!(typed.event["channel_id"], place.channel.to_string());
        rig.post(&typed.callback, json!({"type": 4, "data": {"content": "hello"}})).await;
    }
}

#[tokio::test]
async fn a_resume_replays_what_was_missed_until_the_session_ends() {
    let rig = Rig::new(|_| ());
    let (mut socket, ready) = rig.connect().await;
    let ana = rig.discord.person("Ana");
    assert_eq!(socket.exchange(1, json!(1)).await["op"], 11);
    rig.discord.disrupt(GatewayFault::Drop);
    assert_eq!(socket.next().await, Value::Null);
    let missed = ana.command("challenge", &[]).send();

    let resume = json!({"token": TOKEN, "session_id": ready["session_id"], "seq": 1});
    assert_eq!(rig.dial().await.exchange(6, resume.clone()).await, 4000);
    rig.assert_one_violation("resume_gateway_url");
    let mut socket = Socket::open(&ready["resume_gateway_url"]).await;
    let replayed = socket.exchange(6, resume.clone()).await;
    assert_eq!(
        (&replayed["s"], &replayed["d"]["id"]),
        (&json!(2), &json!(missed.id().to_string()))
    );
    assert_eq!(socket.next().await["t"], "RESUMED");
    let token = replayed["d"]["token"].as_str().unwrap();
    let callback = format!("interactions/{}/{token}/callback", missed.id());
    rig.post(&callback, json!({"type": 4, "data": {"content": "back"}})).await;
    missed.answer().await.assert_says("back");

    rig.discord.disrupt(GatewayFault::Close(4009));
    assert_eq!(socket.next().await, 4009);
    let lost = ana.command("challenge", &[]).send();
    assert_eq!(lost.answer_within(Duration::from_secs(60)).await, None);
    let refused = Socket::open(&ready["resume_gateway_url"]).await.exchange(6, resume).await;
    assert_eq!((&refused["op"], &refused["d"]), (&json!(9), &json!(false)));
}
