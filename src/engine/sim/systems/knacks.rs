//! What the deed of each knack does.

use super::thief_acts::ThiefActs;
use crate::content::{Gait, Knack, SoundKind, Thing};
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::Sound;
use crate::engine::sim::wording::{Cause, Notice};
use crate::engine::world::{Event, Sighting};

impl ThiefActs<'_> {
    /// Gives the noise that it makes.
    pub(super) fn use_knack(&mut self, knack: Knack, at: Pos) -> Option<Sound> {
        let rules = self.site.rules();
        match knack {
            Knack::LongArm => self.douse(at),
            Knack::Eavesdropping => self.eavesdrop(at),
            Knack::Mimicry => {
                self.log.tell(Notice::ThiefSays("All clear here! Back to your posts."));
                return Sound::audible(SoundKind::AllClear, at, rules.speech_noise);
            }
            Knack::ThrownVoice => return Sound::audible(SoundKind::Knock, at, rules.knock_noise),
            Knack::Locksmith => self.set_thing(at, Thing::LockedDoor),
            Knack::Tumbling => {
                let now = self.world.turn;
                (self.world.thief.breath, self.world.thief.breathed) =
                    (self.world.thief.breath - 1, now + 1);
                return Sound::audible(SoundKind::Step, at, self.step_to(at, Gait::Run));
            }
            Knack::Climbing => {
                let loudness = self.vanish_to(at, Gait::Walk).max(rules.climb_noise);
                return Sound::audible(SoundKind::Climb, at, loudness);
            }
            Knack::Shoving => self.shove(at),
            Knack::Trussing => {
                let id = self.world.guard_at(at)?;
                self.world.guards[id].idle_until = self.world.turn + rules.trussed_turns;
                self.log.tell(Notice::Trussed);
            }
            Knack::Angling => self.take(at, self.scene.tile(at).thing),
            // A diver is hidden only once the guards have had their look at him.
            _ => {}
        }
        None
    }

    /// Whoever is near that tile is marked, as if he had just been seen.
    fn eavesdrop(&mut self, through: Pos) {
        let (range, here) = (self.site.rules().eavesdrop_range, self.world.thief.at);
        let mut heard = 0;
        for (id, guard) in self.world.guards.iter().enumerate() {
            let is_behind = guard.at.steps(through) < guard.at.steps(here);
            if is_behind
                && !guard.is_down()
                && self.site.floors().same(through, guard.at)
                && guard.at.distance(through) <= range
            {
                let (kind, at, facing, alert) = (guard.kind, guard.at, guard.facing, guard.alert());
                self.world
                    .knowledge
                    .sightings
                    .insert(id, Sighting { kind, at, facing, alert, lost: Some(self.world.turn) });
                heard += 1;
            }
        }
        self.log.tell(Notice::Eavesdropped(heard));
    }

    fn shove(&mut self, at: Pos) {
        let Some(id) = self.world.guard_at(at) else { return };
        let (here, now, rules) = (self.world.thief.at, self.world.turn, self.site.rules());
        let guard = &mut self.world.guards[id];
        guard.at = at + (at - here);
        ai::notice(guard, Stimulus::Touched { at: here }, now, rules);
        guard.halt();
        guard.idle_until = now + rules.shoved_turns;
        let cause = Cause::Shoved(guard.kind);
        self.world.tally.attacks += 1;
        self.log.events.push(Event::Found { guard: id });
        self.log.detection(id, cause, self.world);
    }
}
