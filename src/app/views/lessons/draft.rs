//! A lesson as a family's course gives it.

use crate::chat::Text;

pub struct Draft {
    /// A position without its turn, which is South's.
    pub board: &'static str,
    /// The column of the one pit that does what the lesson asks.
    pub answer: usize,
    /// The title, the task, what is said after a wrong try, and the praise.
    pub texts: [Text; 4],
}
