//! The grounds as an approach: a start by two of the ways in, an exit by another, and no road between.

use super::openings::{self, Entrance};
use crate::content::{Abilities, Access, Ground, Thing, Tile};
use crate::engine::grid::search::Flood;
use crate::engine::grid::{Dir, Pos};
use crate::engine::mapgen::draft::{Draft, PATROLLER, STEP};

/// Steps over the grounds from the start to the nearest door, at the least, and from a door to the exit.
const LEAST_APPROACH: i32 = 6;
const LAST_STRETCH: i32 = 7;
/// The least steps from the exit to the start and to the job.
const SECOND_JOURNEY: i32 = 18;
const LONGEST_GARDEN_WALL: usize = 10;
const GARDEN_WALL_SPACING: i32 = 11;

/// Places the start and the exit, and keeps the walks from them to their doors open.
pub fn place_ends(draft: &mut Draft, entrances: &[Entrance]) -> Option<()> {
    let mut rng = draft.rng("approach");
    let walks: Vec<Flood> =
        entrances.iter().map(|entrance| draft.walk_outside(entrance.step)).collect();
    let steps = |flood: &Flood, pos| Some((flood.cost(pos)? / STEP) as i32);
    let doors_by_nearness = |pos: Pos| {
        let mut doors: Vec<(i32, usize)> =
            (0..walks.len()).filter_map(|door| Some((steps(&walks[door], pos)?, door))).collect();
        doors.sort();
        doors
    };
    let outskirts: Vec<Pos> = draft
        .bounds()
        .tiles()
        .filter(|&pos| draft.is_free(pos) && gate_beside(draft, pos).is_some())
        .collect();
    let from_goal = draft.reach(&[draft.prize()?], u32::MAX, Abilities::THIEF);
    let mut as_start = |pos: Pos| {
        let [(nearest, _), (second, _), ..] = doors_by_nearness(pos)[..] else { return None };
        let merit = steps(&from_goal, pos)? - 2 * nearest - second + rng.between(0, 4);
        (nearest >= LEAST_APPROACH).then_some((merit, pos))
    };
    let (_, start) = outskirts.iter().filter_map(|&pos| as_start(pos)).max()?;
    let from_start = draft.reach(&[start], u32::MAX, Abilities::THIEF);
    let as_exit = |pos: Pos| {
        let (back, out) = (steps(&from_start, pos)?, steps(&from_goal, pos)?);
        let &(stretch, _) = doors_by_nearness(pos).first()?;
        let merit = back.min(36) + out.min(50) / 2 - 3 * (stretch - LAST_STRETCH).abs();
        (back.min(out) >= SECOND_JOURNEY).then_some((merit, pos))
    };
    let (_, way_out) = outskirts.iter().filter_map(|&pos| as_exit(pos)).max()?;
    for &(_, door) in doors_by_nearness(start).iter().take(2) {
        lay_path(draft, walks[door].trail(start), Ground::Grass);
    }
    lay_path(draft, walks[doors_by_nearness(way_out).first()?.1].trail(way_out), Ground::Gravel);
    draft
        .level
        .tiles
        .set(gate_beside(draft, way_out)?, Tile::new(draft.tile(way_out).ground, Thing::Exit));
    draft.level.start = Some(start);
    for pos in start.around() {
        if draft.room_at(pos).is_none() {
            draft.put(pos, Thing::Bush);
        }
    }
    Some(())
}

/// The tile of the boundary wall that is next to one in the grounds.
fn gate_beside(draft: &Draft, pos: Pos) -> Option<Pos> {
    let is_boundary = |&dir: &Dir| {
        let beyond = pos + dir + dir;
        draft.tile(pos + dir) == Tile::WALL
            && (draft.tile(beyond).ground == Ground::Void || !draft.floors.same(pos, beyond))
    };
    Dir::CARDINAL
        .into_iter()
        .find(is_boundary)
        .filter(|_| draft.is_outside(pos))
        .map(|dir| pos + dir)
}

/// `surface` takes the place of lawn, and planks that of water.
fn lay_path(draft: &mut Draft, path: impl Iterator<Item = Pos>, surface: Ground) {
    for pos in path {
        match draft.tile(pos) {
            tile if tile == Tile::bare(Ground::Water) => draft.set_ground(pos, Ground::Boards),
            tile if tile == Tile::bare(Ground::Grass) => draft.set_ground(pos, surface),
            _ => {}
        }
        draft.keep_clear(pos);
    }
}

/// Walls from the buildings to the boundary, so that the lawn is no road round the house.
pub fn divide(draft: &mut Draft) {
    let line_from = |(foot, inward): (Pos, Dir)| {
        let dir = inward.opposite();
        let is_lawn = |&pos: &Pos| {
            draft.is_free(pos) && draft.is_outside(pos) && draft.room_at(pos).is_none()
        };
        let line: Vec<Pos> = std::iter::successors(Some(foot + dir), |&pos| Some(pos + dir))
            .take(LONGEST_GARDEN_WALL)
            .take_while(is_lawn)
            .collect();
        let is_clear = line
            .iter()
            .all(|&pos| [2, 6].iter().all(|&turn| !draft.tile(pos + dir.turned(turn)).is_solid()));
        (is_clear && gate_beside(draft, *line.last()?) == Some(*line.last()? + dir)).then_some(line)
    };
    let mut lines: Vec<Vec<Pos>> =
        openings::outer_gaps(draft).into_iter().filter_map(line_from).collect();
    draft.rng("garden walls").shuffle(&mut lines);
    let mut feet: Vec<Pos> = Vec::new();
    for line in lines {
        if feet.iter().all(|foot| foot.distance(line[0]) >= GARDEN_WALL_SPACING) {
            feet.push(line[0]);
            line.into_iter().for_each(|pos| draft.level.tiles.set(pos, Tile::WALL));
        }
    }
}

/// A door bolted on the inside, wherever it most shortens the way from the job to the exit.
pub fn add_shortcut(draft: &mut Draft) -> Option<()> {
    const LEAST_SAVING: u32 = 4 * STEP;
    let exit = *draft.level.exits().first()?;
    let (from_goal, to_exit) =
        (draft.reach(&[draft.prize()?], u32::MAX, PATROLLER), draft.walk_outside(exit));
    let length = |(door, inward): (Pos, Dir)| {
        let (inside, outside) = (door + inward, door + inward.opposite());
        let is_fit = draft.is_bare(inside)
            && !draft.tile(inside).is_outdoors()
            && draft.is_bare(outside)
            && draft.tile(outside).is_outdoors();
        let is_inner = draft.rooms[draft.indoors_at(inside)?].row().access == Access::Inner;
        (is_fit && !is_inner).then_some((
            from_goal.cost(inside)? + to_exit.cost(outside)?,
            door,
            inward,
        ))
    };
    let (length, door, inward) =
        openings::outer_gaps(draft).into_iter().filter_map(length).min()?;
    if length + LEAST_SAVING < from_goal.cost(exit)? {
        draft.level.tiles.set(door, Tile::new(draft.tile(door + inward).ground, Thing::BoltedDoor));
        door.sides().into_iter().for_each(|side| draft.keep_clear(side));
    }
    Some(())
}
