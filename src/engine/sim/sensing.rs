//! Guards see, hear and smell. What they perceive reaches their minds as stimuli, and nothing else does.

use super::{Heist, cause};
use crate::content::Rules;
use crate::engine::ai::barks::Cue;
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::senses::sight::{Eyes, Figure, Look};
use crate::engine::senses::sound::{self, Ear, Sound, SoundKind};
use crate::engine::world::{
    Alert, Detection, Event, Fact, FactKind, Guard, GuardId, Source, Tally, Thief, Tone, Trace,
    Weapon,
};

/// A guard who perceived the thief this few turns ago is not noticing him anew.
const SAME_DETECTION: u32 = 3;

pub fn eyes(guard: &Guard, rules: &Rules) -> Eyes {
    let least = match guard.alert() {
        Alert::Hunting => rules.hunter_visibility,
        Alert::Searching => rules.searcher_visibility,
        _ => 0,
    };
    Eyes { at: guard.at, facing: guard.facing, sight: guard.traits.sight.into(), least }
}

pub fn ear(guard: &Guard) -> Ear {
    Ear { at: guard.at, hearing: guard.traits.hearing.into() }
}

pub fn figure(thief: &Thief, rules: &Rules) -> Figure {
    let gait = thief.motion.map_or(0, |gait| rules.gait_visibility(gait));
    let weapon = thief.weapon.map_or(0, |_| rules.weapon_visibility);
    Figure {
        at: thief.at,
        bonus: gait + weapon,
        crouched: thief.gait == crate::content::Gait::Creep,
    }
}

/// Whether a guard is in a state to notice a thief.
pub fn is_watchful(guard: &Guard, rules: &Rules) -> bool {
    !guard.is_down() && rules.kind(guard.kind).hostile
}

impl Heist {
    pub fn sense(&mut self) {
        self.watch();
        let sounds = self.sounds();
        (0..sounds.len()).for_each(|index| self.spread(index, &sounds));
        self.smell();
        self.notice_evidence();
    }

    /// Between a runner's two steps, guards perceive only him.
    pub fn sense_stride(&mut self, noise: Option<Sound>) {
        self.watch();
        if let Some(noise) = noise {
            let mut sounds = self.lasting_sounds();
            sounds.push(noise);
            self.spread(sounds.len() - 1, &sounds);
        }
    }

    /// This turn's sounds but for the thief's last, which cannot cover his next.
    pub fn lasting_sounds(&self) -> Vec<Sound> {
        self.sounds().into_iter().filter(|sound| !sound.kind.betrays_thief()).collect()
    }

    /// A guard who can see the thief before the first turn, and where he stands.
    pub fn starts_in_sight(&self) -> Option<(GuardId, Pos)> {
        let mut guards = self.world.guards.iter().enumerate();
        guards
            .find(|&(id, guard)| guard.sees_thief && self.is_hostile(id))
            .map(|(id, guard)| (id, guard.at))
    }

    pub fn look_for_thief(&self, id: GuardId) -> Option<Look> {
        let (guard, thief, rules) = (&self.world.guards[id], &self.world.thief, self.rules());
        let eyes = eyes(guard, rules);
        if guard.is_down() || thief.hidden || !eyes.could_see(thief.at, rules) {
            return None;
        }
        // Sight is symmetric, so the thief's own field of view usually answers for every guard.
        let shared = thief.peeking.is_none() && eyes.sight.max(2) <= rules.thief_sight;
        let in_line = if shared {
            self.sight.contains(guard.at)
        } else {
            eyes.field(&self.scene).contains(thief.at)
        };
        eyes.look(figure(thief, rules), &self.scene, |pos| self.scene.light(pos), rules)
            .filter(|_| in_line)
    }

    fn stimulate(&mut self, id: GuardId, stimulus: Stimulus) -> bool {
        ai::notice(&mut self.world.guards[id], stimulus, self.world.turn, &self.setup.rules)
    }

