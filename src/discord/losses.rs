//! Messages that Discord has left unanswered since it last took one. Its API can fail for messages
//! while a probe still gets through.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::locks::locked;

/// How long a loss is reported if nothing is sent after it. Retries come sooner than this.
const RECENT: Duration = Duration::from_secs(30);
/// How long a person who got no answer is given to try again.
const BENEFIT_OF_DOUBT: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Losses(Mutex<Option<Latest>>);

struct Latest {
    at: Instant,
    cause: String,
    answer_at: Option<Instant>,
}

impl Losses {
    pub fn add(&self, cause: &str, was_an_answer: bool) {
        let (mut latest, at) = (locked(&self.0), Instant::now());
        let answer_at = was_an_answer.then_some(at).or(latest.as_ref().and_then(|it| it.answer_at));
        *latest = Some(Latest { at, cause: cause.to_owned(), answer_at });
    }

    pub fn clear(&self) {
        *locked(&self.0) = None;
    }

    pub fn cause(&self) -> Option<String> {
        locked(&self.0).as_ref().filter(|it| it.at.elapsed() < RECENT).map(|it| it.cause.clone())
    }

    /// Whether somebody's command or click got no answer. The bot's own retries do not count, or
    /// one broken channel would hold up every game.
    pub fn left_a_person_waiting(&self) -> bool {
        locked(&self.0)
            .as_ref()
            .and_then(|it| it.answer_at)
            .is_some_and(|at| at.elapsed() < BENEFIT_OF_DOUBT)
    }
}
