//! Guards do the deeds that they chose last turn.

use super::following;
use super::{Log, combat, evidence};
use crate::content::{Cue, Thing};
use crate::engine::ai::{self, Bark, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::wording::Cause;
use crate::engine::sim::{Site, changes};
use crate::engine::world::{Deed, Event, FactKind, GuardId, Trace, World};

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

    pub(super) fn set_thing(&mut self, at: Pos, thing: Thing) {
        changes::set_thing(at, thing, self.site, self.world, self.scene);
    }

    fn sound(&mut self, kind: SoundKind, at: Pos, loudness: i32) {
        self.world.sounds.extend(Sound::audible(kind, at, loudness));
    }

    pub(super) fn bang(&mut self, id: GuardId) {
        self.sound(SoundKind::Banging, self.world.guards[id].at, self.site.rules().kick_noise);
    }

    pub(super) fn remember(&mut self, id: GuardId, kind: FactKind, at: Pos) {
        self.world.guards[id].memory.note(kind, at, self.world.turn);
    }

    fn carry_out(&mut self, id: GuardId, deed: Deed) {
        let (rules, now) = (self.site.rules(), self.world.turn);
        let guard = &mut self.world.guards[id];
        let here = guard.at;
        match deed {
            Deed::Open(door) => self.try_door(id, door),
            Deed::Close(door) => self.close_door(id, door),
            Deed::Kick(door) | Deed::Shoulder(door) => self.kick_door(id, door),
            Deed::Break(door) => self.break_door(id, door),
            Deed::Wedge(door) => self.wedge_door(door),
            Deed::Relight(at) if guard.carries_light() || !rules.kind(guard.kind).needs_flame => {
                changes::switch_light(at, true, self.site, self.world, self.scene);
            }
            Deed::Relight(_) => {}
            Deed::FetchLight(at) => guard.gear.brand |= self.scene.tile(at).thing == Thing::Torch,
            Deed::BorrowFlame(from) | Deed::BorrowKey(from) => self.borrow(id, from, deed),
            Deed::TakeKey(at) => {
                if self.scene.tile(at).thing == Thing::Key {
                    guard.gear.key = true;
                    self.set_thing(at, Thing::Nothing);
                }
            }
            Deed::StopMachine(at) | Deed::Restart(at)
                if self.scene.tile(at).thing == Thing::Wreck => {}
            Deed::StopMachine(at) => {
                self.set_thing(at, Thing::IdleMachine);
                self.remember(id, FactKind::Listened, at);
                // If he is called away, it is a chore to come back to.
                self.remember(id, FactKind::Hushed, at);
            }
            Deed::Rouse => self.rouse(id),
            Deed::PointOut(place) => self.point_out(id, place),
            Deed::SendRound(door) => self.send_round(id, door),
            Deed::Summon(about) => {
                self.remember(id, FactKind::Summoned, about);
                self.call(SoundKind::Whistle, here, rules.household.whistle_noise, about);
            }
            Deed::LookIn(prize) => self.look_in(id, prize),
            // It would be an event on every turn of the night.
            Deed::Snore => return self.sound(SoundKind::Snore, here, rules.household.snore_noise),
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
                    ai::wake(sleeper, now, rules);
                }
            }
            Deed::Strike => combat::strike(id, self.world, self.scene, self.log),
            Deed::Smash(at) => {
                self.bang(id);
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
            // These take effect once he has looked and listened.
            Deed::Aim | Deed::Shoot | Deed::Listen => {}
        }
        self.log.events.push(Event::Did { guard: id, deed });
    }

    /// At arm's length he needs no light to find it gone.
    fn look_in(&mut self, id: GuardId, prize: Pos) {
        let is_gap = |trace: &&Trace| {
            (trace.kind, trace.at) == (FactKind::MissingPrize, prize)
                && trace.turn <= self.world.turn
        };
        if let Some(&trace) = self.world.traces.iter().find(is_gap)
            && self.world.guards[id].at.king_steps(prize) <= 2
        {
            evidence::find(id, trace, self.site, self.world, self.scene, self.log);
        }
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

    fn shove_thief(&mut self, from: Pos) {
        let place = self.world.thief.at;
        let free = |&at: &Pos| {
            let tile = self.scene.tile(at);
            tile.is_walkable()
                && !tile.thing.is_stairs()
                && self.scene.floors().same(place, at)
                && !self.world.is_occupied(at)
        };
        let out = place.sides().into_iter().filter(free).max_by_key(|at| at.distance_squared(from));
        self.world.thief.at = out.unwrap_or(place);
        self.world.thief.peeking = None;
        if let Some(&first) = self.world.thief.leading.first() {
            following::part_from(first, self.world, self.log);
        }
    }

    /// A guard has laid hands on the thief, and throws him out of any hiding place.
    fn discover(&mut self, id: GuardId, mut cause: Cause) {
        let (finder, place) = (self.world.guards[id].at, self.world.thief.at);
        let kind = self.world.guards[id].kind;
        // No blow reaches along a flight of stairs, so he could hold one for ever.
        if kind.row().notices && !self.scene.floors().same(finder, place) {
            self.shove_thief(finder);
        }
        if kind.row().notices && std::mem::take(&mut self.world.thief.hidden) {
            self.shove_thief(finder);
            let thing = self.scene.tile(place).thing;
            if thing.hides() {
                cause = Cause::DraggedFrom(kind, thing);
            }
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
