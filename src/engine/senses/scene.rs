//! The place as it stands: tiles, smoke, and the light that follows from them.

use super::light::{Glow, Lamp};
use crate::content::{Rules, Thing, Tile};
use crate::engine::grid::{Floors, Fov, Grid, Pos, Rect};
use crate::engine::level::Level;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

/// What the senses need to know of a place. The screen passes them the place as the thief believes it.
pub trait Terrain {
    fn rules(&self) -> &Rules;
    fn floors(&self) -> &Floors;
    fn tile(&self, pos: Pos) -> Tile;
    fn is_smoky(&self, pos: Pos) -> bool;

    fn bounds(&self) -> Rect {
        self.floors().bounds()
    }

    fn is_opaque(&self, pos: Pos) -> bool {
        self.tile(pos).is_opaque() || self.is_smoky(pos)
    }

    fn fov(&self, origin: Pos, radius: i32) -> Fov {
        Fov::on(self.floors(), origin, radius, |pos| self.is_opaque(pos))
    }

    /// Whether a diagonal step would pass between two walls that touch at a corner.
    fn is_joint(&self, from: Pos, to: Pos) -> bool {
        let sides = [Pos::new(from.x, to.y), Pos::new(to.x, from.y)];
        from.x != to.x && from.y != to.y && sides.iter().all(|&side| self.tile(side).is_opaque())
    }

    /// The straight line to a tile, as far as nothing opaque and no joint stops it.
    fn open_line(&self, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
        let steps = std::iter::once(from).chain(from.line_to(to)).zip(from.line_to(to));
        let is_open = |&(a, b): &(Pos, Pos)| {
            !self.is_opaque(b) && !self.is_joint(a, b) && self.floors().same(a, b)
        };
        steps.take_while(is_open).map(|(_, pos)| pos)
    }

    /// Whether nothing opaque lies between two tiles. The last may be so itself, as smoke or a door is.
    fn is_clear(&self, from: Pos, to: Pos) -> bool {
        let (reached, last) = self.open_line(from, to).fold((0, from), |(n, _), at| (n + 1, at));
        reached + 1 >= from.king_steps(to)
            && !self.is_joint(last, to)
            && self.floors().same(from, to)
    }

