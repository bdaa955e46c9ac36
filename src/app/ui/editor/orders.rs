//! Everything the editor can be told to do, and the keys that say it.

use super::document::paint::Ink;
use super::form::FormSubject;
use super::prompts::Question;
use super::tools::DrawTool;
use crate::app::ui::Key;
use crate::engine::grid::Pos;
use crate::engine::level::script::{NodeKind, Value, Wire};
use crate::engine::level::{Item, Table, bundled::Bundled};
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
    Furnish,
    Trim,
    Ask(Question),
    Tune(FormSubject),
    Set(FormSubject, &'static str, Option<Value>),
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
    SaveTo {
        path: PathBuf,
        leave: bool,
        overwrite: bool,
    },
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
    EditOrder::Map(MapOrder::Start(tool))
}

pub const ON_THE_MAP: &[Binding] = &[
    (&[Key::Char(' ')], "draw with the ink, or finish a shape", EditOrder::Map(MapOrder::Apply)),
    (
        &[Key::Char('i')],
        "choose an ink: every tile, anchors too",
        EditOrder::Map(MapOrder::Palette),
    ),
    (&[Key::Char('e')], "take the ink from this tile", EditOrder::Map(MapOrder::Sample)),
    (&[Key::Char('l')], "line from here", start(DrawTool::Line)),
    (&[Key::Char('b')], "box (an outline) from here", start(DrawTool::Box)),
    (&[Key::Char('x')], "solid rectangle from here", start(DrawTool::Solid)),
    (&[Key::Char('f')], "fill", start(DrawTool::Fill)),
    (&[Key::Char('p')], "pen: draw while moving", start(DrawTool::Pen)),
    (&[Key::Char('t')], "terrain brush, or terrain in the selection", start(DrawTool::Terrain)),
    (&[Key::Char('z')], "zone from here, or round the selection", start(DrawTool::Zone)),
    (&[Key::Char('s')], "select from here", start(DrawTool::Select)),
    (&[Key::Char('c')], "copy the selection", EditOrder::Map(MapOrder::Copy)),
    (&[Key::Ctrl('x')], "cut the selection", EditOrder::Map(MapOrder::Cut)),
    (&[Key::Ctrl('v'), Key::Char('y')], "paste", start(DrawTool::Paste)),
    (
        &[Key::Delete, Key::Backspace],
        "erase the top thing, or the selection",
        EditOrder::Map(MapOrder::Erase),
    ),
    (&[Key::Enter], "tune what is here (also right click)", EditOrder::Map(MapOrder::TuneHere)),
    (&[Key::Char('w')], "lay this guard's route", EditOrder::Map(MapOrder::Route)),
    (&[Key::Char('m')], "move what is here", EditOrder::Map(MapOrder::Move)),
    (&[Key::Tab], "next overlay", EditOrder::CycleOverlay(1)),
    (&[Key::BackTab], "previous overlay", EditOrder::CycleOverlay(-1)),
];

pub const IN_THE_SCRIPT: &[Binding] = &[
    (&[Key::Char('a')], "add a node", EditOrder::Script(ScriptOrder::ChooseKind)),
    (
        &[Key::Char('w')],
        "wire this node to another, or to a new one",
        EditOrder::Script(ScriptOrder::ChooseOutput),
    ),
    (&[Key::Char('x')], "cut the wire on this line", EditOrder::Script(ScriptOrder::Disconnect)),
    (&[Key::Enter], "tune this node", EditOrder::Script(ScriptOrder::TuneNode)),
    (
        &[Key::Delete, Key::Backspace],
        "remove this node",
        EditOrder::Script(ScriptOrder::RemoveNode),
    ),
    (&[Key::Char('e')], "export the script to a file", EditOrder::Ask(Question::Export)),
    (&[Key::Char('i')], "import a script, or another map's", EditOrder::Ask(Question::Import)),
    (&[Key::Esc], "back to the map", EditOrder::SwitchView),
];

pub const ANYWHERE: &[Binding] = &[
    (&[Key::Char('u')], "undo", EditOrder::Undo),
    (&[Key::Char('U'), Key::Ctrl('y'), Key::Ctrl('r')], "redo", EditOrder::Redo),
    (&[Key::Char('g')], "switch between the map and the script graph", EditOrder::SwitchView),
    (&[Key::Char('!')], "list the faults, and go to one", EditOrder::ListFaults),
    (&[Key::Ctrl('g')], "play now, and come back", EditOrder::Play),
    (&[Key::Ctrl('s')], "save", EditOrder::File(FileOrder::Save(false))),
    (&[Key::Esc], "put the tool down, or open the menu", EditOrder::Menu),
    (&[Key::Char('q'), Key::Ctrl('q')], "leave", EditOrder::File(FileOrder::Leave)),
    (&[Key::Char('?'), Key::F(1)], "this list", EditOrder::Help),
];

pub const MENU: &[(char, &str, EditOrder)] = &[
    (
        'n',
        "Name, briefing, light and weather",
        EditOrder::Tune(FormSubject::Item(Item { table: Table::Map, index: 0 })),
    ),
    (
        'k',
        "The thief's kit",
        EditOrder::Tune(FormSubject::Item(Item { table: Table::Kit, index: 0 })),
    ),
    ('r', "Resize", EditOrder::Ask(Question::Resize)),
    ('t', "Trim to what is drawn", EditOrder::Trim),
    ('g', "Start from a generated heist", EditOrder::Ask(Question::Generate)),
    ('f', "Furnish: add what the layout lacks", EditOrder::Furnish),
    ('p', "Play now", EditOrder::Play),
    ('o', "Open another map", EditOrder::File(FileOrder::Browse)),
    ('s', "Save", EditOrder::File(FileOrder::Save(false))),
    ('a', "Save as", EditOrder::Ask(Question::SaveAs { leave: false })),
    ('?', "Keys", EditOrder::Help),
    ('q', "Leave the editor", EditOrder::File(FileOrder::Leave)),
];
