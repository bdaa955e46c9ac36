//! One whole picture, and the fewest bytes that turn the last picture into it.

use super::colour::quantise;
use super::pen::{Pen, Shown};
use super::{Canvas, Depth, Rgb, Style, Theme, ascii};
use crate::engine::grid::Pos;
use ratatui::style::{Color, Modifier};

/// With no colour, a background brighter than this shows as reverse video.
const LIGHT_PAPER: i32 = 110;
/// With no colour, ink darker than this shows as dim.
const FAINT_INK: i32 = 100;

/// Plain data, since every cell is filled, drawn and compared for each key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ScreenCell {
    pub glyph: char,
    pub accents: [Option<char>; 2],
    pub ink: Rgb,
    pub paper: Rgb,
    pub bold: bool,
    /// It lies under the right half of a wide glyph.
    pub covered: bool,
}

impl ScreenCell {
    pub fn new(glyph: char, Style { fg, bg, bold }: Style, paper: Rgb) -> ScreenCell {
        let paper = bg.unwrap_or(paper);
        ScreenCell { glyph, accents: [None; 2], ink: fg, paper, bold, covered: false }
    }

    /// In the glyphs and colours that the terminal has.
    fn fitted(self, theme: &Theme) -> Shown {
        let glyph = if theme.ascii { ascii::stand_in(self.glyph) } else { self.glyph };
        let (mut fg, bg) = quantise(self.ink, self.paper, theme.depth);
        let mut modifier = if self.bold { Modifier::BOLD } else { Modifier::empty() };
        if glyph == ' ' {
            // Ink that cannot be seen must not count as a change.
            (fg, modifier) = (Color::Reset, Modifier::empty());
        } else if theme.depth == Depth::None && self.ink.brightness() < FAINT_INK {
            modifier = Modifier::DIM;
        }
        if theme.depth == Depth::None && self.paper.brightness() > LIGHT_PAPER {
            modifier = modifier.difference(Modifier::DIM) | Modifier::REVERSED;
        }
        Shown { glyph, accents: self.accents, fg, bg, modifier }
    }
}

/// Holds true colours and any glyph. Only the cells that change are fitted to the terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScreenBuffer {
    cells: Vec<ScreenCell>,
    /// The size and the theme. `None` is no picture at all.
    format: Option<((u16, u16), Theme)>,
    cursor: Option<Pos>,
    /// The terminal would give two columns to glyphs of ambiguous width, so ASCII stands in.
    pub avoids_ambiguous: bool,
}

impl ScreenBuffer {
    /// Replaces the picture.
    pub fn draw(&mut self, size: (u16, u16), theme: &Theme, paint: impl FnOnce(&mut Canvas)) {
        let blank = ScreenCell::new(' ', theme.text, theme.background);
        self.format = Some((size, *theme));
        self.cells.clear();
        self.cells.resize(usize::from(size.0) * usize::from(size.1), blank);
        self.cursor = None;
        paint(&mut Canvas::new(&mut self.cells, &mut self.cursor, size, theme));
        if self.avoids_ambiguous {
            for cell in self.cells.iter_mut().filter(|cell| ascii::is_ambiguous(cell.glyph)) {
                cell.glyph = ascii::stand_in(cell.glyph);
            }
        }
    }

    /// As [`ScreenBuffer::ansi_since`], with the cursor hidden meanwhile and then put in its place.
    pub fn ansi_and_cursor_since(&self, shown: &ScreenBuffer) -> String {
        let changes = self.ansi_since(shown);
        match self.cursor {
            _ if changes.is_empty() && self.cursor == shown.cursor => changes,
            Some(at) => format!("\x1b[?25l{changes}\x1b[{};{}H\x1b[?25h", at.y + 1, at.x + 1),
            None => format!("\x1b[?25l{changes}"),
        }
    }

    /// The escape sequences that change a terminal showing `shown` to show this.
    pub fn ansi_since(&self, shown: &ScreenBuffer) -> String {
        let Some(((width, _), theme)) = &self.format else { return String::new() };
        let before = if shown.format == self.format { &shown.cells[..] } else { &[] };
        let (mut pen, width) = (Pen::new(before.is_empty()), usize::from(*width));
        for (index, cell) in self.cells.iter().enumerate() {
            let old = before.get(index);
            if old == Some(cell) || cell.covered {
                continue;
            }
            let cell = cell.fitted(theme);
            if old.is_none_or(|old| old.covered || old.fitted(theme) != cell) {
                pen.write(index % width, index / width, cell);
            }
        }
        pen.finish()
    }

    #[cfg(test)]
    pub fn cursor(&self) -> Option<Pos> {
        self.cursor
    }

    /// The picture without its colours or trailing spaces.
    #[cfg(test)]
    pub fn text(&self) -> String {
        let Some(((width, _), theme)) = &self.format else { return String::new() };
        let glyphs = |cell: &ScreenCell| cell.fitted(theme).glyphs();
        let line = |row: &[ScreenCell]| row.iter().flat_map(glyphs).collect::<String>();
        let rows = self.cells.chunks(usize::from(*width).max(1));
        rows.map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }
}
