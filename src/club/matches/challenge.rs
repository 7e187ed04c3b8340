//! Making a match, and settling whether it is played.

use super::denied::Denied;
use super::snapshot::{Ending, Hints, Snapshot, Stage, Stakes};
use super::state::Match;
use crate::club::ids::{GameId, GuildId, UserId};
use crate::club::player::{Player, Preferences, Seat};
use crate::club::time::{DAY, Uptime};
use crate::club::time_control::TimeControl;
use crate::i18n::Locale;
use crate::rules::{BySide, Game, Rules, Side};

const CHALLENGE_LIFE: i64 = DAY;

/// What a new match is to be.
#[derive(Clone, Debug)]
pub struct Terms {
    /// The challenger, who is always a person.
    pub south: (Player, Preferences),
    pub north: Seat,
    /// The rules and the start. Who moves first is settled later.
    pub opening: Game,
    pub clock: TimeControl,
    pub wants_rated: bool,
}

/// Where a match is played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Venue {
    pub guild: Option<GuildId>,
    /// Whether that server has leaderboards.
    pub is_ranked: bool,
    pub locale: Locale,
}

impl Terms {
    fn stakes(&self, venue: Venue) -> Stakes {
        match self.north {
            Seat::Bot(_) => Stakes::Bot,
            Seat::Guest => Stakes::OneDevice,
            _ if self.wants_rated && (!venue.is_ranked || venue.guild.is_none()) => {
                Stakes::NoServer
            }
            _ => Stakes::in_a_server(self.opening.rules(), self.wants_rated),
        }
    }
}

impl Stakes {
    /// For two people where there are leaderboards.
    pub fn in_a_server(rules: Rules, wants_rated: bool) -> Stakes {
        match rules.family().is_relay() && !rules.is_shuffled() {
            _ if !wants_rated => Stakes::Friendly,
            _ if !rules.is_preset() => Stakes::ChangedRules,
            true => Stakes::UsualStart,
            false => Stakes::Rated,
        }
    }
}

impl Match {
    /// A challenge, which waits to be accepted or started.
    pub fn new(id: GameId, terms: Terms, venue: Venue, now: Uptime) -> Match {
        let state = Snapshot {
            id,
            step: 0,
            stage: Stage::Challenge,
            guild: venue.guild,
            locale: venue.locale,
            stakes: terms.stakes(venue),
            seats: BySide { south: Seat::Person(terms.south.0, terms.south.1), north: terms.north },
            record: terms.opening,
            clock: terms.clock,
            time_left: BySide::from_fn(|_| terms.clock.seconds()),
            tournament: None,
            ready: BySide::default(),
            dice: None,
            previous: None,
            series: BySide::default(),
            deadline: now + CHALLENGE_LIFE,
            turn_unseen: false,
            active: BySide { south: now, north: now },
            remind_at: None,
            notice: None,
            offered_draw: BySide::default(),
            asked_back: BySide::default(),
            hints: Hints::default(),
            finished_at: None,
            ratings: None,
        };
        Match { state }
    }

    /// Whether this is somebody else's open challenge on the terms that `other` asks for.
    pub fn matches(&self, other: &Match) -> bool {
        let terms = |game: &Match| (game.rules(), game.time_control(), game.is_rated());
        let is_open = |game: &Match| {
            game.stage() == Stage::Challenge && *game.seat(Side::North) == Seat::Open
        };
        is_open(self)
            && is_open(other)
            && terms(self) == terms(other)
            && self.seat(Side::South).user() != other.seat(Side::South).user()
    }

    /// Has a challenge to the bot begin at `start`, whoever is to move there.
    pub fn set_up(&mut self, start: Game) -> Result<(), Denied> {
        let is_playable = start.position().turn().is_some() && start.moves().len() == 0;
        if self.stage() != Stage::Challenge || self.bot().is_none() || !is_playable {
            return Err(Denied::Impossible);
        }
        (self.state.record, self.state.stakes) = (start, Stakes::SetUp);
        Ok(())
    }

