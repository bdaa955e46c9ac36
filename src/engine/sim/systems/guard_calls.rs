//! What guards do to get help from each other: shout, whistle, ring, rouse and borrow.

use super::guard_acts::GuardActs;
use crate::content::Thing;
use crate::engine::ai;
use crate::engine::ai::Stimulus;
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::world::{Alarm, Alert, Deed, Event, Fact, FactKind, GuardId, Source};

impl GuardActs<'_> {
    pub(super) fn call(&mut self, kind: SoundKind, at: Pos, loudness: i32, about: Pos) {
        self.world.sounds.push(Sound { about: Some(about), ..Sound::new(kind, at, loudness) });
    }

    pub(super) fn ring(&mut self, id: GuardId, bell: Pos) {
        if self.scene.tile(bell).thing != Thing::Bell {
            return;
        }
        let (rules, now, memory) =
            (self.site.rules(), self.world.turn, &self.world.guards[id].memory);
        let theft = memory.latest(FactKind::MissingPrize).filter(|_| self.site.level().second_act);
        let about = theft.or(memory.latest(FactKind::SearchOrigin)).map_or(bell, |fact| fact.at);
        self.remember(id, FactKind::BellRung, about);
        let peal = if theft.is_some() { SoundKind::Tocsin } else { SoundKind::Bell };
        self.call(peal, bell, rules.bell_noise, about);
        self.world.alarm.get_or_insert(Alarm {
            about,
            due: now + rules.reinforcement_turns,
            coming: rules.reinforcements,
        });
        self.log.events.push(Event::Alarm { at: bell });
    }

    /// The fighting men who can make out his raised voice, the nearest first.
    fn hearers(&self, id: GuardId) -> Vec<GuardId> {
        let (guards, rules) = (&self.world.guards, self.site.rules());
        let air = self.site.air(self.world, self.scene);
        let hears = |&other: &GuardId| {
            let (guard, kind) = (&guards[other], rules.kind(guards[other].kind));
            other != id
                && kind.person
                && kind.fights
                && !guard.is_down()
                && air.carries(rules.speech_noise, guards[id].at, guard)
        };
        let mut hearers: Vec<GuardId> = (0..guards.len()).filter(hears).collect();
        hearers.sort_by_key(|&other| guards[other].at.steps(guards[id].at));
        hearers
    }

    pub(super) fn rouse(&mut self, id: GuardId) {
        let by = self.world.guards[id].at;
        for other in self.hearers(id) {
            ai::notice(
                &mut self.world.guards[other],
                Stimulus::Guided { by },
                self.world.turn,
                self.site.rules(),
            );
        }
        self.remember(id, FactKind::Roused, by);
    }

    pub(super) fn point_out(&mut self, id: GuardId, place: Pos) {
        for other in self.hearers(id) {
            ai::notice(
                &mut self.world.guards[other],
                Stimulus::Shown { place },
                self.world.turn,
                self.site.rules(),
            );
        }
    }

    pub(super) fn send_round(&mut self, id: GuardId, door: Pos) {
        let hunts = |&other: &GuardId| self.world.guards[other].alert() == Alert::Hunting;
        if let Some(mate) = self.hearers(id).into_iter().find(hunts) {
            self.world.guards[mate].memory.learn(Fact::new(
                FactKind::LeftToMate,
                door,
                self.world.turn,
                Source::Told,
            ));
            self.world.guards[mate].rethink();
        }
        self.remember(id, FactKind::SentRound, door);
    }

    /// A key changes hands, and a flame is shared.
    pub(super) fn borrow(&mut self, id: GuardId, from: GuardId, deed: Deed) {
        let Ok([taker, giver]) = self.world.guards.get_disjoint_mut([id, from]) else { return };
        if deed == Deed::BorrowKey(from) {
            taker.gear.key |= std::mem::take(&mut giver.gear.key);
        } else {
            taker.gear.brand |= giver.carries_light();
        }
    }
}
