//! Adds, lengthens, renames and removes floors.

use super::{frame, items, paint};
use crate::content::{Ground, Thing, Tile};
use crate::engine::grid::{Grid, MAX_SIDE, Pos, Rect};
use crate::engine::level::{Floor, Level, MAX_FLOORS};
use crate::engine::text::printable;

const FIRST_NAME: &str = "Ground floor";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storey {
    Top,
    Bottom,
}

/// Adds an empty shell of the building, and gives its place among the floors.
pub fn add(level: &mut Level, storey: Storey) -> Result<usize, String> {
    let floors = level.floor_map();
    if floors.count() >= MAX_FLOORS {
        return Err(format!("a map has at most {MAX_FLOORS} floors"));
    }
    let (model, index, top, name) = match storey {
        Storey::Top => (0, 0, 0, "Upstairs"),
        Storey::Bottom => (floors.count() - 1, floors.count(), level.tiles.height(), "Cellar"),
    };
    let model = frame::cut_tiles(&level.tiles, floors.area(model));
    insert_rows(level, top, model.height())?;
    if level.floors.is_empty() {
        let top = if storey == Storey::Top { model.height() } else { 0 };
        level.floors.push(Floor { name: FIRST_NAME.into(), top });
    }
    let name = items::free_name(name, |name| level.floors.iter().any(|floor| floor.name == name));
    level.floors.insert(index, Floor { name, top });
    for at in model.bounds().tiles() {
        level.tiles.set(at + Pos::new(0, top), shell(&model, at));
    }
    let floors = level.floor_map();
    let stairs = level.find(Thing::StairsUp).chain(level.find(Thing::StairsDown));
    for at in stairs.filter(|&at| floors.landing(at) == at).collect::<Vec<_>>() {
        paint::complete_stairs(level, at);
    }
    Ok(index)
}

/// Floor over the rooms and the walls between them, and a wall round the whole.
fn shell(model: &Grid<Tile>, at: Pos) -> Tile {
    let is_wall = |tile: Tile| tile.thing == Thing::Wall || tile.thing.is_opening();
    let is_outside =
        |tile: Tile| tile.ground == Ground::Void || (tile.is_outdoors() && !is_wall(tile));
    let is_room = |tile: Tile| !is_wall(tile) && !is_outside(tile);
    let (tile, around) = (model.at(at), at.around().map(|near| model.at(near)));
    if is_outside(tile) || !(is_room(tile) || around.into_iter().any(is_room)) {
        Tile::VOID
    } else if around.into_iter().any(is_outside) {
        Tile::WALL
    } else {
        Tile::bare(Ground::Stone)
    }
}

/// Makes room to draw in below the last row of a floor.
pub fn lengthen(level: &mut Level, floor: usize, rows: i32) -> Result<(), String> {
    insert_rows(level, level.floor_map().area(floor).max.y + 1, rows)
}

/// Moves everything from row `first` on down.
fn insert_rows(level: &mut Level, first: i32, rows: i32) -> Result<(), String> {
    let height = level.tiles.height() + rows;
    if height > MAX_SIDE {
        return Err(format!("all the floors together have at most {MAX_SIDE} rows"));
    }
    let moved = |y: i32| if y < first { y } else { y + rows };
    let mut tiles = Grid::from_fn(level.tiles.width(), height, |_| Tile::VOID);
    for (at, tile) in level.tiles.iter() {
        tiles.set(Pos::new(at.x, moved(at.y)), tile);
    }
    level.tiles = tiles;
    frame::retain_places(level, |at| {
        at.y = moved(at.y);
        true
    });
    move_edges(level, moved);
    Ok(())
}

/// Moves the rows at which zones and floors begin and end.
fn move_edges(level: &mut Level, moved: impl Fn(i32) -> i32) {
    for Rect { min, max } in level.zones.iter_mut().map(|zone| &mut zone.area) {
        (min.y, max.y) = (moved(min.y), moved(max.y));
    }
    for floor in &mut level.floors {
        floor.top = moved(floor.top);
    }
}

pub fn rename(level: &mut Level, floor: usize, name: &str) -> Result<(), String> {
    let name = printable(name).split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() || name.contains('=') {
        return Err("type a name, with no = in it".into());
    }
    level.floors.get_mut(floor).ok_or("the map has only one floor")?.name = name;
    Ok(())
}

/// With all that is on it, and the stairs that led to it.
pub fn remove(level: &mut Level, floor: usize) -> Result<(), String> {
    let floors = level.floor_map();
    if !floors.are_several() {
        return Err("the map has only one floor".into());
    }
    let area = floors.area(floor);
    for stairs in floors.stairs().filter(|&at| area.contains(floors.landing(at))) {
        level.tiles.update(stairs, |tile| tile.thing = Thing::Nothing);
    }
    let (first, rows) = (area.min.y, area.height());
    let old_place = |at: Pos| if at.y < first { at } else { at + Pos::new(0, rows) };
    let (width, height) = (level.tiles.width(), level.tiles.height() - rows);
    level.tiles = Grid::from_fn(width, height, |at| level.tiles.at(old_place(at)));

    let moved = |y: i32| if y < first { y } else { (y - rows).max(first).min(height - 1) };
    frame::retain_places(level, |at| {
        let stays = !area.contains(*at);
        at.y = moved(at.y);
        stays
    });
    level.zones.retain(|zone| zone.area.intersection(area) != zone.area);
    level.floors.remove(floor);
    move_edges(level, moved);
    if level.floors.len() == 1 {
        level.floors.clear();
    }
    Ok(())
}
