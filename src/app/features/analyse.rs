//! `/mancala analyse`: a private board on which either side can be played, with the worth of every pit.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::shared::{Command, coaching, options};
use crate::app::context::Context;
use crate::app::fault::{Result, refuse};
use crate::app::refusal::Refusal;
use crate::app::reply::{Progress, Reply};
use crate::app::views::{AnalysisPage, Names, Reviewed};
use crate::chat::{Kind, Message, Request, say};
use crate::club::{AnalysisBoard, AnalysisId, Step};
use crate::engine::Analysis;
use crate::rules::{MOST_CHARACTERS, Rules, read_game};
use crate::store::Subject;
use crate::store::new_id;

/// Most positions are done by then, and so need one message and not two.
const FIRST_LOOK: Duration = Duration::from_millis(300);
/// Each update uploads the picture again.
const UPDATE_EVERY: Duration = Duration::from_millis(1500);

pub fn command() -> Command {
    let moves = Kind::FreeText { longest: MOST_CHARACTERS as u16 };
    // A shuffled start is given as a position.
    let rules = options::for_rules().into_iter().filter(|option| option.name != "start");
    Command::private("analyse", say!("command-analyse"), |app, request| {
        Box::pin(open_typed(app, request))
    })
    .options([moves.named("moves", say!("option-moves"))])
    .options(rules)
}

async fn open_typed(app: &Arc<Context>, request: &Request) -> Result<Reply> {
    let (rules, text) = (options::rules(request)?, request.text("moves").unwrap_or_default());
    let (rules, text) = from_history(text).unwrap_or_else(|| (rules, text.to_owned()));
    let record = read_game(rules, &text).map_err(|why| Refusal::BadText(rules, Box::new(why)))?;
    if coaching::fair_play(app, request).await?.forbids_analysis(&record) {
        return refuse(Refusal::FromRatedGame);
    }
    let at = record.moves().len();
    open(app, request, AnalysisBoard::new(new_id(), None, record), at).await
}

/// The rules and the game in a pasted command, as `history` gives it. Phones change its dashes.
fn from_history(text: &str) -> Option<(Rules, String)> {
    let (_, arguments) = text.split_once("mancala sow")?;
    let (rules, game) =
        arguments.split_once("rules")?.1.trim_start().split_once(char::is_whitespace)?;
    Some((rules.parse().ok()?, game.replacen("from", "", 1)))
}

/// Opens a reviewed game just before move `ply`.
pub async fn open_reviewed(
    app: &Arc<Context>,
    request: &Request,
    game: Reviewed,
    ply: u16,
) -> Result<Reply> {
    let played = if let Subject::Game(id) = game.subject { Some(id) } else { None };
    let at = usize::from(ply).saturating_sub(1);
    open(app, request, AnalysisBoard::new(new_id(), played, game.record), at).await
}

async fn open(
    app: &Arc<Context>,
    request: &Request,
    board: AnalysisBoard,
    at: usize,
) -> Result<Reply> {
    let (lock, clicked) = app.analysis_locks().lock((request.actor.id, board.id)).await;
    let progress = show(app, request, board, at, clicked).await?;
    Ok(Reply::Progress(progress).holding(lock))
}

pub async fn step(
    app: &Arc<Context>,
    request: &Request,
    id: AnalysisId,
    at: u16,
    step: Step,
) -> Result<Reply> {
    let (lock, clicked) = app.analysis_locks().lock((request.actor.id, id)).await;
    let mut board = coaching::board(app, request, id).await?;
    let at = board.step(at.into(), step);
    let progress = show(app, request, board, at, clicked).await?;
    Ok(Reply::Progress(Progress { is_update: true, ..progress }).holding(lock))
}

/// What a board's Review button means. A line of the person's own becomes a game in itself.
pub async fn subject(app: &Context, request: &Request, id: AnalysisId, at: u16) -> Result<Subject> {
    let mut board = coaching::board(app, request, id).await?;
    if *board.ahead(at.into()) != board.record {
        board = AnalysisBoard::new(new_id(), None, board.line);
    }
    app.store().save_analysis(request.actor.id, &board, app.now()).await?;
    Ok(board.game.map_or(Subject::Typed(board.id), Subject::Game))
}

/// Stores the board, and fills in its values until they are known or it is `clicked` again.
async fn show(
    app: &Arc<Context>,
    request: &Request,
    board: AnalysisBoard,
    at: usize,
    clicked: Arc<CancellationToken>,
) -> Result<Progress> {
    let user = request.actor.id;
    app.store().save_analysis(user, &board, app.now()).await?;
    let played = match board.game {
        Some(id) => app.store().game(id).await?,
        None => None,
    };
    let names =
        played.map_or_else(|| Names::of_sides(request.locale), |it| Names::of(&it, request.locale));
    let (fair_play, preferences) =
        (coaching::fair_play(app, request).await?, app.preferences(user).await?);
    let page = Arc::new(AnalysisPage::new(board, at, names, fair_play, preferences));
    let Some(game) = page.to_analyse() else { return Ok(Progress::done(page.message(None))) };

    let mut found = app.engine().analyse(user.into(), game)?;
    let _ = timeout(FIRST_LOOK, found.wait_for(|it| it.is_done)).await;
    let shown = found.borrow_and_update().clone();
    let first = page.message(Some(&shown));
    if shown.is_done {
        return Ok(Progress::done(first));
    }
    let updates = improvements(found.clone(), shown, Arc::clone(&page));
    let app = Arc::clone(app);
    let last = async move {
        let done = async { found.wait_for(|it| it.is_done).await.is_ok() };
        let ended = clicked.run_until_cancelled(app.until_shutdown(done)).await;
        // One that was cut short will find no more either.
        Ok(ended.map(|_| page.message(Some(&Analysis { is_done: true, ..found.borrow().clone() }))))
    };
    Ok(Progress { first, is_update: false, updates: updates.fuse().boxed(), last: Box::pin(last) })
}

fn improvements(
    found: watch::Receiver<Analysis>,
    shown: Analysis,
    page: Arc<AnalysisPage>,
) -> impl Stream<Item = Message> {
    let changes = stream::unfold((found, shown), |(mut found, shown)| async move {
        sleep(UPDATE_EVERY).await;
        let better = found.wait_for(|it| it.values != shown.values).await.ok()?.clone();
        Some((better.clone(), (found, better)))
    });
    changes.map(move |analysis| page.message(Some(&analysis)))
}
