//! What guards pass on when they meet.

use super::{Stimulus, Surroundings, alertness, notice};
use crate::grid::Pos;
use crate::senses::Terrain;
use crate::senses::sound::{Ear, Sound, SoundKind};
use crate::world::{Alert, Fact, FactKind, Guard, GuardId, Source};

/// How near two guards must be to exchange a word in passing.
const WORD_REACH: i32 = 3;

pub fn is_clear(from: Pos, to: Pos, around: &Surroundings) -> bool {
    from.line_to(to).all(|pos| pos == to || !around.scene.is_opaque(pos))
}

pub fn can_talk(guard: &Guard, around: &Surroundings) -> bool {
    around.kind(guard).person && !guard.is_down()
}

/// Whether two guards can see or hear each other.
pub fn in_touch(a: &Guard, b: &Guard, around: &Surroundings) -> bool {
    let sight = i32::from(a.traits.sight.max(b.traits.sight));
    let voice = Sound::new(SoundKind::Chatter, a.at, around.rules.speech_noise);
    let ear = Ear { at: b.at, hearing: b.traits.hearing.into() };
    (a.at.king_steps(b.at) <= sight && is_clear(a.at, b.at, around))
        || voice.strength_above(0, ear, around.scene, around.rules).is_some()
}

/// Guards who pass each other share evidence and news of the thief.
pub fn gossip(guards: &mut [Guard], around: &Surroundings) {
    let informed = |guard: &Guard| can_talk(guard, around) && !guard.memory.facts().is_empty();
    let places: Vec<Pos> = guards.iter().map(|guard| guard.at).collect();
    for (teller, &at) in places.iter().enumerate() {
        if informed(&guards[teller]) {
            for (hearer, &near) in places.iter().enumerate() {
                if at.steps(near) <= WORD_REACH && is_clear(at, near, around) {
                    tell(guards, teller, hearer, false, around);
                }
            }
        }
    }
}

/// Mates also share what they have tried, so that no door is tried or place checked twice.
pub fn tell(
    guards: &mut [Guard],
    teller: GuardId,
    hearer: GuardId,
    mates: bool,
    around: &Surroundings,
) {
    let Ok([teller, hearer]) = guards.get_disjoint_mut([teller, hearer]) else { return };
    if !can_talk(hearer, around) {
        return;
    }
    let origin = hearer.memory.latest(FactKind::SearchOrigin);
    for &fact in teller.memory.facts() {
        let told = Fact { source: Source::Told, ..fact };
        match fact.kind {
            FactKind::Thief if teller.alert() == Alert::Hunting && !fact.settled => {
                let call = Stimulus::Call { about: fact.at, turn: fact.turn };
                if hearer.memory.latest(fact.kind).is_none_or(|known| known.turn < fact.turn) {
                    notice(hearer, call, around.turn, around.rules);
                }
            }
            FactKind::BellRung => _ = hearer.memory.learn(told),
            FactKind::Threat | FactKind::Called if mates => _ = hearer.memory.learn(told),
            FactKind::SearchOrigin if mates && hearer.memory.learn(told) => {
                hearer.alertness.stimulus = hearer.alertness.stimulus.max(fact.turn);
            }
            FactKind::Checked if mates && origin.is_none_or(|origin| origin.turn < fact.turn) => {
                hearer.memory.learn(told);
            }
            FactKind::Jammed | FactKind::Kicked if mates => {
                hearer.memory.learn(Fact { settled: true, ..told });
            }
            kind if kind.is_evidence() && hearer.memory.learn(Fact { settled: true, ..told }) => {
                hearer.alertness.wary |= teller.alertness.wary;
                let state = hearer.alert();
                alertness::enter(&mut hearer.alertness, state, around.turn);
            }
            _ => {}
        }
    }
}
