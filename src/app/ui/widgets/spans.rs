//! A line of text in several styles, which can be measured before it is drawn.

use super::wrap;
use crate::app::ui::{Canvas, Style, Theme, width_of};

#[derive(Clone, Debug, Default)]
pub struct Spans {
    spans: Vec<(String, Style)>,
}

impl Spans {
    pub fn new(text: impl Into<String>, style: Style) -> Spans {
        Spans::default().and(text, style)
    }

    pub fn wrapped(text: &str, width: i32, style: Style) -> impl Iterator<Item = Spans> + use<> {
        wrap(text, width).into_iter().map(move |line| Spans::new(line, style))
    }

    pub fn and(mut self, text: impl Into<String>, style: Style) -> Spans {
        self.spans.push((text.into(), style));
        self
    }

    /// Adds a bar of `length` cells, filled for `value` out of `most`. Anything above nothing
    /// fills at least one.
    pub fn meter(self, theme: &Theme, length: i32, value: i32, most: i32, style: Style) -> Spans {
        let most = most.max(1);
        let filled = (value.clamp(0, most) * length + most - 1) / most;
        let empty = "▱".repeat((length - filled) as usize);
        self.and("▰".repeat(filled as usize), style).and(empty, theme.faint)
    }

    /// The parts that are not empty, with `gap` spaces between them.
    pub fn joined(parts: impl IntoIterator<Item = Spans>, gap: usize) -> Spans {
        let mut line = Spans::default();
        for part in parts.into_iter().filter(|part| part.width() > 0) {
            if !line.spans.is_empty() {
                line = line.and(" ".repeat(gap), Style::default());
            }
            line.spans.extend(part.spans);
        }
        line
    }

    pub fn width(&self) -> i32 {
        self.spans.iter().map(|span| width_of(&span.0)).sum()
    }

    /// Returns the column after the line.
    pub fn draw(&self, canvas: &mut Canvas, x: i32, y: i32) -> i32 {
        self.spans.iter().fold(x, |x, (text, style)| canvas.text(x, y, text, *style))
    }
}
