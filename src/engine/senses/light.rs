//! The light that one source casts.

use super::Terrain;
use crate::content::Rules;
use crate::engine::grid::{Fov, Pos};
use crate::engine::level::LightSpec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lamp {
    pub at: Pos,
    pub brightness: i32,
    pub radius: i32,
}

impl Lamp {
    pub fn torch(at: Pos, rules: &Rules) -> Lamp {
        Lamp { at, brightness: rules.torch_brightness, radius: rules.torch_radius }
    }

    pub fn lantern(at: Pos, rules: &Rules) -> Lamp {
        Lamp { at, brightness: rules.lantern_brightness, radius: rules.lantern_radius }
    }

    /// `brightness × (1 − (d/radius)²)`, shadows aside.
    pub fn unshaded(self, pos: Pos) -> i32 {
        let square = (self.radius * self.radius).max(1);
        self.brightness * (square - self.at.distance_squared(pos)).max(0) / square
    }
}

impl From<LightSpec> for Lamp {
    fn from(spec: LightSpec) -> Lamp {
        Lamp { at: spec.at, brightness: spec.brightness.into(), radius: spec.radius.into() }
    }
}

/// A lamp and the tiles it reaches.
#[derive(Clone, Debug)]
pub struct Glow {
    pub lamp: Lamp,
    /// `None` when smoke has swallowed the lamp itself.
    reach: Option<Fov>,
}

impl Glow {
    pub fn cast(lamp: Lamp, terrain: &impl Terrain) -> Glow {
        let reach = (!terrain.is_smoky(lamp.at)).then(|| terrain.fov(lamp.at, lamp.radius));
        Glow { lamp, reach }
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> i32 {
        let lit = self.reach.as_ref().is_some_and(|reach| reach.contains(pos));
        if lit { self.lamp.unshaded(pos) } else { 0 }
    }

    /// The part of it that another cast of the same lamp does not reach.
    pub fn minus(&self, other: &Glow) -> Glow {
        match (&self.reach, &other.reach) {
            (Some(mine), Some(his)) => Glow { lamp: self.lamp, reach: Some(mine.minus(his)) },
            _ => self.clone(),
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Pos, i32)> + '_ {
        self.reach.iter().flat_map(Fov::tiles).map(|pos| (pos, self.lamp.unshaded(pos)))
    }
}
