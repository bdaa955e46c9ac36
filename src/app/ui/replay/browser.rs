//! The list of saves and showcases: watch one, go on with it, or delete it.

use super::playback::Playback;
use super::showcases::{SHOWCASES, Showcase};
use super::timeline::TimelineBar;
use super::{Launch, ReplayScreen};
use crate::app::store::map_file;
use crate::app::store::save::{self, Game, ListedSave, Replay, SaveError, Summary};
use crate::app::ui::board::{Board, Overlay};
use crate::app::ui::widgets::{Answer, Dialog, List, TextField, keys_row};
use crate::app::ui::{App, Canvas, Input, Key, Screen, Style, Theme, Transition};
use crate::engine::view::Eye;
use crate::engine::world::Outcome;
use std::path::Path;

/// Where a row's occasion, state and age start, counted from its end.
const COLUMNS: [i32; 3] = [47, 30, 11];
const WIDEST_LIST: i32 = 100;

pub struct SavesBrowser {
    /// The showcases follow these.
    saves: Vec<ListedSave>,
    list: List,
    /// The row that was last previewed, at its last step if it could be read.
    preview: Option<(usize, Result<Playback, SaveError>)>,
    popup: Option<SavesPopup>,
    launch: Launch,
}

enum SavesPopup {
    Delete(Dialog<bool>),
    Open(TextField),
}

#[derive(Clone, Copy)]
enum SaveRow<'a> {
    Save(&'a ListedSave),
    Showcase(&'static Showcase),
}

fn row(saves: &[ListedSave], index: usize) -> SaveRow<'_> {
    let showcase = || SaveRow::Showcase(&SHOWCASES[(index - saves.len()).min(SHOWCASES.len() - 1)]);
    saves.get(index).map_or_else(showcase, SaveRow::Save)
}

impl SavesBrowser {
    pub fn new(app: &App, launch: Launch) -> SavesBrowser {
        let saves = save::list(&app.home.saves());
        SavesBrowser { saves, list: List::default(), preview: None, popup: None, launch }
    }

    fn rows(&self) -> usize {
        self.saves.len() + SHOWCASES.len()
    }

