//! A level under construction, and the few safe ways in which passes may change it.

use super::room::Room;
use crate::content::{Abilities, Access, Ground, Recipe, Thing, Tile, WayKind};
use crate::engine::grid::search::{Flood, Moves, Search};
use crate::engine::grid::{Floors, Grid, Pos, Rect};
use crate::engine::level::Level;
use crate::engine::rng::Rng;

/// What one step costs in a search.
pub const STEP: u32 = Moves::FOUR.straight;

pub struct Draft {
    pub level: Level,
    pub recipe: Recipe,
    pub rooms: Vec<Room>,
    pub floors: Floors,
    /// The tile from which the job is done, and what it is done to.
    pub goal: Option<(Pos, Pos)>,
    /// Where the rooms' templates would have loot, and a job's thing or person.
    pub keeping_places: Vec<Pos>,
    pub places_of_honour: Vec<Pos>,
    room_at: Grid<Option<u32>>,
    /// Thresholds, paths and waypoints, where nothing may be put down.
    kept_clear: Grid<bool>,
    seed: u64,
}

/// The most that a patrol is asked to do: he stays dry, and may have a key.
pub const PATROLLER: Abilities = Abilities::OPEN.union(Abilities::UNLOCK);

impl Draft {
    pub fn bounds(&self) -> Rect {
        self.level.tiles.bounds()
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        self.level.tiles.at(pos)
    }

    pub fn new(level: Level, recipe: Recipe, seed: u64) -> Draft {
        let (room_at, kept_clear) = (level.tiles.map(|_| None), level.tiles.map(|_| false));
        let (floors, keeping_places, places_of_honour) =
            (level.floor_map(), Vec::new(), Vec::new());
        Draft {
            level,
            recipe,
            rooms: Vec::new(),
            floors,
            goal: None,
            keeping_places,
            places_of_honour,
            room_at,
            kept_clear,
            seed,
        }
    }

    /// The random stream of one pass.
    pub fn rng(&self, pass: &str) -> Rng {
        Rng::stream(self.seed, pass)
    }

    pub fn set_thing(&mut self, pos: Pos, thing: Thing) {
        self.level.tiles.update(pos, |tile| tile.thing = thing);
    }

    pub fn set_ground(&mut self, pos: Pos, ground: Ground) {
        self.level.tiles.update(pos, |tile| tile.ground = ground);
    }

    pub fn add_room(&mut self, room: Room) {
        room.tiles().for_each(|pos| self.room_at.set(pos, Some(self.rooms.len() as u32)));
        self.rooms.push(room);
    }

    /// The room or yard that a tile belongs to.
    pub fn room_at(&self, pos: Pos) -> Option<usize> {
        self.room_at.at(pos).map(|room| room as usize)
    }

    /// The same, if it has walls.
    pub fn indoors_at(&self, pos: Pos) -> Option<usize> {
        self.room_at(pos).filter(|&room| self.rooms[room].row().access != Access::Open)
    }

    /// The way whose price a tile shares.
    pub fn way_at(&self, pos: Pos) -> Option<WayKind> {
        self.rooms[self.room_at(pos)?].way
    }

    /// Whether it is in the grounds, and not in or on a building.
    pub fn is_outside(&self, pos: Pos) -> bool {
        let tile = self.tile(pos);
        let is_doorway = pos.sides().into_iter().any(|side| self.indoors_at(side).is_some());
        tile.is_walkable() && self.indoors_at(pos).is_none() && !is_doorway
    }

    /// The walk over the grounds from a tile.
    pub fn walk_outside(&self, from: Pos) -> Flood {
        let toll = |_, to| {
            self.is_outside(to).then(|| if self.tile(to).admits(PATROLLER) { 0 } else { 2 * STEP })
        };
        Search::walking(&self.floors, Moves::FOUR, toll).flood(&[from])
    }

    pub fn keep_clear(&mut self, pos: Pos) {
        self.kept_clear.set(pos, true);
    }

    /// Whether it is dry floor with nothing on it.
    pub fn is_bare(&self, pos: Pos) -> bool {
        self.tile(pos).thing == Thing::Nothing && self.tile(pos).admits(PATROLLER)
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.is_bare(pos) && !self.kept_clear.at(pos)
    }

