//! What guards pass on when they meet.

use super::{Positions, Stimulus, Surroundings, alertness, notice};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{Ear, Sound, SoundKind};
use crate::engine::world::{Alert, Fact, FactKind, Guard, GuardId, Source};

pub fn is_clear(from: Pos, to: Pos, around: &Surroundings) -> bool {
    // The last tile may be opaque itself, as when he stands in smoke.
    let (reached, last) =
        around.scene.open_line(from, to).fold((0, from), |(n, _), at| (n + 1, at));
    reached + 1 >= from.king_steps(to) && !around.scene.is_joint(last, to)
}

pub fn can_talk(guard: &Guard, around: &Surroundings) -> bool {
    around.kind(guard).person && !guard.is_down()
}

/// Whether he has the thief's place to call out. Only a witness has, or a rumour would go round for ever.
pub fn has_news(guard: &Guard) -> bool {
    guard.memory.latest(FactKind::Called).is_none()
        && guard.memory.pending(FactKind::Thief).is_some_and(|fact| fact.is_first_hand())
}

/// Whether two guards can see or hear each other.
pub fn in_touch(a: &Guard, b: &Guard, around: &Surroundings) -> bool {
    let sight = i32::from(a.traits.sight.max(b.traits.sight));
    let voice = Sound::new(SoundKind::Chatter, a.at, around.rules.speech_noise);
    let ear = Ear { at: b.at, hearing: b.traits.hearing.into() };
    (a.at.king_steps(b.at) <= sight && is_clear(a.at, b.at, around))
        || voice.strength_above(0, ear, around.scene).is_some()
}

/// Guards who pass each other share evidence and news of the thief, and join a search that is in earnest.
pub fn gossip(guards: &mut [Guard], positions: &Positions, around: &Surroundings) {
    let informed = |guard: &Guard| can_talk(guard, around) && !guard.memory.facts().is_empty();
    for teller in 0..guards.len() {
        if informed(&guards[teller]) {
            let at = guards[teller].at;
            for hearer in positions.near(at, around.tactics.word_reach) {
                if is_clear(at, guards[hearer].at, around) {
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
    let grave = |fact: &Fact| {
        matches!(fact.kind, FactKind::Thief | FactKind::Body | FactKind::MissingPrize)
    };
    let recruits = teller.alert() == Alert::Searching
        && hearer.alert() < Alert::Searching
        && around.turn.saturating_sub(teller.alertness.stimulus) < around.rules.search_turns / 2
        && teller.memory.facts().iter().any(grave);
    let hunting = teller.alert() == Alert::Hunting;
    for &fact in teller.memory.facts() {
        let told = Fact { source: Source::Told, ..fact };
        match fact.kind {
            FactKind::Thief if hunting && !fact.settled && fact.source != Source::Guessed => {
                let word = Stimulus::Word { about: fact.at, turn: fact.turn };
                if hearer.memory.latest(fact.kind).is_none_or(|known| known.turn < fact.turn) {
                    notice(hearer, word, around.turn, around.rules);
                }
            }
            FactKind::BellRung | FactKind::Decoy => _ = hearer.memory.learn(told),
            FactKind::Threat | FactKind::Called if mates => _ = hearer.memory.learn(told),
            FactKind::SearchOrigin if mates && hearer.memory.learn(told) => {
                hearer.alertness.stimulus = hearer.alertness.stimulus.max(fact.turn);
            }
            FactKind::SearchOrigin if recruits && hearer.memory.learn(told) => {
                let (now, rules) = (around.turn, around.rules);
                let alertness = &mut hearer.alertness;
                alertness::raise(alertness, rules.searching_at, Alert::Searching, now, rules);
                alertness.stimulus = teller.alertness.stimulus;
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
