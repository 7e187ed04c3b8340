//! Draws a frame on a copy of its stage's empty board.

use super::Theme;
use super::canvas::Canvas;
use super::frame::{Flight, Frame, Player, Standing, Tone, Trail};
use super::heaps::{self, HOLES};
use super::layout::{HEIGHT, facing};
use super::palette::Rgb;
use super::shapes::{Point, Stamp, point};
use super::stage::Stage;
use super::text::{Label, Size};
use super::theme::Colours;
use crate::rules::{Hole, Pit, Side};

const CAPTION_GAP: f32 = 22.0;

pub fn paint(stage: &Stage, viewer: Side, frame: &Frame) -> Canvas {
    let colours = stage.theme.colours();
    let mut painter = Painter { canvas: stage.board.clone(), stage, colours, viewer, frame };
    painter.everything();
    painter.canvas
}

struct Painter<'a> {
    canvas: Canvas,
    stage: &'a Stage,
    colours: &'static Colours,
    viewer: Side,
    frame: &'a Frame,
}

impl Painter<'_> {
    fn everything(&mut self) {
        let (frame, layout) = (self.frame, self.stage.layout);
        let mut fed = [false; HOLES];
        if let Some(trail) = frame.trail {
            let drops = trail.sowing.drops().take(trail.dropped.into());
            drops.for_each(|hole| fed[heaps::index(hole)] = true);
            self.rings(trail);
        }
        if let Some((side, pit)) = frame.suggestion {
            self.ring(Hole::Pit(side, pit), self.colours.hint);
        }
        for hole in layout.holes() {
            self.stones(hole);
            self.count(hole, fed[heaps::index(hole)]);
        }
        if let Some(trail) = frame.trail {
            self.capture_tags(trail);
        }
        let covered = frame.result.as_ref().map(|result| self.plaque(result));
        layout.columns().for_each(|pit| self.letter(pit, covered));
        for side in Side::BOTH {
            self.player(side);
        }
        if let Some(flight) = &frame.flight {
            self.flight(flight);
        }
    }

    fn seat(&self, hole: Hole) -> Hole {
        self.stage.layout.seat(hole, self.viewer)
    }

    fn place(&self, hole: Hole) -> Point {
        self.stage.layout.place(self.seat(hole))
    }

    /// Where a hole's `nth` stone lies. The stones turn with the board.
    fn slot(&self, hole: Hole, nth: usize) -> Point {
        let offset = self.stage.fittings(hole).slots.get(nth).copied().unwrap_or_default();
        self.place(hole) + offset * facing(self.viewer)
    }

    fn ring(&mut self, hole: Hole, colour: Rgb) {
        let ring = match hole {
            Hole::Pit(..) => &self.stage.pit_ring,
            Hole::Store(_) => &self.stage.store_ring,
        };
        self.canvas.stamp(ring, self.place(hole), colour);
    }

    /// A dashed ring where the sowing began, a whole one where it ended, and one round its prey.
    fn rings(&mut self, Trail { sowing, dropped }: Trail) {
        let source = Hole::Pit(sowing.mover, sowing.from);
        if self.stage.theme == Theme::HighContrast {
            // The pit's white line would fill the gaps between the dashes.
            self.ring(source, self.colours.ink);
        }
        self.canvas.stamp(&self.stage.dashed_ring, self.place(source), self.colours.trail);
        if dropped < sowing.stones {
            return;
        }
        self.ring(sowing.landed, self.colours.trail);
        if let Some(capture) = sowing.capture.filter(|capture| capture.opposite > 0) {
            self.ring(Hole::Pit(sowing.mover.opponent(), capture.column), self.colours.capture);
        }
    }

    /// What a capture took from each pit and gave to the store, once the stones have gone.
    fn capture_tags(&mut self, Trail { sowing, dropped }: Trail) {
        let Some(capture) = sowing.capture.filter(|_| dropped == sowing.stones) else { return };
        let prey = Hole::Pit(sowing.mover.opponent(), capture.column);
        let losses = [(prey, capture.opposite), (sowing.landed, capture.landing_stone.into())];
        for (hole, lost) in losses {
            if lost > 0 && self.frame.heaps.stones(hole).is_empty() {
                let (label, at) = (Label::new(&format!("−{lost}"), Size::Large), self.place(hole));
                label.draw_centred(&mut self.canvas, at, self.colours.capture);
            }
        }
        let store = self.seat(Hole::Store(sowing.mover));
        let (middle, count) =
            (self.stage.layout.place(store), self.stage.layout.count_place(store));
        let at = count + (middle - count).unit() * 60.0;
        let gain = Label::new(&format!("+{}", capture.total()), Size::Normal);
        self.badge(&gain, at, point(gain.width / 2.0 + 10.0, 20.0), self.colours.capture);
    }

    fn stones(&mut self, hole: Hole) {
        for (nth, &stone) in self.frame.heaps.stones(hole).iter().enumerate() {
            let at = self.slot(hole, nth);
            self.stage.stones[usize::from(stone)].draw(&mut self.canvas, at);
        }
    }

    /// A hole's count and the arrow that leads to it, both lit if the sowing fed the hole.
    fn count(&mut self, hole: Hole, fed: bool) {
        let (colours, seat) = (self.colours, self.seat(hole));
        let (fittings, at) = (self.stage.fittings(seat), self.stage.layout.count_place(seat));
        let (size, half) = match hole {
            Hole::Pit(..) => (Size::Normal, point(29.0, 20.0)),
            Hole::Store(_) => (Size::Large, point(36.0, 23.0)),
        };
        let label = Label::new(&self.frame.heaps.stones(hole).len().to_string(), size);
        if fed {
            self.canvas.stamp(&fittings.lit_arrow, Point::default(), colours.trail);
            self.badge(&label, at, half, colours.trail);
        } else {
            self.canvas.stamp(&fittings.inlaid_arrow, Point::default(), colours.inlay);
            label.draw_centred(&mut self.canvas, at, colours.text);
        }
    }

    fn badge(&mut self, label: &Label, centre: Point, half: Point, colour: Rgb) {
        self.canvas.plate(centre, half, colour);
        label.draw_centred(&mut self.canvas, centre, self.colours.ink);
    }

    /// A column's letter, unless the plaque reaches so far from the middle as to touch it.
    fn letter(&mut self, pit: Pit, covered: Option<f32>) {
        let at = point(self.place(Hole::Pit(Side::South, pit)).x, self.stage.layout.centre().y);
        if covered.is_some_and(|reach| (at.x - self.stage.layout.centre().x).abs() < reach + 20.0) {
            return;
        }
        let label = Label::new(&pit.to_string(), Size::Normal);
        match self.frame.suggestion {
            Some((side, suggested)) if suggested == pit => {
                let toward = (self.place(Hole::Pit(side, pit)) - at).unit();
                self.canvas.plate(at + toward * 22.0, point(5.0, 5.0), self.colours.hint);
                self.badge(&label, at, point(22.0, 22.0), self.colours.hint);
            }
            _ => label.draw_centred(&mut self.canvas, at, self.colours.inlay),
        }
    }

    /// Shows the result between the rows, and gives half the width that it took.
    fn plaque(&mut self, result: &str) -> f32 {
        let centre = self.stage.layout.centre();
        let between_stores = 2.0 * (self.stage.layout.store_x() - 82.0);
        let larger = [Size::Large, Size::Normal].map(|size| Label::new(result, size));
        let fitting = larger.into_iter().find(|label| label.width <= between_stores);
        let label = fitting.unwrap_or_else(|| Label::new(result, Size::Small));
        let half = point(label.width / 2.0 + 26.0, 29.0);
        self.canvas.plate(centre, half + point(3.0, 3.0), self.colours.trail);
        self.canvas.plate(centre, half, self.colours.ink);
        label.draw_centred(&mut self.canvas, centre, self.colours.text);
        half.x
    }

    /// The name at the store's end of the line, and the caption at the other.
    fn player(&mut self, side: Side) {
        let (Player { name, standing, note, caption }, colours) =
            (&self.frame.players[side], self.colours);
        let outward = facing(side) * facing(self.viewer);
        let middle = point(self.stage.layout.centre().x, (HEIGHT / 2) as f32);
        let along = |x: f32| middle + point(x, 255.0) * outward;
        let end = self.stage.layout.half_length() - 10.0;

        let name = Label::new(name, Size::Normal);
        let note = Label::new(note, Size::Small);
        let icon: Option<&Stamp> = match standing {
            Standing::Waiting => None,
            Standing::ToPlay => Some(&self.stage.pointer),
            Standing::Winner => Some(&self.stage.star),
        };
        let indent = if icon.is_some() { 50.0 } else { 20.0 };
        let gap = if note.width > 0.0 { 14.0 } else { 0.0 };
        let half = point((indent + name.width + gap + note.width + 20.0) / 2.0, 25.0);
        let centre = along(end - half.x);
        let from_left = |x: f32| centre + point(x - half.x, 0.0);
        let mut inks = (colours.text, colours.quiet);
        if let Some(icon) = icon {
            self.canvas.plate(centre, half, colours.text);
            self.canvas.stamp(icon, from_left(28.0), colours.ink);
            inks = (colours.ink, colours.timber[1]);
        }
        name.draw_from(&mut self.canvas, from_left(indent), inks.0);
        note.draw_from(
            &mut self.canvas,
            from_left(indent + name.width + gap) + point(0.0, 2.0),
            inks.1,
        );

        let (parts, width) = self.fit_caption(caption, 2.0 * (end - half.x) - 40.0);
        let mut left = along(20.0 - end + width / 2.0) - point(width / 2.0, 0.0);
        for (label, colour) in parts {
            label.draw_from(&mut self.canvas, left, colour);
            left.x += label.width + CAPTION_GAP;
        }
    }

    /// As many parts of a caption as fit `room`, the later ones first, and their width.
    fn fit_caption(&self, caption: &[(Tone, String)], room: f32) -> (Vec<(Label, Rgb)>, f32) {
        let mut parts = Vec::new();
        let mut width = -CAPTION_GAP;
        for (tone, text) in caption.iter().rev() {
            let label = Label::new(text, Size::Small);
            if width + CAPTION_GAP + label.width > room {
                break;
            }
            width += CAPTION_GAP + label.width;
            let colour = match tone {
                Tone::Plain => self.colours.trail,
                Tone::Capture => self.colours.capture,
                Tone::Hint => self.colours.hint,
            };
            parts.insert(0, (label, colour));
        }
        (parts, width)
    }

    fn flight(&mut self, &Flight { ref stones, from, to, progress }: &Flight) {
        let (left, landed) =
            (self.frame.heaps.stones(from).len(), self.frame.heaps.stones(to).len());
        let hop = point(0.0, -110.0 * progress * (1.0 - progress));
        for (nth, &stone) in stones.iter().enumerate() {
            let start = self.slot(from, left + stones.len() - 1 - nth);
            let at = start + (self.slot(to, landed + nth) - start) * progress + hop;
            self.stage.stones[usize::from(stone)].draw(&mut self.canvas, at);
        }
    }
}
