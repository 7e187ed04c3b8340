//! People who play games of every kind, impatiently, from whatever their channel shows.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::time::{Duration, SystemTime};

use fastrand::Rng;
use mancala_bot::rules::{Capture, Game, Pit, Preset, Rules, Side};
use tokio::sync::Notify;
use tokio::time::sleep;

use super::game_of;
use crate::loopback::*;
use crate::story::*;

/// How long a person waits for an answer before trying something else.
const IMPATIENCE: Duration = Duration::from_secs(3);
const TROUBLES: [(Trouble, &str); 10] = [
    (Trouble::Deleted, "deleted channels"),
    (Trouble::Archived, "archived or locked threads"),
    (Trouble::Locked, "archived or locked threads"),
    (Trouble::Hidden, "missing permissions"),
    (Trouble::CannotSend, "missing permissions"),
    (Trouble::CannotAttach, "missing permissions"),
    (Trouble::CannotAttachAtAll, "missing permissions"),
    (Trouble::UploadsLimited, "limits on uploads"),
    (Trouble::Filtered("Player"), "word filters"),
    (Trouble::Filtered(""), "word filters"),
];

pub struct Crowd<'a> {
    pub club: &'a Story,
    pub people: Vec<Person<'a>>,
    pub servers: [Place; 3],
    pub goes_home: Cell<bool>,
    pub places: RefCell<HashMap<Id, Place>>,
    /// Channels where a board may be out of the bot's reach.
    pub troubled: RefCell<HashSet<Id>>,
    pub deleted: RefCell<HashSet<Id>>,
    /// Who has pressed which button.
    pub clicks: RefCell<HashSet<(Id, String)>>,
    /// The faults that are not the server's doing, by kind.
    pub faults: RefCell<BTreeMap<&'static str, u64>>,
    /// When players could not reach the bot, or it could not reach them.
    pub outages: RefCell<Vec<Range<SystemTime>>>,
    /// A move has just been sent.
    pub moving: Notify,
    /// A click that ends a game has just been sent.
    pub ending: Notify,
}

/// One channel, and those who play in it. North is absent in a game against the bot.
pub struct Sitting<'a> {
    pub place: Place,
    pub south: Person<'a>,
    pub north: Option<Person<'a>>,
    pub rules: Rules,
    /// By moderators.
    pub is_left_alone: bool,
}

pub fn one_of<T: Copy>(dice: &mut Rng, choices: &[T]) -> T {
    choices[dice.usize(..choices.len())]
}

impl<'a> Crowd<'a> {
    pub fn new(club: &'a Story) -> Self {
        let servers = [club.home(), club.server(), club.server()];
        Crowd {
            club,
            people: (0..60).map(|number| club.person(&format!("Player {number}"))).collect(),
            servers,
            goes_home: Cell::new(false),
            // A tournament's game moves to one of these if its thread is locked or deleted.
            places: RefCell::new(servers.map(|place| (place.channel, place)).into()),
            troubled: RefCell::default(),
            deleted: RefCell::default(),
            clicks: RefCell::default(),
            faults: RefCell::default(),
            outages: RefCell::default(),
            moving: Notify::new(),
            ending: Notify::new(),
        }
    }

    pub fn count(&self, fault: &'static str) {
        *self.faults.borrow_mut().entry(fault).or_default() += 1;
    }

