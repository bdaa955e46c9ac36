//! Guards see, hear and smell the thief. What they perceive reaches their minds as stimuli.

use super::{Log, following};
use crate::content::{Cue, Muffling, Rules};
use crate::engine::ai::{self, Bark, Stimulus};
use crate::engine::grid::{Dir, Fov, Pos};
use crate::engine::senses::sight::{Figure, Look};
use crate::engine::senses::sound::{self, Ear, Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Site;
use crate::engine::sim::wording::{self, Cause};
use crate::engine::world::{
    Alert, Deed, Event, Fact, FactKind, Guard, GuardId, Source, Thief, Weapon, World,
};

/// Records who has the thief in sight, without anyone taking notice.
pub fn glance(site: &Site, world: &mut World, scene: &Scene, sight: &Fov) {
    for guard in &mut world.guards {
        guard.sees_thief = look(guard, &world.thief, scene, sight, site.rules()).is_some();
    }
}

fn look(guard: &Guard, thief: &Thief, scene: &Scene, sight: &Fov, rules: &Rules) -> Option<Look> {
    let eyes = guard.eyes(rules);
    if guard.is_down()
        || guard.kind.row().captive
        || thief.hidden
        || !eyes.could_see(thief.at, rules)
    {
        return None;
    }
    // Sight is symmetric, so the thief's own field of view usually answers for every guard.
    let shared = thief.peeking.is_none() && eyes.sight.max(2) <= rules.thief_sight;
    let in_line =
        if shared { sight.contains(guard.at) } else { eyes.field(scene).contains(thief.at) };
    if !in_line {
        return None;
    }
    eyes.look(thief.figure(rules), scene, |pos| scene.light(pos))
}

fn look_at_follower(guard: &Guard, figure: Figure, scene: &Scene) -> Option<(Pos, Look)> {
    let eyes = guard.eyes(scene.rules());
    let look = eyes.look(figure, scene, |pos| scene.light(pos))?;
    (guard.is_watchful() && eyes.field(scene).contains(figure.at)).then_some((figure.at, look))
}

pub struct GuardSenses<'a> {
    pub site: &'a Site,
    pub world: &'a mut World,
    pub scene: &'a Scene,
    pub sight: &'a Fov,
    pub log: &'a mut Log,
}