    fn watch(&mut self) {
        for id in 0..self.world.guards.len() {
            let look = self.look_for_thief(id);
            self.world.guards[id].sees_thief = look.is_some();
            let Some(look) = look else { continue };
            let (thief, was) = (&self.world.thief, self.world.guards[id].alert());
            let (at, bow) = (thief.at, thief.weapon == Some(Weapon::Bow));
            if self.is_hostile(id) {
                self.events.push(Event::Seen { guard: id });
                if !self.is_onto_thief(id, &[FactKind::Thief]) {
                    let why =
                        cause::sight(look, &self.world.guards[id], &self.world.thief, self.rules());
                    self.record_detection(id, format!("Seen by {}: {why}.", self.name_of(id)));
                }
            }
            self.stimulate(id, Stimulus::Sighted { at, clarity: look.clarity, bow });
            match self.world.guards[id].alert() {
                now if now == was => {}
                Alert::Suspicious => self.cues.push((id, Cue::Glimpsed)),
                _ => self.cues.push((id, Cue::Spotted)),
            }
        }
    }

    fn spread(&mut self, index: usize, sounds: &[Sound]) {
        let (sound, rules) = (sounds[index], self.setup.rules.clone());
        if !sound.kind.is_suspicious() {
            return;
        }
        let in_range = |(_, guard): &(GuardId, &Guard)| {
            let own = guard.at == sound.at && sound.about.is_some();
            is_watchful(guard, &rules) && !own && sound.best_strength(ear(guard)) > 0
        };
        let guards = self.world.guards.iter().enumerate();
        let listeners: Vec<(GuardId, Ear)> =
            guards.filter(in_range).map(|(id, g)| (id, ear(g))).collect();
        let Some(keenest) = listeners.iter().map(|(_, ear)| ear.hearing).max() else { return };
        let spread = sound.spread(keenest, &self.scene, &rules);
        for (guard, ear) in listeners {
            let Some(strength) = spread.strength(ear) else { continue };
            let others = sounds[..index].iter().chain(&sounds[index + 1..]);
            let (from, kind) = (sound.at, sound.kind);
            if let Some(masker) = sound::masker(strength, others, ear, &self.scene, &rules) {
                self.events.push(Event::Masked {
                    guard,
                    from,
                    strength,
                    sound: kind,
                    by: masker.kind,
                });
                continue;
            }
            self.events.push(Event::Heard { guard, from, strength, sound: kind });
            let seems_from = spread.seems_from(ear, &self.scene, &rules);
            self.hear(guard, sound, strength, seems_from);
        }
    }

    fn hear(&mut self, id: GuardId, sound: Sound, strength: i32, from: Pos) {
        let lure =
            (sound.kind == SoundKind::Rattle).then(|| self.follow_rattle(id, sound.at, from));
        let Some(from) = lure.unwrap_or(Some(from)) else { return };
        // One who hears what he was already wondering about has not noticed the thief anew, but the first time counts.
        let anew = self.world.tally.noticed == 0
            || !self.is_onto_thief(id, &[FactKind::Thief, FactKind::Disturbance]);
        if sound.kind.betrays_thief() && anew {
            let why = cause::sound(
                sound,
                strength,
                ear(&self.world.guards[id]),
                &self.world.thief,
                &self.scene,
            );
            self.record_detection(id, format!("Heard by {}: {why}.", self.name_of(id)));
        }
        let stimulus = match (sound.kind, sound.about) {
            (SoundKind::Bell, Some(about)) => Stimulus::Bell { about },
            (_, Some(about)) => Stimulus::Call { about, turn: self.world.turn.saturating_sub(1) },
            (_, None) => Stimulus::Noise { from, strength },
        };
        if self.world.guards[id].alert().is_at_ease() && sound.about.is_none() {
            self.cues.push((id, Cue::Heard));
        }
        self.stimulate(id, stimulus);
    }

    /// Where a rattle draws a guard. He keeps to the lead he has, since it seems to move as he does,
    /// and once he has come up to it he knows it for a toy.
    fn follow_rattle(&mut self, id: GuardId, rattle: Pos, seems_from: Pos) -> Option<Pos> {
        let wound = self.world.turn + self.rules().rattle_turns;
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
        let fooled = !guard.memory.knows(FactKind::Decoy, rattle);
        fooled.then(|| lead.map_or(seems_from, |lead| lead.at))
    }

