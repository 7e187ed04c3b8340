use proptest::prelude::*;
use serde_json::json;

use super::*;

/// A command and two clicks with only the fields that are used.
fn essentials() -> [Json; 3] {
    let around = |kind: u8, data: Json| {
        json!({
            "id": "11", "application_id": "12", "token": "secret", "type": kind, "data": data,
            "guild_id": "13", "channel_id": "14", "channel": {"type": 11, "parent_id": "18"}, "context": 0,
            "message": {"id": "15"}, "app_permissions": "3072",
            "authorizing_integration_owners": {"0": "13"},
            "member": {"nick": "Nan", "user": {"id": "16", "username": "ana"}},
        })
    };
    let options = json!([
        {"name": "opponent", "type": 6, "value": "17"},
        {"name": "stones", "type": 4, "value": 3},
        {"name": "rated", "type": 5, "value": false},
        {"name": "clock", "type": 3, "value": "1m"},
        {"name": "where", "type": 7, "value": "19"},
        {"name": "who", "type": 8, "value": "20"},
    ]);
    let resolved = json!({
        "users": {"17": {"id": "17", "username": "bo", "global_name": "Bo"}},
        "members": {"17": {"permissions": "1024"}},
    });
    let options = json!([{"name": "challenge", "options": options}]);
    [
        around(2, json!({"name": "mancala", "options": options, "resolved": resolved})),
        around(3, json!({"custom_id": "game:1:accept"})),
        around(3, json!({"custom_id": "menu", "values": ["game:1:repost"]})),
    ]
}

const USER: &str = "discriminator avatar public_flags flags system banner accent_color \
    avatar_decoration_data collectibles primary_guild clan";
const MEMBER: &str = "roles joined_at premium_since deaf mute flags pending avatar banner \
    communication_disabled_until unusual_dm_activity_until avatar_decoration_data collectibles";

/// The other fields that Discord's schema and docs give each object.
const UNUSED: [(&str, &str); 11] = [
    (
        "",
        "version locale guild_locale guild entitlements entitlement_sku_ids attachment_size_limit",
    ),
    ("/data", "id type guild_id target_id component_type"),
    ("/data/options/0", "type focused value"),
    ("/data/options/0/options/1", "focused options"),
    ("/data/resolved", "roles channels messages attachments"),
    ("/data/resolved/users/17", USER),
    ("/data/resolved/members/17", MEMBER),
    ("/member", MEMBER),
    ("/member/user", USER),
    ("/channel", "name flags permissions recipients thread_metadata last_message_id"),
    ("/message", "type content author attachments embeds components timestamp flags mentions"),
];

fn parsed(payload: &Json) -> Result<Request, Unreadable> {
    let json = payload.to_string();
    request(&decode(json.as_bytes())?, &json, None, Instant::now())
}

fn read(payload: &Json) -> Result<String, Unreadable> {
    let request = parsed(payload)?;
    Ok(format!("{:?} {:?} {:?}", request.actor, request.place, request.input))
}

fn any_json() -> impl Strategy<Value = Json> {
    let leaf = prop_oneof![
        Just(Json::Null),
        any::<bool>().prop_map(Json::from),
        any::<i64>().prop_map(Json::from),
        any::<f64>().prop_map(Json::from),
        "[0-9]{0,30}|\\PC{0,8}".prop_map(Json::from),
    ];
    leaf.prop_recursive(2, 6, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Json::from),
            prop::collection::vec(("id|sku_id|[a-z]{4}", inner), 0..3).prop_map(Json::from_iter),
        ]
    })
}

