//! `/mancala print`: a paper board.

use super::shared::{Command, options};
use crate::app::fault::Result;
use crate::app::reply::Reply;
use crate::app::views;
use crate::chat::{File, Request, Text, say};
use crate::i18n::Locale;
use crate::render::{self, Leaflet};
use crate::rules::Rules;

pub fn command() -> Command {
    Command::private("print", say!("command-print"), |_, request| Box::pin(attach(request)))
        .options(options::for_rules())
}

async fn attach(request: &Request) -> Result<Reply> {
    let rules = options::rules(request)?;
    let name = format!("mancala-{}.pdf", rules.to_string().replace([',', '='], "-"));
    let pdf = printable(request.locale, rules);
    let file = File::new(name, "application/pdf", pdf, say!("print-alt-text"));
    Ok(Reply::Say(request.private(say!("print-here")).with_file(file)))
}

/// A one-page PDF of the board in outline, with its rules.
pub fn printable(locale: Locale, rules: Rules) -> Vec<u8> {
    render::printable_pdf(locale, rules, &leaflet(locale, rules))
}

fn leaflet(locale: Locale, rules: Rules) -> Leaflet {
    let plain = |text: Text| text.plain(locale);
    let making = [
        say!("print-making-card"),
        say!("print-making-string"),
        say!("print-making-stones", count = 2 * rules.pits() * rules.stones()),
    ];
    Leaflet {
        title: plain(say!("print-title", title = views::rules::title(rules))),
        rules: views::rules::steps(rules).into_iter().map(plain).collect(),
        making_title: plain(say!("print-making")),
        making: making.map(plain).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    #[test]
    fn every_word_of_the_leaflet_is_from_the_catalogue() {
        for preset in Preset::EVERY {
            let Leaflet { title, rules, making_title, making } =
                leaflet(Locale::pseudo(), preset.rules());
            let words = [title, rules.concat(), making_title, making.concat()].concat();
            assert!(
                words.len() > 500 && !words.contains(|c: char| c.is_ascii_alphabetic()),
                "{words}"
            );
        }
    }
}
