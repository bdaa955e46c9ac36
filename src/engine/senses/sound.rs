//! How sounds travel and mask each other. Distances and strengths are in tenths of a tile.

use super::Terrain;
use crate::content::{Ground, Muffling, Rules, Tile};
use crate::engine::grid::search::{Flood, Moves, Passing, Search};
use crate::engine::grid::{Floors, Pos};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use crate::content::SoundKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sound {
    pub kind: SoundKind,
    pub at: Pos,
    /// In tiles.
    pub loudness: u8,
    /// Where a call says the thief is.
    pub about: Option<Pos>,
}

impl Sound {
    pub fn new(kind: SoundKind, at: Pos, loudness: i32) -> Sound {
        Sound { kind, at, loudness: loudness.clamp(0, 255) as u8, about: None }
    }

    /// What the thief gives away to a guard who is listening for it.
    pub fn breath(at: Pos, rules: &Rules) -> Sound {
        Sound::new(SoundKind::Breath, at, rules.household.breath_noise)
    }

    pub fn audible(kind: SoundKind, at: Pos, loudness: i32) -> Option<Sound> {
        (loudness > 0).then(|| Sound::new(kind, at, loudness))
    }

    /// How far it carries to a listener.
    fn reach(self, hearing: i32) -> i32 {
        if self.loudness == 0 { 0 } else { (i32::from(self.loudness) + hearing) * 10 }
    }

    /// Its strength if nothing were in the way, which is never less than the real one.
    #[inline]
    pub fn best_strength(self, ear: Ear, floors: &Floors) -> i32 {
        let everywhere = self.kind.row().everywhere;
        let distance =
            if everywhere { 0 } else { Moves::EIGHT.estimate_through(floors, self.at, ear.at) };
        self.reach(ear.hearing) - distance as i32
    }

    /// Its strength for one listener, if that is above `least`, which is 0 or more.
    pub fn strength_above(self, least: i32, ear: Ear, terrain: &impl Terrain) -> Option<i32> {
        self.travel(least, Muffling::Wall, ear, terrain).map(|(strength, _)| strength)
    }

    /// Its strength by ways that pass through nothing thicker than `thickest`.
    pub fn strength_through(
        self,
        thickest: Muffling,
        ear: Ear,
        terrain: &impl Terrain,
    ) -> Option<i32> {
        self.travel(0, thickest, ear, terrain).map(|(strength, _)| strength)
    }

    /// Its strength for one listener, and where it seems to come from.
    pub fn arrival(self, ear: Ear, terrain: &impl Terrain) -> Option<(i32, Pos)> {
        let (strength, way) = self.travel(0, Muffling::Wall, ear, terrain)?;
        Some((strength, self.seems_from(strength, way.into_iter().rev(), terrain)))
    }

    /// The way is left empty when it is a clear straight line.
    fn travel(
        self,
        least: i32,
        thickest: Muffling,
        ear: Ear,
        terrain: &impl Terrain,
    ) -> Option<(i32, Vec<Pos>)> {
        let floors = terrain.floors();
        let best = self.best_strength(ear, floors);
        if best <= least {
            return None;
        }
        let passes = |pos: Pos| {
            thickest == Muffling::Wall || pos == self.at || muffling(terrain.tile(pos)) <= thickest
        };
        let step = |from: Pos, to: Pos| {
            let is_sealed =
                thickest < Muffling::Wall && !floors.same(from, to) && floors.landing(from) != to;
            if passes(from) && !is_sealed { step_loss(self.at, from, to, terrain) } else { None }
        };
        let line = || self.at.line_to(ear.at);
        let mut steps = std::iter::once(self.at).chain(line()).zip(line());
        let is_level = floors.same(self.at, ear.at);
        if self.kind.row().everywhere
            || (is_level && steps.all(|(from, to)| step(from, to) == Some(0)))
        {
            return Some((best, Vec::new()));
        }
        let reach = self.reach(ear.hearing);
        let search = Search::on(terrain.floors(), Passing::Ceilings, Moves::EIGHT, step);
        let path = search.max_cost((reach - least - 1) as u32).path(self.at, ear.at)?;
        Some((reach - path.cost as i32, path.steps))
    }

    /// When faint, it seems to come from the last door or window on its way, which runs back from the ear.
    fn seems_from(
        self,
        strength: i32,
        way: impl Iterator<Item = Pos>,
        terrain: &impl Terrain,
    ) -> Pos {
        if strength >= terrain.rules().faint_strength * 10 {
            return self.at;
        }
        way.skip(1).find(|&pos| terrain.tile(pos).thing.is_opening()).unwrap_or(self.at)
    }

    /// Spreads it once, for every listener whose hearing is at most `hearing`.
    pub fn spread(self, hearing: i32, terrain: &impl Terrain) -> Spread {
        self.spread_until(hearing, |_| false, terrain)
    }

