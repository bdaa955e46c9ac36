//! Settles who steps where, so that the moves the screen shows are the moves that happen.

use super::{Positions, Surroundings};
use crate::engine::grid::Pos;
use crate::engine::world::{Deed, Guard};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq)]
enum Passage {
    Undecided,
    Moves,
    Stays,
}

pub fn resolve(guards: &mut [Guard], positions: &Positions, around: &Surroundings) {
    let (now, patience) = (around.turn, around.tactics.patience);
    let mut claimed = FxHashSet::with_capacity_and_hasher(guards.len(), Default::default());
    let undecided = |guard: &Guard| {
        if guard.intent.steps.is_empty() { Passage::Stays } else { Passage::Undecided }
    };
    let mut passages: Vec<Passage> = guards.iter().map(undecided).collect();
    // Each pass lets the next in a file follow the one who has gone before.
    let mut progress = true;
    while std::mem::take(&mut progress) {
        for id in 0..guards.len() {
            let Some(&to) = guards[id].intent.steps.first() else { continue };
            let here = guards[id].at;
            if passages[id] != Passage::Undecided || claimed.contains(&to) {
                continue;
            }
            if let Some(other) =
                positions.at(to).filter(|&other| !vacates(&guards[other], passages[other]))
            {
                let head_on = guards[other].intent.steps.first() == Some(&here);
                // Nobody waits for a prisoner, who would otherwise shield the thief in a dead end.
                let has_waited = guards[id].held_up >= patience || guards[other].kind.row().captive;
                let shoves = has_waited && !is_busy(&guards[other], now);
                if passages[other] == Passage::Moves || !(head_on || shoves) {
                    continue;
                }
                guards[id].intent.steps.truncate(1);
                guards[other].intent.steps = vec![here];
                guards[other].intent.deed = None;
                passages[other] = Passage::Moves;
                claimed.insert(here);
            }
            claimed.insert(to);
            (passages[id], progress) = (Passage::Moves, true);
        }
    }
    for (guard, passage) in guards.iter_mut().zip(passages) {
        let free = |pos: &Pos| positions.at(*pos).is_none() && claimed.insert(*pos);
        if passage == Passage::Undecided {
            guard.intent.steps.clear();
            guard.intent.deed = guard.intent.deed.filter(|&deed| deed == Deed::Strike);
        } else if !guard.intent.steps.get(1).is_some_and(free) {
            guard.intent.steps.truncate(1);
        }
        guard.held_up =
            if passage == Passage::Undecided { guard.held_up.saturating_add(1) } else { 0 };
    }
}

/// A lunge happens only if the thief gives way, so nobody may count on the tile it leaves.
fn vacates(guard: &Guard, passage: Passage) -> bool {
    passage == Passage::Moves && !guard.is_striking()
}

fn is_busy(guard: &Guard, now: u32) -> bool {
    let has_hands_full = matches!(guard.intent.deed, Some(Deed::Shoulder(_) | Deed::Wedge(_)))
        || guard.hindrance.is_some();
    guard.is_striking() || has_hands_full || (guard.sees_thief && now < guard.idle_until)
}
