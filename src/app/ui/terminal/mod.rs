//! Runs the screens in a real terminal.

#[cfg(any(test, not(unix)))]
mod console;
mod events;
mod modes;
pub(super) mod terminfo;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;

use super::input::TerminalEvent;
use super::paint::ScreenBuffer;
use super::shell::{MIN_SIZE, Shell};
use super::{App, Input, Key, Screen};
use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The longest that a burst of input may keep the screen from being drawn.
const BURST: Duration = Duration::from_millis(30);
/// Glyphs of ambiguous width, of each kind that the game draws.
const WIDTH_SAMPLE: [char; 4] = ['·', '─', '→', '●'];

#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error("this needs a terminal, but standard {0} is not one; `lampblack sim` plays without")]
    Missing(&'static str),
    #[error("this needs a terminal that can move its cursor, but TERM is `dumb`")]
    Dumb,
    #[error("the terminal cannot be used: {0}")]
    Io(#[from] io::Error),
}

/// Lets a command fail before it creates a save. [`run`] checks too.
pub fn require_terminal() -> Result<(), TerminalError> {
    if !io::stdin().is_terminal() {
        Err(TerminalError::Missing("input"))
    } else if !io::stdout().is_terminal() {
        Err(TerminalError::Missing("output"))
    } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Err(TerminalError::Dumb)
    } else {
        Ok(())
    }
}

/// Shows the screens, the last on top, until none is left. The terminal is restored on every way
/// out, and then the screens' farewells are printed. Call it once in a process.
pub fn run(app: App, screens: Vec<Box<dyn Screen>>) -> Result<(), TerminalError> {
    require_terminal()?;
    let events = events::listen()?;
    modes::restore_on_panic();
    let mut event_loop = EventLoop {
        shell: Shell::new(app, screens),
        shown: ScreenBuffer::default(),
        next: ScreenBuffer::default(),
        tick_at: None,
        has_asked_width: false,
    };
    let ending = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run(&events)));
    // Work is kept first, since restoring a stalled terminal can block.
    event_loop.shell.close();
    modes::restore();
    for line in &event_loop.shell.farewells {
        // After a hang-up there is nobody to tell.
        let _ = modes::write(&format!("{}\n", crate::engine::text::printable(line)));
    }
    Ok(ending.unwrap_or_else(|payload| panic::resume_unwind(payload))?)
}

struct EventLoop {
    shell: Shell,
    shown: ScreenBuffer,
    next: ScreenBuffer,
    tick_at: Option<Instant>,
    has_asked_width: bool,
}

impl EventLoop {
    fn run(&mut self, events: &Receiver<TerminalEvent>) -> io::Result<()> {
        self.take_terminal()?;
        while self.shell.is_running() {
            // A terminal that cannot be written to has hung up, which is an ordinary way out.
            if modes::is_taken() && self.draw().is_err() {
                break;
            }
            let first = self.wait(events);
            let started = Instant::now();
            self.handle(first)?;
            while self.shell.is_running()
                && started.elapsed() < BURST
                && let Ok(event) = events.try_recv()
            {
                self.handle(event)?;
            }
        }
        Ok(())
    }

    /// Sleeps until there is an event or a tick is due. Input does not put a tick off.
    fn wait(&mut self, events: &Receiver<TerminalEvent>) -> TerminalEvent {
        let now = Instant::now();
        let wanted = self.shell.timer().and_then(|delay| now.checked_add(delay));
        self.tick_at = wanted.map(|wanted| self.tick_at.map_or(wanted, |due| due.min(wanted)));
        let Some(due) = self.tick_at else { return events.recv().unwrap_or(TerminalEvent::Quit) };
        match events.recv_timeout(due.saturating_duration_since(now)) {
            Ok(event) => event,
            Err(RecvTimeoutError::Disconnected) => TerminalEvent::Quit,
            Err(RecvTimeoutError::Timeout) => {
                self.tick_at = None;
                TerminalEvent::Input(Input::Tick)
            }
        }
    }

    fn handle(&mut self, event: TerminalEvent) -> io::Result<()> {
        match event {
            TerminalEvent::Input(Input::Key(Key::REDRAW)) | TerminalEvent::Resize => self.measure(),
            #[cfg(unix)]
            TerminalEvent::Input(Input::Key(Key::SUSPEND)) => {
                if unix::has_job_control() {
                    modes::restore();
                    unix::suspend_job()?;
                } else {
                    self.shell.app.notify("There is no shell to suspend to. Ctrl-C quits.");
                }
            }
            #[cfg(unix)]
            TerminalEvent::Suspend => {
                modes::restore();
                unix::stop()?;
            }
            #[cfg(unix)]
            TerminalEvent::Resume => {
                // A hang-up continues the process too, and leaves no terminal to take.
                if self.take_terminal().is_err() {
                    self.shell.close();
                }
            }
            TerminalEvent::Input(input) => self.shell.handle(input),
            TerminalEvent::Paste(text) => self.shell.paste(&text),
            TerminalEvent::Unknown(bytes) => self.shell.app.report_unknown(&bytes),
            TerminalEvent::CursorColumn(column) => {
                self.shell.app.set_wide_glyphs(column as usize > WIDTH_SAMPLE.len());
                self.shown = ScreenBuffer::default();
            }
            TerminalEvent::Quit => self.shell.close(),
        }
        Ok(())
    }

    fn take_terminal(&mut self) -> io::Result<()> {
        modes::take()?;
        self.measure();
        Ok(())
    }

    /// Reads the size, and forgets what is on the screen so that all of it is drawn again.
    fn measure(&mut self) {
        // A serial line or a bare pseudo-terminal reports no size at all.
        let size = crossterm::terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0);
        self.shell.resize(size.unwrap_or(MIN_SIZE));
        self.shown = ScreenBuffer::default();
    }

    fn draw(&mut self) -> io::Result<()> {
        modes::capture_mouse(self.shell.app.settings().mouse)?;
        self.shell.draw(&mut self.next);
        let changes = self.width_question() + &self.next.ansi_and_cursor_since(&self.shown);
        std::mem::swap(&mut self.shown, &mut self.next);
        modes::write(&changes)
    }

    /// Once, prints some glyphs and asks where that left the cursor. Nothing waits for the answer,
    /// and the frame that follows wipes them.
    fn width_question(&mut self) -> String {
        if self.has_asked_width || cfg!(not(unix)) || !self.shell.app.wants_unicode() {
            return String::new();
        }
        (self.has_asked_width, self.shown) = (true, ScreenBuffer::default());
        // An answer from the first row would read as F3 with a modifier.
        format!("\x1b[2;1H{}\x1b[6n", String::from_iter(WIDTH_SAMPLE))
    }
}
