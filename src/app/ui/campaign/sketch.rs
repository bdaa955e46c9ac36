//! A whole map at a glance: at full size where that fits, and otherwise in miniature.

use crate::app::ui::board::{Lighting, TileLook};
use crate::app::ui::paint::Depth;
use crate::app::ui::{Canvas, Rgb, Style, Theme};
use crate::content::{Ground, Thing, Tile};
use crate::engine::grid::{Bits, Floors, Grid, Pos, Rect};
use crate::engine::level::Level;
use crate::engine::view::View;

/// What a dot of the miniature shows. Where tiles share a dot, the latest in this list wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Dot {
    #[default]
    Unknown,
    Floor(u8),
    Growth,
    Water,
    Wall,
    Opening,
    Route,
}

/// A side longer than any generated map has.
const VAST: i32 = 80;
const MARGIN: i32 = 8;
const ROUTE: Rgb = Rgb::indexed(117);

impl Dot {
    fn colour(self, theme: &Theme) -> Rgb {
        match self {
            Dot::Unknown => theme.background,
            Dot::Floor(light) => look(theme, Tile::bare(Ground::Stone), light).paper,
            Dot::Growth => Rgb::hex(0x1d4a2a),
            Dot::Water => Rgb::hex(0x1c4470),
            Dot::Wall => Rgb::hex(0x5c6178),
            Dot::Opening => Rgb::hex(0xb08f8f),
            Dot::Route => ROUTE,
        }
    }

    /// For terminals that cannot split a cell into two colours.
    fn glyph(self, theme: &Theme) -> (char, Style) {
        match self {
            Dot::Unknown | Dot::Floor(_) => (' ', theme.faint),
            Dot::Growth => ('"', theme.faint),
            Dot::Water => ('~', theme.faint),
            Dot::Wall => ('#', theme.dim),
            Dot::Opening => ('+', theme.dim),
            Dot::Route => ('•', Style::new(ROUTE).bold()),
        }
    }
}

fn look(theme: &Theme, tile: Tile, light: u8) -> TileLook {
    TileLook::tile(theme, tile, Lighting { light: light.into(), seen: true })
}

/// A glyph over the map.
pub type Pin = (Pos, char, Style);

#[derive(Clone)]
pub struct Sketch {
    /// Each tile and its light.
    tiles: Grid<(Tile, u8)>,
    route: Bits,
    /// The part that is drawn.
    frame: Rect,
    floors: Floors,
}

impl Sketch {
    /// No more than the view knows.
    pub fn of_view(view: &View) -> Sketch {
        let tile = |pos| view.cell(pos).map_or((Tile::VOID, 0), |c| (c.tile, c.light as u8));
        Sketch::new(
            Grid::from_fn(view.bounds.width(), view.bounds.height(), tile),
            view.floors().clone(),
        )
    }

    /// Without its lamps, which take too long to work out while browsing.
    pub fn of_level(level: &Level) -> Sketch {
        let light = |tile: Tile| if tile.is_outdoors() { level.moon } else { level.ambient };
        Sketch::new(level.tiles.map(|tile| (tile, light(tile))), level.floor_map())
    }

    fn new(tiles: Grid<(Tile, u8)>, floors: Floors) -> Sketch {
        Sketch { route: Bits::default(), frame: tiles.bounds(), tiles, floors }.within(|_| true)
    }

    /// Frames the known tiles of some floors.
    fn within(self, is_wanted: impl Fn(Pos) -> bool) -> Sketch {
        let known = self
            .tiles
            .iter()
            .filter(|&(pos, (tile, _))| tile.ground != Ground::Void && is_wanted(pos));
        Sketch { frame: Rect::enclosing(known.map(|(pos, _)| pos)).unwrap_or(self.frame), ..self }
    }

    /// Only the floor that a tile is on.
    pub fn of_floor(self, at: Pos) -> Sketch {
        let floor = self.floors.area_at(at);
        self.within(|pos| floor.contains(pos))
    }

    /// A vast map would be a blur, so only the part round this area is drawn.
    pub fn near(self, area: Rect) -> Sketch {
        let (width, height) = self.size();
        let part = area.grown(MARGIN).intersection(self.frame);
        if width.max(height) > VAST { Sketch { frame: part, ..self } } else { self }
    }

    pub fn with_route(self, route: Bits) -> Sketch {
        let walked = Rect::enclosing(self.frame.tiles().filter(|&pos| route.contains(pos)));
        let area = walked.unwrap_or(self.frame);
        Sketch { route, ..self }.near(area)
    }

