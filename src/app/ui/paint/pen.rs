//! Tracks the terminal's cursor and colours, so as to send only what changes. ratatui's backend
//! sends both colours whenever either changes, and moves the cursor only the long way.

use ratatui::style::{Color, Modifier};
use std::fmt::Write;
use unicode_width::UnicodeWidthChar;

/// A cell as the terminal shows it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shown {
    pub glyph: char,
    pub accents: [Option<char>; 2],
    pub fg: Color,
    pub bg: Color,
    pub modifier: Modifier,
}

impl Shown {
    pub fn glyphs(self) -> impl Iterator<Item = char> {
        [self.glyph].into_iter().chain(self.accents.into_iter().flatten())
    }
}

pub struct Pen {
    out: String,
    cursor: Option<(usize, usize)>,
    /// The colours and modifiers in force.
    last: Shown,
}

impl Pen {
    pub fn new(clear: bool) -> Pen {
        let out = if clear { "\x1b[0m\x1b[2J" } else { "" }.into();
        Pen { out, cursor: None, last: Shown::default() }
    }

    pub fn write(&mut self, x: usize, y: usize, cell: Shown) {
        // Writing to a string cannot fail.
        let _ = match self.cursor {
            Some(cursor) if cursor == (x, y) => Ok(()),
            Some((from, row)) if row == y && from < x => write!(self.out, "\x1b[{}C", x - from),
            _ => write!(self.out, "\x1b[{};{}H", y + 1, x + 1),
        };
        self.restyle(cell);
        self.out.extend(cell.glyphs());
        // After anything but a plain one-column glyph, the cursor's place is not to be trusted.
        let plain = cell.accents[0].is_none() && cell.glyph.width() == Some(1);
        self.cursor = plain.then_some((x + 1, y));
    }

    pub fn finish(self) -> String {
        if self.out.is_empty() { self.out } else { self.out + "\x1b[0m" }
    }

    fn restyle(&mut self, cell: Shown) {
        let start = self.out.len();
        self.out.push_str("\x1b[");
        if !cell.modifier.contains(self.last.modifier) {
            self.out.push_str("0;");
            self.last = Shown::default();
        }
        let codes = [(Modifier::BOLD, "1;"), (Modifier::DIM, "2;"), (Modifier::REVERSED, "7;")];
        let added = cell.modifier.difference(self.last.modifier);
        self.out.extend(codes.iter().filter(|code| added.contains(code.0)).map(|code| code.1));
        self.last.modifier = cell.modifier;
        if cell.fg != self.last.fg && cell.glyph != ' ' {
            self.last.fg = cell.fg;
            self.colour(30, cell.fg);
        }
        if cell.bg != self.last.bg {
            self.last.bg = cell.bg;
            self.colour(40, cell.bg);
        }
        match self.out.pop() {
            Some(';') => self.out.push('m'),
            _ => self.out.truncate(start),
        }
    }

    fn colour(&mut self, base: u8, colour: Color) {
        let _ = match colour {
            Color::Rgb(r, g, b) => write!(self.out, "{};2;{r};{g};{b};", base + 8),
            Color::Indexed(index @ ..8) => write!(self.out, "{};", base + index),
            Color::Indexed(index @ ..16) => write!(self.out, "{};", base + 52 + index),
            Color::Indexed(index) => write!(self.out, "{};5;{index};", base + 8),
            _ => write!(self.out, "{};", base + 9),
        };
    }
}
