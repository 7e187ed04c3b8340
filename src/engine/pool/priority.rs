//! How far a thread gives way to others. Only Linux sets this for each thread.

use std::{io, thread};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Priority {
    /// Keeps about a tenth of a core that another program wants.
    #[default]
    Low,
    /// Keeps about a seventieth.
    Lowest,
    /// Gives way the moment that another thread wakes, so another program can starve it.
    Idle,
}

impl Priority {
    /// Starts a thread of this priority.
    pub fn spawn(self, name: &str, run: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let thread = thread::Builder::new().name(name.to_owned()).spawn(move || {
            self.apply();
            run();
        });
        thread.map(drop)
    }

    /// Lowers the calling thread for good: going back up needs privileges.
    #[allow(unsafe_code, reason = "the standard library cannot set a thread's priority")]
    fn apply(self) {
        #[cfg(target_os = "linux")]
        // SAFETY: the one pointer is to a zeroed struct of integers, and a failure changes nothing.
        unsafe {
            libc::nice(if self == Priority::Low { 10 } else { 19 });
            if self == Priority::Idle {
                libc::sched_setscheduler(0, libc::SCHED_IDLE, &std::mem::zeroed());
            }
        }
    }
}
