//! Guards carry out the moves they chose last turn.

use super::Heist;
use crate::content::{ActionKind, Thing};
use crate::engine::ai::barks::Cue;
use crate::engine::ai::{self, Stimulus, learning};
use crate::engine::grid::Pos;
use crate::engine::level::{GuardSpec, MAX_ACTORS};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::world::{Alarm, Alert, Deed, Event, Fact, FactKind, GuardId, Source, Tone};
use std::collections::BTreeMap;

/// One turn in this many, a rat that moves squeaks.
const SQUEAK_ODDS: usize = 30;

impl Heist {
    pub fn guards_act(&mut self) {
        let (ends, bumped) = self.destinations();
        for (id, end) in ends.into_iter().enumerate() {
            let guard = &mut self.world.guards[id];
            guard.facing = guard.intent.facing;
            if std::mem::replace(&mut guard.at, end) != end {
                self.tread(id);
            }
        }
        for id in 0..self.world.guards.len() {
            if let Some(deed) = self.world.guards[id].intent.deed {
                self.carry_out(id, deed);
            }
        }
        bumped.into_iter().for_each(|id| self.discover(id, "walked into you"));
    }

    /// Where each ends up now that the thief has moved, and who walked into him.
    fn destinations(&self) -> (Vec<Pos>, Vec<GuardId>) {
        let (guards, thief) = (&self.world.guards, self.world.thief.at);
        let mut bumped = Vec::new();
        let mut ends = Vec::with_capacity(guards.len());
        for (id, guard) in guards.iter().enumerate() {
            let open = |&&pos: &&Pos| {
                let tile = self.scene.tile(pos);
                pos != thief && tile.admits_thief() && !tile.thing.is_shut_door()
            };
            let walked = guard.intent.steps.iter().take_while(open).count();
            bumped.extend((guard.intent.steps.get(walked) == Some(&thief)).then_some(id));
            ends.push(guard.intent.steps[..walked].last().copied().unwrap_or(guard.at));
        }
        // One who is stopped stops whoever counted on his tile, and so on down the file.
        loop {
            let mut holder = BTreeMap::new();
            let clash = ends
                .iter()
                .enumerate()
                .find_map(|(id, &end)| holder.insert(end, id).map(|other| [id, other]));
            let mover = clash.into_iter().flatten().find(|&id| ends[id] != guards[id].at);
            let Some(mover) = mover else { return (ends, bumped) };
            ends[mover] = guards[mover].at;
        }
    }

    fn sound(&mut self, kind: SoundKind, at: Pos, loudness: i32) {
        self.world.sounds.extend((loudness > 0).then(|| Sound::new(kind, at, loudness)));
    }

    fn tread(&mut self, id: GuardId) {
        let (guard, rules) = (&self.world.guards[id], self.setup.rules.clone());
        let (at, kind) = (guard.at, rules.kind(guard.kind));
        let softly = guard.alert() == Alert::Searching;
        let loudness =
            i32::from(kind.footsteps).min(if softly { rules.searcher_noise } else { i32::MAX });
        self.sound(SoundKind::Footsteps, at, loudness);
        if kind.squeaks && self.dice("squeak", id).below(SQUEAK_ODDS) == 0 {
            self.sound(SoundKind::Squeak, at, rules.squeak_noise);
        }
    }

    pub fn dice(&self, purpose: &str, id: GuardId) -> Rng {
        Rng::keyed(self.setup.seed, purpose, &[self.world.turn.into(), id as u64])
    }

    fn remember(&mut self, id: GuardId, kind: FactKind, at: Pos) {
        self.world.guards[id].memory.learn(Fact::new(kind, at, self.world.turn, Source::Felt));
    }

