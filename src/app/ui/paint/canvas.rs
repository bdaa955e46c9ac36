//! A window onto the frame. Whatever is drawn is clipped to it and safe to show.

use super::{Rgb, Style, Theme};
use crate::app::ui::widgets::wrap;
use crate::engine::grid::{Pos, Rect};
use crate::engine::text::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthChar;

/// The most bytes of a letter with its combining marks.
const MAX_SYMBOL: usize = 16;

/// Marks the cell under the right half of a wide glyph.
pub(super) const COVERED: Modifier = Modifier::HIDDEN;

/// The columns that text takes when drawn.
pub fn width_of(text: &str) -> i32 {
    text.chars().map(columns).sum()
}

fn columns(glyph: char) -> i32 {
    glyph.width().map_or(1, |width| width.min(2) as i32)
}

/// Positions count from the canvas's own top left, and may lie outside it.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    area: Rect,
    /// The part of `area` that is really on the screen.
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Canvas<'a> {
        let area = Rect::sized(Pos::default(), buffer.area.width.into(), buffer.area.height.into());
        Canvas { buffer, theme, area, clip: area }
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
        let rows = Layout::vertical(heights).areas(cells(self.bounds()));
        rows.map(|row| Rect::sized(Pos::new(0, row.y.into()), self.width(), row.height.into()))
    }

    /// A canvas for part of this one.
    pub fn within(&mut self, part: Rect) -> Canvas<'_> {
        let area = Rect { min: part.min + self.area.min, max: part.max + self.area.min };
        Canvas { buffer: self.buffer, theme: self.theme, area, clip: area.intersection(self.clip) }
    }

    pub fn sub(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        self.within(Rect::sized(Pos::new(x, y), width, height))
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let at = Pos::new(x, y) + self.area.min;
        self.clip.contains(at).then(|| (at.y * i32::from(self.buffer.area.width) + at.x) as usize)
    }

    /// Draws one glyph that is a column wide.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let fits = matches!(glyph, ' '..='~') || glyph.width() == Some(1);
        self.set(x, y, if fits { glyph } else { char::REPLACEMENT_CHARACTER }, style);
    }

    fn set(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let Some(index) = self.index(x, y) else { return };
        let cells = &mut self.buffer.content;
        // A wide glyph that loses either half is gone.
        if cells[index].modifier.contains(COVERED) {
            cells[index - 1].set_char(' ');
        }
        if let Some(right) = cells.get_mut(index + 1) {
            right.modifier.remove(COVERED);
        }
        let cell = cells[index].set_char(glyph);
        cell.fg = color(style.fg);
        cell.bg = style.bg.map_or(cell.bg, color);
        cell.modifier = if style.bold { Modifier::BOLD } else { Modifier::empty() };
    }

    fn set_wide(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        self.set(x + 1, y, ' ', style);
        self.set(x, y, ' ', style);
        if let Some((left, right)) = self.index(x, y).zip(self.index(x + 1, y)) {
            self.buffer.content[left].set_char(glyph);
            self.buffer.content[right].modifier.set(COVERED, !self.theme.ascii);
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
        let Some(cell) = letter.map(|index| &mut self.buffer.content[index]) else { return };
        if accent && !self.theme.ascii && cell.symbol().len() < MAX_SYMBOL {
            cell.set_symbol(&format!("{}{mark}", cell.symbol()));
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

    /// Gives whatever is on a row the colours of the selection.
    pub fn highlight(&mut self, y: i32) {
        let row = cells(self.within(self.row(y)).clip);
        self.buffer.set_style(row, self.theme.selected);
    }

    /// Draws one of ratatui's widgets, whose text must be the game's own: it is not made printable.
    pub fn render(&mut self, part: Rect, widget: impl Widget) {
        widget.render(cells(self.within(part).clip), self.buffer);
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
        let min = part.min;
        let border = Block::bordered().border_type(BorderType::Rounded);
        self.render(part, border.border_style(theme.faint));
        if !title.is_empty() {
            self.text_cut(min.x + 1, min.y, part.width() - 2, &format!(" {title} "), theme.title);
        }
        self.sub(min.x + 2, min.y + 1, part.width() - 4, part.height() - 2)
    }
}

pub(super) fn color(rgb: Rgb) -> Color {
    Color::Rgb(rgb.0, rgb.1, rgb.2)
}

fn cells(Rect { min, max }: Rect) -> ratatui::layout::Rect {
    let [x, y, width, height] =
        [min.x, min.y, max.x + 1 - min.x, max.y + 1 - min.y].map(|n| n.max(0) as u16);
    ratatui::layout::Rect { x, y, width, height }
}

impl From<Style> for ratatui::style::Style {
    fn from(Style { fg, bg, bold }: Style) -> Self {
        let style = Self { fg: Some(color(fg)), bg: bg.map(color), ..Self::new() };
        if bold { style.bold() } else { style.not_bold() }
    }
}
