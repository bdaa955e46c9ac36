//! The land: water, shore, grass and rock from a height field, tracks between doors, and plants.

use crate::content::{Ground, PlaceRow, Thing, Tile};
use crate::engine::grid::search::{Moves, Search};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::mapgen::blueprint::Blueprint;
use crate::engine::mapgen::draft::{Draft, STEP};
use crate::engine::mapgen::perlin::{noise_field, percentile, sampler};

/// The least share of pond where there are hounds to shake off, in percent.
const WATER_FOR_HOUNDS: usize = 14;
/// How much lower the land lies beside a blueprint's waters, which roughens their banks.
const BANK_DIP: i32 = 260;
/// Ground this little above the water is shingle.
const SHORE: i32 = 25;
/// High ground that rises this much in a tile is bare rock; a boulder lies where it levels off.
const ROCK_SLOPE: i32 = 70;

const LONGEST_GARDEN_WALL: usize = 9;

pub fn shape_land(draft: &mut Draft, plan: &Blueprint, place: &PlaceRow) {
    let bounds = draft.bounds();
    let mut height = noise_field(bounds, 13.0, &mut draft.rng("land"));
    let mut is_built = draft.level.tiles.map(|_| false);
    for room in &plan.rooms {
        room.area.grown(2).tiles().for_each(|pos| is_built.set(pos, true));
    }
    let banks = plan.waters.iter().flat_map(|water| [water.grown(1), water.grown(2)]);
    for pos in banks.flat_map(Rect::tiles) {
        height.update(pos, |height| *height -= BANK_DIP);
    }
    let is_channel = |pos| plan.waters.iter().any(|water| water.contains(pos));
    let mut wild: Vec<Pos> = bounds.grown(-1).tiles().collect();
    wild.retain(|&pos| !is_built.at(pos) && !is_channel(pos));
    let least_water = if draft.recipe.hounds > 0 { WATER_FOR_HOUNDS } else { 0 };
    let waterline = percentile(&height, &wild, place.water.max(least_water));
    let heights = percentile(&height, &wild, 95);

    for pos in bounds.tiles() {
        let tile = match (is_channel(pos), bounds.grown(-1).contains(pos)) {
            (true, _) => Tile::bare(Ground::Water),
            (false, true) => Tile::bare(Ground::Grass),
            (false, false) => Tile::WALL,
        };
        draft.level.tiles.set(pos, tile);
    }
    for &pos in &wild {
        match height.at(pos) - waterline {
            ..0 => draft.set_ground(pos, Ground::Water),
            0..SHORE => draft.set_ground(pos, Ground::Gravel),
            _ => {}
        }
    }
    for pos in wild.into_iter().filter(|&pos| height.at(pos) > heights) {
        let rise = pos.sides().map(|near| height.at(near) - height.at(pos));
        if rise.iter().any(|rise| rise.abs() > ROCK_SLOPE) {
            draft.set_ground(pos, Ground::Stone);
        } else if !draft.is_by_wall(pos) {
            draft.put(pos, Thing::Wall);
        }
    }
}

/// Garden walls from the buildings to the boundary, so that the lawn is no free road round the
/// house. All but the second have a gate. Gives the gates.
pub fn divide(draft: &mut Draft) -> Vec<Pos> {
    let mut rng = draft.rng("garden walls");
    let inner = draft.bounds().grown(-1);
    let is_lawn = |pos| draft.is_free(pos) && draft.room_at(pos).is_none();
    let mut lines: Vec<Vec<Pos>> = Vec::new();
    for foot in draft.bounds().tiles().filter(|&pos| !inner.contains(pos)) {
        let Some(dir) = Dir::CARDINAL.into_iter().find(|&dir| inner.contains(foot + dir)) else {
            continue;
        };
        let has_room =
            |&pos: &Pos| [pos, pos + dir.turned(2), pos + dir.turned(6)].into_iter().all(is_lawn);
        let ray = std::iter::successors(Some(foot + dir), |&pos| Some(pos + dir));
        let line: Vec<Pos> = ray.take(LONGEST_GARDEN_WALL).take_while(has_room).collect();
        let meets_house = |&end: &Pos| {
            draft.tile(end + dir) == Tile::WALL && draft.indoors_at(end + dir + dir).is_some()
        };
        if line.len() >= 2 && line.last().is_some_and(meets_house) {
            lines.push(line);
        }
    }
    rng.shuffle(&mut lines);
    let (mut middles, mut gates) = (Vec::<Pos>::new(), Vec::new());
    for line in lines {
        let middle = line[line.len() / 2];
        if middles.iter().any(|other| other.distance(middle) <= inner.width() * 2 / 5) {
            continue;
        }
        line.iter().for_each(|&pos| draft.level.tiles.set(pos, Tile::WALL));
        middles.push(middle);
        if middles.len() != 2 {
            draft.level.tiles.set(middle, Tile::bare(Ground::Gravel));
            middle.sides().into_iter().chain([middle]).for_each(|pos| draft.keep_clear(pos));
            gates.push(middle);
        }
    }
    gates
}

/// Joins each outer door to the nearest track or yard: gravel over grass, planks over water.
pub fn lay_tracks(draft: &mut Draft, doorsteps: &[Pos]) {
    let Some((&first, others)) = doorsteps.split_first() else { return };
    for &doorstep in others {
        let toll = |_, pos| {
            let tile = draft.tile(pos);
            let is_outside = tile.thing == Thing::Nothing && draft.indoors_at(pos).is_none();
            is_outside.then_some(match tile.ground {
                Ground::Water => 12 * STEP,
                Ground::Grass if draft.is_by_wall(pos) => 3 * STEP,
                Ground::Grass => 2 * STEP,
                _ => 0,
            })
        };
        let search = Search::new(draft.bounds().grown(-1), Moves::FOUR, toll);
        let steps = search.path(doorstep, first).map(|path| path.steps).unwrap_or_default();
        // Nobody wears a track right round the house, but he does need his bridges.
        let on_grass = steps.iter().filter(|&&pos| draft.tile(pos).ground == Ground::Grass).count();
        for pos in steps.into_iter().chain([doorstep]) {
            match draft.tile(pos).ground {
                Ground::Water => draft.set_ground(pos, Ground::Boards),
                Ground::Grass if on_grass <= 14 || pos == doorstep => {
                    draft.set_ground(pos, Ground::Gravel);
                }
                _ => {}
            }
        }
    }
}

/// Trees where the growth is thickest, and bushes round them.
pub fn plant(draft: &mut Draft, place: &PlaceRow) {
    let mut rng = draft.rng("plants");
    let (growth, mut density) = (sampler(7.0, &mut rng), draft.level.tiles.map(|_| 0));
    let mut lawn: Vec<Pos> = draft.bounds().tiles().collect();
    lawn.retain(|&pos| {
        draft.tile(pos) == Tile::bare(Ground::Grass) && draft.room_at(pos).is_none()
    });
    lawn.iter().for_each(|&pos| density.set(pos, growth(pos)));
    let scrub = percentile(&density, &lawn, 100 - place.growth);
    let wood = percentile(&density, &lawn, 100 - place.growth / 2);
    for pos in lawn {
        let is_tree = density.at(pos) >= wood && rng.percent(60) && draft.put(pos, Thing::Tree);
        if !is_tree && rng.percent(if density.at(pos) >= scrub { 60 } else { 2 }) {
            draft.put(pos, Thing::Bush);
        }
    }
}
