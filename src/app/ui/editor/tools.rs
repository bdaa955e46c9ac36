//! The cursor and the tools, by keyboard and by mouse.

use super::Editor;
use super::document::paint::{self, Ink};
use super::document::terrain::TerrainBrush;
use super::document::{frame, items, shapes};
use super::floor_orders::HOW_TO_ADD;
use super::form::Tuned;
use super::orders::EditOrder::Map;
use super::orders::FloorOrder;
use super::orders::{EditOrder, MapOrder};
use super::popup::{Popup, Row};
use crate::app::ui::{Input, Key, Mouse, MouseKind};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::level::script::Value;
use crate::engine::level::{Level, Table};
use strum::{IntoStaticStr, VariantArray};

/// Tiles that Shift or a paging key moves the cursor.
const STRIDE: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum DrawTool {
    Brush,
    /// A brush that the cursor keys drag.
    Pen,
    Line,
    Box,
    Solid,
    Fill,
    Terrain,
    Zone,
    Select,
    Paste,
}

impl DrawTool {
    fn has_two_corners(self) -> bool {
        matches!(self, Self::Line | Self::Box | Self::Solid | Self::Zone | Self::Select)
    }
}

/// A position or a path that is being pointed out for a setting.
#[derive(Clone, Debug)]
pub struct Picking {
    pub subject: Tuned,
    pub key: &'static str,
    /// `None` when one position is wanted.
    pub path: Option<Vec<Pos>>,
}

pub struct Hand {
    pub cursor: Pos,
    pub tool: DrawTool,
    pub ink: Ink,
    /// Where the shape or selection under way began.
    pub corner: Option<Pos>,
    pub terrain: TerrainBrush,
    pub clipboard: Option<Level>,
    pub picking: Option<Picking>,
    /// Whether the mouse button went down on the map and is still down.
    is_dragging: bool,
    /// The tiles that the terrain brush last painted, and the revision that left.
    last_terrain: (Vec<Pos>, u64),
}

impl Hand {
    pub fn new(cursor: Pos) -> Hand {
        Hand {
            cursor,
            tool: DrawTool::Brush,
            ink: Ink::WALL,
            corner: None,
            terrain: TerrainBrush::default(),
            clipboard: None,
            picking: None,
            is_dragging: false,
            last_terrain: (Vec::new(), 0),
        }
    }

    pub fn selection(&self) -> Option<Rect> {
        let area = Rect::spanning(self.corner?, self.cursor);
        (self.tool == DrawTool::Select).then_some(area)
    }

    /// The tiles that the tool would change now.
    pub fn shape(&self, level: &Level) -> Vec<Pos> {
        let corner = self.corner.unwrap_or(self.cursor);
        let area = Rect::spanning(corner, self.cursor);
        match self.tool {
            DrawTool::Brush | DrawTool::Pen | DrawTool::Paste => vec![self.cursor],
            DrawTool::Line => shapes::line(corner, self.cursor),
            DrawTool::Box | DrawTool::Zone => shapes::outline(area),
            DrawTool::Solid | DrawTool::Select => area.tiles().collect(),
            DrawTool::Fill => shapes::flood(&level.tiles, self.cursor),
            DrawTool::Terrain => shapes::disc(self.cursor, self.terrain.radius),
        }
    }

    /// Moves the cursor, if this is a key that does.
    fn steer(&mut self, key: Key) -> bool {
        let (dir, tiles) = match key {
            Key::ShiftUp | Key::PageUp => (Some(Dir::North), STRIDE),
            Key::ShiftDown | Key::PageDown => (Some(Dir::South), STRIDE),
            Key::ShiftLeft | Key::Home => (Some(Dir::West), STRIDE),
            Key::ShiftRight | Key::End => (Some(Dir::East), STRIDE),
            key => (key.arrow(), 1),
        };
        let Some(dir) = dir else { return false };
        self.cursor = frame::LARGEST.nearest((0..tiles).fold(self.cursor, |pos, _| pos + dir));
        true
    }
}

