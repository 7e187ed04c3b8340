//! Group commit. Changes that queue up behind one sync share the next, and nobody hears of success
//! before that sync is done.

use std::io;
use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Connection, Sqlite, SqliteConnection};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::error::{Result, StoreError};

const LARGEST_BATCH: usize = 256;
const CLOSED: &str = "the database is closed";

pub type OwnedQuery = Query<'static, Sqlite, SqliteArguments>;

/// Tells the caller how its change ended, once the fate of the batch is known.
type Report = Box<dyn FnOnce(Option<&sqlx::Error>) + Send>;
type Run = Box<dyn for<'c> FnOnce(&'c mut SqliteConnection) -> BoxFuture<'c, Ran> + Send>;
type Answer<T> = oneshot::Receiver<Result<T>>;

struct Ran {
    succeeded: bool,
    report: Report,
}

/// What is undone when a change fails.
#[derive(Clone, Copy, PartialEq)]
enum Undo {
    Change,
    Batch,
}

struct Change {
    run: Run,
    undo: Undo,
    /// Hears why the batch failed if `run` never had its turn.
    skipped: oneshot::Sender<String>,
}

enum Order {
    Change(Change),
    /// For what SQLite will not do inside a transaction.
    Alone(Run),
    Close(oneshot::Sender<()>),
}

pub struct Writer {
    orders: mpsc::UnboundedSender<Order>,
}

impl Writer {
    pub fn start(connection: SqliteConnection) -> Writer {
        let (orders, queue) = mpsc::unbounded_channel();
        // On a thread of its own, or every statement would wait behind the drawing of a board.
        tokio::task::spawn_blocking(|| Handle::current().block_on(serve(connection, queue)));
        Writer { orders }
    }

    /// Applies `change` wholly or not at all, and returns once it is on disk.
    pub async fn write<T, F>(&self, change: F) -> Result<T>
    where
        T: Send + 'static,
        F: for<'c> FnOnce(&'c mut SqliteConnection) -> BoxFuture<'c, Result<T>> + Send + 'static,
    {
        self.queue(prepare(change), Undo::Change).await
    }

    /// The same for a query that only a broken disk can fail, and gives the rows that it changed.
    /// It is spared a savepoint, whose round trip to SQLite's thread costs as much as a move's
    /// write, so if it does fail its whole batch fails.
    pub async fn write_without_savepoint(&self, query: OwnedQuery) -> Result<u64> {
        let change =
            prepare(move |db| Box::pin(async { Ok(query.execute(db).await?.rows_affected()) }));
        self.queue(change, Undo::Batch).await
    }

    async fn queue<T>(&self, (run, answered): (Run, Answer<T>), undo: Undo) -> Result<T> {
        let (skipped, why_skipped) = oneshot::channel();
        let _ = self.orders.send(Order::Change(Change { run, undo, skipped }));
        match answered.await {
            Ok(result) => result,
            Err(_) => {
                Err(StoreError::NotCommitted(why_skipped.await.unwrap_or_else(|_| CLOSED.into())))
            }
        }
    }

    pub async fn between_transactions<T, F>(&self, work: F) -> Result<T>
    where
        T: Send + 'static,
        F: for<'c> FnOnce(&'c mut SqliteConnection) -> BoxFuture<'c, Result<T>> + Send + 'static,
    {
        let (run, answered) = prepare(work);
        let _ = self.orders.send(Order::Alone(run));
        answered.await.unwrap_or_else(|_| Err(StoreError::NotCommitted(CLOSED.into())))
    }

    pub async fn close(&self) {
        let (done, finished) = oneshot::channel();
        let _ = self.orders.send(Order::Close(done));
        let _ = finished.await;
    }
}

fn prepare<T, F>(change: F) -> (Run, Answer<T>)
where
    T: Send + 'static,
    F: for<'c> FnOnce(&'c mut SqliteConnection) -> BoxFuture<'c, Result<T>> + Send + 'static,
{
    let (answer, answered) = oneshot::channel();
    let run: Run = Box::new(move |connection| {
        Box::pin(async move {
            // A panic would end the one writer, and with it every game.
            let result = AssertUnwindSafe(change(connection)).catch_unwind().await;
            let result =
                result.unwrap_or_else(|_| Err(StoreError::NotCommitted("it panicked".into())));
            let succeeded = result.is_ok();
            let report: Report = Box::new(move |failure| {
                let _ = answer.send(match failure {
                    Some(error) if succeeded => Err(StoreError::NotCommitted(error.to_string())),
                    _ => result,
                });
            });
            Ran { succeeded, report }
        })
    });
    (run, answered)
}

