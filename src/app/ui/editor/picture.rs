//! Draws the map with everything that is placed on it, the overlay and the tool's preview.

use super::Editor;
use super::document::{items, shapes};
use super::survey::EditorOverlay;
use super::tools::DrawTool;
use crate::app::ui::board::{Board, Lighting, Shade, TileLook};
use crate::app::ui::{Canvas, Rgb, Style, Theme};
use crate::engine::grid::{Pos, Rect};
use crate::engine::level::script::Value;
use crate::engine::level::{Item, Level, Table, ZoneKind};

/// Room to draw in beyond the right and bottom edges.
const MARGIN: i32 = 8;
/// Backgrounds that tell neighbouring regions of the mesh apart, as xterm colours.
const REGION_COLOURS: [u8; 7] = [17, 22, 52, 53, 23, 58, 238];

/// Adds the things that only the editor shows to a board.
struct Sheet<'a> {
    board: &'a mut Board,
    theme: &'a Theme,
}

impl Sheet<'_> {
    /// A mark takes a bare tile for itself, and stands beside a thing.
    fn mark(&mut self, at: Pos, glyphs: [char; 2], style: Style) {
        if self.board.at(at).bare || self.theme.tile_width == 1 {
            self.board.change(at, |look| look.with(glyphs, style));
        } else {
            self.board.change(at, |look| look.marked(glyphs[0], style.fg));
        }
    }

    fn zones(&mut self, level: &Level) {
        for zone in &level.zones {
            let (letter, colour) = match zone.kind {
                ZoneKind::Area => ('a', 75),
                ZoneKind::Forbidden => ('f', 203),
                ZoneKind::Boundary => ('b', 114),
                ZoneKind::Navigation => ('n', 183),
            };
            let ink = Rgb::indexed(colour);
            let shown = zone.area.intersection(self.board.camera.tiles());
            for at in shown.tiles().filter(|&at| !zone.area.grown(-1).contains(at)) {
                self.board.change(at, |look| look.marked(letter, ink));
            }
            zone.waypoints.iter().for_each(|&at| self.mark(at, ['•', ' '], Style::new(ink).bold()));
            zone.entries.iter().for_each(|&at| self.mark(at, ['›', '‹'], Style::new(ink).bold()));
        }
    }

    /// Joins the points of a path with straight lines, and letters them, since tags have the digits.
    fn path(&mut self, level: &Level, points: &[Pos]) {
        let theme = self.theme;
        for at in points.windows(2).flat_map(|leg| leg[0].line_to(leg[1])) {
            self.board.change_bare(at, |look| Shade::Route.over(look, theme));
        }
        for (&at, letter) in points.iter().zip(('a'..='z').cycle()) {
            let tag =
                level.tags.iter().find(|tag| tag.at == at).and_then(|tag| tag.name.chars().next());
            let glyphs = [letter, tag.filter(char::is_ascii).unwrap_or(' ')];
            if !items::is_occupied(level, at) {
                self.board.change(at, |look| look.with(glyphs, theme.notice));
            }
        }
    }

    fn item(&mut self, level: &Level, Item { table, index }: Item, at: Pos) {
        let theme = self.theme;
        let text = |text: &str| TileLook::pair(theme, text, text);
        match table {
            Table::Guard => {
                let guard = &level.guards[index];
                self.board.change(at, |_| TileLook::guard(theme, guard.kind, guard.facing));
            }
            Table::Tag => self.mark(at, text(&level.tags[index].name), theme.key),
            Table::Light => self.mark(at, text("L"), theme.gold.bold()),
            Table::Sound => self.mark(at, text("N"), theme.sound.bold()),
            Table::Anchor => {
                self.mark(at, ['†', text(level.anchors[index].kind.into())[0]], theme.good)
            }
            Table::Objective => self.mark(at, text("J"), theme.sound.bold()),
            Table::Conversation => self.mark(at, text("\""), theme.bright),
            Table::Key if level.key_lying_at(at).is_none() => self.mark(at, text("k"), theme.gold),
            // A note, or a key that lies about, is drawn by its tile.
            _ => {}
        }
    }
}

