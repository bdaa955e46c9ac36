//! Whether the thief can get to what he needs, and out again.

use crate::content::{Bump, Thing, Tile};
use crate::engine::grid::Pos;
use crate::engine::level::fault::{Fault, Faults};
use crate::engine::level::script::{NodeKind, Value};
use crate::engine::level::{Areas, Level, Table};
use std::collections::{BTreeMap, BTreeSet};

pub fn reach(level: &Level, start: Pos, errors: &mut Faults, warnings: &mut Faults) {
    let tiles = &level.tiles;
    let is_crate = |pos| tiles.at(pos).thing.row().bump == Bump::Push;
    let is_free = |pos| tiles.at(pos).is_walkable();
    let passable = |pos: Pos| {
        let [north, east, south, west] = pos.sides().map(|side| tiles.at(side).admits_thief());
        let pushable = || (north && south || east && west) && pos.sides().into_iter().any(is_free);
        tiles.at(pos).admits_thief() || (is_crate(pos) && pushable())
    };
    // A crate holds a door shut until it has been pushed away, from its own side.
    let opens = |from, to: Pos| {
        !tiles.at(to).thing.is_shut_door()
            || is_crate(from)
            || !to.sides().into_iter().any(is_crate)
    };
    let reach = Areas::new(tiles.bounds(), Some(start), passable, opens);
    let needed = level.objective().row().takes;
    if !level.has(needed) {
        let help = "draw a prize `&` or some loot `$`";
        warnings.add(|| Fault::error("there is nothing to steal", help).on_tile(start));
    }
    let has_way_out = level.exits().iter().any(|&exit| reach.join(start, exit));
    let mut reachable_keys = Vec::new();
    for (at, Tile { thing, .. }) in tiles.iter() {
        if !thing.row().wanted {
            continue;
        }
        if !reach.join(start, at) {
            let fatal = thing == needed || (thing == Thing::Exit && !has_way_out);
            let help = "open a way from `@`; he steps in four directions, a crate holds a door \
                        shut, and a space that is not enclosed is not floor";
            let fault = || Fault::error(format!("the {thing} is out of reach"), help).on_tile(at);
            if fatal { errors.add(fault) } else { warnings.add(fault) }
        } else if thing == Thing::Key {
            reachable_keys.push(at);
        }
    }
    for (index, node) in level.script.iter().enumerate() {
        if let (NodeKind::SetObjective, Some(&Value::Position(at))) =
            (node.kind, node.values.get("at"))
            && !reach.join(start, at)
        {
            let help = "the thief must stand there before he can leave; move it, or open a way";
            let fault = || Fault::error(format!("the objective {at} is out of reach"), help);
            errors.add(|| fault().on_tile(at).in_field(Table::Node, index, "at"));
        }
    }
    let is_lock = |pos| tiles.at(pos).thing.row().bump == Bump::Unlock;
    let locks: Vec<Pos> = tiles.bounds().tiles().filter(|&pos| is_lock(pos)).collect();
    if !locks.is_empty() {
        let unlocked =
            Areas::new(tiles.bounds(), None, |pos| passable(pos) && !is_lock(pos), |_, _| true);
        for at in keys_behind_their_doors(level, start, &unlocked, &locks, reachable_keys) {
            let help = "the lock must be picked to get it; move the key, or unlock a door";
            warnings.add(|| Fault::error("this key is behind its own door", help).on_tile(at));
        }
    }
}

/// The keys that are left when the thief has opened every lock that the keys he finds could open.
fn keys_behind_their_doors(
    level: &Level,
    start: Pos,
    unlocked: &Areas,
    locks: &[Pos],
    keys: Vec<Pos>,
) -> Vec<Pos> {
    let part = |pos| unlocked.number(pos);
    let mut beyond_a_lock: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    for door in locks {
        let sides = door.sides().map(part);
        for side in sides.into_iter().filter(|&side| side != 0) {
            let others = sides.iter().filter(|&&other| other != 0);
            beyond_a_lock.entry(side).or_default().extend(others);
        }
    }
    let pockets = level.guards.iter().filter(|guard| guard.key).map(|guard| guard.at);
    let mut stock: BTreeMap<u32, usize> = BTreeMap::new();
    keys.iter().copied().chain(pockets).for_each(|at| *stock.entry(part(at)).or_default() += 1);
    // Any key opens any lock, so each room is judged by the most keys he could have on entering it.
    let mut entered = BTreeSet::from([part(start)]);
    let mut open = vec![(part(start), 0)];
    while let Some((room, held)) = open.pop() {
        let held = held + stock.get(&room).copied().unwrap_or(0);
        for &next in beyond_a_lock.get(&room).into_iter().flatten() {
            if held > 0 && entered.insert(next) {
                open.push((next, held - 1));
            }
        }
    }
    keys.into_iter().filter(|&key| !entered.contains(&part(key))).collect()
}
