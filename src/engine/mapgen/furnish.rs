//! Makes a heist of any layout of walls and floor, adding only what it lacks.

use super::draft::Draft;
use super::passes::lighting::TorchPlacer;
use super::passes::loot;
use super::passes::objectives::{self, LONG_ENOUGH};
use super::passes::{furniture, patrols};
use super::proof;
use super::room::Room;
use crate::content::{Abilities, Recipe, RoomKind, Thing};
use crate::engine::grid::{Pos, Rect};
use crate::engine::level::{self, Areas, Fault, Level};
use crate::engine::rng::Rng;
use crate::engine::solve::ghost::{self, Budget, Solution};
use std::collections::BTreeMap;

/// The most tiles along one side of what counts as a room.
const LARGEST_ROOM: i32 = 16;
const FLOOR_PER_GUARD: usize = 110;
const MOST_GUARDS: usize = 48;
const MOST_WARDENS: usize = 3;
/// Furnishings are tried until their tiles add up to this, so that a huge layout is not a long wait.
const TILES_TO_TRY: usize = 1 << 20;
const MOST_ATTEMPTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FurnishError {
    #[error("the layout has too little open floor for a thief, a prize and an exit")]
    Cramped,
    #[error("the thief cannot reach the layout's prize or exit")]
    CutOff,
}

/// Prefers a furnishing that has a ghost route. A layout may allow none, and is furnished even so.
pub fn furnish(layout: Level, seed: u64) -> Result<Level, FurnishError> {
    let area = layout.tiles.bounds().area();
    let attempts = (TILES_TO_TRY / area.max(1)).min(MOST_ATTEMPTS) as u64;
    let attempt =
        |number| add_what_lacks(layout.clone(), Rng::keyed(seed, "furnish", &[number]).next_u64());
    let first = attempt(0)?;
    if attempts <= 1 || first == layout {
        return Ok(first);
    }
    let budget = Budget { nodes: Budget::QUICK.nodes + area };
    let mut fallback = None;
    for level in std::iter::once(first.clone()).chain((1..attempts).flat_map(attempt)) {
        if level::check(&level).iter().any(Fault::is_error) {
            continue;
        }
        let Some(heist) = proof::begin_quietly(&level, seed) else { continue };
        if matches!(ghost::solve(&heist, budget), Solution::Route { .. }) {
            return Ok(level);
        }
        fallback.get_or_insert(level);
    }
    Ok(fallback.unwrap_or(first))
}

fn add_what_lacks(layout: Level, seed: u64) -> Result<Level, FurnishError> {
    let mut finished = Draft::new(layout, Recipe::of(2), seed);
    let draft = &mut finished;
    keep_marked_places_clear(draft);
    let floor = playable_floor(draft);
    let watchmen = (floor.len() / FLOOR_PER_GUARD).clamp(1, MOST_GUARDS);
    draft.recipe = Recipe {
        watchmen,
        lanterns: watchmen / 4,
        wardens: (1 + watchmen / 8).min(MOST_WARDENS),
        loot: watchmen + 1,
        servants: 0,
        ..draft.recipe
    };
    find_rooms(draft, &floor);

    let had_loot = draft.level.has(Thing::Loot);
    let prize = place_objectives(draft, &floor).ok_or(FurnishError::Cramped)?;
    let has_torches = draft.level.has(Thing::Torch) || draft.level.has(Thing::DeadTorch);
    let way = if has_torches || !draft.level.lights.is_empty() {
        draft.thiefs_way(|_| Some(0))
    } else {
        let mut placer = TorchPlacer::new(draft);
        placer.light_up(prize);
        placer.light_rooms();
        placer.chain_shadows()
    };
    let way = way.ok_or(FurnishError::CutOff)?;
    if !draft.level.tiles.iter().any(|(_, tile)| tile.thing.hides()) {
        furniture::line_walls(draft);
    }
    if !had_loot {
        loot::scatter(draft, &draft.reach(&way, LONG_ENOUGH / 3, Abilities::THIEF));
    }
    if draft.level.guards.is_empty() {
        // A layout with room for fewer guards than its size suggests gets fewer.
        patrols::post_guards(draft, &way, 0);
    }
    Ok(finished.level)
}

