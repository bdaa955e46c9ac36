//! The boxes that open over the editor: dialogs, lists to choose from, prompts and forms.

use super::Editor;
use super::form::Form;
use super::form::Subject;
use super::orders::{Binding, MENU, Order};
use super::prompts::Prompt;
use crate::app::ui::widgets::{Dialog, List, Reply, TextField};
use crate::app::ui::{Canvas, Context, Input, Key};

const CHOICE_WIDTH: i32 = 68;
const NOTE_ROWS: i32 = 3;

pub enum Popup {
    Dialog(Dialog<Order>),
    Choice(Choice),
    Prompt(Prompt),
    Form(Form),
}

pub struct Row {
    keys: String,
    label: String,
    /// Shown under the list while this row is chosen.
    note: String,
    order: Order,
}

impl Row {
    pub fn new(label: impl Into<String>, order: Order) -> Row {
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
pub struct Choice {
    title: String,
    rows: Vec<Row>,
    list: List,
    typed: String,
}

impl Popup {
    pub fn choice(title: impl Into<String>, rows: Vec<Row>) -> Popup {
        Popup::Choice(Choice {
            title: title.into(),
            rows,
            list: List::default(),
            typed: String::new(),
        })
    }

    pub fn form(subject: Subject) -> Popup {
        Popup::Form(Form { subject, list: List::default() })
    }

    pub fn menu() -> Popup {
        let add = |menu: Dialog<Order>, (key, label, order): &(char, &str, Order)| {
            menu.answer(*key, *label, order.clone())
        };
        Popup::Dialog(MENU.iter().fold(Dialog::new("Editor", ""), add))
    }

    pub fn keys(bindings: impl Iterator<Item = &'static Binding>) -> Popup {
        let note = "Arrows move; Shift, Home, End, PageUp and PageDown go further. Any map glyph, \
                    such as # . + @ G or 1, draws itself. The mouse draws with the tool and ink below the map.";
        let row = |(keys, label, order): &Binding| {
            let keys: Vec<String> = keys.iter().take(2).map(Key::to_string).collect();
            Row::new(*label, order.clone()).with_keys(keys.join(" ")).noting(note)
        };
        Popup::choice("Keys", bindings.map(row).collect())
    }
}

impl Choice {
    fn handle(&mut self, input: Input, context: &Context) -> Reply<Order> {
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
            return Reply::Busy;
        }
        match self.list.handle(input, self.rows.len(), &context.keymap) {
            Reply::Chosen(index) => Reply::Chosen(self.rows[index].order.clone()),
            Reply::Cancelled => Reply::Cancelled,
            _ => Reply::Busy,
        }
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
        self.list.draw_with(
            &mut inside.sub(0, 0, width, rows),
            self.rows.len(),
            |line, index, style| {
                let row = &self.rows[index];
                line.text(0, 0, &row.keys, if style == theme.selected { style } else { theme.key });
                line.text_cut(gutter, 0, line.width() - gutter, &row.label, style);
            },
        );
    }
}

impl Editor {
    pub(super) fn handle_popup(&mut self, input: Input, context: &Context) -> Option<Order> {
        let mut popup = self.popups.pop()?;
        let reply = match &mut popup {
            Popup::Dialog(dialog) => dialog.handle(input, &context.keymap),
            Popup::Choice(choice) => choice.handle(input, context),
            Popup::Prompt(prompt) => self.handle_prompt(prompt, input, context),
            Popup::Form(form) => return self.handle_form(form.clone(), input, context),
        };
        match reply {
            Reply::Chosen(order) => return Some(order),
            Reply::Cancelled => {}
            Reply::Busy | Reply::Ignored => self.popups.push(popup),
        }
        None
    }

    fn handle_prompt(
        &mut self,
        prompt: &mut Prompt,
        input: Input,
        context: &Context,
    ) -> Reply<Order> {
        let Input::Key(key) = input else { return Reply::Ignored };
        if std::mem::take(&mut prompt.is_fresh) && matches!(key, Key::Char(_)) {
            prompt.field = TextField::default();
        }
        match prompt.field.handle(input) {
            Reply::Chosen(text) => match self.answer(prompt.question, &text, context) {
                Ok(order) => return Reply::Chosen(order),
                Err(why) => prompt.note = format!("That will not do: {why}."),
            },
            Reply::Cancelled => return Reply::Cancelled,
            _ => {}
        }
        Reply::Busy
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
