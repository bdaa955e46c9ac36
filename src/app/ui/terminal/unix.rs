//! Reading the terminal, signals and job control.

use crate::app::ui::decoder::{Decoder, Dialect};
use crate::app::ui::input::TerminalEvent;
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use std::fs::File;
use std::io::ErrorKind::{Interrupted, UnexpectedEof, WouldBlock};
use std::io::Read;
use std::os::fd::{AsFd, AsRawFd};
use std::sync::mpsc::{SendError, Sender};
use std::{env, io, thread};

pub fn watch(sender: Sender<TerminalEvent>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let on_signal = sender.clone();
    thread::Builder::new().name("signals".into()).spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => TerminalEvent::Suspend,
                SIGCONT => TerminalEvent::Resume,
                SIGWINCH => TerminalEvent::Resize,
                _ => TerminalEvent::Quit,
            })
        })
    })?;
    // Standard input's own buffer would hide bytes from `poll`.
    let terminal = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    thread::Builder::new().name("input".into()).spawn(move || read(&terminal, &sender)).map(drop)
}

fn read(terminal: &File, sender: &Sender<TerminalEvent>) -> Result<(), SendError<TerminalEvent>> {
    let mut decoder = Decoder::new(Dialect::of(&env::var("TERM").unwrap_or_default()));
    loop {
        match next_events(terminal, &mut decoder) {
            Ok(events) => events.into_iter().try_for_each(|event| sender.send(event))?,
            Err(error) if matches!(error.kind(), Interrupted | WouldBlock) => {}
            // The terminal is gone. SIGHUP goes to the shell, which need not pass it on.
            Err(_) => return sender.send(TerminalEvent::Quit),
        }
    }
}

fn next_events(mut terminal: &File, decoder: &mut Decoder) -> io::Result<Vec<TerminalEvent>> {
    let mut watched = [pollfd { fd: terminal.as_raw_fd(), events: POLLIN, revents: 0 }];
    let ready = poll(&mut watched, decoder.patience()).map_err(|error| match error {
        filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error) => error,
        other => io::Error::other(other),
    })?;
    if ready == 0 {
        return Ok(decoder.give_up());
    }
    let mut bytes = [0; 4096];
    match terminal.read(&mut bytes)? {
        0 => Err(UnexpectedEof.into()),
        count => Ok(decoder.feed(&bytes[..count])),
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
