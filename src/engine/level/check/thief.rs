//! Whether the thief can get to what he needs, and out again.

use crate::content::{Bump, JobKind, Rules, Thing, Tile};
use crate::engine::grid::Pos;
use crate::engine::level::fault::{Fault, Faults};
use crate::engine::level::script::{NodeKind, Value};
use crate::engine::level::{Areas, Level, Table};
use crate::engine::senses::Scene;
use crate::engine::senses::light::Lamp;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

pub fn reach(level: &Level, start: Pos, errors: &mut Faults, warnings: &mut Faults) {
    let (tiles, floors) = (&level.tiles, level.floor_map());

    let is_crate = |pos| tiles.at(pos).thing.row().bump == Bump::Push;
    let is_free = |pos| tiles.at(pos).is_walkable();
    let passable = |pos: Pos, opened: &BTreeSet<Pos>| {
        let [north, east, south, west] = pos.sides().map(|side| tiles.at(side).admits_thief());
        let pushable = || (north && south || east && west) && pos.sides().into_iter().any(is_free);
        match tiles.at(pos).thing.row().bump {
            Bump::Push => pushable(),
            Bump::Unbolt => true,
            Bump::UnlockStrongroom => opened.contains(&pos),
            _ => tiles.at(pos).admits_thief(),
        }
    };
    // A crate holds a door shut until it has been pushed away, from its own side.
    let opens = |from: Pos, to: Pos| {
        let thing = tiles.at(to).thing;
        let is_bolted = thing.row().bump == Bump::Unbolt && tiles.at(from).is_outdoors();
        !is_bolted
            && (!thing.is_shut_door() || is_crate(from) || !to.sides().into_iter().any(is_crate))
    };
    let step = |from, dir| {
        level.drop_from(from, dir, &floors).or(floors.step(from, dir).filter(|&to| opens(from, to)))
    };
    // Behind one iron door may lie the key to another.
    let mut opened = BTreeSet::new();
    let reach = loop {
        let reach = Areas::new(tiles.bounds(), Some(start), |pos| passable(pos, &opened), step);
        let known = opened.len();
        opened.extend(iron_doors_opened(level, |at| reach.join(start, at)));
        if opened.len() == known {
            break reach;
        }
    };
    jobs(level, |at| reach.join(start, at), errors, warnings);
    let needed: BTreeSet<Pos> = level.targets().into_iter().collect();
    if needed.is_empty() {
        let help = "draw a prize `&` or some loot `$`";
        warnings.add(|| Fault::error("there is nothing to steal", help).on_tile(start));
    }
    let has_way_out = level.exits().iter().any(|&exit| reach.join(start, exit));
    let mut reachable_keys = Vec::new();
    let is_barrier = |&door: &Pos| {
        !opened.contains(&door) && door.sides().iter().any(|&side| reach.join(start, side))
    };
    let help = match level.find(Thing::IronDoor).find(is_barrier) {
        Some(door) => format!(
            "he cannot open the iron door at {door}; give it a [[key]] that he can reach, or a `door` node"
        ),
        None => "open a way from `@`; he steps in four directions, a crate holds a door \
                 shut, and a space that is not enclosed is not floor"
            .into(),
    };
    for (at, Tile { thing, .. }) in tiles.iter() {
        if !thing.row().wanted {
            continue;
        }
        if !reach.join(start, at) {
            let fatal = needed.contains(&at) || (thing == Thing::Exit && !has_way_out);

            let fault = || Fault::error(format!("the {thing} is out of reach"), &help).on_tile(at);
            if fatal { errors.add(fault) } else { warnings.add(fault) }
        } else if thing == Thing::Key && level.key_lying_at(at).is_none() {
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
    for (index, node) in level.script.iter().enumerate() {
        if node.kind == NodeKind::Used
            && let Some(at) = node.place("at")
            && !at.sides().iter().any(|&side| reach.join(start, side))
        {
            let fault = Fault::error(format!("the thief cannot get to {at} to use it"), &help);
            warnings.add(|| fault.on_tile(at).in_field(Table::Node, index, "at"));
        }
    }
    let has_own_key: BTreeSet<Pos> =
        level.keys.iter().flat_map(|key| key.opens.iter().copied()).collect();
    let is_lock =
        |pos| tiles.at(pos).thing.row().bump == Bump::Unlock && !has_own_key.contains(&pos);
    let locks: Vec<Pos> = tiles.bounds().tiles().filter(|&pos| is_lock(pos)).collect();
    if !locks.is_empty() {
        let unlocked = Areas::new(
            tiles.bounds(),
            None,
            |pos| passable(pos, &opened) && !is_lock(pos),
            |from, dir| floors.step(from, dir),
        );
        for at in keys_behind_their_doors(level, start, &unlocked, &locks, reachable_keys) {
            let help = "the lock must be picked to get it; move the key, or unlock a door";
            warnings.add(|| Fault::error("this key is behind its own door", help).on_tile(at));
        }
    }
}

/// The iron doors that open to what he can reach. A script is trusted to do as it says.
fn iron_doors_opened(level: &Level, reaches: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut doors: BTreeSet<Pos> =
        level.nodes(NodeKind::Door).filter_map(|node| node.place("at")).collect();
    for key in &level.keys {
        let is_given =
            level.nodes(NodeKind::GiveKey).any(|node| node.words("key") == Some(&key.name));
        let carrier = level.guards.iter().find(|guard| Some(guard.at) == key.at);
        let walks_by = carrier
            .and_then(|guard| guard.route.as_ref())
            .is_some_and(|route| route.iter().any(|&stop| reaches(stop)));
        if is_given || walks_by || key.at.is_some_and(&reaches) {
            doors.extend(&key.opens);
        }
    }
    let finds_hidden_key = level.clues().any(|clue| clue.key.is_some_and(&reaches));
    level.find(Thing::IronDoor).filter(|door| finds_hidden_key || doors.contains(door)).collect()
}

/// A theft is judged with the other things that he wants.
fn jobs(level: &Level, reaches: impl Fn(Pos) -> bool, errors: &mut Faults, warnings: &mut Faults) {
    let (scene, rules) = (OnceCell::new(), Rules::default());
    for (index, job) in
        level.jobs().iter().enumerate().filter(|(_, job)| job.kind != JobKind::Steal)
    {
        let Some(&at) = job.places.first() else { continue };
        let stands = || at.sides().into_iter().filter(|&side| reaches(side));
        let is_lit = |side: Pos| {
            let torch_light = |torch| Lamp::torch(torch, &rules).unshaded(side);
            let light = scene.get_or_init(|| Scene::new(level, &rules)).light(side);
            light + level.find(Thing::DeadTorch).map(torch_light).max().unwrap_or(0)
                >= rules.reading_light
        };
        let fault = if stands().next().is_none() {
            Fault::error(format!("the objective at {at} is out of reach"), "open a way from `@`")
        } else if job.kind == JobKind::Copy && !stands().any(is_lit) {
            Fault::error("it is too dark beside the ledger to read it", "draw a torch `*` near it")
        } else {
            continue;
        };
        let faults = if job.optional { &mut *warnings } else { &mut *errors };
        faults.add(|| fault.on_tile(at).in_field(Table::Objective, index, "at"));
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
