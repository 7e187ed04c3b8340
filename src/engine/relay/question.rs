//! The search. It asks only whether the mover can gain so many of the stones in play, and each of its
//! steps is a whole turn. Its stack is its own, so it goes on exactly where it paused.

use super::board::{Board, Child};
use super::horizon::Horizon;
use super::meter::{Meter, Paused};
use super::tables::Context;
use super::turn::{Beam, TurnLister, priority};

/// An estimate tries only so many ends of a turn for each chain in its beam.
const ENDS_A_CHAIN: usize = 4;
/// How many nodes of a proof pass between two reports to the endgame table.
const REPORT_NODES: u64 = 256;

/// At least the need, with a move that gains it; or else less than the need, and no move gains more.
#[derive(Clone, Copy, Debug, Default)]
pub struct Answer {
    pub gain: u8,
    pub slot: u8,
}

/// A turn whose ends are being tried.
struct Frame {
    rank: u64,
    horizon: Horizon,
    need: u8,
    stones: u8,
    best: Answer,
    /// Where its ends begin.
    base: usize,
    first_node: u64,
}

/// Whether the mover can gain `need`, which is from 1 to all of the stones in play.
pub struct Question {
    board: Board,
    need: u8,
    horizon: Horizon,
    frames: Vec<Frame>,
    /// The untried ends of every frame, each frame's likeliest last.
    ends: Vec<Child>,
}

/// Working space that no slice needs to keep for the next.
#[derive(Default)]
struct Scratch {
    lister: TurnLister,
    ranks: Vec<u64>,
    unreported: u64,
}

impl Question {
    pub fn new(board: Board, need: u8, horizon: Horizon) -> Question {
        Question { board, need, horizon, frames: Vec::new(), ends: Vec::new() }
    }

    pub fn need(&self) -> u8 {
        self.need
    }

    pub fn answer(&mut self, context: Context, meter: &mut Meter) -> Result<Answer, Paused> {
        let mut scratch = Scratch::default();
        let answer = self.search(context, &mut scratch, meter);
        context.endgame.note_search(scratch.unreported);
        self.ends.shrink_to_fit();
        answer
    }

    fn search(
        &mut self,
        context: Context,
        scratch: &mut Scratch,
        meter: &mut Meter,
    ) -> Result<Answer, Paused> {
        loop {
            let (board, need, horizon) = match self.frames.last() {
                None => (self.board, self.need, self.horizon),
                Some(frame) if frame.best.gain < frame.need && self.ends.len() > frame.base => {
                    let end = &self.ends[self.ends.len() - 1];
                    (end.board, end.need(frame.need), frame.horizon.next())
                }
                Some(_) => match self.leave(context, meter) {
                    Some(answer) => return Ok(answer),
                    None => continue,
                },
            };
            meter.check()?;
            let base = self.ends.len();
            let entered = self.enter(board, need, horizon, context, scratch, meter);
            self.frames.push(entered.inspect_err(|Paused| self.ends.truncate(base))?);
            if scratch.unreported >= REPORT_NODES {
                context.endgame.note_search(std::mem::take(&mut scratch.unreported));
            }
        }
    }

    /// Begins a turn: answers at once if it can, and otherwise lists the ends that need a search.
    fn enter(
        &mut self,
        board: Board,
        need: u8,
        horizon: Horizon,
        context: Context,
        scratch: &mut Scratch,
        meter: &mut Meter,
    ) -> Result<Frame, Paused> {
        let (rank, stones) = (context.variant.rank(board), board.stones());
        let (base, first_node, best) = (self.ends.len(), meter.nodes, Answer::default());
        let mut frame = Frame { rank, horizon, need, stones, best, base, first_node };
        let is_root = self.frames.is_empty();
        // An estimate's root has a wider beam than its entry was made with.
        if horizon == Horizon::End || !is_root {
            let known = context.place(rank, horizon).read();
            let (lower, upper) = ((known.lower() as u8).min(stones), known.upper() as u8);
            if lower >= need || upper < need {
                let gain = if lower >= need { lower } else { upper };
                return Ok(Frame { best: Answer { gain, slot: known.slot() as u8 }, ..frame });
            }
        }
        let beam = horizon.beam(is_root, context.endgame);
        let chain = scratch.lister.list(context.variant, board, need, beam, &mut self.ends, meter);
        scratch.unreported += if horizon == Horizon::End { meter.nodes - first_node } else { 0 };
        frame.best = match chain {
            Some(chain) => Answer { gain: chain.score, slot: chain.slot },
            None => self.sift(&frame, beam, context, &mut scratch.ranks, meter)?,
        };
        if frame.best.gain < need {
            self.ends[base..].sort_unstable_by_key(priority);
            if !beam.keeps_rest {
                let last = self.ends.len().saturating_sub(ENDS_A_CHAIN * beam.width);
                self.ends.drain(base..last.max(base));
            }
        }
        Ok(frame)
    }

    /// Drops the new frame's ends whose outcome the tables know, and returns the best of those.
    fn sift(
        &mut self,
        frame: &Frame,
        beam: Beam,
        context: Context,
        ranks: &mut Vec<u64>,
        meter: &mut Meter,
    ) -> Result<Answer, Paused> {
        let (Context { variant, endgame, .. }, horizon) = (context, frame.horizon.next());
        ranks.clear();
        // Every end's memory is requested before any is read, so that the waits overlap.
        for end in &self.ends[frame.base..] {
            let rank = variant.rank(end.board);
            match end.left <= beam.known_stones {
                true => endgame.prefetch(rank),
                false => context.place(rank, horizon).prefetch(),
            }
            ranks.push(rank);
        }
        let (mut best, mut kept) = (Answer::default(), frame.base);
        for (at, &rank) in (frame.base..).zip(ranks.iter()) {
            let end = self.ends[at];
            let next = if end.left <= beam.known_stones {
                [endgame.gain(end.board, rank, meter)?; 2]
            } else if let Some(gain) = endgame.known(rank) {
                [gain; 2]
            } else if horizon == Horizon::Turns(0) {
                [variant.likely_gain(end.left); 2]
            } else {
                let known = context.place(rank, horizon).read();
                [known.lower(), known.upper()].map(|bound| (bound as u8).min(end.left))
            };
            let [one, other] = next.map(|gain| end.gain(gain));
            if one.min(other) >= frame.need {
                return Ok(Answer { gain: one.min(other), slot: end.slot });
            } else if one.max(other) >= frame.need {
                self.ends[kept] = end;
                kept += 1;
            } else {
                best.gain = best.gain.max(one.max(other));
            }
        }
        self.ends.truncate(kept);
        Ok(best)
    }

    /// Ends the top frame and tells the one below. The last frame's answer is returned.
    fn leave(&mut self, context: Context, meter: &Meter) -> Option<Answer> {
        let Frame { rank, horizon, need, stones, best, base, first_node } = self.frames.pop()?;
        self.ends.truncate(base);
        if meter.nodes > first_node {
            let (lower, upper) =
                if best.gain >= need { (best.gain, stones) } else { (0, best.gain) };
            let place = context.place(rank, horizon);
            place.write(lower.into(), upper.into(), best.slot.into(), meter.nodes - first_node);
        }
        let Some((below, end)) = self.frames.last_mut().zip(self.ends.pop()) else {
            return Some(best);
        };
        if end.gain(best.gain) > below.best.gain {
            below.best = Answer { gain: end.gain(best.gain), slot: end.slot };
        }
        None
    }
}
