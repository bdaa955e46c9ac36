//! Gathers input and signals into one channel, so that the game sleeps until either comes.

use crate::app::ui::input::TerminalEvent;
use std::io;
use std::sync::mpsc::{self, Receiver};

pub fn listen() -> io::Result<Receiver<TerminalEvent>> {
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    super::unix::watch(sender)?;
    #[cfg(not(unix))]
    std::thread::Builder::new()
        .name("input".into())
        .spawn(move || super::console::read(&sender))?;
    Ok(receiver)
}
