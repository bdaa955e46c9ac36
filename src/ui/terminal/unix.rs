//! Signals, hang-ups and job control.

use super::events::Event;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use std::sync::mpsc::Sender;
use std::{io, thread};

pub fn watch(sender: &Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let on_signal = sender.clone();
    thread::Builder::new().name("signals".into()).spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Resume,
                _ => Event::Quit,
            })
        })
    })?;
    Ok(())
}

pub fn has_job_control() -> bool {
    true
}

pub fn suspend_job() -> io::Result<()> {
    signal_hook::low_level::raise(SIGTSTP)
}

/// Returns when the process is continued, which also brings an [`Event::Resume`].
pub fn stop() -> io::Result<()> {
    signal_hook::low_level::raise(SIGSTOP)
}
