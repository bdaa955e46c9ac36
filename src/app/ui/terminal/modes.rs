//! Takes the terminal over and gives it back.

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style::Print};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{panic, thread};

/// Has the terminal mark a paste, so that it is not taken for keys. A console cannot pass that on.
const MARK_PASTES: &str = if cfg!(unix) { "\x1b[?2004h" } else { "" };
const UNMARK_PASTES: &str = if cfg!(unix) { "\x1b[?2004l" } else { "" };

// Statics, so that the panic hook can reach them.
static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

/// Standard output without its shared buffer, where whatever a dead terminal had refused would
/// stay and fail every later flush.
#[cfg(unix)]
fn screen() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    static SCREEN: std::sync::OnceLock<std::fs::File> = std::sync::OnceLock::new();
    if let Some(screen) = SCREEN.get() {
        return Ok(screen);
    }
    let copy = io::stdout().as_fd().try_clone_to_owned()?;
    Ok(SCREEN.get_or_init(|| copy.into()))
}

#[cfg(not(unix))]
fn screen() -> io::Result<impl Write> {
    Ok(io::stdout())
}

pub fn is_taken() -> bool {
    TAKEN.load(Relaxed)
}

pub fn take() -> io::Result<()> {
    // After a stop that could not be caught, the shell has changed the modes behind our back.
    restore();
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Relaxed);
    let mut screen = screen()?;
    execute!(screen, EnterAlternateScreen, cursor::Hide, DisableLineWrap, Print(MARK_PASTES))
}

pub fn capture_mouse(wanted: bool) -> io::Result<()> {
    match (MOUSE.swap(wanted, Relaxed), wanted) {
        (false, true) => screen().and_then(|mut screen| execute!(screen, EnableMouseCapture)),
        (true, false) => screen().and_then(|mut screen| execute!(screen, DisableMouseCapture)),
        _ => Ok(()),
    }
}

/// Errors are ignored: a terminal that is gone needs no restoring, and cannot be told so.
pub fn restore() {
    if TAKEN.swap(false, Relaxed) {
        let _ = capture_mouse(false);
        let plain = Print(format!("\x1b[0m{UNMARK_PASTES}"));
        let _ = screen().and_then(|mut screen| {
            execute!(screen, plain, EnableLineWrap, cursor::Show, LeaveAlternateScreen)
        });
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
    let mut out = screen()?;
    out.write_all(text.as_bytes())?;
    out.flush()
}
