//! Every row that is about one person, less what is secret or someone else's.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value};
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Column, Connection, Row, TypeInfo, ValueRef};

use crate::club::UserId;
use crate::store::file;
use crate::store::open_error::OpenError;

/// By table, the rows under their columns' names.
pub type PersonalData = BTreeMap<&'static str, Vec<Map<String, Value>>>;

struct Table {
    name: &'static str,
    /// Picks the rows of person `?1`.
    rows: &'static str,
    /// The columns that hold a person. If that is someone else, the column is left out, with those
    /// that are named after it, as `north_before` is after `north`.
    people: &'static [&'static str],
}

const fn own(name: &'static str) -> Table {
    Table { name, rows: "player = ?1", people: &["player"] }
}

const TABLES: [Table; 14] = [
    Table { name: "players", rows: "id = ?1", people: &["id"] },
    Table { name: "games", rows: "south = ?1 OR north = ?1", people: &["south", "north"] },
    Table {
        name: "reviews",
        rows: "game IN (SELECT id FROM games WHERE south = ?1 OR north = ?1)",
        people: &[],
    },
    Table {
        name: "private_boards",
        rows: "?1 = (SELECT iif(side = 'south', south, north) FROM games WHERE id = game)",
        people: &[],
    },
    // A row that has the person as its opponent is that opponent's side of the same game.
    Table { name: "results", rows: "player = ?1", people: &["player", "opponent"] },
    own("standings"),
    own("records"),
    own("attempts"),
    own("analyses"),
    own("bars"),
    Table {
        name: "deeds",
        rows: "actor = ?1 OR member = ?1 OR opponent = ?1",
        people: &["actor", "member", "opponent"],
    },
    Table {
        name: "tournaments",
        rows: "host = ?1 OR id IN (SELECT tournament FROM entrants WHERE player = ?1)",
        people: &["host"],
    },
    own("entrants"),
    Table {
        name: "pairings",
        rows: "(tournament, number) IN (SELECT p.tournament, p.number FROM entrants e
            JOIN pairings p ON p.tournament = e.tournament AND e.number IN (p.south, p.north)
            WHERE e.player = ?1)",
        people: &[],
    },
];

/// A key lets anyone edit the bot's message, and a seed foretells a tournament's shuffled starts.
const SECRETS: [&str; 3] = ["edit_key", "spare_key", "seed"];
/// All that is told of someone else.
const OPPONENTS: [&str; 2] = ["south_name", "north_name"];
/// Like people, these are written as text, since many readers of JSON round a number of that size.
const IDS: [&str; 12] = [
    "id",
    "game",
    "previous",
    "first_game",
    "second_game",
    "tournament",
    "guild",
    "channel",
    "parent",
    "shared_in",
    "message",
    "reminder",
];

/// Reads as of one moment, and changes nothing. The file must be [current](file::is_current).
pub async fn personal_data(path: &Path, user: UserId) -> Result<PersonalData, OpenError> {
    let mut db = file::open_for_reading(path).await?;
    let (mut moment, mut data) = (db.begin().await?, PersonalData::new());
    for table in &TABLES {
        let sql = format!("SELECT * FROM {} WHERE {} ORDER BY 1", table.name, table.rows);
        let rows = sqlx::query(AssertSqlSafe(sql)).bind(user).fetch_all(&mut *moment).await?;
        let rows = rows.iter().map(|row| table.disclose(row, user));
        data.insert(table.name, rows.collect::<sqlx::Result<_>>()?);
    }
    moment.rollback().await?;
    db.close().await?;
    Ok(data)
}

impl Table {
    fn disclose(&self, row: &SqliteRow, user: UserId) -> sqlx::Result<Map<String, Value>> {
        let names = row.columns().iter().map(Column::name).filter(|name| !SECRETS.contains(name));
        let is_id = |name| IDS.contains(&name) || self.people.contains(&name);
        let fields = names.map(|name| Ok((name.to_owned(), value(row, name, is_id(name))?)));
        let mut fields = fields.collect::<sqlx::Result<Map<_, _>>>()?;
        for &person in self.people {
            if row.try_get::<Option<UserId>, _>(person)? != Some(user) {
                let is_theirs = |name: &str| name.split('_').next() == Some(person);
                fields.retain(|name, _| !is_theirs(name) || OPPONENTS.contains(&&**name));
            }
        }
        Ok(fields)
    }
}

fn value(row: &SqliteRow, column: &str, is_id: bool) -> sqlx::Result<Value> {
    let stored = row.try_get_raw(column)?;
    Ok(match stored.type_info().name() {
        _ if stored.is_null() => Value::Null,
        "INTEGER" if is_id => row.try_get::<i64, _>(column)?.cast_unsigned().to_string().into(),
        "INTEGER" => row.try_get::<i64, _>(column)?.into(),
        "REAL" => row.try_get::<f64, _>(column)?.into(),
        _ => row.try_get::<String, _>(column)?.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tables that hold nothing about any person.
    const IMPERSONAL: [&str; 9] = [
        "_sqlx_migrations",
        "sqlite_sequence",
        "daily_puzzles",
        "pulse",
        "puzzle_posts",
        "seasons",
        "servers",
        "unshown",
        "unwiped",
    ];

    #[tokio::test]
    async fn every_table_is_exported_or_known_to_hold_nobody() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.db");
        let mut db = file::open_for_writing(&path).await.unwrap();
        let exported = personal_data(&path, UserId::from(7)).await.unwrap();
        let mut tables = file::tables(&mut db).await.unwrap();
        tables.retain(|name| !exported.contains_key(&**name) && !IMPERSONAL.contains(&&**name));
        assert_eq!(tables, [""; 0], "add each to TABLES, or else to IMPERSONAL");
    }
}
