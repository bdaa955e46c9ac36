//! What the thief knows before he starts: the grounds, the outer walls and the stairs, or with a plan everything.

use super::systems::clues;
use crate::content::{Bump, Ground, Thing, Tile};
use crate::engine::grid::{Bits, Dir, Floors, Grid, Pos};
use crate::engine::level::Level;
use crate::engine::world::Knowledge;

/// How many tiles of paving or jetty, open to the grounds, count as part of them.
const PAVING: u8 = 3;

pub fn of(level: &Level) -> Knowledge {
    let tiles = &level.tiles;
    let mut known = Knowledge { explored: Bits::new(tiles.bounds()), ..Knowledge::default() };
    if level.informed {
        (0..level.clues().count()).for_each(|number| clues::note_down(number, level, &mut known));
    }
    if level.plan {
        tiles.bounds().tiles().for_each(|pos| known.explored.insert(pos));
        return known;
    }
    let floors = level.floor_map();
    floors.stairs().for_each(|stair| known.explored.insert(stair));
    for (pos, _) in grounds(level, &floors).iter().filter(|&(_, reach)| reach > 0) {
        let walls = pos
            .around()
            .into_iter()
            .filter(|&near| is_built(tiles.at(near)) && floors.same(pos, near));
        for pos in walls.chain([pos]) {
            known.explored.insert(pos);
            let thing = tiles.at(pos).thing;
            if from_afar(thing) != thing {
                known.stale.insert(pos, from_afar(thing));
            }
        }
    }
    known
}

/// He cannot tell what lies about tonight, or how a door has been left.
fn from_afar(thing: Thing) -> Thing {
    match thing.row().bump {
        Bump::Take | Bump::Lift => Thing::Nothing,
        _ if thing.is_door() => Thing::ClosedDoor,
        _ => thing,
    }
}

fn is_built(tile: Tile) -> bool {
    tile.thing.is_opening() || tile.thing == Thing::Wall
}

/// Above 0 for the grounds: the open air that reaches the estate's edge or the start. A pool or a
/// courtyard inside a building is no part of them.
fn grounds(level: &Level, floors: &Floors) -> Grid<u8> {
    let tiles = &level.tiles;
    let is_rim = |pos: Pos| {
        let is_void = |near: Pos| tiles.at(near).ground == Ground::Void || !floors.same(pos, near);
        Dir::CARDINAL.iter().any(|&dir| is_void(pos + dir) || is_void(pos + dir + dir))
    };
    let is_doorway = |pos: Pos| {
        let between =
            |dir: Dir| [dir, dir.opposite()].iter().all(|&dir| is_built(tiles.at(pos + dir)));
        between(Dir::North) || between(Dir::East)
    };
    let outside = tiles
        .iter()
        .filter(|&(pos, _)| level.start.is_none_or(|start| floors.same(start, pos)))
        .filter(|&(pos, tile)| tile.is_outdoors() && (is_rim(pos) || Some(pos) == level.start));
    let mut to_do: Vec<(Pos, u8)> = outside.map(|(pos, _)| (pos, 0)).collect();
    let mut reach = tiles.map(|_| 0);
    while let Some((pos, left)) = to_do.pop() {
        let tile = tiles.at(pos);
        if is_built(tile) || tile.ground == Ground::Void || (!tile.is_outdoors() && is_doorway(pos))
        {
            continue;
        }
        let left = if tile.is_outdoors() { PAVING + 1 } else { left };
        if left > reach.at(pos) {
            reach.set(pos, left);
            let sides = pos.sides().into_iter().filter(|&side| floors.same(pos, side));
            to_do.extend(sides.map(|side| (side, left - 1)));
        }
    }
    reach
}