async fn serve(mut connection: SqliteConnection, mut queue: mpsc::UnboundedReceiver<Order>) {
    let mut orders = Vec::new();
    let mut closing = None;
    while closing.is_none() && queue.recv_many(&mut orders, LARGEST_BATCH).await > 0 {
        let (mut changes, mut alone) = (Vec::new(), Vec::new());
        for order in orders.drain(..) {
            match order {
                Order::Change(change) => changes.push(change),
                Order::Alone(run) => alone.push(run),
                Order::Close(done) => closing = Some(done),
            }
        }
        if !changes.is_empty() {
            commit(&mut connection, changes).await;
        }
        for run in alone {
            (run(&mut connection).await.report)(None);
        }
    }
    if let Err(error) = connection.close().await {
        tracing::warn!(%error, "could not close the database cleanly");
    }
    drop(closing);
}

async fn commit(connection: &mut SqliteConnection, changes: Vec<Change>) {
    let mut reports = Vec::with_capacity(changes.len());
    let mut changes = changes.into_iter();
    let outcome = async {
        execute(connection, "BEGIN IMMEDIATE").await?;
        while let [Change { undo, .. }, ..] = *changes.as_slice() {
            if undo == Undo::Change {
                execute(connection, "SAVEPOINT change").await?;
            }
            let Some(change) = changes.next() else { break };
            let ran = (change.run)(connection).await;
            reports.push(ran.report);
            match undo {
                _ if ran.succeeded => {}
                // This fails, and so ends the batch, if SQLite has already rolled everything back.
                Undo::Change => execute(connection, "ROLLBACK TO change").await?,
                Undo::Batch => return Err(io::Error::other("a write beside it failed").into()),
            }
        }
        // Committing releases every savepoint.
        execute(connection, "COMMIT").await
    }
    .await;
    if let Err(error) = &outcome {
        let _ = execute(connection, "ROLLBACK").await;
        for change in changes {
            let _ = change.skipped.send(error.to_string());
        }
    }
    for report in reports {
        report(outcome.as_ref().err());
    }
}

async fn execute(connection: &mut SqliteConnection, sql: &'static str) -> sqlx::Result<()> {
    sqlx::query(sql).execute(connection).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn writer() -> Writer {
        let mut connection = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        execute(&mut connection, "CREATE TABLE kept (n UNIQUE)").await.unwrap();
        Writer::start(connection)
    }

    async fn insert(writer: &Writer, n: i64) -> Result<()> {
        writer
            .write(move |db| {
                Box::pin(async move {
                    sqlx::query("INSERT INTO kept VALUES (?)").bind(n).execute(db).await?;
                    assert_ne!(n, 4);
                    if n == 2 { Err(StoreError::Conflict) } else { Ok(()) }
                })
            })
            .await
    }

    async fn kept(writer: &Writer) -> Vec<i64> {
        let query = sqlx::query_scalar("SELECT n FROM kept ORDER BY n");
        writer.write(|db| Box::pin(async { Ok(query.fetch_all(db).await?) })).await.unwrap()
    }

    /// Queues all of `changes` while the writer is held up, so that they make one batch.
    async fn in_one_batch<T>(writer: &Writer, changes: impl Future<Output = T>) -> T {
        let ((begun, has_begun), (release, released)) = (oneshot::channel(), oneshot::channel());
        let hold_up = writer.between_transactions(|_| {
            Box::pin(async move {
                begun.send(()).unwrap();
                released.await.unwrap();
                Ok(())
            })
        });
        let queued = async {
            has_begun.await.unwrap();
            tokio::join!(biased; changes, async { release.send(()).unwrap() }).0
        };
        tokio::join!(hold_up, queued).1
    }

    #[tokio::test]
    async fn a_failed_change_is_undone_without_harming_its_batch() {
        let writer = &writer().await;
        let bare = writer.write_without_savepoint(sqlx::query("INSERT INTO kept VALUES (5)"));
        let [one, two, three, four] = [1, 2, 3, 4].map(|n| insert(writer, n));
        let results =
            in_one_batch(writer, async { tokio::join!(one, bare, two, four, three) }).await;
        assert!(matches!(results, (Ok(()), Ok(1), Err(StoreError::Conflict), Err(_), Ok(()))));
        assert_eq!(kept(writer).await, [1, 3, 5]);
    }

    #[tokio::test]
    async fn a_query_that_fails_half_way_with_no_savepoint_fails_its_whole_batch() {
        let writer = &writer().await;
        let twice = sqlx::query("INSERT INTO kept VALUES (5); INSERT INTO kept VALUES (5)");
        let changes = async {
            tokio::join!(
                insert(writer, 1),
                writer.write_without_savepoint(twice),
                insert(writer, 3)
            )
        };
        let results = in_one_batch(writer, changes).await;
        use StoreError::{NotCommitted, Sql};
        assert!(matches!(results, (Err(NotCommitted(_)), Err(Sql(_)), Err(NotCommitted(_)))));
        insert(writer, 6).await.unwrap();
        assert_eq!(kept(writer).await, [6]);
    }
}
