//! A game in one task's hands: read under its lock, changed, committed, and only then shown.

use super::App;
use super::chance::new_game_id;
use super::fault::{OrRefuse, Result, refuse};
use super::locks::Guard;
use super::protocol::{Input, Request};
use super::reply::Reply;
use super::words;
use crate::metrics::Counter;
use crate::rules::{BySide, Game, Pit, Rules, Side};
use crate::store::{
    DAY, Ending, GameId, Home, MINUTE, Player, Record, Seat, Stage, Stakes, Uptime,
};

const CHALLENGE_LIFE: i64 = DAY;
/// A player who has not moved for this long seems to have left.
const AWAY_AFTER: i64 = 5 * MINUTE;
/// Even then they get a few seconds to answer before they are called.
const REMINDER_GRACE: i64 = 10;

pub struct Table {
    pub record: Record,
    /// The stage in the database, or `None` for a game that is not there yet.
    stored: Option<Stage>,
    timed_out: bool,
    _lock: Guard<GameId>,
}

/// What a new game is to be.
pub struct Terms {
    pub north: Seat,
    pub rules: Rules,
    pub clock: i64,
    pub stakes: Stakes,
}

impl Table {
    /// Takes a game, first ending it if its time has run out.
    pub async fn open(app: &App, id: GameId) -> Result<Box<Table>> {
        let lock = app.tables.lock(id).await;
        name_in_logs(id);
        let record = app.store.game(id).await?.or_refuse(words::BAD_BUTTON)?;
        let mut table =
            Box::new(Table { stored: Some(record.stage), record, timed_out: false, _lock: lock });
        if app.uptime.now() >= table.record.deadline
            && !table.record.is_over()
            && !table.record.is_bots_turn()
        {
            table.end(table.record.turn().map_or(Ending::Expired, Ending::OutOfTime));
            table.commit(app).await?;
            table.timed_out = true;
        }
        Ok(table)
    }

    pub fn has_just_timed_out(&self) -> bool {
        self.timed_out
    }

    /// Takes a game for a request, which must come from the game's own channel.
    pub async fn open_for(app: &App, request: &Request, id: GameId) -> Result<Box<Table>> {
        let mut table = Table::open(app, id).await?;
        if table.record.home.channel != request.place.channel {
            return refuse(words::BAD_BUTTON);
        }
        if let Some(side) = table.record.side_of(request.actor.id)
            && let Seat::Person(player, _) = &mut table.record.seats[side]
        {
            player.clone_from(&request.actor);
        }
        Ok(table)
    }

    /// Takes a game for a click on its own message, which the answer may then redraw.
    pub async fn clicked(app: &App, request: &Request, id: GameId) -> Result<Box<Table>> {
        let mut table = Table::open_for(app, request, id).await?;
        let home = &mut table.record.home;
        // The newest copy that anybody has clicked is the one to keep up to date.
        if let Input::Click { message, .. } = request.input
            && home.message <= Some(message)
        {
            home.message = Some(message);
            home.key.clone_from(&request.key);
        }
        Ok(table)
    }

    /// A challenge by the actor, who sits South. It is stored by the first commit.
    pub async fn new(app: &App, request: &Request, terms: Terms) -> Result<Box<Table>> {
        let (id, now, place) = (new_game_id(), app.uptime.now(), request.place);
        name_in_logs(id);
        let record = Record {
            id,
            revision: 0,
            step: 0,
            stage: Stage::Challenge,
            home: Home {
                guild: place.guild,
                channel: place.channel,
                message: None,
                by_channel: place.installed,
                key: request.key.clone(),
            },
            seats: BySide { south: seat_of(app, &request.actor).await?, north: terms.north },
            game: Game::new(terms.rules, Side::South),
            clock: terms.clock,
            stakes: terms.stakes,
            dice: None,
            previous: None,
            series: BySide::default(),
            deadline: now + CHALLENGE_LIFE,
            active: BySide { south: now, north: now },
            remind_at: None,
            reminder: None,
            notice: None,
            offered: BySide::default(),
            finished_at: None,
            ratings: None,
        };
        Ok(Box::new(Table {
            record,
            stored: None,
            timed_out: false,
            _lock: app.tables.lock(id).await,
        }))
    }

