//! What passes between a platform and the app: a [`Request`] in, [`Message`]s out.

mod command;
mod message;
mod platform;
mod request;
mod span;
mod tags;
mod text;

pub use command::{CommandSpec, Kind, MemberCommand, Parameter};
pub use message::{Button, Choice, File, Message, Row, Style};
pub use platform::{Chat, Delivery, Exchange, Posted, Undelivered};
pub use request::{Account, Input, Place, Request, Value};
pub use span::{ISOLATES, Line, LineStyle, Name, ROOT, Span, Target};
pub use text::{Body, Text};
pub(crate) use text::{body, say};
