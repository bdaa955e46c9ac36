//! The thief sees and hears, and remembers it.

use super::Heist;
use crate::content::Rules;
use crate::engine::grid::Fov;
use crate::engine::senses::sound::{self, Ear, Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Event, GuardId, Overheard, Sighting, Thief, Tone};

/// Sounds from this loudness up are shown as a ring.
const RING_LOUDNESS: u8 = 8;
/// Turns that a last known place stays marked once he can see that it is empty.
const LINGER_TURNS: u32 = 4;

pub fn field_of_view(thief: &Thief, scene: &Scene, rules: &Rules) -> Fov {
    Fov::new(thief.at, rules.thief_sight, |pos| scene.is_opaque(pos) && Some(pos) != thief.peeking)
}

impl Heist {
    pub fn update_sight(&mut self) {
        if self.scene.bounds().contains(self.world.thief.at) {
            self.sight = field_of_view(&self.world.thief, &self.scene, self.rules());
        }
    }

    pub fn guards_in_view(&self) -> Vec<GuardId> {
        (0..self.world.guards.len())
            .filter(|&id| self.sight.contains(self.world.guards[id].at))
            .collect()
    }

    pub fn thief_ear(&self) -> Ear {
        Ear { at: self.world.thief.at, hearing: self.rules().thief_hearing }
    }

    pub fn perceive(&mut self) {
        self.update_sight();
        self.look_round();
        // Nothing else has sounded since the first of a runner's steps.
        if !self.world.thief.mid_stride {
            self.listen();
        }
    }

    fn look_round(&mut self) {
        let (world, sight) = (&mut self.world, &self.sight);
        let known = &mut world.knowledge;
        world.tally.route.insert(world.thief.at);
        sight.tiles().for_each(|pos| known.explored.insert(pos));
        known
            .stale
            .retain(|&pos, thing| !sight.contains(pos) && *thing != self.scene.tile(pos).thing);
        for (id, guard) in world.guards.iter().enumerate() {
            if sight.contains(guard.at) {
                let (kind, at, facing, alert) = (guard.kind, guard.at, guard.facing, guard.alert());
                known.sightings.insert(id, Sighting { kind, at, facing, alert, lost: None });
                if alert.is_at_ease() && self.setup.rules.kind(kind).hostile {
                    known.routes.insert(at);
                }
            } else if let Some(sighting) = known.sightings.get_mut(&id) {
                let lost = *sighting.lost.get_or_insert(world.turn);
                if sight.contains(sighting.at) && world.turn.saturating_sub(lost) >= LINGER_TURNS {
                    known.sightings.remove(&id);
                }
            }
        }
    }

    fn listen(&mut self) {
        let sounds = self.sounds();
        self.world.knowledge.overheard.clear();
        for (index, &sound) in
            sounds.iter().enumerate().filter(|(_, sound)| !sound.kind.is_steady())
        {
            let (in_view, loud) = (self.sight.contains(sound.at), sound.loudness >= RING_LOUDNESS);
            if in_view && !loud {
                continue;
            }
            let others = sounds[..index].iter().chain(&sounds[index + 1..]);
            let Some(seems_from) = self.overhear(sound, others) else { continue };
            let at = if in_view { sound.at } else { seems_from };
            if !in_view {
                self.world.knowledge.overheard.push(Overheard { at, sound: sound.kind });
            }
            if loud && sound.kind != SoundKind::Chatter {
                self.events.push(Event::Noise { at, loudness: sound.loudness, sound: sound.kind });
            }
            if sound.kind == SoundKind::Bell {
                self.say(
                    Tone::Danger,
                    "The alarm bell rings. More guards will come in by the exit.",
                );
            }
        }
        if self.lightning_at(self.world.turn) {
            self.events.push(Event::Lightning);
        }
    }

    /// Where a sound seems to him to come from, if he hears it over the others.
    pub fn overhear<'a>(
        &self,
        sound: Sound,
        others: impl IntoIterator<Item = &'a Sound>,
    ) -> Option<crate::engine::grid::Pos> {
        let (ear, rules) = (self.thief_ear(), self.rules());
        let (strength, from) = sound.arrival(ear, &self.scene, rules)?;
        sound::masker(strength, others, ear, &self.scene, rules).is_none().then_some(from)
    }
}
