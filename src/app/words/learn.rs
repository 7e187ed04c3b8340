//! The lessons.

use super::stones;
use crate::rules::{Hole, Side, Sowing};

pub const FINISHED: &str =
    "You have finished every lesson! Ready for a short game against the Beginner bot?";

pub struct Lesson {
    title: &'static str,
    teaching: &'static str,
    task: &'static str,
    /// Said after a wrong try.
    nudge: &'static str,
    praise: &'static str,
}

pub const SOWING: Lesson = Lesson {
    title: "Sowing",
    teaching: "The bottom row of pits is yours. You pick up all the stones in one pit, and drop them one by one into the next holes to the right. This is called sowing.",
    task: "Sow the pit that has 3 stones. Press its letter below.",
    nudge: "Look for the pit with 3 stones in the bottom row.",
    praise: "Well done! Pit B is empty now, and C, D and E each got one stone.",
};

pub const STORE: Lesson = Lesson {
    title: "Your store",
    teaching: "The big hole on the right is your store. Stones in it are yours to keep, and whoever has the most at the end wins. You drop one in each time you sow past it.",
    task: "Sow a pit that reaches your store.",
    nudge: "Find a pit near your store with enough stones to get there.",
    praise: "You scored! One stone went to F, one went to your store, and the rest carried on along the top row.",
};

pub const SKIPPING: Lesson = Lesson {
    title: "Their store",
    teaching: "The big hole on the left is the other player's store. You never drop a stone in it. You jump over it, and carry on in your own row.",
    task: "Sow the pit with enough stones to go all the way round.",
    nudge: "It takes lots of stones to go all the way round. Which pit has the most?",
    praise: "Round you go! Their store still has 3 stones, because you skipped it. Your last two stones went to A and B.",
};

pub const EXTRA_TURN: Lesson = Lesson {
    title: "Play again",
    teaching: "If your very last stone lands in your store, you get another turn straight away.",
    task: "Sow the pit whose last stone lands exactly in your store.",
    nudge: "Count the holes from each pit to your store. You need exactly that many stones.",
    praise: "Exactly right! The 3 stones went to E, F and your store, so you would play again.",
};

pub const CAPTURE: Lesson = Lesson {
    title: "Capturing",
    teaching: "If your last stone lands in an empty pit in your own row, you capture. That stone and all the stones in the pit opposite go to your store.",
    task: "Your pit D is empty, and 6 stones lie opposite. Capture them!",
    nudge: "Your last stone has to land in your empty pit D. Count the steps to it.",
    praise: "Captured! Your last stone landed in the empty pit D. It went to your store with the 6 opposite, which makes 7 more for you.",
};

pub const THE_END: Lesson = Lesson {
    title: "The end",
    teaching: "The game ends as soon as one row is empty. Any stones left in the other row go to that player's store. Then the fuller store wins.",
    task: "Sow your last pit to end the game.",
    nudge: "Only one of your pits has stones.",
    praise: "Your row is empty, so the other player got the 4 stones left in theirs. You win, 14 to 10!\nThat's every rule. Ready for a short game against the Beginner bot?",
};

impl Lesson {
    fn heading(&self, number: u8, total: usize) -> String {
        format!("### Lesson {} of {total}: {}", number + 1, self.title)
    }

    pub fn question(&self, number: u8, total: usize, wrong_try: Option<&Sowing>) -> String {
        let correction = wrong_try.map_or(String::new(), |sowing| {
            let landing = match sowing.landed {
                Hole::Store(_) => "your store".to_owned(),
                Hole::Pit(Side::South, pit) => format!("your pit {pit}"),
                Hole::Pit(Side::North, pit) => format!("{pit} on the top row"),
            };
            format!(
                "\n\nGood try! Pit {} has {}, so it would end in {landing}. {}",
                sowing.from,
                stones(sowing.stones),
                self.nudge
            )
        });
        format!("{}\n{}\n**{}**{correction}", self.heading(number, total), self.teaching, self.task)
    }

    pub fn praise(&self, number: u8, total: usize) -> String {
        format!("{}\n⭐ {}", self.heading(number, total), self.praise)
    }
}
