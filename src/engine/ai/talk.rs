//! What guards pass on when they meet.

use super::air::Air;
use super::colleagues::Crowd;
use super::{Bark, Decisions, Stimulus, Surroundings, alertness, notice};
use crate::content::{Cue, GoalKind};
use crate::engine::world::{Alert, Beliefs, Event, Fact, FactKind, Guard, GuardId, Note, Source};

pub fn can_talk(guard: &Guard, around: &Surroundings) -> bool {
    around.kind(guard).person && !guard.is_down() && !guard.is_asleep()
}

/// Whether he has the thief's place to call out. Only a witness has, or a rumour would go round for ever.
pub fn has_news(guard: &Guard) -> bool {
    guard.memory.latest(FactKind::Called).is_none()
        && guard.memory.pending(FactKind::Thief).is_some_and(|fact| fact.is_first_hand())
}

/// Whether two guards can see or hear each other, which is enough to work together.
pub fn in_touch(a: &Guard, b: &Guard, air: &Air, around: &Surroundings) -> bool {
    air.shows(b.at, a.at, a.traits.sight.max(b.traits.sight))
        || air.carries(around.rules.speech_noise, a.at, b)
}

/// Guards who pass each other share evidence and news of the thief, and join a search that is in earnest.
pub fn gossip(
    guards: &mut [Guard],
    crowd: Crowd,
    around: &Surroundings,
    decisions: &mut Decisions,
) {
    for teller in 0..guards.len() {
        let Guard { at, ref memory, ref beliefs, .. } = guards[teller];
        let informed =
            !memory.facts().is_empty() || beliefs.notes().iter().any(Note::is_worth_telling);
        if !informed || !can_talk(&guards[teller], around) {
            continue;
        }
        for hearer in crowd.positions.near(at, around.tactics.word_reach) {
            if hearer == teller || !crowd.air.carries(around.rules.word_noise, at, &guards[hearer])
            {
                continue;
            }
            let before = grave_news(&guards[hearer]);
            tell(guards, teller, hearer, false, around);
            if let (None, Some(of)) = (before, grave_news(&guards[hearer])) {
                decisions.events.push(Event::Told { guard: teller, hearer, of });
                decisions.barks.push(Bark::new(teller, Cue::Tells));
            }
        }
    }
}

/// One who runs for help says so to all in earshot, and keeps calling to those whom he leads back.
pub fn call_out(guards: &mut [Guard], crowd: Crowd, around: &Surroundings) {
    for runner in 0..guards.len() {
        let Guard { at, task, ref plan, .. } = guards[runner];
        if task.goal != GoalKind::FetchHelp || plan.is_empty() {
            continue;
        }
        let loudness = around.rules.speech_noise;
        for id in crowd.positions.near(at, loudness).filter(|&id| id != runner) {
            let hearer = &mut guards[id];
            if !can_talk(hearer, around) || !crowd.air.carries(loudness, at, hearer) {
                continue;
            }
            if hearer.memory.latest(FactKind::HelpSent).is_none() {
                let sent = Fact::new(FactKind::HelpSent, task.at, around.turn, Source::Told);
                hearer.memory.learn(Fact { settled: true, ..sent });
            }
            if hearer.memory.latest(FactKind::Guide).is_some() {
                notice(hearer, Stimulus::Guided { by: at }, around.turn, around.rules);
            }
        }
    }
}

fn is_grave(fact: &Fact) -> bool {
    matches!(
        fact.kind,
        FactKind::Thief | FactKind::Body | FactKind::MissingPrize | FactKind::Struck
    )
}

fn grave_news(guard: &Guard) -> Option<FactKind> {
    guard.memory.facts().iter().find(|fact| is_grave(fact)).map(|fact| fact.kind)
}

/// What he has seen of crates, lights and locks, and learned of hiding places.
fn describe_the_house(teller: &Beliefs, hearer: &mut Beliefs) {
    for &note in teller.notes().iter().filter(|note| note.is_worth_telling()) {
        if hearer.about(note.at).is_none_or(|known| known.turn < note.turn) {
            hearer.learn(note);
        }
    }
    let lessons = |beliefs: &Beliefs| beliefs.lore.as_ref().map(|lore| lore.lessons);
    if lessons(teller) > lessons(hearer) {
        hearer.lore.clone_from(&teller.lore);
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
    describe_the_house(&teller.beliefs, &mut hearer.beliefs);
    let recruits = teller.alert() == Alert::Searching
        && around.kind(hearer).fights
        && hearer.alert() < Alert::Searching
        && around.turn.saturating_sub(teller.alertness.stimulus) < around.rules.search_turns / 2
        && grave_news(teller).is_some();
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
            FactKind::BellRung | FactKind::Decoy | FactKind::ExitsManned | FactKind::Listened => {
                _ = hearer.memory.learn(told)
            }
            FactKind::HelpSent if hearer.memory.latest(fact.kind).is_none() => {
                _ = hearer.memory.learn(Fact { settled: true, ..told })
            }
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
