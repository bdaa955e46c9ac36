//! The land: water, shore, grass and rock from a height field, its boundary, and plants.

use crate::content::{Ground, PlaceRow, Thing, Tile};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::mapgen::blueprint::Blueprint;
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::perlin::{percentile, sampler};

/// How much lower the land lies beside a blueprint's waters, which roughens their banks.
const BANK_DIP: i32 = 260;
/// Ground this little above the water is shingle.
const SHORE: i32 = 25;
/// High ground that rises this much in a tile is bare rock; a boulder lies where it levels off.
const ROCK_SLOPE: i32 = 70;

/// A notch in the boundary that is no wider than this is taken into the grounds.
const NOTCH: i32 = 7;

/// Lawn and water round the buildings, and a wall round that.
pub fn enclose(draft: &mut Draft, plan: &Blueprint) {
    let mut is_estate = draft.level.tiles.map(|_| false);
    plan.land.iter().flat_map(|area| area.tiles()).for_each(|pos| is_estate.set(pos, true));
    let Some(span) = Rect::enclosing(plan.land.iter().flat_map(|area| [area.min, area.max])) else {
        return;
    };
    for dir in [Dir::East, Dir::South] {
        let was_estate = is_estate.clone();
        for pos in span.tiles().filter(|&pos| was_estate.at(pos) && !was_estate.at(pos + dir)) {
            let beyond = std::iter::successors(Some(pos + dir), |&pos| Some(pos + dir))
                .take(NOTCH as usize + 1);
            let notch = beyond.clone().position(|pos| was_estate.at(pos)).unwrap_or(0);
            beyond.take(notch).for_each(|pos| is_estate.set(pos, true));
        }
    }
    for pos in
        span.grown(1).tiles().filter(|&pos| pos.around().iter().any(|&near| is_estate.at(near)))
    {
        let tile = match is_estate.at(pos) {
            _ if plan.waters.iter().any(|water| water.contains(pos)) => Tile::bare(Ground::Water),
            true => Tile::bare(Ground::Grass),
            false => Tile::WALL,
        };
        draft.level.tiles.set(pos, tile);
    }
}

/// Ponds, shingle and rock, away from the buildings.
pub fn shape_land(draft: &mut Draft, plan: &Blueprint, place: &PlaceRow) {
    let (sample, mut height) =
        (sampler(13.0, &mut draft.rng("land")), draft.level.tiles.map(|_| 0));
    let mut is_wild = draft.level.tiles.map(|tile| tile == Tile::bare(Ground::Grass));
    plan.rooms
        .iter()
        .flat_map(|room| room.area.grown(2).tiles())
        .for_each(|pos| is_wild.set(pos, false));
    let wild: Vec<Pos> = draft.bounds().tiles().filter(|&pos| is_wild.at(pos)).collect();
    for &pos in &wild {
        let dips = plan
            .waters
            .iter()
            .flat_map(|water| [water.grown(1), water.grown(2)])
            .filter(|bank| bank.contains(pos));
        height.set(pos, sample(pos) - BANK_DIP * dips.count() as i32);
    }
    let (waterline, heights) =
        (percentile(&height, &wild, place.water), percentile(&height, &wild, 96));
    for pos in wild {
        let is_steep =
            || pos.sides().iter().any(|&near| (sample(near) - sample(pos)).abs() > ROCK_SLOPE);
        match height.at(pos) - waterline {
            ..0 => draft.set_ground(pos, Ground::Water),
            0..SHORE => draft.set_ground(pos, Ground::Gravel),
            _ if height.at(pos) <= heights => {}
            _ if is_steep() => draft.set_ground(pos, Ground::Stone),
            _ if !draft.is_by_wall(pos) => _ = draft.put(pos, Thing::Wall),
            _ => {}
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
