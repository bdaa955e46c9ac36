//! The boxes that open over the editor: dialogs, lists to choose from, prompts and forms.

use super::Editor;
use super::form::Form;
use super::form::Tuned;
use super::orders::{Binding, EditOrder, MENU};
use super::prompts::Prompt;
use crate::app::ui::widgets::{Answer, Dialog, List, TextField};
use crate::app::ui::{App, Canvas, Input, Key};

const CHOICE_WIDTH: i32 = 68;
const NOTE_ROWS: i32 = 3;

pub enum Popup {
    Dialog(Dialog<EditOrder>),
    Choice(Chooser),
    Prompt(Prompt),
    Form(Form),
}

pub struct Row {
    keys: String,
    label: String,
    /// Shown under the list while this row is chosen.
    note: String,
    order: EditOrder,
}

impl Row {
    pub fn new(label: impl Into<String>, order: EditOrder) -> Row {
        Row { keys: String::new(), label: label.into(), note: String::new(), order }
    }

    pub fn noting(self, note: &str) -> Row {
        Row { note: note.into(), ..self }
    }

    pub fn with_keys(self, keys: String) -> Row {
        Row { keys, ..self }
    }
}

/// A list in which typing the start of a row goes to it.
pub struct Chooser {
    title: String,
    rows: Vec<Row>,
    list: List,
    typed: String,
}

impl Popup {
    pub fn choice(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Popup {
        let (title, rows) = (title.into(), rows.into_iter().collect());
        Popup::Choice(Chooser { title, rows, list: List::default(), typed: String::new() })
    }

    /// The same list, with the cursor on this row.
    pub fn starting_at(mut self, row: usize) -> Popup {
        if let Popup::Choice(chooser) = &mut self {
            chooser.list.selected = row;
        }
        self
    }

    pub fn form(subject: Tuned) -> Popup {
        Popup::Form(Form { subject, list: List::default() })
    }

    pub fn menu() -> Popup {
        let mut menu = Dialog::new("Editor", "");
        for (key, label, order) in MENU {
            menu = menu.answer(*key, *label, order.clone());
        }
        Popup::Dialog(menu)
    }

    pub fn keys(bindings: impl Iterator<Item = &'static Binding>) -> Popup {
        let note = "Arrows move; Shift, Home, End, PageUp and PageDown go further. Any map glyph, \
                    such as # . + @ G or 1, draws itself. The mouse draws with the tool and ink below the map.";
        let row = |(keys, label, order): &Binding| {
            let keys: Vec<String> = keys.iter().take(2).map(Key::to_string).collect();
            Row::new(*label, order.clone()).with_keys(keys.join(" ")).noting(note)
        };
        Popup::choice("Keys", bindings.map(row))
    }
}

impl Chooser {
    fn handle(&mut self, input: Input, app: &App) -> Answer<EditOrder> {
        let mut typed = std::mem::take(&mut self.typed);
        if let Input::Key(Key::Char(letter)) = input {
            typed.push(letter);
            let find = |start: &str| {
                self.rows.iter().position(|row| row.label.to_lowercase().starts_with(start))
            };
            if let Some((index, start)) =
                [typed, letter.into()].into_iter().find_map(|s| Some((find(&s)?, s)))
            {
                (self.list.selected, self.typed) = (index, start);
            }
            return Answer::Busy;
        }
        let answer = self.list.handle(input, self.rows.len(), &app.keymap);
        answer.map(|index| self.rows[index].order.clone())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let note = self.rows.get(self.list.selected).map_or("", |row| &row.note);
        let below = if note.is_empty() { 0 } else { NOTE_ROWS + 1 };
        let area = canvas.middle(CHOICE_WIDTH, self.rows.len().min(1000) as i32 + below + 2);
        let mut inside = canvas.panel(area, &self.title);
        let (width, rows) = (inside.width(), inside.height() - below);
        inside.paragraph(0, rows + 1, width, note, theme.dim);
        let gutter =
            self.rows.iter().map(|row| row.keys.len() as i32).max().filter(|&most| most > 0);
        let gutter = gutter.map_or(0, |most| most + 2);
        self.list.draw(&mut inside.sub(0, 0, width, rows), self.rows.len(), |line, index| {
            let row = &self.rows[index];
            line.text(0, 0, &row.keys, theme.key);
            line.text_cut(gutter, 0, line.width() - gutter, &row.label, theme.text);
        });
    }
}

impl Editor {
    pub(super) fn handle_popup(&mut self, input: Input, app: &App) -> Option<EditOrder> {
        let mut popup = self.popups.pop()?;
        let reply = match &mut popup {
            Popup::Dialog(dialog) => dialog.handle(input, &app.keymap),
            Popup::Choice(choice) => choice.handle(input, app),
            Popup::Prompt(prompt) => self.handle_prompt(prompt, input, app),
            Popup::Form(form) => return self.handle_form(form.clone(), input, app),
        };
        match reply {
            Answer::Chosen(order) => return Some(order),
            Answer::Cancelled => {}
            Answer::Busy | Answer::Ignored => self.popups.push(popup),
        }
        None
    }

    fn handle_prompt(&mut self, prompt: &mut Prompt, input: Input, app: &App) -> Answer<EditOrder> {
        let Input::Key(key) = input else { return Answer::Ignored };
        if std::mem::take(&mut prompt.is_fresh) && matches!(key, Key::Char(_)) {
            prompt.field = TextField::default();
        }
        match prompt.field.handle(input) {
            Answer::Chosen(text) => match self.answer(prompt.question, &text, app) {
                Ok(order) => return Answer::Chosen(order),
                Err(why) => prompt.note = format!("That will not do: {why}."),
            },
            Answer::Cancelled => return Answer::Cancelled,
            _ => {}
        }
        Answer::Busy
    }

    pub(super) fn draw_popups(&mut self, canvas: &mut Canvas) {
        let mut popups = std::mem::take(&mut self.popups);
        for popup in &mut popups {
            match popup {
                Popup::Dialog(dialog) => dialog.draw(canvas),
                Popup::Choice(choice) => choice.draw(canvas),
                Popup::Prompt(prompt) => {
                    prompt.field.draw_prompt(canvas, &prompt.title, &prompt.note)
                }
                Popup::Form(form) => self.draw_form(form, canvas),
            }
        }
        self.popups = popups;
    }
}