impl GuardSenses<'_> {
    pub fn sense(&mut self) {
        self.watch();
        let sounds = self.site.sounds(self.world, self.scene);
        (0..sounds.len()).for_each(|index| self.spread(index, &sounds));
        self.listen_for_breath(&sounds);
        self.smell();
        self.dazzle();
    }

    /// Only the thief, and the noise of his step.
    pub fn sense_stride(&mut self, noise: Option<Sound>) {
        self.watch();
        let Some(noise) = noise else { return };
        let mut sounds = self.site.lasting_sounds(self.world, self.scene);
        sounds.push(noise);
        self.spread(sounds.len() - 1, &sounds);
    }

    fn stimulate(&mut self, id: GuardId, stimulus: Stimulus) -> bool {
        ai::notice(&mut self.world.guards[id], stimulus, self.world.turn, self.site.rules())
    }

    fn watch(&mut self) {
        let (rules, followers) = (self.site.rules(), following::figures(self.world, self.scene));
        for id in 0..self.world.guards.len() {
            let look =
                look(&self.world.guards[id], &self.world.thief, self.scene, self.sight, rules);
            self.world.guards[id].sees_thief = look.is_some();
            let (guard, thief) = (&self.world.guards[id], &self.world.thief);
            if let Some(look) = look {
                let cause = Cause::Seen(
                    guard.kind_if_in(self.sight),
                    wording::sight(look, guard, thief, rules),
                );
                self.spot(id, thief.at, look, cause);
            } else if let Some((at, look)) =
                followers.iter().find_map(|&figure| look_at_follower(guard, figure, self.scene))
            {
                let follower = Thief { at, weapon: None, ..thief.clone() };
                let cause = Cause::FollowerSeen(
                    guard.kind_if_in(self.sight),
                    wording::sight(look, guard, &follower, rules),
                );
                self.spot(id, at, look, cause);
            }
        }
    }

    fn spot(&mut self, id: GuardId, at: Pos, look: Look, cause: Cause) {
        let Guard { kind, sees_thief, .. } = self.world.guards[id];
        let (was, bow) = (
            self.world.guards[id].alert(),
            sees_thief && self.world.thief.weapon == Some(Weapon::Bow),
        );
        if kind.row().notices {
            self.log.events.push(Event::Seen { guard: id });
            if !self.is_onto_thief(id, &[FactKind::Thief]) {
                self.log.detection(id, cause, self.world);
            }
        }
        self.stimulate(id, Stimulus::Sighted { at, clarity: look.clarity, bow });
        match self.world.guards[id].alert() {
            now if now == was => {}
            Alert::Suspicious => self.log.barks.push(Bark::new(id, Cue::Glimpsed)),
            _ if self.site.rules().kind(kind).is_civilian() => {
                self.log.barks.push(Bark::new(id, Cue::Startled))
            }
            _ => self.log.barks.push(Bark::new(id, Cue::Spotted)),
        }
    }

    fn spread(&mut self, index: usize, sounds: &[Sound]) {
        let sound = sounds[index];
        if !sound.kind.row().suspicious {
            return;
        }
        let in_range = |(_, guard): &(GuardId, &Guard)| {
            let own = guard.at == sound.at && sound.about.is_some();
            let is_called =
                sound.kind != SoundKind::Whistle || guard.gear.arrows > 0 || guard.traits.swims;
            guard.is_watchful()
                && !own
                && is_called
                && sound.best_strength(guard.ear(), self.scene.floors()) > 0
        };
        let guards = self.world.guards.iter().enumerate();
        let heard = guards.filter(in_range).map(|(id, guard)| (id, guard.ear()));
        let (listeners, ears): (Vec<GuardId>, Vec<Ear>) = heard.unzip();
        if listeners.is_empty() {
            return;
        }
        let spread = sound.spread_to(&ears, self.scene);
        for (guard, ear) in listeners.into_iter().zip(ears) {
            let Some(strength) = spread.strength(ear) else { continue };
            let others = sounds[..index].iter().chain(&sounds[index + 1..]);
            let masker = sound::masker(strength, others, ear, self.scene);
            let (from, kind) = (sound.at, sound.kind);
            if let Some(Sound { kind: by, .. }) = masker {
                self.log.events.push(Event::Masked { guard, from, strength, sound: kind, by });
            } else {
                self.log.events.push(Event::Heard { guard, from, strength, sound: kind });
                self.hear(guard, sound, strength, spread.seems_from(ear, self.scene));
            }
        }
    }

    fn hear(&mut self, id: GuardId, sound: Sound, strength: i32, mut from: Pos) {
        if sound.kind == SoundKind::AllClear && self.stimulate(id, Stimulus::AllClear) {
            return;
        }
        // He has been fooled for long enough to listen for whose hand it is.
        if sound.kind == SoundKind::Knock
            && self.world.guards[id].is_furious(self.world.turn, self.site.rules())
        {
            from = self.world.thief.at;
        }
        if sound.kind == SoundKind::Knock && self.counts_knock(id, from) {
            return;
        }
        if sound.kind == SoundKind::Rattle {
            let Some(lead) = self.follow_rattle(id, sound.at, from) else { return };
            from = lead;
        }
        // One who hears what he was already wondering about has not noticed the thief anew, but the first time counts.
        let anew = self.world.tally.noticed == 0
            || !self.is_onto_thief(id, &[FactKind::Thief, FactKind::Disturbance]);
        if sound.kind.row().betrays_thief && anew {
            let guard = &self.world.guards[id];
            let details =
                wording::sound(sound, strength, guard.ear(), &self.world.thief, self.scene);
            self.log.detection(id, Cause::Heard(guard.kind_if_in(self.sight), details), self.world);
        }
        // A wall lets the noise of a shout through, but not its words.
        let ear = self.world.guards[id].ear();
        let is_garbled = || sound.strength_through(Muffling::Door, ear, self.scene).is_none();
        let steps_to = |about| self.scene.floors().steps(ear.at, about);
        let stimulus = match (sound.kind, sound.about) {
            (SoundKind::Bell, Some(about)) => Stimulus::Bell { about, steps: steps_to(about) },
            (SoundKind::Tocsin, Some(about)) => Stimulus::Tocsin { about, steps: steps_to(about) },
            (_, Some(_)) if is_garbled() => Stimulus::Noise { from, strength },
            (_, Some(about)) => Stimulus::Call { about, turn: self.world.turn.saturating_sub(1) },
            (_, None) => Stimulus::Noise { from, strength },
        };
        if self.world.guards[id].alert().is_at_ease() && sound.about.is_none() {
            self.log.barks.push(Bark::new(id, Cue::Heard));
        }
        self.stimulate(id, stimulus);
    }

    /// The second knock makes him listen for the third, and that one he traces. Tells whether he has.
    fn counts_knock(&mut self, id: GuardId, from: Pos) -> bool {
        let (now, rules) = (self.world.turn, self.site.rules());
        let guard = &mut self.world.guards[id];
        if !rules.household.grudges || !rules.kind(guard.kind).person {
            return false;
        }
        if guard.memory.latest(FactKind::SecondKnock).is_some() {
            guard.memory.note(FactKind::SecondKnock, from, now);
            self.log.barks.push(Bark::new(id, Cue::ThirdKnock));
            self.stimulate(id, Stimulus::Traced { to: self.world.thief.at });
            return true;
        }
        if guard.memory.latest(FactKind::FirstKnock).is_some() {
            guard.memory.note(FactKind::SecondKnock, from, now);
            self.log.barks.push(Bark::new(id, Cue::SecondKnock));
        }
        guard.memory.note(FactKind::FirstKnock, from, now);
        false
    }

    /// A guard who stands still to listen hears even a thief who is hidden.
    fn listen_for_breath(&mut self, sounds: &[Sound]) {
        let breath = Sound::breath(self.world.thief.at, self.site.rules());
        for id in 0..self.world.guards.len() {
            let ear = self.world.guards[id].ear();
            if self.world.guards[id].intent.deed == Some(Deed::Listen)
                && let Some(strength) = breath.strength_above(0, ear, self.scene)
                && sound::masker(strength, sounds, ear, self.scene).is_none()
            {
                self.log.events.push(Event::Heard {
                    guard: id,
                    from: breath.at,
                    strength,
                    sound: breath.kind,
                });
                self.hear(id, breath, strength, breath.at);
                self.stimulate(id, Stimulus::Traced { to: breath.at });
            }
        }
    }

    /// A sleeper is used to the light that his bed usually has, and to one that he has woken to look at.
    fn dazzle(&mut self) {
        for id in 0..self.world.guards.len() {
            let guard = &self.world.guards[id];
            let is_bright = || {
                self.scene.light(guard.at)
                    >= self.site.scene.light(guard.at) + self.site.rules().household.waking_light
            };
            let has_looked = || guard.memory.knows(FactKind::Checked, guard.at);
            if guard.is_asleep() && !guard.carries_light() && is_bright() && !has_looked() {
                self.log.barks.push(Bark::new(id, Cue::Dazzled));
                self.stimulate(id, Stimulus::Dazzled);
            }
        }
    }

    /// Where a rattle draws a guard. He keeps to the lead he has, since it seems to move as he does,
    /// and once he has come up to it he knows it for a toy.
    fn follow_rattle(&mut self, id: GuardId, rattle: Pos, seems_from: Pos) -> Option<Pos> {
        let wound = self.world.turn + self.site.rules().rattle_turns;
        let just_thrown = self.world.rattles.get(&rattle) == Some(&wound);
        let guard = &mut self.world.guards[id];
        let looked = !just_thrown && guard.memory.knows(FactKind::Checked, seems_from);
        if (looked || guard.at.steps(rattle) <= 1) && guard.alert() >= Alert::Searching {
            guard.memory.learn(Fact::new(FactKind::Decoy, rattle, self.world.turn, Source::Saw));
        }
        let lead = guard.memory.pending(FactKind::Disturbance).filter(|lead| {
            !just_thrown
                && lead.source == Source::Heard
                && lead.at.steps(guard.at) > 1
                && guard.alert() != Alert::Hunting
        });
        if guard.memory.knows(FactKind::Decoy, rattle) {
            return None;
        }
        Some(lead.map_or(seems_from, |lead| lead.at))
    }

    fn smell(&mut self) {
        for id in 0..self.world.guards.len() {
            let guard = &self.world.guards[id];
            if !guard.is_down() && self.site.rules().kind(guard.kind).smells {
                let near = Dir::ALL
                    .into_iter()
                    .filter(|&dir| !self.scene.is_joint(guard.at, guard.at + dir));
                let near = near.filter_map(|dir| self.scene.floors().step(guard.at, dir));
                let scent = |at: Pos| Some((*self.world.scent.get(&at)?, at));
                if let Some((turn, at)) = near.filter_map(scent).max() {
                    self.stimulate(id, Stimulus::Scent { at, turn });
                }
            }
        }
    }

    fn is_onto_thief(&self, id: GuardId, by: &[FactKind]) -> bool {
        let (now, lately) = (self.world.turn, self.site.rules().same_detection_turns);
        let mut facts = self.world.guards[id].memory.facts().iter();
        facts.any(|fact| by.contains(&fact.kind) && fact.age(now) <= lately)
    }
}
