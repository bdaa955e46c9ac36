//! One whole picture, and the fewest bytes that turn the last picture into it.

use super::canvas::{color, is_wide};
use super::colour::quantise;
use super::{Canvas, Depth, Rgb, Theme, width_of};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use std::fmt::Write;

/// With no colour, a background brighter than this shows as reverse video.
const LIGHT_PAPER: i32 = 110;
/// With no colour, ink darker than this shows as dim.
const FAINT_INK: i32 = 100;

/// The default is no picture at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScreenBuffer {
    buffer: Buffer,
}

impl ScreenBuffer {
    /// Replaces the picture, in the colours that the theme's terminal has.
    pub fn draw(&mut self, size: (u16, u16), theme: &Theme, paint: impl FnOnce(&mut Canvas)) {
        let mut blank = Cell::new(" ");
        blank.set_fg(color(theme.text.fg)).set_bg(color(theme.background));
        self.buffer.resize(Rect::new(0, 0, size.0, size.1));
        self.buffer.content.fill(blank);
        paint(&mut Canvas::new(&mut self.buffer, theme));

        // Neighbours mostly share their colours, so the last answer is kept.
        let (mut last, mut covered) = (None, false);
        for cell in &mut self.buffer.content {
            let (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) = (cell.fg, cell.bg) else {
                continue;
            };
            let (ink, paper) = (Rgb(r, g, b), Rgb(red, green, blue));
            let known = last.filter(|&(asked, _)| asked == (ink, paper)).map(|(_, answer)| answer);
            (cell.fg, cell.bg) = known.unwrap_or_else(|| quantise(ink, paper, theme.depth));
            last = Some(((ink, paper), (cell.fg, cell.bg)));
            if cell.symbol() == " " {
                // Ink that cannot be seen must not count as a change.
                (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
            } else if theme.depth == Depth::None && ink.brightness() < FAINT_INK {
                cell.modifier = Modifier::DIM;
            }
            if theme.depth == Depth::None && paper.brightness() > LIGHT_PAPER {
                cell.modifier = cell.modifier.difference(Modifier::DIM) | Modifier::REVERSED;
            }
            // Otherwise the half under a wide glyph passes for a blank, and is never repainted.
            cell.modifier.set(Modifier::HIDDEN, covered);
            covered = cell.symbol().starts_with(is_wide);
        }
    }

    /// The escape sequences that change a terminal showing `shown` to show this.
    pub fn ansi_since(&self, shown: &ScreenBuffer) -> String {
        let mut pen = Pen::default();
        let cleared;
        let shown = if shown.buffer.area == self.buffer.area {
            &shown.buffer
        } else {
            pen.out.push_str("\x1b[0m\x1b[2J");
            cleared = Buffer::empty(self.buffer.area);
            &cleared
        };
        for (x, y, cell) in shown.diff(&self.buffer) {
            pen.go_to(x, y);
            pen.write(cell);
        }
        if !pen.out.is_empty() {
            pen.out.push_str("\x1b[0m");
        }
        pen.out
    }

    /// The picture without its colours or trailing spaces.
    #[cfg(test)]
    pub fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        let line = |row: &[Cell]| row.iter().map(Cell::symbol).collect::<String>();
        rows.map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }
}

/// Tracks the terminal's cursor and colours, so as to send only what changes. ratatui's backend
/// sends both colours whenever either changes, and moves the cursor only the long way.
#[derive(Default)]
struct Pen {
    out: String,
    cursor: Option<(u16, u16)>,
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    fn go_to(&mut self, x: u16, y: u16) {
        // Writing to a string cannot fail.
        let _ = match self.cursor.replace((x, y)) {
            Some(cursor) if cursor == (x, y) => Ok(()),
            Some((column, row)) if row == y && column < x => {
                write!(self.out, "\x1b[{}C", x - column)
            }
            _ => write!(self.out, "\x1b[{};{}H", y + 1, x + 1),
        };
    }

    fn write(&mut self, cell: &Cell) {
        let start = self.out.len();
        self.out.push_str("\x1b[");
        if !cell.modifier.contains(self.modifier) {
            self.out.push_str("0;");
            (self.fg, self.bg, self.modifier) = Default::default();
        }
        let codes = [(Modifier::BOLD, "1;"), (Modifier::DIM, "2;"), (Modifier::REVERSED, "7;")];
        let added = cell.modifier.difference(self.modifier);
        self.out.extend(codes.iter().filter(|code| added.contains(code.0)).map(|code| code.1));
        self.modifier = cell.modifier;
        if cell.fg != self.fg && cell.symbol() != " " {
            self.fg = cell.fg;
            self.colour(30, cell.fg);
        }
        if cell.bg != self.bg {
            self.bg = cell.bg;
            self.colour(40, cell.bg);
        }
        match self.out.pop() {
            Some(';') => self.out.push('m'),
            _ => self.out.truncate(start),
        }
        self.out.push_str(cell.symbol());
        // After anything but a plain one-column glyph, the cursor's place is not to be trusted.
        let plain = cell.symbol().chars().count() == 1 && width_of(cell.symbol()) == 1;
        self.cursor = self.cursor.filter(|_| plain).map(|(x, y)| (x + 1, y));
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
