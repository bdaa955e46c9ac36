//! Finding a guard's way across the tiles.

use super::Context;
use super::picture::Picture;
use crate::content::{Abilities, ActionKind, Thing};
use crate::engine::grid::search::{Flood, Moves, Search};
use crate::engine::grid::{Bits, Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::world::{Alert, FactKind, Guard};

/// Beyond this many steps the mesh is asked first.
const LONG_ROUTE: i32 = 40;
const MAX_NODES: usize = 5000;
/// How far along a mesh route each tile search reaches.
const LEG: i32 = 12;

/// What each obstacle that he can pass adds to a step, in tenths of a tile.
#[derive(Clone, Copy)]
struct Tolls {
    window: u32,
    table: u32,
    lock: u32,
    /// For each ten points of light.
    light: u32,
}

/// One guard's way of getting about, for one action.
pub struct Router<'a> {
    me: &'a Guard,
    context: &'a Context<'a>,
    abilities: Abilities,
    tolls: Tolls,
    /// He will force a door that he knows to be jammed.
    forces: bool,
    smashes: bool,
    moves: Moves,
    /// Colleagues who are standing nearby.
    standing: Vec<Pos>,
    /// Where his squad mates are already going.
    taken: Option<Bits>,
}

/// Whether a guard at `pos` is near enough to a place.
pub fn within(pos: Pos, place: Pos, reach: u8, diagonal: bool, picture: &Picture) -> bool {
    let reach = i32::from(reach);
    let is_cornerwise = diagonal && pos.king_steps(place) <= reach && !picture.is_joint(pos, place);
    (pos.steps(place) <= reach || is_cornerwise) && picture.floors().same(pos, place)
}

impl<'a> Router<'a> {
    pub fn new(me: &'a Guard, action: ActionKind, context: &'a Context<'a>) -> Router<'a> {
        let (kind, tactics) = (context.kind(me), context.tactics);
        let hunting = me.alert() == Alert::Hunting;
        let thwarted = me.memory.latest(FactKind::Jammed).is_some();
        let (climbs, window) = match action {
            ActionKind::GoRound => (false, tactics.window_toll),
            ActionKind::ClimbWindow | ActionKind::Sneak => (true, tactics.chosen_window_toll),
            _ if thwarted => (true, tactics.thwarted_window_toll),
            _ => (hunting, tactics.window_toll),
        };
        let mut abilities = Abilities::WALK;
        abilities.set(Abilities::WADE, me.traits.swims);
        if kind.person {
            abilities.insert(Abilities::OPEN);
            abilities.set(Abilities::UNLOCK, me.gear.key || hunting);
            abilities.set(Abilities::CLIMB, climbs);
            abilities.set(Abilities::CRAWL, hunting);
        }
        let furious = me.is_furious(context.turn, context.rules);
        if furious {
            abilities |= Abilities::WADE | Abilities::CRAWL | Abilities::SQUEEZE;
            abilities.set(Abilities::CLIMB, action != ActionKind::GoRound);
        }
        let lock = if hunting { tactics.lock_toll } else { tactics.last_lock_toll };
        let tolls = Tolls {
            window,
            table: if hunting { tactics.table_toll } else { tactics.last_table_toll },
            lock: if me.gear.key { tactics.door_toll } else { lock },
            light: if action == ActionKind::Sneak { tactics.light_toll } else { 0 },
        };
        let moves = if kind.diagonal { Moves::EIGHT } else { Moves::FOUR };
        Router {
            me,
            context,
            abilities,
            tolls,
            forces: false,
            smashes: furious,
            moves,
            standing: Vec::new(),
            taken: None,
        }
    }

    /// Makes tiles dearer where a colleague stands and, in a hunt, where a mate is already going.
    pub fn among_colleagues(mut self) -> Router<'a> {
        let still = self
            .context
            .colleagues
            .near(self.me.at, 4)
            .filter(|other| other.intent.steps.is_empty());
        self.standing = still.map(|other| other.at).collect();
        if self.me.alert() == Alert::Hunting && self.context.colleagues.has_mates() {
            let mut taken = Bits::new(Rect::around(self.me.at, LONG_ROUTE));
            let paths = self.context.colleagues.mates().flat_map(|mate| mate.executor.path());
            paths.for_each(|pos| taken.insert(pos));
            self.taken = Some(taken);
        }
        self
    }

