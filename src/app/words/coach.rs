//! Hints and reviews. Only what the solver has proven is stated as a fact.

use super::{Names, lines, stones};
use crate::engine::{Hint, Mistake, Reason, Review, Verdict};
use crate::rules::Side;
use crate::store::Record;

pub const NO_HINT_WHEN_RATED: &str = "There are no hints in a rated game. For a game with hints, challenge with `rated` set to False.";
pub const ASK_AGAIN: &str = "I couldn't finish that review. Please press Review again in a moment.";

pub fn hint(hint: &Hint) -> String {
    let reason = match hint.reason {
        Reason::OnlyMove => "It's the only move you have.".to_owned(),
        Reason::EndsGame => "It ends the game, and waiting would not get you more.".to_owned(),
        Reason::Captures(taken) => format!("It captures {}.", stones(taken)),
        Reason::ExtraTurn => "Your last stone lands in your store, so you play again.".to_owned(),
        Reason::SavesStones { pit, stones: saved } => {
            format!("It saves the {} in your pit {pit} from being captured.", stones(saved))
        }
        Reason::SetsUpCapture => "It gets a capture ready for your next turn.".to_owned(),
        Reason::SetsUpExtraTurn => {
            "It gets a pit ready to land in your store next time.".to_owned()
        }
        Reason::Scores => "It puts a stone in your store.".to_owned(),
        Reason::KeepsStones => "It keeps your stones on your own side.".to_owned(),
        Reason::LongTerm => "It wins nothing at once, but works out best later on.".to_owned(),
    };
    let by = stones(hint.margin.unsigned_abs());
    let outlook = match (hint.exact, hint.margin) {
        (true, 1..) => format!("If you both play perfectly from here, you win by {by}."),
        (true, 0) => "If you both play perfectly from here, it's a draw.".to_owned(),
        (true, _) => format!(
            "If you both play perfectly from here, you lose by {by}. But everyone makes mistakes, so keep going!"
        ),
        (false, 1..) => "I can't see to the end yet. My guess is that you're ahead.".to_owned(),
        (false, 0) => "I can't see to the end yet. My guess is that it's level.".to_owned(),
        (false, _) => {
            "I can't see to the end yet. My guess is that you're behind, but keep going!".to_owned()
        }
    };
    format!("💡 Try **{}**. {reason}\n{outlook}", hint.pit)
}

pub fn progress(done: usize, total: usize) -> String {
    const BAR: usize = 10;
    let (done, total) = (done.min(total), total.max(1));
    let filled = done * BAR / total;
    format!(
        "Reviewing the game: {done} of {total} moves\n{}{}",
        "▰".repeat(filled),
        "▱".repeat(BAR - filled)
    )
}

fn cost(mistake: &Mistake) -> String {
    if mistake.exact {
        stones(mistake.cost)
    } else {
        format!("about {} (an estimate)", stones(mistake.cost))
    }
}

fn played(record: &Record, names: &Names, mistake: &Mistake) -> String {
    let sowing = record.game.sowings().get(mistake.sowing);
    let who = sowing.map_or(String::new(), |sowing| {
        format!("{} sowed {}. ", names.bold(sowing.mover), sowing.from)
    });
    format!("{who}**{}** was better, by {}.", mistake.better, cost(mistake))
}

pub fn summary(record: &Record, names: &Names, review: &Review, mistakes: &[Mistake]) -> String {
    let estimated = review.verdicts.iter().any(|verdict| !verdict.exact);
    let [south, north] = Side::BOTH.map(|side| {
        let accuracy = review.accuracy(&record.game, side);
        let about = if estimated { "about " } else { "" };
        format!(
            "{} {}",
            names.bold(side),
            accuracy.map_or("had no choices".to_owned(), |percent| format!("{about}{percent}%"))
        )
    });
    let head = [
        Some("### Review\nThe chart shows who would win, and by how many stones, with perfect play after each move.".to_owned()),
        Some(format!("Accuracy: {south}, {north}")),
        mistakes.is_empty().then(|| "I found no move that turned the game. Well played!".to_owned()),
    ];
    let moments = (1..).zip(mistakes).map(|(number, mistake): (u8, _)| {
        Some(format!(
            "Moment {number}, move {}: {}",
            mistake.sowing + 1,
            played(record, names, mistake)
        ))
    });
    let footnote = estimated.then(|| "-# Some positions were too deep to prove. Their numbers are estimates, and the chart marks them.".to_owned());
    lines(head.into_iter().chain(moments).chain([footnote]))
}

fn outlook(verdict: &Verdict, name: impl Fn(Side) -> String) -> String {
    let by = stones(verdict.south_margin.unsigned_abs());
    let outlook = match verdict.south_margin {
        0 => "a draw".to_owned(),
        1.. => format!("{} wins by {by}", name(Side::South)),
        _ => format!("{} wins by {by}", name(Side::North)),
    };
    if verdict.exact { outlook } else { format!("{outlook} (an estimate)") }
}

pub fn turning_point(
    record: &Record,
    names: &Names,
    review: &Review,
    number: u8,
    mistake: &Mistake,
) -> String {
    let at = |index: usize| {
        review.verdicts.get(index).map(|verdict| outlook(verdict, |side| names.bold(side)))
    };
    lines([
        Some(format!("### Moment {number}: move {}", mistake.sowing + 1)),
        Some(format!("On this board, {}", played(record, names, mistake))),
        at(mistake.sowing)
            .map(|before| format!("Perfect play after {}: {before}.", mistake.better)),
        at(mistake.sowing + 1).map(|after| format!("Perfect play after the real move: {after}.")),
    ])
}

pub fn chart_alt_text(names: &Names, review: &Review) -> String {
    let at = |verdict: Option<&Verdict>| {
        verdict
            .map(|verdict| outlook(verdict, |side| names.plain(side).to_owned()))
            .unwrap_or_default()
    };
    format!(
        "A chart of the result under perfect play, move by move. At the start: {}. At the end: {}.",
        at(review.verdicts.first()),
        at(review.verdicts.last())
    )
}
