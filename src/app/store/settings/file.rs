//! Reads and writes `settings.toml`. A file with a mistake in it is never overwritten.

use super::{Action, Key, SETTINGS, Settings, edit};
use crate::app::platform::files::{self, write_atomic};
use crate::app::store::line_endings;
use crate::engine::text::closest;
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::ops::Range;
use std::path::PathBuf;
use strum::VariantArray;
use toml_edit::{Array, Document, Item, TableLike, TomlError, Value};

const VERSION: i64 = 1;
const MAX_BYTES: usize = 64 << 10;

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    /// Whatever can be understood of the file, and a line about each part that cannot.
    pub fn load(&self) -> (Settings, Vec<String>) {
        match self.text() {
            Ok(text) => parse(&text),
            Err(problem) => (Settings::default(), vec![problem]),
        }
    }

    /// Writes only what differs between the two, so the rest of the file stays as it is, even if it
    /// was changed by hand or by another game since it was read.
    pub fn save(&self, before: &Settings, after: &Settings) -> Result<(), String> {
        let old = self.text()?;
        if let Some(problem) = parse(&old).1.into_iter().next() {
            return Err(problem);
        }
        let new = changed(&old, before, after).map_err(|error| error.message().to_owned())?;
        if let Some(clash) = parse(&new).1.into_iter().next() {
            return Err(format!("it does not fit the file, which would have a mistake: {clash}"));
        }
        write_atomic(&self.0, line_endings::like(old.as_bytes(), &new).as_bytes())
            .map_err(|error| format!("settings.toml cannot be written: {error}"))
    }

    fn text(&self) -> Result<String, String> {
        match files::read(&self.0, MAX_BYTES) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(String::new()),
            Err(error) => Err(format!("settings.toml cannot be read: {error}")),
            Ok(bytes) if bytes.len() > MAX_BYTES => Err("settings.toml is over 64 KiB".into()),
            Ok(bytes) => String::from_utf8(bytes).map_err(|error| {
                located(error.as_bytes(), error.utf8_error().valid_up_to(), "this is not UTF-8")
            }),
        }
    }
}

fn changed(old: &str, before: &Settings, after: &Settings) -> Result<String, TomlError> {
    let mut text = old.trim_start_matches(line_endings::BYTE_ORDER_MARK).to_owned();
    let written = Document::parse(old)?;
    if !written.contains_key("version") {
        text = edit::set(&text, None, "version", VERSION.into())?;
    }
    for setting in SETTINGS {
        let word = (setting.get)(after);
        // A new file lists every setting, to show what there is.
        if old.is_empty() || word != (setting.get)(before) {
            let value = word.parse::<bool>().map_or_else(|_| word.into(), Value::from);
            text = edit::set(&text, None, setting.name, value)?;
        }
    }
    for action in Action::VARIANTS {
        text = match after.keys.get(action) {
            keys if keys == before.keys.get(action) => continue,
            Some(keys) => {
                let names: Array = keys.iter().map(Key::to_string).collect();
                edit::set(&text, Some("keys"), action.into(), names.into())?
            }
            None => edit::remove(&text, "keys", action.into())?,
        };
    }
    Ok(text)
}

fn located(text: &[u8], offset: usize, problem: &str) -> String {
    let line = 1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count();
    format!("settings.toml line {line}: {problem}")
}

fn parse(text: &str) -> (Settings, Vec<String>) {
    let mut reader = SettingsReader { text, settings: Settings::default(), problems: Vec::new() };
    match Document::parse(text) {
        Ok(document) => reader.document(document.as_table()),
        Err(error) => reader.report(error.span(), error.message()),
    }
    (reader.settings, reader.problems)
}

type ReadEntry<'a> = fn(&mut SettingsReader<'a>, &str, &Item) -> Result<(), String>;

struct SettingsReader<'a> {
    text: &'a str,
    settings: Settings,
    problems: Vec<String>,
}

impl<'a> SettingsReader<'a> {
    fn report(&mut self, span: Option<Range<usize>>, problem: &str) {
        let offset = span.map_or(0, |span| span.start);
        self.problems.push(located(self.text.as_bytes(), offset, problem));
    }

