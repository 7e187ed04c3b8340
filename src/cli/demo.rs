//! `mancala demo`: the bot in a local web page.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::anyhow;
use tokio::net::TcpListener;

use super::{Failure, startup};
use crate::app::Outage;
use crate::config::Settings;
use crate::demo::{self, Archive, ArchiveError, Transcript};

const DATABASE: &str = "mancala-demo.db";
const CHAT_FOLDER: &str = "mancala-demo.db.chat";
const USUAL_PORT: u16 = 4848;

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1, or 0 for any free one [default: 4848 if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

impl From<ArchiveError> for Failure {
    fn from(error: ArchiveError) -> Failure {
        Failure::Fault(error.into())
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let settings = Settings::load()?;
    let database = Path::new(DATABASE);
    if is_same_file(database, &settings.database) {
        return Err(Failure::BadInput(format!(
            "the demo keeps its games in {DATABASE}, but here that is the real bot's database: run the demo in another folder, or point DATABASE_URL at another file"
        )));
    }
    startup::start_logs(&settings);
    let archive = Archive::open(Path::new(CHAT_FOLDER))?;
    if !database.exists() {
        // Its buttons would belong to games that are gone.
        archive.clear();
    }
    let transcript = Arc::new(Transcript::new(archive));
    startup::block_on(async {
        let stop = startup::stop_signal()?;
        let listener = listen(args.port).await?;
        let app = startup::app(&settings, database, transcript.clone()).await?;
        app.start_clocks(Outage::Receiving);
        writeln!(io::stdout(), "http://{}/", listener.local_addr()?)?;
        let _ = writeln!(
            io::stderr(),
            "Open that address in a browser to play. Ctrl-C stops the demo."
        );
        let outcome = tokio::select! {
            served = demo::serve(listener, Arc::clone(&app), transcript) => served,
            () = stop => Ok(()),
        };
        app.close().await;
        Ok(outcome?)
    })
}

async fn listen(asked: Option<u16>) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let port = asked.unwrap_or(USUAL_PORT);
    let listener = match bind(port).await {
        Err(_) if asked.is_none() => bind(0).await,
        bound => bound,
    };
    Ok(listener.map_err(|error| {
        anyhow!("port {port} cannot be listened on ({error}): choose another with --port, or --port 0 for any free one")
    })?)
}

/// Sees through links and `..`, even where the file is yet to be made.
fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(a), Ok(b)) = (a.metadata(), b.metadata()) {
        use std::os::unix::fs::MetadataExt;
        return (a.dev(), a.ino()) == (b.dev(), b.ino());
    }
    destination(a).is_some_and(|a| Some(a) == destination(b))
}

/// The file that opening `path` would reach or make.
fn destination(path: &Path) -> Option<PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let end =
        std::iter::successors(std::path::absolute(path).ok(), follow).take(MOST_LINKS).last()?;
    Some(end.parent()?.canonicalize().ok()?.join(end.file_name()?))
}
