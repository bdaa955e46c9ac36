//! The stack of screens. It knows nothing of terminals, so tests drive it as players do.

use super::paint::ScreenBuffer;
use super::widgets::wrap;
use super::{App, Canvas, Input, Key, MouseKind};
use crate::engine::text::printable;
use std::time::Duration;

/// The least room that screens are laid out for.
pub const MIN_SIZE: (u16, u16) = (80, 24);
/// A larger terminal is used only in part, which bounds the memory for a frame.
const MAX_SIZE: (u16, u16) = (600, 200);

/// Ctrl-C, Ctrl-Z and Ctrl-L never reach a screen.
pub trait Screen {
    /// Says where the cursor belongs, with [`Canvas::point`]. May note where things went, for the
    /// mouse. Several inputs can come between two draws.
    fn draw(&mut self, canvas: &mut Canvas, app: &App);

    fn handle(&mut self, input: Input, app: &mut App) -> Transition;

    /// Whether characters go into a text field just now. Only then does a paste arrive, as keys.
    fn is_typing(&self) -> bool {
        false
    }

    /// How soon the screen wants an [`Input::Tick`], while it is on top.
    fn timer(&self) -> Option<Duration> {
        None
    }

    /// After [`Transition::Next`], gives up what this screen holds to the one that takes its place.
    fn next(self: Box<Self>, _app: &mut App) -> Option<Box<dyn Screen>> {
        None
    }

    /// The screen above has gone, and this one is on top again.
    fn uncovered(&mut self, _context: &mut App) -> Transition {
        Transition::Stay
    }

    /// The program is ending with this screen open: by Ctrl-C, [`Transition::Quit`], a signal, a
    /// hang-up or a panic. Keep what must be kept. Any line returned is printed afterwards.
    fn closing(&mut self, _context: &App) -> Option<String> {
        None
    }

    /// Lets a test tell where it has got to.
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap()
    }
}

#[must_use]
pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    /// Popping the last screen quits.
    Pop,
    Replace(Box<dyn Screen>),
    /// Replaces the screen with its [`Screen::next`], or pops it if it has none.
    Next,
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Transition {
        Transition::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Transition {
        Transition::Replace(Box::new(screen))
    }
}

pub(super) struct Shell {
    pub app: App,
    pub screens: Vec<Box<dyn Screen>>,
    pub size: (u16, u16),
    /// Lines to print once the terminal is restored.
    pub farewells: Vec<String>,
}

impl Shell {
    pub fn new(app: App, screens: Vec<Box<dyn Screen>>) -> Shell {
        Shell { app, screens, size: MIN_SIZE, farewells: Vec::new() }
    }

    pub fn resize(&mut self, (width, height): (u16, u16)) {
        self.size = (width.min(MAX_SIZE.0), height.min(MAX_SIZE.1));
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn timer(&self) -> Option<Duration> {
        self.screens.last()?.timer()
    }

    fn is_cramped(&self) -> bool {
        self.size.0 < MIN_SIZE.0 || self.size.1 < MIN_SIZE.1
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Key(Key::QUIT) => return self.close(),
            Input::Tick => {}
            // Nobody should play blind.
            _ if self.is_cramped() => return,
            Input::Mouse(mouse) if mouse.kind != MouseKind::Click => {}
            _ => (self.app.notice, self.app.advice) = (None, None),
        }
        let Some(top) = self.screens.last_mut() else { return };
        let mut transition = top.handle(input, &mut self.app);
        if let Transition::Next = transition {
            let next = self.screens.pop().and_then(|screen| screen.next(&mut self.app));
            transition = next.map_or_else(|| self.uncover(), Transition::Push);
        }
        while let Transition::Pop = transition {
            self.screens.pop();
            transition = self.uncover();
        }
        match transition {
            Transition::Stay | Transition::Pop | Transition::Next => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Transition::Quit => self.close(),
        }
    }

    /// Types the text as one line, so that a line break in it confirms nothing.
    pub fn paste(&mut self, text: &str) {
        if self.screens.last().is_some_and(|top| top.is_typing()) {
            let line = printable(&text.trim_matches(['\r', '\n']).replace("\r\n", "\n"));
            line.chars().for_each(|typed| self.handle(Input::Key(Key::Char(typed))));
        } else {
            self.app.advice =
                Some("Pasted text is ignored here. Only a text field takes it.".into());
        }
    }

    fn uncover(&mut self) -> Transition {
        self.screens.last_mut().map_or(Transition::Stay, |top| top.uncovered(&mut self.app))
    }

    /// Ends every screen, from the top down.
    pub fn close(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            self.farewells.extend(screen.closing(&self.app));
        }
        // No screen is left to show it on.
        self.farewells.extend(self.app.notice.take());
    }

    pub fn draw(&mut self, frame: &mut ScreenBuffer) {
        let (cramped, (width, height)) = (self.is_cramped(), self.size);
        let app = &self.app;
        frame.avoids_ambiguous = app.has_wide_glyphs();
        frame.draw(self.size, &app.theme, |canvas| {
            if cramped {
                let (columns, rows) = MIN_SIZE;
                let text = format!(
                    "Terminal too small: {width}x{height}. Lampblack needs {columns}x{rows}.\n\
                     Enlarge it to carry on, or press Ctrl-C to quit."
                );
                canvas.paragraph(0, 0, canvas.width(), &text, app.theme.text);
                canvas.point(0, 0);
            } else if let Some(top) = self.screens.last_mut() {
                top.draw(canvas, app);
                draw_notices(canvas, app);
            }
        });
    }
}

fn draw_notices(canvas: &mut Canvas, app: &App) {
    let lines = |text: &Option<String>| wrap(text.as_deref().unwrap_or(""), canvas.width() - 2);
    let (notice, advice) = (lines(&app.notice), lines(&app.advice));
    let above_keys = canvas.height() - 1 - advice.len() as i32;
    for (y, line) in (0..3).zip(notice).chain((above_keys..).zip(advice)) {
        canvas.fill(canvas.row(y), app.theme.notice);
        canvas.text(1, y, &line, app.theme.notice);
    }
}
