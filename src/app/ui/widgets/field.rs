//! A line of text to type in.

use super::Answer;
use crate::app::ui::{Canvas, Input, Key};
use tui_input::InputRequest;

const MAX_BYTES: usize = 4096;

#[derive(Clone, Debug, Default)]
pub struct TextField(tui_input::Input);

impl TextField {
    pub fn new(text: impl Into<String>) -> TextField {
        TextField(text.into().into())
    }

    /// Enter chooses the text.
    pub fn handle(&mut self, input: Input) -> Answer<String> {
        let Input::Key(key) = input else { return Answer::Ignored };
        self.0.handle(match key {
            Key::Enter => return Answer::Chosen(self.0.value().into()),
            Key::Esc => return Answer::Cancelled,
            Key::Char(typed) if self.0.value().len() < MAX_BYTES => InputRequest::InsertChar(typed),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteFromStart,
            _ => return Answer::Ignored,
        });
        Answer::Busy
    }

    /// Draws the field in a box in the middle of the screen, over a line of help or complaint.
    pub fn draw_prompt(&self, canvas: &mut Canvas, title: &str, note: &str) {
        let (theme, cursor) = (canvas.theme, self.0.visual_cursor() as i32);
        let mut inside = canvas.panel(canvas.middle(68, 5), title);
        let start = (inside.width() - 2 - cursor).min(0);
        inside.fill(inside.row(0), theme.text.on(theme.background));
        inside.text(start, 0, self.0.value(), theme.text);
        let under = self.0.value().chars().nth(self.0.cursor()).unwrap_or(' ');
        inside.text(start + cursor, 0, &under.to_string(), theme.selected);
        inside.point(start + cursor, 0);
        inside.paragraph(0, 1, inside.width(), note, theme.dim);
    }
}
