//! Undoes what keyboards, phones and chat programs do to a text, and finds the moves in it.

use icu_properties::CodePointSetData;
use icu_properties::props::{Dash, DefaultIgnorableCodePoint, QuotationMark};
use unicode_normalization::UnicodeNormalization;

/// What may follow the backticks that open a block of code, and is no part of the block.
const FENCE_LABELS: [&str; 8] =
    ["plaintext", "plain", "text", "txt", "mancala", "console", "bash", "sh"];
/// What follows the number of a move, as in `1.`, `2)` or `3:`.
const STOPS: [char; 3] = ['.', ')', ':'];

/// One character in its plain form.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sign {
    pub plain: char,
    pub typed: char,
}

impl Sign {
    /// Whether it may stand before, between or after moves.
    pub fn is_filler(self) -> bool {
        STOPS.contains(&self.plain) || " ,;-!?([]{}".contains(self.plain)
    }
}

/// The text with plain letters, digits and punctuation, and with spaces for mere decoration.
pub(super) fn signs(text: &str) -> Vec<Sign> {
    let text = text.trim_start();
    let labelled = |label| text.strip_prefix("```")?.strip_prefix(label);
    let text = FENCE_LABELS.into_iter().find_map(labelled).unwrap_or(text);
    let forms = |typed| simplified(typed).into_iter().nfkc().map(move |form| (form, typed));
    let sign = |(form, typed)| Some(Sign { plain: simplified(form)?, typed });
    text.chars().flat_map(forms).filter_map(sign).collect()
}

/// `None` for what cannot be seen.
fn simplified(sign: char) -> Option<char> {
    Some(match sign {
        // The frame of a keycap emoji.
        '\u{20E3}' => return None,
        _ if CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(sign) => return None,
        _ if CodePointSetData::new::<Dash>().contains(sign) => '-',
        _ if CodePointSetData::new::<QuotationMark>().contains(sign) || sign.is_whitespace() => ' ',
        // Markdown, and the marks that stand in for quotes or bullets.
        '`' | '*' | '_' | '~' | '|' | '´' | '′' | '″' | '•' | '·' => ' ',
        '>' | '=' | '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿' | '⮕' | '▶' | '►' => ' ',
        '、' | '،' => ',',
        '。' => '.',
        '⁄' | '∕' => '/',
        _ => sign,
    })
}

/// One thing in a list of moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    Move(Sign),
    /// A digit that may as well be a move as the number of one.
    Unclear(Sign),
}

/// A run of digits, or any one other sign.
struct Word<'a> {
    signs: &'a [Sign],
    /// Digits and a stop, like the number of a move.
    has_stop: bool,
}

impl Word<'_> {
    fn is_digits(&self) -> bool {
        self.signs.iter().all(|sign| sign.plain.is_ascii_digit())
    }
}

/// The moves of a list, without its punctuation and its move numbers.
pub(super) fn items(signs: &[Sign]) -> Vec<Item> {
    let words = words(signs);
    let Some((last, earlier)) = words.split_last() else { return Vec::new() };
    let has_letters = !words.iter().all(Word::is_digits);
    let is_numbered = earlier.iter().any(|word| word.has_stop) && (has_letters || counts(&words));
    // As in `3.6.2`.
    let stops_are_commas = earlier.iter().all(|word| word.has_stop);
    let mut items = Vec::new();
    for word in earlier.iter().filter(|word| !(word.has_stop && is_numbered)) {
        let item = if word.has_stop && !stops_are_commas { Item::Unclear } else { Item::Move };
        items.extend(word.signs.iter().copied().map(item));
    }
    // A stop at the end closes the sentence, unless letters were being numbered.
    if !(last.has_stop && is_numbered && has_letters) {
        items.extend(last.signs.iter().copied().map(Item::Move));
    }
    items
}

/// The same, where a digit among letters is more likely a move's number or a count of stones, as in
/// `1 C 2 F` and `C · 4`, than a pit.
pub(super) fn unmixed_items(signs: &[Sign]) -> Vec<Item> {
    let items = items(signs);
    let is_column = |item: &Item| matches!(item, Item::Move(sign) if matches!(sign.plain, 'A'..='G' | 'a'..='g'));
    let has_columns = items.iter().any(is_column);
    let doubt = |item| match item {
        Item::Move(sign) if has_columns && sign.plain.is_ascii_digit() => Item::Unclear(sign),
        clear => clear,
    };
    items.into_iter().map(doubt).collect()
}

fn words(signs: &[Sign]) -> Vec<Word<'_>> {
    let are_digits = |a: &Sign, b: &Sign| a.plain.is_ascii_digit() && b.plain.is_ascii_digit();
    let runs: Vec<&[Sign]> = signs.chunk_by(are_digits).collect();
    let is_stop = |at: usize| runs.get(at).is_some_and(|run| STOPS.contains(&run[0].plain));
    let has_stop = |at: usize| runs[at][0].plain.is_ascii_digit() && is_stop(at + 1);
    let kept = (0..runs.len()).filter(|&at| !runs[at][0].is_filler());
    kept.map(|at| Word { signs: runs[at], has_stop: has_stop(at) }).collect()
}

/// Whether a list of digits begins at `1.` and counts up, with moves after each number.
fn counts(words: &[Word]) -> bool {
    let mut numbered = words.windows(2).enumerate().filter(|(_, pair)| pair[0].has_stop).zip(1..);
    words[0].has_stop
        && numbered.all(|((at, pair), number): (_, u32)| {
            let is_followed = !pair[1].has_stop || at + 2 == words.len();
            is_followed && plain(pair[0].signs).parse() == Ok(number)
        })
}

pub(super) fn plain(signs: &[Sign]) -> String {
    signs.iter().map(|sign| sign.plain).collect()
}
