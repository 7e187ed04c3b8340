//! Counts the positions that one slice searches, and notices when the slice is over.

use crate::engine::interface::Stop;

/// How many nodes pass between two questions to `Stop`. Every slice gets at least so far.
const POLL_NODES: u64 = 1024;

/// The slice is over. What was done is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paused;

pub struct Meter<'a> {
    stop: Stop<'a>,
    next_poll: u64,
    /// Those of earlier slices included.
    pub nodes: u64,
}

impl<'a> Meter<'a> {
    pub fn new(nodes: u64, stop: Stop<'a>) -> Meter<'a> {
        Meter { stop, next_poll: nodes + POLL_NODES, nodes }
    }

    #[inline(always)]
    pub fn check(&mut self) -> Result<(), Paused> {
        if self.nodes >= self.next_poll {
            if (self.stop)() {
                return Err(Paused);
            }
            self.next_poll = self.nodes + POLL_NODES;
        }
        Ok(())
    }
}