    /// The actor's side, or a refusal for an onlooker.
    pub fn side_of(&self, request: &Request) -> Result<Side> {
        self.record.side_of(request.actor.id).or_refuse(words::game::ONLOOKER)
    }

    /// Whether a button drawn at `step` is behind the game, so that its click only redraws the board.
    /// A finished game's message is brought up to date for anyone; a running one for its players.
    pub fn is_ahead_of(&self, request: &Request, step: u32) -> Result<bool> {
        if step > self.record.step || self.record.stage == Stage::Challenge {
            return refuse(words::BAD_BUTTON);
        }
        Ok(self.record.is_over() || self.side_of(request).map(|_| step < self.record.step)?)
    }

    /// Starts play. The dice choose who goes first, except in a rematch.
    pub fn begin(&mut self, app: &App) {
        let now = app.uptime.now();
        if self.record.previous.is_none() {
            let dice = app.dice.roll();
            let first = if dice.south > dice.north { Side::South } else { Side::North };
            self.record.game = Game::new(self.record.game.rules(), first);
            self.record.dice = Some(dice);
        }
        self.record.stage = Stage::Playing;
        self.record.active.north = now;
        self.next_step(now);
    }

    pub fn sow(&mut self, app: &App, pit: Pit) -> Result<()> {
        let (sowing, now) = (self.record.game.play(pit)?, app.uptime.now());
        self.record.active[sowing.mover] = now;
        if sowing.after.turn().is_none() {
            self.record.stage = Stage::Over(Ending::PlayedOut);
        }
        self.next_step(now);
        app.metrics.count(Counter::Moves);
        Ok(())
    }

    pub fn end(&mut self, ending: Ending) {
        self.record.stage = Stage::Over(ending);
        self.next_step(self.record.deadline);
    }

    /// Outdates every posted button, lets an offer lapse and starts the mover's clock.
    pub fn next_step(&mut self, now: Uptime) {
        let record = &mut self.record;
        record.step += 1;
        record.notice = None;
        record.remind_at = None;
        let Some(mover) = record.turn() else { return };
        record.deadline = now + record.clock;
        if record.bot().is_none() {
            let seems_away = (record.active[mover] + AWAY_AFTER).max(now + REMINDER_GRACE);
            record.remind_at = Some(seems_away.min(now + record.clock / 2));
        }
    }

    /// Stores a change that players will see.
    pub async fn commit(&mut self, app: &App) -> Result<()> {
        self.record = app.store.save(self.record.clone(), self.stored, app.clock.now()).await?;
        if self.stored.replace(self.record.stage) != Some(self.record.stage) {
            tracing::info!(stage = ?self.record.stage, "game changed stage");
            if self.record.outcome().is_some() {
                app.metrics.count(Counter::GamesFinished);
            }
        }
        Ok(())
    }

    pub async fn commit_quietly(&mut self, app: &App) -> Result<()> {
        self.record = app.store.save_quietly(self.record.clone()).await?;
        Ok(())
    }

    /// Commits, and answers by redrawing the message that was clicked.
    pub async fn commit_and_show(mut self: Box<Self>, app: &App) -> Result<Reply> {
        self.commit(app).await?;
        Ok(Reply::Board(self))
    }
}

/// Adds the game to this task's log lines, as text: readers of JSON round numbers this large.
pub fn name_in_logs(game: GameId) {
    tracing::Span::current().record("game", tracing::field::display(game));
}

/// A person as a seat, with their preferences.
pub async fn seat_of(app: &App, player: &Player) -> Result<Seat> {
    Ok(Seat::Person(player.clone(), app.store.player(player.id).await?.preferences))
}
