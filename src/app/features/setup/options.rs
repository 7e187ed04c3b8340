//! The options of `setup`, and the changes that they ask for.

use crate::app::refusal::SetupRefusal;
use crate::chat::{Kind, Parameter, Request, say};
use crate::club::{GuildId, Hosts, RoleId, Setting, Timestamp, Zone};

const LONGEST_ZONE: u16 = 64;

pub fn all() -> [Parameter; 8] {
    let hosts = vec![
        ("everyone", say!("setup-hosts-everyone")),
        ("managers", say!("setup-hosts-managers")),
    ];
    [
        Kind::Channel.named("add-channel", say!("option-add-channel")),
        Kind::Channel.named("remove-channel", say!("option-remove-channel")),
        Kind::Switch.named("threads", say!("option-threads")),
        Kind::OneOf(hosts).named("hosts", say!("option-hosts")),
        Kind::Role.named("host-role", say!("option-host-role")),
        Kind::FreeText { longest: LONGEST_ZONE }.named("time-zone", say!("option-time-zone")),
        Kind::Channel.named("puzzle-channel", say!("option-puzzle-channel")),
        Kind::Role.named("puzzle-role", say!("option-puzzle-role")),
    ]
}

pub fn read(
    request: &Request,
    guild: GuildId,
    now: Timestamp,
) -> Result<Vec<Setting>, SetupRefusal> {
    let everyone = RoleId::from(u64::from(guild));
    let hosts = match (request.text("hosts"), request.role("host-role")) {
        (Some(_), Some(_)) => return Err(SetupRefusal::TwoKindsOfHosts),
        (Some("managers"), None) => Some(Hosts::Managers),
        (None, Some(role)) if role != everyone => Some(Hosts::Role(role)),
        (Some(_), None) | (None, Some(_)) => Some(Hosts::Everyone),
        (None, None) => None,
    };
    let puzzle_role = request.role("puzzle-role");
    if puzzle_role == Some(everyone) {
        return Err(SetupRefusal::MentionsEveryone);
    }
    let zone = request.text("time-zone").map(|text| Zone::typed(text, now));
    let changes = [
        request.channel("add-channel").map(Setting::AddChannel),
        request.channel("remove-channel").map(Setting::RemoveChannel),
        request.switch("threads").map(Setting::Threads),
        hosts.map(Setting::Hosts),
        zone.transpose().map_err(SetupRefusal::UnknownZone)?.map(Setting::Zone),
        request.channel("puzzle-channel").map(|channel| Setting::PuzzleChannel(Some(channel))),
        puzzle_role.map(|role| Setting::PuzzleRole(Some(role))),
    ];
    Ok(changes.into_iter().flatten().collect())
}
