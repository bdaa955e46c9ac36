//! The thief's part of a turn.

use super::clues;
use super::locks;
use super::{Log, ending};
use crate::content::Knack;
use crate::content::Tool;
use crate::content::{Bump, Gait, JobKind, Thing};
use crate::engine::ai;
use crate::engine::ai::Stimulus;
use crate::engine::grid::Pos;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::wording::Notice;
use crate::engine::sim::{Act, Site, changes, following};
use crate::engine::world::{Alert, Event, FactKind, GuardId, Pastime, Work, World};

/// He is out of sight only once the guards have had their look at him going in.
pub fn settle_into_hiding(act: Act, world: &mut World) {
    if act == Act::Hide(world.thief.at) {
        world.thief.hidden = true;
        world.leave_trace(FactKind::UsedHidingPlace, world.thief.at);
    }
    world.thief.hidden |= act == Act::Knack(Knack::Diving, world.thief.at);
}

pub struct ThiefActs<'a> {
    pub site: &'a Site,
    pub world: &'a mut World,
    pub scene: &'a mut Scene,
    pub log: &'a mut Log,
}

impl ThiefActs<'_> {
    /// Carries out one turn's worth of a checked act, and gives the noise it makes.
    pub fn perform(&mut self, act: Act) -> Option<Sound> {
        let here = self.world.thief.at;
        let file = following::file(self.world);
        let own = self.act_alone(act);
        if self.world.thief.at == here {
            return own;
        }
        // Their steps fall with his, so only the loudest counts.
        let theirs = self.bring_followers(here, &file);
        theirs.into_iter().chain(own).max_by_key(|sound| sound.loudness)
    }

    fn act_alone(&mut self, act: Act) -> Option<Sound> {
        let rules = self.site.rules();
        let here = self.world.thief.at;
        if act.takes_time() {
            (self.world.thief.motion, self.world.thief.peeking) = (None, None);
        }
        let (noise, gait) = (Sound::audible, self.world.thief.next_gait());
        // Nobody climbs, hides or lifts at a run.
        let careful = gait.min(Gait::Walk);
        match act {
            Act::Step(to) => return noise(SoundKind::Step, to, self.step_to(to, gait)),
            Act::Stairs(to) => return noise(SoundKind::Step, to, self.vanish_to(to, gait)),
            Act::Leap(to) => {
                self.vanish_to(to, Gait::Walk);
                return noise(SoundKind::Landing, to, rules.drop_noise);
            }
            Act::Hide(to) => return noise(SoundKind::Step, to, self.step_to(to, careful) / 2),
            Act::Climb(to) => {
                let loudness = self.step_to(to, careful).max(rules.climb_noise);
                return noise(SoundKind::Climb, to, loudness);
            }
            Act::Lift(at) => {
                let loudness = if at == here { 0 } else { self.step_to(at, careful) };
                self.lift(at);
                return noise(SoundKind::Step, at, loudness);
            }
            Act::Push(from, to) => {
                self.shift(from, to);
                self.step_to(from, Gait::Walk);
                return noise(SoundKind::Scrape, to, rules.crate_noise);
            }
            Act::Pull(from, back) => {
                self.step_to(back, Gait::Walk);
                self.shift(from, here);
                return noise(SoundKind::Scrape, here, rules.crate_noise);
            }
            Act::Swap(id) => {
                let to = std::mem::replace(&mut self.world.guards[id].at, here);
                self.world.guards[id].halt();
                self.world.thief.dragging = self.world.thief.dragging.filter(|&held| held == id);
                self.search_body(id);
                return noise(SoundKind::Step, to, self.step_to(to, careful));
            }
            Act::Pick(at) => {
                if self.work(at, rules.lock_turns) {
                    self.set_thing(at, Thing::ClosedDoor);
                    self.log.tell(Notice::LockGives);
                }
                return noise(SoundKind::Lock, here, rules.lock_noise);
            }
            Act::Knock(at) => return noise(SoundKind::Knock, at, rules.knock_noise),
            Act::Fell(id) => return Some(self.knock_out(id)),
            Act::Use(tool, at) => return self.use_tool(tool, at),
            Act::Knack(knack, at) => return self.use_knack(knack, at),
            Act::Unjam(at) => {
                self.set_thing(at, Thing::ClosedDoor);
                let kit = &mut self.world.thief.kit;
                kit.set(Tool::Wedge, kit.count(Tool::Wedge).saturating_add(1));
            }
            Act::Wait => {}
            Act::GiveUp => ending::give_up(self.world, self.log),
            Act::Open(at) => self.open_door(at),
            Act::Unlock(at) => {
                if !self.turn_named_key(at) {
                    self.world.thief.keys -= 1;
                    self.log.tell(Notice::KeyTurns);
                }
                self.open_door(at);
            }
            Act::Close(at) => self.close_door(at),
            Act::Peek(at) => self.world.thief.peeking = Some(at),
            Act::Douse(at) => self.douse(at),
            Act::Switch(at) => self.switch(at),
            Act::Operate(at) => self.operate(at),
            Act::CutRope(at) => {
                self.set_thing(at, Thing::CutBell);
                self.world.leave_trace(FactKind::CutBell, at);
                self.log.tell(Notice::RopeCut);
            }
            Act::Relight(at) => {
                changes::switch_light(at, true, self.site, self.world, self.scene);
                self.world.knowledge.signs.remove(&at);
            }
            Act::Unfasten(at) => {
                if !self.turn_named_key(at) {
                    self.log.tell(Notice::Unfastened(self.scene.tile(at).thing));
                }
                self.set_thing(at, Thing::WedgedDoor);
            }
            Act::Work(at, _) => self.work_at(at),
            Act::Lead(id) => self.take_by_the_sleeve(id),
            Act::Steal(id) => self.pick_pocket(id),
            Act::Drag(id) => {
                self.world.thief.dragging = Some(id);
                self.search_body(id);
            }
            Act::Drop => self.world.thief.dragging = None,
            Act::Gait(gait) => self.world.thief.gait = gait,
            Act::Draw(weapon) => self.world.thief.weapon = Some(weapon),
            Act::Sheathe => self.world.thief.weapon = None,
        }
        None
    }

    pub(super) fn set_thing(&mut self, at: Pos, thing: Thing) {
        changes::set_thing(at, thing, self.site, self.world, self.scene);
    }

    fn shift(&mut self, from: Pos, to: Pos) {
        self.set_thing(to, self.scene.tile(from).thing);
        self.set_thing(from, Thing::Nothing);
    }

    /// Moves him, and gives the loudness of the step.
    pub(super) fn step_to(&mut self, to: Pos, gait: Gait) -> i32 {
        let from = self.world.thief.at;
        let along_table = self.scene.tile(from).thing == Thing::Table
            && self.scene.tile(to).thing == Thing::Table;
        let thief = &mut self.world.thief;
        (thief.at, thief.motion, thief.work) = (to, Some(gait), None);
        thief.hidden &= along_table;
        if let Some(body) = thief.dragging {
            self.world.guards[body].at = from;
        }
        let thing = self.scene.tile(to).thing;
        if thing.row().bump == Bump::Take {
            self.take(to, thing);
        }
        self.site.rules().step_noise(gait, self.scene.tile(to).ground)
    }

    /// Whoever had him in sight knows where he has gone.
    pub(super) fn vanish_to(&mut self, to: Pos, gait: Gait) -> i32 {
        let now = self.world.turn;
        for guard in self.world.guards.iter_mut().filter(|guard| guard.sees_thief) {
            ai::notice(guard, Stimulus::Vanished { to }, now, self.site.rules());
        }
        self.step_to(to, gait)
    }

    /// Puts a turn into slow work, and tells whether it is finished.
    fn work(&mut self, at: Pos, needed: i32) -> bool {
        let done = self.world.thief.work.filter(|work| work.at == at).map_or(0, |work| work.turns);
        let turns = done.saturating_add(1);
        self.world.thief.work = (i32::from(turns) < needed).then_some(Work { at, turns });
        self.world.thief.work.is_none()
    }

    fn lift(&mut self, at: Pos) {
        if self.work(at, self.site.rules().prize_turns) {
            self.take(at, Thing::Prize);
        }
    }

    pub(super) fn take(&mut self, at: Pos, thing: Thing) {
        self.set_thing(at, Thing::Nothing);
        self.log.events.push(Event::Took { at, thing });
        let (site, world) = (self.site, &mut *self.world);
        if let Some(number) = site.level().key_lying_at(at) {
            return locks::give_key(number, site, world, self.log);
        }
        match thing {
            Thing::Key => {
                world.thief.keys += 1;
                return self.log.tell(Notice::TookKey);
            }
            Thing::Note => return clues::pocket_note(at, site, world, self.scene, self.log),
            Thing::Prize => {
                world.tally.prizes += 1;
                world.thief.kit = site.level().stash.unwrap_or(world.thief.kit);
            }
            _ => world.tally.loot += 1,
        }
        let job = site.job_at(at).map(|job| &site.jobs[job]);
        let done = job.is_some_and(|job| !job.optional) && site.is_objective_met(world);
        if thing == Thing::Prize {
            world.leave_trace(FactKind::MissingPrize, at);
            let name = job.map_or(&site.level().prize_name, |job| &job.what);
            self.log.tell(Notice::DidJob { kind: JobKind::Steal, what: name, done });
        } else {
            world.leave_trace(FactKind::MissingLoot, at);
            let (count, total) = (world.tally.loot, world.tally.loot_total);
            self.log.tell(Notice::TookLoot { count, total, done });
        }
    }

    pub(super) fn close_door(&mut self, at: Pos) {
        self.set_thing(at, Thing::ClosedDoor);
        self.world.clear_trace(FactKind::OpenDoor, at);
        self.world.knowledge.signs.remove(&at);
        let turns = self.site.rules().household.latch_turns;
        if turns > 0 {
            self.world.latched.insert(at);
            let mut seen =
                self.world.knowledge.sightings.values().filter(|seen| seen.lost.is_none());
            if seen.any(|seen| seen.alert == Alert::Hunting) {
                self.log.tell(Notice::Latched(turns));
            }
        }
    }

    fn open_door(&mut self, at: Pos) {
        self.world.latched.remove(&at);
        self.world.bolted.remove(&at);
        self.set_thing(at, Thing::OpenDoor);
        if self.site.floor_plan.shut_doors.contains(at) {
            self.leave_sign(FactKind::OpenDoor, at);
        }
    }

    /// Puts out the torch or the level's own light at a place.
    pub fn douse(&mut self, at: Pos) {
        if self.scene.tile(at).thing == Thing::Torch {
            self.leave_sign(FactKind::DeadTorch, at);
        }
        changes::switch_light(at, false, self.site, self.world, self.scene);
        self.world.tally.lights_out += 1;
        self.log.events.push(Event::LightOut { at });
    }

    fn switch(&mut self, at: Pos) {
        let stopping = self.scene.tile(at).thing == Thing::Machine;
        self.set_thing(at, if stopping { Thing::IdleMachine } else { Thing::Machine });
        self.world.clear_trace(FactKind::StoppedMachine, at);
        if stopping && self.site.level().tiles.at(at).thing == Thing::Machine {
            self.world.leave_trace(FactKind::StoppedMachine, at);
        }
        self.log.tell(if stopping { Notice::MachineStops } else { Notice::MachineStarts });
    }

    /// Gives the sound of his fall.
    pub fn knock_out(&mut self, id: GuardId) -> Sound {
        let (world, rules) = (&mut *self.world, self.site.rules());
        let guard = &mut world.guards[id];
        ai::fell(guard, world.turn, rules);
        let (kind, fall) = (guard.kind, Sound::new(SoundKind::Fall, guard.at, rules.fall_noise));
        if let Some(post) = guard.duty.post().filter(|post| post.pastime != Pastime::Sleep) {
            world.leave_trace(FactKind::EmptyPost, post.at);
        }
        if world.thief.hidden {
            world.leave_trace(FactKind::Ambush, world.thief.at);
        }
        world.tally.attacks += u32::from(rules.kind(kind).fights || rules.kind(kind).person);
        self.log.events.push(Event::Felled { guard: id });
        self.log.tell(Notice::Felled(kind, rules.felled_turns));
        self.search_body(id);
        fall
    }

    fn search_body(&mut self, id: GuardId) {
        let guard = &self.world.guards[id];
        if guard.at.steps(self.world.thief.at) > 1 {
            return;
        }
        if self.site.carries_the_mark(id, self.world) {
            self.lift_the_mark(id);
        }
        if let Some(number) = self.site.key_carried_by(id, self.world) {
            locks::give_key(number, self.site, self.world, self.log);
        }
        if self.world.guards[id].gear.key {
            self.pick_pocket(id);
        }
    }

    fn pick_pocket(&mut self, id: GuardId) {
        if self.site.carries_the_mark(id, self.world) {
            return self.lift_the_mark(id);
        }
        if let Some(number) = self.site.key_carried_by(id, self.world) {
            return locks::give_key(number, self.site, self.world, self.log);
        }
        let guard = &mut self.world.guards[id];
        if guard.gear.key {
            guard.gear.key = false;
            self.world.thief.keys += 1;
            self.log.tell(Notice::LiftedKey(guard.kind));
        } else {
            guard.gear.purse = false;
            self.world.tally.purses += guard.kind.row().purses;
            self.log.tell(Notice::LiftedPurse(guard.kind));
        }
    }
}
