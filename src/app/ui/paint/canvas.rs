//! A window onto the frame. Whatever is drawn is clipped to it and safe to show.

use super::{Rgb, Style, Theme, ascii};
use crate::app::ui::widgets::wrap;
use crate::engine::grid::{Pos, Rect};
use crate::engine::text::printable;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

/// The most bytes of a letter with its combining marks.
const MAX_SYMBOL: usize = 16;

/// The columns that text takes when drawn.
pub fn width_of(text: &str) -> i32 {
    text.chars().map(columns).sum()
}

fn columns(glyph: char) -> i32 {
    glyph.width().map_or(1, |width| width.min(2) as i32)
}

pub(super) fn is_wide(glyph: char) -> bool {
    !glyph.is_ascii() && columns(glyph) > 1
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
        Rect::sized(
            Pos::new((self.width() - width) / 2, (self.height() - height) / 2),
            width,
            height,
        )
    }

    /// A canvas for part of this one.
    pub fn within(&mut self, part: Rect) -> Canvas<'_> {
        let area = Rect { min: part.min + self.area.min, max: part.max + self.area.min };
        Canvas { buffer: self.buffer, theme: self.theme, area, clip: area.intersection(self.clip) }
    }

    pub fn sub(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        self.within(Rect::sized(Pos::new(x, y), width, height))
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let at = Pos::new(x, y) + self.area.min;
        self.clip.contains(at).then(|| self.buffer.cell_mut((at.x as u16, at.y as u16)))?
    }

    /// Draws one glyph that is a column wide.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let fits = glyph == ' ' || glyph.width() == Some(1);
        self.set(x, y, if fits { glyph } else { char::REPLACEMENT_CHARACTER }, style);
    }

    fn set(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let glyph = if self.theme.ascii { ascii::stand_in(glyph) } else { glyph };
        let Some(cell) = self.cell(x, y) else { return };
        cell.set_char(glyph);
        cell.fg = color(style.fg);
        cell.bg = style.bg.map_or(cell.bg, color);
        cell.modifier = if style.bold { Modifier::BOLD } else { Modifier::empty() };
        // A wide glyph to the left has just lost its second half.
        let at = Pos::new(x - 1, y) + self.area.min;
        if at.x >= 0
            && let Some(left) = self.buffer.cell_mut((at.x as u16, at.y as u16))
            && left.symbol().starts_with(is_wide)
        {
            left.set_char(' ');
        }
    }

    /// Draws one line, and returns the column after it.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        let mut base = None;
        for glyph in printable(text).chars() {
            let width = columns(glyph);
            if width == 0 {
                base.inspect(|&base| self.combine(base, y, glyph));
                continue;
            }
            let whole = width == 1 || self.cell(x + 1, y).is_some();
            (1..width).for_each(|half| self.set(x + half, y, ' ', style));
            self.set(x, y, if whole { glyph } else { ' ' }, style);
            base = Some(x);
            x += width;
        }
        x
    }

    /// Adds an accent to a letter. Joiners and selectors are dropped: terminals disagree on
    /// how wide they make a glyph.
    fn combine(&mut self, x: i32, y: i32, mark: char) {
        let accent = !matches!(mark, '\u{2000}'..='\u{20ff}' | '\u{fe00}'..='\u{feff}');
        if accent
            && !self.theme.ascii
            && let Some(cell) = self.cell(x, y).filter(|cell| cell.symbol().len() < MAX_SYMBOL)
        {
            let symbol = format!("{}{mark}", cell.symbol());
            cell.set_symbol(&symbol);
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
    pub fn paragraph(&mut self, x: i32, y: i32, width: i32, text: &str, style: Style) -> i32 {
        wrap(text, width).iter().fold(y, |y, line| {
            self.text(x, y, line, style);
            y + 1
        })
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
        for x in min.x..=max.x {
            let corners = [(min.x, ['╭', '╰']), (max.x, ['╮', '╯'])];
            let [top, bottom] = corners.iter().find(|c| c.0 == x).map_or(['─'; 2], |c| c.1);
            self.put(x, min.y, top, theme.faint);
            self.put(x, max.y, bottom, theme.faint);
        }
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

pub(super) fn color(rgb: Rgb) -> Color {
    Color::Rgb(rgb.0, rgb.1, rgb.2)
}
