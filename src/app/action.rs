//! What a button asks for, and the id that carries it. Posted buttons outlive releases, so an id's
//! form never changes once it has been released.

use std::fmt;
use std::str::FromStr;

use crate::chat::{Button, Choice, Style, Text};
use crate::club::{Day, GameId, Offer, Ranking};
use crate::engine::Difficulty;
use crate::rules::{Pit, Preset, Rules};
use crate::store::PuzzleId;

/// Ends the ids of a question's buttons once they have changed places, so that the answer knows
/// where they are.
pub const SWAPPED: &str = ":swapped";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Game(GameId, GameAction),
    Leaderboard(Ranking, u16),
    Games(u16),
    History(u16),
    Rules(Preset),
    Prefer(Preference, bool),
    Forget(bool),
    Learn(Rules, LessonAction),
    Practice(Difficulty),
    /// Shows a puzzle as its solver left it.
    Puzzle(PuzzleId),
    PuzzleTry(PuzzleId, u8, Pit),
    Share(Day),
}

/// A `u32` is the step of the game that the button was drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Accept,
    /// Accepts only if the game will be rated, or only if it will not.
    AcceptAs {
        rated: bool,
    },
    NotNow,
    Decline,
    Withdraw,
    Sow(u32, Pit),
    Offer(u32, Offer),
    /// Asks for the private question about an offer.
    Consider(Offer),
    /// Answers that question.
    Answer(u32, Offer, bool),
    /// An answer on the board itself, as earlier releases drew it.
    AnswerOnBoard(u32, Offer, bool),
    Hint(u32),
    Flip(u32),
    AskResign,
    PickToResign,
    /// Resigns only if that loses the game.
    GiveUp,
    /// Resigns only if the game will not count.
    CallOff,
    /// From earlier releases, which did not record what their question had promised.
    Resign,
    PlayOn,
    Repost,
    Rematch,
    Replay,
    Review,
    /// 0 is the chart, and the turning points follow.
    ReviewPage(u8),
    /// The turning point at this move, which a deeper review cannot renumber.
    Moment(u16),
    Details,
}

/// A `u8` is a lesson's place in the full course, of which some rules skip a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    Resume,
    Open(u8),
    Try(u8, Pit),
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Reminders,
    HighContrast,
    TextBoard,
}

