//! A board to print and colour in, with its rules, on one page.

use super::file::to_pdf;
use super::outline::draw_board;
use super::page::{MARGIN, PAGE, Page};
use crate::i18n::Locale;
use crate::render::board::Layout;
use crate::render::geometry::{Point, point};
use crate::render::text::{BODY, Line};
use crate::rules::Rules;

const TEXT_TOP: f32 = 416.0;

/// The words on the page.
#[derive(Clone, Debug)]
pub(crate) struct Leaflet {
    pub title: String,
    /// The rules, a sentence or two each.
    pub rules: Vec<String>,
    pub making_title: String,
    /// How to make a board, a step each.
    pub making: Vec<String>,
}

/// Draws the board of these rules in outline, above the leaflet's text, as a PDF file.
pub(crate) fn printable_pdf(locale: Locale, rules: Rules, leaflet: &Leaflet) -> Vec<u8> {
    let mut page = Page::new();
    page.hollow_title(&leaflet.title, 64.0);
    draw_board(&mut page, Layout::of(rules), locale);

    let (split, gutter) = (500.0, 26.0);
    list(&mut page, &leaflet.rules, point(MARGIN, TEXT_TOP), split - MARGIN);
    let (left, room) = (split + gutter, PAGE.x - MARGIN - split - gutter);
    page.heading(&leaflet.making_title, point(left, TEXT_TOP), room);
    list(&mut page, &leaflet.making, point(left, TEXT_TOP + 18.0), room);
    to_pdf(page, &leaflet.title, locale)
}

/// A numbered list, in the largest type at which it ends above the bottom margin.
fn list(page: &mut Page, items: &[String], start: Point, room: f32) {
    const INDENT: f32 = 15.0;
    let wrapped = |size: f32| items.iter().map(move |item| wrap(item, size, room - INDENT));
    let drop = |lines: usize, size: f32| (lines as f32 * 1.3 + 0.3) * size;
    let fits = |&size: &f32| {
        let height: f32 = wrapped(size).map(|lines| drop(lines.len(), size)).sum();
        start.y + height - drop(1, size) <= PAGE.y - MARGIN
    };
    let size = (12..=22u8).rev().map(|halves| f32::from(halves) / 2.0).find(fits).unwrap_or(6.0);
    let mut y = start.y;
    for (number, lines) in (1..).zip(wrapped(size)) {
        page.body_text(&format!("{number}."), size, point(start.x, y));
        for (row, line) in lines.iter().enumerate() {
            page.body_text(line, size, point(start.x + INDENT, y + row as f32 * 1.3 * size));
        }
        y += drop(lines.len(), size);
    }
}

/// Breaks text between words into lines no wider than `room`.
fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let fits = |line: &str| Line::shape(&BODY, line).width * size <= room;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
