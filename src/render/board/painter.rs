//! Draws a frame on a copy of the empty board.

use super::assets::Assets;
use super::frame::{CaptionKind, Flight, Frame, Player, Status};
use super::highlight::{Highlight, captured};
use super::layout::{HEIGHT, facing};
use crate::render::geometry::{Point, point};
use crate::render::raster::{Canvas, Mask, Rgb};
use crate::render::text::{Label, TextSize};
use crate::render::theme::{Colours, Theme};
use crate::rules::{Hole, Pit, Side};

const CAPTION_GAP: f32 = 22.0;

pub fn paint(assets: &Assets, viewer: Side, frame: &Frame) -> Canvas {
    let colours = assets.theme.colours();
    let mut painter = Painter { canvas: assets.background.clone(), assets, colours, viewer, frame };
    painter.everything();
    painter.canvas
}

struct Painter<'a> {
    canvas: Canvas,
    assets: &'a Assets,
    colours: &'static Colours,
    viewer: Side,
    frame: &'a Frame<'a>,
}

impl Painter<'_> {
    fn everything(&mut self) {
        let (frame, layout) = (self.frame, self.assets.layout);
        if let Some(highlight) = &frame.highlight {
            self.rings(highlight);
        }
        if let Some(pit) = frame.played_instead {
            self.dashed_ring(pit);
        }
        if let Some((side, pit)) = frame.suggestion {
            self.ring(Hole::Pit(side, pit), self.colours.hint);
        }
        for hole in layout.holes() {
            self.stones(hole);
            self.count(hole, frame.highlight.as_ref().is_some_and(|it| it.has_fed(hole)));
        }
        if let Some(highlight) = &frame.highlight {
            self.capture_labels(highlight);
        }
        let covered = frame.result.as_ref().map(|result| self.banner(result));
        layout.columns().for_each(|pit| self.letter(pit, covered));
        for side in Side::BOTH {
            self.player(side);
        }
        if let Some(flight) = &frame.flight {
            self.flight(flight);
        }
    }

    fn as_seen(&self, hole: Hole) -> Hole {
        self.assets.layout.as_seen_by(hole, self.viewer)
    }

    fn place(&self, hole: Hole) -> Point {
        self.assets.layout.place(self.as_seen(hole))
    }

    /// Where a hole's `nth` stone lies. The stones turn with the board.
    fn slot(&self, hole: Hole, nth: usize) -> Point {
        let offset = self.assets.hole(hole).slots.get(nth).copied().unwrap_or_default();
        self.place(hole) + offset * facing(self.viewer)
    }

    fn ring(&mut self, hole: Hole, colour: Rgb) {
        let ring = match hole {
            Hole::Pit(..) => &self.assets.pit_ring,
            Hole::Store(_) => &self.assets.store_ring,
        };
        self.canvas.fill_mask(ring, self.place(hole), colour);
    }

    fn dashed_ring(&mut self, pit: Hole) {
        if self.assets.theme == Theme::HighContrast {
            // The pit's white line would fill the gaps between the dashes.
            self.ring(pit, self.colours.dark_text);
        }
        let at = self.place(pit);
        self.canvas.fill_mask(&self.assets.dashed_ring, at, self.colours.last_move);
    }

    /// A dashed ring round each pit that was lifted, and a whole one where the last stone fell and
    /// round each pit that was captured.
    fn rings(&mut self, highlight: &Highlight) {
        for pit in highlight.lifted() {
            self.dashed_ring(pit);
        }
        let Some(played) = highlight.sown() else { return };
        self.ring(played.landed(), self.colours.last_move);
        for (pit, _) in played.captures().filter(|&(pit, _)| pit != played.landed()) {
            self.ring(pit, self.colours.capture);
        }
    }

    /// What was captured from each pit, once the stones have gone, and what the store gains.
    fn capture_labels(&mut self, highlight: &Highlight) {
        let Some(played) = highlight.sown() else { return };
        for (pit, lost) in played.captures() {
            if self.frame.placement.stones(pit).is_empty() {
                let (label, at) =
                    (Label::new(&format!("−{lost}"), TextSize::Large), self.place(pit));
                label.draw_centred(&mut self.canvas, at, self.colours.capture);
            }
        }
        let gained @ 1.. = captured(played) else { return };
        let (layout, store) = (self.assets.layout, self.as_seen(Hole::Store(played.mover)));
        let (middle, count) = (layout.place(store), layout.count_place(store));
        let at = count + (middle - count).unit() * 60.0;
        let gain = Label::new(&format!("+{gained}"), TextSize::Normal);
        self.badge(&gain, at, point(gain.width / 2.0 + 10.0, 20.0), self.colours.capture);
    }

    fn stones(&mut self, hole: Hole) {
        for (nth, &stone) in self.frame.placement.stones(hole).iter().enumerate() {
            let at = self.slot(hole, nth);
            self.assets.stones[usize::from(stone)].draw(&mut self.canvas, at);
        }
    }

    /// A hole's count and the arrow that leads to it, both lit if the sowing fed the hole.
    fn count(&mut self, hole: Hole, fed: bool) {
        let (colours, seen) = (self.colours, self.as_seen(hole));
        let (arrows, at) = (self.assets.hole(seen), self.assets.layout.count_place(seen));
        let (size, half) = match hole {
            Hole::Pit(..) => (TextSize::Normal, point(29.0, 20.0)),
            Hole::Store(_) => (TextSize::Large, point(36.0, 22.0)),
        };
        let label = Label::new(&self.frame.placement.stones(hole).len().to_string(), size);
        if fed {
            self.canvas.fill_mask(&arrows.lit_arrow, Point::default(), colours.last_move);
            self.badge(&label, at, half, colours.last_move);
        } else {
            self.canvas.fill_mask(&arrows.arrow, Point::default(), colours.markings);
            label.draw_centred(&mut self.canvas, at, colours.text);
        }
    }

    fn badge(&mut self, label: &Label, centre: Point, half: Point, colour: Rgb) {
        self.canvas.fill_pill(centre, half, colour);
        label.draw_centred(&mut self.canvas, centre, self.colours.dark_text);
    }

    /// A column's letter, unless the banner reaches so far from the middle as to touch it.
    fn letter(&mut self, pit: Pit, covered: Option<f32>) {
        let at = point(self.place(Hole::Pit(Side::South, pit)).x, self.assets.layout.centre().y);
        if covered.is_some_and(|reach| (at.x - self.assets.layout.centre().x).abs() < reach + 20.0)
        {
            return;
        }
        let label = Label::new(&pit.to_string(), TextSize::Normal);
        match self.frame.suggestion {
            Some((side, suggested)) if suggested == pit => {
                let toward = (self.place(Hole::Pit(side, pit)) - at).unit();
                self.canvas.fill_pill(at + toward * 22.0, point(5.0, 5.0), self.colours.hint);
                self.badge(&label, at, point(22.0, 22.0), self.colours.hint);
            }
            _ => label.draw_centred(&mut self.canvas, at, self.colours.markings),
        }
    }

    /// Shows the result between the rows, and gives half the width that it took.
    fn banner(&mut self, result: &str) -> f32 {
        let centre = self.assets.layout.centre();
        let between_stores = 2.0 * (self.assets.layout.store_x() - 82.0);
        let larger = [TextSize::Large, TextSize::Normal].map(|size| Label::new(result, size));
        let fitting = larger.into_iter().find(|label| label.width <= between_stores);
        let label = fitting.unwrap_or_else(|| Label::new(result, TextSize::Small));
        let half = point(label.width / 2.0 + 26.0, 29.0);
        self.canvas.fill_pill(centre, half + point(3.0, 3.0), self.colours.last_move);
        self.canvas.fill_pill(centre, half, self.colours.dark_text);
        label.draw_centred(&mut self.canvas, centre, self.colours.text);
        half.x
    }

    /// The name at the store's end of the line, and the caption at the other.
    fn player(&mut self, side: Side) {
        let (Player { name, status, note, caption, .. }, colours) =
            (&self.frame.players[side], self.colours);
        let outward = facing(side) * facing(self.viewer);
        let middle = point(self.assets.layout.centre().x, (HEIGHT / 2) as f32);
        let along = |x: f32| middle + point(x * self.assets.layout.sense(), 255.0) * outward;
        let end = self.assets.layout.half_length() - 10.0;

        let name = Label::new(name, TextSize::Normal);
        let note = Label::new(note, TextSize::Small);
        let icon: Option<&Mask> = match status {
            Status::Waiting => None,
            Status::ToPlay => Some(&self.assets.pointer),
            Status::Winner => Some(&self.assets.star),
        };
        let indent = if icon.is_some() { 50.0 } else { 20.0 };
        let gap = if note.width > 0.0 { 14.0 } else { 0.0 };
        let half = point((indent + name.width + gap + note.width + 20.0) / 2.0, 25.0);
        let centre = along(end - half.x);
        let from_left = |x: f32| centre + point(x - half.x, 0.0);
        let mut text_colours = (colours.text, colours.muted);
        if let Some(icon) = icon {
            self.canvas.fill_pill(centre, half, colours.text);
            self.canvas.fill_mask(icon, from_left(28.0), colours.dark_text);
            text_colours = (colours.dark_text, colours.wood[1]);
        }
        name.draw_from(&mut self.canvas, from_left(indent), text_colours.0);
        note.draw_from(
            &mut self.canvas,
            from_left(indent + name.width + gap) + point(0.0, 2.0),
            text_colours.1,
        );

        let (parts, width) = self.fit_caption(caption, 2.0 * (end - half.x) - 40.0);
        let mut left = along(20.0 - end + width / 2.0) - point(width / 2.0, 0.0);
        for (label, colour) in parts {
            label.draw_from(&mut self.canvas, left, colour);
            left.x += label.width + CAPTION_GAP;
        }
    }

    /// As many parts of a caption as fit `room`, the later ones first, and their width.
    fn fit_caption(
        &self,
        caption: &[(CaptionKind, String)],
        room: f32,
    ) -> (Vec<(Label, Rgb)>, f32) {
        let mut parts = Vec::new();
        let mut width = -CAPTION_GAP;
        for (kind, text) in caption.iter().rev() {
            let label = Label::new(text, TextSize::Small);
            if width + CAPTION_GAP + label.width > room {
                break;
            }
            width += CAPTION_GAP + label.width;
            let colour = match kind {
                CaptionKind::Move => self.colours.last_move,
                CaptionKind::Capture => self.colours.capture,
                CaptionKind::Hint => self.colours.hint,
            };
            parts.insert(0, (label, colour));
        }
        (parts, width)
    }

    fn flight(&mut self, &Flight { ref stones, from, to, progress }: &Flight) {
        let (left, landed) =
            (self.frame.placement.stones(from).len(), self.frame.placement.stones(to).len());
        let hop = point(0.0, -110.0 * progress * (1.0 - progress));
        for (nth, &stone) in stones.iter().enumerate() {
            let start = self.slot(from, left + stones.len() - 1 - nth);
            let at = start + (self.slot(to, landed + nth) - start) * progress + hop;
            self.assets.stones[usize::from(stone)].draw(&mut self.canvas, at);
        }
    }
}
