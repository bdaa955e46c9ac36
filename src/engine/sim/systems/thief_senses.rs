//! The thief sees and hears, and remembers it.

use super::Log;

use crate::engine::grid::{Fov, Pos};
use crate::engine::senses::sound::{self, Ear, Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::sim::wording::Notice;
use crate::engine::world::{Event, Overheard, Sighting, Thief, World};

/// Sounds from this loudness up are shown as a ring.
const RING_LOUDNESS: u8 = 8;

/// What he sees. It is cast again only when he moves or peeks, or something opens or shuts.
#[derive(Clone, Debug)]
pub struct Sight {
    pub field: Fov,
    cast_for: (Pos, Option<Pos>, u64),
}

impl Sight {
    pub fn new(thief: &Thief, scene: &Scene) -> Sight {
        let opaque = |pos| scene.is_opaque(pos) && Some(pos) != thief.peeking;
        let field = Fov::on(
            scene.floors(),
            thief.viewpoint(scene.floors()),
            scene.rules().thief_sight,
            opaque,
        );
        Sight { field, cast_for: (thief.at, thief.peeking, scene.revision()) }
    }

    pub fn update(&mut self, thief: &Thief, scene: &Scene) {
        let stale = self.cast_for != (thief.at, thief.peeking, scene.revision());
        if stale && scene.bounds().contains(thief.at) {
            *self = Sight::new(thief, scene);
        }
    }
}

pub fn perceive(site: &Site, world: &mut World, scene: &Scene, sight: &mut Sight, log: &mut Log) {
    sight.update(&world.thief, scene);
    look_round(world, scene, &sight.field);
    // Nothing else has sounded since the first of a runner's steps.
    if !world.thief.mid_stride {
        listen(site, world, scene, &sight.field, log);
    }
}

fn look_round(world: &mut World, scene: &Scene, sight: &Fov) {
    let known = &mut world.knowledge;
    world.tally.route.insert(world.thief.at);
    sight.add_to(&mut known.explored);
    known.stale.retain(|&pos, thing| !sight.contains(pos) && *thing != scene.tile(pos).thing);
    for (id, guard) in world.guards.iter().enumerate() {
        if sight.contains(guard.at) {
            let (kind, at, facing, alert) = (guard.kind, guard.at, guard.facing, guard.alert());
            known.sightings.insert(id, Sighting { kind, at, facing, alert, lost: None });
            if known.plans.get(&id).is_some_and(|&action| !guard.means_to(action)) {
                known.plans.remove(&id);
            }
            if alert.is_at_ease() && kind.row().notices && !guard.is_asleep() {
                known.routes.insert(at);
            }
        } else if let Some(sighting) = known.sightings.get_mut(&id) {
            let lost = *sighting.lost.get_or_insert(world.turn);
            if sight.contains(sighting.at)
                && world.turn.saturating_sub(lost) >= scene.rules().linger_turns
            {
                known.sightings.remove(&id);
            }
        }
    }
}

fn listen(site: &Site, world: &mut World, scene: &Scene, sight: &Fov, log: &mut Log) {
    let sounds = site.sounds(world, scene);
    world.knowledge.overheard.clear();
    for (index, &sound) in sounds.iter().enumerate() {
        let (in_view, loud) = (sight.contains(sound.at), sound.loudness >= RING_LOUDNESS);
        if sound.kind.row().steady || (in_view && !loud) {
            continue;
        }
        let others = sounds[..index].iter().chain(&sounds[index + 1..]);
        let Some(from) = overhear(sound, others, &world.thief, scene) else {
            continue;
        };
        let at = if in_view { sound.at } else { from };
        if !in_view {
            world.knowledge.overheard.push(Overheard { at, sound: sound.kind });
        }
        if loud && sound.kind != SoundKind::Chatter {
            log.events.push(Event::Noise { at, loudness: sound.loudness, sound: sound.kind });
        }
        match sound.kind {
            SoundKind::Bell => log.tell(Notice::BellRings),
            SoundKind::Tocsin => log.tell(Notice::TocsinRings),
            _ => {}
        }
    }
    if site.lightning_at(world.turn) {
        log.events.push(Event::Lightning);
    }
}

/// Where a sound seems to him to come from, if he hears it over the others.
pub fn overhear<'a>(
    sound: Sound,
    others: impl Iterator<Item = &'a Sound>,
    thief: &Thief,
    scene: &Scene,
) -> Option<Pos> {
    let ear = Ear { at: thief.at, hearing: scene.rules().thief_hearing };
    let (strength, from) = sound.arrival(ear, scene)?;
    sound::masker(strength, others, ear, scene).is_none().then_some(from)
}
