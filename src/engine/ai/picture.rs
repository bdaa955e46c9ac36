//! The place as one guard believes it: the building as it should be, and his notes on top.

use crate::content::{Rules, Thing, Tile};
use crate::engine::grid::{Floors, Pos};
use crate::engine::senses::light::Lamp;
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::Beliefs;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    layout: &'a Scene,
    beliefs: &'a Beliefs,
    /// A bit for each note's place, shared among many places. Most tiles need no lookup.
    noted: u64,
}

fn bit(pos: Pos) -> u64 {
    1 << ((pos.x + 11 * pos.y) & 63)
}

impl<'a> Picture<'a> {
    pub fn new(layout: &'a Scene, beliefs: &'a Beliefs) -> Picture<'a> {
        let noted = beliefs.notes().iter().fold(0, |bits, note| bits | bit(note.at));
        Picture { layout, beliefs, noted }
    }

    pub fn thing(&self, pos: Pos) -> Thing {
        self.tile(pos).thing
    }

    /// The usual light, allowing for the torches that he knows to have been put out or lit.
    pub fn light(&self, pos: Pos) -> i32 {
        let mut light = self.layout.light(pos);
        for note in self.beliefs.notes() {
            let sign = match (self.layout.tile(note.at).thing, note.thing) {
                (Thing::Torch, Thing::DeadTorch) => -1,
                (Thing::DeadTorch, Thing::Torch) => 1,
                _ => continue,
            };
            let shed = Lamp::torch(note.at, self.rules()).unshaded(pos);
            if shed > 0 && self.is_clear(note.at, pos) {
                light += sign * shed;
            }
        }
        light.clamp(0, 100)
    }
}

impl Terrain for Picture<'_> {
    fn rules(&self) -> &Rules {
        self.layout.rules()
    }

    fn floors(&self) -> &Floors {
        self.layout.floors()
    }

    #[inline]
    fn tile(&self, pos: Pos) -> Tile {
        let tile = self.layout.tile(pos);
        if self.noted & bit(pos) == 0 {
            return tile;
        }
        self.beliefs.about(pos).map_or(tile, |note| Tile { thing: note.thing, ..tile })
    }

    fn is_smoky(&self, pos: Pos) -> bool {
        self.beliefs.smoke.contains(&pos)
    }
}
