//! Browses folders for the player's own maps.

use super::preview;
use crate::app::platform::{clock, files};
use crate::app::store::map_file::{self, LoadError, shown};
use crate::app::store::series_file;
use crate::app::ui::campaign::Briefing;
use crate::app::ui::campaign::page::{READABLE, page};
use crate::app::ui::editor::Editor;
use crate::app::ui::widgets::{Answer, List, TextField};
use crate::app::ui::{App, Canvas, Input, Key, Screen, Transition};
use crate::content::Difficulty;
use crate::engine::campaign::SeriesRun;
use crate::engine::campaign::{Commission, Subject};
use crate::engine::level::Level;
use crate::engine::level::Series;
use crate::engine::mapgen::USUAL_LEVEL;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, io};

const LIST_WIDTH: i32 = 28;
const EXTENSIONS: [&str; 3] = ["map", "series", "txt"];
const SHORTCUTS: [Key; 4] = [Key::Char('s'), Key::Char('f'), Key::Char('e'), Key::Char('/')];

/// Sorts maps before folders.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FileRow {
    is_folder: bool,
    label: String,
    path: PathBuf,
}

/// What a file turns out to be.
enum Found {
    Map(Level),
    /// Sound, but with no thief.
    Layout(Level),
    Series(Series),
    Faulty(LoadError),
}

impl Found {
    fn at(path: &Path) -> Found {
        if series_file::is_series(path) {
            return series_file::load(path).map_or_else(Found::Faulty, Found::Series);
        }

        map_file::load(path).map(Found::Map).unwrap_or_else(|error| {
            let layout = map_file::load_layout(path).ok().filter(|level| level.start.is_none());
            layout.map_or(Found::Faulty(error), Found::Layout)
        })
    }
}

#[derive(Default)]
pub struct MapBrowser {
    folder: PathBuf,
    rows: Vec<FileRow>,
    list: List,
    /// The last map that was looked at.
    loaded: Option<(PathBuf, Found)>,
    typing: Option<TextField>,
    difficulty: Difficulty,
}

fn rows_of(folder: &Path) -> io::Result<Vec<FileRow>> {
    let row = |path: PathBuf| {
        let (name, is_folder) = (shown(Path::new(path.file_name()?)), files::is_folder(&path));
        let extension = path.extension().unwrap_or_default();
        let is_map = EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
        let listed = !name.starts_with('.') && (is_folder || (is_map && !files::is_special(&path)));
        listed.then(|| FileRow { is_folder, label: name + if is_folder { "/" } else { "" }, path })
    };
    let mut rows: Vec<FileRow> = files::list(folder)?.into_iter().filter_map(row).collect();
    rows.sort();
    if let Some(up) = folder.parent() {
        rows.push(FileRow { is_folder: true, label: "../".into(), path: up.into() });
    }
    Ok(rows)
}

impl MapBrowser {
    /// Opens on the player's map folder if there are maps in it, and otherwise on the working one.
    pub fn new(app: &mut App, difficulty: Difficulty) -> MapBrowser {
        let own = app.home.maps();
        let has_maps = rows_of(&own).is_ok_and(|rows| rows.iter().any(|row| !row.is_folder));
        let folder = if has_maps { own } else { env::current_dir().unwrap_or(own) };
        let mut browser = MapBrowser { folder: folder.clone(), difficulty, ..Default::default() };
        browser.enter(&folder, app);
        browser
    }

    /// Opens on a file, in its folder.
    #[cfg(any(all(test, unix), target_family = "wasm"))]
    pub fn showing(file: &Path, app: &mut App, difficulty: Difficulty) -> MapBrowser {
        let mut browser = MapBrowser { difficulty, ..Default::default() };
        browser.enter(file.parent().unwrap_or(file), app);
        browser.list.selected = browser
            .rows
            .iter()
            .position(|row| row.path.file_name() == file.file_name())
            .unwrap_or(0);
        browser
    }

    fn enter(&mut self, folder: &Path, app: &mut App) {
        match files::canonicalize(folder).and_then(|folder| Ok((rows_of(&folder)?, folder))) {
            Ok((rows, folder)) => {
                let came_from = rows.iter().position(|row| row.path == self.folder);
                if folder != self.folder {
                    self.list.selected = came_from.unwrap_or(0);
                }
                (self.rows, self.folder, self.loaded) = (rows, folder, None);
            }
            Err(error) => app.notify(format!("Cannot open {}: {error}", shown(folder))),
        }
    }

    fn chosen_map(&self) -> Option<PathBuf> {
        self.rows.get(self.list.selected).filter(|row| !row.is_folder).map(|row| row.path.clone())
    }

    fn open(&mut self, path: &Path, app: &mut App) -> Transition {
        if files::is_folder(path) {
            self.enter(path, app);
            return Transition::Stay;
        }
        // Reading a pipe or a terminal here would freeze the screen.
        if files::is_special(path) {
            app.notify(format!("{} is not an ordinary file.", shown(path)));
            return Transition::Stay;
        }
        self.play(path, app)
    }

