//! The form in which an item, or the terrain brush, is tuned key by key.

use super::Editor;
use super::document::items;
use super::orders::{EditOrder, FileOrder};
use super::popup::{Popup, Row};
use super::prompts::Question;
use crate::app::ui::widgets::{Answer, List};
use crate::app::ui::{App, Canvas, Input, Key};
use crate::content::JobKind;
use crate::content::{GuardKind, Rules};
use crate::engine::grid::{Dir, Pos};
use crate::engine::level::script::{PortType, THIEF, Value};
use crate::engine::level::{AnchorKind, Item, Level, Setting, Table, ZoneKind};
use strum::VariantArray;

const WIDTH: i32 = 40;
/// The terrain's form is narrow, to hide less of what it changes.
const TERRAIN_WIDTH: i32 = 26;
/// How far Shift with an arrow steps a value.
const LEAP: i32 = 10;

/// What a form changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tuned {
    Item(Item),
    Terrain,
}

impl Tuned {
    /// The item, if it is one that a map can do without.
    fn removable(self) -> Option<Item> {
        match self {
            Tuned::Item(item) if !matches!(item.table, Table::Map | Table::Kit) => Some(item),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Form {
    pub subject: Tuned,
    pub list: List,
}

/// A value as a person would say it.
pub fn spell(level: &Level, value: &Value) -> String {
    let tag = |at: &Pos| level.tags.iter().find(|tag| tag.at == *at);
    let place = |at: &Pos| tag(at).map_or(at.to_string(), |tag| format!("tag {}", tag.name));
    match value {
        Value::Boolean(on) => if *on { "yes" } else { "no" }.into(),
        Value::Number(number) => number.to_string(),
        Value::Text(text) | Value::Entity(text) => text.clone(),
        Value::Position(at) => place(at),
        Value::Path(points) if points.is_empty() => "none: stays put".into(),
        Value::Path(points) => points.iter().take(20).map(place).collect::<Vec<_>>().join(", "),
    }
}

fn words<T: VariantArray + ToString>() -> Vec<String> {
    T::VARIANTS.iter().map(T::to_string).collect()
}

/// The values to choose from, for a key that does not take just any. `None` leaves the key out.
fn choices(level: &Level, subject: Tuned, setting: &Setting) -> Option<Vec<Option<Value>>> {
    let Tuned::Item(Item { table, .. }) = subject else { return None };
    let names = |table: Table| {
        (0..level.count(table)).filter_map(move |i| items::name(level, table.item(i)))
    };
    let (optional, words) = match (table, setting.key) {
        _ if setting.holds == PortType::Boolean => {
            let optional = table == Table::Node || setting.key == "swims";
            let values = [Some(Value::Boolean(true)), Some(Value::Boolean(false))];
            return Some(values.into_iter().chain(optional.then_some(None)).collect());
        }
        _ if setting.holds == PortType::Entity => {
            let spawned = level.script.iter().filter_map(|node| node.values.get("called"));
            let spawned = spawned.map(|name| spell(level, name));
            (true, names(Table::Guard).chain(spawned).chain([THIEF.into()]).collect())
        }
        (_, "facing") => (true, words::<Dir>()),
        (_, "boundary" | "zone") => (true, names(Table::Zone).collect()),
        (Table::Zone, "kind") => (false, words::<ZoneKind>()),
        (Table::Anchor, "kind") => (false, words::<AnchorKind>()),
        (Table::Objective, "kind") => (false, words::<JobKind>()),
        (Table::Node, "key") => (true, names(Table::Key).collect()),
        (_, "kind") => (false, words::<GuardKind>()),
        _ => return None,
    };
    let value = if setting.holds == PortType::Entity { Value::Entity } else { Value::Text };
    Some(words.into_iter().map(|word| Some(value(word))).chain(optional.then_some(None)).collect())
}

/// What a guard has of his kind when the map does not say.
fn usual_number(level: &Level, subject: Tuned, key: &str) -> Option<i32> {
    let item = subject.removable().filter(|item| item.table == Table::Guard)?;
    let rules = Rules::default();
    let kind = rules.kind(level.guards.get(item.index)?.kind);
    match key {
        "sight" => Some(kind.sight.into()),
        "hearing" => Some(kind.hearing.into()),
        "arrows" => Some(kind.arrows.into()),
        "accuracy" => Some(rules.accuracy),
        _ => None,
    }
}

impl Editor {
    pub(super) fn settings(&self, subject: Tuned) -> Vec<Setting> {
        let mut settings = match subject {
            Tuned::Item(item) => self.level().settings(item),
            Tuned::Terrain => self.hand.terrain.settings(),
        };
        // Another type would have other ports, and so be another node.
        settings.retain(|setting| setting.key != "type");
        settings
    }

    /// What the chosen key of an open form means.
    pub(super) fn form_advice(&self) -> Option<&'static str> {
        let Some(Popup::Form(form)) = self.popups.last() else { return None };
        let table = if let Tuned::Item(item) = form.subject { Some(item.table) } else { None };
        super::advice::on(table, self.settings(form.subject).get(form.list.selected)?.key)
    }

    pub(super) fn set(
        &mut self,
        subject: Tuned,
        key: &str,
        value: Option<Value>,
    ) -> Result<(), String> {
        let Tuned::Item(item) = subject else { return self.tune_terrain(key, value) };
        let moved = self.document.edit(|level| items::tune(level, item, key, value))?;
        if let Some(Popup::Form(form)) = self.popups.last_mut() {
            form.subject = Tuned::Item(moved);
        }
        Ok(())
    }

    /// The form has been taken off the stack of popups, and goes back unless it is closed.
    pub(super) fn handle_form(
        &mut self,
        mut form: Form,
        input: Input,
        app: &App,
    ) -> Option<EditOrder> {
        let subject = form.subject;
        let settings = self.settings(subject);
        let rows = settings.len() + usize::from(subject.removable().is_some());
        let reply = form.list.handle(input, rows, &app.keymap);
        let setting = settings.get(form.list.selected);
        match (reply, setting) {
            (Answer::Cancelled, _) => return None,
            (Answer::Chosen(_), None) => return subject.removable().map(EditOrder::Remove),
            _ => self.popups.push(Popup::Form(form)),
        }
        if input == Input::Key(Key::Ctrl('s')) {
            return Some(EditOrder::File(FileOrder::Save(false)));
        }
        let setting = setting?;
        match input {
            Input::Key(Key::Left) => self.stepped(subject, setting, -1),
            Input::Key(Key::Right) => self.stepped(subject, setting, 1),
            Input::Key(Key::ShiftLeft) => self.stepped(subject, setting, -LEAP),
            Input::Key(Key::ShiftRight) => self.stepped(subject, setting, LEAP),
            Input::Key(Key::Delete | Key::Backspace) => {
                Some(EditOrder::Set(subject, setting.key, None))
            }
            _ if matches!(reply, Answer::Chosen(_)) => self.change(subject, setting),
            _ => None,
        }
    }

    fn stepped(&self, subject: Tuned, setting: &Setting, by: i32) -> Option<EditOrder> {
        let value = match (choices(self.level(), subject, setting), &setting.value) {
            (Some(choices), now) => {
                let index = choices.iter().position(|choice| choice == now);
                let index = index.map_or(0, |index| index as i32 + by);
                choices.get(index.rem_euclid(choices.len().max(1) as i32) as usize)?.clone()
            }
            (None, Some(Value::Number(number))) => Some(Value::Number(number.saturating_add(by))),
            (None, None) if setting.holds == PortType::Number => Some(Value::Number(
                usual_number(self.level(), subject, setting.key).unwrap_or(0) + by,
            )),
            _ => return None,
        };
        Some(EditOrder::Set(subject, setting.key, value))
    }

    fn change(&mut self, subject: Tuned, setting: &Setting) -> Option<EditOrder> {
        let Setting { key, holds, .. } = *setting;
        match (holds, choices(self.level(), subject, setting)) {
            (PortType::Boolean, _) => return self.stepped(subject, setting, 1),
            (PortType::Position | PortType::Path, _) => {
                self.begin_picking(subject, key, holds == PortType::Path)
            }
            (_, None) => return Some(EditOrder::Ask(Question::Setting(subject, key, holds))),
            (_, Some(choices)) => {
                let is_guard = holds == PortType::Entity;
                let note = if is_guard { "A guard is listed once he has a name." } else { "" };
                let row = |choice: Option<Value>| {
                    let label = choice.as_ref().map(|value| spell(self.level(), value));
                    let label = label.unwrap_or("(not set)".into());
                    Row::new(label, EditOrder::Set(subject, key, choice)).noting(note)
                };
                let present = choices.iter().position(|choice| *choice == setting.value);
                let list = Popup::choice(key, choices.into_iter().map(row));
                self.popups.push(list.starting_at(present.unwrap_or(0)));
            }
        }
        None
    }

    /// Drawn on the side away from the cursor, so that what it changes stays in view.
    pub(super) fn draw_form(&self, form: &mut Form, canvas: &mut Canvas) {
        let (theme, level, subject) = (canvas.theme, self.level(), form.subject);
        let settings = self.settings(subject);
        let rows = settings.len() + usize::from(subject.removable().is_some());
        let width = if subject == Tuned::Terrain { TERRAIN_WIDTH } else { WIDTH };
        let mut area = canvas.middle(width, rows as i32 + 2);
        let on_the_right =
            self.shows_script || self.board.camera.place(self.hand.cursor).x < canvas.width() / 2;
        let shift = if on_the_right { canvas.width() - 1 - area.max.x } else { -area.min.x };
        (area.min.x, area.max.x) = (area.min.x + shift, area.max.x + shift);
        let title = match subject {
            Tuned::Item(item) => items::label(level, item),
            Tuned::Terrain => "terrain brush".into(),
        };
        form.list.draw(&mut canvas.panel(area, &title), rows, |line, index| {
            let Some(setting) = settings.get(index) else {
                line.text(0, 0, "remove it", theme.warning);
                return;
            };
            line.text(0, 0, &setting.key.replace('_', " "), theme.text);
            let usual = || {
                usual_number(level, subject, setting.key).map_or("-".into(), |n| format!("({n})"))
            };
            let (text, tint) = match &setting.value {
                Some(value) => (spell(level, value), theme.bright),
                None => (usual(), theme.dim),
            };
            line.text_cut(13, 0, line.width() - 13, &text, tint);
        });
    }
}
