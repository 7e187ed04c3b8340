//! A board to print and colour in, with its rules, on one page.

use super::file::to_pdf;
use super::outline::draw_board;
use super::page::{MARGIN, PAGE, Page};
use crate::i18n::Locale;
use crate::render::board::Layout;
use crate::render::geometry::{Point, point};
use crate::render::text::{BODY, Line};
use crate::rules::Rules;

/// Where the text begins and its left column ends: as a rule, and when the rules are long.
const ROOMY: Point = point(500.0, 416.0);
const TIGHT: Point = point(570.0, 405.0);
/// Smaller type is hard for a child to read.
const SMALL_TYPE: f32 = 8.5;
const INDENT: f32 = 15.0;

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

    let is_long = type_size(&leaflet.rules, ROOMY.y, ROOMY.x - MARGIN) < SMALL_TYPE;
    let (Point { x: split, y: top }, gutter) = (if is_long { TIGHT } else { ROOMY }, 26.0);
    list(&mut page, &leaflet.rules, point(MARGIN, top), split - MARGIN);
    let (left, room) = (split + gutter, PAGE.x - MARGIN - split - gutter);
    page.heading(&leaflet.making_title, point(left, top), room);
    list(&mut page, &leaflet.making, point(left, top + 18.0), room);
    to_pdf(page, &leaflet.title, locale)
}

/// A numbered list.
fn list(page: &mut Page, items: &[String], start: Point, room: f32) {
    let (size, mut y) = (type_size(items, start.y, room), start.y);
    for (number, item) in (1..).zip(items) {
        let lines = wrap(item, size, room - INDENT);
        page.body_text(&format!("{number}."), size, point(start.x, y));
        for (row, line) in lines.iter().enumerate() {
            page.body_text(line, size, point(start.x + INDENT, y + row as f32 * 1.3 * size));
        }
        y += height(lines.len(), size);
    }
}

/// The largest type at which a list from `top` ends above the bottom margin.
fn type_size(items: &[String], top: f32, room: f32) -> f32 {
    let fits = |&size: &f32| {
        let heights = items.iter().map(|item| height(wrap(item, size, room - INDENT).len(), size));
        top + heights.sum::<f32>() - height(1, size) <= PAGE.y - MARGIN
    };
    (12..=22u8).rev().map(|halves| f32::from(halves) / 2.0).find(fits).unwrap_or(6.0)
}

/// From the first line of one item to that of the next.
fn height(lines: usize, size: f32) -> f32 {
    (lines as f32 * 1.3 + 0.3) * size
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
