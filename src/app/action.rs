//! What a button asks for, and the id that carries it. Posted buttons outlive releases, so an id's
//! form never changes once it has been released.

use std::fmt;
use std::str::FromStr;

use super::protocol::{Button, Choice, Style};
use crate::engine::Difficulty;
use crate::rules::{Pit, Preset};
use crate::store::{Board, Day, GameId, Offer, PuzzleId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Game(GameId, GameAction),
    Leaderboard(Board, u16),
    Games(u16),
    History(u16),
    Rules(Preset),
    Prefer(Preference, bool),
    Forget(bool),
    Lesson(u8),
    LessonTry(u8, Pit),
    LessonGame,
    Practice(Difficulty),
    PuzzleTry(PuzzleId, u8, Pit),
    Share(Day),
}

/// A `u32` is the step of the game that the button was drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Accept,
    Decline,
    Withdraw,
    Sow(u32, Pit),
    Offer(u32, Offer),
    Agree(u32, Offer),
    Refuse(u32, Offer),
    Hint(u32),
    NorthView(u32),
    AskResign,
    PickToResign,
    Resign,
    PlayOn,
    Repost,
    Rematch,
    Replay,
    Review,
    /// 0 is the chart, and the turning points follow.
    ReviewPage(u8),
    Details,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Reminders,
    HighContrast,
    TextBoard,
}

const PLAIN_GAME_ACTIONS: [(GameAction, &str); 12] = [
    (GameAction::Accept, "accept"),
    (GameAction::Decline, "decline"),
    (GameAction::Withdraw, "withdraw"),
    (GameAction::AskResign, "ask-resign"),
    (GameAction::PickToResign, "pick-resign"),
    (GameAction::Resign, "resign"),
    (GameAction::PlayOn, "play-on"),
    (GameAction::Repost, "repost"),
    (GameAction::Rematch, "rematch"),
    (GameAction::Replay, "replay"),
    (GameAction::Review, "review"),
    (GameAction::Details, "details"),
];
const OFFERS: [(Offer, &str); 2] = [(Offer::Draw, "draw"), (Offer::TakeBack, "back")];
const PREFERENCES: [(Preference, &str); 3] = [
    (Preference::Reminders, "reminders"),
    (Preference::HighContrast, "contrast"),
    (Preference::TextBoard, "text"),
];

