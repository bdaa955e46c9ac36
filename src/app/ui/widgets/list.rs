//! A scrolling list with one row chosen. The rows themselves stay with its owner.

use super::Answer;
use crate::app::ui::{Canvas, Input, Key, Keymap, MouseKind};
use crate::engine::grid::{Dir, Rect};

#[derive(Clone, Debug, Default)]
pub struct List {
    pub selected: usize,
    first_shown: usize,
    /// Where it was last drawn.
    area: Option<Rect>,
}

impl List {
    pub fn at(selected: usize) -> List {
        List { selected, ..List::default() }
    }

    /// Moves by arrows, the movement keys, paging keys and the mouse. Enter or a click chooses.
    pub fn handle(&mut self, input: Input, rows: usize, keymap: &Keymap) -> Answer<usize> {
        if input == Input::Key(Key::Esc) {
            return Answer::Cancelled;
        }
        let Some(last) = rows.checked_sub(1) else { return Answer::Ignored };
        let now = self.selected.min(last);
        let page = self.area.map_or(1, |area| area.height().max(1) as usize);
        self.selected = match input {
            Input::Key(Key::Enter) => return Answer::Chosen(now),
            Input::Key(Key::Home) => 0,
            Input::Key(Key::End) => last,
            Input::Key(Key::PageUp) => now.saturating_sub(page),
            Input::Key(Key::PageDown) => (now + page).min(last),
            // These have uses of their own beside a list, whatever they are bound to in play.
            Input::Key(Key::Tab | Key::BackTab | Key::Backspace | Key::Delete)
            | Input::Key(Key::ShiftLeft | Key::ShiftRight) => return Answer::Ignored,
            Input::Key(key) => match keymap.direction(key) {
                Some(Dir::North) => (now + last) % rows,
                Some(Dir::South) => (now + 1) % rows,
                _ => return Answer::Ignored,
            },
            Input::Mouse(mouse) => {
                let area = self.area.filter(|area| area.contains(mouse.at));
                let row = area.map(|area| self.first_shown + (mouse.at.y - area.min.y) as usize);
                match (mouse.kind, row.filter(|&row| row < rows)) {
                    (MouseKind::ScrollUp, _) => now.saturating_sub(1),
                    (MouseKind::ScrollDown, _) => (now + 1).min(last),
                    (MouseKind::Hover, Some(row)) => row,
                    (MouseKind::Click, Some(row)) => {
                        self.selected = row;
                        return Answer::Chosen(row);
                    }
                    _ => return Answer::Ignored,
                }
            }
            Input::Tick => return Answer::Ignored,
        };
        Answer::Busy
    }

    /// Calls `draw_row` with a one-line canvas and the index of each row that shows.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        rows: usize,
        mut draw_row: impl FnMut(&mut Canvas, usize),
    ) {
        let (style, width, height) = (canvas.theme.text, canvas.width(), canvas.height() as usize);
        self.area = Some(canvas.area());
        self.selected = self.selected.min(rows.saturating_sub(1));
        let earliest = (self.selected + 1).saturating_sub(height);
        self.first_shown =
            self.first_shown.min(rows.saturating_sub(height)).max(earliest).min(self.selected);
        let shown = self.first_shown..rows.min(self.first_shown + height);
        for (y, index) in (0..).zip(shown.clone()) {
            draw_row(&mut canvas.sub(2, y, width - 4, 1), index);
            let above = index == shown.start && index > 0;
            if above || (index + 1 == shown.end && shown.end < rows) {
                canvas.put(width - 1, y, if above { '↑' } else { '↓' }, style);
            }
            if index == self.selected {
                canvas.put(0, y, '›', style);
                canvas.highlight(y);
            }
        }
    }
}
