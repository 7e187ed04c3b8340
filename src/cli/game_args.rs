//! The game that a command is given: rules, perhaps a position, and moves.

use super::options::opening;
use super::{Failure, RulesArgs};
use crate::rules::{Game, has_position, read_from_position, read_long_game, read_moves};

#[derive(clap::Args)]
pub struct Start {
    #[command(flatten)]
    rules: RulesArgs,
    /// The position to start from, such as 4,4,4,4,4,4/0/4,4,4,4,4,4/0/south
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
}

impl Start {
    /// A game that has been played, whose start must be known.
    pub fn read(&self, words: &[String]) -> Result<Game, Failure> {
        let (rules, text) = (self.rules.rules()?, words.join(" "));
        Ok(match &self.from {
            Some(position) => read_moves(read_from_position(rules, position)?, &text)?,
            None => read_long_game(rules, &text)?,
        })
    }

    /// The same, but a shuffled start that is not given is drawn.
    pub fn play(&self, words: &[String]) -> Result<Game, Failure> {
        let text = words.join(" ");
        if self.from.is_some() || has_position(&text) {
            return self.read(words);
        }
        Ok(read_moves(opening(self.rules.rules()?)?, &text)?)
    }
}