const PLAIN_GAME_ACTIONS: [(GameAction, &str); 15] = [
    (GameAction::NotNow, "not-now"),
    (GameAction::GiveUp, "give-up"),
    (GameAction::CallOff, "call-off"),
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
    pub fn button(self, label: Text) -> Button {
        Button { id: self.to_string(), label, style: Style::Plain, enabled: true }
    }

    pub fn choice(self, label: Text, detail: Text) -> Choice {
        Choice { id: self.to_string(), label, detail }
    }

    /// What a button asks for, wherever it stands.
    pub fn pressed(id: &str) -> Option<Action> {
        Action::parse(id.strip_suffix(SWAPPED).unwrap_or(id))
    }

    /// Reads an id, in the one spelling that this app writes.
    pub fn parse(id: &str) -> Option<Action> {
        let parts: Vec<&str> = id.splitn(7, ':').collect();
        let action = match parts[..] {
            ["game", game, ref rest @ ..] => Action::Game(number(game)?, GameAction::parse(rest)?),
            ["top", ranking, page] => {
                Action::Leaderboard(Ranking::from_name(ranking)?, number(page)?)
            }
            ["games", page] => Action::Games(number(page)?),
            ["history", page] => Action::History(number(page)?),
            ["rules", preset] => Action::Rules(preset.parse().ok()?),
            ["prefer", what, on] => Action::Prefer(named(&PREFERENCES, what)?, on.parse().ok()?),
            ["forget", sure] => Action::Forget(sure.parse().ok()?),
            ["lesson", ref rest @ ..] => {
                Action::Learn(Rules::default(), LessonAction::parse(rest)?)
            }
            ["learn", rules, ref rest @ ..] => {
                Action::Learn(rules.parse().ok()?, LessonAction::parse(rest)?)
            }
            ["puzzle", "daily", day] => Action::Puzzle(PuzzleId::Daily(Day(number(day)?))),
            ["puzzle", "practice", seed] => {
                Action::Puzzle(PuzzleId::Practice { seed: number(seed)? })
            }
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
    pub fn button(self, game: GameId, label: Text) -> Button {
        Action::Game(game, self).button(label)
    }

    fn parse(parts: &[&str]) -> Option<GameAction> {
        Some(match *parts {
            [name] => named(&PLAIN_GAME_ACTIONS, name)?,
            ["review", page] => GameAction::ReviewPage(number(page)?),
            ["hint", step] => GameAction::Hint(number(step)?),
            ["north", step] => GameAction::Flip(number(step)?),
            ["sow", step, letter] => GameAction::Sow(number(step)?, pit(letter)?),
            ["offer", step, offer] => GameAction::Offer(number(step)?, named(&OFFERS, offer)?),
            ["accept", rated] => GameAction::AcceptAs { rated: rated.parse().ok()? },
            ["moment", ply] => GameAction::Moment(number(ply)?),
            ["consider", offer] => GameAction::Consider(named(&OFFERS, offer)?),
            ["answer", step, offer, agreed] => {
                GameAction::Answer(number(step)?, named(&OFFERS, offer)?, agreed.parse().ok()?)
            }
            [answer @ ("agree" | "refuse"), step, offer] => {
                GameAction::AnswerOnBoard(number(step)?, named(&OFFERS, offer)?, answer == "agree")
            }
            _ => return None,
        })
    }
}

impl LessonAction {
    pub fn button(self, rules: Rules, label: Text) -> Button {
        Action::Learn(rules, self).button(label)
    }

    fn parse(parts: &[&str]) -> Option<LessonAction> {
        Some(match *parts {
            ["resume"] => LessonAction::Resume,
            ["game"] => LessonAction::Game,
            [lesson] => LessonAction::Open(number(lesson)?),
            [lesson, letter] => LessonAction::Try(number(lesson)?, pit(letter)?),
            _ => return None,
        })
    }
}

impl fmt::Display for LessonAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LessonAction::Resume => f.write_str("resume"),
            LessonAction::Open(lesson) => write!(f, "{lesson}"),
            LessonAction::Try(lesson, pit) => write!(f, "{lesson}:{pit}"),
            LessonAction::Game => f.write_str("game"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Action::Game(game, action) => write!(f, "game:{game}:{action}"),
            Action::Leaderboard(ranking, page) => write!(f, "top:{}:{page}", ranking.name()),
            Action::Games(page) => write!(f, "games:{page}"),
            Action::History(page) => write!(f, "history:{page}"),
            Action::Rules(preset) => write!(f, "rules:{}", preset.name()),
            Action::Prefer(what, on) => write!(f, "prefer:{}:{on}", name_of(&PREFERENCES, what)),
            Action::Forget(sure) => write!(f, "forget:{sure}"),
            Action::Learn(rules, action) if rules == Rules::default() => {
                write!(f, "lesson:{action}")
            }
            Action::Learn(rules, action) => write!(f, "learn:{rules}:{action}"),
            Action::Puzzle(PuzzleId::Daily(day)) => write!(f, "puzzle:daily:{}", day.0),
            Action::Puzzle(PuzzleId::Practice { seed }) => write!(f, "puzzle:practice:{seed}"),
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
            GameAction::AcceptAs { rated } => write!(f, "accept:{rated}"),
            GameAction::Moment(ply) => write!(f, "moment:{ply}"),
            GameAction::Consider(offer) => write!(f, "consider:{}", name_of(&OFFERS, offer)),
            GameAction::Answer(step, offer, agreed) => {
                write!(f, "answer:{step}:{}:{agreed}", name_of(&OFFERS, offer))
            }
            GameAction::AnswerOnBoard(step, offer, agreed) => {
                let answer = if agreed { "agree" } else { "refuse" };
                write!(f, "{answer}:{step}:{}", name_of(&OFFERS, offer))
            }
            GameAction::Hint(step) => write!(f, "hint:{step}"),
            GameAction::Flip(step) => write!(f, "north:{step}"),
            GameAction::ReviewPage(page) => write!(f, "review:{page}"),
            plain => f.write_str(name_of(&PLAIN_GAME_ACTIONS, plain)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Every form that has been released, with its meaning. Add to this list, and never change a line.
    fn released() -> Vec<(&'static str, Action)> {
        let game = |action| Action::Game(7.into(), action);
        let [a, b, c, _, _, f] = Pit::ALL;
        vec![
            ("game:7:accept", game(GameAction::Accept)),
            ("game:7:decline", game(GameAction::Decline)),
            ("game:7:withdraw", game(GameAction::Withdraw)),
            ("game:7:hint:3", game(GameAction::Hint(3))),
            ("game:7:north:3", game(GameAction::Flip(3))),
            ("game:7:ask-resign", game(GameAction::AskResign)),
            ("game:7:pick-resign", game(GameAction::PickToResign)),
            ("game:7:resign", game(GameAction::Resign)),
            ("game:7:play-on", game(GameAction::PlayOn)),
            ("game:7:repost", game(GameAction::Repost)),
            ("game:7:rematch", game(GameAction::Rematch)),
            ("game:7:replay", game(GameAction::Replay)),
            ("game:7:review", game(GameAction::Review)),
            ("game:7:review:2", game(GameAction::ReviewPage(2))),
            ("game:7:details", game(GameAction::Details)),
            ("game:7:sow:12:C", game(GameAction::Sow(12, c))),
            ("game:7:offer:3:draw", game(GameAction::Offer(3, Offer::Draw))),
            ("game:7:offer:3:back", game(GameAction::Offer(3, Offer::TakeBack))),
            ("game:7:agree:3:draw", game(GameAction::AnswerOnBoard(3, Offer::Draw, true))),
            ("game:7:agree:3:back", game(GameAction::AnswerOnBoard(3, Offer::TakeBack, true))),
            ("game:7:refuse:3:draw", game(GameAction::AnswerOnBoard(3, Offer::Draw, false))),
            ("game:7:refuse:3:back", game(GameAction::AnswerOnBoard(3, Offer::TakeBack, false))),
            ("top:rating:0", Action::Leaderboard(Ranking::Rating, 0)),
            ("top:week:1", Action::Leaderboard(Ranking::Week, 1)),
            ("top:month:2", Action::Leaderboard(Ranking::Month, 2)),
            ("top:streak:3", Action::Leaderboard(Ranking::PuzzleStreak, 3)),
            ("games:1", Action::Games(1)),
            ("history:4", Action::History(4)),
            ("rules:traditional", Action::Rules(Preset::Traditional)),
            ("rules:quick", Action::Rules(Preset::Quick)),
            ("rules:young", Action::Rules(Preset::Young)),
            ("rules:museum", Action::Rules(Preset::Museum)),
            ("rules:kalah", Action::Rules(Preset::Kalah)),
            ("rules:chakot", Action::Rules(Preset::Chakot)),
            ("prefer:reminders:false", Action::Prefer(Preference::Reminders, false)),
            ("prefer:contrast:true", Action::Prefer(Preference::HighContrast, true)),
            ("prefer:text:true", Action::Prefer(Preference::TextBoard, true)),
            ("forget:true", Action::Forget(true)),
            ("forget:false", Action::Forget(false)),
            ("lesson:2", Action::Learn(Rules::default(), LessonAction::Open(2))),
            ("lesson:2:F", Action::Learn(Rules::default(), LessonAction::Try(2, f))),
            ("lesson:game", Action::Learn(Rules::default(), LessonAction::Game)),
            ("lesson:resume", Action::Learn(Rules::default(), LessonAction::Resume)),
            ("learn:museum:4:B", Action::Learn(Preset::Museum.rules(), LessonAction::Try(4, b))),
            ("puzzle:daily:20812", Action::Puzzle(PuzzleId::Daily(Day(20812)))),
            ("puzzle:practice:99", Action::Puzzle(PuzzleId::Practice { seed: 99 })),
            ("practice:easy", Action::Practice(Difficulty::Easy)),
            ("practice:medium", Action::Practice(Difficulty::Medium)),
            ("practice:hard", Action::Practice(Difficulty::Hard)),
            ("practice:99:0:A", Action::PuzzleTry(PuzzleId::Practice { seed: 99 }, 0, a)),
            ("daily:20812:2:B", Action::PuzzleTry(PuzzleId::Daily(Day(20812)), 2, b)),
            ("share:20812", Action::Share(Day(20812))),
            ("game:7:accept:false", game(GameAction::AcceptAs { rated: false })),
            ("game:7:not-now", game(GameAction::NotNow)),
            ("game:7:give-up", game(GameAction::GiveUp)),
            ("game:7:call-off", game(GameAction::CallOff)),
            ("game:7:consider:draw", game(GameAction::Consider(Offer::Draw))),
            ("game:7:answer:3:draw:true", game(GameAction::Answer(3, Offer::Draw, true))),
            ("game:7:answer:3:back:false", game(GameAction::Answer(3, Offer::TakeBack, false))),
            ("game:7:moment:14", game(GameAction::Moment(14))),
        ]
    }

    #[test]
    fn every_released_id_still_means_what_it_did() {
        for (id, action) in released() {
            assert_eq!(Action::parse(id), Some(action), "{id}");
            assert_eq!(Action::pressed(&format!("{id}:swapped")), Some(action), "{id}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn a_mangled_id_is_refused_or_read_exactly(
            (id, _) in prop::sample::select(released()),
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
