//! How far a thread gives way to others. Only Linux sets this for each thread.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Priority {
    /// Keeps about a tenth of a core that another program wants.
    #[default]
    Low,
    /// Keeps about a seventieth.
    Lowest,
    /// Gives way the moment that another thread wakes, so another program can starve it.
    Idle,
}

impl Priority {
    /// Lowers the calling thread for good: going back up needs privileges.
    pub fn apply(self) {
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
