//! The screens as a page drives them: it sends a terminal's input, and asks for what to write.

use super::arrival::Arrival;
use super::link;
use crate::app::store::home::Home;
use crate::app::ui::campaign::Briefing;
use crate::app::ui::decoder::{Decoder, Dialect};
use crate::app::ui::input::TerminalEvent;
use crate::app::ui::menu::TitleScreen;
use crate::app::ui::paint::ScreenBuffer;
use crate::app::ui::shell::Shell;
use crate::app::ui::{App, Input, Key};

const MARK_PASTES_AND_NEVER_WRAP: &str = "\x1b[?2004h\x1b[?7l";
const REPORT_MOUSE: &str = "\x1b[?1003h\x1b[?1006h";
const IGNORE_MOUSE: &str = "\x1b[?1003l\x1b[?1006l";

pub struct Session {
    pub shell: Shell,
    shown: ScreenBuffer,
    next: ScreenBuffer,
    /// Whether the terminal reports the mouse, once it has been told.
    mouse: Option<bool>,
}

impl Session {
    pub fn new(home: Home) -> Session {
        let shell = Shell::new(App::in_page(home), Vec::new());
        let (shown, next) = Default::default();
        let mut session = Session { shell, shown, next, mouse: None };
        session.return_to_title();
        session
    }

    fn return_to_title(&mut self) {
        if self.shell.is_running() {
            self.shell.close();
        }
        self.shell.screens.push(Box::new(TitleScreen::new(&self.shell.app)));
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        self.shell.resize(size);
        self.shown = ScreenBuffer::default();
    }

    /// The page never sends half a sequence, so nothing has to be waited for.
    pub fn receive(&mut self, bytes: &[u8]) {
        let mut decoder = Decoder::new(Dialect::Xterm);
        let mut events = decoder.feed(bytes);
        events.extend(decoder.give_up());
        for event in events {
            match event {
                TerminalEvent::Input(Input::Key(Key::REDRAW | Key::SUSPEND)) => {}
                TerminalEvent::Input(input) => self.handle(input),
                TerminalEvent::Paste(text) => self.shell.paste(&text),
                TerminalEvent::Unknown(bytes) => self.shell.app.report_unknown(&bytes),
                _ => {}
            }
        }
    }

    /// A page cannot quit, so it goes back to the title menu.
    pub fn handle(&mut self, input: Input) {
        self.shell.handle(input);
        if !self.shell.is_running() {
            self.return_to_title();
        }
    }

    pub fn draw(&mut self) -> String {
        let wanted = self.shell.app.settings().mouse;
        let mut text = String::new();
        if self.mouse.replace(wanted) != Some(wanted) {
            text += MARK_PASTES_AND_NEVER_WRAP;
            text += if wanted { REPORT_MOUSE } else { IGNORE_MOUSE };
        }
        self.shell.draw(&mut self.next);
        text += &self.next.ansi_and_cursor_since(&self.shown);
        std::mem::swap(&mut self.shown, &mut self.next);
        text
    }

    /// Whatever is being played goes on unless the link is good. Tells whether it named a heist.
    pub fn follow(&mut self, query: &str) -> Result<bool, String> {
        let Some(commission) = link::read(query)? else { return Ok(false) };
        self.return_to_title();
        self.shell.screens.push(Box::new(Briefing::new(commission)));
        Ok(true)
    }

    /// The same for files, each with its name.
    pub fn open(&mut self, files: Vec<(String, Vec<u8>)>) -> Result<(), String> {
        let arrival = Arrival::examine(files)?;
        self.return_to_title();
        arrival.show(&mut self.shell).map_err(|cause| format!("It cannot be kept: {cause}."))
    }
}
