//! People who hold one tournament after another, among the other games.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::future::join_all;
use mancala_bot::rules::{Preset, Rules};

use super::mishaps::pause;
use super::players::{Crowd, Sitting, one_of};
use super::{PATIENCE, game_of};
use crate::loopback::*;
use crate::story::*;

const FORMATS: [&str; 3] = ["knockout", "swiss", "arena"];
/// How long a host waits for the message of a command that got no answer.
const FIRST_SHOWING: Duration = Duration::from_secs(8);

/// One tournament, in a channel of its own.
pub struct Hall<'a> {
    crowd: &'a Crowd<'a>,
    place: Place,
    /// The first is the host.
    entrants: Vec<Person<'a>>,
    /// Joins, and never answers a call.
    absentee: Option<Person<'a>>,
    rules: Rules,
    /// Everyone comes and stays, and no moderator meddles, so it ends without any clock's help.
    is_orderly: bool,
    /// By game, its players and the boards that they have seen.
    games: HashMap<i64, (Sitting<'a>, Vec<Message>)>,
}

/// Holds tournaments until the crowd goes home. The first in hall 0 is orderly, and is played out
/// even after that.
pub async fn keep_a_hall<'a>(crowd: &'a Crowd<'a>, number: usize, seed: u64) {
    let (mut dice, mut held) = (Rng::with_seed(seed), 0);
    while !crowd.goes_home.get() {
        let mut hall = Hall::new(crowd, number + held == 0, &mut dice);
        held += usize::from(hall.hold(FORMATS[(number + held) % FORMATS.len()], &mut dice).await);
        // The bot gives up on a last post in the end, and the audit expects it.
        if !crowd.deleted.borrow().contains(&hall.place.channel) {
            crowd.club.mend(hall.place);
        }
    }
}

