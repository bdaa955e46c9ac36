//! The thief's part of a turn.

use super::{Act, Heist};
use crate::content::{Gait, Thing};
use crate::engine::ai;
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::world::{Event, FactKind, GuardId, Tone, Work};

impl Heist {
    /// Whether an act would be the first of a turn's two running steps, for which the world stands still.
    pub fn is_free_stride(&self, act: Act) -> bool {
        matches!(act, Act::Step(_)) && self.next_gait() == Gait::Run && !self.world.thief.mid_stride
    }

    /// The gait his next step would really have.
    pub fn next_gait(&self) -> Gait {
        let thief = &self.world.thief;
        let able = thief.dragging.is_none() && (thief.breath > 0 || thief.mid_stride);
        if thief.gait == Gait::Run && !able { Gait::Walk } else { thief.gait }
    }

    /// Carries out one turn's worth of a checked act, and gives the noise it makes.
    pub fn perform(&mut self, act: Act) -> Option<Sound> {
        let rules = self.setup.rules.clone();
        let here = self.world.thief.at;
        if act.takes_time() {
            (self.world.thief.motion, self.world.thief.peeking) = (None, None);
        }
        let noise =
            |kind, at, loudness| Some(Sound::new(kind, at, loudness)).filter(|_| loudness > 0);
        match act {
            Act::Step(to) => return noise(SoundKind::Step, to, self.step_to(to, self.next_gait())),
            Act::Hide(to) => {
                return noise(SoundKind::Step, to, self.step_to(to, self.careful_gait()) / 2);
            }
            Act::Climb(to) => {
                let loudness = self.step_to(to, self.careful_gait()).max(rules.climb_noise);
                return noise(SoundKind::Climb, to, loudness);
            }
            Act::Lift(at) => {
                let loudness = if at == here { 0 } else { self.step_to(at, self.careful_gait()) };
                self.lift(at);
                return noise(SoundKind::Step, at, loudness);
            }
            Act::Push { from, to } => {
                self.set_thing(from, Thing::Nothing);
                self.set_thing(to, Thing::Crate);
                self.step_to(from, Gait::Walk);
                return noise(SoundKind::Scrape, to, rules.crate_noise);
            }
            Act::Swap(id) => {
                let to = std::mem::replace(&mut self.world.guards[id].at, here);
                self.world.guards[id].halt();
                self.world.thief.dragging = self.world.thief.dragging.filter(|&held| held == id);
                self.search_body(id);
                return noise(SoundKind::Step, to, self.step_to(to, self.careful_gait()));
            }
            Act::Pick(at) => {
                if self.work(at, rules.lock_turns) {
                    self.set_thing(at, Thing::ClosedDoor);
                    self.say(Tone::Good, "The lock gives.");
                }
                return noise(SoundKind::Lock, here, rules.lock_noise);
            }
            Act::Knock(at) => return noise(SoundKind::Knock, at, rules.knock_noise),
            Act::Fell(id) => return Some(self.knock_out(id)),
            Act::Use(tool, at) => return self.use_tool(tool, at),
            Act::Wait => {}
            Act::Open(at) => self.open_door(at),
            Act::Unlock(at) => {
                self.world.thief.keys -= 1;
                self.say(Tone::Plain, "The key turns, and stays in the lock.");
                self.open_door(at);
            }
            Act::Close(at) => {
                self.set_thing(at, Thing::ClosedDoor);
                self.world.clear_trace(FactKind::OpenDoor, at);
            }
            Act::Peek(at) => self.world.thief.peeking = Some(at),
            Act::Douse(at) => self.douse(at),
            Act::Switch(at) => self.switch(at),
            Act::CutRope(at) => {
                self.set_thing(at, Thing::CutBell);
                self.world.leave_trace(FactKind::CutBell, at);
                self.say(Tone::Good, "You cut the rope. This bell will not ring tonight.");
            }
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

    /// Nobody climbs, hides or lifts at a run.
    fn careful_gait(&self) -> Gait {
        if self.world.thief.gait == Gait::Creep { Gait::Creep } else { Gait::Walk }
    }

    /// Moves him, and gives the loudness of the step.
    fn step_to(&mut self, to: Pos, gait: Gait) -> i32 {
        let from = self.world.thief.at;
        let along_table = self.thing(from) == Thing::Table && self.thing(to) == Thing::Table;
        let thief = &mut self.world.thief;
        (thief.at, thief.motion, thief.work) = (to, Some(gait), None);
        thief.hidden &= along_table;
        if let Some(body) = thief.dragging {
            self.world.guards[body].at = from;
        }
        match self.thing(to) {
            Thing::Loot => self.take(to, Thing::Loot),
            Thing::Key => self.take(to, Thing::Key),
            _ => {}
        }
        self.rules().step_noise(gait, self.scene.tile(to).ground)
    }

    /// Puts a turn into slow work, and tells whether it is finished.
    fn work(&mut self, at: Pos, needed: i32) -> bool {
        let done = self.world.thief.work.filter(|work| work.at == at).map_or(0, |work| work.turns);
        let turns = done.saturating_add(1);
        self.world.thief.work = (i32::from(turns) < needed).then_some(Work { at, turns });
        self.world.thief.work.is_none()
    }

    fn lift(&mut self, at: Pos) {
        if self.work(at, self.rules().prize_turns) {
            self.take(at, Thing::Prize);
        }
    }

    fn take(&mut self, at: Pos, thing: Thing) {
        self.set_thing(at, Thing::Nothing);
        self.events.push(Event::Took { at, thing });
        let tally = &mut self.world.tally;
        let text = match thing {
            Thing::Loot => {
                tally.loot += 1;
                let text = format!(
                    "You pocket something that shines ({} of {}).",
                    tally.loot, tally.loot_total
                );
                self.world.leave_trace(FactKind::MissingLoot, at);
                text
            }
            Thing::Prize => {
                tally.prizes += 1;
                self.world.leave_trace(FactKind::MissingPrize, at);
                format!("You have {}.", self.setup.level.prize_name)
            }
            _ => {
                self.world.thief.keys += 1;
                "You take a key. It will open any one lock.".into()
            }
        };
        let done = thing != Thing::Key
            && self.has_objective()
            && (thing == Thing::Prize || self.estate.prizes.is_empty());
        self.say(Tone::Good, if done { text + " Now get out." } else { text });
    }

    fn open_door(&mut self, at: Pos) {
        self.set_thing(at, Thing::OpenDoor);
        if self.estate.atlas.shut_doors.contains(at) {
            self.world.leave_trace(FactKind::OpenDoor, at);
        }
    }

    /// Puts out the torch or the level's own light at a place.
    pub fn douse(&mut self, at: Pos) {
        if self.thing(at) == Thing::Torch {
            self.world.leave_trace(FactKind::DeadTorch, at);
        }
        self.switch_light(at, false);
        self.world.tally.lights_out += 1;
        self.events.push(Event::LightOut { at });
    }

    pub fn is_lit(&self, at: Pos) -> bool {
        let extra = || self.setup.level.lights.iter().any(|light| light.at == at);
        self.thing(at) == Thing::Torch || (extra() && !self.world.dark.contains(&at))
    }

    /// Tells whether there is any light there to switch.
    pub fn switch_light(&mut self, at: Pos, on: bool) -> bool {
        let torch = matches!(self.thing(at), Thing::Torch | Thing::DeadTorch);
        if torch {
            self.set_thing(at, if on { Thing::Torch } else { Thing::DeadTorch });
        }
        let extra: Vec<_> = self.setup.level.lights.iter().filter(|light| light.at == at).collect();
        if on {
            self.world.clear_trace(FactKind::DeadTorch, at);
            if self.world.dark.remove(&at) {
                extra.iter().for_each(|&&light| self.scene.add_lamp(light.into()));
            }
        } else if !extra.is_empty() && self.world.dark.insert(at) {
            extra.iter().for_each(|&&light| self.scene.remove_lamp(light.into()));
        }
        torch || !extra.is_empty()
    }

    fn switch(&mut self, at: Pos) {
        let stopping = self.thing(at) == Thing::Machine;
        self.set_thing(at, if stopping { Thing::IdleMachine } else { Thing::Machine });
        self.world.clear_trace(FactKind::StoppedMachine, at);
        if stopping && self.setup.level.tiles.at(at).thing == Thing::Machine {
            self.world.leave_trace(FactKind::StoppedMachine, at);
        }
        self.say(
            Tone::Plain,
            if stopping { "The machine runs down." } else { "The machine clatters into life." },
        );
    }

    /// Gives the sound of his fall.
    pub fn knock_out(&mut self, id: GuardId) -> Sound {
        let (world, rules) = (&mut self.world, &self.setup.rules);
        let guard = &mut world.guards[id];
        ai::fell(guard, world.turn, rules);
        let (kind, fall) = (guard.kind, Sound::new(SoundKind::Fall, guard.at, rules.fall_noise));
        if let Some(post) = guard.duty.post() {
            world.leave_trace(FactKind::EmptyPost, post.at);
        }
        if world.thief.hidden {
            world.leave_trace(FactKind::Ambush, world.thief.at);
        }
        world.tally.attacks += u32::from(rules.kind(kind).hostile);
        self.events.push(Event::Felled { guard: id });
        self.say(
            Tone::Good,
            format!("The {kind} drops. He will wake in about {} turns.", self.rules().felled_turns),
        );
        self.search_body(id);
        fall
    }

    fn search_body(&mut self, id: GuardId) {
        let guard = &self.world.guards[id];
        if guard.gear.key && guard.at.steps(self.world.thief.at) <= 1 {
            self.pick_pocket(id);
        }
    }

    fn pick_pocket(&mut self, id: GuardId) {
        let guard = &mut self.world.guards[id];
        let found = if std::mem::take(&mut guard.gear.key) {
            self.world.thief.keys += 1;
            "key"
        } else {
            guard.gear.purse = false;
            self.world.tally.purses += 1;
            "purse"
        };
        let text = format!("You lift the {}'s {found}.", guard.kind);
        self.say(Tone::Good, text);
    }
}
