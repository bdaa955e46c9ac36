//! Work on another thread, so that the screen stays alive.

use std::thread::{self, JoinHandle};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(15);

/// Dropping it lets the work run out unseen.
pub struct Pending<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Pending<T> {
    pub const NONE: Pending<T> = Pending(None);

    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        Pending(Some(thread::spawn(work)))
    }

    /// How soon to look again, while there is something to wait for.
    pub fn timer(&self) -> Option<Duration> {
        self.0.as_ref().map(|_| POLL)
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<T> {
        let finished = self.0.take_if(|work| work.is_finished())?;
        Some(finished.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}