    fn selected(&self) -> SaveRow<'_> {
        row(&self.saves, self.list.selected)
    }

    fn unfinished(&self) -> Option<&ListedSave> {
        let save = self.saves.get(self.list.selected);
        save.filter(|save| save.summary().is_ok_and(|summary| !summary.finished))
    }

    /// Reads the folder again, and stays on the same save if it is still there.
    fn refresh(&mut self, app: &App) {
        let old = std::mem::replace(&mut self.saves, save::list(&app.home.saves()));
        self.list.selected = match old.get(self.list.selected) {
            Some(was) => {
                let moved = self.saves.iter().position(|save| save.path == was.path);
                moved.unwrap_or(self.list.selected)
            }
            None => self.list.selected - old.len() + self.saves.len(),
        };
        self.preview = None;
    }

    fn watch(&self, path: &Path, app: &App) -> Result<Transition, SaveError> {
        ReplayScreen::new(open(path, app)?, self.launch).map(Transition::push)
    }

    fn act(&mut self, input: Input, app: &mut App) -> Result<Transition, SaveError> {
        let keymap = app.keymap.without(['c', 'd', 'o'].map(Key::Char));
        match (self.list.handle(input, self.rows(), &keymap), input, self.selected()) {
            (Answer::Cancelled, ..) | (Answer::Ignored, Input::Key(Key::Char('q')), _) => {
                return Ok(Transition::Pop);
            }
            (Answer::Chosen(_), _, SaveRow::Save(save)) => return self.watch(&save.path, app),
            (Answer::Chosen(_), _, SaveRow::Showcase(showcase)) => {
                return showcase.screen(self.launch).map(Transition::push);
            }
            (Answer::Ignored, Input::Key(Key::Char('c')), _) => {
                if let Some(save) = self.unfinished() {
                    return Ok(Transition::Push((self.launch)(Game::resume(&save.path)?, app)));
                }
            }
            (Answer::Ignored, Input::Key(Key::Char('d') | Key::Delete), SaveRow::Save(save)) => {
                let text = format!("{} will be gone for good.", file_name(save));
                let dialog = Dialog::new("Delete this save?", text).answer('n', "Keep it", false);
                self.popup = Some(SavesPopup::Delete(dialog.answer('y', "Delete it", true)));
            }
            (Answer::Ignored, Input::Key(Key::Char('o')), _) => {
                self.popup = Some(SavesPopup::Open(TextField::default()));
            }
            (Answer::Ignored, ..) => app.report_unused(input),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn answer(&mut self, input: Input, app: &App) -> Result<Transition, SaveError> {
        match &mut self.popup {
            Some(SavesPopup::Delete(dialog)) => {
                let reply = dialog.handle(input, &app.keymap).close(&mut self.popup);
                if let (Some(true), SaveRow::Save(save)) = (reply, self.selected()) {
                    save.delete()?;
                    self.refresh(app);
                }
            }
            Some(SavesPopup::Open(field)) => match field.handle(input) {
                // After a slip, the path stays up to be corrected.
                Answer::Chosen(path) => {
                    let viewer = self.watch(&map_file::typed(&path), app)?;
                    self.popup = None;
                    return Ok(viewer);
                }
                Answer::Cancelled => self.popup = None,
                Answer::Busy | Answer::Ignored => {}
            },
            None => {}
        }
        Ok(Transition::Stay)
    }

    /// A line about the chosen row, how its heist ended, and its timeline.
    fn draw_preview(&mut self, canvas: &mut Canvas, app: &App) {
        let (theme, index) = (canvas.theme, self.list.selected);
        let chosen = row(&self.saves, index);
        self.preview.take_if(|preview| preview.0 != index);
        let (_, playback) = self.preview.get_or_insert_with(|| (index, last_step(chosen, app)));
        let (text, style) = match (chosen, &*playback) {
            (_, Err(error)) => (error.to_string(), theme.danger),
            (SaveRow::Showcase(showcase), _) => (showcase.caption.into(), theme.text),
            (SaveRow::Save(save), Ok(playback)) => {
                describe(theme, save, &playback.replay.summary())
            }
        };
        let (width, bottom) = (canvas.width(), canvas.height() - 1);
        let top = canvas.paragraph(1, 0, width - 2, &text, style).max(2);
        let Ok(playback) = playback else { return };
        let heist = &playback.frame.heist;
        // A game that is still being played keeps its secrets.
        let over = heist.world().outcome != Outcome::Playing && !playback.is_secret();
        let view = heist.view_as(if over { Eye::Truth } else { Eye::Thief });
        Board::draw(&mut canvas.sub(0, top, width, bottom - top), &view, Overlay::Off);
        TimelineBar::default().draw(&mut canvas.sub(1, bottom, width - 2, 1), playback);
    }
}

impl Screen for SavesBrowser {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let (width, height, rows) = (canvas.width(), canvas.height(), self.rows());
        let list_height = (rows as i32).min(height / 3) + 2;
        let left = (width - WIDEST_LIST).max(0) / 2;
        let mut top = canvas.sub(left, 0, width.min(WIDEST_LIST), list_height);
        let saves = &self.saves;
        let mut list = top.panel(top.bounds(), "Replays and saves");
        self.list.draw(&mut list, rows, |line, index| draw_row(line, row(saves, index)));
        let below = height - list_height - 1;
        self.draw_preview(&mut canvas.sub(left, list_height, width.min(WIDEST_LIST), below), app);

        let resume = if self.unfinished().is_some() { "`c` continue" } else { "" };
        let delete = if let SaveRow::Save(_) = self.selected() { "`d` delete" } else { "" };
        let keys = format!("`Enter` watch {resume} {delete} `o` open a file `Esc` back");
        keys_row(&mut canvas.sub(left, height - 1, width - left, 1), 0, &keys);
        match &mut self.popup {
            Some(SavesPopup::Delete(dialog)) => dialog.draw(canvas),
            Some(SavesPopup::Open(field)) => {
                field.draw_prompt(canvas, "Open", "The path of a save.")
            }
            None => {}
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let outcome = match self.popup {
            Some(_) => self.answer(input, app),
            None => self.act(input, app),
        };
        app.or_notify(outcome).unwrap_or(Transition::Stay)
    }

    fn is_typing(&self) -> bool {
        matches!(self.popup, Some(SavesPopup::Open(_)))
    }

    fn uncovered(&mut self, app: &mut App) -> Transition {
        self.refresh(app);
        Transition::Stay
    }
}

fn open(path: &Path, app: &App) -> Result<Replay, SaveError> {
    let mut replay = Replay::open(path)?;
    replay.check_score(&app.home);
    Ok(replay)
}

fn last_step(row: SaveRow, app: &App) -> Result<Playback, SaveError> {
    let mut playback = Playback::new(match row {
        SaveRow::Save(save) => open(&save.path, app)?,
        SaveRow::Showcase(showcase) => showcase.replay()?,
    })?;
    playback.go_to(usize::MAX).map(|()| playback)
}

fn draw_row(line: &mut Canvas, row: SaveRow) {
    let theme = line.theme;
    let [occasion, state_at, age_at] = COLUMNS.map(|from_right| line.width() - from_right);
    let save = match row {
        SaveRow::Save(save) => save,
        SaveRow::Showcase(showcase) => {
            line.text(0, 0, showcase.title, theme.text);
            line.text(occasion, 0, "Showcase", theme.dim);
            return;
        }
    };
    let summary = save.summary().ok();
    let title = summary.map(|summary| summary.title.clone()).filter(|title| !title.is_empty());
    let (state, style) = summary.map_or(("unreadable".into(), theme.danger), |it| state(theme, it));
    line.text_cut(0, 0, occasion - 1, &title.unwrap_or_else(|| file_name(save)), theme.text);
    line.text(occasion, 0, summary.map_or("", |summary| &summary.occasion), theme.dim);
    line.text(state_at, 0, &state, style);
    line.text(age_at, 0, &age(save), theme.dim);
}

fn state(theme: &Theme, summary: &Summary) -> (String, Style) {
    let (word, style) = match summary.outcome {
        _ if summary.damage.is_some() => ("damaged", theme.warning),
        Outcome::Playing => ("playing", theme.gold),
        Outcome::Escaped => ("escaped", theme.good),
        Outcome::Dead => ("dead", theme.danger),
        Outcome::Abandoned => ("gave up", theme.warning),
        Outcome::Failed => ("failed", theme.danger),
    };
    (format!("{word}, turn {}", summary.turn), style)
}

fn describe(theme: &Theme, save: &ListedSave, summary: &Summary) -> (String, Style) {
    if let Some(loss) = &summary.damage {
        return (loss.clone(), theme.warning);
    }
    let noticed = match summary.detections {
        0 => "never noticed".into(),
        1 => "noticed once".into(),
        times => format!("noticed {times} times"),
    };
    let heists =
        if summary.heists > 1 { format!(", {} heists", summary.heists) } else { "".into() };
    let scored = if summary.scored { "" } else { ", not scored" };
    let (name, difficulty) = (file_name(save), summary.difficulty);
    (format!("{name}: {difficulty} difficulty{heists}, {noticed}{scored}."), theme.dim)
}

fn file_name(save: &ListedSave) -> String {
    save.path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn age(save: &ListedSave) -> String {
    match save.age().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
