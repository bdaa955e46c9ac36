//! Drives screens with no terminal, for tests.

use super::paint::ScreenBuffer;
use super::shell::Shell;
use super::{App, Input, Key, Mouse, MouseKind, Screen};
use crate::app::store::home::Home;
use crate::engine::grid::Pos;

/// An 80×24 terminal with a scratch home. It draws after every input, as the real one may.
pub struct Driver {
    pub(super) shell: Shell,
    pub frame: ScreenBuffer,
    _home: tempfile::TempDir,
}

impl Driver {
    pub fn new(screen: impl Screen + 'static) -> Driver {
        Driver::with(|_| Box::new(screen))
    }

    /// For a screen that is made from the context.
    pub fn with(screen: impl FnOnce(&mut App) -> Box<dyn Screen>) -> Driver {
        let home = tempfile::tempdir().unwrap();
        let mut app = App::headless(Home::at(home.path()));
        let screens = vec![screen(&mut app)];
        let shell = Shell::new(app, screens);
        let mut driver = Driver { shell, frame: ScreenBuffer::default(), _home: home };
        driver.resize(80, 24);
        driver
    }

    pub fn app(&mut self) -> &mut App {
        &mut self.shell.app
    }

    pub fn input(&mut self, input: Input) -> &mut Driver {
        self.shell.handle(input);
        self.shell.draw(&mut self.frame);
        self
    }

    /// Presses keys by name: `"Up Up x Space Ctrl-S Enter"`.
    pub fn press(&mut self, names: &str) -> &mut Driver {
        names.split_whitespace().fold(self, |d, name| d.input(Input::Key(name.parse().unwrap())))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Driver {
        text.chars().fold(self, |driver, c| driver.input(Input::Key(Key::Char(c))))
    }

    pub fn paste(&mut self, text: &str) -> &mut Driver {
        self.shell.paste(text);
        self.shell.draw(&mut self.frame);
        self
    }

    pub fn mouse(&mut self, kind: MouseKind, at: Pos) -> &mut Driver {
        self.input(Input::Mouse(Mouse { kind, at }))
    }

    /// Sends ticks, with no real waiting between them, until the screen wants no more.
    pub fn settle(&mut self) -> &mut Driver {
        let started = std::time::Instant::now();
        while self.shell.timer().is_some() {
            assert!(started.elapsed().as_secs() < 60, "the timer never stops:\n{}", self.text());
            self.input(Input::Tick);
            std::thread::yield_now();
        }
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Driver {
        self.shell.size = (width, height);
        self.shell.draw(&mut self.frame);
        self
    }

    /// How many screens are open; 0 once the program has ended.
    pub fn depth(&self) -> usize {
        self.shell.screens.len()
    }

    /// What would be printed after the program ends.
    pub fn farewells(&self) -> &[String] {
        &self.shell.farewells
    }

    pub fn text(&self) -> String {
        self.frame.text()
    }

    /// The row that the terminal's cursor is on, from the cursor onwards.
    #[track_caller]
    pub fn text_at_cursor(&self) -> String {
        let text = self.text();
        let at = self.frame.cursor().unwrap_or_else(|| panic!("there is no cursor:\n{text}"));
        text.lines().nth(at.y as usize).unwrap_or("").chars().skip(at.x as usize).collect()
    }

    /// Where some text starts on the screen.
    #[track_caller]
    pub fn find(&self, wanted: &str) -> Pos {
        let text = self.text();
        let found = (0..).zip(text.lines()).find_map(|(y, line)| {
            line.find(wanted).map(|at| Pos::new(line[..at].chars().count() as i32, y))
        });
        found.unwrap_or_else(|| panic!("{wanted:?} is not on the screen:\n{text}"))
    }

    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> &mut Driver {
        self.find(wanted);
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, unwanted: &str) -> &mut Driver {
        assert!(!self.text().contains(unwanted), "{unwanted:?} is on the screen:\n{}", self.text());
        self
    }
}
