//! Signals, hang-ups and job control.

use super::events::TerminalEvent;
use filedescriptor::{POLLERR, POLLHUP, poll, pollfd};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use std::os::fd::AsRawFd;
use std::sync::mpsc::Sender;
use std::{io, thread};

pub fn watch(sender: &Sender<TerminalEvent>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    thread::Builder::new().name("signals".into()).spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => TerminalEvent::Suspend,
                SIGCONT => TerminalEvent::Resume,
                _ => TerminalEvent::Quit,
            })
        })
    })?;
    let hang_up = move || {
        if wait_for_hang_up() {
            on_hang_up.send(TerminalEvent::Quit).ok();
        }
    };
    thread::Builder::new().name("hang-up".into()).spawn(hang_up).map(drop)
}

/// SIGHUP goes to the shell, which need not pass it on. Polling for no events at all sleeps
/// through every key and wakes only when the terminal is gone.
fn wait_for_hang_up() -> bool {
    let mut terminal = [pollfd { fd: io::stdin().as_raw_fd(), events: 0, revents: 0 }];
    loop {
        match poll(&mut terminal, None) {
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted => {}
            outcome => return outcome.is_ok() && terminal[0].revents & (POLLHUP | POLLERR) != 0,
        }
    }
}

/// A job that leads its session, as under `xterm -e`, has no shell that could bring it back.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Does what Ctrl-Z does outside raw mode, so that a script around the game stops too.
pub fn suspend_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Returns when the process is continued, which also brings an [`TerminalEvent::Resume`].
pub fn stop() -> io::Result<()> {
    signal_hook::low_level::raise(SIGSTOP)
}