/// Doorways, and every place that the author has put someone or named.
fn keep_marked_places_clear(draft: &mut Draft) {
    let level = &draft.level;
    let mut marked: Vec<Pos> =
        level.guards.iter().map(|guard| guard.at).chain(level.start).collect();
    marked.extend(level.guards.iter().flat_map(|guard| guard.route.iter().flatten()));
    marked.extend(level.tags.iter().map(|tag| tag.at));
    marked.extend(level.anchors.iter().map(|anchor| anchor.at));
    marked.extend(level.zones.iter().flat_map(|zone| zone.waypoints.iter().chain(&zone.entries)));
    let things =
        level.tiles.iter().filter(|(_, tile)| tile.thing != Thing::Nothing && !tile.is_solid());
    marked.extend(things.flat_map(|(pos, _)| pos.sides()));
    marked.into_iter().for_each(|pos| draft.keep_clear(pos));
}

/// All that can be reached from what the author has placed, or else the largest connected floor.
fn playable_floor(draft: &Draft) -> Vec<Pos> {
    let reach = |pos| draft.reach(&[pos], u32::MAX, Abilities::THIEF).reached().to_vec();
    let placed = draft.level.start.or(draft.prize()).or(draft.level.exits().first().copied());
    placed.or_else(|| in_largest_space(draft)).map(reach).unwrap_or_default()
}

fn in_largest_space(draft: &Draft) -> Option<Pos> {
    let enters = |pos| draft.tile(pos).admits_thief();
    let areas = Areas::new(draft.bounds(), None, enters, |from, dir| draft.floors.step(from, dir));
    let mut spaces = BTreeMap::new();
    for pos in draft.bounds().tiles().filter(|&pos| enters(pos)) {
        spaces.entry(areas.number(pos)).or_insert((0, pos)).0 += 1;
    }
    spaces.into_values().max().map(|(_, first)| first)
}

/// Covers the floor with rectangles, each grown from its top left corner as far as it will go.
fn find_rooms(draft: &mut Draft, floor: &[Pos]) {
    let mut unclaimed = draft.level.tiles.map(|_| false);
    let is_between_walls = |pos: Pos| {
        let [north, east, south, west] = pos.sides().map(|side| draft.tile(side).is_solid());
        (north && south) || (east && west)
    };
    floor.iter().for_each(|&pos| unclaimed.set(pos, !is_between_walls(pos)));
    for corner in draft.bounds().tiles() {
        if !unclaimed.at(corner) {
            continue;
        }
        let mut area = Rect::around(corner, 0);
        for _ in 1..LARGEST_ROOM {
            let Rect { min, max } = area;
            if (min.y..=max.y).all(|y| unclaimed.at(Pos::new(max.x + 1, y))) {
                area.max.x += 1;
            }
            if (min.x..=area.max.x).all(|x| unclaimed.at(Pos::new(x, max.y + 1))) {
                area.max.y += 1;
            }
        }
        area.tiles().for_each(|pos| unclaimed.set(pos, false));
        if area.area() >= 4 {
            draft.add_room(Room::new(area, RoomKind::Unknown));
        }
    }
}

fn place_objectives(draft: &mut Draft, floor: &[Pos]) -> Option<Pos> {
    let free: Vec<Pos> = floor.iter().copied().filter(|&pos| draft.is_free(pos)).collect();
    let has_exit = draft.level.has(Thing::Exit);
    let prize = match draft.prize() {
        Some(prize) => prize,
        None => {
            let from = draft.level.start.or_else(|| draft.rng("corner").pick(&free))?;
            let near = draft.reach(&[from], LONG_ENOUGH, Abilities::THIEF);
            let farthest = *near.reached().iter().rfind(|&&pos| draft.is_free(pos))?;
            let mut vault = Rect::around(farthest, 0);
            if let Some(room) = draft.room_at(farthest) {
                draft.rooms[room].kind = RoomKind::Vault;
                vault = draft.rooms[room].area;
            }
            objectives::place_prize(draft, Room::new(vault, RoomKind::Vault))?
        }
    };
    let spots: Vec<Pos> = free.into_iter().filter(|&pos| draft.is_bare(pos)).collect();
    if draft.level.start.is_none() {
        objectives::place_start(draft, prize, &spots)?;
    }
    if !has_exit {
        // With no room for an exit the thief leaves the way he came.
        objectives::place_exit(draft, prize, &spots);
    }
    Some(prize)
}