impl Editor {
    /// Goes back to the brush, and says whether that was a change.
    pub(super) fn put_tool_down(&mut self) -> bool {
        self.document.end_stroke();
        (self.hand.corner, self.hand.is_dragging) = (None, false);
        std::mem::replace(&mut self.hand.tool, DrawTool::Brush) != DrawTool::Brush
    }

    pub(super) fn handle_on_map(&mut self, input: Input) -> Option<EditOrder> {
        let from = self.hand.cursor;
        match input {
            Input::Key(Key::Char(key)) if Ink::of_key(key).is_some() => {
                self.hand.ink = Ink::of_key(key)?;
                if matches!(self.hand.tool, DrawTool::Terrain | DrawTool::Zone | DrawTool::Paste) {
                    self.put_tool_down();
                }
                self.paint_shape();
                if self.hand.tool != DrawTool::Pen {
                    self.put_tool_down();
                }
                let is_stairs = self.level().tiles.at(from).thing.is_stairs();
                if is_stairs && self.level().floor_map().landing(from) == from {
                    self.say(format!("These stairs lead nowhere yet. {HOW_TO_ADD}"));
                }
            }
            Input::Key(key) if !self.hand.steer(key) => {
                self.say(format!("{key} does nothing here. F1 lists the keys."))
            }
            Input::Key(_) if self.hand.tool == DrawTool::Pen => self.trail(from),
            Input::Mouse(mouse) => return self.handle_mouse(mouse),
            _ => {}
        }
        None
    }

    fn tile_under(&self, mouse: Mouse) -> Option<Pos> {
        self.board.camera.tile_at(mouse.at).map(|tile| frame::LARGEST.nearest(tile))
    }

    fn handle_mouse(&mut self, mouse: Mouse) -> Option<EditOrder> {
        let (from, tool) = (self.hand.cursor, self.hand.tool);
        match mouse.kind {
            MouseKind::ScrollUp => _ = self.hand.steer(Key::PageUp),
            MouseKind::ScrollDown => _ = self.hand.steer(Key::PageDown),
            MouseKind::Hover if matches!(tool, DrawTool::Paste | DrawTool::Terrain) => {
                self.hand.cursor = self.tile_under(mouse)?
            }
            MouseKind::RightClick => {
                self.hand.cursor = self.tile_under(mouse)?;
                return Some(Map(MapOrder::TuneHere));
            }
            MouseKind::Click => {
                self.hand.cursor = self.tile_under(mouse)?;
                self.hand.is_dragging = true;
                self.document.begin_stroke();
                self.hand.corner = tool.has_two_corners().then_some(self.hand.cursor);
                if self.hand.corner.is_none() {
                    self.use_tool();
                }
            }
            MouseKind::Drag if self.hand.is_dragging => {
                self.hand.cursor = self.tile_under(mouse)?;
                match tool {
                    DrawTool::Brush | DrawTool::Pen if self.hand.ink.spreads() => self.trail(from),
                    DrawTool::Terrain => self.use_tool(),
                    _ => {}
                }
            }
            MouseKind::Release if std::mem::take(&mut self.hand.is_dragging) => {
                if self.hand.corner.is_some() && tool != DrawTool::Select {
                    self.use_tool();
                    self.hand.corner = None;
                }
                self.document.end_stroke();
            }
            _ => {}
        }
        None
    }

    fn trail(&mut self, from: Pos) {
        let (ink, tiles) = (self.hand.ink, shapes::line(from, self.hand.cursor));
        self.document.edit(|level| paint::paint(level, ink, &tiles));
    }

    fn paint_shape(&mut self) {
        let ink = self.hand.ink;
        let tiles =
            if ink.spreads() { self.hand.shape(self.level()) } else { vec![self.hand.cursor] };
        self.document.edit(|level| paint::paint(level, ink, &tiles));
    }

    fn use_tool(&mut self) {
        let cursor = self.hand.cursor;
        match self.hand.tool {
            DrawTool::Terrain => self.paint_terrain(self.hand.shape(self.level())),
            DrawTool::Zone => {
                self.add_zone(Rect::spanning(self.hand.corner.unwrap_or(cursor), cursor))
            }
            DrawTool::Paste => {
                let Some(clip) = &self.hand.clipboard else { return };
                self.document.edit(|level| frame::paste(level, clip, cursor));
            }
            _ => self.paint_shape(),
        }
    }