    /// The same, only until it has reached all of some listeners.
    pub fn spread_to(self, ears: &[Ear], terrain: &impl Terrain) -> Spread {
        let keenest = ears.iter().map(|ear| ear.hearing).max().unwrap_or(0);
        let mut waiting: FxHashSet<Pos> = ears.iter().map(|ear| ear.at).collect();
        self.spread_until(keenest, |pos| waiting.remove(&pos) && waiting.is_empty(), terrain)
    }

    fn spread_until(
        self,
        hearing: i32,
        enough: impl FnMut(Pos) -> bool,
        terrain: &impl Terrain,
    ) -> Spread {
        let step = |from, to| step_loss(self.at, from, to, terrain);
        let search = Search::on(terrain.floors(), Passing::Ceilings, Moves::EIGHT, step);
        let search = search.max_cost(self.reach(hearing).max(0) as u32);
        Spread { sound: self, flood: search.flood_until(&[self.at], enough) }
    }
}

/// Someone listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ear {
    pub at: Pos,
    pub hearing: i32,
}

/// A sound and everywhere it goes.
pub struct Spread {
    pub sound: Sound,
    flood: Flood,
}

impl Spread {
    /// `None` when it is not audible.
    pub fn strength(&self, ear: Ear) -> Option<i32> {
        let distance = self.flood.cost(ear.at)? as i32;
        Some(self.sound.reach(ear.hearing) - distance).filter(|&strength| strength > 0)
    }

    pub fn reached(&self) -> &[Pos] {
        self.flood.reached()
    }

    pub fn seems_from(&self, ear: Ear, terrain: &impl Terrain) -> Pos {
        let strength = self.strength(ear).unwrap_or(0);
        self.sound.seems_from(strength, self.flood.trail(ear.at), terrain)
    }
}

#[inline]
fn muffling(tile: Tile) -> Muffling {
    if tile.ground == Ground::Void { Muffling::Wall } else { tile.thing.row().muffling }
}

/// What passing through a tile adds to the distance.
#[inline]
fn loss(pos: Pos, terrain: &impl Terrain) -> u32 {
    loss_through(muffling(terrain.tile(pos)), terrain.rules())
}

/// A stairwell is open. Elsewhere it is the ground of the upper tile that counts.
fn ceiling_loss(from: Pos, to: Pos, terrain: &impl Terrain) -> u32 {
    if terrain.floors().landing(from) == to {
        return 0;
    }
    loss_through(terrain.tile(from.min(to)).ground.row().as_ceiling, terrain.rules())
}

#[inline]
fn loss_through(muffling: Muffling, rules: &Rules) -> u32 {
    let tiles = match muffling {
        Muffling::None => 0,
        Muffling::Window => rules.window_loss,
        Muffling::Door => rules.door_loss,
        Muffling::Wall => rules.wall_loss,
    };
    tiles as u32 * 10
}

/// A tile's loss is paid on leaving it, so neither end's counts and the distance is the same both ways.
#[inline(always)]
fn step_loss(source: Pos, from: Pos, to: Pos, terrain: &impl Terrain) -> Option<u32> {
    let blocks = |x, y| loss(Pos::new(x, y), terrain) > 0;
    let crack = from.x != to.x && from.y != to.y && blocks(from.x, to.y) && blocks(to.x, from.y);
    if crack {
        return None;
    }
    let ceiling = if terrain.floors().same(from, to) { 0 } else { ceiling_loss(from, to, terrain) };
    Some(ceiling + if from == source { 0 } else { loss(from, terrain) })
}

/// Whether a sound of strength `other` drowns one of `strength`: it must be 1.5 times as strong.
pub fn masks(other: i32, strength: i32) -> bool {
    2 * i64::from(other) >= 3 * i64::from(strength)
}

/// One of some sounds that drowns, for a listener, a sound of this strength.
pub fn masker<'a>(
    strength: i32,
    sounds: impl IntoIterator<Item = &'a Sound>,
    ear: Ear,
    terrain: &impl Terrain,
) -> Option<Sound> {
    let just_short = (3 * strength - 1) / 2;
    let drowns = |sound: &Sound| sound.strength_above(just_short, ear, terrain).is_some();
    sounds.into_iter().copied().find(drowns)
}

/// The strongest of some sounds for a listener, and its strength.
pub fn strongest<'a>(
    sounds: impl IntoIterator<Item = &'a Sound>,
    ear: Ear,
    terrain: &impl Terrain,
) -> Option<(Sound, i32)> {
    let bounded =
        sounds.into_iter().map(|sound| (sound.best_strength(ear, terrain.floors()), *sound));
    let mut near: Vec<(i32, Sound)> = bounded.filter(|&(best, _)| best > 0).collect();
    // The likeliest first, so that most need no search.
    near.sort_by_key(|&(best, _)| -best);
    near.into_iter().fold(None, |found, (_, sound)| {
        let least = found.map_or(0, |(_, strength)| strength);
        sound.strength_above(least, ear, terrain).map(|strength| (sound, strength)).or(found)
    })
}
