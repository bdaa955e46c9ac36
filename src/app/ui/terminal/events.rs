//! Gathers keys and signals into one channel. Input is read on a thread of its own, because
//! crossterm never returns from reading a terminal that has hung up.

use crate::app::ui::Input;
use crate::app::ui::input::{keys_of, mouse_of};
use crossterm::event::Event as Raw;
use std::io;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::time::Duration;

pub enum TerminalEvent {
    Input(Input),
    Resize,
    Quit,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
}

pub fn listen() -> io::Result<Receiver<TerminalEvent>> {
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    super::unix::watch(&sender)?;
    // Makes crossterm watch for resizes now, so that none is missed before the thread is running.
    crossterm::event::poll(Duration::ZERO)?;
    std::thread::Builder::new().name("input".into()).spawn(move || read(&sender))?;
    Ok(receiver)
}

fn read(sender: &Sender<TerminalEvent>) -> Result<(), SendError<TerminalEvent>> {
    loop {
        let send = |input| sender.send(TerminalEvent::Input(input));
        match crossterm::event::read() {
            Ok(Raw::Key(key)) => keys_of(key).map(Input::Key).try_for_each(send)?,
            Ok(Raw::Mouse(mouse)) => mouse_of(mouse).map(Input::Mouse).map_or(Ok(()), send)?,
            Ok(Raw::Resize(..)) => sender.send(TerminalEvent::Resize)?,
            Ok(_) => {}
            Err(_) => return sender.send(TerminalEvent::Quit),
        }
    }
}
