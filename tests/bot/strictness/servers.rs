//! Threads, roles, overwrites and the command for managers.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Rig, finish};
use crate::loopback::{APPLICATION, Id, Place, Trouble};

async fn say(rig: &Rig, place: Place, content: &str, roles: &[Id]) -> (u16, Value) {
    let body = json!({"content": content, "allowed_mentions": {"roles": roles}});
    rig.post(&format!("channels/{}/messages", place.channel), body).await
}

async fn threads_path(rig: &Rig, place: Place) -> String {
    let (_, posted) = say(rig, place, "A game", &[]).await;
    format!("channels/{}/messages/{}/threads", place.channel, posted["id"].as_str().unwrap())
}

async fn list(rig: &Rig, place: Place, part: &str) -> (u16, Value) {
    finish(rig.request(Method::GET, &format!("guilds/{}/{part}", place.server.unwrap()))).await
}

#[tokio::test]
async fn a_message_in_a_channel_starts_one_thread_if_the_bot_may() {
    let rig = Rig::new(|_| ());
    let (home, named) = (rig.discord.home(), json!({"name": "Ana and Bo"}));
    let path = threads_path(&rig, home).await;
    for wrong in
        [json!({"name": "x".repeat(101)}), json!({"name": "x", "auto_archive_duration": 5})]
    {
        rig.assert_blamed(rig.post(&path, wrong).await, (400, 50035));
    }
    rig.discord.trouble(home, Trouble::CannotOpenThreads);
    assert_eq!(rig.post(&path, named.clone()).await.1["code"], 50013);
    rig.discord.mend(home);
    assert_eq!(rig.post(&path, named.clone()).await.0, 201);
    assert_eq!(rig.post(&path, named.clone()).await.1["code"], 160004);

    let thread = rig.discord.thread_of(&rig.discord.messages_in(home)[0]).unwrap();
    assert_eq!(rig.discord.threads_in(home), [thread]);
    assert_eq!(rig.discord.thread_name(thread), "Ana and Bo");
    rig.assert_blamed(rig.post(&threads_path(&rig, thread).await, named).await, (400, 50024));
    for (trouble, code) in
        [(Trouble::CannotSendInThreads, 50013), (Trouble::Hidden, 50001), (Trouble::Deleted, 10003)]
    {
        rig.discord.trouble(home, trouble);
        assert_eq!(say(&rig, thread, "A move", &[]).await.1["code"], code);
    }
}

#[tokio::test]
async fn a_role_is_notified_only_if_it_is_written_allowed_and_mentionable() {
    let rig = Rig::new(|_| ());
    let home = rig.discord.home();
    let (open, guarded) = (rig.discord.role(home), rig.discord.unmentionable_role(home));
    let ana = rig.discord.person("Ana").with_role(open).with_role(guarded);
    say(&rig, home, &open.mention(), &[]).await;
    say(&rig, home, "Nobody", &[open.id()]).await;
    say(&rig, home, &guarded.mention(), &[guarded.id()]).await;
    assert!(rig.discord.notifications(ana).is_empty());
    say(&rig, home, &open.mention(), &[open.id()]).await;
    assert_eq!(rig.discord.notifications(ana).len(), 1);
}

#[tokio::test]
async fn a_server_is_listed_without_its_threads_and_only_to_a_member() {
    let rig = Rig::new(|_| ());
    let home = rig.discord.home();
    rig.discord.thread_in(home);
    rig.discord.keep_for(rig.discord.role(home), home);
    let channels: Vec<serenity::all::GuildChannel> =
        serde_json::from_value(list(&rig, home, "channels").await.1).unwrap();
    assert_eq!((channels.len(), channels[0].permission_overwrites.len()), (1, 3));
    assert_eq!(list(&rig, home, "roles").await.1.as_array().unwrap().len(), 3);
    assert_eq!(list(&rig, home, &format!("members/{APPLICATION}")).await.0, 200);
    rig.assert_blamed(list(&rig, home, "members/@me").await, (404, 10007));
    rig.assert_blamed(list(&rig, rig.discord.server_without_bot(), "roles").await, (403, 50001));
}

#[tokio::test]
#[should_panic = "it is for managers"]
async fn a_command_for_managers_is_not_offered_to_another_servers() {
    let rig = Rig::new(|_| ());
    let setup = json!({"type": 1, "name": "setup", "description": "Set up"});
    let mut command = json!({"name": "admin", "description": "Run", "options": [setup]});
    command["default_member_permissions"] = "32".into();
    rig.register(command).await;
    let _ = rig.discord.person("Ana").manager().at(rig.discord.server()).command("setup", &[]);
}
