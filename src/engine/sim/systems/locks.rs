//! What opens the way in a drawn map: named keys, levers and fixtures.

use super::Log;
use super::thief_acts::ThiefActs;
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::sim::Site;
use crate::engine::sim::wording::Notice;
use crate::engine::world::{Event, World};

pub fn give_key(number: usize, site: &Site, world: &mut World, log: &mut Log) {
    world.thief.named_keys.insert(number);
    log.tell(Notice::GotKey(&site.level().keys[number].label()));
}

impl ThiefActs<'_> {
    /// Tells whether he has one for this door.
    pub(super) fn turn_named_key(&mut self, door: Pos) -> bool {
        let Some(key) = self.site.key_held_for(door, self.world) else { return false };
        self.log.tell(Notice::NamedKeyTurns(&key.label()));
        true
    }

    pub(super) fn operate(&mut self, at: Pos) {
        if !self.world.script.switched.remove(&at) {
            self.world.script.switched.insert(at);
        }
        self.log.events.push(Event::Used { at });
        self.log.tell(Notice::Operated(self.scene.tile(at).thing));
    }
}