impl Editor {
    pub(super) fn draw_map(&mut self, canvas: &mut Canvas) {
        let (theme, bounds, cursor) = (canvas.theme, self.level().tiles.bounds(), self.hand.cursor);
        // The workspace always fills the screen, so the map does not shift as it grows.
        let screen = Pos::new(canvas.width() / theme.tile_width - 1, canvas.height() - 1);
        let fits = Rect::spanning(bounds.min, screen).contains(bounds.max);
        let beyond = if fits { screen } else { bounds.max + Pos::new(MARGIN, MARGIN) };
        let workspace = super::frame::extent(&[bounds.min, screen, beyond, cursor]);

        let mut board = std::mem::take(&mut self.board);
        board.camera.follow(canvas, workspace, cursor);
        board.begin(|at| self.ground(theme, at));
        let mut sheet = Sheet { board: &mut board, theme };
        self.draw_placed(&mut sheet);
        self.draw_tool(&mut sheet);
        board.paint(canvas);
        for floor in &self.level().floors {
            let at = board.camera.place(Pos::new(bounds.max.x + 1, floor.top));
            canvas.text(at.x + 1, at.y, &floor.name, theme.title);
        }
        let pointed = board.camera.place(cursor);
        canvas.point(pointed.x, pointed.y);
        self.board = board;
    }

    fn ground(&self, theme: &Theme, at: Pos) -> TileLook {
        let (tiles, survey) = (&self.level().tiles, &self.survey);
        if !tiles.contains(at) {
            return TileLook::unknown(theme)
                .with([if (at.x + at.y) % 2 == 0 { '·' } else { ' ' }, ' '], theme.faint);
        }
        let lighting = Lighting { light: survey.scene.light(at), seen: true };
        let look = TileLook::tile(theme, tiles.at(at), lighting);
        match (survey.shades.at(at), survey.regions.at(at) as usize) {
            _ if tiles.at(at).is_solid() => look,
            (Some(shade), _) => shade.over(look, theme),
            (None, 0) => look,
            (None, region) => {
                let paper = Rgb::indexed(REGION_COLOURS[region % REGION_COLOURS.len()]);
                let letter = char::from(b'a' + (region % 26) as u8);
                let lettered = if look.bare { look.with([letter, ' '], theme.dim) } else { look };
                TileLook { paper, bare: look.bare, ..lettered }
            }
        }
    }

    fn draw_placed(&self, sheet: &mut Sheet) {
        let (level, theme) = (self.level(), sheet.theme);
        for &(from, to) in &self.survey.portals {
            let arrow = from.dir_to(to).map_or(' ', |dir| TileLook::arrow(theme, dir));
            sheet.board.change(from, |look| look.marked(arrow, theme.bright.fg));
        }
        if self.overlay == EditorOverlay::Plan {
            sheet.zones(level);
        }
        let guard = level.guards.iter().find(|guard| guard.at == self.hand.cursor);
        for (item, at) in items::standing(level).rev() {
            sheet.item(level, item, at);
        }
        if let Some(route) = guard.and_then(|guard| guard.route.as_ref())
            && self.hand.picking.is_none()
        {
            sheet.path(level, route);
        }
        if let Some(start) = level.start {
            sheet.board.change(start, |_| TileLook::thief(theme));
        }
        for fault in &self.survey.faults {
            let Some(at) = fault.at else { continue };
            let style = if fault.is_error() { theme.danger } else { theme.warning };
            sheet.board.change(at, |look| TileLook { bold: true, ..look.marked('!', style.fg) });
        }
    }

    fn draw_tool(&self, sheet: &mut Sheet) {
        let (hand, theme) = (&self.hand, sheet.theme);
        let preview = theme.selected.on(Rgb::indexed(110));
        if let Some(picking) = &hand.picking {
            let settings = self.settings(picking.subject);
            let now = settings.into_iter().find(|setting| setting.key == picking.key);
            match (&picking.path, now.and_then(|setting| setting.value)) {
                (Some(new), Some(Value::Path(old))) if new.is_empty() => {
                    sheet.path(self.level(), &old)
                }
                (Some(new), _) => sheet.path(self.level(), new),
                (None, Some(Value::Position(old))) => sheet.board.highlight(old, preview),
                _ => {}
            }
        } else if let Some(clip) = hand.clipboard.as_ref()
            && hand.tool == DrawTool::Paste
        {
            for at in sheet.board.camera.tiles().tiles() {
                let tile = clip.tiles.at(at - hand.cursor);
                if tile != Default::default() {
                    let look = TileLook::tile(theme, tile, Lighting { light: 0, seen: true });
                    sheet.board.change(at, |_| look.highlighted(preview));
                }
            }
        } else if hand.tool == DrawTool::Terrain {
            // Only the rim, so that the terrain under the brush can be judged.
            let rim = shapes::disc(hand.cursor, hand.terrain.radius).into_iter();
            for at in rim.filter(|at| at.distance(hand.cursor) == hand.terrain.radius) {
                sheet.board.change(at, |look| look.marked('°', theme.bright.fg));
            }
        } else {
            for at in hand.shape(self.level()) {
                sheet.board.highlight(at, preview);
            }
        }
        sheet.board.highlight(hand.cursor, theme.selected);
    }
}
