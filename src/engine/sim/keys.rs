//! Where the level's named keys have got to.

use super::Site;
use crate::engine::grid::Pos;
use crate::engine::level::NamedKey;
use crate::engine::world::{GuardId, World};

impl Site {
    pub fn keys_held<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a NamedKey> {
        world.thief.named_keys.iter().filter_map(|&number| self.level().keys.get(number))
    }

    /// The named key in the thief's pocket that opens a door.
    pub fn key_held_for<'a>(&'a self, door: Pos, world: &'a World) -> Option<&'a NamedKey> {
        self.keys_held(world).find(|key| key.opens.contains(&door))
    }

    /// The number of the named key that someone still has on him.
    pub fn key_carried_by(&self, id: GuardId, world: &World) -> Option<usize> {
        self.level().key_given_to(id).filter(|number| !world.thief.named_keys.contains(number))
    }

    pub fn can_open_iron_door(&self, door: Pos, world: &World) -> bool {
        world.thief.has_strongroom_key || self.key_held_for(door, world).is_some()
    }
}
