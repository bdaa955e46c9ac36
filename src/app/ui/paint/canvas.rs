//! A window onto the frame. Whatever is drawn is clipped to it and safe to show.

use super::screen_buffer::ScreenCell;
use super::{Style, Theme};
use crate::app::ui::widgets::wrap;
use crate::engine::grid::{Pos, Rect};
use crate::engine::text::printable;
use ratatui::layout::{Constraint, Layout};
use unicode_width::UnicodeWidthChar;

/// The columns that text takes when drawn.
pub fn width_of(text: &str) -> i32 {
    text.chars().map(columns).sum()
}

fn columns(glyph: char) -> i32 {
    glyph.width().map_or(1, |width| width.min(2) as i32)
}

/// Positions count from the canvas's own top left, and may lie outside it.
pub struct Canvas<'a> {
    /// The whole screen, in rows of `stride` cells.
    cells: &'a mut [ScreenCell],
    stride: i32,
    cursor: &'a mut Option<Pos>,
    pub theme: &'a Theme,
    area: Rect,
    /// The part of `area` that is really on the screen.
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(
        cells: &'a mut [ScreenCell],
        cursor: &'a mut Option<Pos>,
        size: (u16, u16),
        theme: &'a Theme,
    ) -> Self {
        let area = Rect::sized(Pos::default(), size.0.into(), size.1.into());
        Canvas { cells, stride: area.width(), cursor, theme, area, clip: area }
    }

    pub fn width(&self) -> i32 {
        self.area.width()
    }

    pub fn height(&self) -> i32 {
        self.area.height()
    }

    /// Where this canvas lies on the whole screen, which is how the mouse counts.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// All of the canvas, in its own positions.
    pub fn bounds(&self) -> Rect {
        Rect::sized(Pos::default(), self.width(), self.height())
    }

    pub fn row(&self, y: i32) -> Rect {
        Rect::sized(Pos::new(0, y), self.width(), 1)
    }

    /// A rectangle in the middle, shrunk to fit if need be.
    pub fn middle(&self, width: i32, height: i32) -> Rect {
        let (width, height) = (width.min(self.width()), height.min(self.height()));
        let corner = Pos::new((self.width() - width) / 2, (self.height() - height) / 2);
        Rect::sized(corner, width, height)
    }

    /// Divides the canvas from top to bottom.
    pub fn rows<const N: usize>(&self, heights: [Constraint; N]) -> [Rect; N] {
        let column = ratatui::layout::Rect::new(0, 0, 1, self.height().max(0) as u16);
        let rows = Layout::vertical(heights).areas(column);
        rows.map(|row| Rect::sized(Pos::new(0, row.y.into()), self.width(), row.height.into()))
    }

    /// A canvas for part of this one.
    pub fn within(&mut self, part: Rect) -> Canvas<'_> {
        let area = Rect { min: part.min + self.area.min, max: part.max + self.area.min };
        Canvas {
            cells: self.cells,
            cursor: self.cursor,
            area,
            clip: area.intersection(self.clip),
            ..*self
        }
    }

    pub fn sub(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        self.within(Rect::sized(Pos::new(x, y), width, height))
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let at = Pos::new(x, y) + self.area.min;
        self.clip.contains(at).then(|| (at.y * self.stride + at.x) as usize)
    }

    /// Puts the terminal's cursor here, for screen readers and magnifiers. The last call wins, as
    /// what is drawn last is on top.
    pub fn point(&mut self, x: i32, y: i32) {
        if self.index(x, y).is_some() {
            *self.cursor = Some(Pos::new(x, y) + self.area.min);
        }
    }

    /// Draws one glyph that is a column wide.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let fits = matches!(glyph, ' '..='~') || glyph.width() == Some(1);
        self.set(x, y, if fits { glyph } else { char::REPLACEMENT_CHARACTER }, style);
    }

    fn set(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let Some(index) = self.index(x, y) else { return };
        let old = self.cells[index];
        // A wide glyph that loses either half is gone.
        if old.covered {
            self.cells[index - 1].glyph = ' ';
        }
        if let Some(right) = self.cells.get_mut(index + 1) {
            right.covered = false;
        }
        self.cells[index] = ScreenCell::new(glyph, style, old.paper);
    }

    fn set_wide(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        self.set(x + 1, y, ' ', style);
        self.set(x, y, ' ', style);
        if let Some((left, right)) = self.index(x, y).zip(self.index(x + 1, y)) {
            self.cells[left].glyph = glyph;
            self.cells[right].covered = !self.theme.ascii;
        }
    }

    /// Draws one line, and returns the column after it.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        let mut base = None;
        for glyph in printable(text).chars() {
            match columns(glyph) {
                0 => {
                    self.combine(base, glyph);
                    continue;
                }
                1 => self.set(x, y, glyph, style),
                _ => self.set_wide(x, y, glyph, style),
            }
            base = self.index(x, y);
            x += columns(glyph);
        }
        x
    }

    /// Adds an accent to a letter. Joiners and selectors are dropped: terminals disagree on
    /// how wide they make a glyph.
    fn combine(&mut self, letter: Option<usize>, mark: char) {
        let accent = !matches!(mark, '\u{2000}'..='\u{20ff}' | '\u{fe00}'..='\u{feff}');
        if accent
            && !self.theme.ascii
            && let Some(index) = letter
            && let Some(free) = self.cells[index].accents.iter_mut().find(|slot| slot.is_none())
        {
            *free = Some(mark);
        }
    }

    /// Draws pieces one after another, and returns the column after them.
    pub fn spans(&mut self, x: i32, y: i32, spans: &[(&str, Style)]) -> i32 {
        spans.iter().fold(x, |x, &(text, style)| self.text(x, y, text, style))
    }

    /// Like [`Canvas::text`], but a line wider than `width` is cut and ends in an ellipsis.
    pub fn text_cut(&mut self, x: i32, y: i32, width: i32, text: &str, style: Style) -> i32 {
        let end = self.sub(x, y, width, 1).text(0, 0, text, style);
        if end > width && width > 0 {
            self.put(x + width - 1, y, '…', style);
        }
        x + end.min(width.max(0))
    }

    pub fn centred(&mut self, y: i32, text: &str, style: Style) {
        let x = ((self.width() - width_of(text)) / 2).max(0);
        self.text_cut(x, y, self.width(), text, style);
    }

    /// Draws a line that ends before the column `end`, and returns the column it starts at.
    pub fn text_before(&mut self, end: i32, y: i32, text: &str, style: Style) -> i32 {
        let x = end - width_of(text);
        self.text(x, y, text, style);
        x
    }

    /// Draws wrapped text, and returns the row after it.
    pub fn paragraph(&mut self, x: i32, mut y: i32, width: i32, text: &str, style: Style) -> i32 {
        for line in wrap(text, width) {
            self.text(x, y, &line, style);
            y += 1;
        }
        y
    }

    /// Gives whatever is on a row the colours of the selection, and the cursor.
    pub fn highlight(&mut self, y: i32) {
        self.point(0, y);
        let Style { fg, bg, bold } = self.theme.selected;
        for x in 0..self.width() {
            if let Some(cell) = self.index(x, y).map(|index| &mut self.cells[index]) {
                (cell.ink, cell.paper, cell.bold) = (fg, bg.unwrap_or(cell.paper), bold);
            }
        }
    }

    /// Blanks a rectangle, with the style's background if it has one.
    pub fn fill(&mut self, part: Rect, style: Style) {
        for at in part.intersection(self.bounds()).tiles() {
            self.set(at.x, at.y, ' ', style);
        }
    }

    /// Draws a bordered box over whatever is there, and returns the canvas inside it, with a
    /// column of padding at each side.
    pub fn panel(&mut self, part: Rect, title: &str) -> Canvas<'_> {
        let theme = self.theme;
        self.fill(part, theme.text.on(theme.panel));
        let Rect { min, max } = part;
        let inner = "─".repeat((part.width() - 2).max(0) as usize);
        self.text(min.x, min.y, &format!("╭{inner}╮"), theme.faint);
        self.text(min.x, max.y, &format!("╰{inner}╯"), theme.faint);
        for y in min.y + 1..max.y {
            self.put(min.x, y, '│', theme.faint);
            self.put(max.x, y, '│', theme.faint);
        }
        if !title.is_empty() {
            self.text_cut(min.x + 1, min.y, part.width() - 2, &format!(" {title} "), theme.title);
        }
        self.sub(min.x + 2, min.y + 1, part.width() - 4, part.height() - 2)
    }
}
