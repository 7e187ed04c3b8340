//! A running copy of the real binary.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use tokio::{sync::watch, time::timeout};

use super::PATIENCE;

/// The older half of a stream is dropped at this size, so that a load run stays small.
const OUTPUT_LIMIT: usize = 16 << 20;

#[derive(Default)]
struct Output {
    /// Standard output and standard error.
    streams: [String; 2],
    closed: u8,
}

/// How a process ended.
#[derive(Debug)]
pub struct Exit {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// A child process, killed when this is dropped.
pub struct Process {
    child: Mutex<Child>,
    output: watch::Receiver<Output>,
}

fn collect(pipe: impl Read + Send + 'static, index: usize, output: watch::Sender<Output>) {
    thread::spawn(move || {
        for line in BufReader::new(pipe).split(b'\n').map_while(Result::ok) {
            output.send_modify(|output| {
                let stream = &mut output.streams[index];
                if stream.len() > OUTPUT_LIMIT {
                    stream.drain(..stream.floor_char_boundary(OUTPUT_LIMIT / 2));
                }
                stream.push_str(&String::from_utf8_lossy(&line));
                stream.push('\n');
            });
        }
        output.send_modify(|output| output.closed += 1);
    });
}

impl Process {
    pub(super) fn spawn(mut command: Command) -> Self {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Root would otherwise write to read-only files. This binds only the programs that this
        // thread starts, and for anyone but root it fails and changes nothing.
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::remove_capability_from_bounding_set(
            rustix::thread::CapabilitySet::DAC_OVERRIDE,
        );
        let mut child = command.spawn().expect("the binary starts");
        let (sender, output) = watch::channel(Output::default());
        collect(child.stdout.take().expect("piped"), 0, sender.clone());
        collect(child.stderr.take().expect("piped"), 1, sender);
        Self { child: Mutex::new(child), output }
    }

    fn child(&self) -> MutexGuard<'_, Child> {
        self.child.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn pid(&self) -> u32 {
        self.child().id()
    }

    /// Standard output, then standard error.
    pub fn logs(&self) -> String {
        self.output.borrow().streams.concat()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.child().try_wait(), Ok(None))
    }

    /// Sends a signal such as `libc::SIGTERM`, unless the process has ended.
    pub fn signal(&self, signal: i32) {
        let mut child = self.child();
        if matches!(child.try_wait(), Ok(None)) {
            // The child is not reaped, and cannot be while the lock is held, so the id is its own.
            let signal = Signal::from_named_raw(signal).expect("a known signal");
            kill_process(Pid::from_child(&child), signal).expect("the signal is sent");
        }
    }

    /// Sends SIGSTOP and waits for it to take hold, which on a busy machine is not at once.
    pub fn stop(&self) {
        self.signal(libc::SIGSTOP);
        let stopped = WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        waitid(WaitId::Pid(Pid::from_child(&self.child())), stopped).expect("the child is known");
    }

    /// Makes every write to a file fail as on a full disk, or lets writes succeed again.
    #[cfg(target_os = "linux")]
    pub fn fill_disk(&self, full: bool) {
        use rustix::process::{Resource, Rlimit, prlimit};

        let limit = Rlimit { current: full.then_some(0), maximum: None };
        let mut child = self.child();
        assert!(matches!(child.try_wait(), Ok(None)), "the process has ended");
        prlimit(Some(Pid::from_child(&child)), Resource::Fsize, limit).expect("the limit is set");
    }

    /// Waits for a line of output that contains `words`, and returns it.
    pub async fn until_logged(&self, words: &str) -> String {
        let find = |output: &Output| {
            let mut lines = output.streams.iter().flat_map(|stream| stream.lines());
            lines.find(|line| line.contains(words)).map(str::to_owned)
        };
        let mut output = self.output.clone();
        let _ = timeout(PATIENCE, output.wait_for(|o| find(o).is_some())).await.is_ok();
        let line = find(&self.output.borrow());
        line.unwrap_or_else(|| panic!("{words:?} was never logged:\n{}", self.logs()))
    }

    pub(super) async fn output_ended(&self) {
        let _ = self.output.clone().wait_for(|output| output.closed == 2).await;
    }

    /// Waits for the process to end.
    pub async fn exit(&self) -> Exit {
        let ended = timeout(PATIENCE, self.output_ended()).await;
        assert!(ended.is_ok(), "the process did not end:\n{}", self.logs());
        let status = self.child().wait().expect("the child can be reaped");
        let [stdout, stderr] = self.output.borrow().streams.clone();
        Exit { status, stdout, stderr }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut child = self.child();
        let _ = child.kill();
        let _ = child.wait();
    }
}