    /// In tiles.
    pub fn size(&self) -> (i32, i32) {
        (self.frame.width(), self.frame.height())
    }

    fn ink(&self, pos: Pos) -> Dot {
        let (tile, light) = self.tiles.at(pos);
        match (tile.thing, tile.ground) {
            _ if self.route.contains(pos) => Dot::Route,
            (_, Ground::Void) => Dot::Unknown,
            (Thing::Wall, _) => Dot::Wall,
            (thing, _) if thing.is_opening() => Dot::Opening,
            (Thing::Tree | Thing::Bush, _) => Dot::Growth,
            (_, Ground::Water) => Dot::Water,
            _ => Dot::Floor(light),
        }
    }

    /// Draws it in the middle of the canvas. Later pins cover earlier ones.
    pub fn draw(&self, canvas: &mut Canvas, pins: &[Pin]) {
        let (width, height) = (self.frame.width() * canvas.theme.tile_width, self.frame.height());
        if width <= canvas.width() && height <= canvas.height() {
            let area = canvas.middle(width, height);
            self.draw_full(&mut canvas.within(area), pins);
        } else if canvas.width() > 0 && canvas.height() > 0 {
            self.draw_miniature(canvas, pins);
        }
    }

    fn draw_full(&self, canvas: &mut Canvas, pins: &[Pin]) {
        let theme = canvas.theme;
        for pos in self.frame.tiles() {
            let ((tile, light), at) = (self.tiles.at(pos), pos - self.frame.min);
            let mut look = look(theme, tile, light);
            if self.route.contains(pos) {
                let (glyph, style) = Dot::Route.glyph(theme);
                look = look.with([glyph, ' '], style.on(look.paper.mix(ROUTE, 18)));
            }
            if let Some(&(_, glyph, style)) = pins.iter().rfind(|pin| pin.0 == pos) {
                look = look.with([glyph, ' '], style);
            }
            look.draw(canvas, Pos::new(at.x * theme.tile_width, at.y));
        }
    }

    /// A cell holds two square dots, one above the other.
    fn draw_miniature(&self, canvas: &mut Canvas, pins: &[Pin]) {
        let theme = canvas.theme;
        let ((width, height), origin) = (self.size(), self.frame.min);
        let up = |count: i32, per: i32| (count + per - 1) / per;
        // Hundredths of a tile to a dot.
        let scale = up(100 * width, canvas.width()).max(up(50 * height, canvas.height())).max(100);
        let area = canvas.middle(up(100 * width, scale), up(50 * height, scale));
        let mut canvas = canvas.within(area);
        let first_tile = |x: i32, y: i32| origin + Pos::new(up(x * scale, 100), up(y * scale, 100));
        let dot = |x: i32, y: i32| {
            let tiles =
                Rect { min: first_tile(x, y), max: first_tile(x + 1, y + 1) - Pos::new(1, 1) };
            tiles.tiles().map(|pos| self.ink(pos)).max().unwrap_or_default()
        };
        for Pos { x, y } in canvas.bounds().tiles() {
            let (upper, lower) = (dot(x, 2 * y), dot(x, 2 * y + 1));
            let (glyph, style) = if theme.ascii || theme.depth <= Depth::Basic {
                upper.max(lower).glyph(theme)
            } else {
                ('▀', Style::new(upper.colour(theme)).on(lower.colour(theme)))
            };
            canvas.put(x, y, glyph, style);
        }
        let treasures = self.tiles.iter().filter_map(|(pos, (tile, _))| {
            let wanted = matches!(tile.thing, Thing::Loot | Thing::Prize | Thing::Exit)
                || tile.thing.is_stairs();
            let look = wanted.then(|| look(theme, tile, 100))?;
            let glyph = if tile.thing.is_stairs() && !theme.ascii {
                tile.thing.row().sprite.1
            } else {
                look.glyphs[0]
            };
            Some((pos, glyph, Style::new(look.inks[0]).bold()))
        });
        for (pos, glyph, style) in treasures.chain(pins.iter().copied()) {
            if !self.frame.contains(pos) {
                continue;
            }
            let pos = pos - origin;
            let style = style.on(style.bg.unwrap_or(theme.background));
            canvas.put(100 * pos.x / scale, 50 * pos.y / scale, glyph, style);
        }
    }
}