    fn add_zone(&mut self, area: Rect) {
        if let Some(zone) = self.document.edit(|level| items::add_zone(level, area)) {
            self.popups.push(Popup::form(Tuned::Item(zone)));
        }
        self.put_tool_down();
    }

    fn paint_terrain(&mut self, tiles: Vec<Pos>) {
        let (mut painted, revision) = std::mem::take(&mut self.hand.last_terrain);
        if revision != self.document.revision() {
            painted.clear();
        }
        self.document.edit(|level| self.hand.terrain.paint(level, &tiles));
        painted.extend(tiles);
        painted.sort_unstable();
        painted.dedup();
        self.hand.last_terrain = (painted, self.document.revision());
    }

    /// Terrain painted since the last other edit is painted again, so the change shows at once.
    pub(super) fn tune_terrain(&mut self, key: &str, value: Option<Value>) -> Result<(), String> {
        self.hand.terrain.tune(key, value)?;
        let (painted, revision) = self.hand.last_terrain.clone();
        if revision == self.document.revision() && !painted.is_empty() {
            self.paint_terrain(painted);
        }
        Ok(())
    }

    pub(super) fn obey_on_map(&mut self, order: MapOrder) {
        let cursor = self.hand.cursor;
        match (order, self.hand.selection()) {
            (MapOrder::Start(DrawTool::Zone), Some(area)) => self.add_zone(area),
            (MapOrder::Start(DrawTool::Terrain), Some(area)) => {
                self.paint_terrain(area.tiles().collect());
                self.put_tool_down();
                self.popups.push(Popup::form(Tuned::Terrain));
            }
            (MapOrder::Start(tool), _) => self.take_up(tool),
            (MapOrder::Apply | MapOrder::TuneHere, _) if self.hand.corner.is_some() => {
                self.use_tool();
                self.put_tool_down();
            }
            (MapOrder::Apply, _) if self.hand.tool.has_two_corners() => {
                self.hand.corner = Some(cursor)
            }
            (MapOrder::Apply, _) => {
                self.use_tool();
                if self.hand.tool == DrawTool::Fill {
                    self.put_tool_down();
                }
            }
            (MapOrder::Palette, _) => self.popups.push(palette()),
            (MapOrder::Dip(ink), _) => self.hand.ink = ink,
            (MapOrder::Sample, _) => self.hand.ink = paint::sample(self.level(), cursor),
            (MapOrder::TuneHere, _) => self.tune_here(),
            (MapOrder::Route | MapOrder::Move, _) => {
                self.pick_for_item_here(matches!(order, MapOrder::Route))
            }
            (MapOrder::Erase, None) => self.document.edit(|level| paint::erase(level, cursor)),
            (MapOrder::Copy | MapOrder::Cut, None) => self.say("Select something first, with s."),
            (MapOrder::Copy | MapOrder::Cut | MapOrder::Erase, Some(area)) => {
                if !matches!(order, MapOrder::Erase) {
                    self.hand.clipboard = Some(frame::copy(self.level(), area));
                    let (width, height) = (area.width(), area.height());
                    self.say(format!("Copied {width}×{height}. Ctrl-V pastes it."));
                }
                if !matches!(order, MapOrder::Copy) {
                    self.document.edit(|level| frame::clear(level, area));
                }
                self.put_tool_down();
            }
        }
    }

    fn take_up(&mut self, tool: DrawTool) {
        let again = self.hand.tool == tool;
        self.put_tool_down();
        if tool == DrawTool::Paste && self.hand.clipboard.is_none() {
            return self.say("Nothing has been copied. Select with s, then copy with c.");
        } else if tool == DrawTool::Pen && again {
            return;
        }
        self.hand.tool = tool;
        self.hand.corner = tool.has_two_corners().then_some(self.hand.cursor);
        if tool == DrawTool::Pen {
            self.document.begin_stroke();
            self.paint_shape();
        }
    }