    /// Reads each entry of a table, and reports those that fail.
    fn each(&mut self, table: &dyn TableLike, read: ReadEntry<'a>) {
        for (name, item) in table.iter() {
            if let Err(problem) = read(self, name, item) {
                self.report(table.key(name).and_then(toml_edit::Key::span), &problem);
            }
        }
    }

    fn document(&mut self, root: &dyn TableLike) {
        self.each(root, Self::setting);
        // Last, because the preset decides what a binding clashes with.
        if let Some(keys) = root.get("keys").and_then(Item::as_table_like) {
            self.each(keys, Self::binding);
            self.each(keys, Self::clash_with_preset);
        }
    }

    fn setting(&mut self, name: &str, item: &Item) -> Result<(), String> {
        match (name, item.as_integer()) {
            ("version", Some(VERSION)) => return Ok(()),
            ("version", Some(newer)) if newer > VERSION => {
                return Err(format!("version {newer} is from a newer Lampblack"));
            }
            ("version", _) => return Err(format!("`version` must be {VERSION}")),
            ("keys", _) if item.is_table_like() => return Ok(()),
            ("keys", _) => return Err("`keys` must be a table, headed [keys]".into()),
            _ => {}
        }
        let setting = SETTINGS.iter().find(|setting| setting.name == name);
        let names = SETTINGS.iter().map(|setting| setting.name);
        let setting = setting.ok_or_else(|| unknown("setting", name, names))?;
        let word = item.as_value().and_then(word_of);
        word.and_then(|word| (setting.set)(&mut self.settings, &word))
            .ok_or_else(|| format!("`{name}` must be one of: {}", (setting.words)().join(", ")))
    }

    fn binding(&mut self, name: &str, item: &Item) -> Result<(), String> {
        let action = action_named(name)?;
        let values: Vec<Option<&Value>> = match item.as_array() {
            Some(array) => array.iter().map(Some).collect(),
            None => vec![item.as_value()],
        };
        let mut keys = Vec::new();
        for value in values {
            let word = value.and_then(word_of);
            let key: Key =
                word.ok_or(format!("`{name}` needs a key or a list of keys"))?.parse()?;
            if let Some(reason) = key.reserved_for() {
                return Err(format!("{key} {reason}, so it cannot be bound"));
            }
            if let Some((other, _)) = self.settings.keys.iter().find(|own| own.1.contains(&key)) {
                return Err(format!("`{key}` is bound to both `{other}` and `{action}`"));
            }
            keys.push(key);
        }
        self.settings.keys.insert(action, keys);
        Ok(())
    }

    /// A binding wins over the preset, which is a mistake if it takes an action's only key.
    fn clash_with_preset(&mut self, name: &str, _: &Item) -> Result<(), String> {
        let settings = &self.settings;
        let Some(keys) = action_named(name).ok().and_then(|action| settings.keys.get(&action))
        else {
            return Ok(());
        };
        let keymap = settings.keymap();
        for &other in Action::VARIANTS {
            if !settings.keys.contains_key(&other)
                && !other.is_latecomer()
                && keymap.keys(other).next().is_none()
                && let Some(key) = settings.preset.keys(other).iter().find(|key| keys.contains(key))
            {
                return Err(format!("`{key}` clashes with `{other}`, which now has no key"));
            }
        }
        Ok(())
    }
}

fn action_named(name: &str) -> Result<Action, String> {
    let names = || Action::VARIANTS.iter().map(<&str>::from);
    let action = Action::VARIANTS.iter().zip(names()).find(|(_, known)| *known == name);
    action.map(|(&action, _)| action).ok_or_else(|| unknown("action", name, names()))
}

fn word_of(value: &Value) -> Option<String> {
    let number = || value.as_integer().map(|number| number.to_string());
    let switch = || value.as_bool().map(|switch| switch.to_string());
    value.as_str().map(str::to_owned).or_else(number).or_else(switch)
}

fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    match closest(name, known) {
        Some(meant) => format!("there is no {what} `{name}`; did you mean `{meant}`?"),
        None => format!("there is no {what} `{name}`"),
    }
}
