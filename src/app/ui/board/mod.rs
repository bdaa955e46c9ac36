//! Draws a [`View`]. It is given nothing else, so it cannot show what the thief does not know.

mod actors;
mod camera;
mod look;
mod marks;
mod meanings;
mod overlay;
mod palette;
mod terrain;

pub use actors::alert_badge;
pub use camera::Camera;
pub use look::TileLook;
pub use meanings::{GROUNDS, THINGS};
pub use overlay::{Overlay, Shade};
pub use terrain::Lighting;

use crate::app::ui::{Canvas, Theme};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::view::View;

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub overlay: Overlay,
    pub camera: Camera,
    picture: Picture,
}

/// The looks of the tiles in view, built up in layers before any is drawn.
#[derive(Clone, Debug, Default)]
struct Picture {
    tiles: Rect,
    looks: Grid<TileLook>,
}

impl Picture {
    fn at(&self, tile: Pos) -> TileLook {
        self.looks.at(tile - self.tiles.min)
    }

    fn change(&mut self, tile: Pos, change: impl FnOnce(TileLook) -> TileLook) {
        self.looks.update(tile - self.tiles.min, |look| *look = change(*look));
    }
}

impl Board {
    /// Fills the canvas, keeping `focus` in sight.
    pub fn draw(&mut self, canvas: &mut Canvas, view: &View, focus: Pos) {
        self.camera.follow(canvas, view.bounds, focus);
        let (theme, tiles) = (canvas.theme, self.camera.tiles());
        let ground = |at| ground(theme, view, self.overlay, at + tiles.min);
        let looks = Grid::from_fn(tiles.width(), tiles.height(), ground);
        self.picture = Picture { tiles, looks };
        marks::draw(&mut self.picture, theme, view);
        actors::draw(&mut self.picture, theme, view);
        // The thief covers his own tile's hatching, which is what says that waiting is not safe.
        let (overlay, thief) = (self.overlay, view.thief.at);
        let own = view.cell(thief).filter(|_| overlay == Overlay::Danger && view.shows_thief);
        if let Some(shade) = own.and_then(|cell| overlay.shade(view, thief, cell)) {
            let show =
                |look: TileLook| if look.glyphs[1] == ' ' { shade.over(look, theme) } else { look };
            self.picture.change(thief, show);
        }
        for tile in tiles.tiles() {
            self.camera.paint(canvas, tile, self.picture.at(tile));
        }
    }

    /// Redraws a tile of the last picture, for a cursor, a preview or an effect.
    pub fn touch(
        &mut self,
        canvas: &mut Canvas,
        tile: Pos,
        change: impl FnOnce(TileLook) -> TileLook,
    ) {
        self.picture.change(tile, change);
        self.camera.paint(canvas, tile, self.picture.at(tile));
    }

    /// Draws the overlay's name and what its marks mean, and returns the column after them.
    pub fn legend(&self, canvas: &mut Canvas, y: i32) -> i32 {
        let theme = canvas.theme;
        let x = canvas.text(1, y, self.overlay.into(), theme.title);
        self.overlay.shades().iter().fold(x, |x, shade| {
            shade.sample(theme).draw(canvas, Pos::new(x + 2, y));
            canvas.text(x + 3 + theme.tile_width, y, shade.meaning(), theme.text)
        })
    }
}

fn ground(theme: &Theme, view: &View, overlay: Overlay, at: Pos) -> TileLook {
    let Some(cell) = view.cell(at) else { return TileLook::unknown(theme) };
    let seen = cell.in_view || (overlay == Overlay::Light && !cell.tile.is_solid());
    let look = TileLook::tile(theme, cell.tile, Lighting { light: cell.light, seen });
    let look = if cell.smoky { look.smoke(theme) } else { look };
    match overlay.shade(view, at, cell) {
        Some(shade) => shade.over(look, theme),
        None => look,
    }
}
