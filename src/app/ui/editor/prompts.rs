//! The questions that take a typed answer.

use super::Editor;
use super::document::floors;
use super::document::{frame, script};
use super::form::{Tuned, spell};
use super::orders::{EditOrder, FileOrder};
use super::popup::Popup;
use crate::app::platform::Worker;
use crate::app::platform::files;
use crate::app::store::map_file;
use crate::app::tasks::{MadeMap, MakeMap};
use crate::app::ui::App;
use crate::app::ui::widgets::TextField;
use crate::app::ui::{Input, Key};
use crate::content::LEVELS;
use crate::engine::grid::{MAX_SIDE, Pos, Rect};
use crate::engine::level;
use crate::engine::level::script::{PortType, Value};
use crate::engine::mapgen::{USUAL_LEVEL, Wishes};
use crate::engine::text::capitalised;
use std::path::PathBuf;
use std::str::FromStr;

#[derive(Clone, Copy, Debug)]
pub enum Question {
    SaveAs { leave: bool },
    Open,
    Export,
    Import,
    Resize,
    Generate,
    Furnish,
    FloorName,
    Setting(Tuned, &'static str, PortType),
}

pub struct Prompt {
    pub question: Question,
    pub title: String,
    /// Advice, or what was wrong with the last answer.
    pub note: String,
    pub field: TextField,
    /// Whether the suggested text is untouched, so that typing replaces it.
    pub is_fresh: bool,
}

impl Editor {
    pub(super) fn ask(&mut self, question: Question, app: &App) {
        let folder = self.folder(app);
        let in_folder = format!("A name in {}, or a whole path.", folder.display());
        let stem = self.file.name().trim_end_matches(".map").to_owned();
        let (title, text, note) = match question {
            Question::SaveAs { .. } => ("Save as", format!("{stem}.map"), &*in_folder),
            Question::Open => ("Open", String::new(), &*in_folder),
            Question::Export => ("Export the script", format!("{stem}.script"), &*in_folder),
            Question::Import => ("Import a script", String::new(), &*in_folder),
            Question::Resize => (
                "Resize",
                format!("{} {}", self.level().tiles.width(), self.level().tiles.height()),
                "A width and a height. Or four numbers: tiles to add at the left, top, right and \
                 bottom, negative to cut.",
            ),
            Question::Generate => (
                "Start from a generated heist",
                "1 1".into(),
                "A level from 1 to 8, then a seed. It replaces this map; u undoes that.",
            ),
            Question::Furnish => (
                "Furnish",
                USUAL_LEVEL.to_string(),
                "A level from 1 to 8, then a job if you like: steal, lift, plant, copy, sabotage or free. What you have placed stays.",
            ),
            Question::FloorName => {
                let floor = self.level().floors.get(self.floor_here());
                (
                    "Name this floor",
                    floor.map(|floor| floor.name.clone()).unwrap_or_default(),
                    "The player sees it.",
                )
            }
            Question::Setting(subject, key, _) => {
                let setting = self.settings(subject).into_iter().find(|setting| setting.key == key);
                let value = setting.and_then(|setting| setting.value);
                let text = value.map(|value| spell(self.level(), &value)).unwrap_or_default();
                let note = if text.is_empty() {
                    "Type it, and press Enter."
                } else {
                    "Type to replace it, or use the arrows to change it. \
                            Leave it empty for the usual."
                };
                (key, text, note)
            }
        };
        let (title, note, field) = (title.into(), note.into(), TextField::new(text));
        self.popups.push(Popup::Prompt(Prompt { question, title, note, field, is_fresh: true }));
    }

    /// Where a bare file name goes: beside the map, or among the player's own maps.
    fn folder(&self, app: &App) -> PathBuf {
        let own = self.file.path().and_then(|path| std::path::absolute(path).ok());
        own.and_then(|path| path.parent().map(PathBuf::from)).unwrap_or_else(|| app.home.maps())
    }

    fn path(&self, text: &str, extension: &str, app: &App) -> Result<PathBuf, String> {
        if text.trim().is_empty() {
            return Err("type a file name".into());
        }
        let mut path = self.folder(app).join(map_file::typed(text));
        if path.extension().is_none() && (!files::exists(&path) || files::is_special(&path)) {
            path.set_extension(extension);
        }
        Ok(path)
    }

