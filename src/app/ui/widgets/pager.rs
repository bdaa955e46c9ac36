//! Scrolls lines that are only to be read.

use super::Spans;
use crate::app::ui::{Canvas, Input, Key, Keymap};
use crate::engine::grid::Dir;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pager {
    first_shown: usize,
    height: usize,
}

impl Pager {
    pub fn at_end() -> Pager {
        Pager { first_shown: usize::MAX, height: 0 }
    }

    pub fn scroll(&mut self, lines: isize) {
        self.first_shown = self.first_shown.saturating_add_signed(lines);
    }

    pub fn turn(&mut self, pages: isize) {
        self.scroll(pages * self.height as isize);
    }

    /// Tells whether the input was one that scrolls.
    pub fn handle(&mut self, input: Input, keymap: &Keymap) -> bool {
        let lines = if let Input::Mouse(_) = input { 3 } else { 1 };
        match (input, input.direction(keymap)) {
            (Input::Key(Key::PageUp), _) => self.turn(-1),
            (Input::Key(Key::PageDown), _) => self.turn(1),
            (Input::Key(Key::Home), _) => self.scroll(isize::MIN),
            (Input::Key(Key::End), _) => self.scroll(isize::MAX),
            (_, Some(Dir::North)) => self.scroll(-lines),
            (_, Some(Dir::South)) => self.scroll(lines),
            _ => return false,
        }
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas, lines: &[Spans]) {
        self.height = canvas.height() as usize;
        let last_start = lines.len().saturating_sub(self.height);
        self.first_shown = self.first_shown.min(last_start);
        for (y, line) in (0..canvas.height()).zip(&lines[self.first_shown..]) {
            line.draw(canvas, 0, y);
        }
        canvas.point(0, 0);
        let (right, style) = (canvas.width() - 1, canvas.theme.key);
        if self.first_shown > 0 {
            canvas.put(right, 0, '↑', style);
        }
        if self.first_shown < last_start {
            canvas.put(right, canvas.height() - 1, '↓', style);
        }
    }
}