    /// Whether a door is held shut by a crate or a wedge.
    fn is_barred(&self, door: Pos) -> bool {
        let bars =
            |&side: &Pos| self.tile(side).thing == Thing::Crate && self.floors().same(door, side);
        let thing = self.tile(door).thing;
        thing == Thing::JammedDoor || (thing.is_shut_door() && door.sides().iter().any(bars))
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct LitTile {
    tile: Tile,
    smoky: bool,
    /// False by default, so that what is off the map blocks sight.
    clear: bool,
    /// From the lamps that do not move.
    light: i32,
}

/// Copies share their grid until one of them changes it.
#[derive(Clone, Debug)]
pub struct Scene {
    cells: Arc<Grid<LitTile>>,
    floors: Arc<Floors>,
    fixed: Arc<Vec<Glow>>,
    /// Each is cast when its light is first asked for, which for most is never.
    carried: Vec<(Lamp, OnceLock<Glow>)>,
    revision: u64,
    rules: Arc<Rules>,
    ambient: i32,
    moon: i32,
    /// Lightning, on the turn it strikes.
    flash: i32,
    /// What the coming day adds to the moon.
    dawn: i32,
}

impl Scene {
    /// Bakes the level's light.
    pub fn new(level: &Level, rules: &Rules) -> Scene {
        let cell = |tile: Tile| LitTile { tile, clear: !tile.is_opaque(), ..LitTile::default() };
        let mut scene = Scene {
            cells: Arc::new(level.tiles.map(cell)),
            floors: Arc::new(level.floor_map()),
            fixed: Arc::default(),
            carried: Vec::new(),
            revision: 0,
            rules: Arc::new(rules.clone()),
            ambient: level.ambient.into(),
            moon: level.moon.into(),
            flash: 0,
            dawn: 0,
        };
        level.find(Thing::Torch).for_each(|at| scene.add_lamp(Lamp::torch(at, rules)));
        level.lights.iter().for_each(|&spec| scene.add_lamp(spec.into()));
        scene
    }

    /// It changes whenever a field of view might.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// 0 to 100.
    pub fn light(&self, pos: Pos) -> i32 {
        let LitTile { tile, light: lamps, .. } = self.cells.at(pos);
        let mut light =
            self.ambient(tile) + lamps + if tile.is_outdoors() { self.flash } else { 0 };
        for (lamp, glow) in &self.carried {
            if lamp.at.king_steps(pos) < lamp.radius {
                light += glow.get_or_init(|| Glow::cast(*lamp, self)).at(pos);
            }
        }
        light.min(100)
    }

    /// The light without any lamp or lightning.
    pub fn ambient(&self, tile: Tile) -> i32 {
        if tile.is_outdoors() { self.moon + self.dawn } else { self.ambient }
    }

    pub fn set_thing(&mut self, pos: Pos, thing: Thing) {
        let old = self.tile(pos).thing;
        if old == thing {
            return;
        }
        if old == Thing::Torch {
            self.remove_lamp(Lamp::torch(pos, &self.rules));
        }
        self.change(pos, |cell| cell.tile.thing = thing);
        if thing == Thing::Torch {
            self.add_lamp(Lamp::torch(pos, &self.rules));
        }
    }

    pub fn set_smoke(&mut self, pos: Pos, smoky: bool) {
        self.change(pos, |cell| cell.smoky = smoky);
    }

    /// Makes many changes at once, and casts no lamp more than once for them all.
    pub fn rearrange(&mut self, things: &BTreeMap<Pos, Thing>, smoke: &BTreeMap<Pos, u32>) {
        let (mut shifted, mut doused, mut uncast) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        for &pos in things.keys().chain(smoke.keys()) {
            let was = self.cells.at(pos);
            Arc::make_mut(&mut self.cells).update(pos, |cell| {
                cell.tile.thing = things.get(&pos).copied().unwrap_or(cell.tile.thing);
                cell.smoky |= smoke.contains_key(&pos);
                cell.clear = !cell.tile.is_opaque() && !cell.smoky;
            });
            let is = self.cells.at(pos);
            if was.clear != is.clear {
                shifted.insert(pos);
                self.revision += 1;
            }
            match [was, is].map(|cell| cell.tile.thing == Thing::Torch) {
                [true, false] => {
                    doused.insert(pos);
                }
                [false, true] => uncast.push(Lamp::torch(pos, &self.rules)),
                _ => {}
            }
        }
        if shifted.is_empty() && doused.is_empty() && uncast.is_empty() {
            return;
        }
        for glow in std::mem::take(Arc::make_mut(&mut self.fixed)) {
            let (lamp, Rect { min, max }) =
                (glow.lamp, Rect::around(glow.lamp.at, glow.lamp.radius));
            let in_row =
                |y| shifted.range(Pos::new(min.x, y)..=Pos::new(max.x, y)).next().is_some();
            let out = lamp == Lamp::torch(lamp.at, &self.rules) && doused.remove(&lamp.at);
            if out || (min.y..=max.y).any(in_row) {
                self.shine(&glow, -1);
                if !out {
                    uncast.push(lamp);
                }
            } else {
                Arc::make_mut(&mut self.fixed).push(glow);
            }
        }
        uncast.into_iter().for_each(|lamp| self.add_lamp(lamp));
    }

    pub fn set_dawn(&mut self, dawn: i32) {
        self.dawn = dawn;
    }

    pub fn set_flash(&mut self, flash: i32) {
        self.flash = flash;
    }

    pub fn carry(&mut self, lamps: impl Iterator<Item = Lamp>) {
        self.carried.clear();
        self.carried.extend(lamps.map(|lamp| (lamp, OnceLock::new())));
    }

    pub fn add_lamp(&mut self, lamp: Lamp) {
        let glow = Glow::cast(lamp, self);
        self.shine(&glow, 1);
        Arc::make_mut(&mut self.fixed).push(glow);
    }

    pub fn remove_lamp(&mut self, lamp: Lamp) {
        if let Some(index) = self.fixed.iter().position(|glow| glow.lamp == lamp) {
            let glow = Arc::make_mut(&mut self.fixed).swap_remove(index);
            self.shine(&glow, -1);
        }
    }

    /// Changes one tile, and casts again only the lamps that reach it.
    fn change(&mut self, pos: Pos, change: impl FnOnce(&mut LitTile)) {
        // A lantern shines as things stood when it was last carried.
        for (lamp, glow) in
            self.carried.iter().filter(|(lamp, _)| lamp.at.king_steps(pos) <= lamp.radius)
        {
            glow.get_or_init(|| Glow::cast(*lamp, self));
        }
        let was_opaque = self.is_opaque(pos);
        Arc::make_mut(&mut self.cells).update(pos, |cell| {
            change(cell);
            cell.clear = !cell.tile.is_opaque() && !cell.smoky;
        });
        if self.is_opaque(pos) == was_opaque {
            return;
        }
        self.revision += 1;
        for index in 0..self.fixed.len() {
            let lamp = self.fixed[index].lamp;
            if lamp.at.king_steps(pos) <= lamp.radius {
                let new = Glow::cast(lamp, self);
                let old =
                    std::mem::replace(&mut Arc::make_mut(&mut self.fixed)[index], new.clone());
                self.shine(&old.minus(&new), -1);
                self.shine(&new.minus(&old), 1);
            }
        }
    }

    fn shine(&mut self, glow: &Glow, sign: i32) {
        let cells = Arc::make_mut(&mut self.cells);
        glow.tiles().for_each(|(pos, light)| cells.update(pos, |cell| cell.light += sign * light));
    }
}

impl Terrain for Scene {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    fn floors(&self) -> &Floors {
        &self.floors
    }

    #[inline]
    fn tile(&self, pos: Pos) -> Tile {
        self.cells.at(pos).tile
    }

    #[inline]
    fn is_smoky(&self, pos: Pos) -> bool {
        self.cells.at(pos).smoky
    }

    #[inline]
    fn is_opaque(&self, pos: Pos) -> bool {
        !self.cells.at(pos).clear
    }
}
