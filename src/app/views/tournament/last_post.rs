//! The post that ends a tournament: its winner, and a picture of the standings or the bracket.

use super::entrants::Entrants;
use super::message::{MOST_WINNERS_NAMED, outcome};
use super::table;
use crate::chat::{Body, File, Message, Text, body, say};
use crate::club::tournament::{Decision, Finish, Format, Pairing, Row, Tournament};
use crate::club::{Look, UserId};
use crate::render::{self, BracketPairing, TableRow};
use crate::rules::Side;
use crate::store::StoredTournament;

/// The places that are told in words.
const PODIUM: usize = 3;

pub fn last_post(tournament: &StoredTournament, finish: Finish, look: Look) -> Message {
    let names = &Entrants::in_look(tournament, look);
    let user = |entrant: usize| tournament.entrants[entrant].player.as_ref().map(|it| it.id);
    let headline =
        outcome(tournament, finish, |it| user(it).map_or_else(|| names.text(it), Text::from));
    let link = say!("tournament-see-table").link_to(&tournament.location()).small();
    let winners = tournament.winners();
    if winners.is_empty() {
        return Message::public(tournament.locale, body![headline, link]);
    }
    let (podium, notes) = (podium(tournament, names), notes(tournament, finish));
    let text = body![headline.heading(), podium.iter().cloned().collect::<Body>(), notes, link];
    let named = winners.iter().filter(|_| winners.len() <= MOST_WINNERS_NAMED);
    let pings: Vec<UserId> = named.filter_map(|&it| user(it)).collect();
    let message = Message { pings, ..Message::public(tournament.locale, text) };
    if look != Look::Full {
        return message;
    }
    let (name, png) = match tournament.plan.format {
        Format::Knockout => ("bracket", bracket(tournament, names)),
        _ => ("standings", standings(tournament, names)),
    };
    let alt_text = say!(
        "tournament-alt-text",
        format = tournament.plan.format.name(),
        top = Text::joined(podium, "; ")
    );
    message.with_file(File::png(name, png, alt_text))
}

fn podium(tournament: &Tournament, names: &Entrants) -> Vec<Text> {
    if tournament.plan.format == Format::Knockout {
        let last = tournament.pairings.last().filter(|it| it.pair().is_some());
        return Vec::from_iter(last.and_then(|it| table::pairing_line(tournament, names, it)));
    }
    tournament
        .table()
        .iter()
        .take(PODIUM)
        .map(|row| table::row_line(tournament, names, row))
        .collect()
}

fn notes(tournament: &Tournament, finish: Finish) -> Body {
    let table = tournament.table();
    let is_parted =
        |two: &[Row]| two[0].half_points == two[1].half_points && two[0].rank < two[1].rank;
    let was_close = tournament.plan.format != Format::Knockout && table.windows(2).any(is_parted);
    body![
        was_close.then(|| say!("tournament-on-tie-break").small()),
        (finish == Finish::NoPairingLeft).then(|| say!("tournament-ended-early").small()),
    ]
}

fn standings(tournament: &Tournament, names: &Entrants) -> Vec<u8> {
    let rows = tournament.table().into_iter().map(|row| TableRow {
        rank: row.rank,
        name: names.for_pictures(row.entrant),
        half_points: row.half_points,
    });
    render::standings_png(tournament.locale, &rows.collect::<Vec<_>>())
}

fn bracket(tournament: &Tournament, names: &Entrants) -> Vec<u8> {
    let drawn = |pairing: &Pairing| {
        let score = tournament.score(pairing);
        BracketPairing {
            names: Side::BOTH.map(|side| pairing.players[side].map(|it| names.for_pictures(it))),
            half_points: (pairing.scored > 0)
                .then(|| Side::BOTH.map(|side| pairing.half_points[side])),
            stones: (score.decision == Decision::Stones)
                .then(|| Side::BOTH.map(|side| pairing.stones[side])),
            winner: Side::BOTH.iter().position(|&side| Some(side) == score.winner),
        }
    };
    let rounds = (1..=tournament.round())
        .map(|round| tournament.pairings_of_round(round).map(drawn).collect());
    render::bracket_png(tournament.locale, &rounds.collect::<Vec<_>>())
}
