//! Gathers input and signals into one channel, so that the game sleeps until either comes.

use crate::app::ui::Input;
use std::io;
use std::sync::mpsc::{self, Receiver};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "a console reports only some of these"))]
pub enum TerminalEvent {
    Input(Input),
    Paste(String),
    /// Bytes that are no key we know, spelt out for the player.
    Unknown(String),
    /// The answer to asking where the cursor is: its column, from 0.
    CursorColumn(u32),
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
    super::unix::watch(sender)?;
    #[cfg(not(unix))]
    std::thread::Builder::new()
        .name("input".into())
        .spawn(move || super::console::read(&sender))?;
    Ok(receiver)
}
