//! A tournament's one message, from its first entry to its end.

use super::entrants::Entrants;
use super::table;
use crate::app::action::TournamentAction;
use crate::app::views::names::name_of;
use crate::app::views::units::time_control;
use crate::app::views::{result, rules};
use crate::chat::{Body, Message, Style, Text, body, say};
use crate::club::tournament::{Finish, Format, Phase, Presence, Tournament};
use crate::club::{ClockReading, Look, Stakes, Timestamp};
use crate::store::StoredTournament;

/// With the longest names, more would not fit in a message.
const MOST_NAMES: usize = 16;
/// Of those who share first place.
pub const MOST_WINNERS_NAMED: usize = 4;

pub fn message(tournament: &Tournament, look: Look, clock: ClockReading) -> Message {
    let (plan, names) = (tournament.plan, &Entrants::in_look(tournament, look));
    let table = (!tournament.pairings.is_empty()).then(|| table::top(tournament, names));
    let text = match tournament.phase {
        Phase::Open => invitation(tournament, names, look),
        Phase::Running => body![progress(tournament, clock), table, advice(tournament).small()],
        Phase::Over(finish) => body![outcome(tournament, finish, |it| names.text(it)), table],
    };
    let stakes = result::stakes(Stakes::in_a_server(plan.rules, plan.wants_rated));
    let terms = Text::joined([rules::title(plan.rules), time_control(plan.clock), stakes], " · ");
    let title = say!("tournament-title", format = plan.format.name()).heading();
    with_controls(Message::public(tournament.locale, body![title, text, terms.small()]), tournament)
}

/// Nothing changes place at the start, so that a late tap does what was meant.
fn with_controls(message: Message, tournament: &Tournament) -> Message {
    let button = |action: TournamentAction, label| action.button(tournament.id, label);
    let table = button(TournamentAction::OpenTable, say!("button-table"));
    let second = match tournament.phase {
        Phase::Over(_) => {
            return message.with_buttons((!tournament.pairings.is_empty()).then_some(table));
        }
        Phase::Open => button(TournamentAction::Start, say!("button-start")),
        Phase::Running => {
            button(TournamentAction::MyGame, say!("button-my-game")).styled(Style::Primary)
        }
    };
    let join = button(TournamentAction::Join, say!("button-join")).styled(Style::Success);
    message
        .with_buttons([
            join.enabled(tournament.takes_entries()),
            button(TournamentAction::Leave, say!("button-leave")),
            table,
        ])
        .with_buttons([second, button(TournamentAction::OpenControls, say!("button-host"))])
}

fn invitation(tournament: &Tournament, names: &Entrants, look: Look) -> Body {
    let (plan, count) = (tournament.plan, tournament.players().count());
    let format = match plan.format {
        Format::Swiss => say!("tournament-about-swiss", rounds = plan.rounds.unwrap_or(0)),
        Format::Knockout => say!("tournament-about-knockout"),
        Format::Arena => say!("tournament-about-arena", count = plan.minutes.unwrap_or(0)),
    };
    let games = (plan.format != Format::Arena).then(|| {
        say!("tournament-about-games", games = plan.games, seeds = plan.rules.has_seeds())
    });
    let host = tournament.host.as_ref().map(|host| match look {
        Look::Plain => Text::from(host.id),
        _ => name_of(host, tournament.locale).into(),
    });
    let when = match (plan.starts_at, host) {
        (Some(time), _) => say!("tournament-starts-at", time = time),
        (None, Some(host)) => say!("tournament-starts-by-host", host = host),
        (None, None) => say!("tournament-starts-by-manager"),
    };
    let listed = Text::joined(tournament.players().take(MOST_NAMES).map(|it| names.text(it)), ", ");
    let players = match count {
        0 => say!("tournament-nobody-yet"),
        _ => say!(
            "tournament-players",
            count = count,
            names = listed,
            more = count.saturating_sub(MOST_NAMES)
        ),
    };
    body![Text::joined([format].into_iter().chain(games), " "), when, players]
}

fn progress(tournament: &Tournament, clock: ClockReading) -> Text {
    match tournament.ends_at {
        Some(end) => say!("tournament-ends", time = Timestamp(end.0) + clock.downtime),
        None => table::round_name(tournament, tournament.round()),
    }
}

fn advice(tournament: &Tournament) -> Text {
    let is_anyone_away = tournament.entrants.iter().any(|it| it.presence == Presence::Absent);
    say!("tournament-advice", away = is_anyone_away && tournament.takes_entries())
}

/// Who won, or why nobody did.
pub fn outcome(tournament: &Tournament, finish: Finish, name: impl Fn(usize) -> Text) -> Text {
    let winners = tournament.winners();
    match finish {
        Finish::CalledOff => say!("tournament-called-off"),
        Finish::TooFewPlayers => say!("tournament-too-few"),
        Finish::NeverStarted => say!("tournament-never-started"),
        Finish::OutOfReach => say!("tournament-out-of-reach"),
        _ if winners.is_empty() => say!("tournament-no-winner"),
        _ if winners.len() > MOST_WINNERS_NAMED => {
            say!("tournament-many-winners", count = winners.len())
        }
        _ => {
            let names = Text::joined(winners.iter().map(|&it| name(it)), ", ");
            say!("tournament-won", names = names, count = winners.len())
        }
    }
}

/// For the lobby.
pub fn in_a_line(tournament: &StoredTournament) -> Text {
    let (plan, time) = (tournament.plan, tournament.open_until());
    let when = match tournament.phase {
        Phase::Open if plan.starts_at.is_some() => "timed",
        Phase::Open => "by-host",
        _ if tournament.takes_entries() => "late-entry",
        _ => "closed",
    };
    say!(
        "lobby-tournament",
        format = plan.format.name(),
        rules = rules::title(plan.rules),
        count = tournament.players().filter(|&it| tournament.is_in(it)).count(),
        when = say!("lobby-when", opens = when, time = time)
    )
    .link_to(&tournament.location())
}