fn pointers(json: &Json, at: &str, all: &mut Vec<String>) {
    let children: Vec<(String, &Json)> = match json {
        Json::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Json::Array(items) => items.iter().enumerate().map(|(n, it)| (n.to_string(), it)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        all.push(format!("{at}/{key}"));
        pointers(child, &format!("{at}/{key}"), all);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn every_other_field_may_be_absent_null_or_anything(
        values in prop::collection::vec(prop::option::of(any_json()), 128),
        unknown in "new_[a-z]{1,8}",
    ) {
        for essential in essentials() {
            let (mut payload, mut values) = (essential.clone(), values.iter().cycle());
            for (pointer, fields) in UNUSED {
                let Some(object) = payload.pointer_mut(pointer) else { continue };
                for (field, value) in fields.split_whitespace().chain([&*unknown]).zip(&mut values) {
                    value.iter().for_each(|value| object[field] = value.clone());
                }
            }
            prop_assert_eq!(read(&payload).unwrap(), read(&essential).unwrap());
        }
    }

    #[test]
    fn a_used_field_that_makes_no_sense_is_named_and_never_quoted(value in any_json()) {
        for essential in essentials() {
            let mut all = Vec::new();
            pointers(&essential, "", &mut all);
            for pointer in all {
                let mut payload = essential.clone();
                *payload.pointer_mut(&pointer).unwrap() = value.clone();
                if let Err(Unreadable(path)) = read(&payload) {
                    prop_assert!(!path.is_empty() && !path.contains("secret") && !path.contains("17"));
                }
            }
        }
    }
}

#[test]
fn what_can_be_done_without_may_be_null_or_unknown() {
    let [command, ..] = essentials();
    let changes = [
        ("/data/options/0/options", Json::Null),
        ("/data/options/0/options/1/value", Json::Null),
        ("/data/resolved/members", Json::Null),
        ("/data/resolved/members/17", Json::Null),
        ("/member/nick", Json::Null),
        ("/member/user/username", Json::Null),
        ("/member/user/id", json!(16)),
        ("/channel", Json::Null),
        ("/channel/type", json!(99)),
        ("/context", json!(7)),
        ("/app_permissions", json!("9".repeat(40))),
        ("/app_permissions", Json::Null),
        ("/authorizing_integration_owners", json!({"5": null})),
    ];
    for (pointer, value) in changes {
        let mut payload = command.clone();
        *payload.pointer_mut(pointer).unwrap() = value;
        assert!(read(&payload).unwrap().contains("challenge"), "{pointer}");
    }
}

#[test]
fn an_error_gives_the_path_of_the_field() {
    let [command, ..] = essentials();
    for (pointer, value, path) in [
        ("/member/user", json!({}), "member.user.id"),
        ("/data/resolved/users/17/username", json!(5), "data.resolved.users.ID.username"),
        ("/data/options/0/name", Json::Null, "data.options[0].name"),
        ("/data/options/0/name", json!("setup"), "data.options[0].name"),
        ("/data/name", json!("mancala-admin"), "data.options[0].name"),
        ("/token", json!("a/b"), "token"),
    ] {
        let mut payload = command.clone();
        *payload.pointer_mut(pointer).unwrap() = value;
        assert_eq!(read(&payload), Err(unreadable(path)));
    }
}

#[test]
fn only_manage_server_or_administrator_makes_a_manager() {
    let [mut command, ..] = essentials();
    for (permissions, is_manager, is_administrator) in [
        (json!("32"), true, false),
        (json!("8"), true, true),
        (json!((u64::MAX - 32 - 8).to_string()), false, false),
        (json!("-1"), false, false),
        (json!(true), false, false),
        (Json::Null, false, false),
    ] {
        command["member"]["permissions"] = permissions;
        command["member"]["roles"] = json!(["21", null, 22]);
        let roles = vec![21.into(), 22.into()];
        assert_eq!(
            parsed(&command).unwrap().member,
            Member { is_manager, is_administrator, roles }
        );
    }
}

#[test]
fn a_thread_has_its_parent_and_a_channel_in_a_category_is_no_thread() {
    let [mut command, ..] = essentials();
    for (kind, thread) in [(11, Some((18, false))), (12, Some((18, true))), (0, None)] {
        command["channel"]["type"] = kind.into();
        let found = parsed(&command).unwrap().place.thread;
        assert_eq!(found.map(|it| (u64::from(it.parent), it.is_private)), thread);
    }
}
