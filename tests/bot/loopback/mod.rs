//! A strict Discord on 127.0.0.1, and the means to play against the real binary through it.
//!
//! A test opens a [`Club`], lets each [`Person`] type commands and press buttons, and reads the
//! [`Message`]s that come back. Whatever the bot does against Discord's contract is refused as
//! Discord would refuse it and recorded as a violation. A test fails at its end if there is one, or
//! if an interaction was left unanswered. The results of injected faults are never violations.

// The tests and the load benchmark share this module, and each uses a part of it.
#![allow(dead_code, unused_imports)]

mod buckets;
mod channels;
mod club;
mod commands;
mod discord;
mod drafts;
mod faults;
mod gateway;
mod http;
mod interactions;
mod limits;
mod line;
mod message;
mod model;
mod payloads;
mod person;
mod process;
mod reading;
mod refusal;
mod servers;
mod sessions;
mod staff;
mod world;

pub use club::{Club, ClubBuilder};
pub use discord::Discord;
pub use faults::{Chaos, Fault, GatewayFault, Route, Trouble};
pub use interactions::{INTERACTION_TOKEN_PREFIX, Response};
pub use line::Outage;
pub use message::{Button, File, Menu, MenuOption, Message};
pub use model::{APPLICATION, Argument, Id, Place, Settings, TOKEN};
pub use payloads::ODDITIES;
pub use person::{Pending, Person};
pub use process::{Exit, Process};
pub use reading::PSEUDO_LOCALE;
pub use staff::Role;

/// How long any wait lasts before the test fails. Generous, since only a failing test uses it up.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(60);
