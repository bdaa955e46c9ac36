//! The order of a turn, and commands that take more or less than one.

use super::{Act, Command, Heist, Refusal};
use crate::content::{Gait, Ground, Thing};
use crate::engine::ai::{self, Surroundings};
use crate::engine::senses::Terrain;
use crate::engine::senses::light::Lamp;
use crate::engine::senses::sound::Sound;
use crate::engine::world::{Alert, Event, FactKind, GuardId, Outcome, Tone};

impl Heist {
    /// A refused command changes nothing.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let act = self.check(command)?;
        if act.takes_time() {
            let watched = self.guards_in_view();
            self.beat(act);
            self.finish(act, &watched);
        } else {
            self.perform(act);
        }
        // A save holds only the world, so nothing else may outlast the command.
        self.cues.clear();
        Ok(std::mem::take(&mut self.events))
    }

    /// Turn 0: guards choose their first moves, but nothing is noticed yet.
    pub fn open(&mut self) {
        self.update_light();
        self.run_script(0);
        self.think();
        for id in 0..self.world.guards.len() {
            self.world.guards[id].sees_thief = self.look_for_thief(id).is_some();
        }
        self.perceive();
    }

    /// The thief acts and the world answers.
    fn beat(&mut self, act: Act) {
        let first_event = self.events.len();
        let alerts: Vec<Alert> = self.world.guards.iter().map(|guard| guard.alert()).collect();
        let free = self.is_free_stride(act);
        let noise = self.perform(act);
        self.breathe(free);
        self.leave_scent();
        if free {
            self.update_sight();
            self.sense_stride(noise);
            self.run_script(first_event);
        } else {
            self.move_world(noise);
            self.react(first_event);
        }
        if matches!(act, Act::Hide(at) if at == self.world.thief.at) {
            self.world.thief.hidden = true;
            self.world.leave_trace(FactKind::UsedHidingPlace, self.world.thief.at);
        }
        self.report_alerts(&alerts);
        self.perceive();
        self.conclude();
    }

    /// The rest of a turn, once everyone has moved.
    pub fn react(&mut self, first_event: usize) {
        self.update_sight();
        self.sense();
        self.loose_arrows();
        self.reinforce();
        self.run_script(first_event);
        self.think();
    }

    /// All of a turn that comes before anyone senses anything. The screen's forecasts run this too.
    pub fn move_world(&mut self, noise: Option<Sound>) {
        let world = &mut self.world;
        world.turn += 1;
        let now = world.turn;
        world.sounds.clear();
        world.sounds.extend(noise);
        world.sounds.append(&mut world.script.noises);
        world.rattles.retain(|_, until| now < *until);
        world.scent.retain(|_, left| now.saturating_sub(*left) < self.setup.rules.scent_turns);
        let cleared = world.smoke.iter().filter(|(_, until)| now >= **until);
        cleared.for_each(|(&pos, _)| self.scene.set_smoke(pos, false));
        world.smoke.retain(|_, until| now < *until);
        self.guards_act();
        self.update_light();
    }

    pub fn update_light(&mut self) {
        let rules = &self.setup.rules;
        let bearers = self.world.guards.iter().filter(|guard| guard.carries_light());
        self.scene.carry(bearers.map(|guard| Lamp::lantern(guard.at, rules)));
        self.scene.set_flash(if self.lightning_at(self.world.turn) {
            rules.lightning_light
        } else {
            0
        });
    }

    fn think(&mut self) {
        let mut guards = std::mem::take(&mut self.world.guards);
        let mut squads = std::mem::take(&mut self.world.squads);
        let around: Surroundings = self.surroundings();
        let decisions = ai::think(&mut guards, &mut squads, &around);
        // A guard who has come round is no longer missed, or dragged.
        for post in
            guards.iter().filter(|guard| !guard.is_down()).filter_map(|guard| guard.duty.post())
        {
            self.world.clear_trace(FactKind::EmptyPost, post.at);
        }
        self.world.thief.dragging.take_if(|&mut body| !guards[body].is_down());
        (self.world.guards, self.world.squads) = (guards, squads);
        self.events.extend(decisions.events);
        self.cues.extend(decisions.cues);
        // Waking or calming down can light or put out a lantern.
        self.update_light();
        self.speak();
    }

    /// Spends the further turns of a creeping step, a lock or a lift, unless danger interrupts.
    fn finish(&mut self, act: Act, watched: &[GuardId]) {
        let mut creeping = self.world.thief.motion == Some(Gait::Creep);
        while self.world.outcome == Outcome::Playing {
            let next = match act {
                Act::Lift(at) if self.world.thief.work.is_some() => Act::Lift(at),
                Act::Pick(at)
                    if self.world.thief.work.is_some() && self.thing(at) == Thing::LockedDoor =>
                {
                    act
                }
                _ if creeping => Act::Wait,
                _ => return,
            };
            creeping = false;
            if self.is_startled(watched) || !self.try_beat(next, watched) {
                return self.events.push(Event::Interrupted);
            }
        }
    }

    fn is_startled(&self, watched: &[GuardId]) -> bool {
        let alarming = |&id: &GuardId| {
            self.is_hostile(id) && !self.world.guards[id].is_down() && !watched.contains(&id)
        };
        self.events.iter().any(|event| event.noticer().is_some())
            || self.guards_in_view().iter().any(alarming)
    }

    /// Takes a turn unless one of the guards he is watching would notice him in it, which he can see coming.
    fn try_beat(&mut self, act: Act, watched: &[GuardId]) -> bool {
        let before = (!watched.is_empty()).then(|| self.clone());
        self.beat(act);
        let caught = self.events.iter().filter_map(Event::noticer).any(|id| watched.contains(&id));
        before.filter(|_| caught).map(|before| *self = before).is_none()
    }

    fn breathe(&mut self, free_stride: bool) {
        let (thief, rules, now) = (&mut self.world.thief, &self.setup.rules, self.world.turn);
        thief.mid_stride = free_stride;
        if free_stride {
            (thief.breath, thief.breathed) = (thief.breath - 1, now + 1);
        } else if thief.breath < rules.breath
            && (now + 1).saturating_sub(thief.breathed) >= rules.breath_turns
        {
            (thief.breath, thief.breathed) = (thief.breath + 1, now + 1);
        }
    }

    fn leave_scent(&mut self) {
        let (at, now) = (self.world.thief.at, self.world.turn);
        if self.scene.tile(at).ground != Ground::Water {
            self.world.scent.insert(at, now);
        }
    }

    fn report_alerts(&mut self, before: &[Alert]) {
        for (id, (guard, &was)) in self.world.guards.iter().zip(before).enumerate() {
            if guard.alert() != was {
                self.events.push(Event::Alert { guard: id, alert: guard.alert() });
                self.world.tally.hunted |= guard.alert() == Alert::Hunting;
            }
        }
    }

    /// Whether only leaving remains.
    pub fn has_objective(&self) -> bool {
        let tally = &self.world.tally;
        let taken = match tally.prizes_total {
            0 => tally.loot >= tally.loot_total,
            total => tally.prizes >= total,
        };
        taken && self.world.script.destination.is_none()
    }

    fn conclude(&mut self) {
        let (thief, tally) = (&self.world.thief, &self.world.tally);
        // With nothing to take and no exit drawn, standing at the start is not an escape.
        let purpose = self.thing(thief.at) == Thing::Exit || tally.prizes + tally.loot > 0;
        let at_exit = purpose && self.estate.atlas.exits.contains(&thief.at);
        let watched = self.world.guards.iter().any(|g| g.alert() == Alert::Hunting && g.sees_thief);
        let outcome = match () {
            () if thief.health <= 0 => Outcome::Dead,
            () if !at_exit || !self.has_objective() => return,
            () if watched => {
                return self.say(Tone::Warning, "You cannot slip away in a hunter's sight.");
            }
            () => Outcome::Escaped,
        };
        if outcome == Outcome::Escaped {
            self.say(Tone::Good, "You slip away into the night.");
        }
        self.world.outcome = outcome;
        self.events.push(Event::Ended { outcome });
    }
}