    fn alone(&self) -> Router<'a> {
        Router { standing: Vec::new(), taken: None, ..*self }
    }

    pub fn with_a_key(mut self) -> Router<'a> {
        self.abilities |= Abilities::UNLOCK;
        self
    }

    /// Lets him force any door and climb anything, as a last resort.
    pub fn by_any_means(mut self) -> Router<'a> {
        if self.context.kind(self.me).person {
            self.abilities |= Abilities::UNLOCK | Abilities::CLIMB | Abilities::CRAWL;
            self.forces = true;
        }
        self
    }

    /// What a step costs beyond its length, or `None` if he cannot take it.
    #[inline(always)]
    pub fn extra(&self, from: Pos, to: Pos) -> Option<u32> {
        let (me, picture, tactics) = (self.me, &self.context.picture, self.context.tactics);
        let tile = picture.tile(to);
        let plain = tile.thing == Thing::Nothing && tile.admits(Abilities::WALK);
        let mut toll = if plain { 0 } else { self.obstacle_toll(from, to)? };
        let open = |x, y| picture.tile(Pos::new(x, y)).is_walkable();
        let cuts_corner = from.x != to.x
            && from.steps(to) == 2
            && picture.floors().same(from, to)
            && !(open(from.x, to.y) && open(to.x, from.y));
        let strays =
            me.traits.boundary.is_some_and(|area| area.contains(from) && !area.contains(to));
        if cuts_corner || strays || !self.context.floor_plan.limits.allows(from, to) {
            return None;
        }
        if self.tolls.light > 0 {
            toll += self.tolls.light * picture.light(to) as u32 / 10;
        }
        if self.taken.as_ref().is_some_and(|taken| taken.contains(to)) {
            toll += if tile.thing.is_door() {
                tactics.shared_door_toll
            } else {
                tactics.shared_tile_toll
            };
        }
        Some(toll + if self.standing.contains(&to) { tactics.standing_colleague_toll } else { 0 })
    }

    /// What it costs to get onto a tile that is not plain floor.
    fn obstacle_toll(&self, from: Pos, to: Pos) -> Option<u32> {
        let (me, picture, tactics) = (self.me, &self.context.picture, self.context.tactics);
        let (behind, mut tile) = (picture.tile(from), picture.tile(to));
        // A crate that bars a door is dealt with as a jammed door, when he tries it.
        if tile.thing == Thing::Crate && behind.thing.is_shut_door() {
            tile.thing = Thing::Nothing;
        }
        if tile.thing == Thing::Crate && self.smashes {
            return Some(tactics.crate_toll);
        }
        // One who has ended up in water or among furniture can get out of it.
        let stranded = behind.ground.row().needs | behind.thing.row().needs;
        let way_out = stranded & (Abilities::WADE | Abilities::CRAWL | Abilities::SQUEEZE);
        if !tile.admits(self.abilities | way_out) {
            return None;
        }
        let jammed = (tile.thing.is_shut_door() && me.memory.knows(FactKind::Jammed, to))
            || (tile.thing.is_door() && me.memory.knows(FactKind::LeftToMate, to));
        if jammed && !self.forces {
            return None;
        }
        let mut toll = match tile.thing.row().needs {
            _ if jammed => tactics.jammed_toll,
            Abilities::OPEN => tactics.door_toll,
            Abilities::UNLOCK => self.tolls.lock,
            Abilities::CLIMB => self.tolls.window,
            Abilities::CRAWL | Abilities::SQUEEZE => self.tolls.table,
            _ if tile.thing.row().awkward => tactics.awkward_toll,
            _ => 0,
        };
        if tile.ground.row().needs == Abilities::WADE {
            toll += tactics.water_toll;
        }
        Some(toll)
    }

    fn search(&self) -> Search<'_, impl FnMut(Pos, Pos) -> Option<u32> + '_> {
        Search::walking(self.context.floors(), self.moves, |from, to| self.extra(from, to))
            .max_nodes(MAX_NODES)
    }

    /// Everywhere within so many steps.
    pub fn flood(&self, steps: u32) -> Flood {
        self.flood_from(self.me.at, steps)
    }

    pub fn flood_from(&self, start: Pos, steps: u32) -> Flood {
        self.search().max_cost(steps * 10).flood(&[start])
    }

    /// The tiles to walk to come within `reach` of a place.
    pub fn way(&self, place: Pos, reach: u8) -> Option<Vec<Pos>> {
        let by_tiles = || self.leg(self.me.at, place, reach);
        if self.context.steps(self.me.at, place) > LONG_ROUTE {
            self.by_mesh(place, reach).or_else(by_tiles)
        } else {
            by_tiles().or_else(|| self.by_mesh(place, reach))
        }
    }

    /// The same, but he takes no other stairs for the sake of a standing colleague: once on
    /// another floor he would forget him, and come straight back.
    pub fn way_past_colleagues(&self, place: Pos, reach: u8) -> Option<Vec<Pos>> {
        let way = self.way(place, reach)?;
        let landing = |way: &[Pos]| {
            way.iter().copied().find(|&pos| !self.context.floors().same(pos, self.me.at))
        };
        if self.standing.is_empty() || landing(&way).is_none() {
            return Some(way);
        }
        match self.alone().way(place, reach) {
            Some(straight) if landing(&straight) != landing(&way) => Some(straight),
            _ => Some(way),
        }
    }

    fn leg(&self, from: Pos, place: Pos, reach: u8) -> Option<Vec<Pos>> {
        let diagonal = self.moves.diagonal.is_some();
        let slack = u32::from(reach) * self.moves.diagonal.unwrap_or(self.moves.straight);
        let floors = self.context.floors();
        let estimate =
            |pos| self.moves.estimate(floors.local(pos), floors.local(place)).saturating_sub(slack);
        let arrived = |pos| within(pos, place, reach, diagonal, &self.context.picture);
        self.search().path_where(from, estimate, arrived).map(|path| path.steps)
    }

    fn by_mesh(&self, place: Pos, reach: u8) -> Option<Vec<Pos>> {
        let mesh = &self.context.floor_plan.mesh;
        let entries = mesh.route(self.me.at, place, |from, to| self.extra(from, to))?;
        let mut way = Vec::new();
        let mut here = self.me.at;
        for entry in entries {
            if self.context.steps(here, entry) >= LEG && self.context.steps(entry, place) > LEG {
                way.extend(self.leg(here, entry, 0)?);
                here = entry;
            }
        }
        way.extend(self.leg(here, place, reach)?);
        Some(way)
    }

    /// The way to the nearest he can get to a place that he cannot reach.
    pub fn approach(&self, place: Pos) -> Vec<Pos> {
        // Colleagues come in and out of mind as he walks, and must not change where he is going.
        let flood = self.alone().flood(self.context.tactics.approach_reach);
        let nearest = flood.reached().iter().min_by_key(|&&pos| self.context.steps(pos, place));
        nearest.and_then(|&pos| self.leg(self.me.at, pos, 0)).unwrap_or_default()
    }
}
