//! The map editor. `document` is the model; the rest turns input into orders and shows the result.

mod advice;
mod bars;
mod document;
mod file;
mod file_orders;
mod floor_orders;
mod form;
mod graph;
mod orders;
mod picture;
mod plot_orders;
mod popup;
mod prompts;
mod proof;
mod survey;
#[cfg(test)]
mod tests;
mod tools;

use super::board::Board;
use super::play::PlayScreen;
use super::widgets::Dialog;
use super::{App, Canvas, Input, Key, MouseKind, Screen, Transition};
use crate::app::platform::Worker;
use crate::app::store::save::Game;
use crate::app::tasks::MadeMap;
use crate::content::{Ground, Tile};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::level::{Level, MapFile, Table};
use crate::engine::solve::ghost::Study;
use bars::Buttons;
use document::{Document, frame, items};
use file::File;
use graph::Graph;
use orders::{Binding, EditOrder, FileOrder};
use popup::Popup;
use std::path::PathBuf;
use std::time::Duration;
use survey::{EditorOverlay, MapSurvey};
use tools::Hand;

/// Up to this many tiles, the survey keeps up with every key. Beyond, it waits for a pause.
const INSTANT_SURVEY: usize = 100 * 100;
/// A longer line is cut short in the list of faults, so its note repeats it.
const FAULT_WIDTH: usize = 66;
const SURVEY_PAUSE: Duration = Duration::from_millis(150);
/// The pause after which unsaved work is written to the draft.
/// A tab can be closed with no chance to keep anything, so there it is none.
const DRAFT_PAUSE: Duration = Duration::from_secs(if cfg!(target_family = "wasm") { 0 } else { 1 });
const WELCOME: &str = "Move with the arrows and type: @ is the thief, & the prize, > the exit.";

pub struct Editor {
    document: Document,
    file: File,
    /// The revision that the draft on disk holds.
    drafted: u64,
    survey: MapSurvey,
    overlay: EditorOverlay,
    /// With the revision that it is about.
    proof: Worker<(u64, Study)>,
    /// A heist that is being generated or furnished.
    making: Worker<Result<MadeMap, String>>,
    hand: Hand,
    board: Board,
    graph: Graph,
    shows_script: bool,
    popups: Vec<Popup>,
    /// What came of the last order.
    message: Option<String>,
    buttons: Buttons,
}

/// One empty room.
fn blank() -> MapFile {
    let floor = Rect::sized(Pos::new(1, 1), 30, 14);
    let tile = |pos| if floor.contains(pos) { Tile::bare(Ground::Stone) } else { Tile::WALL };
    let mut file = MapFile::default();
    file.level.tiles = Grid::from_fn(floor.width() + 2, floor.height() + 2, tile);
    file
}

impl Editor {
    /// A path with nothing at it starts a new map there. The error is the report on a bad file.
    pub fn open(path: Option<PathBuf>, app: &App) -> Result<Editor, String> {
        File::open(path, blank(), &app.home).map(Editor::of)
    }

    fn of(mut file: File) -> Editor {
        let mut document = Document::new(file.saved().clone());
        let mut popups = Vec::new();
        if let Some(work) = file.find_draft() {
            document.edit(|level| *level = work.level);
            let name = file.name();
            let mut text =
                format!("Changes to {name} were not saved last time. They are here again.");
            if work.others > 0 {
                text += " Another editor left some too. Those are offered the next time that you \
                         open it, once these are saved or discarded.";
            }
            let dialog = Dialog::new("Unsaved work", text)
                .answer('k', "Keep them", EditOrder::Nothing)
                .answer('d', "Discard them", EditOrder::File(FileOrder::DropDraft));
            popups.push(Popup::Dialog(dialog));
        }
        let level = document.level();
        Editor {
            survey: MapSurvey::new(level, document.revision(), EditorOverlay::default()),
            hand: Hand::new(level.start.unwrap_or(Pos::new(1, 1))),
            drafted: document.revision(),
            message: level.start.is_none().then(|| WELCOME.into()),
            document,
            file,
            overlay: EditorOverlay::default(),
            proof: Worker::NONE,
            making: Worker::NONE,
            board: Board::default(),
            graph: Graph::default(),
            shows_script: false,
            popups,
            buttons: Buttons::default(),
        }
    }

    fn level(&self) -> &Level {
        self.document.level()
    }

    fn say(&mut self, message: impl Into<String>) {
        self.message = Some(message.into());
    }

    fn is_unsaved(&self) -> bool {
        self.level() != self.file.saved()
    }

    fn survey_is_stale(&self) -> bool {
        (self.survey.revision, self.survey.overlay) != (self.document.revision(), self.overlay)
    }

    fn resurvey(&mut self) {
        if self.survey_is_stale() {
            self.survey = MapSurvey::new(self.level(), self.document.revision(), self.overlay);
        }
    }

    fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        let own = if self.shows_script { orders::IN_THE_SCRIPT } else { orders::ON_THE_MAP };
        own.iter().chain(orders::ANYWHERE)
    }

    fn order_for(&mut self, input: Input, app: &App) -> Option<EditOrder> {
        if self.hand.picking.is_some() {
            return self.handle_picking(input);
        } else if !self.popups.is_empty() {
            return self.handle_popup(input, app);
        }
        let bound = match input {
            Input::Key(Key::Esc) if !self.shows_script && self.put_tool_down() => {
                Some(EditOrder::Nothing)
            }
            Input::Key(key) => self.bindings().find(|b| b.0.contains(&key)).map(|b| b.2.clone()),
            _ => self.button(input),
        };
        if bound.is_some() {
            bound
        } else if self.shows_script {
            self.graph.handle(input, self.document.level(), &app.keymap)
        } else {
            self.handle_on_map(input)
        }
    }

    fn obey(&mut self, order: EditOrder, app: &mut App) -> Transition {
        match order {
            EditOrder::Nothing => {}
            EditOrder::Undo if !self.document.undo() => self.say("There is nothing to undo."),
            EditOrder::Redo if !self.document.redo() => self.say("There is nothing to redo."),
            EditOrder::Undo | EditOrder::Redo => {}
            EditOrder::Help => self.popups.push(Popup::keys(self.bindings())),
            EditOrder::Menu => self.popups.push(Popup::menu()),
            EditOrder::ListFaults => self.list_faults(),
            EditOrder::Show(at, item) => {
                let node = item.filter(|item| item.table == Table::Node);
                self.shows_script = node.is_some();
                if let Some(node) = node {
                    self.graph.select(self.document.level(), node.index);
                }
                let standing = item.and_then(|item| items::position(self.level(), item));
                self.hand.cursor = at.or(standing).unwrap_or(self.hand.cursor);
            }
            EditOrder::CycleOverlay(places) => self.overlay = self.overlay.cycled(places),
            EditOrder::Play => return self.play(app),
            EditOrder::Plot(order) => {
                if let Some(next) = self.obey_plot_order(order) {
                    return self.obey(next, app);
                }
            }
            EditOrder::Floor(order) => self.obey_floor_order(order),
            EditOrder::Trim => {
                self.document.edit(|l| *l = frame::reframed(l, frame::drawn_area(l)))
            }
            EditOrder::Ask(question) => self.ask(question, app),
            EditOrder::Tune(subject) => self.popups.push(Popup::form(subject)),
            EditOrder::Set(subject, key, value) => {
                self.message =
                    self.set(subject, key, value).err().map(|why| format!("Not changed: {why}."));
            }
            EditOrder::Remove(item) => self.document.edit(|level| items::remove(level, item)),
            EditOrder::SwitchView => self.shows_script = !self.shows_script,
            EditOrder::Map(order) => self.obey_on_map(order),
            EditOrder::Script(order) => _ = self.obey_in_script(order),
            EditOrder::File(order) => return self.obey_file_order(order, app),
        }
        Transition::Stay
    }

    fn list_faults(&mut self) {
        self.resurvey();
        let rows = self.survey.faults.iter().map(|fault| {
            let order = EditOrder::Show(fault.at, fault.field.as_ref().map(|field| field.item));
            let label = format!("{}: {}", fault.severity, fault.message);
            let note = if label.len() > FAULT_WIDTH {
                format!("{}. Help: {}", fault.message, fault.help)
            } else {
                fault.help.clone()
            };
            popup::Row::new(label, order).noting(&note)
        });
        match rows.collect::<Vec<_>>() {
            rows if rows.is_empty() => self.say("The check finds no faults."),
            rows => self.popups.push(Popup::choice("Faults", rows)),
        }
    }

    fn play(&mut self, app: &mut App) -> Transition {
        self.keep_draft(app);
        match survey::start(self.level()) {
            Ok(heist) => Transition::push(PlayScreen::new(Game::unsaved(heist), None)),
            Err(fault) => {
                self.say(format!("It cannot be played yet: {}.", fault.message));
                Transition::Stay
            }
        }
    }
}

impl Screen for Editor {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        if self.level().tiles.bounds().area() <= INSTANT_SURVEY
            && self.overlay != EditorOverlay::Danger
        {
            self.resurvey();
        }
        let (width, height) = (canvas.width(), canvas.height());
        if self.shows_script && self.hand.picking.is_none() {
            let (level, faults) = (self.document.level(), &self.survey.faults);
            self.graph.draw(&mut canvas.sub(0, 1, width, height - 3), level, faults);
        } else {
            self.draw_map(&mut canvas.sub(0, 1, width, height - 5));
        }
        self.draw_bars(canvas);
        if self.hand.picking.is_none() {
            self.draw_popups(&mut canvas.sub(0, 1, width, height - 3));
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        match input {
            _ if self.making.is_pending() => self.await_map(input),
            Input::Tick if self.survey_is_stale() => self.resurvey(),
            Input::Tick if self.survey.unproven.is_some() => {
                if self.drafted != self.document.revision() {
                    self.keep_draft(app);
                }
                self.prove();
            }
            Input::Tick => self.keep_draft(app),
            _ => {
                if !matches!(input, Input::Mouse(mouse) if mouse.kind != MouseKind::Click) {
                    self.message = None;
                }
                if let Some(order) = self.order_for(input, app) {
                    return self.obey(order, app);
                }
                let in_a_list = match self.popups.last() {
                    Some(popup) => matches!(popup, Popup::Form(_)),
                    None => self.shows_script,
                };
                if in_a_list
                    && self.hand.picking.is_none()
                    && matches!(input, Input::Key(Key::Char(_)))
                    && input.direction(&app.keymap).is_none()
                {
                    app.report_unused(input);
                }
            }
        }
        Transition::Stay
    }

    fn is_typing(&self) -> bool {
        matches!(self.popups.last(), Some(Popup::Prompt(_)))
    }

    fn timer(&self) -> Option<Duration> {
        if self.making.is_pending() {
            return self.making.timer();
        } else if self.survey_is_stale() {
            return Some(SURVEY_PAUSE);
        } else if self.survey.unproven.is_some() {
            return self.proof.timer().or(Some(SURVEY_PAUSE));
        }
        (self.drafted != self.document.revision()).then_some(DRAFT_PAUSE)
    }

    fn closing(&mut self, _: &App) -> Option<String> {
        Some(self.preserve()?.unwrap_or_else(|failure| failure))
    }
}