    fn play(&self, path: &Path, app: &mut App) -> Transition {
        match Found::at(path) {
            Found::Series(series) => Subject::of_series(SeriesRun::new(series))
                .map_or(Transition::Stay, |subject| self.brief(subject, 0)),
            Found::Map(level) => self.brief(Subject::Map(Arc::new(level)), 0),
            Found::Layout(level) => self.furnish(level),
            Found::Faulty(error) => {
                app.notify(error.to_string());
                Transition::Stay
            }
        }
    }

    fn brief(&self, subject: Subject, seed: u64) -> Transition {
        Transition::push(Briefing::new(Commission::new(subject, seed, self.difficulty)))
    }

    fn furnish(&self, layout: Level) -> Transition {
        self.brief(Subject::Layout(Arc::new(layout), USUAL_LEVEL), clock::fresh_seed())
    }

    fn shortcut(&mut self, key: Key, app: &mut App) -> Transition {
        match (key, self.chosen_map()) {
            (Key::Char('f'), Some(path)) => {
                let layout = app.or_notify(map_file::load_layout(&path));
                return layout.map_or(Transition::Stay, |layout| self.furnish(layout));
            }
            (Key::Char('e'), path) => {
                let editor = Editor::open(path, app);
                return app.or_notify(editor).map_or(Transition::Stay, Transition::push);
            }
            (Key::Char('s'), _) => return self.play(&self.folder, app),
            (Key::Char('/'), _) => self.typing = Some(TextField::new("")),
            (Key::Backspace, _) => self.enter(&self.folder.join(".."), app),
            _ => app.report_unused(Input::Key(key)),
        }
        Transition::Stay
    }

    fn draw_chosen(&mut self, canvas: &mut Canvas, app: &App) {
        let (theme, width) = (canvas.theme, canvas.width());
        let Some(path) = self.chosen_map() else {
            let advice = format!(
                "A map is a text file whose name ends in .map, and this is a whole one:\n\n\
                 \x20  #########\n   #@..G..$#\n   #########\n\n\
                 Press e to draw one in the editor. This list opens on the maps in {}",
                shown(&app.home.maps())
            );
            canvas.paragraph(0, 0, width, &advice, theme.dim);
            return;
        };
        self.loaded.take_if(|loaded| loaded.0 != path);
        match &self.loaded.get_or_insert_with(|| (path.clone(), Found::at(&path))).1 {
            Found::Map(level) => preview::draw(canvas, level, app),
            Found::Series(series) => preview::draw_series(canvas, series),
            Found::Layout(level) => {
                let note = "A bare layout: it is furnished when you play.";
                let y = canvas.paragraph(0, 0, width, note, theme.good) + 1;
                preview::draw(&mut canvas.sub(0, y, width, canvas.height() - y), level, app);
            }
            Found::Faulty(error) => {
                let cause = format!("Not playable: {error}.");
                let y = canvas.paragraph(0, 0, width, &cause, theme.warning);
                let advice = "`lampblack check` shows every fault, with its line and column.";
                canvas.paragraph(0, y + 1, width, advice, theme.dim);
            }
        }
    }
}

impl Screen for MapBrowser {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let actions = match self.chosen_map() {
            Some(_) => "`Enter` play `f` furnish `e` edit",
            None => "`Enter` open `e` new map",
        };
        let keys = format!("{actions} `s` folder as a series `/` path `Esc` back");
        let mut body = page(canvas, READABLE, ("Your maps", ""), &keys);
        let (width, height) = (body.width(), body.height() - 3);
        body.text_cut(0, 0, width, &shown(&self.folder), body.theme.dim);
        self.list.draw(&mut body.sub(0, 2, LIST_WIDTH, height), self.rows.len(), |row, index| {
            row.text_cut(0, 0, row.width(), &self.rows[index].label, row.theme.text);
        });
        self.draw_chosen(&mut body.sub(LIST_WIDTH + 2, 2, width - LIST_WIDTH - 2, height), app);
        if let Some(field) = &self.typing {
            field.draw_prompt(canvas, "Open", "The path of a map or a folder.");
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        if let Some(field) = &mut self.typing {
            let Some(text) = field.handle(input).close(&mut self.typing) else {
                return Transition::Stay;
            };
            return self.open(&self.folder.join(map_file::typed(&text)), app);
        }
        match (self.list.handle(input, self.rows.len(), &app.keymap.without(SHORTCUTS)), input) {
            (Answer::Chosen(index), _) => self.open(&self.rows[index].path.clone(), app),
            (Answer::Cancelled, _) => Transition::Pop,
            (Answer::Ignored, Input::Key(key)) => self.shortcut(key, app),
            _ => Transition::Stay,
        }
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn uncovered(&mut self, app: &mut App) -> Transition {
        self.enter(&self.folder.clone(), app);
        Transition::Stay
    }
}
