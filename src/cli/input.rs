//! Lines of text from standard input.

use std::io::BufRead;

use super::Failure;

/// Far more than the moves of a long game of Oware need, even with a comma and a space after each.
const LONGEST_LINE: usize = 16 * 1024;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Hands over each line that is not blank, with its number, as soon as it has arrived. The input is
/// UTF-8 unless its byte order mark says UTF-16.
pub fn each_line(
    mut input: impl BufRead,
    mut handle: impl FnMut(usize, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let (mut text, mut has_ended) = (String::new(), false);
    let (mut number, mut follows_cr) = (0, false);
    loop {
        while !(has_ended || text.contains(LINE_ENDS) || text.len() >= LONGEST_LINE) {
            let bytes = input.fill_buf()?;
            has_ended = bytes.is_empty();
            text.reserve(LONGEST_LINE);
            let (_, read, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
            input.consume(read);
        }
        if text.is_empty() {
            return Ok(());
        }
        let end = text.find(LINE_ENDS).map_or(text.len(), |at| at + 1);
        let line: String = text.drain(..end).collect();
        number += usize::from(!(follows_cr && line == "\n"));
        follows_cr = line.ends_with('\r');
        let refuse = |why| Err(Failure::BadInput(format!("line {number} {why}")));
        // Joining files leaves their byte order marks at the starts of lines.
        match line.trim_start_matches('\u{FEFF}').trim() {
            _ if line.len() >= LONGEST_LINE => {
                refuse("is too long: give one position or game a line")
            }
            _ if line.contains([char::REPLACEMENT_CHARACTER, '\0']) => {
                refuse("is not UTF-8 text: save the input as UTF-8")
            }
            "" => Ok(()),
            line => handle(number, line),
        }?;
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn lines_are_whole_however_the_bytes_arrive() {
        let text = format!("\u{FEFF}{}last", "é𝄞\r\n\n".repeat(1000));
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut wanted: Vec<_> = (0..1000).map(|at| (2 * at + 1, "é𝄞".to_owned())).collect();
        wanted.push((2001, "last".to_owned()));
        for bytes in [text.as_bytes(), &utf16] {
            for piece in [1, 3, 1 << 16] {
                let mut lines = Vec::new();
                let read = each_line(BufReader::with_capacity(piece, bytes), |number, line| {
                    lines.push((number, line.to_owned()));
                    Ok(())
                });
                assert!(read.is_ok() && lines == wanted, "in pieces of {piece}");
            }
        }
    }
}
