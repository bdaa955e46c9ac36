//! A sign of life during work that may take a while.

use indicatif::ProgressBar;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Shorter work shows nothing, so a quick refusal leaves the terminal as it was.
const NOTICEABLE: Duration = Duration::from_millis(250);
const TICK: Duration = Duration::from_millis(100);

/// Does the work, with a spinner on standard error if that is a terminal.
pub fn with_spinner<T>(message: String, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let lasts = |time| done.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if lasts(NOTICEABLE) {
                let spinner = ProgressBar::new_spinner().with_message(message);
                while lasts(TICK) {
                    spinner.tick();
                }
                spinner.finish_and_clear();
            }
        });
        work()
    })
}