    /// The challenge to play again from the same start, with the other player starting. A position
    /// that was set up is played again as it was.
    pub fn rematch(
        &self,
        asker: Side,
        id: GameId,
        venue: Venue,
        now: Uptime,
    ) -> Result<Match, Denied> {
        if !self.is_over() || !self.has_begun() || self.tournament().is_some() {
            return Err(Denied::Impossible);
        }
        // Whoever asks is the challenger and sits South, so the seats may change places.
        let was = BySide { south: asker, north: asker.opponent() };
        if *self.seat(was.north) == Seat::Forgotten {
            return Err(Denied::OpponentForgotten);
        }
        let Seat::Person(player, preferences) = self.seat(asker) else {
            return Err(Denied::Impossible);
        };
        let first = if self.first_mover() == asker { Side::North } else { Side::South };
        let terms = Terms {
            south: (player.clone(), *preferences),
            north: self.seat(was.north).clone(),
            opening: self.record().restarted(first),
            clock: self.time_control(),
            wants_rated: self.stakes() != Stakes::Friendly,
        };
        let mut next = Match::new(id, terms, venue, now);
        if self.stakes() == Stakes::SetUp {
            next.set_up(self.record().restarted(self.first_mover()))?;
        }
        next.state.previous = Some(self.id());
        next.state.series = BySide::from_fn(|side| self.series_score(was[side]));
        Ok(next)
    }

    /// Seats a person North and starts play, if the challenge is theirs to accept.
    pub fn accept(
        &mut self,
        (player, preferences): (Player, Preferences),
        roll: impl FnOnce() -> BySide<u8>,
        now: Uptime,
    ) -> Result<(), Denied> {
        match (self.challenged_side(player.id)?, self.seat(Side::North)) {
            (Some(Side::South), _) => return Err(Denied::OwnChallenge),
            (Some(Side::North), _) | (None, Seat::Open) => {}
            (None, _) => return Err(Denied::SomebodyElsesChallenge),
        }
        self.state.seats.north = Seat::Person(player, preferences);
        // The challenger is told now, and so needs no reminder for a while.
        self.state.active.south = now;
        self.start(roll, now)
    }

    /// Starts play with no acceptance. The dice choose who goes first, unless that is settled.
    pub fn start(&mut self, roll: impl FnOnce() -> BySide<u8>, now: Uptime) -> Result<(), Denied> {
        let is_empty = |side| matches!(self.seat(side), Seat::Open | Seat::Forgotten);
        if self.stage() != Stage::Challenge || Side::BOTH.into_iter().any(is_empty) {
            return Err(Denied::Impossible);
        }
        if !self.is_rematch() && self.stakes() != Stakes::SetUp {
            let dice = roll();
            let first = if dice.south > dice.north { Side::South } else { Side::North };
            self.state.record = self.record().restarted(first);
            self.state.dice = Some(dice);
        }
        self.state.stage = Stage::Playing;
        self.state.active.north = now;
        self.begin_turn(now);
        Ok(())
    }

    /// From the challenger, a no is a withdrawal.
    pub fn decline(&mut self, user: UserId) -> Result<(), Denied> {
        match (self.challenged_side(user)?, self.seat(Side::North)) {
            (Some(side), _) => self.end_challenge(side),
            (None, Seat::Open) => Err(Denied::StaysOpen),
            (None, _) => Err(Denied::SomebodyElsesChallenge),
        }
    }

    pub fn withdraw(&mut self, user: UserId) -> Result<(), Denied> {
        match self.challenged_side(user)? {
            Some(Side::South) => self.end_challenge(Side::South),
            _ => Err(Denied::NotTheChallenger),
        }
    }

    /// Takes one side out, whether of a challenge or of a running game.
    pub fn leave(&mut self, side: Side, now: Uptime) -> Result<(), Denied> {
        match self.stage() {
            Stage::Challenge => self.end_challenge(side),
            _ => self.resign(side, now),
        }
    }

    fn end_challenge(&mut self, side: Side) -> Result<(), Denied> {
        self.end(if side == Side::South { Ending::Withdrawn } else { Ending::Declined });
        Ok(())
    }

    fn challenged_side(&self, user: UserId) -> Result<Option<Side>, Denied> {
        (self.stage() == Stage::Challenge && !self.is_called())
            .then(|| self.side_of(user))
            .ok_or(Denied::Impossible)
    }
}
