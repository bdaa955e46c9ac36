//! Everything the editor can be told to do, and the keys that say it.

use super::document::paint::Ink;
use super::form::Subject;
use super::prompts::Question;
use super::tools::Tool;
use crate::app::ui::Key;
use crate::engine::grid::Pos;
use crate::engine::level::script::{NodeKind, Value, Wire};
use crate::engine::level::{Item, Table, bundled::Bundled};
use std::path::PathBuf;

/// What a key, a click or a row of a menu stands for.
#[derive(Clone, Debug)]
pub enum Order {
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
    Tune(Subject),
    Set(Subject, &'static str, Option<Value>),
    Remove(Item),
    SwitchView,
    Map(MapOrder),
    Script(ScriptOrder),
    File(FileOrder),
}

#[derive(Clone, Copy, Debug)]
pub enum MapOrder {
    /// Takes up a tool, starting its shape at the cursor.
    Start(Tool),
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
pub type Binding = (&'static [Key], &'static str, Order);

const fn start(tool: Tool) -> Order {
    Order::Map(MapOrder::Start(tool))
}

pub const ON_THE_MAP: &[Binding] = &[
    (&[Key::Char(' ')], "draw with the ink, or finish a shape", Order::Map(MapOrder::Apply)),
    (&[Key::Char('i')], "choose an ink: every tile, anchors too", Order::Map(MapOrder::Palette)),
    (&[Key::Char('e')], "take the ink from this tile", Order::Map(MapOrder::Sample)),
    (&[Key::Char('l')], "line from here", start(Tool::Line)),
    (&[Key::Char('b')], "box (an outline) from here", start(Tool::Box)),
    (&[Key::Char('x')], "solid rectangle from here", start(Tool::Solid)),
    (&[Key::Char('f')], "fill", start(Tool::Fill)),
    (&[Key::Char('p')], "pen: draw while moving", start(Tool::Pen)),
    (&[Key::Char('t')], "terrain brush, or terrain in the selection", start(Tool::Terrain)),
    (&[Key::Char('z')], "zone from here, or round the selection", start(Tool::Zone)),
    (&[Key::Char('s')], "select from here", start(Tool::Select)),
    (&[Key::Char('c')], "copy the selection", Order::Map(MapOrder::Copy)),
    (&[Key::Ctrl('x')], "cut the selection", Order::Map(MapOrder::Cut)),
    (&[Key::Ctrl('v'), Key::Char('y')], "paste", start(Tool::Paste)),
    (
        &[Key::Delete, Key::Backspace],
        "erase the top thing, or the selection",
        Order::Map(MapOrder::Erase),
    ),
    (&[Key::Enter], "tune what is here (also right click)", Order::Map(MapOrder::TuneHere)),
    (&[Key::Char('w')], "lay this guard's route", Order::Map(MapOrder::Route)),
    (&[Key::Char('m')], "move what is here", Order::Map(MapOrder::Move)),
    (&[Key::Tab], "next overlay", Order::CycleOverlay(1)),
    (&[Key::BackTab], "previous overlay", Order::CycleOverlay(-1)),
];

pub const IN_THE_SCRIPT: &[Binding] = &[
    (&[Key::Char('a')], "add a node", Order::Script(ScriptOrder::ChooseKind)),
    (
        &[Key::Char('w')],
        "wire this node to another, or to a new one",
        Order::Script(ScriptOrder::ChooseOutput),
    ),
    (&[Key::Char('x')], "cut the wire on this line", Order::Script(ScriptOrder::Disconnect)),
    (&[Key::Enter], "tune this node", Order::Script(ScriptOrder::TuneNode)),
    (&[Key::Delete, Key::Backspace], "remove this node", Order::Script(ScriptOrder::RemoveNode)),
    (&[Key::Char('e')], "export the script to a file", Order::Ask(Question::Export)),
    (&[Key::Char('i')], "import a script, or another map's", Order::Ask(Question::Import)),
    (&[Key::Esc], "back to the map", Order::SwitchView),
];

pub const ANYWHERE: &[Binding] = &[
    (&[Key::Char('u')], "undo", Order::Undo),
    (&[Key::Char('U'), Key::Ctrl('y'), Key::Ctrl('r')], "redo", Order::Redo),
    (&[Key::Char('g')], "switch between the map and the script graph", Order::SwitchView),
    (&[Key::Char('!')], "list the faults, and go to one", Order::ListFaults),
    (&[Key::Ctrl('g')], "play now, and come back", Order::Play),
    (&[Key::Ctrl('s')], "save", Order::File(FileOrder::Save(false))),
    (&[Key::Esc], "put the tool down, or open the menu", Order::Menu),
    (&[Key::Char('q'), Key::Ctrl('q')], "leave", Order::File(FileOrder::Leave)),
    (&[Key::Char('?'), Key::F(1)], "this list", Order::Help),
];

pub const MENU: &[(char, &str, Order)] = &[
    (
        'n',
        "Name, briefing, light and weather",
        Order::Tune(Subject::Item(Item { table: Table::Map, index: 0 })),
    ),
    ('k', "The thief's kit", Order::Tune(Subject::Item(Item { table: Table::Kit, index: 0 }))),
    ('r', "Resize", Order::Ask(Question::Resize)),
    ('t', "Trim to what is drawn", Order::Trim),
    ('g', "Start from a generated heist", Order::Ask(Question::Generate)),
    ('f', "Furnish: add what the layout lacks", Order::Furnish),
    ('p', "Play now", Order::Play),
    ('o', "Open another map", Order::File(FileOrder::Browse)),
    ('s', "Save", Order::File(FileOrder::Save(false))),
    ('a', "Save as", Order::Ask(Question::SaveAs { leave: false })),
    ('?', "Keys", Order::Help),
    ('q', "Leave the editor", Order::File(FileOrder::Leave)),
];
