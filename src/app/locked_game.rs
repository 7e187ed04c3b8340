//! A game in one task's hands: read under its lock, changed, committed, and only then shown. The
//! lock is held until the message is up to date, so an older board never overtakes a newer.

use std::ops::{Deref, DerefMut};

use super::action::PRIVATE;
use super::context::Context;
use super::fault::{Result, refuse};
use super::refusal::Refusal;
use crate::chat::Request;
use crate::club::{GameId, Match, MessageLocation, Stage};
use crate::locks::Guard;
use crate::metrics::Counter;
use crate::rules::Side;
use crate::store::StoredGame;

pub struct LockedGame {
    game: Box<StoredGame>,
    timed_out: bool,
    /// Whether it has a change that its messages may not have had before this task.
    has_news: bool,
    clicked_private_board: Option<Side>,
    /// The player to be told that the game has just begun.
    pub to_call: Option<Side>,
    _lock: Guard<GameId>,
}

impl LockedGame {
    /// A new game, which is stored by its first commit.
    pub async fn create(app: &Context, game: Match, location: MessageLocation) -> LockedGame {
        name_in_logs(game.id());
        let (lock, _) = app.game_locks().lock(game.id()).await;
        LockedGame::holding(StoredGame::new(game, location), lock)
    }

    fn holding(game: StoredGame, lock: Guard<GameId>) -> LockedGame {
        let game = Box::new(game);
        LockedGame {
            game,
            timed_out: false,
            has_news: false,
            clicked_private_board: None,
            to_call: None,
            _lock: lock,
        }
    }

    /// Takes a game, first ending it if its time has run out.
    pub async fn open(app: &Context, id: GameId) -> Result<LockedGame> {
        name_in_logs(id);
        LockedGame::reopen(app, id).await
    }

    /// The same, for a task whose log lines already name the game.
    pub async fn reopen(app: &Context, id: GameId) -> Result<LockedGame> {
        let (lock, shown) = app.game_locks().lock(id).await;
        let stored = app.store().game(id).await?.ok_or(Refusal::BadButton)?;
        let mut game = LockedGame::holding(stored, lock);
        if game.message.unshown.take_if(|revision| Some(*revision) <= shown).is_some() {
            game.see_turn();
        }
        game.has_news = game.message.unshown.is_some();
        if game.time_out(app.game_clock()) {
            game.commit(app).await?;
            game.timed_out = true;
        }
        Ok(game)
    }

    /// Takes a game for a request, which must come from the game's own channel.
    pub async fn open_for(app: &Context, request: &Request, id: GameId) -> Result<LockedGame> {
        let mut game = LockedGame::open(app, id).await?;
        if game.message.location.channel != request.place.channel {
            let is_above = game.message.parent == Some(request.place.channel);
            let moved = || Refusal::InThread((&game.message.location).into());
            return refuse(if is_above { moved() } else { Refusal::BadButton });
        }
        game.rename(&request.actor);
        Ok(game)
    }

    /// Takes a game for a click on its own message or a private copy, which the answer may then redraw.
    pub async fn clicked(app: &Context, request: &Request, id: GameId) -> Result<LockedGame> {
        let mut game = LockedGame::open_for(app, request, id).await?;
        if request.is_marked(PRIVATE) {
            game.clicked_private_board =
                Some(game.side_of(request.actor.id).ok_or(Refusal::Onlooker)?);
            return Ok(game);
        }
        let (is_shown, is_solo) = (game.message.unshown.is_none(), game.is_solo());
        let location = &mut game.message.location;
        let followed =
            request.clicked().map(|it| location.follow(it, request.key.clone(), is_shown));
        // Permissions change. One person's game may be private, whatever they are.
        if followed == Some(true) && !is_solo {
            location.reach = request.place.reach;
        }
        Ok(game)
    }

    pub fn has_just_timed_out(&self) -> bool {
        self.timed_out
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// Whose private board the request came from.
    pub fn clicked_private_board(&self) -> Option<Side> {
        self.clicked_private_board
    }

    /// The actor's side, or a refusal for an onlooker.
    pub fn actors_side(&self, request: &Request) -> Result<Side> {
        Ok(self.side_played_by(request.actor.id).ok_or(Refusal::Onlooker)?)
    }

    /// Whether a button drawn at `step` is behind the game, so that its click only redraws the board.
    /// A finished game's message is brought up to date for anyone; a running one for its players.
    pub fn is_ahead_of(&self, request: &Request, step: u32) -> Result<bool> {
        if step > self.step() || self.stage() == Stage::Challenge {
            return refuse(Refusal::BadButton);
        }
        Ok(self.is_over() || self.actors_side(request).map(|_| step < self.step())?)
    }

    /// Takes the game as it is stored, if that has changed since it was read. Returns whether so.
    pub async fn reread(&mut self, app: &Context) -> Result<bool> {
        let stored = app.store().game(self.id()).await?;
        let newer = stored.filter(|stored| stored.revision() > self.revision());
        Ok(newer.map(|stored| *self.game = stored).is_some())
    }

    /// Stores a move that has been sown.
    pub async fn commit_move(&mut self, app: &Context) -> Result<()> {
        app.metrics().count(Counter::Moves);
        self.commit(app).await
    }

    /// Stores a change that players will see.
    pub async fn commit(&mut self, app: &Context) -> Result<()> {
        let has_new_stage = self.has_new_stage();
        *self.game = app.store().save((*self.game).clone(), app.now(), app.uptime()).await?;
        self.has_news = true;
        if has_new_stage {
            tracing::info!(stage = ?self.stage(), "game changed stage");
            if self.outcome().is_some() {
                app.metrics().count(Counter::GamesFinished);
            }
        }
        Ok(())
    }

    /// Stores a change that needs no redrawing.
    pub async fn commit_quietly(&mut self, app: &Context) -> Result<()> {
        *self.game = app.store().save_quietly((*self.game).clone(), app.now()).await?;
        Ok(())
    }

    /// Notes that the game's message needs no more attention. The scheduler tells the store.
    pub fn mark_shown(&mut self, app: &Context) {
        self.message.unshown = None;
        self.see_turn();
        app.game_locks().note_shown(self.id(), self.revision());
    }
}

impl Deref for LockedGame {
    type Target = StoredGame;

    fn deref(&self) -> &StoredGame {
        &self.game
    }
}

impl DerefMut for LockedGame {
    fn deref_mut(&mut self) -> &mut StoredGame {
        &mut self.game
    }
}

/// Adds the game to this task's log lines, as text: readers of JSON round numbers this large.
pub fn name_in_logs(game: GameId) {
    tracing::Span::current().record("game", tracing::field::display(game));
}

/// Counts the result of a game that the store has ended by itself, because a player went.
pub fn count_given_up(app: &Context, as_it_was: &Match) {
    if as_it_was.turn().is_some() && as_it_was.both_have_moved() {
        app.metrics().count(Counter::GamesFinished);
    }
}
