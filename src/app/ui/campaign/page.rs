//! The frame that menus and the screens round a heist share.

use crate::app::ui::widgets::keys_row;
use crate::app::ui::{Canvas, Style};

/// Prose is hard to read when it is spread wider than this.
pub const READABLE: (i32, i32) = (92, 28);

/// Draws a heading, a note opposite it and key keys_row, and returns the canvas between them. On a
/// terminal larger than `most`, the page is centred.
pub fn page<'a>(
    canvas: &'a mut Canvas,
    most: (i32, i32),
    (heading, note): (&str, &str),
    keys: &str,
) -> Canvas<'a> {
    let (theme, area) = (canvas.theme, canvas.middle(most.0, most.1));
    let (width, height) = (area.width(), area.height());
    let mut sheet = canvas.within(area);
    let note_starts = sheet.text_before(width - 1, 0, note, theme.dim);
    sheet.text_cut(1, 0, note_starts - 3, heading, theme.title);
    sheet.point(1, 0);
    sheet.text(1, 1, &"─".repeat((width - 2).max(0) as usize), theme.faint);
    keys_row(&mut sheet, height - 1, keys);
    canvas.sub(area.min.x + 1, area.min.y + 2, width - 2, height - 3)
}

/// Draws a dim label with its value beside it, and returns the row after them.
pub fn fact(canvas: &mut Canvas, y: i32, label: &str, value: &str, style: Style) -> i32 {
    const LABEL: i32 = 9;
    canvas.text(0, y, label, canvas.theme.dim);
    canvas.paragraph(LABEL, y, canvas.width() - LABEL, value, style).max(y + 1)
}
