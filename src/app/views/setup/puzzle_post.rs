//! The daily puzzle as a whole channel sees it. It is never edited, so it spoils nothing.

use crate::app::action::Action;
use crate::app::fault::Result;
use crate::app::views::board::with_board;
use crate::app::views::names::Names;
use crate::app::views::units::date;
use crate::chat::{Message, Style, body, say};
use crate::club::{Day, Preferences, RoleId};
use crate::engine::Puzzle;
use crate::i18n::Locale;

pub fn puzzle_post(
    day: Day,
    puzzle: &Puzzle,
    role: Option<RoleId>,
    locale: Locale,
) -> Result<Message> {
    let (game, names) = (puzzle.after(0)?, Names::you_and_the_bot(locale));
    let text = body![
        say!("puzzle-daily-title", date = date(day), difficulty = puzzle.difficulty.name())
            .heading(),
        role.map(|role| say!("puzzle-post-call", role = role)),
        say!("puzzle-task"),
        say!("puzzle-post-how", time = day.next().start()).small(),
    ];
    let message = Message { pinged_role: role, ..Message::public(locale, text) };
    let button = Action::TryDaily(day).button(say!("button-try-daily")).styled(Style::Primary);
    Ok(with_board(message, names.scene(&game), &names, Preferences::default())
        .with_buttons([button]))
}