    fn carry_out(&mut self, id: GuardId, deed: Deed) {
        let (rules, now) = (self.setup.rules.clone(), self.world.turn);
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
                let crates: Vec<Pos> =
                    door.sides().into_iter().filter(|&at| self.thing(at) == Thing::Crate).collect();
                crates.into_iter().for_each(|at| self.set_thing(at, Thing::Nothing));
                self.force_door(id, door, true);
            }
            Deed::Relight(at) => _ = self.switch_light(at, true),
            Deed::FetchLight(_) => guard.gear.brand = true,
            Deed::Restart(at) => {
                self.set_thing(at, Thing::Machine);
                self.world.clear_trace(FactKind::StoppedMachine, at);
            }
            Deed::Check(at) => self.check_hiding(id, at),
            Deed::Wake(other) => {
                let sleeper = self.world.guards.get_mut(other);
                sleeper
                    .filter(|g| g.is_down() && g.at.steps(here) <= 1)
                    .into_iter()
                    .for_each(|g| ai::wake(g, now));
            }
            Deed::Strike => {
                let reach = self.world.thief.at;
                let diagonal = rules.kind(guard.kind).diagonal;
                if (if diagonal { here.king_steps(reach) } else { here.steps(reach) }) <= 1 {
                    // He needs a moment to recover, which is the thief's chance.
                    guard.idle_until = now + 1;
                    self.hurt(id, if diagonal { "bites" } else { "strikes" });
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
        self.events.push(Event::Did { guard: id, deed });
    }

    fn call(&mut self, kind: SoundKind, at: Pos, loudness: i32, about: Pos) {
        self.world.sounds.push(Sound { about: Some(about), ..Sound::new(kind, at, loudness) });
    }

    fn try_door(&mut self, id: GuardId, door: Pos) {
        let locked_out = self.thing(door) == Thing::LockedDoor && !self.world.guards[id].gear.key;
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
        if gives && self.thing(door).is_door() {
            self.set_thing(door, Thing::OpenDoor);
            let tried = |fact: &Fact| {
                fact.at == door && matches!(fact.kind, FactKind::Jammed | FactKind::Kicked)
            };
            self.world.guards[id].memory.forget(tried);
        }
    }

    fn close_door(&mut self, id: GuardId, door: Pos) {
        if self.thing(door) == Thing::OpenDoor && !self.world.is_occupied(door) {
            let locks = self.world.guards[id].gear.key
                && self.setup.level.tiles.at(door).thing == Thing::LockedDoor;
            self.set_thing(door, if locks { Thing::LockedDoor } else { Thing::ClosedDoor });
            self.world.clear_trace(FactKind::OpenDoor, door);
        }
    }

    fn ring(&mut self, id: GuardId, bell: Pos) {
        if self.thing(bell) != Thing::Bell {
            return;
        }
        let (rules, now) = (self.setup.rules.clone(), self.world.turn);
        let about = self.world.guards[id]
            .memory
            .latest(FactKind::SearchOrigin)
            .map_or(bell, |fact| fact.at);
        self.remember(id, FactKind::BellRung, about);
        self.call(SoundKind::Bell, bell, rules.bell_noise, about);
        self.world.alarm.get_or_insert(Alarm {
            about,
            due: now + rules.reinforcement_turns,
            coming: rules.reinforcements,
        });
        self.events.push(Event::Alarm { at: bell });
    }

    fn check_hiding(&mut self, id: GuardId, at: Pos) {
        if ai::reveals(at, self.world.thief.at, &self.scene) {
            self.study(id, self.world.thief.at);
            return self.discover(id, "looked there and found you");
        }
        let used = |kind| kind == FactKind::UsedHidingPlace;
        let traces =
            self.world.traces.iter().filter(|t| used(t.kind) && ai::reveals(at, t.at, &self.scene));
        for trace in traces.copied().collect::<Vec<_>>() {
            self.study(id, trace.at);
            self.find_evidence(id, trace);
        }
        self.remember(id, FactKind::Checked, at);
    }

    /// Trains the network on a place that the thief is known to have used.
    pub fn study(&mut self, id: GuardId, used: Pos) {
        self.world.clear_trace(FactKind::UsedHidingPlace, used);
        self.world.network = learning::trained(&self.world.guards[id], used, &self.surroundings());
    }

    /// A guard has laid hands on the thief, and throws him out of any hiding place.
    fn discover(&mut self, id: GuardId, how: &str) {
        let (finder, place) = (self.world.guards[id].at, self.world.thief.at);
        let hostile = self.is_hostile(id);
        let mut cause = format!("The {} {how}.", self.world.guards[id].kind);
        if hostile && std::mem::take(&mut self.world.thief.hidden) {
            let free = |&at: &Pos| self.scene.tile(at).is_walkable() && !self.world.is_occupied(at);
            let out =
                place.sides().into_iter().filter(free).max_by_key(|at| at.distance_squared(finder));
            self.world.thief.at = out.unwrap_or(place);
            cause = format!(
                "The {} finds you and drags you from the {}.",
                self.world.guards[id].kind,
                self.thing(place).label()
            );
            self.cues.push((id, Cue::FoundHim));
        }
        let (at, now) = (self.world.thief.at, self.world.turn);
        if hostile {
            self.events.push(Event::Found { guard: id });
            self.detect(id, cause);
        }
        let guard = &mut self.world.guards[id];
        guard.facing = finder.dir_to(at).unwrap_or(guard.facing);
        ai::notice(guard, Stimulus::Touched { at }, now, &self.setup.rules);
    }

    fn hurt(&mut self, id: GuardId, verb: &str) {
        let thief = &mut self.world.thief;
        if thief.health <= 0 {
            return;
        }
        thief.health -= 1;
        let (health, kind) = (thief.health, self.world.guards[id].kind);
        self.events.push(Event::Hurt { guard: id, health });
        let toll = match health {
            0 => " You fall, and do not get up.",
            1 => " One more will kill you.",
            _ => "",
        };
        self.say(Tone::Danger, format!("The {kind} {verb} you.{toll}"));
    }

    /// An arrow lands if the thief is still in the archer's sight after his move, and the aim is true.
    pub fn loose_arrows(&mut self) {
        for id in 0..self.world.guards.len() {
            let guard = &mut self.world.guards[id];
            if guard.intent.deed == Some(Deed::Shoot) {
                (guard.gear.loaded, guard.gear.arrows) =
                    (false, guard.gear.arrows.saturating_sub(1));
                let (sees, accuracy) = (guard.sees_thief, guard.traits.accuracy);
                if sees && self.dice("arrow", id).percent(accuracy.into()) {
                    self.hurt(id, "shoots");
                } else {
                    self.say(Tone::Warning, "An arrow whistles past.");
                }
            }
        }
    }

    /// After the bell, the watch comes in by the exits, one a turn.
    pub fn reinforce(&mut self) {
        let now = self.world.turn;
        let Some(alarm) = self.world.alarm.filter(|alarm| alarm.coming > 0 && now >= alarm.due)
        else {
            return;
        };
        let gates = self
            .estate
            .atlas
            .exits
            .iter()
            .flat_map(|&exit| std::iter::once(exit).chain(exit.sides()));
        let gates: Vec<Pos> = gates.take(64).collect();
        let arrival = gates
            .into_iter()
            .find_map(|at| self.spawn(&GuardSpec { at, lantern: true, ..GuardSpec::default() }));
        if let Some(id) = arrival {
            self.world.alarm = Some(Alarm { coming: alarm.coming - 1, ..alarm });
            ai::notice(
                &mut self.world.guards[id],
                Stimulus::Bell { about: alarm.about },
                now,
                &self.setup.rules,
            );
        }
    }

    pub fn spawn(&mut self, spec: &GuardSpec) -> Option<GuardId> {
        let id = self.world.guards.len();
        if id + 1 >= MAX_ACTORS
            || !self.scene.tile(spec.at).is_walkable()
            || self.world.is_occupied(spec.at)
        {
            return None;
        }
        let guard = ai::enlist(id, spec, &self.setup.level, &self.surroundings());
        self.world.guards.push(guard);
        self.events.push(Event::Arrived { guard: id });
        Some(id)
    }
}
