//! Draws the map with everything that is placed on it, the overlay and the tool's preview.

use super::Editor;
use super::document::{items, shapes};
use super::survey::EditorOverlay;
use super::tools::DrawTool;
use crate::app::ui::board::{Lighting, Shade, TileLook};
use crate::app::ui::{Canvas, Rgb, Style, Theme};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::level::script::Value;
use crate::engine::level::{Item, Level, Table, ZoneKind};

/// Room to draw in beyond the right and bottom edges.
const MARGIN: i32 = 8;
/// Backgrounds that tell neighbouring regions of the mesh apart, as xterm colours.
const REGION_COLOURS: [u8; 7] = [17, 22, 52, 53, 23, 58, 238];

/// The looks of the tiles in view.
struct Sheet<'a> {
    view: Rect,
    looks: Grid<TileLook>,
    theme: &'a Theme,
}

impl Sheet<'_> {
    fn change(&mut self, at: Pos, change: impl FnOnce(TileLook) -> TileLook) {
        self.looks.update(at - self.view.min, |look| *look = change(*look));
    }

    /// A mark takes a bare tile for itself, and stands beside a thing.
    fn mark(&mut self, at: Pos, glyphs: [char; 2], style: Style) {
        let narrow = self.theme.tile_width == 1;
        self.change(at, |look| match look.bare || narrow {
            true => look.with(glyphs, style),
            false => look.marked(glyphs[0], style.fg),
        });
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
            for at in zone
                .area
                .intersection(self.view)
                .tiles()
                .filter(|&at| !zone.area.grown(-1).contains(at))
            {
                self.change(at, |look| look.marked(letter, ink));
            }
            zone.waypoints.iter().for_each(|&at| self.mark(at, ['•', ' '], Style::new(ink).bold()));
            zone.entries.iter().for_each(|&at| self.mark(at, ['›', '‹'], Style::new(ink).bold()));
        }
    }

    /// Joins the points of a path with straight lines, and letters them, since tags have the digits.
    fn path(&mut self, level: &Level, points: &[Pos]) {
        let theme = self.theme;
        for at in points.windows(2).flat_map(|leg| leg[0].line_to(leg[1])) {
            self.change(at, |look| if look.bare { Shade::Route.over(look, theme) } else { look });
        }
        for (&at, letter) in points.iter().zip(('a'..='z').cycle()) {
            let tag =
                level.tags.iter().find(|tag| tag.at == at).and_then(|tag| tag.name.chars().next());
            let glyphs = [letter, tag.filter(char::is_ascii).unwrap_or(' ')];
            if !items::is_occupied(level, at) {
                self.change(at, |look| look.with(glyphs, theme.notice));
            }
        }
    }

    fn item(&mut self, level: &Level, Item { table, index }: Item, at: Pos) {
        let theme = self.theme;
        let text = |text: &str| TileLook::pair(theme, text, text);
        match table {
            Table::Guard => {
                let guard = &level.guards[index];
                self.change(at, |look| look.guard(theme, guard.kind, guard.facing));
            }
            Table::Tag => self.mark(at, text(&level.tags[index].name), theme.key),
            Table::Light => self.mark(at, text("L"), theme.gold.bold()),
            Table::Sound => self.mark(at, text("N"), theme.sound.bold()),
            _ => self.mark(at, ['†', text(level.anchors[index].kind.into())[0]], theme.good),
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
        self.camera.follow(canvas, workspace, cursor);

        let view = self.camera.tiles();
        let looks =
            Grid::from_fn(view.width(), view.height(), |at| self.ground(theme, at + view.min));
        let mut sheet = Sheet { view, looks, theme };
        self.draw_placed(&mut sheet);
        self.draw_tool(&mut sheet);
        view.tiles().for_each(|at| self.camera.paint(canvas, at, sheet.looks.at(at - view.min)));
    }

    fn ground(&self, theme: &Theme, at: Pos) -> TileLook {
        let (tiles, survey) = (&self.level().tiles, &self.survey);
        if !tiles.contains(at) {
            return TileLook::unknown(theme)
                .with([if (at.x + at.y) % 2 == 0 { '·' } else { ' ' }, ' '], theme.faint);
        }
        let look = TileLook::tile(
            theme,
            tiles.at(at),
            Lighting { light: survey.scene.light(at), seen: true },
        );
        match (survey.shades.at(at), survey.regions.at(at) as usize) {
            _ if tiles.at(at).is_solid() => look,
            (Some(shade), _) => shade.over(look, theme),
            (None, 0) => look,
            (None, region) => {
                let paper = Rgb::indexed(REGION_COLOURS[region % REGION_COLOURS.len()]);
                let letter = char::from(b'a' + (region % 26) as u8);
                let look = if look.bare {
                    TileLook { bare: true, ..look.with([letter, ' '], theme.dim) }
                } else {
                    look
                };
                TileLook { paper, ..look }
            }
        }
    }

    fn draw_placed(&self, sheet: &mut Sheet) {
        let (level, theme) = (self.level(), sheet.theme);
        for &(from, to) in &self.survey.portals {
            let arrow = from.dir_to(to).map_or(' ', |dir| TileLook::arrow(theme, dir));
            sheet.change(from, |look| look.marked(arrow, theme.bright.fg));
        }
        if self.overlay == EditorOverlay::Plan {
            sheet.zones(level);
        }
        let guard = level.guards.iter().find(|guard| guard.at == self.hand.cursor);
        let route =
            guard.and_then(|guard| guard.route.as_deref()).filter(|_| self.hand.picking.is_none());
        for (item, at) in
            items::standing(level).rev().filter(|&(_, at)| self.camera.tiles().contains(at))
        {
            sheet.item(level, item, at);
        }
        sheet.path(level, route.unwrap_or_default());
        level.start.inspect(|&start| sheet.change(start, |look| look.thief(theme)));
        for fault in &self.survey.faults {
            let style = if fault.is_error() { theme.danger } else { theme.warning };
            fault.at.inspect(|&at| {
                sheet.change(at, |look| TileLook { bold: true, ..look.marked('!', style.fg) })
            });
        }
    }

    fn draw_tool(&self, sheet: &mut Sheet) {
        let (hand, theme) = (&self.hand, sheet.theme);
        let preview = theme.selected.on(Rgb::indexed(110));
        if let Some(picking) = &hand.picking {
            let now = self
                .settings(picking.subject)
                .into_iter()
                .find(|setting| setting.key == picking.key);
            match (&picking.path, now.and_then(|setting| setting.value)) {
                (Some(new), Some(Value::Path(old))) if new.is_empty() => {
                    sheet.path(self.level(), &old)
                }
                (Some(new), _) => sheet.path(self.level(), new),
                (None, Some(Value::Position(old))) => {
                    sheet.change(old, |look| look.highlighted(preview))
                }
                _ => {}
            }
        } else if let Some(clip) = hand.clipboard.as_ref().filter(|_| hand.tool == DrawTool::Paste)
        {
            for at in sheet.view.tiles() {
                let tile = clip.tiles.at(at - hand.cursor);
                if tile != Default::default() {
                    sheet.change(at, |_| {
                        TileLook::tile(theme, tile, Lighting { light: 0, seen: true })
                            .highlighted(preview)
                    });
                }
            }
        } else if hand.tool == DrawTool::Terrain {
            // Only the rim, so that the terrain under the brush can be judged.
            let rim = shapes::disc(hand.cursor, hand.terrain.radius).into_iter();
            for at in rim.filter(|at| at.distance(hand.cursor) == hand.terrain.radius) {
                sheet.change(at, |look| look.marked('°', theme.bright.fg));
            }
        } else {
            hand.shape(self.level())
                .into_iter()
                .for_each(|at| sheet.change(at, |look| look.highlighted(preview)));
        }
        sheet.change(hand.cursor, |look| look.highlighted(theme.selected));
    }
}