impl<'a> Hall<'a> {
    pub fn new(crowd: &'a Crowd<'a>, is_orderly: bool, dice: &mut Rng) -> Hall<'a> {
        let (club, server) = (crowd.club, one_of(dice, &crowd.servers));
        let place =
            if dice.u8(..5) == 0 { club.thread_in(server) } else { club.channel_beside(server) };
        crowd.places.borrow_mut().insert(place.channel, place);
        let size = if is_orderly { 3 } else { dice.usize(2..=7) };
        let people = crowd.people.iter().map(|person| person.at(place));
        let entrants = dice.choose_multiple(people, size);
        let absentee = (!is_orderly && dice.u8(..3) == 0).then(|| entrants[1]);
        let (rules, games) = (Preset::Quick.rules(), HashMap::new());
        Hall { crowd, place, entrants, absentee, rules, is_orderly, games }
    }

    /// Says whether the tournament was ever seen.
    pub async fn hold(&mut self, format: &'static str, dice: &mut Rng) -> bool {
        let options = self.choose_terms(format, dice);
        self.crowd.wait_for(self.entrants[0].command("tournament", &options).send()).await;
        let (opened, mut stayed, mut is_seen) = (Instant::now(), None, false);
        loop {
            pause(dice, 20..120).await;
            let table = self.table();
            is_seen |= table.is_some();
            let is_late = self.crowd.goes_home.get()
                && (!self.is_orderly || stayed.get_or_insert(Instant::now()).elapsed() > PATIENCE);
            let is_lost = self.crowd.deleted.borrow().contains(&self.place.channel)
                || !is_seen && opened.elapsed() > FIRST_SHOWING;
            match table {
                _ if is_late || is_lost => return is_seen,
                Some(table) if table.button("Leave").is_none() => return true,
                Some(table) if table.button("Start").is_some() => self.gather(&table, dice).await,
                _ => {
                    let is_busy = self.play(dice).await;
                    self.meddle(table, is_busy, dice).await;
                }
            }
        }
    }

    fn choose_terms(
        &mut self,
        format: &'static str,
        dice: &mut Rng,
    ) -> Vec<(&'static str, Argument)> {
        let clock = one_of(dice, &["3+2", "5+3", "1m"]);
        let mut options =
            vec![("format", format.into()), ("rules", "quick".into()), ("clock", clock.into())];
        options.extend((format == "arena").then(|| ("minutes", 5.into())));
        if self.is_orderly || dice.bool() {
            self.rules = self.rules.with_stones(1).and_then(|rules| rules.with_pits(4)).unwrap();
            options.extend([("stones", 1.into()), ("pits", 4.into())]);
        } else if dice.bool() {
            options.push(("one-game", true.into()));
        }
        options
    }

    fn table(&self) -> Option<Message> {
        let mut shown = self.crowd.club.messages_in(self.place).into_iter().rev();
        shown.find(|message| !message.is_private() && message.text().contains('🏆'))
    }

    /// Everybody joins at once, and then the host presses Start, often twice.
    async fn gather(&self, table: &Message, dice: &mut Rng) {
        let press = |person, label| self.crowd.wait_for(self.crowd.press(person, table, label));
        let answers = join_all(self.entrants.iter().map(|&person| press(person, "Join"))).await;
        let is_in = |answer: &Option<Message>| {
            answer.as_ref().is_some_and(|answer| answer.text().contains("in! I'll mention you"))
        };
        if answers.iter().all(is_in) || !self.is_orderly && dice.u8(..3) == 0 {
            join_all((0..dice.u8(1..=2)).map(|_| press(self.entrants[0], "Start"))).await;
        }
    }

    /// Does one thing at every board, and says whether there was anything to do.
    async fn play(&mut self, dice: &mut Rng) -> bool {
        let shown = self.crowd.club.messages_in(self.place).into_iter();
        let shown = shown.filter(|message| !message.is_private());
        let boards: BTreeMap<_, _> = shown.filter_map(|it| Some((game_of(&it)?, it))).collect();
        for (&game, call) in boards.iter().filter(|(_, board)| board.button("Ready").is_some()) {
            let sitting = self.seat(call);
            self.games.entry(game).or_insert((sitting, Vec::new()));
        }
        let (crowd, absentee) = (self.crowd, self.absentee);
        let turns = self.games.iter_mut().filter_map(|(game, (sitting, earlier))| {
            let (board, mut dice) = (boards.get(game)?, dice.fork());
            let players = [sitting.south, sitting.north?];
            Some(async move {
                if board.button("Ready").is_some() {
                    let mut called = players.to_vec();
                    called.retain(|it| board.markup().contains(&it.mention()));
                    called.retain(|it| Some(it.id()) != absentee.map(Person::id));
                    let answer = |&person| crowd.wait_for(crowd.press(person, board, "Ready"));
                    return !join_all(called.iter().map(answer)).await.is_empty();
                } else if live_pits(board).is_empty() {
                    return false;
                } else if dice.u8(..12) == 0 {
                    crowd
                        .confirm(one_of(&mut dice, &players), board, "Resign", "Yes, resign")
                        .await;
                } else {
                    crowd.act_on(sitting, board, earlier, &mut dice).await;
                }
                true
            })
        });
        join_all(turns).await.contains(&true)
    }

    /// The players whom a call's title names, or mentions where a word filter refuses names.
    fn seat(&self, call: &Message) -> Sitting<'a> {
        let text = call.text();
        let (south, north) = text.lines().find_map(|line| line.split_once(" vs ")).unwrap();
        let [south, north] = [south, north].map(|name| {
            let number: Id = name.replace(|it: char| !it.is_ascii_digit(), "").parse().unwrap();
            let named = self.crowd.people.get(number as usize).copied();
            named.unwrap_or_else(|| self.crowd.club.recall(number)).at(self.place)
        });
        let (place, rules, is_left_alone) = (self.place, self.rules, self.is_orderly);
        Sitting { place, south, north: Some(north), rules, is_left_alone }
    }

    /// What people do away from the boards, most of it rarely.
    async fn meddle(&self, table: Option<Message>, is_busy: bool, dice: &mut Rng) {
        let (crowd, anyone) = (self.crowd, one_of(dice, &self.entrants));
        if !is_busy {
            pause(dice, 100..300).await;
            crowd.club.mend(self.place);
        }
        let Some(table) = table else { return };
        let takes_entries = table.live_labels().iter().any(|label| label == "Join");
        match dice.u16(..600) {
            0..100 if !is_busy => drop(crowd.press(anyone, &table, "My game")),
            _ if self.is_orderly => {}
            100..108 => {
                crowd.count("withdrawals from tournaments");
                crowd.confirm(anyone, &table, "Leave", "Yes, leave").await;
            }
            108..120 if takes_entries => drop(crowd.press(anyone, &table, "Join")),
            120..122 if takes_entries => {
                crowd.count("late entries");
                drop(crowd.press(one_of(dice, &crowd.people), &table, "Join"));
            }
            122..124 => self.remove(anyone, &table).await,
            124 => {
                crowd.club.delete(&table);
                crowd.count("deleted messages");
            }
            _ => {}
        }
    }

    async fn remove(&self, player: Person<'a>, table: &Message) {
        let (crowd, host) = (self.crowd, self.entrants[0]);
        let Some(tools) = crowd.wait_for(crowd.press(host, table, "Host's tools")).await else {
            return;
        };
        let Some(menu) = tools.menus().pop() else { return };
        let id = player.id().to_string();
        let Some(choice) = menu.options.iter().find(|it| it.value.ends_with(&id)) else { return };
        let pick = host.forgery(&tools, &menu.custom_id, Some(&choice.value)).send();
        let question = crowd.wait_for(pick).await;
        if let Some(question) = question.filter(|it| it.button("Yes, take them out").is_some()) {
            crowd.count("removals from tournaments");
            crowd.wait_for(crowd.press(host, &question, "Yes, take them out")).await;
        }
    }
}
