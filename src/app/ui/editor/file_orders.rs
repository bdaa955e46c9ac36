//! Saving, opening and leaving, none of which may lose work.

use super::orders::EditOrder::File;
use super::orders::{EditOrder, FileOrder};
use super::popup::{Popup, Row};
use super::prompts::Question;
use super::{Editor, blank, file};
use crate::app::platform::files::{self, write_atomic};
use crate::app::ui::widgets::Dialog;
use crate::app::ui::{App, Transition};
use crate::engine::level::{self, MapFile, bundled};
use std::path::{Path, PathBuf};

impl Editor {
    pub(super) fn obey_file_order(&mut self, order: FileOrder, app: &mut App) -> Transition {
        match order {
            FileOrder::Save(leave) => match self.file.path().map(PathBuf::from) {
                Some(path) => return self.obey_file_order(FileOrder::SaveTo(path, leave), app),
                None => self.ask(Question::SaveAs { leave }, app),
            },
            FileOrder::SaveTo(path, leave) if self.file.would_overwrite(&path) => {
                let own = self.file.path() == Some(&path);
                let how = if own { "was changed by another program" } else { "already exists" };
                self.confirm_overwrite(&path, how, FileOrder::Overwrite(path.clone(), leave));
            }
            FileOrder::SaveTo(path, leave) | FileOrder::Overwrite(path, leave) => {
                match self.file.save(self.document.level(), &path) {
                    Ok(()) if leave => return Transition::Pop,
                    Ok(()) => self.say(format!("Saved {}", path.display())),
                    Err(error) => self.report("Not saved", format!("{}: {error}", path.display())),
                }
            }
            FileOrder::ExportTo(path) => {
                let (name, script) = (path.display(), level::write_script(self.level()));
                match write_atomic(&path, script.as_bytes()) {
                    Ok(()) => self.say(format!("Exported the script to {name}")),
                    Err(error) => self.report("Not exported", format!("{name}: {error}")),
                }
            }
            FileOrder::Browse => self.popups.push(Popup::choice("Open", maps_to_open(app))),
            FileOrder::Open(path) => return self.switch_to(path, blank(), app),
            FileOrder::OpenCopy(map) => match MapFile::read(map.text.as_bytes(), map.file) {
                Ok(copy) => {
                    return self.switch_to(Some(app.home.maps().join(map.file)), copy, app);
                }
                Err(errors) => self.report("Not opened", errors.summary()),
            },
            FileOrder::Leave if self.is_unsaved() => {
                let text = format!("{} has unsaved changes.", self.file.name());
                let keep = "Leave, and keep them for next time";
                let dialog = Dialog::new("Leave the editor", text)
                    .answer('s', "Save and leave", File(FileOrder::Save(true)))
                    .answer('k', keep, File(FileOrder::LeaveKeepingDraft))
                    .answer('d', "Discard them and leave", File(FileOrder::LeaveDiscarding));
                self.popups.push(Popup::Dialog(dialog));
            }
            FileOrder::Leave | FileOrder::LeaveDiscarding => {
                self.file.draft.discard();
                return Transition::Pop;
            }
            FileOrder::LeaveKeepingDraft if self.set_aside(app) => return Transition::Pop,
            FileOrder::LeaveKeepingDraft => {}
            FileOrder::DropDraft => {
                self.document.undo();
                self.file.draft.discard();
            }
        }
        Transition::Stay
    }

    pub(super) fn confirm_overwrite(&mut self, path: &Path, how: &str, order: FileOrder) {
        let dialog = Dialog::new("Overwrite?", format!("{} {how}.", path.display()));
        let dialog = dialog.answer('n', "No, leave it alone", EditOrder::Nothing);
        self.popups.push(Popup::Dialog(dialog.answer('y', "Yes, overwrite it", File(order))));
    }

    pub(super) fn report(&mut self, title: &str, text: impl Into<String>) {
        let dialog = Dialog::new(title, text).answer('o', "OK", EditOrder::Nothing);
        self.popups.push(Popup::Dialog(dialog));
    }

    fn switch_to(&mut self, path: Option<PathBuf>, blank: MapFile, app: &mut App) -> Transition {
        if !self.set_aside(app) {
            return Transition::Stay;
        }
        match file::File::open(path, blank, &app.home) {
            Ok(file) => {
                // It may be this same map, which should then offer the same work.
                self.file.draft.release();
                let mut editor = Editor::of(file);
                editor.hand.clipboard = self.hand.clipboard.take();
                return Transition::replace(editor);
            }
            Err(report) => self.report("Not opened", report),
        }
        Transition::Stay
    }

    pub(super) fn keep_draft(&mut self, app: &mut App) {
        self.drafted = self.document.revision();
        if let Err(error) = self.file.keep_draft(self.document.level()) {
            app.notify(format!("No draft of your changes can be kept ({error}). Save often."));
        }
    }

    /// Puts unsaved work somewhere safe, and gives a sentence on where, or on why that failed.
    pub(super) fn preserve(&mut self) -> Option<Result<String, String>> {
        let name = crate::engine::text::printable(&self.file.name());
        Some(match self.file.keep_draft(self.document.level()) {
            Ok(false) => return None,
            Ok(true) => Ok(format!(
                "Unsaved changes to {name} are kept. Open it in the editor to carry on."
            )),
            Err(_) => (self.file.rescue(self.level()))
                .map(|path| format!("Unsaved changes to {name} are in {}", path.display()))
                .map_err(|error| format!("Unsaved changes to {name} could not be kept: {error}")),
        })
    }

    /// Whether it is now safe to close this map.
    fn set_aside(&mut self, app: &mut App) -> bool {
        let outcome = self.preserve();
        match &outcome {
            None => {}
            Some(Ok(kept)) => app.notify(kept),
            Some(Err(failure)) => self.report("Not kept", failure),
        }
        !matches!(outcome, Some(Err(_)))
    }
}

fn maps_to_open(app: &App) -> Vec<Row> {
    let folder = app.home.maps();
    let mut own = files::list(&folder).unwrap_or_default();
    own.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    own.sort();
    let mut rows = vec![
        Row::new("A new map", File(FileOrder::Open(None))),
        Row::new("A file, by its path", EditOrder::Ask(Question::Open)),
    ];
    for path in own {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        rows.push(Row::new(name, File(FileOrder::Open(Some(path)))));
    }
    for &map in [&bundled::TUTORIAL].into_iter().chain(bundled::MISSIONS) {
        if !files::exists(&folder.join(map.file)) {
            rows.push(Row::new(format!("A copy of {}", map.file), File(FileOrder::OpenCopy(map))));
        }
    }
    rows
}