fn name_of<T: PartialEq>(table: &[(T, &'static str)], value: T) -> &'static str {
    table.iter().find(|(known, _)| *known == value).map_or("", |&(_, name)| name)
}

fn named<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    table.iter().find(|&&(_, known)| known == name).map(|&(value, _)| value)
}

fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn pit(text: &str) -> Option<Pit> {
    Pit::from_letter(text.parse().ok()?)
}

impl Action {
    pub fn button(self, label: impl Into<String>) -> Button {
        Button { id: self.to_string(), label: label.into(), style: Style::Plain, enabled: true }
    }

    pub fn choice(self, label: String, detail: String) -> Choice {
        Choice { id: self.to_string(), label, detail }
    }

    /// Reads an id, in the one spelling that this app writes.
    pub fn parse(id: &str) -> Option<Action> {
        let parts: Vec<&str> = id.splitn(6, ':').collect();
        let action = match parts[..] {
            ["game", game, ref rest @ ..] => Action::Game(number(game)?, GameAction::parse(rest)?),
            ["top", board, page] => Action::Leaderboard(Board::from_name(board)?, number(page)?),
            ["games", page] => Action::Games(number(page)?),
            ["history", page] => Action::History(number(page)?),
            ["rules", preset] => Action::Rules(preset.parse().ok()?),
            ["prefer", what, on] => Action::Prefer(named(&PREFERENCES, what)?, on.parse().ok()?),
            ["forget", sure] => Action::Forget(sure.parse().ok()?),
            ["lesson", "game"] => Action::LessonGame,
            ["lesson", lesson] => Action::Lesson(number(lesson)?),
            ["lesson", lesson, letter] => Action::LessonTry(number(lesson)?, pit(letter)?),
            ["practice", difficulty] => Action::Practice(Difficulty::from_name(difficulty)?),
            ["daily", day, progress, letter] => Action::PuzzleTry(
                PuzzleId::Daily(Day(number(day)?)),
                number(progress)?,
                pit(letter)?,
            ),
            ["practice", seed, progress, letter] => Action::PuzzleTry(
                PuzzleId::Practice { seed: number(seed)? },
                number(progress)?,
                pit(letter)?,
            ),
            ["share", day] => Action::Share(Day(number(day)?)),
            _ => return None,
        };
        (action.to_string() == id).then_some(action)
    }
}

impl GameAction {
    pub fn button(self, game: GameId, label: impl Into<String>) -> Button {
        Action::Game(game, self).button(label)
    }

    fn parse(parts: &[&str]) -> Option<GameAction> {
        Some(match *parts {
            [name] => named(&PLAIN_GAME_ACTIONS, name)?,
            ["review", page] => GameAction::ReviewPage(number(page)?),
            ["hint", step] => GameAction::Hint(number(step)?),
            ["north", step] => GameAction::NorthView(number(step)?),
            ["sow", step, letter] => GameAction::Sow(number(step)?, pit(letter)?),
            ["offer", step, offer] => GameAction::Offer(number(step)?, named(&OFFERS, offer)?),
            ["agree", step, offer] => GameAction::Agree(number(step)?, named(&OFFERS, offer)?),
            ["refuse", step, offer] => GameAction::Refuse(number(step)?, named(&OFFERS, offer)?),
            _ => return None,
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Action::Game(game, action) => write!(f, "game:{game}:{action}"),
            Action::Leaderboard(board, page) => write!(f, "top:{}:{page}", board.name()),
            Action::Games(page) => write!(f, "games:{page}"),
            Action::History(page) => write!(f, "history:{page}"),
            Action::Rules(preset) => write!(f, "rules:{}", preset.name()),
            Action::Prefer(what, on) => write!(f, "prefer:{}:{on}", name_of(&PREFERENCES, what)),
            Action::Forget(sure) => write!(f, "forget:{sure}"),
            Action::Lesson(lesson) => write!(f, "lesson:{lesson}"),
            Action::LessonTry(lesson, pit) => write!(f, "lesson:{lesson}:{pit}"),
            Action::LessonGame => f.write_str("lesson:game"),
            Action::Practice(difficulty) => write!(f, "practice:{}", difficulty.name()),
            Action::PuzzleTry(PuzzleId::Daily(day), progress, pit) => {
                write!(f, "daily:{}:{progress}:{pit}", day.0)
            }
            Action::PuzzleTry(PuzzleId::Practice { seed }, progress, pit) => {
                write!(f, "practice:{seed}:{progress}:{pit}")
            }
            Action::Share(day) => write!(f, "share:{}", day.0),
        }
    }
}

impl fmt::Display for GameAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            GameAction::Sow(step, pit) => write!(f, "sow:{step}:{pit}"),
            GameAction::Offer(step, offer) => write!(f, "offer:{step}:{}", name_of(&OFFERS, offer)),
            GameAction::Agree(step, offer) => write!(f, "agree:{step}:{}", name_of(&OFFERS, offer)),
            GameAction::Refuse(step, offer) => {
                write!(f, "refuse:{step}:{}", name_of(&OFFERS, offer))
            }
            GameAction::Hint(step) => write!(f, "hint:{step}"),
            GameAction::NorthView(step) => write!(f, "north:{step}"),
            GameAction::ReviewPage(page) => write!(f, "review:{page}"),
            plain => f.write_str(name_of(&PLAIN_GAME_ACTIONS, plain)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Every form that has been released. Add to this list, and never change a line of it.
    const RELEASED: &str = "game:7:accept game:7:decline game:7:withdraw game:7:hint:3 game:7:north:3 \
        game:7:ask-resign game:7:pick-resign game:7:resign game:7:play-on game:7:repost game:7:rematch game:7:replay \
        game:7:review game:7:review:2 game:7:details game:7:sow:12:C game:7:offer:3:draw \
        game:7:agree:3:back game:7:refuse:3:draw top:rating:0 top:week:1 top:month:2 top:streak:3 \
        games:1 history:4 rules:chakot prefer:reminders:false prefer:contrast:true prefer:text:true \
        forget:true forget:false lesson:2 lesson:2:F lesson:game practice:easy practice:medium \
        practice:hard practice:99:0:A daily:20812:2:B share:20812";

    #[test]
    fn every_released_id_is_still_read() {
        for id in RELEASED.split_whitespace() {
            assert!(Action::parse(id).is_some(), "{id}");
        }
        let sow = Action::Game(7.into(), GameAction::Sow(12, Pit::ALL[2]));
        assert_eq!(Action::parse("game:7:sow:12:C"), Some(sow));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn a_mangled_id_is_refused_or_read_exactly(
            id in prop::sample::select(RELEASED.split_whitespace().collect::<Vec<_>>()),
            at: prop::sample::Index,
            cut in 0..3usize,
            junk in r"[:0-9+A-Ga-c-]{0,2}|[0-9]{21}|\PC{0,4}",
        ) {
            let at = at.index(id.len());
            let mangled = format!("{}{junk}{}", &id[..at], &id[(at + cut).min(id.len())..]);
            if let Some(action) = Action::parse(&mangled) {
                prop_assert_eq!(action.to_string(), mangled.clone());
                prop_assert_eq!(mangled == id, Action::parse(id) == Some(action));
            }
        }
    }
}
