//! A game in one task's hands: read under its lock, changed, committed, and only then shown.

use super::chance::new_game_id;
use super::fault::{OrRefuse, Result, refuse};
use super::protocol::{Input, Request};
use super::reply::Reply;
use super::words;
use super::{App, deadline};
use crate::locks::Guard;
use crate::locks::locked;
use crate::metrics::Counter;
use crate::rules::{BySide, Game, Pit, Rules, Side};
use crate::store::{
    DAY, Ending, GameId, Home, Look, MINUTE, Player, Record, Seat, Stage, Stakes, Unshown, Uptime,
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
        name_in_logs(id);
        Table::reopen(app, id).await
    }

    /// The same, for a task whose log lines already name the game.
    pub async fn reopen(app: &App, id: GameId) -> Result<Box<Table>> {
        let lock = app.tables.lock(id).await;
        // Read first, since the upkeep forgets this once it has told the store.
        let shown = locked(&app.shown).get(&id).copied();
        let mut record = app.store.game(id).await?.or_refuse(words::BAD_BUTTON)?;
        record.unshown.take_if(|unshown| Some(unshown.revision) <= shown);
        let mut table =
            Box::new(Table { stored: Some(record.stage), record, timed_out: false, _lock: lock });
        if let Some(ending) = deadline::ending(app, &table.record) {
            table.end(ending);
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
        let (key_has_worked, against_bot) =
            (table.record.unshown.is_none(), table.record.bot().is_some());
        let home = &mut table.record.home;
        // The newest copy that anybody has clicked is the one to keep up to date.
        if let Input::Click { message, .. } = request.input
            && home.message <= Some(message)
        {
            let old_key = std::mem::replace(&mut home.key, request.key.clone());
            if home.message.replace(message).is_some_and(|older| older != message) {
                home.spare_key = None;
            } else if key_has_worked || home.spare_key.is_none() {
                home.spare_key = old_key;
            }
            // Permissions change. A game against the bot may be private, whatever they are.
            if !against_bot {
                home.reach = request.place.reach;
            }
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
                reach: place.reach,
                // A click's key edits the message that was clicked, unless its first answer is a new one.
                key: request.key.clone().filter(|_| matches!(request.input, Input::Command { .. })),
                spare_key: None,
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
            unshown: None,
            explained: Look::Full,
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

    /// Outdates every posted button, lets an offer lapse and winds the mover's clock.
    pub fn next_step(&mut self, now: Uptime) {
        let record = &mut self.record;
        record.step += 1;
        record.notice = None;
        record.remind_at = None;
        let Some(mover) = record.turn() else { return };
        record.deadline = now + record.clock;
        record.unshown = Some(Unshown { revision: record.revision, new_turn: true });
        if record.bot().is_none() {
            let seems_away = (record.active[mover] + AWAY_AFTER).max(now + REMINDER_GRACE);
            record.remind_at = Some(seems_away.min(now + record.clock / 2));
        }
    }

    /// Stores a change that players will see.
    pub async fn commit(&mut self, app: &App) -> Result<()> {
        let (time, uptime) = (app.clock.now(), app.uptime.now());
        self.record = app.store.save(self.record.clone(), self.stored, time, uptime).await?;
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

    /// Notes that the game's message needs no more attention. The upkeep tells the store.
    pub fn mark_shown(&mut self, app: &App) {
        self.record.unshown = None;
        locked(&app.shown).insert(self.record.id, self.record.revision);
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
