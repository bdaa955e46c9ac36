//! What guards do with their hands and voices: doors, torches, bells and hiding places.

use super::{Log, combat, evidence};
use crate::content::{ActionKind, Cue, Thing};
use crate::engine::ai::{self, Bark, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::wording::Cause;
use crate::engine::sim::{Site, changes};
use crate::engine::world::{Alarm, Deed, Event, Fact, FactKind, GuardId, World};

pub struct GuardActs<'a> {
    pub site: &'a Site,
    pub world: &'a mut World,
    pub scene: &'a mut Scene,
    pub log: &'a mut Log,
}

impl GuardActs<'_> {
    /// `bumped` are the guards who have just walked into the thief.
    pub fn act(&mut self, bumped: &[GuardId]) {
        for id in 0..self.world.guards.len() {
            if let Some(deed) = self.world.guards[id].intent.deed {
                self.carry_out(id, deed);
            }
        }
        for &id in bumped {
            self.discover(id, Cause::WalkedInto(self.world.guards[id].kind));
        }
    }

    fn set_thing(&mut self, at: Pos, thing: Thing) {
        changes::set_thing(at, thing, self.site, self.world, self.scene);
    }

    fn sound(&mut self, kind: SoundKind, at: Pos, loudness: i32) {
        self.world.sounds.extend(Sound::audible(kind, at, loudness));
    }

    fn remember(&mut self, id: GuardId, kind: FactKind, at: Pos) {
        self.world.guards[id].memory.note(kind, at, self.world.turn);
    }

    fn carry_out(&mut self, id: GuardId, deed: Deed) {
        let (rules, now) = (self.site.rules(), self.world.turn);
        let guard = &mut self.world.guards[id];
        let here = guard.at;
        match deed {
            Deed::Open(door) => self.try_door(id, door),
            Deed::Close(door) => self.close_door(id, door),
            Deed::Kick(door) => {
                self.sound(SoundKind::Banging, here, rules.kick_noise);
                self.remember(id, FactKind::Kicked, door);
                self.force_door(id, door, !self.scene.is_barred(door));
                let guard = &mut self.world.guards[id];
                let hoped = guard.plan.first().is_some_and(|s| s.action == ActionKind::KickDoor);
                if hoped && self.scene.is_barred(door) {
                    guard.rethink();
                }
            }
            Deed::Break(door) => {
                self.sound(SoundKind::Banging, here, rules.kick_noise);
                for at in door.sides() {
                    if self.scene.tile(at).thing == Thing::Crate {
                        self.set_thing(at, Thing::Nothing);
                    }
                }
                self.force_door(id, door, true);
            }
            Deed::Relight(at) => {
                changes::switch_light(at, true, self.site, self.world, self.scene);
            }
            Deed::FetchLight(_) => guard.gear.brand = true,
            Deed::Restart(at) => {
                self.set_thing(at, Thing::Machine);
                self.world.clear_trace(FactKind::StoppedMachine, at);
            }
            Deed::Check(at) => self.check_hiding(id, at),
            Deed::Wake(other) => {
                if let Some(sleeper) = self.world.guards.get_mut(other)
                    && sleeper.is_down()
                    && sleeper.at.steps(here) <= 1
                {
                    ai::wake(sleeper, now);
                }
            }
            Deed::Strike => combat::strike(id, self.world, self.scene, self.log),
            Deed::Smash(at) => {
                self.sound(SoundKind::Banging, here, rules.kick_noise);
                if self.scene.tile(at).thing == Thing::Crate {
                    self.set_thing(at, Thing::Nothing);
                }
            }
            Deed::Reload => guard.gear.loaded = guard.gear.arrows > 0,
            Deed::Restock(_) => guard.gear.arrows = rules.kind(guard.kind).arrows,
            Deed::Shout(about) => {
                self.remember(id, FactKind::Called, about);
                self.call(SoundKind::Shout, here, rules.shout_noise, about);
            }
            Deed::Ring(bell) => self.ring(id, bell),
            Deed::Chat => self.sound(SoundKind::Chatter, here, rules.chatter_noise),
            Deed::Dodge => self.remember(id, FactKind::Dodged, here),
            // An arrow is loosed once he has looked.
            Deed::Aim | Deed::Shoot => {}
        }
        self.log.events.push(Event::Did { guard: id, deed });
    }

    fn call(&mut self, kind: SoundKind, at: Pos, loudness: i32, about: Pos) {
        self.world.sounds.push(Sound { about: Some(about), ..Sound::new(kind, at, loudness) });
    }

    fn try_door(&mut self, id: GuardId, door: Pos) {
        let locked_out =
            self.scene.tile(door).thing == Thing::LockedDoor && !self.world.guards[id].gear.key;
        let opens = !locked_out && !self.scene.is_barred(door);
        self.force_door(id, door, opens);
        if !opens {
            self.remember(id, FactKind::Jammed, door);
            let guard = &mut self.world.guards[id];
            guard.alertness.wary = true;
            guard.rethink();
        }
    }

    /// Opens a door if it gives.
    fn force_door(&mut self, id: GuardId, door: Pos, gives: bool) {
        if gives && self.scene.tile(door).thing.is_door() {
            self.set_thing(door, Thing::OpenDoor);
            let tried = |fact: &Fact| {
                fact.at == door && matches!(fact.kind, FactKind::Jammed | FactKind::Kicked)
            };
            self.world.guards[id].memory.forget(tried);
        }
    }

    fn close_door(&mut self, id: GuardId, door: Pos) {
        if self.scene.tile(door).thing == Thing::OpenDoor && !self.world.is_occupied(door) {
            let locks = self.world.guards[id].gear.key
                && self.site.level().tiles.at(door).thing == Thing::LockedDoor;
            self.set_thing(door, if locks { Thing::LockedDoor } else { Thing::ClosedDoor });
            self.world.clear_trace(FactKind::OpenDoor, door);
        }
    }

    fn ring(&mut self, id: GuardId, bell: Pos) {
        if self.scene.tile(bell).thing != Thing::Bell {
            return;
        }
        let (rules, now) = (self.site.rules(), self.world.turn);
        let origin = self.world.guards[id].memory.latest(FactKind::SearchOrigin);
        let about = origin.map_or(bell, |fact| fact.at);
        self.remember(id, FactKind::BellRung, about);
        self.call(SoundKind::Bell, bell, rules.bell_noise, about);
        self.world.alarm.get_or_insert(Alarm {
            about,
            due: now + rules.reinforcement_turns,
            coming: rules.reinforcements,
        });
        self.log.events.push(Event::Alarm { at: bell });
    }

    fn check_hiding(&mut self, id: GuardId, at: Pos) {
        if ai::reveals(at, self.world.thief.at, self.scene) {
            evidence::study(id, self.world.thief.at, self.site, self.world);
            return self.discover(id, Cause::LookedThere(self.world.guards[id].kind));
        }
        let mut traces = self.world.traces.clone();
        traces.retain(|t| t.kind == FactKind::UsedHidingPlace && ai::reveals(at, t.at, self.scene));
        for trace in traces {
            evidence::study(id, trace.at, self.site, self.world);
            evidence::find(id, trace, self.site, self.world, self.scene, self.log);
        }
        self.remember(id, FactKind::Checked, at);
    }

    /// A guard has laid hands on the thief, and throws him out of any hiding place.
    fn discover(&mut self, id: GuardId, mut cause: Cause) {
        let (finder, place) = (self.world.guards[id].at, self.world.thief.at);
        let kind = self.world.guards[id].kind;
        if kind.row().notices && std::mem::take(&mut self.world.thief.hidden) {
            let free = |&at: &Pos| self.scene.tile(at).is_walkable() && !self.world.is_occupied(at);
            let out =
                place.sides().into_iter().filter(free).max_by_key(|at| at.distance_squared(finder));
            self.world.thief.at = out.unwrap_or(place);
            cause = Cause::DraggedFrom(kind, self.scene.tile(place).thing);
            self.log.barks.push(Bark::new(id, Cue::FoundHim));
        }
        let (at, now) = (self.world.thief.at, self.world.turn);
        if kind.row().notices {
            self.log.events.push(Event::Found { guard: id });
            if !self.world.guards[id].is_striking() {
                self.log.detection(id, cause, self.world);
            }
        }
        let guard = &mut self.world.guards[id];
        guard.facing = finder.dir_to(at).unwrap_or(guard.facing);
        ai::notice(guard, Stimulus::Touched { at }, now, self.site.rules());
    }
}