    pub fn is_by_wall(&self, pos: Pos) -> bool {
        pos.sides().into_iter().any(|side| self.tile(side).is_solid())
    }

    /// Whether those who would have crossed this tile can step round it instead.
    pub fn can_be_passed(&self, pos: Pos) -> bool {
        let open = pos
            .around()
            .map(|near| self.tile(near).admits(PATROLLER) && !self.tile(near).thing.is_stairs());
        // Sides are the even places on the ring. Count those not joined to the next by a corner.
        let ends_a_run = |&side: &usize| open[side] && !(open[side + 1] && open[(side + 2) % 8]);
        [0, 2, 4, 6].into_iter().filter(ends_a_run).count() <= 1
    }

    /// Puts a thing down, unless the tile is taken or the thing would cut a way or be out of reach.
    pub fn put(&mut self, pos: Pos, thing: Thing) -> bool {
        if !self.is_free(pos) {
            return false;
        }
        if !Tile::new(Ground::Stone, thing).is_walkable() {
            let front = pos.sides().into_iter().find(|&side| self.is_bare(side));
            let Some(front) = front else { return false };
            if !self.can_be_passed(pos) {
                return false;
            }
            // Walls and cover need no room in front; everything else is there to be used.
            if !thing.row().opaque && !thing.is_cover() {
                self.keep_clear(front);
            }
        }
        let ground = thing.row().ground.unwrap_or(self.tile(pos).ground);
        self.level.tiles.set(pos, Tile::new(ground, thing));
        true
    }

    /// Puts a thing on the first of these tiles that takes it.
    pub fn put_on_any(
        &mut self,
        spots: impl IntoIterator<Item = Pos>,
        thing: Thing,
    ) -> Option<Pos> {
        spots.into_iter().find(|&pos| self.put(pos, thing))
    }

    /// A room's free tiles in random order, with those along its edge first.
    pub fn spots_in(&self, room: Room, rng: &mut Rng) -> Vec<Pos> {
        let mut spots: Vec<Pos> = room.tiles().filter(|&pos| self.is_free(pos)).collect();
        rng.shuffle(&mut spots);
        spots.sort_by_cached_key(|&pos| (!self.is_by_wall(pos), room.area.grown(-1).contains(pos)));
        spots
    }

    /// Free tiles a short walk from `pos` with no door between: by a wall first, then nearest first.
    pub fn spots_near(&self, pos: Pos, steps: u32) -> Vec<Pos> {
        let near = self.flood(&[pos], steps, |tile| {
            tile.is_walkable() && !tile.thing.is_door() && !tile.thing.is_stairs()
        });
        let mut spots = near.reached().to_vec();
        spots.retain(|&spot| self.is_free(spot));
        spots.sort_by_cached_key(|&spot| !self.is_by_wall(spot));
        spots
    }

    /// Everything that such a mover can reach within so many steps.
    pub fn reach(&self, from: &[Pos], steps: u32, mover: Abilities) -> Flood {
        self.flood(from, steps, |tile| tile.admits(mover))
    }

    fn flood(&self, from: &[Pos], steps: u32, admits: impl Fn(Tile) -> bool) -> Flood {
        Search::walking(&self.floors, Moves::FOUR, |_, to| admits(self.tile(to)).then_some(0))
            .max_cost(steps.saturating_mul(STEP))
            .flood(from)
    }

    /// The thief's cheapest way from the start by the prize to the exit, with a toll on each tile.
    pub fn thiefs_way(&self, toll: impl Fn(Pos) -> Option<u32>) -> Option<Vec<Pos>> {
        let leg = |from, to| {
            let extra = |_, pos| if self.tile(pos).admits_thief() { toll(pos) } else { None };
            Search::walking(&self.floors, Moves::FOUR, extra).path(from, to).map(|path| path.steps)
        };
        let prize = self.prize()?;
        Some(
            [
                leg(self.level.start?, prize)?,
                self.level.exits().into_iter().find_map(|exit| leg(prize, exit))?,
            ]
            .concat(),
        )
    }

    /// Where the job is done from. In somebody else's layout, that is the first thing to be taken.
    pub fn prize(&self) -> Option<Pos> {
        self.goal.map(|(stand, _)| stand).or_else(|| self.level.targets().first().copied())
    }
}
