//! Everything the editor can be told to do, and the keys that say it.

use super::document::additions::Addition;
use super::document::floors::Storey;
use super::document::paint::Ink;
use super::form::Tuned;
use super::prompts::Question;
use super::tools::DrawTool;
use crate::app::ui::Key;
use crate::engine::grid::Pos;
use crate::engine::level::script::{NodeKind, Value, Wire};
use crate::engine::level::{Item, Table, bundled::Bundled};
use EditOrder::{File, Map, Script};
use Key::{Backspace, Char, Ctrl, Delete};
use std::path::PathBuf;

/// What a key, a click or a row of a menu stands for.
#[derive(Clone, Debug)]
pub enum EditOrder {
    Nothing,
    Undo,
    Redo,
    Help,
    Menu,
    ListFaults,
    Show(Option<Pos>, Option<Item>),
    CycleOverlay(i32),
    Play,
    Trim,
    Plot(PlotOrder),
    Floor(FloorOrder),
    Ask(Question),
    Tune(Tuned),
    Set(Tuned, &'static str, Option<Value>),
    Remove(Item),
    SwitchView,
    Map(MapOrder),
    Script(ScriptOrder),
    File(FileOrder),
}

#[derive(Clone, Copy, Debug)]
pub enum MapOrder {
    /// Takes up a tool, starting its shape at the cursor.
    Start(DrawTool),
    Apply,
    Palette,
    Dip(Ink),
    Sample,
    TuneHere,
    Route,
    Move,
    Erase,
    Copy,
    Cut,
}

/// The jobs, clues, keys and night.
#[derive(Clone, Copy, Debug)]
pub enum PlotOrder {
    ChooseAddition,
    Add(Addition),
    List,
    TuneNight,
}

#[derive(Clone, Copy, Debug)]
pub enum FloorOrder {
    Menu,
    /// Takes the cursor so many floors down.
    Go(isize),
    Add(Storey),
    Lengthen,
    Remove,
}

#[derive(Clone, Debug)]
pub enum ScriptOrder {
    ChooseKind,
    /// With the node and output to wire it from.
    Add(NodeKind, Option<(usize, &'static str)>),
    ChooseOutput,
    ChooseInput(usize, &'static str),
    ChooseKindToWire(usize, &'static str),
    Connect(usize, Wire),
    Disconnect,
    TuneNode,
    RemoveNode,
}

#[derive(Clone, Debug)]
pub enum FileOrder {
    /// With whether to leave afterwards.
    Save(bool),
    SaveTo(PathBuf, bool),
    /// As `SaveTo`, without asking first.
    Overwrite(PathBuf, bool),
    ExportTo(PathBuf),
    Browse,
    Open(Option<PathBuf>),
    OpenCopy(Bundled),
    Leave,
    LeaveKeepingDraft,
    LeaveDiscarding,
    DropDraft,
}

/// Keys, what they do in a few words, and the order.
pub type Binding = (&'static [Key], &'static str, EditOrder);

const fn start(tool: DrawTool) -> EditOrder {
    Map(MapOrder::Start(tool))
}

pub const ON_THE_MAP: &[Binding] = &[
    (&[Char(' ')], "draw with the ink, or finish a shape", Map(MapOrder::Apply)),
    (&[Char('i')], "choose an ink: every tile, anchors too", Map(MapOrder::Palette)),
    (&[Char('e')], "take the ink from this tile", Map(MapOrder::Sample)),
    (
        &[Char('a')],
        "add a job, note, conversation, key or lever",
        EditOrder::Plot(PlotOrder::ChooseAddition),
    ),
    (&[Char('l')], "line from here", start(DrawTool::Line)),
    (&[Char('b')], "box (an outline) from here", start(DrawTool::Box)),
    (&[Char('x')], "solid rectangle from here", start(DrawTool::Solid)),
    (&[Char('f')], "fill", start(DrawTool::Fill)),
    (&[Char('p')], "pen: draw while moving", start(DrawTool::Pen)),
    (&[Char('t')], "terrain brush, or terrain in the selection", start(DrawTool::Terrain)),
    (&[Char('z')], "zone from here, or round the selection", start(DrawTool::Zone)),
    (&[Char('s')], "select from here", start(DrawTool::Select)),
    (&[Char('c')], "copy the selection", Map(MapOrder::Copy)),
    (&[Ctrl('x')], "cut the selection", Map(MapOrder::Cut)),
    (&[Ctrl('v'), Char('y')], "paste", start(DrawTool::Paste)),
    (&[Delete, Backspace], "erase the top thing, or the selection", Map(MapOrder::Erase)),
    (&[Key::Enter], "tune what is here (also right click)", Map(MapOrder::TuneHere)),
    (&[Char('w')], "lay this guard's route", Map(MapOrder::Route)),
    (&[Char('m')], "move what is here", Map(MapOrder::Move)),
    (&[Char('[')], "go to the floor above", EditOrder::Floor(FloorOrder::Go(-1))),
    (&[Char(']')], "go to the floor below", EditOrder::Floor(FloorOrder::Go(1))),
    (&[Key::Tab], "next overlay", EditOrder::CycleOverlay(1)),
    (&[Key::BackTab], "previous overlay", EditOrder::CycleOverlay(-1)),
];

pub const IN_THE_SCRIPT: &[Binding] = &[
    (&[Char('a')], "add a node", Script(ScriptOrder::ChooseKind)),
    (&[Char('w')], "wire this node to another, or to a new one", Script(ScriptOrder::ChooseOutput)),
    (&[Char('x')], "cut the wire on this line", Script(ScriptOrder::Disconnect)),
    (&[Key::Enter], "tune this node", Script(ScriptOrder::TuneNode)),
    (&[Delete, Backspace], "remove this node", Script(ScriptOrder::RemoveNode)),
    (&[Char('e')], "export the script to a file", EditOrder::Ask(Question::Export)),
    (&[Char('i')], "import a script, or another map's", EditOrder::Ask(Question::Import)),
    (&[Key::Esc], "back to the map", EditOrder::SwitchView),
];

pub const ANYWHERE: &[Binding] = &[
    (&[Char('u')], "undo", EditOrder::Undo),
    (&[Char('U'), Ctrl('y'), Ctrl('r')], "redo", EditOrder::Redo),
    (&[Char('g')], "switch between the map and the script graph", EditOrder::SwitchView),
    (&[Char('!')], "list the faults, and go to one", EditOrder::ListFaults),
    (&[Ctrl('g')], "play now, and come back", EditOrder::Play),
    (&[Ctrl('s')], "save", File(FileOrder::Save(false))),
    (&[Key::Esc], "put the tool down, or open the menu", EditOrder::Menu),
    (&[Char('q'), Ctrl('q')], "leave", File(FileOrder::Leave)),
    (&[Char('?'), Key::F(1)], "this list", EditOrder::Help),
];

const fn tune(table: Table) -> EditOrder {
    EditOrder::Tune(Tuned::Item(Item { table, index: 0 }))
}

pub const MENU: &[(char, &str, EditOrder)] = &[
    ('n', "Name, briefing, light and weather", tune(Table::Map)),
    ('k', "The thief's kit", tune(Table::Kit)),
    ('j', "Jobs, clues and keys", EditOrder::Plot(PlotOrder::List)),
    ('w', "The night's four watches", EditOrder::Plot(PlotOrder::TuneNight)),
    ('l', "Floors", EditOrder::Floor(FloorOrder::Menu)),
    ('r', "Resize", EditOrder::Ask(Question::Resize)),
    ('t', "Trim to what is drawn", EditOrder::Trim),
    ('g', "Start from a generated heist", EditOrder::Ask(Question::Generate)),
    ('f', "Furnish: add what the layout lacks", EditOrder::Ask(Question::Furnish)),
    ('p', "Play now", EditOrder::Play),
    ('o', "Open another map", File(FileOrder::Browse)),
    ('s', "Save", File(FileOrder::Save(false))),
    ('a', "Save as", EditOrder::Ask(Question::SaveAs { leave: false })),
    ('?', "Keys", EditOrder::Help),
    ('q', "Leave the editor", File(FileOrder::Leave)),
];
