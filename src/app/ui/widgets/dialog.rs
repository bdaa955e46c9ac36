//! A box in the middle of the screen with some text and a few answers.

use super::{Answer, List, wrap};
use crate::app::ui::{Canvas, Input, Key, Keymap, width_of};

const MAX_WIDTH: i32 = 64;

/// Its owner draws it last, and gives it every input while it is up.
#[derive(Clone, Debug)]
pub struct Dialog<T> {
    title: String,
    text: String,
    answers: Vec<(char, String, T)>,
    list: List,
    /// The last key, if it was no answer.
    stray: Option<Key>,
}

impl<T: Clone> Dialog<T> {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Dialog<T> {
        Dialog {
            title: title.into(),
            text: text.into(),
            answers: Vec::new(),
            list: List::at(0),
            stray: None,
        }
    }

    /// Adds an answer that `key` gives at once. The first answer is the one that Enter gives.
    pub fn answer(mut self, key: char, label: impl Into<String>, value: T) -> Dialog<T> {
        self.answers.push((key, label.into(), value));
        self
    }

    /// Makes another answer the one that Enter gives.
    pub fn starting_at(self, answer: usize) -> Dialog<T> {
        Dialog { list: List::at(answer), ..self }
    }

    /// A dialog with no answers is cancelled by any key.
    pub fn handle(&mut self, input: Input, keymap: &Keymap) -> Answer<T> {
        let typed = self.answers.iter().position(|answer| input == Input::Key(Key::Char(answer.0)));
        let reply = match typed {
            Some(index) => Answer::Chosen(index),
            None if self.answers.is_empty() && matches!(input, Input::Key(_)) => Answer::Cancelled,
            None => self.list.handle(input, self.answers.len(), keymap),
        };
        if let Input::Key(key) = input {
            self.stray = (reply == Answer::Ignored).then_some(key);
        }
        reply.map(|index| self.answers[index].2.clone())
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let labels = self.answers.iter().map(|answer| width_of(&answer.1) + 7);
        let prose = self.text.lines().chain([self.title.as_str()]).map(width_of);
        let width = prose.map(|width| width.min(MAX_WIDTH)).chain(labels).fold(24, i32::max);
        let width = width.min(canvas.width() - 4);
        let lines = wrap(&self.text, width);
        let rows = self.answers.len() as i32;
        let above = lines.len() as i32 + i32::from(!lines.is_empty() && rows > 0);
        let area = canvas.middle(width + 4, above + rows + 2);
        let mut inside = canvas.panel(area, &self.title);
        inside.point(0, 0);
        // When room is short, the text gives way to the answers.
        let above = above.min(inside.height() - rows).max(0);
        for (y, line) in (0..above).zip(&lines) {
            inside.text(0, y, line, theme.text);
        }
        let mut list = inside.sub(0, above, width, inside.height() - above);
        self.list.draw(&mut list, self.answers.len(), |row, index| {
            let (key, label, _) = &self.answers[index];
            row.put(0, 0, *key, theme.key);
            row.text_cut(3, 0, row.width() - 3, label, theme.text);
        });
        if let Some(key) = self.stray {
            let text = format!(" {key}? Use ↑↓ and Enter ");
            canvas.text_cut(area.min.x + 1, area.max.y, area.width() - 2, &text, theme.warning);
        }
    }
}