    /// Sends a click on a live button, and remembers it.
    pub fn press(&self, person: Person<'a>, message: &Message, label: &str) -> Pending<'a> {
        let id = message.button(label).and_then(|button| button.custom_id);
        self.clicks.borrow_mut().extend(id.map(|id| (person.id(), id)));
        person.press(message, label).send()
    }

    /// Whoever gets no answer waits for the bot to be back: clicks into the void would test nothing.
    pub async fn wait_for(&self, sent: Pending<'a>) -> Option<Message> {
        let answer = sent.answer_within(IMPATIENCE).await;
        if answer.is_none() {
            self.club.until_connected().await;
        }
        answer
    }

    /// Plays one game after another until the crowd goes home.
    pub async fn keep_a_table(&self, seed: u64) {
        let mut dice = Rng::with_seed(seed);
        while !self.goes_home.get() {
            let sitting = self.sit_down(&mut dice).await;
            let mut earlier = Vec::new();
            loop {
                sleep(Duration::from_millis(dice.u64(20..120))).await;
                if self.goes_home.get() || !self.act(&sitting, &mut earlier, &mut dice).await {
                    break;
                }
            }
        }
    }

    async fn sit_down(&self, dice: &mut Rng) -> Sitting<'a> {
        let (club, server) = (self.club, one_of(dice, &self.servers));
        let against_bot = dice.u8(..6) == 0;
        let place = match dice.u8(..10) {
            0 if against_bot => club.dm_with_bot(),
            0 => club.dm(),
            1 if dice.bool() => club.server_without_bot_user(),
            1 => club.server_without_bot(),
            2 | 3 => club.thread_in(server),
            _ => club.channel_beside(server),
        };
        self.places.borrow_mut().insert(place.channel, place);
        let pair = dice.choose_multiple(self.people.iter().copied(), 2);
        let (south, north) = (pair[0].at(place), pair[1].at(place));

        let preset = one_of(dice, Preset::ALL);
        let mut rules = preset.rules();
        let mut options = vec![("rules", Argument::from(preset.name()))];
        if against_bot || dice.u8(..5) == 0 {
            let (stones, pits) = (dice.u8(1..=3), dice.u8(4..=6));
            let (again, capture) = (dice.bool(), one_of(dice, Capture::ALL));
            rules = rules.with_stones(stones).and_then(|rules| rules.with_pits(pits)).unwrap();
            rules = rules.with_extra_turn(again).with_capture(capture);
            options.extend([
                ("stones", i64::from(stones).into()),
                ("pits", i64::from(pits).into()),
                ("extra-turn", again.into()),
                ("capture", capture.name().into()),
            ]);
        }
        if against_bot {
            let levels = ["beginner", "easy", "medium", "hard", "master"];
            options.push(("level", one_of(dice, &levels).into()));
        } else {
            options.extend((dice.u8(..4) > 0).then(|| ("opponent", north.into())));
            options.extend((dice.u8(..6) == 0).then(|| ("rated", false.into())));
            options.extend((dice.u8(..4) == 0).then(|| ("clock", "1m".into())));
        }
        let command = if against_bot { "play" } else { "challenge" };
        self.wait_for(south.command(command, &options).send()).await;
        Sitting {
            place,
            south,
            north: (!against_bot).then_some(north),
            rules,
            is_left_alone: false,
        }
    }

    /// Does one thing, and says whether the players stay. `earlier` holds the boards seen so far.
    async fn act(&self, sitting: &Sitting<'a>, earlier: &mut Vec<Message>, dice: &mut Rng) -> bool {
        let mut shown = self.club.messages_in(sitting.place).into_iter().rev();
        let board = shown.find(|message| !message.is_private() && game_of(message).is_some());
        match board.filter(|_| dice.u8(..100) > 0) {
            Some(board) => self.act_on(sitting, &board, earlier, dice).await,
            None => self.ask_for_the_board(sitting.south).await,
        }
    }

