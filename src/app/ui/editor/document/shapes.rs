//! The tiles that each drawing tool covers.

use crate::content::Tile;
use crate::engine::grid::search::{Moves, Search};
use crate::engine::grid::{Grid, Pos, Rect};

/// A line with no diagonal gaps, so that a wall drawn with it holds and a path can be walked.
pub fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let mut tiles = vec![from];
    let mut last = from;
    for next in from.line_to(to) {
        if last.steps(next) > 1 {
            tiles.push(Pos::new(next.x, last.y));
        }
        tiles.push(next);
        last = next;
    }
    tiles
}

pub fn outline(area: Rect) -> Vec<Pos> {
    area.tiles().filter(|&pos| !area.grown(-1).contains(pos)).collect()
}

pub fn disc(centre: Pos, radius: i32) -> Vec<Pos> {
    Rect::around(centre, radius).tiles().filter(|&pos| pos.distance(centre) <= radius).collect()
}

/// The tiles like this one that are joined to it.
pub fn flood(tiles: &Grid<Tile>, from: Pos) -> Vec<Pos> {
    let alike = |_, to| (tiles.at(to) == tiles.at(from)).then_some(0);
    Search::new(tiles.bounds(), Moves::FOUR, alike).flood(&[from]).reached().to_vec()
}
