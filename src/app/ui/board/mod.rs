//! Draws a [`View`]. It is given nothing else, so it cannot show what the thief does not know.

mod actors;
mod camera;
mod look;
mod marks;
mod overlay;
mod palette;
mod terrain;
#[cfg(test)]
mod tests;

pub use actors::alert_badge;
pub use camera::Camera;
pub use look::TileLook;
pub use overlay::{Overlay, Shade};
pub use terrain::Lighting;

use crate::app::ui::{Canvas, Style, Theme};
use crate::content::Ground;
use crate::engine::grid::{Grid, Pos};
use crate::engine::view::View;

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub overlay: Overlay,
    pub camera: Camera,
    /// The tiles in view, built up in layers before any is painted.
    looks: Grid<TileLook>,
}

impl Board {
    /// Starts a picture of the tiles that the camera has in view.
    pub fn begin(&mut self, ground: impl Fn(Pos) -> TileLook) {
        let tiles = self.camera.tiles();
        self.looks = Grid::from_fn(tiles.width(), tiles.height(), |at| ground(at + tiles.min));
    }

    /// Starts a picture of all that the view shows.
    pub fn show(&mut self, canvas: &Canvas, view: &View, focus: Pos) {
        let (theme, overlay) = (canvas.theme, self.overlay);
        self.camera.follow_floor(canvas, view.floors(), focus);
        let camera = self.camera;
        self.begin(|at| {
            if camera.is_on_floor(at) {
                ground(theme, view, overlay, at)
            } else {
                TileLook::unknown(theme)
            }
        });
        marks::draw(self, theme, view, focus);
        actors::draw(self, theme, view);
    }

    pub fn at(&self, tile: Pos) -> TileLook {
        self.looks.at(tile - self.camera.tiles().min)
    }

    pub fn change(&mut self, tile: Pos, change: impl FnOnce(TileLook) -> TileLook) {
        if self.camera.is_on_floor(tile) {
            self.looks.update(tile - self.camera.tiles().min, |look| *look = change(*look));
        }
    }

    /// Changes a tile only if nothing stands on it.
    pub fn change_bare(&mut self, tile: Pos, change: impl FnOnce(TileLook) -> TileLook) {
        self.change(tile, |look| if look.bare { change(look) } else { look });
    }

    pub fn highlight(&mut self, tile: Pos, style: Style) {
        self.change(tile, |look| look.highlighted(style));
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        for (at, look) in self.looks.iter() {
            look.draw(canvas, Pos::new(at.x * canvas.theme.tile_width, at.y));
        }
    }

    /// The view with nothing added.
    pub fn draw(canvas: &mut Canvas, view: &View, overlay: Overlay) {
        let mut board = Board { overlay, ..Board::default() };
        board.show(canvas, view, view.focus);
        board.paint(canvas);
    }

    /// Draws the overlay's name and what its marks mean.
    pub fn legend(&self, canvas: &mut Canvas, y: i32) {
        let theme = canvas.theme;
        let mut x = canvas.text(1, y, self.overlay.into(), theme.title);
        for shade in self.overlay.shades() {
            shade.sample(theme).draw(canvas, Pos::new(x + 2, y));
            x = canvas.text(x + 3 + theme.tile_width, y, shade.meaning(), theme.text);
        }
    }
}

fn ground(theme: &Theme, view: &View, overlay: Overlay, at: Pos) -> TileLook {
    let Some(cell) = view.cell(at) else { return TileLook::unknown(theme) };
    if cell.tile.ground == Ground::Void && view.is_a_drop(at) {
        return TileLook::unknown(theme).drop(theme);
    }
    let seen = cell.in_view || (overlay == Overlay::Light && !cell.tile.is_solid());
    let look = TileLook::tile(theme, cell.tile, Lighting { light: cell.light, seen });
    let look = if cell.smoky { look.smoke(theme) } else { look };
    match overlay.shade(view, at, cell) {
        Some(shade) => shade.over(look, theme),
        None => look,
    }
}