    fn smell(&mut self) {
        for id in 0..self.world.guards.len() {
            let guard = &self.world.guards[id];
            if !guard.is_down() && self.rules().kind(guard.kind).smells {
                let near = guard
                    .at
                    .around()
                    .into_iter()
                    .filter_map(|at| Some((*self.world.scent.get(&at)?, at)));
                if let Some((turn, at)) = near.max() {
                    self.stimulate(id, Stimulus::Scent { at, turn });
                }
            }
        }
    }

    fn notice_evidence(&mut self) {
        let (world, rules) = (&self.world, self.setup.rules.clone());
        let bodies =
            world.guards.iter().filter(|guard| guard.is_down() && rules.kind(guard.kind).hostile);
        let bodies = bodies.map(|body| Trace {
            kind: FactKind::Body,
            at: body.at,
            turn: body.alertness.since,
        });
        // A used hiding place looks like any other until it is opened, and a post is not empty with its guard on it.
        let shows = |trace: &Trace| match trace.kind {
            FactKind::UsedHidingPlace => false,
            FactKind::EmptyPost | FactKind::Ambush => world.guard_at(trace.at).is_none(),
            _ => true,
        };
        let traces: Vec<Trace> = world.traces.iter().copied().filter(shows).chain(bodies).collect();
        for trace in traces {
            for id in 0..self.world.guards.len() {
                if self.sees_evidence(&self.world.guards[id], trace, &rules) {
                    self.find_evidence(id, trace);
                }
            }
        }
    }

    fn sees_evidence(&self, guard: &Guard, trace: Trace, rules: &Rules) -> bool {
        let eyes = eyes(guard, rules);
        let figure = Figure {
            at: trace.at,
            bonus: rules.evidence_visibility,
            crouched: trace.kind == FactKind::Body,
        };
        // Where a colleague was ambushed from can be told only by one who has found him.
        let understood =
            || trace.kind != FactKind::Ambush || guard.memory.latest(FactKind::Body).is_some();
        eyes.could_see(trace.at, rules)
            && !guard.is_down()
            && rules.kind(guard.kind).person
            && guard.memory.about(trace.kind, trace.at).is_none_or(|known| known.turn < trace.turn)
            && understood()
            && eyes.look(figure, &self.scene, |pos| self.scene.light(pos), rules).is_some()
            && eyes.field(&self.scene).contains(trace.at)
    }

    pub fn find_evidence(&mut self, id: GuardId, trace: Trace) {
        if self.stimulate(id, Stimulus::Evidence(trace)) {
            self.events.push(Event::Evidence { guard: id, of: trace.kind, at: trace.at });
            self.cues.push((id, Cue::for_evidence(trace.kind)));
            if trace.kind == FactKind::Ambush && self.world.clear_trace(trace.kind, trace.at) {
                self.study(id, trace.at);
            }
        }
    }

    fn is_onto_thief(&self, id: GuardId, by: &[FactKind]) -> bool {
        let facts = self.world.guards[id].memory.facts().iter();
        facts
            .filter(|fact| by.contains(&fact.kind))
            .any(|fact| fact.age(self.world.turn) <= SAME_DETECTION)
    }

    /// Records a detection unless the guard is already onto him.
    pub fn detect(&mut self, id: GuardId, cause: String) {
        if self.world.guards[id].intent.deed == Some(crate::engine::world::Deed::Strike) {
            return;
        }
        self.record_detection(id, cause);
    }

    fn record_detection(&mut self, id: GuardId, cause: String) {
        let tally = &mut self.world.tally;
        tally.noticed += 1;
        if tally.detections.len() < Tally::KEPT {
            let (turn, at) = (self.world.turn, self.world.thief.at);
            tally.detections.push(Detection { turn, at, cause: cause.clone() });
        }
        self.events.push(Event::Noticed { guard: id, cause: cause.clone() });
        self.say(Tone::Danger, cause);
    }

    fn name_of(&self, id: GuardId) -> String {
        let guard = &self.world.guards[id];
        if self.sight.contains(guard.at) {
            format!("the {}", guard.kind)
        } else {
            "someone unseen".into()
        }
    }
}