    fn tune_here(&mut self) {
        let level = self.document.level();
        match items::all_at(level, self.hand.cursor)[..] {
            _ if self.hand.tool == DrawTool::Terrain => {
                self.popups.push(Popup::form(Tuned::Terrain))
            }
            [] => self.say("There is nothing here to tune. Press a to add a job, a clue or a key."),
            [item] => self.popups.push(Popup::form(Tuned::Item(item))),
            ref several => {
                let row =
                    |&item| Row::new(items::label(level, item), EditOrder::Tune(Tuned::Item(item)));
                self.popups.push(Popup::choice("Tune which?", several.iter().map(row)));
            }
        }
    }

    fn pick_for_item_here(&mut self, route: bool) {
        match items::standing_at(self.level(), self.hand.cursor).next() {
            Some(item) if !route => self.begin_picking(Tuned::Item(item), "at", false),
            Some(item) if item.table == Table::Guard => {
                self.begin_picking(Tuned::Item(item), "route", true)
            }
            _ if route => self.say("Put the cursor on a guard first."),
            _ => self.say("Nothing here can be moved by itself. Cut and paste moves tiles."),
        }
    }

    pub(super) fn begin_picking(&mut self, subject: Tuned, key: &'static str, is_path: bool) {
        self.put_tool_down();
        self.hand.picking = Some(Picking { subject, key, path: is_path.then(Vec::new) });
    }

    pub(super) fn handle_picking(&mut self, input: Input) -> Option<EditOrder> {
        let mut picking = self.hand.picking.take()?;
        let (mut adds, mut ends) = (false, false);
        match input {
            Input::Key(Key::Esc) => return None,
            // An empty route holds a post. Any other list is meant to have this tile in it.
            Input::Key(Key::Enter) => {
                adds = picking.key != "route" && picking.path.as_ref().is_some_and(Vec::is_empty);
                ends = true;
            }
            Input::Key(Key::Char(' ')) => adds = true,
            Input::Key(Key::Backspace | Key::Delete) => {
                _ = picking.path.as_mut().and_then(Vec::pop)
            }
            Input::Key(Key::Char('[')) => self.obey_floor_order(FloorOrder::Go(-1)),
            Input::Key(Key::Char(']')) => self.obey_floor_order(FloorOrder::Go(1)),
            Input::Key(Key::Char(digit)) => {
                let tags = &self.level().tags;
                if let Some(tag) = tags.iter().find(|tag| tag.name.chars().eq([digit])) {
                    (self.hand.cursor, adds) = (tag.at, true);
                }
            }
            Input::Key(key) => _ = self.hand.steer(key),
            Input::Mouse(mouse) if mouse.kind == MouseKind::RightClick => ends = true,
            Input::Mouse(mouse) if mouse.kind == MouseKind::Click => {
                if let Some(tile) = self.tile_under(mouse) {
                    (self.hand.cursor, adds) = (tile, true);
                }
            }
            Input::Mouse(_) | Input::Tick => {}
        }
        self.hand.cursor = self.level().tiles.bounds().nearest(self.hand.cursor);
        if adds && let Some(path) = &mut picking.path {
            path.push(self.hand.cursor);
        }
        let value = match picking.path {
            None if adds || ends => Value::Position(self.hand.cursor),
            Some(path) if ends => Value::Path(path),
            _ => {
                self.hand.picking = Some(picking);
                return None;
            }
        };
        Some(EditOrder::Set(picking.subject, picking.key, Some(value)))
    }
}

fn palette() -> Popup {
    let row = |(key, ink): (Option<char>, Ink)| {
        Row::new(ink.label(), Map(MapOrder::Dip(ink)))
            .with_keys(key.map(String::from).unwrap_or_default())
    };
    let mut inks = Ink::all();
    // Those without a key can only be had here, so they come first.
    inks.sort_by_key(|(key, _)| key.is_some());
    Popup::choice("Ink (type to find one)", inks.into_iter().map(row))
}
