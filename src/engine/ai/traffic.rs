//! Settles who steps where, so that the moves the screen shows are the moves that happen.

use crate::engine::grid::Pos;
use crate::engine::world::{Deed, Guard, GuardId};
use std::collections::{BTreeMap, BTreeSet};

/// Turns a guard waits for a colleague before he squeezes past.
const PATIENCE: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Undecided,
    Moves,
    Stays,
}

pub fn resolve(guards: &mut [Guard], now: u32) {
    let occupant: BTreeMap<Pos, GuardId> =
        guards.iter().zip(0..).map(|(g, id)| (g.at, id)).collect();
    let mut claimed = BTreeSet::new();
    let undecided =
        |guard: &Guard| if guard.intent.steps.is_empty() { Turn::Stays } else { Turn::Undecided };
    let mut turns: Vec<Turn> = guards.iter().map(undecided).collect();
    // Each pass lets the next in a file follow the one who has gone before.
    let mut progress = true;
    while std::mem::take(&mut progress) {
        for id in 0..guards.len() {
            let Some(&to) = guards[id].intent.steps.first() else { continue };
            let here = guards[id].at;
            if turns[id] != Turn::Undecided || claimed.contains(&to) {
                continue;
            }
            if let Some(&other) =
                occupant.get(&to).filter(|&&other| !vacates(&guards[other], turns[other]))
            {
                let head_on = guards[other].intent.steps.first() == Some(&here);
                let shoves = guards[id].held_up >= PATIENCE && !is_fighting(&guards[other], now);
                if turns[other] == Turn::Moves || !(head_on || shoves) {
                    continue;
                }
                guards[id].intent.steps.truncate(1);
                guards[other].intent.steps = vec![here];
                guards[other].intent.deed = None;
                turns[other] = Turn::Moves;
                claimed.insert(here);
            }
            claimed.insert(to);
            (turns[id], progress) = (Turn::Moves, true);
        }
    }
    for (guard, turn) in guards.iter_mut().zip(turns) {
        let free = |pos: &Pos| !occupant.contains_key(pos) && claimed.insert(*pos);
        if turn == Turn::Undecided {
            guard.intent.steps.clear();
            guard.intent.deed = guard.intent.deed.filter(|&deed| deed == Deed::Strike);
        } else if !guard.intent.steps.get(1).is_some_and(free) {
            guard.intent.steps.truncate(1);
        }
        guard.held_up = if turn == Turn::Undecided { guard.held_up.saturating_add(1) } else { 0 };
    }
}

/// A lunge happens only if the thief gives way, so nobody may count on the tile it leaves.
fn vacates(guard: &Guard, turn: Turn) -> bool {
    turn == Turn::Moves && guard.intent.deed != Some(Deed::Strike)
}

fn is_fighting(guard: &Guard, now: u32) -> bool {
    guard.intent.deed == Some(Deed::Strike) || (guard.sees_thief && now < guard.idle_until)
}
