//! Scrolls lines that are only to be read.

use super::Spans;
use crate::app::ui::{Canvas, Input, Key, Keymap, MouseKind};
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

    /// Tells whether the input was one that scrolls.
    pub fn handle(&mut self, input: Input, keymap: &Keymap) -> bool {
        let page = self.height as isize;
        let lines = match input {
            Input::Key(Key::PageUp) => -page,
            Input::Key(Key::PageDown) => page,
            Input::Key(Key::Home) => isize::MIN,
            Input::Key(Key::End) => isize::MAX,
            Input::Key(key) if keymap.direction(key) == Some(Dir::North) => -1,
            Input::Key(key) if keymap.direction(key) == Some(Dir::South) => 1,
            Input::Mouse(mouse) if mouse.kind == MouseKind::ScrollUp => -3,
            Input::Mouse(mouse) if mouse.kind == MouseKind::ScrollDown => 3,
            _ => return false,
        };
        self.first_shown = self.first_shown.saturating_add_signed(lines);
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas, lines: &[Spans]) {
        self.height = canvas.height() as usize;
        let last_start = lines.len().saturating_sub(self.height);
        self.first_shown = self.first_shown.min(last_start);
        for (y, line) in (0..canvas.height()).zip(&lines[self.first_shown..]) {
            line.draw(canvas, 0, y);
        }
        let (right, style) = (canvas.width() - 1, canvas.theme.key);
        if self.first_shown > 0 {
            canvas.put(right, 0, '↑', style);
        }
        if self.first_shown < last_start {
            canvas.put(right, canvas.height() - 1, '↓', style);
        }
    }
}
