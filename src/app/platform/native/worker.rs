//! Work in the background, so that the screen stays alive.

use crate::app::platform::Task;
use std::thread::{self, JoinHandle};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(15);

/// Dropping it lets the work run out unseen.
pub struct Worker<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Worker<T> {
    pub const NONE: Worker<T> = Worker(None);

    /// For work that is over in a frame or two. Anything longer is a [`Task`].
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Worker<T> {
        Worker(Some(thread::spawn(work)))
    }

    pub fn run(task: impl Task<Output = T>) -> Worker<T> {
        Worker::start(move || task.run())
    }

    /// Whether there is a result still to be taken.
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    /// How soon to poll again.
    pub fn timer(&self) -> Option<Duration> {
        self.is_pending().then_some(POLL)
    }

    pub fn is_ready(&self) -> bool {
        self.0.as_ref().is_some_and(JoinHandle::is_finished)
    }

    /// Takes the result, if it is ready.
    pub fn poll(&mut self) -> Option<T> {
        if self.is_ready() { self.wait() } else { None }
    }

    pub fn wait(&mut self) -> Option<T> {
        Some(self.0.take()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}
