//! Takes the terminal over and gives it back.

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style::Print};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{panic, thread};

// Statics, so that the panic hook can reach them.
static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

pub fn is_taken() -> bool {
    TAKEN.load(Relaxed)
}

pub fn take() -> io::Result<()> {
    // After a stop that could not be caught, the shell has changed the modes behind our back.
    restore();
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Relaxed);
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)
}

pub fn capture_mouse(wanted: bool) -> io::Result<()> {
    match (MOUSE.swap(wanted, Relaxed), wanted) {
        (false, true) => execute!(io::stdout(), EnableMouseCapture),
        (true, false) => execute!(io::stdout(), DisableMouseCapture),
        _ => Ok(()),
    }
}

/// Errors are ignored: a terminal that is gone needs no restoring, and cannot be told so.
pub fn restore() {
    if TAKEN.swap(false, Relaxed) {
        let _ = capture_mouse(false);
        let plain = Print("\x1b[0m");
        let _ = execute!(io::stdout(), plain, EnableLineWrap, cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// Makes sure that the message of a panic on this thread lands on the ordinary screen.
pub fn restore_on_panic() {
    let (report, drawing_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() == drawing_thread {
            restore();
        }
        report(info);
    }));
}

pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
