//! Where a bot stands for each kind of job, and what it does there.

use super::known_map::KnownMap;
use crate::content::Thing;
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::sim::{Act, Command, Verb};
use crate::engine::view::View;

/// How far from a ledger a cold torch is worth lighting.
const READING_TORCH: i32 = 4;

/// The tiles from which a marked place is dealt with.
pub fn stands(target: Pos, view: &View, map: &KnownMap) -> Vec<Pos> {
    let beside = |at: Pos| {
        at.sides().into_iter().filter(|&side| map.tile(side).is_walkable()).collect::<Vec<Pos>>()
    };
    if let Some(person) = view.guard_at(target) {
        let is_behind =
            |side: &Pos| target.dir_to(*side).is_some_and(|dir| person.facing.eighths_to(dir) >= 2);
        let sides = beside(target);
        let behind: Vec<Pos> = sides.iter().copied().filter(is_behind).collect();
        return if behind.is_empty() || person.kind.row().captive { sides } else { behind };
    }
    match map.tile(target).thing {
        Thing::Ledger => {
            let is_lit = |&side: &Pos| {
                view.cell(side).is_none_or(|cell| cell.light >= map.rules.reading_light)
            };
            let lit: Vec<Pos> = beside(target).into_iter().filter(is_lit).collect();
            match cold_torch(target, map) {
                _ if !lit.is_empty() => lit,
                Some(torch) => beside(torch),
                None => beside(target),
            }
        }
        thing if thing.is_door() || !map.tile(target).admits_thief() => beside(target),
        _ => vec![target],
    }
}

fn cold_torch(ledger: Pos, map: &KnownMap) -> Option<Pos> {
    Rect::around(ledger, READING_TORCH).tiles().find(|&at| map.tile(at).thing == Thing::DeadTorch)
}

/// The command that does the job from where he stands, if one does.
pub fn deed(view: &View, map: &KnownMap) -> Option<Command> {
    let targets = &view.objective.targets;
    let is_wanted = |&command: &Command| match view.check(command) {
        Ok(Act::Work(at, _) | Act::Close(at)) => targets.contains(&at),
        Ok(Act::Relight(at)) => targets.iter().any(|&target| {
            target == at
                || (map.tile(target).thing == Thing::Ledger && cold_torch(target, map) == Some(at))
        }),
        Ok(Act::Steal(id)) => {
            view.mark_carried_by(id).is_some()
                && view.guards.iter().any(|guard| guard.id == id && targets.contains(&guard.at))
        }
        Ok(Act::Swap(id)) => view.mark_carried_by(id).is_some(),
        Ok(Act::Lead(_)) => true,
        _ => false,
    };
    Dir::CARDINAL
        .into_iter()
        .flat_map(|dir| [Command::Go(dir), Command::Do(Verb::Close, dir)])
        .find(is_wanted)
}

/// Whether only leaving remains, once he has shut the door that he is going through.
pub fn is_leaving(view: &View, ajar: Option<Pos>) -> bool {
    view.objective.done || ajar.is_some_and(|door| view.objective.targets == [door])
}
