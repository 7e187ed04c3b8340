use proptest::prelude::*;
use serenity::all::CommandId;

use super::*;
use crate::chat::{Line, LineStyle, Name, Span, Target};
use crate::club::Timestamp;

fn line(spans: Vec<Span>) -> Line {
    Line { style: LineStyle::Normal, spans }
}

fn one_of_each() -> Vec<Line> {
    let words = |text: &str| Span::Words(text.into());
    let board = Target::Message { guild: None, channel: 0.into(), message: Some(9.into()) };
    vec![
        Line { style: LineStyle::Heading, spans: vec![words("2 * 3")] },
        line(vec![Span::Bold(vec![Span::Mention(7.into())]), Span::Time(Timestamp(60))]),
        line(vec![]),
        Line {
            style: LineStyle::Item,
            spans: vec![Span::Command("help".into()), words(" "), Span::Code("a_b".into())],
        },
        Line { style: LineStyle::Small, spans: vec![Span::Link(board, vec![words("Go")])] },
        line(vec![Span::Link(Target::Web("https://a.example/b".into()), vec![words("Read")])]),
        line(vec![Span::Command("setup".into()), Span::Channel(3.into()), Span::Role(4.into())]),
    ]
}

#[test]
fn every_kind_of_span_has_its_markup() {
    let expected = "### 2 \\* 3\n**<@7>**<t:60:R>\n\n- </mancala help:5> `a_b`\n\
        -# [Go](https://discord.com/channels/@me/0/9)\n[Read](https://a.example/b)\n\
        </mancala-admin setup:6><#3><@&4>";
    let ids = CommandIds { root: Some(CommandId::new(5)), admin_root: Some(CommandId::new(6)) };
    assert_eq!(Writer::for_discord(ids).write(&one_of_each()), expected);
    let before_registration = expected
        .replace("</mancala help:5>", "`/mancala help`")
        .replace("</mancala-admin setup:6>", "`/mancala-admin setup`");
    assert_eq!(
        Writer::for_discord(CommandIds::default()).write(&one_of_each()),
        before_registration
    );
}

#[test]
fn the_demos_text_reads_back() {
    assert_eq!(read(&Writer::for_demo().write(&one_of_each())), one_of_each());
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn a_name_reads_as_itself_and_as_nothing_else(
        name in r"(@everyone|<@1>|https://a\.b|[*_~`|\\#>\[\]()\n\u{202E}\u{2069} a-]|\PC){0,20}",
    ) {
        let name = Name::new(&name);
        let written = Writer::for_discord(CommandIds::default()).write(&[line(vec![Span::Name(name.clone())])]);
        let isolated = written.strip_prefix('\u{2068}').and_then(|it| it.strip_suffix('\u{2069}'));
        let (mut shown, mut chars) = (String::new(), isolated.unwrap().chars());
        while let Some(c) = chars.next() {
            prop_assert!(!"*_~`|<>[]#:\n\u{202E}\u{2069}".contains(c), "{c:?} is live in {written:?}");
            shown.push(if c == '\\' { chars.next().unwrap() } else { c });
            if c == '@' {
                prop_assert_eq!(chars.next(), Some('\u{200B}'));
            }
        }
        prop_assert_eq!(shown, name.as_str());
    }

    #[test]
    fn any_text_is_read_line_for_line(text in r"(\*\*|`|<@&?|<#|<t:|:R>|9{1,22}|[\[\]()>\\\n]|#message-|-# |\PC){0,20}") {
        prop_assert_eq!(read(&text).len(), text.lines().count());
    }
}
