//! Group commit. Changes that queue up behind one sync share the next, each in its own savepoint,
//! and nobody hears of success before that sync is done.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::{Connection, SqliteConnection};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::error::{Result, StoreError};

const LARGEST_BATCH: usize = 256;
const CLOSED: &str = "the database is closed";

/// Tells the caller how its change ended, once the fate of the batch is known.
type Report = Box<dyn FnOnce(Option<&sqlx::Error>) + Send>;
type Run = Box<dyn for<'c> FnOnce(&'c mut SqliteConnection) -> BoxFuture<'c, Ran> + Send>;

struct Ran {
    succeeded: bool,
    report: Report,
}

struct Change {
    run: Run,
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
        let (run, answered) = prepare(change);
        let (skipped, why_skipped) = oneshot::channel();
        let _ = self.orders.send(Order::Change(Change { run, skipped }));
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

fn prepare<T, F>(change: F) -> (Run, oneshot::Receiver<Result<T>>)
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
        while !changes.as_slice().is_empty() {
            execute(connection, "SAVEPOINT change").await?;
            let Some(change) = changes.next() else { break };
            let ran = (change.run)(connection).await;
            reports.push(ran.report);
            if !ran.succeeded {
                // This fails, and so ends the batch, if SQLite has already rolled everything back.
                execute(connection, "ROLLBACK TO change").await?;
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

    #[tokio::test]
    async fn a_failed_change_is_undone_without_harming_its_batch() {
        let mut connection = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        execute(&mut connection, "CREATE TABLE kept (n)").await.unwrap();
        let writer = Writer::start(connection);
        let insert = |n: i64| {
            writer.write(move |db| {
                Box::pin(async move {
                    sqlx::query("INSERT INTO kept VALUES (?)").bind(n).execute(db).await?;
                    assert_ne!(n, 4);
                    if n == 2 { Err(StoreError::Conflict) } else { Ok(()) }
                })
            })
        };
        let results = tokio::join!(insert(1), insert(2), insert(4), insert(3));
        assert!(matches!(results, (Ok(()), Err(StoreError::Conflict), Err(_), Ok(()))));
        let kept: Result<Vec<i64>> = writer
            .write(|db| {
                Box::pin(async {
                    Ok(sqlx::query_scalar("SELECT n FROM kept").fetch_all(db).await?)
                })
            })
            .await;
        assert_eq!(kept.unwrap(), [1, 3]);
    }
}
