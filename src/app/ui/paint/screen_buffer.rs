//! One whole picture, and the fewest bytes that turn the last picture into it.

use super::canvas::{COVERED, color};
use super::colour::quantise;
use super::{Canvas, Depth, Rgb, Theme, ascii, width_of};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use std::fmt::Write;

/// With no colour, a background brighter than this shows as reverse video.
const LIGHT_PAPER: i32 = 110;
/// With no colour, ink darker than this shows as dim.
const FAINT_INK: i32 = 100;

/// Holds true colours and any glyph. Only the cells that change are fitted to the terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScreenBuffer {
    buffer: Buffer,
    /// `None` is no picture at all.
    theme: Option<Theme>,
}

impl ScreenBuffer {
    /// Replaces the picture.
    pub fn draw(&mut self, size: (u16, u16), theme: &Theme, paint: impl FnOnce(&mut Canvas)) {
        let mut blank = Cell::EMPTY;
        blank.set_fg(color(theme.text.fg)).set_bg(color(theme.background));
        self.theme = Some(*theme);
        self.buffer.resize(Rect::new(0, 0, size.0, size.1));
        self.buffer.content.fill(blank);
        paint(&mut Canvas::new(&mut self.buffer, theme));
    }

    /// The escape sequences that change a terminal showing `shown` to show this.
    pub fn ansi_since(&self, shown: &ScreenBuffer) -> String {
        let mut pen = Pen::default();
        let alike = (shown.buffer.area, shown.theme) == (self.buffer.area, self.theme);
        if !alike {
            pen.out.push_str("\x1b[0m\x1b[2J");
        }
        for (index, cell) in self.buffer.content.iter().enumerate() {
            let old = if alike { shown.buffer.content.get(index) } else { None };
            if old == Some(cell) || cell.modifier.contains(COVERED) {
                continue;
            }
            let cell = self.fitted(cell);
            if cell != old.map_or(Cell::EMPTY, |old| self.fitted(old)) {
                pen.go_to(self.buffer.pos_of(index));
                pen.write(&cell);
            }
        }
        if !pen.out.is_empty() {
            pen.out.push_str("\x1b[0m");
        }
        pen.out
    }

    /// The cell in the glyphs and colours that the terminal has.
    fn fitted(&self, cell: &Cell) -> Cell {
        let mut cell = cell.clone();
        let (Some(theme), Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) =
            (&self.theme, cell.fg, cell.bg)
        else {
            return cell;
        };
        let (ink, paper) = (Rgb(r, g, b), Rgb(red, green, blue));
        (cell.fg, cell.bg) = quantise(ink, paper, theme.depth);
        if theme.ascii {
            cell.set_char(cell.symbol().chars().next().map_or(' ', ascii::stand_in));
        }
        if cell.symbol() == " " {
            // Ink that cannot be seen must not count as a change.
            (cell.fg, cell.modifier) = (Color::Reset, cell.modifier & COVERED);
        } else if theme.depth == Depth::None && ink.brightness() < FAINT_INK {
            cell.modifier = Modifier::DIM;
        }
        if theme.depth == Depth::None && paper.brightness() > LIGHT_PAPER {
            cell.modifier = cell.modifier.difference(Modifier::DIM) | Modifier::REVERSED;
        }
        cell
    }

    /// The picture without its colours or trailing spaces.
    #[cfg(test)]
    pub fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        let glyph = |cell: &Cell| self.fitted(cell).symbol().to_owned();
        let line = |row: &[Cell]| row.iter().map(glyph).collect::<String>();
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
    fn go_to(&mut self, (x, y): (u16, u16)) {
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
        self.cursor = if plain { self.cursor.map(|(x, y)| (x + 1, y)) } else { None };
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