    pub async fn act_on(
        &self,
        sitting: &Sitting<'a>,
        board: &Message,
        earlier: &mut Vec<Message>,
        dice: &mut Rng,
    ) -> bool {
        let (south, north) = (sitting.south, sitting.north.unwrap_or(sitting.south));
        let offers = |label: &str| board.live_labels().iter().any(|live| live == label);
        let anyone = one_of(dice, &[south, north]);
        let mut stays = dice.u16(..400) > 0;
        let click = if offers("Accept") {
            match dice.u8(..20) {
                0 => self.press(south, board, "Withdraw"),
                1 => self.press(north, board, "Decline"),
                _ => {
                    self.confirm(north, board, "Accept", "Yes, play unrated").await;
                    return true;
                }
            }
        } else if offers("Rematch") {
            if dice.u8(..5) > 0 {
                return false;
            }
            self.press(south, board, "Rematch")
        } else if board.text().contains("press **Draw**") && dice.bool() {
            self.confirm(anyone, board, "Draw", "Yes, a draw").await;
            return true;
        } else if board.text().contains("press **Take back**") && dice.bool() {
            self.confirm(anyone, board, "Take back", "Yes, take it back").await;
            return true;
        } else {
            match dice.u8(..200) {
                0 if offers("Draw") => self.press(anyone, board, "Draw"),
                1..=3 if offers("Take back") => self.press(anyone, board, "Take back"),
                4 => {
                    self.confirm(anyone, board, "Resign", "Yes, resign").await;
                    return true;
                }
                5..=14 if !earlier.is_empty() => {
                    let old = &earlier[dice.usize(..earlier.len())];
                    self.count("clicks on outdated boards");
                    self.press(anyone, old, &live_pits(old)[0])
                }
                _ if live_pits(board).is_empty() => return stays,
                _ => {
                    earlier.push(board.clone());
                    self.sow(sitting, board, dice)
                }
            }
        };
        stays &= sitting.is_left_alone || self.disturb(board, dice);
        self.wait_for(click).await;
        stays
    }

    fn sow(&self, sitting: &Sitting<'a>, board: &Message, dice: &mut Rng) -> Pending<'a> {
        let before = position(board);
        let mut players = [sitting.south, sitting.north.unwrap_or(sitting.south)];
        if before.turn() == Some(Side::North) {
            players.reverse();
        }
        let [mover, waiter] = players;
        let pits: Vec<Pit> = before.legal_moves().collect();
        let pit = one_of(dice, &pits);
        if dice.u8(..20) == 0 {
            drop(self.press(waiter, board, &label(one_of(dice, &pits))));
        }
        if dice.u8(..10) == 0 {
            self.count("triple clicks");
            (0..2).for_each(|_| drop(self.press(mover, board, &label(pit))));
        }
        let after = Game::from_position(sitting.rules, before).unwrap().play(pit).unwrap().after;
        if after.turn().is_some() { &self.moving } else { &self.ending }.notify_waiters();
        self.press(mover, board, &label(pit))
    }

    /// Presses a button, and says yes if a question follows.
    pub async fn confirm(&self, person: Person<'a>, board: &Message, label: &str, yes: &str) {
        let question = self.wait_for(self.press(person, board, label)).await;
        if let Some(question) =
            question.filter(|it| it.live_labels().iter().any(|live| live == yes))
        {
            self.ending.notify_waiters();
            self.wait_for(self.press(person, &question, yes)).await;
        }
    }

    /// Says whether there may be a game to go on with.
    async fn ask_for_the_board(&self, person: Person<'a>) -> bool {
        let reply = self.wait_for(person.command("board", &[]).send()).await;
        let Some(reply) = reply else { return true };
        let Some(menu) = reply.menus().pop() else { return !reply.is_private() };
        let pick = person.forgery(&reply, &menu.custom_id, Some(&menu.options[0].value));
        self.wait_for(pick.send()).await;
        true
    }

    /// Now and then does what moderators do, and says whether the channel is still there.
    fn disturb(&self, board: &Message, dice: &mut Rng) -> bool {
        let place = board.place;
        match dice.u16(..400) {
            0 => {
                self.club.delete(board);
                self.count("deleted messages");
            }
            1..=5 => {
                let (trouble, kind) = one_of(dice, &TROUBLES);
                self.club.trouble(place, trouble);
                self.count(kind);
                if trouble == Trouble::Deleted {
                    self.deleted.borrow_mut().insert(place.channel);
                }
            }
            6..=40 => {
                self.club.mend(place);
                return true;
            }
            _ => return true,
        }
        self.troubled.borrow_mut().insert(place.channel);
        !self.deleted.borrow().contains(&place.channel)
    }
}
