//! What befalls the bot in each of its lives in the harness.

use std::ops::Range;
use std::time::{Duration, SystemTime};

use fastrand::Rng;

use super::lock_database;
use super::players::Crowd;
use crate::loopback::*;
use crate::story::*;

/// How many kills it takes for every mishap to have had its turn.
pub const MISHAPS: usize = 16;

pub async fn pause(dice: &mut Rng, millis: Range<u64>) {
    tokio::time::sleep(Duration::from_millis(dice.u64(millis))).await;
}

pub async fn mishap(crowd: &Crowd<'_>, round: usize, dice: &mut Rng) {
    let (club, lap) = (crowd.club, round / MISHAPS);
    match round % MISHAPS {
        0 => club.disrupt(GatewayFault::Drop),
        1 => club.disrupt(GatewayFault::Reconnect),
        2 => {
            // Every fourth outlasts the bot's patience.
            let longer = if lap % 4 == 3 { 6000 } else { 0 };
            let _lock = lock_database(club).await;
            pause(dice, longer + 300..longer + 2500).await;
            crowd.count("database locks");
        }
        3 => club.disrupt(GatewayFault::InvalidSession { resumable: true }),
        4 => {
            club.process().fill_disk(true);
            pause(dice, 200..1200).await;
            club.process().fill_disk(false);
            crowd.count("full disks");
        }
        5 => {
            let resumes = club.resumes();
            club.withhold_acks(true);
            club.until_server(|server| server.resumes() > resumes).await;
            club.withhold_acks(false);
        }
        6 => {
            club.expire_tokens();
            crowd.count("expiries of every token at once");
        }
        7 => club.disrupt(GatewayFault::InvalidSession { resumable: false }),
        // Reminders fall due and short clocks run out.
        8 => {
            club.skip(70);
            pause(dice, 2000..2500).await;
        }
        9 => {
            let blocked = Outage::Blocked { as_json: dice.bool() };
            let kind = if lap % 3 == 2 { blocked } else { Outage::Unavailable };
            outage(crowd, kind, "outages of the API", dice).await;
        }
        10 => outage(crowd, Outage::Silence, "silences of the line", dice).await,
        11 => outage(crowd, Outage::Ban(Duration::from_secs(2)), "bans of the address", dice).await,
        12 => {
            // Every eighth is long enough for Discord to end the session.
            let (began, longer) = (SystemTime::now(), if lap % 8 == 7 { 11_000 } else { 0 });
            club.freeze(Duration::from_millis(longer + dice.u64(200..1200))).await;
            crowd.outages.borrow_mut().push(began..SystemTime::now());
            crowd.count("sleeps of the host");
        }
        13 => {
            club.skip(-60 * MINUTE);
            crowd.count("steps of the clock");
        }
        14 => {
            club.configure(|settings| settings.upload_speed = Some(1_000_000));
            pause(dice, 1500..2500).await;
            club.configure(|settings| settings.upload_speed = None);
            crowd.count("spells on a slow line");
        }
        // For the next life to meet.
        _ => {
            club.fail_next(Route::Commands, Fault::Refuse(400, 30034));
            crowd.count("refused registrations");
        }
    }
    club.until_connected().await;
}

/// An outage in which every `1m` clock would run out, if it ran.
async fn outage(crowd: &Crowd<'_>, outage: Outage, kind: &'static str, dice: &mut Rng) {
    crowd.club.outage(Some(outage));
    let began = SystemTime::now();
    crowd.club.skip(70);
    pause(dice, 1200..1900).await;
    crowd.outages.borrow_mut().push(began..SystemTime::now());
    crowd.club.outage(None);
    crowd.count(kind);
}