    /// Acts on an answer, or says why it will not do.
    pub(super) fn answer(
        &mut self,
        question: Question,
        text: &str,
        app: &App,
    ) -> Result<EditOrder, String> {
        match question {
            Question::SaveAs { leave } => {
                let path = self.path(text, "map", app)?;
                return Ok(EditOrder::File(FileOrder::SaveTo(path, leave)));
            }
            Question::Open => {
                return Ok(EditOrder::File(FileOrder::Open(Some(self.path(text, "map", app)?))));
            }
            Question::Export => {
                let path = self.path(text, "script", app)?;
                if !files::exists(&path) {
                    return Ok(EditOrder::File(FileOrder::ExportTo(path)));
                }
                self.confirm_overwrite(&path, "already exists", FileOrder::ExportTo(path.clone()));
            }
            Question::Import => {
                let bytes = map_file::read_plain_file(&self.path(text, "script", app)?)
                    .map_err(|e| e.to_string())?;
                let nodes = level::read_script(&bytes, text, self.level())
                    .map_err(|e| e.summary().to_owned())?;
                self.say(format!("Nodes imported: {}.", nodes.len()));
                self.document.edit(|level| script::import(level, nodes));
            }
            Question::Resize => self.resize(text)?,
            Question::Generate => {
                let [stage, seed] = numbers(text).ok_or("type a level and a seed, such as 3 42")?;
                let stage = u8::try_from(stage).ok().filter(|stage| (1..=LEVELS).contains(stage));
                let stage = stage.ok_or(format!("levels run from 1 to {LEVELS}"))?;
                self.making = Worker::run(MakeMap::Generate(seed, stage));
            }
            Question::Furnish => self.furnish(text)?,
            Question::FloorName => {
                let floor = self.floor_here();
                self.document.edit(|level| floors::rename(level, floor, text))?;
            }
            Question::Setting(subject, key, holds) => {
                let value = match holds {
                    _ if text.trim().is_empty() => None,
                    PortType::Number => {
                        Some(Value::Number(text.trim().parse().or(Err("type a whole number"))?))
                    }
                    _ => Some(Value::Text(text.into())),
                };
                self.set(subject, key, value)?;
            }
        }
        Ok(EditOrder::Nothing)
    }

    fn furnish(&mut self, text: &str) -> Result<(), String> {
        let mut wishes = Wishes { seed: self.document.revision(), level: USUAL_LEVEL, job: None };
        for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
            match (word.parse(), word.parse()) {
                (Ok(level @ 1..=8), _) => wishes.level = level,
                (_, Ok(job)) => wishes.job = Some(job),
                _ => return Err("type a level from 1 to 8 and a job, such as 3 lift".into()),
            }
        }
        self.making = Worker::run(MakeMap::Furnish(Box::new(self.level().clone()), wishes));
        Ok(())
    }

    /// While a map is being made, only Esc is heeded, so that no edit is lost under it.
    pub(super) fn await_map(&mut self, input: Input) {
        if input == Input::Key(Key::Esc) {
            self.making = Worker::NONE;
        }
        match self.making.poll() {
            None => {}
            Some(Err(why)) => self.report("Not changed", format!("{}.", capitalised(&why))),
            Some(Ok(MadeMap { level: made, account })) => {
                match account {
                    Some(account) => self.report("Furnished", account),
                    None => self.hand.cursor = made.start.unwrap_or_default(),
                }
                self.document.edit(|level| *level = made);
            }
        }
    }

    fn resize(&mut self, text: &str) -> Result<(), String> {
        let text = text.replace(['x', '×'], " ");
        let sized = numbers::<i16, 2>(&text)
            .map(|[width, height]| Rect::sized(Pos::default(), width.into(), height.into()));
        let widened = numbers::<i16, 4>(&text).map(|sides| {
            let [left, top, right, bottom] = sides.map(i32::from);
            let max = self.level().tiles.bounds().max + Pos::new(right, bottom);
            Rect { min: Pos::new(-left, -top), max }
        });
        let area = sized.or(widened).ok_or("type two numbers, or four")?;
        if ![area.width(), area.height()].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(format!("each side must come to between 1 and {MAX_SIDE} tiles"));
        }
        self.document.edit(|level| *level = frame::resized(level, area));
        self.hand.cursor = self.level().tiles.bounds().nearest(self.hand.cursor - area.min);
        Ok(())
    }
}

fn numbers<T: FromStr, const N: usize>(text: &str) -> Option<[T; N]> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<Vec<T>>>()?.try_into().ok()
}
