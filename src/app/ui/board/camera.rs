//! Which tiles are on the screen, and where.

use crate::app::ui::Canvas;
use crate::engine::grid::{Floors, Pos, Rect};

/// The focus is kept this many tiles from the edge, where there is room.
const MARGIN: i32 = 7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// The tiles in view, once there has been a [`Camera::follow`].
    tiles: Option<Rect>,
    /// The top left of the board on the whole screen.
    corner: Pos,
    tile_width: i32,
    /// The one floor that is shown, on a map that has several.
    floor: Option<Rect>,
}

impl Camera {
    /// Fits the camera to a canvas. A map that fits is centred; otherwise the camera stays still
    /// until `focus` nears an edge, and then jumps to centre it.
    pub fn follow(&mut self, canvas: &Canvas, map: Rect, focus: Pos) {
        (self.corner, self.tile_width) = (canvas.area().min, canvas.theme.tile_width);
        let (width, height) = (canvas.width() / self.tile_width, canvas.height());
        let old = self.tiles.map(|tiles| tiles.min);
        let x = scroll(old.map(|old| old.x), width, (map.min.x, map.width()), focus.x);
        let y = scroll(old.map(|old| old.y), height, (map.min.y, map.height()), focus.y);
        self.tiles = Some(Rect::sized(Pos::new(x, y), width, height));
    }

    /// The same for the floor that `focus` is on. What lies over a tile is drawn where that tile was.
    pub fn follow_floor(&mut self, canvas: &Canvas, floors: &Floors, focus: Pos) {
        let floor = floors.area_at(focus);
        let climb = Pos::new(0, floor.min.y - self.floor.map_or(0, |old| old.min.y));
        self.tiles = self.tiles.map(|tiles| tiles.shifted(climb));
        self.floor = floors.are_several().then_some(floor);
        let tallest = (0..floors.count()).map(|floor| floors.area(floor).height()).max();
        self.follow(canvas, Rect::sized(floor.min, floor.width(), tallest.unwrap_or(0)), focus);
    }

    /// Whether a tile is neither over nor under the floor that is shown.
    pub fn is_on_floor(&self, tile: Pos) -> bool {
        self.floor.is_none_or(|floor| (floor.min.y..=floor.max.y).contains(&tile.y))
    }

    /// The tiles in view, some of which may lie outside the map.
    pub fn tiles(&self) -> Rect {
        self.tiles.unwrap_or(Rect::sized(Pos::default(), 0, 0))
    }

    /// The tile under the mouse.
    pub fn tile_at(&self, mouse: Pos) -> Option<Pos> {
        let (tiles, offset) = (self.tiles?, mouse - self.corner);
        let tile = tiles.min + Pos::new(offset.x.div_euclid(self.tile_width), offset.y);
        (tiles.contains(tile) && self.is_on_floor(tile)).then_some(tile)
    }

    /// Where a tile's first column lies on the board's canvas.
    pub fn place(&self, tile: Pos) -> Pos {
        let offset = tile - self.tiles().min;
        Pos::new(offset.x * self.tile_width, offset.y)
    }
}

/// The first tile in view along one axis.
fn scroll(old: Option<i32>, span: i32, (start, length): (i32, i32), focus: i32) -> i32 {
    if length <= span {
        return start - (span - length) / 2;
    }
    let margin = MARGIN.min(span / 4 + 1).min((span - 1) / 2);
    let settled = old.filter(|old| (old + margin..old + span - margin).contains(&focus));
    settled.unwrap_or(focus - span / 2).clamp(start, start + length - span)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_stays_until_the_focus_nears_an_edge_and_never_leaves_the_map() {
        let map = (0, 100);
        assert_eq!(scroll(Some(10), 40, map, 42), 10);
        assert_eq!(scroll(Some(10), 40, map, 43), 23);
        assert_eq!(scroll(Some(50), 40, map, 99), 60);
        assert_eq!(scroll(Some(5), 40, (0, 30), 29), -5);
    }
}
