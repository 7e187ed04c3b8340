//! Reads a `.env` as editors and shells really save it. Lines that set nothing are passed over, since
//! the file may serve other programs too, and no line is ever quoted, since it may hold the token.

/// What decoding leaves in place of bytes that are not text.
pub const UNDECODED: &str = "\u{FFFD}";

pub const QUOTES: [(char, char); 5] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];

/// Each `NAME=value` in order, with the name in capitals. The file is UTF-8 unless its byte order
/// mark says UTF-16, and a value has [`UNDECODED`] wherever it did not decode.
pub fn parse(bytes: &[u8]) -> Vec<(String, String)> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Invisible characters come with pasted text, and with what PowerShell's `>>` appends.
    text.replace(['\0', '\u{FEFF}', '\u{200B}'], "")
        .split(['\n', '\r'])
        .filter_map(assignment)
        .collect()
}

fn assignment(line: &str) -> Option<(String, String)> {
    let line = line.trim();
    // `echo "NAME=value" > .env` in cmd.exe keeps the quotes.
    let (name, value) =
        quoted(line).filter(|inner| inner.contains('=')).unwrap_or(line).split_once(['=', ':'])?;
    // A byte beside the name that did not decode must not hide the setting: it spoils the value.
    let value = if name.contains(UNDECODED) { UNDECODED } else { value };
    let name = name.replace(UNDECODED, " ");
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] => name,
        [keyword, name] if ["export", "set"].contains(&keyword.to_ascii_lowercase().as_str()) => {
            name
        }
        _ => return None,
    };
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| (name.to_ascii_uppercase(), bare(value).to_owned()))
}

/// A value without its quotes or its trailing comment.
pub fn bare(value: &str) -> &str {
    quoted(value.trim_start()).unwrap_or_else(|| {
        let comment =
            value.match_indices('#').find(|&(at, _)| value[..at].ends_with(char::is_whitespace));
        value[..comment.map_or(value.len(), |(at, _)| at)].trim()
    })
}

/// What stands between an opening quote at the start and its closing one.
fn quoted(text: &str) -> Option<&str> {
    QUOTES
        .into_iter()
        .find_map(|(open, close)| Some(text.strip_prefix(open)?.split_once(close)?.0.trim()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn saved(text: &str, encoding: u8) -> Vec<u8> {
        let marked = format!("\u{FEFF}{text}");
        match encoding {
            0 => text.into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn every_way_of_saving_a_line_gives_its_value(
            value in "[A-Za-z0-9][A-Za-z0-9._:/=#-]{0,30}",
            before in "( |\t|export |set |)",
            equals in " {0,2}= {0,2}",
            quote in "[\"']?",
            after in "( |  # it's mine|\t#x=y|)",
            newline in "\r\n|\n|\r",
            encoding in 0..5u8,
        ) {
            let text = format!("# NAME=old{newline}{newline}{before}NAME{equals}{quote}{value}{quote}{after}{newline}");
            prop_assert_eq!(parse(&saved(&text, encoding)), [("NAME".to_owned(), value)]);
        }

        #[test]
        fn any_bytes_give_single_line_values(bytes in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"A=\"' #\n\xFF\xFE"[..])], 0..60)) {
            for (name, value) in parse(&bytes) {
                prop_assert!(!name.is_empty() && !value.contains(['\n', '\r', '\0']));
            }
        }
    }
}
