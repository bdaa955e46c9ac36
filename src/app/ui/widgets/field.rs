//! A line of text to type in.

use super::Answer;
use crate::app::ui::paint::width_of;
use crate::app::ui::{Canvas, Input, Key};

const MAX_BYTES: usize = 4096;

#[derive(Clone, Debug, Default)]
pub struct TextField {
    before_cursor: String,
    after_cursor: String,
}

impl TextField {
    pub fn new(text: impl Into<String>) -> TextField {
        TextField { before_cursor: text.into(), after_cursor: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before_cursor, self.after_cursor)
    }

    /// Enter chooses the text. Ctrl-U clears what is before the cursor.
    pub fn handle(&mut self, input: Input) -> Answer<String> {
        let Input::Key(key) = input else { return Answer::Ignored };
        let text = self.text();
        let (before, after) = (&mut self.before_cursor, &mut self.after_cursor);
        let mut take_next = || (!after.is_empty()).then(|| after.remove(0));
        match key {
            Key::Enter => return Answer::Chosen(text),
            Key::Esc => return Answer::Cancelled,
            Key::Char(typed) if text.len() < MAX_BYTES => before.push(typed),
            Key::Backspace => drop(before.pop()),
            Key::Delete => drop(take_next()),
            Key::Right => before.extend(take_next()),
            Key::Left => before.pop().into_iter().for_each(|passed| after.insert(0, passed)),
            Key::Home | Key::Ctrl('a') => (*before, *after) = (String::new(), text),
            Key::End | Key::Ctrl('e') => (*before, *after) = (text, String::new()),
            Key::Ctrl('u') => before.clear(),
            _ => return Answer::Ignored,
        }
        Answer::Busy
    }

    /// Draws on the canvas's first row, scrolled so that the cursor shows.
    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let style = theme.text.on(theme.background);
        canvas.fill(canvas.row(0), style);
        let start = (canvas.width() - 2 - width_of(&self.before_cursor)).min(0);
        let cursor = canvas.text(start, 0, &self.before_cursor, style);
        canvas.text(cursor, 0, &self.after_cursor, style);
        let under = self.after_cursor.chars().next().unwrap_or(' ');
        canvas.text(cursor, 0, &under.to_string(), theme.selected);
    }

    /// Draws the field in a box in the middle of the screen, over a line of help or complaint.
    pub fn draw_prompt(&self, canvas: &mut Canvas, title: &str, note: &str) {
        let area = canvas.middle(68, 5);
        let mut inside = canvas.panel(area, title);
        self.draw(&mut inside);
        inside.paragraph(0, 1, inside.width(), note, inside.theme.dim);
    }
}
